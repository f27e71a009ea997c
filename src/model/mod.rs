//! What a crate offers on each platform, with every name resolved and every value and layout known.
//!
//! The front end makes it. The facts, the OCaml and the reports all come from it alone.

pub mod body;
pub mod bytes;
mod int;
mod library;
pub mod omission;
mod operator;
mod types;
mod value;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use int::Int;
pub use library::{Library, LibraryKind, Linking};
pub use types::{Layout, Parameter, Path, PathData, Signature, Type};
pub use value::{Blob, Pointee, Pointer, Value};

use crate::diagnostic::Span;
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms, Witness};
use body::Body;

pub struct Model {
    pub name: Symbol,
    pub platforms: Platforms,
    /// Sorted by path, then by first platform. An item that platforms agree on stands once.
    /// Every path that an entry mentions has an entry too, on the same platforms.
    pub entries: Vec<Entry>,
    /// bindgen wrote some of its source, so a type may only stand in for one that Rust lacks.
    pub is_from_bindgen: bool,
    pub unchosen: Unchosen,
    /// What the crate and its dependencies link, besides what their items name.
    pub linking: Linking,
    types: FxHashMap<Path, Cases<usize>>,
    values: FxHashMap<Path, Cases<usize>>,
}

/// What `--only` and `--skip` have not chosen.
#[derive(Default)]
pub struct Unchosen {
    /// The paths that have entries all the same, and whether each is a type's. None causes a warning.
    pub needed: FxHashSet<(Path, bool)>,
    /// The entries that nothing needs. Notes may still read a constant or a field among them.
    pub dropped: Vec<Entry>,
}

/// An item under one of its names.
#[derive(Clone, Debug)]
pub struct Entry {
    pub path: Path,
    pub platforms: Platforms,
    /// Users can name it. The others are here because a public item mentions them.
    pub public: bool,
    pub item: Item,
    pub annotations: Annotations,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Annotations {
    /// On the first of the platforms.
    pub span: Span,
    /// The doc comment, in Markdown. libc's are never kept.
    pub docs: Option<Symbol>,
    /// The note of a deprecation, which may be empty.
    pub deprecated: Option<Symbol>,
    /// The dependency that defines a value which the crate exports again, and its name there.
    pub origin: Option<(Symbol, Symbol)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Const {
        ty: Type,
        value: Value,
    },
    /// `type path = target`.
    Alias(Type),
    Record(Record),
    Enum(Enum),
    /// A further name of the alias, record or enum that has this path.
    Synonym(Path),
    Extern {
        signature: Signature,
        link: Link,
    },
    ExternStatic {
        ty: Type,
        mutable: bool,
        link: Link,
    },
    Static {
        ty: Type,
        mutable: bool,
        value: Value,
    },
    /// The body is missing if it lies outside the subset, which the front end has reported.
    Function {
        signature: Signature,
        body: Option<Arc<Body>>,
    },
}

/// A struct or a union. Tuples and `Option`s that are not pointers are structs of `core`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    pub is_union: bool,
    pub repr: RecordRepr,
    pub layout: Layout,
    /// In the order of the source, the private ones too.
    pub fields: Vec<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RecordRepr {
    /// C never sees it.
    Rust,
    C {
        packed: Option<u64>,
        align: Option<u64>,
    },
    /// Passed to and from C as its one field that has a size.
    Transparent,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// `0`, `1`, ... in a tuple struct.
    pub name: Symbol,
    pub ty: Type,
    pub offset: u64,
    pub public: bool,
    pub annotations: Annotations,
}

/// An enum without fields. One without variants is an opaque type: a [`Type::Record`] of no size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Enum {
    pub int: Int,
    /// No size at all if it has no variant, or has one and no `repr`.
    pub layout: Layout,
    pub variants: Vec<Variant>,
    /// It is the opaque form of another kind of type, whose layout is not known.
    pub is_stand_in: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub name: Symbol,
    pub bits: u128,
    pub annotations: Annotations,
}

/// How C's linker finds an item.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub symbol: Symbol,
    /// The link name began with `\x01`, so the platform must not decorate it.
    pub verbatim: bool,
    /// The crate itself defines it, and exports it by this symbol.
    pub is_rusts: bool,
    /// Those in its block's `#[link]` that only its users need: a raw DLL, or a part of libc.
    pub libraries: Vec<Library>,
}

impl Item {
    /// Types and values have separate names: `stat` is both.
    pub fn is_type(&self) -> bool {
        matches!(self, Self::Alias(_) | Self::Record(_) | Self::Enum(_) | Self::Synonym(_))
    }
}

impl Model {
    pub fn new(name: Symbol, platforms: Platforms, entries: Vec<Entry>) -> Self {
        let mut types = FxHashMap::<Path, Cases<usize>>::default();
        let mut values = types.clone();
        // Only other items look things up, and what they need of a constant is written in them.
        for (index, entry) in entries.iter().enumerate() {
            let names = match entry.item {
                Item::Const { .. } => continue,
                _ if entry.item.is_type() => &mut types,
                _ => &mut values,
            };
            names.entry(entry.path).or_default().add(entry.platforms, index);
        }
        Self {
            name,
            platforms,
            entries,
            is_from_bindgen: false,
            unchosen: Unchosen::default(),
            linking: Linking::default(),
            types,
            values,
        }
    }

    /// The definition of a type that an entry mentions.
    pub fn type_entry(&self, witness: &Witness, path: Path) -> &Entry {
        &self.entries[*witness.pick(&self.types[&path]).expect("the model is closed")]
    }

    /// The definition of a function or static that an entry mentions.
    pub fn value_entry(&self, witness: &Witness, path: Path) -> &Entry {
        &self.entries[*witness.pick(&self.values[&path]).expect("the model is closed")]
    }

    pub fn layout(&self, witness: &Witness, ty: Type) -> Layout {
        let named = |path| match &self.type_entry(witness, path).item {
            Item::Record(Record { layout, .. }) | Item::Enum(Enum { layout, .. }) => Some(*layout),
            _ => None,
        };
        ty.layout(witness, &named).expect("the model's types have sizes")
    }
}
