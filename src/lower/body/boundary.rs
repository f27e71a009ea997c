//! Values on their way between translated code and everything else, which has the library's types.

use ocaml_ast::{self as ml, Pattern};

use super::number::Number;
use super::value::{Scalar, Value, null, one, pointer_to};
use super::{Convention, Flow, Translator};
use crate::lower::{Carrier, Integer, Repr, calls};
use crate::model::{Int, Signature, Type};

impl Translator<'_> {
    /// Whether the library's types hold every value of the signature as cheaply as a body does.
    pub fn is_direct(&self, signature: &Signature) -> bool {
        let types = signature.types();
        types.into_iter().all(|ty| match self.cx.repr(ty) {
            Repr::Int(it) => it.carrier != Carrier::Int || it.int.bits < 64,
            Repr::Memory => self.parts(ty.canonical()).is_none(),
            Repr::Fat | Repr::Function(_) => false,
            _ => true,
        })
    }

    /// A value as one expression.
    pub fn passed(&mut self, value: Value, convention: Convention) -> Flow<ml::Expr> {
        match convention {
            Convention::Exact(ty) => Ok(self.pack(value, ty)),
            Convention::Public(ty) => self.export(value, ty),
        }
    }

    /// An expression of the right type for each variable that it takes to hold a passed value.
    pub fn placeholders(&self, convention: Convention) -> Vec<ml::Expr> {
        match convention {
            Convention::Exact(ty) => self.stored(self.zeros(ty), ty),
            Convention::Public(ty) => match self.cx.repr(ty) {
                Repr::Unit | Repr::Never => Vec::new(),
                Repr::Bool => vec![ml::Expr::bool(false)],
                Repr::Int(integer) => vec![integer.literal(0)],
                Repr::F32 | Repr::F64 => vec![ml::Expr::float(0.0)],
                Repr::Pointer | Repr::Memory => vec![null()],
                Repr::Function(_) => vec![ml::Expr::name("Fn.null")],
                Repr::Fat => vec![null(), ml::Expr::int(0)],
            },
        }
    }

    /// What OCaml takes a pointer of the library to point to, if equal types here are equal there.
    fn known_pointee(&self, pointee: Type) -> Option<Type> {
        match pointee.canonical() {
            Type::Function(_) | Type::Nullable(_) | Type::Pointer { .. } | Type::Array(..) => None,
            Type::Reference { .. } | Type::Slice(_) | Type::Void => None,
            Type::Record(path) if self.cx.newtype(path).is_some() => None,
            known => Some(known),
        }
    }

    fn export_pointer(&self, pointer: Scalar, pointee: Type) -> ml::Expr {
        let mut pointer = pointer.pointer();
        pointer.pointee = pointer.pointee.and_then(|it| self.known_pointee(it));
        pointer.to(Some(pointee.canonical()))
    }

    pub fn export(&mut self, mut value: Value, ty: Type) -> Flow<ml::Expr> {
        let repr = self.cx.repr(ty);
        if repr == Repr::Memory {
            let block = self.in_memory(value, ty.canonical())?;
            return Ok(self.export_pointer(block.into(), ty));
        }
        let Some(last) = value.pop() else {
            return Ok(self.placeholders(Convention::Public(ty)).pop().unwrap_or(ml::Expr::UNIT));
        };
        Ok(match repr {
            Repr::Int(integer) => self.export_number(last.number(), integer),
            Repr::Pointer => self.export_pointer(last, self.cx.target(ty)),
            Repr::Function(signature) => {
                let address = last.pointer().to(None).pipe("Mem.address");
                ml::Expr::call(
                    "Call.fn_of_address",
                    [calls::signature(self.cx, signature)?, address],
                )
            }
            Repr::Fat => {
                let length = last.number();
                let length = if length.fits() {
                    length.native()
                } else {
                    self.size_kind(true).runtime("offset", [length.boxed()])
                };
                ml::Expr::Tuple(vec![
                    self.export_pointer(value.remove(0), self.cx.target(ty)),
                    length,
                ])
            }
            _ => last.stored(ty),
        })
    }

    fn export_number(&self, number: Number, integer: Integer) -> ml::Expr {
        let number = number.wrapped();
        match integer.carrier {
            Carrier::Int if number.fits() => number.native(),
            Carrier::Int => number.boxed().pipe("Arith.size"),
            Carrier::Int32 => number.boxed(),
            Carrier::Int64 => number.cast(self.kind(Int::new(64, true))).boxed(),
        }
    }

    /// `expr` must be a variable. A value in memory is not copied.
    pub fn import(&mut self, expr: ml::Expr, ty: Type) -> Flow<Value> {
        Ok(match self.cx.repr(ty) {
            Repr::Unit | Repr::Never => Value::new(),
            Repr::Int(_) if self.scalar_types(ty.canonical()).is_empty() => Value::new(),
            Repr::Bool => one(Scalar::Bool(expr)),
            Repr::F32 => one(Scalar::Float(expr.pipe("Arith.to_f32"))),
            Repr::F64 => one(Scalar::Float(expr)),
            Repr::Int(it) => one(Scalar::Number(self.import_number(expr, it))),
            Repr::Pointer => one(self.pointer(expr, self.known_pointee(self.cx.target(ty))).into()),
            Repr::Function(signature) => {
                let address = ml::Expr::call(
                    "Call.fn_address",
                    [calls::signature(self.cx, signature)?, expr],
                );
                self.unpack(address.pipe("Mem.of_address"), pointer_to(Type::Void))
            }
            Repr::Fat => {
                let [data, length] = [(); 2].map(|()| self.names.temporary());
                let parts = Pattern::Tuple(vec![
                    Pattern::Name(data.clone()),
                    Pattern::Name(length.clone()),
                ]);
                self.statements.push(ml::Statement::Let(ml::Binding::new(parts, expr)));
                let kind = self.size_kind(false);
                let length = self.hold(ml::Expr::Name(length).pipe("Arith.length"));
                let length = Number::new(
                    length,
                    kind,
                    super::range::Range { low: 0, ..kind.native() },
                    false,
                );
                [self.pointer(ml::Expr::Name(data), None).into(), Scalar::Number(length)]
                    .into_iter()
                    .collect()
            }
            Repr::Memory => self.load(self.pointer(expr, self.known_pointee(ty)), ty.canonical()),
        })
    }

    /// Narrows as `as` would, since the carrier may hold more than the type does.
    fn import_number(&self, expr: ml::Expr, integer: Integer) -> Number {
        let kind = self.kind(integer.int);
        match integer.carrier {
            Carrier::Int => Number::new(expr, kind, kind.native(), false),
            Carrier::Int32 => Number::any(expr, kind),
            Carrier::Int64 => Number::any(expr, self.kind(Int::new(64, true))).cast(kind),
        }
    }
}
