//! What OCaml 4 needs to compile a module of tens of thousands of values.

use crate::lower::{Marked, Text};
use crate::target::Platforms;

/// The compilers recurse once for each value, and overflow a stack of 8 MB at about 40,000.
const VALUES: usize = 20_000;

/// How many values stand between two pauses.
const RUN: usize = 1_000;

/// The rules that give the compilers a larger stack. The library's flags then include its file.
pub const RULES: &str = include_str!("templates/stack.dune");

pub fn is_large(ml: &Text, platforms: Platforms) -> bool {
    let mut counts = rustc_hash::FxHashMap::<Platforms, usize>::default();
    ml.iter().for_each(|it| *counts.entry(it.platforms).or_default() += 1);
    let count = |target| {
        counts.iter().filter(|(set, _)| set.contains(target)).map(|(_, n)| n).sum::<usize>()
    };
    ml.len() > VALUES && platforms.iter().any(|target| count(target) > VALUES)
}

/// ocamlopt's search for common subexpressions is quadratic, but starts afresh at an opaque one.
pub fn with_pauses(ml: Text, platforms: Platforms) -> Text {
    let pause = Marked { platforms, text: "let () = Stdlib.Sys.opaque_identity ()\n".into() };
    ml.chunks(RUN).flat_map(|run| run.iter().chain([&pause]).cloned()).collect()
}
