//! Terms. Each knows its effect, its free variables and the targets that it jumps to.

use ocaml_ast::{self as ml, Literal, Op, Radix};
use smallvec::SmallVec;

use super::variable::Variable;
use crate::lower::form::Form;
use crate::model::body::Label;
use crate::model::{Path, Type};
use crate::runtime::primitive::{Effect, Mem, Primitive};
use crate::symbol::Symbol;

#[derive(Clone, PartialEq)]
pub struct Term(Box<Node>);

#[derive(Clone, PartialEq)]
struct Node {
    kind: Kind,
    operands: Vec<Term>,
    effect: Effect,
    diverges: bool,
    /// The ids of the variables, in order.
    free: SmallVec<[usize; 2]>,
    targets: SmallVec<[Target; 2]>,
}

/// What a term does with its operands.
#[derive(Clone, PartialEq)]
pub enum Kind {
    /// With the name of the constant that it is.
    Literal(Literal, Option<Symbol>),
    Variable(Variable),
    /// An expression from another part of lowering, which names no variable.
    Closed(ml::Expr, Effect),
    /// A call, or without operands the value itself.
    Primitive(Primitive),
    Call(Callee),
    /// The `Va.t` of a value of this type.
    Variadic(Type),
    Labelled(&'static str),
    Infix(Op),
    /// Its operand is a division whose divisor is known not to be zero.
    Total,
    Negate,
    NegateFloat,
    Deref,
    Tuple,
    List,
    /// `(operand : unit)`.
    AsUnit,
    If,
    While,
    /// Of the first value, the last, and the body.
    For {
        counter: Variable,
        downward: bool,
    },
    /// Of statements and a result.
    Block,
    /// A statement that binds the parts of a tuple, or one whole value.
    Let(Vec<Variable>),
    /// Carries its operand to a target that has not been closed.
    Jump(Target),
    Throw(Exception),
    /// Of a body and what handles the exception.
    Try(Handler),
}

#[derive(Clone, PartialEq)]
pub enum Callee {
    Translated(ml::Expr),
    Extern(Path, Form),
    /// The first operand.
    Pointer,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Return,
    Break(Label),
    Continue(Label),
}

/// What a jump raises: the runtime's exception for its kind, or a local one of its own.
#[derive(Clone, Copy, PartialEq)]
pub struct Exception {
    pub target: Target,
    pub is_local: bool,
}

#[derive(Clone, PartialEq)]
pub enum Handler {
    Jump(Exception),
    Any(Variable),
}

impl Kind {
    fn effect(&self) -> Effect {
        match self {
            Self::Closed(_, effect) => *effect,
            Self::Primitive(primitive) => primitive.effect,
            Self::Jump(_) | Self::Throw(_) => Effect::Diverges,
            Self::Call(_) | Self::While | Self::Infix(Op::Assign) => Effect::Writes,
            Self::Infix(Op::Div | Op::Mod) => Effect::Raises,
            Self::Deref => Effect::Reads,
            _ => Effect::Pure,
        }
    }
}

impl Term {
    pub fn new(kind: Kind, operands: impl IntoIterator<Item = Self>) -> Self {
        let operands = Vec::from_iter(operands);
        let strongest = |terms: &[Self]| terms.iter().map(Self::effect).max();
        let effect = match kind {
            Kind::Total => strongest(operands[0].operands()),
            _ => strongest(&operands),
        };
        let effect = effect.unwrap_or(Effect::Pure).max(kind.effect().min(Effect::Writes));
        let diverges = match (&kind, &operands[..]) {
            (Kind::If, [_, then, otherwise]) => then.diverges() && otherwise.diverges(),
            (Kind::Block, [.., result]) => result.diverges(),
            _ => kind.effect() == Effect::Diverges,
        };
        let mut free = union(operands.iter().map(|operand| &operand.0.free[..]));
        let mut targets = union(operands.iter().map(Self::targets));
        match &kind {
            Kind::Variable(variable) => free.push(variable.id()),
            Kind::Jump(target) if let Err(index) = targets.binary_search(target) => {
                targets.insert(index, *target);
            }
            Kind::Block => {
                let mut bound: Vec<_> =
                    operands.iter().flat_map(Self::bound).map(Variable::id).collect();
                bound.sort_unstable();
                free.retain(|id| bound.binary_search(id).is_err());
            }
            _ => {}
        }
        Self(Box::new(Node { kind, operands, effect, diverges, free, targets }))
    }

    pub fn kind(&self) -> &Kind {
        &self.0.kind
    }

    pub fn operands(&self) -> &[Self] {
        &self.0.operands
    }

    pub fn into_parts(self) -> (Kind, Vec<Self>) {
        (self.0.kind, self.0.operands)
    }

    /// For a kind that has this many.
    pub fn into_operands<const N: usize>(self) -> [Self; N] {
        self.0.operands.try_into().unwrap_or_else(|_| unreachable!("the kind has {N} operands"))
    }

    /// The same kind of term, with each operand replaced. `change` is also given its position.
    pub fn map(self, mut change: impl FnMut(usize, Self) -> Self) -> Self {
        if self.0.operands.is_empty() {
            return self;
        }
        let (kind, operands) = self.into_parts();
        Self::new(kind, operands.into_iter().enumerate().map(|(index, old)| change(index, old)))
    }

    /// At most [`Effect::Writes`].
    pub fn effect(&self) -> Effect {
        self.0.effect
    }

    /// Whether it never gives a value.
    pub fn diverges(&self) -> bool {
        self.0.diverges
    }

    pub fn uses(&self, variable: &Variable) -> bool {
        self.0.free.binary_search(&variable.id()).is_ok()
    }

    /// The open targets that it may jump to.
    pub fn targets(&self) -> &[Target] {
        &self.0.targets
    }

    /// The variables that a statement binds.
    pub fn bound(&self) -> &[Variable] {
        if let Kind::Let(variables) = self.kind() { variables } else { &[] }
    }

    pub fn as_variable(&self) -> Option<&Variable> {
        if let Kind::Variable(variable) = self.kind() { Some(variable) } else { None }
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Kind::Literal(Literal::Bool(value), _) = self.kind() { Some(*value) } else { None }
    }

    pub fn is_unit(&self) -> bool {
        matches!(self.kind(), Kind::Literal(Literal::Unit, _))
    }

    pub fn is_null(&self) -> bool {
        *self.kind() == Kind::Primitive(Mem::null)
    }

    /// Whether it may be repeated at no cost.
    pub fn is_atom(&self) -> bool {
        matches!(self.kind(), Kind::Literal(..) | Kind::Variable(_) | Kind::Primitive(_))
            && self.operands().is_empty()
    }

    /// Whether its result is that of a C function.
    pub fn ends_in_c(&self) -> bool {
        let last = if *self.kind() == Kind::Block { self.operands().last() } else { Some(self) };
        last.is_some_and(|last| matches!(last.kind(), Kind::Call(Callee::Extern(..))))
    }

    /// With that last call in another form.
    pub fn in_form(self, form: Form) -> Self {
        let (statements, mut last) = self.into_block();
        if let Kind::Call(Callee::Extern(_, called)) = &mut last.0.kind {
            *called = form;
        }
        Self::block(statements, last)
    }

    pub fn unit() -> Self {
        Literal::Unit.into()
    }

    pub fn bool(value: bool) -> Self {
        Literal::Bool(value).into()
    }

    pub fn int(value: i64) -> Self {
        Literal::Int(value, Radix::Decimal).into()
    }

    pub fn float(value: f64) -> Self {
        Literal::Float(value.to_bits()).into()
    }

    pub fn string(text: &str) -> Self {
        Literal::String(text.into()).into()
    }

    pub fn null() -> Self {
        Self::call(Mem::null, [])
    }

    pub fn closed(expr: ml::Expr, effect: Effect) -> Self {
        Self::new(Kind::Closed(expr, effect), [])
    }

    pub fn call(function: Primitive, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Kind::Primitive(function), arguments)
    }

    /// `function self`.
    pub fn pipe(self, function: Primitive) -> Self {
        Self::call(function, [self])
    }

    /// The one operand of a term of this kind.
    pub fn inside(self, kind: Kind) -> Self {
        Self::new(kind, [self])
    }

    pub fn op(self, operator: Op, right: Self) -> Self {
        Self::new(Kind::Infix(operator), [self, right])
    }

    pub fn if_(condition: Self, then: Self, otherwise: Self) -> Self {
        Self::new(Kind::If, [condition, then, otherwise])
    }

    pub fn let_(variable: &Variable, value: Self) -> Self {
        value.inside(Kind::Let(vec![variable.clone()]))
    }

    /// `()`, the only part, or a tuple.
    pub fn tuple(mut parts: Vec<Self>) -> Self {
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or_else(Self::unit),
            _ => Self::new(Kind::Tuple, parts),
        }
    }

    /// Leaves out what adds nothing: an empty list of statements, or `()` after the last one.
    pub fn block(statements: impl IntoIterator<Item = Self>, mut result: Self) -> Self {
        let mut statements = Vec::from_iter(statements);
        if result.is_unit()
            && let Some(last) = statements.pop_if(|last| last.bound().is_empty())
        {
            result = last;
        }
        if statements.is_empty() {
            return result;
        }
        let (inner, result) = result.into_block();
        Self::new(Kind::Block, statements.into_iter().chain(inner).chain([result]))
    }

    /// The opposite of [`Self::block`].
    pub fn into_block(self) -> (Vec<Self>, Self) {
        if *self.kind() != Kind::Block {
            return (Vec::new(), self);
        }
        let mut statements = self.0.operands;
        let result = statements.pop().expect("a block has a result");
        (statements, result)
    }
}

impl From<Literal> for Term {
    fn from(literal: Literal) -> Self {
        Self::new(Kind::Literal(literal, None), [])
    }
}

impl From<&Variable> for Term {
    fn from(variable: &Variable) -> Self {
        Self::new(Kind::Variable(variable.clone()), [])
    }
}

fn union<'a, T: Copy + Ord + 'a>(sets: impl Iterator<Item = &'a [T]>) -> SmallVec<[T; 2]> {
    let mut all: SmallVec<[T; 2]> = sets.flatten().copied().collect();
    all.sort();
    all.dedup();
    all
}
