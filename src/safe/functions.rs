//! The OCaml of functions, constants and requests.

use ocaml_ast::{Binding, Doc, Expr, Inline, Item, ItemKind, Path, Pattern, Type, TypeDefinition};

use super::signature::{self, Given, Memory};
use super::{Items, Module, Safe, names, stubs};
use crate::c::mangle::Mangler;
use crate::lower::Form;
use crate::lower::names::spelling;
use crate::notes::Interface;
use crate::notes::interface::{Function, Number, Requests};
use crate::symbol::Symbol;
use crate::target::{Gated, Platforms};

/// A value of the representation that families and requests share, where the types allow any.
pub fn bits(value: i64) -> Expr {
    match value {
        -0x4000_0000..0x4000_0000 => Expr::int(value).pipe(Path::new("Obj", "magic")),
        _ => Expr::int64(value)
            .pipe(Path::new(names::RUNTIME, "bits"))
            .pipe(Path::new("Obj", "magic")),
    }
}

fn identity(name: &'static str, from: Type, to: Type) -> Item {
    Item::external(name, Type::function([from], to), ["%identity"])
}

pub fn casts(names: [&'static str; 2], own: Type, other: Type) -> [Item; 2] {
    [identity(names[0], other.clone(), own.clone()), identity(names[1], own, other)]
}

fn doc(function: &Function, parameters: &[Symbol], unix_errors: bool) -> Doc {
    let call: Vec<_> = [names::value(&function.name)]
        .into_iter()
        .chain(parameters.iter().map(|name| name.to_string()))
        .collect();
    let layout = signature::layout(function);
    let mut parts = vec![Inline::code(call.join(" "))];
    if layout.results.len() > 1 {
        let results: Vec<_> = layout.results.iter().map(|result| result.name.as_str()).collect();
        parts.extend([Inline::text(" is "), Inline::code(format!("({})", results.join(", ")))]);
    }
    let own = function
        .doc
        .as_ref()
        .map(|doc| format!(" {}.", doc.trim_end_matches('.')))
        .unwrap_or_default();
    parts.push(Inline::text(format!(".{own} See ")));
    parts.push(Inline::code(if unix_errors {
        format!("man {}", function.manual)
    } else {
        function.manual.to_string()
    }));
    parts.push(Inline::text("."));
    Doc::paragraph(parts)
}

/// The arguments that all requests of a function have, and how many come before the request.
fn shared(function: &Function) -> (Vec<Given>, usize) {
    let mut given = signature::given(function, Memory::Bytes);
    given.retain(|given| given.slot < Some(function.shared_slots));
    let request = function.slots.iter().position(signature::is_request);
    let before = given.iter().filter(|given| given.slot < request).count();
    (given, before)
}

/// The type of what a request has for this function: a function of the shared arguments.
fn call_type(template: &Function) -> Type {
    let result = if template.value.is_some() {
        signature::layout(template).result_type()
    } else {
        Type::variable("a")
    };
    Type::function(shared(template).0.into_iter().map(|given| given.ty), result)
}

fn tuple<T>(mut parts: Vec<T>, whole: fn(Vec<T>) -> T) -> T {
    if parts.len() == 1 { parts.remove(0) } else { whole(parts) }
}

impl Safe {
    pub(super) fn add_constants(&mut self, interface: &Interface) {
        for (name, cases) in &interface.constants {
            for (platforms, &(number, value)) in cases.iter() {
                let (name, ty) = (names::value(name), signature::number_type(number));
                let value = match number {
                    Number::Int64 => Expr::int64(value as i64),
                    Number::Bool => Expr::bool(value != 0),
                    Number::Int(_) if (-0x4000_0000..0x4000_0000).contains(&value) => {
                        Expr::int(value as i64)
                    }
                    Number::Int(_) => Expr::int64(value as i64).pipe(Path::new("Int64", "to_int")),
                    _ => bits(value as i64),
                };
                self.values.push(Gated {
                    platforms,
                    value: Binding::value(name.clone(), value).typed(ty.clone()).into(),
                });
                self.signature.push(Gated { platforms, value: Item::val(name, ty) });
            }
        }
    }

    pub(super) fn add_function(
        &mut self,
        mangler: &Mangler,
        interface: &Interface,
        platforms: Platforms,
        function: &Function,
    ) {
        let (layout, subject) = (signature::layout(function), spelling::ascii(&function.name));
        let external = |form, memory| {
            let given = signature::given(function, memory);
            let result =
                if form == Form::Plain { layout.result_type() } else { layout.nonblocking_type() };
            let ty = Type::function(given.iter().map(|given| given.ty.clone()), result);
            let item = Item::external(
                names::value(&function.name),
                ty,
                stubs::primitives(mangler, form, &subject, function),
            );
            (
                item,
                doc(
                    function,
                    &Vec::from_iter(given.iter().map(|given| given.name)),
                    interface.unix_errors,
                ),
            )
        };
        let (buffers, nonblocking) =
            (signature::has_buffers(function), function.manner.nonblocking);
        let homes = [
            (true, Form::Plain, Memory::Bytes),
            (buffers, Form::Plain, Memory::Bigstring),
            (nonblocking, Form::Nonblocking, Memory::Bytes),
            (buffers && nonblocking, Form::Nonblocking, Memory::Bigstring),
        ];
        for (index, (_, form, memory)) in
            homes.into_iter().enumerate().filter(|(_, (has, ..))| *has)
        {
            let (item, doc) = external(form, memory);
            let signature =
                if index == 0 { &mut self.signature } else { &mut self.form_signatures[index - 1] };
            signature.extend(
                (!function.hidden).then(|| Gated { platforms, value: item.clone().doc(doc) }),
            );
            self.externals[index].push(Gated { platforms, value: item });
        }
    }

    /// Adds the type of a module's requests, and the functions that take them.
    pub(super) fn add_dispatchers(&mut self, interface: &Interface, module: Symbol) {
        let takers: Vec<_> = (interface.functions.iter())
            .filter(|cases| cases.iter().any(|(_, function)| function.requests == Some(module)))
            .collect();
        let all = takers.iter().fold(Platforms::NONE, |all, cases| all | cases.platforms());
        let present = crate::target::Cases::compute(all, |witness| {
            Vec::from_iter(takers.iter().filter_map(|cases| witness.pick(cases)))
        });
        let (own, mut view) = (|| Type::variable("a").of("t"), Items::new());
        let definition = |equation| {
            ItemKind::Type(TypeDefinition {
                name: "t".into(),
                parameters: vec![Type::variable("a")],
                equation,
                ..Default::default()
            })
        };
        view.push(Gated { platforms: all, value: definition(None).into() });
        for (platforms, functions) in present.iter() {
            let calls =
                tuple(functions.iter().map(|function| call_type(function)).collect(), Type::Tuple);
            let calls = TypeDefinition {
                name: "calls".into(),
                parameters: vec![Type::variable("a")],
                equation: Some(calls),
                ..Default::default()
            };
            view.push(Gated { platforms, value: ItemKind::Type(calls).into() });
            view.extend(
                casts(["of_calls", "to_calls"], own(), Type::variable("a").of("calls"))
                    .map(|value| Gated { platforms, value }),
            );
            for (index, function) in functions.iter().enumerate() {
                let (given, before) = shared(function);
                let variable = |index: usize| format!("a{index}");
                let values = given.iter().enumerate().map(|(index, given)| {
                    given.slot.map_or(Expr::UNIT, |_| Expr::name(variable(index)))
                });
                let mut parameters: Vec<_> = (given.iter().enumerate())
                    .map(|(index, given)| {
                        given
                            .slot
                            .map(|_| (Pattern::name(variable(index)), given.name, given.ty.clone()))
                    })
                    .collect();
                parameters.insert(
                    before,
                    Some((
                        Pattern::name("request"),
                        "request".into(),
                        Type::variable("a").of(Path::new(module.as_str(), "t")),
                    )),
                );
                let (patterns, (shown, types)): (Vec<_>, (Vec<_>, Vec<_>)) = parameters
                    .into_iter()
                    .flatten()
                    .map(|(pattern, name, ty)| (pattern, (name, ty)))
                    .unzip();
                let chosen = (0..functions.len())
                    .map(|other| if other == index { Pattern::name("call") } else { Pattern::ANY });
                let calls = Expr::name("request").pipe(Path::new(module.as_str(), "to_calls"));
                let choose = ocaml_ast::Statement::Let(Binding::new(
                    tuple(chosen.collect(), Pattern::Tuple),
                    calls,
                ));
                let (name, Type::Function(_, result)) =
                    (names::value(&function.name), call_type(function))
                else {
                    unreachable!("it is a function")
                };
                let body = Expr::block([choose], Expr::call("call", values));
                self.values.push(Gated {
                    platforms,
                    value: Binding::function(name.clone(), patterns, body).into(),
                });
                let public = Item::val(name, Type::function(types, *result)).doc(doc(
                    function,
                    &shown,
                    interface.unix_errors,
                ));
                self.signature
                    .extend((!function.hidden).then_some(Gated { platforms, value: public }));
            }
        }
        let hidden = takers.iter().all(|cases| cases.iter().all(|(_, function)| function.hidden));
        let alias = Gated {
            platforms: all,
            value: definition(Some(
                Type::variable("a").of(Path::new(names::CORE, module.as_str()).dot("t")),
            ))
            .into(),
        };
        self.modules.push(Module {
            view,
            hidden,
            ..Module::new(module, all, super::Home::Requests, vec![alias.clone()], vec![alias])
        });
    }

    /// Adds the requests of one line. Gives the functions that need stubs.
    pub(super) fn add_requests<'a>(
        &mut self,
        mangler: &Mangler,
        line: &'a Requests,
    ) -> Vec<(String, Platforms, &'a Function)> {
        let mut stubs = Vec::new();
        let Some(module) = self.modules.iter_mut().find(|module| module.name == line.module) else {
            return stubs;
        };
        let Some((first, _)) = line.names.first() else { return stubs };
        let repeated = if line.number == 0 { String::new() } else { format!("_{}", line.number) };
        let own = spelling::ascii(&format!("{}_{first}{repeated}", line.module));
        let maker = format!("make'{own}");
        for (platforms, calls) in line.calls.iter() {
            let mut partial = Vec::new();
            for function in &calls.functions {
                let subject = format!("{}_{own}", spelling::ascii(&function.name));
                let constants =
                    (0..=calls.leading.len()).map(|_| Type::name(Path::new("Obj", "t")));
                let given =
                    signature::given(function, Memory::Bytes).into_iter().map(|given| given.ty);
                let ty = Type::function(
                    constants.chain(given),
                    signature::layout(function).result_type(),
                );
                let name = format!("stub'{subject}");
                let external = Item::external(
                    name.clone(),
                    ty,
                    stubs::primitives(mangler, Form::Plain, &subject, function),
                );
                self.externals[0].push(Gated { platforms, value: external });
                partial.push(Expr::call(
                    name,
                    calls.leading.iter().map(|value| bits(*value)).chain([Expr::name("request")]),
                ));
                stubs.push((subject, platforms, function));
            }
            let made = tuple(partial, Expr::Tuple)
                .pipe(Path::new(names::CORE, line.module.as_str()).dot("of_calls"));
            module.structure.push(Gated {
                platforms,
                value: Binding::function(maker.clone(), [Pattern::name("request")], made).into(),
            });
        }
        for (name, values) in &line.names {
            for (platforms, value) in values.iter() {
                let request =
                    Item::let_(names::member(name), Expr::call(maker.clone(), [bits(*value)]));
                module.structure.push(Gated { platforms, value: request });
            }
            for (platforms, calls) in
                line.calls.iter().filter(|(platforms, _)| platforms.meets(values.platforms()))
            {
                let Some(function) = calls.functions.first() else { continue };
                let mut given = signature::given(function, Memory::Bytes);
                given.retain(|given| given.slot >= Some(function.shared_slots));
                let result = signature::layout(function).result_type();
                let ty = match function.value.and_then(|slot| function.slots[slot].usage.shape()) {
                    Some(shape) => signature::type_of(shape),
                    None if given.is_empty() => result,
                    None => Type::function(given.iter().map(|given| given.ty.clone()), result),
                };
                let doc = function.doc.clone().map(Doc::text);
                module.signature.push(Gated {
                    platforms: platforms & values.platforms(),
                    value: Item::val(names::member(name), ty.of("t")).doc(doc),
                });
            }
        }
        stubs
    }
}
