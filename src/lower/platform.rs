//! The model as one platform sees it: its types' layouts, and how OCaml holds their values.

use std::sync::LazyLock;

use internment::Intern;

use super::newtypes::Newtypes;
use super::noted::Noted;
use super::refusal::Lowered;
use super::repr::{Carrier, Integer, Repr};
use crate::model::{
    Entry, Field, Int, Item, Layout, Model, Path, PathData, Signature, Type, Value,
};
use crate::notes::{Clause, Trait};
use crate::target::Witness;

#[derive(Clone, Copy)]
pub struct Platform<'a> {
    pub model: &'a Model,
    pub witness: &'a Witness,
    pub(super) newtypes: &'a Newtypes,
    pub(super) noted: &'a Noted<'a>,
}

/// What a type's name says of its carrier.
#[derive(Clone, Copy, PartialEq)]
enum Width {
    /// `int64` on every platform.
    Wide,
    /// As `usize` and `isize`.
    Size,
}

/// An alias that makes an integer wide, and a pattern of bits. It has no entry.
pub static WIDENED: LazyLock<Path> = LazyLock::new(|| {
    Path::new(PathData { krate: Some("".into()), name: "wide".into(), ..PathData::default() })
});

impl<'a> Platform<'a> {
    /// The entry of an extern function or static, a Rust static, or a function with a body.
    pub fn entry(&self, path: Path) -> &'a Entry {
        self.model.value_entry(self.witness, path)
    }

    pub fn layout(&self, ty: Type) -> Layout {
        self.model.layout(self.witness, ty)
    }

    /// The layout of a type whose size an OCaml `int` can hold.
    pub fn addressable(&self, ty: Type) -> Lowered<Layout> {
        if matches!(ty.peeled(), Type::Slice(_) | Type::Str | Type::CStr) {
            return Err("it has no size".into());
        }
        let layout = self.layout(ty);
        match layout.size < 1 << 30 || self.witness.pointer_bytes() == 8 && layout.size < 1 << 62 {
            true => Ok(layout),
            false => Err("its size does not fit an OCaml `int`".into()),
        }
    }

    /// The type that an entry defines or is another name of.
    pub fn defined_type(&self, entry: &Entry) -> Type {
        match &entry.item {
            Item::Alias(target) => Type::Alias(entry.path, (*target).into()),
            Item::Enum(enum_) if !enum_.variants.is_empty() => Type::Enum(entry.path, enum_.int),
            Item::Synonym(path) => self.defined_type(self.model.type_entry(self.witness, *path)),
            _ => Type::Record(entry.path),
        }
    }

    /// A field's type, or what it stands for if it is one of bindgen's markers of no size.
    pub fn field_type(&self, field: &Field) -> Type {
        let Type::Record(path) = field.ty.peeled() else { return field.ty };
        match (path.name.as_str(), &path.arguments[..]) {
            ("__IncompleteArrayField", &[element]) => Type::Array(element.into(), 0),
            ("__BindgenUnionField", &[member]) => member,
            _ => field.ty,
        }
    }

    /// What a transparent record stands for. OCaml holds it as it holds that type.
    pub fn newtype(&self, path: Path) -> Option<Type> {
        self.newtypes.get(self.witness, path)
    }

    /// The type without its outer aliases and newtypes.
    pub fn bare(&self, ty: Type) -> Type {
        match ty.peeled() {
            Type::Record(path) => self.newtype(path).map_or(ty.peeled(), |inner| self.bare(inner)),
            other => other,
        }
    }

    /// What a type that OCaml holds as a pointer points to.
    pub fn target(&self, ty: Type) -> Type {
        match self.bare(ty) {
            Type::Nullable(pointer) => self.target(*pointer),
            pointer => pointer.pointee().expect("a pointer has a pointee"),
        }
    }

    pub fn repr(&self, ty: Type) -> Repr {
        self.repr_under(ty, None)
    }

    /// `rule` is that of the first name along the chain of aliases that has one.
    fn repr_under(&self, ty: Type, rule: Option<Width>) -> Repr {
        match ty {
            Type::Alias(path, target) => {
                self.repr_under(*target, rule.or_else(|| self.width(path)))
            }
            Type::Int(int) | Type::Enum(_, int) => self.integer(int, rule),
            Type::Char => self.integer(Int::U32, rule),
            Type::Sized(_) => self.integer(Int::size(self.witness.pointer_bytes(), false), rule),
            Type::Bool => Repr::Bool,
            Type::F32 => Repr::F32,
            Type::F64 => Repr::F64,
            Type::Unit | Type::Void | Type::Const(_) | Type::Unknown(_) => Repr::Unit,
            Type::Never => Repr::Never,
            Type::Pointer { .. } | Type::Reference { .. } if ty.is_fat() => Repr::Fat,
            Type::Pointer { .. } | Type::Reference { .. } => Repr::Pointer,
            Type::Function(signature) => Repr::Function(signature.as_ref()),
            Type::Nullable(pointer) => self.repr(*pointer),
            Type::Record(path) => {
                self.newtype(path).map_or(Repr::Memory, |inner| self.repr_under(inner, rule))
            }
            Type::Array(..) | Type::Slice(_) | Type::Str | Type::CStr => Repr::Memory,
        }
    }

    fn integer(&self, mut int: Int, rule: Option<Width>) -> Repr {
        let word = || self.witness.pointer_bytes();
        int.is_size |= rule == Some(Width::Size) && int.bytes() == word();
        let carrier = match int.bits {
            128 => return Repr::Memory,
            _ if rule == Some(Width::Wide) => Carrier::Int64,
            8 | 16 => Carrier::Int,
            32 if word() == 8 => Carrier::Int,
            32 => Carrier::Int32,
            _ if int.is_size => Carrier::Int,
            _ => Carrier::Int64,
        };
        Repr::Int(Integer { int, carrier })
    }

    fn width(&self, alias: Path) -> Option<Width> {
        match alias.name.as_str() {
            // C's own types are the same in whichever crate spells them out.
            "c_long" | "c_ulong" => Some(Width::Wide),
            "size_t" | "ssize_t" => Some(Width::Size),
            _ if alias == *WIDENED || self.type_has(alias, &Trait::Wide) => Some(Width::Wide),
            _ => self.type_has(alias, &Trait::Size).then_some(Width::Size),
        }
    }

    /// Whether the notes of its crate say this of the type.
    pub(super) fn type_has(&self, path: Path, wanted: &Trait) -> bool {
        self.noted.notes(path).is_some_and(|notes| notes.type_has(self.witness, path.name, wanted))
    }

    /// What the notes of its crate say of a C function, the weakest first.
    pub(super) fn clauses(&self, path: Path) -> Vec<&'a Clause> {
        let path = self.noted.origin(self.witness, path);
        self.noted
            .notes(path)
            .map(|notes| notes.clauses(self.witness, path.name))
            .unwrap_or_default()
    }

    /// A function's signature as OCaml sees it: `ioctl`'s request is wide.
    pub fn signature(&self, path: Path, signature: &Signature) -> Signature {
        let (mut signature, clauses) = (signature.clone(), self.clauses(path));
        for (index, parameter) in signature.parameters.iter_mut().enumerate() {
            if clauses.contains(&&Clause::Wide(index)) {
                parameter.ty = self.widened(parameter.ty);
            }
        }
        signature
    }

    /// A constant's type as OCaml sees it: some are wide by name and some by their value, and a
    /// flag has the sign of the field that holds it.
    pub fn constant_type(&self, path: Path, mut ty: Type, value: &Value) -> Type {
        let (Repr::Int(integer), &Value::Bits(bits)) = (self.repr(ty), value) else { return ty };
        let path = self.noted.origin(self.witness, path);
        let mut is_wide = !integer.fits(bits);
        let notes = self.noted.notes(path).into_iter();
        for said in notes.flat_map(|notes| notes.constant_traits(self.witness, path.name)) {
            match *said {
                Trait::HeldAs(holder) if bits >> (integer.int.bits - 1) != 0 => {
                    let signed = self.noted.is_signed(self.witness, path, holder);
                    ty = signed.map_or(ty, |signed| with_sign(ty, signed));
                }
                _ => is_wide |= *said == Trait::Wide,
            }
        }
        if is_wide { self.widened(ty) } else { ty }
    }

    /// The same C type, under a wide name that is written `int64`.
    fn widened(&self, ty: Type) -> Type {
        match self.repr(ty) {
            Repr::Int(integer) if integer.carrier != Carrier::Int64 => {
                Type::Alias(*WIDENED, Intern::new(ty))
            }
            _ => ty,
        }
    }
}

/// The integer keeps its names, since its OCaml type does not depend on its sign.
fn with_sign(ty: Type, signed: bool) -> Type {
    match ty {
        Type::Alias(path, target) => Type::Alias(path, with_sign(*target, signed).into()),
        Type::Int(int) => Type::Int(Int { signed, ..int }),
        other => other,
    }
}
