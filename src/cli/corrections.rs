//! The command that lists the corrections to the pinned libc, and checks that each is still needed.

use super::session::{Session, Stop};
use crate::input::Options;
use crate::target::Platforms;

pub fn run(session: &mut Session) -> Result<(), Stop> {
    session.platforms = Platforms::all();
    let mut krate = session.open(None, &Options::default())?;
    let corrections = crate::check_corrections(&mut krate, session.platforms, &session.reporter);
    let line = |(name, platforms): (_, Platforms)| {
        format!("{name}: {}\n", platforms.describe(session.platforms))
    };
    session.print(&String::from_iter(corrections.into_iter().map(line)))
}
