//! Stores the text of all platforms once, each run of lines under a mark that says whose it is.

use std::fmt::Write;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::lower::Text;
use crate::target::{Platforms, Target};

/// The name of each set of platforms that some text has.
pub struct Marks {
    targets: Vec<&'static Target>,
    names: FxHashMap<Platforms, String>,
}

impl Marks {
    /// A longer list of groups is cut, and told from others by a number.
    const WIDTH: usize = 72;

    pub fn new<'a>(all: Platforms, texts: impl Iterator<Item = &'a Text>) -> Self {
        let sets: FxHashSet<_> = texts.flatten().map(|it| it.platforms).collect();
        let (groups, targets) = (all.groups(), Vec::from_iter(all.iter()));
        let name = |set: Platforms| {
            let (mut name, mut left) = (String::new(), set);
            for (group, text) in groups.iter().filter(|(group, _)| (*group - set).is_empty()) {
                if 2 * (*group & left).len() <= group.len() {
                    continue;
                } else if name.len() + text.len() > Self::WIDTH {
                    return format!(
                        "{name}and {} more #{:08x}",
                        left.len(),
                        checksum(&mask(set, &targets)) >> 32
                    );
                }
                name.extend([text, ", "]);
                left -= *group;
            }
            if set == all { "all".into() } else { name.trim_end_matches([',', ' ']).into() }
        };
        let names: FxHashMap<_, _> =
            Vec::from_iter(sets).into_par_iter().map(|set| (set, name(set))).collect();
        assert_eq!(
            names.values().collect::<FxHashSet<_>>().len(),
            names.len(),
            "each set has its own name"
        );
        Self { targets, names }
    }

    pub fn write(&self, text: &Text) -> String {
        let runs = text.chunk_by(|a, b| a.platforms == b.platforms);
        let parts = runs.flat_map(|run| {
            ["@@ ", &self.names[&run[0].platforms], "\n"]
                .into_iter()
                .chain(run.iter().map(|it| it.text.as_str()))
        });
        parts.collect::<Vec<_>>().concat()
    }

    /// What `tools/assemble.ml` reads.
    pub fn table(&self) -> String {
        let mut out = String::from(
            "# Each platform, its place among those that compilers cannot tell apart, and what they can tell.\n",
        );
        for target in &self.targets {
            writeln!(out, "platform\t{}\t{}\t{}", target.name, remoteness(target), traits(target))
                .expect("a string takes any text");
        }
        out += "# Each mark, with a bit for each of those platforms. The first has the top bit of the first digit.\n";
        let mut marks: Vec<_> = self.names.iter().map(|(&set, name)| (name, set)).collect();
        marks.sort();
        for (name, set) in marks {
            out.extend(["mark\t", &mask(set, &self.targets), "\t", name, "\n"]);
        }
        out
    }
}

fn mask(set: Platforms, all: &[&Target]) -> String {
    let digit = |four: &[&Target]| {
        let bits = four.iter().zip([8, 4, 2, 1]).filter(|(target, _)| set.contains(target));
        char::from_digit(bits.map(|(_, bit)| bit).sum(), 16).expect("four bits make a digit")
    };
    all.chunks(4).map(digit).collect()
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
