//! Finds the other items that an item names.

use crate::model::body::{Expr, Node, Place};
use crate::model::{Item, Path, Type};
use crate::resolve::Namespace;

pub type Name = (Path, Namespace);

/// How an item names another.
#[derive(Clone, Copy, PartialEq)]
pub enum Mention {
    /// In its type or its value.
    Interface,
    /// In its type, where nothing but its name matters, as behind a pointer.
    Pointee,
    Body,
}

/// Visits the types, functions and statics that an item names.
pub fn mentioned(item: &Item, visit: &mut dyn FnMut(Name, Mention)) {
    match item {
        Item::Const { ty, value } | Item::Static { ty, value, .. } => {
            // A reference leads to data that is laid out as its type says.
            let is_reference = matches!(ty.peeled(), Type::Reference { .. } | Type::Nullable(_));
            in_type(ty.pointee().filter(|_| is_reference).unwrap_or(*ty), false, visit);
            in_type(*ty, false, visit);
            value.mentioned(&mut |path| visit((path, Namespace::Values), Mention::Interface));
        }
        Item::Alias(ty) | Item::ExternStatic { ty, .. } => in_type(*ty, true, visit),
        Item::Record(record) => {
            record.fields.iter().for_each(|field| in_type(field.ty, false, visit))
        }
        Item::Enum(_) => {}
        Item::Synonym(path) => visit((*path, Namespace::Types), Mention::Pointee),
        Item::Extern { signature, .. } | Item::Function { signature, .. } => {
            signature.types().for_each(|ty| in_type(ty, false, visit));
        }
    }
    let Item::Function { body: Some(body), .. } = item else { return };
    let visit = &mut |name, _| visit(name, Mention::Body);
    body.locals.iter().for_each(|local| in_type(local.ty, false, visit));
    body.expr.walk(&mut |node| {
        let (Node::Expr(Expr { ty, .. }) | Node::Place(Place { ty, .. })) = node;
        in_type(*ty, false, visit);
        node.mentioned(&mut |path| visit((path, Namespace::Values), Mention::Body));
    });
}

fn in_type(ty: Type, is_pointee: bool, visit: &mut dyn FnMut(Name, Mention)) {
    match ty {
        Type::Record(path) => {
            visit(
                (path, Namespace::Types),
                if is_pointee { Mention::Pointee } else { Mention::Interface },
            );
            // The record's own entry says what its fields need of these.
            path.arguments.iter().for_each(|&argument| in_type(argument, true, visit));
        }
        Type::Enum(path, _) => visit((path, Namespace::Types), Mention::Interface),
        Type::Alias(path, target) => {
            visit((path, Namespace::Types), Mention::Interface);
            in_type(*target, is_pointee, visit);
        }
        Type::Pointer { to, .. } | Type::Reference { to, .. } => in_type(*to, true, visit),
        Type::Array(inner, _) | Type::Slice(inner) | Type::Nullable(inner) => {
            in_type(*inner, false, visit)
        }
        Type::Function(signature) => signature.types().for_each(|ty| in_type(ty, false, visit)),
        _ => {}
    }
}
