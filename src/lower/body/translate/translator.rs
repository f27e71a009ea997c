//! The state of one function's translation.

use std::sync::Arc;

use indexmap::IndexSet;
use ocaml_ast::Binding;
use rustc_hash::FxHashMap;

use crate::diagnostic::Span;
use crate::lower::body::ir::{Kind, Term, Variable};
use crate::lower::body::scalar::{Pointer, Scalar, Value};
use crate::lower::{Context, Refusal};
use crate::model::body::{Body, Label, LocalId, Place};
use crate::model::{Blob, Path, Type};
use crate::runtime::primitive::Flow;

pub struct Translator<'a> {
    pub cx: &'a Context<'a>,
    pub path: Path,
    pub body: &'a Body,
    /// Those of the innermost scope so far.
    pub statements: Vec<Term>,
    /// That of each local, once it has been declared.
    pub locals: Vec<Option<Storage>>,
    /// The blocks of the locals that live until the function returns.
    pub frame: Vec<Option<Pointer>>,
    /// The same for temporaries, by the address of their place.
    pub temporaries: FxHashMap<*const Place, Pointer>,
    /// The first values of the variables of counting loops, which may need no declaration.
    pub deferred: FxHashMap<LocalId, Scalar>,
    pub labels: FxHashMap<Label, Convention>,
    pub returns: Convention,
    /// A struct that lives in memory here however small it is, since it comes and goes that way.
    pub handed_back: Option<Type>,
    /// The pointers in sight whose blocks an integer may point into.
    pub exposed: Vec<Term>,
    /// The constant data that it uses, each with its alignment.
    pub constants: IndexSet<(Arc<Blob>, u64)>,
    /// The functions that make the larger of those.
    pub initializers: Vec<Binding>,
    /// Of the expression being translated.
    pub span: Span,
    pub depth: usize,
}

/// Why the translation of an expression gave no value.
pub enum Stop {
    /// It ends in this term, which jumps or raises.
    Diverges(Term),
    Refused(Refusal),
}

pub type Translated<T> = Result<T, Stop>;

/// How a value of a type is held when it is passed on.
#[derive(Clone, Copy)]
pub enum Convention {
    /// As its scalars.
    Exact(Type),
    /// As the library's interface says.
    Public(Type),
}

/// Where the value of a place is.
#[derive(Clone)]
pub enum Storage {
    /// It never changes, and has no address.
    Fixed(Value),
    /// A `ref` for each scalar.
    Refs(Vec<Variable>),
    Memory(Pointer),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Stop {
    /// After a term that Rust's types say never gives a value.
    pub fn after(term: Term) -> Self {
        Self::Diverges(term.pipe(Flow::unreachable))
    }
}

impl Convention {
    pub fn ty(self) -> Type {
        let (Self::Exact(ty) | Self::Public(ty)) = self;
        ty.peeled()
    }
}

impl<'a> Translator<'a> {
    pub fn new(cx: &'a Context<'a>, path: Path, body: &'a Body) -> Self {
        Self {
            cx,
            path,
            body,
            statements: Vec::new(),
            locals: vec![None; body.locals.len()],
            frame: vec![None; body.locals.len()],
            temporaries: FxHashMap::default(),
            deferred: FxHashMap::default(),
            labels: FxHashMap::default(),
            returns: Convention::Exact(Type::Unit),
            handed_back: None,
            exposed: Vec::new(),
            constants: IndexSet::new(),
            initializers: Vec::new(),
            span: body.expr.span,
            depth: 0,
        }
    }

    pub fn refuse<T>(&self, reason: impl Into<String>) -> Translated<T> {
        Err(Refusal { reason: reason.into(), span: Some(self.span) }.into())
    }

    /// Gathers the statements that `inside` makes into a block of their own.
    pub fn scope(
        &mut self,
        inside: impl FnOnce(&mut Self) -> Translated<Term>,
    ) -> Result<Term, Refusal> {
        let (outer, exposed) = (std::mem::take(&mut self.statements), self.exposed.len());
        let result = inside(self);
        let statements = std::mem::replace(&mut self.statements, outer);
        self.exposed.truncate(exposed);
        match result {
            Ok(last) | Err(Stop::Diverges(last)) => Ok(Term::block(statements, last)),
            Err(Stop::Refused(refusal)) => Err(refusal),
        }
    }

    /// Evaluates the term now, for its effect.
    pub fn perform(&mut self, term: Term) {
        if !term.is_unit() {
            self.statements.push(term);
        }
    }

    /// Evaluates the term now, and gives an atom for the result.
    pub fn evaluate(&mut self, term: Term) -> Term {
        self.bind(term, None)
    }

    /// The same, and a variable that has no name yet takes this one.
    pub fn bind(&mut self, term: Term, name: Option<&str>) -> Term {
        let atom = if term.is_atom() {
            term
        } else {
            let variable = Variable::temporary();
            self.statements.push(Term::let_(&variable, term));
            Term::from(&variable)
        };
        if let (Some(variable), Some(name)) = (atom.as_variable(), name) {
            variable.suggest(name);
        }
        atom
    }

    /// Evaluates a tuple now, and gives a variable for each of its parts.
    pub fn destructure(&mut self, tuple: Term, length: usize) -> Vec<Term> {
        let variables: Vec<_> = (0..length).map(|_| Variable::temporary()).collect();
        let parts = variables.iter().map(Term::from).collect();
        self.statements.push(tuple.inside(Kind::Let(variables)));
        parts
    }
}
