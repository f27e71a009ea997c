//! Blocks of memory, pointer arithmetic, loads and stores.

use super::translator::{Translated, Translator};
use crate::lower::access::accessors;
use crate::lower::body::ir::{Kind, Term};
use crate::lower::body::scalar::{Number, Pointer, Scalar, Value, integer, one};
use crate::model::body::Binary;
use crate::model::{Layout, Type};
use crate::runtime::primitive::{Arith, Int128, Mem, Primitive};

impl Translator<'_> {
    /// A fresh block of zeros.
    pub fn allocate(&mut self, ty: Type, name: Option<&str>) -> Translated<Pointer> {
        let Layout { size, align } = self.cx.layout(ty);
        if !self.isize().native().contains(size.into()) {
            return self.refuse(format!("`{ty}` is too large for OCaml on this platform"));
        }
        let block = Term::call(Mem::make, [labelled("size", size), labelled("align", align)]);
        Ok(self.share_pointer(self.pointer(block, Some(ty)), name))
    }

    /// A fresh block that holds the value.
    pub fn in_memory(&mut self, mut value: Value, ty: Type) -> Translated<Pointer> {
        if self.is_in_memory(ty) {
            return Ok(value.remove(0).pointer());
        }
        let block = self.allocate(ty, None)?;
        self.store(block.clone(), value, ty);
        Ok(block)
    }

    /// A copy, if the value is in memory.
    pub fn owned(&mut self, mut value: Value, ty: Type) -> Value {
        if !self.is_in_memory(ty) {
            return value;
        }
        let Layout { size, align } = self.cx.layout(ty);
        let source = value.remove(0).pointer().to(Some(ty));
        let arguments = [labelled("size", size), labelled("align", align), source];
        self.unpack(Term::call(Mem::clone, arguments), ty)
    }

    pub fn moved(&self, pointer: Pointer, bytes: u64) -> Pointer {
        let bytes = Number::constant(bytes.into(), self.isize());
        Pointer { offset: pointer.offset.apply(Binary::Add, bytes), ..pointer }
    }

    pub fn advanced(&self, pointer: Pointer, count: Number, element: Type) -> Pointer {
        let size = Number::constant(self.cx.layout(element).size.into(), self.isize());
        let bytes = count.cast(self.isize()).apply(Binary::Mul, size);
        let pointer = self.unguarded(pointer);
        Pointer { offset: pointer.offset.apply(Binary::Add, bytes), ..pointer }
    }

    pub fn unguarded(&self, pointer: Pointer) -> Pointer {
        if pointer.guard.is_some() { self.pointer(pointer.to(None), None) } else { pointer }
    }

    /// Reads the scalars at a pointer. A value that lives in memory stays where it is.
    pub fn load(&mut self, pointer: Pointer, ty: Type) -> Value {
        let Some(parts) = self.parts(ty) else { return one(pointer) };
        let pointer = self.share_pointer(pointer, None);
        let load = |(at, ty)| {
            let term = match integer(ty) {
                Some(int) if int.bits == 128 => {
                    let offsets = halves(at, self.cx.witness.big_endian());
                    let half = |at| Term::call(Mem::get_int64, self.base_and_offset(&pointer, at));
                    Term::call(Int128::make, offsets.map(half))
                }
                _ => Term::call(self.accessors(ty).0, self.base_and_offset(&pointer, at)),
            };
            self.evaluate_scalar(term, ty)
        };
        parts.into_iter().map(load).collect()
    }

    pub fn store(&mut self, pointer: Pointer, mut value: Value, ty: Type) {
        let pointer = self.share_pointer(pointer, None);
        let Some(parts) = self.parts(ty) else {
            let size = labelled("size", self.cx.layout(ty).size);
            let [base, offset] = self.base_and_offset(&pointer, 0);
            let source = value.remove(0).pointer().to(None);
            return self.perform(Term::call(Mem::copy, [size, base, offset, source]));
        };
        for (scalar, (at, ty)) in value.into_iter().zip(parts) {
            let term = match scalar {
                Scalar::Wide(wide) => {
                    let wide = self.evaluate(wide);
                    let [high, low] = halves(at, self.cx.witness.big_endian());
                    self.set(Mem::set_int64, &pointer, high, wide.clone().pipe(Int128::high));
                    self.set(Mem::set_int64, &pointer, low, wide.pipe(Int128::to_int64));
                    continue;
                }
                // The setter keeps only the low bits.
                Scalar::Number(number) if number.width.is_small() => number.native(),
                Scalar::Pointer(pointer) => pointer.to(None),
                other => other.stored(ty),
            };
            self.set(self.accessors(ty).1, &pointer, at, term);
        }
    }

    fn set(&mut self, setter: Primitive, pointer: &Pointer, at: u64, value: Term) {
        let [base, offset] = self.base_and_offset(pointer, at);
        self.perform(Term::call(setter, [base, offset, value]));
    }

    fn base_and_offset(&mut self, pointer: &Pointer, at: u64) -> [Term; 2] {
        let Pointer { base, offset, .. } = self.moved(pointer.clone(), at);
        [base, self.offset(offset)]
    }

    /// An index or a distance as an `int`. Nothing lies so far away that it would not fit.
    pub fn offset(&mut self, number: Number) -> Term {
        if number.fits() {
            return number.native();
        }
        let narrow = self.isize().pick(Arith::offset_i32, Arith::offset_i64);
        self.evaluate(number.boxed().pipe(narrow))
    }

    /// The getter and the setter of a scalar.
    fn accessors(&self, ty: Type) -> (Primitive, Primitive) {
        match (ty, integer(ty)) {
            (_, Some(int)) => accessors(int, self.width(int).is_small()),
            (Type::Bool, _) => (Mem::get_bool, Mem::set_bool),
            (Type::F32, _) => (Mem::get_f32, Mem::set_f32),
            (Type::F64, _) => (Mem::get_f64, Mem::set_f64),
            _ => (Mem::get_ptr, Mem::set_ptr),
        }
    }
}

/// The offsets of the high and the low half of 128 bits.
fn halves(at: u64, is_big_endian: bool) -> [u64; 2] {
    if is_big_endian { [at, at + 8] } else { [at + 8, at] }
}

fn labelled(label: &'static str, bytes: u64) -> Term {
    Term::int(bytes as i64).inside(Kind::Labelled(label))
}
