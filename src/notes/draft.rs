//! A first draft of a crate's notes. All that it guesses from names and types is commented out.

use std::fmt::Write;

use indexmap::IndexMap;

use super::read::FORMAT;
use crate::model::{Int, Item, Model, Parameter, Path, Signature, Type};
use crate::symbol::Symbol;

const INTRODUCTION: &str = "\
# Each line below is a guess. Check it against the library's manual before you remove its `#`.
# A `?` stands for a role that only the manual can tell.";

/// The records that a function seems to free, each with the first such function.
type Handles = IndexMap<Path, Symbol>;

pub fn draft(model: &Model) -> String {
    let mut functions = IndexMap::<Symbol, &Signature>::new();
    for entry in model.entries.iter().filter(|entry| entry.public && entry.path.krate.is_none()) {
        if let Item::Extern { signature, .. } = &entry.item {
            functions.entry(entry.path.name).or_insert(signature);
        }
    }
    let mut handles = Handles::new();
    for (name, signature) in &functions {
        if let [only] = &signature.parameters[..]
            && let Some(Type::Record(path)) = target(only.ty)
            && mentions(name, "close free destroy delete release finalize cleanup")
        {
            handles.entry(path).or_insert(*name);
        }
    }
    let mut text = format!("{INTRODUCTION}\n\nformat = {FORMAT}\n\n[calls]\n");
    text += "# \"fails not 0\" = \"*\"\n\n[handles]\n";
    for (path, close) in &handles {
        let _ = writeln!(text, "# {} = {{ close = \"{close}\" }}", module(*path));
    }
    text += "\n[functions]\n";
    for (name, signature) in functions {
        let roles = parameters(signature, &handles).join(", ");
        let result = match signature.result.peeled() {
            Type::Unit | Type::Void => String::new(),
            Type::Never => " -> never".into(),
            _ => format!(" -> {}", value(signature.result, &handles).unwrap_or("?".into())),
        };
        let key = if name.is_ascii() { name.to_string() } else { format!("\"{name}\"") };
        let _ = writeln!(text, "# {key} = \"({roles}){result}\"");
    }
    text
}

fn mentions(name: &str, words: &str) -> bool {
    let name = name.to_lowercase();
    words.split(' ').any(|word| name.contains(word))
}

fn target(ty: Type) -> Option<Type> {
    match ty.peeled() {
        Type::Pointer { to, .. } => Some(to.peeled()),
        _ => None,
    }
}

fn module(record: Path) -> String {
    let mut letters = record.name.trim_start_matches('_').chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn is_char(ty: Type) -> bool {
    matches!(ty, Type::Alias(path, inner) if path.name == "c_char" || is_char(*inner))
}

/// The role of a value that needs no other.
fn value(ty: Type, handles: &Handles) -> Option<String> {
    match ty.peeled() {
        Type::Int(_) | Type::Enum(..) | Type::Bool | Type::F32 | Type::F64 => Some("_".into()),
        Type::Pointer { mutable: false, to } if is_char(*to) => Some("string".into()),
        Type::Pointer { to, .. } => match to.peeled() {
            Type::Record(path) if handles.contains_key(&path) => Some(module(path)),
            _ => None,
        },
        _ => None,
    }
}

fn parameters(signature: &Signature, handles: &Handles) -> Vec<String> {
    let name = |parameter: &Parameter| parameter.name.map_or("", |name| name.as_str());
    let is_integer = |parameter: &Parameter| matches!(parameter.ty.peeled(), Type::Int(_));
    let is_length =
        |next: &&Parameter| is_integer(next) && mentions(name(next), "len size count bytes");
    let (mut roles, mut rest) = (Vec::new(), signature.parameters.iter().peekable());
    while let Some(parameter) = rest.next() {
        let (ty, own) = (parameter.ty, name(parameter));
        let is_mutable = matches!(ty.peeled(), Type::Pointer { mutable: true, .. });
        let is_bytes = matches!(target(ty), Some(Type::Void | Type::Int(Int { bits: 8, .. })));
        if is_bytes && rest.next_if(is_length).is_some() {
            roles.extend(
                [if is_mutable { "out bytes" } else { "bytes" }, "length"].map(String::from),
            );
            continue;
        }
        let output = || value(target(ty).filter(|_| is_mutable && !is_bytes)?, handles);
        roles.push(match value(ty, handles) {
            Some(_) if is_integer(parameter) && own.ends_with("fd") => "fd".into(),
            Some(role) if role == "string" && mentions(own, "path file dir") => "path".into(),
            Some(role) => role,
            None => output().map_or("?".into(), |role| format!("out {role}")),
        });
    }
    roles.extend(signature.variadic.then(|| "?".into()));
    roles
}
