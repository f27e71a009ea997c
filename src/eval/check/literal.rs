//! Literals, and the expressions that build arrays, tuples, records and `Option`s.

use std::sync::Arc;

use internment::Intern;

use super::build::reference_to;
use super::{Checker, Hint};
use crate::eval::Answer;
use crate::eval::infer::{self, Class, optional};
use crate::eval::option::Encoding;
use crate::eval::types::{primitive, tuple};
use crate::model::body::{Expr, ExprKind};
use crate::model::{Blob, Int, Pointee, Pointer, Record, Type, Value};
use crate::resolve::{Meaning, Namespace};
use crate::symbol::Symbol;
use crate::syntax::ast::{self, Literal};
use crate::target::Platforms;

impl Checker<'_> {
    pub(super) fn literal(&self, literal: &Literal, negated: bool, hint: Hint) -> Answer<Expr> {
        let byte = Type::Int(Int::U8);
        let data = |bytes: &[u8], is_fat: bool, pointee| {
            let to = Pointee::Data(Arc::new(Blob { bytes: bytes.to_vec(), pointers: Vec::new() }));
            let pointer = Pointer { to, offset: 0, length: is_fat.then_some(bytes.len() as u64) };
            self.make(
                ExprKind::Const(Value::Pointer(pointer.into()), None),
                reference_to(pointee, false),
            )
        };
        Ok(match literal {
            Literal::Int(value, suffix) => {
                let ty = match hint {
                    _ if let Some(suffix) = suffix => self.suffix(*suffix)?,
                    Hint::Type(ty @ Type::Int(_)) | Hint::Cast(ty @ Type::Int(_)) => ty,
                    Hint::Cast(Type::Char) => byte,
                    Hint::Cast(Type::Pointer { .. }) => self.usize(),
                    _ => self.fresh(literal, Class::Integer),
                };
                let Type::Int(int) = ty else { return Ok(self.bits(0, ty)) };
                if negated && !int.signed {
                    return self.invalid(format!("a `{int}` cannot be negative"));
                }
                if *value > Int::max(int) + u128::from(negated)
                    && !self.evaluator.item(self.frame.definition).lets_literals_wrap
                {
                    return self.invalid(format!("this literal overflows `{int}`"));
                }
                self.bits(int.wrap(if negated { value.wrapping_neg() } else { *value }), ty)
            }
            Literal::Float(digits, suffix) => {
                let ty = match hint {
                    _ if let Some(suffix) = suffix => self.suffix(*suffix)?,
                    Hint::Type(ty @ (Type::F32 | Type::F64))
                    | Hint::Cast(ty @ (Type::F32 | Type::F64)) => ty,
                    _ => self.fresh(literal, Class::Float),
                };
                let bits = match ty {
                    Type::Int(_) => None,
                    Type::F32 => digits.parse().ok().map(|value: f32| value.to_bits().into()),
                    _ => digits.parse().ok().map(|value: f64| value.to_bits().into()),
                };
                self.bits(bits.map_or_else(|| self.invalid("this literal is not valid"), Ok)?, ty)
            }
            Literal::Bool(value) => self.bits((*value).into(), Type::Bool),
            Literal::Char(value) => self.bits((*value).into(), Type::Char),
            Literal::Byte(value) => self.bits((*value).into(), byte),
            Literal::Str(text) => data(text.as_bytes(), true, Type::Str),
            Literal::CStr(bytes) => data(bytes, true, Type::CStr),
            Literal::ByteStr(bytes) => {
                data(bytes, false, Type::Array(Intern::new(byte), bytes.len() as u64))
            }
        })
    }

    fn suffix(&self, suffix: Symbol) -> Answer<Type> {
        if matches!(suffix.as_str(), "f16" | "f128") {
            return self.unsupported(format_args!("`{suffix}`"));
        }
        let number = primitive(&suffix, self.witness).filter(|&ty| self.is_number(ty));
        number.map_or_else(|| self.invalid(format!("`{suffix}` is not a suffix of numbers")), Ok)
    }

    pub(super) fn array(
        &mut self,
        node: &ast::Expr,
        elements: &[(Platforms, ast::Expr)],
        hint: Hint,
    ) -> Answer<Expr> {
        let (mut common, mut values) = (None, Vec::with_capacity(elements.len()));
        let hint = element_hint(hint);
        for (_, element) in elements.iter().filter(|(platforms, _)| self.witness.is_in(*platforms))
        {
            let value = self.expr(element, common.map_or(hint, |ty| Hint::Type(self.known(ty))))?;
            values.push(self.join(&mut common, hint, value)?);
        }
        let element = common.unwrap_or_else(|| self.fresh(node, Class::Any));
        let ty = Type::Array(Intern::new(element), values.len() as u64);
        let stride = self.layout(element)?.size;
        Ok(self.make(
            ExprKind::Aggregate(
                (0..).map(|index: u64| index.wrapping_mul(stride)).zip(values).collect(),
            ),
            ty,
        ))
    }

    pub(super) fn repeat(
        &mut self,
        [element, length]: &[ast::Expr; 2],
        hint: Hint,
    ) -> Answer<Expr> {
        let value = self.expr(element, element_hint(hint))?;
        let value = self.join(&mut None, element_hint(hint), value)?;
        let ty = infer::array(value.ty, self.evaluator.length(self.scope(), length, self.witness)?);
        self.layout(ty)?;
        Ok(self.make(ExprKind::Repeat(value.into()), ty))
    }

    pub(super) fn tuple(&mut self, elements: &[&ast::Expr], hint: Hint) -> Answer<Expr> {
        let mut values = Vec::new();
        for (index, element) in elements.iter().enumerate() {
            let hint = match hint {
                Hint::Type(Type::Record(path)) => {
                    path.arguments.get(index).map_or(Hint::None, |&ty| Hint::Type(ty))
                }
                _ => Hint::None,
            };
            let value = self.expr(element, hint)?;
            values.push(self.join(&mut None, hint, value)?);
        }
        if values.is_empty() {
            Ok(self.unit())
        } else {
            self.in_order(tuple(values.iter().map(|value| value.ty).collect()), values)
        }
    }

    /// A record with these values in its fields.
    pub(super) fn in_order(&self, ty: Type, values: Vec<Expr>) -> Answer<Expr> {
        let offsets = self.record(ty)?.fields.iter().map(|field| field.offset).collect::<Vec<_>>();
        Ok(self.make(ExprKind::Aggregate(offsets.into_iter().zip(values).collect()), ty))
    }

    pub(super) fn record(&self, ty: Type) -> Answer<Arc<Record>> {
        match self.known(ty) {
            Type::Record(path) => self.evaluator.record(path, self.span, self.witness),
            other => self.invalid(format!("`{other}` is not a struct")),
        }
    }

    pub(super) fn named_record(&self, path: &ast::Path) -> Answer<Type> {
        match self.evaluator.type_prefix(self.scope(), path, self.witness)? {
            (ty, []) => Ok(self.known(ty.canonical())),
            _ => self.unsupported("an associated type"),
        }
    }

    pub(super) fn structure(
        &mut self,
        path: &ast::Path,
        given: &[(Platforms, Symbol, ast::Expr)],
        rest: Option<&ast::Expr>,
    ) -> Answer<Expr> {
        let ty = self.named_record(path)?;
        let record = self.record(ty)?;
        let mut missing: Vec<_> = record.fields.iter().collect();
        let (mut before, mut parts) = (Vec::new(), Vec::new());
        for (_, name, value) in
            given.iter().filter(|(platforms, ..)| self.witness.is_in(*platforms))
        {
            let Some(index) = missing.iter().position(|field| field.name == *name) else {
                return self.at(value.span, |checker| {
                    checker.invalid(format!("`{ty}` has no field `{name}` that is still to be set"))
                });
            };
            let field = missing.remove(index);
            let value = self.check(value, field.ty.canonical())?;
            parts.push((
                field.offset,
                if rest.is_some() { self.settle(value, *name, &mut before) } else { value },
            ));
        }
        match (rest, missing.first()) {
            _ if record.is_union && parts.len() != 1 => {
                return self.invalid("a union takes exactly one field");
            }
            (Some(rest), _) => {
                let rest = self.check(rest, ty)?;
                let rest = self.settle(rest, "rest".into(), &mut before);
                parts.extend(missing.iter().map(|field| {
                    (field.offset, self.read(self.field_of(self.temporary(rest.clone()), field)))
                }));
            }
            (None, Some(field)) if !record.is_union => {
                return self.invalid(format!("the field `{}` of `{ty}` is not set", field.name));
            }
            _ => {}
        }
        Ok(self.after(before, self.make(ExprKind::Aggregate(parts), ty)))
    }

    /// `Some(value)` or `None`.
    pub(super) fn option(&self, value: Option<Expr>, ty: Type) -> Answer<Expr> {
        let ty = self.known(ty);
        let transmute = |value: Expr| self.make(ExprKind::Transmute(value.into()), ty);
        let encoding = match (ty, optional(ty)) {
            (Type::Record(_), Some(content)) => self.evaluator.encoding(content, self.witness)?,
            _ => {
                return Ok(match value {
                    Some(value) if matches!(value.ty, Type::Record(_)) => transmute(value),
                    Some(value) => self.cast(value, ty),
                    None => self.bits(0, ty),
                });
            }
        };
        match (encoding, value) {
            (_, Some(value)) if value.ty == Type::Never => Ok(value),
            (Encoding::Tagged | Encoding::Null(_), None) => self.zero(ty),
            (Encoding::Tagged, Some(value)) => {
                self.in_order(ty, vec![self.bits(1, Type::Bool), value])
            }
            (Encoding::Null(_), Some(value)) => self.in_order(ty, vec![value]),
            (Encoding::Spare(_), Some(value)) => self.layout(ty).map(|_| transmute(value)),
            (Encoding::Spare(none), None) => {
                let record = self.record(ty)?;
                let tag = record.fields.last().expect("it has a niche");
                Ok(self.make(ExprKind::Aggregate(vec![(tag.offset, self.bits(none, tag.ty))]), ty))
            }
        }
    }

    /// `start..end`
    pub(super) fn range(&mut self, start: &ast::Expr, end: &ast::Expr) -> Answer<Expr> {
        let Some(Meaning::Definition(range)) =
            self.evaluator.program.core(&["builtin", "Range"], Namespace::Types, self.witness)
        else {
            unreachable!("core has Range")
        };
        self.is_exact = false;
        let start = self.expr(start, Hint::None)?;
        let end = self.check(end, start.ty)?;
        if !self.is_integer(start.ty) {
            return self.unsupported(format_args!("a range of `{}`", self.known(start.ty)));
        }
        let ty = self.evaluator.named_type(range, &[self.known(start.ty)], self.witness)?;
        self.in_order(ty, vec![start, end])
    }

    pub(super) fn option_type<N>(&self, node: &N, hint: Hint) -> Answer<Type> {
        match hint {
            Hint::Type(ty) if optional(ty).is_some() => Ok(ty),
            _ => self.evaluator.option(self.fresh(node, Class::Any), self.witness),
        }
    }

    pub(super) fn zero(&self, ty: Type) -> Answer<Expr> {
        self.layout(ty)?;
        Ok(match self.known(ty) {
            Type::Unit => self.unit(),
            Type::Record(_) | Type::Array(..) => self.make(ExprKind::Aggregate(Vec::new()), ty),
            ty if ty.is_fat() => return self.unsupported(format_args!("a zeroed `{ty}`")),
            _ => self.bits(0, ty),
        })
    }
}

fn element_hint(hint: Hint) -> Hint {
    match hint {
        Hint::Type(Type::Array(element, _) | Type::Slice(element))
        | Hint::Cast(Type::Array(element, _) | Type::Slice(element)) => Hint::Type(*element),
        _ => Hint::None,
    }
}
