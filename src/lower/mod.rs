//! Lowering: a model goes in, and the OCaml and C of a library come out, each line with its platforms.

#![allow(dead_code)]

pub mod access;
mod body;
mod calls;
mod context;
mod describe;
pub mod names;
mod repr;
mod types;
mod value;
mod wide;

pub use context::{Context, Lowering, Support};
pub use describe::Description;
pub use repr::{Carrier, Integer, Repr};

/// Fails with the reason why something has no OCaml form, as a clause: "it takes a slice".
pub type Lowered<T> = Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub reason: String,
    /// The construct at fault, if it is not the whole item.
    pub span: Option<crate::diagnostic::Span>,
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
}

/// One way to use an extern function or static: `let name parameters = body`, of this type.
#[derive(Clone, Debug, PartialEq)]
pub struct Wrapper {
    pub form: Form,
    pub parameters: Vec<ocaml_ast::Pattern>,
    pub body: ocaml_ast::Expr,
    pub ty: ocaml_ast::Type,
}

/// An extern function or static.
#[derive(Clone, Debug, PartialEq)]
pub struct Extern {
    /// Its own items of the stubs unit, which has no interface, and their C.
    pub stubs: Support,
    pub wrappers: Vec<Wrapper>,
}

pub struct Unit;

impl Unit {
    pub const STUBS: &str = "Ocrab_stubs";
}

/// A function with a body, or a constant. It follows the values that it names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Definition {
    /// What stands before the bindings and uses none of them, such as constant data.
    pub data: Vec<ocaml_ast::Item>,
    /// In order. They join one `let rec` if the function is part of a cycle.
    pub bindings: Vec<ocaml_ast::Binding>,
}
