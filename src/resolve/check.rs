//! Reports the imports that mean nothing, and the names that are defined twice.

use rayon::prelude::*;

use super::lookup::Trail;
use super::{Binding, Module, ModuleId, Namespace, Program, Target};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::symbol::Symbol;
use crate::syntax::LOCAL_CRATE;
use crate::syntax::ast::Path;
use crate::target::{Cases, Platforms};

impl Program {
    pub fn check(&self, reporter: &Reporter) {
        let modules = self
            .modules
            .par_iter()
            .enumerate()
            .with_min_len(16)
            .filter(|(_, module)| module.krate == LOCAL_CRATE);
        modules.for_each(|(id, module)| self.check_module(id, module, reporter));
        self.warn_of_lost_exports(reporter);
    }

    fn check_module(&self, id: ModuleId, module: &Module, reporter: &Reporter) {
        for glob in &module.globs {
            let failed = glob.sources.iter().filter(|(_, source)| source.is_none());
            for (platforms, fault) in failed.flat_map(|(set, _)| {
                Cases::compute(set, |witness| self.glob_source(id, glob.path, witness).err())
            }) {
                fault.inspect(|fault| {
                    reporter
                        .report(Diagnostic::error(glob.path.span, fault.to_string()).on(platforms))
                });
            }
        }
        for (name, bindings) in &module.bindings {
            bindings.iter().for_each(|binding| self.check_import(id, binding, reporter));
            if bindings.len() > 1 && *name != "_" {
                self.check_unique(id, *name, bindings, reporter);
            }
        }
    }

    fn check_import(&self, module: ModuleId, binding: &Binding, reporter: &Reporter) {
        let Target::Import(path) = binding.target else { return };
        let failed = binding.platforms - self.bound(module, binding, Namespace::Types);
        let failed = if failed.is_empty() {
            failed
        } else {
            failed - self.bound(module, binding, Namespace::Values)
        };
        if failed.is_empty() || self.names_a_macro(path) {
            return;
        }
        let message = |witness: &_| {
            let faults = [Namespace::Types, Namespace::Values].map(|namespace| {
                self.import(module, path, namespace, witness, &mut Trail::default()).err()
            });
            faults
                .into_iter()
                .flatten()
                .map(|fault| fault.to_string())
                .min()
                .unwrap_or_else(|| "this import leads back to itself".into())
        };
        for (platforms, message) in Cases::compute(failed, message) {
            reporter.report(Diagnostic::error(path.span, message).on(platforms));
        }
    }

    pub(super) fn names_a_macro(&self, path: &Path) -> bool {
        let is_macro = |name| self.crates.iter().any(|krate| krate.macros.contains(name));
        path.segments.last().is_some_and(|last| is_macro(&last.name))
    }

    fn check_unique(
        &self,
        module: ModuleId,
        name: Symbol,
        bindings: &[Binding],
        reporter: &Reporter,
    ) {
        for namespace in [Namespace::Types, Namespace::Values] {
            let mut taken = Platforms::NONE;
            for binding in bindings {
                let platforms = self.certainly_bound(module, binding, namespace);
                if platforms.meets(taken) {
                    reporter.report(
                        Diagnostic::error(binding.span, format!("`{name}` is defined twice"))
                            .on(platforms & taken),
                    );
                }
                taken |= platforms;
            }
        }
    }

    /// The platforms on which the binding has a meaning in the namespace.
    fn bound(&self, module: ModuleId, binding: &Binding, namespace: Namespace) -> Platforms {
        self.meanings(module, binding, namespace).platforms()
    }

    /// An unknown item may be in either namespace, or be a macro.
    pub(super) fn certainly_bound(
        &self,
        module: ModuleId,
        binding: &Binding,
        namespace: Namespace,
    ) -> Platforms {
        let meanings = self.meanings(module, binding, namespace);
        meanings
            .iter()
            .filter(|(_, meaning)| **meaning != super::Meaning::Unknown)
            .fold(Platforms::NONE, |all, (set, _)| all | set)
    }

    pub(super) fn meanings(
        &self,
        module: ModuleId,
        binding: &Binding,
        namespace: Namespace,
    ) -> Cases<super::Meaning> {
        let mut meanings = Cases::default();
        match binding.target {
            _ if binding.namespace.is_some_and(|own| own != namespace) => {}
            Target::Known(meaning) => meanings.add(binding.platforms, meaning),
            Target::Import(path) => {
                for (set, found) in
                    self.follow(module, path, namespace, binding.platforms, &mut Trail::default())
                {
                    found.inspect(|found| meanings.add(set, found.meaning));
                }
            }
        }
        meanings
    }
}
