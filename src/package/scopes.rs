//! The parts that a library has however it is packaged: its public modules, and those of its types.

use std::borrow::Cow;

use ocaml_ast::{Attribute, Doc, Expr, Item, ItemKind};

use super::source::{Node, Nodes, header};
use crate::lower::names::Scope;
use crate::lower::{Form, Group, Library, Section, Side, members};
use crate::symbol::Symbol;
use crate::target::{Gated, Platforms};

/// An interface with more items than this has headings.
const SHORT: usize = 100;

/// What the two ways to package a library do differently.
pub trait Arrangement<'a> {
    fn library(&self) -> &'a Library;

    fn platforms(&self) -> Platforms;

    fn section(&self, section: Section, side: Side) -> Nodes<'a> {
        let (runs, on) = (self.library().section(section, side).iter(), self.platforms());
        let runs = runs.filter(|run| run.platforms.meets(on));
        Nodes(runs.map(|run| Node::Items(run.platforms & on, Cow::Borrowed(&run.value))).collect())
    }

    /// The items of a group, wherever they come from.
    fn group(&mut self, scope: Scope, group: Group, side: Side) -> Nodes<'a>;

    /// A public module, given its contents.
    fn submodule(&mut self, name: &'static str, sides: [Nodes<'a>; 2]) -> [Nodes<'a>; 2] {
        nested(name, sides)
    }

    /// The structure and the signature of a scope.
    fn scope(&mut self, scope: Scope) -> [Nodes<'a>; 2] {
        let mut children = [Nodes::default(), Nodes::default()];
        for &child in self.library().scopes.get(&scope).into_iter().flatten() {
            let contents = self.scope(child);
            let sides = self.submodule(child.name().expect("a child has a name"), contents);
            children.iter_mut().zip(sides).for_each(|(all, new)| all.0.extend(new.0));
        }
        let [structure, signature] = children;
        [self.structure(scope, structure), self.signature(scope, signature)]
    }

    fn structure(&mut self, scope: Scope, children: Nodes<'a>) -> Nodes<'a> {
        let side = Side::Structure;
        let [constants, externals, values, types, modules] =
            GROUPS.map(|group| self.group(scope, group, side).apart());
        // A type's module may have the name of one that the other items use.
        Nodes::join([
            constants,
            externals,
            values,
            self.forms(scope, side),
            children,
            types,
            modules,
        ])
    }

    fn signature(&mut self, scope: Scope, children: Nodes<'a>) -> Nodes<'a> {
        let side = Side::Signature;
        let [constants, externals, values, types, modules] =
            GROUPS.map(|group| self.group(scope, group, side));
        let parts = [
            ("Types", types),
            ("Modules of types", modules),
            ("Constants", constants),
            ("Functions and statics of C", externals),
            ("Other forms of the functions", self.forms(scope, side)),
            ("Macros, and other items written in Rust", values),
            ("Modules", children),
        ];
        let groups =
            GROUPS.iter().map(|&group| self.library().section(Section::Public(scope, group), side));
        let is_long = groups.flatten().map(|run| run.value.len()).sum::<usize>() > SHORT;
        Nodes::join(
            parts.map(|(title, nodes)| if is_long { nodes.headed(title) } else { nodes.apart() }),
        )
    }

    fn forms(&mut self, scope: Scope, side: Side) -> Nodes<'a> {
        Nodes::join(Form::ALL.map(|form| {
            let Some(name) = form.module() else { return Nodes::default() };
            let groups = [Group::Externals(form), Group::Values(form)];
            let summary = (side == Side::Signature).then(|| Doc::text(form.summary()));
            Nodes::join(groups.map(|group| self.group(scope, group, side)))
                .within(header(name, side).doc(summary))
        }))
    }

    /// Rust's statics, and its functions and constants that are not literals.
    fn code(&self) -> Nodes<'a> {
        let sections =
            [Section::Data, Section::Storage, Section::Definitions, Section::Initializers];
        let section = |section| self.section(section, Side::Structure).apart();
        Nodes::join(sections.map(section)).with_pauses(self.platforms())
    }

    fn members(&self, module: Symbol, side: Side) -> Nodes<'a> {
        let mut members = self.section(Section::Members(module), Side::Structure);
        if side == Side::Signature {
            let runs = self.library().section(Section::Members(module), Side::Structure).iter();
            let declarations =
                runs.filter(|run| run.platforms.meets(self.platforms())).flat_map(|run| {
                    let platforms = run.platforms & self.platforms();
                    run.value
                        .iter()
                        .map(move |member| Gated { platforms, value: members::declaration(member) })
                });
            members = Nodes::gated(Gated::merge(declarations));
        }
        Nodes::join([self.section(Section::Layout(module), side), members])
    }

    fn type_module(&self, module: Symbol, side: Side) -> Nodes<'a> {
        let headers = self.library().section(Section::Header(module), side).iter();
        let headers = headers.filter(|run| run.platforms.meets(self.platforms()));
        let headers = headers
            .map(|run| Gated { platforms: run.platforms, value: Item::clone(&run.value[0]) });
        Nodes(vec![Node::Module(headers.collect(), self.members(module, side))])
    }

    fn c(&self) -> Nodes<'a> {
        let stubs = self.library().c.iter().filter(|stub| !stub.value.is_empty());
        let apart = |stub: &'a Gated<Vec<_>>| {
            [
                Node::Lines(stub.platforms, "\n".into()),
                Node::C(stub.platforms, Cow::Borrowed(&stub.value)),
            ]
        };
        Nodes(stubs.flat_map(apart).collect())
    }
}

/// A module inside the file, given its structure and its signature.
pub fn nested<'a>(name: &'static str, [structure, signature]: [Nodes<'a>; 2]) -> [Nodes<'a>; 2] {
    [
        structure.within(header(name, Side::Structure)),
        signature.within(header(name, Side::Signature)),
    ]
}

const GROUPS: [Group; 5] = [
    Group::Constants,
    Group::Externals(Form::Plain),
    Group::Values(Form::Plain),
    Group::Types,
    Group::Modules,
];

/// Generated code names what is deprecated, and has definitions, `open`s and `rec`s that only some
/// platforms use.
pub fn quiet() -> Item {
    ItemKind::Attribute(Attribute::with("warning", Expr::string("-3-32-33-34-39-60-66-69"))).into()
}
