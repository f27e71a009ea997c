//! The bounds of what an integer expression may give.

use crate::model::Int;
use crate::model::body::Binary;

#[derive(Clone, Copy, PartialEq)]
pub struct Range {
    pub low: i128,
    pub high: i128,
}

impl Range {
    pub fn signed(bits: u8) -> Self {
        Self { low: -1 << (bits - 1), high: (1 << (bits - 1)) - 1 }
    }

    pub fn below(end: i128) -> Self {
        Self { low: 0, high: end - 1 }
    }

    pub fn of(int: Int) -> Self {
        if int.signed { Self::signed(int.bits) } else { Self::below(1 << int.bits) }
    }

    pub fn within(self, other: Self) -> bool {
        other.low <= self.low && self.high <= other.high
    }

    pub fn contains(self, value: i128) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// Of an operation that is monotonic in each operand.
    fn corners(self, other: Self, f: fn(i128, i128) -> i128) -> Self {
        let (a, b) = (self, other);
        let mut all = [f(a.low, b.low), f(a.low, b.high), f(a.high, b.low), f(a.high, b.high)];
        all.sort_unstable();
        Self { low: all[0], high: all[3] }
    }

    /// Every number that has no more bits than those of the two ranges.
    fn bits(self, other: Self) -> Self {
        let low = self.low.min(other.low);
        let end = (self.high.max(other.high).max(!low) as u128 + 1).next_power_of_two() as i128;
        Self { low: if low < 0 { -end } else { 0 }, high: end - 1 }
    }

    fn magnitude(self) -> i128 {
        self.high.abs().max(self.low.abs())
    }

    /// Of the exact result. Counts are not negative, and a divisor of zero gives no result.
    pub fn apply(self, operator: Binary, other: Self) -> Self {
        let (a, b) = (self, other);
        let up_to = |high: i128| Self { low: if a.low < 0 || b.low < 0 { -high } else { 0 }, high };
        match operator {
            Binary::Add => a.corners(b, |x, y| x + y),
            Binary::Sub => a.corners(b, |x, y| x - y),
            Binary::Mul => a.corners(b, |x, y| x * y),
            Binary::Shl => a.corners(b, |x, y| x << y),
            Binary::Shr => a.corners(b, |x, y| x >> y),
            Binary::Div if b.low > 0 => a.corners(b, |x, y| x / y),
            Binary::Div => up_to(a.magnitude()),
            Binary::Rem => up_to(a.magnitude().min(b.magnitude().max(1) - 1)),
            Binary::And if a.low >= 0 && b.low >= 0 => Self::below(a.high.min(b.high) + 1),
            Binary::And if a.low >= 0 => Self::below(a.high + 1),
            Binary::And if b.low >= 0 => Self::below(b.high + 1),
            _ => a.bits(b),
        }
    }
}
