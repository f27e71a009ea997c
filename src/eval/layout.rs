//! Lays out structs and unions.

use std::cell::Cell;
use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::infer::is_open;
use super::names::is_core;
use super::{Answer, Evaluator, invalid, unsupported};
use crate::diagnostic::Span;
use crate::model::{Annotations, Field, Layout, Path, PathData, Record, RecordRepr, Type};
use crate::resolve::{DefId, Namespace};
use crate::symbol::Symbol;
use crate::syntax::ast::{self, ItemKind};
use crate::target::Witness;

impl Evaluator {
    pub(super) fn layout(&self, ty: Type, span: Span, witness: &Witness) -> Answer<Layout> {
        let failure = Cell::new(None);
        let named = |path| {
            let layout = match self.enum_at(path, witness) {
                Some(definition) => self.enumeration(definition, witness).map(|it| it.layout),
                None => self.record(path, span, witness).map(|it| it.layout),
            };
            layout.map_err(|error| failure.set(Some(error))).ok()
        };
        match ty.layout(witness, &named) {
            Some(layout) if fits(layout.size, witness) => Ok(layout),
            None if let Some(failure) = failure.take() => Err(failure),
            None if !matches!(ty.peeled(), Type::Array(..)) || is_open(ty) => {
                unsupported(span, format_args!("`{ty}`, which has no fixed size,"))
            }
            _ => invalid(span, format!("`{ty}` is too large")),
        }
    }

    /// The definition of a type, if that is an enum of the source's.
    pub(super) fn enum_at(&self, path: Path, witness: &Witness) -> Option<DefId> {
        let definition = path
            .krate
            .is_none_or(|krate| krate != "core")
            .then(|| self.definition(path, Namespace::Types, witness))?;
        matches!(self.item(definition).kind, ItemKind::Enum(_)).then_some(definition)
    }

    /// While its arguments are being inferred, a record has fields but no layout.
    pub(super) fn record(&self, path: Path, span: Span, witness: &Witness) -> Answer<Arc<Record>> {
        let is_open = is_open(Type::Record(path));
        if is_core(path, PathData::TUPLE) || is_core(path, "Option") {
            let field = |(name, ty): (Symbol, Type)| Field {
                name,
                ty,
                offset: 0,
                public: true,
                annotations: Annotations { span, ..Annotations::default() },
            };
            let fields = match is_core(path, "Option") {
                true => vec![
                    field(("is_some".into(), Type::Bool)),
                    field(("value".into(), path.arguments[0])),
                ],
                false => path
                    .arguments
                    .iter()
                    .enumerate()
                    .map(|(index, &ty)| field((index.to_string().into(), ty)))
                    .collect(),
            };
            return self.arrange(false, Hints::NONE, fields, is_open, span, witness);
        }
        let definition = self.definition(path, Namespace::Types, witness);
        let item = self.item(definition);
        let ItemKind::Record { is_union, fields, .. } = &item.kind else {
            return invalid(span, format!("`{}` has no fields", item.name));
        };
        let compute = |witness: &Witness| {
            self.check_attributes(item, witness)?;
            let field = |(index, field): (usize, &ast::Field)| {
                let name = field.name.unwrap_or_else(|| index.to_string().into());
                let ty = self.ty(self.scope(definition, &path.arguments), &field.ty, witness)?;
                Ok(Field {
                    name,
                    ty,
                    offset: 0,
                    public: field.public,
                    annotations: self.annotations(field.span, &field.attributes, witness),
                })
            };
            let fields: Vec<_> = fields
                .iter()
                .filter(|field| witness.is_in(field.platforms))
                .enumerate()
                .map(field)
                .collect::<Answer<_>>()?;
            check_names(&fields)?;
            self.arrange(*is_union, repr(item, witness)?, fields, is_open, item.span, witness)
        };
        if is_open {
            compute(witness)
        } else {
            self.remember(definition, &path.arguments, |memos| &memos.record, witness, compute)
        }
    }

    fn arrange(
        &self,
        is_union: bool,
        repr: Hints,
        mut fields: Vec<Field>,
        is_open: bool,
        span: Span,
        witness: &Witness,
    ) -> Answer<Arc<Record>> {
        let mut layout = Layout { size: 0, align: repr.align.unwrap_or(1) };
        let mut order = Vec::with_capacity(fields.len());
        for (index, field) in fields.iter().enumerate().filter(|_| !is_open) {
            let Layout { size, align } = self.layout(field.ty, field.annotations.span, witness)?;
            order.push((index, Layout { size, align: align.min(repr.packed.unwrap_or(align)) }));
        }
        if repr.kind == RecordRepr::Transparent
            && order.iter().filter(|(_, field)| (field.size, field.align) != (0, 1)).count() > 1
        {
            return invalid(
                span,
                "a transparent type can have only one field with a size or an alignment",
            );
        }
        if !matches!(repr.kind, RecordRepr::C { .. }) && !is_union {
            self.reorder(&mut order, &fields, repr.packed.is_some(), witness);
        }
        for (index, field) in order {
            fields[index].offset =
                if is_union { 0 } else { layout.size.next_multiple_of(field.align) };
            layout = Layout {
                size: layout.size.max(fields[index].offset + field.size),
                align: layout.align.max(field.align),
            };
            if !fits(layout.size, witness) {
                return invalid(span, "this type is too large");
            }
        }
        layout.size = layout.size.next_multiple_of(layout.align);
        Ok(Arc::new(Record { is_union, repr: repr.kind, layout, fields }))
    }

    /// Rust's own order, which it does not promise and C never sees: the most aligned first, and
    /// among those the ones with the most values to spare.
    fn reorder(
        &self,
        order: &mut [(usize, Layout)],
        fields: &[Field],
        is_packed: bool,
        witness: &Witness,
    ) {
        let spare: Vec<_> =
            fields.iter().map(|field| self.spare_values(field.ty, witness)).collect();
        let widest =
            order.iter().map(|(_, layout)| layout.align.trailing_zeros()).max().unwrap_or(0);
        let limit = if spare.iter().any(|&spare| spare > 0) { widest } else { u32::MAX };
        order.sort_by_key(|&(index, Layout { size, align })| {
            let group = if is_packed { align } else { align.max(size) }.trailing_zeros();
            Reverse((group.min(limit), spare[index]))
        });
    }

    fn spare_values(&self, ty: Type, witness: &Witness) -> u128 {
        match ty.peeled() {
            Type::Bool => 254,
            Type::Char => (1 << 32) - 0x11_0000,
            Type::Reference { .. } | Type::Function(_) => 1,
            Type::Array(element, 1..) => self.spare_values(*element, witness),
            Type::Enum(path, int) => {
                let enumeration = self
                    .enum_at(path, witness)
                    .and_then(|definition| self.enumeration(definition, witness).ok());
                let values = || {
                    enumeration
                        .iter()
                        .flat_map(|it| &it.variants)
                        .map(|variant| int.extend(variant.bits))
                };
                int.wrap(
                    !values().max().unwrap_or(0).wrapping_sub(values().min().unwrap_or(0)) as u128
                )
            }
            Type::Record(path) if !is_open(ty) && !is_core(path, "MaybeUninit") => {
                let most = |witness: &Witness| {
                    let record = self.record(path, Span::default(), witness)?;
                    let fields = record.fields.iter().filter(|_| !record.is_union);
                    Ok(fields.map(|field| self.spare_values(field.ty, witness)).max().unwrap_or(0))
                };
                if is_core(path, PathData::TUPLE) {
                    return most(witness).unwrap_or(0);
                }
                let definition = self.definition(path, Namespace::Types, witness);
                self.remember(
                    definition,
                    &path.arguments,
                    |memos| &memos.spare_values,
                    witness,
                    most,
                )
                .unwrap_or(0)
            }
            _ => 0,
        }
    }
}

/// What an item's `repr` attributes come to.
pub struct Hints {
    pub kind: RecordRepr,
    pub packed: Option<u64>,
    pub align: Option<u64>,
    pub int: Option<Symbol>,
}

impl Hints {
    const NONE: Self = Self { kind: RecordRepr::Rust, packed: None, align: None, int: None };
}

pub fn repr(item: &ast::Item, witness: &Witness) -> Answer<Hints> {
    let mut hints = Hints::NONE;
    for (_, hint) in item
        .attributes
        .iter()
        .flat_map(|it| &it.reprs)
        .filter(|(platforms, _)| witness.is_in(*platforms))
    {
        match *hint {
            ast::Repr::C => hints.kind = RecordRepr::C { packed: None, align: None },
            ast::Repr::Transparent => hints.kind = RecordRepr::Transparent,
            ast::Repr::Packed(bytes) => hints.packed = Some(bytes),
            ast::Repr::Align(bytes) => hints.align = hints.align.max(Some(bytes)),
            ast::Repr::Int(name) => hints.int = Some(name),
        }
    }
    if let RecordRepr::C { packed, align } = &mut hints.kind {
        (*packed, *align) = (hints.packed, hints.align);
    }
    match hints {
        Hints { packed: Some(_), align: Some(_), .. } => {
            invalid(item.span, "a type cannot be both packed and aligned")
        }
        Hints { int: Some(_), .. } if !matches!(item.kind, ItemKind::Enum(_)) => {
            invalid(item.span, "only an enum can have an integer's `repr`")
        }
        _ => Ok(hints),
    }
}

fn check_names(fields: &[Field]) -> Answer<()> {
    let mut names = FxHashSet::default();
    match fields.iter().find(|field| !names.insert(field.name)) {
        Some(field) => {
            invalid(field.annotations.span, format!("the field `{}` is defined twice", field.name))
        }
        None => Ok(()),
    }
}

/// rustc's bound on the size of a type.
fn fits(size: u64, witness: &Witness) -> bool {
    size < 1 << 31 || size < 1 << 61 && witness.pointer_bytes() == 8
}
