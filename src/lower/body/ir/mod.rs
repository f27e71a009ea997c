//! The intermediate form of a body: OCaml's expressions, with jumps, and variables without names.

mod emit;
mod jumps;
mod logic;
mod simplify;
mod switch;
mod term;
mod variable;

pub use emit::Emitter;
pub use jumps::close;
pub use logic::{choice, not};
pub use simplify::simplify;
pub use term::{Callee, Handler, Kind, Target, Term};
pub use variable::Variable;
