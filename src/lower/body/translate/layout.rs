//! Which scalars stand for a value of each type.

use smallvec::{SmallVec, smallvec};

use super::translator::Translator;
use crate::lower::body::scalar::{Width, pointer_to};
use crate::model::{Field, Int, Item, Path, Record, Type};

/// A struct with more scalars than this lives in memory.
const MOST_SCALARS: usize = 6;

/// The offset and type of each scalar, in the order of the offsets.
pub type Parts = SmallVec<[(u64, Type); 1]>;

impl Translator<'_> {
    pub fn width(&self, int: Int) -> Width {
        Width { int, native_bits: self.cx.witness.pointer_bytes() as u8 * 8 - 1 }
    }

    pub fn usize(&self) -> Width {
        self.width(Int::size(self.cx.witness.pointer_bytes(), false))
    }

    pub fn isize(&self) -> Width {
        self.width(Int::size(self.cx.witness.pointer_bytes(), true))
    }

    fn record(&self, path: Path) -> Option<&Record> {
        match &self.cx.model.type_entry(self.cx.witness, path).item {
            Item::Record(record) => Some(record),
            _ => None,
        }
    }

    /// There are none if the type lives in memory.
    pub fn parts(&self, ty: Type) -> Option<Parts> {
        match ty {
            Type::Unit | Type::Never => Some(Parts::new()),
            Type::Array(..) | Type::Record(_) | Type::Enum(..) if self.cx.layout(ty).size == 0 => {
                Some(Parts::new())
            }
            Type::Array(..) => None,
            _ if self.handed_back == Some(ty) => None,
            Type::Record(path) => {
                let (record, mut parts) = (self.record(path)?, Parts::new());
                for field in &record.fields {
                    let inner = self.parts(field.ty.canonical())?;
                    parts.extend(inner.into_iter().map(|(at, ty)| (field.offset + at, ty)));
                    if record.is_union || parts.len() > MOST_SCALARS {
                        return None;
                    }
                }
                parts.sort_by_key(|part| part.0);
                Some(parts)
            }
            _ if ty.is_fat() => {
                let element = match ty.pointee() {
                    Some(Type::Slice(element)) => *element,
                    _ => Type::Int(Int::U8),
                };
                let length = self.usize().int;
                Some(smallvec![(0, pointer_to(element)), (length.bytes(), Type::Int(length))])
            }
            _ => Some(smallvec![(0, ty)]),
        }
    }

    pub fn is_in_memory(&self, ty: Type) -> bool {
        self.parts(ty).is_none()
    }

    pub fn scalar_types(&self, ty: Type) -> Vec<Type> {
        match self.parts(ty) {
            Some(parts) => parts.into_iter().map(|(_, ty)| ty).collect(),
            None => vec![pointer_to(ty)],
        }
    }

    /// A name for each scalar of a variable.
    pub fn scalar_names(&self, name: &str, ty: Type) -> Vec<String> {
        match (self.scalar_types(ty).len(), ty) {
            (0, _) => Vec::new(),
            (1, _) => vec![name.to_owned()],
            (_, Type::Record(path)) if let Some(record) = self.record(path) => {
                let mut fields: Vec<_> = record.fields.iter().collect();
                fields.sort_by_key(|field| field.offset);
                let names = |field: &Field| {
                    self.scalar_names(&format!("{name}_{}", field.name), field.ty.canonical())
                };
                fields.into_iter().flat_map(names).collect()
            }
            _ => vec![name.to_owned(), format!("{name}_length")],
        }
    }

    /// Which of a record's scalars are those of a field.
    pub fn field_scalars(&self, record: Type, offset: u64, field: Type) -> std::ops::Range<usize> {
        let first = self.parts(record).unwrap_or_default().partition_point(|part| part.0 < offset);
        first..first + self.scalar_types(field).len()
    }
}
