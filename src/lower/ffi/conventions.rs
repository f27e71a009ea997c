//! Reads `conventions.txt`: what a declaration cannot say about a C function.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A heading of the file, which explains each. Numbers are those of arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    NeverBlocks,
    Nonblocking,
    Forks,
    SystemCall,
    Signals,
    Unavailable,
    /// With the name of its flag in `ocrab.h`.
    Fails(&'static str),
    Retains(usize),
    HoldsLast(usize),
    /// The key is an argument, or else the result.
    Holds {
        argument: usize,
        key: Option<usize>,
    },
    Drops,
    Lends,
    Frees,
    StartsThread,
    NoClosures,
    BitPattern,
    Complex,
}

pub type Rules = SmallVec<[Rule; 3]>;

#[derive(Default)]
struct Table {
    names: FxHashMap<&'static str, Rules>,
    prefixes: Vec<(&'static str, Rule)>,
    exceptions: Vec<(&'static str, Rule)>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::default();
    let mut rule = Rule::NeverBlocks;
    for line in include_str!("conventions.txt").lines().filter(|line| !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            rule = Rule::parse(heading.trim_end_matches(']'));
            continue;
        }
        for word in line.split_whitespace() {
            match (word.strip_prefix('-'), word.strip_suffix('*')) {
                (Some(name), _) => table.exceptions.push((name, rule)),
                (_, Some(prefix)) => table.prefixes.push((prefix, rule)),
                _ => table.names.entry(word).or_default().push(rule),
            }
        }
    }
    table
});

impl Rule {
    fn parse(heading: &str) -> Self {
        let number = |word: &str| word.parse().expect("the number of an argument");
        match *heading.split(' ').collect::<Vec<_>>() {
            ["never-blocks"] => Self::NeverBlocks,
            ["nonblocking"] => Self::Nonblocking,
            ["forks"] => Self::Forks,
            ["system-call"] => Self::SystemCall,
            ["signals"] => Self::Signals,
            ["unavailable"] => Self::Unavailable,
            ["returns-errno"] => Self::Fails("OCRAB_RETURNS_ERRNO"),
            ["returns-einval"] => Self::Fails("OCRAB_RETURNS_EINVAL"),
            ["returns-gai"] => Self::Fails("OCRAB_RETURNS_GAI"),
            ["errno-alone"] => Self::Fails("OCRAB_ERRNO_ALONE"),
            ["zero-fails"] => Self::Fails("OCRAB_ZERO_FAILS"),
            ["retains", argument] => Self::Retains(number(argument)),
            ["holds-last", argument] => Self::HoldsLast(number(argument)),
            ["holds", argument, "result"] => Self::Holds { argument: number(argument), key: None },
            ["holds", argument, key] => {
                Self::Holds { argument: number(argument), key: Some(number(key)) }
            }
            ["drops"] => Self::Drops,
            ["lends"] => Self::Lends,
            ["frees"] => Self::Frees,
            ["starts-thread"] => Self::StartsThread,
            ["no-closures"] => Self::NoClosures,
            ["bit-pattern"] => Self::BitPattern,
            ["complex"] => Self::Complex,
            _ => panic!("conventions.txt has no rule [{heading}]"),
        }
    }
}

/// Whether the name stands in full under the rule.
pub fn lists(name: &str, rule: Rule) -> bool {
    TABLE.names.get(name).is_some_and(|rules| rules.contains(&rule))
}

/// The rules of a name in C.
fn named(name: &str) -> Rules {
    let mut rules = TABLE.names.get(name).cloned().unwrap_or_default();
    let prefixed = TABLE.prefixes.iter().filter(|(prefix, _)| name.starts_with(prefix));
    let applying = prefixed.filter(|(_, rule)| !TABLE.exceptions.contains(&(name, *rule)));
    rules.extend(applying.map(|(_, rule)| rule).copied());
    rules
}

/// The rules of a function. Its symbol says which it is, unless that is only the platform's
/// variant of its name, as `__xpg_strerror_r` and `stat$INODE64` are.
pub fn of_function(name: &str, symbol: &str) -> Rules {
    let bare = symbol.split(['$', '@']).next().unwrap_or(symbol);
    let rules = named(bare);
    let is_variant = || {
        let (before, after) = bare.split_once(name)?;
        let decorates = after.bytes().any(|byte| byte.is_ascii_digit()) || after.is_empty();
        Some(decorates && (before.is_empty() || before.starts_with('_')))
    };
    if rules.is_empty() && bare != name && is_variant() == Some(true) { named(name) } else { rules }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RETURNS_ERRNO: Rule = Rule::Fails("OCRAB_RETURNS_ERRNO");

    #[test]
    fn prefixes_have_exceptions() {
        assert_eq!(named("pthread_join")[..], [RETURNS_ERRNO]);
        assert_eq!(named("pthread_self")[..], [Rule::NeverBlocks]);
    }

    #[test]
    fn the_symbol_decides() {
        assert_eq!(of_function("split", "fork")[..], [Rule::Forks]);
        assert_eq!(of_function("strerror_r", "__xpg_strerror_r")[..], [RETURNS_ERRNO]);
        assert_eq!(of_function("time", "__time50")[..], [Rule::NeverBlocks]);
        assert!(of_function("time", "sleep_some_time").is_empty());
        assert!(of_function("free", "sqlite3_free").is_empty());
    }
}
