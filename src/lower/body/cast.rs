//! `as` and `transmute`.

use ocaml_ast as ml;

use super::number::{Kind, Number};
use super::operators::{rounded, wide};
use super::range::Range;
use super::value::{Pointer, Scalar, Value, integer, null, one};
use super::{Flow, Translator};
use crate::model::body::{Binary, Comparison};
use crate::model::{Int, Type};

impl Translator<'_> {
    pub fn cast(&mut self, scalar: Scalar, from: Type, to: Type) -> Scalar {
        let signed = integer(from).is_some_and(|int| int.signed);
        let to_float = matches!(to, Type::F32 | Type::F64);
        match (scalar, integer(to)) {
            (same, _) if from == to => same,
            (Scalar::Pointer(mut it), None) => {
                if matches!(to, Type::Reference { .. }) {
                    it.guard = None;
                }
                Scalar::Pointer(it)
            }
            (Scalar::Pointer(it), Some(_)) => {
                let pointer = self.share_pointer(self.unguarded(*it), None);
                if pointer.base != null() && !self.exposed.contains(&pointer.base) {
                    self.exposed.push(pointer.base.clone());
                }
                let address = self.address_of(pointer);
                self.cast(Scalar::Number(address.clone()), Type::Int(address.kind.int), to)
            }
            (Scalar::Bool(it), _) => {
                let bit =
                    Number::new(it.pipe("Bool.to_int"), self.kind(Int::U8), Range::below(2), false);
                self.cast(Scalar::Number(bit), Type::Int(Int::U8), to)
            }
            (Scalar::Float(it), None) => rounded(it, to),
            (Scalar::Float(it), Some(int)) => self.saturate(it, self.kind(int)),
            (Scalar::Wide(it), Some(Int { bits: 128, .. })) => Scalar::Wide(it),
            (Scalar::Wide(it), None) if to_float => Scalar::Float(wide(
                &format!("{}to_{to}", if signed { "" } else { "unsigned_" }),
                [it],
            )),
            (Scalar::Number(it), None) if to_float => self.float_of(it.wrapped(), to),
            (Scalar::Number(it), Some(Int { bits: 128, .. })) => {
                let it = it.cast(self.kind(Int::new(64, signed))).boxed();
                Scalar::Wide(wide(if signed { "of_int64" } else { "of_unsigned_int64" }, [it]))
            }
            (integer, Some(int)) => Scalar::Number(self.low_bits(integer).cast(self.kind(int))),
            (integer, None) if to == Type::Bool => {
                let it = self.low_bits(integer);
                Scalar::Bool(it.clone().compare(Comparison::Ne, Number::constant(0, it.kind)))
            }
            (integer, None) => self.pointer_at(self.low_bits(integer), to.pointee()).into(),
        }
    }

    /// An integer's low 64 bits.
    pub fn low_bits(&self, scalar: Scalar) -> Number {
        match scalar {
            Scalar::Wide(it) => Number::any(wide("to_int64", [it]), self.kind(Int::new(64, false))),
            other => other.number(),
        }
    }

    pub fn address_of(&self, pointer: Pointer) -> Number {
        let (pointer, kind) = (self.unguarded(pointer), self.size_kind(false));
        if pointer.base == null() {
            return pointer.offset.cast(kind);
        }
        let address = pointer.base.pipe("Mem.address");
        let convert = if kind.int.bits == 32 { "Nativeint.to_int32" } else { "Int64.of_nativeint" };
        Number::any(address.pipe(convert), kind).apply(Binary::Add, pointer.offset.cast(kind))
    }

    /// The pointer that an integer names. It belongs to whichever block in sight it points into.
    fn pointer_at(&mut self, address: Number, pointee: Option<Type>) -> Pointer {
        let address = address.cast(self.size_kind(true));
        if address.value() == Some(0) {
            return self.pointer(null(), None);
        }
        let sources = if address.value().is_some() { &[][..] } else { &self.exposed[..] };
        let adopt = |it, source: &ml::Expr| ml::Expr::call("Mem.adopt", [source.clone(), it]);
        let pointer = sources.iter().rev().fold(address.nativeint().pipe("Mem.of_address"), adopt);
        let held = self.hold(pointer);
        self.pointer(held, pointee)
    }

    fn float_of(&self, number: Number, to: Type) -> Scalar {
        if number.fits() && !number.has_top_bit() && number.range.within(Range::signed(54)) {
            return rounded(number.native().pipe("float"), to);
        }
        let kind = self.kind(Int::new(64, number.kind.int.signed));
        Scalar::Float(kind.runtime(&format!("{to}_of"), [number.cast(kind).boxed()]))
    }

    /// Rust's cast of a float: towards zero, as far as the type goes, and zero for a NaN.
    fn saturate(&self, float: ml::Expr, kind: Kind) -> Scalar {
        let range = match kind.int.bits {
            128 => {
                return Scalar::Wide(wide(
                    if kind.int.signed { "of_float" } else { "unsigned_of_float" },
                    [float],
                ));
            }
            64 => return Scalar::Number(Number::any(kind.runtime("saturate", [float]), kind)),
            _ => Range::of(kind.int),
        };
        let [low, high] = [range.low, range.high].map(|bound| ml::Expr::float(bound as f64));
        let clamped = ml::Expr::call("Arith.saturate", [low, high, float]);
        Scalar::Number(Number::new(clamped, self.kind(Int::new(64, true)), range, true).cast(kind))
    }

    pub fn transmute(&mut self, mut value: Value, from: Type, to: Type) -> Flow<Value> {
        let (Some([(0, from)]), Some([(0, to)])) = (self.only_part(from), self.only_part(to))
        else {
            let block = self.in_memory(value, from)?;
            let value = self.load(block, to);
            return Ok(self.owned(value, to));
        };
        let bits = |ty| Type::Int(Int::new(if ty == Type::F32 { 32 } else { 64 }, true));
        Ok(one(match value.remove(0) {
            same if from == to => same,
            Scalar::Float(it) => {
                let it = self.bits_of_float(it, from);
                self.cast(it, bits(from), to)
            }
            it if matches!(to, Type::F32 | Type::F64) => {
                let it = self.cast(it, from, bits(to)).number();
                let is_small = it.kind.is_small();
                let kind = it.kind;
                let it = if is_small { it.native().pipe("Int32.of_int") } else { it.boxed() };
                Scalar::Float(kind.boxed("float_of_bits", [it]))
            }
            it => self.cast(it, from, to),
        }))
    }

    fn bits_of_float(&self, float: ml::Expr, ty: Type) -> Scalar {
        let kind = self.kind(Int::new(if ty == Type::F32 { 32 } else { 64 }, true));
        let bits = kind.boxed("bits_of_float", [float]);
        Scalar::Number(Number::any(
            if kind.is_small() { bits.pipe("Int32.to_int") } else { bits },
            kind,
        ))
    }

    /// The scalar that fills the whole of a type.
    fn only_part(&self, ty: Type) -> Option<[(u64, Type); 1]> {
        let part = self.parts(ty)?.into_inner().ok()?;
        (self.cx.layout(part[0].1).size == self.cx.layout(ty).size).then_some(part)
    }
}
