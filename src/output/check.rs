//! Says how a folder differs from what `generate` would write, as a unified diff.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use rayon::prelude::*;
use similar::TextDiff;
use walkdir::WalkDir;

use super::{Files, State, differences, manifest};
use crate::diagnostic::{Diagnostic, cannot};

/// After this long on one file, its diff is still right but no longer the shortest.
const PATIENCE: Duration = Duration::from_secs(2);

/// A report on each file that differs, is missing or is stale. There is none if all is well.
pub fn check(folder: &Path, mut files: Files) -> Result<Vec<String>, Diagnostic> {
    let ours = manifest::read(folder)?;
    files.insert(manifest::NAME.into(), manifest::print(files.keys()));
    let report = |(name, text, state): (&str, &str, State)| {
        let path = folder.join(name);
        Ok(match state {
            State::Different => {
                let found = fs::read(&path).map_err(cannot("read", &path))?;
                diff(&path.display().to_string(), &String::from_utf8_lossy(&found), text)
            }
            State::NotAFile => format!("not a plain file: {}\n", path.display()),
            _ => format!("missing: {}\n", path.display()),
        })
    };
    let reports: Vec<_> = differences(folder, &files)?.into_par_iter().map(report).collect();
    let mut reports: Vec<_> = reports.into_iter().collect::<Result<_, Diagnostic>>()?;
    for name in files_in(folder)?.into_iter().filter(|name| !files.contains_key(name)) {
        let remark =
            if ours.contains(&name) { "" } else { " (not OCrab's, so `generate` leaves it)" };
        reports.push(format!("stale: {}{remark}\n", folder.join(name).display()));
    }
    Ok(reports)
}

/// All but what dune, opam and git keep there.
fn files_in(folder: &Path) -> Result<Vec<String>, Diagnostic> {
    let mut names = Vec::new();
    let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next().filter(|_| folder.exists()) {
        let entry = entry.map_err(cannot("read", folder))?;
        let name = entry.relative_path().to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let is_a_tools = ["_build", "_opam", ".git"].contains(&&*name)
            || name.ends_with(".install") && entry.depth() == 1;
        match entry.file_type().is_dir() {
            true if is_a_tools => walk.skip_current_dir(),
            false if !is_a_tools => names.push(name),
            _ => {}
        }
    }
    Ok(names)
}

fn diff(name: &str, found: &str, wanted: &str) -> String {
    let diff = TextDiff::configure().timeout(PATIENCE).diff_lines(found, wanted);
    let text = diff.unified_diff().header(name, name).to_string();
    let paint = |(index, line): (usize, &str)| {
        let style = match line.as_bytes()[0] {
            _ if index < 2 => Style::new().bold(),
            b'-' => AnsiColor::Red.on_default(),
            b'+' => AnsiColor::Green.on_default(),
            b'@' => AnsiColor::Cyan.on_default(),
            _ => Style::new(),
        };
        format!("{style}{}{style:#}\n", line.trim_end_matches('\n'))
    };
    text.split_inclusive('\n').enumerate().map(paint).collect()
}
