//! Whatever is done to the tokens of a fixture, OCrab translates it or refuses it, and never crashes.
//!
//! `OCRAB_FUZZ_CASES` and `OCRAB_FUZZ_SEED` choose a longer or another run.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use rustc_lexer::{FrontmatterAllowed, TokenKind};

use super::translate;

/// Tokens that the fixtures lack, or have too few of.
const ODD: &[&str] = &[
    "0",
    "255",
    "-1",
    "0xffff_ffff_ffff_ffff",
    "1e400",
    "()",
    "[]",
    "{}",
    "_",
    "Self",
    "self",
    "super",
    "crate",
    "$",
    "$crate",
    "!",
    "..",
    "return",
    "break",
    "None",
    "Some",
    "u128",
    "f32",
    "str",
    "[u8]",
    "&",
    "*",
    "loop {}",
    "todo!()",
];

#[derive(Clone, Debug)]
struct Edit {
    at: Index,
    with: Index,
    kind: u8,
}

fn seeds() -> Vec<String> {
    let folders = ["fixtures", "fixtures/semantics", "fixtures/programs"];
    let mut paths: Vec<_> = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| {
        path.extension().is_some_and(|it| it == "rs") && path.metadata().unwrap().len() > 500
    });
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// Brackets stay paired, and most edits swap like for like, so that most results get past the parser.
fn mangle(mut source: &str, edits: &[Edit]) -> String {
    let lexed = rustc_lexer::tokenize(source, FrontmatterAllowed::No);
    let mut tokens = Vec::new();
    for token in lexed {
        let text;
        (text, source) = source.split_at(token.len as usize);
        tokens.push((std::mem::discriminant(&token.kind), text, token.kind));
    }
    let is_free = |text: &str, kind| {
        kind != TokenKind::Whitespace && !"()[]{}".contains(text) && !text.starts_with("//")
    };
    let free: Vec<_> =
        (0..tokens.len()).filter(|&at| is_free(tokens[at].1, tokens[at].2)).collect();
    for Edit { at, with, kind } in edits {
        let at = *at.get(&free);
        let alike: Vec<_> =
            free.iter().copied().filter(|&other| tokens[other].0 == tokens[at].0).collect();
        tokens[at].1 = match kind {
            0 => "",
            1 | 2 => ODD[with.index(ODD.len())],
            3 => tokens[*with.get(&free)].1,
            _ => tokens[*with.get(&alike)].1,
        };
    }
    tokens.iter().map(|(_, text, _)| *text).collect()
}

fn mangled() -> impl Strategy<Value = String> {
    let edit = (any::<Index>(), any::<Index>(), 0..8u8).prop_map(|(at, with, kind)| Edit {
        at,
        with,
        kind,
    });
    (select(seeds()), prop::collection::vec(edit, 1..12))
        .prop_map(|(source, edits)| mangle(&source, &edits))
}

fn config() -> Config {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (cases, seed) = (setting("OCRAB_FUZZ_CASES", 150), setting("OCRAB_FUZZ_SEED", 1));
    Config {
        cases,
        rng_seed: RngSeed::Fixed(seed.into()),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn mangled_source_never_crashes(source in mangled(), target in select(&["x86_64-unknown-linux-gnu", "powerpc-unknown-linux-gnu"])) {
        let run = translate(&source, &["--target", target]);
        let errors = String::from_utf8_lossy(&run.stderr);
        prop_assert!(run.status.success() || run.status.code() == Some(2) && errors.contains("error: "), "{errors}");
    }
}
