//! The OCaml of families, records, opaque values and handles.

use ocaml_ast::{
    Binding, Expr, Item, ItemKind, Label, Module as Ml, Path, Pattern, Type, TypeDefinition,
};

use super::functions::casts;
use super::signature::type_of;
use super::{Home, Items, Module, names};
use crate::notes::Container;
use crate::notes::interface::{self, ModuleKind, Number, Record, Sequence, Shape};
use crate::symbol::Symbol;
use crate::target::{Cases, Gated, Platforms};

fn support(name: &'static str) -> Path {
    Path::new(names::SUPPORT, name)
}

fn own_type() -> Type {
    Type::name("t")
}

fn pp_signature() -> Item {
    Item::val(
        "pp",
        Type::function([Type::name(Path::new("Format", "formatter")), own_type()], Type::UNIT),
    )
}

fn on(platforms: Platforms, items: impl IntoIterator<Item = Item>) -> Items {
    items.into_iter().map(|value| Gated { platforms, value }).collect()
}

/// A module. Its `extended` signature also says which type its `t` is.
pub fn module(module: &interface::Module) -> Module {
    let (name, platforms) = (module.name, module.platforms);
    let home =
        if matches!(module.kind, ModuleKind::Record(_)) { Home::Records } else { Home::Families };
    let same = || Type::name(Path::new(home.alias(), name.as_str()).dot("t"));
    let mut copy = Items::new();
    let (structure, signature, extended, view) = match &module.kind {
        ModuleKind::Family { is_flags, closed, members } => {
            let kind = || Ml::name(support(if *is_flags { "FLAGS" } else { "CHOICES" }));
            let values = members.iter().map(|(name, values)| Gated {
                platforms: values.platforms(),
                value: Item::val(names::family_member(name), own_type()),
            });
            let with = |kind: Ml| {
                on(platforms, [ItemKind::Include(kind).into()])
                    .into_iter()
                    .chain(values.clone())
                    .collect()
            };
            let extended = with(Ml::With(kind().into(), vec![("t".into(), false, same())]));
            let family = |unit, ty| family(name, platforms, *is_flags, *closed, members, unit, ty);
            copy = family(names::RUNTIME, same());
            (
                family(names::SUPPORT, Type::name(Path::new("Obj", "t"))),
                with(kind()),
                extended,
                Items::new(),
            )
        }
        ModuleKind::Record(cases) => {
            let each = |items: &dyn Fn(&Record) -> Vec<Item>| {
                let all = cases
                    .iter()
                    .map(|(platforms, record)| Gated { platforms, value: items(record) });
                Gated::merge(all)
                    .into_iter()
                    .flat_map(|same| on(same.platforms, same.value))
                    .collect::<Items>()
            };
            let signature =
                |equation: Option<Type>| each(&|record| record_signature(record, equation.clone()));
            (each(&record_structure), signature(None), signature(Some(same())), Items::new())
        }
        ModuleKind::Opaque | ModuleKind::Handle(_) => {
            let pp = Expr::call(
                support("abstract"),
                [Expr::string(name.as_str()), Expr::name("formatter"), Expr::name("t")],
            );
            let pp = Binding::function("pp", [Pattern::name("formatter"), Pattern::name("t")], pp);
            let signature = |equation| on(platforms, [Item::type_("t", equation), pp_signature()]);
            let view = [Item::type_("t", Some(same()))].into_iter().chain(casts(
                ["of_bytes", "to_bytes"],
                own_type(),
                Type::STRING,
            ));
            let view = if matches!(module.kind, ModuleKind::Opaque) {
                on(platforms, view)
            } else {
                Items::new()
            };
            (
                on(platforms, [Item::type_("t", None), pp.into()]),
                signature(None),
                signature(Some(same())),
                view,
            )
        }
    };
    Module {
        copy,
        extended,
        view,
        doc: module.doc.clone(),
        hidden: module.hidden,
        ..Module::new(name, platforms, home, structure, signature)
    }
}

fn family(
    name: Symbol,
    platforms: Platforms,
    is_flags: bool,
    closed: bool,
    members: &[(Symbol, Cases<i64>)],
    unit: &'static str,
    ty: Type,
) -> Items {
    let kind = [
        ("name", Expr::string(name.as_str())),
        ("is_flags", Expr::bool(is_flags)),
        ("is_closed", Expr::bool(closed)),
    ];
    let kind = Ml::Struct(
        [Item::type_("t", Some(ty))]
            .into_iter()
            .chain(kind.map(|(name, value)| Item::let_(name, value)))
            .collect(),
    );
    let mut items =
        on(platforms, [ItemKind::Include(Ml::Apply(Path::new(unit, "Family"), vec![kind])).into()]);
    for (name, values) in members {
        let name = names::family_member(name);
        for (platforms, &value) in values.iter() {
            let (make, value) = match value {
                -0x4000_0000..0x4000_0000 => ("member'", Expr::int(value)),
                _ => ("member64'", Expr::int64(value)),
            };
            items.push(Gated {
                platforms,
                value: Item::let_(name.clone(), Expr::call(make, [Expr::string(&name), value])),
            });
        }
    }
    items
}

/// The name, the type, the default and the printer of each field.
fn fields(record: &Record) -> Vec<(String, Type, Expr, Expr)> {
    let values = record
        .fields
        .iter()
        .filter_map(|slot| Some((names::member(&slot.name), slot.usage.shape()?)));
    let mut fields: Vec<_> =
        values.map(|(name, shape)| (name, type_of(shape), zero(shape), printer(shape))).collect();
    let abstract_ = || Expr::call(support("abstract"), [Expr::string("bytes")]);
    fields.extend(
        record.rest.then(|| ("rest".into(), Type::name(support("rest")), no_bytes(), abstract_())),
    );
    fields
}

fn definition(record: &Record, equation: Option<Type>) -> Item {
    let fields: Vec<_> =
        fields(record).into_iter().map(|(name, ty, ..)| (name.into(), ty)).collect();
    // OCaml may do without the block of one field, unless it is told that C expects it.
    let boxed = (fields.len() == 1).then(|| ocaml_ast::Attribute::new("boxed"));
    let definition =
        TypeDefinition { name: "t".into(), equation, fields, ..TypeDefinition::default() };
    boxed.into_iter().fold(ItemKind::Type(definition).into(), Item::attribute)
}

fn record_signature(record: &Record, equation: Option<Type>) -> Vec<Item> {
    let parameters =
        fields(record).into_iter().map(|(name, ty, ..)| (Label::Optional(name.into()), ty));
    let make =
        Type::Function(parameters.chain([(Label::None, Type::UNIT)]).collect(), own_type().into());
    vec![definition(record, equation), Item::val("make", make), pp_signature()]
}

fn record_structure(record: &Record) -> Vec<Item> {
    let fields = fields(record);
    let parameters =
        fields.iter().map(|(name, ..)| Pattern::Labelled(Label::Optional(name.clone().into())));
    let values = fields.iter().map(|(name, _, zero, _)| {
        (
            name.clone().into(),
            Expr::call(support("default"), [zero.clone(), Expr::name(name.clone())]),
        )
    });
    let make = Binding::function(
        "make",
        parameters.chain([Pattern::UNIT]),
        Expr::Record(values.collect()),
    );
    let printed = fields.iter().map(|(name, .., printer)| {
        Expr::call(
            support("field"),
            [Expr::string(name), printer.clone(), Expr::name("t").field(name.clone())],
        )
    });
    let pp =
        Expr::call(support("record"), [Expr::name("formatter"), Expr::List(printed.collect())]);
    vec![
        definition(record, None),
        make.into(),
        Binding::function("pp", [Pattern::name("formatter"), Pattern::name("t")], pp).into(),
    ]
}

fn no_bytes() -> Expr {
    Expr::string("").pipe(Path::new("Obj", "magic"))
}

/// The value that stands for zeros in C.
fn zero(shape: &Shape) -> Expr {
    match shape {
        Shape::Number(_, Number::Int(_) | Number::Port) => Expr::int(0),
        Shape::Number(_, Number::Int64) => Expr::int64(0),
        Shape::Number(_, Number::Bool) => Expr::bool(false),
        Shape::Number(_, Number::Float) => Expr::float(0.0),
        Shape::Number(_, Number::Errno) => Expr::int(0).pipe(Path::new("Unix", "EUNKNOWNERR")),
        Shape::Number(..) => Expr::int(0).pipe(Path::new("Obj", "magic")),
        Shape::Record(module) => Expr::call(Path::new(module.as_str(), "make"), []),
        Shape::Sequence(Sequence::Text | Sequence::Data, _) => Expr::string(""),
        Shape::Sequence(Sequence::Opaque(..), _) => no_bytes(),
        Shape::Sequence(Sequence::Elements { container: Container::Pair, element, .. }, _) => {
            Expr::Tuple(vec![zero(element); 2])
        }
        Shape::Sequence(Sequence::Elements { container: Container::Array, .. }, _) => {
            Expr::Array(Vec::new())
        }
        Shape::Sequence(..) | Shape::Linked { .. } => Expr::List(Vec::new()),
        Shape::Pointer { to, .. } => zero(to),
        Shape::Optional(_) => Expr::name("None"),
        Shape::Handle(..) | Shape::Any => unreachable!("no field has it"),
    }
}

fn printer(shape: &Shape) -> Expr {
    let plain = |name| Expr::name(support(name));
    match shape {
        Shape::Number(_, Number::Int(_) | Number::Port) => plain("int"),
        Shape::Number(_, Number::Int64) => plain("int64"),
        Shape::Number(_, Number::Bool) => plain("bool"),
        Shape::Number(_, Number::Float) => plain("float"),
        Shape::Number(_, Number::Fd) => plain("fd"),
        Shape::Number(_, Number::Errno) => plain("errno"),
        Shape::Number(_, Number::Flags(module) | Number::Choice(module))
        | Shape::Record(module) => Expr::name(Path::new(module.as_str(), "pp")),
        Shape::Sequence(Sequence::Opaque(module, _), _) => {
            Expr::string(module.as_str()).pipe(support("abstract"))
        }
        Shape::Sequence(Sequence::Text | Sequence::Data, _) => plain("string"),
        Shape::Sequence(Sequence::Elements { container, element, .. }, _) => {
            printer(element).pipe(support(match container {
                Container::List => "list",
                Container::Array => "array",
                Container::Pair => "pair",
            }))
        }
        Shape::Linked { record, .. } => printer(&Shape::Record(*record)).pipe(support("list")),
        Shape::Pointer { to, .. } => printer(to),
        Shape::Optional(shape) => printer(shape).pipe(support("option")),
        Shape::Handle(..) | Shape::Any => unreachable!("no field has it"),
    }
}
