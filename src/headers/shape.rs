//! A type as `tool/shape.ml` reads it: no more than decides how C stores and passes it.

use crate::model::{Field, Item, Model, Path, Record, RecordRepr, Signature, Type};
use crate::target::Witness;

pub fn of(model: &Model, witness: &Witness, ty: Type) -> String {
    let size = || model.layout(witness, ty).size;
    match ty.peeled() {
        ty if ty.is_fat() => format!("record _ {}", size()),
        Type::Int(int) => match (int.is_size, int.signed) {
            (true, true) => format!("isize {}", size()),
            (true, false) => format!("usize {}", size()),
            (false, true) => format!("signed {}", size()),
            (false, false) => format!("unsigned {}", size()),
        },
        Type::Bool | Type::Char | Type::Enum(..) => format!("enum {}", size()),
        Type::F32 | Type::F64 => format!("float {}", size()),
        Type::Unit => "void".into(),
        Type::Pointer { to, .. } | Type::Reference { to, .. } if to.peeled() == Type::Void => {
            "* void".into()
        }
        Type::Pointer { to, .. } | Type::Reference { to, .. } => {
            format!("* {}", pointee(model, witness, *to))
        }
        Type::Function(signature) => format!("* {}", function(model, witness, &signature)),
        Type::Nullable(pointer) => of(model, witness, *pointer),
        Type::Array(..) => format!("array {}", size()),
        Type::Record(path) => match &model.type_entry(witness, path).item {
            Item::Record(record) => match wrapped(model, witness, record) {
                Some(field) => of(model, witness, field.ty),
                None if is_opaque(record) => format!("record {} 0", name(path)),
                None => format!("record {} {}", name(path), size()),
            },
            _ => format!("record {} 0", name(path)),
        },
        _ => "_".into(),
    }
}

/// A wrapper may point to itself, so it is not unwrapped behind a pointer.
fn pointee(model: &Model, witness: &Witness, ty: Type) -> String {
    match ty.peeled() {
        Type::Record(path) => match &model.type_entry(witness, path).item {
            Item::Record(record) if !is_opaque(record) => {
                format!("record {} {}", name(path), record.layout.size)
            }
            _ => "_".into(),
        },
        _ => of(model, witness, ty),
    }
}

pub fn function(model: &Model, witness: &Witness, signature: &Signature) -> String {
    let mut words = vec!["(".to_owned()];
    words.extend(signature.parameters.iter().map(|parameter| of(model, witness, parameter.ty)));
    words.extend(signature.variadic.then(|| "...".into()));
    words.extend([")".into(), of(model, witness, signature.result)]);
    words.join(" ")
}

/// The one field with a size of a transparent struct, unless that could lead back to the struct.
fn wrapped<'a>(model: &Model, witness: &Witness, record: &'a Record) -> Option<&'a Field> {
    let mut fields = record.fields.iter().filter(|_| record.repr == RecordRepr::Transparent);
    let field = fields.find(|field| model.layout(witness, field.ty).size > 0)?;
    (!mentions_function(field.ty)).then_some(field)
}

fn mentions_function(ty: Type) -> bool {
    match ty.peeled() {
        Type::Function(_) => true,
        Type::Pointer { to, .. } | Type::Reference { to, .. } | Type::Nullable(to) => {
            mentions_function(*to)
        }
        _ => false,
    }
}

/// Whether it does not claim to have C's size. Crates say so with no size, with a `c_void` where
/// they stop describing the struct, or with the one byte that bindgen gives what it cannot see.
pub fn is_opaque(record: &Record) -> bool {
    let is_placeholder = |field: &Field| !field.public || field.name.starts_with('_');
    record.layout.size == 0
        || record.fields.iter().any(|field| field.ty.peeled() == Type::Void)
        || record.layout.size == 1 && record.fields.iter().all(is_placeholder)
}

/// What the table and its messages call an item.
pub fn name(path: Path) -> String {
    match path.krate {
        _ if !path.arguments.is_empty() || path.krate.is_some_and(|name| name == "core") => {
            "_".into()
        }
        Some(krate) => format!("{krate}::{}", path.name),
        None => path.to_string(),
    }
}
