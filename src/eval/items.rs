//! What one definition is, as the model has it.

use std::sync::Arc;

use super::check::Checker;
use super::infer::mentions;
use super::opaque::as_raw_pointer;
use super::types::size_type;
use super::{Answer, Evaluator, Failure, Scope, interpret, unsupported};
use crate::diagnostic::{Diagnostic, Severity, Span};
use crate::model::body::{Body, Expr, ExprKind, Node};
use crate::model::{Annotations, Item, Link, Parameter, Path, Type, Value};
use crate::resolve::DefId;
use crate::symbol::Symbol;
use crate::syntax::ast::{self, Attributes, ItemKind};
use crate::target::{Platforms, Witness};

/// An item, and why a function's body is missing.
pub type Described = (Item, Option<Failure>);

impl Evaluator {
    /// The item that `path`, one of the definition's names, stands for.
    pub(super) fn describe(
        &self,
        definition: DefId,
        path: Path,
        witness: &Witness,
    ) -> Answer<Described> {
        let (item, arguments) = (self.item(definition), &path.arguments[..]);
        self.check_attributes(item, witness)?;
        let ty = || self.value_type(definition, arguments, witness);
        let is_exported = witness.is_in(item.exported_by_symbol());
        let described = match &item.kind {
            ItemKind::Const(..) => {
                Item::Const { ty: ty()?, value: self.value(definition, arguments, witness)? }
            }
            ItemKind::Static { mutable, value: None, .. } => {
                Item::ExternStatic { ty: ty()?, mutable: *mutable, link: link(item, witness) }
            }
            ItemKind::Static { mutable, ty, .. } if is_exported => {
                let ty = as_raw_pointer(self.pointee(self.scope(definition, &[]), ty, witness)?);
                Item::ExternStatic { ty, mutable: *mutable, link: link(item, witness) }
            }
            // A copy in OCaml would not see what the compiled functions write.
            ItemKind::Static { mutable, .. }
                if self.is_in_compiled_crate(definition, witness)
                    && (*mutable || self.holds_cell(ty()?, witness)) =>
            {
                return unsupported(
                    item.span,
                    "a variable that the compiled crate does not export",
                );
            }
            ItemKind::Static { mutable, .. } => Item::Static {
                ty: ty()?,
                mutable: *mutable,
                value: self.value(definition, arguments, witness)?,
            },
            ItemKind::Function(function) => {
                let mut signature = self.signature(
                    self.scope(definition, arguments),
                    &function.signature,
                    witness,
                )?;
                if is_exported {
                    let types = signature.parameters.iter_mut().map(|parameter| &mut parameter.ty);
                    types.chain([&mut signature.result]).for_each(|ty| *ty = as_raw_pointer(*ty));
                }
                if function.body.is_none() || is_exported {
                    return Ok((Item::Extern { signature, link: link(item, witness) }, None));
                }
                let sizes = arguments.iter().filter(|argument| matches!(argument, Type::Sized(_)));
                signature.parameters.extend(sizes.map(|_| Parameter {
                    name: Some("size".into()),
                    ty: size_type(false, witness),
                }));
                return match self.body(definition, arguments, witness) {
                    Ok(body) => Ok((Item::Function { signature, body: Some(body) }, None)),
                    // rustc accepts this body, so it needs a cfg or a trait that OCrab lacks.
                    Err(failure)
                        if failure.severity == Severity::Error
                            && (self.krate(definition).is_fetched
                                || self.is_in_compiled_crate(definition, witness)) =>
                    {
                        let failure = Diagnostic::skipped(failure.span, failure.message.clone());
                        Ok((Item::Function { signature, body: None }, Some(failure.into())))
                    }
                    Err(failure) if failure.severity == Severity::Error => Err(failure),
                    Err(failure) => Ok((Item::Function { signature, body: None }, Some(failure))),
                };
            }
            _ if let own = self.path(definition, arguments, witness)?
                && own != path =>
            {
                Item::Synonym(own)
            }
            ItemKind::Alias(_) => match self.named_type(definition, arguments, witness)? {
                Type::Alias(own, target) if own == path => Item::Alias(*target),
                target => Item::Alias(target),
            },
            ItemKind::Enum(_) if !self.is_core(definition) => {
                Item::Enum((*self.enumeration(definition, witness)?).clone())
            }
            _ => Item::Record((*self.record(path, item.span, witness)?).clone()),
        };
        Ok((described, None))
    }

    /// Whether a function needs nothing of its type parameters but their sizes.
    pub(super) fn takes_only_sizes(&self, described: &Item) -> bool {
        let Item::Function { signature, body: Some(body) } = described else { return false };
        let mut types: Vec<_> = signature.types().collect();
        body.expr.walk(&mut |node| match node {
            Node::Expr(Expr { kind: ExprKind::Call(path, _), ty, .. }) => {
                types.extend(path.arguments.iter().chain([ty]))
            }
            Node::Expr(Expr { ty, .. }) => types.push(*ty),
            Node::Place(place) => types.push(place.ty),
        });
        !types.into_iter().any(|ty| mentions(ty, &mut |inner| matches!(inner, Type::Sized(_))))
    }

    /// The value of a constant or a static.
    pub(super) fn value(
        &self,
        definition: DefId,
        arguments: &[Type],
        witness: &Witness,
    ) -> Answer<Value> {
        self.remember(
            definition,
            arguments,
            |memos| &memos.value,
            witness,
            |witness| match &self.item(definition).kind {
                ItemKind::Const(_, value) | ItemKind::Static { value: Some(value), .. } => self
                    .evaluate(
                        self.scope(definition, arguments),
                        value,
                        self.value_type(definition, arguments, witness)?,
                        witness,
                    ),
                _ => super::invalid(self.item(definition).span, "a constant cannot read this"),
            },
        )
    }

    pub(super) fn evaluate(
        &self,
        scope: Scope,
        value: &ast::Expr,
        ty: Type,
        witness: &Witness,
    ) -> Answer<Value> {
        let body = Checker::constant(self, scope, value, ty.canonical(), witness)?;
        match body.expr.kind {
            ExprKind::Const(value, _) => Ok(value),
            _ => interpret::run(self, &body.expr, body.locals.len(), witness),
        }
    }

    pub(super) fn body(
        &self,
        definition: DefId,
        arguments: &[Type],
        witness: &Witness,
    ) -> Answer<Arc<Body>> {
        let compute = |witness: &Witness| {
            Checker::function(self, self.scope(definition, arguments), witness).map(Arc::new)
        };
        self.remember(definition, arguments, |memos| &memos.body, witness, compute)
    }

    pub(super) fn check_attributes(&self, item: &ast::Item, witness: &Witness) -> Answer<()> {
        match item.attributes.as_ref().and_then(|attributes| attributes.unknown) {
            Some((platforms, name)) if witness.is_in(platforms) => {
                unsupported(item.span, format_args!("an item under the macro `#[{name}]`"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn annotations(
        &self,
        span: Span,
        attributes: &Option<Box<Attributes>>,
        witness: &Witness,
    ) -> Annotations {
        let Some(attributes) = attributes else {
            return Annotations { span, ..Annotations::default() };
        };
        let lines = || attributes.docs.lines().map(str::trim_end);
        let indent = lines().filter_map(|line| line.find(|c| c != ' ')).min();
        let docs = indent.map(|indent| {
            Vec::from_iter(lines().map(|line| line.get(indent..).unwrap_or("")))
                .join("\n")
                .trim_matches('\n')
                .into()
        });
        Annotations { span, docs, deprecated: first(&attributes.deprecated, witness), origin: None }
    }
}

fn first(cases: &[(Platforms, Symbol)], witness: &Witness) -> Option<Symbol> {
    cases.iter().find(|(platforms, _)| witness.is_in(*platforms)).map(|(_, text)| *text)
}

fn link(item: &ast::Item, witness: &Witness) -> Link {
    let Some(attributes) = &item.attributes else {
        return Link { symbol: item.name, verbatim: false, is_rusts: false, libraries: Vec::new() };
    };
    let name = first(&attributes.link_names, witness).unwrap_or(item.name);
    let libraries = attributes
        .libraries
        .iter()
        .filter(|(platforms, _)| witness.is_in(*platforms))
        .map(|(_, library)| *library)
        .collect();
    let verbatim = name.strip_prefix('\x01');
    Link {
        symbol: verbatim.map_or(name, Symbol::from),
        verbatim: verbatim.is_some(),
        is_rusts: witness.is_in(item.exported_by_symbol()),
        libraries,
    }
}
