//! The safe layer as the units of a library.
//!
//! Every program links the main unit, the core and the runtime. The modules are in other units, which
//! the main one only names, so that a program links those that it uses.

use indexmap::IndexSet;
use ocaml_ast::{Attribute, Doc, Expr, Item, ItemKind, Module as Ml, Path};

use super::source::{Node, Nodes, Source, file_name, header, odoc_switch, open};
use crate::lower::Side;
use crate::lower::names::spelling;
use crate::notes::{Code, Interface};
use crate::runtime;
use crate::safe::{self, Home, Items, Module, Safe, names};
use crate::symbol::Symbol;
use crate::target::Platforms;

const FOLDER: &str = "safe";
/// Where each unit of families begins, in a library of many modules.
const INITIALS: [&str; 7] = ["A", "F", "J", "O", "P", "S", "T"];
const MANY_MODULES: usize = 32;
const SIDES: [Side; 2] = [Side::Structure, Side::Signature];

/// The modules that hold other forms of functions.
const FORMS: [(&str, &str); 2] = [
    ("Bigstring", "The functions that take bytes, for a Bigarray, which is not copied."),
    (
        "Nonblocking",
        "These keep the runtime lock and copy nothing, so they must not block. A failure gives minus errno.",
    ),
];

pub struct SafeLibrary<'a> {
    interface: &'a Interface,
    safe: &'a Safe,
    /// The library's identifier, and its main module.
    library: &'a str,
    main: String,
    platforms: Platforms,
}

fn gated(items: &Items) -> Nodes<'static> {
    Nodes::gated(items.iter().cloned())
}

impl<'a> SafeLibrary<'a> {
    pub fn new(interface: &'a Interface, safe: &'a Safe) -> Self {
        let library = &safe.library;
        Self {
            interface,
            safe,
            library,
            main: spelling::capital(library),
            platforms: interface.platforms,
        }
    }

    /// What its stubs include.
    pub fn header(&self) -> String {
        let name = format!("#define SAFE_LIBRARY \"ocrab.{}\"\n", self.library);
        [runtime::INTERNAL_HEADER, &name]
            .into_iter()
            .chain(safe::HEADER)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn sources(&self) -> Vec<Source<'a>> {
        let unix = if self.interface.unix_errors {
            include_str!("../safe/runtime/unix_errors.ml")
        } else {
            ""
        };
        let runtime = runtime::abi::ocaml(include_str!("../safe/runtime/runtime.ml")) + unix;
        let runs = self
            .safe
            .c
            .iter()
            .map(|item| Node::C(item.platforms, std::slice::from_ref(&item.value).into()));
        let mut sources = vec![
            self.source(&self.unit("runtime"), Side::Structure, [self.template(&runtime)]),
            self.source(
                &self.unit("support"),
                Side::Structure,
                [self.template(include_str!("../safe/runtime/support.ml"))],
            ),
            self.source(&self.unit("core"), Side::Structure, self.core()),
            Source::new(FOLDER, "stubs.c", Nodes(runs.collect())),
        ];
        let families = self.modules().filter(|module| module.home == Home::Families);
        let aliases = Nodes::join(families.map(|module| self.generated_alias(module)));
        sources.push(self.source(&self.home(Home::Families), Side::Structure, [aliases]));
        for side in SIDES {
            let units = self.modules().map(|module| (self.unit_of(module), module.home));
            let homes = [Home::Records, Home::Requests].map(|home| (self.home(home), home));
            for (unit, home) in units.chain(homes).collect::<indexmap::IndexMap<_, _>>() {
                sources.push(self.source(&unit, side, self.home_items(&unit, home, side)));
            }
            for name in self.written_modules() {
                sources.push(self.source(
                    &self.written_unit(name),
                    side,
                    self.written_items(name, side),
                ));
            }
            sources.push(self.source(&self.main, side, self.main_items(side)));
        }
        sources
    }

    fn unit(&self, name: &str) -> String {
        format!("{}__{name}_", self.main)
    }

    fn home(&self, home: Home) -> String {
        self.unit(&home.alias().trim_end_matches('\'').to_lowercase())
    }

    /// OCaml's messages call a unit of this name by its alias in the main one.
    fn written_unit(&self, module: Symbol) -> String {
        format!("{}__{module}", self.main)
    }

    fn source(
        &self,
        unit: &str,
        side: Side,
        parts: impl IntoIterator<Item = Nodes<'a>>,
    ) -> Source<'a> {
        let quiet = Attribute::with("warning", Expr::string("-3-32-33-34-37-39-60-66-69"));
        let parts = parts.into_iter().map(Nodes::apart);
        Source::new(
            FOLDER,
            file_name(unit, side),
            Nodes::join([self.items([ItemKind::Attribute(quiet).into()])].into_iter().chain(parts)),
        )
    }

    fn items(&self, items: impl IntoIterator<Item = Item>) -> Nodes<'a> {
        Nodes::items(self.platforms, items)
    }

    fn template(&self, text: &str) -> Nodes<'a> {
        // libc's users open the module, where `Error` would hide the constructor of `result`.
        let error = if self.interface.unix_errors { "Call_error" } else { "Error" };
        let registered = format!("ocrab.{}", self.library);
        let blanks = [
            ("error", error),
            ("prefix", &self.safe.prefix),
            ("safe", &registered),
            ("Safe", &self.main),
        ];
        let text = blanks.iter().fold(text.to_owned(), |text, (name, value)| {
            text.replace(&format!("{{{{{name}}}}}"), value)
        });
        Nodes::lines(self.platforms, text)
    }

    /// Gives a unit a short name, which a signature does not export.
    fn short(&self, name: &'static str, unit: String, side: Side) -> Item {
        match side {
            Side::Structure => Item::module(name, Ml::name(unit)),
            Side::Signature => ItemKind::ModuleSubstitution(name.into(), unit.into()).into(),
        }
    }

    fn modules(&self) -> impl Iterator<Item = &'a Module> {
        self.safe.modules.iter()
    }

    fn generated_path(&self, module: &Module) -> Path {
        Path::new(self.unit_of(module), module.name.as_str())
    }

    fn generated_alias(&self, module: &Module) -> Nodes<'a> {
        Nodes::items(
            module.platforms,
            [Item::module(module.name.as_str(), Ml::name(self.generated_path(module)))],
        )
    }

    /// Families are shared out by their initials, so that a program links only some. Their home names them all.
    fn unit_of(&self, module: &Module) -> String {
        if module.home != Home::Families {
            return self.home(module.home);
        }
        let is_reached = |initial: &&str| {
            module.name.as_str() >= *initial && self.safe.modules.len() > MANY_MODULES
        };
        let initial = INITIALS.into_iter().rfind(is_reached).unwrap_or(INITIALS[0]);
        self.unit(&format!("families_{}", initial.to_lowercase()))
    }

    fn home_items(&self, unit: &str, home: Home, side: Side) -> Vec<Nodes<'a>> {
        let prelude = match home {
            Home::Families => vec![self.short(names::SUPPORT, self.unit("support"), side)],
            Home::Records => vec![
                self.short(names::SUPPORT, self.unit("support"), side),
                open(&self.home(Home::Families)),
            ],
            Home::Requests => {
                vec![self.short(names::CORE, self.unit("core"), side), open(&self.unit("core"))]
            }
        };
        let modules = self.modules().filter(|module| self.unit_of(module) == unit).map(|module| {
            let members =
                if side == Side::Structure { &module.structure } else { &module.signature };
            gated(members).within(header(module.name.as_str(), side))
        });
        [self.items(prelude)].into_iter().chain(modules).collect()
    }

    /// All that is generated and is no module, as the library's own code sees it.
    fn core(&self) -> Vec<Nodes<'a>> {
        let side = Side::Structure;
        let units =
            [(names::RUNTIME, self.unit("runtime")), (names::SUPPORT, self.unit("support"))];
        let homes = [Home::Families, Home::Records].map(|home| (home.alias(), self.home(home)));
        let shorts =
            units.into_iter().chain(homes).map(|(name, unit)| self.short(name, unit, side));
        let modules = self.modules().map(|module| match module.view.is_empty() {
            true => self.generated_alias(module),
            false => gated(&module.view).within(header(module.name.as_str(), side)),
        });
        let [top, bigstring, nonblocking, both] =
            self.safe.externals.each_ref().map(|items| gated(items).unreferenced());
        let error = self.template(include_str!("../safe/runtime/nonblocking.ml"));
        let error = if nonblocking.0.is_empty() { Nodes::default() } else { error };
        let nonblocking = Nodes::join([nonblocking, both.within(header(FORMS[0].0, side)), error]);
        let retry = Item::let_("retry", Expr::name(Path::new(names::RUNTIME, "retry")));
        vec![
            self.items(shorts),
            self.template(include_str!("../safe/runtime/exports.ml")),
            self.items(self.interface.unix_errors.then_some(retry)),
            Nodes::join(modules),
            top,
            gated(&self.safe.values),
            bigstring.within(header(FORMS[0].0, side)),
            nonblocking.within(header(FORMS[1].0, side)),
        ]
    }

    fn form_signature(&self, name: &str) -> Nodes<'a> {
        let [bigstring, nonblocking, both] = self.safe.form_signatures.each_ref().map(gated);
        match name {
            "Bigstring" => bigstring,
            "Nonblocking" if !nonblocking.0.is_empty() => {
                let error = self.template(include_str!("../safe/runtime/nonblocking.mli"));
                Nodes::join([nonblocking, both.within(header(FORMS[0].0, Side::Signature)), error])
            }
            _ => Nodes::default(),
        }
    }

    /// The files that add to a module, or to the top level.
    fn code(&self, module: Option<Symbol>) -> impl Iterator<Item = &'a (Platforms, Code)> {
        let is_its = move |(platforms, code): &&(Platforms, Code)| {
            !platforms.is_empty() && code.module.map(|name| name.text) == module
        };
        self.interface.code.iter().filter(is_its)
    }

    fn written_modules(&self) -> IndexSet<Symbol> {
        let present = self.interface.code.iter().filter(|(platforms, _)| !platforms.is_empty());
        present.filter_map(|(_, code)| Some(code.module?.text)).collect()
    }

    fn written(&self, module: Option<Symbol>, side: Side) -> Nodes<'a> {
        Nodes::join(self.code(module).filter_map(|(platforms, code)| {
            let text = if side == Side::Structure { Some(&code.ml) } else { code.mli.as_ref() }?;
            Some(Nodes::lines(*platforms, format!("\n{}\n", text.trim_end())))
        }))
    }

    /// The platforms on which a module has generated members.
    fn generated_platforms(&self, name: Symbol) -> Platforms {
        let own =
            self.modules().filter(|module| module.name == name).map(|module| module.platforms);
        own.chain([self.form_signature(&name).platforms()]).collect()
    }

    fn platforms_of(&self, name: Symbol) -> Platforms {
        self.code(Some(name))
            .map(|(platforms, _)| *platforms)
            .chain([self.generated_platforms(name)])
            .collect()
    }

    /// The casts of an opaque module, which hand-written code has besides its public members.
    fn casts(&self, name: Symbol) -> Nodes<'a> {
        let opaque =
            self.modules().filter(|module| module.name == name && module.home == Home::Families);
        Nodes::join(opaque.map(|module| gated(&module.view.iter().skip(1).cloned().collect())))
    }

    /// What hand-written code sees besides the core: the requests, and the modules that it says it uses.
    fn scope(&self, module: Option<Symbol>, side: Side) -> Nodes<'a> {
        let bind = |name: Symbol, platforms, path: Path| {
            let item = match side {
                Side::Structure => Item::module(name.as_str(), Ml::name(path)),
                Side::Signature => ItemKind::ModuleSubstitution(name.as_str().into(), path).into(),
            };
            Nodes::items(platforms, [item])
        };
        let used: IndexSet<_> =
            self.code(module).flat_map(|(_, code)| &code.uses).map(|name| name.text).collect();
        // Each name in scope costs the compiler time.
        let is_named = |other: &&Module| {
            let mut texts =
                self.code(module).flat_map(|(_, code)| [Some(&code.ml), code.mli.as_ref()]);
            texts.any(|text| text.is_some_and(|text| text.contains(other.name.as_str())))
        };
        let is_copied = |family: &&Module| {
            let is_qualifier =
                |(_, code): &(_, Code)| code.ml.contains(&format!("{}.", family.name));
            (module, side) == (None, Side::Structure)
                && !used.contains(&family.name)
                && self.code(None).any(is_qualifier)
        };
        let copies = self.modules().filter(is_copied);
        let copies = Nodes::join(
            copies.map(|family| gated(&family.copy).within(header(family.name.as_str(), side))),
        );
        let used = Vec::from_iter(
            used.intersection(&self.written_modules())
                .copied()
                .filter(|name| Some(*name) != module),
        );
        let requests = self
            .modules()
            .filter(|module| module.home == Home::Requests && !used.contains(&module.name))
            .filter(is_named);
        let requests =
            requests.map(|module| bind(module.name, module.platforms, self.generated_path(module)));
        let used = used.iter().map(|&name| match self.casts(name) {
            casts if side == Side::Structure && !casts.0.is_empty() => {
                let whole = Nodes::items(
                    self.platforms_of(name),
                    [ItemKind::Include(Ml::name(self.written_unit(name)))],
                );
                Nodes::join([whole, casts]).within(header(name.as_str(), side))
            }
            _ => bind(name, self.platforms_of(name), self.written_unit(name).into()),
        });
        let all = Nodes::join(requests.chain(used).chain([copies]));
        match side {
            Side::Signature => all,
            Side::Structure if all.0.is_empty() => all,
            Side::Structure => {
                let opened = Nodes::items(all.platforms(), [open("Scope'")]);
                Nodes::join([all.within(header("Scope'", side)), opened])
            }
        }
    }

    fn written_items(&self, name: Symbol, side: Side) -> Vec<Nodes<'a>> {
        let prelude = self
            .items([self.short(names::CORE, self.unit("core"), side), open(&self.unit("core"))]);
        let own = || self.modules().filter(|module| module.name == name);
        let generated = match side {
            Side::Structure => {
                let include =
                    |platforms, path| Nodes::items(platforms, [ItemKind::Include(Ml::name(path))]);
                let form = include(
                    self.form_signature(&name).platforms(),
                    Path::new(names::CORE, name.as_str()),
                );
                let own =
                    own().map(|module| include(module.platforms, self.generated_path(module)));
                Nodes::join(own.chain([form, self.casts(name)]))
            }
            Side::Signature => Nodes::join(
                own().map(|module| gated(&module.extended)).chain([self.form_signature(&name)]),
            ),
        };
        let switch = || self.items((side == Side::Signature).then(odoc_switch));
        let scope = Nodes::join([switch(), prelude, self.scope(Some(name), side), switch()]);
        vec![scope, generated, self.written(Some(name), side)]
    }

    /// The name that users know each module by.
    fn aliases(&self, side: Side) -> Nodes<'a> {
        let written = self.written_modules();
        let names: IndexSet<_> =
            self.modules().map(|module| module.name).chain(written.iter().copied()).collect();
        let mut names = Vec::from_iter(names);
        names.sort();
        Nodes::join(names.into_iter().flat_map(|name| {
            let own = || self.modules().filter(move |module| module.name == name);
            let doc = own()
                .find_map(|module| module.doc.clone())
                .filter(|_| side == Side::Signature)
                .map(Doc::text);
            let alias = |platforms, path: Path| {
                Nodes::items(
                    platforms,
                    [Item::module(name.as_str(), Ml::name(path)).doc(doc.clone())],
                )
            };
            match written.contains(&name) {
                _ if own().any(|module| module.hidden) => Vec::new(),
                true => vec![alias(self.platforms_of(name), self.written_unit(name).into())],
                false => own()
                    .map(|module| alias(module.platforms, self.generated_path(module)))
                    .collect(),
            }
        }))
    }

    fn main_items(&self, side: Side) -> Vec<Nodes<'a>> {
        if side == Side::Structure {
            let core = self.items([ItemKind::Include(Ml::name(self.unit("core"))).into()]);
            return vec![
                core,
                self.scope(None, side),
                self.written(None, side),
                self.aliases(side),
            ];
        }
        let retry = if self.interface.unix_errors {
            include_str!("../safe/runtime/unix_errors.mli")
        } else {
            ""
        };
        let forms = FORMS
            .into_iter()
            .filter(|(name, _)| !self.written_modules().contains(&Symbol::from(name)));
        let forms = forms.map(|(name, doc)| {
            self.form_signature(name).within(header(name, side).doc(Doc::text(doc)))
        });
        vec![
            self.template(&[include_str!("../safe/runtime/exports.mli"), retry].concat()),
            self.aliases(side).headed("Modules"),
            Nodes::join([gated(&self.safe.signature), self.written(None, side)])
                .headed("Constants and functions"),
            Nodes::join(forms).headed("Other forms"),
        ]
    }
}
