//! Checks types: an expression's syntax goes in, and its typed form (`model::body`) comes out.
//!
//! It trusts what rustc's other checks would find (borrows, traits, mutability), and refuses
//! whatever it does not understand. That costs one item; an error is only for what rustc surely rejects.

mod binding;
mod build;
mod call;
mod coerce;
mod control;
mod expr;
mod inline;
mod intrinsic;
mod iterate;
mod literal;
mod message;
mod named;
mod pattern;
mod place;
mod probe;
mod promote;
mod scope;
mod scrutinee;
mod traits;

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::infer::{Class, Holes, Inference, is_open};
use super::types::size_type;
use super::{Answer, Evaluator, Scope, invalid, unsupported};
use crate::diagnostic::{Diagnostic, Span};
use crate::model::body::{Body, Expr, ExprKind, Label, Local, LocalId, Node, Place, PlaceKind};
use crate::model::{Layout, Path, Type};
use crate::resolve::{DefId, ModuleId};
use crate::symbol::Symbol;
use crate::syntax::ast::{self, ItemKind};
use crate::target::Witness;
use binding::Binding;

pub struct Checker<'c> {
    evaluator: &'c Evaluator,
    witness: &'c Witness,
    inference: &'c Inference<'c>,
    frame: Frame,
    locals: Vec<Local>,
    /// Whether each local is declared `mut`.
    mutable: Vec<bool>,
    /// The locals that always hold one number, and whether each is needed for its address.
    constants: FxHashMap<LocalId, (Expr, Cell<bool>)>,
    /// The parameters that hold the sizes of type parameters.
    sizes: Vec<LocalId>,
    labels: Label,
    /// In a function, as opposed to a constant.
    is_function: bool,
    /// The types so far are surely rustc's, so one that does not fit is an error. That ends with a
    /// guess, a signature of `core`, which only resembles the real one, or code that is never reached.
    is_exact: bool,
    span: Span,
}

/// The function whose source is being checked: the outermost, or one of `core` that is inlined.
#[derive(Default)]
struct Frame {
    definition: DefId,
    module: ModuleId,
    arguments: Vec<Type>,
    bindings: Vec<Binding>,
    exits: Vec<Exit>,
    result: Option<Type>,
    /// The instance, if it is inlined.
    site: Option<Path>,
}

/// A loop or a labelled block that is open.
struct Exit {
    label: Label,
    is_loop: bool,
    hint: Hint,
    /// The type of its value, once something has left it.
    ty: Option<Type>,
}

/// What the surroundings want of an expression. It decides the types of literals, and no more.
#[derive(Clone, Copy)]
enum Hint {
    None,
    Type(Type),
    /// It is about to be cast to this.
    Cast(Type),
}

/// Each pass solves the variables of one more level of inlined functions.
const PASSES: usize = 16;

impl<'c> Checker<'c> {
    pub fn constant(
        evaluator: &Evaluator,
        scope: Scope,
        value: &ast::Expr,
        ty: Type,
        witness: &Witness,
    ) -> Answer<Body> {
        Checker::run(evaluator, scope, witness, |checker| checker.check(value, ty))
    }

    pub fn function(evaluator: &Evaluator, scope: Scope, witness: &Witness) -> Answer<Body> {
        let item = evaluator.item(scope.definition);
        let ItemKind::Function(function) = &item.kind else {
            unreachable!("the definition is a function")
        };
        let Some(source) = &function.body else {
            return invalid(item.span, "this function has no body");
        };
        let signature = evaluator.signature(scope, &function.signature, witness)?;
        let mut body = Checker::run(evaluator, scope, witness, |checker| {
            (checker.is_function, checker.frame.result) =
                (true, Some(signature.result.canonical()));
            let types = signature.parameters.iter().map(|parameter| parameter.ty.canonical());
            let patterns = function
                .signature
                .parameters
                .iter()
                .filter(|parameter| witness.is_in(parameter.platforms))
                .map(|parameter| &parameter.pattern);
            let sizes = scope
                .arguments
                .iter()
                .filter(|argument| matches!(argument, Type::Sized(_)))
                .count();
            let (_, mut statements) = checker.parameters(patterns.zip(types).collect(), sizes)?;
            statements.push(checker.check(source, signature.result.canonical())?);
            let body = checker.block(statements, signature.result.canonical());
            checker.refuse_destructors(&body).map(|()| body)
        })?;
        mark_locals(&mut body);
        Ok(body)
    }

    /// The body of a function that gives the type's `Default`.
    pub fn default_of(
        evaluator: &Evaluator,
        scope: Scope,
        ty: Type,
        witness: &Witness,
    ) -> Answer<Body> {
        let mut body = Checker::run(evaluator, scope, witness, |checker| {
            (checker.is_function, checker.frame.result) = (true, Some(ty));
            let body = checker.default(ty)?;
            checker.refuse_destructors(&body).map(|()| body)
        })?;
        mark_locals(&mut body);
        Ok(body)
    }

    fn run(
        evaluator: &Evaluator,
        scope: Scope,
        witness: &Witness,
        pass: impl Fn(&mut Checker) -> Answer<Expr>,
    ) -> Answer<Body> {
        let nullable = |ty| evaluator.nullable(ty, witness).unwrap_or(ty);
        let inference = Inference::new(&nullable);
        let span = evaluator.item(scope.definition).span;
        for round in 0..PASSES {
            let frame = Frame {
                definition: scope.definition,
                module: scope.module,
                arguments: scope.arguments.to_vec(),
                ..Frame::default()
            };
            let (locals, mutable, constants, sizes) = Default::default();
            let mut checker = Checker {
                evaluator,
                witness,
                inference: &inference,
                frame,
                locals,
                mutable,
                constants,
                sizes,
                is_exact: round == 0 && scope.arguments.is_empty(),
                labels: 0,
                is_function: false,
                span,
            };
            let known = inference.count();
            let expr = pass(&mut checker)?;
            if inference.count() == known {
                let open = (known > 0).then(|| first_open(&expr)).flatten();
                return open.map_or(Ok(Body { locals: checker.locals, expr }), |span| {
                    unsupported(span, "a value whose type cannot be inferred")
                });
            }
            if inference.has_open_bound() {
                return unsupported(span, "a number whose type only a trait decides");
            }
            inference.settle();
        }
        unsupported(span, "a body whose types cannot be inferred")
    }

    /// Declares a local for each parameter, and then for `sizes` more. Returns them, and the
    /// statements that take apart those with patterns.
    fn parameters<'p>(
        &mut self,
        declared: Vec<(&'p ast::Pattern, Type)>,
        sizes: usize,
    ) -> Answer<(Vec<LocalId>, Vec<Expr>)> {
        let declare = |(pattern, ty): (&'p ast::Pattern, Type)| match pattern.kind {
            ast::PatternKind::Name { name, mutable, by_reference: false, inner: None } => {
                (self.declare(name, ty, mutable), None)
            }
            _ => (self.local("argument".into(), ty, false), Some(pattern)),
        };
        let locals: Vec<_> = declared.into_iter().map(declare).collect();
        for _ in 0..sizes {
            let size = self.local("size".into(), self.usize(), false);
            self.sizes.push(size);
        }
        let mut statements = Vec::new();
        for (local, pattern) in
            locals.iter().filter_map(|&(local, pattern)| Some((local, pattern?)))
        {
            let argument = scrutinee::Scrutinee::Place(self.local_place(local));
            self.destructure(pattern, argument, &mut statements)?;
        }
        Ok((locals.into_iter().map(|(local, _)| local).collect(), statements))
    }

    fn scope(&self) -> Scope<'_> {
        Scope {
            definition: self.frame.definition,
            module: self.frame.module,
            arguments: &self.frame.arguments,
            holes: Some(self.holes()),
        }
    }

    fn holes(&self) -> Holes<'c> {
        Holes { inference: self.inference, site: self.frame.site, in_value_path: true }
    }

    fn fresh<N>(&self, node: &N, class: Class) -> Type {
        self.holes().at(node, usize::MAX, class)
    }

    fn known(&self, ty: Type) -> Type {
        self.inference.resolve(ty)
    }

    fn ty(&self, ty: &ast::Ty) -> Answer<Type> {
        Ok(self.known(self.evaluator.ty(self.scope(), ty, self.witness)?.canonical()))
    }

    /// A pass in which a type is still open is not the last, so any layout will do.
    fn layout(&self, ty: Type) -> Answer<Layout> {
        let ty = self.known(ty);
        if is_open(ty) {
            Ok(Layout { size: 0, align: 1 })
        } else {
            self.evaluator.layout(ty, self.span, self.witness)
        }
    }

    fn usize(&self) -> Type {
        size_type(false, self.witness)
    }

    fn local(&mut self, name: Symbol, ty: Type, mutable: bool) -> LocalId {
        self.locals.push(Local { name, ty: self.known(ty), assigned: false, borrowed: false });
        self.mutable.push(mutable);
        self.locals.len() - 1
    }

    fn is_in_core(&self) -> bool {
        self.evaluator.is_core(self.frame.definition)
    }

    /// Whether the source being checked has type parameters, which stand for known types here.
    fn is_generic(&self) -> bool {
        !self.is_in_core() && self.frame.arguments.iter().any(|ty| !matches!(ty, Type::Const(_)))
    }

    /// The arguments or elements that the platform has.
    fn present<'s>(&self, list: &'s ast::List) -> Vec<&'s ast::Expr> {
        let kept = list.iter().filter(|(platforms, _)| self.witness.is_in(*platforms));
        kept.map(|(_, expr)| expr).collect()
    }

    /// Checks something at its own place. What is inlined stays at the call's.
    fn at<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> Answer<T>) -> Answer<T> {
        let outer = self.span;
        self.span = if self.frame.site.is_none() { span } else { outer };
        let result = check(self);
        self.span = outer;
        result
    }

    fn invalid<T>(&self, message: impl Into<String>) -> Answer<T> {
        if self.is_exact { invalid(self.span, message) } else { self.doubtful(message) }
    }

    /// For what looks wrong, but may be valid in a way that OCrab does not see.
    fn doubtful<T>(&self, message: impl Into<String>) -> Answer<T> {
        Err(Diagnostic::skipped(self.span, message).into())
    }

    fn unsupported<T>(&self, what: impl std::fmt::Display) -> Answer<T> {
        unsupported(self.span, what)
    }
}

fn first_open(expr: &Expr) -> Option<Span> {
    let mut open = None;
    expr.walk(&mut |node| match node {
        Node::Expr(Expr { kind: ExprKind::Call(path, _), span, .. })
            if is_open(Type::Record(*path)) =>
        {
            open = open.or(Some(*span))
        }
        Node::Expr(expr) if is_open(expr.ty) => open = open.or(Some(expr.span)),
        _ => {}
    });
    open
}

fn mark_locals(Body { locals, expr }: &mut Body) {
    fn root(place: &Place) -> Option<LocalId> {
        match &place.kind {
            PlaceKind::Local(local) => Some(*local),
            PlaceKind::Field { of, .. } | PlaceKind::Element { of, .. } => root(of),
            _ => None,
        }
    }
    expr.walk(&mut |node| match node {
        Node::Expr(Expr { kind: ExprKind::Write(place, _), .. })
            if let Some(local) = root(place) =>
        {
            locals[local].assigned = true
        }
        Node::Expr(Expr { kind: ExprKind::Address(place), .. })
            if let Some(local) = root(place) =>
        {
            locals[local].borrowed = true
        }
        _ => {}
    });
}
