//! The conventions that OCaml applies around a stub: what C keeps, frees or must not be given.

use ocaml_ast::{Binding, Expr, Item as Ml, Pattern, Statement};

use super::conventions::{self, Rule};
use super::prototype::{Kind, Prototype};
use crate::lower::{Context, Repr};
use crate::model::{Signature, Type};

/// A function that takes the place of the `external`, if a rule needs one. A rule holds only where
/// the arguments are of the kinds that its manual page has.
pub fn around(
    cx: &Context,
    name: &'static str,
    c_name: &str,
    signature: &Signature,
    prototype: &Prototype,
    rules: &[Rule],
) -> Option<Ml> {
    let local = |index: usize| format!("a{index}'");
    let argument = |index| Expr::name(local(index));
    let kind = |index: usize| prototype.parameters.get(index).map(|it| &it.kind);
    let is_pointer = |index| matches!(kind(index), Some(Kind::Pointer { .. }));
    let all = 0..prototype.parameters.len();
    let functions = all.clone().filter(|&index| matches!(kind(index), Some(Kind::Function(_))));
    let named = |function, index| Expr::call(function, [Expr::string(c_name), argument(index)]);
    let (mut before, mut after) = (Vec::new(), Vec::new());

    for index in functions.clone() {
        if refuses_closures(c_name, signature.parameters[index].ty) {
            before.push(named("Call.refuse_closure", index).pipe("Stdlib.ignore"));
        }
    }
    for &rule in rules {
        match rule {
            Rule::Retains(index) if is_pointer(index) => {
                before.push(argument(index).pipe("Mem.retain"))
            }
            Rule::HoldsLast(index) if is_pointer(index) => {
                after.push(named("Mem.hold_last", index))
            }
            Rule::Holds { argument: index, key } if is_pointer(index) => {
                let key = match key {
                    Some(key) if is_pointer(key) => argument(key),
                    None if matches!(prototype.result.kind, Kind::Pointer { .. }) => {
                        Expr::call("Call.result", [Expr::name("form'"), Expr::name("result'")])
                    }
                    _ => continue,
                };
                after.push(Expr::call("Mem.hold", [key.labelled("key"), argument(index)]));
            }
            // Once the call has returned, another thread may be given the same address.
            Rule::Drops if is_pointer(0) => {
                before.push(Expr::name("Mem.take").apply([argument(0).labelled("key")]));
                after.push(Expr::name("held'").pipe("Mem.let_go"));
            }
            Rule::Lends => {
                let points_to = |index: usize| cx.target(signature.parameters[index].ty).peeled();
                let lends = |&owner: &usize| {
                    is_pointer(owner)
                        && is_pointer(owner + 1)
                        && matches!(points_to(owner), Type::Record(_))
                        && matches!(points_to(owner + 1), Type::Int(int) if int.bits == 8)
                };
                let lend = |owner| [argument(owner).labelled("owner"), argument(owner + 1)];
                after.extend(all.clone().rfind(lends).map(|it| Expr::call("Mem.lend", lend(it))));
            }
            Rule::Frees if is_pointer(0) => before.push(named("Mem.refuse_owned", 0)),
            Rule::StartsThread => {
                before.extend(functions.clone().map(|index| named("Call.require_threads", index)));
            }
            _ => {}
        }
    }
    if before.is_empty() && after.is_empty() {
        return None;
    }

    let values = || ["form'".into()].into_iter().chain((0..prototype.arity()).map(local));
    let call = Expr::call(name, values().map(Expr::name));
    let drops = rules.contains(&Rule::Drops);
    let step = |it| if drops { Statement::let_("held'", it) } else { Statement::Do(it) };
    let mut statements: Vec<_> = before.into_iter().map(step).collect();
    let result = if after.is_empty() {
        call
    } else {
        statements.push(Statement::let_("result'", call));
        statements.extend(after.into_iter().map(Statement::Do));
        Expr::name("result'")
    };
    Some(
        Binding::function(name, values().map(Pattern::name), Expr::block(statements, result))
            .into(),
    )
}

/// The value for the setter of a field or a type with this name. It raises on a closure that
/// would become a signal handler.
pub fn guard(cx: &Context, name: &str, ty: Type, value: Expr) -> Expr {
    match cx.repr(ty) {
        Repr::Function(_) if refuses_closures(name, ty) => {
            Expr::call("Call.refuse_closure", [Expr::string(name), value])
        }
        _ => value,
    }
}

fn refuses_closures(name: &str, ty: Type) -> bool {
    conventions::named(name).contains(&Rule::NoClosures)
        || match ty {
            Type::Alias(path, target) => refuses_closures(&path.name, *target),
            Type::Nullable(pointer) => refuses_closures("", *pointer),
            _ => false,
        }
}
