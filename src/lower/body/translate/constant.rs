//! Constants. Those that need memory are made once, and live as long as the program.

use ocaml_ast::{self as ml, Binding, Literal, Radix};

use super::translator::{Translated, Translator};
use crate::lower::body::ir::Term;
use crate::lower::body::scalar::{Number, Pointer, Scalar, Value, integer, one};
use crate::lower::ffi;
use crate::model::{self, Blob, Item, Path, Pointee, Type};
use crate::runtime::primitive::{Effect, Flow, Int128, Mem};

/// Constant data of more bytes than this is written once, and not at each use.
const LONGEST_IN_PLACE: usize = 32;

impl Translator<'_> {
    /// A value in memory is the constant's own block, which must not be written.
    pub fn constant(
        &mut self,
        value: &model::Value,
        path: Option<Path>,
        ty: Type,
    ) -> Translated<Value> {
        Ok(match (value, self.parts(ty)) {
            (model::Value::Bits(bits), _) => {
                let mut value = self.literals(*bits, ty);
                if let [Scalar::Number(number)] = &mut value[..] {
                    number.name = path.map(|path| path.name);
                }
                value
            }
            (model::Value::Pointer(pointer), _) => {
                let mut value = one(self.constant_pointer(pointer)?);
                let size = |length: u64| Number::constant(length.into(), self.usize()).into();
                value.extend(pointer.length.map(size));
                value
            }
            (model::Value::Bytes(blob), None) => one(self.once(blob, self.cx.layout(ty).align)?),
            (model::Value::Bytes(blob), Some(parts)) => {
                let scalars = parts.into_iter().map(|(at, ty)| self.scalar_in(blob, at, ty));
                scalars.collect::<Translated<_>>()?
            }
        })
    }

    pub fn zeros(&self, ty: Type) -> Value {
        self.literals(0, ty)
    }

    fn literals(&self, bits: u128, ty: Type) -> Value {
        self.scalar_types(ty).into_iter().map(|ty| self.literal(bits, ty)).collect()
    }

    fn literal(&self, bits: u128, ty: Type) -> Scalar {
        match (ty, integer(ty)) {
            (_, Some(int)) if int.bits == 128 => {
                let half = |bits| Literal::Int64(bits as i64, Radix::Decimal).into();
                Scalar::Wide(Term::call(Int128::make, [bits >> 64, bits].map(half)))
            }
            (_, Some(int)) => Number::constant(bits, self.width(int)).into(),
            (Type::Bool, _) => Scalar::Bool(Term::bool(bits != 0)),
            (Type::F32, _) => Scalar::Float(Term::float(f32::from_bits(bits as u32).into())),
            (Type::F64, _) => Scalar::Float(Term::float(f64::from_bits(bits as u64))),
            _ if bits == 0 => self.pointer(Term::null(), None).into(),
            _ => {
                let address = Number::constant(bits, self.isize()).nativeint();
                self.pointer(address.pipe(Mem::of_address), ty.pointee()).into()
            }
        }
    }

    fn scalar_in(&mut self, blob: &Blob, at: u64, ty: Type) -> Translated<Scalar> {
        if let Some((_, pointer)) = blob.pointers.iter().find(|(offset, _)| *offset == at) {
            return Ok(self.constant_pointer(pointer)?.into());
        }
        let bytes = &blob.bytes[at as usize..][..self.cx.layout(ty).size as usize];
        Ok(self.literal(model::bytes::decode(bytes, self.cx.witness), ty))
    }

    fn constant_pointer(&mut self, pointer: &model::Pointer) -> Translated<Pointer> {
        let start = match &pointer.to {
            Pointee::Data(blob) => self.once(blob, crate::lower::value::alignment(blob))?,
            Pointee::Static(path) => self.static_address(*path)?,
            Pointee::Function(path) => {
                let address = Term::closed(ffi::address(self.cx, *path)?, Effect::Raises);
                self.evaluate_pointer(address.pipe(Mem::of_address), None)
            }
        };
        Ok(self.moved(start, pointer.offset))
    }

    pub fn static_address(&mut self, path: Path) -> Translated<Pointer> {
        let may_be_missing = matches!(self.cx.entry(path).item, Item::ExternStatic { .. });
        let effect = if may_be_missing { Effect::Raises } else { Effect::Pure };
        Ok(self.evaluate_pointer(Term::closed(self.cx.static_address(path)?, effect), None))
    }

    fn once(&mut self, blob: &std::sync::Arc<Blob>, align: u64) -> Translated<Pointer> {
        let (index, is_new) = self.constants.insert_full((blob.clone(), align));
        let cell = format!("{}'{}", self.cx.name(self.path), index + 1);
        let make = if blob.bytes.len() <= LONGEST_IN_PLACE && blob.pointers.is_empty() {
            ml::Expr::fun([], self.cx.block(blob, align)?)
        } else {
            let name = format!("{cell}'make");
            if is_new {
                let block = self.cx.block(blob, align)?;
                self.initializers.push(Binding::function(name.clone(), [], block));
            }
            ml::Expr::name(name)
        };
        let arguments = [self.cx.cell(cell), make].map(|expr| Term::closed(expr, Effect::Pure));
        Ok(self.pointer(Term::call(Flow::once, arguments), None))
    }
}
