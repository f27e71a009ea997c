//! A symbol of a C library and its entries, as the macros of `ocrab_import.h`.

use super::stub::{BYTECODE_ARGUMENTS, union, value_name};
use crate::c::mangle::{self, Role};
use crate::c::{Expr, Item, Type};
use crate::lower::names::spelling;
use crate::lower::{Context, Form};
use crate::model::{Link, Path};

pub struct Import<'a> {
    pub id: String,
    /// What exceptions call it.
    pub name: &'static str,
    pub link: &'a Link,
    /// What an object file calls it, if that is not the symbol with the platform's prefix.
    pub label: Option<String>,
    pub is_function: bool,
    pub flags: &'a [&'static str],
}

/// What an item's symbols are named after.
pub fn subject(path: Path) -> String {
    let name = spelling::ascii(&path.name);
    let is_at_top = path.krate.is_none() && path.modules.is_empty() && path.owner.is_none();
    if is_at_top && path.name.is_ascii() && path.arguments.is_empty() {
        return name;
    }
    mangle::with_digest(&name, &in_full(path))
}

fn in_full(path: Path) -> String {
    let arguments: Vec<_> = path.arguments.iter().map(ToString::to_string).collect();
    format!("{}::{path}<{}>", path.krate.as_deref().unwrap_or("crate"), arguments.join(", "))
}

impl Import<'_> {
    pub fn definition(&self) -> Item {
        let whole = self.link.symbol.as_str();
        let is_word = |text: &str| {
            let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_$.".contains(&byte);
            text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
                && text.bytes().all(is_plain)
        };
        let is_decorated = |bare: &str, bytes: &str| {
            is_word(bare.trim_start_matches('@')) && bytes.bytes().all(|byte| byte.is_ascii_digit())
        };
        let (name, symbol, last) = match whole.rsplit_once('@') {
            Some((bare, version)) if is_word(bare) && is_word(version) => {
                ("OCRAB_IMPORT_VERSION", bare, Some(Expr::string(version)))
            }
            Some((bare, bytes)) if self.link.verbatim && is_decorated(bare, bytes) => {
                ("OCRAB_IMPORT_LABEL", whole, Some(Expr::string(whole)))
            }
            // A label goes to the assembler as it is, so any other name is looked up as a string.
            _ if !is_word(whole) => ("OCRAB_IMPORT_LOOKUP", whole, Some(Expr::Int(0))),
            _ if self.link.verbatim => ("OCRAB_IMPORT_LABEL", whole, Some(Expr::string(whole))),
            _ => match &self.label {
                Some(label) => ("OCRAB_IMPORT_LABEL", whole, Some(Expr::string(label.clone()))),
                None => ("OCRAB_IMPORT", whole, None),
            },
        };
        let arguments = [
            Expr::name(self.id.clone()),
            Expr::name(if self.is_function { "function" } else { "variable" }),
            Expr::string(self.name),
            union(self.flags.iter().map(|&flag| Expr::name(flag))),
            Expr::string(symbol),
        ];
        Item::Macro(name.into(), arguments.into_iter().chain(last).collect())
    }

    /// A definition that mentions no symbol.
    pub fn unavailable(&self) -> Item {
        Item::Macro(
            "OCRAB_UNAVAILABLE".into(),
            vec![Expr::name(self.id.clone()), Expr::string(self.name)],
        )
    }

    /// Defines the [`primitives`] of a form, which go to the stub.
    pub fn entries(
        &self,
        form: Form,
        primitives: &[String],
        stub: &str,
        arity: usize,
    ) -> Vec<Item> {
        let entry = |name: &'static str, primitive: &str, rest: Vec<Expr>| {
            let start =
                [&self.id, constant(form), primitive, stub].map(|word| Expr::name(word.to_owned()));
            Item::Macro(name.into(), start.into_iter().chain(rest).collect())
        };
        let values = || (0..arity).map(value_name);
        match primitives {
            [bytecode, native] => {
                let parameters =
                    Expr::Group(values().map(|name| Expr::Declarator(Type::VALUE, name)).collect());
                let arguments = Expr::Group(values().map(Expr::Name).collect());
                vec![
                    entry("OCRAB_BYTECODE_ENTRY", bytecode, Vec::new()),
                    entry("OCRAB_LONG_ENTRY", native, vec![parameters, arguments]),
                ]
            }
            _ => vec![entry("OCRAB_ENTRY", &primitives[0], vec![arity.into()])],
        }
    }
}

/// What an `external` lists for a form: bytecode's name first, if it needs its own.
pub fn primitives(cx: &Context, form: Form, subject: &str, arity: usize) -> Vec<String> {
    let mangler = &cx.lowering.mangler;
    let bytecode =
        (arity > BYTECODE_ARGUMENTS).then(|| mangler.bytecode_symbol(role(form), subject));
    bytecode.into_iter().chain([mangler.symbol(role(form), subject)]).collect()
}

pub fn role(form: Form) -> Role {
    match form {
        Form::Plain => Role::Plain,
        Form::Checked => Role::Checked,
        Form::WithErrno => Role::WithErrno,
        Form::Nonblocking => Role::Nonblocking,
    }
}

fn constant(form: Form) -> &'static str {
    match form {
        Form::Plain => "OCRAB_PLAIN",
        Form::Checked => "OCRAB_CHECKED",
        Form::WithErrno => "OCRAB_WITH_ERRNO",
        Form::Nonblocking => "OCRAB_NONBLOCKING",
    }
}
