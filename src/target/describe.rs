//! Says a set of platforms exactly, in words: "Android, Apple; 64-bit glibc Linux but mips, sparc".
//!
//! Each platform has a few [words](Target::words). A description is clauses with `; ` between them,
//! and has the platforms that any clause has. A clause is words with spaces between them, which a
//! platform must all have, and perhaps a list: `on A, B` if it must have one of those too, or
//! `but A, B` if it must have none. A list may stand alone. `tools/assemble.ml` reads this.
//!
//! The platforms are divided by system first, and each system is described by itself. So a platform
//! that comes or goes changes no clause about another system, and none in which it is like its peers.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Target;
use super::platforms::Platforms;

/// What platforms are told apart by, in the order in which a clause says them.
#[derive(Clone, Copy, PartialEq)]
enum Trait {
    Width,
    /// The width of `time_t` on Linux, and FreeBSD's version.
    Variant,
    Environment,
    Architecture,
    /// The operating system, but one for all of Apple's.
    Family,
    System,
    Name,
}

use Trait::*;

const TRAITS: [Trait; 7] = [Width, Variant, Environment, Architecture, Family, System, Name];

/// For each trait, its words in order, and the platforms that each is true of.
static WORDS: LazyLock<[Vec<(String, Platforms)>; TRAITS.len()]> = LazyLock::new(|| {
    TRAITS.map(|trait_| {
        let mut sets = BTreeMap::<String, Platforms>::new();
        for target in Target::all() {
            *sets.entry(target.word(trait_)).or_default() |= Platforms::only(target);
        }
        let mut words = Vec::from_iter(sets);
        words.sort_by_key(|(word, _)| word.to_lowercase());
        words
    })
});

impl Target {
    /// All that descriptions may call it: `64-bit`, `glibc`, `Linux`, `x86_64`, and its name.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::from(TRAITS.map(|trait_| self.word(trait_)));
        words.dedup();
        words.retain(|word| !word.is_empty());
        words
    }

    fn word(&self, trait_: Trait) -> String {
        let (system, architecture) = (self.cfg("target_os"), self.cfg("target_arch"));
        match trait_ {
            Width => format!("{}-bit", self.pointer_bytes * 8),
            Variant => self.variant_name().into(),
            Environment => match (system, self.cfg("target_env")) {
                ("linux", "gnu") => "glibc".into(),
                ("linux" | "windows", environment) => environment.into(),
                _ => String::new(),
            },
            Family if self.cfg("target_vendor") == "apple" => "Apple".into(),
            Family | System => system_name(system),
            Architecture => {
                let families = ["mips", "powerpc", "riscv", "sparc", "loongarch", "wasm"];
                let family = families.into_iter().find(|family| architecture.starts_with(family));
                family.unwrap_or(architecture).into()
            }
            Name => self.name.into(),
        }
    }

    /// That of its variant, or of the one that a bare target amounts to.
    pub fn variant_name(&self) -> &'static str {
        self.variant.unwrap_or_else(|| self.default_variant())
    }

    /// What the bare target is, in the terms of its system's variants.
    fn default_variant(&self) -> &'static str {
        let has_only_time64 = self.pointer_bytes == 8
            || self.cfg("target_env") == "ohos"
            || matches!(self.cfg("target_arch"), "x86_64" | "riscv32" | "hexagon" | "wasm32");
        match self.cfg("target_os") {
            "freebsd" => "v12",
            "linux" if has_only_time64 => "time64",
            "linux" => "time32",
            _ => "",
        }
    }
}

fn system_name(os: &str) -> String {
    let spelled = "AIX DragonFly FreeBSD HelenOS illumos iOS L4Re macOS NetBSD NuttX OpenBSD PSP \
        QuRT RTEMS TEEOS tvOS visionOS VxWorks WASI watchOS";
    match spelled.split(' ').find(|name| name.eq_ignore_ascii_case(os)) {
        Some(name) => name.into(),
        None if os == "nto" => "QNX".into(),
        None if os == "espidf" => "ESP-IDF".into(),
        None if os == "unknown" => "SGX".into(),
        None if os == "solid_asp3" => "SOLID".into(),
        None => os[..1].to_uppercase() + &os[1..],
    }
}

impl Platforms {
    /// Names this set for a message, among the platforms that a command was given.
    pub fn describe(self, among: Self) -> String {
        /// Among so few platforms, their own names are clearer than any group's.
        const FEW: usize = 16;
        let among = among | self;
        if self == Self::all() {
            "all platforms".into()
        } else if self.len() <= 1 || among.len() <= FEW && self.len() <= 3 {
            self.iter().map(|target| target.name).collect::<Vec<_>>().join(", ")
        } else if self == among {
            format!("all {} platforms", self.len())
        } else {
            self.in_words(among)
        }
    }

    /// The description of this set, which is not empty. It is exact among those platforms.
    pub fn in_words(self, among: Self) -> String {
        let all = Group { members: among, words: [""; TRAITS.len()] };
        // Each width is described by itself where that saves a clause.
        let halves =
            all.divide(Width, self).into_iter().flat_map(|by| [by.whole, by.partial].concat());
        let halves: Vec<_> = halves.map(|width| all.narrowed(Width, width)).collect();
        let clauses =
            |group: &Group| 1 + group.divide(Family, self).map_or(0, |by| by.partial.len());
        let is_shorter =
            !halves.is_empty() && halves.iter().map(clauses).sum::<usize>() < clauses(&all);
        let mut text = String::new();
        for group in if is_shorter { &halves[..] } else { std::slice::from_ref(&all) } {
            match (group.members - self).is_empty() {
                true => group.write_clause("", &[], &mut text),
                false => group.describe(self, &mut text),
            }
        }
        text
    }
}

/// A word, and the members of a group that it is true of.
type Part = (&'static str, Platforms);

/// The platforms that have some words: at most one for each trait.
#[derive(Clone, Copy)]
struct Group {
    members: Platforms,
    words: [&'static str; TRAITS.len()],
}

/// The parts of a group, by how much of each a set has.
#[derive(Default)]
struct Division {
    whole: Vec<Part>,
    partial: Vec<Part>,
    empty: Vec<Part>,
}

impl Division {
    /// Whether the whole parts are said sooner by naming the others.
    fn has_exceptions(&self) -> bool {
        self.whole.len() > self.partial.len() + self.empty.len()
    }

    /// Each partial part takes a further clause, which costs the reader more than any list.
    fn cost(&self) -> (usize, usize) {
        (self.partial.len(), self.whole.len().min(self.partial.len() + self.empty.len()))
    }
}

impl Group {
    fn narrowed(mut self, trait_: Trait, (word, members): Part) -> Self {
        self.words[trait_ as usize] = word;
        if trait_ == System {
            self.words[Family as usize] = "";
        }
        Self { members, ..self }
    }

    /// None unless every member has a word for the trait, and not all the same.
    fn divide(&self, trait_: Trait, set: Platforms) -> Option<Division> {
        let mut division = Division::default();
        for (word, having) in &WORDS[trait_ as usize] {
            let members = *having & self.members;
            let parts = match members & set {
                _ if members.is_empty() => continue,
                _ if members == self.members || word.is_empty() => return None,
                inside if inside.is_empty() => &mut division.empty,
                inside if inside == members => &mut division.whole,
                _ => &mut division.partial,
            };
            parts.push((word, members));
        }
        Some(division)
    }

    /// Writes the clauses for a set that has some of the members but not all.
    fn describe(&self, set: Platforms, out: &mut String) {
        let best = |traits: &[Trait]| {
            let divisions = traits.iter().filter_map(|&by| Some((by, self.divide(by, set)?)));
            divisions.min_by_key(|(_, division)| division.cost())
        };
        let (trait_, mut division) = best(&[Family])
            .or_else(|| best(&[System, Environment, Width, Architecture, Variant]))
            .or_else(|| best(&[Name]))
            .expect("two platforms have two names");
        if division.has_exceptions() {
            division.empty.extend(&division.partial);
            division.empty.sort_by_cached_key(|(word, _)| word.to_lowercase());
            self.write_clause("but", &division.empty, out);
        } else if let ([only], Width | Variant | Environment | Family | System) =
            (&division.whole[..], trait_)
        {
            self.narrowed(trait_, *only).write_clause("", &[], out);
        } else if trait_ == Name {
            Self { words: Default::default(), ..*self }.write_clause("on", &division.whole, out);
        } else if !division.whole.is_empty() {
            self.write_clause("on", &division.whole, out);
        }
        division.partial.iter().for_each(|&part| self.narrowed(trait_, part).describe(set, out));
    }

    fn write_clause(&self, preposition: &str, list: &[Part], out: &mut String) {
        let mut words: Vec<_> = self.words.into_iter().filter(|word| !word.is_empty()).collect();
        match (words.is_empty(), preposition) {
            (true, "on") => {}
            (true, _) => words.extend(["all", preposition]),
            (false, _) => words.push(preposition),
        }
        let list = list.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(", ");
        words.push(&list);
        words.retain(|word| !word.is_empty());
        out.extend([if out.is_empty() { "" } else { "; " }, &words.join(" ")]);
    }
}
