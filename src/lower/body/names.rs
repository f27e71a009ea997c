//! The names of a function's variables.
//!
//! Until the code is complete each variable is a number, so that code can move without capture.

use ocaml_ast::{Expr, Name, Pattern, Statement};
use rustc_hash::{FxHashMap, FxHashSet};

use super::tree::{children, visit};

/// What translated code calls without a module's name.
const STDLIB: [&str; 7] = ["float", "ignore", "lnot", "not", "raise", "raise_notrace", "ref"];

#[derive(Default)]
pub struct Names {
    /// What Rust calls each variable. A temporary has no name there.
    stems: Vec<Option<String>>,
    /// The items that the body names, which no variable may hide.
    reserved: FxHashSet<Name>,
}

/// The number of a variable.
pub fn variable(name: &str) -> Option<usize> {
    name.strip_prefix('%')?.parse().ok()
}

impl Names {
    pub fn reserve(&mut self, name: Name) {
        self.reserved.insert(name);
    }

    pub fn temporary(&mut self) -> Name {
        self.stems.push(None);
        format!("%{}", self.stems.len() - 1).into()
    }

    pub fn fresh(&mut self, wish: &str) -> Name {
        let name = self.temporary();
        self.suggest(&name, wish);
        name
    }

    pub fn is_temporary(&self, name: &str) -> bool {
        variable(name).is_some_and(|index| self.stems[index].is_none())
    }

    /// Gives a temporary Rust's name, or one like it that OCaml's lexer takes.
    pub fn suggest(&mut self, name: &str, wish: &str) {
        let Some(stem @ None) = variable(name).map(|index| &mut self.stems[index]) else { return };
        let letter = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '_' };
        let text: String = wish.chars().map(letter).collect();
        *stem = Some(match text.trim_start_matches(|c: char| !c.is_ascii_alphabetic()) {
            "" => "x".to_owned(),
            word if ocaml_ast::is_keyword(word) || STDLIB.contains(&word) => format!("{word}_"),
            word => word.to_owned(),
        });
    }

    /// How often the expression uses each variable.
    pub fn count(&self, expr: &mut Expr) -> Vec<isize> {
        let mut uses = vec![0; self.stems.len()];
        add_uses(expr, &mut uses, 1);
        uses
    }

    /// Gives every variable its final name. One may hide another that is not used again.
    pub fn spell(&self, parameters: &mut [Pattern], body: &mut Expr) {
        let (left, spelled) = (self.count(body), vec![Name::default(); self.stems.len()]);
        let mut speller = Speller { names: self, left, spelled, holders: FxHashMap::default() };
        parameters.iter_mut().for_each(|parameter| speller.pattern(parameter, true));
        speller.expr(body);
    }
}

pub fn add_uses(expr: &mut Expr, uses: &mut [isize], change: isize) {
    visit(expr, &mut |it| {
        if let Expr::Name(name) = it
            && let Some(index) = variable(name)
        {
            uses[index] += change;
        }
    });
}

struct Speller<'a> {
    names: &'a Names,
    /// The uses of each variable that are still to come.
    left: Vec<isize>,
    spelled: Vec<Name>,
    /// The variable that was last given each name.
    holders: FxHashMap<Name, usize>,
}

impl Speller<'_> {
    fn expr(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Name(name) => {
                if let Some(index) = variable(name) {
                    self.left[index] -= 1;
                    *name = self.spelled[index].clone();
                }
            }
            Expr::Block(statements, result) => {
                for statement in statements {
                    super::tree::evaluated(statement).into_iter().for_each(|it| self.expr(it));
                    if let Statement::Let(binding) = statement {
                        self.pattern(&mut binding.pattern, false);
                    }
                }
                self.expr(result);
            }
            Expr::For(it) => {
                self.expr(&mut it.first);
                self.expr(&mut it.last);
                self.bind(&mut it.name, false);
                self.expr(&mut it.body);
            }
            _ => children(expr).into_iter().for_each(|child| self.expr(child)),
        }
    }

    fn pattern(&mut self, pattern: &mut Pattern, is_parameter: bool) {
        match pattern {
            Pattern::Name(name) => self.bind(name, is_parameter),
            Pattern::Tuple(parts) => parts.iter_mut().for_each(|part| self.pattern(part, false)),
            Pattern::Constraint(inner, _) => self.pattern(inner, is_parameter),
            _ => {}
        }
    }

    fn bind(&mut self, name: &mut Name, is_parameter: bool) {
        let Some(index) = variable(name) else { return };
        let stem = self.names.stems[index].as_deref().unwrap_or("t");
        let is_free = |name: &Name| {
            !self.names.reserved.contains(name)
                && self.holders.get(name).is_none_or(|&it| self.left[it] == 0)
        };
        *name = if self.left[index] == 0 {
            Some(format!("_{stem}").into())
                .filter(|it| is_parameter && is_free(it))
                .unwrap_or("_".into())
        } else {
            // The variable's own number is far more likely to be free than the next small one.
            let numbered =
                (2..10).chain(index + 10..).map(|suffix| format!("{stem}{suffix}").into());
            [stem.to_owned().into()]
                .into_iter()
                .chain(numbered)
                .find(is_free)
                .expect("numbers never end")
        };
        self.holders.insert(name.clone(), index);
        self.spelled[index] = name.clone();
    }
}
