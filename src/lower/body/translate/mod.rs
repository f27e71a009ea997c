//! From the model's typed expressions to terms. Each file adds one job to the `Translator`.

mod boundary;
mod call;
mod cast;
mod constant;
mod control;
mod counting;
mod expr;
mod function;
mod layout;
mod loops;
mod memory;
mod operators;
mod panic;
mod place;
mod survey;
mod translator;
mod values;

pub use function::{Function, lower};
