//! Checks types: an expression's syntax goes in, and its typed form (`model::body`) comes out.
//!
//! It trusts what rustc's other checks would find (borrows, traits, mutability), and refuses
//! whatever it does not understand.

mod build;
mod call;
mod coerce;
mod control;
mod expr;
mod inline;
mod intrinsic;
mod iterate;
mod literal;
mod named;
mod pattern;
mod place;
mod subject;
mod traits;

use super::infer::{Class, Holes, Inference, is_open};
use super::types::size_type;
use super::{Answer, Evaluator, Scope, invalid, unsupported};
use crate::diagnostic::Span;
use crate::model::body::{Body, Expr, ExprKind, Label, Local, LocalId, Node, Place, PlaceKind};
use crate::model::{Layout, Path, Type};
use crate::resolve::{DefId, ModuleId};
use crate::symbol::Symbol;
use crate::syntax::ast::{self, ItemKind, Name};
use crate::target::Witness;

pub struct Checker<'c> {
    evaluator: &'c Evaluator,
    witness: &'c Witness,
    inference: &'c Inference,
    frame: Frame,
    locals: Vec<Local>,
    /// Whether each local is declared `mut`.
    mutable: Vec<bool>,
    /// The parameters that hold the sizes of type parameters.
    sizes: Vec<LocalId>,
    labels: Label,
    /// In a function, as opposed to a constant.
    is_function: bool,
    span: Span,
}

/// The function whose source is being checked: the outermost, or one of `core` that is inlined.
#[derive(Default)]
struct Frame {
    definition: DefId,
    module: ModuleId,
    arguments: Vec<Type>,
    variables: Vec<(Name, Variable)>,
    exits: Vec<control::Exit>,
    result: Option<Type>,
    /// The instance, if it is inlined.
    site: Option<Path>,
}

#[derive(Clone)]
enum Variable {
    Local(LocalId),
    /// An expression that stands wherever the name does.
    Value(Expr),
    Closure(Vec<LocalId>, Expr),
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
                .filter(|it| witness.is_in(it.platforms))
                .map(|it| &it.pattern);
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

    fn run(
        evaluator: &Evaluator,
        scope: Scope,
        witness: &Witness,
        pass: impl Fn(&mut Checker) -> Answer<Expr>,
    ) -> Answer<Body> {
        let inference = Inference::default();
        let span = evaluator.item(scope.definition).span;
        for _ in 0..PASSES {
            let frame = Frame {
                definition: scope.definition,
                module: scope.module,
                arguments: scope.arguments.to_vec(),
                ..Frame::default()
            };
            let (locals, mutable, sizes) = Default::default();
            let mut checker = Checker {
                evaluator,
                witness,
                inference: &inference,
                frame,
                locals,
                mutable,
                sizes,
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
            statements.extend(
                self.destructure(pattern, &subject::Subject::Place(self.local_place(local)))?,
            );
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
        Holes { inference: self.inference, site: self.frame.site }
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

    fn declare(&mut self, name: Name, ty: Type, mutable: bool) -> LocalId {
        let local = self.local(name.0, ty, mutable);
        self.frame.variables.push((name, Variable::Local(local)));
        local
    }

    fn variable(&self, path: &ast::Path) -> Option<&Variable> {
        let name = path.as_name()?;
        let find = |mark| {
            self.frame
                .variables
                .iter()
                .rfind(|(own, _)| *own == Name(name, mark))
                .map(|(_, variable)| variable)
        };
        find(path.mark).or_else(|| find(Default::default()).filter(|_| path.mark.sees_caller))
    }

    /// Checks something whose variables end with it.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> Answer<T>) -> Answer<T> {
        let (variables, module) = (self.frame.variables.len(), self.frame.module);
        let result = check(self);
        self.frame.variables.truncate(variables);
        self.frame.module = module;
        result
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
        invalid(self.span, message)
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
