//! Fits the role of a value to a C type.

use super::scope::{Fitted, Miss, Scope, misfit};
use crate::model::{Int, Type};
use crate::notes::interface::{Callee, Extent, Number, Scalar, Sequence, Shape};
use crate::notes::syntax::{Container, Handle, Kind, ModuleKind, Role, Trait, Word};
use crate::target::Platforms;

/// The most alignment that the safe layer's memory has.
const ALIGNMENT: u64 = 16;

/// Equal, but for `const` and aliases.
pub fn is_same(a: Type, b: Type) -> bool {
    match (a.pointee(), b.pointee()) {
        (Some(a), Some(b)) => is_same(a, b),
        _ => a.canonical() == b.canonical(),
    }
}

pub fn pointer_to(ty: Type) -> Type {
    Type::Pointer { mutable: true, to: ty.into() }
}

pub fn does_not_fit<T>(role: &Role, ty: Type) -> Fitted<T> {
    let resolved = if ty.canonical() == ty {
        String::new()
    } else {
        format!(", which is `{}`", ty.canonical())
    };
    misfit(role.span, format!("this role does not fit `{ty}`{resolved}"))
}

impl<'a> Scope<'a> {
    /// The shape of an object of this type.
    pub fn shape(self, role: &Role, ty: Type) -> Fitted<Shape> {
        let shape = self.required_shape(role, ty)?;
        match shape {
            _ if !role.optional => Ok(shape),
            Shape::Pointer { .. } | Shape::Handle(..) | Shape::Number(Scalar::Int(_), _) => {
                Ok(Shape::Optional(shape.into()))
            }
            _ => misfit(role.span, format!("`{ty}` has no value that stands for `None`")),
        }
    }

    pub fn required_shape(self, role: &Role, ty: Type) -> Fitted<Shape> {
        let (bare, scalar) = (self.bare(ty), self.scalar(ty));
        if bare == Type::Void {
            return self
                .required_shape(&Role { c_type: None, ..role.clone() }, self.implied_type(role)?);
        }
        match &role.kind {
            Kind::Default => return self.required_shape(&self.default_role(role, ty)?, ty),
            Kind::Address if scalar == Some(Scalar::Pointer) => {
                return Ok(Shape::Number(Scalar::Int(self.word_int(false)), Number::Int64));
            }
            Kind::Linked(record, next) => return self.linked(role, ty, *record, *next),
            Kind::Module(name) => {
                if let ModuleKind::Handle(handle) = &self.module(*name)?.kind
                    && let (true, Some(scalar)) = (is_same(self.handle_type(handle)?, bare), scalar)
                {
                    return Ok(Shape::Handle(name.text, scalar));
                }
            }
            _ => {}
        }
        if scalar == Some(Scalar::Pointer) {
            let Some(pointee) = bare.pointee() else { return does_not_fit(role, ty) };
            let (to, size) = self.target(role, pointee)?;
            return Ok(Shape::Pointer { to: to.into(), size, free: self.free(role)? });
        }
        self.in_place(role, ty)
    }

    pub fn free(self, role: &Role) -> Fitted<Option<Box<Callee>>> {
        role.free.map(|name| Ok(self.unary(name)?.0.into())).transpose()
    }

    /// The shape of what a pointer points to, and its size, or that of each of its elements.
    pub fn target(self, role: &Role, pointee: Type) -> Fitted<(Shape, u64)> {
        let mut pointee = role.c_type.map_or(Ok(pointee), |name| self.named_type(name))?;
        let role = &Role { c_type: None, ..role.clone() };
        let is_array = matches!(self.bare(pointee), Type::Array(..));
        let is_pointer = self.scalar(pointee) == Some(Scalar::Pointer);
        let extent = |count: &Option<Word>| {
            count.map_or(Ok(Extent::Terminated), |count| self.count(count).map(Extent::Fixed))
        };
        let sequence = match &role.kind {
            Kind::Value => return Ok((Shape::Any, 0)),
            Kind::String { count, .. } if self.is_byte(pointee) => {
                Some((Sequence::Text, extent(count)?))
            }
            Kind::Data(count) if !is_pointer && !is_array => Some((Sequence::Data, extent(count)?)),
            Kind::Elements(container, element, count) if !is_array => {
                match self.elements(*container, element, pointee) {
                    Ok(elements) if *container == Container::Pair => {
                        Some((elements, Extent::Fixed(2)))
                    }
                    Ok(elements) => Some((elements, extent(count)?)),
                    Err(_) if is_pointer => None,
                    Err(miss) => return Err(miss),
                }
            }
            Kind::Module(name) if !is_pointer => self.opaque(*name)?,
            _ => None,
        };
        if let Some((sequence, extent)) = sequence {
            let size = sequence.element_size();
            return Ok((Shape::Sequence(sequence, extent), size));
        }
        if self.bare(pointee) == Type::Void {
            pointee = self.implied_type(role)?;
        }
        Ok((self.required_shape(role, pointee)?, self.size(role, pointee)?))
    }

    pub fn size(self, role: &Role, ty: Type) -> Fitted<u64> {
        match self.layout(ty) {
            layout if layout.align <= ALIGNMENT => Ok(layout.size),
            _ => misfit(role.span, format!("`{ty}` is aligned to more than {ALIGNMENT} bytes")),
        }
    }

    pub fn is_byte(self, ty: Type) -> bool {
        matches!(self.bare(ty), Type::Void | Type::Int(Int { bits: 8, .. }))
    }

    fn elements(self, container: Container, role: &Role, mut ty: Type) -> Fitted<Sequence> {
        if self.bare(ty) == Type::Void {
            ty = self.implied_type(role)?;
        }
        let element = self.shape(role, ty)?;
        match (element.content(), container) {
            (Shape::Number(_, Number::Float), Container::Array) => {
                misfit(role.span, "floats go in a `list`")
            }
            (Shape::Sequence(Sequence::Data, Extent::Terminated), _) => {
                misfit(role.span, "these bytes have no length")
            }
            _ if self.layout(ty).size == 0 => does_not_fit(role, ty),
            _ => Ok(Sequence::Elements {
                container,
                head: self.head(ty),
                element: element.into(),
                size: self.size(role, ty)?,
            }),
        }
    }

    /// The size of the first scalar in an object.
    fn head(self, ty: Type) -> u64 {
        let first =
            self.record(ty).and_then(|record| record.fields.iter().find(|field| field.offset == 0));
        match (self.bare(ty), first) {
            (Type::Array(element, _), _) => self.head(*element),
            (_, Some(field)) => self.head(field.ty),
            _ => self.layout(ty).size,
        }
    }

    /// The bytes of an opaque module behind a pointer, if the module is one.
    fn opaque(self, name: Word) -> Fitted<Option<(Sequence, Extent)>> {
        let ModuleKind::Opaque { c, length, tag, variants } = &self.module(name)?.kind else {
            return Ok(None);
        };
        let Some(ty) = c.map(|c| self.named_type(c)).transpose()? else {
            return Ok(Some((Sequence::Opaque(name.text, None), Extent::Terminated)));
        };
        let size = self.layout(ty).size;
        let integer = |field: &Option<Word>| {
            // The struct that is large enough for any may name its first fields in another way.
            let types = variants.iter().filter_map(|(_, ty)| self.named_type(*ty).ok());
            let (offset, ty) =
                [ty].into_iter().chain(types).find_map(|ty| self.field(ty, (*field)?))?;
            let Scalar::Int(int) = self.scalar(ty)? else { return None };
            Some((offset, int))
        };
        let variant = |(tag, ty): &(Word, Word)| {
            Some((self.number(*tag).ok()?, self.layout(self.named_type(*ty).ok()?).size))
        };
        let extent = match (integer(length), integer(tag), tag) {
            (Some((offset, int)), ..) => Extent::Tagged { offset, int, variants: None },
            (_, Some((offset, int)), _) => Extent::Tagged {
                offset,
                int,
                variants: Some(variants.iter().filter_map(variant).collect()),
            },
            (.., Some(tag)) => {
                return misfit(
                    tag.span,
                    format!("neither `{ty}` nor a variant has such an integer"),
                );
            }
            _ => Extent::Fixed(size),
        };
        Ok(Some((Sequence::Opaque(name.text, Some(size)), extent)))
    }

    fn linked(self, role: &Role, ty: Type, record: Word, next: Word) -> Fitted<Shape> {
        let Some(pointee) = ty.pointee() else { return does_not_fit(role, ty) };
        let Shape::Record(record) =
            self.in_place(&Role::new(role.span, Kind::Module(record)), pointee)?
        else {
            return misfit(record.span, "only records are linked");
        };
        match self.must_field(pointee, next)? {
            (next, link) if is_same(link, ty) => {
                Ok(Shape::Linked { record, next, free: self.free(role)? })
            }
            _ => misfit(next.span, format!("this field does not point to the next `{pointee}`")),
        }
    }

    /// The shape of an object that is not a pointer.
    fn in_place(self, role: &Role, ty: Type) -> Fitted<Shape> {
        if let Some(name) = role.c_type {
            let (other, plain) = (self.named_type(name)?, Role { c_type: None, ..role.clone() });
            let fits = self.layout(other).size == self.layout(ty).size;
            return if fits { self.required_shape(&plain, other) } else { does_not_fit(role, ty) };
        }
        let whole = |sequence, count| Ok(Shape::Sequence(sequence, Extent::Fixed(count)));
        let number = match (&role.kind, self.bare(ty)) {
            (Kind::String { .. }, Type::Array(element, count)) if self.is_byte(*element) => {
                return whole(Sequence::Text, count);
            }
            (Kind::Data(_), Type::Array(..) | Type::Record(_)) => {
                return whole(Sequence::Data, self.layout(ty).size);
            }
            (Kind::Elements(container, role, _), Type::Array(element, count))
                if *container != Container::Pair || count == 2 =>
            {
                return whole(self.elements(*container, role, *element)?, count);
            }
            (Kind::Module(name), _) => match &self.module(*name)?.kind {
                ModuleKind::Family { is_flags: true, .. } => Number::Flags(name.text),
                ModuleKind::Family { .. } => Number::Choice(name.text),
                ModuleKind::Record { c, .. } if is_same(self.named_type(*c)?, ty) => {
                    return Ok(Shape::Record(name.text));
                }
                ModuleKind::Opaque { c, .. } => {
                    let most =
                        c.map(|c| self.named_type(c).map(|ty| self.layout(ty).size)).transpose()?;
                    return whole(Sequence::Opaque(name.text, most), self.layout(ty).size);
                }
                _ => return does_not_fit(role, ty),
            },
            (Kind::Int(Some((least, most))), _) => {
                Number::Int(Some((self.number(*least)?, self.number(*most)?)))
            }
            (Kind::Int(None), _) => Number::Int(None),
            (Kind::Int64 | Kind::Address, _) => Number::Int64,
            (Kind::Bool, _) => Number::Bool,
            (Kind::Float, _) => Number::Float,
            // There `Unix.file_descr` is no number.
            (Kind::Fd, _) if self.witness.is_in(Platforms::with_cfg("windows", None)) => {
                return Err(Miss::Absent);
            }
            (Kind::Fd, _) => Number::Fd,
            (Kind::Errno, _) => Number::Errno,
            (Kind::Port, _) => Number::Port,
            _ => return does_not_fit(role, ty),
        };
        match self.scalar(ty) {
            Some(scalar @ (Scalar::F32 | Scalar::F64)) if number == Number::Float => {
                Ok(Shape::Number(scalar, number))
            }
            Some(scalar @ Scalar::Int(_)) if number != Number::Float => {
                Ok(Shape::Number(scalar, number))
            }
            _ => does_not_fit(role, ty),
        }
    }

    /// The role that `_` stands for.
    pub fn default_role(self, role: &Role, ty: Type) -> Fitted<Role> {
        let with = |kind| Ok(Role { kind, ..role.clone() });
        if let Type::Alias(path, target) = ty {
            let rules = self.index.notes.types.iter();
            let rules = rules.filter(|rule| {
                rule.value.0.contains(path.name) && self.witness.is_in(rule.platforms)
            });
            let kinds = rules.filter_map(|rule| match &rule.value.1 {
                Trait::Role(Role { kind: Kind::Default, .. }) => None,
                Trait::Role(role) => Some((2, role.kind.clone())),
                Trait::Size => Some((1, Kind::Int(None))),
                Trait::Wide => Some((0, Kind::Int64)),
                _ => None,
            });
            return match kinds.max_by_key(|(rank, _)| *rank) {
                Some((_, kind)) => with(kind),
                None => self.default_role(role, *target),
            };
        }
        let record = |ty: Type| {
            self.index.notes.modules.iter().find_map(|module| match &module.value.kind {
                ModuleKind::Record { c, .. } => {
                    let Type::Record(path) = ty.peeled() else { return None };
                    let is_its = path.name.starts_with(c.text.as_str())
                        && self.witness.is_in(module.platforms)
                        && self.named_type(*c).is_ok_and(|own| is_same(own, ty));
                    is_its.then_some(Kind::Module(module.value.name))
                }
                _ => None,
            })
        };
        match (self.bare(ty), self.scalar(ty)) {
            (Type::Bool, _) => with(Kind::Bool),
            (_, Some(Scalar::Int(int))) if int.bits == 64 && !int.is_size => with(Kind::Int64),
            (_, Some(Scalar::Int(_))) => with(Kind::Int(None)),
            (_, Some(Scalar::F32 | Scalar::F64)) => with(Kind::Float),
            (bare, _) => match record(bare.pointee().unwrap_or(bare)) {
                Some(kind) => with(kind),
                None => misfit(
                    role.span,
                    format!("`{ty}` needs a role, for its type does not say what it is"),
                ),
            },
        }
    }

    /// The C type of a value where the declaration has `void *` or `...`.
    pub fn implied_type(self, role: &Role) -> Fitted<Type> {
        if let Some(name) = role.c_type {
            return self.named_type(name);
        }
        Ok(match &role.kind {
            Kind::Int(_) | Kind::Bool | Kind::Fd | Kind::Errno | Kind::Port => Type::Int(Int::I32),
            Kind::Int64 => Type::Int(Int::new(64, true)),
            Kind::Float => Type::F64,
            Kind::String { .. } | Kind::Address => pointer_to(Type::Int(Int::U8)),
            Kind::Module(name) => match &self.module(*name)?.kind {
                ModuleKind::Family { .. } => Type::Int(Int::I32),
                ModuleKind::Record { c, .. } | ModuleKind::Opaque { c: Some(c), .. } => {
                    self.named_type(*c)?
                }
                ModuleKind::Handle(handle) => self.handle_type(handle)?,
                ModuleKind::Opaque { c: None, .. } => return misfit(role.span, "this has no size"),
            },
            _ => return misfit(role.span, "C's type is not declared here, so name it with `as`"),
        })
    }

    /// The type of the value that C takes for a handle.
    pub fn handle_type(self, handle: &Handle) -> Fitted<Type> {
        match (handle.c, handle.close) {
            (Some(c), _) => {
                let ty = self.named_type(c)?;
                Ok(if self.scalar(ty).is_some() { ty } else { pointer_to(ty) })
            }
            (None, close) => Ok(self.unary(close.ok_or(Miss::Absent)?)?.1),
        }
    }

    pub fn handle(self, name: Word) -> Fitted<&'a Handle> {
        match &self.module(name)?.kind {
            ModuleKind::Handle(handle) => Ok(handle),
            _ => misfit(name.span, format!("`{}` is not a handle", name.text)),
        }
    }
}
