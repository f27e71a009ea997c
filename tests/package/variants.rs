//! The variants of a platform's ABI, as libraries that were generated separately meet them.

use std::collections::{BTreeMap, BTreeSet};

use ocrab::target::{Platforms, Target};

use crate::harness::{FACTS, Workspace, dune, failing, quietly, read, root};

/// The rows of the facts that lay out each struct and union.
fn layouts(target: &Target) -> BTreeMap<String, Vec<String>> {
    let mut layouts = BTreeMap::<_, Vec<_>>::new();
    for row in read(FACTS.join(format!("{}.tsv", target.name))).lines() {
        if let ["struct" | "union" | "field", name, ..] = row.split('\t').collect::<Vec<_>>()[..] {
            layouts.entry(name.split('.').next().unwrap().into()).or_default().push(row.into());
        }
    }
    layouts
}

/// The types that two platforms lay out differently, and those that lead to one of them.
fn differing(one: &Target, other: &Target) -> BTreeSet<String> {
    let (one, other) = (layouts(one), layouts(other));
    let mut found = BTreeSet::new();
    loop {
        let mentions_one = |row: &String| {
            let ty = row.split('\t').nth(2).unwrap();
            ty.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| found.contains(word))
        };
        let differs = |(name, rows): &(&String, &Vec<String>)| {
            other.get(*name).is_some_and(|others| others != *rows) || rows.iter().any(mentions_one)
        };
        let more: BTreeSet<_> = one.iter().filter(differs).map(|(name, _)| name.clone()).collect();
        if more == found {
            return found;
        }
        found = more;
    }
}

#[test]
fn the_types_that_differ_are_listed() {
    let mut rows = BTreeSet::new();
    for target in (Platforms::all() - Platforms::bare()).iter() {
        let siblings = Platforms::matching(|other| other.triple == target.triple);
        for sibling in (siblings - Platforms::only(target)).iter() {
            let row = |name| format!("{name}\t{}\n", target.variant.unwrap());
            rows.extend(differing(target, sibling).into_iter().map(row));
        }
    }
    let heading = "# libc's structs, and each variant in which one is not as in the platform's others.\n\
        # `SNAPSHOTS=overwrite cargo test --test package the_types_that_differ` writes this file.\n";
    let file = snapbox::Data::read_from(&root().join("vendor-libc/variant-types.tsv"), None);
    snapbox::Assert::new()
        .action_env("SNAPSHOTS")
        .eq(String::from(heading) + &String::from_iter(rows), file.raw());
}

#[test]
fn a_struct_of_another_variant_is_a_type_error() {
    let workspace = Workspace::new();
    workspace.write(
        "shared.rs",
        "extern \"C\" {
            pub fn now() -> *mut libc::timespec;
            pub fn offset() -> *mut libc::off_t;
            pub fn address() -> *mut libc::sockaddr;
        }",
    );
    for (name, variant) in [("narrow", ""), ("wide", "+time64")] {
        let target = format!("i686-unknown-linux-gnu{variant}");
        workspace.ocrab(&["shared.rs", "--target", &target, "--name", name, "-o", name]);
    }
    workspace.write("main/dune", "(library (name main) (libraries narrow wide))");
    let mixing = |function: &str| {
        workspace
            .write("main/main.ml", &format!("let both = [ Narrow.{function}; Wide.{function} ]"));
        dune(workspace.path(), &["build", "main/.main.objs/byte/main.cmi"])
    };
    quietly(&mut mixing("address"));
    assert!(failing(&mut mixing("now")).contains("timespec'time64"));
    assert!(failing(&mut mixing("offset")).contains("bits64"));
}
