//! Short ways to build the C that stubs are made of.

use crate::c::{Declaration, Expr, Item, Statement, Type};
use crate::model::Int;
use crate::notes::interface::Scalar;

pub fn name(text: impl Into<String>) -> Expr {
    Expr::name(text.into())
}

pub fn int(number: impl Into<i128>) -> Expr {
    Expr::Int(number.into())
}

pub fn flag(holds: bool) -> Expr {
    int(u8::from(holds))
}

pub fn null() -> Expr {
    Expr::name("NULL")
}

/// A call of the runtime, whose first argument is the frame.
pub fn runtime(function: &'static str, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    Expr::call(function, [Expr::name("f")].into_iter().chain(arguments))
}

pub fn conditional(condition: Expr, then: Expr, otherwise: Expr) -> Expr {
    Expr::Conditional(Box::new([condition, then, otherwise]))
}

pub fn field(block: Expr, index: usize) -> Expr {
    Expr::call("Field", [block, index.into()])
}

pub fn scalar_type(scalar: Scalar) -> Type {
    match scalar {
        Scalar::Int(Int { is_size: true, signed, .. }) => {
            Type::named(if signed { "intptr_t" } else { "uintptr_t" })
        }
        Scalar::Int(Int { bits, signed, .. }) => {
            Type::named(format!("{}int{bits}_t", if signed { "" } else { "u" }))
        }
        Scalar::F32 => Type::named("float"),
        Scalar::F64 => Type::named("double"),
        Scalar::Pointer => Type::VOID.pointer(),
    }
}

/// An integer as a scalar of any kind.
pub fn from_word(word: Expr, scalar: Scalar) -> Expr {
    let word = if scalar == Scalar::Pointer { word.cast(Type::named("intptr_t")) } else { word };
    word.cast(scalar_type(scalar))
}

pub fn to_word(value: Expr, scalar: Scalar) -> Expr {
    if scalar == Scalar::Pointer { value.cast(Type::named("intptr_t")) } else { value }
}

pub fn frame_parameter() -> Declaration {
    Type::named("struct safe_frame").pointer().declare("f")
}

pub fn writer_head() -> Declaration {
    let parameters =
        [frame_parameter(), Type::VOID.pointer().declare("place"), Type::VALUE.declare("v")];
    Type::VOID.function(parameters).declare("").specifier("SAFE")
}

pub fn reader_head() -> Declaration {
    let parameters = [frame_parameter(), Type::VOID.constant().pointer().declare("place")];
    Type::VALUE.function(parameters).declare("").specifier("SAFE")
}

pub fn named(head: Declaration, name: String, body: Vec<Statement>) -> Item {
    Declaration { name: name.into(), ..head }.body(body)
}

/// The count that a length in C stands for.
pub fn count_from(length: Expr, unit: u64, most: Expr) -> Expr {
    Expr::call("safe_count", [length, unit.into(), most])
}

/// The length that a count stands for, which must fit in its type.
pub fn length_from(count: Expr, unit: u64, ty: Int) -> Expr {
    runtime("safe_length", [count, unit.into(), int(ty.max() as i128)])
}

/// The body of a function that returns a block of these values, which `maker` allocates.
pub fn block_of(values: Vec<Expr>, maker: &'static str) -> Vec<Statement> {
    let count = values.len();
    let fields = values
        .into_iter()
        .enumerate()
        .map(|(index, value)| name("fields").index(index).assign(value));
    let block = runtime(maker, [name("fields"), count.into()]).pipe("CAMLreturn");
    [Expr::call("SAFE_FIELDS", [count.into()]).into()]
        .into_iter()
        .chain(fields)
        .chain([block.into()])
        .collect()
}
