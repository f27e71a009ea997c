//! An extern function: its stub, its `external`, and a wrapper for each form.

use ocaml_ast::{Binding, Expr, Item as Ml, Name, Pattern, Type as Ty, is_keyword};

use super::conventions::{self, Rule};
use super::prototype::{Kind, OWNER, Prototype};
use super::stub::Stub;
use super::{c_text, exposure, import, keeping};
use crate::lower::names::spelling;
use crate::lower::types::Spelling;
use crate::lower::{Context, Extern, Form, Lowered, Support, Wrapper};
use crate::model::{Link, Path, Signature, Type};

/// The most arguments that bytecode passes one by one.
const BYTECODE_ARGUMENTS: usize = 5;

/// The signature has been through [`Context::signature`].
pub fn function(cx: &Context, path: Path, signature: &Signature, link: &Link) -> Lowered<Extern> {
    if signature.abi == "Rust" {
        return Err("only Rust can call a function of Rust's own convention".into());
    }
    exposure::check(cx, signature.parameters.iter().map(|it| it.ty).chain([signature.result]))?;
    let prototype = Prototype::new(cx, signature)?;
    let rules = conventions::of_function(&path.name, &link.symbol);
    let name = cx.name(path);
    let ty = external_type(cx, signature);
    let stubs = if rules.contains(&Rule::Unavailable) {
        let refuse = Expr::string(path.name.as_str()).pipe("Call.Unavailable").pipe("Stdlib.raise");
        let body = Expr::fun(vec![Pattern::ANY; prototype.arity() + 1], refuse);
        Support { stubs: vec![Binding::value(name, body).typed(ty).into()], c: String::new() }
    } else {
        let id = c_text::identifier(cx, path);
        let mut c = String::with_capacity(512) + "\n";
        prototype.define(&mut c, &id);
        let callee = &import::import(&mut c, &id, &path.name, link, prototype.decoration(cx));
        let (prototype, rules) = (&prototype, &rules[..]);
        let stub = Stub { prototype, id: &id, name: &path.name, rules, leading: &["form"], callee };
        stub.write(&mut c);
        let takes_array = stub.values() > BYTECODE_ARGUMENTS;
        if takes_array {
            stub.write_for_array(&mut c);
        }
        if !prototype.preamble.is_empty() {
            c = c.replace(OWNER, &id);
        }
        let primitives = takes_array.then(|| format!("array_{id}")).into_iter().chain([id]);
        let mut stubs = vec![Ml::external(name, ty, primitives)];
        stubs.extend(keeping::around(cx, name, &path.name, signature, prototype, rules));
        Support { stubs, c }
    };

    let is_signed = matches!(prototype.result.kind, Kind::Int(it) if it.int.signed);
    let has =
        |form: &Form| *form != Form::Nonblocking || is_signed && rules.contains(&Rule::Nonblocking);
    let names = parameter_names(signature);
    let (parameters, result) = (cx.parameters(signature), cx.result(signature.result));
    let wrapper = |form| Wrapper {
        form,
        parameters: names.iter().cloned().map(Pattern::Name).collect(),
        body: cx
            .stub(name)
            .apply([constructor(form)].into_iter().chain(names.iter().cloned().map(Expr::Name))),
        ty: match form {
            Form::WithErrno => {
                Ty::function(parameters.clone(), Ty::Tuple(vec![result.clone(), Ty::INT]))
            }
            _ => Ty::function(parameters.clone(), result.clone()),
        },
    };
    Ok(Extern { stubs, wrappers: Form::ALL.into_iter().filter(has).map(wrapper).collect() })
}

pub fn constructor(form: Form) -> Expr {
    Expr::name(match form {
        Form::Plain => "Call.Plain",
        Form::Checked => "Call.Checked",
        Form::WithErrno => "Call.With_errno",
        Form::Nonblocking => "Call.Nonblocking",
    })
}

/// It names no type of the library, whose modules may need the stubs unit themselves.
fn external_type(cx: &Context, signature: &Signature) -> Ty {
    let result = match signature.result.peeled() {
        Type::Never => Ty::ANY,
        _ => cx.spelled(signature.result, Spelling::Structural),
    };
    let mut parameters = vec![Ty::Named("Call.form".into(), vec![result, Ty::variable("r")])];
    parameters.extend(signature.parameters.iter().map(
        |it| match it.ty.pointee().map(Type::peeled) {
            Some(Type::Void) => Ty::ANY.of("Ptr.t"),
            _ => cx.spelled(it.ty, Spelling::Structural),
        },
    ));
    parameters.extend(signature.variadic.then(|| Ty::name("Va.t").of("list")));
    parameters.extend((parameters.len() == 1).then_some(Ty::UNIT));
    Ty::function(parameters, Ty::variable("r"))
}

/// One name for each argument of the OCaml function.
fn parameter_names(signature: &Signature) -> Vec<Name> {
    let mut names = Vec::<Name>::new();
    let written = signature.parameters.iter().map(|it| it.name.map_or("_", |name| name.as_str()));
    for written in written.chain(signature.variadic.then_some("rest")) {
        let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte == b'_';
        let mut name = match written {
            "_" => format!("a{}", names.len()).into(),
            _ if written.bytes().all(is_plain) => Name::Borrowed(written),
            _ => spelling::lower(written).into(),
        };
        while is_keyword(&name) || names.contains(&name) {
            name.to_mut().push('_');
        }
        names.push(name);
    }
    if names.is_empty() { vec!["()".into()] } else { names }
}
