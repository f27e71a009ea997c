//! Loops: `for` where one counts through `int`s, and otherwise `while`.

use ocaml_ast::{self as ml, Op, Statement};

use super::counting::Counting;
use super::flow::choice;
use super::jumps::{Target, diverges};
use super::number::Number;
use super::place::Site;
use super::range::Range;
use super::value::{Scalar, one};
use super::{Convention, Flow, Translator};
use crate::model::Type;
use crate::model::body::{Expr, Loop};

impl Translator<'_> {
    pub fn repetition(&mut self, it: &Loop, convention: Convention) -> Flow<ml::Expr> {
        self.labels.insert(it.label, convention);
        let mut looped = match self.for_loop(it)? {
            Some(looped) => looped,
            None => {
                let condition = self.scope(|this| match &it.condition {
                    Some(condition) => this.result(condition, Convention::Exact(Type::Bool)),
                    None => Ok(ml::Expr::bool(true)),
                })?;
                let body = self.round(it, it.step.as_slice())?;
                ml::Expr::While(condition.into(), body.into())
            }
        };
        let exit = Target::new("Break", it.label);
        if it.condition.is_none() && !(convention.ty() == Type::Unit && exit.is_used(&mut looped)) {
            looped =
                ml::Expr::block([Statement::Do(looped)], ml::Expr::call("Flow.unreachable", []));
        }
        Ok(self.close(&exit, looped, convention))
    }

    fn round(&mut self, it: &Loop, steps: &[Expr]) -> Flow<ml::Expr> {
        let unit = Convention::Exact(Type::Unit);
        self.scope(|this| {
            let body = this.scope(|this| this.result(&it.body, unit))?;
            let body = this.close(&Target::new("Continue", it.label), body, unit);
            if steps.is_empty() || diverges(&body) {
                return Ok(body);
            }
            this.perform(body);
            steps.iter().try_for_each(|step| this.value(step).map(drop))?;
            Ok(ml::Expr::UNIT)
        })
    }

    /// OCaml's `for`, if the loop counts and its bounds are `int`s.
    fn for_loop(&mut self, it: &Loop) -> Flow<Option<ml::Expr>> {
        let Some(Counting { counter, bound, flag, downward, rest }) = Counting::of(it, self.body)
        else {
            return Ok(None);
        };
        let first = self.deferred[&counter].clone().number();
        let (kind, mut bound) = (first.kind, self.operand(bound)?.number().wrapped());
        let native = kind.native();
        let is_int = |it: &Number| it.fits() && !it.has_top_bit() && it.range.low > native.low;
        let is_endless = !kind.int.signed && kind.native_bits > 32 && !downward;
        if !is_int(&bound) && is_endless && first.range.within(Range::below(1 << 50)) {
            let limit = kind.runtime("limit", [bound.boxed()]);
            bound = Number::new(limit, kind, Range::below(1 << 58), false);
        }
        if !is_int(&first) || !is_int(&bound) {
            for id in flag.into_iter().chain([counter]) {
                self.declare(id, Some(one(self.deferred[&id].clone())))?;
            }
            return Ok(None);
        }
        let (low, high) = if downward { (&bound, &first) } else { (&first, &bound) };
        let (low, high) = (low.range.low, high.range.high - i128::from(flag.is_none()));
        let last = match (flag, bound.value()) {
            (Some(_), _) => bound.native(),
            (None, Some(end)) => ml::Expr::int(end as i64 - 1),
            (None, None) => bound.native().op(Op::Sub, ml::Expr::int(1)),
        };
        let name = self.names.fresh(&self.body.locals[counter].name);
        let index = Number::new(
            ml::Expr::Name(name.clone()),
            kind,
            Range { low, high: high.max(low) },
            false,
        );
        self.sites[counter] = Some(Site::Fixed(one(Scalar::Number(index))));
        let body = self.round(it, rest)?;
        let looped =
            ml::Expr::For(Box::new(ml::For { name, first: first.native(), last, downward, body }));
        // Going down, the first value of an empty range may have wrapped.
        Ok(Some(match flag.filter(|_| downward) {
            Some(flag) => {
                choice(self.deferred[&flag].clone().stored(Type::Bool), looped, ml::Expr::UNIT)
            }
            None => looped,
        }))
    }
}
