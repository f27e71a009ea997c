//! What an OCaml programmer sees of an item, for reports.

use super::context::{Context, Lowering};
use super::items::{item_type, member_pairs};
use super::names::Namespace;
use super::types::Types;
use crate::model::{Entry, Item, Path, Type};
use crate::symbol::Symbol;
use crate::target::Witness;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Description {
    /// Within the library: `o_rdonly`, `General.Stat`, `Siginfo_t.si_pid`. A type goes by its module.
    pub name: String,
    /// As the interface has it: `c_int -> Stat.t Ptr.t -> c_int`. For a type, that of its values.
    pub ty: String,
    /// The same with no alias of a scalar, so that callers break only if this changes.
    pub expanded: String,
}

impl Lowering<'_> {
    pub fn describe(&self, witness: &Witness, entry: &Entry) -> Description {
        let cx = &self.context(witness);
        let namespace = if entry.item.is_type() { Namespace::Module } else { Namespace::Value };
        let line = |types| {
            let text = item_type(cx, types, entry).to_string();
            text.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let name = public_name(cx, namespace, entry.path);
        Description { name, ty: line(Types::named(cx)), expanded: line(Types::structural(cx)) }
    }

    /// The Rust name of each public field or variant, and its name in the type's module.
    pub fn describe_members(&self, witness: &Witness, entry: &Entry) -> Vec<(Symbol, Symbol)> {
        match entry.item {
            Item::Synonym(path) => {
                self.describe_members(witness, self.model.type_entry(witness, path))
            }
            Item::Record(_) | Item::Enum(_) => member_pairs(&self.context(witness), entry),
            _ => Vec::new(),
        }
    }

    /// The type of a field's getter, or of any value: as the interface has it, and expanded.
    pub fn describe_type(&self, witness: &Witness, ty: Type) -> (String, String) {
        let cx = &self.context(witness);
        (Types::named(cx).value(ty).to_string(), Types::structural(cx).value(ty).to_string())
    }
}

fn public_name(cx: &Context, namespace: Namespace, path: Path) -> String {
    let naming = cx.naming(namespace, path);
    match path.owner {
        Some(owner) => format!("{}.{}", public_name(cx, Namespace::Module, owner), naming.public),
        None => naming.scope.qualify(&naming.public, "."),
    }
}
