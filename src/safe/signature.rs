//! A function's arguments and results as OCaml has them, and their types.

use ocaml_ast::{Path, Type};

use crate::model::Int;
use crate::notes::Container;
use crate::notes::interface::{
    Buffer, Callback, CallbackResult, Capacity, Function, Number, ResultRole, Scalar, Sequence,
    Shape, Slot, Usage,
};
use crate::symbol::Symbol;

/// How a stub's arguments and results belong to the slots. The constants of a request come first.
pub struct Layout {
    /// For each slot, the index of its first argument.
    pub arguments: Vec<Option<usize>>,
    pub arity: usize,
    pub results: Vec<Returned>,
    /// The results are wrapped in an option.
    pub is_optional: bool,
}

pub struct Returned {
    pub name: Symbol,
    pub shape: Shape,
    /// Its type, if no shape has that.
    ty: Option<Type>,
}

/// An argument.
#[derive(Clone)]
pub struct Given {
    /// None for the `()` of a function that takes nothing else.
    pub slot: Option<usize>,
    pub name: Symbol,
    pub ty: Type,
}

/// What holds a buffer's bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    Bytes,
    Bigstring,
}

fn of_module(module: Symbol) -> Type {
    Type::name(Path::new(module.as_str(), "t"))
}

fn bigstring() -> Type {
    Type::name("bigstring")
}

pub fn number_type(number: Number) -> Type {
    match number {
        Number::Int(_) | Number::Port => Type::INT,
        Number::Int64 => Type::INT64,
        Number::Bool => Type::BOOL,
        Number::Float => Type::FLOAT,
        Number::Fd => Type::name(Path::new("Unix", "file_descr")),
        Number::Errno => Type::name(Path::new("Unix", "error")),
        Number::Flags(module) | Number::Choice(module) => of_module(module),
    }
}

pub fn type_of(shape: &Shape) -> Type {
    match shape {
        Shape::Number(_, number) => number_type(*number),
        Shape::Record(module)
        | Shape::Handle(module, _)
        | Shape::Sequence(Sequence::Opaque(module, _), _) => of_module(*module),
        Shape::Sequence(Sequence::Text | Sequence::Data, _) => Type::STRING,
        Shape::Sequence(Sequence::Elements { container, element, .. }, _) => match container {
            Container::List => type_of(element).of("list"),
            Container::Array => type_of(element).of("array"),
            Container::Pair => Type::Tuple(vec![type_of(element); 2]),
        },
        Shape::Pointer { to, .. } => type_of(to),
        Shape::Linked { record, .. } => of_module(*record).of("list"),
        Shape::Optional(shape) => type_of(shape).of("option"),
        Shape::Any => Type::variable("a"),
    }
}

/// A closure that fills a buffer takes its capacity, and returns the bytes.
fn closure_type(callback: &Callback) -> Type {
    let parameters = callback.slots.iter().filter_map(|slot| match &slot.usage {
        Usage::Output { .. } => Some(Type::INT),
        usage => usage.shape().map(type_of),
    });
    let result = match &callback.result {
        CallbackResult::Void => Type::UNIT,
        CallbackResult::Value(shape) => type_of(shape),
        CallbackResult::Length(..) => Type::STRING,
    };
    let closure = Type::function(parameters, result);
    if callback.is_optional { closure.of("option") } else { closure }
}

/// The names and the types of the arguments that a slot takes.
fn taken(slot: &Slot, memory: Memory) -> Vec<(Symbol, Type)> {
    let buffer = || if memory == Memory::Bytes { Type::name("bytes") } else { bigstring() };
    let ty = match &slot.usage {
        Usage::Input { shape, .. } | Usage::Update(shape) => type_of(shape),
        Usage::Output { capacity: Capacity::Given, .. } => {
            return vec![("capacity".into(), Type::INT)];
        }
        Usage::Buffer { kind: Buffer::Bytes, .. } => {
            return vec![
                (slot.name, buffer()),
                ("position".into(), Type::INT),
                ("length".into(), Type::INT),
            ];
        }
        Usage::Buffer { kind: Buffer::Vectors, .. } => {
            Type::Tuple(vec![buffer(), Type::INT, Type::INT]).of("array")
        }
        Usage::Buffer { .. } => bigstring(),
        Usage::Struct { handle: Some(module), .. } => of_module(*module),
        Usage::Callback { callback, .. } => closure_type(callback),
        _ => return Vec::new(),
    };
    vec![(slot.name, ty)]
}

pub fn is_request(slot: &Slot) -> bool {
    matches!(slot.usage, Usage::Request(_))
}

/// The arguments, less the constants of a request.
pub fn given(function: &Function, memory: Memory) -> Vec<Given> {
    let slots = function.slots.iter().enumerate();
    let each = slots.flat_map(|(number, slot)| {
        taken(slot, memory).into_iter().map(move |(name, ty)| Given {
            slot: Some(number),
            name,
            ty,
        })
    });
    let mut given: Vec<_> = each.collect();
    // A request that takes nothing must still wait to be called.
    if !given.iter().any(|given| given.slot < Some(function.shared_slots)) {
        given.insert(0, Given { slot: None, name: "()".into(), ty: Type::UNIT });
    }
    given
}

pub fn has_buffers(function: &Function) -> bool {
    function.slots.iter().any(|slot| {
        matches!(slot.usage, Usage::Buffer { kind: Buffer::Bytes | Buffer::Vectors, .. })
    })
}

pub fn layout(function: &Function) -> Layout {
    let mut arguments = vec![None; function.slots.len()];
    let constants = function
        .slots
        .iter()
        .enumerate()
        .filter(|(_, slot)| is_request(slot))
        .map(|(number, _)| Some(number));
    let all: Vec<_> = constants
        .chain(given(function, Memory::Bytes).into_iter().map(|given| given.slot))
        .collect();
    for (index, slot) in all.iter().enumerate() {
        slot.iter().for_each(|slot| _ = arguments[*slot].get_or_insert(index));
    }

    let int = || Shape::Number(Scalar::Int(Int::I32), Number::Int(None));
    let result = |shape, ty| Returned { name: "result".into(), shape, ty };
    let mut results = Vec::from_iter(match &function.result {
        ResultRole::Value(shape, _) => Some(result(shape.clone(), None)),
        ResultRole::Length(slot) if matches!(function.slots[*slot].usage, Usage::Buffer { .. }) => {
            Some(result(int(), None))
        }
        ResultRole::Is(_) => Some(result(Shape::Any, Some(Type::BOOL))),
        ResultRole::Mapped(_) => Some(result(Shape::Any, Some(bigstring()))),
        ResultRole::Error => {
            Some(result(Shape::Any, Some(number_type(Number::Errno).of("option"))))
        }
        ResultRole::Never => Some(result(Shape::Any, Some(Type::variable("never")))),
        ResultRole::Ignored | ResultRole::Length(_) => None,
    });
    results.extend(function.slots.iter().filter_map(|slot| {
        let shape = match &slot.usage {
            Usage::Output { target: shape, .. } | Usage::Update(shape) | Usage::Read(shape) => {
                shape.clone()
            }
            Usage::NewHandle(module, _) => Shape::Handle(*module, Scalar::Pointer),
            Usage::Length { is_returned: true, .. } => int(),
            _ => return None,
        };
        Some(Returned { name: slot.name, shape, ty: None })
    }));
    let may_be_absent = function.failure.may_be_absent
        || function.slots.iter().any(|slot| slot.usage == Usage::Found);
    let is_optional =
        may_be_absent && !matches!(results[..], [Returned { shape: Shape::Optional(_), .. }]);
    Layout { arguments, arity: all.len(), results, is_optional }
}

impl Layout {
    pub fn result_type(&self) -> Type {
        let mut types: Vec<_> = self
            .results
            .iter()
            .map(|result| result.ty.clone().unwrap_or_else(|| type_of(&result.shape)))
            .collect();
        let whole =
            if types.len() > 1 { Type::Tuple(types) } else { types.pop().unwrap_or(Type::UNIT) };
        if self.is_optional { whole.of("option") } else { whole }
    }

    /// Whether `Nonblocking` gives an `int`, which is minus errno after a failure.
    pub fn is_int(&self) -> bool {
        [Type::INT, Type::UNIT].contains(&self.result_type())
    }

    pub fn nonblocking_type(&self) -> Type {
        match self.is_int() {
            true => Type::INT,
            false => {
                Type::Named(Path::new("Stdlib", "result"), vec![self.result_type(), Type::INT])
            }
        }
    }
}
