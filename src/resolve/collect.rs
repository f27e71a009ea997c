//! Numbers the modules and definitions, and notes the names that each module binds.

use rayon::prelude::*;

use super::{
    Binding, Bindings, DefId, Definition, Glob, Meaning, Module, ModuleId, Namespace, Program,
    Reach, Target, root_of,
};
use crate::symbol::Symbol;
use crate::syntax::ast::ANY_NAME;
use crate::syntax::ast::{CrateId, Item, ItemKind, Shape, Visibility};
use crate::syntax::{CORE, Syntax};
use crate::target::{Cases, Platforms};

/// An item that binds a name in a module, and what it stands for unless it is an import.
type Member = (&'static Item, Option<Meaning>);

impl Program {
    pub fn new(crates: &'static [Syntax], platforms: Platforms) -> Self {
        let root = |id| Module { krate: id as CrateId, platforms, ..Module::default() };
        let mut program = Self {
            crates,
            modules: (0..crates.len()).map(root).collect(),
            definitions: Vec::new(),
            binders: Default::default(),
        };
        let mut members = Vec::new();
        for (root, krate) in crates.iter().enumerate() {
            program.modules[root].is_incomplete = krate.fault.is_some();
            program.add_items(&krate.items, root, &mut members);
        }
        let names: Vec<_> = members
            .into_par_iter()
            .map(|(module, all)| (module, program.names(module, all)))
            .collect();
        for (id, (bindings, globs)) in names {
            bindings.keys().for_each(|name| program.binders.entry(*name).or_default().push(id));
            (program.modules[id].bindings, program.modules[id].globs) = (bindings, globs);
        }
        program.resolve_globs();
        program
    }

    fn add_items(
        &mut self,
        items: &'static [Item],
        module: ModuleId,
        out: &mut Vec<(ModuleId, Vec<Member>)>,
    ) {
        let mut members = Vec::with_capacity(items.len());
        for item in items {
            let meaning = match &item.kind {
                ItemKind::Use { .. } => None,
                ItemKind::ExternCrate(name) => {
                    let krate = self.modules[module].krate;
                    let own = (*name == "self").then(|| Meaning::Module(root_of(krate)));
                    own.or(self.extern_crate(krate, *name)).or(Some(Meaning::Unknown))
                }
                ItemKind::Module(items) => {
                    let inner = self.add_module(module, item, false);
                    self.modules[inner].is_incomplete = items.get().is_none();
                    self.add_items(items.get().map_or(&[], Vec::as_slice), inner, out);
                    Some(Meaning::Module(inner))
                }
                ItemKind::Broken => {
                    self.modules[module].is_incomplete |= item.name == ANY_NAME;
                    Some(Meaning::Unknown)
                }
                ItemKind::Impl { members, .. } => {
                    let owner = self.add_definition(item, module, None, out);
                    members.iter().for_each(|member| {
                        _ = self.add_definition(member, module, Some(owner), out)
                    });
                    continue;
                }
                _ => Some(Meaning::Definition(self.add_definition(item, module, None, out))),
            };
            members.push((item, meaning));
        }
        out.push((module, members));
    }

    fn add_definition(
        &mut self,
        item: &'static Item,
        module: ModuleId,
        owner: Option<DefId>,
        out: &mut Vec<(ModuleId, Vec<Member>)>,
    ) -> DefId {
        let id = self.definitions.len();
        if let ItemKind::Enum(variants) = &item.kind {
            let members =
                (0..variants.len()).map(|index| (item, Some(Meaning::Variant(id, index))));
            out.push((self.add_module(module, item, false), members.collect()));
        }
        let inner = self.modules.len();
        self.definitions.push(Definition { item, module, owner, inner });
        for (index, scope) in item.scopes.iter().enumerate() {
            let block =
                self.add_module(scope.parent.map_or(module, |parent| inner + parent), item, true);
            // Methods of different types, and blocks of one function, may define the same names.
            let ty = owner
                .or((item.name == "_").then_some(id))
                .map(|owner| format!("#{}", owner - self.first_beside(owner)))
                .unwrap_or_default();
            self.modules[block].name = format!("{}{ty}#{}", item.name, index + 1).into();
        }
        for (index, scope) in item.scopes.iter().enumerate() {
            self.add_items(&scope.items, inner + index, out);
        }
        id
    }

    /// The first definition of the run that shares this one's module, or lies within it.
    pub fn first_beside(&self, definition: DefId) -> DefId {
        let module = self.definitions[definition].module;
        self.definitions[..definition]
            .iter()
            .rposition(|other| other.module < module)
            .map_or(0, |outer| outer + 1)
    }

    fn names(&self, module: ModuleId, members: Vec<Member>) -> (Bindings, Vec<Glob>) {
        let (mut bindings, mut globs) = (Bindings::default(), Vec::new());
        bindings.reserve(members.len());
        for (item, meaning) in members {
            let (mut name, mut span, mut platforms) = (item.name, item.span, item.platforms);
            let mut reach = self.reach(&item.visibility, module);
            let (namespace, target) = match (&item.kind, meaning) {
                (ItemKind::Use { path, is_glob: true, .. }, _) => {
                    globs.push(Glob { platforms, reach, path, sources: Cases::default() });
                    continue;
                }
                (ItemKind::Use { path, types_only, .. }, _) => {
                    (types_only.then_some(Namespace::Types), Target::Import(path))
                }
                (ItemKind::Enum(variants), Some(meaning @ Meaning::Variant(_, index))) => {
                    let variant = &variants[index];
                    (name, span, platforms, reach) =
                        (variant.name, variant.span, variant.platforms, None);
                    (None, Target::Known(meaning))
                }
                (kind, meaning) => {
                    (namespace(kind), Target::Known(meaning.unwrap_or(Meaning::Unknown)))
                }
            };
            bindings.entry(name).or_default().push(Binding {
                platforms,
                reach,
                span,
                namespace,
                target,
            });
        }
        // What is unknown may be in either namespace, and must not hide what is certain.
        for same_name in bindings.values_mut().filter(|same_name| same_name.len() > 1) {
            same_name.sort_by_key(|binding| match binding.target {
                Target::Known(Meaning::Unknown) => 2,
                Target::Import(_) => 1,
                Target::Known(_) => 0,
            });
        }
        (bindings, globs)
    }

    fn add_module(&mut self, parent: ModuleId, item: &Item, is_block: bool) -> ModuleId {
        self.modules.push(Module {
            krate: self.modules[parent].krate,
            parent: Some(parent),
            name: item.name,
            is_block,
            is_public: !is_block && matches!(item.visibility, Visibility::Public),
            in_focus: item.in_focus,
            platforms: item.platforms,
            ..Module::default()
        });
        self.modules.len() - 1
    }

    fn reach(&self, visibility: &Visibility, module: ModuleId) -> Reach {
        let own = self.named_module(module);
        let Visibility::Within(path) = visibility else {
            return matches!(visibility, Visibility::Private).then_some(own);
        };
        let root = root_of(self.modules[own].krate);
        let step = |from: ModuleId, name: Symbol| match name.as_str() {
            "self" => own,
            "super" => self.modules[from].parent.map_or(from, |parent| self.named_module(parent)),
            _ => self
                .ancestors(own)
                .filter(|&module| self.modules[module].name == name)
                .last()
                .unwrap_or(root),
        };
        Some(path.segments.iter().fold(own, |from, segment| step(from, segment.name)))
    }

    pub(super) fn extern_crate(&self, from: CrateId, name: Symbol) -> Option<Meaning> {
        let dependency = self.crates[from as usize]
            .dependencies
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, id)| *id);
        let id = dependency.or(matches!(name.as_str(), "core" | "std" | "alloc").then_some(CORE))?;
        Some(Meaning::Module(root_of(id)))
    }

    /// A glob's path may itself depend on globs, so all are resolved again until none changes.
    fn resolve_globs(&mut self) {
        for _ in 0..=self.modules.iter().map(|module| module.globs.len()).sum() {
            let sources = |(id, module): (ModuleId, &Module)| -> Vec<_> {
                let each = |glob: &Glob| {
                    Cases::compute(glob.platforms, |witness| {
                        self.glob_source(id, glob.path, witness).ok()
                    })
                };
                module.globs.iter().map(each).collect()
            };
            let sources: Vec<_> =
                self.modules.par_iter().enumerate().with_min_len(64).map(sources).collect();
            let mut changed = false;
            for (glob, sources) in self
                .modules
                .iter_mut()
                .flat_map(|module| &mut module.globs)
                .zip(sources.into_iter().flatten())
            {
                changed |= glob.sources != sources;
                glob.sources = sources;
            }
            if !changed {
                return;
            }
            for module in &mut self.modules {
                (module.routes, module.found) = Default::default();
            }
        }
    }
}

/// The namespace of an item's name, unless it is in both.
pub(super) fn namespace(kind: &ItemKind) -> Option<Namespace> {
    match kind {
        ItemKind::Const(..) | ItemKind::Static { .. } | ItemKind::Function(_) => {
            Some(Namespace::Values)
        }
        ItemKind::Record { shape: Shape::Tuple | Shape::Unit, .. } | ItemKind::Broken => None,
        _ => Some(Namespace::Types),
    }
}
