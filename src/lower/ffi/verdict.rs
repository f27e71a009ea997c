//! The C that a `fails` clause stands for, in the raw layer and in the safe one.

use crate::c::{Expr, Operator, Prefix, Type};
use crate::model::Int;
use crate::notes::{ErrorCode, Test};

/// A stub's variable for what its function has returned.
pub struct Returned {
    pub variable: &'static str,
    pub ty: Type,
    pub class: Class,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Int(Int),
    Address,
    Float,
    Other,
}

pub fn errno() -> Expr {
    Expr::name("errno")
}

/// None if there are no codes.
pub fn is_one_of(code: Expr, codes: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    let tests = codes.into_iter().map(|listed| code.clone().binary(Operator::Eq, listed));
    tests.reduce(|a, b| a.binary(Operator::Or, b))
}

impl Returned {
    fn value(&self) -> Expr {
        Expr::name(self.variable)
    }

    fn compare(&self, operator: Operator, number: Expr) -> Expr {
        let number = if self.class == Class::Address {
            number.cast(Type::named("intptr_t"))
        } else {
            number
        };
        self.value().binary(operator, number.cast(self.ty.clone()))
    }

    fn is(&self, number: i128) -> Expr {
        self.compare(Operator::Eq, Expr::Int(number))
    }

    /// Whether it is a failure, if errno is not asked besides.
    pub fn has_failed<V>(
        &self,
        test: Test<V>,
        number: impl Fn(V) -> Expr,
        argument: impl Fn(usize) -> Expr,
    ) -> Expr {
        match (test, self.class) {
            (Test::Never, _) => Expr::Int(0),
            (Test::MinusOne, Class::Int(_)) => self.is(-1),
            (Test::MinusOne, _) => self.is(0).binary(Operator::Or, self.is(-1)),
            (Test::Is(value), _) => self.compare(Operator::Eq, number(value)),
            (Test::IsNot(value), _) => self.compare(Operator::Ne, number(value)),
            (Test::Negative, Class::Int(Int { signed: false, bits: bits @ ..=64, .. })) => self
                .value()
                .cast(Type::named(format!("int{bits}_t")))
                .binary(Operator::Lt, Expr::Int(0)),
            (Test::Negative, _) => self.compare(Operator::Lt, Expr::Int(0)),
            (Test::Below(index), _) => self.compare(Operator::Lt, argument(index)),
            // ISO C lets a subnormal result, which is valid, come with ERANGE.
            (Test::Errno, Class::Float) => {
                let is_infinite = self.value().pipe("__builtin_isfinite").prefix(Prefix::Not);
                errno().binary(Operator::And, self.is(0).binary(Operator::Or, is_infinite))
            }
            (Test::Errno, _) => errno(),
        }
    }

    /// The code of a failure. Windows' last error is in errno by now.
    pub fn code<V>(&self, code: ErrorCode<V>, number: impl Fn(V) -> Expr) -> Expr {
        let own = self.value().cast(Type::named("intnat"));
        match code {
            ErrorCode::Errno | ErrorCode::LastError | ErrorCode::Winsock => errno(),
            ErrorCode::Result => own,
            // Some systems' versions of such functions follow the usual rule.
            ErrorCode::Number => Expr::Conditional(Box::new([self.is(-1), errno(), own])),
            ErrorCode::Constant(code) => number(code),
        }
    }
}
