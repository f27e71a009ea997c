//! Types: the names of their values and pointees, and their modules.

use ocaml_ast::{Binding, Block, Doc, Expr, Item as Ml, ItemKind, Module, Type as Ty};

use super::accessors::{FieldAccess, Slot, warn_of_gap};
use super::member_names::{Access, Meaning, is_flexible, member_names};
use super::output::{Output, export_section};
use super::value::{item_type, summary};
use crate::lower::context::{Context, name};
use crate::lower::form::Form;
use crate::lower::library::{Group, Section};
use crate::lower::members;
use crate::lower::names::{self, Namespace, spelling};
use crate::lower::refusal::Lowered;
use crate::lower::repr::Repr;
use crate::lower::scalars::{self, Scalar};
use crate::lower::types::{self, Types};
use crate::lower::{docs, ffi};
use crate::model::{Entry, Enum, Item, Path, RecordRepr, Type, Value, Variant};
use crate::runtime::primitive::Call;
use crate::symbol::Symbol;

/// What every type has, even if it can have no module: a pointee, and `type mode_t = int` if its
/// values are not pointers to it.
pub fn lower_names(cx: &Context, entry: &Entry, out: &mut Output) {
    let (ty, types) = (cx.defined_type(entry), Types::structural(cx));
    let naming = cx.naming(Namespace::Module, entry.path);
    let t = vec![Ml::type_("t", Some(types.pointee(ty)))];
    let library = spelling::capital(&cx.lowering.library);
    let path = [library, naming.scope.qualify(&naming.public, ".")].join(".");
    // odoc takes a module with `__` in its name to be hidden.
    let home = (!path.contains("__")).then(|| Doc(vec![Block::Canonical(path.into())]));
    let module = |body| Ml::module(name(naming.internal), body);
    out.both(
        Section::Pointees,
        module(Module::Struct(t.clone())),
        module(Module::Sig(t)).doc(home),
    );

    if !matches!(cx.repr(ty), Repr::Memory | Repr::Unit | Repr::Never) {
        let naming = cx.naming(Namespace::Type, entry.path);
        let equation = |symbol| Ml::type_(name(symbol), Some(types.value(ty)));
        let declaration = |symbol| match symbol == naming.public {
            true => docs::annotate(equation(symbol), None, &entry.annotations),
            false => equation(symbol),
        };
        let sections = [
            (Section::Aliases, naming.internal),
            (export_section(naming, Group::Types), naming.public),
        ];
        for (section, symbol) in sections {
            out.both(section, equation(symbol), declaration(symbol));
        }
    }
}

/// All of a type's module but the accessors of its fields, which it returns.
/// `associated` are the methods and constants that have an OCaml form.
pub fn lower_module(
    cx: &Context,
    entry: &Entry,
    associated: &[&Entry],
    out: &mut Output,
) -> Lowered<Vec<FieldAccess>> {
    let naming = cx.naming(Namespace::Module, entry.path);
    if entry.public {
        cx.needs_runtime();
    }
    let (section, module, fields) = match shared_module(cx, entry)? {
        Some(shared) => (Section::Public(naming.scope, Group::Modules), shared, Vec::new()),
        None => {
            let fields = define_module(cx, entry, naming.internal, associated, out)?;
            let header = |body| Ml::module(name(naming.internal), body);
            let mut signature = header(Module::Sig(Vec::new()));
            if naming.public == naming.internal {
                signature = docs::annotate(signature, None, &entry.annotations);
            }
            let structure = header(Module::Struct(Vec::new()));
            out.both(Section::Header(naming.internal), structure, signature);
            (export_section(naming, Group::Modules), Module::name(name(naming.internal)), fields)
        }
    };
    let alias = Ml::module(name(naming.public), module);
    out.both(section, alias.clone(), docs::annotate(alias, None, &entry.annotations));
    Ok(fields)
}

/// The module of another type, if it does for this alias too.
fn shared_module(cx: &Context, entry: &Entry) -> Lowered<Option<Module>> {
    let ty = cx.defined_type(entry);
    Ok(match (ty.peeled(), cx.repr(ty)) {
        (Type::Record(path) | Type::Enum(path, _), _) if path == entry.path => None,
        (target @ (Type::Record(path) | Type::Enum(path, _)), repr) if repr == cx.repr(target) => {
            cx.addressable(target)?;
            Some(Module::name(cx.type_name(Namespace::Module, path)))
        }
        (_, Repr::Int(integer)) => Some(Scalar::Integer(integer).module()),
        (_, Repr::F32 | Repr::F64) => Some(Scalar::Float(cx.layout(ty).size).module()),
        (Type::Void, _) => Some(Scalar::Void.module()),
        _ => None,
    })
}

fn define_module(
    cx: &Context,
    entry: &Entry,
    module: Symbol,
    associated: &[&Entry],
    out: &mut Output,
) -> Lowered<Vec<FieldAccess>> {
    let (ty, section) = (cx.defined_type(entry), Section::Members(module));
    add_fixed_members(cx, entry, module, out)?;
    let mut fields = Vec::<FieldAccess>::new();
    for (meaning, symbol) in member_names(cx, entry, associated) {
        match (meaning, &entry.item) {
            (Meaning::Field(field, access), Item::Record(record)) => {
                if fields.last().map(FieldAccess::name) != Some(field.name) {
                    fields.push(FieldAccess::new(field, is_flexible(cx, record, field)));
                }
                fields.last_mut().expect("it was just added").names.push((access, symbol));
            }
            (Meaning::Variant(variant), _) => {
                let (value, ty) = variant_value(cx, ty, variant)?;
                let member = Binding::value(name(symbol), value).typed(ty).into();
                out.structure(section, docs::annotate(member, None, &variant.annotations));
            }
            (Meaning::Associated(value), _) => {
                let member = Binding::value(name(symbol), Expr::name(cx.name(value.path)));
                let member = member.typed(item_type(cx, Types::named(cx), value)).into();
                out.structure(
                    section,
                    docs::annotate(member, summary(value, &symbol), &value.annotations),
                );
            }
            _ => {}
        }
    }
    if let Item::Enum(enum_) = &entry.item {
        export_variants(cx, entry, enum_, out)?;
    }
    Ok(fields)
}

/// What the module has whatever its source says.
fn add_fixed_members(cx: &Context, entry: &Entry, module: Symbol, out: &mut Output) -> Lowered<()> {
    let ty = cx.defined_type(entry);
    let (layout, repr) = (cx.addressable(ty)?, cx.repr(ty));
    if let Repr::Int(integer) = repr
        && layout.size > 0
    {
        let signature =
            scalars::integer_signature("Integer".into(), integer, Types::named(cx).value(ty));
        let [structure, signature] =
            [Scalar::Integer(integer).module(), signature].map(ItemKind::Include);
        out.both(Section::Layout(module), structure, signature.into());
        return Ok(());
    }
    // Users need the module of what an alias or a newtype holds or points to, even if it is hidden.
    let contents = match ty {
        Type::Alias(_, target) => Some(*target),
        Type::Record(path) => cx.newtype(path),
        _ => None,
    };
    if let (Some(contents), Repr::Memory | Repr::Pointer | Repr::Function(_)) = (contents, repr) {
        Types::named(cx).value(contents);
    }
    let members = members::layout(Types::structural(cx).pointee(ty), layout);
    if is_opaque(cx, entry) {
        let [t, ..] = members;
        out.both(Section::Layout(module), t.clone(), t);
        return Ok(());
    }
    for member in members {
        let declaration = members::declaration(&member);
        out.both(Section::Layout(module), member, declaration);
    }
    let section = Section::Members(module);
    members::allocators().into_iter().for_each(|function| out.structure(section, function));
    if !matches!(repr, Repr::Memory | Repr::Unit | Repr::Never | Repr::Int(_)) {
        let slot = Slot {
            is_crowded: false,
            owner: Path::default(),
            name: Symbol::default(),
            ty,
            offset: 0,
            is_bounded: false,
        };
        for (name, access) in [("get", Access::Get), ("set", Access::Set)] {
            match slot.accessor(cx, name.into(), access) {
                Ok(accessor) => out.structure(section, accessor),
                Err(refusal) => warn_of_gap(cx, entry, "its `get` and `set`", &refusal.reason),
            }
        }
    }
    if let Repr::Function(signature) = repr
        && let Ok(signature) = ffi::signature(cx, signature)
    {
        let (function, pointer) = (Types::named(cx).value(ty), types::pointer(types::variable(0)));
        for (name, cast, from, to) in [
            ("of_ptr", Call::fn_of_ptr, &pointer, &function),
            ("to_ptr", Call::fn_to_ptr, &function, &pointer),
        ] {
            let body = cast.call([signature.clone(), Expr::name("p")]);
            out.structure(
                section,
                members::accessor(name.into(), vec![from.clone()], to.clone(), body),
            );
        }
    }
    Ok(())
}

/// Whether the type stands for one whose size only C knows, so that OCaml must not make one. Rust
/// writes such a type as an enum with no variants, or as a struct with no contents to speak of.
fn is_opaque(cx: &Context, entry: &Entry) -> bool {
    match &entry.item {
        Item::Enum(enum_) => enum_.variants.is_empty(),
        // Translated functions take a marker, such as `PhantomData`, by value.
        Item::Record(record) if record.fields.is_empty() => {
            record.repr != RecordRepr::Rust && entry.path.krate.is_none_or(|krate| krate != "core")
        }
        Item::Record(record) => {
            entry.path.arguments.is_empty()
                && record.fields.iter().all(|field| {
                    field.ty.peeled() == Type::Void
                        || cx.layout(field.ty).size == 0
                            && (!field.public || field.name.starts_with('_'))
                })
        }
        _ => false,
    }
}

/// A variant's constant, and its type. One of 128 bits is a function that gives a copy.
fn variant_value(cx: &Context, ty: Type, variant: &Variant) -> Lowered<(Expr, Ty)> {
    let bits = Value::Bits(variant.bits);
    let ty = cx.constant_type(Path::default(), ty, &bits);
    let (value, declared) = (cx.expr(ty, &bits)?, Types::named(cx).value(ty));
    Ok(match cx.repr(ty) {
        Repr::Memory => (Expr::fun([], value), Ty::function([], declared)),
        _ => (value, declared),
    })
}

/// As in C, a variant also stands beside its enum, unless something else wants that name.
fn export_variants(cx: &Context, entry: &Entry, enum_: &Enum, out: &mut Output) -> Lowered<()> {
    let ty = cx.defined_type(entry);
    let group =
        if cx.repr(ty) == Repr::Memory { Group::Values(Form::Plain) } else { Group::Constants };
    for variant in &enum_.variants {
        let path = names::variant_path(entry.path, variant.name);
        if let Some(naming) = cx.lowering.names.get(cx.witness, Namespace::Variant, path) {
            let ((value, ty), public) = (variant_value(cx, ty, variant)?, name(naming.public));
            let declaration =
                docs::annotate(Ml::val(public.clone(), ty), None, &variant.annotations);
            out.both(Section::Public(naming.scope, group), Ml::let_(public, value), declaration);
        }
    }
    Ok(())
}
