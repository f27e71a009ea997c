//! An OCaml syntax tree and its pretty-printer.
//!
//! Only the printer writes escapes and parentheses. Names are printed as they are given; the
//! contents of strings and comments may be any text.
//!
//! ```
//! use ocaml_ast::{Binding, Expr, Item, Op, Pattern};
//!
//! let body = Expr::name("x").op(Op::Add, Expr::int(1)).op(Op::Mul, Expr::int(-2));
//! let item = Item::from(Binding::function("f", [Pattern::name("x")], body));
//! assert_eq!(item.to_string(), "let f x = (x + 1) * (-2)\n");
//! ```

mod doc;
mod expr;
mod item;
mod path;
mod print;
mod types;

pub use doc::{Block, Doc, Inline};
pub use expr::{Arm, Binding, Expr, For, Literal, Op, Pattern, Radix, Statement};
pub use item::{Attribute, Item, ItemKind, Module, TypeDefinition};
pub use path::Path;
pub use print::{print, print_around};
pub use types::{Label, Type};

/// An identifier. A [`Path`] qualifies one.
pub type Name = std::borrow::Cow<'static, str>;

/// Any text.
pub type Text = std::borrow::Cow<'static, str>;

/// Whether any version of OCaml reserves the word.
#[rustfmt::skip]
pub fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "_" | "and" | "as" | "asr" | "assert" | "begin" | "class" | "constraint" | "do" | "done"
            | "downto" | "effect" | "else" | "end" | "exception" | "external" | "false" | "for"
            | "fun" | "function" | "functor" | "if" | "in" | "include" | "inherit" | "initializer"
            | "land" | "lazy" | "let" | "lor" | "lsl" | "lsr" | "lxor" | "match" | "method" | "mod"
            | "module" | "mutable" | "new" | "nonrec" | "object" | "of" | "open" | "or" | "private"
            | "rec" | "sig" | "struct" | "then" | "to" | "true" | "try" | "type" | "val"
            | "virtual" | "when" | "while" | "with"
    )
}
