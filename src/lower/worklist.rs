//! Lowers the public items and all that they need, and leaves out what has no OCaml form.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use ocaml_ast::ItemKind;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::context::{Context, Lowering, Needs};
use super::items::{self, FieldAccess, Output};
use super::library::{Declaration, Library, Section, Side};
use super::order::{self, Definition};
use super::refusal::{Lowered, Refusal};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::model::omission::{self, Omission, Use};
use crate::model::{Entry, Item, Path};
use crate::target::{Cases, Gated, Platforms};

/// The paths that are wanted and where, each by the index of its first entry.
type Wanted = BTreeMap<usize, Platforms>;

/// The public methods and constants of each type, where they are not left out.
type Associated<'a> = FxHashMap<Path, Vec<Gated<&'a Entry>>>;

/// What has come of one path's value or type, on all the platforms that want it.
#[derive(Default)]
struct Translation<'a> {
    platforms: Platforms,
    /// Each distinct one once.
    declarations: Vec<Gated<Declaration>>,
    /// Those that have a definition, a need or a refusal. Most constants have none.
    cases: Vec<Case<'a>>,
}

/// An entry on the platforms that agree on its lowering.
struct Case<'a> {
    entry: &'a Entry,
    platforms: Platforms,
    definition: Vec<ocaml_ast::Binding>,
    needs: Needs,
    refusal: Option<Refusal>,
}

/// Items that have no OCaml form are reported as skipped.
pub fn lower(lowering: &Lowering, reporter: &Reporter) -> Library {
    let worklist = Worklist::new(lowering);
    let mut values = worklist.drain(
        worklist.public(false),
        |needs| &needs.values,
        |entries, platforms| worklist.lower_value(entries, platforms),
    );
    leave_out_users(&mut values, &worklist.first_entries);
    let associated = associated(&values);
    let mut wanted = worklist.public(true);
    worklist.demand(&mut wanted, cases(&values), |needs| &needs.types);
    let types = worklist.drain(
        wanted,
        |needs| &needs.types,
        |entries, platforms| worklist.lower_type(entries, platforms, &associated),
    );

    let mut library = Library::default();
    let mut supports = Vec::new();
    for case @ Case { entry, platforms, needs, .. } in cases(&values).chain(cases(&types)) {
        if !lowering.model.unchosen.needed.contains(&(entry.path, entry.item.is_type())) {
            case.report(reporter);
        }
        library.needs_runtime |= needs.runtime;
        library.fragments.extend(&needs.fragments);
        supports.extend(needs.supports.iter().map(|&value| Gated { platforms: *platforms, value }));
    }
    for case in cases(&values).filter(|case| case.refusal.is_some()) {
        *library.left_out.entry(case.entry.path).or_default() |= case.platforms;
    }
    let structure = |section, item| Declaration::OCaml(section, Side::Structure, Box::new(item));
    for Gated { platforms, value: support } in Gated::merge(supports) {
        let externals = support.externals.iter().map(|item| match item.kind {
            ItemKind::External(..) => structure(Section::Imports, item.clone()),
            _ => structure(Section::Data, item.clone()),
        });
        for value in externals.chain([Declaration::C(support.c.clone())]) {
            library.add(Gated { platforms, value });
        }
    }
    let definitions = Vec::from_iter(cases(&values).filter_map(Case::definition));
    for Gated { platforms, value } in order::sort(&definitions) {
        library.add(Gated { platforms, value: structure(Section::Definitions, value) });
    }
    for translation in values.into_values().chain(types.into_values()) {
        translation.declarations.into_iter().for_each(|declaration| library.add(declaration));
    }
    library
}

type Translations<'a> = BTreeMap<usize, Translation<'a>>;

fn cases<'t, 'a>(all: &'t Translations<'a>) -> impl Iterator<Item = &'t Case<'a>> {
    all.values().flat_map(|translation| &translation.cases)
}

struct Worklist<'a> {
    lowering: &'a Lowering<'a>,
    first_entries: FxHashMap<Path, usize>,
}

impl<'a> Worklist<'a> {
    fn new(lowering: &'a Lowering<'a>) -> Self {
        let entries = lowering.model.entries.iter().enumerate().rev();
        Self {
            lowering,
            first_entries: entries.map(|(index, entry)| (entry.path, index)).collect(),
        }
    }

    /// The public types, or else the public values.
    fn public(&self, are_types: bool) -> Wanted {
        let (mut wanted, mut first) = (Vec::new(), 0);
        for entries in self.lowering.model.entries.chunk_by(|a, b| a.path == b.path) {
            let public =
                entries.iter().filter(|entry| entry.public && entry.item.is_type() == are_types);
            let platforms: Platforms = public.map(|entry| entry.platforms).collect();
            wanted.extend((!platforms.is_empty()).then_some((first, platforms)));
            first += entries.len();
        }
        wanted.into_iter().collect()
    }

    fn demand<'v>(
        &self,
        wanted: &mut Wanted,
        cases: impl Iterator<Item = &'v Case<'v>>,
        paths: fn(&Needs) -> &Vec<Path>,
    ) {
        for case in cases {
            for path in paths(&case.needs) {
                *wanted.entry(self.first_entries[path]).or_default() |= case.platforms;
            }
        }
    }

    /// Lowers what is wanted, then the `paths` that this needs, and so on.
    fn drain(
        &self,
        mut wanted: Wanted,
        paths: fn(&Needs) -> &Vec<Path>,
        lower: impl Fn(&'a [Entry], Platforms) -> Translation<'a> + Sync,
    ) -> Translations<'a> {
        let mut done = Translations::new();
        while !wanted.is_empty() {
            let lower = |(first, platforms)| {
                let rest: &[Entry] = &self.lowering.model.entries[first..];
                let count = rest.iter().take_while(|entry| entry.path == rest[0].path).count();
                (first, lower(&rest[..count], platforms))
            };
            let round = Vec::from_iter(std::mem::take(&mut wanted));
            let new: Vec<_> = round.into_par_iter().with_min_len(32).map(lower).collect();
            self.demand(&mut wanted, new.iter().flat_map(|(_, new)| &new.cases), paths);
            new.into_iter().for_each(|(first, new)| done.entry(first).or_default().join(new));
            wanted.retain(|first, platforms| {
                *platforms -= done.get(first).map_or(Platforms::NONE, |done| done.platforms);
                !platforms.is_empty()
            });
        }
        done
    }

    fn lower_value(&self, entries: &'a [Entry], platforms: Platforms) -> Translation<'a> {
        let mut translation = Translation { platforms, ..Translation::default() };
        for entry in entries.iter().filter(|entry| !entry.item.is_type()) {
            self.add(&mut translation, entry, platforms, |cx, out| {
                items::lower_value(cx, entry, out)
            });
        }
        translation.merged()
    }

    fn lower_type(
        &self,
        entries: &'a [Entry],
        platforms: Platforms,
        associated: &Associated,
    ) -> Translation<'a> {
        let mut translation = Translation { platforms, ..Translation::default() };
        let mut fields = IndexMap::<FieldAccess, Gated<&Entry>, FxBuildHasher>::default();
        for entry in entries.iter().filter(|entry| entry.item.is_type()) {
            self.add(&mut translation, entry, platforms, |cx, out| {
                items::lower_names(cx, entry, out);
                items::lower_printer(cx, entry, out);
                Ok(())
            });
            let modules = self.add(&mut translation, entry, platforms, |cx, out| {
                let all = associated.get(&entry.path).into_iter().flatten();
                let here = all.filter(|member| cx.witness.is_in(member.platforms));
                items::lower_module(
                    cx,
                    entry,
                    &Vec::from_iter(here.map(|member| member.value)),
                    out,
                )
            });
            for (platforms, accesses) in modules {
                for access in accesses {
                    fields.entry(access).or_insert(Gated { platforms, value: entry }).platforms |=
                        platforms;
                }
            }
        }
        // The accessors of one field stay together, whichever platforms have them.
        let order: IndexSet<_, FxBuildHasher> = fields.keys().map(FieldAccess::name).collect();
        fields.sort_by_cached_key(|access, _| order.get_index_of(&access.name()));
        for (access, Gated { platforms, value: entry }) in fields {
            self.add_on(&mut translation, entry, platforms, |cx, out| {
                items::lower_field(cx, entry, &access, out);
                Ok(())
            });
        }
        translation.merged()
    }

    /// Lowers a part of an entry on those of the platforms that have it, and gives what that returns.
    fn add<T: PartialEq>(
        &self,
        translation: &mut Translation<'a>,
        entry: &'a Entry,
        platforms: Platforms,
        lower: impl Fn(&Context, &mut Output) -> Lowered<T>,
    ) -> Vec<(Platforms, T)> {
        self.add_on(translation, entry, platforms & entry.platforms, lower)
    }

    fn add_on<T: PartialEq>(
        &self,
        translation: &mut Translation<'a>,
        entry: &'a Entry,
        platforms: Platforms,
        lower: impl Fn(&Context, &mut Output) -> Lowered<T>,
    ) -> Vec<(Platforms, T)> {
        let cases = Cases::compute(platforms, |witness| {
            let (cx, mut out) = (self.lowering.context(witness), Output::default());
            lower(&cx, &mut out).map(|returned| (out, cx.into_needs(), returned))
        });
        let mut results = Vec::new();
        for (platforms, lowered) in cases {
            let mut case = Case::new(entry, platforms);
            match lowered {
                Ok((Output { declarations, definition }, needs, returned)) => {
                    let gate = |value| Gated { platforms, value };
                    translation.declarations.extend(declarations.into_iter().map(gate));
                    (case.definition, case.needs) = (definition, needs);
                    results.push((platforms, returned));
                }
                Err(refusal) => case.refusal = Some(refusal),
            }
            // Whatever names a type that is not public says if it needs the runtime for that.
            case.needs.runtime &= entry.public || !entry.item.is_type();
            if case.refusal.is_some()
                || !case.definition.is_empty()
                || case.needs != Needs::default()
            {
                translation.cases.push(case);
            }
        }
        results
    }
}

impl Translation<'_> {
    fn merged(self) -> Self {
        Self { declarations: Gated::merge(self.declarations), ..self }
    }

    fn refuse(&mut self, platforms: Platforms, refusal: Refusal) {
        let mut refused = Vec::new();
        for case in &mut self.cases {
            let refusal = Some(refusal.clone());
            refused.push(Case { refusal, ..Case::new(case.entry, case.platforms & platforms) });
            case.platforms -= platforms;
        }
        self.cases.extend(refused);
        self.cases.retain(|case| !case.platforms.is_empty());
        self.declarations.iter_mut().for_each(|declaration| declaration.platforms -= platforms);
        self.declarations.retain(|declaration| !declaration.platforms.is_empty());
    }

    /// Takes in what was lowered for further platforms.
    fn join(&mut self, mut other: Self) {
        if !self.platforms.is_empty() {
            other.platforms |= self.platforms;
            other.cases.splice(0..0, self.cases.drain(..));
            other.declarations.splice(0..0, self.declarations.drain(..));
            other = other.merged();
        }
        *self = other;
    }
}

impl<'a> Case<'a> {
    fn new(entry: &'a Entry, platforms: Platforms) -> Self {
        Self { entry, platforms, definition: Vec::new(), needs: Needs::default(), refusal: None }
    }

    fn definition(&self) -> Option<Definition<'_>> {
        let (path, platforms) = (self.entry.path, self.platforms);
        let (bindings, uses) = (&self.definition[..], &self.needs.values[..]);
        (!bindings.is_empty()).then_some(Definition { path, platforms, bindings, uses })
    }

    fn report(&self, reporter: &Reporter) {
        let skip =
            |span, message| reporter.report(Diagnostic::skipped(span, message).on(self.platforms));
        // The front end has said why a function has no body.
        let is_reported = matches!(self.entry.item, Item::Function { body: None, .. });
        if let Some(Refusal { reason, span }) =
            self.refusal.as_ref().filter(|_| self.entry.public && !is_reported)
        {
            let message = format!("`{}` is left out: {reason}", self.entry.path);
            skip(span.unwrap_or(self.entry.annotations.span), message);
        }
        self.needs.warnings.iter().for_each(|(span, message)| skip(*span, message.clone()));
    }
}

fn associated<'a>(values: &Translations<'a>) -> Associated<'a> {
    let mut associated = Associated::default();
    for &Case { entry, platforms, ref refusal, .. } in cases(values) {
        if let (Some(owner), true, None) = (entry.path.owner, entry.public, refusal) {
            associated.entry(owner).or_default().push(Gated { platforms, value: entry });
        }
    }
    associated
}

/// Leaves out each value where it uses one that is left out.
fn leave_out_users(values: &mut Translations, first_entries: &FxHashMap<Path, usize>) {
    let refused = cases(values).filter_map(|Case { entry, platforms, refusal, .. }| {
        Some(Omission::new(entry.path, *platforms, refusal.as_ref()?.reason.clone()))
    });
    let uses = cases(values).flat_map(|&Case { entry, platforms, ref needs, .. }| {
        needs.values.iter().map(move |&used| Use { user: entry.path, used, platforms })
    });
    for omission in omission::propagate(&Vec::from_iter(refused), uses) {
        let Omission { item, platforms, culprit, reason } = omission;
        let user = values.get_mut(&first_entries[&item]).expect("a user has been lowered");
        user.refuse(
            platforms,
            format!("it uses `{culprit}`, which has no OCaml form: {reason}").into(),
        );
    }
}
