//! The OCaml that OCrab writes, judged by OCaml's compilers.

mod building;
mod differences;
mod fixtures;
mod harness;
mod headers;
mod marks;
mod one_file;
mod platforms;
mod portable;
mod raw_notes;
mod users;
mod variants;
