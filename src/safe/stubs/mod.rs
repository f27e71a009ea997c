//! The C of the safe layer. Functions whose stubs have the same text share one, which each reaches
//! through an entry of its own, as in the raw layer.

mod build;
mod call;
mod callback;
mod convert;
mod definitions;
mod failure;
mod inputs;
mod modules;
mod outputs;
mod pace;
mod prologue;
mod stub;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use definitions::{Definitions, Section};
use pace::Pace;
use stub::{BYTECODE_ARGUMENTS, Stub};

use super::signature;
use crate::c::mangle::{Mangler, Role};
use crate::c::{Expr, Item, Type};
use crate::lower::Form;
use crate::lower::ffi::role;
use crate::notes::Interface;
use crate::notes::interface::{Function, ModuleKind};
use crate::symbol::Symbol;
use crate::target::{Gated, Platforms};

/// The runtime's functions that OCaml calls: each one's name there and in C, and its arity.
const PRIMITIVES: [(&str, &str, usize); 5] = [
    ("error", "safe_minus_errno", 1),
    ("drop", "safe_drop", 1),
    ("closure", "safe_callback_closure", 1),
    ("arguments", "safe_callback_arguments", 1),
    ("result", "safe_callback_result", 2),
];

/// What an `external` lists: bytecode's name first, if it needs its own.
pub fn primitives(
    mangler: &Mangler,
    form: Form,
    subject: &str,
    function: &Function,
) -> Vec<String> {
    let is_long = signature::layout(function).arity > BYTECODE_ARGUMENTS;
    let bytecode = is_long.then(|| mangler.bytecode_symbol(role(form), subject));
    bytecode.into_iter().chain([mangler.symbol(role(form), subject)]).collect()
}

/// The start of the names of the runtime's primitives.
pub fn runtime_prefix(mangler: &Mangler) -> String {
    mangler.symbol(Role::Run, "")
}

/// Defines the stub, and gives its name.
fn stub(c: &mut Definitions, function: &Function, pace: Pace) -> Expr {
    let takes_handle = function.slots.iter().any(|slot| slot.usage.given_handle().is_some());
    let quick = Pace::Quick { is_rooted: false };
    let other = (pace == Pace::Bare && takes_handle).then(|| stub(c, function, quick));
    let layout = signature::layout(function);
    let (arity, mut stub) = (layout.arity, Stub { c, function, layout, pace, body: Vec::new() });
    stub.prologue(other);
    stub.inputs();
    stub.call();
    stub.outputs();
    let values = match arity > BYTECODE_ARGUMENTS {
        true => vec![Type::VALUE.pointer().declare("arguments")],
        false => (0..arity).map(|index| Type::VALUE.declare(format!("v{index}"))).collect(),
    };
    let parameters = values.into_iter().chain([Type::named("ocrab_entry").declare("entry")]);
    let (head, body) =
        (Type::VALUE.function(parameters).declare("").specifier("OCRAB_SHARED"), stub.body);
    c.function(Section::Stubs, "safe", head, body)
}

/// The items of the C file, for these functions with the subjects of their symbols.
pub fn stubs(
    interface: &Interface,
    mangler: &Mangler,
    functions: &[(String, Platforms, &Function)],
) -> Vec<Gated<Item>> {
    let new = || Definitions::new(mangler, interface);
    let define = |(subject, platforms, function): &(String, Platforms, &Function)| {
        let (mut c, layout) = (new(), signature::layout(function));
        let Expr::Name(stub) = stub(&mut c, function, Pace::of(function, &layout)) else {
            unreachable!("a stub has a name")
        };
        let forms = [Form::Plain]
            .into_iter()
            .chain(function.manner.nonblocking.then_some(Form::Nonblocking));
        let forms: Vec<_> =
            forms.map(|form| (form, primitives(mangler, form, subject, function))).collect();
        let import = definitions::import(
            mangler.symbol(Role::Import, subject),
            function.name,
            &function.callee,
        );
        c.add(Section::Declarations, import.definition());
        import
            .entries(&forms, |_| stub.to_string(), layout.arity)
            .into_iter()
            .for_each(|entry| c.add(Section::Stubs, entry));
        (*platforms, c)
    };
    let mut parts: Vec<_> = functions.par_iter().map(define).collect();

    let mut used = FxHashMap::<(&str, Symbol), Platforms>::default();
    let note = |used: &mut FxHashMap<_, Platforms>, (platforms, c): &(Platforms, Definitions)| {
        c.records.iter().for_each(|record| *used.entry(*record).or_default() |= *platforms)
    };
    parts.iter().for_each(|part| note(&mut used, part));
    // A record comes after those that it holds, so its uses are known before theirs are needed.
    for module in interface.modules.iter().rev() {
        match &module.kind {
            ModuleKind::Record(cases) => {
                for (verb, define) in [
                    ("read", Definitions::read_record as fn(&mut _, _, &_)),
                    ("write", Definitions::write_record),
                ] {
                    let users = used.get(&(verb, module.name)).copied().unwrap_or_default();
                    for (platforms, record) in
                        cases.iter().filter(|(platforms, _)| platforms.meets(users))
                    {
                        let mut part = (platforms & users, new());
                        define(&mut part.1, module.name, record);
                        note(&mut used, &part);
                        parts.push(part);
                    }
                }
            }
            ModuleKind::Handle(cases) => parts.extend(cases.iter().map(|(platforms, handle)| {
                let mut c = new();
                c.define_kind(module.name, handle);
                (platforms, c)
            })),
            ModuleKind::Family { .. } | ModuleKind::Opaque => {}
        }
    }
    let each = parts.into_iter().flat_map(|(platforms, c)| {
        c.items.into_iter().map(move |value| Gated { platforms, value })
    });
    let mut items: Vec<_> = Gated::merge(each);
    items.sort_by_key(|item| item.value.0);

    let primitive = |(own, function, arity): (&str, &'static str, usize)| {
        let names = || (0..arity).map(|index| format!("v{index}"));
        let head = Type::VALUE
            .function(names().map(|name| Type::VALUE.declare(name)))
            .declare(runtime_prefix(mangler) + own);
        head.body(vec![Expr::call(function, names().map(Expr::name)).returned()])
    };
    let fixed = [Item::Include("ocrab_safe.h".into())].into_iter().chain(PRIMITIVES.map(primitive));
    let fixed = fixed.map(|value| Gated { platforms: interface.platforms, value });
    fixed
        .chain(
            items.into_iter().map(|Gated { platforms, value }| Gated { platforms, value: value.1 }),
        )
        .collect()
}
