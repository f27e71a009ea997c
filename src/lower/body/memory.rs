//! Blocks of memory, pointer arithmetic, loads and stores.

use ocaml_ast as ml;

use super::number::Number;
use super::value::{Pointer, Scalar, Value, integer, one};
use super::{Flow, Translator};
use crate::lower::access::{allocate, number};
use crate::model::Type;
use crate::model::body::Binary;

impl Translator<'_> {
    /// A fresh block of zeros.
    pub fn allocate(&mut self, ty: Type, name: Option<&str>) -> Flow<Pointer> {
        let layout = self.cx.layout(ty);
        if !self.size_kind(true).native().contains(layout.size.into()) {
            return self.refuse(format!("`{ty}` is too large for OCaml on this platform"));
        }
        let block = self.pointer(allocate(layout), Some(ty));
        Ok(self.share_pointer(block, name))
    }

    /// A fresh block that holds the value.
    pub fn in_memory(&mut self, mut value: Value, ty: Type) -> Flow<Pointer> {
        if self.parts(ty).is_none() {
            return Ok(value.remove(0).pointer());
        }
        let block = self.allocate(ty, None)?;
        self.store(block.clone(), value, ty);
        Ok(block)
    }

    /// A copy, if the value is in memory.
    pub fn owned(&mut self, mut value: Value, ty: Type) -> Value {
        if self.parts(ty).is_some() {
            return value;
        }
        let layout = self.cx.layout(ty);
        let (size, align) =
            (number(layout.size).labelled("size"), number(layout.align).labelled("align"));
        let source = value.remove(0).pointer().to(Some(ty));
        self.unpack(ml::Expr::call("Mem.clone", [size, align, source]), ty)
    }

    pub fn moved(&self, pointer: Pointer, bytes: u64) -> Pointer {
        let bytes = Number::constant(bytes.into(), self.size_kind(true));
        Pointer { offset: pointer.offset.apply(Binary::Add, bytes), ..pointer }
    }

    pub fn advanced(&self, pointer: Pointer, count: Number, element: Type) -> Pointer {
        let kind = self.size_kind(true);
        let size = Number::constant(self.cx.layout(element).size.into(), kind);
        let bytes = count.cast(kind).apply(Binary::Mul, size);
        let pointer = self.unguarded(pointer);
        Pointer { offset: pointer.offset.apply(Binary::Add, bytes), ..pointer }
    }

    pub fn unguarded(&self, pointer: Pointer) -> Pointer {
        match pointer.guard {
            Some(_) => self.pointer(pointer.to(None), None),
            None => pointer,
        }
    }

    /// Reads the scalars at a pointer. A value that lives in memory stays where it is.
    pub fn load(&mut self, pointer: Pointer, ty: Type) -> Value {
        let Some(parts) = self.parts(ty) else { return one(pointer.into()) };
        let pointer = self.share_pointer(pointer, None);
        let load = |(at, ty)| {
            if integer(ty).is_some_and(|int| int.bits == 128) {
                let halves = self
                    .halves(at)
                    .map(|at| ml::Expr::call("Mem.get_int64", self.access(&pointer, at)));
                return Scalar::Wide(self.hold(ml::Expr::call("Int128.make", halves)));
            }
            let arguments = self.access(&pointer, at);
            let held = self.hold(ml::Expr::call(self.accessors(ty).0, arguments));
            self.scalar(held, ty)
        };
        parts.into_iter().map(load).collect()
    }

    pub fn store(&mut self, pointer: Pointer, mut value: Value, ty: Type) {
        let pointer = self.share_pointer(pointer, None);
        let Some(parts) = self.parts(ty) else {
            let size = number(self.cx.layout(ty).size).labelled("size");
            let [base, offset] = self.access(&pointer, 0);
            let source = value.remove(0).pointer().to(None);
            return self.perform(ml::Expr::call("Mem.copy", [size, base, offset, source]));
        };
        for (scalar, (at, ty)) in value.into_iter().zip(parts) {
            if let Scalar::Wide(wide) = scalar {
                let wide = self.hold(wide);
                for (at, half) in
                    self.halves(at).into_iter().zip(["Int128.high", "Int128.to_int64"])
                {
                    let [base, offset] = self.access(&pointer, at);
                    self.perform(ml::Expr::call(
                        "Mem.set_int64",
                        [base, offset, wide.clone().pipe(half)],
                    ));
                }
                continue;
            }
            let [base, offset] = self.access(&pointer, at);
            let value = match scalar {
                Scalar::Number(number) if number.kind.is_small() => number.native(),
                Scalar::Pointer(pointer) => pointer.to(None),
                other => other.stored(ty),
            };
            self.perform(ml::Expr::call(self.accessors(ty).1, [base, offset, value]));
        }
    }

    fn halves(&self, at: u64) -> [u64; 2] {
        if self.cx.witness.big_endian() { [at, at + 8] } else { [at + 8, at] }
    }

    fn access(&mut self, pointer: &Pointer, at: u64) -> [ml::Expr; 2] {
        let Pointer { base, offset, .. } = self.moved(pointer.clone(), at);
        [base, self.offset(offset)]
    }

    /// An index or a distance as an `int`. Nothing lies so far away that it would not fit.
    pub fn offset(&mut self, number: Number) -> ml::Expr {
        let signed = self.size_kind(true);
        if number.fits() {
            number.native()
        } else {
            self.hold(signed.runtime("offset", [number.boxed()]))
        }
    }

    /// The getter and the setter of a scalar.
    fn accessors(&self, ty: Type) -> (&'static str, &'static str) {
        let Some(int) = integer(ty) else {
            return match ty {
                Type::Bool => ("Mem.get_bool", "Mem.set_bool"),
                Type::F32 => ("Mem.get_f32", "Mem.set_f32"),
                Type::F64 => ("Mem.get_f64", "Mem.set_f64"),
                _ => ("Mem.get_ptr", "Mem.set_ptr"),
            };
        };
        match (int.bits, int.signed) {
            (8, true) => ("Mem.get_i8", "Mem.set_8"),
            (8, false) => ("Mem.get_u8", "Mem.set_8"),
            (16, true) => ("Mem.get_i16", "Mem.set_16"),
            (16, false) => ("Mem.get_u16", "Mem.set_16"),
            (32, _) if !self.kind(int).is_small() => ("Mem.get_int32", "Mem.set_int32"),
            (32, true) => ("Mem.get_i32", "Mem.set_32"),
            (32, false) => ("Mem.get_u32", "Mem.set_32"),
            _ => ("Mem.get_int64", "Mem.set_int64"),
        }
    }
}
