//! Constant values as expressions.

use ocaml_ast::{Expr, Statement};

use super::access::{allocate, number};
use super::{Context, Lowered, Repr, Support, ffi};
use crate::model::{Blob, Item, Layout, Path, Pointee, Pointer, Type, Value, bytes};
use crate::runtime::primitive::{Call, Flow, Fn, Mem, Ptr};

/// The most statements that one function gets for filling a block.
const LONGEST_RUN: usize = 64;

/// A blob does not say how its data is aligned, but a type's size is a multiple of that.
pub fn alignment(blob: &Blob) -> u64 {
    1 << blob.bytes.len().max(1).trailing_zeros().max(4)
}

fn points_to_data(blob: &Blob) -> bool {
    blob.pointers.iter().any(|(_, pointer)| matches!(pointer.to, Pointee::Data(_)))
}

fn copy(Layout { size, align }: Layout, block: Expr) -> Expr {
    Mem::clone.call([number(size).labelled("size"), number(align).labelled("align"), block])
}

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
            (Repr::Pointer, Value::Bits(0)) => Ptr::null.expr(),
            (Repr::Pointer, &Value::Bits(bits)) => self.address(bits).pipe(Ptr::of_address),
            (Repr::Function(_), Value::Bits(0)) => Fn::null.expr(),
            (Repr::Function(signature), &Value::Bits(bits)) => {
                Call::fn_of_address.call([ffi::signature(self, signature)?, self.address(bits)])
            }
            (Repr::Fat, Value::Bits(_)) => Expr::Tuple(vec![Ptr::null.expr(), Expr::int(0)]),
            (Repr::Pointer, Value::Pointer(pointer)) => self.pointer(pointer)?,
            (Repr::Fat, Value::Pointer(pointer)) => {
                Expr::Tuple(vec![self.pointer(pointer)?, number(pointer.length.unwrap_or(0))])
            }
            (Repr::Function(signature), Value::Pointer(pointer)) => {
                let address = self.pointer(pointer)?.pipe(Ptr::address);
                Call::fn_of_address.call([ffi::signature(self, signature)?, address])
            }
            (_, Value::Pointer(_)) => return Err("it holds an address as a number".into()),
        })
    }

    /// A fresh copy of a constant that lies in memory. What it points to is `'static`, and shared.
    pub(super) fn copy_of_constant(&self, path: Path, ty: Type, value: &Value) -> Lowered<Expr> {
        let (blob, layout) = (self.blob(ty, value), self.layout(ty));
        let block = self.block(&blob, layout.align)?;
        if !points_to_data(&blob) {
            return Ok(block);
        }
        let cell = self.cell(format!("{}'cell", self.name(path)));
        Ok(copy(layout, Flow::once.call([cell, Expr::fun([], block)])))
    }

    /// Declares a cell for `Flow.once`.
    pub(super) fn cell(&self, name: String) -> Expr {
        let externals = vec![ocaml_ast::Item::let_(name.clone(), Flow::cell.call([]))];
        self.support(Support { externals, c: Vec::new() });
        Expr::name(name)
    }

    /// The statements that give a static's zeroed memory its first contents.
    pub(super) fn fill(&self, place: &Expr, blob: &Blob) -> Lowered<Vec<Statement>> {
        let mut steps = self.contents(place, blob)?;
        // What it first points to is `'static`, so a copy keeps that alive when it changes.
        if points_to_data(blob) {
            let layout = Layout { size: blob.bytes.len() as u64, align: alignment(blob) };
            steps.push(Statement::Do(copy(layout, place.clone()).pipe(Mem::retain)));
        }
        Ok(steps)
    }

    fn contents(&self, place: &Expr, blob: &Blob) -> Lowered<Vec<Statement>> {
        let length = blob.bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let bytes = [place.clone(), number(0), Expr::string(&blob.bytes[..length])];
        let mut steps = Vec::from_iter((length > 0).then(|| Mem::set_string.call(bytes)));
        for (offset, pointer) in &blob.pointers {
            steps.push(Mem::set_ptr.call([place.clone(), number(*offset), self.pointer(pointer)?]));
        }
        while steps.len() > LONGEST_RUN {
            let apart = |run: &[Expr]| {
                let body = Expr::block(run.iter().cloned().map(Statement::Do), Expr::UNIT);
                Flow::apart.call([Expr::fun([], body)])
            };
            steps = steps.chunks(LONGEST_RUN).map(apart).collect();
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
        bytes::encode(bits, size, self.witness).into_vec()
    }

    /// What a newtype's bytes hold.
    pub(super) fn scalar(&self, ty: Type, blob: &Blob) -> Value {
        let Some((_, pointer)) = blob.pointers.first() else {
            return Value::Bits(bytes::decode(&blob.bytes, self.witness));
        };
        let length = (self.repr(ty) == Repr::Fat)
            .then(|| bytes::decode(&blob.bytes[blob.bytes.len() / 2..], self.witness) as u64);
        Value::Pointer(Box::new(Pointer { length, ..pointer.clone() }))
    }

    /// A fresh block with these contents.
    pub(super) fn block(&self, blob: &Blob, align: u64) -> Lowered<Expr> {
        let zeros = allocate(Layout { size: blob.bytes.len() as u64, align });
        let place = Expr::name("block'");
        Ok(match self.contents(&place, blob)? {
            steps if steps.is_empty() => zeros,
            _ if blob.pointers.is_empty() => {
                Mem::of_bytes.call([number(align).labelled("align"), Expr::string(&blob.bytes)])
            }
            steps => {
                Expr::block([Statement::let_("block'", zeros)].into_iter().chain(steps), place)
            }
        })
    }

    fn pointer(&self, pointer: &Pointer) -> Lowered<Expr> {
        let start = match pointer.to {
            Pointee::Data(ref blob) => self.block(blob, alignment(blob))?,
            Pointee::Static(path) => self.static_address(path)?.pipe(Ptr::cast),
            Pointee::Function(path) => ffi::address(self, path)?.pipe(Ptr::of_address),
        };
        Ok(match pointer.offset {
            0 => start,
            offset => Mem::move_.call([start, number(offset)]),
        })
    }

    /// A pointer to a static of C or of Rust.
    pub fn static_address(&self, path: Path) -> Lowered<Expr> {
        match self.entry(path).item {
            Item::ExternStatic { .. } => ffi::static_address(self, path),
            _ => Ok(self.value(path).apply([])),
        }
    }

    fn address(&self, bits: u128) -> Expr {
        let word = crate::model::Int::size(self.witness.pointer_bytes(), true);
        Expr::nativeint(word.extend(bits) as i64)
    }
}
