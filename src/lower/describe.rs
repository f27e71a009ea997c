//! What an OCaml programmer sees of an item, for reports.

use super::Context;
use super::context::Lowering;
use super::names::Namespace;
use super::types::Spelling;
use crate::model::{Entry, Item, Path, Type};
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
        let cx = self.context(witness);
        let namespace = if entry.item.is_type() { Namespace::Module } else { Namespace::Value };
        let line = |spelling| {
            let text = cx.item_type(entry, spelling).to_string();
            text.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let name = cx.public_name(namespace, entry.path);
        Description { name, ty: line(Spelling::Named), expanded: line(Spelling::Structural) }
    }

    /// The Rust name of each public field or variant, and its name in the type's module.
    pub fn describe_members(
        &self,
        witness: &Witness,
        entry: &Entry,
    ) -> Vec<(crate::symbol::Symbol, String)> {
        match entry.item {
            Item::Synonym(path) => {
                self.describe_members(witness, self.model.type_entry(witness, path))
            }
            Item::Record(_) | Item::Enum(_) => self.context(witness).member_pairs(entry),
            _ => Vec::new(),
        }
    }

    /// The type of a field's getter, or of any value: as the interface has it, and expanded.
    pub fn describe_type(&self, witness: &Witness, ty: Type) -> (String, String) {
        let line = |spelling| self.context(witness).spelled(ty, spelling).to_string();
        (line(Spelling::Named), line(Spelling::Structural))
    }
}

impl Context<'_> {
    fn public_name(&self, namespace: Namespace, path: Path) -> String {
        let naming = self.naming(namespace, path);
        match path.owner {
            Some(owner) => {
                format!("{}.{}", self.public_name(Namespace::Module, owner), naming.public)
            }
            None => format!("{}{}", naming.scope, naming.public),
        }
    }

    pub(super) fn item_type(&self, entry: &Entry, spelling: Spelling) -> ocaml_ast::Type {
        let spell = |ty| self.spelled(ty, spelling);
        match &entry.item {
            Item::Const { ty, value } => {
                self.constant_ty(self.constant_type(entry.path, *ty, value), value, spell)
            }
            Item::ExternStatic { ty, .. } | Item::Static { ty, .. } => {
                ocaml_ast::Type::function([], self.pointee_spelled(*ty, spelling).of("Ptr.t"))
            }
            Item::Extern { signature, .. } | Item::Function { signature, .. } => {
                self.function_spelled(&self.signature(entry.path, signature), spelling)
            }
            _ => spell(self.defined_type(entry)),
        }
    }
}
