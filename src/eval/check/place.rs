//! Places: variables, statics, fields, elements, and what pointers point to.
//!
//! A slice or string is a place only in passing, as the `Deref` of a fat pointer.

use std::sync::Arc;

use super::binding::Variable;
use super::build::{is_pure, pointer_to, reference_to};
use super::named::Named;
use super::{Checker, Hint};
use crate::eval::Answer;
use crate::eval::infer::optional;
use crate::eval::paths::{is_core, is_users};
use crate::eval::types::case;
use crate::model::body::{Expr, ExprKind, Place, PlaceKind};
use crate::model::{Field, Pointee, Pointer, Type, Value, bytes};
use crate::resolve::Namespace;
use crate::symbol::Symbol;
use crate::syntax::ast::{self, ExprKind as Source, ItemKind};

impl Checker<'_> {
    /// Any other expression is a temporary.
    pub(super) fn place(&mut self, expr: &ast::Expr, hint: Hint) -> Answer<Place> {
        self.at(expr.span, |checker| match &expr.kind {
            Source::Path(path) => checker.path(path, hint),
            Source::Deref(pointer) => {
                let pointer = checker.expr(pointer, Hint::None)?;
                match checker.known(pointer.ty) {
                    Type::Pointer { to, .. } | Type::Reference { to, .. } => {
                        Ok(checker.deref(pointer, *to))
                    }
                    other => checker.step_in(&checker.temporary(pointer)).map_or_else(
                        || checker.unsupported(format_args!("dereferencing `{other}`")),
                        Ok,
                    ),
                }
            }
            Source::Field(of, name) => {
                checker.place(of, Hint::None).and_then(|of| checker.field(of, *name))
            }
            Source::Index(parts) => {
                checker.place(&parts[0], Hint::None).and_then(|of| checker.index(of, &parts[1]))
            }
            Source::Cases(cases) => checker.place(case(cases, checker.witness), hint),
            _ => checker
                .expr(expr, hint)
                .map(|value| Place { ty: value.ty, kind: PlaceKind::Temporary(value.into()) }),
        })
    }

    /// A place that will not be written, so that `[1, 2][..]` may borrow a promoted array.
    pub(super) fn shared_place(&mut self, expr: &ast::Expr, hint: Hint) -> Answer<Place> {
        let Source::Index(parts) = &expr.kind else { return self.place(expr, hint) };
        self.at(expr.span, |checker| {
            let whole = checker.shared_place(&parts[0], Hint::None)?;
            checker.index(checker.promote(whole)?, &parts[1])
        })
    }

    pub(super) fn assignable(&mut self, expr: &ast::Expr) -> Answer<Place> {
        if let Source::Call(..) | Source::Struct(..) | Source::Range { .. } = expr.kind {
            return self.unsupported("this assignment");
        }
        match self.place(expr, Hint::None)? {
            Place { kind: PlaceKind::Temporary(_), .. } => {
                self.invalid("this cannot be assigned to")
            }
            Place { kind: PlaceKind::Local(local), .. } if self.constants.contains_key(&local) => {
                self.invalid("this variable is not `mut`")
            }
            place => Ok(place),
        }
    }

    fn path(&mut self, path: &ast::Path, hint: Hint) -> Answer<Place> {
        let (evaluator, witness) = (self.evaluator, self.witness);
        let value = match self.variable(path) {
            Some(Variable::Local(local)) => return Ok(self.local_place(*local)),
            Some(Variable::Value(value)) => return Ok(self.temporary(value.clone())),
            Some(Variable::Closure(..)) => return self.unsupported("a closure"),
            None => match self.named(path, hint)? {
                Named::Value(value) => value,
                Named::Constructor(ty) if self.record(ty)?.fields.is_empty() => self.zero(ty)?,
                Named::Constructor(_) | Named::Some(_) => {
                    return self.unsupported("a constructor as a function");
                }
                Named::Item(definition, arguments) => {
                    let arguments: Vec<_> =
                        arguments.into_iter().map(|ty| self.known(ty)).collect();
                    let ty = evaluator.value_type(definition, &arguments, witness)?.canonical();
                    let kind = match evaluator.item(definition).kind {
                        ItemKind::Const(..)
                            if arguments.iter().any(|&ty| crate::eval::infer::is_open(ty)) =>
                        {
                            ExprKind::Aggregate(Vec::new())
                        }
                        ItemKind::Const(..) => {
                            let name = self
                                .is_function
                                .then(|| evaluator.names.public(definition, witness))
                                .flatten();
                            ExprKind::Const(evaluator.value(definition, &arguments, witness)?, name)
                        }
                        ItemKind::Static { .. } => {
                            return Ok(Place {
                                kind: PlaceKind::Static(evaluator.path(
                                    definition,
                                    &[],
                                    witness,
                                )?),
                                ty,
                            });
                        }
                        _ if evaluator.is_core(definition) => {
                            return self
                                .unsupported("a function of the standard library as a value");
                        }
                        _ => {
                            let to =
                                Pointee::Function(evaluator.path(definition, &arguments, witness)?);
                            ExprKind::Const(
                                Value::Pointer(Pointer { to, offset: 0, length: None }.into()),
                                None,
                            )
                        }
                    };
                    self.make(kind, ty)
                }
            },
        };
        Ok(self.temporary(value))
    }

    /// A place that holds the value, and that nobody writes.
    pub(super) fn temporary(&self, value: Expr) -> Place {
        match value.kind {
            ExprKind::Read(place @ Place { kind: PlaceKind::Local(local), .. })
                if !self.mutable[local] =>
            {
                place
            }
            kind => Place {
                ty: self.known(value.ty),
                kind: PlaceKind::Temporary(Expr { kind, ..value }.into()),
            },
        }
    }

    pub(super) fn deref(&self, pointer: Expr, ty: Type) -> Place {
        match pointer.kind {
            ExprKind::Address(place) if place.ty == ty => place,
            kind => Place { kind: PlaceKind::Deref(Expr { kind, ..pointer }.into()), ty },
        }
    }

    pub(super) fn read(&self, place: Place) -> Expr {
        let ty = place.ty;
        match place.kind {
            PlaceKind::Temporary(value) => *value,
            PlaceKind::Local(local) if let Some((value, _)) = self.constants.get(&local) => {
                value.clone()
            }
            PlaceKind::Deref(ref pointer) if let Some(bits) = self.constant_at(pointer, ty) => {
                self.bits(bits, ty)
            }
            _ => self.make(ExprKind::Read(self.shared(place)), ty),
        }
    }

    /// The integer that a constant reference refers to.
    fn constant_at(&self, reference: &Expr, ty: Type) -> Option<u128> {
        match (&reference.kind, reference.ty, ty) {
            (
                ExprKind::Const(Value::Pointer(pointer), _),
                Type::Reference { mutable: false, .. },
                Type::Int(int),
            ) if let Pointee::Data(blob) = &pointer.to
                && blob.pointers.is_empty() =>
            {
                let data =
                    blob.bytes.get(pointer.offset as usize..)?.get(..int.bytes() as usize)?;
                Some(bytes::decode(data, self.witness))
            }
            _ => None,
        }
    }

    pub(super) fn address(&self, place: Place, ty: Type) -> Expr {
        match place.kind {
            PlaceKind::Deref(pointer) => return self.cast(*pointer, ty),
            PlaceKind::Local(local) if let Some((_, is_needed)) = self.constants.get(&local) => {
                is_needed.set(true)
            }
            _ => {}
        }
        self.make(ExprKind::Address(place), ty)
    }

    /// A constant that is only read need not be copied first.
    fn shared(&self, place: Place) -> Place {
        let kind = match place.kind {
            PlaceKind::Field { of, name, offset } => {
                PlaceKind::Field { of: self.shared(*of).into(), name, offset }
            }
            PlaceKind::Element { of, index } => {
                PlaceKind::Element { of: self.shared(*of).into(), index }
            }
            PlaceKind::Temporary(ref value)
                if let ExprKind::Const(Value::Bytes(blob), _) = &value.kind =>
            {
                let pointer =
                    Pointer { to: Pointee::Data(Arc::clone(blob)), offset: 0, length: None };
                PlaceKind::Deref(
                    self.make(
                        ExprKind::Const(Value::Pointer(pointer.into()), None),
                        pointer_to(place.ty, false),
                    )
                    .into(),
                )
            }
            other => other,
        };
        Place { kind, ..place }
    }

    /// The same place, found once and for all.
    pub(super) fn settle_place(&mut self, place: Place, before: &mut Vec<Expr>) -> Place {
        let kind = match place.kind {
            PlaceKind::Temporary(value) => {
                let value = self.settle(*value, "value".into(), before);
                return self.temporary(value);
            }
            PlaceKind::Deref(pointer) => {
                PlaceKind::Deref(self.settle(*pointer, "pointer".into(), before).into())
            }
            PlaceKind::Field { of, name, offset } => {
                PlaceKind::Field { of: self.settle_place(*of, before).into(), name, offset }
            }
            PlaceKind::Element { of, index } => {
                let of = self.settle_place(*of, before).into();
                let kind = PlaceKind::Element {
                    of,
                    index: self.settle(*index, "index".into(), before).into(),
                };
                // The index is checked now, whether or not the element is ever used.
                let check =
                    self.make(ExprKind::Read(Place { kind: kind.clone(), ..place }), place.ty);
                before.extend((!is_pure(&check)).then_some(check));
                kind
            }
            other => other,
        };
        Place { kind, ..place }
    }

    /// One step of the dereferencing that `.` and `[]` do by themselves.
    pub(super) fn step_in(&self, place: &Place) -> Option<Place> {
        match self.known(place.ty) {
            Type::Reference { to, .. } => Some(self.deref(self.read(place.clone()), *to)),
            ty @ Type::Record(path) if is_core(path, "ManuallyDrop") => {
                Some(self.field_of(place.clone(), &self.record(ty).ok()?.fields[0]))
            }
            _ => None,
        }
    }

    pub(super) fn field_of(&self, of: Place, field: &Field) -> Place {
        Place {
            kind: PlaceKind::Field { of: of.into(), name: field.name, offset: field.offset },
            ty: self.known(field.ty.canonical()),
        }
    }

    pub(super) fn field(&self, mut of: Place, name: Symbol) -> Answer<Place> {
        while let Some(inner) = self.step_in(&of).filter(|_| {
            !self.evaluator.is_core(self.frame.definition)
                || matches!(of.ty, Type::Reference { .. })
        }) {
            of = inner;
        }
        match self.known(of.ty) {
            ty @ Type::Record(_)
                if optional(ty).is_none()
                    && let Some(field) =
                        self.record(ty)?.fields.iter().find(|field| field.name == name) =>
            {
                // rustc passes over a private field.
                if let Type::Record(path) = ty
                    && !field.public
                    && is_users(ty)
                    && self.implements(ty, "deref")
                    && !self.is_inside_module_of(self.evaluator.definition(
                        path,
                        Namespace::Types,
                        self.witness,
                    ))
                {
                    return self.unsupported(format_args!("the field `{name}` of `{ty}`"));
                }
                Ok(self.field_of(of, field))
            }
            // A `Deref` of the user's may lead to the field.
            ty => self.unsupported(format_args!("the field `{name}`, which `{ty}` does not have,")),
        }
    }

    pub(super) fn offset_of(&self, mut ty: Type, names: &[Symbol]) -> Answer<Expr> {
        let mut offset = 0;
        for name in names {
            let record = self.record(ty)?;
            let Some(field) = record.fields.iter().find(|field| field.name == *name) else {
                return self.invalid(format!("`{ty}` has no field `{name}`"));
            };
            (ty, offset) = (field.ty.canonical(), offset + field.offset);
        }
        Ok(self.bits(offset.into(), self.usize()))
    }

    fn index(&mut self, mut of: Place, index: &ast::Expr) -> Answer<Place> {
        while let Some(inner) = self.step_in(&of) {
            of = inner;
        }
        let ty = self.known(of.ty);
        let (Type::Array(element, _) | Type::Slice(element)) = ty else {
            return self.unsupported(format_args!("indexing `{ty}`"));
        };
        let Source::Range { start, end, inclusive } = &index.kind else {
            let index = self.expr(index, Hint::Type(self.usize()))?;
            if !self.is_integer(index.ty)
                && !matches!(self.known(index.ty), Type::Unknown(_) | Type::Never)
            {
                return self.unsupported(format_args!("indexing by `{}`", self.known(index.ty)));
            }
            let index = self.coerce(index, self.usize())?;
            return match ty {
                Type::Array(..) => Ok(Place {
                    kind: PlaceKind::Element { of: of.into(), index: index.into() },
                    ty: *element,
                }),
                _ => self
                    .call_core(of, "element", vec![index])
                    .map(|pointer| self.deref(pointer, *element)),
            };
        };
        let mut before = Vec::new();
        let whole = self.as_slice(of)?;
        let whole = self.settle(whole, "slice".into(), &mut before);
        let start = start
            .as_ref()
            .map_or(Ok(self.bits(0, self.usize())), |start| self.check(start, self.usize()))?;
        let end = match end {
            Some(end) => self.check(end, self.usize())?,
            None => self.slice_length(whole.clone()),
        };
        let method = if *inclusive { "part_through" } else { "part" };
        let part = self.call_core(self.temporary(whole), method, vec![start, end])?;
        Ok(self.deref(self.after(before, part), Type::Slice(element)))
    }

    /// A reference to an array or a slice, as a slice.
    pub(super) fn as_slice(&mut self, place: Place) -> Answer<Expr> {
        let ty = self.known(place.ty);
        let (Type::Array(element, _) | Type::Slice(element)) = ty else {
            return self.unsupported(format_args!("`{ty}` as a slice"));
        };
        let slice = reference_to(Type::Slice(element), false);
        self.coerce(self.address(place, reference_to(ty, false)), slice)
    }
}
