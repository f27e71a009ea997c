//! Lowers one item for one witness, with a file for each kind.

mod accessors;
mod constant;
mod forwarder;
mod function;
mod member_names;
mod module;
mod output;
mod printer;
mod statics;
mod value;

pub use accessors::{FieldAccess, lower_field};
pub use member_names::member_pairs;
pub use module::{lower_module, lower_names};
pub use output::Output;
pub use printer::lower_printer;
pub use value::{item_type, lower_value};
