//! How the OCaml of bodies, constants and accessors reaches C.

use ocaml_ast::{Expr, Item as Ml, Type as Ty};

use super::{declare, import, item, pointer, rules};
use crate::c::mangle::Role;
use crate::lower::types::Types;
use crate::lower::{Carrier, Context, Form, Lowered, Repr, Support};
use crate::model::{Item, Path, Signature, Type};
use crate::runtime::primitive::{Bool, Call, Fn, Int64, Mem, Ptr, Va};

/// The `Call.signature` of a function pointer.
pub fn signature(cx: &Context, signature: &Signature) -> Lowered<Expr> {
    Ok(Expr::name(pointer::external_name(&declare::function_pointer(cx, signature))).apply([]))
}

/// The value for the setter of a field or a type with this name. It raises on a closure that
/// would become a signal handler.
pub fn guard(cx: &Context, owner: Path, name: &str, ty: Type, value: Expr) -> Expr {
    match cx.repr(ty) {
        Repr::Function(_) if rules::refuses_closures(cx, owner, name, ty) => {
            Call::refuse_closure.call([Expr::string(name), value])
        }
        _ => value,
    }
}

/// A pointer to an extern static.
pub fn static_address(cx: &Context, path: Path) -> Lowered<Expr> {
    let Item::ExternStatic { ty, .. } = cx.entry(path).item else {
        unreachable!("only an extern static is in C")
    };
    let pointer = Types::structural(cx).pointer_to(ty);
    Ok(external(cx, path, Form::Plain, vec![Ty::UNIT], pointer).apply([]))
}

/// The address, as a `nativeint`, of an extern function or of one with a body.
pub fn address(cx: &Context, path: Path) -> Lowered<Expr> {
    match &cx.entry(path).item {
        Item::Extern { signature, link } => {
            let item::Extern { mut primitives, c } =
                item::function_address(cx, path, signature, link)?;
            let (name, ty) =
                (local_name(cx, Role::Address, path), Ty::function([], Ty::ANY.of(Ptr::path("t"))));
            cx.support(Support {
                externals: vec![Ml::external(name.clone(), ty, primitives.remove(0).1)],
                c,
            });
            Ok(Expr::name(name).apply([]).pipe(Mem::address))
        }
        Item::Function { signature: own, .. } => {
            declare::prototype(cx, own)?;
            let key = cx.lowering.mangler.symbol(Role::Address, &import::subject(path));
            Ok(Call::function_address.call([
                Expr::string(key),
                signature(cx, own)?,
                cx.value(path),
            ]))
        }
        _ => unreachable!("only a function's address is a function pointer"),
    }
}

/// How a body calls an extern function. A variadic one's last argument is a list of [`variadic`]s.
pub fn call(cx: &Context, path: Path, form: Form, arguments: Vec<Expr>) -> Lowered<Expr> {
    let Item::Extern { signature, .. } = &cx.entry(path).item else {
        unreachable!("only an extern function is in C")
    };
    let signature = cx.signature(path, signature);
    let parameter = |ty: Type| match ty.pointee().map(Type::peeled) {
        Some(Type::Void) => Ty::ANY.of(Ptr::path("t")),
        _ => Types::structural(cx).value(ty),
    };
    let mut parameters: Vec<_> =
        signature.parameters.iter().map(|declared| parameter(declared.ty)).collect();
    parameters.extend(signature.variadic.then(|| Ty::name(Va::path("t")).of("list")));
    let result = match signature.result.peeled() {
        Type::Never => Ty::ANY,
        _ => Types::structural(cx).value(signature.result),
    };
    Ok(external(cx, path, form, parameters, form.result(result)).apply(arguments))
}

/// Declares a form again, with a type that names none of the library's, whose modules may use it.
fn external(cx: &Context, path: Path, form: Form, parameters: Vec<Ty>, result: Ty) -> Expr {
    cx.uses(path);
    let name = local_name(cx, import::role(form), path);
    let primitives = import::primitives(cx, form, &import::subject(path), parameters.len());
    let externals = vec![Ml::external(name.clone(), Ty::function(parameters, result), primitives)];
    cx.support(Support { externals, c: Vec::new() });
    Expr::name(name)
}

/// No Rust name has an apostrophe, so no item or local shadows it.
fn local_name(cx: &Context, role: Role, path: Path) -> String {
    format!("{}'{}", role.word(), cx.name(path))
}

/// How a body calls a function pointer.
pub fn call_pointer(callee: Expr, mut arguments: Vec<Expr>) -> Expr {
    if arguments.is_empty() {
        arguments.push(Expr::UNIT);
    }
    Fn::call.call([callee].into_iter().chain(arguments))
}

/// The `Va.t` for a value of this type.
pub fn variadic(cx: &Context, ty: Type, value: Expr) -> Lowered<Expr> {
    Ok(match cx.repr(ty) {
        Repr::Bool => value.pipe(Bool::to_int).pipe(Va::Int),
        Repr::Int(integer) => match (integer.carrier, integer.int.bits) {
            (Carrier::Int, 64) => value.pipe(Int64::of_int).pipe(Va::Int64),
            (Carrier::Int, _) => value.pipe(Va::Int),
            (Carrier::Int32, _) => value.pipe(Va::Int32),
            (Carrier::Int64, 64) => value.pipe(Va::Int64),
            (Carrier::Int64, _) => value.pipe(Int64::to_int32).pipe(Va::Int32),
        },
        Repr::F32 | Repr::F64 => value.pipe(Va::Float),
        Repr::Pointer => value.pipe(Va::Ptr),
        Repr::Function(pointee) => {
            let address = Call::fn_address.call([signature(cx, pointee)?, value]);
            address.pipe(Mem::of_address).pipe(Va::Ptr)
        }
        _ => return Err(format!("it passes `{ty}` as a variadic argument").into()),
    })
}
