//! Types: the name of their values, and their modules.

use ocaml_ast::{Block, Doc, Expr, Item as Ml, ItemKind, Module, Type as Ty};

use super::members::Member;
use super::record::{Access, Accessor, Members};
use crate::lower::context::name;
use crate::lower::names::{self, Namespace, Naming, spelling};
use crate::lower::piece::{Piece, Rank, Section, Side};
use crate::lower::types::Spelling;
use crate::lower::{Context, Form, Lowered, Repr, docs};
use crate::model::{Entry, Enum, Item, Path, Type, Variant};
use crate::symbol::Symbol;

impl Context<'_> {
    /// The type that an entry defines or is another name of.
    pub(in crate::lower) fn defined_type(&self, entry: &Entry) -> Type {
        match &entry.item {
            Item::Alias(target) => Type::Alias(entry.path, (*target).into()),
            Item::Enum(it) if !it.variants.is_empty() => Type::Enum(entry.path, it.int),
            Item::Synonym(path) => self.defined_type(self.model.type_entry(self.witness, *path)),
            _ => Type::Record(entry.path),
        }
    }

    /// `type mode_t = int`, for a type whose values are not pointers to it.
    pub(in crate::lower) fn lower_type(&self, entry: &Entry, piece: &mut Piece) -> Lowered<()> {
        let ty = self.defined_type(entry);
        if !self.is_flat() {
            self.mention(Namespace::Module, entry.path);
        }
        if matches!(self.repr(ty), Repr::Memory | Repr::Unit | Repr::Never) {
            return Ok(());
        }
        let naming = self.naming(Namespace::Type, entry.path);
        let equation = |it| Ml::type_(name(it), Some(self.spelled(ty, Spelling::Structural)));
        let public = docs::annotate(equation(naming.public), None, &entry.annotations);
        if self.is_own_export(naming) {
            piece.add(Section::Aliases.at(Side::Ml), equation(naming.internal));
            piece.add(Section::Aliases.at(Side::Mli), public);
        } else {
            self.add_to_both(
                piece,
                Section::Aliases,
                equation(naming.internal),
                equation(naming.internal),
            );
            piece.add(Section::Types.at(Side::Ml).within(naming.scope), equation(naming.public));
            piece.add(Section::Types.at(Side::Mli).within(naming.scope), public);
        }
        Ok(())
    }

    /// The module with only `t`, which every type has, even if it can have no other.
    pub(in crate::lower) fn lower_pointee(&self, entry: &Entry, piece: &mut Piece) -> Lowered<()> {
        let naming = self.naming(Namespace::Module, entry.path);
        let name = name(naming.internal);
        let t = vec![Ml::type_(
            "t",
            Some(self.pointee_spelled(self.defined_type(entry), Spelling::Structural)),
        )];
        let ml = Ml::module(name.clone(), Module::Struct(t.clone()));
        let path = format!(
            "{}.{}{}",
            spelling::capital(&self.lowering.library),
            naming.scope,
            naming.public
        );
        let is_documented = !self.is_flat() && !path.contains("__");
        let home = is_documented.then(|| Doc(vec![Block::Canonical(path.into())]));
        self.add_to_both(piece, Section::Pointees, ml, Ml::module(name, Module::Sig(t)).doc(home));
        Ok(())
    }

    /// The unit of types has no implementation.
    fn add_to_both(&self, piece: &mut Piece, section: Section, ml: Ml, mli: Ml) {
        if self.is_flat() {
            piece.add(section.at(Side::Ml), ml);
        }
        piece.add(section.at(Side::Mli), mli);
    }

    /// Whether a definition already stands where users look for it.
    fn is_own_export(&self, naming: Naming) -> bool {
        self.is_flat() && naming.public == naming.internal
    }

    /// `associated` are the methods and constants that have an OCaml form.
    pub(in crate::lower) fn lower_module(
        &self,
        entry: &Entry,
        associated: &[&Entry],
        piece: &mut Piece,
    ) -> Lowered<()> {
        let naming = self.naming(Namespace::Module, entry.path);
        let definition = match self.shared_module(entry)? {
            Some(shared) => shared,
            None => {
                self.define_module(entry, naming, associated, piece)?;
                if self.is_own_export(naming) {
                    return Ok(());
                }
                self.module_path(entry.path)
            }
        };
        let alias = Ml::module(name(naming.public), definition);
        piece.add(Section::Types.at(Side::Ml).within(naming.scope), alias.clone());
        piece.add(
            Section::Types.at(Side::Mli).within(naming.scope),
            docs::annotate(alias, None, &entry.annotations),
        );
        Ok(())
    }

    fn module_path(&self, path: Path) -> Module {
        let name = self.naming(Namespace::Module, path).internal;
        Module::name(self.lowering.qualified(self.home(path), &name))
    }

    fn home(&self, path: Path) -> Section {
        Section::Modules(if self.is_flat() {
            Symbol::default()
        } else {
            self.lowering.homes.of(path)
        })
    }

    /// The module of another type, if it does for this alias too.
    fn shared_module(&self, entry: &Entry) -> Lowered<Option<Module>> {
        let ty = self.defined_type(entry);
        Ok(match (ty.peeled(), self.repr(ty)) {
            (Type::Record(path) | Type::Enum(path, _), _) if path == entry.path => None,
            (target @ (Type::Record(path) | Type::Enum(path, _)), repr)
                if repr == self.repr(target) =>
            {
                self.addressable(target)?;
                self.mention(Namespace::Module, path);
                Some(self.module_path(path))
            }
            (_, Repr::Int(integer)) => Some(self.integer_module(integer)),
            _ => None,
        })
    }

    fn define_module(
        &self,
        entry: &Entry,
        naming: Naming,
        associated: &[&Entry],
        piece: &mut Piece,
    ) -> Lowered<()> {
        let ty = self.defined_type(entry);
        let mut members = Members::default();
        self.mention_contents(ty);
        match self.repr(ty) {
            Repr::Int(it) if self.layout(ty).size > 0 => {
                let include = |module| Ml::from(ItemKind::Include(module));
                members.add(
                    Rank::Layout,
                    include(self.integer_module(it)),
                    include(it.signature(self.ty(ty))),
                );
            }
            Repr::Memory | Repr::Unit | Repr::Never | Repr::Int(_) => {
                self.add_layout(ty, &mut members)?
            }
            _ => {
                self.add_layout(ty, &mut members)?;

                for (name, access) in [("get", Access::Get), ("set", Access::Set)] {
                    self.or_report(
                        entry,
                        "its `get` and `set` are",
                        self.add_access(&mut members, name.into(), access, ty, 0),
                    );
                }
            }
        }
        for (member, name) in self.member_names(entry, associated) {
            match member {
                Member::Fixed => {}
                Member::Field(field, access) => {
                    piece.accessors.push(Accessor {
                        name: name.into(),
                        access,
                        field: field.clone(),
                    });
                }
                Member::Variant(variant) => {
                    let (ml, mli) = self.variant(ty, name, variant)?;
                    members.add(Rank::Member, ml, mli);
                }
                Member::Associated(it) => {
                    let declaration = self.declaration(it, &name, self.value_ty(it));
                    members.add(Rank::Member, Ml::let_(name, self.defined(it)), declaration);
                }
            }
        }
        if let Item::Enum(it) = &entry.item {
            self.export_variants(entry, it, piece)?;
        }
        let place = |side| self.home(entry.path).at(side);
        let mut interface = Ml::module(name(naming.internal), Module::Sig(Vec::new()));
        if self.is_own_export(naming) {
            interface = docs::annotate(interface, None, &entry.annotations);
        }
        piece.enclose(
            place(Side::Ml),
            &Ml::module(name(naming.internal), Module::Struct(Vec::new())),
        );
        piece.enclose(place(Side::Mli), &interface);
        self.add_members(entry, members, piece);
        Ok(())
    }

    pub(in crate::lower) fn lower_accessor(
        &self,
        entry: &Entry,
        accessor: &Accessor,
        piece: &mut Piece,
    ) -> Lowered<()> {
        let mut members = Members::default();
        let added = self.add_field(&mut members, accessor);
        self.or_report(
            entry,
            format_args!("the getter and setter of its field `{}` are", accessor.field.name),
            added,
        );
        self.add_members(entry, members, piece);
        Ok(())
    }

    /// Users need the module of what an alias or a newtype holds or points to, even if it is hidden.
    fn mention_contents(&self, ty: Type) {
        let inner = match ty {
            Type::Alias(_, target) => Some(*target),
            Type::Record(path) => self.newtype(path),
            _ => None,
        };
        if let (Some(inner), Repr::Memory | Repr::Pointer | Repr::Function(_)) =
            (inner, self.repr(ty))
        {
            self.ty(inner);
        }
    }

    fn add_members(&self, entry: &Entry, members: Members, piece: &mut Piece) {
        let home = self.home(entry.path);
        for member in members.0 {
            piece.add(home.at(Side::Ml).ranked(member.rank), member.ml);
            piece.add(home.at(Side::Mli).ranked(member.rank), member.mli);
        }
    }

    fn variant(&self, ty: Type, name: String, variant: &Variant) -> Lowered<(Ml, Ml)> {
        let value = crate::model::Value::Bits(variant.bits);
        let ty = self.constant_type(Path::default(), ty, &value);
        let (binding, ty): (Ml, Ty) = match (self.repr(ty), self.expr(ty, &value)?) {
            (Repr::Memory, copy) => {
                (Ml::let_(name.clone(), Expr::fun([], copy)), Ty::function([], self.ty(ty)))
            }
            (_, literal) => (Ml::let_(name.clone(), literal), self.ty(ty)),
        };
        Ok((binding, docs::annotate(Ml::val(name, ty), None, &variant.annotations)))
    }

    /// As in C, a variant also stands beside its enum, unless something else wants that name.
    fn export_variants(&self, entry: &Entry, it: &Enum, piece: &mut Piece) -> Lowered<()> {
        for variant in &it.variants {
            let path = names::variant_path(entry.path, variant.name);
            if let Some(naming) = self.lowering.names.get(self.witness, Namespace::Variant, path) {
                let (ml, mli) =
                    self.variant(self.defined_type(entry), naming.public.to_string(), variant)?;
                let place = |side| Section::Values(Form::Plain).at(side).within(naming.scope);
                piece.add(place(Side::Ml), ml);
                piece.add(place(Side::Mli), mli);
            }
        }
        Ok(())
    }

    /// A module stands even if one of its members cannot.
    fn or_report(&self, entry: &Entry, what: impl std::fmt::Display, outcome: Lowered<()>) {
        if let Err(refusal) = outcome {
            let message = format!(
                "`{}` is incomplete: {what} left out, since {}",
                entry.path, refusal.reason
            );
            self.need(crate::lower::context::Need::Warning(entry.annotations.span, message));
        }
    }
}
