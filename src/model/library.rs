//! A native library, as rustc knows one from `#[link]` or from `-l`.

use std::str::FromStr;

use crate::symbol::Symbol;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum LibraryKind {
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
            None | Some("dylib") => LibraryKind::Dylib,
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
        let mut library =
            Self { name, kind, verbatim: false, whole_archive: false, as_needed: true };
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
}

/// Reads `[KIND[:MODIFIERS]=]NAME`. The name may begin with `:`, as for the linker's `-l`.
impl FromStr for Library {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (how, name) =
            text.split_once('=').map_or((None, text), |(how, name)| (Some(how), name));
        let (kind, modifiers) = how.and_then(|how| how.split_once(':')).unzip();
        let mut library = Self::new(name.trim_start_matches(':'), kind.or(how), modifiers)?;
        library.verbatim |= name.starts_with(':');
        Ok(library)
    }
}
