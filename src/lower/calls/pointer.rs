//! A function pointer's type: how OCaml calls one, and how C calls a closure through one.

use ocaml_ast::{Expr, Item as Ml, Type as Ty};

use super::c_text::{self, declare, put};
use super::prototype::{Kind, OWNER, Operand, Prototype};
use super::stub::Stub;
use crate::lower::{Context, Lowered, Support};
use crate::model::Signature;

/// The arguments of a thunk of `thunks.c`.
const WORDS: usize = 5;

/// The `Call.signature` of a function pointer.
pub fn signature(cx: &Context, signature: &Signature) -> Lowered<Expr> {
    Ok(cx.stub(&ocaml_name(&define(cx, signature))).apply([]))
}

fn ocaml_name(c_name: &str) -> String {
    format!("signature'{}", c_name.rsplit('_').next().unwrap_or(c_name))
}

/// Gives the name of its `struct ocrab_signature`, which types that are alike to C share.
/// A pointer that C could not call can still be stored and passed on.
pub fn define(cx: &Context, signature: &Signature) -> String {
    let mut c = String::from("\n");
    let members = match Prototype::new(cx, signature) {
        Ok(prototype) => {
            caller(&mut c, &prototype);
            let callback =
                if prototype.variadic { "0, 0".into() } else { closures(cx, &mut c, &prototype) };
            format!("{}, array_{OWNER}, {callback}", prototype.arity())
        }
        Err(_) => "0, 0, 0, 0".into(),
    };
    put!(c, "const struct ocrab_signature signature_{OWNER} = {{{members}}};");
    put!(
        c,
        "value get_{OWNER}(value unit) {{ return caml_copy_nativeint((intnat) &signature_{OWNER}); }}"
    );

    let id = format!("ocrab_{}_fn_{}", cx.lowering.library, c_text::digest(&c));
    let ty = Ty::function([], Ty::ANY.of("Call.signature"));
    let stubs = vec![Ml::external(ocaml_name(&id), ty, [format!("get_{id}")])];
    cx.support(Support { stubs, c: c.replace(OWNER, &id) });
    format!("signature_{id}")
}

fn caller(out: &mut String, prototype: &Prototype) {
    prototype.define(out, OWNER);
    let callee = &format!("(type_{OWNER} *) Nativeint_val(address)");
    let leading = &["form", "address"];
    let stub = Stub { prototype, id: OWNER, name: "Fn.call", rules: &[], leading, callee };
    stub.write(out);
    stub.write_for_array(out);
}

/// Gives the members `run` and `pool`.
fn closures(cx: &Context, out: &mut String, prototype: &Prototype) -> String {
    let in_words = fits_words(cx, prototype);
    let (frame, pool) = match in_words {
        true => ("struct ocrab_words".into(), "ocrab_word"),
        false => (own_pool(out, prototype), OWNER),
    };
    let (arity, result) = (prototype.arity(), &prototype.result);
    put!(out, "static value run_{OWNER}(value closure, void *data, struct ocrab_call *call) {{");
    put!(out, "  CAMLparam1(closure);\n  CAMLlocalN(v, {arity});");
    if prototype.in_c().next().is_some() || !result.is_void() {
        put!(out, "  {frame} *frame = data;");
    }
    for (place, (index, it)) in prototype.in_c().enumerate() {
        let cast = if in_words { format!("({}) ", it.c_type) } else { String::new() };
        put!(out, "  v[{index}] = {};", it.boxed(&format!("{cast}frame->a{place}")));
    }
    put!(out, "  value result = caml_callbackN(closure, {arity}, v);");
    if !result.is_void() {
        let cast =
            if in_words { format!("(intptr_t) ({}) ", result.c_type) } else { String::new() };
        put!(out, "  frame->result = {cast}{};", result.unbox("result"));
    }
    put!(out, "  CAMLreturn(result);\n}}");
    format!("run_{OWNER}, &pool_{pool}")
}

fn fits_words(cx: &Context, prototype: &Prototype) -> bool {
    let is_word = |it: &Operand| match it.kind {
        Kind::Float | Kind::Bytes(_) => false,
        _ => !it.has_64_bits() || cx.witness.pointer_bytes() == 8,
    };
    // ABIs disagree on how that result is extended to a word.
    prototype.result.c_type != "uint32_t"
        && prototype.convention.is_none()
        && prototype.in_c().count() <= WORDS
        && prototype.parameters.iter().chain([&prototype.result]).all(is_word)
}

/// Defines `pool_OWNER`, and gives the type of its frame.
fn own_pool(out: &mut String, prototype: &Prototype) -> String {
    let names: Vec<_> = (0..prototype.in_c().count()).map(|place| format!("a{place}")).collect();
    let declared = prototype.in_c().zip(&names).map(|((_, it), name)| declare(&it.c_type, name));
    let declared: Vec<_> = declared.collect();
    let each =
        |items: &[String], end: &str| items.iter().map(|it| it.clone() + end).collect::<String>();
    let result = &prototype.result;
    let (member, finish) =
        if result.is_void() { ("char", "") } else { (&*result.c_type, "return") };
    let frame = format!("struct frame_{OWNER}");
    let initial = names.iter().map(|name| format!(".{name} = {name}"));

    put!(out, "{frame} {{ {}{}; }};", each(&declared, "; "), declare(member, "result"));
    put!(out, "static struct ocrab_slot slots_{OWNER}[32];");
    let handle = declare(&result.c_type, "handle_");
    put!(
        out,
        "__attribute__((noinline)) static {handle}{OWNER}({}int index) {{",
        each(&declared, ", ")
    );
    put!(out, "  {frame} frame = {{{}}};", c_text::list(initial));
    put!(out, "  ocrab_callback(&slots_{OWNER}[index], &frame);");
    if !result.is_void() {
        put!(out, "  return frame.result;");
    }
    let parameters = if names.is_empty() { "void".into() } else { declared.join(", ") };
    let (head, arguments) = (prototype.head(), each(&names, ", "));
    put!(
        out,
        "}}\nOCRAB_POOL({OWNER}, OCRAB_EACH_32, {head}, {finish}, ({parameters}), ({arguments}))"
    );
    frame
}
