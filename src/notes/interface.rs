//! Notes that have been checked: how each OCaml value of the safe layer meets C, on each platform.

use super::syntax::{Code, Container, Fails};
use crate::diagnostic::Span;
use crate::model::{Int, Link};
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms};

/// A crate's safe layer. Every list is in the order of the notes, but a record follows those it holds.
#[derive(Default)]
pub struct Interface {
    pub platforms: Platforms,
    pub unix_errors: bool,
    pub constants: Vec<(Symbol, Cases<(Number, i128)>)>,
    pub modules: Vec<Module>,
    pub functions: Vec<Cases<Function>>,
    pub requests: Vec<Requests>,
    pub code: Vec<(Platforms, Code)>,
}

pub struct Module {
    pub name: Symbol,
    pub span: Span,
    pub doc: Option<String>,
    pub hidden: bool,
    pub platforms: Platforms,
    pub kind: ModuleKind,
}

pub enum ModuleKind {
    /// A member's name has lost its prefix.
    Family {
        is_flags: bool,
        closed: bool,
        members: Vec<(Symbol, Cases<i64>)>,
    },
    Record(Cases<Record>),
    Opaque,
    Handle(Cases<Handle>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub size: u64,
    /// Each is an [`Usage::Input`], a [`Usage::Length`] or [`Usage::Fixed`].
    pub fields: Vec<Slot>,
    pub rest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Handle {
    pub close: Option<Callee>,
    pub parent: Option<Symbol>,
    pub shared: bool,
    pub is_static: bool,
    /// It is a pointer, and NULL is none.
    pub refuses_null: bool,
}

/// The requests of one line, which differ only in their last constant.
pub struct Requests {
    pub module: Symbol,
    /// How many earlier lines of the module start with the same constant.
    pub number: usize,
    pub names: Vec<(Symbol, Cases<i64>)>,
    pub calls: Cases<RequestCalls>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RequestCalls {
    pub leading: Vec<i64>,
    /// One for each function that takes the module's requests.
    pub functions: Vec<Function>,
}

/// A type that C passes or returns.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Void,
    Scalar(Scalar),
    Array(Box<Operand>, u64),
    Record { is_union: bool, members: Vec<Operand> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Int(Int),
    F32,
    F64,
    Pointer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Callee {
    pub name: Symbol,
    pub link: Link,
    pub parameters: Vec<Operand>,
    pub variadic: bool,
    pub result: Operand,
}

/// What OCaml makes of a scalar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Int(Option<(i64, i64)>),
    Int64,
    Bool,
    Float,
    Fd,
    Errno,
    Port,
    Flags(Symbol),
    Choice(Symbol),
}

/// How an object in C's memory and an OCaml value stand for each other.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Number(Scalar, Number),
    Record(Symbol),
    Handle(Symbol, Scalar),
    Sequence(Sequence, Extent),
    /// The target has this size, unless it is a sequence.
    Pointer {
        to: Box<Shape>,
        size: u64,
        free: Option<Box<Callee>>,
    },
    /// The pointer to the first record, and the offset of each one's pointer to the next.
    Linked {
        record: Symbol,
        next: u64,
        free: Option<Box<Callee>>,
    },
    /// A pointer or a handle that may be NULL, or a number that may be -1.
    Optional(Box<Shape>),
    /// The `value` of any request.
    Any,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sequence {
    Text,
    Data,
    /// With the size of its C type, if it has one.
    Opaque(Symbol, Option<u64>),
    /// With the size of an element, and of its first scalar, which is zero in one that ends an array.
    Elements {
        container: Container,
        element: Box<Shape>,
        size: u64,
        head: u64,
    },
}

/// How many elements a sequence has.
#[derive(Clone, Debug, PartialEq)]
pub enum Extent {
    Fixed(u64),
    /// As many as its slot's length says.
    Counted,
    Terminated,
    /// An integer at this offset gives the size, or if there are variants, chooses it.
    Tagged {
        offset: u64,
        int: Int,
        variants: Option<Vec<(i64, u64)>>,
    },
}

/// An argument, a field of a struct that is one, or a field of a record.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub name: Symbol,
    pub place: Carrier,
    pub usage: Usage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Carrier {
    Argument(Operand),
    /// In the struct of that slot, or else in the record.
    Field {
        parent: Option<usize>,
        offset: u64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Usage {
    Input {
        shape: Shape,
        is_path: bool,
        is_kept: bool,
        is_consumed: bool,
    },
    /// A pointer to memory that C fills. The size is that of the target, or of each element.
    Output {
        target: Shape,
        size: u64,
        capacity: Capacity,
    },
    /// A pointer to a struct of this size, which C makes into a handle.
    NewHandle(Symbol, u64),
    /// Written before the call, and read after it.
    Update(Shape),
    /// Only read, after the call.
    Read(Shape),
    /// A pointer to OCaml's own memory or a copy of it; with `indirect`, to such a pointer.
    Buffer {
        kind: Buffer,
        is_filled: bool,
        indirect: bool,
    },
    /// The count of that slot, times the unit.
    Length {
        of: usize,
        unit: u64,
        int: Int,
        indirect: bool,
        is_returned: bool,
    },
    Fixed(Scalar, Fixed),
    Scratch,
    Found,
    /// Later slots are its fields. It is passed by value unless its place holds a pointer.
    Struct {
        size: u64,
        handle: Option<Symbol>,
        free: Option<Box<Callee>>,
    },
    Callback {
        callback: Box<Callback>,
        is_kept: bool,
    },
    Context,
    /// The next constant of a request.
    Request(Scalar),
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Capacity {
    Fixed(u64),
    /// An `int` argument.
    Given,
    /// At first this, and more on each further call.
    Growing(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Buffer {
    Bytes,
    Vectors,
    /// With its least size.
    Bigstring(u64),
    Mapped,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fixed {
    Number(i64),
    Text(Symbol),
    Call(Box<Callee>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Callback {
    /// Each is [`Usage::Read`], an output of bytes, a length or ignored.
    pub slots: Vec<Slot>,
    /// The argument that is the user data, or from which a function gets it.
    pub context: (usize, Option<Callee>),
    pub result: CallbackResult,
    /// What C gets if the closure raises.
    pub fallback: i64,
    pub is_optional: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CallbackResult {
    Void,
    /// A number or text.
    Value(Shape),
    /// The number of the bytes that the closure returns, which go in that slot.
    Length(usize, Scalar),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: Symbol,
    pub callee: Callee,
    /// What the library's manual calls it.
    pub manual: Symbol,
    pub slots: Vec<Slot>,
    pub result: ResultRole,
    pub failure: Failure,
    pub manner: Manner,
    /// The module of its requests, if this is what all of them share.
    pub requests: Option<Symbol>,
    /// The slot that holds the `value` of a request.
    pub value: Option<usize>,
    /// How many of the slots are not the request's own.
    pub shared_slots: usize,
    pub hidden: bool,
    pub doc: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ResultRole {
    Ignored,
    /// With the function that counts its elements.
    Value(Shape, Option<Callee>),
    /// Whether it is this value.
    Is(i64),
    /// How much of that slot was filled.
    Length(usize),
    /// A mapping as long as that slot says.
    Mapped(usize),
    Error,
    Never,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub fails: Fails<i64>,
    pub message: Option<Message>,
    /// If there are any, no other code is a failure.
    pub only: Vec<i64>,
    pub allowed: Vec<i64>,
    pub absent: Vec<i64>,
    /// The notes name such codes, even if this platform has none of them.
    pub may_be_absent: bool,
    /// The codes that ask for larger buffers, if the call is ever repeated.
    pub grow: Option<Vec<i64>>,
    /// The handles that a failed call may have made.
    pub made_handles: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Call(Callee, Vec<MessageArgument>),
    /// A pointer at this offset in the struct of that slot's handle.
    Field {
        slot: usize,
        offset: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MessageArgument {
    Code,
    /// That slot's handle, or its ancestor so many generations up.
    Handle(usize, usize),
    Null,
    Buffer,
    BufferSize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manner {
    pub never_blocks: bool,
    pub nonblocking: bool,
    pub forks: bool,
    pub signals: bool,
    pub unwinds: bool,
    pub lock: Option<Symbol>,
    pub shared_lock: Option<Symbol>,
    /// The handles that it makes serve only the calling thread.
    pub one_thread: bool,
    /// The request that sets a callback's user data.
    pub context: Option<i64>,
}

impl Shape {
    /// Itself, if it is not optional.
    pub fn required(&self) -> &Self {
        match self {
            Self::Optional(shape) => shape,
            shape => shape,
        }
    }

    /// What is behind its options and pointers.
    pub fn content(&self) -> &Self {
        match self {
            Self::Optional(shape) | Self::Pointer { to: shape, .. } => shape.content(),
            shape => shape,
        }
    }

    pub fn content_mut(&mut self) -> &mut Self {
        match self {
            Self::Optional(shape) | Self::Pointer { to: shape, .. } => shape.content_mut(),
            shape => shape,
        }
    }
}

impl Sequence {
    pub fn element_size(&self) -> u64 {
        match self {
            Self::Elements { size, .. } => *size,
            _ => 1,
        }
    }
}

impl Usage {
    pub fn shape(&self) -> Option<&Shape> {
        match self {
            Self::Input { shape, .. }
            | Self::Output { target: shape, .. }
            | Self::Update(shape)
            | Self::Read(shape) => Some(shape),
            _ => None,
        }
    }

    /// The module of the handle that it is given.
    pub fn given_handle(&self) -> Option<Symbol> {
        match self {
            Self::Input { shape, .. } => match shape.required() {
                Shape::Handle(module, _) => Some(*module),
                _ => None,
            },
            Self::Struct { handle, .. } => *handle,
            _ => None,
        }
    }
}
