//! Expressions and patterns.

use crate::{Label, Name, Path, Text, Type};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Literal(Literal),
    /// A value, or a constructor without arguments.
    Name(Name),
    /// The same, in a module.
    Path(Box<Path>),
    /// Of a function, or of a constructor to one argument.
    Apply(Box<Expr>, Vec<Expr>),
    /// `~name:value` or `?name:value`. It stands only as an argument.
    Labelled(Label, Box<Expr>),
    Infix(Box<Expr>, Op, Box<Expr>),
    /// `-x`.
    Negate(Box<Expr>),
    /// `-.x`.
    NegateFloat(Box<Expr>),
    /// `!x`.
    Deref(Box<Expr>),
    Field(Box<Expr>, Name),
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    Array(Vec<Expr>),
    Record(Vec<(Name, Expr)>),
    Constraint(Box<Expr>, Box<Type>),
    Fun(Vec<Pattern>, Box<Expr>),
    /// An `else ()` is not printed.
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    Match(Box<Expr>, Vec<Arm>),
    Try(Box<Expr>, Vec<Arm>),
    While(Box<Expr>, Box<Expr>),
    For(Box<For>),
    /// `value (* text *)`.
    Commented(Box<Expr>, Text),
    /// Statements, and the result.
    Block(Vec<Statement>, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Unit,
    Bool(bool),
    Int(i64, Radix),
    /// These two are bit patterns in another radix than decimal.
    Int32(i32, Radix),
    Int64(i64, Radix),
    Nativeint(i64, Radix),
    /// Its bits, so that `-0.0` and each NaN equal only themselves.
    Float(u64),
    Char(u8),
    String(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Radix {
    Decimal,
    Hex,
    Octal,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    Let(Binding),
    LetRec(Vec<Binding>),
    /// `let exception Name of t in`.
    Exception(Name, Option<Type>),
    /// `let open Name in`.
    Open(Path),
    /// `expr;`.
    Do(Expr),
}

/// `pattern parameters : ty = value`, after a `let`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Binding {
    pub pattern: Pattern,
    pub parameters: Vec<Pattern>,
    pub ty: Option<Type>,
    pub value: Expr,
    /// `let[@inline]`.
    pub inline: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arm(pub Pattern, pub Expr);

/// `for name = first to last do body done`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct For {
    pub name: Name,
    pub first: Expr,
    pub last: Expr,
    pub downward: bool,
    pub body: Expr,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// A variable, `_`, or a constructor without arguments.
    Name(Name),
    Literal(Literal),
    /// A constructor without arguments, in a module.
    Path(Path),
    Constructor(Path, Box<Pattern>),
    Tuple(Vec<Pattern>),
    Or(Vec<Pattern>),
    Constraint(Box<Pattern>, Box<Type>),
    /// `exception pattern`, in a `match`.
    Exception(Box<Pattern>),
    /// `~name` or `?name`. It stands only as a parameter.
    Labelled(Label),
}

/// The infix operators of the standard library.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Lsl, Lsr, Asr,
    Mul, Div, Mod, Land, Lor, Lxor, MulFloat, DivFloat,
    Add, Sub, AddFloat, SubFloat,
    Cons, Concat, Append,
    Eq, Ne, Lt, Le, Gt, Ge, Same, NotSame,
    And, Or,
    /// `:=`.
    Assign,
}

impl Expr {
    pub const UNIT: Self = Self::Literal(Literal::Unit);

    pub fn name(path: impl Into<Path>) -> Self {
        let path = path.into();
        if path.module.is_empty() { Self::Name(path.name) } else { Self::Path(Box::new(path)) }
    }

    pub fn bool(value: bool) -> Self {
        Self::Literal(Literal::Bool(value))
    }

    pub fn int(value: i64) -> Self {
        Self::Literal(Literal::Int(value, Radix::Decimal))
    }

    pub fn int32(value: i32) -> Self {
        Self::Literal(Literal::Int32(value, Radix::Decimal))
    }

    pub fn int64(value: i64) -> Self {
        Self::Literal(Literal::Int64(value, Radix::Decimal))
    }

    pub fn nativeint(value: i64) -> Self {
        Self::Literal(Literal::Nativeint(value, Radix::Decimal))
    }

    pub fn float(value: f64) -> Self {
        Self::Literal(Literal::Float(value.to_bits()))
    }

    pub fn string(bytes: impl AsRef<[u8]>) -> Self {
        Self::Literal(Literal::String(bytes.as_ref().to_vec()))
    }

    /// A function without arguments is given `()`.
    pub fn call(function: impl Into<Path>, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::name(function).apply(arguments)
    }

    pub fn apply(self, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::Apply(Box::new(self), arguments.into_iter().collect())
    }

    /// `function self`.
    pub fn pipe(self, function: impl Into<Path>) -> Self {
        Self::call(function, [self])
    }

    pub fn labelled(self, label: impl Into<Text>) -> Self {
        Self::Labelled(Label::Named(label.into()), Box::new(self))
    }

    pub fn op(self, operator: Op, right: Self) -> Self {
        Self::Infix(Box::new(self), operator, Box::new(right))
    }

    pub fn contents(self) -> Self {
        Self::Deref(Box::new(self))
    }

    pub fn field(self, name: impl Into<Name>) -> Self {
        Self::Field(Box::new(self), name.into())
    }

    pub fn typed(self, ty: Type) -> Self {
        Self::Constraint(Box::new(self), Box::new(ty))
    }

    pub fn fun(parameters: impl IntoIterator<Item = Pattern>, body: Self) -> Self {
        Self::Fun(parameters.into_iter().collect(), Box::new(body))
    }

    pub fn if_(condition: Self, then: Self, otherwise: Self) -> Self {
        Self::If(Box::new(condition), Box::new(then), Box::new(otherwise))
    }

    /// Leaves out what adds nothing: an empty list of statements, or `()` after the last one.
    pub fn block(statements: impl IntoIterator<Item = Statement>, mut result: Self) -> Self {
        let mut statements: Vec<_> = statements.into_iter().collect();
        if result == Self::UNIT
            && let Some(Statement::Do(last)) = statements.pop_if(|s| matches!(s, Statement::Do(_)))
        {
            result = last;
        }
        if let Self::Block(rest, last) = result {
            statements.extend(rest);
            result = *last;
        }
        if statements.is_empty() { result } else { Self::Block(statements, Box::new(result)) }
    }
}

impl From<Literal> for Expr {
    fn from(literal: Literal) -> Self {
        Self::Literal(literal)
    }
}

impl Statement {
    pub fn let_(name: impl Into<Name>, value: Expr) -> Self {
        Self::Let(Binding::value(name, value))
    }
}

impl Binding {
    pub fn new(pattern: Pattern, value: Expr) -> Self {
        Self { pattern, parameters: Vec::new(), ty: None, value, inline: false }
    }

    pub fn value(name: impl Into<Name>, value: Expr) -> Self {
        Self::new(Pattern::name(name), value)
    }

    /// A function without parameters takes `()`.
    pub fn function(
        name: impl Into<Name>,
        parameters: impl IntoIterator<Item = Pattern>,
        body: Expr,
    ) -> Self {
        let mut parameters: Vec<_> = parameters.into_iter().collect();
        if parameters.is_empty() {
            parameters.push(Pattern::UNIT);
        }
        Self { parameters, ..Self::value(name, body) }
    }

    pub fn typed(self, ty: Type) -> Self {
        Self { ty: Some(ty), ..self }
    }

    pub fn inline(self) -> Self {
        Self { inline: true, ..self }
    }
}

impl Pattern {
    pub const UNIT: Self = Self::Literal(Literal::Unit);
    pub const ANY: Self = Self::Name(Name::Borrowed("_"));

    pub fn name(name: impl Into<Name>) -> Self {
        Self::Name(name.into())
    }

    pub fn constructor(name: impl Into<Path>, argument: Self) -> Self {
        Self::Constructor(name.into(), Box::new(argument))
    }

    pub fn typed(self, ty: Type) -> Self {
        Self::Constraint(Box::new(self), Box::new(ty))
    }
}
