//! A library as many compilation units, of which a program links only those that it uses.

use std::collections::{HashMap, HashSet};

use ocaml_ast::{Binding, Doc, Expr, Item, ItemKind, Module, Path, Pattern};
use rayon::prelude::*;

use super::interfaces::references;
use super::partition::partition;
use super::runtime::RuntimeLibrary;
use super::scopes::{Arrangement, nested, quiet};
use super::source::{Node, Nodes, Source, file_name, header, odoc_switch, open};
use crate::lower::names::{Scope, spelling};
use crate::lower::{Form, Group, Library, Lowering, Section, Side, members};
use crate::symbol::Symbol;
use crate::target::{Gated, Platforms};

/// A module with more items than this is a unit. Inside another it would be linked whenever that
/// is, and ocamlopt would need stack for all of its values at once.
const LARGE_MODULE: usize = 600;

/// With more constants than this, odoc's page would take a browser too long.
const MANY_CONSTANTS: usize = 1000;

/// OCaml's first look into a module takes time for each item of the signature around it, so the
/// pointees of a large library stand in parts. Each part makes every other name slower to find.
const TYPES_IN_A_PART: usize = 500;
const MOST_PARTS: usize = 16;

/// The printers that every library has.
const OF_POINTERS: [&str; 2] = ["pointer", "function_pointer"];

const SIDES: [Side; 2] = [Side::Structure, Side::Signature];

pub struct Units<'a> {
    lowering: &'a Lowering<'a>,
    library: &'a Library,
    runtime: &'a RuntimeLibrary,
    /// The units that every public module opens.
    opened: [Vec<String>; 2],
    /// In lower case, since some file systems tell no names apart by case.
    taken: HashSet<String>,
    /// The platforms whose items decide what is large, so that no other changes the units.
    references: Platforms,
    pub sources: Vec<Source<'a>>,
    pub main: String,
    /// The unit of pointees, which has no implementation.
    pub types: String,
    /// The module of printers, within the main one.
    pub printers: String,
    /// The most items that a unit has on one of the reference platforms.
    pub largest: usize,
}

impl<'a> Units<'a> {
    pub fn new(
        lowering: &'a Lowering<'a>,
        library: &'a Library,
        runtime: &'a RuntimeLibrary,
        synopsis: Doc,
    ) -> Self {
        let main = spelling::capital(&lowering.library);
        let [types, printers] = ["Types", "Pp"].map(|name| lowering.names.fresh_module(name));
        let mut units = Self {
            lowering,
            library,
            runtime,
            opened: Default::default(),
            taken: HashSet::new(),
            references: references(lowering.model.platforms),
            sources: Vec::new(),
            types: format!("{main}__{types}"),
            printers,
            main,
            largest: 0,
        };
        units.add_types();
        units.add_printers();
        let imports = units.section(Section::Imports, Side::Structure).unreferenced();
        let code = units.add_unit("code", [Some(Nodes::join([imports, units.code()])), None]);
        units.opened[Side::Structure as usize].push(code);
        units.add_type_modules();
        units.add_main(synopsis, types);
        units
    }

    fn add_types(&mut self) {
        let section = |section| self.section(section, Side::Signature).apart();
        let mut contents = Nodes::join([Section::Pointees, Section::Aliases].map(section));
        let mut opened = vec![self.types.clone()];
        if let parts @ 3.. = (self.size(&contents) / TYPES_IN_A_PART).min(MOST_PARTS) {
            let shares = std::mem::take(&mut contents).split(parts);
            for (index, share) in shares.into_iter().enumerate() {
                // No Rust name begins with a word and two apostrophes.
                let name = format!("Part''{index}");
                opened.push(format!("{}.{name}", self.types));
                let header =
                    Gated { platforms: self.platforms(), value: header(name, Side::Signature) };
                contents.0.push(Node::Module(vec![header], share));
            }
        }
        self.add_file(self.types.clone(), Side::Signature, self.runtime.renamings(), contents);
        self.opened.iter_mut().for_each(|all| all.extend(opened.iter().cloned()));
    }

    fn add_printers(&mut self) {
        let of_pointers =
            OF_POINTERS.map(|name| Item::let_(name, Expr::name(Path::new("Print", name))));
        let of_structs = self.section(Section::Printers, Side::Structure);
        let contents =
            Nodes::join([self.everywhere(of_pointers), of_structs.with_pauses(self.platforms())]);
        self.add_file(
            format!("{}__{}", self.main, self.printers),
            Side::Structure,
            Vec::new(),
            contents,
        );
    }

    /// The source that has the toplevel install each printer. It tries the latest first, and
    /// `pointer` would do for any struct.
    pub fn installations(&self) -> Source<'a> {
        let install = |name: &str| {
            let printer = Expr::string([&self.main, &self.printers, name].join("."));
            Item::from(Binding::new(Pattern::UNIT, printer.pipe(Path::new("Install", "printer"))))
        };
        let of_structs = Gated::merge(self.library.printers.iter().cloned()).into_iter();
        let of_structs = of_structs
            .map(|Gated { platforms, value }| Gated { platforms, value: install(&value) });
        let nodes =
            Nodes::join([self.everywhere(OF_POINTERS.map(install)), Nodes::gated(of_structs)]);
        Source::new("top", "printers.ml", nodes)
    }

    fn add_type_modules(&mut self) {
        let size = |module| self.size(&self.members(module, Side::Structure));
        let sizes =
            Vec::from_iter(self.library.modules.iter().map(|&module| (module, size(module))));
        let sides = |&(module, _): &(Symbol, _)| SIDES.map(|side| self.type_module(module, side));
        let mut modules: HashMap<_, _> =
            sizes.par_iter().map(|sized| (sized.0, (sized.1, sides(sized)))).collect();
        let (mut units, first) = (Vec::new(), self.sources.len());
        for (name, share) in partition(sizes) {
            let mut contents = [Nodes::default(), Nodes::default()];
            for module in share {
                let (size, sides) = modules.remove(&module).expect("it has one unit");
                let sides =
                    if size > LARGE_MODULE { self.large_type_module(module) } else { sides };
                contents.iter_mut().zip(sides).for_each(|(all, new)| all.0.extend(new.0));
            }
            units.push(self.add_unit(&format!("types_{name}"), contents.map(Some)));
        }
        for source in &mut self.sources[first..] {
            source.view = source.name.ends_with(".ml").then_some(members::implementation);
        }
        self.opened.iter_mut().for_each(|opened| opened.extend(units.iter().cloned()));
    }

    fn large_type_module(&mut self, module: Symbol) -> [Nodes<'a>; 2] {
        let sides = SIDES.map(|side| self.members(module, side).with_pauses(self.platforms()));
        self.aliased_unit(&format!("type_{module}"), module.as_str(), sides)
    }

    /// Makes a unit of a module's structure and signature, and gives the alias that stands for each.
    fn aliased_unit(
        &mut self,
        wanted: &str,
        module: &'static str,
        sides: [Nodes<'a>; 2],
    ) -> [Nodes<'a>; 2] {
        let platforms = sides[0].platforms();
        let unit = self.add_unit(wanted, sides.map(Some));
        SIDES.map(|_| Nodes::items(platforms, [Item::module(module, Module::name(unit.clone()))]))
    }

    fn add_main(&mut self, synopsis: Doc, types: String) {
        let alias = |name: &String, summary| {
            let unit = Module::name(format!("{}__{name}", self.main));
            Item::module(name.clone(), unit).doc(Doc::text(summary))
        };
        let own = [
            alias(&self.printers, "Printers of pointers and structs, which the toplevel uses."),
            alias(&types, "What the modules of types call each other's types."),
        ];
        for (side, contents) in SIDES.into_iter().zip(self.scope(Scope::TOP)) {
            let runtime =
                self.everywhere(self.runtime.exports(side).into_iter().chain(own.clone()));
            let runtime =
                if side == Side::Signature { runtime.headed("The runtime") } else { runtime };
            self.add_file(self.main.clone(), side, Vec::new(), Nodes::join([runtime, contents]));
            let first = self.everywhere([ItemKind::Text(synopsis.clone())]);
            self.sources.last_mut().expect("it was just added").nodes.0.splice(0..0, first.0);
        }
    }

    /// Gives the unit's name, which is made from the wanted one.
    fn add_unit(&mut self, wanted: &str, sides: [Option<Nodes<'a>>; 2]) -> String {
        let mut name = spelling::ascii(wanted).to_ascii_lowercase();
        while !self.taken.insert(name.clone()) {
            name.push('_');
        }
        let name = format!("{}__{name}", self.main);
        for (side, contents) in SIDES.into_iter().zip(sides) {
            if let Some(contents) = contents {
                self.add_file(
                    name.clone(),
                    side,
                    if side == Side::Signature { self.runtime.renamings() } else { Vec::new() },
                    contents,
                );
            }
        }
        name
    }

    fn add_file(&mut self, unit: String, side: Side, renamings: Vec<Item>, contents: Nodes<'a>) {
        let opened = self.opened[side as usize].iter().map(|unit| open(unit));
        let header =
            [quiet()].into_iter().chain(self.runtime.opening(side)).chain(renamings).chain(opened);
        let name = file_name(&unit, side);
        self.largest = self.largest.max(self.size(&contents));
        let nodes = Nodes::join([self.everywhere(header), contents.apart()]);
        self.sources.push(Source::new("src", name, nodes));
    }

    /// Stores what several files have in a part of its own, and stands for it.
    fn part(&mut self, name: &str, indent: usize, nodes: Nodes<'a>) -> Nodes<'a> {
        let include = (!nodes.0.is_empty()).then(|| Node::Include(nodes.platforms(), name.into()));
        if !self.sources.iter().any(|source| source.name == name) {
            self.largest = self.largest.max(self.size(&nodes));
            self.sources.push(Source { part: Some(indent), ..Source::new("src", name, nodes) });
        }
        Nodes(Vec::from_iter(include))
    }

    /// Has odoc list the constants on a plain page, if they are many and none has a comment to lose.
    fn constants_interface(&mut self, constants: Nodes<'a>) -> Nodes<'a> {
        let runs =
            self.library.section(Section::Public(Scope::TOP, Group::Constants), Side::Signature);
        let has_docs = runs.iter().flat_map(|run| &run.value).any(|item| item.doc.is_some());
        if has_docs || self.size(&constants) <= MANY_CONSTANTS {
            return constants;
        }
        let (constants, all) = (self.part("constants.mli", 0, constants), self.platforms());
        let page = [
            Nodes::lines(all, "{0 Constants}\n\n{v\n"),
            constants.clone(),
            Nodes::lines(all, "v}\n"),
        ];
        self.sources.push(Source::new("src", "constants.mld", Nodes::join(page)));
        let stop = || self.everywhere([odoc_switch()]);
        let link = self.everywhere([Item::source(
            "(** They are listed on {{!page-constants} a page of their own}. *)\n",
        )]);
        Nodes::join([link, stop(), constants, stop()])
    }

    fn size(&self, nodes: &Nodes) -> usize {
        nodes.weight(self.references) / self.references.len()
    }

    fn everywhere(&self, items: impl IntoIterator<Item = impl Into<Item>>) -> Nodes<'a> {
        Nodes::items(self.platforms(), items)
    }
}

impl<'a> Arrangement<'a> for Units<'a> {
    fn library(&self) -> &'a Library {
        self.library
    }

    fn platforms(&self) -> Platforms {
        self.lowering.model.platforms
    }

    fn group(&mut self, scope: Scope, group: Group, side: Side) -> Nodes<'a> {
        let section = |section, side| self.section(section, side);
        let is_top = scope == Scope::TOP;
        if let Group::Externals(form) = group {
            let mut externals = section(Section::Public(scope, group), Side::Signature);
            if is_top {
                let name = form.module().unwrap_or("externals").to_lowercase() + ".mli";
                externals = self.part(&name, if form == Form::Plain { 0 } else { 2 }, externals);
            }
            return if side == Side::Structure {
                Nodes::unreferenced(externals)
            } else {
                externals
            };
        }
        let repeated = is_top.then(|| section(Section::Repeated(group), side));
        let nodes =
            Nodes::join(repeated.into_iter().chain([section(Section::Public(scope, group), side)]));
        match (group, side) {
            (Group::Constants, Side::Signature) if is_top => self.constants_interface(nodes),
            (Group::Constants, _) if is_top => {
                self.part("constants.ml", 0, nodes.with_pauses(self.platforms()))
            }
            _ => nodes.with_pauses(self.platforms()),
        }
    }

    fn submodule(&mut self, name: &'static str, sides: [Nodes<'a>; 2]) -> [Nodes<'a>; 2] {
        match self.size(&sides[0]) > LARGE_MODULE / 3 {
            true => self.aliased_unit(&format!("in_{name}"), name, sides),
            false => nested(name, sides),
        }
    }
}
