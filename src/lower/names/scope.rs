//! The public modules of a library, whose names are the same on every platform.

use std::collections::BTreeMap;

use internment::Intern;
use rustc_hash::{FxHashMap, FxHashSet};

use super::claim::{Claim, Rank, settle};
use super::{reserved, spelling};
use crate::model::{Model, Path};
use crate::symbol::Symbol;

/// A public module, or by default the library's top level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Scope(Option<Intern<(Scope, Symbol)>>);

impl Scope {
    pub const TOP: Self = Self(None);

    pub fn parent(self) -> Option<Self> {
        self.0.map(|module| module.0)
    }

    pub fn name(self) -> Option<&'static str> {
        self.0.map(|module| module.1.as_str())
    }

    /// The name after those of the modules around it, with the separator between them.
    pub fn qualify(self, name: &str, separator: &str) -> String {
        match self.0.as_deref() {
            Some((parent, module)) => {
                parent.qualify(&[module, separator, name].concat(), separator)
            }
            None => name.into(),
        }
    }

    fn child(self, name: Symbol) -> Self {
        Self(Some(Intern::new((self, name))))
    }
}

pub struct Scopes {
    by_path: FxHashMap<Vec<Symbol>, Scope>,
    /// Each module's name, with the scope that it stands in.
    pub taken: FxHashSet<(Scope, Symbol)>,
}

impl Scopes {
    pub fn new(model: &Model) -> Self {
        let mut children = BTreeMap::<&[Symbol], Vec<Symbol>>::new();
        let mut seen = FxHashSet::default();
        let public = model.entries.iter().filter(|entry| entry.public);
        for modules in public.map(|entry| &entry.path.as_ref().modules[..]) {
            for depth in
                (0..modules.len()).rev().take_while(|&depth| seen.insert(&modules[..=depth]))
            {
                children.entry(&modules[..depth]).or_default().push(modules[depth]);
            }
        }
        let by_path = FxHashMap::from_iter([(Vec::new(), Scope::TOP)]);
        let mut scopes = Self { by_path, taken: FxHashSet::default() };
        for (parent, mut children) in children {
            let scope = scopes.by_path[parent];
            children.sort();
            let claim = |child: &Symbol| {
                let name = spelling::capital(child);
                let is_reserved = reserved::is_public_module(&name, scope == Scope::TOP)
                    || reserved::is_named_everywhere(&name);
                Claim::new(child, name, is_reserved, Rank::Public)
            };
            let claims: Vec<_> = children.iter().map(claim).collect();
            for (child, name) in children.iter().zip(settle(&claims.iter().collect::<Vec<_>>())) {
                let name = Symbol::from(&name.expect("a public claim gets a name"));
                scopes.by_path.insert([parent, &[*child]].concat(), scope.child(name));
                scopes.taken.insert((scope, name));
            }
        }
        scopes
    }

    /// That of a public item.
    pub fn of(&self, path: Path) -> Scope {
        self.by_path[&path.modules]
    }
}
