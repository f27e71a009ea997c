//! A source file as trees that each have their platforms, and the one place that prints them.

use std::borrow::Cow;

use ocaml_ast::{Expr, Item, ItemKind, Module, Path, Pattern};

use crate::c;
use crate::lower::Side;
use crate::target::{Gated, Platforms};

#[derive(Clone)]
pub enum Node<'a> {
    Items(Platforms, Cow<'a, [Box<Item>]>),
    /// The module's header on each of its platforms, and its members.
    Module(Vec<Gated<Item>>, Nodes<'a>),
    C(Platforms, Cow<'a, [c::Item]>),
    /// Lines that are neither OCaml nor C.
    Lines(Platforms, Cow<'a, str>),
    /// A part in `src/`, by its name.
    Include(Platforms, String),
}

#[derive(Clone, Default)]
pub struct Nodes<'a>(pub Vec<Node<'a>>);

/// A file of a project, which may differ between platforms.
pub struct Source<'a> {
    pub folder: &'static str,
    pub name: String,
    pub nodes: Nodes<'a>,
    /// If it is no file of its own but a part that others include, its indentation there.
    pub part: Option<usize>,
    pub view: View,
}

/// What is printed in place of each item, if not the item itself.
pub type View = Option<fn(&Item) -> Item>;

impl<'a> Source<'a> {
    pub fn new(folder: &'static str, name: impl Into<String>, nodes: Nodes<'a>) -> Self {
        Self { folder, name: name.into(), nodes, part: None, view: None }
    }
}

/// Printed lines, and whose they are.
#[derive(Default)]
pub struct Text {
    lines: String,
    /// Each with the length of `lines` at its end.
    runs: Vec<(usize, Run)>,
}

#[derive(PartialEq)]
pub enum Run {
    Lines(Platforms),
    Include(String),
}

impl<'a> Nodes<'a> {
    pub fn items(platforms: Platforms, items: impl IntoIterator<Item = impl Into<Item>>) -> Self {
        let items = Vec::from_iter(items.into_iter().map(|item| Box::new(item.into())));
        let is_present = !items.is_empty() && !platforms.is_empty();
        Self(Vec::from_iter(is_present.then(|| Node::Items(platforms, items.into()))))
    }

    pub fn gated(items: impl IntoIterator<Item = Gated<Item>>) -> Self {
        let mut nodes = Vec::new();
        for Gated { platforms, value } in items {
            let value = Box::new(value);
            match nodes.last_mut() {
                Some(Node::Items(last, run)) if *last == platforms => run.to_mut().push(value),
                _ => nodes.push(Node::Items(platforms, vec![value].into())),
            }
        }
        Self(nodes)
    }

    pub fn lines(platforms: Platforms, lines: impl Into<Cow<'a, str>>) -> Self {
        Self(vec![Node::Lines(platforms, lines.into())])
    }

    pub fn join(all: impl IntoIterator<Item = Self>) -> Self {
        Self(all.into_iter().flat_map(|nodes| nodes.0).collect())
    }

    /// The same, after a blank line on the platforms that have any of them.
    pub fn apart(self) -> Self {
        match self.0.first() {
            // These bring their own.
            None | Some(Node::Module(..)) => self,
            Some(Node::Items(_, items)) if items[0].doc.is_some() => self,
            Some(_) => Self::join([Self::lines(self.platforms(), "\n"), self]),
        }
    }

    /// The same, after a heading on the platforms that have any of them.
    pub fn headed(self, title: &'static str) -> Self {
        Self::join([Self::items(self.platforms(), [Item::section(1, title)]), self])
    }

    /// These as the members of a module, on the platforms where it is not empty.
    pub fn within(self, header: Item) -> Self {
        match self.platforms() {
            platforms if platforms.is_empty() => Self::default(),
            platforms => Self(vec![Node::Module(vec![Gated { platforms, value: header }], self)]),
        }
    }

    /// ocamlopt makes a unit refer to each `external` that its structure declares, and so every
    /// program would link every stub. One that comes with a module, which here has no values, is
    /// only referred to where it is called.
    pub fn unreferenced(self) -> Self {
        let name = "Externals'";
        let nothing = Expr::call(Path::new("Stdlib", "Obj").dot("magic"), []);
        let include = ItemKind::Include(Module::Unpack(Box::new(nothing), name.into()));
        let include = Nodes::items(self.platforms(), [include]);
        let signature = ItemKind::ModuleType(name.into(), Module::Sig(Vec::new()));
        Nodes::join([self.within(signature.into()), include])
    }

    /// These in so many parts, each with about as many items.
    pub fn split(self, parts: usize) -> Vec<Self> {
        let length = |node: &Node| if let Node::Items(_, items) = node { items.len() } else { 0 };
        let share = self.0.iter().map(length).sum::<usize>().div_ceil(parts).max(1);
        let (mut split, mut count) = (vec![Self::default(); parts], 0);
        for node in self.0 {
            let Node::Items(platforms, items) = node else { continue };
            for item in items.iter() {
                split[count / share].0.push(Node::Items(platforms, vec![item.clone()].into()));
                count += 1;
            }
        }
        split
    }

    pub fn platforms(&self) -> Platforms {
        let of = |node: &Node| match node {
            Node::Module(headers, _) => headers.iter().map(|header| header.platforms).collect(),
            Node::Items(platforms, _)
            | Node::C(platforms, _)
            | Node::Lines(platforms, _)
            | Node::Include(platforms, _) => *platforms,
        };
        self.0.iter().map(of).collect()
    }

    /// The number of items at any depth, with each counted once for each of these platforms that has it.
    pub fn weight(&self, on: Platforms) -> usize {
        let of = |node: &Node| match node {
            Node::Items(platforms, items) => (*platforms & on).len() * items.len(),
            Node::Module(_, members) => members.weight(on),
            Node::C(..) | Node::Lines(..) | Node::Include(..) => 0,
        };
        self.0.iter().map(of).sum()
    }

    /// Breaks a long run of values. ocamlopt's search for common subexpressions is quadratic, and
    /// on 32-bit ARM it can ask for a larger frame than assembles. An opaque value restarts it.
    pub fn with_pauses(self, everywhere: Platforms) -> Self {
        /// Names are counted, so that the pauses stay put when a platform's value changes.
        const NAMES: usize = 512;
        let opaque = Expr::call(Path::new("Stdlib", "Sys").dot("opaque_identity"), []);
        let pause = Item::from(ocaml_ast::Binding::new(Pattern::UNIT, opaque));
        let (mut paused, mut last, mut count) = (Vec::new(), None, 0);
        for node in self.0 {
            let Node::Items(platforms, Cow::Borrowed(items)) = node else {
                paused.push(node);
                continue;
            };
            let mut start = 0;
            for (index, item) in items.iter().enumerate() {
                let ItemKind::Let(binding) = &item.kind else { continue };
                count += usize::from(last.replace(&binding.pattern) != Some(&binding.pattern));
                if count > NAMES {
                    paused.extend(
                        (start < index).then(|| Node::Items(platforms, items[start..index].into())),
                    );
                    paused.push(Node::Items(everywhere, vec![pause.clone().into()].into()));
                    (start, count) = (index, 1);
                }
            }
            paused.push(Node::Items(platforms, items[start..].into()));
        }
        Self(paused)
    }

    pub fn print(&self, indent: usize, view: View) -> Text {
        let mut text = Text::default();
        self.print_to(&mut text, indent, view, false);
        text
    }

    fn print_to(&self, text: &mut Text, indent: usize, view: View, is_enclosed: bool) {
        for (index, node) in self.0.iter().enumerate() {
            match node {
                Node::Items(platforms, items) => text.write(*platforms, |lines| {
                    let start = lines.len();
                    match view {
                        Some(view) => ocaml_ast::print(
                            &Vec::from_iter(items.iter().map(|item| view(item))),
                            indent,
                            lines,
                        ),
                        None => ocaml_ast::print(items, indent, lines),
                    }
                    // What opens a module on every platform needs no blank line before its comment.
                    if is_enclosed
                        && index == 0
                        && lines[start..].starts_with('\n')
                        && *platforms == self.platforms()
                    {
                        lines.remove(start);
                    }
                }),
                Node::C(platforms, items) => text.write(*platforms, |lines| c::print(items, lines)),
                Node::Lines(platforms, new) => text.write(*platforms, |lines| lines.push_str(new)),
                Node::Include(_, name) => {
                    text.runs.push((text.lines.len(), Run::Include(name.clone())))
                }
                Node::Module(headers, members) => {
                    let mut closings = Vec::new();
                    for &Gated { platforms, ref value } in headers {
                        let (opening, closing) = ocaml_ast::print_around(value, indent);
                        text.write(platforms, |lines| lines.push_str(&opening));
                        closings.push(Gated { platforms, value: closing });
                    }
                    members.print_to(text, indent + 2, view, true);
                    for Gated { platforms, value } in Gated::merge(closings) {
                        text.write(platforms, |lines| lines.push_str(&value));
                    }
                }
            }
        }
    }
}

/// A module without its members.
pub fn header(name: impl Into<ocaml_ast::Name>, side: Side) -> Item {
    let body = if side == Side::Structure { Module::Struct } else { Module::Sig };
    Item::module(name, body(Vec::new()))
}

/// odoc skips what stands between two of these.
pub fn odoc_switch() -> Item {
    Item::source("\n(**/**)\n")
}

pub fn open(module: &str) -> Item {
    ItemKind::OpenShadowing(module.to_owned().into()).into()
}

impl Text {
    fn write(&mut self, platforms: Platforms, write: impl FnOnce(&mut String)) {
        write(&mut self.lines);
        let run = Run::Lines(platforms);
        match self.runs.last_mut() {
            Some((end, last)) if *last == run => *end = self.lines.len(),
            _ => self.runs.push((self.lines.len(), run)),
        }
    }

    pub fn runs(&self) -> impl Iterator<Item = (&Run, &str)> {
        let starts = [0].into_iter().chain(self.runs.iter().map(|&(end, _)| end));
        self.runs.iter().zip(starts).map(|((end, run), start)| (run, &self.lines[start..*end]))
    }

    /// Whether all these platforms have the same lines, with no part among them.
    pub fn is_uniform(&self, platforms: Platforms) -> bool {
        self.runs.iter().all(|(_, run)| *run == Run::Lines(platforms))
    }

    /// The lines of some platforms. `included` gives those of another source.
    pub fn on(&self, platforms: Platforms, included: &dyn Fn(&str) -> String) -> String {
        let mut text = String::new();
        for (run, lines) in self.runs() {
            match run {
                Run::Lines(set) if set.meets(platforms) => text += lines,
                Run::Lines(_) => {}
                Run::Include(name) => text += &included(name),
            }
        }
        text.trim_start_matches('\n').to_owned()
    }
}

pub fn file_name(unit: &str, side: Side) -> String {
    let extension = if side == Side::Structure { "ml" } else { "mli" };
    format!("{}{}.{extension}", unit[..1].to_lowercase(), &unit[1..])
}
