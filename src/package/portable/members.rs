//! Every public name of a safe layer, with the platforms that have it.

use indexmap::{IndexMap, IndexSet};
use ocaml_ast::{Item, ItemKind, Label, Type, TypeDefinition};
use rustc_hash::FxHashMap;

use super::written;
use crate::notes::Interface;
use crate::package::interfaces::references;
use crate::safe::{Home, Items, Safe};
use crate::symbol::Symbol;
use crate::target::{Gated, Platforms};

/// The constructor of each abstract type's stand-in.
pub const ABSENT: &str = "Absent";

#[derive(Clone)]
pub enum Declaration {
    /// The type of flags or choices, with its operations.
    Family,
    /// An abstract type, by its parameters.
    Abstract(Vec<Type>),
    /// Any other type, by its definition.
    Concrete(Item),
    /// With the label of the first parameter.
    Function(Label, Type),
    Constant(Type),
}

pub struct Member {
    pub name: String,
    pub platforms: Platforms,
    /// That of a platform which stands for the others.
    pub declaration: Declaration,
    /// It comes from an interface that was written by hand.
    pub is_written: bool,
}

/// A module, or the top level.
pub struct Scope {
    pub name: Option<Symbol>,
    pub members: Vec<Member>,
}

impl Declaration {
    pub fn is_type(&self) -> bool {
        !matches!(self, Self::Function(..) | Self::Constant(_))
    }

    /// Visits the name of each module whose types it mentions.
    fn visit_modules(&self, visit: &mut dyn FnMut(&str)) {
        match self {
            Self::Function(_, ty) | Self::Constant(ty) => visit_modules(ty, visit),
            Self::Concrete(Item { kind: ItemKind::Type(definition), .. }) => {
                definition.fields.iter().for_each(|(_, ty)| visit_modules(ty, visit))
            }
            Self::Concrete(Item { kind: ItemKind::Source(text), .. }) => {
                written::modules(text).for_each(visit)
            }
            _ => {}
        }
    }
}

impl Scope {
    pub fn platforms(&self) -> Platforms {
        self.members.iter().map(|member| member.platforms).collect()
    }

    /// Whether the stand-in for the type has a value.
    pub fn is_abstract(&self, ty: &Type) -> bool {
        let Type::Named(path, _) = ty else { return false };
        let declares = |member: &Member| {
            matches!(member.declaration, Declaration::Family | Declaration::Abstract(_))
                && member.name == *path.name
        };
        path.module.is_empty() && self.members.iter().any(declares)
    }
}

/// The scopes that have generated types, in an order in which those can be defined, and then the others.
pub fn scopes(interface: &Interface, safe: &Safe) -> Vec<Scope> {
    let mut found = IndexMap::<Option<Symbol>, IndexMap<_, Vec<_>>>::new();
    let mut mentioned = FxHashMap::<String, Platforms>::default();
    let mut add = |scope, platforms, is_written, (name, declaration): (String, Declaration)| {
        declaration.visit_modules(&mut |module| match mentioned.get_mut(module) {
            Some(set) => *set |= platforms,
            None => drop(mentioned.insert(module.into(), platforms)),
        });
        let cases = found.entry(scope).or_default().entry((name, declaration.is_type()));
        cases.or_default().push(Gated { platforms, value: (declaration, is_written) });
    };
    let mut generated: Vec<(Option<Symbol>, &Items)> = Vec::new();
    for home in [Home::Families, Home::Records, Home::Requests] {
        let modules = safe.modules.iter().filter(|module| module.home == home);
        generated.extend(modules.map(|module| (Some(module.name), &module.signature)));
    }
    let forms = ["Bigstring", "Nonblocking"].map(|name| Some(name.into()));
    generated.extend(forms.into_iter().zip(&safe.form_signatures).chain([(None, &safe.signature)]));
    for (scope, items) in generated {
        for Gated { platforms, value } in items {
            declared(value).into_iter().for_each(|member| add(scope, *platforms, false, member));
        }
    }
    for (platforms, code) in interface.code.iter().filter(|(platforms, _)| !platforms.is_empty()) {
        let members = code.mli.iter().flat_map(|text| written::declarations(text));
        members.for_each(|member| add(code.module.map(|name| name.text), *platforms, true, member));
    }
    let hidden = safe.modules.iter().filter(|module| module.hidden);
    hidden.for_each(|module| drop(found.shift_remove(&Some(module.name))));

    // Families and opaque types are defined on every platform, even where they have no use.
    for module in safe.modules.iter().filter(|module| module.home == Home::Families) {
        let Some(members) = found.get_mut(&Some(module.name)) else { continue };
        let is_fixed = |name: &str| name == "t" || name == "pp";
        let own = members.iter().filter(|((name, _), _)| !is_fixed(name));
        let own = own.flat_map(|(_, cases)| cases).map(|case| case.platforms);
        let used: Platforms = own.chain(mentioned.get(module.name.as_str()).copied()).collect();
        let fixed = members.iter_mut().filter(|((name, _), _)| is_fixed(name));
        fixed.flat_map(|(_, cases)| cases).for_each(|case| case.platforms &= used);
    }

    let member = |((name, _), cases): (_, Vec<Gated<(Declaration, bool)>>)| {
        let platforms = cases.iter().map(|case| case.platforms).collect();
        let typical = cases.iter().find(|case| case.platforms.meets(references(platforms)));
        let (declaration, is_written) = typical.unwrap_or(&cases[0]).value.clone();
        Member { name, platforms, declaration, is_written }
    };
    let scope = |(name, members): (_, IndexMap<_, _>)| Scope {
        name,
        members: members.into_iter().map(member).collect(),
    };
    found.into_iter().map(scope).collect()
}

/// The modules that are written by hand, each after those that it uses.
pub fn written_order(interface: &Interface) -> IndexSet<Symbol> {
    fn visit(
        module: Symbol,
        interface: &Interface,
        started: &mut IndexSet<Symbol>,
        order: &mut IndexSet<Symbol>,
    ) {
        if started.insert(module) {
            let files = interface.code.iter().map(|(_, code)| code);
            let own = files.filter(|code| code.module.is_some_and(|name| name.text == module));
            for used in own.flat_map(|code| &code.uses) {
                visit(used.text, interface, started, order);
            }
            order.insert(module);
        }
    }
    let (mut started, mut order) = Default::default();
    for module in interface.code.iter().filter_map(|(_, code)| code.module) {
        visit(module.text, interface, &mut started, &mut order);
    }
    order
}

fn declared(item: &Item) -> Option<(String, Declaration)> {
    Some(match &item.kind {
        ItemKind::Include(_) => ("t".into(), Declaration::Family),
        ItemKind::Type(TypeDefinition { name, parameters, fields, .. }) if fields.is_empty() => {
            (name.to_string(), Declaration::Abstract(parameters.clone()))
        }
        ItemKind::Type(TypeDefinition { name, .. }) => {
            (name.to_string(), Declaration::Concrete(item.clone().doc(None)))
        }
        ItemKind::Val(name, ty) | ItemKind::External(name, ty, _) => {
            let declaration = match ty {
                Type::Function(parameters, _) => {
                    let label = parameters.first().map(|(label, _)| label.clone());
                    Declaration::Function(label.unwrap_or_default(), ty.clone())
                }
                _ => Declaration::Constant(ty.clone()),
            };
            (name.to_string(), declaration)
        }
        _ => return None,
    })
}

fn visit_modules(ty: &Type, visit: &mut dyn FnMut(&str)) {
    let parts: Vec<_> = match ty {
        Type::Named(path, arguments) => {
            // The name of a type that was written by hand is all its text.
            written::modules(&path.name).chain([&*path.module]).for_each(&mut *visit);
            arguments.iter().collect()
        }
        Type::Function(parameters, result) => {
            parameters.iter().map(|(_, ty)| ty).chain([&**result]).collect()
        }
        Type::Tuple(parts) => parts.iter().collect(),
        Type::Tags(tags) => tags.iter().flat_map(|(_, ty)| ty).collect(),
        Type::Attributed(ty, _) => vec![ty],
        Type::Variable(_) | Type::Package(_) => Vec::new(),
    };
    parts.into_iter().for_each(|part| visit_modules(part, visit))
}
