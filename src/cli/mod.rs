//! The `ocrab` program: arguments go in; files, text and an exit status come out.

mod advice;
mod arguments;
mod binding;
mod commands;
mod corrections;
mod native;
mod notes;
mod outcome;
mod session;

use std::process::ExitCode;

use clap::Parser;

use arguments::Arguments;
use session::{Session, Status};

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut session = Session::default();
    let pool = rayon::ThreadPoolBuilder::new().stack_size(crate::limits::STACK_BYTES).build();
    let status = match pool {
        Ok(pool) => pool.install(|| session.run(|session| commands::run(arguments, session))),
        Err(error) => {
            eprintln!("error: cannot start threads: {error}");
            Status::Failed
        }
    };
    crate::input::remove_scratch();
    std::mem::forget(session);
    ExitCode::from(status as u8)
}
