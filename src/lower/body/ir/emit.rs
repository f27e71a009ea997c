//! From terms to OCaml's syntax tree. Variables get their names here.

use ocaml_ast::{Arm, Binding, Expr, For, Name, Op, Pattern, Statement, Type};
use rustc_hash::{FxHashMap, FxHashSet};

use super::switch::Switch;
use super::term::{Callee, Exception, Handler, Kind, Target, Term};
use super::variable::{Liveness, Variable};
use crate::lower::{Context, Lowered, ffi};
use crate::runtime::primitive::{self, Flow, Primitive, Stdlib};

/// ocamlopt's time and stack grow faster than the length of a function. A longer block is cut into
/// closures of [`RUN`] statements, at the price of boxing the variables that they share.
const LONGEST_BLOCK: usize = 2048;
const RUN: usize = 512;

/// It consumes terms in the order of the text, so a variable is dead once its last use is written,
/// and another may then take its name.
pub struct Emitter<'a> {
    cx: &'a Context<'a>,
    /// The items that the body names, which no variable may hide.
    globals: &'a FxHashSet<&'static str>,
    /// The variable that was last given each name.
    holders: FxHashMap<Name, Liveness>,
}

impl<'a> Emitter<'a> {
    pub fn new(cx: &'a Context<'a>, globals: &'a FxHashSet<&'static str>) -> Self {
        Self { cx, globals, holders: FxHashMap::default() }
    }

    pub fn parameter(&mut self, variable: Variable, ty: Option<Type>) -> Pattern {
        let name = if variable.uses() > 0 {
            self.bind(variable)
        } else {
            let name = Name::from(format!("_{}", stem(&variable)));
            if self.is_free(&name) { name } else { "_".into() }
        };
        ty.into_iter().fold(Pattern::Name(name), Pattern::typed)
    }

    pub fn expr(&mut self, term: Term) -> Lowered<Expr> {
        let (kind, operands) = match Switch::of(term) {
            Ok(switch) => return self.switch(switch),
            Err(term) => term.into_parts(),
        };
        let mut operands = operands.into_iter();
        let mut next = |this: &mut Self| this.expr(operands.next().expect("the kind has one more"));
        Ok(match kind {
            Kind::Literal(literal, None) => literal.into(),
            Kind::Literal(literal, Some(name)) => {
                Expr::Commented(Box::new(literal.into()), name.as_str().into())
            }
            Kind::Variable(variable) => {
                Expr::Name(variable.ocaml_name().get().expect("its binder came first").clone())
            }
            Kind::Closed(expr, _) => expr,
            Kind::Primitive(primitive) => match self.all(operands)? {
                arguments if arguments.is_empty() => self.primitive(primitive),
                arguments => self.primitive(primitive).apply(arguments),
            },
            Kind::Call(Callee::Translated(function)) => function.apply(self.all(operands)?),
            Kind::Call(Callee::Extern(path, form)) => {
                ffi::call(self.cx, path, form, self.all(operands)?)?
            }
            Kind::Call(Callee::Pointer) => ffi::call_pointer(next(self)?, self.all(operands)?),
            Kind::Variadic(ty) => ffi::variadic(self.cx, ty, next(self)?)?,
            Kind::Labelled(label) => next(self)?.labelled(label),
            Kind::Infix(op @ (Op::And | Op::Or)) => self.chain(op, operands.collect())?,
            Kind::Infix(op) => next(self)?.op(op, next(self)?),
            Kind::Total => next(self)?,
            Kind::Negate => Expr::Negate(next(self)?.into()),
            Kind::NegateFloat => Expr::NegateFloat(next(self)?.into()),
            Kind::Deref => next(self)?.contents(),
            Kind::Tuple => Expr::Tuple(self.all(operands)?),
            Kind::List => Expr::List(self.all(operands)?),
            Kind::AsUnit => next(self)?.typed(Type::UNIT),
            Kind::If => Expr::if_(next(self)?, next(self)?, next(self)?),
            Kind::While => Expr::While(next(self)?.into(), next(self)?.into()),
            Kind::For { counter, downward } => {
                let (first, last, name) = (next(self)?, next(self)?, self.bind(counter));
                Expr::For(Box::new(For { name, first, last, downward, body: next(self)? }))
            }
            Kind::Block => {
                let result = operands.next_back().expect("a block has a result");
                let statements = operands.map(|statement| self.statement(statement));
                let (statements, result) =
                    (statements.collect::<Lowered<_>>()?, self.expr(result)?);
                self.block(statements, result)
            }
            Kind::Throw(exception) => {
                let exception = Expr::name(self.exception(exception));
                self.primitive(Stdlib::raise_notrace).apply([exception])
            }
            Kind::Try(Handler::Jump(exception)) => {
                let path = self.exception(exception);
                let local =
                    exception.is_local.then(|| Statement::Exception(path.name.clone(), None));
                let body = next(self)?.into();
                Expr::block(local, Expr::Try(body, vec![Arm(Pattern::Path(path), next(self)?)]))
            }
            Kind::Try(Handler::Any(error)) => {
                let (body, error) = (next(self)?.into(), Pattern::Name(self.bind(error)));
                Expr::Try(body, vec![Arm(error, next(self)?)])
            }
            Kind::Let(_) | Kind::Jump(_) => unreachable!("it is no expression of OCaml"),
        })
    }

    fn all(&mut self, terms: impl Iterator<Item = Term>) -> Lowered<Vec<Expr>> {
        terms.map(|term| self.expr(term)).collect()
    }

    fn switch(&mut self, Switch { subject, arms, default }: Switch) -> Lowered<Expr> {
        let subject = self.expr(subject)?.into();
        let choices =
            |literals: Vec<_>| Pattern::Or(literals.into_iter().map(Pattern::Literal).collect());
        let arms = arms.into_iter().map(|(literals, result)| (choices(literals), result));
        let arms = arms.chain([(Pattern::ANY, default)]);
        let arms = arms.map(|(pattern, result)| Ok(Arm(pattern, self.expr(result)?)));
        Ok(Expr::Match(subject, arms.collect::<Lowered<_>>()?))
    }

    /// Rust groups `&&` and `||` to the left, and OCaml to the right.
    fn chain(&mut self, op: Op, mut pending: Vec<Term>) -> Lowered<Expr> {
        let mut links = Vec::new();
        pending.reverse();
        while let Some(term) = pending.pop() {
            if *term.kind() == Kind::Infix(op) {
                pending.extend(term.into_parts().1.into_iter().rev());
            } else {
                links.push(self.expr(term)?);
            }
        }
        let chain = links.into_iter().rev().reduce(|right, left| left.op(op, right));
        Ok(chain.expect("an operator has operands"))
    }

    fn block(&self, mut statements: Vec<Statement>, mut result: Expr) -> Expr {
        if statements.len() > LONGEST_BLOCK {
            while statements.len() > RUN {
                let rest = Expr::block(statements.split_off(statements.len() - RUN), result);
                result = self.primitive(Flow::apart).apply([Expr::fun([], rest)]);
            }
        }
        Expr::block(statements, result)
    }

    fn statement(&mut self, statement: Term) -> Lowered<Statement> {
        let variables = statement.bound().to_vec();
        if variables.is_empty() {
            return self.expr(statement).map(Statement::Do);
        }
        let [value] = statement.into_operands();
        let value = self.expr(value)?;
        let mut names: Vec<_> =
            variables.into_iter().map(|variable| Pattern::Name(self.bind(variable))).collect();
        let pattern = if names.len() == 1 { names.remove(0) } else { Pattern::Tuple(names) };
        Ok(Statement::Let(Binding::new(pattern, value)))
    }

    /// No item or variable hides a value of `Stdlib` that bodies use.
    fn primitive(&self, primitive: Primitive) -> Expr {
        self.cx.needs_fragments(primitive.fragment);
        if primitive.needs_runtime() {
            self.cx.needs_runtime();
        }
        if primitive.module == Stdlib::NAME { Expr::name(primitive.name) } else { primitive.expr() }
    }

    fn exception(&self, Exception { target, is_local }: Exception) -> ocaml_ast::Path {
        let (shared, label) = match target {
            Target::Return => (Flow::Return, 0),
            Target::Break(label) => (Flow::Break, label),
            Target::Continue(label) => (Flow::Continue, label),
        };
        if is_local {
            return format!("{}{label}", shared.name).into();
        }
        self.cx.needs_fragments(shared.fragment);
        shared.into()
    }

    fn bind(&mut self, variable: Variable) -> Name {
        if variable.uses() == 0 {
            return "_".into();
        }
        let stem = stem(&variable);
        // Past the small numbers, one that no name has had yet saves a long search.
        let numbered = (2..10).chain(self.holders.len().max(10)..).map(|n| format!("{stem}{n}"));
        let name = [stem.clone()].into_iter().chain(numbered).find(|name| self.is_free(name));
        let name = Name::from(name.expect("numbers never end"));
        self.holders.insert(name.clone(), variable.liveness());
        variable.ocaml_name().get_or_init(|| name).clone()
    }

    fn is_free(&self, name: &str) -> bool {
        !self.globals.contains(name) && self.holders.get(name).is_none_or(Liveness::is_dead)
    }
}

/// Rust's name for the variable, or one like it that OCaml's lexer takes.
fn stem(variable: &Variable) -> String {
    let letter = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '_' };
    let text: String = variable.stem().unwrap_or("t").chars().map(letter).collect();
    let is_stdlib =
        |word| primitive::ALL.iter().any(|p| p.name == word && p.module == Stdlib::NAME);
    match text.trim_start_matches(|c: char| !c.is_ascii_alphabetic()) {
        "" => "x".to_owned(),
        word if ocaml_ast::is_keyword(word) || is_stdlib(word) => format!("{word}_"),
        word => word.to_owned(),
    }
}
