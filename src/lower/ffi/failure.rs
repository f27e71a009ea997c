//! How a stub tells that its function has failed, where that is not NULL or all ones with an errno.

use super::operand::Kind;
use super::prototype::Prototype;
use super::verdict::{Class, Returned, errno, is_one_of};
use crate::c::mangle;
use crate::c::{Expr, Operator, Prefix, Statement, Type};
use crate::notes::{ErrorCode, Fails};
use crate::symbol::Symbol;

/// An errno that the model lacks, as that of a dependency may, is left to `<errno.h>`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code {
    Number(i128),
    Macro(Symbol),
}

#[derive(Debug)]
pub struct Failure {
    pub fails: Fails<Code>,
    /// If there are any, no other code is a failure.
    pub only: Vec<Code>,
    pub allowed: Vec<Code>,
    /// The codes are `getaddrinfo`'s.
    pub is_gai: bool,
    /// It reads a number from its first argument, and stores the end through the second.
    pub parses: bool,
    /// It writes text into its first argument, whose size is the second.
    pub formats: bool,
}

fn returned(prototype: &Prototype) -> Returned {
    let result = &prototype.result;
    let class = match result.kind {
        Kind::Int(integer, _) => Class::Int(integer.int),
        Kind::Pointer { .. } | Kind::Function(_) => Class::Address,
        _ if result.is_float() => Class::Float,
        _ => Class::Other,
    };
    Returned { variable: "returned", ty: result.ty.clone(), class }
}

fn argument(index: usize) -> Expr {
    Expr::name(format!("a{index}"))
}

fn first_byte() -> Expr {
    argument(0).cast(Type::named("char").pointer()).prefix(Prefix::Deref)
}

fn choose(condition: Expr, then: Expr, otherwise: Expr) -> Expr {
    Expr::Conditional(Box::new([condition, then, otherwise]))
}

impl Code {
    fn expr(self) -> Expr {
        match self {
            Self::Number(number) => Expr::Int(number),
            Self::Macro(name) => Expr::name(name.as_str()),
        }
    }
}

impl Failure {
    /// What stands for it in the name of a stub.
    pub fn word(&self) -> String {
        mangle::with_digest("fails", &format!("{self:?}"))
    }

    /// Makes the call and gives its verdict to the runtime. Gives the result.
    pub fn judge(&self, prototype: &Prototype, call: Expr, body: &mut Vec<Statement>) -> Expr {
        if self.parses {
            let end = Type::VOID.pointer().declare("end").value(Expr::Int(0));
            let own = argument(1).assign(Expr::name("end").address());
            body.extend([end.into(), Statement::when(argument(1).prefix(Prefix::Not), vec![own])]);
        }
        if self.formats {
            // An empty text is told from one that did not fit by the NUL that it leaves here.
            let has_room = argument(0).binary(Operator::And, argument(1));
            body.push(Statement::when(has_room, vec![first_byte().assign(Expr::Int(1))]));
        }
        let last_error = Expr::call("ocrab_last_error", []);
        let as_errno = match self.fails.code {
            ErrorCode::LastError => Some(last_error),
            ErrorCode::Winsock => Some(last_error.pipe("ocrab_errno_of_winsock")),
            _ => None,
        };
        body.extend(as_errno.is_some().then(|| Expr::call("ocrab_clear_last_error", []).into()));
        body.push(prototype.result.ty.clone().declare("returned").value(call).into());
        body.extend(as_errno.map(|code| errno().assign(code)));
        let returned = returned(prototype);
        let has_failed = self.has_failed(&returned);
        let field = |name| Expr::name("call").member(name);
        let is_in =
            |codes: &[Code]| is_one_of(field("code"), codes.iter().copied().map(Code::expr));
        let tests = is_in(&self.only)
            .into_iter()
            .chain(is_in(&self.allowed).map(|is_allowed| is_allowed.prefix(Prefix::Not)));
        let has_failed = tests.fold(has_failed, |a, b| a.binary(Operator::And, b));
        let exception = match self.fails.code {
            ErrorCode::Result if self.is_gai => "OCRAB_GAI_ERROR",
            ErrorCode::Result | ErrorCode::LastError => "OCRAB_CODE_ERROR",
            _ => "OCRAB_LIBC_ERROR",
        };
        body.push(field("code").assign(self.code(&returned)));
        body.push(field("failure").assign(choose(has_failed, Expr::name(exception), Expr::Int(0))));
        Expr::name(returned.variable)
    }

    fn has_failed(&self, returned: &Returned) -> Expr {
        let mut test = returned.has_failed(self.fails.test, Code::expr, argument);
        if self.fails.needs_errno {
            test = test.binary(Operator::And, errno());
        }
        if self.parses {
            let end = argument(1).cast(Type::VOID.pointer().pointer()).prefix(Prefix::Deref);
            test = test.binary(Operator::Or, end.binary(Operator::Eq, argument(0)));
        }
        if self.formats {
            let has_room = argument(0).binary(Operator::And, argument(1));
            test = test.binary(Operator::And, choose(has_room, first_byte(), Expr::Int(1)));
        }
        test
    }

    fn code(&self, returned: &Returned) -> Expr {
        let errno_or = |code| choose(errno(), errno(), code);
        match self.fails.code {
            ErrorCode::Errno if self.parses => errno_or(Expr::name("EINVAL")),
            // musl leaves errno set by the parsing of a format.
            ErrorCode::Constant(code) if !self.formats => errno_or(code.expr()),
            code => returned.code(code, Code::expr),
        }
    }
}
