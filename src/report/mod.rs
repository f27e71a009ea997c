//! Tells people and tools about a model: a model goes in, and text comes out.

pub(crate) mod corrections;
mod diff;
mod facts;
mod safe;
mod show;
mod view;

pub use diff::Diff;
pub use facts::Facts;
pub use show::show;
