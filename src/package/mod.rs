//! Packaging: a lowered library goes in, and the text of files comes out.
//!
//! `one_file` and `units` are two ways to arrange the same trees, and `source` prints either.

mod headers;
mod interfaces;
mod link;
mod marks;
mod narrow_types;
mod one_file;
mod partition;
mod portable;
mod project;
mod runtime;
mod safe;
mod scopes;
mod source;
mod units;
mod variant_check;

pub use link::{Archive, Native};
pub use one_file::{OneFile, Runtime};
pub use project::{Options, Project};
