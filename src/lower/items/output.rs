//! Gathers the trees that one item becomes.

use ocaml_ast::{Binding, Item};

use crate::lower::library::{Declaration, Group, Section, Side};
use crate::lower::names::Naming;

#[derive(Debug, Default, PartialEq)]
pub struct Output {
    pub declarations: Vec<Declaration>,
    /// For [`Section::Definitions`], whose order and `rec`s depend on other items.
    pub definition: Vec<Binding>,
}

impl Output {
    pub fn structure(&mut self, section: Section, item: impl Into<Item>) {
        self.declarations.push(Declaration::OCaml(section, Side::Structure, Box::new(item.into())));
    }

    pub fn signature(&mut self, section: Section, item: Item) {
        self.declarations.push(Declaration::OCaml(section, Side::Signature, Box::new(item)));
    }

    pub fn both(&mut self, section: Section, structure: impl Into<Item>, signature: Item) {
        self.structure(section, structure);
        self.signature(section, signature);
    }
}

/// Where an item goes that gives a definition its public name.
pub fn export_section(naming: Naming, group: Group) -> Section {
    match naming.public == naming.internal {
        true => Section::Repeated(group),
        false => Section::Public(naming.scope, group),
    }
}
