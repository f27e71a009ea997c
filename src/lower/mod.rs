//! Lowering: a model goes in, and the OCaml and C of a library come out, each line with its platforms.

pub mod access;
mod body;
mod calls;
mod context;
mod describe;
mod docs;
mod gather;
mod items;
pub mod names;
mod order;
mod outcome;
mod piece;
mod repr;
mod types;
mod units;
mod value;
mod wide;

pub use calls::PRELUDE as C_PRELUDE;
pub use context::{Context, Lowering, Support};
pub use describe::Description;
pub use piece::Marked;
pub use repr::{Carrier, Integer, Repr};
pub use units::{Library, Text, Unit, indent_lines, quiet};

impl Lowering<'_> {
    /// Items that have no OCaml form are reported as skipped.
    pub fn lower(&self, reporter: &crate::diagnostic::Reporter) -> Library {
        self.arrange(self.gather(reporter))
    }
}

/// Fails with the reason why something has no OCaml form, as a clause: "it takes a slice".
pub type Lowered<T> = Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub reason: String,
    /// The construct at fault, if it is not the whole item.
    pub span: Option<crate::diagnostic::Span>,
}

impl Refusal {
    /// The front end has said why.
    fn reported() -> Self {
        "".into()
    }
}

impl<T: Into<String>> From<T> for Refusal {
    fn from(reason: T) -> Self {
        Self { reason: reason.into(), span: None }
    }
}

/// How a library is divided among OCaml's compilation units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// One file holds everything.
    Flat,
    /// Many units, which build faster and of which a program links only those that it uses.
    Units,
}

/// The ways to call a C function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Form {
    Plain,
    Checked,
    WithErrno,
    Nonblocking,
}

impl Form {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Checked, Self::WithErrno, Self::Nonblocking];

    /// The module that holds the functions of this form.
    pub fn module(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Checked => Some("Checked"),
            Self::WithErrno => Some("With_errno"),
            Self::Nonblocking => Some("Nonblocking"),
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Plain => "The functions, with the results that C gives.",
            Self::Checked => "The same functions, which raise Libc_error when they fail.",
            Self::WithErrno => "The same functions, with the errno that each call set, or 0.",
            Self::Nonblocking => {
                "Calls that keep the runtime lock, and give minus errno when they fail."
            }
        }
    }
}

/// One way to use an extern function or static: `let name parameters = body`, of this type.
#[derive(Clone, Debug, PartialEq)]
pub struct Wrapper {
    pub form: Form,
    pub parameters: Vec<ocaml_ast::Pattern>,
    pub body: ocaml_ast::Expr,
    pub ty: ocaml_ast::Type,
    /// If there are any, it is an `external` of these instead, which takes no room in a program.
    pub primitives: Vec<String>,
}

/// An extern function or static.
#[derive(Clone, Debug, PartialEq)]
pub struct Extern {
    /// Its own items of the stubs unit, which has no interface, and their C.
    pub stubs: Support,
    pub wrappers: Vec<Wrapper>,
}
