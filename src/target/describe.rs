//! Says a set of platforms as a person would: "all Linux but mips", "macOS, 32-bit Windows".

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::{Platforms, Target};

/// More exceptions than this read worse than a list.
const MOST_EXCEPTIONS: usize = 3;
/// Among so few platforms, their own names are clearer than any group's.
const FEW: usize = 16;
/// A further clause costs the reader as much as this many exceptions.
const CLAUSE_COST: usize = 8;

/// A set that has a name.
struct Word {
    text: String,
    set: Platforms,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// "Linux", "musl Linux", "BSD".
    System,
    /// "32-bit", "big-endian".
    Adjective,
    Architecture,
    /// "musl", or a whole target's name.
    Exception,
}

/// A system, perhaps narrowed by an adjective or an architecture.
struct Phrase {
    system: &'static Word,
    qualifier: Option<&'static Word>,
    set: Platforms,
}

const SYSTEM_NAMES: &str = "AIX DragonFly FreeBSD HelenOS illumos iOS L4Re macOS NetBSD NuttX \
    OpenBSD PSP QuRT RTEMS TEEOS tvOS visionOS VxWorks WASI watchOS";

fn system_name(os: &str) -> String {
    match SYSTEM_NAMES.split(' ').find(|name| name.eq_ignore_ascii_case(os)) {
        Some(name) => name.into(),
        None if os == "nto" => "QNX".into(),
        None if os == "espidf" => "ESP-IDF".into(),
        None if os == "unknown" => "SGX".into(),
        None if os == "solid_asp3" => "SOLID".into(),
        None => os[..1].to_uppercase() + &os[1..],
    }
}

/// The more general words come first, and win a tie.
static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| {
    let mut sets = BTreeMap::<(Role, u8, String), Platforms>::new();
    for target in Target::all() {
        let value = |key| target.cfgs().find(|cfg| cfg.0 == key).and_then(|cfg| cfg.1);
        let value = |key| value(key).unwrap_or_default();
        let (os, arch) = (value("target_os"), value("target_arch"));
        let mut add = |role, rank, text: &str| {
            *sets.entry((role, rank, text.into())).or_default() |= Platforms::only(target);
        };
        add(Role::System, 0, "platforms");
        add(Role::System, 2, &system_name(os));
        if target.cfgs().any(|cfg| cfg.0 == "unix") {
            add(Role::System, 5, "Unix");
        }
        if value("target_vendor") == "apple" {
            add(Role::System, 3, "Apple");
        }
        if os.ends_with("bsd") || os == "dragonfly" {
            add(Role::System, 3, "BSD");
        }
        let env = match (os, value("target_env")) {
            ("linux", "gnu") => "glibc",
            ("linux" | "windows", env) => env,
            _ => "",
        };
        if !env.is_empty() {
            add(Role::System, 4, &format!("{env} {}", system_name(os)));
            add(Role::Exception, 0, env);
        }
        add(Role::Adjective, 0, &format!("{}-bit", target.pointer_bytes * 8));
        add(Role::Adjective, 1, &format!("{}-endian", value("target_endian")));
        let families = ["mips", "powerpc", "riscv", "sparc", "loongarch", "wasm"];
        if let Some(family) = families.into_iter().find(|family| arch.starts_with(family)) {
            add(Role::Architecture, 0, family);
            add(Role::Architecture, 1, &format!("{family}{}", target.pointer_bytes * 8));
        } else {
            add(Role::Architecture, 0, arch);
        }
        add(Role::Exception, 1, target.name);
    }
    sets.into_iter().map(|((role, _, text), set)| Word { text, set, role }).collect()
});

static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
    let with = |roles: &'static [Role]| WORDS.iter().filter(|word| roles.contains(&word.role));
    let qualifiers = with(&[Role::Adjective, Role::Architecture]).map(Some);
    let phrases = [None].into_iter().chain(qualifiers).flat_map(|qualifier| {
        with(&[Role::System]).map(move |system| {
            let set = qualifier.map_or(system.set, |word| word.set & system.set);
            Phrase { system, qualifier, set }
        })
    });
    let mut named = BTreeSet::from([Platforms::NONE]);
    phrases.filter(|phrase| named.insert(phrase.set)).collect()
});

impl Platforms {
    /// Every group of these platforms that has a short name, the largest first, and then each alone.
    pub fn groups(self) -> Vec<(Self, String)> {
        let named = PHRASES.iter().map(|phrase| {
            let (system, qualifiers) = (phrase.system, phrase.qualifier.into_iter().collect());
            let clause =
                Clause { system, qualifiers, exceptions: Vec::new(), covers: phrase.set & self };
            (clause.covers, clause.text())
        });
        let mut groups: Vec<_> = named.filter(|(set, _)| set.len() > 1).collect();
        groups.sort_by_key(|(set, text)| (std::cmp::Reverse(set.len()), *set, text.len()));
        groups.dedup_by_key(|(set, _)| *set);
        groups.extend(self.iter().map(|target| (Self::only(target), target.name.into())));
        groups
    }

    /// Names exactly this set, among the platforms that a command was given.
    pub fn describe(self, among: Self) -> String {
        let among = among | self;
        if self == Self::all() {
            return "all platforms".into();
        } else if self.len() <= 1 || among.len() <= FEW && self.len() <= 3 {
            return self.iter().map(|target| target.name).collect::<Vec<_>>().join(", ");
        } else if self == among {
            return format!("all {} platforms", self.len());
        }
        let (mut found, mut left) = (Vec::new(), self);
        let candidate = |phrase: &'static Phrase| {
            let (inside, outside) = (phrase.set & self, phrase.set & (among - self));
            Candidate {
                phrase,
                inside,
                outside: (outside, outside.len()),
                excepted: OnceCell::new(),
            }
        };
        // Byte order is seldom the cause, unless it explains the whole set.
        let is_apt = |it: &Candidate| {
            it.inside == self
                || !it.phrase.qualifier.is_some_and(|word| word.text.ends_with("endian"))
        };
        let mut candidates =
            PHRASES.iter().filter(|it| it.set.meets(self)).map(candidate).filter(is_apt).collect();
        while let Some(clause) = Clause::best(&mut candidates, left) {
            left -= clause.covers;
            found.push(clause);
        }
        let mut clauses: Vec<Clause> = Vec::new();
        let mut found = found.into_iter();
        while let Some(clause) = found.next() {
            let others = clauses.iter().chain(found.as_slice());
            if others.fold(clause.covers, |own, other| own - other.covers).is_empty() {
                continue;
            }
            match clauses.iter_mut().find(|earlier| earlier.joins(&clause)) {
                Some(earlier) => {
                    earlier.qualifiers.extend(clause.qualifiers);
                    earlier.covers |= clause.covers;
                }
                None => clauses.push(clause),
            }
        }
        let is_plain =
            |clause: &Clause| clause.exceptions.is_empty() && clause.qualifiers.len() < 2;
        let separator = if clauses.iter().all(is_plain) { ", " } else { "; " };
        let singles = left.iter().map(|target| target.name.to_string());
        clauses.iter().map(Clause::text).chain(singles).collect::<Vec<_>>().join(separator)
    }
}

/// A phrase, as it meets the set that is being described.
struct Candidate {
    phrase: &'static Phrase,
    inside: Platforms,
    /// What it names too much, and how many those are.
    outside: (Platforms, usize),
    excepted: OnceCell<Option<Vec<&'static Word>>>,
}

struct Clause {
    system: &'static Word,
    qualifiers: Vec<&'static Word>,
    exceptions: Vec<&'static Word>,
    covers: Platforms,
}

impl Clause {
    /// The clause that says most of `left` for its length.
    fn best(candidates: &mut Vec<Candidate>, left: Platforms) -> Option<Self> {
        let mut best: Option<(usize, Self)> = None;
        candidates.retain(|Candidate { phrase, inside, outside, excepted }| {
            let gain = (*inside & left).len();
            // What is left only shrinks, so a phrase that fails here never serves again.
            if gain == 0 || outside.1 >= gain {
                return false;
            }
            // A clause that says all the rest saves the next one too.
            let worth = gain * if (left - *inside).is_empty() { 240 } else { 120 };
            let beats = |exceptions: usize| {
                let score = worth / (CLAUSE_COST + exceptions);
                best.as_ref().is_none_or(|(best, _)| score > *best).then_some(score)
            };
            if beats(outside.1.min(1)).is_some()
                && let Some(words) = excepted.get_or_init(|| exceptions(*inside, outside.0))
                && let Some(score) = beats(words.len())
            {
                let (system, qualifiers) = (phrase.system, phrase.qualifier.into_iter().collect());
                best = Some((
                    score,
                    Self { system, qualifiers, exceptions: words.clone(), covers: *inside },
                ));
            }
            true
        });
        best.map(|(_, clause)| clause)
    }

    fn is_on_architectures(&self) -> bool {
        self.qualifiers.first().is_some_and(|word| word.role == Role::Architecture)
    }

    fn joins(&self, other: &Self) -> bool {
        let can_join = |it: &Self| it.is_on_architectures() && it.exceptions.is_empty();
        self.system.set == other.system.set && can_join(self) && can_join(other)
    }

    fn text(&self) -> String {
        let (system, qualifiers) = (&self.system.text, list(&self.qualifiers));
        let group = match self.is_on_architectures() {
            _ if self.qualifiers.is_empty() => system.clone(),
            true if self.system.set != Platforms::all() => format!("{system} on {qualifiers}"),
            _ => format!("{qualifiers} {system}"),
        };
        match self.exceptions.as_slice() {
            [] => group,
            exceptions => format!("all {group} but {}", list(exceptions)),
        }
    }
}

/// A few words that name all of `outside` and none of `inside`.
fn exceptions(inside: Platforms, mut outside: Platforms) -> Option<Vec<&'static Word>> {
    let mut words = Vec::new();
    while !outside.is_empty() {
        if words.len() == MOST_EXCEPTIONS {
            return None;
        }
        let usable = WORDS.iter().filter(|word| word.set.meets(outside) && !word.set.meets(inside));
        let word = usable.min_by_key(|word| ((outside - word.set).len(), word.text.len()))?;
        words.push(word);
        outside -= word.set;
    }
    Some(words)
}

fn list(words: &[&Word]) -> String {
    let mut texts: Vec<_> = words.iter().map(|word| word.text.as_str()).collect();
    texts.sort_by_key(|text| text.to_lowercase());
    match texts.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => texts.concat(),
    }
}
