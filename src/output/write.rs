//! Writes a folder, so that a kill or a full disk leaves no part of a file and the next run mends it.
//!
//! New text first goes to a staging folder. Only when all of it is there does the manifest claim
//! the new names beside the old, and then the files move into place.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use rayon::prelude::*;

use super::{Files, State, differences, manifest, state};
use crate::diagnostic::{Diagnostic, cannot, failure};

const STAGING: &str = ".ocrab-staging";

pub struct Summary {
    pub written: usize,
    pub removed: usize,
}

pub fn write(folder: &Path, files: &Files) -> Result<Summary, Diagnostic> {
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    // Two runs take turns, where the file system has locks.
    let _lock = File::open(folder).inspect(|folder| drop(folder.lock()));
    let ours = manifest::read(folder)?;
    let changes = differences(folder, files)?;
    let stale: Vec<_> = ours.iter().filter(|name| !files.contains_key(*name)).collect();
    let obstacle = |&(name, _, state): &(&str, &str, State)| {
        let blocks = |parent: &&Path| match folder.join(parent).symlink_metadata() {
            Ok(found) if found.is_file() => !stale.iter().any(|name| Path::new(name) == *parent),
            found => found.is_ok_and(|found| !found.is_dir()),
        };
        let is_foreign =
            state == State::NotAFile || state == State::Different && !ours.contains(name);
        let parent = parents(name).find(blocks);
        parent
            .or(is_foreign.then_some(Path::new(name)))
            .map(|path| folder.join(path).display().to_string())
    };
    let obstacles: BTreeSet<_> = changes.iter().filter_map(obstacle).collect();
    if let Some(first) = obstacles.first() {
        let more = match obstacles.len() - 1 {
            0 => String::new(),
            others => format!(" (and {others} more)"),
        };
        let message = format!("{first}{more} is in the way, and OCrab did not write it");
        return Err(failure(message).help("move it, or choose another folder with `-o`"));
    }

    let staging = folder.join(STAGING);
    let clear = || match fs::remove_dir_all(&staging) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(cannot("remove", &staging)(error)),
        _ => Ok(()),
    };
    clear()?;
    let last_manifest = manifest::print(files.keys());
    if changes.is_empty() && state(&folder.join(manifest::NAME), &last_manifest)? == State::Same {
        return Ok(Summary { written: 0, removed: 0 });
    }
    let claim = manifest::print(ours.iter().chain(files.keys()).collect::<BTreeSet<_>>());
    let mut steps = vec![(manifest::NAME, claim.as_str())];
    steps.extend(changes.iter().map(|&(name, text, _)| (name, text)));
    steps.push((manifest::NAME, &last_manifest));
    let removed = apply(folder, &staging, &steps, &stale);
    let (cleared, removed) = (clear(), removed?);
    cleared.map(|()| Summary { written: changes.len(), removed })
}

/// Puts the files in place in order, and removes the stale ones after the first.
fn apply(
    folder: &Path,
    staging: &Path,
    steps: &[(&str, &str)],
    stale: &[&String],
) -> Result<usize, Diagnostic> {
    fs::create_dir(staging).map_err(cannot("write in", folder))?;
    let staged = |index: usize| staging.join(index.to_string());
    steps.par_iter().enumerate().try_for_each(|(index, (name, text))| {
        fs::write(staged(index), text).map_err(cannot("write", &folder.join(name)))
    })?;
    let mut removed = 0;
    for (index, (name, text)) in steps.iter().enumerate() {
        if index == 1 {
            for name in stale {
                removed += usize::from(remove(folder, name)?);
            }
        }
        let path = folder.join(name);
        if *name == manifest::NAME && state(&path, text)? == State::Same {
            continue;
        }
        let parent = path.parent().unwrap_or(folder);
        let moved = fs::create_dir_all(parent).and_then(|()| fs::rename(staged(index), &path));
        moved.map_err(cannot("write", &path))?;
    }
    Ok(removed)
}

fn parents(name: &str) -> impl Iterator<Item = &Path> {
    Path::new(name).ancestors().skip(1).filter(|parent| !parent.as_os_str().is_empty())
}

/// Removes a file, and the folders that this empties. What a link leads to was never ours.
fn remove(folder: &Path, name: &str) -> Result<bool, Diagnostic> {
    let path = folder.join(name);
    let is_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
    if !is_file || parents(name).any(|parent| folder.join(parent).is_symlink()) {
        return Ok(false);
    }
    fs::remove_file(&path).map_err(cannot("remove", &path))?;
    parents(name).take_while(|parent| fs::remove_dir(folder.join(parent)).is_ok()).count();
    Ok(true)
}
