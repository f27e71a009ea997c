//! What lowering one item may name, and what the item then depends on.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::sync::RwLock;

use internment::Intern;
use ocaml_ast::{Expr, Name};
use rustc_hash::FxHashMap;

use super::body::Uses;
use super::ffi::{Exposure, contents};
use super::names::{self, Names, Namespace, Naming};
use super::newtypes::Newtypes;
use super::noted::Noted;
use super::platform::Platform;
use crate::c::{self, mangle::Mangler};
use crate::diagnostic::Span;
use crate::model::{Model, Path};
use crate::notes::Notes;
use crate::runtime::fragment::Fragment;
use crate::symbol::Symbol;
use crate::target::Witness;

/// What all the items of a library share.
pub struct Lowering<'a> {
    pub model: &'a Model,
    /// The library's name, as an identifier in lower case. It begins the names of its units.
    pub library: String,
    pub names: Names,
    pub mangler: Mangler,
    pub(super) exposure: Exposure,
    pub(super) uses: Uses,
    newtypes: Newtypes,
    noted: Noted<'a>,
    named_supports: RwLock<FxHashMap<String, Intern<Support>>>,
}

/// One item's lowering, for one witness. It answers for the [`Platform`] too.
pub struct Context<'a> {
    platform: Platform<'a>,
    pub lowering: &'a Lowering<'a>,
    needs: RefCell<Needs>,
}

/// What the library must hold if it holds the item.
#[derive(Debug, Default, PartialEq)]
pub struct Needs {
    /// The types that it names and that are not public.
    pub types: Vec<Path>,
    pub values: Vec<Path>,
    pub supports: Vec<Intern<Support>>,
    /// More of the runtime than `fragments`.
    pub runtime: bool,
    pub fragments: BTreeSet<Fragment>,
    /// Each says that a part of the item is left out.
    pub warnings: Vec<(Span, String)>,
}

/// OCaml and C that stand once, before any function, however many items need them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Support {
    pub externals: Vec<ocaml_ast::Item>,
    pub c: Vec<c::Item>,
}

impl<'a> Lowering<'a> {
    pub fn new(model: &'a Model, library: &str) -> Self {
        let library = names::library(library);
        let analyses = || (Uses::new(model), Exposure::new(model), Newtypes::new(model));
        let (names, (uses, exposure, newtypes)) =
            rayon::join(|| Names::new(model, &library), analyses);
        Self {
            model,
            mangler: Mangler::new(&library),
            library,
            names,
            exposure,
            uses,
            newtypes,
            noted: Noted::new(model, None),
            named_supports: RwLock::default(),
        }
    }

    /// The notes of the crate being translated, in place of any that are built in.
    pub fn with_notes(self, notes: Option<&Notes>) -> Self {
        Self { noted: Noted::new(self.model, notes), ..self }
    }

    /// For a lone file, whose name is not enough to keep its C symbols apart from another's.
    pub fn distinguished(self) -> Self {
        Self { mangler: Mangler::distinguished(&self.library, &contents(self.model)), ..self }
    }

    pub fn context(&'a self, witness: &'a Witness) -> Context<'a> {
        let platform =
            Platform { model: self.model, witness, newtypes: &self.newtypes, noted: &self.noted };
        Context { platform, lowering: self, needs: RefCell::default() }
    }
}

impl<'a> Deref for Context<'a> {
    type Target = Platform<'a>;

    fn deref(&self) -> &Platform<'a> {
        &self.platform
    }
}

impl Context<'_> {
    pub fn naming(&self, namespace: Namespace, path: Path) -> Naming {
        self.lowering.names.get(self.witness, namespace, path).expect("every entry has a name")
    }

    /// The internal name of a type or of its module. The library will hold both.
    pub(super) fn type_name(&self, namespace: Namespace, path: Path) -> Name {
        let naming = self.naming(namespace, path);
        if naming.is_hidden {
            insert(&mut self.needs.borrow_mut().types, path);
        }
        name(naming.internal)
    }

    /// The name that a value's definition has, which no other value of the library shares.
    pub fn name(&self, path: Path) -> &'static str {
        self.naming(Namespace::Value, path).internal.as_str()
    }

    /// How a body names a function with a body, or a Rust static (a function of `()`).
    /// A local of the same name would shadow it.
    pub fn value(&self, path: Path) -> Expr {
        self.uses(path);
        Expr::name(self.name(path))
    }

    /// Says that the item needs a function or a static, and so is left out wherever that is.
    pub fn uses(&self, path: Path) {
        insert(&mut self.needs.borrow_mut().values, path);
    }

    /// Equal requests stand once, in the order in which they were first made.
    pub fn support(&self, support: Support) {
        insert(&mut self.needs.borrow_mut().supports, Intern::new(support));
        self.needs_runtime();
    }

    /// The same, for one that its name determines, and that is therefore made only once.
    pub fn named_support(&self, name: &str, make: impl FnOnce() -> Support) {
        let supports = &self.lowering.named_supports;
        let known = supports.read().unwrap().get(name).copied();
        let support = known.unwrap_or_else(|| {
            let support = Intern::new(make());
            supports.write().unwrap().insert(name.into(), support);
            support
        });
        insert(&mut self.needs.borrow_mut().supports, support);
    }

    pub fn needs_runtime(&self) {
        self.needs.borrow_mut().runtime = true;
    }

    /// A file that needs no more of the runtime than these carries them itself.
    pub fn needs_fragments(&self, fragments: impl IntoIterator<Item = Fragment>) {
        self.needs.borrow_mut().fragments.extend(fragments);
    }

    pub(super) fn warn(&self, span: Span, message: String) {
        insert(&mut self.needs.borrow_mut().warnings, (span, message));
    }

    pub(super) fn into_needs(self) -> Needs {
        self.needs.into_inner()
    }
}

fn insert<T: PartialEq>(set: &mut Vec<T>, element: T) {
    if !set.contains(&element) {
        set.push(element);
    }
}

pub(super) fn name(symbol: Symbol) -> Name {
    Name::Borrowed(symbol.as_str())
}
