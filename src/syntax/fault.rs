//! An error in the tokens being read.

use crate::diagnostic::Position;

#[derive(Debug)]
pub struct Fault {
    pub at: Position,
    pub message: String,
}

pub type Parsed<T> = Result<T, Fault>;

impl Fault {
    pub fn at<T>(at: Position, message: impl Into<String>) -> Parsed<T> {
        Err(Self { at, message: message.into() })
    }
}
