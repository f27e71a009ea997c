//! Warns of what the crate re-exports from code that OCrab could not read.

use rustc_hash::FxHashSet;

use super::paths::is_of_prelude;
use super::{Meaning, ModuleId, Namespace, Program, Target, root_of};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::syntax::ast::Path;
use crate::syntax::{CORE, LOCAL_CRATE};
use crate::target::Platforms;

impl Program {
    pub(super) fn warn_of_lost_exports(&self, reporter: &Reporter) {
        if self.crates[usize::from(LOCAL_CRATE)].has_focus {
            return;
        }
        let selection = &self.crates[usize::from(LOCAL_CRATE)].selection;
        let (mut seen, mut pending) = (FxHashSet::default(), vec![root_of(LOCAL_CRATE)]);
        let mut explained = FxHashSet::from_iter([LOCAL_CRATE]);
        while let Some(id) = pending.pop() {
            let module = &self.modules[id];
            if module.krate == CORE || !seen.insert(id) {
                continue;
            }
            if module.is_incomplete && selection.concerns(&[]) && explained.insert(module.krate) {
                let warnings = &self.crates[usize::from(module.krate)].warnings;
                warnings.iter().for_each(|warning| reporter.report(warning.clone()));
            }
            let warn = |path: &Path, suffix: &str, platforms: Platforms| {
                let names: Vec<_> = path.segments.iter().map(|part| part.name.as_str()).collect();
                let message =
                    format!("`{}{suffix}` is left out: OCrab cannot read it", names.join("::"));
                if let Some(fault) = self.fault_behind(id, path) {
                    reporter.report(fault.clone().on(platforms));
                } else if !self.is_rusts_alone(id, path) {
                    reporter.report(Diagnostic::skipped(path.span, message).on(platforms));
                }
            };
            for glob in module.globs.iter().filter(|glob| glob.reach.is_none()) {
                pending.extend(self.sources(glob).map(|(_, source)| source));
                let sources = glob.sources.iter();
                let unknown = sources.filter(|(_, source)| **source == Some(Meaning::Unknown));
                let unknown = unknown.filter(|_| selection.concerns(&[]));
                unknown.for_each(|(platforms, _)| warn(glob.path, "::*", platforms));
            }
            let bindings = module.bindings.iter();
            let bindings = bindings.flat_map(|(&name, all)| all.iter().map(move |one| (name, one)));
            for (name, binding) in bindings.filter(|(_, binding)| binding.reach.is_none()) {
                let path = match binding.target {
                    Target::Import(path) => path,
                    Target::Known(Meaning::Module(inner)) => {
                        pending.push(inner);
                        continue;
                    }
                    Target::Known(_) => continue,
                };
                for (platforms, meaning) in self.meanings(id, binding, Namespace::Types) {
                    if let Meaning::Module(inner) = meaning {
                        pending.push(inner);
                    } else if meaning == Meaning::Unknown
                        && selection.concerns(&[self.qualified(id, name)])
                    {
                        let lost = platforms - self.certainly_bound(id, binding, Namespace::Values);
                        (!lost.is_empty()).then(|| warn(path, "", lost));
                    }
                }
            }
        }
    }

    /// The fault of the dependency that an unknown path leads to, at once or by the module's imports.
    pub fn fault_behind(&self, module: ModuleId, path: &Path) -> Option<&Diagnostic> {
        let own = &self.modules[self.named_module(module)];
        let of_crate = |path: &Path| {
            let root =
                self.as_module(self.extern_crate(own.krate, path.segments.first()?.name)?)?;
            self.crates[root].fault.as_ref()
        };
        let bindings = own.bindings.get(&path.segments.first()?.name);
        of_crate(path).or_else(|| match bindings {
            Some(bindings) => bindings.iter().find_map(|binding| match binding.target {
                Target::Import(path) => of_crate(path),
                Target::Known(_) => None,
            }),
            None if path.segments.len() > 1 || is_of_prelude(&path.segments[0].name) => None,
            None => own.globs.iter().find_map(|glob| of_crate(glob.path)),
        })
    }

    /// Whether an import is of a macro or of the standard library, which no binding needs.
    fn is_rusts_alone(&self, module: ModuleId, path: &Path) -> bool {
        let from = self.modules[module].krate;
        let first = path.segments.first().and_then(|first| self.extern_crate(from, first.name));
        self.names_a_macro(path)
            || first
                .and_then(|root| self.as_module(root))
                .is_some_and(|root| root == root_of(CORE) || self.crates[root].is_proc_macro)
    }
}
