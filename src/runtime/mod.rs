//! The OCaml and C sources that every generated library holds a copy of.
//!
//! They use none of `List`, `Printf`, `Format`, `Printexc`, `Fun`, `Hashtbl` and `Bigarray`'s code, which
//! would add half a megabyte to a program that does not.

pub mod abi;
pub mod fragment;
pub mod primitive;

/// An OCaml module. It may use those before it in [`MODULES`].
pub struct Module {
    pub name: &'static str,
    pub ml: &'static str,
    pub mli: Option<&'static str>,
    /// Users see it. The others serve generated code.
    pub public: bool,
}

macro_rules! module {
    ($name:literal, $file:literal, public: $public:literal) => {
        Module {
            name: $name,
            ml: include_str!(concat!($file, ".ml")),
            mli: Some(include_str!(concat!($file, ".mli"))),
            public: $public,
        }
    };
}

pub const MODULES: &[Module] = &[
    Module { name: "Block", ml: include_str!("block.ml"), mli: None, public: false },
    module!("Mem", "mem", public: false),
    module!("Call", "call", public: false),
    Module { name: "Errors", ml: include_str!("errors.ml"), mli: None, public: false },
    module!("Ptr", "ptr", public: true),
    module!("Fn", "fn", public: true),
    module!("Va", "va", public: true),
    module!("Print", "print", public: false),
    module!("Integer", "integer", public: false),
    Module {
        name: "Arith",
        ml: fragment::ARITH,
        mli: Some(include_str!("arith.mli")),
        public: false,
    },
    module!("Int128", "int128", public: false),
    Module { name: "Flow", ml: fragment::FLOW, mli: Some(include_str!("flow.mli")), public: false },
];

/// `ocrab.h`, which stubs include.
pub fn header() -> String {
    abi::c_prelude(&c_source(), MODULES.iter().map(|module| module.ml)) + include_str!("ocrab.h")
}

/// `ocrab_import.h`, which that includes.
pub const IMPORT_HEADER: &str = include_str!("ocrab_import.h");

/// What the runtime's C files share with the stubs of a safe layer.
pub const INTERNAL_HEADER: &str = include_str!("internal.h");

/// The runtime's C as one file, which includes `ocrab.h` before any other header.
pub fn c_source() -> String {
    [
        INTERNAL_HEADER,
        include_str!("block.h"),
        include_str!("memory.c"),
        include_str!("targets.c"),
        include_str!("ownership.c"),
        include_str!("atomics.c"),
        include_str!("symbols.c"),
        include_str!("calls.c"),
        include_str!("variadic.c"),
        include_str!("windows.c"),
        include_str!("errors.c"),
        include_str!("threads.c"),
        include_str!("signals.c"),
        include_str!("fork.c"),
        include_str!("syscall.c"),
        include_str!("closures.c"),
        include_str!("callbacks.c"),
        include_str!("thunks.c"),
    ]
    .join("\n")
    .replace("#include \"internal.h\"\n\n", "")
}

/// The sources of the program that builds a project's stubs. The first is its main module.
pub const BUILD_STUBS: &[(&str, &str)] = &[
    ("build_stubs.ml", include_str!("build/build_stubs.ml")),
    ("files.ml", include_str!("build/files.ml")),
    ("linker.ml", include_str!("build/linker.ml")),
    ("probe.ml", include_str!("build/probe.ml")),
    ("stubs.ml", include_str!("build/stubs.ml")),
    ("toolchain.ml", include_str!("build/toolchain.ml")),
];
