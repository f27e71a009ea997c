//! What a build script tells cargo to link, without the paths of this machine.

use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, failure};
use crate::model::{Library, LibraryKind, Linking};
use crate::target::{Gated, Platforms};

/// One run's instructions. Those for the package's own programs, such as `rustc-link-arg`, do not
/// reach a dependent, and so have no place here.
#[derive(Default)]
pub struct LinkLines {
    libraries: Vec<Library>,
    folders: Vec<PathBuf>,
}

impl LinkLines {
    pub fn read(&mut self, key: &str, value: &str) -> Result<(), Diagnostic> {
        match key {
            "rustc-link-lib" => self.libraries.push(value.parse().map_err(|reason| {
                failure(format!("a build script cannot link `{value}`: {reason}"))
            })?),
            "rustc-link-search" => match value.split_once('=') {
                Some(("native" | "framework" | "all", folder)) => self.folders.push(folder.into()),
                Some(("dependency" | "crate", _)) => {}
                _ => self.folders.push(value.into()),
            },
            "rustc-flags" => {
                let mut words = value.split_whitespace();
                while let Some((flag, rest)) = words.next().and_then(|w| w.split_at_checked(2)) {
                    let value = if rest.is_empty() { words.next().unwrap_or("") } else { rest };
                    let key = if flag == "-l" { "rustc-link-lib" } else { "rustc-link-search" };
                    self.read(key, value)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// `own` is the crate's folder if it is the user's, and `out` the script's `OUT_DIR`.
    pub fn add_to(self, linking: &mut Linking, on: Platforms, own: Option<&Path>, out: &Path) {
        for mut library in self.libraries {
            // What the script has compiled is gone by the time that dune builds, so the system's
            // library of that name, of either kind, takes its place.
            let archive = format!("lib{}.a", library.name);
            let has_made =
                |folder: &PathBuf| folder.starts_with(out) && folder.join(&archive).exists();
            if self.folders.iter().any(has_made) {
                (library.kind, library.whole_archive) = (LibraryKind::Unspecified, false);
            }
            linking.libraries.push(Gated { platforms: on, value: library });
        }
        let Some(own) = own.and_then(|own| own.join(".").canonicalize().ok()) else { return };
        let folders = self.folders.iter().filter_map(|folder| {
            let path = own.join(folder).canonicalize().unwrap_or_else(|_| own.join(folder));
            let is_own = folder.is_relative() || folder.starts_with(&own) || path.starts_with(&own);
            (is_own && !folder.starts_with(out)).then_some(Gated { platforms: on, value: path })
        });
        linking.folders = Gated::merge(linking.folders.drain(..).chain(folders));
    }
}
