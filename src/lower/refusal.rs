//! Why something has no OCaml form.

use crate::diagnostic::Span;

pub type Lowered<T> = Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// A clause: "it takes a slice".
    pub reason: String,
    /// The construct at fault, if it is not the whole item.
    pub span: Option<Span>,
}

impl<T: Into<String>> From<T> for Refusal {
    fn from(reason: T) -> Self {
        Self { reason: reason.into(), span: None }
    }
}
