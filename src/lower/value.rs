//! Constant values as expressions.

use ocaml_ast::{Expr, Statement};

use super::access::{allocate, number};
use super::{Context, Lowered, Repr, calls};
use crate::model::{Blob, Item, Layout, Pointee, Pointer, Type, Value};

impl Context<'_> {
    /// The value as [`Context::repr`] holds it. What lies in memory is allocated afresh each time
    /// that the expression is evaluated, and so is the data that a pointer points to.
    pub fn expr(&self, ty: Type, value: &Value) -> Lowered<Expr> {
        Ok(match (self.repr(ty), value) {
            (Repr::Unit | Repr::Never, _) => Expr::UNIT,
            (Repr::Memory, Value::Bytes(blob)) => self.block(blob, self.layout(ty).align)?,
            (Repr::Memory, _) => self.block(&self.blob(ty, value), self.layout(ty).align)?,
            (_, Value::Bytes(blob)) => self.expr(ty, &self.scalar(ty, blob))?,
            (Repr::Bool, &Value::Bits(bits)) => Expr::bool(bits != 0),
            (Repr::Int(integer), &Value::Bits(bits)) => integer.literal(bits),
            (Repr::F32, &Value::Bits(bits)) => Expr::float(f32::from_bits(bits as u32).into()),
            (Repr::F64, &Value::Bits(bits)) => Expr::float(f64::from_bits(bits as u64)),
            (Repr::Pointer, Value::Bits(0)) => Expr::name("Ptr.null"),
            (Repr::Pointer, &Value::Bits(bits)) => self.address(bits).pipe("Ptr.of_address"),
            (Repr::Function(_), Value::Bits(0)) => Expr::name("Fn.null"),
            (Repr::Function(it), &Value::Bits(bits)) => {
                Expr::call("Call.fn_of_address", [calls::signature(self, it)?, self.address(bits)])
            }
            (Repr::Fat, Value::Bits(_)) => Expr::Tuple(vec![Expr::name("Ptr.null"), Expr::int(0)]),
            (Repr::Pointer, Value::Pointer(pointer)) => self.pointer(pointer)?,
            (Repr::Fat, Value::Pointer(pointer)) => {
                Expr::Tuple(vec![self.pointer(pointer)?, number(pointer.length.unwrap_or(0))])
            }
            (Repr::Function(it), Value::Pointer(pointer)) => {
                let address = self.pointer(pointer)?.pipe("Ptr.address");
                Expr::call("Call.fn_of_address", [calls::signature(self, it)?, address])
            }
            (_, Value::Pointer(_)) => return Err("it holds an address as a number".into()),
        })
    }

    /// The statements that give zeroed memory a blob's contents.
    pub(super) fn fill(&self, place: &Expr, blob: &Blob) -> Lowered<Vec<Statement>> {
        let length = blob.bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let bytes = [place.clone(), number(0), Expr::string(&blob.bytes[..length])];
        let mut steps = Vec::from_iter((length > 0).then(|| Expr::call("Mem.set_string", bytes)));
        for (offset, pointer) in &blob.pointers {
            let operands = [place.clone(), number(*offset), self.pointer(pointer)?];
            steps.push(Expr::call("Mem.set_ptr", operands));
        }
        Ok(steps.into_iter().map(Statement::Do).collect())
    }

    /// The bytes of any value.
    pub(super) fn blob(&self, ty: Type, value: &Value) -> Blob {
        let size = self.layout(ty).size as usize;
        match value {
            Value::Bytes(blob) => Blob::clone(blob),
            Value::Bits(bits) => Blob { bytes: self.bytes(*bits, size), pointers: Vec::new() },
            Value::Pointer(pointer) => {
                let word = self.witness.pointer_bytes() as usize;
                let length = self.bytes(pointer.length.unwrap_or(0).into(), size - word);
                let pointers = vec![(0, Pointer::clone(pointer))];
                Blob { bytes: [vec![0; word], length].concat(), pointers }
            }
        }
    }

    fn bytes(&self, bits: u128, size: usize) -> Vec<u8> {
        match self.witness.big_endian() {
            true => bits.to_be_bytes()[16 - size..].to_vec(),
            false => bits.to_le_bytes()[..size].to_vec(),
        }
    }

    /// What a newtype's bytes hold.
    pub(super) fn scalar(&self, ty: Type, blob: &Blob) -> Value {
        let number = |bytes: &[u8]| {
            let push = |bits: u128, byte: &u8| bits << 8 | u128::from(*byte);
            match self.witness.big_endian() {
                true => bytes.iter().fold(0, push),
                false => bytes.iter().rfold(0, push),
            }
        };
        let Some((_, pointer)) = blob.pointers.first() else {
            return Value::Bits(number(&blob.bytes));
        };
        let length = (self.repr(ty) == Repr::Fat)
            .then(|| number(&blob.bytes[blob.bytes.len() / 2..]) as u64);
        Value::Pointer(Box::new(Pointer { length, ..pointer.clone() }))
    }

    fn block(&self, blob: &Blob, align: u64) -> Lowered<Expr> {
        let zeros = allocate(Layout { size: blob.bytes.len() as u64, align });
        let place = Expr::name("block'");
        Ok(match self.fill(&place, blob)? {
            steps if steps.is_empty() => zeros,
            _ if blob.pointers.is_empty() => Expr::call(
                "Mem.of_bytes",
                [number(align).labelled("align"), Expr::string(&blob.bytes)],
            ),
            steps => {
                Expr::block([Statement::let_("block'", zeros)].into_iter().chain(steps), place)
            }
        })
    }

    fn pointer(&self, pointer: &Pointer) -> Lowered<Expr> {
        /// A blob does not say how its data is aligned, and no scalar needs more.
        const ALIGN: u64 = 16;
        let start = match pointer.to {
            Pointee::Data(ref blob) => self.block(blob, ALIGN)?,
            Pointee::Static(path) => self.static_address(path)?.pipe("Ptr.cast"),
            Pointee::Function(path) => calls::address(self, path)?.pipe("Ptr.of_address"),
        };
        Ok(match pointer.offset {
            0 => start,
            offset => Expr::call("Mem.move", [start, number(offset)]),
        })
    }

    /// A pointer to a static of C or of Rust.
    pub fn static_address(&self, path: crate::model::Path) -> Lowered<Expr> {
        match self.entry(path).item {
            Item::ExternStatic { .. } => calls::static_address(self, path),
            _ => Ok(self.value(path).apply([])),
        }
    }

    fn address(&self, bits: u128) -> Expr {
        let word = crate::model::Int::size(self.witness.pointer_bytes(), true);
        Expr::nativeint(word.extend(bits) as i64)
    }
}
