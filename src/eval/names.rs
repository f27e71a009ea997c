//! Gives each definition the one path by which the model knows it, and finds it again by that.

use std::sync::RwLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::mentions::Name;
use super::opaque::is_stand_in;
use super::paths::with_arguments;
use super::{Answer, Evaluator};
use crate::model::{Path, PathData, Type};
use crate::resolve::{DefId, Export, Meaning, Namespace, Program};
use crate::syntax::ast::ItemKind;
use crate::syntax::{CORE, LOCAL_CRATE};
use crate::target::{Platforms, Witness};

pub struct Names {
    /// Each definition's public paths, the best first.
    public: Vec<SmallVec<[(Platforms, Path); 1]>>,
    /// The definitions that have been given each path.
    named: RwLock<FxHashMap<Name, SmallVec<[DefId; 2]>>>,
}

impl Names {
    pub fn new(program: &Program, exports: &[Export]) -> Self {
        let mut public = vec![SmallVec::<[_; 1]>::new(); program.definitions.len()];
        for export in exports {
            export.definitions.iter().for_each(|(platforms, &definition)| {
                public[definition].push((platforms, export.path))
            });
        }
        for (paths, definition) in public.iter_mut().zip(&program.definitions) {
            paths.sort_by_key(|(_, path)| {
                (path.modules.len(), path.name != definition.item.name, *path)
            });
        }
        Self { public, named: RwLock::default() }
    }

    pub fn public(&self, definition: DefId, witness: &Witness) -> Option<Path> {
        self.public[definition]
            .iter()
            .find(|(platforms, _)| witness.is_in(*platforms))
            .map(|(_, path)| *path)
    }

    /// The platforms on which users can name the definition.
    pub fn exported(&self, definition: DefId) -> Platforms {
        self.public[definition].iter().fold(Platforms::NONE, |all, (platforms, _)| all | *platforms)
    }
}

impl Evaluator {
    pub(super) fn path(
        &self,
        definition: DefId,
        arguments: &[Type],
        witness: &Witness,
    ) -> Answer<Path> {
        let bare = self.remember(
            definition,
            &[],
            |memos| &memos.path,
            witness,
            |witness| {
                // A dependency's type stays that crate's when it is exported again, so that both libraries share it.
                let krate = self.program.crate_of(definition);
                let is_shared =
                    krate > LOCAL_CRATE && self.program.namespace(definition) == Namespace::Types;
                let public = self.names.public(definition, witness).filter(|_| !is_shared);
                let path = public.map_or_else(|| self.own_path(definition, witness), Ok)?;
                let mut named = self.names.named.write().unwrap();
                let definitions =
                    named.entry((path, self.program.namespace(definition))).or_default();
                if !definitions.contains(&definition) {
                    definitions.push(definition);
                }
                Ok(path)
            },
        )?;
        Ok(with_arguments(bare, arguments))
    }

    /// The definition that [`Self::path`] has given this path.
    pub(super) fn definition(&self, path: Path, namespace: Namespace, witness: &Witness) -> DefId {
        if is_stand_in(path)
            && let Some(Meaning::Definition(opaque)) =
                self.program.core(&["builtin", "Opaque"], namespace, witness)
        {
            return opaque;
        }
        let bare = with_arguments(path, &[]);
        let has_path = |&definition: &DefId| {
            witness.is_in(self.item(definition).platforms)
                && self.memos[definition].path.known(witness) == Some(&Ok(bare))
        };
        let named = self.names.named.read().unwrap();
        named[&(bare, namespace)].iter().copied().find(has_path).expect("only `path` makes paths")
    }

    fn own_path(&self, definition: DefId, witness: &Witness) -> Answer<Path> {
        let (program, name) = (self.program, self.item(definition).name);
        let module = program.definitions[definition].module;
        let (id, namespace) = (program.modules[module].krate, program.namespace(definition));
        let krate = (id != LOCAL_CRATE).then_some(program.crates[id as usize].name);
        let is_flat = match id {
            CORE => namespace == Namespace::Types,
            LOCAL_CRATE => false,
            _ => {
                program.at_root(id, name, namespace, witness)
                    == Some(Meaning::Definition(definition))
            }
        };
        let around = program
            .ancestors(module)
            .map(|module| &program.modules[module])
            .filter(|module| module.parent.is_some());
        let mut modules: Vec<_> = around.filter(|_| !is_flat).map(|module| module.name).collect();
        modules.reverse();
        let Some(owner) = program.definitions[definition].owner else {
            return Ok(Path::new(PathData { krate, modules, name, ..PathData::default() }));
        };
        let owner_path = self.implemented(owner, witness);
        let is_inherent = matches!(self.item(owner).kind, ItemKind::Impl { of_trait: None, .. });
        if is_inherent && owner_path.is_some_and(|path| path.arguments.is_empty()) {
            modules = owner_path.map(|path| path.modules.clone()).unwrap_or_default();
        } else {
            // The members of traits, instances and primitives are told apart by their `impl`.
            modules.push(format!("impl#{}", owner - program.first_beside(owner)).into());
        }
        let owner = owner_path.map(|path| with_arguments(path, &[]));
        Ok(Path::new(PathData { krate, modules, owner, name, arguments: Vec::new() }))
    }
}
