//! Where parentheses are needed.

use crate::{Expr, Literal, Op, Radix};

/// From the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// `let`, `;`, `match`, `try` and `fun`, which reach as far to the right as they can.
    Open,
    If,
    Assign,
    Or,
    And,
    Compare,
    Concat,
    Cons,
    Sum,
    Product,
    Shift,
    Negation,
    Apply,
    Prefix,
    Atom,
}

impl Level {
    /// It does not recurse: rustc 1.95 at `opt-level = 3` miscompiles `of(inner).min(..)`.
    pub fn of(mut expr: &Expr) -> Self {
        let mut tightest = Self::Atom;
        while let Expr::Commented(value, _) = expr {
            (expr, tightest) = (value, Self::Apply);
        }
        tightest.min(match expr {
            Expr::Block(..) | Expr::Match(..) | Expr::Try(..) | Expr::Fun(..) => Self::Open,
            Expr::If(..) | Expr::While(..) | Expr::For(_) => Self::If,
            Expr::Infix(_, operator, _) => operator.syntax().1,
            Expr::Negate(_) | Expr::NegateFloat(_) => Self::Negation,
            Expr::Literal(literal) if literal.is_negative() => Self::Negation,
            Expr::Apply(..) => Self::Apply,
            Expr::Deref(_) | Expr::Field(..) => Self::Prefix,
            _ => Self::Atom,
        })
    }
}

impl Op {
    pub(super) fn syntax(self) -> (&'static str, Level) {
        match self {
            Self::Lsl => ("lsl", Level::Shift),
            Self::Lsr => ("lsr", Level::Shift),
            Self::Asr => ("asr", Level::Shift),
            Self::Mul => ("*", Level::Product),
            Self::Div => ("/", Level::Product),
            Self::Mod => ("mod", Level::Product),
            Self::Land => ("land", Level::Product),
            Self::Lor => ("lor", Level::Product),
            Self::Lxor => ("lxor", Level::Product),
            Self::MulFloat => ("*.", Level::Product),
            Self::DivFloat => ("/.", Level::Product),
            Self::Add => ("+", Level::Sum),
            Self::Sub => ("-", Level::Sum),
            Self::AddFloat => ("+.", Level::Sum),
            Self::SubFloat => ("-.", Level::Sum),
            Self::Cons => ("::", Level::Cons),
            Self::Concat => ("^", Level::Concat),
            Self::Append => ("@", Level::Concat),
            Self::Eq => ("=", Level::Compare),
            Self::Ne => ("<>", Level::Compare),
            Self::Lt => ("<", Level::Compare),
            Self::Le => ("<=", Level::Compare),
            Self::Gt => (">", Level::Compare),
            Self::Ge => (">=", Level::Compare),
            Self::Same => ("==", Level::Compare),
            Self::NotSame => ("!=", Level::Compare),
            Self::And => ("&&", Level::And),
            Self::Or => ("||", Level::Or),
            Self::Assign => (":=", Level::Assign),
        }
    }

    fn is_bitwise(self) -> bool {
        matches!(self, Self::Lsl | Self::Lsr | Self::Asr | Self::Land | Self::Lor | Self::Lxor)
    }

    /// Whether an operand goes without parentheses. Few readers know the precedence of the bit
    /// operators by heart, so these get more than the grammar needs.
    pub(super) fn takes_bare(self, operand: &Expr, on_left: bool) -> bool {
        let (level, inner) = (self.syntax().1, Level::of(operand));
        let from_left = matches!(level, Level::Sum | Level::Product);
        let from_right = matches!(level, Level::Cons | Level::Concat | Level::And | Level::Or);
        match operand {
            Expr::Infix(_, other, _) if self.is_bitwise() || other.is_bitwise() => {
                (self == *other && from_left && on_left)
                    || (level <= Level::Compare && inner > level)
            }
            _ if inner == Level::Negation => level <= Level::Compare,
            _ if inner == level => (from_left && on_left) || (from_right && !on_left),
            _ => inner > level && (level, inner) != (Level::Or, Level::And),
        }
    }
}

impl Literal {
    pub(super) fn is_negative(&self) -> bool {
        match *self {
            Self::Int(value, _)
            | Self::Nativeint(value, _)
            | Self::Int64(value, Radix::Decimal) => value < 0,
            Self::Int32(value, Radix::Decimal) => value < 0,
            Self::Float(bits) => f64::from_bits(bits).is_finite() && bits >> 63 == 1,
            _ => false,
        }
    }
}

/// Whether the expression would take a `|` that follows it as its own.
pub fn takes_arms(expr: &Expr) -> bool {
    match expr {
        Expr::Match(..) | Expr::Try(..) => true,
        Expr::Block(_, last) | Expr::Fun(_, last) | Expr::Commented(last, _) => takes_arms(last),
        _ => false,
    }
}
