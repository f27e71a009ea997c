//! Variables and other places: where they are, and reading and writing them.

use ocaml_ast::{self as ml, Name, Op, Statement};

use super::number::Number;
use super::range::Range;
use super::value::{Pointer, Value};
use super::{Flow, Translator};
use crate::model::body::{Expr, ExprKind, LocalId, Node, Place, PlaceKind};
use crate::model::{Field, Item, Type};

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
                let Item::Record(record) = &self.cx.model.type_entry(self.cx.witness, path).item
                else {
                    return Vec::new();
                };
                let mut fields: Vec<_> = record.fields.iter().collect();
                fields.sort_by_key(|field| field.offset);
                let names = |field: &Field| {
                    self.scalar_names(&format!("{name}_{}", field.name), field.ty.canonical())
                };
                fields.into_iter().flat_map(names).collect()
            }
            (0, _) => Vec::new(),
            _ => vec![name.to_owned(), format!("{name}_length")],
        }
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
                        if let Some(block) =
                            self.temporaries.get(&std::ptr::from_ref(place)).cloned()
                        {
                            self.store(block.clone(), value, place.ty);
                            return Ok(Site::Memory(block));
                        }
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
}
