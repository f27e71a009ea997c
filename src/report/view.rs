//! What a user sees of each public item, field and variant, in Rust and in OCaml.

use std::hash::BuildHasher;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::facts::{Resolved, cell, definition, resolved_signature};
use crate::diagnostic::Span;
use crate::lower::Lowering;
use crate::model::{Annotations, Entry, Item, Layout, Model, Type};
use crate::notes::Notes;
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms, Witness};

/// A property that an item of its kind has not is empty.
#[derive(Clone, Default, PartialEq)]
pub struct View {
    /// `O_RDONLY`, `general::stat`, `stat.st_size`, `siginfo_t::si_pid`.
    pub name: String,
    /// Types and values have separate names.
    pub is_value: bool,
    /// As in the facts: `const`, `struct`, `field`, ...
    pub kind: &'static str,
    pub written_type: String,
    pub resolved_type: String,
    pub value: String,
    pub layout: String,
    pub symbol: String,
    /// A hash of a helper's body, good only within this run.
    pub body: u64,
    pub is_deprecated: bool,
    pub ocaml_name: String,
    pub ocaml_type: String,
    /// Callers break if this changes.
    pub expanded_ocaml_type: String,
    pub span: Span,
}

/// The views of the public entries that pass the test, sorted by name. The members of a type follow it.
pub fn views(
    model: &Model,
    notes: Option<&Notes>,
    test: impl Fn(&Entry) -> bool + Sync,
) -> Vec<(View, Platforms)> {
    let lowering = Lowering::new(model, &model.name).with_notes(notes);
    let entries = model.entries.par_iter().filter(|entry| entry.public && test(entry));
    let views = entries.flat_map_iter(|entry| {
        let cases = Cases::compute(entry.platforms, |witness| of_entry(&lowering, witness, entry));
        cases.into_iter().flat_map(|(set, views)| views.into_iter().map(move |view| (view, set)))
    });
    let mut views: Vec<_> = views.collect();
    views.par_sort_by(|(a, _), (b, _)| a.key().cmp(&b.key()));
    views
}

fn of_entry(lowering: &Lowering, witness: &Witness, entry: &Entry) -> Vec<View> {
    let model = lowering.model;
    let ocaml = lowering.describe(witness, entry);
    let mut view = View {
        is_value: !entry.item.is_type(),
        ocaml_name: ocaml.name,
        ocaml_type: ocaml.ty,
        expanded_ocaml_type: ocaml.expanded,
        ..View::new(entry.path.to_string(), &entry.annotations)
    };
    let layout = |Layout { size, align }| format!("size {size}, alignment {align}");
    let mut members = Vec::new();
    let ocaml_names: FxHashMap<_, _> =
        lowering.describe_members(witness, entry).into_iter().collect();
    match definition(model, witness, entry) {
        Item::Const { ty, value } => {
            view.set_type("const", *ty);
            view.value = readable(cell(model, witness, *ty, value));
        }
        Item::Alias(ty) => view.set_type("type", *ty),
        Item::Record(record) => {
            view.kind = if record.is_union { "union" } else { "struct" };
            view.layout = layout(record.layout);
            for field in record.fields.iter().filter(|field| field.public) {
                let mut member = view.member(field.name, &field.annotations, &ocaml_names);
                member.set_type("field", field.ty);
                member.layout = format!("offset {}", field.offset);
                (member.ocaml_type, member.expanded_ocaml_type) =
                    lowering.describe_type(witness, field.ty);
                members.push(member);
            }
        }
        Item::Enum(enum_) if enum_.is_stand_in => view.kind = "type",
        Item::Enum(enum_) => {
            (view.kind, view.layout) = ("enum", layout(enum_.layout));
            members.extend(enum_.variants.iter().map(|variant| View {
                kind: "variant",
                value: enum_.int.decimal(variant.bits),
                ocaml_type: view.ocaml_type.clone(),
                expanded_ocaml_type: view.expanded_ocaml_type.clone(),
                ..view.member(variant.name, &variant.annotations, &ocaml_names)
            }));
        }
        item @ (Item::Extern { signature, .. } | Item::Function { signature, .. }) => {
            view.written_type = Type::Function(signature.clone().into()).to_string();
            view.resolved_type = resolved_signature(signature);
            match item {
                Item::Extern { link, .. } => {
                    (view.kind, view.symbol) = ("fn", link.symbol.to_string())
                }
                Item::Function { body, .. } => {
                    let body = body.as_ref().map(|body| &body.expr);
                    (view.kind, view.body) = ("helper", FxBuildHasher.hash_one(body));
                }
                _ => {}
            }
        }
        Item::ExternStatic { ty, link, .. } => {
            view.set_type("static", *ty);
            view.symbol = link.symbol.to_string();
        }
        Item::Static { ty, value, .. } => {
            view.set_type("static", *ty);
            view.value = readable(cell(model, witness, *ty, value));
        }
        Item::Synonym(_) => unreachable!("a definition is no synonym"),
    }
    members.insert(0, view);
    members
}

/// A cell of the facts, with text as text.
fn readable(cell: String) -> String {
    let bytes = |hex: &str| -> Vec<u8> {
        (0..hex.len())
            .step_by(2)
            .filter_map(|i| u8::from_str_radix(&hex[i..i + 2], 16).ok())
            .collect()
    };
    match (cell.strip_prefix("->"), cell.strip_prefix('=')) {
        (Some(hex), _) => format!("\"{}\"", bytes(hex).escape_ascii()),
        (_, Some(hex)) => format!("bytes {hex}"),
        _ if cell == "_" => "an address".into(),
        _ => cell,
    }
}

impl View {
    fn new(name: String, annotations: &Annotations) -> Self {
        Self {
            name,
            is_deprecated: annotations.deprecated.is_some(),
            span: annotations.span,
            ..Self::default()
        }
    }

    fn member(
        &self,
        name: Symbol,
        annotations: &Annotations,
        ocaml_names: &FxHashMap<Symbol, Symbol>,
    ) -> Self {
        let ocaml_name = ocaml_names
            .get(&name)
            .map(|member| format!("{}.{member}", self.ocaml_name))
            .unwrap_or_default();
        Self { ocaml_name, ..Self::new(format!("{}.{name}", self.name), annotations) }
    }

    fn set_type(&mut self, kind: &'static str, ty: Type) {
        self.kind = kind;
        (self.written_type, self.resolved_type) = (ty.to_string(), Resolved(ty).to_string());
    }

    /// Equal for the views of one item.
    pub fn key(&self) -> (&str, bool) {
        (&self.name, self.is_value)
    }

    /// The name of the type that a field or a variant belongs to.
    pub fn owner(&self) -> Option<&str> {
        Some(self.name.split_once('.')?.0)
    }
}
