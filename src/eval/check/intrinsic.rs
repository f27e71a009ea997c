//! The functions of `core` that cannot be written in Rust.

use super::Checker;
use super::build::{is_pure, unnamed};
use crate::eval::Answer;
use crate::eval::infer::optional;
use crate::eval::paths::is_core;
use crate::eval::types::size_type;
use crate::model::Type;
use crate::model::body::{Binary, Comparison, Expr, ExprKind, Unary};

impl Checker<'_> {
    pub(super) fn intrinsic(
        &mut self,
        name: &str,
        types: &[Type],
        values: Vec<Expr>,
        result: Type,
    ) -> Answer<Expr> {
        let mut values = values.into_iter();
        let mut next = || values.next().expect("the arguments were counted");
        Ok(match (name, types[0]) {
            ("size_of_val" | "align_of_val", ty) if may_stand_in(ty) => {
                return self.unsupported(format_args!("the size of this `{ty}`"));
            }
            ("size_of" | "align_of", ty)
                if self.is_generic()
                    && self.frame.arguments.contains(&ty)
                    && is_rust_function(ty) =>
            {
                return self.unsupported(format_args!("the size of this `{ty}`"));
            }
            ("size_of", Type::Sized(index)) if let Some(&size) = self.sizes.get(index as usize) => {
                self.read_local(size)
            }
            ("size_of", ty) => self.bits(self.layout(ty)?.size.into(), result),
            ("align_of", ty) => self.bits(self.layout(ty)?.align.into(), result),
            ("size_of_val", Type::Str | Type::CStr) | ("length", _) => self.slice_length(next()),
            ("size_of_val", Type::Slice(element)) => self.binary(
                Binary::Mul,
                self.slice_length(next()),
                self.bits(self.layout(*element)?.size.into(), result),
            ),
            ("size_of_val" | "align_of_val", _) => {
                let effects = Some(next()).filter(|value| !is_pure(value));
                let number =
                    self.intrinsic(name.trim_end_matches("_val"), types, Vec::new(), result)?;
                self.after(effects.into_iter().collect(), number)
            }
            ("transmute", from) if self.layout(from)?.size != self.layout(result)?.size => {
                return self.invalid(format!("`{from}` and `{result}` have different sizes"));
            }
            ("transmute", from) => self.transmute(next(), from, result),
            ("zeroed", ty) => self.zero(ty)?,
            ("default", ty) => self.default(ty)?,
            ("from_raw_parts" | "from_raw_parts_mut", _) => {
                self.make(ExprKind::Slice(next().into(), next().into()), result)
            }
            ("data", element) => self.slice_data(next(), element),
            ("offset", _) => self.offset(next(), next()),
            ("is_below", _) => self.compare(Comparison::Lt, next(), next()),
            ("bytes_between", _) => {
                let (from, to) = (next(), next());
                let address = |pointer| self.cast(pointer, size_type(true, self.witness));
                self.binary(Binary::Sub, address(to), address(from))
            }
            ("sqrt", _) => self.unary(Unary::Sqrt, next()),
            ("floor", _) => self.unary(Unary::Floor, next()),
            ("ceil", _) => self.unary(Unary::Ceil, next()),
            ("trunc", _) => self.unary(Unary::Trunc, next()),
            ("round", _) => self.unary(Unary::Round, next()),
            _ => unreachable!("core declares no other intrinsic"),
        })
    }

    fn transmute(&self, value: Expr, from: Type, to: Type) -> Expr {
        let is_integral = |ty| matches!(ty, Type::Int(_) | Type::Enum(..));
        let is_aggregate =
            matches!(to, Type::Record(_) | Type::Array(..) | Type::Unit) || to.is_fat();
        match unnamed(&value) {
            _ if from == to || is_integral(from) && matches!(to, Type::Int(_)) => {
                self.cast(value, to)
            }
            Some(bits) if !is_aggregate => self.bits(bits, to),
            _ => self.make(ExprKind::Transmute(value.into()), to),
        }
    }

    pub(super) fn default(&mut self, ty: Type) -> Answer<Expr> {
        match ty {
            _ if self.implements(ty, "default") => self.overloaded(ty, "default", Vec::new()),
            _ if optional(ty).is_some() => self.option(None, ty),
            Type::Array(element, length) => {
                let value = self.default(*element)?;
                if is_pure(&value) {
                    return Ok(self.make(ExprKind::Repeat(value.into()), ty));
                }
                let stride = self.layout(*element)?.size;
                let parts =
                    (0..length.min(32)).map(|index| Ok((index * stride, self.default(*element)?)));
                parts.collect::<Answer<_>>().map(|parts| self.make(ExprKind::Aggregate(parts), ty))
            }
            Type::Record(path) => {
                if !self.derives(path, "Default") {
                    return self.unsupported(format_args!("the default of `{ty}`"));
                }
                let values = self
                    .record(ty)?
                    .fields
                    .iter()
                    .map(|field| self.default(field.ty.canonical()))
                    .collect::<Answer<_>>()?;
                self.in_order(ty, values)
            }
            Type::Enum(path, _)
                if let Some(bits) = self.evaluator.default_variant(path, self.witness)? =>
            {
                Ok(self.bits(bits, ty))
            }
            Type::Enum(..) | Type::Reference { .. } => {
                self.unsupported(format_args!("the default of `{ty}`"))
            }
            _ => self.zero(ty),
        }
    }
}

fn is_rust_function(ty: Type) -> bool {
    matches!(ty, Type::Function(signature) if signature.abi == "Rust")
}

/// Whether an inferred type may stand in for one of another size: a pointer for the function
/// itself, which has none, an `Option` for a `Result`, and a slice or a struct of `core` for an iterator.
fn may_stand_in(ty: Type) -> bool {
    match ty {
        Type::Function(_) | Type::Nullable(_) => true,
        Type::Array(element, _) | Type::Slice(element) => may_stand_in(*element),
        Type::Record(path) => {
            ["Option", "Chars", "Chunks"].iter().any(|name| is_core(path, name))
                || path.arguments.iter().any(|&argument| may_stand_in(argument))
        }
        _ => ty.is_fat(),
    }
}
