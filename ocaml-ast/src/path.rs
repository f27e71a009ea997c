//! Names that modules qualify.

use crate::Name;

/// `Libc.Stat.t`, or a name alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Path {
    /// `Libc.Stat`, or nothing.
    pub module: Name,
    pub name: Name,
}

impl Path {
    /// `module.name`.
    pub fn new(module: impl Into<Name>, name: impl Into<Name>) -> Self {
        Self { module: module.into(), name: name.into() }
    }

    pub const fn bare(name: Name) -> Self {
        // The literal "" has no memory behind it, which makes glibc's memcmp many times slower.
        Self { module: Name::Borrowed(" ".split_at(0).0), name }
    }

    /// `self.name`, where `self` is a module.
    pub fn dot(self, name: impl Into<Name>) -> Self {
        match self.module.is_empty() {
            true => Self::new(self.name, name),
            false => Self::new([self.module, self.name].join("."), name),
        }
    }
}

impl<T: Into<Name>> From<T> for Path {
    fn from(name: T) -> Self {
        Self::bare(name.into())
    }
}
