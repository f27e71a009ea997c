//! Notes: what a declaration cannot say. TOML files go in, and [`Notes`] come out, which the raw
//! layer reads. Checked against the model, they give the [`Interface`] of the safe layer.
//!
//! `docs/notes.md` and `docs/roles.md` describe the format.

pub mod binding;
mod calls;
mod check;
mod draft;
pub mod interface;
mod names;
mod origin;
mod parse;
mod raw;
mod read;
mod syntax;

pub use check::{Rigor, check};
pub use draft::draft;
pub use interface::Interface;
pub use names::Names;
pub use origin::Origin;
pub use raw::RawNotes;
pub use read::read;
pub use syntax::{Clause, Code, Container, ErrorCode, Fails, Notes, On, Test, Trait, Until, Word};
