//! Gathers what `#[link]` names.

use super::Reader;
use crate::diagnostic::{Position, Sources, Span};
use crate::input::Crate;
use crate::model::{Library, Linking};
use crate::target::{Gated, Platforms};

impl Reader<'_, '_> {
    /// Notes a block's libraries for the whole crate, and returns those that go with its items.
    pub(super) fn link(
        &self,
        mut libraries: Vec<(Platforms, Library)>,
        at: Position,
    ) -> Vec<(Platforms, Library)> {
        // libc's empty blocks only name the C library, for programs that no C compiler links.
        if self.pass.krate.name != "libc" {
            let linked = libraries.extract_if(.., |(_, library)| !library.is_raw_dylib());
            for (platforms, value) in linked {
                let library = Gated { platforms: platforms & self.here.platforms, value };
                self.pass.findings().libraries.push((self.span(at), library));
            }
        }
        libraries
    }
}

/// Those of the source in its order, whichever thread read them, and then those of the build script.
pub fn of_crate(
    krate: &Crate,
    mut named: Vec<(Span, Gated<Library>)>,
    sources: &Sources,
) -> Linking {
    let place = |at| sources.locate(at).map(|(file, offset)| (file.path.clone(), offset));
    named.sort_by_cached_key(|(span, _)| {
        [span.call, span.at].map(place).into_iter().flatten().collect::<Vec<_>>()
    });
    let libraries = Gated::merge(named.into_iter().map(|(_, library)| library));
    let mut linking = Linking { libraries, ..krate.linking.clone() };
    for Gated { platforms, value } in &krate.linking.libraries {
        linking.add(*value, *platforms);
    }
    linking
}
