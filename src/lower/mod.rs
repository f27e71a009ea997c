//! Lowering: a model goes in, and the syntax trees of a library come out, each with its platforms.

pub mod access;
mod body;
mod context;
mod describe;
mod docs;
pub mod ffi;
mod form;
mod items;
mod library;
pub mod members;
pub mod names;
mod newtypes;
mod noted;
mod order;
mod platform;
mod refusal;
mod repr;
pub mod scalars;
mod types;
mod value;
mod worklist;

pub use context::{Context, Lowering, Support};
pub use describe::Description;
pub use ffi::prelude as c_prelude;
pub use form::Form;
pub use library::{Group, Library, Section, Side};
pub use platform::Platform;
pub use refusal::{Lowered, Refusal};
pub use repr::{Carrier, Integer, Repr};
pub use worklist::lower;
