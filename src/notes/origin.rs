//! Where the files of notes come from.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, cannot, failure};

/// The name and the text of each file of `vendor-libc/notes`, sorted.
const LIBC: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/libc_notes.rs"));

#[derive(Clone, Debug)]
pub enum Origin {
    /// Those that are built in.
    Libc,
    /// A file, or a folder of them.
    Path(PathBuf),
}

impl Origin {
    /// The TOML files, sorted by name.
    pub(super) fn files(&self) -> Result<Vec<(PathBuf, String)>, Diagnostic> {
        let mut paths: Vec<PathBuf> = match self {
            Self::Libc => {
                LIBC.iter().map(|(name, _)| Path::new("vendor-libc/notes").join(name)).collect()
            }
            Self::Path(folder) if folder.is_dir() => std::fs::read_dir(folder)
                .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
                .map_err(cannot("read", folder))?,
            Self::Path(file) => return Ok(vec![(file.clone(), self.must_read(file)?)]),
        };
        let is_hidden = |path: &Path| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        paths.retain(|path| {
            path.extension().is_some_and(|suffix| suffix == "toml") && !is_hidden(path)
        });
        paths.sort();
        if let (Self::Path(folder), []) = (self, &paths[..]) {
            return Err(failure(format!("{} has no `.toml` file", folder.display())));
        }
        paths.into_iter().map(|path| self.must_read(&path).map(|text| (path, text))).collect()
    }

    fn must_read(&self, path: &Path) -> Result<String, Diagnostic> {
        self.read(path)?.ok_or_else(|| failure(format!("{} does not exist", path.display())))
    }

    /// The text of a file if there is one, without a byte order mark or carriage returns.
    pub(super) fn read(&self, path: &Path) -> Result<Option<String>, Diagnostic> {
        let text = match self {
            Self::Libc => {
                LIBC.iter().find(|(name, _)| path.ends_with(name)).map(|(_, text)| (*text).into())
            }
            Self::Path(_) => match std::fs::read_to_string(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => None,
                text => Some(text.map_err(cannot("read", path))?),
            },
        };
        Ok(text.map(|text: String| text.trim_start_matches('\u{feff}').replace("\r\n", "\n")))
    }
}
