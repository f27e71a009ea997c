//! Every pattern by which generated C names something.
//!
//! A symbol is `ocrab_LIBRARY__ROLE_SUBJECT`. The subject is an item's name, or spells out a
//! signature, so things that several items share have equal names only if they are equal.

use std::fmt::Write;

use sha2::{Digest, Sha256};

use crate::runtime::abi;

/// The names of one library, which no other library of a program has.
#[derive(Clone, Debug)]
pub struct Mangler {
    prefix: String,
}

/// What a symbol is to its subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The `struct ocrab_import` of a function or a variable.
    Import,
    /// The primitives of a function's forms.
    Plain,
    Checked,
    WithErrno,
    Nonblocking,
    /// The primitive that gives a function's address, and the import that it reads.
    Address,
    AddressImport,
    /// What the entries of all functions of one signature jump to.
    Stub,
    /// The `typedef` of a struct, a union or an array that is passed by value.
    Type,
    /// The `struct ocrab_signature` of a function pointer, and the primitive that gives it.
    Signature,
    GetSignature,
    /// What lets C call a closure: see "Function pointers" in `ocrab.h`.
    Run,
    Frame,
    Slots,
    Handler,
    Pool,
}

/// Longer subjects are cut, and end in a digest.
const LONGEST_SUBJECT: usize = 120;

impl Mangler {
    /// `library` is an identifier.
    pub fn new(library: &str) -> Self {
        Self { prefix: format!("ocrab_{library}__") }
    }

    /// For a library whose name another may have too. `contents` tells them apart, and so does
    /// the version of the runtime that they call.
    pub fn distinguished(library: &str, contents: &str) -> Self {
        Self::new(&with_digest(library, &format!("{}\n{contents}", abi::VERSION)))
    }

    pub fn symbol(&self, role: Role, subject: &str) -> String {
        [&self.prefix, role.word(), "_", subject].concat()
    }

    /// The primitive through which bytecode passes more than five arguments.
    pub fn bytecode_symbol(&self, role: Role, subject: &str) -> String {
        [&self.prefix, "byte", role.word(), "_", subject].concat()
    }
}

impl Role {
    /// None has an underscore, which ends it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Import => "import",
            Self::Plain => "plain",
            Self::Checked => "checked",
            Self::WithErrno => "errno",
            Self::Nonblocking => "nonblocking",
            Self::Address => "address",
            Self::AddressImport => "pointee",
            Self::Stub => "stub",
            Self::Type => "type",
            Self::Signature => "signature",
            Self::GetSignature => "getsignature",
            Self::Run => "run",
            Self::Frame => "frame",
            Self::Slots => "slots",
            Self::Handler => "handler",
            Self::Pool => "pool",
        }
    }
}

/// A readable name that may not be unique, and 48 bits of the SHA-256 of what is.
pub fn with_digest(readable: &str, unique: &str) -> String {
    let mut name = [readable, "_"].concat();
    for byte in &Sha256::digest(unique)[..6] {
        write!(name, "{byte:02x}").expect("a string takes any text");
    }
    name
}

/// The subject for a signature: `i32_ptr_to_i64`, and then the words for what else sets it apart.
pub fn signature<'a>(
    parameters: impl Iterator<Item = &'a str>,
    result: &'a str,
    traits: impl Iterator<Item = &'a str>,
) -> String {
    let words: Vec<_> = parameters.chain(["to", result]).chain(traits).collect();
    let subject = words.join("_");
    match subject.get(..LONGEST_SUBJECT) {
        Some(start) => with_digest(start, &subject),
        None => subject,
    }
}

/// The word for a function pointer in another signature.
pub fn function_pointer(signature: &str) -> String {
    ["fn_", signature, "_end"].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digest_is_sha_256() {
        assert_eq!(with_digest("name", "abc"), "name_ba7816bf8f01");
    }

    #[test]
    fn long_signatures_stay_apart() {
        let subject = |result| signature(["ptr"; 99].into_iter(), result, [].into_iter());
        assert_ne!(subject("i32"), subject("i64"));
        assert!(subject("i32").len() < 2 * LONGEST_SUBJECT);
    }
}
