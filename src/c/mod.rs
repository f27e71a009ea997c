//! C: its syntax tree, the printer that alone writes its text, and the names of generated symbols.

pub mod mangle;
mod print;
mod tree;

pub use print::print;
pub use tree::{
    Declaration, Expr, Function, Item, Name, Operator, Prefix, Record, Signature, Statement, Type,
};
