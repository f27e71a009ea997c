//! Lays out structs and unions.

use std::cell::Cell;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::infer::is_open;
use super::opaque::is_stand_in;
use super::paths::{in_core, is_core};
use super::placement::{self, Niche, Placement, Rules, Slot};
use super::sized::last_field;
use super::{Answer, Evaluator, invalid, unsupported};
use crate::diagnostic::Span;
use crate::model::{Annotations, Field, Layout, Path, PathData, Record, RecordRepr, Type};
use crate::resolve::{DefId, Namespace};
use crate::symbol::Symbol;
use crate::syntax::ast::{self, ItemKind, Ty};
use crate::target::Witness;

impl Evaluator {
    pub(super) fn layout(&self, ty: Type, span: Span, witness: &Witness) -> Answer<Layout> {
        if self.may_hold_length(ty, witness) {
            return unsupported(span, format_args!("`{ty}`, which may hold a length,"));
        }
        let failure = Cell::new(None);
        let named = |path| {
            let layout = match self.enum_at(path, witness) {
                Some(definition) => {
                    self.enumeration(definition, witness).map(|enumeration| enumeration.layout)
                }
                None => self.record(path, span, witness).map(|record| record.layout),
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
        let definition =
            (!in_core(path)).then(|| self.definition(path, Namespace::Types, witness))?;
        matches!(self.item(definition).kind, ItemKind::Enum(_)).then_some(definition)
    }

    /// While its arguments are being inferred, a record has fields but no layout.
    pub(super) fn record(&self, path: Path, span: Span, witness: &Witness) -> Answer<Arc<Record>> {
        let is_open = is_open(Type::Record(path));
        if is_core(path, "Option") {
            return self.option_record(path.arguments[0], span, witness).map(Arc::new);
        } else if is_stand_in(path) {
            return unsupported(span, format_args!("`{}`", path.name));
        } else if is_core(path, PathData::TUPLE) {
            let field = |(index, &ty): (usize, &Type)| Field {
                name: index.to_string().into(),
                ty,
                offset: 0,
                public: true,
                annotations: Annotations { span, ..Annotations::default() },
            };
            let fields = path.arguments.iter().enumerate().map(field).collect();
            return self.arrange(false, ReprOptions::TUPLE, fields, is_open, span, witness);
        }
        let definition = self.definition(path, Namespace::Types, witness);
        let item = self.item(definition);
        let ItemKind::Record { is_union, fields, .. } = &item.kind else {
            return unsupported(span, format_args!("`{}` as a struct", item.name));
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
            self.arrange(
                *is_union,
                self.repr(definition, witness)?,
                fields,
                is_open,
                item.span,
                witness,
            )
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
        repr: ReprOptions,
        mut fields: Vec<Field>,
        is_open: bool,
        span: Span,
        witness: &Witness,
    ) -> Answer<Arc<Record>> {
        if is_open {
            let layout = Layout { size: 0, align: 1 };
            return Ok(Arc::new(Record { is_union, repr: repr.kind, layout, fields }));
        }
        let rules = repr.rules();
        let slots = self.slots(&fields, rules.reorders && !is_union, witness)?;
        let is_trivial = |slot: &&Slot| slot.layout == Layout { size: 0, align: 1 };
        if repr.kind == RecordRepr::Transparent
            && slots.len() - slots.iter().filter(is_trivial).count() > 1
        {
            return invalid(
                span,
                "a transparent type can have only one field with a size or an alignment",
            );
        }
        let Placement { offsets, mut layout, .. } = placement::place(&slots, rules);
        if is_union {
            let largest = slots.iter().map(|slot| slot.layout.size).max().unwrap_or(0);
            layout.size = largest.next_multiple_of(layout.align);
        } else {
            fields.iter_mut().zip(offsets).for_each(|(field, offset)| field.offset = offset);
        }
        if !fits(layout.size, witness) {
            return invalid(span, "this type is too large");
        }
        Ok(Arc::new(Record { is_union, repr: repr.kind, layout, fields }))
    }

    fn slots(&self, fields: &[Field], with_niches: bool, witness: &Witness) -> Answer<Vec<Slot>> {
        let slot = |field: &Field| {
            let layout = self.layout(field.ty, field.annotations.span, witness)?;
            let niche = if with_niches { self.niche(field.ty, witness)? } else { None };
            Ok(Slot { layout, niche })
        };
        fields.iter().map(slot).collect()
    }

    pub(super) fn record_niche(&self, path: Path, witness: &Witness) -> Answer<Option<Niche>> {
        let niche = |repr: ReprOptions, witness: &Witness| {
            let record = self.record(path, Span::default(), witness)?;
            let slots = self.slots(&record.fields, !record.is_union, witness)?;
            Ok(placement::place(&slots, repr.rules()).niche)
        };
        if is_core(path, PathData::TUPLE) {
            return niche(ReprOptions::TUPLE, witness);
        } else if self.enum_at(path, witness).is_some() {
            return Ok(None);
        }
        let definition = self.definition(path, Namespace::Types, witness);
        let compute = |witness: &Witness| niche(self.repr(definition, witness)?, witness);
        self.remember(definition, &path.arguments, |memos| &memos.niche, witness, compute)
    }

    pub(super) fn repr(&self, definition: DefId, witness: &Witness) -> Answer<ReprOptions> {
        let item = self.item(definition);
        let is_relaxed = |name| {
            item.generics.iter().any(|generic| generic.may_be_unsized && generic.name == name)
        };
        let keeps_last = !item.generics.is_empty()
            && matches!(last_field(item, witness), Some(Ty::Path(path)) if path.as_name().is_some_and(is_relaxed));
        Ok(ReprOptions { keeps_last, ..repr(item, witness)? })
    }
}

/// What an item's `repr` attributes come to.
pub struct ReprOptions {
    pub kind: RecordRepr,
    pub packed: Option<u64>,
    pub align: Option<u64>,
    pub int: Option<Symbol>,
    keeps_last: bool,
}

impl ReprOptions {
    const NONE: Self =
        Self { kind: RecordRepr::Rust, packed: None, align: None, int: None, keeps_last: false };
    const TUPLE: Self = Self { keeps_last: true, ..Self::NONE };

    fn rules(&self) -> Rules {
        let reorders = !matches!(self.kind, RecordRepr::C { .. });
        Rules { reorders, keeps_last: self.keeps_last, packed: self.packed, align: self.align }
    }
}

fn repr(item: &ast::Item, witness: &Witness) -> Answer<ReprOptions> {
    let mut hints = ReprOptions::NONE;
    for (_, hint) in item
        .attributes
        .iter()
        .flat_map(|attributes| &attributes.reprs)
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
        ReprOptions { packed: Some(_), align: Some(_), .. } => {
            invalid(item.span, "a type cannot be both packed and aligned")
        }
        ReprOptions { int: Some(_), .. } if !matches!(item.kind, ItemKind::Enum(_)) => {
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
