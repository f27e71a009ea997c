//! Gathers the model: the public items, and then whatever those mention.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::collection::{Collection, Description, name_of};
use super::mentions::{Name, mentioned};
use super::opaque::is_stand_in;
use super::paths::{is_core, with_arguments};
use super::selection::{segments, select};
use super::{Evaluator, invalid};
use crate::diagnostic::{Diagnostic, Reporter, Severity, Span};
use crate::model::{Annotations, Entry, Item, Model, Path, PathData, Type, Unchosen};
use crate::resolve::{DefId, Export, Namespace};
use crate::syntax::LOCAL_CRATE;
use crate::syntax::ast::{ItemKind, Visibility};
use crate::target::{Cases, Platforms, Witness};

impl Evaluator {
    pub(super) fn model(
        &self,
        mut exports: Vec<Export>,
        platforms: Platforms,
        reporter: &Reporter,
    ) -> Model {
        self.evaluate_in_order();
        exports.extend(self.public_members());
        exports.par_sort_by_key(|export| (export.path, export.namespace == Namespace::Types));
        let same_name = |a: &Export, b: &Export| (a.path, a.namespace) == (b.path, b.namespace);
        let names: Vec<_> = exports.chunk_by(same_name).collect();
        let describe = |names: &[&[Export]]| {
            names
                .iter()
                .fold(Collection::default(), |collection, all| self.add_public(collection, all))
        };
        let mut collection = Collection::default();
        collection.extend(names.par_chunks(128).map(describe).collect());
        collection.extend(self.defaults());
        self.close(&mut collection);
        self.make_rust_types_opaque(&mut collection);
        collection.propagate_omissions(
            |path, platforms| {
                let cases =
                    Cases::compute(platforms, |witness| self.surely_has_size(path, witness));
                cases.iter().all(|(_, &has_size)| has_size)
            },
            |path, platforms| {
                let cases = Cases::compute(platforms, |witness| {
                    let item = self.item(self.definition(path, Namespace::Types, witness));
                    self.annotations(item.span, &item.attributes, witness)
                });
                cases.into_iter().next().map(|(_, first)| first).unwrap_or_default()
            },
        );
        let krate = &self.program.crates[LOCAL_CRATE as usize];
        let mut unchosen = Unchosen::default();
        if !krate.selection.is_everything() {
            let mut others = self.program.unread_names();
            others.extend(exports.iter().map(|export| segments(export.path)));
            unchosen = select(&krate.selection, &mut collection, others, reporter);
        }
        self.check_private(reporter);
        collection.report(reporter);
        // The public entries are in order already, which a stable sort is quick to find.
        let first = |entry: &Entry| {
            (entry.item.is_type(), entry.platforms.first().map(|target| target.name))
        };
        collection.entries.sort_by(|a, b| {
            if a.path == b.path { first(a).cmp(&first(b)) } else { a.path.cmp(&b.path) }
        });
        let mut model = Model::new(krate.name, platforms, collection.entries);
        model.unchosen = unchosen;
        model
    }

    /// Constants mostly build on earlier ones. In the order of their names, a long chain would be
    /// followed from its far end, at the cost of a deep stack.
    fn evaluate_in_order(&self) {
        let all = Vec::from_iter(self.program.definitions.iter().enumerate());
        all.par_chunk_by(|a, b| a.1.module == b.1.module).flatten_iter().for_each(
            |&(id, definition)| {
                let platforms = self.names.exported(id);
                if matches!(definition.item.kind, ItemKind::Const(..))
                    && definition.item.generics.is_empty()
                {
                    Cases::compute(platforms, |witness| _ = self.value(id, &[], witness));
                }
            },
        );
    }

    /// The public methods and associated constants of the public types.
    fn public_members(&self) -> Vec<Export> {
        let export = |(definition, member): (DefId, &crate::resolve::Definition)| {
            let owner = member
                .owner
                .filter(|&owner| !self.is_core(owner) && self.item(owner).generics.is_empty())?;
            let path = |witness: &Witness| {
                let ty = self.implemented(owner, witness).filter(|ty| ty.arguments.is_empty())?;
                self.names.public(self.definition(ty, Namespace::Types, witness), witness)?;
                self.path(definition, &[], witness).ok()
            };
            let paths = (matches!(member.item.visibility, Visibility::Public)
                && !matches!(member.item.kind, ItemKind::Broken))
            .then(|| {
                Cases::compute(member.item.platforms - member.item.exported_by_symbol(), path)
            })?;
            Some(paths.into_iter().filter_map(move |(platforms, path)| {
                Some(Export {
                    path: path?,
                    namespace: Namespace::Values,
                    definitions: Cases::one(platforms, definition),
                })
            }))
        };
        self.program
            .definitions
            .par_iter()
            .enumerate()
            .with_min_len(1024)
            .filter_map(export)
            .flatten_iter()
            .collect()
    }

    fn add_public(&self, mut collection: Collection, exports: &[Export]) -> Collection {
        let start = collection.entries.len();
        let Export { path, namespace, .. } = exports[0];
        let mut taken = Platforms::NONE;
        for (platforms, &definition) in exports.iter().flat_map(|export| export.definitions.iter())
        {
            let item = self.item(definition);
            // The resolver does not see members, which may be spread over several `impl`s.
            if path.owner.is_some() && taken.meets(platforms) {
                let twice = invalid(item.span, format!("`{path}` is defined twice"));
                collection.add(start, (path, namespace), taken & platforms, true, twice);
            }
            taken |= platforms;
            let is_sizable = matches!(item.kind, ItemKind::Function(_))
                && item.generics.iter().all(|generic| generic.constant.is_none());
            if matches!(item.kind, ItemKind::Trait(_)) || !item.generics.is_empty() && !is_sizable {
                continue;
            }
            let path = with_arguments(
                path,
                &Vec::from_iter((0..item.generics.len() as u32).map(Type::Sized)),
            );
            for (platforms, description) in
                Cases::compute(platforms, |witness| self.description(definition, path, witness))
            {
                if path.arguments.is_empty()
                    || description.as_ref().is_ok_and(|(item, ..)| self.takes_only_sizes(item))
                {
                    collection.add(start, (path, namespace), platforms, true, description);
                }
            }
        }
        collection.entries[start..]
            .sort_by_key(|entry| entry.platforms.first().map(|target| target.name));
        collection
    }

    fn description(&self, definition: DefId, path: Path, witness: &Witness) -> Description {
        let (item, failure) = self.describe(definition, path, witness)?;
        let (written, krate) = (self.item(definition), self.program.crate_of(definition));
        let mut annotations = self.annotations(written.span, &written.attributes, witness);
        if krate > LOCAL_CRATE && path.krate.is_none() && !item.is_type() {
            annotations.origin = Some((self.program.crates[krate as usize].name, written.name));
        }
        Ok((item, annotations, failure))
    }

    /// Adds entries until every path that one mentions has its own.
    fn close(&self, collection: &mut Collection) {
        let mut present = FxHashMap::<Name, Platforms>::default();
        let named = collection
            .entries
            .iter()
            .filter(|entry| !matches!(entry.item, Item::Const { .. }))
            .map(|entry| (name_of(entry), entry.platforms));
        named
            .chain(collection.omissions.iter().map(|omission| (omission.item, omission.platforms)))
            .for_each(|(name, set)| *present.entry(name).or_default() |= set);
        let mut seen = 0;
        while seen < collection.entries.len() {
            let absent = |mut absent: Vec<_>, entry: &Entry| {
                let lacks =
                    |name| entry.platforms - present.get(&name).copied().unwrap_or_default();
                mentioned(&entry.item, &mut |name, _| {
                    absent.extend(Some((name, lacks(name))).filter(|(_, set)| !set.is_empty()))
                });
                absent
            };
            let absent: Vec<_> = collection.entries[seen..]
                .par_iter()
                .with_min_len(256)
                .fold(Vec::new, absent)
                .flatten_iter()
                .collect();
            let mut wanted = FxHashMap::<Name, Platforms>::default();
            for (name, platforms) in absent {
                *wanted.entry(name).or_default() |= platforms;
                *present.entry(name).or_default() |= platforms;
            }
            seen = collection.entries.len();
            let more = Vec::from_iter(wanted)
                .into_par_iter()
                .fold(Collection::default, |more, (name, platforms)| {
                    self.add_hidden(more, name, platforms)
                });
            collection.extend(more.collect());
        }
    }

    fn add_hidden(
        &self,
        mut collection: Collection,
        name @ (path, namespace): Name,
        platforms: Platforms,
    ) -> Collection {
        let start = collection.entries.len();
        let description =
            |witness: &Witness| match is_core(path, PathData::TUPLE) || is_stand_in(path) {
                true => Ok((
                    Item::Record((*self.record(path, Span::default(), witness)?).clone()),
                    Annotations::default(),
                    None,
                )),
                false => self.description(self.definition(path, namespace, witness), path, witness),
            };
        for (platforms, description) in Cases::compute(platforms, description) {
            collection.add(start, name, platforms, false, description);
        }
        collection
    }

    /// Invalid Rust is an error even where users cannot reach it.
    fn check_private(&self, reporter: &Reporter) {
        self.program.definitions.par_iter().enumerate().with_min_len(256).for_each(
            |(id, definition)| {
                let platforms = definition.item.platforms - self.names.exported(id);
                // An unnamed constant is an assertion, often about a layout that users rely on.
                let is_checked = (self.program.crate_of(id) == LOCAL_CRATE
                    || definition.item.name == "_" && self.krate(id).fault.is_none())
                    && self.generics(id).next().is_none()
                    && !matches!(
                        definition.item.kind,
                        ItemKind::Impl { .. } | ItemKind::Trait(_) | ItemKind::Broken
                    )
                    && !definition.owner.is_some_and(|owner| {
                        matches!(self.item(owner).kind, ItemKind::Impl { of_trait: Some(_), .. })
                    });
                let error = |witness: &Witness| {
                    let described = self
                        .path(id, &[], witness)
                        .and_then(|path| self.describe(id, path, witness));
                    described.err().filter(|failure| failure.severity == Severity::Error)
                };
                for (platforms, error) in
                    Cases::compute(if is_checked { platforms } else { Platforms::NONE }, error)
                {
                    error.inspect(|error| reporter.report(Diagnostic::clone(error).on(platforms)));
                }
            },
        );
    }
}
