//! Keeps the runtimes of different releases apart.
//!
//! The libraries of one program share pointers, registered values and C functions by name. So the
//! sources say `ocrab`, and each copy of them says `ocrab` and [`VERSION`]: a pointer of another
//! version has another type, and no symbol is the same.

use std::collections::BTreeSet;

/// Rises in any release that changes what copies of the runtime share. Release 0.1.0 had none.
pub const VERSION: u32 = 2;

/// A module's text, with versioned primitives, registered names and structural types.
pub fn ocaml(source: &str) -> String {
    ["\"ocrab_", "\"ocrab.", "< ocrab_"]
        .iter()
        .fold(source.into(), |text, start| text.replace(start, &versioned(start)))
}

/// The macros that go before any C that uses the runtime, given its C and its OCaml.
pub fn c_prelude<'a>(c: &'a str, ocaml: impl Iterator<Item = &'a str>) -> String {
    let definitions = c.lines().filter(|line| line.starts_with("EXPORT "));
    let defined = definitions.filter_map(|line| {
        let declarator = line.split(['(', '=', ';', '[']).next()?;
        declarator.split([' ', '*']).rfind(|word| !word.is_empty())
    });
    // Macros define some of the primitives, and the pool.
    let strings = ocaml.flat_map(|source| source.split('"'));
    let primitives = strings.filter(|text| text.starts_with("ocrab_"));
    let symbols: BTreeSet<_> = defined.chain(primitives).chain(["pool_ocrab_word"]).collect();
    let renamings = symbols.iter().map(|name| format!("#define {name} {}\n", versioned(name)));
    format!(
        "/* No other version of the runtime has these names. */\n\n#define OCRAB_NAME \"{}\"\n{}\n",
        versioned("ocrab."),
        renamings.collect::<String>()
    )
}

fn versioned(name: &str) -> String {
    name.replacen("ocrab", &format!("ocrab{VERSION}"), 1)
}
