//! Lists the paths by which users can name the crate's items.

use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::lookup::Trail;
use super::paths::is_primitive;
use super::{DefId, Meaning, ModuleId, Namespace, Program, Target, root_of};
use crate::diagnostic::{Diagnostic, Reporter, Span};
use crate::limits;
use crate::model::{Path, PathData};
use crate::symbol::Symbol;
use crate::syntax::ast::{ItemKind, Visibility};
use crate::syntax::{CORE, LOCAL_CRATE};
use crate::target::{Cases, Platforms};

pub struct Export {
    pub path: Path,
    pub namespace: Namespace,
    pub definitions: Cases<DefId>,
}

impl Program {
    pub fn exports(&self, reporter: &Reporter) -> Vec<Export> {
        let mut exports = self.public_paths(reporter);
        self.add_symbols(&mut exports);
        exports
    }

    fn public_paths(&self, reporter: &Reporter) -> Vec<Export> {
        if self.crates[LOCAL_CRATE as usize].has_focus {
            return (0..self.definitions.len()).filter_map(|id| self.export_in_focus(id)).collect();
        }
        let (root, most) = (root_of(LOCAL_CRATE), self.modules.len() * limits::MODULE_PATHS);
        let left = AtomicIsize::new(most as isize);
        let exports = self.exports_of(&[root], &[], self.modules[root].platforms, &left);
        if left.into_inner() < 0 {
            let message =
                format!("the crate's modules export each other by more than {most} paths");
            reporter.report(Diagnostic::error(Span::default(), message));
        }
        exports
    }

    /// `trail` holds the modules that lead here, so that a module which exports an outer one ends the walk.
    fn exports_of(
        &self,
        trail: &[ModuleId],
        modules: &[Symbol],
        platforms: Platforms,
        left: &AtomicIsize,
    ) -> Vec<Export> {
        if left.fetch_sub(1, Relaxed) <= 0 {
            return Vec::new();
        }
        let module = trail[trail.len() - 1];
        let sources =
            self.modules[module].routes.get_or_init(|| self.routes(module)).keys().chain([&module]);
        let mut names = FxHashSet::default();
        for (name, bindings) in sources
            .flat_map(|&source| &self.modules[source].bindings)
            .filter(|(name, _)| **name != "_")
        {
            for binding in bindings.iter().filter(|binding| binding.reach.is_none()) {
                names.extend(
                    binding
                        .namespace
                        .map_or([Namespace::Types, Namespace::Values], |only| [only; 2])
                        .map(|namespace| (*name, namespace)),
                );
            }
        }
        let export = |mut exports: Vec<Export>, (name, namespace)| {
            let mut definitions = Cases::default();
            for (platforms, found) in
                self.search(module, name, namespace, platforms, &mut Trail::default())
            {
                match found.meaning {
                    _ if found.reach.is_some() => {}
                    Meaning::Definition(definition) if self.namespace(definition) == namespace => {
                        definitions.add(platforms, definition)
                    }
                    // Of the standard library's modules, OCrab knows only a part.
                    Meaning::Module(inner)
                        if !trail.contains(&inner) && self.modules[inner].krate != CORE =>
                    {
                        exports.extend(self.exports_of(
                            &[trail, &[inner]].concat(),
                            &[modules, &[name]].concat(),
                            platforms,
                            left,
                        ));
                    }
                    _ => {}
                }
            }
            if !definitions.is_empty() {
                let path =
                    Path::new(PathData { modules: modules.to_vec(), name, ..PathData::default() });
                exports.push(Export { path, namespace, definitions });
            }
            exports
        };
        Vec::from_iter(names)
            .into_par_iter()
            .with_min_len(256)
            .fold(Vec::new, export)
            .flatten_iter()
            .collect()
    }

    /// The public items written in the file, under the inline modules around them.
    fn export_in_focus(&self, definition: DefId) -> Option<Export> {
        let super::Definition { item, module, owner: None, .. } = self.definitions[definition]
        else {
            return None;
        };
        let around = || {
            self.ancestors(module)
                .map(|module| &self.modules[module])
                .take_while(|module| module.in_focus)
        };
        if !item.in_focus
            || !matches!(item.visibility, Visibility::Public)
            || !around().all(|module| module.is_public)
        {
            return None;
        }
        let mut modules: Vec<_> = around().map(|module| module.name).collect();
        modules.reverse();
        let definitions = Cases::one(item.platforms, definition);
        let path = Path::new(PathData { modules, name: item.name, ..PathData::default() });
        Some(Export { path, namespace: self.namespace(definition), definitions })
    }

    /// Whether a name, wherever it is bound, is that of a struct, a union or an enum of the source's.
    pub fn is_plain_type_name(&self, name: Symbol) -> bool {
        let is_plain = |binding: &super::Binding| match binding.target {
            _ if binding.namespace == Some(Namespace::Values) => true,
            Target::Known(Meaning::Definition(id)) => {
                !matches!(self.definitions[id].item.kind, ItemKind::Alias(_))
            }
            Target::Known(_) => true,
            Target::Import(path) => path.segments.last().is_some_and(|last| last.name == name),
        };
        !is_primitive(&name)
            && self.binders.get(&name).is_some_and(|modules| {
                let mut modules = modules.iter().map(|&module| &self.modules[module]);
                modules.all(|module| {
                    module.krate != CORE && module.bindings[&name].iter().all(is_plain)
                })
            })
    }

    /// The names in the crate's modules whose items cannot be read, each after its modules.
    pub fn unread_names(&self) -> Vec<Vec<Symbol>> {
        let mut names = Vec::new();
        for (id, module) in self.modules.iter().enumerate() {
            let is_unread = |binding: &super::Binding| {
                binding.reach.is_none()
                    && self
                        .meanings(id, binding, Namespace::Types)
                        .iter()
                        .any(|(_, meaning)| *meaning == Meaning::Unknown)
            };
            for (&name, bindings) in module.bindings.iter().filter(|_| module.krate == LOCAL_CRATE)
            {
                names.extend(bindings.iter().any(is_unread).then(|| self.qualified(id, name)));
            }
        }
        names
    }

    pub(super) fn qualified(&self, module: ModuleId, name: Symbol) -> Vec<Symbol> {
        let around = self.ancestors(module).map(|module| &self.modules[module]);
        let around = around.filter(|module| module.parent.is_some()).map(|module| module.name);
        let mut path = Vec::from_iter([name].into_iter().chain(around));
        path.reverse();
        path
    }

    pub fn namespace(&self, definition: DefId) -> Namespace {
        super::collect::namespace(&self.definitions[definition].item.kind)
            .unwrap_or(Namespace::Types)
    }
}
