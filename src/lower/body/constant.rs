//! Constants. Those that need memory are made once.

use ocaml_ast as ml;

use super::number::Number;
use super::value::{Pointer, Scalar, Value, integer, null, one, pointer_to};
use super::{Flow, Translator};
use crate::lower::{Support, calls};
use crate::model::{self, Blob, Path, Pointee, Type};

/// The text of constant data that is longer than this stands once, and not at each use.
const LONGEST_IN_PLACE: usize = 80;

pub fn is_blank(blob: &Blob) -> bool {
    blob.pointers.is_empty() && blob.bytes.iter().all(|&byte| byte == 0)
}

impl Translator<'_> {
    /// A value in memory is the constant's own block, which must not be written.
    pub fn constant(&mut self, value: &model::Value, path: Option<Path>, ty: Type) -> Flow<Value> {
        Ok(match (value, self.parts(ty)) {
            (model::Value::Bits(bits), _) => {
                let mut value: Value =
                    self.scalar_types(ty).into_iter().map(|ty| self.literal(*bits, ty)).collect();
                if let [Scalar::Number(number)] = &mut value[..] {
                    number.note = path.map(|path| path.name);
                }
                value
            }
            (model::Value::Pointer(pointer), _) => {
                let length =
                    pointer.length.map(|it| Number::constant(it.into(), self.size_kind(false)));
                let data = self.constant_pointer(pointer)?;
                [data.into()].into_iter().chain(length.map(Scalar::Number)).collect()
            }
            (model::Value::Bytes(_), None) => {
                let block = self.cx.expr(Type::Array(ty.into(), 1), value)?;
                one(self.once(block, value).into())
            }
            (model::Value::Bytes(blob), Some(parts)) => {
                parts.into_iter().map(|(at, ty)| self.part_of(blob, at, ty)).collect::<Flow<_>>()?
            }
        })
    }

    pub fn zeros(&self, ty: Type) -> Value {
        self.scalar_types(ty).into_iter().map(|ty| self.literal(0, ty)).collect()
    }

    fn literal(&self, bits: u128, ty: Type) -> Scalar {
        match (ty, integer(ty)) {
            (_, Some(int)) if int.bits == 128 => {
                let halves = [bits >> 64, bits].map(|half| ml::Expr::int64(half as i64));
                Scalar::Wide(ml::Expr::call("Int128.make", halves))
            }
            (_, Some(int)) => Scalar::Number(Number::constant(bits, self.kind(int))),
            (Type::Bool, _) => Scalar::Bool(ml::Expr::bool(bits != 0)),
            (Type::F32, _) => Scalar::Float(ml::Expr::float(f32::from_bits(bits as u32).into())),
            (Type::F64, _) => Scalar::Float(ml::Expr::float(f64::from_bits(bits as u64))),
            _ if bits == 0 => self.pointer(null(), None).into(),
            _ => {
                let address = Number::constant(bits, self.size_kind(true)).nativeint();
                self.pointer(address.pipe("Mem.of_address"), ty.pointee()).into()
            }
        }
    }

    fn part_of(&mut self, blob: &Blob, at: u64, ty: Type) -> Flow<Scalar> {
        if let Some((_, pointer)) = blob.pointers.iter().find(|(offset, _)| *offset == at) {
            return Ok(self.constant_pointer(pointer)?.into());
        }
        let bytes = blob.bytes[at as usize..][..self.cx.layout(ty).size as usize].iter();
        let append = |bits: u128, &byte: &u8| bits << 8 | u128::from(byte);
        let is_big_endian = bytes.len() > 1 && self.cx.witness.big_endian();
        Ok(self.literal(
            if is_big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) },
            ty,
        ))
    }

    fn constant_pointer(&mut self, pointer: &model::Pointer) -> Flow<Pointer> {
        let start = match &pointer.to {
            Pointee::Data(_) => {
                let start = model::Value::Pointer(
                    model::Pointer { offset: 0, length: None, to: pointer.to.clone() }.into(),
                );
                self.once(self.cx.expr(pointer_to(Type::Void), &start)?, &start)
            }
            Pointee::Static(path) => self.static_address(*path)?,
            Pointee::Function(path) => {
                let held = self.hold(calls::address(self.cx, *path)?.pipe("Mem.of_address"));
                self.pointer(held, None)
            }
        };
        Ok(self.moved(start, pointer.offset))
    }

    pub fn static_address(&mut self, path: Path) -> Flow<Pointer> {
        let held = self.hold(self.cx.static_address(path)?);
        Ok(self.pointer(held, None))
    }

    fn once(&mut self, block: ml::Expr, value: &model::Value) -> Pointer {
        let text = block.to_string();
        let mut stands_apart = text.len() > LONGEST_IN_PLACE;
        value.pointees(&mut |_| stands_apart = false);
        let cell = format!("{}'{}", self.name, self.constants.insert_full(text).0 + 1);
        let mut stubs = vec![ml::Item::let_(cell.clone(), ml::Expr::call("Flow.cell", []))];
        let make = if stands_apart {
            stubs.push(ml::Binding::function(format!("{cell}'make"), [], block).into());
            self.cx.stub(&format!("{cell}'make"))
        } else {
            ml::Expr::fun([], block)
        };
        self.cx.support(Support { stubs, c: String::new() });
        self.pointer(ml::Expr::call("Flow.once", [self.cx.stub(&cell), make]), None)
    }
}
