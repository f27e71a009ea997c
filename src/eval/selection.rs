//! Keeps the items that the user has chosen, and whatever those need.

use rustc_hash::{FxHashMap, FxHashSet};

use super::collection::{Collection, name_of};
use super::mentions::{Name, mentioned};
use crate::diagnostic::{Reporter, failure};
use crate::input::Selection;
use crate::model::{Entry, Item, Path, Unchosen};
use crate::resolve::Namespace;
use crate::symbol::Symbol;

/// A type that is needed keeps its public name and its members. A value that is needed is hidden.
/// `others` are the names of the public items that have no entry, and of those that cannot be read.
pub fn select(
    selection: &Selection,
    collection: &mut Collection,
    others: Vec<Vec<Symbol>>,
    reporter: &Reporter,
) -> Unchosen {
    let mut names = FxHashMap::<Name, Vec<Vec<Symbol>>>::default();
    for name in collection.public_names() {
        names.entry(name).or_insert_with(|| vec![segments(name.0)]);
    }
    for entry in collection.entries.iter().filter(|entry| entry.public) {
        let known = names.get_mut(&name_of(entry)).expect("it is public");
        if let Item::Extern { link, .. } | Item::ExternStatic { link, .. } = &entry.item
            && link.symbol != entry.path.name
        {
            known.push(vec![link.symbol]);
        }
    }
    report_idle_patterns(selection, names.values().flatten().chain(&others), reporter);
    let is_skipped = |name: &Name| {
        let mut patterns = selection.skip.iter();
        patterns.any(|pattern| names[name].iter().any(|name| Selection::covers(pattern, name)))
    };
    let chosen: FxHashSet<Name> =
        names.iter().filter(|(_, all)| selection.chooses(all)).map(|(name, _)| *name).collect();

    let mut needs = FxHashMap::<Name, Vec<Name>>::default();
    let mut offered = chosen.clone();
    for entry in &collection.entries {
        let name = name_of(entry);
        mentioned(&entry.item, &mut |used, _| needs.entry(name).or_default().push(used));
        if entry.item.is_type() {
            offered.insert(name);
        } else if let Some(owner) = entry.path.owner.filter(|_| entry.public && !is_skipped(&name))
        {
            offered.insert(name);
            needs.entry((owner, Namespace::Types)).or_default().push(name);
            needs.entry(name).or_default().push((owner, Namespace::Types));
        }
    }
    let (mut kept, mut pending) = (chosen.clone(), Vec::from_iter(chosen.iter().copied()));
    while let Some(name) = pending.pop() {
        pending.extend(needs.get(&name).into_iter().flatten().filter(|&&used| kept.insert(used)));
    }

    collection.omissions.retain(|omission| chosen.contains(&omission.item));
    let dropped = collection.entries.extract_if(.., |entry| !kept.contains(&name_of(entry)));
    let dropped: Vec<Entry> = dropped.collect();
    let mut needed = FxHashSet::default();
    for entry in collection.entries.iter_mut().filter(|entry| !chosen.contains(&name_of(entry))) {
        entry.public &= offered.contains(&name_of(entry));
        needed.insert((entry.path, entry.item.is_type()));
    }
    Unchosen { needed, dropped }
}

pub fn segments(path: Path) -> Vec<Symbol> {
    let owner = path.owner.map(|owner| owner.name);
    path.modules.iter().copied().chain(owner).chain([path.name]).collect()
}

fn report_idle_patterns<'a>(
    selection: &Selection,
    names: impl Iterator<Item = &'a Vec<Symbol>> + Clone,
    reporter: &Reporter,
) {
    for (option, patterns) in [("--only", &selection.only), ("--skip", &selection.skip)] {
        for pattern in patterns {
            if !names.clone().any(|name| Selection::covers(pattern, name)) {
                let error = failure(format!("`{pattern}` of {option} matches no public item"))
                    .help("a pattern is a Rust name or path, in which `*` is any text");
                reporter.report(error.suggest(pattern, spellings(pattern, names.clone())));
            }
        }
    }
}

/// The names, as a pattern of this form would be written for them.
fn spellings<'a>(pattern: &str, names: impl Iterator<Item = &'a Vec<Symbol>>) -> FxHashSet<String> {
    let mut all = FxHashSet::default();
    for run in names.flat_map(|name| name.windows(pattern.split("::").count())) {
        let name = Vec::from_iter(run.iter().map(Symbol::as_str)).join("::");
        match pattern.strip_suffix('*') {
            Some(stem) => {
                let ends = stem.len().saturating_sub(1)..=stem.len() + 1;
                let starts = ends.filter_map(|end| name.get(..end));
                let starts = starts.filter(|start| start.ends_with('_') == stem.ends_with('_'));
                all.extend(starts.map(|start| format!("{start}*")));
            }
            None => _ = all.insert(name),
        }
    }
    all
}
