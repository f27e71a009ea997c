//! The runtime as a library of its own, or as one module inside a file.

use ocaml_ast::{Block, Doc, Item, ItemKind, Module, Path, Type};

use super::scopes::quiet;
use super::source::{Nodes, Source, file_name, header, odoc_switch, open};
use crate::lower::{Side, scalars};
use crate::runtime::{self, MODULES};
use crate::target::Platforms;

/// The module, and the module type, that a lone file includes to give its users the runtime.
pub const EXPORTS: &str = "Exports";

/// A library's own runtime. Each module is a unit whose name begins with the library's, since
/// OCaml's messages then call `Libc__Ptr` by its alias `Libc.Ptr`.
pub struct RuntimeLibrary {
    main: String,
    /// The unit that gives the others their short names.
    pub aliases: String,
}

impl RuntimeLibrary {
    pub fn new(main: &str) -> Self {
        Self { main: main.into(), aliases: format!("{main}_runtime") }
    }

    fn unit(&self, module: &str) -> Path {
        format!("{}__{module}", self.main).into()
    }

    /// The OCaml files of `runtime/`.
    pub fn sources(&self, platforms: Platforms) -> Vec<Source<'static>> {
        let (mut sources, mut earlier) = (Vec::new(), Vec::new());
        for (name, sides) in modules(&self.main, platforms, self.unit("Integer")) {
            for (side, contents) in [Side::Structure, Side::Signature].into_iter().zip(sides) {
                let Some(contents) = contents else { continue };
                let header = [quiet()].into_iter().chain(self.short_names(&earlier, side));
                let nodes = Nodes::join([Nodes::items(platforms, header), contents.apart()]);
                sources.push(Source::new("runtime", file_name(&self.unit(name).name, side), nodes));
            }
            earlier.push(name);
        }
        let summary = "What the code that OCrab generates needs. Programs use only Ptr, Fn and Va.";
        let aliases = earlier.iter().map(|&name| Item::module(name, Module::name(self.unit(name))));
        let items = [ItemKind::Text(Doc::text(summary)).into()].into_iter().chain(aliases).chain([
            ItemKind::ModuleType(EXPORTS.into(), Module::Sig(exports(Path::from, Side::Signature)))
                .into(),
            Item::module(EXPORTS, Module::Struct(exports(Path::from, Side::Structure))),
        ]);
        let name = file_name(&self.aliases, Side::Structure);
        sources.push(Source::new("runtime", name, Nodes::items(platforms, items)));
        sources
    }

    /// Binds the modules' short names, without exporting them.
    fn short_names(&self, modules: &[&'static str], side: Side) -> Vec<Item> {
        let units = modules.iter().map(|&name| (name, self.unit(name)));
        if side == Side::Signature && !modules.is_empty() {
            let substitutions =
                units.map(|(name, unit)| ItemKind::ModuleSubstitution(name.into(), unit).into());
            return [vec![odoc_switch()], substitutions.collect(), vec![odoc_switch()]].concat();
        }
        let aliases =
            Vec::from_iter(units.map(|(name, unit)| Item::module(name, Module::name(unit))));
        Vec::from_iter(
            (!aliases.is_empty()).then(|| ItemKind::Open(Module::Struct(aliases)).into()),
        )
    }

    /// Brings the runtime into scope in a unit of the library.
    pub fn opening(&self, side: Side) -> Vec<Item> {
        // dune would take `Flow.x` to mean the main module, in a library that is itself called `Flow`.
        let namesake = MODULES.iter().map(|module| module.name).filter(|&name| name == self.main);
        [vec![open(&self.aliases)], self.short_names(&Vec::from_iter(namesake), side)].concat()
    }

    /// Makes a signature name the units of the public modules, so that messages say `Libc.Ptr.t`.
    pub fn renamings(&self) -> Vec<Item> {
        let public = MODULES.iter().filter(|module| module.public).map(|module| module.name);
        self.short_names(&Vec::from_iter(public), Side::Signature)
    }

    pub fn exports(&self, side: Side) -> Vec<Item> {
        exports(|module| self.unit(module), side)
    }
}

/// The name of each module, its structure, and its signature if it has one.
/// `integer` is the path of that module, as odoc finds no module type through a substitution.
fn modules(
    main: &str,
    platforms: Platforms,
    integer: Path,
) -> Vec<(&'static str, [Option<Nodes<'static>>; 2])> {
    let source = |text: &str| {
        let text = runtime::abi::ocaml(text)
            .replace("@canonical LIBRARY.", &format!("@canonical {main}."));
        Nodes::items(platforms, [Item::source(text)])
    };
    let written = MODULES
        .iter()
        .map(|module| (module.name, [Some(source(module.ml)), module.mli.map(source)]));
    let scalars = scalars::modules(platforms, &integer).map(|items| Some(Nodes::gated(items)));
    written.chain([(scalars::HOME, scalars)]).collect()
}

/// The runtime as one module. It has no printers, which would link `Format` into every program.
pub fn embedded(
    name: &'static str,
    main: &str,
    platforms: Platforms,
    side: Side,
) -> Nodes<'static> {
    let submodule = |(module, sides): (&'static str, [Option<Nodes<'static>>; 2])| {
        let is_public = MODULES.iter().any(|known| known.name == module && known.public);
        let home = Doc(vec![Block::Canonical(format!("{main}.{module}").into())]);
        let contents =
            sides.into_iter().nth(side as usize).flatten().filter(|_| module != "Print")?;
        Some(contents.within(
            header(module, side).doc((is_public && side == Side::Signature).then_some(home)),
        ))
    };
    Nodes::join(modules(main, platforms, "Integer".into()).into_iter().filter_map(submodule))
        .within(header(name, side))
}

/// What users see of the runtime in the library's own module, given the path of each of its modules.
pub fn exports(path: impl Fn(&'static str) -> Path, side: Side) -> Vec<Item> {
    let exceptions = [
        ("Libc_error", true, "A function of Checked failed: the errno, and the function's name."),
        (
            "Gai_error",
            true,
            "Checked.getaddrinfo or Checked.getnameinfo failed: the EAI_ code, and the name.",
        ),
        (
            "Code_error",
            true,
            "A function of Checked failed with a code that is no errno: the code, and the name.",
        ),
        (
            "Unavailable",
            false,
            "This C library lacks the function or static, or OCaml cannot call it safely.",
        ),
    ];
    let exceptions = exceptions.map(|(name, has_code, summary)| match side {
        Side::Structure => ItemKind::ExceptionAlias(name.into(), path("Call").dot(name)).into(),
        Side::Signature => {
            let arguments = has_code.then_some(Type::INT).into_iter().chain([Type::STRING]);
            Item::from(ItemKind::Exception(name.into(), arguments.collect()))
                .doc(Doc::text(summary))
        }
    });
    let integer = ItemKind::ModuleType("INTEGER".into(), Module::name(path("Integer").dot("S")));
    let public = MODULES.iter().filter(|module| module.public);
    let aliases = public.map(|module| Item::module(module.name, Module::name(path(module.name))));
    aliases.chain([integer.into()]).chain(exceptions).collect()
}

/// The runtime's C, for the start of a file that has no other beside it.
pub fn embedded_c() -> String {
    let header =
        runtime::header().replacen("#include \"ocrab_import.h\"\n", runtime::IMPORT_HEADER, 1);
    let source = runtime::c_source().replacen("#include \"ocrab.h\"\n", &header, 1);
    format!("#define OCRAB_STANDALONE\n\n{source}")
}
