//! Finds what a path in an expression names, if that is not a variable.

use super::{Checker, Hint};
use crate::eval::Answer;
use crate::eval::infer::optional;
use crate::model::Type;
use crate::model::body::Expr;
use crate::resolve::{DefId, Meaning, Namespace};
use crate::syntax::ast::{self, ItemKind};

/// What a path that is not a variable means.
pub enum Named {
    Value(Expr),
    /// A constant, a static or a function, with its generic arguments.
    Item(DefId, Vec<Type>),
    /// Of a tuple struct or a unit struct.
    Constructor(Type),
    /// Of this `Option`.
    Some(Type),
}

impl Checker<'_> {
    pub(super) fn named(&self, path: &ast::Path, hint: Hint) -> Answer<Named> {
        let (evaluator, scope, witness) = (self.evaluator, self.scope(), self.witness);
        let (ty, rest) = match evaluator.local_type(scope, path, witness).transpose()? {
            Some((Type::Const(bits), [])) => {
                let mut generics = evaluator.generics(scope.definition);
                let declared = generics
                    .find(|generic| Some(generic.name) == path.as_name())
                    .and_then(|generic| generic.constant.as_ref());
                return Ok(Named::Value(
                    self.bits(bits.into(), declared.map_or(Ok(self.usize()), |ty| self.ty(ty))?),
                ));
            }
            Some(found) => found,
            None => {
                let (meaning, used) = evaluator.resolve(scope, path, Namespace::Values, witness)?;
                let (segment, rest) = (&path.segments[used - 1], &path.segments[used..]);
                match meaning {
                    Meaning::Variant(definition, index) if evaluator.is_core(definition) => {
                        // `None::<T>` or `Option::<T>::None`
                        let ty = match path
                            .segments
                            .iter()
                            .find_map(|segment| segment.arguments.first())
                        {
                            Some(ast::Argument::Type(ty)) => {
                                evaluator.option(self.ty(ty)?, witness)?
                            }
                            _ => self.option_type(path, hint)?,
                        };
                        return self.option_variant(index == 1, ty);
                    }
                    Meaning::Variant(definition, index) => {
                        let ItemKind::Enum(variants) = &evaluator.item(definition).kind else {
                            unreachable!("a variant is an enum's")
                        };
                        return self.member(
                            evaluator.named_type(definition, &[], witness)?,
                            variants[index].name,
                            segment,
                        );
                    }
                    Meaning::Definition(definition)
                        if evaluator.program.namespace(definition) == Namespace::Values =>
                    {
                        return Ok(Named::Item(
                            definition,
                            evaluator.arguments(
                                scope,
                                definition,
                                Vec::new(),
                                segment,
                                self.span,
                                witness,
                            )?,
                        ));
                    }
                    _ => (evaluator.meant_type(scope, meaning, segment, self.span, witness)?, rest),
                }
            }
        };
        match rest {
            [] => Ok(Named::Constructor(self.known(ty.canonical()))),
            [segment] => self.member(self.known(ty.canonical()), segment.name, segment),
            _ => self.unsupported("an associated type"),
        }
    }

    fn option_variant(&self, is_some: bool, ty: Type) -> Answer<Named> {
        if is_some { Ok(Named::Some(ty)) } else { self.option(None, ty).map(Named::Value) }
    }

    pub(super) fn member(
        &self,
        ty: Type,
        name: crate::symbol::Symbol,
        segment: &ast::Segment,
    ) -> Answer<Named> {
        let (evaluator, witness) = (self.evaluator, self.witness);
        if let Type::Enum(path, _) = ty
            && let Some(definition) = evaluator.enum_at(path, witness)
            && let Some(variant) = evaluator
                .enumeration(definition, witness)?
                .variants
                .iter()
                .find(|variant| variant.name == name)
        {
            return Ok(Named::Value(self.bits(variant.bits, ty)));
        }
        match (self.associated(ty, name)?, name.as_str()) {
            (Some((member, outer)), _) => Ok(Named::Item(
                member,
                evaluator.arguments(self.scope(), member, outer, segment, self.span, witness)?,
            )),
            (None, "Some" | "None") if optional(ty).is_some() => {
                self.option_variant(name == "Some", ty)
            }
            (None, "default") => match evaluator.program.core(
                &["default", "Default", "default"],
                Namespace::Values,
                witness,
            ) {
                Some(Meaning::Definition(default)) => Ok(Named::Item(default, vec![ty])),
                _ => unreachable!("core has Default"),
            },
            _ => self.unsupported(format_args!("`{ty}::{name}`")),
        }
    }
}
