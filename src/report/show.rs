//! One item across platforms: its OCaml name and type, and a row for each distinct value.

use std::cmp::Reverse;
use std::fmt::Write;
use std::path::Path;

use anstyle::Style;
use indexmap::IndexMap;

use super::safe;
use super::view::{View, views};
use crate::diagnostic::{Diagnostic, Sources, failure};
use crate::input::Crate;
use crate::model::{Entry, Item, Model};
use crate::notes::{Interface, Notes};
use crate::target::Platforms;

type Case = (View, Platforms);

pub fn show(
    query: &str,
    krate: &Crate,
    model: &Model,
    noted: Option<&(Notes, Interface)>,
    sources: &Sources,
) -> Result<String, Diagnostic> {
    let name = bare(query, &model.name);
    // Describing every item would take long, and only these can have the name.
    let words: Vec<_> = name.split('.').map(letters).collect();
    let is_near = |entry: &Entry| {
        let own = letters(&entry.path.name);
        words.iter().any(|word| *word == own || word.strip_prefix('u') == Some(&own))
    };
    let views = views(model, noted.map(|(notes, _)| notes), is_near);
    let items = || views.chunk_by(|a, b| a.0.key() == b.0.key());
    let mut found: Vec<_> =
        items().filter(|item| item.iter().any(|case| has_name(&case.0, &name))).collect();
    let mut safe_views =
        noted.map(|(_, interface)| safe::views(interface, &model.name)).unwrap_or_default();
    safe_views.retain(|(view, _)| is_safe_name(view, query, &name));
    safe_views.sort_by(|a, b| a.0.name.cmp(&b.0.name));
    found.extend(safe_views.chunk_by(|a, b| a.0.name == b.0.name));
    if found.is_empty() {
        let within = format!(".{name}");
        found.extend(items().filter(|item| item[0].0.name.replace("::", ".").ends_with(&within)));
    }
    if found.is_empty() {
        let place =
            model.platforms.describe(Platforms::all()).replace("all platforms", "any platform");
        let error = failure(format!("`{}` has no `{query}` on {place}", model.name));
        return Err(
            error.suggest(&name, model.entries.iter().filter(|entry| entry.public).flat_map(names))
        );
    }

    let folder = krate.root.ancestors().find(|folder| folder.join("Cargo.toml").exists());
    let folder =
        folder.filter(|_| krate.is_fetched).and_then(Path::parent).unwrap_or(Path::new(""));
    let mut source = |view: &View| {
        let Some(place) = sources.place(view.span.at).filter(|_| view.kind != "val") else {
            return String::new();
        };
        format!(
            "{}:{}",
            place.path.strip_prefix(folder).unwrap_or(&place.path).display(),
            place.line
        )
    };
    let sections = found.into_iter().map(|item| {
        let is_member =
            |case: &&Case| !item[0].0.is_value && case.0.owner() == Some(&item[0].0.name);
        let members: Vec<_> = views.iter().filter(is_member).collect();
        section(item, model.platforms, &mut source) + &members_of(item, &members)
    });
    Ok(sections.collect::<Vec<_>>().join("\n"))
}

/// A name with `.` between its parts, and without the library or the form of call.
fn bare(query: &str, library: &str) -> String {
    let query = query.replace("::", ".").replace("r#", "");
    let mut parts: Vec<_> = query.split('.').collect();
    if parts.len() > 1 && parts[0].eq_ignore_ascii_case(library) {
        parts.remove(0);
    }
    parts.retain(|part| !["Checked", "With_errno", "Nonblocking"].contains(part));
    parts.join(".")
}

fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A function of the safe layer is also found by C's name, which may be a keyword of OCaml.
fn is_safe_name(view: &View, query: &str, name: &str) -> bool {
    let own = view.name[safe::PREFIX.len()..].replace("::", ".");
    view.ocaml_name == query || own == name || own.strip_suffix('_') == Some(name)
}

fn has_name(view: &View, name: &str) -> bool {
    let is_accessor = |prefix| name.replacen(prefix, ".", 1) == view.ocaml_name;
    view.name.replace("::", ".") == name
        || view.ocaml_name == name
        || view.kind == "field" && [".set_", ".addr_"].into_iter().any(is_accessor)
}

/// The Rust names of an entry and its members.
fn names(entry: &Entry) -> Vec<String> {
    let members = match &entry.item {
        Item::Record(record) => {
            record.fields.iter().filter(|field| field.public).map(|field| field.name).collect()
        }
        Item::Enum(enum_) => enum_.variants.iter().map(|variant| variant.name).collect(),
        _ => Vec::new(),
    };
    let members = members.into_iter().map(|member| format!("{}.{member}", entry.path));
    members.chain([entry.path.to_string()]).collect()
}

/// The distinct texts that the cases have, each with its first view. The commonest come first.
fn distinct(item: &[Case], text: impl Fn(&View) -> String) -> Vec<(String, (&View, Platforms))> {
    let mut groups = IndexMap::<String, (&View, Platforms)>::new();
    for (view, platforms) in item {
        groups.entry(text(view)).or_insert((view, Platforms::NONE)).1 |= *platforms;
    }
    groups.sort_by_cached_key(|_, (_, platforms)| Reverse(platforms.len()));
    groups.into_iter().collect()
}

fn section(item: &[Case], among: Platforms, source: &mut impl FnMut(&View) -> String) -> String {
    let (bold, dim) = (Style::new().bold(), Style::new().dimmed());
    let kinds: Vec<_> =
        distinct(item, |view| view.kind.into()).into_iter().map(|kind| kind.0).collect();
    let mut text = format!("{bold}{} {}{bold:#}\n", kinds.join(" or "), item[0].0.name);
    let declarations = distinct(item, declaration);
    for (declaration, (_, platforms)) in &declarations {
        let _ = match declarations.len() {
            1 => writeln!(text, "  {declaration}"),
            _ => writeln!(
                text,
                "  {declaration}  {dim}[{}]{dim:#}",
                platforms.describe(everywhere(item))
            ),
        };
    }
    let rows = distinct(item, value)
        .into_iter()
        .map(|(value, (view, platforms))| [value, source(view), platforms.describe(among)]);
    text + "\n" + &table(rows.collect())
}

fn everywhere(item: &[Case]) -> Platforms {
    item.iter().fold(Platforms::NONE, |all, case| all | case.1)
}

fn declaration(view: &View) -> String {
    let View { ocaml_name: name, ocaml_type: ty, expanded_ocaml_type: expanded, .. } = view;
    let deprecated = if view.is_deprecated { " (deprecated)" } else { "" };
    match view.kind {
        "struct" | "union" => format!("module {name}{deprecated}"),
        "type" | "enum" => format!("module {name}, values {expanded}{deprecated}"),
        "fn" | "helper" => format!("{name} : {ty}{deprecated}"),
        _ => format!("{name} : {expanded}{deprecated}"),
    }
}

fn value(view: &View) -> String {
    match view.kind {
        "const" | "variant" => view.value.clone(),
        "val" => view.ocaml_type.clone(),
        "type" => view.resolved_type.clone(),
        "struct" | "union" | "enum" => view.layout.clone(),
        "field" => format!("{} at {}", view.resolved_type, view.layout),
        _ if view.symbol.is_empty() || view.symbol == view.name => view.written_type.clone(),
        _ => format!("{}, symbol {}", view.written_type, view.symbol),
    }
}

/// A type's fields or variants: in full if the platforms agree on them, and else by name.
fn members_of(item: &[Case], members: &[&Case]) -> String {
    let by_name = || members.chunk_by(|a, b| a.0.name == b.0.name);
    if members.is_empty() {
        return String::new();
    } else if members.iter().any(|case| case.1 != everywhere(item)) {
        let names: Vec<_> =
            by_name().map(|member| &member[0].0.name[item[0].0.name.len() + 1..]).collect();
        return format!("\n  members, on some platforms or all: {}\n", names.join(", "));
    }
    let mut members = members.to_vec();
    members.sort_by_key(|(view, _)| view.span.at);
    let rows = members.iter().map(|(view, _)| [view.name.clone(), value(view), declaration(view)]);
    format!("\n{}", table(rows.collect()))
}

fn table(rows: Vec<[String; 3]>) -> String {
    // One very long value should not push every row aside.
    let width = |column: usize| rows.iter().map(|row| row[column].len()).filter(|&n| n <= 80).max();
    let [first, second] = [0, 1].map(|column| width(column).unwrap_or(0));
    rows.iter().map(|[a, b, c]| format!("  {a:first$}  {b:second$}  {c}\n")).collect()
}
