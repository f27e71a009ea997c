//! The printers of structs. Each is a description of the fields, which `print.mli` defines: that
//! compiles many times faster than code would.

use std::fmt::Write;

use ocaml_ast::{Binding, Expr, Path, Type as Ty};

use super::member_names::is_text;
use super::output::Output;
use crate::lower::context::{Context, name};
use crate::lower::library::{Declaration, Section};
use crate::lower::names::{Namespace, spelling};
use crate::lower::platform::Platform;
use crate::lower::repr::Repr;
use crate::lower::types::Types;
use crate::model::{Entry, Item, Record, Type};

/// A description that has grown to this length names nested structs without their fields.
const LONG: usize = 2000;

pub fn lower_printer(cx: &Context, entry: &Entry, out: &mut Output) {
    let (Item::Record(record), ty) = (&entry.item, Type::Record(entry.path)) else { return };
    let has_fields = record.fields.iter().any(|field| field.public);
    if !has_fields || cx.repr(ty) != Repr::Memory || cx.addressable(ty).is_err() {
        return;
    }
    let mut description = String::new();
    describe_fields(cx, record, &mut description);
    let printer = Expr::string(description.trim_start()).pipe(Path::new("Print", "record"));
    let symbol = cx.naming(Namespace::Type, entry.path).internal;
    let ty: Ty = Types::named(cx).pointee(ty).of(Path::new("Print", "t"));
    out.structure(Section::Printers, Binding::value(name(symbol), printer).typed(ty));
    out.declarations.push(Declaration::Printer(symbol));
}

fn describe_fields(platform: &Platform, record: &Record, out: &mut String) {
    for field in record.fields.iter().filter(|field| field.public) {
        put(out, spelling::lower(&field.name));
        put(out, field.offset);
        describe(platform, platform.field_type(field), out);
    }
}

fn describe(platform: &Platform, ty: Type, out: &mut String) {
    match (platform.bare(ty), platform.repr(ty)) {
        (_, Repr::Bool) => put(out, "bool"),
        (_, Repr::F32) => put(out, "f32"),
        (_, Repr::F64) => put(out, "f64"),
        (_, Repr::Pointer | Repr::Function(_) | Repr::Fat) => put(out, "ptr"),
        (_, Repr::Int(integer)) if platform.layout(ty).size > 0 => put(
            out,
            format_args!("{}{}", if integer.int.signed { 'i' } else { 'u' }, integer.int.bits),
        ),
        (array @ Type::Array(_, length), _) if is_text(array) => {
            put(out, format_args!("chars {length}"))
        }
        (Type::Array(element, length), _) => {
            put(out, format_args!("array {length} {}", platform.layout(*element).size));
            describe(platform, *element, out);
        }
        (Type::Record(path), _) if out.len() < LONG => {
            put(out, "{");
            if let Item::Record(record) = &platform.model.type_entry(platform.witness, path).item {
                describe_fields(platform, record, out);
            }
            put(out, "}");
        }
        _ => put(out, "_"),
    }
}

fn put(out: &mut String, word: impl std::fmt::Display) {
    write!(out, " {word}").expect("a string takes any text");
}
