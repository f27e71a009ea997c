//! Types, paths and signatures.

use syn::parse::Parse;

use super::{Converter, Expanded, one_of, unsupported, unsupported_macro};
use crate::diagnostic::Span;
use crate::symbol::Symbol;
use crate::syntax::ast::*;
use crate::syntax::literal;
use crate::syntax::token::Kind;

impl Converter<'_, '_, '_, '_> {
    pub fn ty(&mut self, ty: &syn::Type) -> Ty {
        let start = self.reader.span(self.tokens[0].at);
        match ty {
            syn::Type::Path(syn::TypePath { qself: Some(qself), path, .. })
                if qself.position > 0
                    && qself.position + 1 == path.segments.len()
                    && path.segments.iter().all(|segment| segment.arguments.is_none()) =>
            {
                let [of_trait, name] =
                    [qself.position - 1, qself.position].map(|index| &path.segments[index].ident);
                Ty::Associated {
                    of: self.ty(&qself.ty).into(),
                    of_trait: self.symbol(of_trait),
                    name: self.symbol(name),
                    span: self.span(name.span()),
                }
            }
            syn::Type::Path(node) => self
                .path(node.qself.as_ref(), &node.path)
                .map_or_else(|(gap, span)| Ty::Gap(gap, span), Ty::Path),
            syn::Type::Ptr(node) => Ty::Pointer {
                mutable: matches!(node.mutability, syn::PointerMutability::Mut(_)),
                to: self.ty(&node.elem).into(),
            },
            syn::Type::Reference(node) => {
                Ty::Reference { mutable: node.mutability.is_some(), to: self.ty(&node.elem).into() }
            }
            syn::Type::Array(node) => {
                Ty::Array(self.ty(&node.elem).into(), self.expr(&node.len).into())
            }
            syn::Type::Slice(node) => Ty::Slice(self.ty(&node.elem).into()),
            syn::Type::Tuple(node) => {
                Ty::Tuple(node.elems.iter().map(|element| self.ty(element)).collect())
            }
            syn::Type::Group(syn::TypeGroup { elem, .. })
            | syn::Type::Paren(syn::TypeParen { elem, .. }) => self.ty(elem),
            syn::Type::Never(_) => Ty::Never,
            syn::Type::Infer(node) => Ty::Infer(self.span(node.underscore_token.span)),
            syn::Type::FnPtr(node) => {
                let span = self.span(node.fn_token.span);
                let parameters = node.inputs.iter().filter_map(|input| {
                    self.kept(&input.attrs, |this, platforms, _| {
                        let name = input
                            .name
                            .as_ref()
                            .map(|(name, _)| this.name(name))
                            .filter(|name| name.0 != "_");
                        Parameter {
                            platforms,
                            pattern: variable(name, false, span),
                            ty: this.ty(&input.ty),
                        }
                    })
                });
                let parameters = parameters.collect();
                let (abi, variadic) = (self.abi(node.abi.as_ref()), node.variadic.is_some());
                Ty::Function(Box::new(Signature {
                    abi,
                    parameters,
                    variadic,
                    result: self.result(&node.output),
                }))
            }
            syn::Type::Macro(node) => {
                let span = self.span(node.mac.bang_token.span);
                let cases = self.expansions(
                    &node.mac,
                    syn::Type::parse,
                    |this, ty| this.ty(ty),
                    |_, expanded| match expanded {
                        Expanded::Converted(ty) => ty,
                        Expanded::Builtin(call) => Ty::Gap(unsupported_macro(call), span),
                        Expanded::Failed => Ty::Gap(Gap::Invalid, span),
                    },
                );
                one_of(cases, Ty::Cases)
            }
            syn::Type::ImplTrait(node) => {
                Ty::Gap(unsupported("`impl Trait`"), self.span(node.impl_token.span))
            }
            syn::Type::TraitObject(node) => Ty::Gap(
                unsupported("a trait object"),
                node.dyn_token.as_ref().map_or(start, |node| self.span(node.span)),
            ),
            _ => Ty::Gap(unsupported("this type"), start),
        }
    }

    pub(super) fn path(
        &mut self,
        qself: Option<&syn::QSelf>,
        path: &syn::Path,
    ) -> Result<Path, (Gap, Span)> {
        let first = self.from(path.segments[0].ident.span())[0];
        let span = self.reader.span(first.at);
        let mut segments = path.segments.iter();
        let root = match (qself, first.kind) {
            (Some(qself), _) if qself.position > 0 => {
                return Err((unsupported("an item of a trait"), span));
            }
            (Some(qself), _) => Root::Type(self.ty(&qself.ty).into()),
            (None, Kind::Crate(id)) => segments.next().map_or(Root::Relative, |_| Root::Crate(id)),
            _ if path.leading_colon.is_some() => Root::Global,
            _ => Root::Relative,
        };
        if let Some(name) = first.name().filter(|_| path.segments.len() > 1) {
            self.reader.mention(name);
        }
        let segments = segments.map(|segment| {
            let arguments = if let syn::PathArguments::AngleBracketed(node) = &segment.arguments {
                Some(node)
            } else {
                None
            };
            self.segment(&segment.ident, arguments)
        });
        Ok(Path { root, segments: segments.collect(), span, mark: first.mark })
    }

    pub(super) fn segment(
        &mut self,
        name: &syn::Ident,
        arguments: Option<&syn::AngleBracketedGenericArguments>,
    ) -> Segment {
        let arguments =
            arguments.iter().flat_map(|list| &list.args).filter_map(|argument| match argument {
                syn::GenericArgument::Type(ty) => Some(Argument::Type(self.ty(ty))),
                syn::GenericArgument::Const(value) => Some(Argument::Const(self.expr(value))),
                _ => None,
            });
        Segment { arguments: arguments.collect(), name: self.symbol(name) }
    }

    pub(super) fn generics(&mut self, generics: &syn::Generics) -> Box<[Generic]> {
        let has_clause = generics.where_clause.is_some();
        let is_relaxed = |bound: &syn::TypeParamBound| matches!(bound, syn::TypeParamBound::Trait(bound) if bound.maybe.is_some());
        let clause_relaxes = generics.where_clause.iter().flat_map(|clause| &clause.predicates).any(|predicate| {
            matches!(predicate, syn::WherePredicate::Type(predicate) if predicate.bounds.iter().any(is_relaxed))
        });
        let generics = generics.params.iter().filter_map(|parameter| match parameter {
            syn::GenericParam::Lifetime(_) => None,
            syn::GenericParam::Type(node) => {
                let default = node.default.as_ref().map(|(_, ty)| Argument::Type(self.ty(ty)));
                let is_selective =
                    has_clause || node.bounds.iter().any(|bound| self.is_selective(bound));
                Some(Generic {
                    name: self.symbol(&node.ident),
                    constant: None,
                    default,
                    is_selective,
                    may_be_unsized: clause_relaxes || node.bounds.iter().any(is_relaxed),
                })
            }
            syn::GenericParam::Const(node) => {
                let default =
                    node.default.as_ref().map(|(_, value)| Argument::Const(self.expr(value)));
                Some(Generic {
                    name: self.symbol(&node.ident),
                    constant: Some(self.ty(&node.ty)),
                    default,
                    is_selective: false,
                    may_be_unsized: false,
                })
            }
        });
        generics.collect()
    }

    fn is_selective(&self, bound: &syn::TypeParamBound) -> bool {
        const OF_ALL_INTEGERS: &[&str] = &[
            "Add",
            "AddAssign",
            "BitAnd",
            "BitOr",
            "BitXor",
            "Clone",
            "Copy",
            "Debug",
            "Default",
            "Div",
            "Eq",
            "Mul",
            "Not",
            "Ord",
            "PartialEq",
            "PartialOrd",
            "Rem",
            "Send",
            "Sized",
            "Sub",
            "Sync",
        ];
        let syn::TypeParamBound::Trait(bound) = bound else { return false };
        let name = bound.path.segments.last().map(|last| self.symbol(&last.ident));
        !OF_ALL_INTEGERS.contains(&name.unwrap_or_default().as_str())
    }

    pub(super) fn signature(&mut self, signature: &syn::Signature) -> Signature {
        let parameters = signature.inputs.iter().filter_map(|input| match input {
            syn::FnArg::Typed(node) => self.kept(&node.attrs, |this, platforms, _| Parameter {
                platforms,
                pattern: this.pattern(&node.pat),
                ty: this.ty(&node.ty),
            }),
            syn::FnArg::Receiver(node) => Some(self.receiver(node)),
        });
        let parameters = parameters.collect();
        let result = match &signature.asyncness {
            Some(keyword) => Ty::Gap(unsupported("`async`"), self.span(keyword.span)),
            None => self.result(&signature.output),
        };
        Signature {
            abi: self.abi(signature.abi.as_ref()),
            parameters,
            variadic: signature.variadic.is_some(),
            result,
        }
    }

    fn receiver(&mut self, receiver: &syn::Receiver) -> Parameter {
        let token = self.from(receiver.self_token.span)[0];
        let span = self.reader.span(token.at);
        let own = Ty::Path(Path::single("Self".into(), span, token.mark));
        let ty = match &receiver.kind {
            syn::ReceiverKind::Reference(_, _, mutable) => {
                Ty::Reference { mutable: mutable.is_some(), to: own.into() }
            }
            syn::ReceiverKind::Typed(_, ty) => self.ty(ty),
            _ => own,
        };
        let pattern =
            variable(Some(Name("self".into(), token.mark)), receiver.mutability.is_some(), span);
        Parameter { platforms: self.reader.here.platforms, pattern, ty }
    }

    fn result(&mut self, output: &syn::ReturnType) -> Ty {
        match output {
            syn::ReturnType::Default => Ty::Tuple(Vec::new()),
            syn::ReturnType::Type(_, ty) => self.ty(ty),
        }
    }

    fn abi(&self, abi: Option<&syn::Abi>) -> Symbol {
        let Some(abi) = abi else { return "Rust".into() };
        abi.name
            .as_ref()
            .and_then(|name| literal::string(&self.from(name.span())[0]).ok())
            .unwrap_or_else(|| "C".into())
    }
}

fn variable(name: Option<Name>, mutable: bool, span: Span) -> Pattern {
    let kind = name.map_or(PatternKind::Wild, |name| PatternKind::Name {
        name,
        mutable,
        by_reference: false,
        inner: None,
    });
    Pattern { kind, span }
}
