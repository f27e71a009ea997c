//! Computes the last section of docs/mapping.md. `SNAPSHOTS=overwrite` writes it.

use std::collections::BTreeMap;
use std::fmt::Write;

use ocrab::diagnostic::Reporter;
use ocrab::input::{Input, Options};
use ocrab::lower::Lowering;
use ocrab::model::Item;
use ocrab::target::{Platforms, Target, Witness};
use snapbox::{Assert, Data};

use crate::harness::{read, root};

const SYSTEMS: [(&str, &str); 7] = [
    ("glibc", "unknown-linux-gnu"),
    ("musl", "unknown-linux-musl"),
    ("macOS", "apple-darwin"),
    ("FreeBSD", "unknown-freebsd"),
    ("NetBSD", "unknown-netbsd"),
    ("OpenBSD", "unknown-openbsd"),
    ("illumos", "unknown-illumos"),
];

fn targets(system: &str) -> [&'static Target; 2] {
    ["x86_64", "aarch64"].map(|arch| Target::named(&format!("{arch}-{system}")).unwrap())
}

/// Pointers differ in nothing that a program must write, since a type's module makes the right one.
fn without_pointees(ty: &str) -> String {
    let part = |part: &str| match part.trim_matches(['(', ')']) {
        pointer if pointer.ends_with("Ptr.t") => "_ Ptr.t".to_owned(),
        _ => part.to_owned(),
    };
    if ty.contains("Fn.t") {
        "_ Fn.t".into()
    } else {
        ty.split(" -> ").map(part).collect::<Vec<_>>().join(" -> ")
    }
}

fn systems(set: Platforms) -> String {
    let named = SYSTEMS.iter().filter_map(|(name, system)| {
        match targets(system).map(|target| set.contains(target)) {
            [true, true] => Some(name.to_string()),
            [true, false] => Some(format!("x86_64 {name}")),
            [false, true] => Some(format!("aarch64 {name}")),
            [false, false] => None,
        }
    });
    named.collect::<Vec<_>>().join(", ")
}

#[test]
fn are_those_that_the_docs_list() {
    let all: Platforms = SYSTEMS.iter().flat_map(|(_, system)| targets(system)).collect();
    let krate = Input::Pin.open(&Options::default(), all).unwrap();
    let model = ocrab::translate(&krate, all, &Reporter::default());
    let lowering = Lowering::new(&model, "libc");
    let mut types = BTreeMap::<(&str, String), BTreeMap<String, Platforms>>::new();
    for entry in model.entries.iter().filter(|entry| entry.public) {
        for target in entry.platforms.iter() {
            let witness = Witness::of(target);
            let mut note = |kind, name, ty: &str| {
                *types.entry((kind, name)).or_default().entry(without_pointees(ty)).or_default() |=
                    Platforms::only(target);
            };
            let described = lowering.describe(&witness, entry);
            if let Item::Record(record) = &entry.item {
                for (rust, name) in lowering.describe_members(&witness, entry) {
                    let field = record.fields.iter().find(|field| field.name == rust).unwrap();
                    note(
                        "Fields",
                        format!("{}.{name}", described.name),
                        &lowering.describe_type(&witness, field.ty).1,
                    );
                }
            }
            let kind = match entry.item {
                Item::Const { .. } => "Constants",
                _ if entry.item.is_type() => "Types",
                _ => "Functions",
            };
            note(kind, described.name, &described.expanded);
        }
    }
    types.retain(|(kind, _), cases| {
        let having = cases.values().fold(Platforms::NONE, |a, b| a | *b);
        cases.len() > 1 && (*kind == "Types" || having == all)
    });

    let mut text = String::from("| Type | Its values |\n| --- | --- |\n");
    for ((_, name), cases) in types.iter().filter(|((kind, _), _)| *kind == "Types") {
        let cases: Vec<_> =
            cases.iter().map(|(ty, set)| format!("`{ty}` on {}", systems(*set))).collect();
        writeln!(text, "| `{name}` | {} |", cases.join("; ")).unwrap();
    }
    text += "\n| Kind | Names |\n| --- | --- |\n";
    for kind in ["Constants", "Fields", "Functions"] {
        let names: Vec<_> =
            types.keys().filter(|key| key.0 == kind).map(|key| format!("`{}`", key.1)).collect();
        writeln!(text, "| {kind} | {} |", names.join(", ")).unwrap();
    }
    let path = root().join("docs/mapping.md");
    let page = read(&path);
    let before = page.split("| Type | Its values |").next().unwrap();
    Assert::new()
        .action_env("SNAPSHOTS")
        .eq(before.to_owned() + &text, Data::read_from(&path, None).raw());
}
