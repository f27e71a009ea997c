//! Boils a translation's diagnostics down to their cause, and says why a library has little in it.

use super::advice::{self, Request, occupied, past_the_script};
use crate::diagnostic::{Awaited, Diagnostic, Reporter, Severity};
use crate::input::Crate;
use crate::model::Model;
use crate::syntax::{self, Absence};
use crate::target::Platforms;

pub struct Outcome<'a> {
    pub krate: &'a Crate,
    pub model: &'a Model,
    /// There is none if the command only reports, and so wants no advice.
    pub request: Option<&'a Request>,
    pub reporter: &'a Reporter,
    pub platforms_are_open: bool,
}

fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.severity == Severity::Error
}

impl Outcome<'_> {
    pub fn explain(&self, diagnostics: &mut Vec<Diagnostic>) {
        let awaited = diagnostics.iter().position(|each| is_error(each) && each.awaited.is_some());
        if let Some(error) = awaited.map(|index| diagnostics.swap_remove(index)) {
            let can_do_without =
                error.awaited == Some(Awaited::Cfgs) && self.is_usable(diagnostics);
            *diagnostics = vec![past_the_script(error, can_do_without, self.platforms_are_open)];
            return;
        }
        for warning in diagnostics.iter_mut().filter(|each| each.awaited.is_some()) {
            let can_do_without = warning.awaited == Some(Awaited::Cfgs);
            *warning = past_the_script(warning.clone(), can_do_without, self.platforms_are_open);
        }
        match (diagnostics.iter().any(is_error), self.request) {
            (true, _) => match self.one_error(diagnostics) {
                Some(error) => *diagnostics = vec![error],
                None => diagnostics.extend(self.krate.unresolved.clone()),
            },
            (false, Some(request)) => self.explain_losses(request, diagnostics),
            (false, None) => {}
        }
    }

    /// Whether the model would make a library, once the platforms that may be left out are.
    fn is_usable(&self, diagnostics: &[Diagnostic]) -> bool {
        let broken: Platforms =
            diagnostics.iter().filter(|each| is_error(each)).map(Diagnostic::extent).collect();
        !(occupied(self.model) - broken).is_empty()
            && (broken.is_empty() || self.platforms_are_open && self.krate.is_fetched)
    }

    /// Nobody can mend a published crate, so one of its errors is enough if a command avoids them all.
    fn one_error(&self, diagnostics: &[Diagnostic]) -> Option<Diagnostic> {
        let request = self.request.filter(|_| self.krate.is_fetched)?;
        let place = |error: &&Diagnostic| {
            self.reporter.sources.place(error.span.at).map(|at| (at.path != self.krate.root, at))
        };
        let first = diagnostics
            .iter()
            .filter(|each| is_error(each) && each.span.at != 0)
            .min_by_key(place)?;
        let absence = self.absence();
        let advice = self
            .another_target(request)
            .or_else(|| request.with_a_feature(&absence.features, self.model.platforms, occupied));
        match advice {
            Some(advice) => Some(first.clone().help(advice)),
            None if absence.lacks_script => {
                let message =
                    format!("{}, perhaps since the build script has not run", first.message);
                Some(past_the_script(
                    Diagnostic { message, ..first.clone() },
                    false,
                    self.platforms_are_open,
                ))
            }
            None => None,
        }
    }

    fn explain_losses(&self, request: &Request, diagnostics: &mut Vec<Diagnostic>) {
        let (krate, model) = (self.krate, self.model);
        let is_lost = |each: &Diagnostic| each.is_collective && each.awaited.is_none();
        if diagnostics.iter().any(is_lost)
            && let Some(advice) = self.another_target(request)
        {
            for warning in diagnostics.iter_mut().filter(|each| is_lost(each)) {
                warning.help = Some(advice.clone());
            }
        } else if occupied(model).is_empty() {
            diagnostics.extend(self.empty_library(request));
        } else if !krate.features.is_empty()
            && request.options.has_default_features()
            && krate.selection.is_everything()
            && krate.focus.is_none()
            && advice::is_a_stump(model)
        {
            let features = self.absence().features;
            diagnostics.extend(advice::without_functions(
                request,
                krate,
                &features,
                model.platforms,
            ));
        }
    }

    fn empty_library(&self, request: &Request) -> Option<Diagnostic> {
        let Absence { if_empty, features, lacks_script } = self.absence();
        if lacks_script {
            return Some(past_the_script(if_empty, false, self.platforms_are_open));
        }
        let a_feature = || request.with_a_feature(&features, self.model.platforms, occupied);
        match self.another_target(request).or_else(a_feature) {
            Some(advice) => Some(if_empty.help(advice)),
            None => self.model.entries.iter().all(|entry| !entry.public).then_some(if_empty),
        }
    }

    fn another_target(&self, request: &Request) -> Option<String> {
        let platforms = self.model.platforms;
        (platforms.len() == 1).then(|| request.with_another_target(platforms))?
    }

    fn absence(&self) -> Absence {
        syntax::absence(self.krate, self.model.platforms, self.reporter)
    }
}
