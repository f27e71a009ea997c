//! Lists of names and patterns: `pthread_* -pthread_self`.

use rustc_hash::FxHashSet;

use crate::diagnostic::Span;
use crate::symbol::Symbol;
pub use crate::symbol::matches;

/// A name or a number, with its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word {
    pub text: Symbol,
    pub span: Span,
}

impl Word {
    /// Its value, if it is an integer in Rust's notation.
    pub fn number(self) -> Option<i128> {
        let (sign, digits) =
            self.text.strip_prefix('-').map_or((1, &*self.text), |rest| (-1, rest));
        let (radix, digits) = [(16, "0x"), (8, "0o"), (2, "0b"), (10, "")]
            .into_iter()
            .find_map(|(radix, prefix)| Some((radix, digits.strip_prefix(prefix)?)))?;
        u64::from_str_radix(digits, radix).ok().map(|number| sign * i128::from(number))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Names {
    /// The names and patterns, in the order of the text.
    pub words: Vec<Word>,
    exact: FxHashSet<Symbol>,
    patterns: Vec<Symbol>,
    exceptions: Vec<&'static str>,
}

impl Names {
    pub fn new(words: impl IntoIterator<Item = Word>) -> Self {
        let mut names = Self::default();
        for word in words {
            if let Some(exception) = word.text.as_str().strip_prefix('-') {
                names.exceptions.push(exception);
                continue;
            } else if is_pattern(&word.text) {
                names.patterns.push(word.text);
            } else {
                names.exact.insert(word.text);
            }
            names.words.push(word);
        }
        names
    }

    /// The name itself if it is listed, or else the longest pattern that it matches.
    pub fn matched_by(&self, name: Symbol) -> Option<Symbol> {
        if self.exact.contains(&name) {
            return Some(name);
        }
        let patterns = self.patterns.iter().filter(|pattern| matches(pattern, &name));
        let longest = patterns.max_by_key(|pattern| pattern.len())?;
        (!self.exceptions.iter().any(|exception| matches(exception, &name))).then_some(*longest)
    }

    pub fn contains(&self, name: Symbol) -> bool {
        self.matched_by(name).is_some()
    }

    /// Higher for a closer match.
    pub fn precedence(&self, name: Symbol) -> Option<usize> {
        self.matched_by(name).map(|word| if word == name { usize::MAX } else { word.len() })
    }
}

pub fn is_pattern(word: &str) -> bool {
    word.contains(['*', '#'])
}

/// The text before a pattern's first wildcard.
pub fn stem(pattern: &str) -> &str {
    pattern.split(['*', '#']).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_have_wildcards_and_exceptions() {
        let word = |text: &str| Word { text: text.into(), span: Default::default() };
        let names = Names::new("TIOC* -TIOC*_* TIOCM_DTR B# st_*_nsec".split(' ').map(word));
        let has = |name: &str| names.contains(name.into());
        assert!(["TIOC", "TIOCGWINSZ", "TIOCM_DTR", "B9600", "st_a_b_nsec"].into_iter().all(has));
        assert!(!["TIOCM_RTS", "B", "B9600X", "st_nsec", "XTIOC"].into_iter().any(has));
    }
}
