//! Finds what a name means in a module: its own bindings first, and then those of its globs.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Found, Glob, Meaning, ModuleId, Namespace, Program, Reach, Target};
use crate::symbol::Symbol;
use crate::syntax::ast::Path;
use crate::target::{Cases, Platforms, Witness};

/// The imports that are being followed. An import cannot see itself.
#[derive(Default)]
pub(super) struct Trail {
    imports: Vec<(&'static Path, Namespace)>,
    searches: Vec<(ModuleId, Symbol, Namespace)>,
    /// How often one was passed over, which makes an answer hold only on this trail.
    cuts: usize,
}

/// How a search has come to a module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Route {
    module: ModuleId,
    /// What lies around every module that the name must pass through.
    audience: Reach,
    /// That of the narrowest glob on the way.
    reach: Reach,
}

impl Program {
    pub(super) fn lookup(
        &self,
        module: ModuleId,
        name: Symbol,
        namespace: Namespace,
        witness: &Witness,
        trail: &mut Trail,
    ) -> Option<Found> {
        let own = &self.modules[module];
        match own.bindings.get(&name).map(|bindings| &bindings[..]) {
            Some([only])
                if let Target::Known(meaning) = only.target
                    && only.namespace == Some(namespace)
                    && witness.is_in(only.platforms) =>
            {
                return Some(Found { meaning, reach: only.reach });
            }
            None if own.globs.is_empty() => return None,
            _ => {}
        }
        if let Some(known) =
            own.found.read().unwrap().get(&(name, namespace)).and_then(|cases| witness.pick(cases))
        {
            return *known;
        }
        // Imports that never meet on one platform would send a wider search round in circles.
        let platforms = if trail.imports.is_empty() { own.platforms } else { witness.alike() };
        let cuts = trail.cuts;
        let cases = self.search(module, name, namespace, platforms, trail);
        if trail.imports.is_empty() || trail.cuts == cuts {
            let mut found = own.found.write().unwrap();
            let known = found.entry((name, namespace)).or_default();
            let new = platforms - known.platforms();
            cases.iter().for_each(|(set, found)| known.add(set & new, Some(*found)));
            known.add(new - cases.platforms(), None);
        }
        witness.pick(&cases).copied()
    }

    pub(super) fn search(
        &self,
        start: ModuleId,
        name: Symbol,
        namespace: Namespace,
        platforms: Platforms,
        trail: &mut Trail,
    ) -> Cases<Found> {
        let mut cases = Cases::default();
        let Some(binders) = self.binders.get(&name) else { return cases };
        // Imports that lead back to a search bring it nothing new, in whatever order they are followed.
        let is_reentered = trail.searches.contains(&(start, name, namespace));
        trail.searches.push((start, name, namespace));
        let mut seen = FxHashMap::<Route, Platforms>::default();
        let mut pending =
            vec![(Route { module: start, audience: Some(start), reach: None }, platforms)];
        let mut taken = Platforms::NONE;
        let mut globs = SmallVec::<[usize; 8]>::new();
        while let Some((route, mut platforms)) = pending.pop() {
            let module = &self.modules[route.module];
            for binding in module
                .bindings
                .get(&name)
                .into_iter()
                .flatten()
                .filter(|binding| binding.namespace.is_none_or(|own| own == namespace))
            {
                let wanted = binding.platforms & platforms;
                let mut add = |set: Platforms, meaning, reach: Reach| {
                    let reach = reach.max(binding.reach);
                    platforms -= set;
                    if self.reaches(reach, route.audience) {
                        let found = Found { meaning, reach: reach.max(route.reach) };
                        if taken.meets(set) {
                            merge(&mut cases, set, found)
                        } else {
                            cases.add(set, found)
                        }
                        taken |= set;
                    }
                };
                match binding.target {
                    _ if wanted.is_empty() => {}
                    Target::Known(meaning) => add(wanted, meaning, None),
                    Target::Import(_) if is_reentered && route.module != start => trail.cuts += 1,
                    Target::Import(path) => {
                        for (set, found) in
                            self.follow(route.module, path, namespace, wanted, trail)
                        {
                            found.inspect(|found| add(set, found.meaning, found.reach));
                        }
                    }
                }
            }
            if platforms.is_empty() || module.globs.is_empty() {
                continue;
            }
            let routes = module.routes.get_or_init(|| self.routes(route.module));
            globs.clear();
            globs.extend(binders.iter().filter_map(|binder| routes.get(binder)).flatten().copied());
            globs.sort_unstable();
            globs.dedup();
            for glob in globs
                .iter()
                .map(|&index| &module.globs[index])
                .filter(|glob| self.reaches(glob.reach, route.audience))
            {
                let audience =
                    route.audience.and_then(|audience| self.around(audience, route.module));
                for (set, source) in self.sources(glob).filter(|(set, _)| set.meets(platforms)) {
                    let next =
                        Route { module: source, audience, reach: route.reach.max(glob.reach) };
                    let mut new = set & platforms;
                    // Only a module with globs can lead to itself.
                    if !self.modules[source].globs.is_empty() {
                        let seen = seen.entry(next).or_default();
                        (new, *seen) = (new - *seen, *seen | new);
                    }
                    if !new.is_empty() && source != start {
                        pending.push((next, new));
                    }
                }
            }
        }
        trail.searches.pop();
        cases
    }

    /// What an import brings in.
    pub(super) fn follow(
        &self,
        module: ModuleId,
        path: &'static Path,
        namespace: Namespace,
        platforms: Platforms,
        trail: &mut Trail,
    ) -> Cases<Option<Found>> {
        if trail.imports.iter().any(|&(open, space)| std::ptr::eq(open, path) && space == namespace)
        {
            trail.cuts += 1;
            return Cases::default();
        }
        trail.imports.push((path, namespace));
        let each = |witness: &Witness| self.import(module, path, namespace, witness, trail).ok();
        let cases = stacker::maybe_grow(64 << 10, 1 << 20, || Cases::compute(platforms, each));
        trail.imports.pop();
        cases
    }

    /// The modules that a glob takes names from.
    pub(super) fn sources<'g>(
        &'g self,
        glob: &'g Glob,
    ) -> impl Iterator<Item = (Platforms, ModuleId)> {
        glob.sources.iter().filter_map(|(set, source)| Some((set, self.as_module((*source)?)?)))
    }

    pub(super) fn routes(&self, start: ModuleId) -> FxHashMap<ModuleId, SmallVec<[usize; 2]>> {
        let mut routes = FxHashMap::<_, SmallVec<_>>::default();
        for (index, glob) in self.modules[start].globs.iter().enumerate() {
            let mut seen = FxHashSet::default();
            let mut pending: Vec<_> = self.sources(glob).map(|(_, source)| source).collect();
            while let Some(module) = pending.pop() {
                if seen.insert(module) {
                    routes.entry(module).or_default().push(index);
                    let visible = self.modules[module]
                        .globs
                        .iter()
                        .filter(|glob| self.reaches(glob.reach, Some(start)));
                    pending.extend(
                        visible.flat_map(|glob| self.sources(glob)).map(|(_, source)| source),
                    );
                }
            }
        }
        routes
    }

    /// The innermost module around both, unless they are in different crates.
    fn around(&self, mut a: ModuleId, mut b: ModuleId) -> Reach {
        while a != b {
            (a, b) = (a.min(b), self.modules[a.max(b)].parent?);
        }
        Some(a)
    }
}

/// Adds what a glob offers on platforms where another has offered something too.
fn merge(cases: &mut Cases<Found>, mut platforms: Platforms, new: Found) {
    for (set, old) in std::mem::take(cases) {
        let meaning = match (old.meaning, new.meaning) {
            (old, new) if old == new => old,
            // If the name is used, rustc has found no other item in this namespace.
            (Meaning::Unknown, known) | (known, Meaning::Unknown) => known,
            _ => Meaning::Ambiguous,
        };
        cases.add(set - platforms, old);
        cases.add(set & platforms, Found { meaning, reach: old.reach.min(new.reach) });
        platforms -= set;
    }
    cases.add(platforms, new);
}
