//! The library `portable`: a safe layer, with a stand-in for each name that only other platforms have.
//!
//! One source can then mention epoll and kqueue, and choose when it runs. A function's stand-in
//! raises `Unavailable`. A constant of a module that the platform does have could reach C, so it
//! gets no stand-in. `Optional` has every constant, as an option.

mod members;
mod written;

use indexmap::IndexMap;
use ocaml_ast::{
    Attribute, Binding, Expr, Item, ItemKind, Label, Module, Op, Path, Pattern, TypeDefinition,
};

use super::source::{Nodes, Source, file_name, header, odoc_switch, open};
use crate::lower::Side;
use crate::lower::names::spelling;
use crate::notes::Interface;
use crate::safe::Safe;
use crate::target::{Gated, Platforms};
use members::{ABSENT, Declaration, Member, Scope};

pub const FOLDER: &str = "portable";

struct Portable<'a> {
    interface: &'a Interface,
    scopes: Vec<Scope>,
    platforms: Platforms,
    /// The identifier of the raw library.
    raw: &'a str,
    /// The main modules of the safe layer and of this library.
    safe: String,
    main: String,
}

/// There are none if all platforms have the same names.
pub fn sources(interface: &Interface, safe: &Safe, raw: &str) -> Vec<Source<'static>> {
    let (scopes, platforms) = (members::scopes(interface, safe), interface.platforms);
    if scopes.iter().flat_map(|scope| &scope.members).all(|member| member.platforms == platforms) {
        return Vec::new();
    }
    let (safe, main) = (spelling::capital(&safe.library), spelling::capital(raw) + "_portable");
    let library = Portable { interface, scopes, platforms, raw, safe, main };
    let quiet = ItemKind::Attribute(Attribute::with("warning", Expr::string("-a")));
    let source = |(unit, parts): (String, Vec<Nodes<'static>>)| {
        let parts = parts.into_iter().map(Nodes::apart);
        let nodes = Nodes::join([library.items([quiet.clone().into()])].into_iter().chain(parts));
        Source::new(FOLDER, file_name(&unit, Side::Structure), nodes)
    };
    let units = [
        (library.unit("types"), library.types()),
        (library.unit("functions"), library.functions()),
        (library.main.clone(), library.values()),
    ];
    units.into_iter().chain(library.optional()).map(source).collect()
}

fn include(module: impl Into<String>) -> Item {
    ItemKind::Include(Module::name(module.into())).into()
}

impl Portable<'_> {
    fn unit(&self, name: &str) -> String {
        format!("{}__{name}", self.main)
    }

    fn items(&self, items: impl IntoIterator<Item = Item>) -> Nodes<'static> {
        Nodes::items(self.platforms, items)
    }

    fn template(&self, text: &str) -> Nodes<'static> {
        let blanks = [("{{Safe}}", &*self.safe), ("{{library}}", self.raw)];
        let fill = |text: String, (blank, value): (&str, &str)| text.replace(blank, value);
        Nodes::lines(self.platforms, blanks.into_iter().fold(text.to_owned(), fill))
    }

    /// The platforms on which an earlier definition has bound the scope's name.
    fn bound(&self, scope: &Scope, is_earlier: impl Fn(&Member) -> bool) -> Platforms {
        let mut types = scope.members.iter().filter(|member| member.declaration.is_type());
        if types.any(is_earlier) { self.platforms } else { scope.platforms() }
    }

    /// Adds items to the scope. Where it is a module and `bound`, they follow its present members.
    fn extended(
        &self,
        scope: &Scope,
        bound: Platforms,
        item: impl Fn(&Member) -> Option<Gated<Item>>,
    ) -> Nodes<'static> {
        let items = scope.members.iter().filter_map(item);
        let added = Nodes::gated(items.filter(|item| !item.platforms.is_empty()));
        let Some(name) = scope.name.map(|name| name.as_str()) else { return added };
        let present = Nodes::items(added.platforms() & bound, [include(name)]);
        Nodes::join([present, added]).within(header(name, Side::Structure))
    }

    /// Written types may mention any generated one, so they come after all of those.
    fn types(&self) -> Vec<Nodes<'static>> {
        let layer = |scope, is_written: bool| {
            let bound = self.bound(scope, |member| is_written && !member.is_written);
            self.extended(scope, bound, |member| {
                let value = stand_in_type(member).filter(|_| member.is_written == is_written)?;
                Some(Gated { platforms: self.platforms - member.platforms, value })
            })
        };
        let generated = Nodes::join(self.scopes.iter().map(|scope| layer(scope, false)));
        let exported = Nodes::items(generated.platforms(), [include("Generated'")]);
        let order = members::written_order(self.interface).into_iter().map(Some).chain([None]);
        let written = order.filter_map(|name| self.scopes.iter().find(|scope| scope.name == name));
        vec![
            self.items([open(&self.safe)]),
            self.template(include_str!("types.ml")),
            generated.within(header("Generated'", Side::Structure)),
            exported,
            Nodes::join(written.map(|scope| layer(scope, true))),
        ]
    }

    fn values(&self) -> Vec<Nodes<'static>> {
        let stand_ins = |scope: &Scope| {
            self.extended(scope, self.bound(scope, |_| true), |member| {
                let (platforms, ty, value) = match &member.declaration {
                    Declaration::Function(label, ty) => {
                        let owner = scope.name.map(|name| format!("{name}.")).unwrap_or_default();
                        let body = Expr::string(owner + c_name(member)).pipe("unavailable'");
                        let first = match label {
                            Label::None => Pattern::ANY,
                            _ => Pattern::Labelled(label.clone()),
                        };
                        (self.platforms - member.platforms, ty, Expr::fun([first], body))
                    }
                    // Where the whole module is a stand-in, no C can get the value.
                    Declaration::Constant(ty) if scope.is_abstract(ty) => {
                        (self.platforms - scope.platforms(), ty, Expr::name(ABSENT))
                    }
                    _ => return None,
                };
                let value = Binding::value(member.name.clone(), value).typed(ty.clone()).into();
                Some(Gated { platforms, value })
            })
        };
        // The page of the safe layer has the rest, and odoc cannot follow a module that extends one of its own name.
        vec![
            self.template("(** All of {!{{Safe}}}, with a stand-in for each name that only other platforms have. *)\n"),
            self.items([odoc_switch(), include(&self.safe), include(self.unit("types"))]),
            Nodes::join(self.scopes.iter().map(stand_ins)),
            self.items([odoc_switch()]),
            self.template(&include_str!("exports.ml").replace("{{Portable}}", &self.main)),
        ]
    }

    /// The scope's constants, as options.
    fn options(&self, scope: &Scope) -> Nodes<'static> {
        let mut options = Vec::new();
        for member in &scope.members {
            let Declaration::Constant(ty) = &member.declaration else { continue };
            let name = || member.name.clone();
            let some = Binding::value(name(), Expr::name(name()).pipe("Some"));
            let none = Binding::value(name(), Expr::name("None")).typed(ty.clone().of("option"));
            options.push(Gated { platforms: member.platforms, value: some.into() });
            options
                .push(Gated { platforms: self.platforms - member.platforms, value: none.into() });
        }
        options.retain(|option| !option.platforms.is_empty());
        let options = Nodes::gated(options);
        // The modules that the unit has defined by now hide those whose types are needed.
        let outer =
            Nodes::items(options.platforms(), [open(&self.safe), open(&self.unit("types"))]);
        let bound = options.platforms() & self.bound(scope, |_| true);
        Nodes::join([outer, Nodes::items(bound, scope.name.map(|name| open(&name))), options])
    }

    /// `Optional` and the two units that it names. Modules that are written by hand use much of the
    /// raw layer, so they are apart, and only their users link them.
    fn optional(&self) -> [(String, Vec<Nodes<'static>>); 3] {
        let mut units =
            ["Optional", "generated", "written"].map(|name| (self.unit(name), Vec::new()));
        for scope in &self.scopes {
            let options = self.options(scope);
            let Some(name) = scope.name.map(|name| name.as_str()) else {
                units[0].1.insert(0, options);
                continue;
            };
            let home = 1 + usize::from(scope.members.iter().any(|member| member.is_written));
            let alias = Item::module(name, Module::name(Path::new(units[home].0.clone(), name)));
            units[0].1.push(Nodes::items(options.platforms(), [alias]));
            units[home].1.push(options.within(header(name, Side::Structure)));
        }
        units
    }

    /// The names that `available` knows.
    fn functions(&self) -> Vec<Nodes<'static>> {
        let top = self.scopes.iter().filter(|scope| scope.name.is_none());
        let mut lacking = IndexMap::<Platforms, Vec<&str>>::new();
        for member in top.flat_map(|scope| &scope.members) {
            if let Declaration::Function(..) = member.declaration {
                lacking.entry(self.platforms - member.platforms).or_default().push(c_name(member));
            }
        }
        let list = |names: &[&str]| Expr::List(names.iter().map(Expr::string).collect());
        let all = list(&Vec::from_iter(lacking.values().flatten().copied()));
        let more =
            lacking.iter().filter(|(platforms, _)| !platforms.is_empty()).map(|(set, names)| {
                let value = Item::let_("lacking", list(names).op(Op::Cons, Expr::name("lacking")));
                Gated { platforms: *set, value }
            });
        vec![
            self.items([Item::let_("all", all), Item::let_("lacking", list(&[]))]),
            Nodes::gated(more),
            self.template(include_str!("available.ml")),
        ]
    }
}

/// What `Unavailable` calls a function.
fn c_name(member: &Member) -> &str {
    member.name.trim_end_matches('_')
}

fn stand_in_type(member: &Member) -> Option<Item> {
    Some(match &member.declaration {
        Declaration::Family => include("Family'"),
        Declaration::Abstract(parameters) => ItemKind::Type(TypeDefinition {
            name: member.name.clone().into(),
            parameters: parameters.clone(),
            constructors: vec![(ABSENT.into(), Vec::new())],
            ..TypeDefinition::default()
        })
        .into(),
        Declaration::Concrete(definition) => definition.clone(),
        Declaration::Function(..) | Declaration::Constant(_) => return None,
    })
}
