//! Items, without their attributes and visibility.

use smallvec::{SmallVec, smallvec};

use super::Converter;
use crate::symbol::Symbol;
use crate::syntax::ast::*;
use crate::syntax::fault::Fault;
use crate::syntax::read::Definition;
use crate::syntax::token::Kind;

/// A `use` makes several, and what is of no use to a binding makes none.
type Definitions = SmallVec<[Definition; 1]>;

impl Converter<'_, '_, '_, '_> {
    pub fn item(&mut self, item: &syn::Item) -> Definitions {
        let none = syn::Generics::default();
        self.notice_inner_lints();
        let (name, generics, kind) = match item {
            syn::Item::Const(node) => (
                &node.ident,
                &node.generics,
                ItemKind::Const(self.ty(&node.ty), self.expr(&node.expr)),
            ),
            syn::Item::Static(node) => {
                (&node.ident, &none, self.variable(&node.ty, &node.mutability, Some(&node.expr)))
            }
            syn::Item::Fn(node) => (
                &node.sig.ident,
                &node.sig.generics,
                self.function(&node.sig, Some(&node.block), None),
            ),
            syn::Item::Type(node) => {
                (&node.ident, &node.generics, ItemKind::Alias(self.ty(&node.ty)))
            }
            syn::Item::Struct(node) => {
                let shape = match node.fields {
                    syn::Fields::Named(_) => Shape::Named,
                    syn::Fields::Unnamed(_) => Shape::Tuple,
                    syn::Fields::Unit => Shape::Unit,
                };
                (
                    &node.ident,
                    &node.generics,
                    ItemKind::Record {
                        is_union: false,
                        shape,
                        fields: self.fields(node.fields.iter(), &node.ident),
                    },
                )
            }
            syn::Item::Union(node) => {
                let fields = self.fields(node.fields.named.iter(), &node.ident);
                (
                    &node.ident,
                    &node.generics,
                    ItemKind::Record { is_union: true, shape: Shape::Named, fields },
                )
            }
            syn::Item::Enum(node) => (
                &node.ident,
                &node.generics,
                ItemKind::Enum(
                    node.variants.iter().filter_map(|variant| self.variant(variant)).collect(),
                ),
            ),
            syn::Item::ExternCrate(node) => {
                self.reader.mention(self.symbol(&node.ident));
                let name = node.rename.as_ref().map_or(&node.ident, |(_, name)| name);
                (name, &none, ItemKind::ExternCrate(self.symbol(&node.ident)))
            }
            syn::Item::Use(node) => {
                let root = if node.leading_colon.is_some() { Root::Global } else { Root::Relative };
                let path = Path {
                    root,
                    segments: smallvec![],
                    span: self.span(node.use_token.span),
                    mark: Mark::default(),
                };
                let mut imports = smallvec![];
                self.imports(&node.tree, path, &mut imports);
                return imports;
            }
            _ => return self.refuse(),
        };
        smallvec![self.definition(name, generics, kind)]
    }

    pub fn foreign_item(&mut self, item: &syn::ForeignItem, abi: Symbol) -> Definitions {
        let (name, kind) = match item {
            syn::ForeignItem::Fn(node) => {
                let kind = self.function(&node.sig, None, Some(abi));
                return smallvec![self.definition(&node.sig.ident, &node.sig.generics, kind)];
            }
            syn::ForeignItem::Static(node) => {
                (&node.ident, self.variable(&node.ty, &node.mutability, None))
            }
            syn::ForeignItem::Type(node) => (&node.ident, ItemKind::Enum(Vec::new())),
            _ => return self.refuse(),
        };
        smallvec![self.definition(name, &syn::Generics::default(), kind)]
    }

    pub fn member(&mut self, item: &syn::ImplItem) -> Definitions {
        self.notice_inner_lints();
        let (name, generics, kind) = match item {
            syn::ImplItem::Const(node) => (
                &node.ident,
                &node.generics,
                ItemKind::Const(self.ty(&node.ty), self.expr(&node.expr)),
            ),
            syn::ImplItem::Type(node) => {
                (&node.ident, &node.generics, ItemKind::Alias(self.ty(&node.ty)))
            }
            syn::ImplItem::Fn(node) => (
                &node.sig.ident,
                &node.sig.generics,
                self.function(&node.sig, Some(&node.block), None),
            ),
            _ => return self.refuse(),
        };
        smallvec![self.definition(name, generics, kind)]
    }

    pub fn implementation(
        &mut self,
        item: &syn::ItemImpl,
        members: Vec<Item>,
        declarations: Vec<Declaration>,
    ) -> Definition {
        let of_trait = item.trait_.as_ref().map(|(path, _)| {
            // Naming a trait is no reason to read its crate, so the path is not mentioned.
            let mut root = if path.leading_colon.is_some() { Root::Global } else { Root::Relative };
            let mut segments = SmallVec::new();
            for syn::PathSegment { ident, .. } in &path.segments {
                match self.from(ident.span())[0].kind {
                    Kind::Crate(id) => root = Root::Crate(id),
                    _ => segments.push(self.segment(ident, None)),
                }
            }
            let has_arguments = path.segments.iter().any(|segment| !segment.arguments.is_none());
            let span = self.span(item.impl_token.span);
            let path = Path { root, segments, span, mark: Mark::default() };
            Box::new(TraitImpl { path, has_arguments, declarations })
        });
        let kind = ItemKind::Impl { ty: self.ty(&item.self_ty), of_trait, members };
        Definition {
            generics: self.generics(&item.generics),
            ..Definition::new(&self.from(item.impl_token.span)[0], kind)
        }
    }

    fn definition(
        &mut self,
        name: &syn::Ident,
        generics: &syn::Generics,
        kind: ItemKind,
    ) -> Definition {
        Definition {
            generics: self.generics(generics),
            ..Definition::new(&self.from(name.span())[0], kind)
        }
    }

    /// A statement or a variant that lets literals overflow does so for its whole item.
    fn notice_inner_lints(&mut self) {
        if self.tokens.iter().any(|token| token.word() == "overflowing_literals") {
            self.reader.here.lets_literals_wrap = true;
        }
    }

    /// syn takes some items that stable Rust does not.
    fn refuse(&self) -> Definitions {
        self.reader
            .report(Fault { at: self.tokens[0].at, message: "this item is not valid here".into() });
        smallvec![]
    }

    fn variable(
        &mut self,
        ty: &syn::Type,
        mutability: &syn::StaticMutability,
        value: Option<&syn::Expr>,
    ) -> ItemKind {
        let mutable = matches!(mutability, syn::StaticMutability::Mut(_));
        ItemKind::Static { ty: self.ty(ty), mutable, value: value.map(|value| self.expr(value)) }
    }

    fn function(
        &mut self,
        declared: &syn::Signature,
        body: Option<&syn::Block>,
        abi: Option<Symbol>,
    ) -> ItemKind {
        let mut signature = self.signature(declared);
        signature.abi = abi.unwrap_or(signature.abi);
        let (is_const, has_receiver) =
            (declared.constness.is_some(), declared.receiver().is_some());
        let function = Function {
            signature,
            is_const,
            has_receiver,
            body: body.map(|body| self.block(body, None)),
        };
        ItemKind::Function(Box::new(LazyFunction::new(Box::new(|| function))))
    }

    fn fields<'s>(
        &mut self,
        fields: impl Iterator<Item = &'s syn::Field>,
        owner: &syn::Ident,
    ) -> Vec<Field> {
        let field = |field: &syn::Field| {
            self.kept(&field.attrs, |this, platforms, header| Field {
                name: field.ident.as_ref().map(|name| this.symbol(name)),
                span: this.span(field.ident.as_ref().unwrap_or(owner).span()),
                platforms,
                public: matches!(field.vis, syn::Visibility::Public(_)),
                attributes: header.attributes,
                ty: this.ty(&field.ty),
            })
        };
        fields.filter_map(field).collect()
    }

    fn variant(&mut self, variant: &syn::Variant) -> Option<Variant> {
        self.kept(&variant.attrs, |this, platforms, header| Variant {
            name: this.symbol(&variant.ident),
            span: this.span(variant.ident.span()),
            platforms,
            attributes: header.attributes,
            has_fields: !matches!(variant.fields, syn::Fields::Unit),
            value: variant.discriminant.as_ref().map(|(_, value)| this.expr(value)),
        })
    }

    fn imports(&mut self, tree: &syn::UseTree, mut path: Path, out: &mut Definitions) {
        let (last, name) = match tree {
            syn::UseTree::Group(node) => {
                return node.items.iter().for_each(|tree| self.imports(tree, path.clone(), out));
            }
            syn::UseTree::Path(node) => {
                self.extend(&mut path, &node.ident);
                return self.imports(&node.tree, path, out);
            }
            syn::UseTree::Glob(node) => {
                let kind = ItemKind::Use { path, is_glob: true, types_only: true };
                return out.push(Definition::new(&self.from(node.star_token.span)[0], kind));
            }
            syn::UseTree::Name(node) => (&node.ident, &node.ident),
            syn::UseTree::Rename(node) => (&node.ident, &node.rename),
        };
        let types_only = self.symbol(last) == "self" && !path.segments.is_empty();
        if !types_only {
            self.extend(&mut path, last);
        }
        if let Some(name) = path.as_name() {
            self.reader.export(name);
        }
        let own_name = path
            .segments
            .last()
            .map(|segment| segment.name)
            .filter(|_| self.symbol(name) == "self");
        let definition = Definition::new(
            &self.from(name.span())[0],
            ItemKind::Use { path, is_glob: false, types_only },
        );
        out.push(Definition { name: own_name.unwrap_or(definition.name), ..definition });
    }

    fn extend(&self, path: &mut Path, ident: &syn::Ident) {
        path.span = self.span(ident.span());
        if let Kind::Crate(id) = self.from(ident.span())[0].kind {
            path.root = Root::Crate(id);
            return;
        }
        if path.segments.is_empty() {
            self.reader.mention(self.symbol(ident));
        }
        path.segments.push(Segment { name: self.symbol(ident), arguments: Box::default() });
    }
}
