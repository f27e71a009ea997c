//! The list of the files that OCrab wrote in a folder.
//!
//! Its first line is `ocrab manifest` and the format's version. Each further line is a path.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use crate::diagnostic::{Diagnostic, cannot, failure};

pub const NAME: &str = ".ocrab-manifest";
const HEADER: &str = "ocrab manifest 1";

pub fn print<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let lines = [HEADER].into_iter().chain(names.into_iter().map(String::as_str));
    lines.flat_map(|line| [line, "\n"]).collect()
}

pub fn read(folder: &Path) -> Result<BTreeSet<String>, Diagnostic> {
    let path = folder.join(NAME);
    let text = match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BTreeSet::new()),
        text => text.map_err(cannot("read", &path))?,
    };
    let mut lines = text.lines();
    if lines.next() != Some(HEADER) {
        return Err(failure(format!("{} does not begin with `{HEADER}`", path.display())).help(
            "if a later OCrab wrote it, use that; or else remove the folder and generate it anew",
        ));
    }
    let names = lines.filter(|line| !line.is_empty()).map(|name| {
        match Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            true => Ok(name.into()),
            false => Err(failure(format!("{} lists `{name}`, outside its folder", path.display()))),
        }
    });
    names.collect()
}
