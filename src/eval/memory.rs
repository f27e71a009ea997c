//! The values that the interpreter computes with: bytes, some of which are pointers.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::scalar::as_int;
use crate::limits;
use crate::model::{Blob, Path, Pointee, Pointer, Type, Value, bytes};
use crate::target::Witness;

#[derive(Clone, Default)]
pub struct Data {
    /// A pointer's bytes are its offset into its block.
    pub bytes: SmallVec<[u8; 16]>,
    /// In order.
    pub pointers: Vec<(usize, Block)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Block {
    /// A local variable, until its function returns.
    Stack(usize),
    /// Data that may outlive the evaluation.
    Heap(usize),
    Static(Path),
    Function(Path),
}

/// A pointer that was made from an integer has no block.
pub type Address = (Option<Block>, u64);

pub struct Memory<'w> {
    pub witness: &'w Witness,
    pub stack: Vec<Data>,
    /// With the constant data that each is a copy of, if any.
    heap: Vec<(Data, Option<Arc<Blob>>)>,
    imported: FxHashMap<*const Blob, Block>,
}

impl Data {
    pub fn zeros(size: usize) -> Self {
        Self { bytes: smallvec![0; size], pointers: Vec::new() }
    }

    /// As many copies as fill `size` bytes.
    pub fn repeat(&self, size: usize) -> Self {
        let (stride, count) = (self.bytes.len(), size / self.bytes.len().max(1));
        let copies =
            (0..if self.pointers.is_empty() { 0 } else { count }).map(|copy| copy * stride);
        let pointers =
            copies.flat_map(|start| self.pointers.iter().map(move |&(at, to)| (start + at, to)));
        Self { bytes: self.bytes.repeat(count).into(), pointers: pointers.collect() }
    }

    pub fn part(&self, start: usize, size: usize) -> Option<Self> {
        let bytes = self.bytes.get(start..start.checked_add(size)?)?.into();
        Some(Self {
            bytes,
            pointers: self.pointers[self.pointers_in(start, size)]
                .iter()
                .map(|&(at, to)| (at - start, to))
                .collect(),
        })
    }

    pub fn overwrite(&mut self, start: usize, with: &Self) -> Option<()> {
        self.bytes
            .get_mut(start..start.checked_add(with.bytes.len())?)?
            .copy_from_slice(&with.bytes);
        self.pointers.splice(
            self.pointers_in(start, with.bytes.len()),
            with.pointers.iter().map(|&(at, to)| (at + start, to)),
        );
        Some(())
    }

    fn pointers_in(&self, start: usize, size: usize) -> std::ops::Range<usize> {
        self.pointers.partition_point(|&(at, _)| at < start)
            ..self.pointers.partition_point(|&(at, _)| at < start + size)
    }
}

impl<'w> Memory<'w> {
    pub fn new(witness: &'w Witness) -> Self {
        Self { witness, stack: Vec::new(), heap: Vec::new(), imported: FxHashMap::default() }
    }

    pub fn word(&self) -> usize {
        self.witness.pointer_bytes() as usize
    }

    pub fn encode(&self, bits: u128, size: usize) -> Data {
        Data { bytes: bytes::encode(bits, size, self.witness), pointers: Vec::new() }
    }

    pub fn decode(&self, data: &[u8]) -> u128 {
        bytes::decode(data, self.witness)
    }

    pub fn pointer(&self, (block, offset): Address) -> Data {
        Data {
            pointers: block.map(|block| (0, block)).into_iter().collect(),
            ..self.encode(offset.into(), self.word())
        }
    }

    /// Where a thin or a fat pointer points.
    pub fn address(&self, pointer: &Data) -> Address {
        (
            pointer.pointers.first().map(|&(_, block)| block),
            self.decode(&pointer.bytes[..self.word()]) as u64,
        )
    }

    pub fn keep(&mut self, data: Data, origin: Option<Arc<Blob>>) -> Block {
        self.heap.push((data, origin));
        Block::Heap(self.heap.len() - 1)
    }

    pub fn block(&mut self, block: Block) -> Option<&mut Data> {
        match block {
            Block::Stack(index) => self.stack.get_mut(index),
            Block::Heap(index) => Some(&mut self.heap[index].0),
            Block::Static(_) | Block::Function(_) => None,
        }
    }

    pub fn import(&mut self, value: &Value, size: usize) -> Data {
        match value {
            Value::Bits(bits) => self.encode(*bits, size),
            Value::Bytes(blob) => self.import_blob(blob),
            Value::Pointer(pointer) => {
                let mut data = self.import_pointer(pointer);
                data.bytes.extend(
                    pointer
                        .length
                        .into_iter()
                        .flat_map(|length| self.encode(length.into(), self.word()).bytes),
                );
                data
            }
        }
    }

    fn import_blob(&mut self, blob: &Blob) -> Data {
        let mut data = Data { bytes: blob.bytes[..].into(), pointers: Vec::new() };
        for (at, pointer) in &blob.pointers {
            data.overwrite(*at as usize, &self.import_pointer(pointer));
        }
        data
    }

    fn import_pointer(&mut self, pointer: &Pointer) -> Data {
        let block = match &pointer.to {
            Pointee::Static(path) => Block::Static(*path),
            Pointee::Function(path) => Block::Function(*path),
            Pointee::Data(blob) if let Some(block) = self.imported.get(&Arc::as_ptr(blob)) => {
                *block
            }
            Pointee::Data(blob) => {
                let data = self.import_blob(blob);
                let block = self.keep(data, Some(blob.clone()));
                self.imported.insert(Arc::as_ptr(blob), block);
                block
            }
        };
        self.pointer((Some(block), pointer.offset))
    }

    /// Returns `None` if the value points to a local variable, to itself, or to too much.
    pub fn export(&self, data: &Data, ty: Type) -> Option<Value> {
        let is_scalar =
            matches!(ty, Type::F32 | Type::F64 | Type::Unit) || as_int(ty, self.witness).is_some();
        let mut blob = self.export_blob(data, 0, &mut { limits::CONSTANT_POINTERS })?;
        Some(match blob.pointers.len() {
            0 if is_scalar => Value::Bits(self.decode(&data.bytes)),
            1 if is_scalar || ty.is_fat() => {
                let length = ty.is_fat().then(|| self.decode(&data.bytes[self.word()..]) as u64);
                Value::Pointer(Pointer { length, ..blob.pointers.pop()?.1 }.into())
            }
            _ => Value::Bytes(blob.into()),
        })
    }

    fn export_blob(&self, data: &Data, depth: usize, left: &mut usize) -> Option<Blob> {
        let mut blob = Blob { bytes: data.bytes.to_vec(), pointers: Vec::new() };
        for &(at, block) in &data.pointers {
            let bytes = blob.bytes.get_mut(at..at + self.word())?;
            let offset = self.decode(bytes) as u64;
            bytes.fill(0);
            *left = left.checked_sub(1)?;
            let to = match block {
                Block::Heap(index) if let (_, Some(blob)) = &self.heap[index] => {
                    count_pointers(blob, left).map(|()| Pointee::Data(blob.clone()))?
                }
                Block::Heap(index) if depth < limits::CALL_DEPTH => {
                    Pointee::Data(self.export_blob(&self.heap[index].0, depth + 1, left)?.into())
                }
                Block::Static(path) => Pointee::Static(path),
                Block::Function(path) => Pointee::Function(path),
                Block::Stack(_) | Block::Heap(_) => return None,
            };
            blob.pointers.push((at as u64, Pointer { to, offset, length: None }));
        }
        Some(blob)
    }
}

/// Blobs are shared, but later stages walk them as trees.
fn count_pointers(blob: &Blob, left: &mut usize) -> Option<()> {
    *left = left.checked_sub(blob.pointers.len())?;
    blob.pointers.iter().try_for_each(|(_, pointer)| match &pointer.to {
        Pointee::Data(inner) => count_pointers(inner, left),
        _ => Some(()),
    })
}
