//! Stores the text of all platforms once, each run of lines under a mark that says whose it is.
//!
//! A mark is a [description](Platforms::in_words), and `tools/assemble.ml` goes by its words alone.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::source::{Run, Text};
use crate::target::{Platforms, Target};

pub struct Marks(FxHashMap<Platforms, String>);

impl Marks {
    pub fn new<'a>(all: Platforms, texts: impl Iterator<Item = &'a Text>) -> Self {
        let sets: FxHashSet<_> = (texts.flat_map(Text::runs))
            .filter_map(|(run, _)| if let Run::Lines(set) = run { Some(*set) } else { None })
            .collect();
        let mark = |set: Platforms| (set, format!("@@ {}\n", set.in_words(all)));
        Self(Vec::from_iter(sets).into_par_iter().map(mark).collect())
    }

    pub fn write(&self, text: &Text) -> String {
        let parts = text.runs().flat_map(|(run, lines)| match run {
            Run::Lines(set) => [&self.0[set], lines, ""],
            Run::Include(name) => ["@@include ", name, ".in\n"],
        });
        parts.collect::<Vec<_>>().concat()
    }
}

/// What `tools/assemble.ml` reads.
pub fn table(platforms: Platforms) -> String {
    let heading = "# Each platform; the words that marks use for it; what a compiler must say of it; what else\n\
        # it may say; and its place among those that compilers cannot tell apart.\n";
    let row = |target: &Target| {
        let words = Vec::from_iter(target.words().into_iter().filter(|word| word != target.name));
        format!(
            "{}\t{}\t{}\t{}\t{}\n",
            target.name,
            words.join(" "),
            traits(target),
            hints(target),
            remoteness(target)
        )
    };
    [heading.into()].into_iter().chain(platforms.iter().map(row)).collect()
}

/// What `tools/detect.c` and OCaml's word size say on the target.
fn traits(target: &Target) -> String {
    let names = ["target_arch", "target_os", "target_env", "target_endian", "target_pointer_width"];
    let values = names.into_iter().map(|name| target.cfg(name)).filter(|value| !value.is_empty());
    values.collect::<Vec<_>>().join(" ")
}

/// What `tools/detect.c` says of the processor. It changes no layout, so a package need not match it.
fn hints(target: &Target) -> String {
    let processor =
        ["arm64e", "armv7"].into_iter().filter(|name| target.name.split('-').next() == Some(name));
    let floats = (target.cfg("target_abi") == "eabihf").then_some("hard-float");
    processor.chain(floats).collect::<Vec<_>>().join(" ")
}

/// Of the platforms with the same traits and hints, the one with the least of this is chosen.
fn remoteness(target: &Target) -> usize {
    let is_special = matches!(target.cfg("target_vendor"), "uwp" | "win7" | "unikraft" | "openwrt");
    target.triple.len()
        + usize::from(target.name.starts_with("i586"))
        + 100 * usize::from(is_special)
}
