//! An extern function: its stub, its `external`, and a wrapper for each form.

use ocaml_ast::{Binding, Expr, Item as Ml, Name, Pattern, Type as Ty, is_keyword};

use super::conventions::{self, Rule};
use super::prototype::{Kind, OWNER, Prototype};
use super::stub::{BYTECODE_ARGUMENTS, Stub};
use super::{c_text, exposure, import, keeping};
use crate::lower::names::spelling;
use crate::lower::types::Spelling;
use crate::lower::{Arrangement, Context, Extern, Form, Lowered, Support, Wrapper};
use crate::model::{Link, Path, Signature, Type};

/// The signature has been through [`Context::signature`].
pub fn function(cx: &Context, path: Path, signature: &Signature, link: &Link) -> Lowered<Extern> {
    if signature.abi == "Rust" {
        return Err("only Rust can call a function of Rust's own convention".into());
    }
    exposure::check(cx, signature.types())?;
    let prototype = Prototype::new(cx, signature)?;
    let rules = conventions::of_function(&path.name, &link.symbol);
    let name = cx.name(path);
    let ty = external_type(cx, signature);
    let mut forms = vec![Form::Plain, Form::Checked, Form::WithErrno];
    if matches!(prototype.result.kind, Kind::Int(it) if it.int.signed)
        && rules.contains(&Rule::Nonblocking)
    {
        forms.push(Form::Nonblocking);
    }
    let id = c_text::identifier(cx, path);
    let around = keeping::around(cx, name, &path.name, signature, &prototype, &rules);
    let is_unavailable = rules.contains(&Rule::Unavailable);
    let has_entries =
        cx.lowering.arrangement == Arrangement::Units && around.is_none() && !is_unavailable;

    let stubs = if is_unavailable {
        let refuse = Expr::string(path.name.as_str()).pipe("Call.Unavailable").pipe("Stdlib.raise");
        let body = Expr::fun(vec![Pattern::ANY; prototype.arity() + 1], refuse);
        Support { stubs: vec![Binding::value(name, body).typed(ty).into()], c: String::new() }
    } else {
        let mut c = String::with_capacity(640) + "\n";
        prototype.define(&mut c, &id);
        let callee = &import::import(&mut c, &id, &path.name, link, prototype.decoration(cx));
        let (prototype, rules) = (&prototype, &rules[..]);
        let stub = Stub { prototype, id: &id, name: &path.name, rules, leading: &["form"], callee };
        stub.write(&mut c);
        if stub.values() > BYTECODE_ARGUMENTS {
            stub.write_for_array(&mut c);
        }
        if has_entries {
            stub.write_entries(&mut c, forms.contains(&Form::Nonblocking));
        }
        if !prototype.preamble.is_empty() {
            c = c.replace(OWNER, &id);
        }
        let external = Ml::external(name, ty, primitives(id.clone(), stub.values()));
        Support { stubs: [external].into_iter().chain(around).collect(), c }
    };

    let names = if has_entries { Vec::new() } else { parameter_names(signature) };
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
        primitives: match has_entries {
            true => primitives([entry_prefix(form), &id].concat(), prototype.arity()),
            false => Vec::new(),
        },
    };
    Ok(Extern { stubs, wrappers: forms.into_iter().map(wrapper).collect() })
}

fn primitives(id: String, values: usize) -> Vec<String> {
    (values > BYTECODE_ARGUMENTS).then(|| format!("array_{id}")).into_iter().chain([id]).collect()
}

/// As `OCRAB_ENTRIES` names them.
fn entry_prefix(form: Form) -> &'static str {
    match form {
        Form::Plain => "plain_",
        Form::Checked => "checked_",
        Form::WithErrno => "errno_",
        Form::Nonblocking => "nonblocking_",
    }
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
