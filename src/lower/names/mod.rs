//! The OCaml name of every item on every platform.

mod claim;
pub mod reserved;
mod scope;
pub mod spelling;
mod variants;

use ocaml_ast::is_keyword;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub use claim::{Claim, Rank, settle};
pub use scope::Scope;
pub use variants::{differs_in, variant_tag};

use crate::model::{Entry, Item, Model, Path, PathData};
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms, Witness};
use scope::Scopes;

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
    /// An item that is not public stands at the top level.
    pub scope: Scope,
    pub public: Symbol,
    /// Generated code uses this one, which no scope can shadow. Mostly it is the public one.
    pub internal: Symbol,
    pub is_hidden: bool,
}

pub struct Names {
    namings: FxHashMap<(Namespace, Path), Cases<Naming>>,
    /// The names that any module has, on any platform and at any depth.
    modules: FxHashSet<Symbol>,
}

/// What wants a name, and where.
struct Candidate {
    namespace: Namespace,
    scope: Scope,
    path: Path,
    platforms: Platforms,
    claim: Claim,
}

impl Names {
    pub fn new(model: &Model, library: &str) -> Self {
        let (scopes, main) = (Scopes::new(model), spelling::capital(library));
        let candidates = candidates(model, &scopes);
        let is_nested =
            |one: &&Candidate| one.namespace != Namespace::Value && one.scope != Scope::TOP;
        let nested: FxHashSet<_> = (candidates.iter().filter(is_nested))
            .map(|candidate| candidate.claim.stem())
            .chain(scopes.taken.iter().map(|(_, name)| name.trim_end_matches('_')))
            .collect();
        let mut rivalries = FxHashMap::<_, SmallVec<[&Candidate; 1]>>::default();
        rivalries.reserve(candidates.len());
        for candidate @ Candidate { namespace, scope, claim, .. } in &candidates {
            let key = (*namespace, *scope, candidate.owner(), claim.stem());
            rivalries.entry(key).or_default().push(candidate);
        }
        let modules = scopes.taken.iter().map(|&(_, name)| name).collect();
        let mut names = Self { namings: FxHashMap::default(), modules };
        names.namings.reserve(candidates.len());
        for rivals in rivalries.values() {
            settle_everywhere(rivals, |candidate, platforms, name| {
                let is_shadowed = candidate.namespace != Namespace::Value
                    && (nested.contains(candidate.claim.stem())
                        || reserved::is_internal_module(name)
                        || name == main
                        || name == "value");
                names.add(candidate, platforms, candidate.naming(name, is_shadowed));
            });
        }
        names
    }

    fn add(&mut self, candidate: &Candidate, platforms: Platforms, naming: Naming) {
        let is_variant = candidate.claim.rank == Rank::Optional;
        let namespace = if is_variant { Namespace::Variant } else { candidate.namespace };
        self.namings.entry((namespace, candidate.path)).or_default().add(platforms, naming);
        if namespace == Namespace::Module {
            self.modules.insert(naming.public);
        }
    }

    /// Only a variant can be without a name: see [`variant_path`].
    pub fn get(&self, witness: &Witness, namespace: Namespace, path: Path) -> Option<Naming> {
        witness.pick(self.namings.get(&(namespace, path))?).copied()
    }

    /// A name for a module of OCrab's own. It is the one to gain underscores, if an item has it.
    pub fn fresh_module(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while self.modules.contains(&Symbol::from(&name)) {
            name.push('_');
        }
        name
    }
}

/// Gives each rival the name that it has on each set of platforms.
fn settle_everywhere(rivals: &[&Candidate], mut give: impl FnMut(&Candidate, Platforms, &str)) {
    if let [only] = rivals {
        return give(only, only.platforms, &only.claim.wanted);
    }
    let platforms = rivals.iter().map(|rival| rival.platforms).collect();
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

/// A library's name as an identifier in lower case, whose module hides none of `Stdlib`.
pub fn library(name: &str) -> String {
    let mut name = spelling::ascii(name).to_ascii_lowercase();
    if !name.starts_with(|c: char| c.is_ascii_lowercase()) {
        name.insert(0, 'u');
    }
    if reserved::is_stdlib_module(&spelling::capital(&name)) || name == "std_exit" {
        name.push('_');
    }
    name
}

/// Stands for a variant's second name, beside its enum.
pub fn variant_path(owner: Path, name: Symbol) -> Path {
    Path::new(PathData { owner: Some(owner), name, ..PathData::default() })
}

impl Candidate {
    /// The type whose module it stands in.
    fn owner(&self) -> Option<Path> {
        self.path.owner.filter(|_| self.claim.rank != Rank::Optional)
    }

    fn naming(&self, name: &str, is_shadowed: bool) -> Naming {
        let (public, qualified) = (Symbol::from(name), || self.scope.qualify(name, "'"));
        // No Rust name holds an apostrophe, so these meet no other.
        let mut internal = match (self.owner(), self.namespace) {
            (Some(owner), _) => format!("{}'{name}", uncapitalized(tag(None, &owner))).into(),
            _ if self.scope == Scope::TOP && is_shadowed => format!("{name}'").into(),
            _ if self.scope == Scope::TOP => public,
            (_, Namespace::Module) => qualified().into(),
            (_, Namespace::Type) => {
                let mut name = qualified();
                name[..1].make_ascii_lowercase();
                name.into()
            }
            _ => uncapitalized(qualified()).into(),
        };
        // odoc cannot resolve a path through a module with `__` in its name.
        while self.namespace == Namespace::Module && internal.contains("__") {
            internal = internal.replace("__", "_'_").into();
        }
        Naming { scope: self.scope, public, internal, is_hidden: self.claim.rank == Rank::Hidden }
    }
}

fn uncapitalized(mut name: String) -> String {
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
        let mut add = |namespace, rank, named, rust: &str, platforms: Platforms| {
            let scope = if rank == Rank::Hidden { Scope::TOP } else { scopes.of(path) };
            let claim = claim(scopes, namespace, scope, rust, rank);
            all.push(Candidate { namespace, scope, path: named, platforms, claim });
        };
        let mut kinds = Cases::default();
        let mut variants = indexmap::IndexMap::<Symbol, Platforms>::new();
        for entry in entries {
            kinds.add(entry.platforms, (entry.item.is_type(), entry.public));
            if let (Item::Enum(enum_), true) = (&entry.item, entry.public) {
                for variant in &enum_.variants {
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

fn claim(scopes: &Scopes, namespace: Namespace, scope: Scope, rust: &str, rank: Rank) -> Claim {
    if namespace == Namespace::Module {
        let name = spelling::capital(rust);
        let is_reserved = reserved::is_public_module(&name, scope == Scope::TOP);
        let mut claim = Claim::new(rust, name, is_reserved, rank);
        while !scopes.taken.is_empty()
            && scopes.taken.contains(&(scope, Symbol::from(&claim.wanted)))
        {
            claim.wanted.push('_');
        }
        return claim;
    }
    let name = spelling::lower(rust);
    let is_reserved = is_keyword(&name)
        || match namespace {
            Namespace::Value => scope == Scope::TOP && reserved::is_stdlib_value(&name),
            _ => name == "t" || reserved::is_stdlib_type(&name),
        };
    Claim::new(rust, name, is_reserved, rank)
}
