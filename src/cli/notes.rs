//! Which notes a crate has, and the command that drafts or checks them.

use std::path::Path;

use super::arguments;
use super::session::{Session, Stop};
use crate::diagnostic::failure;
use crate::input::{Crate, pin};
use crate::model::Model;
use crate::notes::{self, Interface, Notes, Origin, Rigor};
use crate::target::Platforms;

pub fn run(arguments: &arguments::Notes, session: &mut Session) -> Result<(), Stop> {
    session.choose(&arguments.targets)?;
    let krate = &session.open(arguments.input.as_deref(), &arguments.source.options()?)?;
    let model = &*session.translate(krate)?;
    let given = arguments.library.notes.as_deref();
    if !arguments.check && given.is_none() {
        let name = arguments::library_name_for(&arguments.library, krate)?;
        let binding = super::binding::of_command_line(krate, &name);
        return session.print(&notes::draft(model).replacen("\n[", &format!("\n{binding}["), 1));
    }
    let lacks = || {
        failure(format!("`{}` has no notes to check", krate.name)).help("name them with `--notes`")
    };
    checked(given, krate, model, session)?.map(drop).ok_or_else(|| lacks().into())
}

/// The same as [`checked`], but whatever the crate lacks is left out, as for another release.
pub fn fitted(
    given: Option<&Path>,
    krate: &Crate,
    model: &Model,
    session: &Session,
) -> Result<Option<(Notes, Interface)>, Stop> {
    let Some(path) = given else { return checked(None, krate, model, session) };
    read(&Origin::Path(path.into()), model, Rigor::OtherRelease, session)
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
        true if given.is_none() && !is_whole_pin(krate) => Rigor::OtherRelease,
        true if model.platforms != Platforms::all() => Rigor::SomePlatforms,
        _ => Rigor::Exact,
    };
    read(&origin, model, rigor, session)
}

/// Whether libc is the release that its notes are about, with all of its items.
pub fn is_whole_pin(libc: &Crate) -> bool {
    libc.version.as_deref() == Some(pin::version()) && libc.selection.is_everything()
}

fn read(
    origin: &Origin,
    model: &Model,
    rigor: Rigor,
    session: &Session,
) -> Result<Option<(Notes, Interface)>, Stop> {
    let notes = notes::read(origin, &session.reporter);
    let interface = notes::check(&notes, model, rigor, &session.reporter);
    session.checkpoint().map(|()| Some((notes, interface)))
}
