//! Reading and writing a typed value at a pointer and an offset in bytes.

use ocaml_ast::{Binding, Expr, Op, Pattern, Statement};

use super::{Carrier, Context, Integer, Lowered, Repr, calls};
use crate::model::{Int, Layout, Type};

impl Context<'_> {
    /// A record or an array is not copied: it reads as a pointer to its place.
    /// The operands of a fat pointer's read or write are evaluated twice.
    pub fn load(&self, ty: Type, pointer: Expr, offset: Expr) -> Lowered<Expr> {
        let read = |function: &'static str| Expr::call(function, [pointer.clone(), offset.clone()]);
        Ok(match self.repr(ty) {
            Repr::Unit | Repr::Never => read("Mem.field").pipe("Stdlib.ignore"),
            Repr::Bool => read("Mem.get_bool"),
            Repr::Int(integer) => integer.load(pointer, offset),
            Repr::F32 => read("Mem.get_f32"),
            Repr::F64 => read("Mem.get_f64"),
            Repr::Pointer => read("Mem.get_ptr"),
            Repr::Function(it) => {
                Expr::call("Call.get_fn", [calls::signature(self, it)?, pointer, offset])
            }
            Repr::Fat => {
                let data = read("Mem.get_ptr");
                let length = Expr::call("Mem.get_native", [pointer, self.next_word(offset)]);
                Expr::Tuple(vec![data, length.pipe("Nativeint.to_int")])
            }
            Repr::Memory => read("Mem.field"),
        })
    }

    pub fn store(&self, ty: Type, pointer: Expr, offset: Expr, value: Expr) -> Lowered<Expr> {
        let (function, first) = match self.repr(ty) {
            Repr::Unit | Repr::Never => {
                return Ok(Expr::Tuple(vec![pointer, value]).pipe("Stdlib.ignore"));
            }
            Repr::Bool => ("Mem.set_bool", None),
            Repr::Int(integer) => return Ok(integer.store(pointer, offset, value)),
            Repr::F32 => ("Mem.set_f32", None),
            Repr::F64 => ("Mem.set_f64", None),
            Repr::Pointer => ("Mem.set_ptr", None),
            Repr::Function(it) => ("Call.set_fn", Some(calls::signature(self, it)?)),
            Repr::Fat => {
                let parts = Pattern::Tuple(vec![Pattern::name("data'"), Pattern::name("length'")]);
                let data = [pointer.clone(), offset.clone(), Expr::name("data'")];
                let length = Expr::name("length'").pipe("Nativeint.of_int");
                let statements = [
                    Statement::Let(Binding::new(parts, value)),
                    Statement::Do(Expr::call("Mem.set_ptr", data)),
                ];
                let length =
                    Expr::call("Mem.set_native", [pointer, self.next_word(offset), length]);
                return Ok(Expr::block(statements, length));
            }
            Repr::Memory => ("Mem.copy", Some(number(self.layout(ty).size).labelled("size"))),
        };
        Ok(Expr::call(function, first.into_iter().chain([pointer, offset, value])))
    }

    fn next_word(&self, offset: Expr) -> Expr {
        offset.op(Op::Add, number(self.witness.pointer_bytes()))
    }
}

/// A fresh block of zeros.
pub fn allocate(Layout { size, align }: Layout) -> Expr {
    Expr::call("Mem.make", [number(size).labelled("size"), number(align).labelled("align")])
}

/// A size or an offset.
pub fn number(value: u64) -> Expr {
    Expr::int(value as i64)
}

impl Integer {
    pub fn load(self, pointer: Expr, offset: Expr) -> Expr {
        let Int { bits, signed, .. } = self.int;
        let function = match (self.carrier, bits, signed) {
            (_, 8, true) => "Mem.get_i8",
            (_, 8, false) => "Mem.get_u8",
            (_, 16, true) => "Mem.get_i16",
            (_, 16, false) => "Mem.get_u16",
            (Carrier::Int, 32, true) => "Mem.get_i32",
            (Carrier::Int, 32, false) => "Mem.get_u32",
            (Carrier::Int, ..) => "Mem.get_size",
            (Carrier::Int32, ..) => "Mem.get_int32",
            (Carrier::Int64, 32, true) => "Mem.get_i32_wide",
            (Carrier::Int64, 32, false) => "Mem.get_u32_wide",
            (Carrier::Int64, ..) => "Mem.get_int64",
        };
        let value = Expr::call(function, [pointer, offset]);
        if self.is_small_and_wide() { value.pipe("Int64.of_int") } else { value }
    }

    pub fn store(self, pointer: Expr, offset: Expr, value: Expr) -> Expr {
        let function = match (self.carrier, self.int.bits) {
            (_, 8) => "Mem.set_8",
            (_, 16) => "Mem.set_16",
            (Carrier::Int, 32) => "Mem.set_32",
            (Carrier::Int, _) => "Mem.set_size",
            (Carrier::Int32, _) => "Mem.set_int32",
            (Carrier::Int64, 32) => "Mem.set_32_wide",
            (Carrier::Int64, _) => "Mem.set_int64",
        };
        let value = if self.is_small_and_wide() { value.pipe("Int64.to_int") } else { value };
        Expr::call(function, [pointer, offset, value])
    }

    fn is_small_and_wide(self) -> bool {
        self.carrier == Carrier::Int64 && self.int.bits < 32
    }
}
