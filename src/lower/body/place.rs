//! Variables and other places: where they are, and reading and writing them.

use ocaml_ast::{self as ml, Name, Op, Statement};

use super::number::{Number, Range};
use super::value::{Pointer, Scalar, Value, one};
use super::{Flow, Translator};
use crate::model::body::{Binary, Expr, ExprKind, LocalId, Node, Place, PlaceKind};
use crate::model::{Layout, Type};

#[derive(Clone)]
pub enum Site {
    /// It never changes, and has no address.
    Fixed(Value),
    /// A `ref` for each scalar.
    Refs(Vec<Name>),
    Memory(Pointer),
}

/// Whether evaluating the expression may change what a place holds.
pub fn writes(expr: &Expr) -> bool {
    let mut found = false;
    expr.walk(&mut |node| found |= node_writes(node));
    found
}

fn node_writes(node: Node) -> bool {
    use ExprKind::*;
    matches!(node, Node::Expr(Expr { kind: Write(..) | Call(..) | CallPointer(..), .. }))
}

pub fn layout_arguments(Layout { size, align }: Layout) -> [ml::Expr; 2] {
    [ml::Expr::int(size as i64).labelled("size"), ml::Expr::int(align as i64).labelled("align")]
}

impl Translator<'_> {
    /// Gives a local its place. A value in memory must be a block that nothing else has.
    pub fn declare(&mut self, id: LocalId, value: Option<Value>) -> Flow<()> {
        let local = &self.body.locals[id];
        let (name, ty) = (local.name.as_str(), local.ty);
        let in_memory = self.parts(ty).is_none();
        let site = match (self.frame[id].clone(), value) {
            (None, Some(mut value)) if in_memory => {
                Site::Memory(self.share_pointer(value.remove(0).pointer(), Some(name)))
            }
            (block, value) if in_memory || local.borrowed => {
                let block = block.map_or_else(|| self.allocate(ty, Some(name)), Ok)?;
                if let Some(value) = value {
                    self.store(block.clone(), value, ty);
                }
                Site::Memory(block)
            }
            (_, Some(value)) if !local.assigned => {
                let names = self.scalar_names(name, ty);
                let shared =
                    value.into_iter().zip(names).map(|(it, name)| self.share(it, Some(&name)));
                Site::Fixed(shared.collect())
            }
            (_, value) => {
                let value = value.unwrap_or_else(|| self.zeros(ty));
                Site::Refs(self.refs(name, self.stored(value, ty), ty))
            }
        };
        self.sites[id] = Some(site);
        Ok(())
    }

    fn refs(&mut self, name: &str, initial: Vec<ml::Expr>, ty: Type) -> Vec<Name> {
        let names = self.scalar_names(name, ty).into_iter().zip(initial);
        let declare = |(name, value): (String, ml::Expr)| {
            let name = self.names.fresh(&name);
            self.statements.push(Statement::let_(name.clone(), value.pipe("ref")));
            name
        };
        names.map(declare).collect()
    }

    /// A name for each scalar of a variable.
    pub fn scalar_names(&self, name: &str, ty: Type) -> Vec<String> {
        match (self.scalar_types(ty).len(), ty) {
            (1, _) => vec![name.to_owned()],
            (_, Type::Record(path)) => {
                let crate::model::Item::Record(record) =
                    &self.cx.model.type_entry(self.cx.witness, path).item
                else {
                    return Vec::new();
                };
                let mut fields: Vec<_> = record.fields.iter().collect();
                fields.sort_by_key(|field| field.offset);
                let names = |field: &crate::model::Field| {
                    self.scalar_names(&format!("{name}_{}", field.name), field.ty.canonical())
                };
                fields.into_iter().flat_map(names).collect()
            }
            (0, _) => Vec::new(),
            _ => vec![name.to_owned(), format!("{name}_length")],
        }
    }

    /// A fresh block of zeros.
    pub fn allocate(&mut self, ty: Type, name: Option<&str>) -> Flow<Pointer> {
        let layout = self.cx.layout(ty);
        if !self.size_kind(true).native().contains(layout.size.into()) {
            return self.refuse(format!("`{ty}` is too large for OCaml on this platform"));
        }
        let block = self.pointer(ml::Expr::call("Mem.make", layout_arguments(layout)), Some(ty));
        Ok(self.share_pointer(block, name))
    }

    /// A fresh block that holds the value.
    pub fn in_memory(&mut self, mut value: Value, ty: Type) -> Flow<Pointer> {
        if self.parts(ty).is_none() {
            return Ok(value.remove(0).pointer());
        }
        let block = self.allocate(ty, None)?;
        self.store(block.clone(), value, ty);
        Ok(block)
    }

    /// `needs_address` says that the place will be borrowed or written.
    fn site(&mut self, place: &Place, needs_address: bool) -> Flow<Site> {
        Ok(match &place.kind {
            PlaceKind::Local(id) => self.sites[*id].clone().expect("a local is declared first"),
            PlaceKind::Static(path) => Site::Memory(self.static_address(*path)?),
            PlaceKind::Deref(pointer) => {
                let pointer = self.operand(pointer)?.pointer();
                Site::Memory(self.unguarded(pointer))
            }
            PlaceKind::Temporary(value) => {
                let in_memory = self.parts(place.ty).is_none();
                match &value.kind {
                    _ if needs_address => {
                        let value = self.value(value)?;
                        let block = self.in_memory(value, place.ty)?;
                        Site::Memory(self.share_pointer(block, None))
                    }
                    ExprKind::Const(..) if in_memory => {
                        Site::Memory(self.view(value)?.remove(0).pointer())
                    }
                    _ if in_memory => Site::Memory(self.operand(value)?.pointer()),
                    _ => Site::Fixed(self.value(value)?),
                }
            }
            PlaceKind::Field { of, offset, .. } => match self.site(of, needs_address)? {
                Site::Memory(pointer) => Site::Memory(self.moved(pointer, *offset)),
                Site::Fixed(value) => {
                    Site::Fixed(value[self.span_of(of.ty, *offset, place.ty)].into())
                }
                Site::Refs(names) => {
                    Site::Refs(names[self.span_of(of.ty, *offset, place.ty)].into())
                }
            },
            PlaceKind::Element { of, index } => {
                let Type::Array(_, length) = of.ty else { unreachable!("the body is well typed") };
                let array = self.site(of, needs_address)?;
                let index = self.operand(index)?.number();
                let index = self.checked_index(index, length)?;
                match array {
                    Site::Memory(array) => Site::Memory(self.advanced(array, index, place.ty)),
                    nothing => nothing,
                }
            }
        })
    }

    /// Which of a record's scalars are those of a field.
    pub fn span_of(&self, record: Type, offset: u64, field: Type) -> std::ops::Range<usize> {
        let first = self.parts(record).unwrap_or_default().partition_point(|part| part.0 < offset);
        first..first + self.scalar_types(field).len()
    }

    fn checked_index(&mut self, index: Number, length: u64) -> Flow<Number> {
        let (kind, range) = (index.kind, Range::below(length.into()));
        if index.range.within(range) {
            return Ok(index);
        } else if length == 0 {
            return Err(super::Stop::Diverges(ml::Expr::call("Arith.out_of_bounds", [])));
        }
        let index = if index.fits() { index.native() } else { self.offset(index) };
        let checked = ml::Expr::call("Arith.index", [index, ml::Expr::int(length as i64)]);
        Ok(Number::new(self.hold(checked), kind, range, false))
    }

    /// An index or a distance as an `int`. Nothing lies so far away that it would not fit.
    fn offset(&mut self, number: Number) -> ml::Expr {
        let signed = self.size_kind(true);
        if number.fits() {
            number.native()
        } else {
            self.hold(signed.runtime("offset", [number.boxed()]))
        }
    }

    pub fn moved(&self, pointer: Pointer, bytes: u64) -> Pointer {
        let bytes = Number::constant(bytes.into(), self.size_kind(true));
        Pointer { offset: pointer.offset.apply(Binary::Add, bytes), ..pointer }
    }

    pub fn advanced(&self, pointer: Pointer, count: Number, element: Type) -> Pointer {
        let kind = self.size_kind(true);
        let size = Number::constant(self.cx.layout(element).size.into(), kind);
        let bytes = count.cast(kind).apply(Binary::Mul, size);
        let pointer = self.unguarded(pointer);
        Pointer { offset: pointer.offset.apply(Binary::Add, bytes), ..pointer }
    }

    pub fn unguarded(&self, pointer: Pointer) -> Pointer {
        match pointer.guard {
            Some(_) => self.pointer(pointer.to(None), None),
            None => pointer,
        }
    }

    pub fn address(&mut self, place: &Place) -> Flow<Pointer> {
        match self.site(place, true)? {
            Site::Memory(pointer) => Ok(pointer),
            // Only what has no size is borrowed without being in memory.
            _ => self.allocate(place.ty, None),
        }
    }

    pub fn read(&mut self, place: &Place) -> Flow<Value> {
        let value = self.look_at(place)?;
        Ok(self.owned(value, place.ty))
    }

    /// A copy, if the value is in memory.
    pub fn owned(&mut self, mut value: Value, ty: Type) -> Value {
        if self.parts(ty).is_some() {
            return value;
        }
        let [size, align] = layout_arguments(self.cx.layout(ty));
        let source = value.remove(0).pointer().to(Some(ty));
        self.unpack(ml::Expr::call("Mem.clone", [size, align, source]), ty)
    }

    /// Like [`Self::value`], but a value in memory is not copied, so it must be used at once.
    pub fn view(&mut self, expr: &Expr) -> Flow<Value> {
        match &expr.kind {
            ExprKind::Read(place) => self.look_at(place),
            ExprKind::Const(value, path) => self.constant(value, *path, expr.ty),
            _ => self.value(expr),
        }
    }

    fn look_at(&mut self, place: &Place) -> Flow<Value> {
        Ok(match self.site(place, false)? {
            Site::Fixed(value) => value,
            Site::Memory(pointer) => self.load(pointer, place.ty),
            Site::Refs(names) => {
                let types = self.scalar_types(place.ty);
                let read = |(name, ty)| {
                    let held = self.hold(ml::Expr::Name(name).contents());
                    self.scalar(held, ty)
                };
                names.into_iter().zip(types).map(read).collect()
            }
        })
    }

    pub fn write(&mut self, place: &Place, value: &Expr) -> Flow<()> {
        let mut place_writes = false;
        place.walk(&mut |node| place_writes |= node_writes(node));
        let value = if place_writes { self.value(value) } else { self.view(value) }?;
        match self.site(place, true)? {
            Site::Memory(pointer) => self.store(pointer, value, place.ty),
            Site::Refs(names) => {
                for (name, value) in names.into_iter().zip(self.stored(value, place.ty)) {
                    self.perform(ml::Expr::Name(name).op(Op::Assign, value));
                }
            }
            Site::Fixed(value) => assert!(value.is_empty(), "what is written is marked so"),
        }
        Ok(())
    }

    /// Reads the scalars at a pointer. A value that lives in memory stays where it is.
    pub fn load(&mut self, pointer: Pointer, ty: Type) -> Value {
        let Some(parts) = self.parts(ty) else { return one(pointer.into()) };
        let pointer = self.share_pointer(pointer, None);
        let load = |(at, ty)| {
            let arguments = self.access(&pointer, at);
            let held = self.hold(ml::Expr::call(self.accessors(ty).0, arguments));
            self.scalar(held, ty)
        };
        parts.into_iter().map(load).collect()
    }

    pub fn store(&mut self, pointer: Pointer, mut value: Value, ty: Type) {
        let pointer = self.share_pointer(pointer, None);
        let Some(parts) = self.parts(ty) else {
            let [size, _] = layout_arguments(self.cx.layout(ty));
            let [base, offset] = self.access(&pointer, 0);
            let source = value.remove(0).pointer().to(None);
            return self.perform(ml::Expr::call("Mem.copy", [size, base, offset, source]));
        };
        for (scalar, (at, ty)) in value.into_iter().zip(parts) {
            let [base, offset] = self.access(&pointer, at);
            let value = match scalar {
                Scalar::Number(number) if number.kind.is_small() => number.native(),
                Scalar::Pointer(pointer) => pointer.to(None),
                other => other.stored(ty),
            };
            self.perform(ml::Expr::call(self.accessors(ty).1, [base, offset, value]));
        }
    }

    pub fn access(&mut self, pointer: &Pointer, at: u64) -> [ml::Expr; 2] {
        let Pointer { base, offset, .. } = self.moved(pointer.clone(), at);
        [base, self.offset(offset)]
    }

    /// The getter and the setter of a scalar.
    fn accessors(&self, ty: Type) -> (&'static str, &'static str) {
        let Some(int) = super::value::integer(ty) else {
            return match ty {
                Type::Bool => ("Mem.get_bool", "Mem.set_bool"),
                Type::F32 => ("Mem.get_f32", "Mem.set_f32"),
                Type::F64 => ("Mem.get_f64", "Mem.set_f64"),
                _ => ("Mem.get_ptr", "Mem.set_ptr"),
            };
        };
        match (int.bits, int.signed) {
            (8, true) => ("Mem.get_i8", "Mem.set_8"),
            (8, false) => ("Mem.get_u8", "Mem.set_8"),
            (16, true) => ("Mem.get_i16", "Mem.set_16"),
            (16, false) => ("Mem.get_u16", "Mem.set_16"),
            (32, _) if !self.kind(int).is_small() => ("Mem.get_int32", "Mem.set_int32"),
            (32, true) => ("Mem.get_i32", "Mem.set_32"),
            (32, false) => ("Mem.get_u32", "Mem.set_32"),
            (64, _) => ("Mem.get_int64", "Mem.set_int64"),
            _ => ("Int128.get", "Int128.set"),
        }
    }
}
