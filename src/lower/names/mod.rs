//! The OCaml name of every item on every platform.

mod scope;
pub mod spelling;

use ocaml_ast::is_keyword;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub use scope::{Claim, Rank, settle};

use super::{Arrangement, Form};
use crate::model::{Entry, Item, Model, Path, PathData};
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms, Witness};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Namespace {
    Value,
    /// Of a type's values: `mode_t`.
    Type,
    /// Of a type's module: `Mode_t`.
    Module,
    /// Of the second name that a variant has beside its enum: see [`variant_path`].
    Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naming {
    /// The public modules around it, each with a dot after it. A hidden item stands in none.
    pub scope: Symbol,
    pub public: Symbol,
    /// Generated code uses this one, which no scope can shadow. Mostly it is the public one.
    pub internal: Symbol,
    pub is_hidden: bool,
}

pub struct Names(FxHashMap<(Namespace, Path), Cases<Naming>>);

/// What wants a name, and where.
struct Candidate {
    namespace: Namespace,
    scope: Symbol,
    path: Path,
    platforms: Platforms,
    claim: Claim,
}

impl Names {
    pub fn new(model: &Model, library: &str, arrangement: Arrangement) -> Self {
        let scopes = Scopes::new(model);
        let main = spelling::capital(library);
        let candidates = candidates(model, &scopes);
        let nested: FxHashSet<_> = (candidates.iter())
            .filter(|it| it.namespace != Namespace::Value && !it.scope.is_empty())
            .map(|it| it.claim.stem())
            .chain(scopes.taken.iter().map(|(_, name)| name.trim_end_matches('_')))
            .collect();
        let mut rivals = FxHashMap::<_, smallvec::SmallVec<[&Candidate; 1]>>::default();
        rivals.reserve(candidates.len());
        for it in &candidates {
            let owner = it.path.owner.filter(|_| it.claim.rank != Rank::Optional);
            rivals.entry((it.namespace, it.scope, owner, it.claim.stem())).or_default().push(it);
        }
        let mut names = FxHashMap::<_, Cases<Naming>>::default();
        names.reserve(candidates.len());
        for rivals in rivals.values() {
            let mut give = |it: &Candidate, platforms, name: &str| {
                let is_shadowed = it.namespace != Namespace::Value
                    && (nested.contains(it.claim.stem())
                        || is_internal_module(name)
                        || name == main
                        || name == "value");
                let mut naming = it.naming(name, is_shadowed);
                // odoc cannot resolve a path through a module with `__` in its name.
                while it.namespace == Namespace::Module
                    && arrangement == Arrangement::Units
                    && naming.internal.contains("__")
                {
                    naming.internal = naming.internal.replace("__", "_'_").into();
                }
                let is_variant = it.claim.rank == Rank::Optional;
                let namespace = if is_variant { Namespace::Variant } else { it.namespace };
                names.entry((namespace, it.path)).or_default().add(platforms, naming);
            };
            if let [only] = rivals[..] {
                give(only, only.platforms, &only.claim.wanted);
                continue;
            }
            let platforms = rivals.iter().fold(Platforms::NONE, |all, it| all | it.platforms);
            let present = |witness: &Witness| -> Vec<usize> {
                (0..rivals.len()).filter(|&index| witness.is_in(rivals[index].platforms)).collect()
            };
            for (platforms, present) in Cases::compute(platforms, present) {
                let claims: Vec<_> = present.iter().map(|&index| &rivals[index].claim).collect();
                for (&index, name) in present.iter().zip(settle(&claims)) {
                    name.inspect(|name| give(rivals[index], platforms, name));
                }
            }
        }
        Self(names)
    }

    /// Only a variant can be without a name: see [`variant_path`].
    pub fn get(&self, witness: &Witness, namespace: Namespace, path: Path) -> Option<Naming> {
        witness.pick(self.0.get(&(namespace, path))?).copied()
    }
}

/// A library's name as an identifier in lower case, whose module hides none of `Stdlib`.
pub fn library(name: &str) -> String {
    let mut name = spelling::ascii(name).to_ascii_lowercase();
    if !name.starts_with(|c: char| c.is_ascii_lowercase()) {
        name.insert(0, 'u');
    }
    if spelling::is_stdlib_module(&spelling::capital(&name)) || name == "std_exit" {
        name.push('_');
    }
    name
}

/// Stands for a variant's second name, beside its enum.
pub fn variant_path(owner: Path, name: Symbol) -> Path {
    Path::new(PathData { owner: Some(owner), name, ..PathData::default() })
}

impl Candidate {
    fn naming(&self, name: &str, is_shadowed: bool) -> Naming {
        let public = Symbol::from(name);
        let owner = self.path.owner.filter(|_| self.claim.rank != Rank::Optional);
        // No Rust name holds an apostrophe, so these meet no other.
        let internal = match (owner, self.scope.replace('.', "'")) {
            (Some(owner), _) => format!("{}'{name}", uncapitalized(&tag(None, &owner))).into(),
            (_, scope) if scope.is_empty() && is_shadowed => format!("{name}'").into(),
            (_, scope) if scope.is_empty() => public,
            (_, scope) if self.namespace == Namespace::Module => (scope + name).into(),
            (_, scope) if self.namespace == Namespace::Type => {
                format!("{}{}{name}", scope[..1].to_lowercase(), &scope[1..]).into()
            }
            (_, scope) => (uncapitalized(&scope) + name).into(),
        };
        Naming { scope: self.scope, public, internal, is_hidden: self.claim.rank == Rank::Hidden }
    }
}

fn uncapitalized(name: &str) -> String {
    let mut name = name.to_owned();
    if name.starts_with(|c: char| c.is_ascii_uppercase()) {
        name.insert(0, '_');
    }
    name
}

/// A name for a type that is the same in every library that mentions it.
pub fn tag(home: Option<Symbol>, path: &PathData) -> String {
    let krate = path.krate.or(home).filter(|krate| krate != "libc");
    let parts = krate.iter().chain(&path.modules).map(|part| spelling::ascii(part));
    let mut tag = parts.map(|part| part + "'").collect::<String>();
    tag += &spelling::ascii(&spelling::instance(path));
    if tag.starts_with(|c: char| c.is_ascii_digit()) {
        tag.insert(0, '_');
    }
    if is_keyword(&tag) {
        tag.push('\'');
    }
    tag
}

fn candidates(model: &Model, scopes: &Scopes) -> Vec<Candidate> {
    let add_path = |mut all: Vec<Candidate>, entries: &[Entry]| {
        let path = entries[0].path;
        let rust = spelling::instance(&path);
        let mut add = |namespace, rank, path, rust: &str, platforms: Platforms| {
            let scope = if rank == Rank::Hidden { Symbol::default() } else { scopes.of(entries) };
            let claim = scopes.claim(namespace, scope, rust, rank);
            all.push(Candidate { namespace, scope, path, platforms, claim });
        };
        let mut kinds = Cases::default();
        let mut variants = indexmap::IndexMap::<Symbol, Platforms>::new();
        for entry in entries {
            kinds.add(entry.platforms, (entry.item.is_type(), entry.public));
            if let (Item::Enum(it), true) = (&entry.item, entry.public) {
                for variant in &it.variants {
                    *variants.entry(variant.name).or_default() |= entry.platforms;
                }
            }
        }
        // A type and a value may share a path and a platform, so these sets may overlap.
        for (platforms, (is_type, public)) in kinds {
            let rank = if public { Rank::Public } else { Rank::Hidden };
            let namespaces: &[_] =
                if is_type { &[Namespace::Type, Namespace::Module] } else { &[Namespace::Value] };
            namespaces.iter().for_each(|&namespace| add(namespace, rank, path, &rust, platforms));
        }
        for (name, platforms) in variants {
            add(Namespace::Value, Rank::Optional, variant_path(path, name), &name, platforms);
        }
        all
    };
    let paths = model.entries.par_chunk_by(|a, b| a.path == b.path);
    paths.fold(Vec::new, add_path).flatten_iter().collect()
}

/// The names of the public modules, which are the same on every platform.
struct Scopes {
    paths: FxHashMap<Vec<Symbol>, Symbol>,
    /// Each with the scope that it stands in.
    taken: FxHashSet<(Symbol, Symbol)>,
}

impl Scopes {
    fn new(model: &Model) -> Self {
        let mut children = std::collections::BTreeMap::<&[Symbol], Vec<Symbol>>::new();
        let mut seen = FxHashSet::default();
        let public = model.entries.iter().filter(|entry| entry.public);
        for modules in public.map(|entry| &entry.path.as_ref().modules[..]) {
            for depth in
                (0..modules.len()).rev().take_while(|&depth| seen.insert(&modules[..=depth]))
            {
                children.entry(&modules[..depth]).or_default().push(modules[depth]);
            }
        }
        let paths = FxHashMap::from_iter([(Vec::new(), Symbol::default())]);
        let mut scopes = Self { paths, taken: FxHashSet::default() };
        for (parent, mut children) in children {
            let scope = scopes.paths[parent];
            children.sort();
            let claims: Vec<_> = (children.iter())
                .map(|child| {
                    let name = spelling::capital(child);
                    let is_reserved =
                        is_reserved_module(scope, &name) || is_named_everywhere(&name);
                    Claim::new(child, name, is_reserved, Rank::Public)
                })
                .collect();
            for (child, name) in children.iter().zip(settle(&claims.iter().collect::<Vec<_>>())) {
                let name = Symbol::from(&name.expect("a public claim gets a name"));
                scopes.paths.insert([parent, &[*child]].concat(), format!("{scope}{name}.").into());
                scopes.taken.insert((scope, name));
            }
        }
        scopes
    }

    fn of(&self, entries: &[Entry]) -> Symbol {
        self.paths[&entries[0].path.modules]
    }

    fn claim(&self, namespace: Namespace, scope: Symbol, rust: &str, rank: Rank) -> Claim {
        if namespace == Namespace::Module {
            let name = spelling::capital(rust);
            let is_reserved = is_reserved_module(scope, &name);
            let mut claim = Claim::new(rust, name, is_reserved, rank);
            while !self.taken.is_empty()
                && self.taken.contains(&(scope, Symbol::from(&claim.wanted)))
            {
                claim.wanted.push('_');
            }
            return claim;
        }
        let name = spelling::lower(rust);
        let is_reserved = is_keyword(&name)
            || match namespace {
                Namespace::Value => scope.is_empty() && spelling::is_stdlib_value(&name),
                _ => name == "t" || spelling::is_stdlib_type(&name),
            };
        Claim::new(rust, name, is_reserved, rank)
    }
}

/// Whether users know another module by this name.
fn is_reserved_module(scope: Symbol, name: &str) -> bool {
    matches!(name, "Ptr" | "Fn" | "Va")
        || Form::ALL.iter().any(|form| form.module() == Some(name))
        || scope.is_empty() && spelling::is_stdlib_module(name)
}

/// Whether generated code knows another module by this name.
fn is_internal_module(name: &str) -> bool {
    is_named_everywhere(name)
        || matches!(name, "Int32" | "Int64" | "Nativeint")
        || crate::runtime::MODULES.iter().any(|module| module.name == name)
}

/// Whether it does so even inside a public module.
fn is_named_everywhere(name: &str) -> bool {
    name.starts_with("Ocrab_") && !name.ends_with('_') || name == "Stdlib"
}
