//! As much of C's syntax as stubs need.

use std::borrow::Cow;

pub type Name = Cow<'static, str>;

/// What stands at the top level of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// `#include "path"`
    Include(Name),
    Comment(Name),
    /// Also a `typedef`, which C's grammar takes for a specifier.
    Declare(Declaration),
    Function(Function),
    /// `_Static_assert(condition, "message");`
    Assert(Expr, Name),
    /// A macro that expands to whole items, so no semicolon follows it.
    Macro(Name, Vec<Expr>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// `int32_t`, `struct stat`, `unsigned __int128`
    Named(Name),
    Const(Box<Type>),
    Pointer(Box<Type>),
    Array(Box<Type>, Option<u64>),
    Function(Box<Signature>),
    Record(Box<Record>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub result: Type,
    /// Their names may be empty.
    pub parameters: Vec<Declaration>,
    pub variadic: bool,
}

/// The definition of a struct or a union without a tag.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    pub is_union: bool,
    pub members: Vec<Declaration>,
    pub attributes: Vec<Expr>,
}

/// A variable, a parameter, a member, a prototype or a `typedef`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Declaration {
    /// `static`, `extern`, `typedef`, or macros that stand for such words.
    pub specifiers: Vec<Name>,
    /// What `__attribute__((...))` lists.
    pub attributes: Vec<Expr>,
    pub ty: Type,
    pub name: Name,
    pub value: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Function {
    /// Its type is a [`Type::Function`].
    pub head: Declaration,
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    Declare(Declaration),
    Do(Expr),
    Return(Option<Expr>),
    If { condition: Expr, then: Vec<Statement>, otherwise: Vec<Statement> },
    While { condition: Expr, body: Vec<Statement> },
    For { start: Declaration, condition: Expr, step: Expr, body: Vec<Statement> },
    Block(Vec<Statement>),
    Break,
    Continue,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Name(Name),
    Int(i128),
    String(Name),
    /// Of a function or a macro, `sizeof` too.
    Call(Box<Expr>, Vec<Expr>),
    Prefix(Prefix, Box<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
    Conditional(Box<[Expr; 3]>),
    Cast(Type, Box<Expr>),
    /// Printed with `->` if the operand is a dereference.
    Member(Box<Expr>, Name),
    Index(Box<Expr>, Box<Expr>),
    /// `{a, b}`
    Initializer(Vec<Expr>),
    /// `.member = value`, in an initializer.
    Designated(Name, Box<Expr>),
    /// A type, with a name or without, as an argument of `sizeof` or a macro.
    Declarator(Type, Name),
    /// `(a, b)`, as one argument of a macro.
    Group(Vec<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prefix {
    Address,
    Deref,
    Negate,
    Not,
    Complement,
    Increment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Mul,
    Div,
    Rem,
    Add,
    Sub,
    Shl,
    Shr,
    Lt,
    Le,
    Gt,
    Ge,
    Eq,
    Ne,
    BitAnd,
    BitXor,
    BitOr,
    And,
    Or,
    Assign,
}

impl Type {
    pub const VOID: Self = Self::Named(Name::Borrowed("void"));
    pub const INT: Self = Self::Named(Name::Borrowed("int"));
    /// OCaml's `value`.
    pub const VALUE: Self = Self::Named(Name::Borrowed("value"));

    pub fn named(name: impl Into<Name>) -> Self {
        Self::Named(name.into())
    }

    pub fn constant(self) -> Self {
        Self::Const(Box::new(self))
    }

    pub fn pointer(self) -> Self {
        Self::Pointer(Box::new(self))
    }

    pub fn array(self, length: impl Into<Option<u64>>) -> Self {
        Self::Array(Box::new(self), length.into())
    }

    /// A function that returns this type.
    pub fn function(self, parameters: impl IntoIterator<Item = Declaration>) -> Self {
        let parameters = parameters.into_iter().collect();
        Self::Function(Box::new(Signature { result: self, parameters, variadic: false }))
    }

    pub fn declare(self, name: impl Into<Name>) -> Declaration {
        let (specifiers, attributes) = (Vec::new(), Vec::new());
        Declaration { specifiers, attributes, ty: self, name: name.into(), value: None }
    }
}

impl Declaration {
    pub fn specifier(mut self, specifier: impl Into<Name>) -> Self {
        self.specifiers.push(specifier.into());
        self
    }

    pub fn attributes(mut self, attributes: impl IntoIterator<Item = Expr>) -> Self {
        self.attributes.extend(attributes);
        self
    }

    pub fn value(self, value: Expr) -> Self {
        Self { value: Some(value), ..self }
    }

    /// The definition of the function that this declares.
    pub fn body(self, body: Vec<Statement>) -> Item {
        Item::Function(Function { head: self, body })
    }
}

impl Statement {
    pub fn when(condition: Expr, then: Vec<Self>) -> Self {
        Self::If { condition, then, otherwise: Vec::new() }
    }
}

impl Expr {
    pub fn name(name: impl Into<Name>) -> Self {
        Self::Name(name.into())
    }

    pub fn string(text: impl Into<Name>) -> Self {
        Self::String(text.into())
    }

    pub fn call(function: impl Into<Name>, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::name(function).apply(arguments)
    }

    pub fn apply(self, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::Call(Box::new(self), arguments.into_iter().collect())
    }

    /// `function(self)`
    pub fn pipe(self, function: impl Into<Name>) -> Self {
        Self::call(function, [self])
    }

    pub fn prefix(self, operator: Prefix) -> Self {
        Self::Prefix(operator, Box::new(self))
    }

    pub fn address(self) -> Self {
        self.prefix(Prefix::Address)
    }

    pub fn binary(self, operator: Operator, right: Self) -> Self {
        Self::Binary(Box::new(self), operator, Box::new(right))
    }

    pub fn cast(self, ty: Type) -> Self {
        Self::Cast(ty, Box::new(self))
    }

    /// `self.member`
    pub fn member(self, member: impl Into<Name>) -> Self {
        Self::Member(Box::new(self), member.into())
    }

    /// `self->member`
    pub fn arrow(self, member: impl Into<Name>) -> Self {
        self.prefix(Prefix::Deref).member(member)
    }

    pub fn index(self, index: impl Into<Self>) -> Self {
        Self::Index(Box::new(self), Box::new(index.into()))
    }

    pub fn assign(self, value: Self) -> Statement {
        Statement::Do(self.binary(Operator::Assign, value))
    }

    pub fn returned(self) -> Statement {
        Statement::Return(Some(self))
    }
}

impl From<usize> for Expr {
    fn from(number: usize) -> Self {
        Self::Int(number as i128)
    }
}

impl From<u64> for Expr {
    fn from(number: u64) -> Self {
        Self::Int(number.into())
    }
}

impl From<Type> for Expr {
    fn from(ty: Type) -> Self {
        Self::Declarator(ty, "".into())
    }
}

impl From<Expr> for Statement {
    fn from(expr: Expr) -> Self {
        Self::Do(expr)
    }
}

impl From<Declaration> for Statement {
    fn from(declaration: Declaration) -> Self {
        Self::Declare(declaration)
    }
}

impl From<Declaration> for Item {
    fn from(declaration: Declaration) -> Self {
        Self::Declare(declaration)
    }
}
