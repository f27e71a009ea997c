//! Resolves a path, segment by segment.

use super::lookup::Trail;
use super::{Found, Meaning, ModuleId, Namespace, Program, root_of};
use crate::symbol::Symbol;
use crate::syntax::ast::{CrateId, ItemKind, Path, Root, names_an_integer};
use crate::syntax::{CORE, c_types};
use crate::target::Witness;

/// Why a path means nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Unresolved {
    Missing(Symbol),
    Private(Symbol),
    Ambiguous(Symbol),
}

impl std::fmt::Display for Unresolved {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Missing(name) => write!(f, "cannot find `{name}`"),
            Self::Private(name) => write!(f, "`{name}` is private"),
            Self::Ambiguous(name) => {
                write!(f, "`{name}` is ambiguous: two glob imports bring in different items")
            }
        }
    }
}

/// The names of the standard prelude that `core/lib.rs` does not define.
const REST_OF_PRELUDE: &[&str] = &[
    "AsMut",
    "AsRef",
    "AsyncFn",
    "AsyncFnMut",
    "AsyncFnOnce",
    "Clone",
    "Copy",
    "Debug",
    "DoubleEndedIterator",
    "Drop",
    "Eq",
    "Err",
    "ExactSizeIterator",
    "Extend",
    "Fn",
    "FnMut",
    "FnOnce",
    "From",
    "FromIterator",
    "Future",
    "Hash",
    "Into",
    "IntoFuture",
    "IntoIterator",
    "Iterator",
    "Ok",
    "Ord",
    "PartialEq",
    "PartialOrd",
    "Result",
    "Send",
    "Sized",
    "String",
    "Sync",
    "ToOwned",
    "ToString",
    "TryFrom",
    "TryInto",
    "Unpin",
    "Vec",
    "align_of_val",
    "drop",
    "size_of_val",
    "f16",
    "f128",
];

impl Program {
    /// What a path in a type or an expression means, and how many of its segments that took.
    /// The others name a member of a type.
    pub fn resolve(
        &self,
        module: ModuleId,
        path: &Path,
        namespace: Namespace,
        witness: &Witness,
    ) -> Result<(Meaning, usize), Unresolved> {
        let resolved = self.walk(module, path, namespace, false, witness, &mut Trail::default());
        // A module may have a primitive's name without hiding it.
        match resolved {
            Ok((Found { meaning: Meaning::Module(_), .. }, _)) | Err(_)
                if is_primitive(&path.segments[0].name) && matches!(path.root, Root::Relative) =>
            {
                Ok((Meaning::Primitive(path.segments[0].name), 1))
            }
            other => other.map(|(found, used)| (found.meaning, used)),
        }
    }

    /// An item of `core/lib.rs`.
    pub fn core(&self, path: &[&str], namespace: Namespace, witness: &Witness) -> Option<Meaning> {
        path.iter().enumerate().try_fold(Meaning::Module(root_of(CORE)), |at, (index, name)| {
            let namespace = if index + 1 == path.len() { namespace } else { Namespace::Types };
            Some(
                self.lookup(
                    self.as_module(at)?,
                    (*name).into(),
                    namespace,
                    witness,
                    &mut Trail::default(),
                )?
                .meaning,
            )
        })
    }

    /// What a name means at the root of a crate.
    pub fn at_root(
        &self,
        krate: CrateId,
        name: Symbol,
        namespace: Namespace,
        witness: &Witness,
    ) -> Option<Meaning> {
        let found = self.lookup(root_of(krate), name, namespace, witness, &mut Trail::default())?;
        found.reach.is_none().then_some(found.meaning)
    }

    pub(super) fn import(
        &self,
        module: ModuleId,
        path: &Path,
        namespace: Namespace,
        witness: &Witness,
        trail: &mut Trail,
    ) -> Result<Found, Unresolved> {
        match self.walk(module, path, namespace, true, witness, trail)? {
            (found, used) if used == path.segments.len() => Ok(found),
            // As in `use std::u8::MAX`.
            (Found { meaning: Meaning::Primitive(_), reach }, _) => {
                Ok(Found { meaning: Meaning::Unknown, reach })
            }
            (_, used) => Err(Unresolved::Missing(path.segments[used].name)),
        }
    }

    pub(super) fn glob_source(
        &self,
        module: ModuleId,
        path: &Path,
        witness: &Witness,
    ) -> Result<Meaning, Unresolved> {
        Ok(self.import(module, path, Namespace::Types, witness, &mut Trail::default())?.meaning)
    }

    pub(super) fn as_module(&self, meaning: Meaning) -> Option<ModuleId> {
        match meaning {
            Meaning::Module(module) => Some(module),
            Meaning::Definition(id)
                if matches!(self.definitions[id].item.kind, ItemKind::Enum(_)) =>
            {
                Some(self.definitions[id].inner - 1)
            }
            _ => None,
        }
    }

    fn walk(
        &self,
        from: ModuleId,
        path: &Path,
        namespace: Namespace,
        is_import: bool,
        witness: &Witness,
        trail: &mut Trail,
    ) -> Result<(Found, usize), Unresolved> {
        let krate = self.modules[from].krate;
        let root = root_of(krate);
        let public = |meaning| Found { meaning, reach: None };
        let mut at = match path.root {
            Root::Crate(id) => Some(public(Meaning::Module(root_of(id)))),
            _ => None,
        };
        for (index, segment) in path.segments.iter().enumerate() {
            let name = segment.name;
            let namespace =
                if index + 1 == path.segments.len() { namespace } else { Namespace::Types };
            let is_type = namespace == Namespace::Types;
            let found = match (at.map(|at| at.meaning), name.as_str()) {
                (None, "crate") if is_type => Some(public(Meaning::Module(root))),
                (None, "self") if is_type => Some(public(Meaning::Module(self.named_module(from)))),
                (None, "super") if is_type => self.parent(self.named_module(from)).map(public),
                (Some(Meaning::Module(module)), "super") if is_type => {
                    self.parent(module).map(public)
                }
                (None, _) => {
                    let syntax = &self.crates[krate as usize];
                    let is_global = matches!(path.root, Root::Global);
                    if syntax.edition == 2015 && (is_global || is_import)
                        || is_global && syntax.is_lone_file
                    {
                        self.lookup(root, name, namespace, witness, trail)
                            .or_else(|| self.ambient(krate, name, namespace, witness))
                    } else if is_global {
                        self.extern_name(krate, name, witness, trail).filter(|_| is_type)
                    } else {
                        self.lexical(from, name, namespace, witness, trail)
                    }
                }
                (Some(Meaning::Unknown), _) => at,
                (Some(meaning), _) => match self
                    .as_module(meaning)
                    .map(|module| (module, self.lookup(module, name, namespace, witness, trail)))
                {
                    Some((_, Some(found))) if !self.reaches(found.reach, Some(from)) => {
                        return Err(Unresolved::Private(name));
                    }
                    Some((_, Some(found))) => Some(found),
                    Some((module, None)) if meaning == Meaning::Module(module) => {
                        self.beyond(module, name, namespace, witness).map(public)
                    }
                    _ => return Ok((public(meaning), index)),
                },
            };
            at = match found {
                None => return Err(Unresolved::Missing(name)),
                Some(Found { meaning: Meaning::Ambiguous, .. }) => {
                    return Err(Unresolved::Ambiguous(name));
                }
                found => found,
            };
        }
        Ok((at.unwrap_or(public(Meaning::Module(root))), path.segments.len()))
    }

    fn parent(&self, module: ModuleId) -> Option<Meaning> {
        self.modules[module].parent.map(|parent| Meaning::Module(self.named_module(parent)))
    }

    fn lexical(
        &self,
        from: ModuleId,
        name: Symbol,
        namespace: Namespace,
        witness: &Witness,
        trail: &mut Trail,
    ) -> Option<Found> {
        let (krate, named) = (self.modules[from].krate, self.named_module(from));
        let scopes = || self.ancestors(from).take_while(|&module| module >= named);
        scopes()
            .find_map(|module| self.lookup(module, name, namespace, witness, trail))
            .or_else(|| {
                self.extern_name(krate, name, witness, trail)
                    .filter(|_| namespace == Namespace::Types)
            })
            .or_else(|| self.ambient(krate, name, namespace, witness))
            .or_else(|| {
                scopes()
                    .any(|module| self.may_have_unknown_names(module))
                    .then_some(Found { meaning: Meaning::Unknown, reach: None })
            })
    }

    /// A dependency, or what an `extern crate` at the root has renamed.
    fn extern_name(
        &self,
        krate: CrateId,
        name: Symbol,
        witness: &Witness,
        trail: &mut Trail,
    ) -> Option<Found> {
        let root = root_of(krate);
        let is_renamed = || {
            let is_crate = |binding: &super::Binding| matches!(binding.target, super::Target::Known(Meaning::Module(module)) if self.modules[module].parent.is_none());
            self.modules[root]
                .bindings
                .get(&name)
                .is_some_and(|bindings| bindings.iter().any(is_crate))
        };
        let renamed = is_renamed()
            .then(|| self.lookup(root, name, Namespace::Types, witness, trail))
            .flatten();
        Some(Found {
            meaning: renamed
                .map(|found| found.meaning)
                .or_else(|| self.extern_crate(krate, name))?,
            reach: None,
        })
    }

    /// What needs no import.
    fn ambient(
        &self,
        krate: CrateId,
        name: Symbol,
        namespace: Namespace,
        witness: &Witness,
    ) -> Option<Found> {
        let is_type = namespace == Namespace::Types;
        let meaning = (is_type && is_primitive(&name))
            .then_some(Meaning::Primitive(name))
            .or_else(|| self.extern_crate(krate, name).filter(|_| is_type))
            .or_else(|| self.core(&["prelude", "v1", &name], namespace, witness))
            .or_else(|| self.c_type(krate, name, namespace, witness))
            .or_else(|| is_of_prelude(&name).then_some(Meaning::Unknown))?;
        Some(Found { meaning, reach: None })
    }

    fn c_type(
        &self,
        krate: CrateId,
        name: Symbol,
        namespace: Namespace,
        witness: &Witness,
    ) -> Option<Meaning> {
        if !self.crates[krate as usize].is_lone_file || namespace != Namespace::Types {
            return None;
        }
        if c_types::may_be_of_libc(&name) {
            let libc = self.as_module(self.extern_crate(krate, "libc".into())?)?;
            return self.at_root(self.modules[libc].krate, name, namespace, witness);
        }
        let fixed = c_types::fixed_integer(&name).map(|integer| Meaning::Primitive(integer.into()));
        fixed.or_else(|| self.core(&["os", "raw", &name], namespace, witness))
    }

    /// What a name means that a module does not bind.
    fn beyond(
        &self,
        module: ModuleId,
        name: Symbol,
        namespace: Namespace,
        witness: &Witness,
    ) -> Option<Meaning> {
        let krate = self.modules[module].krate;
        let is_root = self.modules[module].parent.is_none();
        match krate {
            // `std::u8` has what `u8` has.
            CORE if is_root && is_primitive(&name) => {
                (namespace == Namespace::Types).then_some(Meaning::Primitive(name))
            }
            // An item that is known in one namespace is not in the other.
            CORE => {
                (!self.modules[module].bindings.contains_key(&name)).then_some(Meaning::Unknown)
            }
            // In 2015, the root has an unwritten `extern crate` of the standard library.
            _ if is_root
                && self.crates[krate as usize].edition == 2015
                && matches!(name.as_str(), "core" | "std") =>
            {
                self.extern_crate(krate, name)
            }
            _ if self.may_have_unknown_names(module) => Some(Meaning::Unknown),
            _ => self.c_type(krate, name, namespace, witness).filter(|_| is_root),
        }
    }

    fn may_have_unknown_names(&self, module: ModuleId) -> bool {
        let is_unknown = |glob: &super::Glob| {
            glob.sources.iter().any(|(_, source)| *source == Some(Meaning::Unknown))
        };
        let sources = self.modules[module].routes.get_or_init(|| self.routes(module)).keys();
        sources.chain([&module]).map(|&source| &self.modules[source]).any(|source| {
            // Of the standard library's modules, OCrab knows only `os::raw` in full.
            let is_partial = source.krate == CORE && source.name != "raw";
            source.is_incomplete
                || is_partial && self.modules[module].krate != CORE
                || source.globs.iter().any(is_unknown)
        })
    }
}

pub(super) fn is_of_prelude(name: &str) -> bool {
    REST_OF_PRELUDE.contains(&name)
}

pub(super) fn is_primitive(name: &str) -> bool {
    matches!(name, "bool" | "char" | "str" | "f32" | "f64") || names_an_integer(name)
}
