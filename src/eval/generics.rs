//! Generic arguments, and the lengths of arrays.

use super::infer::{Class, UNKNOWN_LENGTH};
use super::types::size_type;
use super::{Answer, Evaluator, Scope, invalid, unsupported};
use crate::diagnostic::Span;
use crate::model::{Type, Value};
use crate::resolve::{DefId, Namespace};
use crate::symbol::Symbol;
use crate::syntax::ast::{self, Argument, ExprKind, Ty};
use crate::target::Witness;

impl Evaluator {
    /// What a generic parameter by this name stands for, unless an item of an inner block hides it.
    pub(super) fn argument(&self, scope: Scope, name: Symbol, witness: &Witness) -> Option<Type> {
        let mut all = scope.arguments.iter().zip(self.generics(scope.definition));
        let (&ty, generic) = all.find(|(_, generic)| generic.name == name)?;
        let namespace =
            if generic.constant.is_some() { Namespace::Values } else { Namespace::Types };
        let path = ast::Path::single(name, Span::default(), Default::default());
        let item = |module| self.program.resolve(module, &path, namespace, witness).ok();
        let home = self.program.definitions[scope.definition].module;
        (scope.module == home || item(scope.module) == item(home)).then_some(ty)
    }

    /// Adds the arguments of a definition's own parameters to those of its `impl`.
    pub(super) fn arguments(
        &self,
        scope: Scope,
        definition: DefId,
        mut arguments: Vec<Type>,
        segment: &ast::Segment,
        span: Span,
        witness: &Witness,
    ) -> Answer<Vec<Type>> {
        let generics = &self.item(definition).generics;
        if segment.arguments.len() > generics.len() {
            if self.is_core(definition) {
                return unsupported(span, format_args!("`{}` with these arguments", segment.name));
            }
            return invalid(span, format!("`{}` has too many generic arguments", segment.name));
        }
        let is_pointer = self.is_core(definition)
            && matches!(self.item(definition).name.as_str(), "Box" | "NonNull");
        for (index, generic) in generics.iter().enumerate() {
            let (scope, argument) =
                match (segment.arguments.get(index), &generic.default, scope.holes) {
                    (Some(argument), ..) => (scope, argument),
                    (None, default, Some(holes))
                        if default.is_none()
                            || holes.in_value_path && segment.arguments.is_empty() =>
                    {
                        arguments.push(holes.at(segment, index, Class::Any));
                        continue;
                    }
                    (None, Some(default), _) => (self.scope(definition, &arguments), default),
                    _ => {
                        return invalid(
                            span,
                            format!("`{}` needs generic arguments", segment.name),
                        );
                    }
                };
            arguments.push(match (argument, &generic.constant) {
                (Argument::Type(ty), None) if is_pointer => {
                    self.pointee(scope, ty, witness)?.canonical()
                }
                (Argument::Type(ty), None) | (Argument::Type(ty @ Ty::Infer(_)), _) => {
                    self.ty(scope, ty, witness)?.canonical()
                }
                (Argument::Const(value), Some(ty)) => self.constant_argument(
                    scope,
                    value,
                    self.ty(self.scope(definition, &[]), ty, witness)?,
                    witness,
                )?,
                (Argument::Type(Ty::Path(path)), Some(ty)) => {
                    let value = ast::Expr { kind: ExprKind::Path(path.clone().into()), span };
                    self.constant_argument(
                        scope,
                        &value,
                        self.ty(self.scope(definition, &[]), ty, witness)?,
                        witness,
                    )?
                }
                _ => {
                    return invalid(
                        span,
                        format!(
                            "`{}` is given a type for a constant, or a constant for a type",
                            segment.name
                        ),
                    );
                }
            });
        }
        Ok(arguments)
    }

    pub(super) fn length(
        &self,
        scope: Scope,
        length: &ast::Expr,
        witness: &Witness,
    ) -> Answer<Type> {
        match length.kind {
            ExprKind::Literal(ast::Literal::Int(small @ ..0x1_0000, None)) => {
                Ok(Type::Const(small as u64))
            }
            _ => self.constant_argument(scope, length, size_type(false, witness), witness),
        }
    }

    fn constant_argument(
        &self,
        scope: Scope,
        value: &ast::Expr,
        ty: Type,
        witness: &Witness,
    ) -> Answer<Type> {
        if let ExprKind::Path(path) = &value.kind
            && let Some(argument @ (Type::Const(_) | Type::Unknown(_))) =
                path.as_name().and_then(|name| self.argument(scope, name, witness))
        {
            return Ok(argument);
        }
        match self.evaluate(scope, value, ty, witness)? {
            Value::Bits(bits) if bits < UNKNOWN_LENGTH.into() => Ok(Type::Const(bits as u64)),
            _ if ty == size_type(false, witness) => {
                invalid(value.span, "this is too large for a length")
            }
            _ => unsupported(value.span, "this generic argument"),
        }
    }
}
