//! Types, and the paths that name items.

use std::fmt;

use internment::Intern;

use super::Int;
use crate::symbol::Symbol;
use crate::target::Witness;
use crate::target::ask;

/// Names one item on any one platform. An item that users can name has the shortest of its public
/// paths; another has the path at which it is defined.
pub type Path = Intern<PathData>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PathData {
    /// `core` or a dependency; `None` for the crate being translated.
    pub krate: Option<Symbol>,
    pub modules: Vec<Symbol>,
    /// The type that a method or an associated constant belongs to.
    pub owner: Option<Path>,
    pub name: Symbol,
    /// Those of an instance of a generic item.
    pub arguments: Vec<Type>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Type {
    Int(Int),
    Bool,
    Char,
    F32,
    F64,
    /// `c_void`.
    Void,
    Unit,
    Never,
    Pointer {
        mutable: bool,
        to: Intern<Type>,
    },
    Reference {
        mutable: bool,
        to: Intern<Type>,
    },
    Array(Intern<Type>, u64),
    /// This and the next two stand only behind a pointer or reference, which then holds a length.
    Slice(Intern<Type>),
    Str,
    /// Its length counts the closing NUL.
    CStr,
    Function(Intern<Signature>),
    /// An `Option` of a function pointer, a thin reference or `NonNull`, or a transparent struct
    /// around one. Its `None` is NULL.
    Nullable(Intern<Type>),
    Record(Path),
    Enum(Path, Int),
    /// A `type` item and what it names. Function bodies have none: see [`Type::canonical`].
    Alias(Path, Intern<Type>),
    /// The argument of a const parameter.
    Const(u64),
    /// A type parameter of which a function uses only the size, which it takes as an argument.
    Sized(u32),
    /// Not inferred yet. No model holds one.
    Unknown(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Signature {
    /// `C`, `system`, `Rust`, ...
    pub abi: Symbol,
    pub parameters: Vec<Parameter>,
    pub variadic: bool,
    pub result: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Parameter {
    pub name: Option<Symbol>,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub size: u64,
    pub align: u64,
}

impl Type {
    /// The type with its outer aliases resolved.
    pub fn peeled(self) -> Self {
        match self {
            Self::Alias(_, target) => target.peeled(),
            other => other,
        }
    }

    /// The type without any alias or parameter name, so that equal types compare equal.
    pub fn canonical(self) -> Self {
        self.peeled().map(&mut Self::canonical)
    }

    /// The type with `f` applied to each type directly inside it, and without parameter names.
    pub fn map(self, f: &mut impl FnMut(Self) -> Self) -> Self {
        let mut inner = |ty: Intern<Self>| match f(*ty) {
            same if same == *ty => ty,
            other => Intern::new(other),
        };
        match self {
            Self::Pointer { mutable, to } => Self::Pointer { mutable, to: inner(to) },
            Self::Reference { mutable, to } => Self::Reference { mutable, to: inner(to) },
            Self::Array(element, length) => Self::Array(inner(element), length),
            Self::Slice(element) => Self::Slice(inner(element)),
            Self::Nullable(pointer) => Self::Nullable(inner(pointer)),
            Self::Alias(path, target) => Self::Alias(path, inner(target)),
            Self::Function(signature) => Self::Function(Intern::new(Signature {
                parameters: signature
                    .parameters
                    .iter()
                    .map(|p| Parameter { name: None, ty: f(p.ty) })
                    .collect(),
                result: f(signature.result),
                ..*signature
            })),
            Self::Record(path) if !path.arguments.is_empty() => {
                let arguments = path.arguments.iter().map(|&argument| f(argument)).collect();
                Self::Record(Intern::new(PathData { arguments, ..(*path).clone() }))
            }
            leaf => leaf,
        }
    }

    /// What a pointer or a reference points to.
    pub fn pointee(self) -> Option<Self> {
        match self.peeled() {
            Self::Pointer { to, .. } | Self::Reference { to, .. } => Some(*to),
            Self::Nullable(pointer) => pointer.pointee(),
            _ => None,
        }
    }

    /// Whether it is a pointer that holds a length too: in memory, the address and then a `usize`.
    pub fn is_fat(self) -> bool {
        matches!(self.pointee().map(Self::peeled), Some(Self::Slice(_) | Self::Str | Self::CStr))
    }

    /// Its size and alignment, if it has them. `named` gives those of records and enums.
    pub fn layout(
        self,
        witness: &Witness,
        named: &dyn Fn(Path) -> Option<Layout>,
    ) -> Option<Layout> {
        let layout = |size: u64, align: u8| Some(Layout { size, align: align.into() });
        let pointer_align = || ask!(witness, u8, |target| target.pointer_align);
        match self {
            Self::Int(int) if int.is_size => layout(int.bytes(), pointer_align()),
            Self::Int(int) => match int.bits {
                8 => layout(1, 1),
                16 => layout(2, ask!(witness, u8, |target| target.int_align[1])),
                32 => layout(4, ask!(witness, u8, |target| target.int_align[2])),
                64 => layout(8, ask!(witness, u8, |target| target.int_align[3])),
                _ => layout(16, ask!(witness, u8, |target| target.int_align[4])),
            },
            Self::Bool | Self::Void => layout(1, 1),
            Self::Char => Self::Int(Int::U32).layout(witness, named),
            Self::F32 => layout(4, ask!(witness, u8, |target| target.float_align[0])),
            Self::F64 => layout(8, ask!(witness, u8, |target| target.float_align[1])),
            Self::Unit | Self::Never => layout(0, 1),
            Self::Pointer { .. } | Self::Reference { .. } | Self::Function(_) => {
                layout(witness.pointer_bytes() << u8::from(self.is_fat()), pointer_align())
            }
            Self::Array(element, length) => {
                let Layout { size, align } = element.layout(witness, named)?;
                Some(Layout { size: size.checked_mul(length)?, align })
            }
            Self::Nullable(inner) | Self::Alias(_, inner) => inner.layout(witness, named),
            Self::Record(path) | Self::Enum(path, _) => named(path),
            Self::Slice(_)
            | Self::Str
            | Self::CStr
            | Self::Const(_)
            | Self::Sized(_)
            | Self::Unknown(_) => None,
        }
    }
}

impl Signature {
    /// Those of its parameters, and then of its result.
    pub fn types(&self) -> impl Iterator<Item = Type> {
        self.parameters.iter().map(|parameter| parameter.ty).chain([self.result])
    }
}

impl PathData {
    /// The name of the structs of `core` that stand for tuples.
    pub const TUPLE: &str = "()";
}

/// Rust's notation: `general::timespec`, `siginfo_t::si_pid`. The crate and arguments are left out.
impl fmt::Display for PathData {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.owner {
            Some(owner) => write!(f, "{owner}::")?,
            None => self.modules.iter().try_for_each(|module| write!(f, "{module}::"))?,
        }
        f.write_str(&self.name)
    }
}

/// Rust's notation, with bare names.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |types: &mut dyn Iterator<Item = Type>| {
            types.map(|ty| ty.to_string()).collect::<Vec<_>>().join(", ")
        };
        match *self {
            Self::Int(int) => write!(f, "{int}"),
            Self::Bool => f.write_str("bool"),
            Self::Char => f.write_str("char"),
            Self::F32 => f.write_str("f32"),
            Self::F64 => f.write_str("f64"),
            Self::Void => f.write_str("c_void"),
            Self::Unit => f.write_str("()"),
            Self::Never => f.write_str("!"),
            Self::Pointer { mutable, to } => {
                write!(f, "*{} {to}", if mutable { "mut" } else { "const" })
            }
            Self::Reference { mutable, to } => {
                write!(f, "&{}{to}", if mutable { "mut " } else { "" })
            }
            Self::Array(element, length) => write!(f, "[{element}; {length}]"),
            Self::Slice(element) => write!(f, "[{element}]"),
            Self::Str => f.write_str("str"),
            Self::CStr => f.write_str("CStr"),
            Self::Function(signature) => {
                let parameters = list(&mut signature.parameters.iter().map(|p| p.ty));
                let rest = if signature.variadic { ", ..." } else { "" };
                write!(f, "fn({parameters}{rest}) -> {}", signature.result)
            }
            Self::Nullable(pointer) => write!(f, "Option<{pointer}>"),
            Self::Record(path) | Self::Enum(path, _) | Self::Alias(path, _) => {
                match (path.name.as_str(), list(&mut path.arguments.iter().copied()).as_str()) {
                    (PathData::TUPLE, elements) => write!(f, "({elements})"),
                    (name, "") => f.write_str(name),
                    (name, arguments) => write!(f, "{name}<{arguments}>"),
                }
            }
            Self::Const(value) => write!(f, "{value}"),
            Self::Sized(_) => f.write_str("T"),
            Self::Unknown(_) => f.write_str("_"),
        }
    }
}
