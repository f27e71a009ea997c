//! Names, as every stage holds them.

/// An interned string: copying, comparing for equality and hashing it cost as much as a pointer.
pub type Symbol = ustr::Ustr;
