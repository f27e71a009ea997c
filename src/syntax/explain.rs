//! Words the messages that are about a whole crate, from what its reading has noted.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::read::{Findings, Mention};
use crate::diagnostic::{Awaited, Diagnostic, Sources, Span};
use crate::input::Crate;
use crate::symbol::Symbol;
use crate::target::Platforms;

/// One message for all that depends on a build script which has not run.
pub(super) fn unrun_script(
    krate: &Crate,
    findings: &Findings,
    sources: &Sources,
) -> Option<Diagnostic> {
    let (name, script) = (krate.name, krate.unrun_script.as_ref()?);
    let cfgs = &findings.script_cfgs;
    if script.is_waived {
        let message = format!("`{name}` is read with these cfgs off: {}", list(cfgs, 100));
        return (!cfgs.is_empty()).then(|| Diagnostic::note(Span::default(), message));
    }
    let (mentions, what) = match &findings.script_files[..] {
        [] => (&cfgs[..], format!("may set {}", list(cfgs, 5))),
        files if files.iter().all(|file| file.text != "OUT_DIR") => {
            (files, format!("sets {}, which the source reads", list(files, 5)))
        }
        files => (files, "writes a file that the source includes".into()),
    };
    let message = format!("the build script of `{name}` has not run, and it {what}");
    let platforms = mentions.iter().fold(Platforms::NONE, |all, mention| all | mention.platforms);
    let error = Diagnostic::error(first_span(mentions, sources)?, message).on(platforms);
    let error = error.help("--build-script runs it");
    let needs_files = !findings.script_files.is_empty();
    Some(Diagnostic {
        awaited: Some(if needs_files { Awaited::Files } else { Awaited::Cfgs }),
        ..error
    })
}

/// What the cfgs have removed of a crate that has little to offer.
pub struct Absence {
    /// The warning, should it have no public item.
    pub if_empty: Diagnostic,
    /// The features that are off and that may bring functions, in the order of the source.
    pub features: Vec<Symbol>,
    /// Whether cfgs that its build script may set were taken to be off.
    pub lacks_script: bool,
}

pub(super) fn absence(krate: &Crate, findings: &Findings, sources: &Sources) -> Absence {
    let features = IndexSet::<_>::from_iter(findings.off_features.iter().copied());
    Absence {
        if_empty: empty_library(krate, findings, sources),
        features: features.into_iter().filter(|feature| krate.features.contains(feature)).collect(),
        lacks_script: !findings.script_cfgs.is_empty() || !findings.script_files.is_empty(),
    }
}

/// Says which features would make functions symbols of the compiled crate.
pub(super) fn unexported(krate: &Crate, findings: &Findings) -> Option<Diagnostic> {
    let declared =
        findings.exporting_features.iter().filter(|feature| krate.features.contains(feature));
    let features = BTreeSet::from_iter(declared.map(|feature| format!("`{feature}`")));
    let features = Vec::from_iter(features).join(", ");
    let message = format!(
        "`{}` exports functions by symbol with these features, which are off: {features}",
        krate.name
    );
    (!features.is_empty())
        .then(|| Diagnostic::note(Span::default(), message).help("--features turns them on"))
}

fn empty_library(krate: &Crate, findings: &Findings, sources: &Sources) -> Diagnostic {
    let tests = |word: &str| findings.false_cfgs.iter().any(|cfg| cfg.text.contains(word));
    let mut cfgs = findings.false_cfgs.clone();
    cfgs.retain(|cfg| !["test", "doc", "docsrs", "doctest"].contains(&cfg.text.as_str()));
    let (reason, help) = if krate.is_proc_macro {
        ("it is a crate of procedural macros".into(), None)
    } else if cfgs.is_empty() {
        let help =
            "OCrab translates `pub` constants, types, statics and functions that are not generic";
        (format!("`{}` has no public item with an OCaml form", krate.name), Some(help))
    } else {
        let help = if !findings.script_cfgs.is_empty() {
            "--build-script or --cfg may set them"
        } else if tests("feature") {
            "--features turns features on"
        } else {
            "--target or --cfg may make them hold"
        };
        (format!("no public item is left, as these cfgs are false: {}", list(&cfgs, 5)), Some(help))
    };
    let span = first_span(&cfgs, sources).unwrap_or_default();
    let warning = Diagnostic::skipped(span, format!("the library is empty: {reason}"));
    Diagnostic { help: help.map(String::from), ..warning }
}

fn list(mentions: &[Mention], most: usize) -> String {
    let distinct: BTreeSet<_> = mentions.iter().map(|mention| &mention.text).collect();
    let shown: Vec<_> = distinct.iter().take(most).map(|text| format!("`{text}`")).collect();
    match distinct.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// By file name, since positions depend on the order in which threads read the files.
fn first_span(mentions: &[Mention], sources: &Sources) -> Option<Span> {
    let place = |at| sources.locate(at).map(|(file, offset)| (file.path.clone(), offset));
    mentions
        .iter()
        .map(|mention| mention.span)
        .min_by_key(|span| (place(span.at), place(span.call)))
}
