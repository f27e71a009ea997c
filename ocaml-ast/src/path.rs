//! Names that modules qualify.

use crate::Name;

/// `Libc.Stat.t`, or a name alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Path {
    /// From the outermost.
    pub modules: Vec<Name>,
    pub name: Name,
}

impl Path {
    /// `module.name`.
    pub fn new(module: impl Into<Name>, name: impl Into<Name>) -> Self {
        Self { modules: vec![module.into()], name: name.into() }
    }

    pub const fn bare(name: Name) -> Self {
        Self { modules: Vec::new(), name }
    }

    /// `self.name`, where `self` is a module.
    pub fn dot(mut self, name: impl Into<Name>) -> Self {
        self.modules.push(std::mem::replace(&mut self.name, name.into()));
        self
    }
}

impl<T: Into<Name>> From<T> for Path {
    fn from(name: T) -> Self {
        Self::bare(name.into())
    }
}
