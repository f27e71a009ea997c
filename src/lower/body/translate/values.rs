//! Between values and the terms and variables that hold them.

use super::translator::Translator;
use crate::lower::body::ir::Term;
use crate::lower::body::scalar::{Number, Pointer, Scalar, Value, integer, one};
use crate::model::Type;

impl Translator<'_> {
    /// The opposite of [`Scalar::stored`].
    pub fn scalar(&self, term: Term, ty: Type) -> Scalar {
        match (ty, integer(ty)) {
            (_, Some(int)) if int.bits == 128 => Scalar::Wide(term),
            (_, Some(int)) => Number::any(term, self.width(int)).into(),
            (Type::Bool, _) => Scalar::Bool(term),
            (Type::F32 | Type::F64, _) => Scalar::Float(term),
            _ => self.pointer(term, ty.pointee()).into(),
        }
    }

    /// Evaluates now a term that gives a scalar of the type.
    pub fn evaluate_scalar(&mut self, term: Term, ty: Type) -> Scalar {
        let atom = self.evaluate(term);
        self.scalar(atom, ty)
    }

    pub fn pointer(&self, base: Term, pointee: Option<Type>) -> Pointer {
        Pointer { base, pointee, offset: Number::constant(0, self.isize()), guard: None }
    }

    pub fn evaluate_pointer(&mut self, term: Term, pointee: Option<Type>) -> Pointer {
        let base = self.evaluate(term);
        self.pointer(base, pointee)
    }

    pub fn stored(&self, value: Value, ty: Type) -> Vec<Term> {
        value.into_iter().zip(self.scalar_types(ty)).map(|(scalar, ty)| scalar.stored(ty)).collect()
    }

    /// Evaluates now a term that gives a value's scalars: `()`, the only one, or a tuple.
    pub fn unpack(&mut self, term: Term, ty: Type) -> Value {
        match self.scalar_types(ty)[..] {
            [] => {
                self.perform(term);
                Value::new()
            }
            [ty] => one(self.evaluate_scalar(term, ty)),
            ref types => {
                let parts = self.destructure(term, types.len());
                parts.into_iter().zip(types).map(|(part, &ty)| self.scalar(part, ty)).collect()
            }
        }
    }

    /// The scalar in variables, so that using it twice does not compute it twice.
    pub fn share(&mut self, scalar: Scalar, name: Option<&str>) -> Scalar {
        match scalar {
            Scalar::Bool(term) => Scalar::Bool(self.bind(term, name)),
            Scalar::Wide(term) => Scalar::Wide(self.bind(term, name)),
            Scalar::Float(term) => Scalar::Float(self.bind(term, name)),
            Scalar::Number(number) => self.share_number(number, name).into(),
            Scalar::Pointer(pointer) => self.share_pointer(*pointer, name).into(),
        }
    }

    pub fn share_number(&mut self, number: Number, name: Option<&str>) -> Number {
        let number = number.wrapped();
        if number.value().is_some() {
            return number;
        }
        let number = if number.fits() { number.unboxed() } else { number };
        Number { term: self.bind(number.term, name), ..number }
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
