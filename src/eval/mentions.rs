//! Finds the other items that an item names.

use super::infer::mentions;
use crate::model::body::{Expr, Node, Place};
use crate::model::{Item, Path, Type};
use crate::resolve::Namespace;

pub type Name = (Path, Namespace);

/// Visits the types, functions and statics that an item names.
pub fn mentioned(item: &Item, visit: &mut dyn FnMut(Name)) {
    in_interface(item, visit);
    in_body(item, visit);
}

/// Visits those that it names outside a function's body.
pub fn in_interface(item: &Item, visit: &mut dyn FnMut(Name)) {
    match item {
        Item::Const { ty, value } | Item::Static { ty, value, .. } => {
            in_type(*ty, visit);
            value.mentioned(&mut |path| visit((path, Namespace::Values)));
        }
        Item::Alias(ty) | Item::ExternStatic { ty, .. } => in_type(*ty, visit),
        Item::Record(record) => record.fields.iter().for_each(|field| in_type(field.ty, visit)),
        Item::Enum(_) => {}
        Item::Synonym(path) => visit((*path, Namespace::Types)),
        Item::Extern { signature, .. } | Item::Function { signature, .. } => {
            signature.types().for_each(|ty| in_type(ty, visit));
        }
    }
}

pub fn in_body(item: &Item, visit: &mut dyn FnMut(Name)) {
    let Item::Function { body: Some(body), .. } = item else { return };
    body.locals.iter().for_each(|local| in_type(local.ty, visit));
    body.expr.walk(&mut |node| {
        let (Node::Expr(Expr { ty, .. }) | Node::Place(Place { ty, .. })) = node;
        in_type(*ty, visit);
        node.mentioned(&mut |path| visit((path, Namespace::Values)));
    });
}

fn in_type(ty: Type, visit: &mut dyn FnMut(Name)) {
    mentions(ty, &mut |inner| {
        if let Type::Record(path) | Type::Enum(path, _) | Type::Alias(path, _) = inner {
            visit((path, Namespace::Types));
        }
        false
    });
}
