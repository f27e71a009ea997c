//! Finds the type that source names.

use internment::Intern;

use super::infer::{self, Class, Holes};
use super::{Answer, Evaluator, Scope, gap, invalid, unsupported};
use crate::diagnostic::Span;
use crate::limits;
use crate::model::{Int, Parameter, Path, PathData, Signature, Type};
use crate::resolve::{DefId, Meaning, Namespace};
use crate::syntax::ast::{self, ItemKind, PatternKind, Root, Ty, Visibility};
use crate::target::ask;
use crate::target::{Platforms, Witness};

impl Evaluator {
    pub(super) fn ty(&self, scope: Scope, ty: &Ty, witness: &Witness) -> Answer<Type> {
        let holes = scope.holes.map(|holes| Holes { in_value_path: false, ..holes });
        let scope = Scope { holes, ..scope };
        let pointee = |ty: &Ty| self.pointee(scope, ty, witness).map(Intern::new);
        Ok(match ty {
            Ty::Path(path) => match self.type_prefix(scope, path, witness)? {
                (ty, []) => ty,
                _ => return unsupported(path.span, "an associated type"),
            },
            Ty::Pointer { mutable, to } => Type::Pointer { mutable: *mutable, to: pointee(to)? },
            Ty::Reference { mutable, to } => {
                Type::Reference { mutable: *mutable, to: pointee(to)? }
            }
            Ty::Slice(element) => Type::Slice(self.ty(scope, element, witness)?.into()),
            Ty::Array(element, length) => infer::array(
                self.ty(scope, element, witness)?,
                self.length(scope, length, witness)?,
            ),
            Ty::Tuple(elements) => tuple(
                elements
                    .iter()
                    .map(|element| self.ty(scope, element, witness))
                    .collect::<Answer<_>>()?,
            ),
            Ty::Function(signature) => {
                Type::Function(Intern::new(self.signature(scope, signature, witness)?))
            }
            &Ty::Associated { ref of, of_trait, name, span } => {
                let of = self.ty(scope, of, witness)?;
                self.associated_type(scope, of, [of_trait, name], span, witness)?
            }
            Ty::Never => Type::Never,
            Ty::Infer(span) => match scope.holes {
                Some(holes) => holes.at(ty, 0, Class::Any),
                None => return invalid(*span, "an item's types cannot be left out"),
            },
            Ty::Cases(cases) => return self.ty(scope, case(cases, witness), witness),
            Ty::Gap(why, span) => return gap(*why, *span),
        })
    }

    pub(super) fn signature(
        &self,
        scope: Scope,
        signature: &ast::Signature,
        witness: &Witness,
    ) -> Answer<Signature> {
        let parameter = |parameter: &ast::Parameter| {
            let name = if let PatternKind::Name { name, .. } = parameter.pattern.kind {
                Some(name.0)
            } else {
                None
            };
            Ok(Parameter { name, ty: self.ty(scope, &parameter.ty, witness)? })
        };
        let parameters = signature
            .parameters
            .iter()
            .filter(|parameter| witness.is_in(parameter.platforms))
            .map(parameter)
            .collect::<Answer<_>>()?;
        Ok(Signature {
            abi: signature.abi,
            parameters,
            variadic: signature.variadic,
            result: self.ty(scope, &signature.result, witness)?,
        })
    }

    /// The type that a path starts with, and the segments after it.
    pub(super) fn type_prefix<'p>(
        &self,
        scope: Scope,
        path: &'p ast::Path,
        witness: &Witness,
    ) -> Answer<(Type, &'p [ast::Segment])> {
        if let Some(found) = self.local_type(scope, path, witness) {
            return found;
        }
        let (meaning, used) = self.resolve(scope, path, Namespace::Types, witness)?;
        Ok((
            self.meant_type(scope, meaning, &path.segments[used - 1], path.span, witness)?,
            &path.segments[used..],
        ))
    }

    /// The same, if it starts with `<T>`, `Self` or a generic parameter.
    pub(super) fn local_type<'p>(
        &self,
        scope: Scope,
        path: &'p ast::Path,
        witness: &Witness,
    ) -> Option<Answer<(Type, &'p [ast::Segment])>> {
        let (first, rest) = path.segments.split_first()?;
        Some(match &path.root {
            Root::Type(ty) => self.ty(scope, ty, witness).map(|ty| (ty, &path.segments[..])),
            Root::Relative if first.name == "Self" => {
                self.self_type(scope, path.span, witness).map(|ty| (ty, rest))
            }
            Root::Relative => Ok((self.argument(scope, first.name, witness)?, rest)),
            _ => return None,
        })
    }

    pub(super) fn resolve(
        &self,
        scope: Scope,
        path: &ast::Path,
        namespace: Namespace,
        witness: &Witness,
    ) -> Answer<(Meaning, usize)> {
        match self.program.resolve(scope.module, path, namespace, witness) {
            Ok((Meaning::Unknown, _)) => match self.program.fault_behind(scope.module, path) {
                Some(fault) => Err(fault.clone().into()),
                None => {
                    let names =
                        Vec::from_iter(path.segments.iter().map(|segment| segment.name.as_str()));
                    unsupported(path.span, format_args!("`{}`", names.join("::")))
                }
            },
            Ok(found) => Ok(found),
            Err(fault) => invalid(path.span, fault.to_string()),
        }
    }

    pub(super) fn meant_type(
        &self,
        scope: Scope,
        meaning: Meaning,
        segment: &ast::Segment,
        span: Span,
        witness: &Witness,
    ) -> Answer<Type> {
        match meaning {
            Meaning::Primitive(name) => {
                Ok(primitive(&name, witness).expect("the resolver knows the primitives"))
            }
            Meaning::Definition(definition)
                if matches!(self.item(definition).kind, ItemKind::Trait(_)) =>
            {
                unsupported(span, "a trait")
            }
            Meaning::Definition(definition) => {
                let arguments =
                    self.arguments(scope, definition, Vec::new(), segment, span, witness)?;
                self.named_type(definition, &arguments, witness)
            }
            Meaning::Variant(..) => unsupported(span, "a variant with braces"),
            _ => invalid(span, format!("`{}` is not a type", segment.name)),
        }
    }

    pub(super) fn named_type(
        &self,
        definition: DefId,
        arguments: &[Type],
        witness: &Witness,
    ) -> Answer<Type> {
        let item = self.item(definition);
        let path = |witness: &Witness| self.path(definition, arguments, witness);
        let compute = |witness: &Witness| match &item.kind {
            ItemKind::Alias(target) => {
                let target = self.ty(self.scope(definition, arguments), target, witness)?;
                check_size(target, item.span)?;
                let has_name =
                    arguments.is_empty() && matches!(item.visibility, Visibility::Public);
                Ok(if has_name { Type::Alias(path(witness)?, Intern::new(target)) } else { target })
            }
            ItemKind::Enum(_) if self.is_core(definition) => {
                match (item.name.as_str(), arguments) {
                    ("void", _) => Ok(Type::Void),
                    ("CStr", _) => Ok(Type::CStr),
                    ("char", _) => Ok(Type::Int(Int::new(
                        8,
                        ask!(witness, bool, |target| target.c_char_signed),
                    ))),
                    ("Option", _) => self.nullable(Type::Record(path(witness)?), witness),
                    (sign @ ("Signed" | "Unsigned"), [Type::Int(int)]) => {
                        Ok(Type::Int(Int { signed: sign == "Signed", ..*int }))
                    }
                    ("Signed" | "Unsigned", _) => {
                        unsupported(item.span, "a method of an integer whose type is not known yet")
                    }
                    (long, _) => Ok(Type::Int(Int::new(
                        ask!(witness, u8, |target| target.c_long_bytes) * 8,
                        long == "long",
                    ))),
                }
            }
            ItemKind::Enum(variants)
                if variants.iter().any(|variant| witness.is_in(variant.platforms))
                    && !variants
                        .iter()
                        .any(|variant| variant.has_fields && witness.is_in(variant.platforms)) =>
            {
                Ok(Type::Enum(path(witness)?, self.enumeration(definition, witness)?.int))
            }
            // An enum with fields has no layout, but a pointer may point to it.
            _ => Ok(Type::Record(path(witness)?)),
        };
        match arguments.iter().any(|&argument| infer::is_open(argument)) {
            true => self.once(item, Some(definition), || compute(witness)),
            false => self.remember(definition, arguments, |memos| &memos.ty, witness, compute),
        }
    }

    pub(super) fn self_type(&self, scope: Scope, span: Span, witness: &Witness) -> Answer<Type> {
        let definition =
            self.program.definitions[scope.definition].owner.unwrap_or(scope.definition);
        let item = self.item(definition);
        let arguments = &scope.arguments[..item.generics.len().min(scope.arguments.len())];
        match &item.kind {
            ItemKind::Impl { ty, .. } => self.once(ty, Some(definition), || {
                self.ty(self.scope(definition, arguments), ty, witness)
            }),
            ItemKind::Record { .. } | ItemKind::Enum(_) => {
                self.named_type(definition, arguments, witness)
            }
            _ => invalid(span, "`Self` means nothing here"),
        }
    }

    /// The declared type of a constant or a static, or a function's as a pointer.
    pub(super) fn value_type(
        &self,
        definition: DefId,
        arguments: &[Type],
        witness: &Witness,
    ) -> Answer<Type> {
        let scope = self.scope(definition, arguments);
        match &self.item(definition).kind {
            ItemKind::Const(ty, _) | ItemKind::Static { ty, .. } => self.ty(scope, ty, witness),
            ItemKind::Function(function) => Ok(Type::Function(Intern::new(self.signature(
                scope,
                &function.signature,
                witness,
            )?))),
            _ => unreachable!("the definition is a value"),
        }
    }
}

pub fn primitive(name: &str, witness: &Witness) -> Option<Type> {
    Some(match name {
        "bool" => Type::Bool,
        "char" => Type::Char,
        "str" => Type::Str,
        "f32" => Type::F32,
        "f64" => Type::F64,
        _ => match (name.starts_with('i'), name.strip_prefix(['i', 'u'])?) {
            (signed, "size") => size_type(signed, witness),
            (signed, bits) => Type::Int(Int::new(
                bits.parse().ok().filter(|bits: &u8| *bits >= 8 && bits.is_power_of_two())?,
                signed,
            )),
        },
    })
}

pub fn size_type(signed: bool, witness: &Witness) -> Type {
    Type::Int(Int::size(witness.pointer_bytes(), signed))
}

pub fn tuple(elements: Vec<Type>) -> Type {
    if elements.is_empty() {
        return Type::Unit;
    }
    let arguments = elements.into_iter().map(Type::canonical).collect();
    Type::Record(Path::new(PathData {
        krate: Some("core".into()),
        name: PathData::TUPLE.into(),
        arguments,
        ..PathData::default()
    }))
}

/// The witness's expansion of a macro that has several definitions.
pub fn case<'c, T>(cases: &'c [(Platforms, T)], witness: &Witness) -> &'c T {
    &cases
        .iter()
        .find(|(platforms, _)| witness.is_in(*platforms))
        .expect("a call has a case for each platform")
        .1
}

pub fn check_size(ty: Type, span: Span) -> Answer<()> {
    let mut parts = 0;
    let mut count = |_| {
        parts += 1;
        parts > limits::TYPE_PARTS
    };
    match infer::mentions(ty, &mut count) {
        true => {
            invalid(span, format!("this makes a type of more than {} parts", limits::TYPE_PARTS))
        }
        false => Ok(()),
    }
}
