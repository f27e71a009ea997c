//! Loops: `for` where one counts through `int`s, and otherwise `while`.

use ocaml_ast::Op;

use super::counting::Counting;
use super::translator::{Convention, Storage, Translated, Translator};
use crate::lower::Lowered;
use crate::lower::body::ir::{Kind, Target, Term, Variable, choice};
use crate::lower::body::scalar::{Number, Range, one};
use crate::model::Type;
use crate::model::body::{Expr, Loop};
use crate::runtime::primitive::{Arith, Flow};

impl Translator<'_> {
    pub fn repetition(&mut self, source: &Loop, convention: Convention) -> Translated<Term> {
        self.labels.insert(source.label, convention);
        let mut term = match self.for_loop(source)? {
            Some(term) => term,
            None => {
                let condition = self.scope(|this| match &source.condition {
                    Some(condition) => this.result(condition, Convention::Exact(Type::Bool)),
                    None => Ok(Term::bool(true)),
                })?;
                Term::new(Kind::While, [condition, self.iteration(source, source.step.as_slice())?])
            }
        };
        let exit = Target::Break(source.label);
        let ends_with_unit = convention.ty() == Type::Unit && term.targets().contains(&exit);
        if source.condition.is_none() && !ends_with_unit {
            term = Term::block([term], Term::unit().pipe(Flow::unreachable));
        }
        Ok(self.close(exit, term, convention))
    }

    fn iteration(&mut self, source: &Loop, steps: &[Expr]) -> Lowered<Term> {
        let unit = Convention::Exact(Type::Unit);
        self.scope(|this| {
            let body = this.scope(|this| this.result(&source.body, unit))?;
            let body = this.close(Target::Continue(source.label), body, unit);
            if steps.is_empty() || body.diverges() {
                return Ok(body);
            }
            this.perform(body);
            steps.iter().try_for_each(|step| this.value(step).map(drop))?;
            Ok(Term::unit())
        })
    }

    /// OCaml's `for`, if the loop counts and its bounds are `int`s.
    fn for_loop(&mut self, source: &Loop) -> Translated<Option<Term>> {
        let Some(Counting { counter: id, bound, flag, downward, rest }) =
            Counting::of(source, self.body)
        else {
            return Ok(None);
        };
        let first = self.deferred[&id].clone().number();
        let (width, mut bound) = (first.width, self.operand(bound)?.number().wrapped());
        let is_int = |number: &Number| {
            number.fits() && !number.has_top_bit() && number.range.low > width.native().low
        };
        let is_endless = !width.int.signed && width.native_bits > 32 && !downward;
        if !is_int(&bound) && is_endless && first.range.within(Range::below(1 << 50)) {
            let limit = bound.boxed().pipe(Arith::limit_u64);
            bound = Number::new(limit, width, Range::below(1 << 58), false);
        }
        if !is_int(&first) || !is_int(&bound) {
            for id in flag.into_iter().chain([id]) {
                self.declare(id, Some(one(self.deferred[&id].clone())))?;
            }
            return Ok(None);
        }
        let (low, high) = if downward { (&bound, &first) } else { (&first, &bound) };
        let (low, high) = (low.range.low, high.range.high - i128::from(flag.is_none()));
        let last = match (flag, bound.value()) {
            (Some(_), _) => bound.native(),
            (None, Some(end)) => Term::int(end as i64 - 1),
            (None, None) => bound.native().op(Op::Sub, Term::int(1)),
        };
        let counter = Variable::named(&self.body.locals[id].name);
        let range = Range { low, high: high.max(low) };
        let index = Number::new(Term::from(&counter), width, range, false);
        self.locals[id] = Some(Storage::Fixed(one(index)));
        let operands = [first.native(), last, self.iteration(source, rest)?];
        let term = Term::new(Kind::For { counter, downward }, operands);
        // Going down, the first value of an empty range may have wrapped.
        Ok(Some(match flag.filter(|_| downward) {
            Some(flag) => {
                choice(self.deferred[&flag].clone().stored(Type::Bool), term, Term::unit())
            }
            None => term,
        }))
    }
}
