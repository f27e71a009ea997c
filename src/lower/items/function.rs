//! Functions in each of their forms.

use ocaml_ast::{Item as Ml, Type as Ty};

use super::output::Output;
use crate::lower::context::{Context, name};
use crate::lower::ffi::Extern;
use crate::lower::form::Form;
use crate::lower::library::{Declaration, Group, Section};
use crate::lower::names::Namespace;
use crate::model::Entry;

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

/// A function's type in a form.
pub fn in_form(plain: &Ty, form: Form) -> Ty {
    let Ty::Function(parameters, result) = plain else { unreachable!("only a function has forms") };
    Ty::Function(parameters.clone(), Box::new(form.result(Ty::clone(result))))
}
