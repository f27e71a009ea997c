//! Functions in each of their forms: `external`s, and those with a body.

use ocaml_ast::{Binding, Expr, Item as Ml, Type as Ty};

use super::output::Output;
use crate::lower::context::{Context, name};
use crate::lower::ffi::{self, Extern};
use crate::lower::form::Form;
use crate::lower::library::{Declaration, Group, Section};
use crate::lower::names::Namespace;
use crate::model::{Entry, Item};

/// Declares an extern function or static. `declare` annotates an item of the interface.
pub fn declare_extern(
    cx: &Context,
    entry: &Entry,
    lowered: Extern,
    ty: impl Fn() -> Ty,
    declare: impl Fn(Ml) -> Ml,
    out: &mut Output,
) {
    cx.needs_runtime();
    out.declarations.push(Declaration::C(lowered.c));
    if !entry.public {
        return;
    }
    let (naming, ty) = (cx.naming(Namespace::Value, entry.path), ty());
    for (form, primitives) in lowered.primitives {
        let external = Ml::external(name(naming.public), in_form(&ty, form), primitives);
        out.signature(Section::Public(naming.scope, Group::Externals(form)), declare(external));
    }
}

/// Gives a function whose body ends in a call of C that call's other forms. musl's `stat64` only
/// calls `stat`, and so fails as that does.
pub fn add_forms(
    cx: &Context,
    entry: &Entry,
    ty: &Ty,
    declare: impl Fn(Ml) -> Ml,
    out: &mut Output,
) {
    let naming = cx.naming(Namespace::Value, entry.path);
    let Some(plain) = out.definition.last().cloned() else { return };
    for (form, suffix) in [(Form::Checked, "checked"), (Form::WithErrno, "with_errno")] {
        let Some(value) = with_form(cx, entry, &plain.value, form) else { return };
        let internal = format!("{}'{suffix}", naming.internal);
        let function = Binding::function(internal.clone(), plain.parameters.clone(), value);
        out.definition.push(Binding { ty: plain.ty.clone().map(|ty| form.result(ty)), ..function });
        let (public, section) =
            (name(naming.public), Section::Public(naming.scope, Group::Values(form)));
        let declaration = declare(Ml::val(public.clone(), in_form(ty, form)));
        out.both(section, Ml::let_(public, Expr::name(internal)), declaration);
    }
}

/// A function's type in a form.
fn in_form(plain: &Ty, form: Form) -> Ty {
    let Ty::Function(parameters, result) = plain else { unreachable!("only a function has forms") };
    Ty::Function(parameters.clone(), Box::new(form.result(Ty::clone(result))))
}

/// The same code with another form of the call whose result is the function's.
fn with_form(cx: &Context, entry: &Entry, body: &Expr, form: Form) -> Option<Expr> {
    match body {
        Expr::Block(statements, last) => {
            Some(Expr::Block(statements.clone(), Box::new(with_form(cx, entry, last, form)?)))
        }
        Expr::Apply(stub, arguments) => {
            let Item::Function { body: Some(body), .. } = &entry.item else { return None };
            let mut found = None;
            body.expr.walk(&mut |node| {
                node.mentioned(&mut |path| {
                    if matches!(cx.entry(path).item, Item::Extern { .. })
                        && **stub == Expr::name(format!("plain'{}", cx.name(path)))
                    {
                        found = Some(path);
                    }
                })
            });
            ffi::call(cx, found?, form, arguments.clone()).ok()
        }
        _ => None,
    }
}
