//! Which notes govern an item, and the items that those notes name.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::model::{Item, Model, Path, PathData, Type, Value};
use crate::notes::{Notes, RawNotes, Word};
use crate::symbol::Symbol;
use crate::target::{Cases, Witness};

pub struct Noted<'a> {
    model: &'a Model,
    /// Those of the crate being translated.
    given: Option<RawNotes>,
    entries: OnceLock<ByName>,
    /// The values of libc that the crate exports again, with their paths in libc.
    reexports: FxHashMap<Path, Cases<Path>>,
}

/// The places of the constants and records among the model's entries and then the dropped ones,
/// by their crate and their name.
type ByName = FxHashMap<(Option<Symbol>, Symbol), Vec<usize>>;

impl<'a> Noted<'a> {
    pub fn new(model: &'a Model, given: Option<&Notes>) -> Self {
        let mut reexports = FxHashMap::<_, Cases<_>>::default();
        for entry in &model.entries {
            if let Some((krate, name)) =
                entry.annotations.origin.filter(|origin| origin.0 == "libc")
            {
                let origin =
                    Path::new(PathData { krate: Some(krate), name, ..PathData::default() });
                reexports.entry(entry.path).or_default().add(entry.platforms, origin);
            }
        }
        Self { model, given: given.map(RawNotes::new), entries: OnceLock::new(), reexports }
    }

    /// The path by which notes know a value.
    pub fn origin(&self, witness: &Witness, path: Path) -> Path {
        *self.reexports.get(&path).and_then(|cases| witness.pick(cases)).unwrap_or(&path)
    }

    /// The notes of the item's own crate. libc has its own wherever it appears.
    pub fn notes(&self, path: Path) -> Option<&RawNotes> {
        match (path.krate, &self.given) {
            _ if path.owner.is_some() => None,
            (None, Some(given)) => Some(given),
            (krate, _) => (krate.unwrap_or(self.model.name) == "libc").then(RawNotes::libc),
        }
    }

    /// The items of this name in the crate of the item `beside`.
    fn named(
        &self,
        witness: &Witness,
        beside: Path,
        name: Symbol,
    ) -> impl Iterator<Item = &'a Item> {
        let (all, dropped) = (&self.model.entries, &self.model.unchosen.dropped);
        let entries = self.entries.get_or_init(|| {
            let mut entries = ByName::default();
            for (place, entry) in all.iter().chain(dropped).enumerate() {
                if entry.path.owner.is_none()
                    && matches!(entry.item, Item::Const { .. } | Item::Record(_))
                {
                    entries.entry((entry.path.krate, entry.path.name)).or_default().push(place);
                }
            }
            entries
        });
        let named = entries
            .get(&(beside.krate, name))
            .into_iter()
            .flatten()
            .map(|&place| all.get(place).unwrap_or_else(|| &dropped[place - all.len()]));
        named.filter(|entry| witness.is_in(entry.platforms)).map(|entry| &entry.item)
    }

    /// A number, or the value of a constant, in the notes of an item.
    pub fn number(&self, witness: &Witness, of: Path, word: Word) -> Option<i128> {
        let value = |item: &Item| match item {
            Item::Const { ty, value: Value::Bits(bits) } => match ty.peeled() {
                Type::Int(int) | Type::Enum(_, int) => Some(int.extend(*bits)),
                _ => Some(*bits as i128),
            },
            _ => None,
        };
        (word.number())
            .or_else(|| self.named(witness, of, word.text).find_map(value))
            .or_else(|| self.notes(of)?.defined(witness, word.text))
    }

    /// Whether an integer type such as `u32`, or a field such as `epoll_event.events`, is signed.
    pub fn is_signed(&self, witness: &Witness, of: Path, holder: Word) -> Option<bool> {
        let Some((record, field)) = holder.text.split_once('.') else {
            return Some(!holder.text.trim_start_matches("c_").starts_with('u'));
        };
        self.named(witness, of, record.into()).find_map(|item| {
            let Item::Record(record) = item else { return None };
            match record.fields.iter().find(|each| each.name == field)?.ty.peeled() {
                Type::Int(int) => Some(int.signed),
                _ => None,
            }
        })
    }
}
