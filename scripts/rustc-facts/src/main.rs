//! Usage: rustc-facts FOLDER RUSTC_OPTION...
//!
//! Prints what rustc says of a crate, in the format of `ocrab --emit facts`. It shares no code with OCrab.
//! FOLDER has the crate's metadata, `libsubject.rmeta`, and rustdoc's JSON for it, `subject.json`.
//! The JSON gives names and types, and a crate that is compiled with the options gives every number.

mod probe;
mod surface;

use std::collections::HashMap;
use std::path::PathBuf;

use probe::{Form, Question, Rustc};
use serde_json::Value;
use surface::{Surface, list, tagged, text};

/// The first cells of a row, and the questions whose answers are its others.
type Row = (Vec<String>, Vec<Question>);

fn main() {
    let mut arguments = std::env::args().skip(1);
    let folder =
        PathBuf::from(arguments.next().expect("usage: rustc-facts FOLDER RUSTC_OPTION..."));
    let json = std::fs::read(folder.join("subject.json")).expect("the folder has the JSON");
    let rustc = Rustc::new(folder, arguments.collect());
    let json = serde_json::from_slice(&json).expect("rustdoc writes JSON");
    let surface = Surface { json, c_types: c_types(&rustc) };

    let mut items = surface.public_items();
    let refused = rustc.not_importable(items.iter().map(|(name, _)| raw(name)));
    items =
        (0..).zip(items).filter(|(at, _)| !refused.contains(at)).map(|(_, item)| item).collect();
    let rows = Vec::from_iter(items.iter().flat_map(|(name, id)| rows(&surface, name, id)));
    let mut answers = rustc.answers(rows.iter().flat_map(|(_, questions)| questions)).into_iter();
    let complete = |(mut cells, questions): Row| {
        cells.extend(answers.by_ref().take(questions.len()));
        cells.join("\t") + "\n"
    };
    let mut lines = Vec::from_iter(rows.into_iter().map(complete));
    lines.sort();
    print!("{}", lines.concat());
}

/// What each of `core::ffi`'s types is, which the crate's JSON does not say.
fn c_types(rustc: &Rustc) -> HashMap<String, String> {
    let integers =
        "char schar uchar short ushort int uint long ulong longlong ulonglong".split(' ');
    let questions = Vec::from_iter(integers.clone().flat_map(|name| {
        [format!("core::ffi::c_{name}::MIN"), format!("core::ffi::c_{name}::BITS")].map(integer)
    }));
    let answers = rustc.answers(questions.iter());
    let integers = integers.zip(answers.chunks(2)).map(|(name, answers)| {
        (name, format!("{}{}", if answers[0] == "0" { 'u' } else { 'i' }, answers[1]))
    });
    let others = [("float", "f32"), ("double", "f64"), ("void", "void")];
    let all = integers.chain(others.map(|(name, ty)| (name, ty.into())));
    all.map(|(name, ty)| (format!("c_{name}"), ty)).collect()
}

fn integer(expression: String) -> Question {
    Question { form: Form::Integer, expression }
}

fn rows(surface: &Surface, name: &str, id: &Value) -> Vec<Row> {
    let row =
        |cells: &[&str], questions| (cells.iter().map(|&cell| cell.into()).collect(), questions);
    let path = format!("subject::{}", raw(name));
    let Some(item) = surface.item(id) else {
        return vec![row(&["type", name, &surface.named(id, &[])], vec![])];
    };
    let (kind, inner) = tagged(&item["inner"]);
    if list(&inner["generics"]["params"]).iter().any(|p| p["kind"].get("lifetime").is_none()) {
        return Vec::new();
    }
    let ty = || surface.spell(&inner["type"], &[]);
    let layout = || {
        let questions = ["size_of", "align_of"].map(|of| integer(format!("{of}::<{path}>()")));
        row(&[kind, name], questions.into())
    };
    match kind {
        "constant" => {
            let question = Question { form: Form::of(&ty()), expression: path.clone() };
            vec![row(&["const", name, &ty()], vec![question])]
        }
        "type_alias" => vec![row(&["type", name, &ty()], vec![])],
        "static" if text(&inner["expr"]).is_empty() => {
            vec![row(&["static", name, &ty(), &symbol(item)], vec![])]
        }
        "static" => vec![row(&["static", name, &ty(), "_"], vec![])],
        "function" if inner["has_body"] == true => {
            vec![row(&["helper", name, &surface.signature(&inner["sig"])], vec![])]
        }
        "function" => {
            vec![row(&["fn", name, &surface.signature(&inner["sig"]), &symbol(item)], vec![])]
        }
        "enum" => {
            let variants = list(&inner["variants"]).iter().filter_map(|id| surface.item(id));
            let is_plain = variants.clone().all(|item| item["inner"]["variant"]["kind"] == "plain");
            let variants = variants.filter(|_| is_plain).map(|variant| {
                let variant = text(&variant["name"]);
                let value = integer(format!("{path}::{}", raw(variant)));
                row(&["variant", &format!("{name}.{variant}")], vec![value])
            });
            variants.chain([layout()]).collect()
        }
        _ => {
            let fields = surface.public_fields(item).into_iter().map(|(field, ty)| {
                let offset = integer(format!("offset_of!({path}, {})", raw(field)));
                row(&["field", &format!("{name}.{field}"), &ty], vec![offset])
            });
            fields.chain([layout()]).collect()
        }
    }
}

/// rustdoc gives a `link_name` only in the notation of `Debug`.
fn symbol(item: &Value) -> String {
    let link_name = list(&item["attrs"]).iter().find_map(|attribute| {
        let (_, rest) = text(&attribute["other"]).split_once("LinkName {name:")?;
        rest.split('"').nth(1)
    });
    link_name.map_or(text(&item["name"]), |name| name.trim_start_matches("\\u{1}")).into()
}

/// A path in which a keyword is an identifier.
fn raw(path: &str) -> String {
    let raw = |name: &str| match name.starts_with(|c: char| c.is_ascii_digit()) {
        true => name.into(),
        false => format!("r#{name}"),
    };
    Vec::from_iter(path.split("::").map(raw)).join("::")
}
