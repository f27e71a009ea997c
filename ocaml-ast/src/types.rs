//! Type expressions.

use crate::{Name, Path};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// `int`, `'a Ptr.t`, `(a, b) result`, and `_`.
    Named(Path, Vec<Type>),
    /// Without its quote.
    Variable(Name),
    /// The parameters and the result.
    Function(Vec<(Label, Type)>, Box<Type>),
    Tuple(Vec<Type>),
    /// ``[ `A | `B of int ]``, without the backquotes.
    Tags(Vec<(Name, Option<Type>)>),
    /// `(int[@untagged])`.
    Attributed(Box<Type>, Name),
    /// `(module S)`.
    Package(Path),
}

/// Of a parameter or an argument.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Label {
    #[default]
    None,
    Named(Name),
    Optional(Name),
}

impl Type {
    pub const UNIT: Self = Self::constant("unit");
    pub const BOOL: Self = Self::constant("bool");
    pub const INT: Self = Self::constant("int");
    pub const INT32: Self = Self::constant("int32");
    pub const INT64: Self = Self::constant("int64");
    pub const NATIVEINT: Self = Self::constant("nativeint");
    pub const FLOAT: Self = Self::constant("float");
    pub const STRING: Self = Self::constant("string");
    pub const ANY: Self = Self::constant("_");

    const fn constant(name: &'static str) -> Self {
        Self::Named(Path::bare(Name::Borrowed(name)), Vec::new())
    }

    pub fn name(name: impl Into<Path>) -> Self {
        Self::Named(name.into(), Vec::new())
    }

    pub fn variable(name: impl Into<Name>) -> Self {
        Self::Variable(name.into())
    }

    /// `self constructor`, as in `int list`.
    pub fn of(self, constructor: impl Into<Path>) -> Self {
        Self::Named(constructor.into(), vec![self])
    }

    /// A function without parameters takes `unit`.
    pub fn function(parameters: impl IntoIterator<Item = Self>, result: Self) -> Self {
        let parameters = parameters.into_iter().map(|ty| (Label::None, ty)).collect();
        Self::Function(parameters, Box::new(result))
    }

    pub fn attribute(self, name: impl Into<Name>) -> Self {
        Self::Attributed(Box::new(self), name.into())
    }
}
