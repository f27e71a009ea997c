//! Finds the other items that an item names.

use super::infer::mentions;
use crate::model::body::{Expr, Node, Place};
use crate::model::{Item, Path, Type};
use crate::resolve::Namespace;

pub type Name = (Path, Namespace);

/// How an item names another.
#[derive(Clone, Copy, PartialEq)]
pub enum Mention {
    /// In its type or its value.
    Interface,
    /// In its type, as what a raw pointer points to.
    Pointee,
    Body,
}

/// Visits the types, functions and statics that an item names.
pub fn mentioned(item: &Item, visit: &mut dyn FnMut(Name, Mention)) {
    match item {
        Item::Const { ty, value } | Item::Static { ty, value, .. } => {
            in_type(*ty, visit);
            value.mentioned(&mut |path| visit((path, Namespace::Values), Mention::Interface));
        }
        Item::Alias(ty) | Item::ExternStatic { ty, .. } => in_type(*ty, visit),
        Item::Record(record) => record.fields.iter().for_each(|field| in_type(field.ty, visit)),
        Item::Enum(_) => {}
        Item::Synonym(path) => visit((*path, Namespace::Types), Mention::Interface),
        Item::Extern { signature, .. } | Item::Function { signature, .. } => {
            signature.types().for_each(|ty| in_type(ty, visit));
        }
    }
    let Item::Function { body: Some(body), .. } = item else { return };
    let visit = &mut |name, _| visit(name, Mention::Body);
    body.locals.iter().for_each(|local| in_type(local.ty, visit));
    body.expr.walk(&mut |node| {
        let (Node::Expr(Expr { ty, .. }) | Node::Place(Place { ty, .. })) = node;
        in_type(*ty, visit);
        node.mentioned(&mut |path| visit((path, Namespace::Values), Mention::Body));
    });
}

fn in_type(ty: Type, visit: &mut dyn FnMut(Name, Mention)) {
    // A pointee is the next type that the walk meets after its pointer.
    let mut is_pointee = false;
    mentions(ty, &mut |inner| {
        match inner {
            Type::Record(path) if is_pointee => visit((path, Namespace::Types), Mention::Pointee),
            Type::Record(path) | Type::Enum(path, _) | Type::Alias(path, _) => {
                visit((path, Namespace::Types), Mention::Interface)
            }
            _ => {}
        }
        is_pointee = matches!(inner, Type::Pointer { .. });
        false
    });
}
