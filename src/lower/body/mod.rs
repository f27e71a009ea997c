//! Function bodies: typed expressions go in, and OCaml with the same results comes out.
//!
//! `translate` writes one statement for each read and call, in Rust's order, and keeps the values
//! between them as `scalar`s. `ir` then nests the statements into expressions, and names variables.

mod ir;
mod scalar;
mod translate;
mod uses;

pub use translate::{Function, lower};
pub use uses::Uses;
