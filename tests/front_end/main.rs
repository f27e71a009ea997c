//! Gives the front end inputs that are subtle, extreme, or mangled at random.

mod fuzz;
mod limits;
mod semantics;

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Runs `ocrab -` on the source.
fn translate(source: &str, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ocrab"));
    command.arg("-").args(arguments).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}
