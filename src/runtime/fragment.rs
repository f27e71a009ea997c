//! The parts of the runtime that are plain OCaml.
//!
//! A file whose functions only compute carries the few that it uses, and needs no library.

use std::collections::BTreeSet;

use ocaml_ast::{Item, Module};

macro_rules! fragments {
    ($($(#[$doc:meta])* $source:ident = $module:literal {
        $($name:ident = $file:literal $(needs $($need:ident),+)?;)+
    } $(+ $rest:literal)?)+) => {
        /// Each may use those before it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Fragment { $($($name,)+)+ }

        $($(#[$doc])* pub const $source: &str =
            concat!($(include_str!($file), "\n",)+ $(include_str!($rest))?);)+

        impl Fragment {
            pub const ALL: &[Self] = &[$($(Self::$name,)+)+];

            /// The modules that are made of fragments.
            pub const MODULES: &[&str] = &[$($module),+];

            /// Its module, its source, and the fragments that the source uses.
            fn definition(self) -> (&'static str, &'static str, &'static [Self]) {
                match self {
                    $($(Self::$name => ($module, include_str!($file), &[$($(Self::$need),+)?]),)+)+
                }
            }
        }
    };
}

fragments! {
    /// The whole of `Arith`.
    ARITH = "Arith" {
        Wrap = "fragments/wrap.ml";
        Fit = "fragments/fit.ml";
        FitI32 = "fragments/fit_i32.ml" needs Wrap, Fit;
        FitInt64 = "fragments/fit_int64.ml" needs Fit;
        Round = "fragments/round.ml";
        Order32 = "fragments/order32.ml";
        Divide32 = "fragments/divide32.ml";
        Order64 = "fragments/order64.ml";
        Divide64 = "fragments/divide64.ml" needs Order64;
        ToFloat = "fragments/to_float.ml" needs Round, Order64;
        OfFloat = "fragments/of_float.ml";
        Size = "fragments/size.ml";
        Limit = "fragments/limit.ml" needs Order64;
        Bounds = "fragments/bounds.ml" needs Size;
    }
    /// The whole of `Int128`.
    INT128 = "Int128" {
        Int128 = "int128.ml" needs Divide64, ToFloat, OfFloat;
    }
    /// The whole of `Flow`.
    FLOW = "Flow" {
        Jumps = "fragments/jumps.ml";
        Apart = "fragments/apart.ml";
        ShowInteger = "fragments/show_integer.ml";
        ShowFloat = "fragments/show_float.ml";
        ShowText = "fragments/show_text.ml" needs ShowInteger;
    } + "flow.ml"
}

/// Modules that hold these fragments and those that they use, to stand in for the runtime's.
pub fn modules(fragments: impl IntoIterator<Item = Fragment>) -> Vec<Item> {
    let mut used = BTreeSet::from_iter(fragments);
    for fragment in Fragment::ALL.iter().rev() {
        if used.contains(fragment) {
            used.extend(fragment.definition().2);
        }
    }
    let used: Vec<_> = used.into_iter().map(Fragment::definition).collect();
    let module = |parts: &[(&'static str, &'static str, _)]| {
        let sources = parts.iter().map(|&(_, source, _)| Item::source(source));
        Item::module(parts[0].0, Module::Struct(sources.collect()))
    };
    used.chunk_by(|a, b| a.0 == b.0).map(module).collect()
}
