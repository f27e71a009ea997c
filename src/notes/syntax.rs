//! Notes as they are written. Nothing here has met the model yet.

use std::path::PathBuf;

use super::names::Names;
pub use super::names::Word;
use crate::diagnostic::Span;
use crate::symbol::Symbol;
use crate::target::Platforms;

/// What one file says, which holds for the platforms of that file.
#[derive(Clone, Debug)]
pub struct On<T> {
    pub platforms: Platforms,
    pub value: T,
}

/// All the files of a crate's notes, each list in the order of its text.
#[derive(Default)]
pub struct Notes {
    /// Those that have a safe layer.
    pub safe_platforms: Platforms,
    pub unix_errors: bool,
    /// Each with its alternatives.
    pub functions: Vec<On<(Word, Vec<Note>)>>,
    pub calls: Vec<On<(Names, Vec<Clause>)>>,
    pub unwrapped: Vec<On<(Names, String)>>,
    pub twins: Vec<On<(Word, Word)>>,
    pub types: Vec<On<(Names, Trait)>>,
    pub constants: Vec<On<(Names, Trait)>>,
    pub defined: Vec<On<(Word, i128)>>,
    pub modules: Vec<On<Module>>,
    pub requests: Vec<On<Requests>>,
    pub code: Vec<On<Code>>,
}

/// What `[types]` and `[constants]` say of a name.
#[derive(Clone, Debug, PartialEq)]
pub enum Trait {
    Wide,
    Size,
    NoClosures,
    BitPattern,
    /// The type of the field that holds the constant, or that field.
    HeldAs(Word),
    Role(Role),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub span: Span,
    pub callee: Option<Word>,
    pub parameters: Vec<Parameter>,
    pub result: Option<Role>,
    pub clauses: Vec<Clause>,
}

/// In a struct, the name is the field's, with dots.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: Option<Word>,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Role {
    pub span: Span,
    pub mode: Mode,
    pub kind: Kind,
    pub optional: bool,
    /// `as`
    pub c_type: Option<Word>,
    /// `freed`
    pub free: Option<Word>,
    /// `at`
    pub place: Option<Word>,
    /// `context(f)`
    pub context: Option<Word>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Plain,
    In,
    Out,
    InOut,
    Result,
    Consumed,
    Kept,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Default,
    Int(Option<(Word, Word)>),
    Int64,
    Address,
    Bool,
    /// Whether the result is this value.
    Is(Word),
    Float,
    Fd,
    Errno,
    Port,
    Module(Word),
    String {
        is_path: bool,
        count: Option<Word>,
    },
    Data(Option<Word>),
    Elements(Container, Box<Role>, Option<Word>),
    Linked(Word, Word),
    Length {
        in_bytes: bool,
        of: Option<Word>,
    },
    Bytes,
    Vectors,
    Bigstring(Option<Word>),
    Mapped(Option<Word>),
    Fixed(Word),
    FixedText(Symbol),
    FixedCall(Word),
    Null,
    Scratch,
    Found,
    Skip,
    /// With its handle, if it is a handle's.
    Struct(Option<Word>, Vec<Parameter>),
    /// With its result, and what C gets in place of that if the closure raises.
    Callback(Vec<Parameter>, Option<Box<Role>>, Option<Word>),
    Context,
    Request(Option<Word>),
    Value,
    Error,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Container {
    List,
    Array,
    Pair,
}

/// Arguments count from 0 here.
#[derive(Clone, Debug, PartialEq)]
pub enum Clause {
    If(Platforms),
    NeverBlocks,
    Nonblocking,
    Forks,
    Signals,
    Unwinds,
    Lock(Symbol),
    Shares(Word),
    OneThread,
    Fails(Fails),
    Message(Vec<Word>),
    Allow(Vec<Word>),
    None(Vec<Word>),
    Grow(Vec<Word>),
    Context(Word),
    Hidden,
    Doc(String),
    Keeps(usize, Until),
    Drops,
    Lends,
    Frees(usize),
    /// It frees the pointer that the argument points to, or begins with.
    FreesTarget(usize),
    /// No other errno is a failure.
    Only(Vec<Word>),
    Parses,
    Formats,
    Wide(usize),
    SystemCall,
    StartsThread,
    NoClosures,
    Unavailable,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Until {
    Released,
    /// The same, in a call where this argument has this flag.
    ReleasedIf(usize, Word),
    NextCall,
    /// Until a function that drops is given this argument, or else the result.
    Dropped(Option<usize>),
}

/// How a call fails. `V` is a value: a [`Word`] as written, and a number once it is checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fails<V = Word> {
    pub test: Test<V>,
    /// The test is a failure only if errno was set.
    pub needs_errno: bool,
    pub code: ErrorCode<V>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test<V = Word> {
    Never,
    /// All ones, or NULL.
    MinusOne,
    Is(V),
    IsNot(V),
    Negative,
    /// Less than that argument.
    Below(usize),
    /// Any result, if errno was set.
    Errno,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ErrorCode<V = Word> {
    Errno,
    /// The result, which is the library's own code.
    Result,
    /// The result, which is an errno.
    Number,
    /// What `GetLastError` gives, which is Windows' own code.
    LastError,
    /// The same, as an errno where there is one.
    Winsock,
    Constant(V),
}

#[derive(Clone, Debug)]
pub struct Module {
    pub name: Word,
    pub doc: Option<String>,
    pub hidden: bool,
    pub kind: ModuleKind,
}

#[derive(Clone, Debug)]
pub enum ModuleKind {
    Family { is_flags: bool, members: Names, prefix: Option<Symbol>, closed: bool },
    Record { c: Word, fields: Vec<(Names, Vec<Role>)>, only: bool, rest: bool },
    Opaque { c: Option<Word>, length: Option<Word>, tag: Option<Word>, variants: Vec<(Word, Word)> },
    Handle(Handle),
}

#[derive(Clone, Debug)]
pub struct Handle {
    pub close: Option<Word>,
    pub c: Option<Word>,
    pub parent: Option<Word>,
    pub inline: bool,
    pub shared: bool,
    pub made_on_failure: bool,
    pub is_static: bool,
    pub may_be_null: bool,
}

/// One line of `[requests.M]`.
#[derive(Clone, Debug)]
pub struct Requests {
    pub module: Word,
    /// The constants before the colon.
    pub leading: Vec<Word>,
    pub names: Names,
    pub alternatives: Vec<Request>,
}

#[derive(Clone, Debug)]
pub enum Request {
    Arguments(Note),
    Value(Role, Vec<Clause>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    pub file: PathBuf,
    pub ml: String,
    pub mli: Option<String>,
    pub module: Option<Word>,
    pub needs: Vec<Word>,
    pub uses: Vec<Word>,
}

impl Role {
    pub fn new(span: Span, kind: Kind) -> Self {
        let (c_type, free, place, context) = (None, None, None, None);
        Self { span, mode: Mode::Plain, kind, optional: false, c_type, free, place, context }
    }
}

impl Clause {
    /// Those of the platforms that a list of clauses is about.
    pub fn platforms(clauses: &[Self], among: Platforms) -> Platforms {
        clauses.iter().fold(among, |left, clause| match clause {
            Self::If(platforms) => left & *platforms,
            _ => left,
        })
    }
}

impl<V> ErrorCode<V> {
    pub fn is_last_error(&self) -> bool {
        matches!(self, Self::LastError | Self::Winsock)
    }
}

impl<V: Copy> Fails<V> {
    pub const NEVER: Self = Self { test: Test::Never, needs_errno: false, code: ErrorCode::Errno };

    pub fn try_map<W, E>(self, mut f: impl FnMut(V) -> Result<W, E>) -> Result<Fails<W>, E> {
        let test = match self.test {
            Test::Never => Test::Never,
            Test::MinusOne => Test::MinusOne,
            Test::Is(value) => Test::Is(f(value)?),
            Test::IsNot(value) => Test::IsNot(f(value)?),
            Test::Negative => Test::Negative,
            Test::Below(argument) => Test::Below(argument),
            Test::Errno => Test::Errno,
        };
        let code = match self.code {
            ErrorCode::Errno => ErrorCode::Errno,
            ErrorCode::Result => ErrorCode::Result,
            ErrorCode::Number => ErrorCode::Number,
            ErrorCode::LastError => ErrorCode::LastError,
            ErrorCode::Winsock => ErrorCode::Winsock,
            ErrorCode::Constant(value) => ErrorCode::Constant(f(value)?),
        };
        Ok(Fails { test, needs_errno: self.needs_errno, code })
    }
}
