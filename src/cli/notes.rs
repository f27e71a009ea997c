//! Which notes a crate has, and the command that checks them.

use std::path::Path;

use super::arguments;
use super::session::{Session, Stop};
use crate::input::{Crate, pin};
use crate::model::Model;
use crate::notes::{self, Interface, Notes, Origin, Rigor};
use crate::target::Platforms;

pub fn run(arguments: &arguments::Notes, session: &mut Session) -> Result<(), Stop> {
    session.choose(&arguments.targets)?;
    let krate = &session.open(arguments.input.as_deref(), &arguments.source.options()?)?;
    let model = &*session.translate(krate)?;
    checked(arguments.notes.as_deref(), krate, model, session).map(drop)
}

/// The notes that the user gave, or else those built in for the crate, with their safe layer.
pub fn checked(
    given: Option<&Path>,
    krate: &Crate,
    model: &Model,
    session: &Session,
) -> Result<Option<(Notes, Interface)>, Stop> {
    let is_libc = krate.name == "libc" && krate.focus.is_none() && !krate.is_lone_file;
    let origin = match given {
        Some(path) => Origin::Path(path.into()),
        None if is_libc => Origin::Libc,
        None => return Ok(None),
    };
    let rigor = match is_libc {
        true if given.is_none() && krate.version.as_deref() != Some(pin::version()) => {
            Rigor::OtherRelease
        }
        true if model.platforms != Platforms::all() => Rigor::SomePlatforms,
        _ => Rigor::Exact,
    };
    let notes = notes::read(&origin, &session.reporter);
    let interface = notes::check(&notes, model, rigor, &session.reporter);
    session.checkpoint().map(|()| Some((notes, interface)))
}
