//! Integer types, and the one definition of their arithmetic.
//!
//! A value is its bit pattern in a `u128`, with zeros above the type's width.

use std::fmt;

use super::operator::Binary;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Int {
    pub bits: u8,
    pub signed: bool,
    /// `usize` or `isize`, whose `bits` are the platform's.
    pub is_size: bool,
}

impl Int {
    pub const U8: Self = Self::new(8, false);
    pub const I32: Self = Self::new(32, true);
    pub const U32: Self = Self::new(32, false);

    pub const fn new(bits: u8, signed: bool) -> Self {
        Self { bits, signed, is_size: false }
    }

    pub fn size(pointer_bytes: u64, signed: bool) -> Self {
        Self { bits: pointer_bytes as u8 * 8, signed, is_size: true }
    }

    pub fn bytes(self) -> u64 {
        u64::from(self.bits / 8)
    }

    /// Keeps the bits that fit.
    pub fn wrap(self, bits: u128) -> u128 {
        bits & u128::MAX >> (128 - self.bits)
    }

    /// Extends a value as `as i128` does.
    pub fn extend(self, bits: u128) -> i128 {
        let spare = 128 - self.bits;
        if self.signed { (bits << spare) as i128 >> spare } else { bits as i128 }
    }

    pub fn min(self) -> u128 {
        u128::from(self.signed) << (self.bits - 1)
    }

    pub fn max(self) -> u128 {
        self.wrap(!self.min())
    }

    pub fn decimal(self, bits: u128) -> String {
        if self.signed { self.extend(bits).to_string() } else { bits.to_string() }
    }

    /// The wrapped result and whether it overflowed, or `None` where even a release build panics.
    /// A shift's `b` is extended from its own type.
    pub fn apply(self, operator: Binary, a: u128, b: u128) -> Option<(u128, bool)> {
        let (x, y) = (self.extend(a), self.extend(b));
        let exactly = |signed: fn(i128, i128) -> (i128, bool),
                       unsigned: fn(u128, u128) -> (u128, bool)| {
            let (wide, overflowed) = match self.signed {
                true => (signed(x, y).0 as u128, signed(x, y).1),
                false => unsigned(a, b),
            };
            let bits = self.wrap(wide);
            (bits, overflowed || self.extend(bits) as u128 != wide)
        };
        let count = b as u32 % u32::from(self.bits);
        let too_far = b >= u128::from(self.bits);
        Some(match operator {
            Binary::Add => exactly(i128::overflowing_add, u128::overflowing_add),
            Binary::Sub => exactly(i128::overflowing_sub, u128::overflowing_sub),
            Binary::Mul => exactly(i128::overflowing_mul, u128::overflowing_mul),
            Binary::Div | Binary::Rem if b == 0 || self.signed && a == self.min() && y == -1 => {
                return None;
            }
            Binary::Div => exactly(i128::overflowing_div, u128::overflowing_div),
            Binary::Rem => exactly(i128::overflowing_rem, u128::overflowing_rem),
            Binary::And => (a & b, false),
            Binary::Or => (a | b, false),
            Binary::Xor => (a ^ b, false),
            Binary::Shl => (self.wrap(a << count), too_far),
            Binary::Shr if self.signed => (self.wrap((x >> count) as u128), too_far),
            Binary::Shr => (a >> count, too_far),
            Binary::Compare(test) => {
                (test.holds(if self.signed { x.cmp(&y) } else { a.cmp(&b) }).into(), false)
            }
        })
    }
}

impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.signed { 'i' } else { 'u' };
        if self.is_size { write!(f, "{sign}size") } else { write!(f, "{sign}{}", self.bits) }
    }
}
