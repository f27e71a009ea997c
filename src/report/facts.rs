//! The facts: a table for each target of every public item's type, value, layout and symbol.
//!
//! docs/reports.md gives the format.

use std::fmt::{self, Display};

use rayon::prelude::*;

use crate::model::{Blob, Entry, Int, Item, Model, PathData, Pointee, Signature, Type, Value};
use crate::target::{Cases, Platforms, Target, Witness};

/// Every distinct row, in order, with the platforms that have it.
pub struct Facts(Vec<(String, Platforms)>);

impl Facts {
    pub fn of(model: &Model) -> Self {
        let is_listed = |entry: &&Entry| {
            entry.public && entry.path.owner.is_none() && entry.path.arguments.is_empty()
        };
        let rows = model.entries.par_iter().filter(is_listed).flat_map_iter(|entry| {
            let cases = Cases::compute(entry.platforms, |witness| rows(model, witness, entry));
            cases.into_iter().flat_map(|(set, rows)| rows.into_iter().map(move |row| (row, set)))
        });
        let mut rows: Vec<_> = rows.collect();
        rows.par_sort_unstable();
        rows.dedup_by(|(row, set), (kept, all)| (row == kept).then(|| *all |= *set).is_some());
        Self(rows)
    }

    pub fn table(&self, target: &Target) -> String {
        self.0.iter().filter(|(_, set)| set.contains(target)).map(|(row, _)| row.as_str()).collect()
    }
}

/// The item that an entry names, which for a synonym is another entry's.
pub(super) fn definition<'a>(model: &'a Model, witness: &Witness, entry: &'a Entry) -> &'a Item {
    match entry.item {
        Item::Synonym(path) => definition(model, witness, model.type_entry(witness, path)),
        ref item => item,
    }
}

pub(super) fn rows(model: &Model, witness: &Witness, entry: &Entry) -> Vec<String> {
    let name = entry.path;
    let mut rows = Vec::new();
    let row = match definition(model, witness, entry) {
        Item::Const { ty, value } => {
            format!("const\t{name}\t{}\t{}\n", Resolved(*ty), cell(model, witness, *ty, value))
        }
        Item::Alias(ty) => format!("type\t{name}\t{}\n", Resolved(*ty)),
        Item::Record(record) => {
            rows.extend(record.fields.iter().filter(|field| field.public).map(|field| {
                format!("field\t{name}.{}\t{}\t{}\n", field.name, Resolved(field.ty), field.offset)
            }));
            let kind = if record.is_union { "union" } else { "struct" };
            format!("{kind}\t{name}\t{}\t{}\n", record.layout.size, record.layout.align)
        }
        Item::Enum(enum_) if enum_.is_stand_in => String::new(),
        Item::Enum(enum_) => {
            rows.extend(enum_.variants.iter().map(|variant| {
                format!("variant\t{name}.{}\t{}\n", variant.name, enum_.int.decimal(variant.bits))
            }));
            format!("enum\t{name}\t{}\t{}\n", enum_.layout.size, enum_.layout.align)
        }
        Item::Extern { signature, link } => {
            format!("fn\t{name}\t{}\t{}\n", resolved_signature(signature), link.symbol)
        }
        Item::Function { signature, .. } => {
            format!("helper\t{name}\t{}\n", resolved_signature(signature))
        }
        Item::ExternStatic { ty, link, .. } => {
            format!("static\t{name}\t{}\t{}\n", Resolved(*ty), link.symbol)
        }
        Item::Static { ty, .. } => format!("static\t{name}\t{}\t_\n", Resolved(*ty)),
        Item::Synonym(_) => unreachable!("a definition is no synonym"),
    };
    rows.push(row);
    rows
}

/// A constant's value: a number, `=` and its bytes, `->` and the bytes that it points to, or `_`.
pub(super) fn cell(model: &Model, witness: &Witness, ty: Type, value: &Value) -> String {
    let plain = |blob: &Blob, start: u64, length: Option<u64>| {
        let end = length.map_or(blob.bytes.len() as u64, |length| start + length);
        let has_address = blob.pointers.iter().any(|(offset, _)| (start..end).contains(offset));
        blob.bytes.get(start as usize..end as usize).filter(|_| !has_address).map(hex)
    };
    let size = |ty| model.layout(witness, ty).size;
    let text = match (value, ty.peeled()) {
        (Value::Bits(bits), Type::Int(int)) => Some(int.decimal(*bits)),
        (Value::Bits(bits), Type::Bool | Type::Char) => Some(Int::U32.decimal(*bits)),
        (Value::Bits(bits), _) => {
            let mut bytes = bits.to_le_bytes()[..size(ty) as usize].to_vec();
            if witness.big_endian() {
                bytes.reverse();
            }
            Some(format!("={}", hex(&bytes)))
        }
        (Value::Bytes(blob), _) => plain(blob, 0, None).map(|bytes| format!("={bytes}")),
        (Value::Pointer(pointer), ty) => {
            let count = pointer.length.unwrap_or(1);
            let length = match ty {
                Type::Pointer { .. } => None,
                Type::Reference { to, .. } => Some(match to.peeled() {
                    Type::Str | Type::CStr => count,
                    Type::Slice(element) => count * size(*element),
                    sized => size(sized),
                }),
                _ => return "_".into(),
            };
            let Pointee::Data(blob) = &pointer.to else { return "_".into() };
            plain(blob, pointer.offset, length).map(|bytes| format!("->{bytes}"))
        }
    };
    text.unwrap_or_else(|| "_".into())
}

fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}

pub(super) fn resolved_signature(signature: &Signature) -> String {
    let parameters =
        signature.parameters.iter().map(|parameter| Resolved(parameter.ty).to_string());
    let parameters: Vec<_> = parameters.chain(signature.variadic.then(|| "...".into())).collect();
    format!("({})->{}", parameters.join(","), Resolved(signature.result))
}

/// A type with its aliases resolved, as the facts spell it.
pub(super) struct Resolved(pub Type);

impl Display for Resolved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.peeled() {
            Type::Void => f.write_str("void"),
            Type::Pointer { mutable: true, to } => write!(f, "*mut {}", Self(*to)),
            Type::Pointer { mutable: false, to } => write!(f, "*const {}", Self(*to)),
            Type::Reference { mutable: true, to } => write!(f, "&mut {}", Self(*to)),
            Type::Reference { mutable: false, to } => write!(f, "&{}", Self(*to)),
            Type::Array(element, length) => write!(f, "[{};{length}]", Self(*element)),
            Type::Slice(element) => write!(f, "[{}]", Self(*element)),
            Type::Function(_) => f.write_str("fn"),
            Type::Nullable(pointer) if matches!(pointer.peeled(), Type::Function(_)) => {
                f.write_str("fn")
            }
            Type::Nullable(pointer) => write!(f, "Option<{}>", Self(*pointer)),
            Type::Record(path) | Type::Enum(path, _) => {
                let types =
                    path.arguments.iter().filter(|argument| !matches!(argument, Type::Const(_)));
                let types =
                    types.map(|argument| Self(*argument).to_string()).collect::<Vec<_>>().join(",");
                match path.name.as_str() {
                    PathData::TUPLE => write!(f, "({types})"),
                    name if types.is_empty() => f.write_str(name),
                    name => write!(f, "{name}<{types}>"),
                }
            }
            other => other.fmt(f),
        }
    }
}
