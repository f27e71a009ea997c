//! Stores the text of all platforms once, each run of lines under a mark that says whose it is.

use std::fmt::Write;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::lower::Text;
use crate::target::{Platforms, Target};

/// The name of each set of platforms that some text has.
pub struct Marks {
    all: Platforms,
    names: FxHashMap<Platforms, String>,
}

impl Marks {
    /// A longer description is cut, and told from others by a number.
    const WIDTH: usize = 60;

    pub fn new<'a>(all: Platforms, texts: impl Iterator<Item = &'a Text>) -> Self {
        let sets: FxHashSet<_> = texts.flatten().map(|it| it.platforms).collect();
        let name = |set: Platforms| match set.describe(all) {
            short if short.len() <= Self::WIDTH => short,
            long => {
                let cut = long[..Self::WIDTH - 12].trim_end_matches(|c| c != ' ');
                format!("{cut}... #{:010x}", checksum(&mask(set, all)) >> 24)
            }
        };
        let names: FxHashMap<_, _> =
            Vec::from_iter(sets).into_par_iter().map(|set| (set, name(set))).collect();
        assert_eq!(
            names.values().collect::<FxHashSet<_>>().len(),
            names.len(),
            "each set has its own name"
        );
        Self { all, names }
    }

    pub fn write(&self, text: &Text) -> String {
        let mut out =
            String::with_capacity(text.iter().map(|it| it.text.len() + Self::WIDTH).sum());
        for run in text.chunk_by(|a, b| a.platforms == b.platforms) {
            out.extend(["@@ ", &self.names[&run[0].platforms], "\n"]);
            out.extend(run.iter().map(|it| it.text.as_str()));
        }
        out
    }

    /// What `tools/assemble.ml` reads.
    pub fn table(&self) -> String {
        let mut out = String::from(
            "# Each platform, its place among those that compilers cannot tell apart, and what they can tell.\n",
        );
        for target in self.all.iter() {
            writeln!(out, "platform\t{}\t{}\t{}", target.name, remoteness(target), traits(target))
                .expect("a string takes any text");
        }
        out += "# Each mark, with a bit for each of those platforms. The first has the top bit of the first digit.\n";
        let mut marks: Vec<_> = self.names.iter().map(|(&set, name)| (name, set)).collect();
        marks.sort();
        for (name, set) in marks {
            out.extend(["mark\t", &mask(set, self.all), "\t", name, "\n"]);
        }
        out
    }
}

fn mask(set: Platforms, all: Platforms) -> String {
    let mut digits = vec![0; all.len().div_ceil(4)];
    for (index, target) in all.iter().enumerate() {
        digits[index / 4] |= u32::from(set.contains(target)) << (3 - index % 4);
    }
    digits.into_iter().filter_map(|digit| char::from_digit(digit, 16)).collect()
}

/// FNV-1a, since a committed file must not change with a library's choice of hash.
fn checksum(text: &str) -> u64 {
    text.bytes().chain([0; 4]).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn cfg(target: &Target, name: &str) -> &'static str {
    target.cfgs().find_map(|(key, value)| value.filter(|_| key == name)).unwrap_or_default()
}

/// What `tools/detect.c` and OCaml's word size say on the target.
fn traits(target: &Target) -> String {
    let names = ["target_arch", "target_os", "target_env", "target_endian", "target_pointer_width"];
    names
        .map(|name| cfg(target, name))
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Of the platforms with the same traits, the one with the least of this is chosen.
fn remoteness(target: &Target) -> usize {
    let is_special =
        matches!(cfg(target, "target_vendor"), "uwp" | "win7" | "unikraft" | "openwrt");
    target.name.len() + usize::from(target.name.starts_with("i586")) + 100 * usize::from(is_special)
}
