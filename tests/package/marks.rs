//! Marks say exactly which platforms have a line, and stay as they are when another platform goes.

use std::collections::HashMap;

use ocrab::target::{Platforms, Target};

use crate::harness::{PACKAGE, Workspace, read};

/// Reads a mark as the package's README explains it.
pub fn has(mark: &str, words: &[String]) -> bool {
    let is = |word: &str| word == "all" || words.iter().any(|own| own == word);
    let holds = |head: &str| head.split(' ').all(is);
    mark.split("; ").any(|clause| match (clause.split_once(" on "), clause.split_once(" but ")) {
        (Some((head, list)), _) => holds(head) && list.split(", ").any(is),
        (_, Some((head, list))) => holds(head) && !list.split(", ").any(is),
        _ => clause.split(", ").any(holds),
    })
}

#[test]
fn name_exactly_any_set() {
    let words: Vec<_> = Target::all().iter().map(Target::words).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    // Real sets are unions and differences of platforms that share a word.
    let mut random = |steps| {
        (0..steps).fold(Platforms::NONE, |set, _| {
            let of_one = rng.choice(&words).unwrap();
            let word = rng.choice(of_one).unwrap();
            let alike = Platforms::matching(|target| target.words().contains(word));
            if rng.u8(..3) == 0 { set - alike } else { set | alike }
        })
    };
    for round in 0..60 {
        let among = if round % 3 == 0 { random(6) } else { Platforms::all() };
        let set = random(1 + round % 9) & among;
        if !set.is_empty() {
            let mark = set.in_words(among);
            let named: Platforms = among.iter().filter(|one| has(&mark, &one.words())).collect();
            assert_eq!(named, set, "{mark}");
        }
    }
}

#[test]
fn few_lines_change_without_m68k() {
    let workspace = Workspace::new();
    let others = Target::all().iter().filter(|target| !target.name.starts_with("m68k"));
    let targets: Vec<_> = others.map(|target| format!("--target={}", target.name)).collect();
    let mut arguments = vec!["generate", "-o", "without"];
    arguments.extend(targets.iter().map(String::as_str));
    workspace.ocrab(&arguments);

    let without = workspace.path().join("without");
    let names = read(PACKAGE.join(".ocrab-manifest"));
    assert_eq!(names, read(without.join(".ocrab-manifest")));
    let mut changed = HashMap::new();
    for name in names.lines().skip(1) {
        let (old, new) = (read(PACKAGE.join(name)), read(without.join(name)));
        let diff = similar::TextDiff::from_lines(&old, &new);
        let changes =
            diff.iter_all_changes().filter(|line| line.tag() != similar::ChangeTag::Equal);
        changed.insert(name, changes.count());
    }
    changed.retain(|_, lines| *lines > 0);
    // m68k aligns to two bytes, so many stubs of the safe layer are its own.
    for (is_safe, most) in [(false, 4000), (true, 1500)] {
        let layer = changed.iter().filter(|(name, _)| name.starts_with("safe/") == is_safe);
        assert!((1..=most).contains(&layer.map(|(_, lines)| lines).sum::<usize>()), "{changed:?}");
    }
}
