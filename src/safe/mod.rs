//! The safe layer: checked notes go in, and the trees of its OCaml and C come out, each with its platforms.
//!
//! A function is one `external`, whose stub converts straight between OCaml's values and C's. So a
//! program pays only for those that it calls.

mod functions;
mod modules;
pub mod names;
mod signature;
mod stubs;

use ocaml_ast::Item;

use crate::c::{self, mangle::Mangler};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::lower::names::spelling;
use crate::notes::Interface;
use crate::symbol::Symbol;
use crate::target::{Gated, Platforms};

pub type Items = Vec<Gated<Item>>;

/// The C that every stub may use. It follows the raw runtime's `internal.h`.
pub const HEADER: [&str; 8] = [
    include_str!("runtime/frame.h"),
    include_str!("runtime/heap.h"),
    include_str!("runtime/values.h"),
    include_str!("runtime/errors.h"),
    include_str!("runtime/locks.h"),
    include_str!("runtime/handles.h"),
    include_str!("runtime/ownership.h"),
    include_str!("runtime/closures.h"),
];

#[derive(Default)]
pub struct Safe {
    /// The identifier of the safe library.
    pub library: String,
    /// Those of the top level, `Bigstring`, `Nonblocking` and `Nonblocking.Bigstring`, hidden ones too.
    pub externals: [Items; 4],
    /// The top level's other definitions.
    pub values: Items,
    /// What users see of the top level, and of the three modules.
    pub signature: Items,
    pub form_signatures: [Items; 3],
    pub modules: Vec<Module>,
    pub c: Vec<Gated<c::Item>>,
    /// The start of the names of the runtime's primitives.
    pub prefix: String,
}

pub struct Module {
    pub name: Symbol,
    pub platforms: Platforms,
    pub home: Home,
    pub structure: Items,
    pub signature: Items,
    /// The signature of a module that includes this one.
    pub extended: Items,
    /// The type and the casts that only the library's own code sees, if there are any.
    pub view: Items,
    /// For a family: a copy without `pp`, with which the top level links neither its unit nor `Format`.
    pub copy: Items,
    pub doc: Option<String>,
    pub hidden: bool,
}

/// The unit that holds a module.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Families,
    Records,
    Requests,
}

impl Home {
    /// What generated code calls it.
    pub fn alias(self) -> &'static str {
        ["Families'", "Records'", "Requests'"][self as usize]
    }
}

impl Module {
    fn new(
        name: Symbol,
        platforms: Platforms,
        home: Home,
        structure: Items,
        signature: Items,
    ) -> Self {
        let [extended, view, copy] = Default::default();
        Self {
            name,
            platforms,
            home,
            structure,
            signature,
            extended,
            view,
            copy,
            doc: None,
            hidden: false,
        }
    }
}

/// `raw` is the identifier of the raw library.
pub fn generate(interface: &Interface, raw: &str, reporter: &Reporter) -> Safe {
    let library = format!("{raw}_safe");
    let mangler = &Mangler::new(&library);
    let mut safe = Safe { library, prefix: stubs::runtime_prefix(mangler), ..Safe::default() };
    for module in &interface.modules {
        if names::is_taken(&module.name) {
            let message = format!(
                "`{}` cannot name a module, for OCaml or the safe layer has one",
                module.name
            );
            reporter.report(Diagnostic::error(module.span, message));
        }
        safe.modules.extend((!module.platforms.is_empty()).then(|| modules::module(module)));
    }
    safe.add_constants(interface);
    let (mut stubbed, mut request_modules) = (Vec::new(), indexmap::IndexSet::new());
    for (platforms, function) in interface.functions.iter().flat_map(|cases| cases.iter()) {
        if let Some(module) = function.requests {
            request_modules.insert(module);
        } else {
            safe.add_function(mangler, interface, platforms, function);
            stubbed.push((spelling::ascii(&function.name), platforms, function));
        }
    }
    request_modules.into_iter().for_each(|module| safe.add_dispatchers(interface, module));
    for line in &interface.requests {
        stubbed.extend(safe.add_requests(mangler, line));
    }
    // C's types differ more often than OCaml's do.
    let merge = |items: &mut Items| *items = Gated::merge(std::mem::take(items));
    let top = [&mut safe.values, &mut safe.signature].into_iter();
    top.chain(&mut safe.externals).chain(&mut safe.form_signatures).for_each(merge);
    for module in safe.modules.iter_mut().filter(|module| module.home == Home::Requests) {
        [&mut module.structure, &mut module.signature].into_iter().for_each(merge);
        module.extended = module.signature.clone();
    }
    safe.c = stubs::stubs(interface, mangler, &stubbed);
    safe
}
