//! Extern functions and statics, and function pointers.
//!
//! A function has one C stub, whose first argument is the form of the call.

mod c_text;
mod conventions;
mod exposure;
mod function;
mod import;
mod keeping;
mod pointer;
mod prototype;
mod stub;

use ocaml_ast::{Expr, Item as Ml, Pattern, Type as Ty};

pub use exposure::Exposure;
pub use function::{constructor, function};
pub use keeping::guard;
pub use pointer::signature;

use super::types::Spelling;
use super::{Carrier, Context, Extern, Form, Lowered, Repr, Support, Wrapper};
use crate::model::{Item, Link, Path, Type};

/// The start of the C file.
pub const PRELUDE: &str = "#include \"ocrab.h\"\n#include \"ocrab_links.h\"\n";

pub fn static_(cx: &Context, path: Path, ty: Type, link: &Link) -> Lowered<Extern> {
    exposure::check(cx, [ty])?;
    let pointer = |spelling| Ty::function([], cx.pointee_spelled(ty, spelling).of("Ptr.t"));
    let id = c_text::identifier(cx, path);
    let c = import::address_stub(&id, &path.name, link, import::Decoration::None, "char", "[]");
    let stubs = vec![Ml::external(cx.name(path), pointer(Spelling::Structural), [id])];
    let wrapper = Wrapper {
        form: Form::Plain,
        parameters: vec![Pattern::UNIT],
        body: cx.stub(cx.name(path)).apply([]),
        ty: pointer(Spelling::Named),
        primitives: Vec::new(),
    };
    Ok(Extern { stubs: Support { stubs, c }, wrappers: vec![wrapper] })
}

/// A pointer to an extern static.
pub fn static_address(cx: &Context, path: Path) -> Lowered<Expr> {
    cx.uses(path);
    Ok(cx.stub(cx.name(path)).apply([]))
}

/// The address, as a `nativeint`, of an extern function or of one with a body.
pub fn address(cx: &Context, path: Path) -> Lowered<Expr> {
    let id = c_text::identifier(cx, path);
    match &cx.entry(path).item {
        Item::Extern { signature, link } => {
            let decoration = prototype::Prototype::new(cx, signature)?.decoration(cx);
            let (id, name) = (format!("address_{id}"), format!("address'{}", cx.name(path)));
            let c = import::address_stub(&id, &path.name, link, decoration, "void", "(void)");
            let ty = Ty::function([], Ty::ANY.of("Ptr.t"));
            cx.support(Support { stubs: vec![Ml::external(name.clone(), ty, [id])], c });
            Ok(cx.stub(&name).apply([]).pipe("Mem.address"))
        }
        Item::Function { signature: it, .. } => {
            prototype::Prototype::new(cx, it)?;
            let arguments = [Expr::string(id), signature(cx, it)?, cx.value(path)];
            Ok(Expr::call("Call.function_address", arguments))
        }
        _ => unreachable!("only a function's address is a function pointer"),
    }
}

/// How a body calls an extern function. A variadic one's last argument is a list of [`variadic`]s.
pub fn call(cx: &Context, path: Path, mut arguments: Vec<Expr>) -> Lowered<Expr> {
    cx.uses(path);
    if arguments.is_empty() {
        arguments.push(Expr::UNIT);
    }
    Ok(cx
        .stub(cx.name(path))
        .apply([function::constructor(Form::Plain)].into_iter().chain(arguments)))
}

/// How a body calls a function pointer.
pub fn call_pointer(callee: Expr, mut arguments: Vec<Expr>) -> Expr {
    if arguments.is_empty() {
        arguments.push(Expr::UNIT);
    }
    Expr::call("Fn.call", [callee].into_iter().chain(arguments))
}

/// The `Va.t` for a value of this type.
pub fn variadic(cx: &Context, ty: Type, value: Expr) -> Lowered<Expr> {
    Ok(match cx.repr(ty) {
        Repr::Bool => value.pipe("Stdlib.Bool.to_int").pipe("Va.Int"),
        Repr::Int(it) => match (it.carrier, it.int.bits) {
            (Carrier::Int, 64) => value.pipe("Int64.of_int").pipe("Va.Int64"),
            (Carrier::Int, _) => value.pipe("Va.Int"),
            (Carrier::Int32, _) => value.pipe("Va.Int32"),
            (Carrier::Int64, 64) => value.pipe("Va.Int64"),
            (Carrier::Int64, _) => value.pipe("Int64.to_int32").pipe("Va.Int32"),
        },
        Repr::F32 | Repr::F64 => value.pipe("Va.Float"),
        Repr::Pointer => value.pipe("Va.Ptr"),
        Repr::Function(it) => {
            let address = Expr::call("Call.fn_address", [signature(cx, it)?, value]);
            address.pipe("Mem.of_address").pipe("Va.Ptr")
        }
        _ => return Err(format!("it passes `{ty}` as a variadic argument").into()),
    })
}
