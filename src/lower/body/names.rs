//! The names of a function's variables. Each is bound once, so code can move without capture.

use ocaml_ast::Name;
use rustc_hash::{FxHashMap, FxHashSet};

/// What translated code calls without a module's name.
const STDLIB: [&str; 7] = ["failwith", "float", "ignore", "lnot", "not", "raise_notrace", "ref"];

#[derive(Default)]
pub struct Names {
    taken: FxHashSet<Name>,
    next_suffix: FxHashMap<String, u32>,
    temporaries: u32,
}

impl Names {
    /// Keeps variables from hiding a name.
    pub fn reserve(&mut self, name: Name) {
        self.taken.insert(name);
    }

    /// Rust's name if it is free and OCaml's lexer takes it, and otherwise one like it.
    pub fn fresh(&mut self, wish: &str) -> Name {
        let letter = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '_' };
        let stem: String = wish.chars().map(letter).collect();
        let stem = stem.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        let mut stem = if stem.is_empty() { "x" } else { stem }.to_owned();
        if ocaml_ast::is_keyword(&stem) || STDLIB.contains(&&*stem) {
            stem.push('_');
        }
        let suffix = self.next_suffix.entry(stem.clone()).or_default();
        loop {
            *suffix += 1;
            let name =
                Name::from(if *suffix == 1 { stem.clone() } else { format!("{stem}{suffix}") });
            if self.taken.insert(name.clone()) {
                return name;
            }
        }
    }

    /// A stand-in for a name. Most go when the code is tidied, and the rest get real ones.
    pub fn temporary(&mut self) -> Name {
        self.temporaries += 1;
        format!("%{}", self.temporaries).into()
    }
}

pub fn is_temporary(name: &str) -> bool {
    name.starts_with('%')
}
