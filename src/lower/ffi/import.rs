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
            // So no import library is needed, and a program starts without a DLL that it does not call.
            _ if let Some(dll) = self.link.libraries.iter().find(|dll| dll.is_raw_dylib()) => {
                let suffix = if dll.verbatim { "" } else { ".dll" };
                ("OCRAB_IMPORT_LOOKUP", whole, Some(Expr::string(format!("{}{suffix}", dll.name))))
            }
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

    /// Defines the [`primitives`] of the forms, each of which goes to its stub.
    pub fn entries(
        &self,
        forms: &[(Form, Vec<String>)],
        stub: impl Fn(Form) -> String,
        arity: usize,
    ) -> Vec<Item> {
        let forms: Vec<_> =
            forms.iter().map(|(form, primitives)| (*form, primitives, stub(*form))).collect();
        let values = || (0..arity).map(value_name);
        // For each of a form's primitives: the macro that defines it, and its last arguments.
        let macros = if arity > BYTECODE_ARGUMENTS {
            let parameters = values().map(|name| Expr::Declarator(Type::VALUE, name)).collect();
            let lists =
                vec![Expr::Group(parameters), Expr::Group(values().map(Expr::Name).collect())];
            vec![("OCRAB_BYTECODE_ENTRY", Vec::new()), ("OCRAB_LONG_ENTRY", lists)]
        } else {
            vec![("OCRAB_ENTRY", vec![arity.into()])]
        };
        let (usual, others) = match &forms[..] {
            [(Form::Plain, _, a), (Form::Checked, _, b), (Form::WithErrno, _, c), ..]
                if a == b && b == c =>
            {
                forms.split_at(3)
            }
            all => (&[][..], all),
        };
        let mut items = Vec::new();
        for (index, (entry, last)) in macros.into_iter().enumerate() {
            let mut add = |name: &'static str, words: &[&str]| {
                let words = words.iter().map(|&word| Expr::name(word.to_owned()));
                items.push(Item::Macro(name.into(), words.chain(last.clone()).collect()));
            };
            if let [(_, plain, stub), (_, checked, _), (_, with_errno, _)] = usual {
                add(
                    "OCRAB_FORMS",
                    &[entry, &self.id, &plain[index], &checked[index], &with_errno[index], stub],
                );
            }
            for (form, primitives, stub) in others {
                add(entry, &[&self.id, constant(*form), &primitives[index], stub]);
            }
        }
        items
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
