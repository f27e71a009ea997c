//! What lowering one item for one witness may ask, and what it then depends on.

use std::cell::RefCell;

use internment::Intern;
use ocaml_ast::{Expr, Item as Ml, Name};
use rustc_hash::FxHashMap;

use super::items::Homes;
use super::names::{Names, Namespace, Naming};
use super::piece::Section;
use super::{Arrangement, Integer, wide};
use crate::diagnostic::Span;
use crate::model::{Entry, Item, Model, Path, PathData, Record, RecordRepr, Signature, Type};
use crate::symbol::Symbol;
use crate::target::{Cases, Witness};

/// What all the items of a library share.
pub struct Lowering<'a> {
    pub model: &'a Model,
    /// The library's name, as an identifier in lower case. It makes C symbols and units unique.
    pub library: String,
    pub arrangement: Arrangement,
    pub(super) names: Names,
    pub(super) exposure: super::calls::Exposure,
    pub(super) homes: Homes,
    /// The index of each path's first entry.
    firsts: FxHashMap<Path, usize>,
    pub(super) uses: super::body::Uses,
    /// The one field with a size, of each transparent record.
    newtypes: FxHashMap<Path, Cases<Type>>,
}

pub struct Context<'a> {
    pub model: &'a Model,
    pub witness: &'a Witness,
    pub lowering: &'a Lowering<'a>,
    pub(super) needs: RefCell<Vec<Need>>,
}

/// Something that the library must hold if it holds the item being lowered.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    Named(Namespace, Path),
    Support(Support),
    /// The module of a kind of integer.
    Integer(Integer),
    /// A part of the item is left out.
    Warning(Span, String),
}

/// Items of the stubs unit and their C, which stand once however many items need them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Support {
    pub stubs: Vec<Ml>,
    pub c: String,
}

impl<'a> Lowering<'a> {
    pub fn new(model: &'a Model, library: &str, arrangement: Arrangement) -> Self {
        let library = super::names::library(library);
        let rest = || {
            let firsts = model.entries.iter().enumerate().rev().map(|(index, it)| (it.path, index));
            let (uses, exposure) =
                (super::body::Uses::new(model), super::calls::Exposure::new(model));
            (firsts.collect(), Homes::new(model), uses, exposure, newtypes(model))
        };
        let (names, (firsts, homes, uses, exposure, newtypes)) =
            rayon::join(|| Names::new(model, &library, arrangement), rest);
        Self { model, library, arrangement, names, exposure, homes, firsts, uses, newtypes }
    }

    pub(super) fn first_entry(&self, path: Path) -> usize {
        self.firsts[&path]
    }

    /// The entries of one namespace that share the path of the given one.
    pub(super) fn entries_from(
        &self,
        first: usize,
        namespace: Namespace,
    ) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let entries = &self.model.entries[first..];
        let same = entries.iter().take_while(|it| it.path == entries[0].path);
        same.filter(move |it| it.item.is_type() != (namespace == Namespace::Value))
    }

    pub fn context(&'a self, witness: &'a Witness) -> Context<'a> {
        Context { model: self.model, witness, lowering: self, needs: RefCell::default() }
    }
}

fn newtypes(model: &Model) -> FxHashMap<Path, Cases<Type>> {
    let mut newtypes = FxHashMap::<Path, Cases<Type>>::default();
    for entry in &model.entries {
        if let Item::Record(Record { repr: RecordRepr::Transparent, fields, .. }) = &entry.item {
            let inner = |witness: &Witness| {
                let sized = |ty: &Type| model.layout(witness, *ty).size > 0;
                let inner = fields.iter().map(|field| field.ty).find(sized)?;
                (!leads_to_itself(model, witness, inner, &mut vec![entry.path])).then_some(inner)
            };
            for (platforms, inner) in Cases::compute(entry.platforms, inner) {
                inner.inspect(|&inner| {
                    newtypes.entry(entry.path).or_default().add(platforms, inner)
                });
            }
        }
    }
    newtypes
}

/// Whether seeing through newtypes would never end, as for a callback that takes its own type.
fn leads_to_itself(model: &Model, witness: &Witness, ty: Type, around: &mut Vec<Path>) -> bool {
    let Type::Record(path) = ty else {
        let mut found = false;
        ty.map(&mut |inner| {
            found = found || leads_to_itself(model, witness, inner, around);
            inner
        });
        return found;
    };
    match &model.type_entry(witness, path).item {
        _ if around.contains(&path) => true,
        Item::Record(Record { repr: RecordRepr::Transparent, fields, .. }) => {
            around.push(path);
            let found = fields.iter().any(|it| leads_to_itself(model, witness, it.ty, around));
            around.pop();
            found
        }
        _ => false,
    }
}

impl Context<'_> {
    /// What a transparent record stands for. OCaml holds it as it holds that type.
    pub fn newtype(&self, path: Path) -> Option<Type> {
        self.witness.pick(self.lowering.newtypes.get(&path)?).copied()
    }

    pub fn layout(&self, ty: Type) -> crate::model::Layout {
        self.model.layout(self.witness, ty)
    }

    /// Whether the item is libc's, so that what is known of libc by name holds for it.
    pub fn is_libc(&self, path: Path) -> bool {
        path.krate.unwrap_or(self.model.name) == "libc" && path.owner.is_none()
    }

    pub(super) fn naming(&self, namespace: Namespace, path: Path) -> Naming {
        self.lowering.names.get(self.witness, namespace, path).expect("every entry has a name")
    }

    /// An item's internal name. The library will hold the item, if it has an OCaml form.
    pub(super) fn mention(&self, namespace: Namespace, path: Path) -> Symbol {
        let naming = self.naming(namespace, path);
        if naming.is_hidden || namespace == Namespace::Value {
            self.need(Need::Named(namespace, path));
        }
        naming.internal
    }

    pub(super) fn need(&self, need: Need) {
        let mut needs = self.needs.borrow_mut();
        if !needs.contains(&need) {
            needs.push(need);
        }
    }

    /// The name that a value's definition has, which no other value of the library shares.
    pub fn name(&self, path: Path) -> &'static str {
        self.naming(Namespace::Value, path).internal.as_str()
    }

    /// How a body names a function with a body, or a Rust static (a function of `()`).
    /// A local of the same name would shadow it.
    pub fn value(&self, path: Path) -> Expr {
        Expr::name(self.mention(Namespace::Value, path).as_str())
    }

    /// Says that the code being lowered uses an extern function or static through its stubs.
    pub fn uses(&self, path: Path) {
        self.mention(Namespace::Value, path);
    }

    /// How code outside the stubs unit names one of its items.
    pub fn stub(&self, name: &str) -> Expr {
        Expr::name(self.lowering.qualified(Section::Stubs, name))
    }

    /// Adds to the stubs unit and the C file, before any function's own stubs.
    /// Equal requests stand once, and in the order in which they were made.
    pub fn support(&self, support: Support) {
        self.need(Need::Support(support));
    }

    /// A function's signature as OCaml sees it: `ioctl`'s request is wide.
    pub fn signature(&self, path: Path, signature: &Signature) -> Signature {
        let mut signature = signature.clone();
        for (index, parameter) in signature.parameters.iter_mut().enumerate() {
            if wide::is_wide_parameter(&path.name, index) && self.is_libc(path) {
                parameter.ty = self.widened(parameter.ty);
            }
        }
        signature
    }

    /// A constant's type as OCaml sees it: some are wide by name, and some by their value.
    pub fn constant_type(&self, path: Path, ty: Type, value: &crate::model::Value) -> Type {
        match (self.repr(ty), value) {
            (super::Repr::Int(integer), &crate::model::Value::Bits(bits))
                if !integer.fits(bits)
                    || wide::is_wide_constant(&path.name) && self.is_libc(path) =>
            {
                self.widened(ty)
            }
            _ => ty,
        }
    }

    /// The same C type, under a wide name that is written `int64`.
    fn widened(&self, ty: Type) -> Type {
        match self.repr(ty) {
            super::Repr::Int(it) if it.carrier != super::Carrier::Int64 => {
                Type::Alias(*WIDENED, Intern::new(ty))
            }
            _ => ty,
        }
    }

    /// The entry of an extern function or static, a Rust static, or a function with a body.
    pub fn entry(&self, path: Path) -> &Entry {
        self.model.value_entry(self.witness, path)
    }
}

/// The alias of [`Context::widened`], which has no entry.
pub(super) static WIDENED: std::sync::LazyLock<Path> = std::sync::LazyLock::new(|| {
    Path::new(PathData { krate: Some("".into()), name: "Ioctl".into(), ..PathData::default() })
});

pub(super) fn name(symbol: Symbol) -> Name {
    Name::Borrowed(symbol.as_str())
}
