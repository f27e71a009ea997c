//! Values while they are translated.
//!
//! A scalar, a slice or a small struct is a list of scalars, each in a variable of its own.
//! Anything else lives in a block of memory, and its one scalar is the pointer to it.

use ocaml_ast::{self as ml, Pattern, Statement};
use smallvec::{SmallVec, smallvec};

use super::Translator;
use super::number::{Kind, Number};
use crate::model::{Int, Item, Type};

/// A struct with more scalars than this lives in memory.
const MOST_SCALARS: usize = 6;

pub type Value = SmallVec<[Scalar; 1]>;

/// Its expressions have no effect and do not change, so they may be moved or dropped.
#[derive(Clone)]
pub enum Scalar {
    Bool(ml::Expr),
    Number(Number),
    /// An `Int128.t`.
    Wide(ml::Expr),
    Float(ml::Expr),
    /// Function pointers too.
    Pointer(Box<Pointer>),
}

/// A pointer that is not made until something needs it whole: loads and stores take the parts.
#[derive(Clone)]
pub struct Pointer {
    pub base: ml::Expr,
    /// What OCaml takes `base` to point to, if we know.
    pub pointee: Option<Type>,
    /// In bytes.
    pub offset: Number,
    /// The pointer is NULL unless this holds, and otherwise it is not.
    pub guard: Option<ml::Expr>,
}

pub fn null() -> ml::Expr {
    ml::Expr::name("Mem.null")
}

pub fn one(scalar: Scalar) -> Value {
    smallvec![scalar]
}

pub fn pointer_to(ty: Type) -> Type {
    Type::Pointer { mutable: true, to: ty.into() }
}

/// The integer type that a scalar type is, or is stored as.
pub fn integer(ty: Type) -> Option<Int> {
    match ty {
        Type::Int(int) | Type::Enum(_, int) => Some(int),
        Type::Char => Some(Int::U32),
        Type::Void => Some(Int::U8),
        _ => None,
    }
}

impl From<Pointer> for Scalar {
    fn from(pointer: Pointer) -> Self {
        Self::Pointer(Box::new(pointer))
    }
}

impl Scalar {
    pub fn number(self) -> Number {
        let Self::Number(number) = self else { unreachable!("the body is well typed") };
        number
    }

    pub fn pointer(self) -> Pointer {
        let Self::Pointer(pointer) = self else { unreachable!("the body is well typed") };
        *pointer
    }

    /// As variables, parameters and results of the type hold it.
    pub fn stored(self, ty: Type) -> ml::Expr {
        match self {
            Self::Bool(expr) | Self::Wide(expr) | Self::Float(expr) => expr,
            Self::Number(number) => number.stored(),
            Self::Pointer(pointer) => pointer.to(ty.pointee()),
        }
    }
}

impl Pointer {
    /// The pointer, with this pointee or with any.
    pub fn to(self, pointee: Option<Type>) -> ml::Expr {
        let is_typed = pointee.is_none()
            || pointee == self.pointee
            || self.base == null()
            || super::tree::callee(&self.base) == Some("Flow.once");
        let whole = match self.offset.value() {
            Some(0) if is_typed => self.base,
            Some(0) => self.base.pipe("Mem.cast"),
            _ if self.offset.fits() => {
                ml::Expr::call("Mem.move", [self.base, self.offset.native()])
            }
            _ => ml::Expr::call("Mem.move_native", [self.base, self.offset.nativeint()]),
        };
        match self.guard {
            Some(guard) => ml::Expr::if_(guard, whole, null()),
            None => whole,
        }
    }
}

impl Number {
    pub fn nativeint(self) -> ml::Expr {
        match self.kind.int.bits {
            _ if self.fits() => self.native().pipe("Nativeint.of_int"),
            32 => self.boxed().pipe("Nativeint.of_int32"),
            _ => self.boxed().pipe("Int64.to_nativeint"),
        }
    }
}

impl Translator<'_> {
    pub fn kind(&self, int: Int) -> Kind {
        Kind { int, native_bits: self.cx.witness.pointer_bytes() as u8 * 8 - 1 }
    }

    pub fn size_kind(&self, signed: bool) -> Kind {
        self.kind(Int::size(self.cx.witness.pointer_bytes(), signed))
    }

    /// The scalars of a type in the order of their offsets, unless it lives in memory.
    pub fn parts(&self, ty: Type) -> Option<SmallVec<[(u64, Type); 1]>> {
        match ty {
            Type::Unit | Type::Never => Some(SmallVec::new()),
            Type::Array(..) | Type::Record(_) | Type::Enum(..) if self.cx.layout(ty).size == 0 => {
                Some(SmallVec::new())
            }
            Type::Array(..) => None,
            Type::Record(path) => {
                let Item::Record(record) = &self.cx.model.type_entry(self.cx.witness, path).item
                else {
                    return None;
                };
                let mut parts = SmallVec::<[_; 1]>::new();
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
                let length = self.size_kind(false).int;
                Some(smallvec![(0, pointer_to(element)), (length.bytes(), Type::Int(length))])
            }
            _ => Some(smallvec![(0, ty)]),
        }
    }

    /// The type of each scalar of a value.
    pub fn scalar_types(&self, ty: Type) -> Vec<Type> {
        match self.parts(ty) {
            Some(parts) => parts.into_iter().map(|(_, ty)| ty).collect(),
            None => vec![pointer_to(ty)],
        }
    }

    /// The opposite of [`Scalar::stored`].
    pub fn scalar(&self, expr: ml::Expr, ty: Type) -> Scalar {
        match (ty, integer(ty)) {
            (_, Some(int)) if int.bits == 128 => Scalar::Wide(expr),
            (_, Some(int)) => Scalar::Number(Number::any(expr, self.kind(int))),
            (Type::Bool, _) => Scalar::Bool(expr),
            (Type::F32 | Type::F64, _) => Scalar::Float(expr),
            _ => self.pointer(expr, ty.pointee()).into(),
        }
    }

    pub fn pointer(&self, base: ml::Expr, pointee: Option<Type>) -> Pointer {
        Pointer { base, pointee, offset: Number::constant(0, self.size_kind(true)), guard: None }
    }

    /// A value as one expression: `()`, its scalar, or a tuple.
    pub fn pack(&self, value: Value, ty: Type) -> ml::Expr {
        let mut parts = self.stored(value, ty);
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or(ml::Expr::UNIT),
            _ => ml::Expr::Tuple(parts),
        }
    }

    pub fn stored(&self, value: Value, ty: Type) -> Vec<ml::Expr> {
        value.into_iter().zip(self.scalar_types(ty)).map(|(it, ty)| it.stored(ty)).collect()
    }

    /// Evaluates now an expression that gives what [`Self::pack`] does.
    pub fn unpack(&mut self, expr: ml::Expr, ty: Type) -> Value {
        match self.scalar_types(ty)[..] {
            [] => {
                self.perform(expr);
                Value::new()
            }
            [ty] => {
                let held = self.hold(expr);
                one(self.scalar(held, ty))
            }
            ref types => {
                let names: Vec<_> = types.iter().map(|_| self.names.temporary()).collect();
                let pattern = Pattern::Tuple(names.iter().cloned().map(Pattern::Name).collect());
                self.statements.push(Statement::Let(ml::Binding::new(pattern, expr)));
                names
                    .into_iter()
                    .zip(types)
                    .map(|(it, &ty)| self.scalar(ml::Expr::Name(it), ty))
                    .collect()
            }
        }
    }

    pub fn perform(&mut self, expr: ml::Expr) {
        if expr != ml::Expr::UNIT {
            self.statements.push(Statement::Do(expr));
        }
    }

    /// Evaluates the expression now, and gives the variable that holds the result.
    pub fn hold(&mut self, expr: ml::Expr) -> ml::Expr {
        self.bind(expr, None)
    }

    fn bind(&mut self, expr: ml::Expr, name: Option<&str>) -> ml::Expr {
        let variable = match &expr {
            ml::Expr::Name(variable) => variable.clone(),
            ml::Expr::Literal(_) => return expr,
            _ => {
                let variable = self.names.temporary();
                self.statements.push(Statement::let_(variable.clone(), expr));
                variable
            }
        };
        name.inspect(|name| self.names.suggest(&variable, name));
        ml::Expr::Name(variable)
    }

    /// The scalar in variables, so that using it twice does not compute it twice.
    pub fn share(&mut self, scalar: Scalar, name: Option<&str>) -> Scalar {
        match scalar {
            Scalar::Bool(expr) => Scalar::Bool(self.bind(expr, name)),
            Scalar::Wide(expr) => Scalar::Wide(self.bind(expr, name)),
            Scalar::Float(expr) => Scalar::Float(self.bind(expr, name)),
            Scalar::Number(number) => Scalar::Number(self.share_number(number, name)),
            Scalar::Pointer(pointer) => self.share_pointer(*pointer, name).into(),
        }
    }

    pub fn share_number(&mut self, number: Number, name: Option<&str>) -> Number {
        let number = number.wrapped();
        if number.value().is_some() {
            return number;
        }
        let number = if number.fits() { number.unboxed() } else { number };
        Number { expr: self.bind(number.expr, name), ..number }
    }

    pub fn share_pointer(&mut self, pointer: Pointer, name: Option<&str>) -> Pointer {
        let part = |suffix| name.map(|name| format!("{name}_{suffix}"));
        Pointer {
            base: self.bind(pointer.base, name),
            pointee: pointer.pointee,
            offset: self.share_number(pointer.offset, part("offset").as_deref()),
            guard: pointer.guard.map(|guard| self.bind(guard, part("exists").as_deref())),
        }
    }
}
