//! Finds the other items that an item names.

use super::infer::mentions;
use crate::model::body::{ExprKind, Node, PlaceKind};
use crate::model::{Blob, Item, Path, Pointee, Type, Value};
use crate::resolve::Namespace;

pub type Name = (Path, Namespace);

/// Visits the types, functions and statics that an item names.
pub fn mentioned(item: &Item, visit: &mut dyn FnMut(Name)) {
    match item {
        Item::Const { ty, value } | Item::Static { ty, value, .. } => {
            in_type(*ty, visit);
            in_value(value, visit);
        }
        Item::Alias(ty) | Item::ExternStatic { ty, .. } => in_type(*ty, visit),
        Item::Record(record) => record.fields.iter().for_each(|field| in_type(field.ty, visit)),
        Item::Enum(_) => {}
        Item::Synonym(path) => visit((*path, Namespace::Types)),
        Item::Extern { signature, .. } | Item::Function { signature, .. } => {
            signature
                .parameters
                .iter()
                .map(|it| it.ty)
                .chain([signature.result])
                .for_each(|ty| in_type(ty, visit));
        }
    }
    let Item::Function { body: Some(body), .. } = item else { return };
    body.locals.iter().for_each(|local| in_type(local.ty, visit));
    body.expr.walk(&mut |node| match node {
        Node::Expr(expr) => {
            in_type(expr.ty, visit);
            match &expr.kind {
                ExprKind::Call(path, _) => visit((*path, Namespace::Values)),
                ExprKind::Const(value, _) => in_value(value, visit),
                _ => {}
            }
        }
        Node::Place(place) => {
            in_type(place.ty, visit);
            if let PlaceKind::Static(path) = place.kind {
                visit((path, Namespace::Values));
            }
        }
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

fn in_value(value: &Value, visit: &mut dyn FnMut(Name)) {
    fn in_blob(blob: &Blob, visit: &mut dyn FnMut(Name)) {
        blob.pointers.iter().for_each(|(_, pointer)| in_pointee(&pointer.to, visit));
    }
    fn in_pointee(pointee: &Pointee, visit: &mut dyn FnMut(Name)) {
        match pointee {
            Pointee::Data(blob) => in_blob(blob, visit),
            Pointee::Static(path) | Pointee::Function(path) => visit((*path, Namespace::Values)),
        }
    }
    match value {
        Value::Bits(_) => {}
        Value::Pointer(pointer) => in_pointee(&pointer.to, visit),
        Value::Bytes(blob) => in_blob(blob, visit),
    }
}
