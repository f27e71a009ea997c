//! Rust source after macro expansion. Whatever a `cfg` can remove carries the platforms that keep it.

use std::sync::{Arc, LazyLock, OnceLock};

use smallvec::SmallVec;

pub use super::hygiene::{MacroId, Mark};
pub use super::literal::Literal;
pub use super::token::CrateId;
use crate::diagnostic::Span;
use crate::model::Library;
use crate::model::body::{Binary, Format};
use crate::symbol::Symbol;
use crate::target::Platforms;

/// The name of a [`ItemKind::Broken`] which says that its module may have items of any name.
pub const ANY_NAME: &str = "*";

#[derive(Debug)]
pub struct Item {
    pub name: Symbol,
    pub span: Span,
    pub platforms: Platforms,
    pub visibility: Visibility,
    pub attributes: Option<Box<Attributes>>,
    pub generics: Box<[Generic]>,
    pub kind: ItemKind,
    /// The blocks inside it that hold items, each after the block around it.
    pub scopes: Box<[Scope]>,
    /// It is written in the one file that is wanted.
    pub in_focus: bool,
    /// Literals may overflow their types.
    pub lets_literals_wrap: bool,
}

#[derive(Debug)]
pub enum ItemKind {
    Const(Ty, Expr),
    /// Without a value, it is extern.
    Static {
        ty: Ty,
        mutable: bool,
        value: Option<Expr>,
    },
    Function(Box<LazyFunction>),
    Alias(Ty),
    Record {
        is_union: bool,
        shape: Shape,
        fields: Vec<Field>,
    },
    Enum(Vec<Variant>),
    /// Another thread may be reading its file; it is set once the crate is loaded.
    Module(Arc<OnceLock<Vec<Item>>>),
    /// Under the item's name; a glob has none.
    Use {
        path: Path,
        is_glob: bool,
        types_only: bool,
    },
    ExternCrate(Symbol),
    Impl {
        ty: Ty,
        of_trait: Option<Box<TraitImpl>>,
        members: Vec<Item>,
    },
    Trait(Vec<Declaration>),
    /// It has a syntax error, or is an `include` that failed, so its uses are not reported as well.
    Broken,
}

#[derive(Debug)]
pub struct TraitImpl {
    /// Of the trait, without its generic arguments.
    pub path: Path,
    pub has_arguments: bool,
    /// Its members, unless all of them are read.
    pub declarations: Vec<Declaration>,
}

/// A member of a trait or an `impl`, as far as the search for a method needs it.
#[derive(Clone, Copy, Debug)]
pub struct Declaration {
    /// A macro call may declare any name.
    pub name: Option<Symbol>,
    pub receiver: Receiver,
}

/// How a member takes `self`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Receiver {
    None,
    Value,
    /// Whether it is `&mut self`.
    Reference(bool),
    Unknown,
}

#[derive(Clone, Debug)]
pub enum Visibility {
    Public,
    Private,
    Within(Box<Path>),
}

/// What the attributes of an item, a field or a variant say.
#[derive(Clone, Debug, Default)]
pub struct Attributes {
    pub docs: String,
    pub deprecated: Vec<(Platforms, Symbol)>,
    pub reprs: Vec<(Platforms, Repr)>,
    /// From `link_name` and `export_name`.
    pub link_names: Vec<(Platforms, Symbol)>,
    /// Where it has `no_mangle` or `export_name`.
    pub unmangled: Platforms,
    pub libraries: Vec<(Platforms, Library)>,
    pub derives: Vec<Symbol>,
    /// Where a variant is its enum's `#[default]`.
    pub is_default: Platforms,
    pub never_inline: bool,
    /// An attribute macro, which might change anything.
    pub unknown: Option<(Platforms, Symbol)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repr {
    C,
    Transparent,
    Packed(u64),
    Align(u64),
    Int(Symbol),
}

#[derive(Debug)]
pub struct Generic {
    pub name: Symbol,
    /// The type of a const parameter.
    pub constant: Option<Ty>,
    pub default: Option<Argument>,
    /// It has a bound that only some of the integer types may meet.
    pub is_selective: bool,
    /// `?Sized`
    pub may_be_unsized: bool,
}

#[derive(Debug)]
pub struct Scope {
    pub parent: Option<usize>,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Named,
    Tuple,
    Unit,
}

#[derive(Debug)]
pub struct Field {
    /// A tuple's fields are numbered once the platform is known.
    pub name: Option<Symbol>,
    pub span: Span,
    pub platforms: Platforms,
    pub public: bool,
    pub attributes: Option<Box<Attributes>>,
    pub ty: Ty,
}

#[derive(Debug)]
pub struct Variant {
    pub name: Symbol,
    pub span: Span,
    pub platforms: Platforms,
    pub attributes: Option<Box<Attributes>>,
    pub has_fields: bool,
    pub value: Option<Expr>,
}

pub type LazyFunction = LazyLock<Function, Box<dyn FnOnce() -> Function + Send>>;

#[derive(Clone, Debug)]
pub struct Function {
    pub signature: Signature,
    pub is_const: bool,
    pub has_receiver: bool,
    /// Without one, it is extern.
    pub body: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub abi: Symbol,
    pub parameters: Vec<Parameter>,
    pub variadic: bool,
    pub result: Ty,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub platforms: Platforms,
    pub pattern: Pattern,
    pub ty: Ty,
}

#[derive(Clone, Debug)]
pub struct Path {
    pub root: Root,
    pub segments: SmallVec<[Segment; 1]>,
    pub span: Span,
    pub mark: Mark,
}

#[derive(Clone, Debug)]
pub enum Root {
    Relative,
    /// `::name`
    Global,
    /// `$crate::name`
    Crate(CrateId),
    /// `<T>::name`
    Type(Box<Ty>),
}

#[derive(Clone, Debug)]
pub struct Segment {
    pub name: Symbol,
    pub arguments: Box<[Argument]>,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Type(Ty),
    Const(Expr),
}

/// Source that OCrab cannot use.
#[derive(Clone, Copy, Debug)]
pub enum Gap {
    /// Valid Rust outside the subset, as a noun phrase.
    Unsupported(Symbol),
    /// Its error has been reported.
    Invalid,
}

#[derive(Clone, Debug)]
pub enum Ty {
    Path(Path),
    Pointer {
        mutable: bool,
        to: Box<Ty>,
    },
    Reference {
        mutable: bool,
        to: Box<Ty>,
    },
    Array(Box<Ty>, Box<Expr>),
    Slice(Box<Ty>),
    Tuple(Vec<Ty>),
    Function(Box<Signature>),
    /// `<T as Trait>::Name`, with the last name of the trait, which has no arguments.
    Associated {
        of: Box<Ty>,
        of_trait: Symbol,
        name: Symbol,
        span: Span,
    },
    Never,
    Infer(Span),
    /// The call of a macro that has several definitions.
    Cases(Vec<(Platforms, Ty)>),
    Gap(Gap, Span),
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Literal(Literal),
    Path(Box<Path>),
    /// `cfg!(...)`
    Cfg(Platforms),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Deref(Box<Expr>),
    Borrow {
        mutable: bool,
        raw: bool,
        of: Box<Expr>,
    },
    Binary(Binary, Box<[Expr; 2]>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    Assign(Option<Binary>, Box<[Expr; 2]>),
    Cast(Box<Expr>, Box<Ty>),
    Field(Box<Expr>, Symbol),
    Index(Box<[Expr; 2]>),
    Range {
        start: Option<Box<Expr>>,
        end: Option<Box<Expr>>,
        inclusive: bool,
    },
    Call(Box<Expr>, List),
    MethodCall(Box<Expr>, Box<Segment>, List),
    Closure(Box<Closure>),
    Tuple(List),
    Array(List),
    Repeat(Box<[Expr; 2]>),
    Struct(Box<Path>, Vec<(Platforms, Symbol, Expr)>, Option<Box<Expr>>),
    /// `offset_of!(T, a.b)`
    OffsetOf(Box<Ty>, Vec<Symbol>),
    Block(Box<Block>),
    /// `const { ... }`
    Const(Box<Expr>),
    /// `_`, on the left of an assignment.
    Underscore,
    If(Box<Expr>, Box<Expr>, Option<Box<Expr>>),
    /// In the condition of an `if` or a `while`.
    Let(Box<Pattern>, Box<Expr>),
    Match(Box<Expr>, Vec<Arm>),
    /// `while`, or without a condition `loop`.
    Loop(Option<Name>, Option<Box<Expr>>, Box<Expr>),
    For(Option<Name>, Box<Pattern>, Box<[Expr; 2]>),
    Break(Option<Name>, Option<Box<Expr>>),
    Continue(Option<Name>),
    Return(Option<Box<Expr>>),
    /// `value?`
    Try(Box<Expr>),
    Panic(Vec<MessagePart>),
    /// The call of a macro that has several definitions.
    Cases(Vec<(Platforms, Expr)>),
    Gap(Gap),
}

/// Arguments or elements.
pub type List = Vec<(Platforms, Expr)>;

#[derive(Clone, Debug)]
pub struct Closure {
    pub parameters: Vec<(Pattern, Option<Ty>)>,
    pub result: Option<Ty>,
    pub body: Expr,
}

#[derive(Clone, Debug)]
pub enum MessagePart {
    Text(Symbol),
    /// It stays as it is written if the value cannot be shown.
    Hole {
        value: Expr,
        format: Option<Format>,
        written: Symbol,
    },
}

/// A variable or a label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name(pub Symbol, pub Mark);

#[derive(Clone, Debug)]
pub struct Block {
    pub label: Option<Name>,
    /// An index into its item's scopes.
    pub scope: Option<usize>,
    pub statements: Vec<(Platforms, Statement)>,
}

#[derive(Clone, Debug)]
pub enum Statement {
    Let {
        pattern: Box<Pattern>,
        ty: Option<Box<Ty>>,
        value: Option<Expr>,
        otherwise: Option<Box<Expr>>,
    },
    /// With no `;`, the last one is the block's value.
    Expr { expr: Expr, semicolon: bool },
    /// The definition of a macro, whose own names mean what they do here.
    Macro(MacroId),
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub platforms: Platforms,
    pub pattern: Pattern,
    pub guard: Option<Expr>,
    pub body: Expr,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub kind: PatternKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum PatternKind {
    Wild,
    /// `..`
    Rest,
    /// A new variable, unless it names a constant or a variant.
    Name {
        name: Name,
        mutable: bool,
        by_reference: bool,
        inner: Option<Box<Pattern>>,
    },
    /// A literal or a path.
    Value(Box<Expr>),
    Range {
        start: Option<Box<Expr>>,
        end: Option<Box<Expr>>,
        inclusive: bool,
    },
    Or(Vec<Pattern>),
    Reference(Box<Pattern>),
    Tuple(Option<Box<Path>>, Vec<Pattern>),
    Array(Vec<Pattern>),
    Struct(Box<Path>, Vec<(Symbol, Pattern)>),
    Gap(Gap),
}

impl Item {
    /// The platforms on which the compiled crate offers C this function or static.
    pub fn exported_by_symbol(&self) -> Platforms {
        let unmangled = self.attributes.as_ref().map(|attributes| attributes.unmangled);
        let is_for_c = |_: &Platforms| match &self.kind {
            ItemKind::Function(function) => {
                function.body.is_some()
                    && function.signature.abi != "Rust"
                    && self.generics.is_empty()
            }
            kind => matches!(kind, ItemKind::Static { value: Some(_), .. }),
        };
        let unmangled = unmangled.filter(|platforms| !platforms.is_empty());
        unmangled.filter(is_for_c).unwrap_or_default() & self.platforms
    }
}

impl Path {
    pub fn single(name: Symbol, span: Span, mark: Mark) -> Self {
        let segments = [Segment { name, arguments: Box::default() }].into();
        Self { root: Root::Relative, segments, span, mark }
    }

    /// Its one name, if it is nothing more.
    pub fn as_name(&self) -> Option<Symbol> {
        match (&self.root, &*self.segments) {
            (Root::Relative, [only]) if only.arguments.is_empty() => Some(only.name),
            _ => None,
        }
    }
}

impl Pattern {
    /// Whether the test holds of the pattern or of one inside it.
    pub fn any(&self, test: fn(&PatternKind) -> bool) -> bool {
        test(&self.kind)
            || match &self.kind {
                PatternKind::Reference(inner) | PatternKind::Name { inner: Some(inner), .. } => {
                    inner.any(test)
                }
                PatternKind::Or(all) | PatternKind::Tuple(_, all) | PatternKind::Array(all) => {
                    all.iter().any(|inner| inner.any(test))
                }
                PatternKind::Struct(_, fields) => fields.iter().any(|(_, inner)| inner.any(test)),
                _ => false,
            }
    }

    /// Whether it has a `ref` binding.
    pub fn borrows(&self) -> bool {
        self.any(|kind| matches!(kind, PatternKind::Name { by_reference: true, .. }))
    }
}

pub fn names_an_integer(name: &str) -> bool {
    matches!(name.strip_prefix(['i', 'u']), Some("8" | "16" | "32" | "64" | "128" | "size"))
}
