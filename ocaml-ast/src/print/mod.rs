//! The printer: one file for each class of syntax, and one that breaks lines.

mod comment;
mod expr;
mod item;
mod layout;
mod literal;
mod precedence;
mod types;

use std::borrow::Borrow;
use std::fmt;

use layout::Printer;

use crate::{Expr, Item, Type};

/// Appends the items to `out` as whole lines, each indented by `indent` spaces.
///
/// Texts that were printed separately can be joined in any order: an item with a doc comment
/// brings the blank line that ties the comment to it.
pub fn print(items: &[impl Borrow<Item>], indent: usize, out: &mut String) {
    Printer::new(out, indent).items(items, false);
}

/// The lines before and after the items of a module, which is given without any.
pub fn print_around(empty: &Item, indent: usize) -> (String, String) {
    let mut opening = String::from(if empty.doc.is_some() { "" } else { "\n" });
    let bare = Item { attributes: Vec::new(), ..empty.clone() };
    print(&[bare], indent, &mut opening);
    let length = opening.strip_suffix(" end\n").expect("a module without items").len();
    opening.replace_range(length.., "\n");
    let mut closing = String::new();
    let mut printer = Printer::new(&mut closing, indent);
    printer.begin_line();
    printer.text("end");
    printer.attributes(&empty.attributes);
    printer.end_line();
    (opening, closing)
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut out = String::new();
        print(std::slice::from_ref(self), 0, &mut out);
        f.write_str(&out)
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        display(f, |p| p.top(self))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        display(f, |p| p.ty(self))
    }
}

fn display(f: &mut fmt::Formatter, write: impl FnOnce(&mut Printer)) -> fmt::Result {
    let mut out = String::new();
    let mut printer = Printer::new(&mut out, 0);
    write(&mut printer);
    printer.end_line();
    f.write_str(out.trim_end())
}
