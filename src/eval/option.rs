//! Lays out `Option`s, whose `None` is a value that their content never has, if there is one.

use super::infer::{is_open, optional};
use super::paths::{in_core, is_core, is_non_null};
use super::placement::{Niche, NicheKind};
use super::{Answer, Evaluator, unsupported};
use crate::diagnostic::Span;
use crate::model::{Annotations, Field, Int, Layout, Path, PathData, Record, RecordRepr, Type};
use crate::resolve::{Meaning, Namespace};
use crate::syntax::ast::{ItemKind, Ty};
use crate::target::Witness;

/// How an `Option` that is a record tells `Some` from `None`.
#[derive(Clone, Copy)]
pub enum Encoding {
    /// The fields `is_some` and `value`.
    Tagged,
    /// The field `value` alone. In `None`, the pointer at this offset is NULL.
    Null(u64),
    /// The field `tag`, which is this in `None`. It lies within `value`, or is all of it.
    Spare(u128),
}

/// Transparent structs are seen through this far, which only an infinite type goes beyond.
const WRAPPERS: usize = 64;

impl Evaluator {
    pub(super) fn option(&self, of: Type, witness: &Witness) -> Answer<Type> {
        match self.program.core(&["option", "Option"], Namespace::Types, witness) {
            Some(Meaning::Definition(option)) => self.named_type(option, &[of], witness),
            _ => unreachable!("core has Option"),
        }
    }

    /// Makes an `Option` that C sees as a pointer a [`Type::Nullable`].
    pub(super) fn nullable(&self, ty: Type, witness: &Witness) -> Answer<Type> {
        Ok(match (ty, optional(ty)) {
            (Type::Record(_), Some(inner)) if self.is_never_null(inner, WRAPPERS, witness)? => {
                Type::Nullable(inner.into())
            }
            _ => ty,
        })
    }

    /// This asks for no layout, as a struct may well hold an `Option` of a pointer to itself.
    fn is_never_null(&self, ty: Type, depth: usize, witness: &Witness) -> Answer<bool> {
        let is_thin = |to: Type| {
            !matches!(to.peeled(), Type::Slice(_) | Type::Str | Type::CStr | Type::Unknown(_))
        };
        let path = match ty.peeled() {
            Type::Function(_) => return Ok(true),
            Type::Reference { to, .. } => return Ok(is_thin(*to)),
            Type::Record(path) if is_non_null(path) => {
                return Ok(is_thin(path.arguments[0]));
            }
            Type::Record(path)
                if depth > 0 && (!in_core(path) || is_core(path, "ManuallyDrop")) =>
            {
                path
            }
            _ => return Ok(false),
        };
        let definition = self.definition(path, Namespace::Types, witness);
        let item = self.item(definition);
        let ItemKind::Record { is_union: false, fields, .. } = &item.kind else { return Ok(false) };
        if self.repr(definition, witness)?.kind != RecordRepr::Transparent {
            return Ok(false);
        }
        for field in fields.iter().filter(|field| witness.is_in(field.platforms)) {
            let scope = self.scope(definition, &path.arguments);
            let is_never_null = match &field.ty {
                Ty::Function(_) => true,
                Ty::Pointer { .. } => false,
                ty => {
                    let ty = self.once(field, None, || self.ty(scope, ty, witness))?;
                    self.is_never_null(ty, depth - 1, witness)?
                }
            };
            if is_never_null {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn encoding(&self, content: Type, witness: &Witness) -> Answer<Encoding> {
        let niche = if is_open(content) { None } else { self.niche(content, witness)? };
        Ok(match niche {
            None => Encoding::Tagged,
            Some(Niche { kind: NicheKind::Pointer, offset, .. }) => Encoding::Null(offset),
            Some(niche) => Encoding::Spare(niche.reserve().0),
        })
    }

    pub(super) fn option_record(
        &self,
        content: Type,
        span: Span,
        witness: &Witness,
    ) -> Answer<Record> {
        let field = |name: &str, ty, offset| Field {
            name: name.into(),
            ty,
            offset,
            public: true,
            annotations: Annotations { span, ..Annotations::default() },
        };
        let record =
            |is_union, layout, fields| Record { is_union, repr: RecordRepr::Rust, layout, fields };
        if is_open(content) {
            let fields = vec![field("is_some", Type::Bool, 0), field("value", content, 0)];
            return Ok(record(false, Layout { size: 0, align: 1 }, fields));
        }
        let layout = self.layout(content, span, witness)?;
        if self.may_be_uninhabited(content, witness)? {
            return unsupported(
                span,
                format_args!("an `Option` of `{content}`, which has no values,"),
            );
        }
        let lowest_byte =
            |int: Int| if int.bits > 8 && witness.big_endian() { int.bytes() - 1 } else { 0 };
        let Some(niche) = self.niche(content, witness)? else {
            let is_some = field("is_some", Type::Bool, lowest_byte(tag(layout)));
            let fields = vec![is_some, field("value", content, layout.align)];
            return Ok(record(
                false,
                Layout { size: layout.size + layout.align, ..layout },
                fields,
            ));
        };
        let value = field("value", content, 0);
        let mut tag = match niche.kind {
            NicheKind::Pointer => return Ok(record(false, layout, vec![value])),
            NicheKind::Integer => field("tag", Type::Int(niche.int), niche.offset),
            NicheKind::Tag => {
                field("tag", Type::Int(Int::U8), niche.offset + lowest_byte(niche.int))
            }
        };
        tag.annotations.docs = Some(format!("It is {} for `None`.", niche.reserve().0).into());
        Ok(match niche.kind == NicheKind::Integer && niche.int.bytes() == layout.size {
            true => record(false, layout, vec![tag]),
            false => record(true, layout, vec![value, tag]),
        })
    }

    /// Asks only for the layouts of types that the type holds by value.
    pub(super) fn niche(&self, ty: Type, witness: &Witness) -> Answer<Option<Niche>> {
        let pointer = || {
            let word = Int::size(witness.pointer_bytes(), false);
            Niche::new(word, (1, Int::max(word)), NicheKind::Pointer)
        };
        Ok(match ty.peeled() {
            Type::Bool | Type::Void => Niche::new(Int::U8, (0, 1), NicheKind::Integer),
            Type::Char => Niche::new(Int::U32, (0, char::MAX.into()), NicheKind::Integer),
            Type::Reference { .. } | Type::Function(_) => pointer(),
            Type::Array(element, 1..) => self.niche(*element, witness)?,
            Type::Enum(path, int) => {
                let definition = self.enum_at(path, witness).expect("the type is an enum");
                let enumeration = self.enumeration(definition, witness)?;
                let values = enumeration.variants.iter().map(|variant| int.extend(variant.bits));
                let has_repr = self.repr(definition, witness)?.int.is_some();
                Niche::of_enum(int, has_repr, values.collect())
                    .filter(|_| enumeration.layout.size > 0)
            }
            Type::Record(path) if is_non_null(path) => pointer(),
            Type::Record(path) if is_cell(path) => None,
            ty @ Type::Record(path) => match optional(ty) {
                None => self.record_niche(path, witness)?,
                Some(content) => match self.niche(content, witness)? {
                    Some(niche) => niche.reserve().1,
                    None => {
                        let int = tag(self.layout(content, Span::default(), witness)?);
                        Niche::new(int, (0, 1), NicheKind::Tag)
                    }
                },
            },
            _ => None,
        })
    }

    /// rustc gives such a type's `Some` no room. An extern type looks like one.
    fn may_be_uninhabited(&self, ty: Type, witness: &Witness) -> Answer<bool> {
        match ty.peeled() {
            Type::Never => Ok(true),
            Type::Array(element, 1..) => self.may_be_uninhabited(*element, witness),
            Type::Record(path) if is_core(path, "Option") || is_core(path, "MaybeUninit") => {
                Ok(false)
            }
            Type::Record(path) if self.enum_at(path, witness).is_some() => Ok(true),
            Type::Record(path) => {
                let record = self.record(path, Span::default(), witness)?;
                let mut types = Vec::from_iter(record.fields.iter().map(|field| field.ty));
                types.sort_unstable();
                types.dedup();
                let mut any = false;
                for ty in types.into_iter().filter(|_| !record.is_union) {
                    any |= self.may_be_uninhabited(ty, witness)?;
                }
                Ok(any)
            }
            _ => Ok(false),
        }
    }

    /// Whether a value of the type may change behind a shared reference.
    pub(super) fn holds_cell(&self, ty: Type, witness: &Witness) -> bool {
        match ty.peeled() {
            Type::Array(element, _) => self.holds_cell(*element, witness),
            Type::Record(path) if is_core(path, "Cell") || is_core(path, "UnsafeCell") => true,
            Type::Record(path) if is_core(path, PathData::TUPLE) || is_core(path, "Option") => {
                path.arguments.iter().any(|&part| self.holds_cell(part, witness))
            }
            Type::Record(path) => self.record(path, Span::default(), witness).is_ok_and(|record| {
                record.fields.iter().any(|field| self.holds_cell(field.ty, witness))
            }),
            _ => false,
        }
    }
}

/// These may hold any bits, whatever their content's type.
fn is_cell(path: Path) -> bool {
    ["Cell", "UnsafeCell", "MaybeUninit"].iter().any(|name| is_core(path, name))
}

/// A tag grows to fill the padding before the content, if an integer can.
fn tag(content: Layout) -> Int {
    Int::new(if content.align <= 16 { content.align as u8 * 8 } else { 8 }, false)
}
