//! The ways to call a C function.

use ocaml_ast::Type;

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

    pub fn summary(self) -> &'static str {
        match self {
            Self::Plain => "The functions, with the results that C gives.",
            Self::Checked => "The same functions, which raise Libc_error when they fail.",
            Self::WithErrno => "The same functions, with the errno that each call set, or 0.",
            Self::Nonblocking => {
                "Calls that keep the runtime lock, and give minus errno when they fail."
            }
        }
    }

    /// The result in this form, given that of the plain one.
    pub fn result(self, plain: Type) -> Type {
        if self == Self::WithErrno { Type::Tuple(vec![plain, Type::INT]) } else { plain }
    }
}
