//! Reading and writing a typed value at a pointer and an offset in bytes.

use ocaml_ast::{Binding, Expr, Op, Pattern, Statement};

use super::{Carrier, Context, Integer, Lowered, Repr, ffi};
use crate::model::{Int, Layout, Type};
use crate::runtime::primitive::{Call, Int64, Mem, Nativeint, Primitive, Stdlib};

impl Context<'_> {
    /// A record or an array is not copied: it reads as a pointer to its place.
    /// The operands of a fat pointer's read or write are evaluated twice.
    pub fn load(&self, ty: Type, pointer: Expr, offset: Expr) -> Lowered<Expr> {
        let read = |getter: Primitive| getter.call([pointer.clone(), offset.clone()]);
        Ok(match self.repr(ty) {
            Repr::Unit | Repr::Never => read(Mem::field).pipe(Stdlib::ignore),
            Repr::Bool => read(Mem::get_bool),
            Repr::Int(integer) => integer.load(pointer, offset),
            Repr::F32 => read(Mem::get_f32),
            Repr::F64 => read(Mem::get_f64),
            Repr::Pointer => read(Mem::get_ptr),
            Repr::Function(signature) => {
                Call::get_fn.call([ffi::signature(self, signature)?, pointer, offset])
            }
            Repr::Fat => {
                let data = read(Mem::get_ptr);
                let length = Mem::get_native.call([pointer, self.next_word(offset)]);
                Expr::Tuple(vec![data, length.pipe(Nativeint::to_int)])
            }
            Repr::Memory => read(Mem::field),
        })
    }

    /// It raises rather than lose bits of an integer.
    pub fn store(&self, ty: Type, pointer: Expr, offset: Expr, value: Expr) -> Lowered<Expr> {
        let (function, first) = match self.repr(ty) {
            Repr::Unit | Repr::Never => {
                return Ok(Expr::Tuple(vec![pointer, value]).pipe(Stdlib::ignore));
            }
            Repr::Bool => (Mem::set_bool, None),
            Repr::Int(integer) => return Ok(integer.store(pointer, offset, value)),
            Repr::F32 => (Mem::set_f32, None),
            Repr::F64 => (Mem::set_f64, None),
            Repr::Pointer => (Mem::set_ptr, None),
            Repr::Function(signature) => (Call::set_fn, Some(ffi::signature(self, signature)?)),
            Repr::Fat => {
                let parts = Pattern::Tuple(vec![Pattern::name("data'"), Pattern::name("length'")]);
                let data = [pointer.clone(), offset.clone(), Expr::name("data'")];
                let length = Expr::name("length'").pipe(Nativeint::of_int);
                let statements = [
                    Statement::Let(Binding::new(parts, value)),
                    Statement::Do(Mem::set_ptr.call(data)),
                ];
                let length = Mem::set_native.call([pointer, self.next_word(offset), length]);
                return Ok(Expr::block(statements, length));
            }
            Repr::Memory => (Mem::copy, Some(number(self.layout(ty).size).labelled("size"))),
        };
        Ok(function.call(first.into_iter().chain([pointer, offset, value])))
    }

    fn next_word(&self, offset: Expr) -> Expr {
        offset.op(Op::Add, number(self.witness.pointer_bytes()))
    }
}

/// A fresh block of zeros.
pub fn allocate(Layout { size, align }: Layout) -> Expr {
    Mem::make.call([number(size).labelled("size"), number(align).labelled("align")])
}

/// A size or an offset.
pub fn number(value: u64) -> Expr {
    Expr::int(value as i64)
}

/// The getter and the setter of an integer in an `int` if it is small, and else in its own width.
/// The setter drops the bits that do not fit.
pub fn accessors(int: Int, is_small: bool) -> (Primitive, Primitive) {
    match (int.bits, int.signed) {
        (8, true) => (Mem::get_i8, Mem::set_8),
        (8, false) => (Mem::get_u8, Mem::set_8),
        (16, true) => (Mem::get_i16, Mem::set_16),
        (16, false) => (Mem::get_u16, Mem::set_16),
        (32, _) if !is_small => (Mem::get_int32, Mem::set_int32),
        (32, true) => (Mem::get_i32, Mem::set_32),
        (32, false) => (Mem::get_u32, Mem::set_32),
        _ => (Mem::get_int64, Mem::set_int64),
    }
}

impl Integer {
    pub fn load(self, pointer: Expr, offset: Expr) -> Expr {
        let getter = match (self.carrier, self.int.bits) {
            (Carrier::Int, 64) => Mem::get_size,
            (Carrier::Int64, 32) if self.int.signed => Mem::get_i32_wide,
            (Carrier::Int64, 32) => Mem::get_u32_wide,
            _ => accessors(self.int, self.carrier == Carrier::Int).0,
        };
        let value = getter.call([pointer, offset]);
        let is_widened = self.carrier == Carrier::Int64 && self.int.bits < 32;
        if is_widened { value.pipe(Int64::of_int) } else { value }
    }

    /// It raises rather than lose bits of the value.
    pub fn store(self, pointer: Expr, offset: Expr, mut value: Expr) -> Expr {
        let Int { bits, signed, .. } = self.int;
        let setter = match (self.carrier, bits) {
            (Carrier::Int, 8) => Mem::put_8,
            (Carrier::Int, 16) => Mem::put_16,
            (Carrier::Int, 32) => Mem::put_32,
            (Carrier::Int, _) => Mem::set_size,
            (Carrier::Int64, 32) if signed => Mem::put_32_exact,
            (Carrier::Int64, 32) => Mem::put_32_wide,
            (Carrier::Int64, 8 | 16) => {
                let narrow = if signed { Mem::narrow_exact } else { Mem::narrow };
                value = narrow.call([number(bits.into()).labelled("bits"), value]);
                accessors(self.int, true).1
            }
            _ => accessors(self.int, false).1,
        };
        setter.call([pointer, offset, value])
    }
}
