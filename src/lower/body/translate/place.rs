//! Variables and other places: where they are, and reading and writing them.

use ocaml_ast::Op;

use super::survey::writes;
use super::translator::{Stop, Storage, Translated, Translator};
use crate::lower::body::ir::{Kind, Term, Variable};
use crate::lower::body::scalar::{Number, Pointer, Range, Value};
use crate::model::Type;
use crate::model::body::{Expr, ExprKind, LocalId, Node, Place, PlaceKind};
use crate::runtime::primitive::{Arith, Stdlib};

impl Translator<'_> {
    /// Gives a local its storage. A value in memory must be a block that nothing else has.
    pub fn declare(&mut self, id: LocalId, value: Option<Value>) -> Translated<()> {
        let local = &self.body.locals[id];
        let (name, ty) = (local.name.as_str(), local.ty);
        let in_memory = self.is_in_memory(ty);
        let storage = match (self.frame[id].clone(), value) {
            (None, Some(mut value)) if in_memory => {
                Storage::Memory(self.share_pointer(value.remove(0).pointer(), Some(name)))
            }
            (block, value) if in_memory || local.borrowed => {
                let block = block.map_or_else(|| self.allocate(ty, Some(name)), Ok)?;
                if let Some(value) = value {
                    self.store(block.clone(), value, ty);
                }
                Storage::Memory(block)
            }
            (_, Some(value)) if !local.assigned => {
                let named = value.into_iter().zip(self.scalar_names(name, ty));
                Storage::Fixed(named.map(|(part, name)| self.share(part, Some(&name))).collect())
            }
            (_, value) => {
                let names = self.scalar_names(name, ty);
                let refs: Vec<_> = names.iter().map(|name| Variable::named(name)).collect();
                let initial = self.stored(value.unwrap_or_else(|| self.zeros(ty)), ty);
                let declare = |(cell, term): (_, Term)| Term::let_(cell, term.pipe(Stdlib::ref_));
                self.statements.extend(refs.iter().zip(initial).map(declare));
                Storage::Refs(refs)
            }
        };
        self.locals[id] = Some(storage);
        Ok(())
    }

    /// `needs_address` says that the place will be borrowed or written.
    fn storage(&mut self, place: &Place, needs_address: bool) -> Translated<Storage> {
        Ok(match &place.kind {
            PlaceKind::Local(id) => self.locals[*id].clone().expect("a local is declared first"),
            PlaceKind::Static(path) => Storage::Memory(self.static_address(*path)?),
            PlaceKind::Deref(pointer) => {
                let pointer = self.operand(pointer)?.pointer();
                Storage::Memory(self.unguarded(pointer))
            }
            PlaceKind::Temporary(value) if needs_address => {
                let value = self.value(value)?;
                if let Some(block) = self.temporaries.get(&std::ptr::from_ref(place)).cloned() {
                    self.store(block.clone(), value, place.ty);
                    return Ok(Storage::Memory(block));
                }
                let block = self.in_memory(value, place.ty)?;
                Storage::Memory(self.share_pointer(block, None))
            }
            PlaceKind::Temporary(value) => {
                let is_constant = matches!(value.kind, ExprKind::Const(..));
                let mut value = if is_constant { self.view(value) } else { self.value(value) }?;
                match self.is_in_memory(place.ty) {
                    true => Storage::Memory(value.remove(0).pointer()),
                    false => Storage::Fixed(value),
                }
            }
            PlaceKind::Field { of, offset, .. } => {
                let record = self.storage(of, needs_address)?;
                let scalars = || self.field_scalars(of.ty, *offset, place.ty);
                match record {
                    Storage::Memory(pointer) => Storage::Memory(self.moved(pointer, *offset)),
                    Storage::Fixed(value) => Storage::Fixed(value[scalars()].into()),
                    Storage::Refs(refs) => Storage::Refs(refs[scalars()].into()),
                }
            }
            PlaceKind::Element { of, index } => {
                let Type::Array(_, length) = of.ty else { unreachable!("the body is well typed") };
                let array = self.storage(of, needs_address)?;
                let index = self.operand(index)?.number();
                let index = self.checked_index(index, length)?;
                match array {
                    Storage::Memory(array) => {
                        Storage::Memory(self.advanced(array, index, place.ty))
                    }
                    without_size => without_size,
                }
            }
        })
    }

    fn checked_index(&mut self, index: Number, length: u64) -> Translated<Number> {
        let (width, range) = (index.width, Range::below(length.into()));
        if index.range.within(range) {
            return Ok(index);
        } else if length == 0 {
            return Err(Stop::Diverges(Term::unit().pipe(Arith::out_of_bounds)));
        }
        let checked = Term::call(Arith::index, [self.offset(index), Term::int(length as i64)]);
        Ok(Number::new(self.evaluate(checked), width, range, false))
    }

    pub fn address(&mut self, place: &Place) -> Translated<Pointer> {
        match self.storage(place, true)? {
            Storage::Memory(pointer) => Ok(pointer),
            // Only what has no size is borrowed without being in memory.
            _ => self.allocate(place.ty, None),
        }
    }

    /// Like [`Self::value`], but a value in memory is not copied, so it must be used at once.
    pub fn view(&mut self, expr: &Expr) -> Translated<Value> {
        match &expr.kind {
            ExprKind::Read(place) => self.read(place),
            ExprKind::Const(value, path) => self.constant(value, *path, expr.ty),
            _ => self.value(expr),
        }
    }

    fn read(&mut self, place: &Place) -> Translated<Value> {
        Ok(match self.storage(place, false)? {
            Storage::Fixed(value) => value,
            Storage::Memory(pointer) => self.load(pointer, place.ty),
            Storage::Refs(refs) => {
                let contents = refs.iter().map(|cell| Term::from(cell).inside(Kind::Deref));
                let typed = contents.zip(self.scalar_types(place.ty));
                typed.map(|(term, ty)| self.evaluate_scalar(term, ty)).collect()
            }
        })
    }

    pub fn write(&mut self, place: &Place, value: &Expr) -> Translated<()> {
        let value = if writes(Node::Place(place)) { self.value(value) } else { self.view(value) }?;
        match self.storage(place, true)? {
            Storage::Memory(pointer) => self.store(pointer, value, place.ty),
            Storage::Refs(refs) => {
                for (cell, term) in refs.iter().zip(self.stored(value, place.ty)) {
                    self.perform(Term::from(cell).op(Op::Assign, term));
                }
            }
            Storage::Fixed(value) => assert!(value.is_empty(), "what is written is marked so"),
        }
        Ok(())
    }
}
