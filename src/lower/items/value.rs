//! Values: their definitions, and their public names.

use ocaml_ast::{Binding, Doc, Expr, Item as Ml, Pattern, Type as Ty};

use crate::lower::access::allocate;
use crate::lower::context::name;
use crate::lower::names::Namespace;
use crate::lower::piece::{Piece, Section, Side};
use crate::lower::types::Spelling;
use crate::lower::{Context, Extern, Form, Lowered, Refusal, body, calls, docs};
use crate::model::{Entry, Item, Type, Value};

impl Context<'_> {
    /// A value's definition, and its public name unless a type's module has that.
    pub(in crate::lower) fn lower_value(&self, entry: &Entry, piece: &mut Piece) -> Lowered<()> {
        let path = entry.path;
        let is_exported = entry.public && path.owner.is_none();
        let mut literal = None;
        match &entry.item {
            Item::Const { ty, value } => {
                let binding =
                    self.constant_binding(path, self.constant_type(path, *ty, value), value)?;
                if is_exported && !self.is_flat() && binding.ty.is_none() {
                    literal = Some(binding.value);
                } else {
                    piece.definition.push(binding);
                }
            }
            Item::Static { ty, value, .. } => self.lower_static(entry, *ty, value, piece)?,
            Item::Function { body: None, .. } => return Err(Refusal::reported()),
            Item::Function { signature, body: Some(it) } => {
                piece.definition =
                    body::lower(self, path, &self.signature(path, signature), it)?.bindings;
                if is_exported {
                    self.add_forms(entry, piece);
                }
            }
            Item::Extern { signature, link } => {
                let it = calls::function(self, path, &self.signature(path, signature), link)?;
                self.lower_extern(entry, it, piece);
                return Ok(());
            }
            Item::ExternStatic { ty, link, .. } => {
                self.lower_extern(entry, calls::static_(self, path, *ty, link)?, piece);
                return Ok(());
            }
            Item::Alias(_) | Item::Record(_) | Item::Enum(_) | Item::Synonym(_) => {
                unreachable!("not a value")
            }
        }
        if is_exported {
            let naming = self.naming(Namespace::Value, path);
            let place = |side| Section::Values(Form::Plain).at(side).within(naming.scope);
            if !self.is_flat() || naming.public != naming.internal {
                let value = literal.unwrap_or_else(|| self.defined(entry));
                piece.add(place(Side::Ml), Ml::let_(name(naming.public), value));
            }
            piece.add(
                place(Side::Mli),
                self.declaration(entry, &naming.public, self.value_ty(entry)),
            );
        }
        Ok(())
    }

    /// How code after [`Section::Code`] names a definition.
    pub(super) fn defined(&self, entry: &Entry) -> Expr {
        Expr::name(self.lowering.qualified(Section::Code, self.name(entry.path)))
    }

    pub(super) fn value_ty(&self, entry: &Entry) -> Ty {
        self.item_type(entry, Spelling::Named)
    }

    pub(super) fn declaration(&self, entry: &Entry, name: &str, ty: Ty) -> Ml {
        let summary = match &entry.item {
            Item::Function { signature, .. } | Item::Extern { signature, .. } => {
                docs::usage(name, signature)
            }
            Item::Static { .. } | Item::ExternStatic { .. } => {
                Some(Doc::text("The address of the static."))
            }
            _ => None,
        };
        docs::annotate(Ml::val(name.to_owned(), ty), summary, &entry.annotations)
    }

    fn lower_static(
        &self,
        entry: &Entry,
        ty: Type,
        value: &Value,
        piece: &mut Piece,
    ) -> Lowered<()> {
        let name = self.name(entry.path);
        let memory = format!("{name}'memory");
        let zeros = Binding::value(memory.clone(), allocate(self.addressable(ty)?));
        let storage = [
            zeros.typed(self.pointee(ty).of("Ptr.t")).into(),
            Binding::function(name, [], Expr::name(memory.clone())).into(),
        ];
        let place = Section::Storage.at(Side::Ml);
        piece.texts.push((place, place.print(&storage)));
        let steps = self.fill(&Expr::name(memory), &self.blob(ty, value))?;
        if !steps.is_empty() {
            piece.add(
                Section::Initial.at(Side::Ml),
                Binding::new(Pattern::UNIT, Expr::block(steps, Expr::UNIT)),
            );
        }
        Ok(())
    }

    fn lower_extern(&self, entry: &Entry, Extern { stubs, wrappers }: Extern, piece: &mut Piece) {
        piece.add_stubs(Section::Stubs, stubs);
        let naming = self.naming(Namespace::Value, entry.path);
        for wrapper in wrappers.into_iter().filter(|_| entry.public) {
            let place = |side| Section::Values(wrapper.form).at(side).within(naming.scope);
            let public = name(naming.public);
            let mut declaration = self.declaration(entry, &public, wrapper.ty.clone());
            let definition = if wrapper.primitives.is_empty() {
                self.function(public, wrapper.parameters, wrapper.body, &wrapper.ty).into()
            } else {
                let external = Ml::external(public, wrapper.ty, wrapper.primitives);
                declaration.kind = external.kind.clone();
                external
            };
            piece.add(place(Side::Ml), definition);
            if wrapper.form != Form::Plain {
                declaration.doc = None;
            }
            piece.add(place(Side::Mli), declaration);
        }
    }
}
