//! The members of a type's module. Each says its whole type, from which its declaration follows.

use ocaml_ast::{Binding, Expr, Item, ItemKind, Name, Pattern, Type as Ty};

use super::access::number;
use super::types::pointer;
use crate::model::Layout;
use crate::runtime::primitive::Mem;

/// The values that every type's module has.
pub const FIXED: [&str; 5] = ["sizeof", "alignof", "make", "make_array", "nth"];

/// A pointer to the module's own type.
pub fn this() -> Ty {
    pointer(Ty::name("t"))
}

/// `t`, `sizeof` and `alignof`.
pub fn layout(pointee: Ty, Layout { size, align }: Layout) -> [Item; 3] {
    let int = |name, value| Binding::value(name, number(value)).typed(Ty::INT).into();
    [Item::type_("t", Some(pointee)), int("sizeof", size), int("alignof", align)]
}

/// The rest of the [`FIXED`] members, which use those.
pub fn allocators() -> [Binding; 3] {
    let size = || Expr::name("sizeof").labelled("size");
    let align = || Expr::name("alignof").labelled("align");
    let [n, p, i] = ["n", "p", "i"].map(Expr::name);
    let typed = |name, ty| Pattern::name(name).typed(ty);
    [
        Binding::function("make", [], Mem::make.call([size(), align()])),
        Binding::function(
            "make_array",
            [typed("n", Ty::INT)],
            Mem::make_array.call([size(), align(), n]),
        ),
        Binding::function(
            "nth",
            [typed("p", this()), typed("i", Ty::INT)],
            Mem::nth.call([size(), p, i]),
        ),
    ]
    .map(|function| function.typed(this()))
}

/// A function of a pointer `p`, and of a value `v` if it has two parameters.
pub fn accessor(name: Name, parameters: Vec<Ty>, result: Ty, body: Expr) -> Binding {
    let parameters = ["p", "v"].into_iter().zip(parameters);
    Binding::function(name, parameters.map(|(name, ty)| Pattern::name(name).typed(ty)), body)
        .typed(result)
}

/// What a signature says of a member.
pub fn declaration(member: &Item) -> Item {
    let ItemKind::Let(Binding {
        pattern: Pattern::Name(name), parameters, ty: Some(result), ..
    }) = &member.kind
    else {
        return member.clone();
    };
    let parameter = |pattern: &Pattern| match pattern {
        Pattern::Constraint(_, ty) => Ty::clone(ty),
        _ => Ty::UNIT,
    };
    let ty = match parameters.is_empty() {
        true => result.clone(),
        false => Ty::function(parameters.iter().map(parameter), result.clone()),
    };
    Item {
        kind: ItemKind::Val(name.clone(), ty),
        attributes: member.attributes.clone(),
        doc: member.doc.clone(),
    }
}

/// A member without all that its [`declaration`] says, which OCaml then checks once less.
pub fn implementation(member: &Item) -> Item {
    let ItemKind::Let(Binding { pattern, parameters, value, inline, .. }) = &member.kind else {
        return member.clone();
    };
    let untyped = |parameter: &Pattern| match parameter {
        Pattern::Constraint(name, _) => Pattern::clone(name),
        unit => unit.clone(),
    };
    let parameters = parameters.iter().map(untyped).collect();
    Binding { parameters, inline: *inline, ..Binding::new(pattern.clone(), value.clone()) }.into()
}
