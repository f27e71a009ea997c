//! The model as one platform sees it: its types' layouts, and how OCaml holds their values.

use std::sync::LazyLock;

use internment::Intern;

use super::newtypes::Newtypes;
use super::refusal::Lowered;
use super::repr::{Carrier, Integer, Repr};
use super::wide;
use crate::model::{
    Entry, Field, Int, Item, Layout, Model, Path, PathData, Signature, Type, Value,
};
use crate::target::Witness;

#[derive(Clone, Copy)]
pub struct Platform<'a> {
    pub model: &'a Model,
    pub witness: &'a Witness,
    pub(super) newtypes: &'a Newtypes,
}

/// An alias that makes an integer wide. It has no entry.
pub static WIDENED: LazyLock<Path> = LazyLock::new(|| {
    Path::new(PathData { krate: Some("".into()), name: "Ioctl".into(), ..PathData::default() })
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

    /// `rule` is the first name along the chain of aliases that has one.
    fn repr_under(&self, ty: Type, rule: Option<&str>) -> Repr {
        match ty {
            Type::Alias(path, target) => {
                let name = path.name.as_str();
                let has_rule = || wide::is_wide_type(name) || wide::is_size_type(name);
                self.repr_under(*target, rule.or_else(|| has_rule().then_some(name)))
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

    fn integer(&self, mut int: Int, rule: Option<&str>) -> Repr {
        let word = || self.witness.pointer_bytes();
        int.is_size |= rule.is_some_and(wide::is_size_type) && int.bytes() == word();
        let carrier = match int.bits {
            128 => return Repr::Memory,
            _ if rule.is_some_and(wide::is_wide_type) => Carrier::Int64,
            8 | 16 => Carrier::Int,
            32 if word() == 8 => Carrier::Int,
            32 => Carrier::Int32,
            _ if int.is_size => Carrier::Int,
            _ => Carrier::Int64,
        };
        Repr::Int(Integer { int, carrier })
    }

    /// Whether the item is libc's, so that what is known of libc by name holds for it.
    pub fn is_libc(&self, path: Path) -> bool {
        path.krate.unwrap_or(self.model.name) == "libc" && path.owner.is_none()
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
    pub fn constant_type(&self, path: Path, ty: Type, value: &Value) -> Type {
        match (self.repr(ty), value) {
            (Repr::Int(integer), &Value::Bits(bits))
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
            Repr::Int(integer) if integer.carrier != Carrier::Int64 => {
                Type::Alias(*WIDENED, Intern::new(ty))
            }
            _ => ty,
        }
    }
}
