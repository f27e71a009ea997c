//! Function bodies: typed expressions go in, and OCaml with the same results comes out.
//!
//! The translator writes one statement for each read and call, in Rust's order. `jumps` then
//! turns `return` and `break` into structure, and `tidy` nests the statements into expressions.

mod boundary;
mod call;
mod cast;
mod constant;
mod counting;
mod expr;
mod flow;
mod function;
mod jumps;
mod loops;
mod memory;
mod names;
mod number;
mod operators;
mod place;
mod range;
mod tidy;
mod tree;
mod uses;
mod value;

use indexmap::IndexSet;
use ocaml_ast::{self as ml, Binding, Statement};
use rustc_hash::FxHashMap;

pub use uses::Uses;

use super::{Context, Lowered, Refusal};
use crate::diagnostic::Span;
use crate::model::body::{Body, Label, LocalId, Place};
use crate::model::{Path, Signature, Type};
use crate::runtime::fragment::Fragment;
use names::Names;
use place::Site;
use value::{Pointer, Scalar};

pub struct Function {
    pub bindings: Vec<Binding>,
    /// What a file that does without the runtime must hold for these bindings.
    #[allow(dead_code)]
    pub fragments: std::collections::BTreeSet<Fragment>,
}

/// The definition of a function, last, and before it that of its worker if it needs one.
///
/// A worker is what other bodies call where the library's types would lose something: an `int`
/// cannot hold every `usize`, and a small struct would need memory.
pub fn lower(cx: &Context, path: Path, signature: &Signature, body: &Body) -> Lowered<Function> {
    let (name, uses) = (cx.name(path), &cx.lowering.uses);
    let translator = || Translator::new(cx, name, body);
    let bindings = || {
        if !uses.is_called(path) || translator().is_direct(signature) {
            return Ok(vec![translator().public(signature)?]);
        }
        let mut bindings = vec![translator().worker(signature)?];
        if cx.entry(path).public || uses.is_pointed_to(path) {
            bindings.push(translator().wrapper(signature)?);
        }
        Ok(bindings)
    };
    let inline = |bindings: Vec<Binding>| {
        let is_small = |index| index > 0 || uses.is_small(path);
        bindings
            .into_iter()
            .enumerate()
            .map(|(index, it)| Binding { inline: is_small(index), ..it })
            .collect()
    };
    let fragments = Fragment::ALL.iter().copied().collect();
    bindings().map(inline).map(|bindings| Function { bindings, fragments }).map_err(|stop| {
        match stop {
            Stop::Refused(refusal) => refusal,
            Stop::Diverges(_) => unreachable!("a scope catches it"),
        }
    })
}

fn worker(name: &str) -> String {
    format!("{name}'")
}

/// Why the translation of an expression gave no value.
enum Stop {
    /// It ends in this expression, which jumps or raises.
    Diverges(ml::Expr),
    Refused(Refusal),
}

type Flow<T> = Result<T, Stop>;

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// How a value of a type is held when it is passed on.
#[derive(Clone, Copy)]
enum Convention {
    /// As its scalars.
    Exact(Type),
    /// As the library's interface says.
    Public(Type),
}

impl Convention {
    fn ty(self) -> Type {
        let (Self::Exact(ty) | Self::Public(ty)) = self;
        ty.peeled()
    }
}

struct Translator<'a> {
    cx: &'a Context<'a>,
    name: &'static str,
    body: &'a Body,
    names: Names,
    /// Those of the innermost scope so far.
    statements: Vec<Statement>,
    /// Where each local is, once it has been declared.
    sites: Vec<Option<Site>>,
    /// The blocks of the locals that live until the function returns.
    frame: Vec<Option<Pointer>>,
    /// The same for temporaries, by the address of their place.
    temporaries: FxHashMap<*const Place, Pointer>,
    /// The first values of the variables of counting loops, which may need no declaration.
    deferred: FxHashMap<LocalId, Scalar>,
    labels: FxHashMap<Label, Convention>,
    returns: Convention,
    /// The pointers in sight whose blocks an integer may point into.
    exposed: Vec<ml::Expr>,
    /// The text of each constant that needs memory.
    constants: IndexSet<String>,
    /// Of the expression being translated.
    span: Span,
    depth: usize,
}

impl<'a> Translator<'a> {
    fn new(cx: &'a Context<'a>, name: &'static str, body: &'a Body) -> Self {
        Self {
            cx,
            name,
            body,
            names: Names::default(),
            statements: Vec::new(),
            sites: vec![None; body.locals.len()],
            frame: vec![None; body.locals.len()],
            temporaries: FxHashMap::default(),
            deferred: FxHashMap::default(),
            labels: FxHashMap::default(),
            returns: Convention::Exact(Type::Unit),
            exposed: Vec::new(),
            constants: IndexSet::new(),
            span: body.expr.span,
            depth: 0,
        }
    }

    fn refuse<T>(&self, reason: impl Into<String>) -> Flow<T> {
        Err(Refusal { reason: reason.into(), span: Some(self.span) }.into())
    }
}
