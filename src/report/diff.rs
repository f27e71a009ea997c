//! What changed between two models, by item and platform.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use anstyle::Style;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::json;

use super::safe;
use super::view::{View, views};
use crate::model::Model;
use crate::notes::{Interface, Notes};
use crate::target::Platforms;

pub struct Diff {
    /// By section; within one, those that reach most platforms come first.
    changes: Vec<(Change, Platforms)>,
    descriptions: FxHashMap<Platforms, String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    section: Section,
    name: String,
    kind: &'static str,
    ocaml_name: String,
    /// `added`, `removed`, or the property that changed.
    what: &'static str,
    values: Option<(String, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Breaking,
    Changed,
    Added,
}

type Sides<'a> = [Vec<&'a (View, Platforms)>; 2];

impl Diff {
    pub fn between([old, new]: [&Model; 2], noted: [Option<&(Notes, Interface)>; 2]) -> Self {
        let all = |model: &Model, noted: Option<&(Notes, Interface)>| {
            let mut views = views(model, noted.map(|(notes, _)| notes), |_| true);
            views.extend(
                noted.into_iter().flat_map(|(_, interface)| safe::views(interface, &model.name)),
            );
            views
        };
        let (before, after) = rayon::join(|| all(old, noted[0]), || all(new, noted[1]));
        let mut items = FxHashMap::<_, Sides>::default();
        for (side, views) in [&before, &after].into_iter().enumerate() {
            views.iter().for_each(|case| items.entry(case.0.key()).or_default()[side].push(case));
        }
        let present = |cases: &[&(View, Platforms)]| {
            cases.iter().fold(Platforms::NONE, |all, case| all | case.1)
        };
        let common = old.platforms & new.platforms;
        let mut changes = BTreeMap::<Change, Platforms>::new();
        let mut add = |view: &View, section, what, values, platforms: Platforms| {
            if platforms.meets(common) {
                let (name, ocaml_name) = (view.name.clone(), view.ocaml_name.clone());
                let change = Change { section, name, kind: view.kind, ocaml_name, what, values };
                *changes.entry(change).or_default() |= platforms & common;
            }
        };
        for sides in items.values() {
            for (side, section, what) in
                [(0, Section::Breaking, "removed"), (1, Section::Added, "added")]
            {
                let other = present(&sides[1 - side]);
                for (view, platforms) in &sides[side] {
                    // Fields need no mention if their type comes or goes, or is an alias on the other side.
                    let owners = view.owner().map(|owner| items[&(owner, false)][1 - side].iter());
                    let owner = owners.map(|all| {
                        present(&Vec::from_iter(all.copied().filter(|case| case.0.kind != "type")))
                    });
                    add(
                        view,
                        section,
                        what,
                        None,
                        (*platforms - other) & owner.unwrap_or(*platforms),
                    );
                }
            }
            for (old, there) in &sides[0] {
                for (new, here) in sides[1].iter().filter(|(_, here)| here.meets(*there)) {
                    compare(old, new, |section, what, values| {
                        add(new, section, what, values, *there & *here)
                    });
                }
            }
        }
        let sets: FxHashSet<_> = changes.values().copied().collect();
        let descriptions = sets.into_par_iter().map(|set| (set, set.describe(common))).collect();
        let mut changes = Vec::from_iter(changes);
        changes.sort_by_key(|(change, set)| (change.section, Reverse(set.len()), *set));
        Self { changes, descriptions }
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn text(&self, old: &str, new: &str) -> String {
        let (bold, dim) = (Style::new().bold(), Style::new().dimmed());
        let count =
            |section| self.changes.iter().filter(|(change, _)| change.section == section).count();
        let [breaking, changed, added] =
            [Section::Breaking, Section::Changed, Section::Added].map(count);
        if self.is_empty() {
            return format!("{old} -> {new}: no differences\n");
        }
        let mut text =
            format!("{old} -> {new}: {breaking} breaking, {changed} changed, {added} added\n");
        let mut last = None;
        for (change, platforms) in &self.changes {
            let Change { section, name, kind, ocaml_name, what, values } = change;
            if last.replace(section) != Some(section) {
                let titles = ["Breaks OCaml callers", "Changed", "Added"];
                let _ = writeln!(text, "\n{bold}{}{bold:#}", titles[*section as usize]);
            }
            let _ = write!(text, "  {kind} {name}");
            let _ = match (section, values) {
                (Section::Added, _) => Ok(()),
                (Section::Breaking, None) => write!(text, " ({ocaml_name}): {what}"),
                (Section::Breaking, Some((a, b))) => {
                    write!(text, " ({ocaml_name}): {what} {a} => {b}")
                }
                (_, None) => write!(text, ": {what}"),
                (_, Some((a, b))) => write!(text, ": {what} {a} => {b}"),
            };
            let _ = writeln!(text, "  {dim}[{}]{dim:#}", self.descriptions[platforms]);
        }
        text
    }

    /// One object, with each change on a line of its own.
    pub fn json(&self, old: &str, new: &str) -> String {
        let line = |(change, platforms): &(Change, Platforms)| {
            let object = json!({
                "name": change.name,
                "kind": change.kind,
                "ocaml_name": change.ocaml_name,
                "change": change.what,
                "breaking": change.section == Section::Breaking,
                "old": change.values.as_ref().map(|values| &values.0),
                "new": change.values.as_ref().map(|values| &values.1),
                "platforms": self.descriptions[platforms],
                "targets": platforms.iter().map(|target| target.name).collect::<Vec<_>>(),
            });
            format!("\n{object}")
        };
        let lines: Vec<_> = self.changes.par_iter().map(line).collect();
        let (old, new) = (json!(old), json!(new));
        format!("{{\"old\":{old},\"new\":{new},\"changes\":[{}\n]}}\n", lines.join(","))
    }
}

fn compare(
    old: &View,
    new: &View,
    mut report: impl FnMut(Section, &'static str, Option<(String, String)>),
) {
    use Section::{Breaking, Changed};
    // Only a C function has the forms `Checked` and `With_errno`.
    let kind = if old.kind == "fn" { Breaking } else { Changed };
    type Property = fn(&View) -> &str;
    let properties: [(_, _, Property); _] = [
        (Breaking, "OCaml name", |view| &view.ocaml_name),
        (Breaking, "OCaml type", |view| &view.expanded_ocaml_type),
        (kind, "kind", |view| view.kind),
        (Changed, "type", |view| &view.resolved_type),
        (Changed, "value", |view| &view.value),
        (Changed, "layout", |view| &view.layout),
        (Changed, "symbol", |view| &view.symbol),
    ];
    for (section, what, of) in properties {
        let (a, b) = (of(old), of(new));
        // A property that only one has follows from the change of kind.
        let is_absent = a.is_empty() || b.is_empty();
        if a != b && !is_absent && (what != "OCaml type" || !only_pointees_differ(old, new)) {
            report(section, what, Some((a.into(), b.into())));
        }
    }
    if old.body != new.body && (old.kind, &old.resolved_type) == (new.kind, &new.resolved_type) {
        report(Changed, "body", None);
    }
    if old.is_deprecated != new.is_deprecated {
        report(
            Changed,
            if new.is_deprecated { "deprecated" } else { "no longer deprecated" },
            None,
        );
    }
}

/// Whether the interface reads as before, and only what its modules stand for has changed.
/// Callers name a pointee by its module, so such a change is listed once, at that type.
fn only_pointees_differ(old: &View, new: &View) -> bool {
    let [a, b] = [old, new].map(|view| view.expanded_ocaml_type.split(" -> "));
    let is_alike = |(a, b): (&str, &str)| a == b || a.contains("Ptr.t") && b.contains("Ptr.t");
    (old.is_value || old.owner().is_some())
        && old.ocaml_type == new.ocaml_type
        && a.zip(b).all(is_alike)
}
