//! Values: their definitions, and their public names.

use ocaml_ast::{Doc, Expr, Item as Ml, Type as Ty};

use super::output::{Output, export_section};
use super::{constant, forwarder, function, statics};
use crate::lower::context::{Context, name};
use crate::lower::form::Form;
use crate::lower::library::{Group, Section};
use crate::lower::names::Namespace;
use crate::lower::refusal::Lowered;
use crate::lower::types::Types;
use crate::lower::{body, docs, ffi};
use crate::model::{Entry, Item};

/// A value's definition, and its public name unless a type's module has that.
pub fn lower_value(cx: &Context, entry: &Entry, out: &mut Output) -> Lowered<()> {
    let (path, naming) = (entry.path, cx.naming(Namespace::Value, entry.path));
    let is_exported = entry.public && path.owner.is_none();
    let public = name(naming.public);
    let ty = || item_type(cx, Types::named(cx), entry);
    let declare = |item| docs::annotate(item, summary(entry, &naming.public), &entry.annotations);
    match &entry.item {
        Item::Const { ty: written, value } => {
            let held = cx.constant_type(path, *written, value);
            let binding = constant::binding(cx, path, held, value)?;
            if is_exported && binding.ty.is_none() {
                let ty = constant::declared_type(cx, Types::named(cx), held, value);
                let declaration = declare(Ml::val(public.clone(), ty));
                let section = Section::Public(naming.scope, Group::Constants);
                out.both(section, Ml::let_(public, binding.value), declaration);
                return Ok(());
            }
            out.definition.push(binding);
        }
        Item::Static { ty, value, .. } => statics::lower(cx, path, *ty, value, out)?,
        Item::Function { signature, body } => {
            let body = body.as_ref().ok_or("its body is left out")?;
            let signature = &cx.signature(path, signature);
            let is_only_exported = is_exported
                && !cx.lowering.uses.is_called(path)
                && !cx.lowering.uses.is_pointed_to(path);
            if is_only_exported && let Some(callee) = forwarder::callee(cx, signature, body) {
                cx.uses(callee);
                let lowered =
                    ffi::Extern { c: Vec::new(), ..extern_function(cx, cx.entry(callee))? };
                function::declare_extern(cx, entry, lowered, ty, declare, out);
                return Ok(());
            }
            let body::Function { bindings, forms } = body::lower(cx, path, signature, body)?;
            out.definition = bindings;
            for (form, internal) in forms {
                let section = Section::Public(naming.scope, Group::Values(form));
                let declaration = declare(Ml::val(public.clone(), function::in_form(&ty(), form)));
                out.both(section, Ml::let_(public.clone(), Expr::name(internal)), declaration);
            }
        }
        Item::Extern { .. } => {
            function::declare_extern(cx, entry, extern_function(cx, entry)?, ty, declare, out);
            return Ok(());
        }
        Item::ExternStatic { ty: written, link, .. } => {
            let lowered = ffi::static_(cx, path, *written, link)?;
            function::declare_extern(cx, entry, lowered, ty, declare, out);
            return Ok(());
        }
        Item::Alias(_) | Item::Record(_) | Item::Enum(_) | Item::Synonym(_) => {
            unreachable!("a type is no value")
        }
    }
    if is_exported {
        let group = Group::Values(Form::Plain);
        let export = Ml::let_(public.clone(), Expr::name(name(naming.internal)));
        out.structure(export_section(naming, group), export);
        out.signature(Section::Public(naming.scope, group), declare(Ml::val(public, ty())));
    }
    Ok(())
}

fn extern_function(cx: &Context, entry: &Entry) -> Lowered<ffi::Extern> {
    let Item::Extern { signature, link } = &entry.item else {
        unreachable!("it is an extern function")
    };
    ffi::function(cx, entry.path, &cx.signature(entry.path, signature), link)
}

/// The type that the interface gives a value, or that of a type's values.
pub fn item_type(cx: &Context, types: Types, entry: &Entry) -> Ty {
    match &entry.item {
        Item::Const { ty, value } => {
            constant::declared_type(cx, types, cx.constant_type(entry.path, *ty, value), value)
        }
        Item::ExternStatic { ty, .. } | Item::Static { ty, .. } => {
            Ty::function([], types.pointer_to(*ty))
        }
        Item::Extern { signature, .. } | Item::Function { signature, .. } => {
            types.function(&cx.signature(entry.path, signature))
        }
        _ => types.value(cx.defined_type(entry)),
    }
}

/// The start of a value's doc comment, given its OCaml name.
pub fn summary(entry: &Entry, name: &str) -> Option<Doc> {
    match &entry.item {
        Item::Function { signature, .. } | Item::Extern { signature, .. } => {
            docs::usage(name, signature)
        }
        Item::Static { .. } | Item::ExternStatic { .. } => {
            Some(Doc::text("The address of the static."))
        }
        _ => None,
    }
}
