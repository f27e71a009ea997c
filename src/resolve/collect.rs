//! Numbers the modules and definitions, and notes the names that each module binds.

use rayon::prelude::*;

use super::{
    Binding, DefId, Definition, Glob, Meaning, Module, ModuleId, Namespace, Program, Reach, Target,
};
use crate::Symbol;
use crate::syntax::ast::{CrateId, Item, ItemKind, Shape, Visibility};
use crate::syntax::{CORE, Syntax};
use crate::target::{Cases, Platforms};

impl Program {
    pub fn new(crates: &'static [Syntax], platforms: Platforms) -> Self {
        let modules = (0..crates.len()).map(|id| Module {
            krate: id as CrateId,
            platforms,
            ..Module::default()
        });
        let roots = (0..crates.len()).collect();
        let mut program = Self {
            crates,
            modules: modules.collect(),
            definitions: Vec::new(),
            roots,
            binders: Default::default(),
        };
        crates.iter().enumerate().for_each(|(root, krate)| program.add_items(&krate.items, root));
        program.resolve_globs();
        program
    }

    fn add_items(&mut self, items: &'static [Item], module: ModuleId) {
        self.modules[module].bindings.reserve(items.len());
        for item in items {
            let reach = self.reach(&item.visibility, module);
            let (namespace, target) = match &item.kind {
                ItemKind::Use { path, is_glob: true, .. } => {
                    self.modules[module].globs.push(Glob {
                        platforms: item.platforms,
                        reach,
                        path,
                        sources: Cases::default(),
                    });
                    continue;
                }
                ItemKind::Use { path, types_only, .. } => {
                    (types_only.then_some(Namespace::Types), Target::Import(path))
                }
                ItemKind::ExternCrate(name) => {
                    let krate = self.modules[module].krate;
                    let own =
                        (*name == "self").then(|| Meaning::Module(self.roots[krate as usize]));
                    (
                        Some(Namespace::Types),
                        Target::Known(
                            own.or(self.extern_crate(krate, *name)).unwrap_or(Meaning::Unknown),
                        ),
                    )
                }
                ItemKind::Module(items) => {
                    let inner = self.add_module(module, item, false);
                    self.modules[inner].is_broken = items.get().is_none();
                    stacker::maybe_grow(64 << 10, 1 << 20, || {
                        self.add_items(items.get().map_or(&[], Vec::as_slice), inner)
                    });
                    (Some(Namespace::Types), Target::Known(Meaning::Module(inner)))
                }
                ItemKind::Broken if item.name == "include" => {
                    self.modules[module].is_broken = true;
                    continue;
                }
                ItemKind::Broken => (None, Target::Known(Meaning::Unknown)),
                ItemKind::Impl { members, .. } => {
                    let owner = self.add_definition(item, module, None);
                    members
                        .iter()
                        .for_each(|member| _ = self.add_definition(member, module, Some(owner)));
                    continue;
                }
                kind => {
                    let namespace = match kind {
                        ItemKind::Const(..) | ItemKind::Static { .. } | ItemKind::Function(_) => {
                            Some(Namespace::Values)
                        }
                        ItemKind::Record { shape: Shape::Tuple | Shape::Unit, .. } => None,
                        _ => Some(Namespace::Types),
                    };
                    (
                        namespace,
                        Target::Known(Meaning::Definition(self.add_definition(item, module, None))),
                    )
                }
            };
            self.bind(
                module,
                item.name,
                Binding { platforms: item.platforms, reach, span: item.span, namespace, target },
            );
        }
    }

    fn add_definition(
        &mut self,
        item: &'static Item,
        module: ModuleId,
        owner: Option<DefId>,
    ) -> DefId {
        let (id, inner) = (self.definitions.len(), self.modules.len());
        self.definitions.push(Definition {
            item,
            module,
            owner,
            inner: inner + usize::from(matches!(item.kind, ItemKind::Enum(_))),
        });
        if let ItemKind::Enum(variants) = &item.kind {
            self.add_module(module, item, false);
            for (index, variant) in variants.iter().enumerate() {
                let target = Target::Known(Meaning::Variant(id, index));
                self.bind(
                    inner,
                    variant.name,
                    Binding {
                        platforms: variant.platforms,
                        reach: None,
                        span: variant.span,
                        namespace: None,
                        target,
                    },
                );
            }
        }
        let first = self.modules.len();
        for scope in &item.scopes {
            let block =
                self.add_module(scope.parent.map_or(module, |parent| first + parent), item, true);
            // Methods of different types, and blocks of one function, may define the same names.
            self.modules[block].name =
                format!("{}#{}", item.name, self.modules.len() - first).into();
        }
        item.scopes
            .iter()
            .enumerate()
            .for_each(|(index, scope)| self.add_items(&scope.items, first + index));
        id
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

    fn bind(&mut self, module: ModuleId, name: Symbol, binding: Binding) {
        let bindings = self.modules[module].bindings.entry(name).or_default();
        if bindings.is_empty() {
            self.binders.entry(name).or_default().push(module);
        }
        bindings.push(binding);
    }

    fn reach(&self, visibility: &Visibility, module: ModuleId) -> Reach {
        let own = self.named_module(module);
        let Visibility::Within(path) = visibility else {
            return matches!(visibility, Visibility::Private).then_some(own);
        };
        let root = self.roots[self.modules[own].krate as usize];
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
        Some(if self.crates[id as usize].fault.is_some() {
            Meaning::Unknown
        } else {
            Meaning::Module(self.roots[id as usize])
        })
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
