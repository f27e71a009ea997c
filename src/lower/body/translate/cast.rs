//! `as` and `transmute`.

use super::operators::rounded;
use super::translator::{Translated, Translator};
use crate::lower::body::ir::Term;
use crate::lower::body::scalar::{Number, Pointer, Range, Scalar, Value, Width, integer, one};
use crate::model::body::{Binary, Comparison};
use crate::model::{Int, Type};
use crate::runtime::primitive::{Arith, Bool, Int32, Int64, Int128, Mem, Nativeint, Stdlib};

impl Translator<'_> {
    pub fn cast(&mut self, scalar: Scalar, from: Type, to: Type) -> Scalar {
        let signed = integer(from).is_some_and(|int| int.signed);
        let to_float = matches!(to, Type::F32 | Type::F64);
        match (scalar, integer(to)) {
            (same, _) if from == to => same,
            (Scalar::Pointer(mut pointer), None) => {
                if matches!(to, Type::Reference { .. }) {
                    pointer.guard = None;
                }
                Scalar::Pointer(pointer)
            }
            (Scalar::Pointer(pointer), Some(_)) => {
                let pointer = self.share_pointer(self.unguarded(*pointer), None);
                if !pointer.base.is_null() && !self.exposed.contains(&pointer.base) {
                    self.exposed.push(pointer.base.clone());
                }
                self.cast(self.address_of(pointer).into(), Type::Int(self.usize().int), to)
            }
            (Scalar::Bool(truth), _) => {
                let (bit, width) = (truth.pipe(Bool::to_int), self.width(Int::U8));
                let bit = Number::new(bit, width, Range::below(2), false);
                self.cast(bit.into(), Type::Int(Int::U8), to)
            }
            (Scalar::Float(float), None) => rounded(float, to),
            (Scalar::Float(float), Some(int)) => self.saturate(float, self.width(int)),
            (wide @ Scalar::Wide(_), Some(Int { bits: 128, .. })) => wide,
            (Scalar::Wide(wide), None) if to_float => {
                Scalar::Float(wide.pipe(match (to, signed) {
                    (Type::F32, true) => Int128::to_f32,
                    (Type::F32, false) => Int128::unsigned_to_f32,
                    (_, true) => Int128::to_f64,
                    (_, false) => Int128::unsigned_to_f64,
                }))
            }
            (Scalar::Number(number), None) if to_float => self.float_of(number.wrapped(), to),
            (Scalar::Number(number), Some(Int { bits: 128, .. })) => {
                let widen = if signed { Int128::of_int64 } else { Int128::of_unsigned_int64 };
                Scalar::Wide(self.widened(number).pipe(widen))
            }
            (integer, Some(int)) => self.low_bits(integer).cast(self.width(int)).into(),
            (integer, None) if to == Type::Bool => {
                let number = self.low_bits(integer);
                let zero = Number::constant(0, number.width);
                Scalar::Bool(number.compare(Comparison::Ne, zero))
            }
            (integer, None) => self.pointer_at(self.low_bits(integer), to.pointee()).into(),
        }
    }

    /// As an `int64`, extended as its type says.
    pub fn widened(&self, number: Number) -> Term {
        let width = self.width(Int::new(64, number.width.int.signed));
        number.cast(width).boxed()
    }

    /// An integer's low 64 bits.
    pub fn low_bits(&self, integer: Scalar) -> Number {
        match integer {
            Scalar::Wide(wide) => {
                Number::any(wide.pipe(Int128::to_int64), self.width(Int::new(64, false)))
            }
            other => other.number(),
        }
    }

    pub fn address_of(&self, pointer: Pointer) -> Number {
        let (pointer, width) = (self.unguarded(pointer), self.usize());
        if pointer.base.is_null() {
            return pointer.offset.cast(width);
        }
        let convert = width.pick(Nativeint::to_int32, Int64::of_nativeint);
        let base = Number::any(pointer.base.pipe(Mem::address).pipe(convert), width);
        base.apply(Binary::Add, pointer.offset.cast(width))
    }

    /// The pointer that an integer names. It belongs to whichever block in sight it points into.
    fn pointer_at(&mut self, address: Number, pointee: Option<Type>) -> Pointer {
        let address = address.cast(self.isize());
        let sources = match address.value() {
            Some(0) => return self.pointer(Term::null(), None),
            Some(_) => &[][..],
            None => &self.exposed,
        };
        let adopt = |pointer, source: &Term| Term::call(Mem::adopt, [source.clone(), pointer]);
        let pointer = sources.iter().rev().fold(address.nativeint().pipe(Mem::of_address), adopt);
        self.evaluate_pointer(pointer, pointee)
    }

    fn float_of(&self, number: Number, to: Type) -> Scalar {
        if number.fits() && !number.has_top_bit() && number.range.within(Range::signed(54)) {
            return rounded(number.native().pipe(Stdlib::float), to);
        }
        let convert = match (to, number.width.int.signed) {
            (Type::F32, true) => Arith::f32_of_i64,
            (Type::F32, false) => Arith::f32_of_u64,
            (_, true) => Arith::f64_of_i64,
            (_, false) => Arith::f64_of_u64,
        };
        Scalar::Float(self.widened(number).pipe(convert))
    }

    /// Rust's cast of a float: towards zero, as far as the type goes, and zero for a NaN.
    fn saturate(&self, float: Term, width: Width) -> Scalar {
        match (width.int.bits, width.int.signed) {
            (128, true) => Scalar::Wide(float.pipe(Int128::of_float)),
            (128, false) => Scalar::Wide(float.pipe(Int128::unsigned_of_float)),
            (64, true) => Number::any(float.pipe(Arith::saturate_i64), width).into(),
            (64, false) => Number::any(float.pipe(Arith::saturate_u64), width).into(),
            _ => {
                let range = Range::of(width.int);
                let [low, high] = [range.low, range.high].map(|bound| Term::float(bound as f64));
                let clamped = Term::call(Arith::saturate, [low, high, float]);
                Number::new(clamped, self.width(Int::new(64, true)), range, true).cast(width).into()
            }
        }
    }

    pub fn transmute(&mut self, mut value: Value, from: Type, to: Type) -> Translated<Value> {
        let (Some(from), Some(to)) = (self.only_scalar(from), self.only_scalar(to)) else {
            let block = self.in_memory(value, from)?;
            let value = self.load(block, to);
            return Ok(self.owned(value, to));
        };
        let bits = |float| Int::new(if float == Type::F32 { 32 } else { 64 }, true);
        Ok(one(match value.remove(0) {
            same if from == to => same,
            Scalar::Float(float) => {
                let width = self.width(bits(from));
                let boxed = float.pipe(width.pick(Int32::bits_of_float, Int64::bits_of_float));
                let stored = if width.is_small() { boxed.pipe(Int32::to_int) } else { boxed };
                self.cast(Number::any(stored, width).into(), Type::Int(width.int), to)
            }
            other if matches!(to, Type::F32 | Type::F64) => {
                let number = self.cast(other, from, Type::Int(bits(to))).number();
                let convert = number.width.pick(Int32::float_of_bits, Int64::float_of_bits);
                Scalar::Float(number.boxed().pipe(convert))
            }
            other => self.cast(other, from, to),
        }))
    }

    /// The scalar that fills the whole of a type.
    fn only_scalar(&self, ty: Type) -> Option<Type> {
        let [(_, scalar)] = self.parts(ty)?[..] else { return None };
        (self.cx.layout(scalar).size == self.cx.layout(ty).size).then_some(scalar)
    }
}
