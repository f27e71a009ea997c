//! A library as one `.ml`, one `.mli` and one C file.

use ocaml_ast::{Item, ItemKind, Module, Path};

use super::runtime;
use super::scopes::{Arrangement, quiet};
use super::source::{Node, Nodes, View, header, open};
use super::variant_check::variant_check;
use crate::lower::names::{Scope, spelling};
use crate::lower::{Group, Library, Lowering, Section, Side, c_prelude};
use crate::model::Entry;
use crate::runtime::fragment;
use crate::target::{Gated, Platforms};

/// Where a file finds the runtime, if it needs one.
#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    /// In the library `libc.runtime`.
    Library,
    Embedded,
}

pub struct OneFile<'a> {
    pub lowering: &'a Lowering<'a>,
    pub library: &'a Library,
    pub runtime: Runtime,
    /// Those of the model's that it is for.
    pub platforms: Platforms,
}

impl<'a> OneFile<'a> {
    pub fn ml(self) -> String {
        self.text(Side::Structure)
    }

    pub fn mli(self) -> String {
        self.text(Side::Signature)
    }

    pub fn stubs(self) -> String {
        let (stubs, platforms) = (self.c(), self.platforms());
        let start = match self.runtime {
            Runtime::Embedded if self.library.needs_runtime => {
                Nodes::lines(platforms, runtime::embedded_c())
            }
            Runtime::Library if !stubs.0.is_empty() => {
                Nodes(vec![Node::C(platforms, vec![c_prelude()].into())])
            }
            _ => Nodes::default(),
        };
        self.printed(Nodes::join([start, variant_check(self.lowering.model), stubs]), None)
    }

    fn text(mut self, side: Side) -> String {
        let nodes = self.nodes(side);
        self.printed(nodes, (side == Side::Structure).then_some(undocumented))
    }

    fn printed(&self, nodes: Nodes, view: View) -> String {
        nodes.print(0, view).on(self.platforms(), &|_| unreachable!("one file includes no other"))
    }

    pub(super) fn nodes(&mut self, side: Side) -> Nodes<'a> {
        let (library, platforms) = (self.library, self.platforms());
        let mut parts = vec![self.prelude(side)];
        if library.needs_runtime {
            let name = self.lowering.names.fresh_module("Types");
            let runs = library.section(Section::Pointees, side).iter();
            let pointees = Nodes::join(runs.map(|Gated { platforms: own, value }| {
                Nodes::items(*own & platforms, value.iter().map(|item| undocumented(item)))
            }));
            let opening = Nodes::items(pointees.platforms(), [open(&name)]);
            parts.extend([pointees.within(header(name, side)), opening]);
        }
        parts.push(self.section(Section::Aliases, side).apart());
        if side == Side::Structure {
            parts.extend([self.section(Section::Imports, side).apart(), self.code()]);
        }
        if library.needs_runtime {
            parts.extend(library.modules.iter().map(|&module| self.type_module(module, side)));
        }
        let [structure, signature] = self.scope(Scope::TOP);
        parts.push(if side == Side::Structure { structure } else { signature });
        Nodes::join(parts)
    }

    /// What the file has or names of the runtime.
    fn prelude(&self, side: Side) -> Nodes<'a> {
        let items = |items: Vec<Item>| Nodes::items(self.platforms, items);
        let runtime = match (self.library.needs_runtime, self.runtime, side) {
            (true, Runtime::Library, _) => {
                let exports = Module::name(Path::new("Libc_runtime", runtime::EXPORTS));
                items(vec![open("Libc_runtime"), ItemKind::Include(exports).into()])
            }
            (true, Runtime::Embedded, _) => {
                let (name, main) = ("Ocrab_runtime", spelling::capital(&self.lowering.library));
                let exports = runtime::exports(|module| Path::new(name, module), side);
                let embedded = runtime::embedded(name, &main, self.platforms, side);
                Nodes::join([embedded, items([vec![open(name)], exports].concat()).apart()])
            }
            (false, _, Side::Structure) => {
                items(fragment::modules(self.library.fragments.iter().copied())).apart()
            }
            (false, _, Side::Signature) => Nodes::default(),
        };
        let may_warn = |entry: &Entry| {
            entry.annotations.deprecated.is_some() || !entry.public && !entry.item.is_type()
        };
        let is_quiet = !runtime.0.is_empty() || self.lowering.model.entries.iter().any(may_warn);
        Nodes::join([items(Vec::from_iter(is_quiet.then(quiet))), runtime])
    }
}

fn undocumented(item: &Item) -> Item {
    item.clone().doc(None)
}

impl<'a> Arrangement<'a> for OneFile<'a> {
    fn library(&self) -> &'a Library {
        self.library
    }

    fn platforms(&self) -> Platforms {
        self.platforms
    }

    fn group(&mut self, scope: Scope, group: Group, side: Side) -> Nodes<'a> {
        let section = |side| self.section(Section::Public(scope, group), side);
        match group {
            Group::Modules if !self.library.needs_runtime => Nodes::default(),
            Group::Externals(_) => section(Side::Signature),
            _ => section(side).with_pauses(self.platforms()),
        }
    }
}
