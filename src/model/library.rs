//! A native library, as rustc knows one from `#[link]` or from `-l`.

use std::path::PathBuf;
use std::str::FromStr;

use crate::symbol::Symbol;
use crate::target::{Gated, Platforms};

/// What crates ask of the linker.
#[derive(Clone, Debug, Default)]
pub struct Linking {
    /// Each before those that it may need.
    pub libraries: Vec<Gated<Library>>,
    /// Where to search for them.
    pub folders: Vec<Gated<PathBuf>>,
    /// What the library may be called, to try if no symbol is found.
    pub guesses: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Library {
    pub name: Symbol,
    pub kind: LibraryKind,
    /// The name is that of the file, with its prefix and suffix.
    pub verbatim: bool,
    /// Every member of the archive is linked, used or not.
    pub whole_archive: bool,
    /// The program needs the library only if it uses one of its symbols.
    pub as_needed: bool,
    /// The name in `#[link]` that it takes the place of.
    pub renames: Option<Symbol>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum LibraryKind {
    /// Dynamic if there is such a library, and otherwise static.
    Unspecified,
    Dylib,
    Static,
    Framework,
    /// A Windows DLL, for which there need be no import library.
    RawDylib,
}

impl Library {
    /// `modifiers` is a list such as `+whole-archive,-bundle`.
    pub fn new(name: &str, kind: Option<&str>, modifiers: Option<&str>) -> Result<Self, String> {
        let kind = match kind {
            None => LibraryKind::Unspecified,
            Some("dylib") => LibraryKind::Dylib,
            Some("static") => LibraryKind::Static,
            Some("framework") => LibraryKind::Framework,
            Some("raw-dylib") => LibraryKind::RawDylib,
            Some(other) => {
                let known = "`dylib`, `static`, `framework` or `raw-dylib`";
                return Err(format!("a library's kind is {known}, not `{other}`"));
            }
        };
        if name.is_empty() || name.starts_with('-') || name.contains(char::is_control) {
            return Err(format!("{name:?} cannot name a C library, as `z` does for `-lz`"));
        }
        let name = name.into();
        let mut library = Self {
            name,
            kind,
            verbatim: false,
            whole_archive: false,
            as_needed: true,
            renames: None,
        };
        for modifier in modifiers.iter().flat_map(|list| list.split(',')) {
            let is_on = modifier.starts_with('+');
            match (modifier.strip_prefix(['+', '-']), kind) {
                (Some("verbatim"), _) => library.verbatim = is_on,
                (Some("whole-archive"), LibraryKind::Static) => library.whole_archive = is_on,
                // It says only what an rlib holds.
                (Some("bundle"), LibraryKind::Static) => {}
                (Some("as-needed"), kind) if kind != LibraryKind::Static => {
                    library.as_needed = is_on
                }
                _ => return Err(format!("`{modifier}` is no modifier of this kind of library")),
            }
        }
        Ok(library)
    }

    pub fn is_raw_dylib(&self) -> bool {
        self.kind == LibraryKind::RawDylib
    }
}

impl Linking {
    /// Adds a library as rustc's `-l` does: it takes the place of any of its name, and keeps their
    /// kind and modifiers unless it has a kind.
    pub fn add(&mut self, library: Library, platforms: Platforms) {
        let (mut added, mut rest) = (Vec::new(), platforms);
        let library_of = |earlier: Library| match library.kind {
            LibraryKind::Unspecified if !library.verbatim => {
                Library { name: library.name, ..earlier }
            }
            _ => Library { renames: None, ..library },
        };
        for earlier in &mut self.libraries {
            if earlier.value.name == library.renames.unwrap_or(library.name) {
                let value = library_of(earlier.value);
                added.push(Gated { platforms: earlier.platforms & platforms, value });
                rest -= earlier.platforms;
                earlier.platforms -= platforms;
            }
        }
        added.push(Gated { platforms: rest, value: Library { renames: None, ..library } });
        self.libraries = Gated::merge(self.libraries.drain(..).chain(added));
    }
}

/// Reads `[KIND[:MODIFIERS]=]NAME[:RENAME]`. A name that begins with `:` is a file's, as for `ld -l`.
impl FromStr for Library {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (how, name) =
            text.split_once('=').map_or((None, text), |(how, name)| (Some(how), name));
        let (kind, modifiers) = how.and_then(|how| how.split_once(':')).unzip();
        let (old, name) = name.split_once(':').map_or((None, name), |(old, new)| (Some(old), new));
        let mut library = Self::new(name, kind.or(how), modifiers)?;
        library.verbatim |= old == Some("");
        library.renames = old.filter(|old| !old.is_empty()).map(Symbol::from);
        Ok(library)
    }
}
