//! Brings a folder into line with files in memory, or says how it differs from them.
//!
//! A manifest in the folder lists the files that OCrab wrote. No other file is changed or removed.

mod check;
mod manifest;
mod write;

use std::fs;
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::Path;

use rayon::prelude::*;

pub use check::check;
pub use write::{Summary, write};

use crate::diagnostic::{Diagnostic, cannot};

/// The text of each file, by its relative path with `/` between folders.
pub type Files = std::collections::BTreeMap<String, String>;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Missing,
    Same,
    Different,
    /// A folder or a link has its name.
    NotAFile,
}

fn state(path: &Path, text: &str) -> Result<State, Diagnostic> {
    Ok(match path.symlink_metadata() {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => State::Missing,
        Err(error) => return Err(cannot("read", path)(error)),
        Ok(found) if !found.is_file() => State::NotAFile,
        Ok(found) if found.len() != text.len() as u64 => State::Different,
        Ok(_) if fs::read(path).map_err(cannot("read", path))? == text.as_bytes() => State::Same,
        Ok(_) => State::Different,
    })
}

/// The files that the folder does not hold as they should be, in order.
fn differences<'a>(
    folder: &Path,
    files: &'a Files,
) -> Result<Vec<(&'a str, &'a str, State)>, Diagnostic> {
    let compare = |(name, text): (&'a String, &'a String)| {
        Ok((name.as_str(), text.as_str(), state(&folder.join(name), text)?))
    };
    let states: Vec<_> = files.par_iter().map(compare).collect();
    states.into_iter().filter(|found| !matches!(found, Ok((_, _, State::Same)))).collect()
}
