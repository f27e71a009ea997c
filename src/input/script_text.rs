//! Tells from a build script's string literals what it may do, without running it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use rustc_lexer::{FrontmatterAllowed, TokenKind};

use super::manifest::Manifest;

/// The string literals of a script and of its modules, as they are written.
pub struct ScriptText(Vec<String>);

impl ScriptText {
    pub fn read(script: &Path) -> Self {
        let (mut literals, mut seen) = (Vec::new(), BTreeSet::<PathBuf>::new());
        let mut pending = vec![script.to_owned()];
        while let Some(file) = pending.pop() {
            let is_new = file.is_file() && file.canonicalize().is_ok_and(|real| seen.insert(real));
            let Some(Ok(text)) = is_new.then(|| fs::read_to_string(&file)) else { continue };
            let (mut rest, mut previous) = (text.as_str(), "");
            for token in rustc_lexer::tokenize(&text, FrontmatterAllowed::No) {
                let word;
                (word, rest) = rest.split_at(token.len as usize);
                match token.kind {
                    TokenKind::Whitespace => continue,
                    TokenKind::Ident if previous == "mod" => {
                        for folder in [file.with_file_name(""), file.with_extension("")] {
                            let module = folder.join(word);
                            pending.extend([module.with_extension("rs"), module.join("mod.rs")]);
                        }
                    }
                    // As in `#[path = "x.rs"]` and `include!("x.rs")`.
                    TokenKind::Literal { .. } if word.ends_with(".rs\"") => {
                        pending.push(file.with_file_name("").join(word.trim_matches('"')))
                    }
                    TokenKind::Literal { .. } => literals.push(word.to_owned()),
                    _ => {}
                }
                previous = word;
            }
        }
        Self(literals)
    }

    /// Whether it may print a cfg that is otherwise rustc's or cargo's to set, such as a feature.
    pub fn may_set(&self, name: &str, value: Option<&str>) -> bool {
        self.0.iter().flat_map(|literal| literal.split("cargo:")).any(|line| {
            let line = line.replace(' ', "");
            let cfg = line.split_once("rustc-cfg=").map(|(_, cfg)| cfg);
            // The script may also print the cfg from a literal of its own.
            let alone = value.map(|_| line.trim_start_matches(['r', '#', '"']));
            let Some(rest) = cfg.or(alone).and_then(|cfg| cfg.strip_prefix(name)) else {
                return false;
            };
            match value {
                Some(value) => {
                    rest.starts_with('=') && (rest.contains('{') || rest.contains(value))
                }
                None => rest.starts_with(['"', '\\']),
            }
        })
    }

    /// What the library that it finds or builds may be called.
    pub fn libraries(&self, manifest: &Manifest) -> Vec<String> {
        let named = self.0.iter().map(|literal| literal.trim_matches('"')).filter_map(|text| {
            let printed = text.contains("rustc-link-lib=").then(|| text.rsplit('=').next());
            printed.flatten().or_else(|| text.strip_prefix("lib")?.strip_suffix(".a"))
        });
        manifest.links.as_deref().into_iter().chain(named).map(String::from).collect()
    }

    pub fn sets_variable(&self, name: &str) -> bool {
        let line = format!("rustc-env={name}=");
        self.0.iter().any(|literal| literal.contains(&line))
    }

    /// Whether it may read what its dependencies' scripts pass on.
    pub fn reads_metadata(&self) -> bool {
        self.0.iter().any(|literal| literal.contains("DEP_"))
    }
}
