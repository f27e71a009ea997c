//! Values on their way between translated code and everything else, which has the library's types.

use super::translator::{Convention, Translated, Translator};
use crate::lower::body::ir::{Term, Variable};
use crate::lower::body::scalar::{Number, Pointer, Range, Scalar, Value, one};
use crate::lower::{Carrier, Integer, Repr, ffi};
use crate::model::{Int, Signature, Type};
use crate::runtime::primitive::{Arith, Call, Effect, Fn, Mem};

/// Where an imported value comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Its OCaml type may hold more than its Rust type does.
    User,
    /// A user's integer of which only some low bits are read, so that no others can be lost.
    Masked,
    /// It is the work of C or of translated code, and so within its type.
    Library,
}

impl Translator<'_> {
    /// A value as one term.
    pub fn passed(&mut self, value: Value, convention: Convention) -> Translated<Term> {
        match convention {
            Convention::Exact(ty) => Ok(Term::tuple(self.stored(value, ty))),
            Convention::Public(ty) => self.export(value, ty),
        }
    }

    /// A term of the right type for each variable that it takes to hold a passed value.
    pub fn placeholders(&self, convention: Convention) -> Vec<Term> {
        match convention {
            Convention::Exact(ty) => self.stored(self.zeros(ty), ty),
            Convention::Public(ty) => match self.cx.repr(ty) {
                Repr::Unit | Repr::Never => Vec::new(),
                Repr::Bool => vec![Term::bool(false)],
                Repr::Int(integer) => vec![Term::closed(integer.literal(0), Effect::Pure)],
                Repr::F32 | Repr::F64 => vec![Term::float(0.0)],
                Repr::Pointer | Repr::Memory => vec![Term::null()],
                Repr::Function(_) => vec![Term::call(Fn::null, [])],
                Repr::Fat => vec![Term::null(), Term::int(0)],
            },
        }
    }

    pub fn export(&mut self, mut value: Value, ty: Type) -> Translated<Term> {
        let repr = self.cx.repr(ty);
        if repr == Repr::Memory {
            let block = self.in_memory(value, ty.canonical())?;
            return Ok(self.export_pointer(block, ty));
        }
        let Some(last) = value.pop() else {
            return Ok(Term::tuple(self.placeholders(Convention::Public(ty))));
        };
        Ok(match repr {
            Repr::Int(integer) => self.export_number(last.number(), integer),
            Repr::Pointer => self.export_pointer(last.pointer(), self.cx.target(ty)),
            Repr::Function(signature) => {
                let address = last.pointer().to(None).pipe(Mem::address);
                Term::call(Call::fn_of_address, [self.signature(signature)?, address])
            }
            Repr::Fat => {
                let data = self.export_pointer(value.remove(0).pointer(), self.cx.target(ty));
                Term::tuple(vec![data, self.offset(last.number())])
            }
            _ => last.stored(ty),
        })
    }

    fn export_pointer(&self, pointer: Pointer, pointee: Type) -> Term {
        let known = pointer.pointee.and_then(|pointee| self.known_pointee(pointee));
        Pointer { pointee: known, ..pointer }.to(Some(pointee.canonical()))
    }

    fn export_number(&self, number: Number, integer: Integer) -> Term {
        let number = number.wrapped();
        match integer.carrier {
            Carrier::Int if number.fits() => number.native(),
            Carrier::Int => number.boxed().pipe(Arith::size),
            Carrier::Int32 => number.boxed(),
            Carrier::Int64 => number.cast(self.width(Int::new(64, true))).boxed(),
        }
    }

    /// A value in memory is not copied.
    pub fn import(&mut self, atom: Term, ty: Type, origin: Origin) -> Translated<Value> {
        Ok(match self.cx.repr(ty) {
            Repr::Unit | Repr::Never => Value::new(),
            Repr::Int(_) if self.scalar_types(ty.canonical()).is_empty() => Value::new(),
            Repr::Bool => one(Scalar::Bool(atom)),
            Repr::F32 if origin == Origin::User => one(Scalar::Float(atom.pipe(Arith::to_f32))),
            Repr::F32 | Repr::F64 => one(Scalar::Float(atom)),
            Repr::Int(integer) => one(self.import_number(atom, integer, origin)),
            Repr::Pointer => one(self.pointer(atom, self.known_pointee(self.cx.target(ty)))),
            Repr::Function(signature) => {
                let address = Term::call(Call::fn_address, [self.signature(signature)?, atom]);
                one(self.evaluate_pointer(address.pipe(Mem::of_address), Some(Type::Void)))
            }
            Repr::Fat => {
                let mut parts = self.destructure(atom, 2);
                let (width, length) = (self.usize(), parts.remove(1).pipe(Arith::length));
                let range = Range { low: 0, ..width.native() };
                let length = Number::new(self.evaluate(length), width, range, false);
                [self.pointer(parts.remove(0), None).into(), length.into()].into_iter().collect()
            }
            Repr::Memory => self.load(self.pointer(atom, self.known_pointee(ty)), ty.canonical()),
        })
    }

    /// As for a C function, a user's argument may lose only bits that are all zeros or all ones,
    /// and a signed one of a wide name none.
    fn import_number(&mut self, atom: Term, integer: Integer, origin: Origin) -> Number {
        let (int, width) = (integer.int, self.width(integer.int));
        let int64 = self.width(Int::new(64, true));
        let mut check = |fit, bits: Option<u8>| {
            let checked = atom.as_variable().map_or_else(Variable::temporary, Variable::successor);
            let arguments =
                bits.map(|bits| Term::int(bits.into())).into_iter().chain([atom.clone()]);
            self.perform(Term::let_(&checked, Term::call(fit, arguments)));
            Term::from(&checked)
        };
        match (integer.carrier, origin == Origin::User && integer.has_spare_bits()) {
            (Carrier::Int, true) if int.bits == 32 && int.signed => {
                Number::any(check(Arith::fit_i32, None), width)
            }
            (Carrier::Int, true) => {
                let range = Range::signed(int.bits + 1);
                Number::new(check(Arith::fit, Some(int.bits)), width, range, false)
            }
            (Carrier::Int64, true) => {
                let bits = int.bits - u8::from(int.signed);
                Number::any(check(Arith::fit_int64, Some(bits)), int64).cast(width)
            }
            (Carrier::Int, _) if origin == Origin::Masked || !width.is_small() => {
                Number::new(atom, width, width.native(), false)
            }
            (Carrier::Int | Carrier::Int32, _) => Number::any(atom, width),
            (Carrier::Int64, _) => Number::any(atom, int64).cast(width),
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

    fn signature(&self, signature: &'static Signature) -> Translated<Term> {
        Ok(Term::closed(ffi::signature(self.cx, signature)?, Effect::Pure))
    }
}

impl Integer {
    /// Whether the carrier has more bits than the C type.
    pub(super) fn has_spare_bits(self) -> bool {
        self.carrier != Carrier::Int32 && self.int.bits < 64
    }
}
