//! A function pointer's type: how OCaml calls one, and how C calls a closure through one.

use ocaml_ast::{Item as Ml, Type as Ty};

use super::operand::{Kind, Operand, address_of};
use super::prototype::Prototype;
use super::stub::Stub;
use crate::c::mangle::Role;
use crate::c::{self, Declaration, Expr, Item, Statement, Type};
use crate::lower::{Context, Support};
use crate::runtime::primitive::Call;

/// The arguments of a thunk of `thunks.c`.
const WORDS: usize = 5;

/// The closures that C can hold at once, of a type with a pool of its own.
const SLOTS: u64 = 32;

/// Defines the `struct ocrab_signature` of a prototype, and gives the subject of its symbols.
/// A pointer that has no prototype, as C could not call it, can still be stored and passed on.
pub fn define(cx: &Context, prototype: Option<&Prototype>) -> String {
    let in_words = prototype.is_some_and(|prototype| fits_words(cx, prototype));
    let subject = prototype
        .map_or("opaque".into(), |prototype| prototype.subject((!in_words).then_some("pooled")));
    let symbol = |role| cx.lowering.mangler.symbol(role, &subject);
    let stub = prototype.map(|prototype| (prototype, Stub::of_pointer(prototype).define(cx)));
    cx.named_support(&symbol(Role::Signature), || support(stub, in_words, &subject, symbol));
    subject
}

fn support(
    stub: Option<(&Prototype, String)>,
    in_words: bool,
    subject: &str,
    symbol: impl Fn(Role) -> String + Copy,
) -> Support {
    let (mut c, mut members) = (Vec::new(), vec![Expr::Int(0); 4]);
    if let Some((prototype, stub)) = stub {
        members[0] = prototype.arity().into();
        members[1] = Expr::name(stub);
        if !prototype.variadic {
            let (frame, pool) = match in_words {
                true => (Type::named("struct ocrab_words"), "ocrab_word_pool".into()),
                false => {
                    c = own_pool(prototype, symbol);
                    (Type::named(symbol(Role::Frame)), symbol(Role::Pool))
                }
            };
            c.push(run(prototype, symbol(Role::Run), frame, in_words));
            members[2] = Expr::name(symbol(Role::Run));
            members[3] = address_of(&pool);
        }
    }
    let signature =
        Type::named("struct ocrab_signature").constant().declare(symbol(Role::Signature));
    c.push(signature.specifier("static").value(Expr::Initializer(members)).into());
    let address = address_of(&symbol(Role::Signature)).cast(Type::named("intnat"));
    let getter =
        Type::VALUE.function([Type::VALUE.declare("unit")]).declare(symbol(Role::GetSignature));
    c.push(getter.body(vec![address.pipe("caml_copy_nativeint").returned()]));

    let ty = Ty::function([], Ty::ANY.of(Call::path("signature")));
    let externals = vec![Ml::external(external_name(subject), ty, [symbol(Role::GetSignature)])];
    Support { externals, c }
}

/// The OCaml function that gives the `Call.signature`.
pub fn external_name(subject: &str) -> String {
    format!("signature'{subject}")
}

fn argument_name(place: usize) -> c::Name {
    format!("a{place}").into()
}

/// The function that calls a closure with the arguments in a frame, and stores its result there.
fn run(prototype: &Prototype, name: String, frame_type: Type, in_words: bool) -> Item {
    let [closure, data, call, frame, values, result] =
        ["closure", "data", "call", "frame", "v", "result"].map(|name| move || Expr::name(name));
    let (arity, returned) = (prototype.arity(), &prototype.result);
    let mut body: Vec<Statement> = vec![
        closure().pipe("CAMLparam1").into(),
        Expr::call("CAMLlocalN", [values(), arity.into()]).into(),
    ];
    if prototype.in_c().next().is_some() || !returned.is_void() {
        body.push(frame_type.pointer().declare("frame").value(data()).into());
    }
    for (place, (index, operand)) in prototype.in_c().enumerate() {
        let argument = frame().arrow(argument_name(place));
        let argument = if in_words { argument.cast(operand.ty.clone()) } else { argument };
        body.push(values().index(index).assign(operand.boxed(argument, call())));
    }
    let callback = Expr::call("caml_callbackN", [closure(), arity.into(), values()]);
    body.push(Type::VALUE.declare("result").value(callback).into());
    if !returned.is_void() {
        let in_c = returned.unbox(result(), Expr::name("OCRAB_CLOSURE"));
        let in_c = if in_words {
            in_c.cast(returned.ty.clone()).cast(Type::named("intptr_t"))
        } else {
            in_c
        };
        body.push(frame().arrow("result").assign(in_c));
    }
    body.push(result().pipe("CAMLreturn").into());
    let parameters = [
        Type::VALUE.declare("closure"),
        Type::VOID.pointer().declare("data"),
        Type::named("struct ocrab_call").pointer().declare("call"),
    ];
    Type::VALUE.function(parameters).declare(name).specifier("static").body(body)
}

fn fits_words(cx: &Context, prototype: &Prototype) -> bool {
    let is_word = |operand: &Operand| match operand.kind {
        Kind::F32 | Kind::F64 | Kind::Bytes(_) => false,
        _ => !operand.has_64_bits() || cx.witness.pointer_bytes() == 8,
    };
    // ABIs disagree on how that result is extended to a word.
    prototype.result.ty != Type::named("uint32_t")
        && prototype.convention.is_none()
        && prototype.in_c().count() <= WORDS
        && prototype.parameters.iter().chain([&prototype.result]).all(is_word)
}

/// The frame, the slots, the function that all thunks call, and the pool.
fn own_pool(prototype: &Prototype, symbol: impl Fn(Role) -> String) -> Vec<Item> {
    let declare = |(place, (_, operand)): (usize, (_, &Operand))| {
        operand.ty.clone().declare(argument_name(place))
    };
    let parameters: Vec<Declaration> = prototype.in_c().enumerate().map(declare).collect();
    let names = || parameters.iter().map(|parameter| parameter.name.clone());
    let (result, is_void) = (&prototype.result.ty, prototype.result.is_void());

    let stored = if is_void { Type::named("char") } else { result.clone() };
    let members = parameters.iter().cloned().chain([stored.declare("result")]).collect();
    let frame =
        Type::Record(Box::new(c::Record { is_union: false, members, attributes: Vec::new() }));
    let slots = Type::named("struct ocrab_slot").array(SLOTS).declare(symbol(Role::Slots));

    let initial = names().map(|name| Expr::Designated(name.clone(), Box::new(Expr::Name(name))));
    let slot = Expr::name(symbol(Role::Slots)).index(Expr::name("index")).address();
    let mut body = vec![
        Type::named(symbol(Role::Frame))
            .declare("frame")
            .value(Expr::Initializer(initial.collect()))
            .into(),
        Expr::call("ocrab_callback", [slot, address_of("frame")]).into(),
    ];
    body.extend((!is_void).then(|| Expr::name("frame").member("result").returned()));
    let handler =
        result.clone().function(parameters.iter().cloned().chain([Type::INT.declare("index")]));
    let handler = handler
        .declare(symbol(Role::Handler))
        .specifier("static")
        .attributes([Expr::name("noinline")]);

    let declared = parameters
        .iter()
        .map(|parameter| Expr::Declarator(parameter.ty.clone(), parameter.name.clone()));
    let pool = vec![
        Expr::name(symbol(Role::Pool)),
        Expr::name(symbol(Role::Slots)),
        Expr::name(symbol(Role::Handler)),
        result.clone().into(),
        Expr::Group(prototype.convention.map(Expr::name).into_iter().collect()),
        Expr::name(if is_void { "" } else { "return" }),
        Expr::Group(declared.chain(parameters.is_empty().then(|| Type::VOID.into())).collect()),
        Expr::Group(names().chain(["".into()]).map(Expr::Name).collect()),
    ];
    vec![
        frame.declare(symbol(Role::Frame)).specifier("typedef").into(),
        slots.specifier("static").into(),
        handler.body(body),
        Item::Macro("OCRAB_OWN_POOL".into(), pool),
    ]
}
