//! Finds the chains of `if` that are one `match` on an integer.

use ocaml_ast::{Literal, Op};
use rustc_hash::FxHashSet;

use super::term::{Kind, Term};
use super::variable::Variable;

/// A shorter chain reads as well as it is.
const FEWEST_ARMS: usize = 4;

/// ocamlopt takes quadratic time over one `match`, so the rest go into its default arm.
const MOST_ARMS: usize = 256;

pub struct Switch {
    pub subject: Term,
    pub arms: Vec<(Vec<Literal>, Term)>,
    pub default: Term,
}

impl Switch {
    /// Gives the term back if it is none.
    pub fn of(mut term: Term) -> Result<Self, Term> {
        let (mut subject, mut seen, mut patterns) = (None, FxHashSet::default(), Vec::new());
        let mut rest = &term;
        while let (Kind::If, [condition, _, otherwise]) = (rest.kind(), rest.operands())
            && patterns.len() < MOST_ARMS
            && let Some(literals) = alternatives(condition, &mut subject)
            // OCaml warns of a pattern that an earlier one hides.
            && literals.iter().all(|literal| seen.insert(literal.clone()))
        {
            patterns.push(literals);
            rest = otherwise;
        }
        let Some(subject) = subject.filter(|_| patterns.len() >= FEWEST_ARMS).map(Term::from)
        else {
            return Err(term);
        };
        let mut arms = Vec::new();
        for literals in patterns {
            let [_, then, otherwise] = term.into_operands();
            arms.push((literals, then));
            term = otherwise;
        }
        Ok(Self { subject, arms, default: term })
    }
}

/// The integers of `subject = 1 || subject = 2`. A pattern could not show a constant's name.
fn alternatives<'a>(test: &'a Term, subject: &mut Option<&'a Variable>) -> Option<Vec<Literal>> {
    match (test.kind(), test.operands()) {
        (Kind::Infix(Op::Or), [left, right]) => {
            let mut literals = alternatives(left, subject)?;
            literals.extend(alternatives(right, subject)?);
            Some(literals)
        }
        (Kind::Infix(Op::Eq), [left, right]) => {
            let Kind::Literal(literal @ Literal::Int(..), None) = right.kind() else { return None };
            let variable = left.as_variable()?;
            (*subject.get_or_insert(variable) == variable).then(|| vec![literal.clone()])
        }
        _ => None,
    }
}
