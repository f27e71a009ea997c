//! The C of an extern function or static: its import, and an entry for each form.

use super::declare;
use super::import::{self, Import};
use super::rules::Rules;
use super::stub::{self, Stub};
use crate::c::{self, mangle::Role};
use crate::lower::{Context, Form, Lowered};
use crate::model::{Link, Path, Signature, Type};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extern {
    /// What the `external` of each form lists.
    pub primitives: Vec<(Form, Vec<String>)>,
    pub c: Vec<c::Item>,
}

/// The signature has been through [`Context::signature`].
pub fn function(cx: &Context, path: Path, signature: &Signature, link: &Link) -> Lowered<Extern> {
    if signature.abi == "Rust" {
        return Err("only Rust can call a function of Rust's own convention".into());
    }
    cx.lowering.exposure.check(cx.witness, signature.types())?;
    let prototype = declare::prototype(cx, signature)?;
    let rules = Rules::of(cx, path, signature, &prototype);
    let (subject, arity) = (import::subject(path), prototype.arity());
    let import = Import {
        id: cx.lowering.mangler.symbol(Role::Import, &subject),
        name: path.name.as_str(),
        link,
        label: prototype.decorated(cx.witness, &link.symbol),
        is_function: true,
        flags: &rules.flags,
    };
    let general = Stub::of_function(&prototype, &rules, Form::WithErrno).define(cx);
    let stub = |form| match Stub::of_function(&prototype, &rules, form) {
        stub if stub.is_shortcut() => stub.define(cx),
        _ => general.clone(),
    };
    let definition = if rules.is_unavailable { import.unavailable() } else { import.definition() };
    let forms =
        Form::ALL.into_iter().filter(|&form| form != Form::Nonblocking || rules.has_nonblocking);
    let primitives: Vec<_> =
        forms.map(|form| (form, import::primitives(cx, form, &subject, arity))).collect();
    let c = [definition].into_iter().chain(import.entries(&primitives, stub, arity)).collect();
    Ok(Extern { primitives, c })
}

/// Its one form gives a pointer to it.
pub fn static_(cx: &Context, path: Path, ty: Type, link: &Link) -> Lowered<Extern> {
    cx.lowering.exposure.check(cx.witness, [ty])?;
    let subject = import::subject(path);
    let id = cx.lowering.mangler.symbol(Role::Import, &subject);
    let import =
        Import { id, name: path.name.as_str(), link, label: None, is_function: false, flags: &[] };
    Ok(pointer_to(cx, &import, import::primitives(cx, Form::Plain, &subject, 1)))
}

/// Its one form gives the function's address.
pub fn function_address(
    cx: &Context,
    path: Path,
    signature: &Signature,
    link: &Link,
) -> Lowered<Extern> {
    let (mangler, subject) = (&cx.lowering.mangler, import::subject(path));
    let import = Import {
        id: mangler.symbol(Role::AddressImport, &subject),
        name: path.name.as_str(),
        link,
        label: declare::prototype(cx, signature)?.decorated(cx.witness, &link.symbol),
        is_function: true,
        flags: &[],
    };
    Ok(pointer_to(cx, &import, vec![mangler.symbol(Role::Address, &subject)]))
}

fn pointer_to(cx: &Context, import: &Import, primitives: Vec<String>) -> Extern {
    let primitives = vec![(Form::Plain, primitives)];
    let entries = import.entries(&primitives, |_| stub::of_address(cx), 1);
    Extern { primitives, c: [import.definition()].into_iter().chain(entries).collect() }
}
