//! Numbers an enum's variants, and chooses its integer type.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::types::primitive;
use super::{Answer, Evaluator, invalid, unsupported};
use crate::model::body::Binary;
use crate::model::{Enum, Int, Layout, Path, RecordRepr, Type, Value, Variant};
use crate::resolve::DefId;
use crate::syntax::ast::{self, ItemKind};
use crate::target::Witness;
use crate::target::ask;

impl Evaluator {
    pub(super) fn enumeration(&self, definition: DefId, witness: &Witness) -> Answer<Arc<Enum>> {
        self.remember(
            definition,
            &[],
            |memos| &memos.enumeration,
            witness,
            |witness| {
                let item = self.item(definition);
                self.check_attributes(item, witness)?;
                let hints = self.repr(definition, witness)?;
                let (declared, mut variants) =
                    self.discriminants(definition, 0..usize::MAX, witness)?;
                let is_c = matches!(hints.kind, RecordRepr::C { .. });
                let least_bytes =
                    if !is_c { 1 } else { ask!(witness, u8, |target| target.c_enum_bytes) };
                let values = || variants.iter().map(|variant| declared.extend(variant.bits));
                let signed = values().any(|value| value < 0);
                let mut candidates = [1, 2, 4, 8]
                    .into_iter()
                    .filter(|&bytes| bytes >= least_bytes)
                    .map(|bytes| Int::new(bytes * 8, signed));
                let fitting = candidates
                    .find(|int| values().all(|value| int.extend(int.wrap(value as u128)) == value));
                let int = fitting.filter(|_| hints.int.is_none()).unwrap_or(declared);
                variants.iter_mut().for_each(|variant| {
                    variant.bits = int.wrap(declared.extend(variant.bits) as u128)
                });
                let needs_tag = variants.len() > usize::from(!is_c && hints.int.is_none());
                let tag = self.layout(
                    if needs_tag { Type::Int(int) } else { Type::Unit },
                    item.span,
                    witness,
                )?;
                let align = tag.align.max(hints.align.unwrap_or(1));
                if tag.size.next_multiple_of(align) != tag.size {
                    return unsupported(item.span, "an enum that is aligned beyond its size");
                }
                Ok(Arc::new(Enum {
                    int,
                    layout: Layout { size: tag.size, align },
                    variants,
                    is_stand_in: false,
                }))
            },
        )
    }

    /// The value of the variant that is marked `#[default]`.
    pub(super) fn default_variant(&self, path: Path, witness: &Witness) -> Answer<Option<u128>> {
        let definition = self.enum_at(path, witness).expect("the type is an enum");
        let ItemKind::Enum(declared) = &self.item(definition).kind else { return Ok(None) };
        let is_default = |variant: &&ast::Variant| {
            variant
                .attributes
                .as_ref()
                .is_some_and(|all| witness.is_in(all.is_default & variant.platforms))
        };
        let name = declared.iter().find(is_default).map(|variant| variant.name);
        let variants = &self.enumeration(definition, witness)?.variants;
        Ok(variants.iter().find(|variant| Some(variant.name) == name).map(|variant| variant.bits))
    }

    /// The type in which an enum's values are written, and variants with theirs, ending with those in the range.
    pub(super) fn discriminants(
        &self,
        definition: DefId,
        range: Range<usize>,
        witness: &Witness,
    ) -> Answer<(Int, Vec<Variant>)> {
        let item = self.item(definition);
        let ItemKind::Enum(declared) = &item.kind else {
            unreachable!("the definition is an enum")
        };
        let Some(ty @ Type::Int(int)) = primitive(
            self.repr(definition, witness)?.int.map_or("isize", |name| name.as_str()),
            witness,
        ) else {
            unreachable!("a `repr` names an integer type")
        };
        let (mut variants, mut taken) = (Vec::<Variant>::new(), FxHashSet::default());
        let is_anchor =
            |variant: &ast::Variant| variant.value.is_some() && witness.is_in(variant.platforms);
        let start = declared.iter().take(range.start + 1).rposition(is_anchor).unwrap_or(0);
        for variant @ ast::Variant { name, span, .. } in declared
            .iter()
            .take(range.end)
            .skip(start)
            .filter(|variant| witness.is_in(variant.platforms))
        {
            let bits = match (&variant.value, variants.last()) {
                _ if variant.has_fields => {
                    return unsupported(*span, "an enum whose variants have fields");
                }
                (Some(value), _) => match self.once(value, Some(definition), || {
                    self.evaluate(self.scope(definition, &[]), value, ty, witness)
                })? {
                    Value::Bits(bits) => bits,
                    _ => return invalid(value.span, "this is not an integer"),
                },
                (None, None) => 0,
                (None, Some(previous))
                    if let Some((bits, false)) = int.apply(Binary::Add, previous.bits, 1) =>
                {
                    bits
                }
                _ => return invalid(*span, format!("the value of `{name}` overflows `{int}`")),
            };
            if !taken.insert(bits) {
                return invalid(*span, format!("`{name}` has the value of an earlier variant"));
            }
            variants.push(Variant {
                name: *name,
                bits,
                annotations: self.annotations(*span, &variant.attributes, witness),
            });
        }
        Ok((int, variants))
    }
}
