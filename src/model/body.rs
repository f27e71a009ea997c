//! Typed expressions: the one form that is both evaluated for constants and translated to OCaml.
//!
//! Patterns, `for`, methods, coercions and compound assignment are gone, and so are aliases.
//! Operands are evaluated from left to right, except that a write evaluates its value first.

pub use super::operator::{Binary, Comparison, Unary};
use super::{Path, Type, Value};
use crate::diagnostic::Span;
use crate::symbol::Symbol;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    /// The first ones are the signature's parameters. Names may repeat, and some are never used.
    pub locals: Vec<Local>,
    pub expr: Expr,
}

/// An index into [`Body::locals`].
pub type LocalId = usize;

/// Unique within a body.
pub type Label = u32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Local {
    pub name: Symbol,
    pub ty: Type,
    /// It, or a part of it, is written after its `Let`.
    pub assigned: bool,
    /// Its address, or that of a part, is taken.
    pub borrowed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expr {
    pub kind: ExprKind,
    /// An expression of type `!` may stand wherever another type is wanted.
    pub ty: Type,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ExprKind {
    /// With its path, if the source names a public constant.
    Const(Value, Option<Path>),
    /// A copy of what the place holds.
    Read(Place),
    Write(Place, Box<Expr>),
    Address(Place),
    /// Stands only directly in a block, and lasts to its end.
    Let(LocalId, Option<Box<Expr>>),
    Unary(Unary, Box<Expr>),
    /// Both operands have one type, but for a shift's count. Integers wrap, and counts are masked.
    /// Division by zero, and of the least value by -1, panics. Comparisons take `bool`s, `char`s,
    /// enums and thin pointers too, and the bit operators take `bool`s.
    Binary(Binary, Box<Expr>, Box<Expr>),
    /// Rust's `as`, between scalars and thin pointers of any kind, or between fat pointers.
    Cast(Box<Expr>),
    /// The same bytes as another type of the same size.
    Transmute(Box<Expr>),
    /// A thin pointer moved by an `isize` or `usize` number of its pointees. It may leave its block.
    Offset(Box<Expr>, Box<Expr>),
    /// A fat pointer, from a thin one to the first element and a length.
    Slice(Box<Expr>, Box<Expr>),
    SliceData(Box<Expr>),
    SliceLength(Box<Expr>),
    /// A record or an array: zeros, but for these values at these offsets.
    Aggregate(Vec<(u64, Expr)>),
    /// An array that is full of one value.
    Repeat(Box<Expr>),
    /// Of a function with a body or an extern one. Variadic arguments follow the others.
    Call(Path, Vec<Expr>),
    CallPointer(Box<Expr>, Vec<Expr>),
    /// Its value is the last expression's, or `()` if the block has that type.
    Block(Vec<Expr>),
    /// Also `&&` and `||`, with a constant in one branch.
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    Loop(Box<Loop>),
    /// An expression that `Break` can leave.
    Labeled(Label, Box<Expr>),
    Break(Label, Box<Expr>),
    Continue(Label),
    Return(Box<Expr>),
    Panic(Vec<MessagePart>),
}

/// A piece of a panic's message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MessagePart {
    Text(Symbol),
    /// An integer, a float, a `bool`, a `char` or a `&str`.
    Value(Expr, Format),
}

/// What follows the colon in a format string's `{}`. Only integers take a radix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Display,
    Debug,
    Hex { upper: bool, prefix: bool },
    Octal { prefix: bool },
    Binary { prefix: bool },
}

/// C's `for (; condition; step) body`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loop {
    pub label: Label,
    pub condition: Option<Expr>,
    pub body: Expr,
    pub step: Option<Expr>,
}

/// Somewhere that holds a value of a type with a size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub kind: PlaceKind,
    pub ty: Type,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PlaceKind {
    Local(LocalId),
    Static(Path),
    /// Of a thin pointer or reference.
    Deref(Box<Expr>),
    /// A fresh place that holds the value.
    Temporary(Box<Expr>),
    Field {
        of: Box<Place>,
        name: Symbol,
        offset: u64,
    },
    /// Of an array. It panics unless the `usize` index is below the length.
    Element {
        of: Box<Place>,
        index: Box<Expr>,
    },
}

/// An expression or a place, as [`Expr::walk`] meets them.
#[derive(Clone, Copy)]
pub enum Node<'a> {
    Expr(&'a Expr),
    Place(&'a Place),
}

impl Node<'_> {
    /// Visits the functions and statics that it names by itself.
    pub fn mentioned(self, visit: &mut dyn FnMut(Path)) {
        match self {
            Self::Expr(Expr { kind: ExprKind::Call(path, _), .. })
            | Self::Place(Place { kind: PlaceKind::Static(path), .. }) => visit(*path),
            Self::Expr(Expr { kind: ExprKind::Const(value, _), .. }) => value.mentioned(visit),
            _ => {}
        }
    }
}

impl Expr {
    /// Visits the expression and all that it holds, each before its parts.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(Node<'a>)) {
        use ExprKind::*;
        visit(Node::Expr(self));
        match &self.kind {
            Const(..) | Continue(_) | Let(_, None) => {}
            Panic(parts) => {
                for part in parts {
                    if let MessagePart::Value(value, _) = part {
                        value.walk(visit);
                    }
                }
            }
            Read(place) | Address(place) => place.walk(visit),
            Write(place, value) => {
                value.walk(visit);
                place.walk(visit);
            }
            Let(_, Some(a))
            | Unary(_, a)
            | Cast(a)
            | Transmute(a)
            | SliceData(a)
            | SliceLength(a)
            | Repeat(a)
            | Labeled(_, a)
            | Break(_, a)
            | Return(a) => a.walk(visit),
            Binary(_, a, b) | Offset(a, b) | Slice(a, b) => {
                [a, b].into_iter().for_each(|e| e.walk(visit))
            }
            If(a, b, c) => [a, b, c].into_iter().for_each(|e| e.walk(visit)),
            Aggregate(parts) => parts.iter().for_each(|(_, e)| e.walk(visit)),
            Call(_, all) | Block(all) => all.iter().for_each(|e| e.walk(visit)),
            CallPointer(callee, all) => {
                [&**callee].into_iter().chain(all).for_each(|e| e.walk(visit))
            }
            Loop(parts) => {
                let all = parts.condition.iter().chain([&parts.body]).chain(&parts.step);
                all.for_each(|e| e.walk(visit))
            }
        }
    }
}

impl Place {
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(Node<'a>)) {
        visit(Node::Place(self));
        match &self.kind {
            PlaceKind::Local(_) | PlaceKind::Static(_) => {}
            PlaceKind::Deref(value) | PlaceKind::Temporary(value) => value.walk(visit),
            PlaceKind::Field { of, .. } => of.walk(visit),
            PlaceKind::Element { of, index } => {
                of.walk(visit);
                index.walk(visit);
            }
        }
    }
}
