// The constants and methods of the integer types. Arithmetic in a function wraps.

use crate::intrinsics::{Signed, Unsigned};
use crate::mem::transmute;

impl<Integer> Integer {
    pub const BITS: u32 = size_of::<Self>() as u32 * 8;
    pub const MIN: Self = if Self::SIGNED { 1 << (Self::BITS - 1) } else { 0 };
    pub const MAX: Self = !Self::MIN;
    const SIGNED: bool = !(0 as Self) < 0;

    pub const fn min_value() -> Self { Self::MIN }
    pub const fn max_value() -> Self { Self::MAX }
    pub const fn from<T>(value: T) -> Self { value as Self }
    // An `Option` stands in for the `Result`, with the methods that the two share.
    pub const fn try_from<T>(value: T) -> Option<Self> {
        if value as Self as T == value && ((value as Self) < 0) == (value < (0 as T)) { Some(value as Self) } else { None }
    }
    pub const fn try_into<T>(self) -> Option<T> {
        if self as T as Self == self && ((self as T) < 0) == (self < 0) { Some(self as T) } else { None }
    }

    pub const fn wrapping_add(self, other: Self) -> Self { self + other }
    pub const fn wrapping_sub(self, other: Self) -> Self { self - other }
    pub const fn wrapping_mul(self, other: Self) -> Self { self * other }
    pub const fn wrapping_neg(self) -> Self { 0 - self }
    pub const fn wrapping_shl(self, count: u32) -> Self { self << count }
    pub const fn wrapping_shr(self, count: u32) -> Self { self >> count }
    pub const fn wrapping_abs(self) -> Self { self.abs() }
    pub const fn wrapping_pow(self, exponent: u32) -> Self { self.pow(exponent) }
    pub const fn wrapping_div(self, other: Self) -> Self { if self.div_overflows(other) { self } else { self / other } }
    pub const fn wrapping_rem(self, other: Self) -> Self { if self.div_overflows(other) { 0 } else { self % other } }
    pub const fn wrapping_add_signed(self, other: Signed<Self>) -> Self { self + other as Self }

    const fn add_overflows(self, other: Self) -> bool { (self + other < self) != (other < 0) }
    const fn sub_overflows(self, other: Self) -> bool { (self - other > self) != (other < 0) }
    const fn div_overflows(self, other: Self) -> bool { Self::SIGNED && self == Self::MIN && other == !0 }
    #[inline(never)]
    const fn mul_overflows(self, other: Self) -> bool {
        other != 0 && (self.div_overflows(other) || (self * other).wrapping_div(other) != self)
    }

    pub const fn overflowing_add(self, other: Self) -> (Self, bool) { (self + other, self.add_overflows(other)) }
    pub const fn overflowing_sub(self, other: Self) -> (Self, bool) { (self - other, self.sub_overflows(other)) }
    pub const fn overflowing_mul(self, other: Self) -> (Self, bool) { (self * other, self.mul_overflows(other)) }

    pub const fn checked_add(self, other: Self) -> Option<Self> { if !self.add_overflows(other) { Some(self + other) } else { None } }
    pub const fn checked_sub(self, other: Self) -> Option<Self> { if !self.sub_overflows(other) { Some(self - other) } else { None } }
    pub const fn checked_mul(self, other: Self) -> Option<Self> { if !self.mul_overflows(other) { Some(self * other) } else { None } }
    pub const fn checked_div(self, other: Self) -> Option<Self> { if other != 0 && !self.div_overflows(other) { Some(self / other) } else { None } }
    pub const fn checked_rem(self, other: Self) -> Option<Self> { if other != 0 && !self.div_overflows(other) { Some(self % other) } else { None } }
    pub const fn checked_neg(self) -> Option<Self> { (0 as Self).checked_sub(self) }
    pub const fn checked_shl(self, count: u32) -> Option<Self> { if count < Self::BITS { Some(self << count) } else { None } }
    pub const fn checked_shr(self, count: u32) -> Option<Self> { if count < Self::BITS { Some(self >> count) } else { None } }

    pub const fn saturating_add(self, other: Self) -> Self {
        if !self.add_overflows(other) { self + other } else if other < 0 { Self::MIN } else { Self::MAX }
    }
    pub const fn saturating_sub(self, other: Self) -> Self {
        if !self.sub_overflows(other) { self - other } else if other < 0 { Self::MAX } else { Self::MIN }
    }
    pub const fn saturating_mul(self, other: Self) -> Self {
        if !self.mul_overflows(other) { self * other } else if (self < 0) != (other < 0) { Self::MIN } else { Self::MAX }
    }

    pub const fn abs(self) -> Self { if self < 0 { 0 - self } else { self } }
    pub const fn unsigned_abs(self) -> Unsigned<Self> { self.abs() as Unsigned<Self> }
    pub const fn abs_diff(self, other: Self) -> Unsigned<Self> { (if self < other { other - self } else { self - other }) as Unsigned<Self> }
    pub const fn cast_unsigned(self) -> Unsigned<Self> { self as Unsigned<Self> }
    pub const fn signum(self) -> Self { (self > 0) as Self - (self < 0) as Self }
    pub const fn is_negative(self) -> bool { self < 0 }
    pub const fn is_positive(self) -> bool { self > 0 }
    pub const fn min(self, other: Self) -> Self { if other < self { other } else { self } }
    pub const fn max(self, other: Self) -> Self { if other < self { self } else { other } }
    pub const fn clamp(self, least: Self, most: Self) -> Self { assert!(least <= most); self.max(least).min(most) }
    pub const fn rem_euclid(self, other: Self) -> Self { let rest = self % other; if rest < 0 { rest + other.abs() } else { rest } }
    pub const fn div_euclid(self, other: Self) -> Self { if self % other < 0 { self / other - other.signum() } else { self / other } }
    pub const fn div_ceil(self, other: Self) -> Self { self / other + (self % other != 0) as Self }
    pub const fn next_multiple_of(self, other: Self) -> Self { self.div_ceil(other) * other }
    pub const fn is_multiple_of(self, other: Self) -> bool { if other == 0 { self == 0 } else { self % other == 0 } }
    pub const fn is_power_of_two(self) -> bool { self != 0 && self & (self - 1) == 0 }
    #[inline(never)]
    pub const fn next_power_of_two(self) -> Self { if self <= 1 { 1 } else { (Self::MAX >> (self - 1).leading_zeros()) + 1 } }
    #[inline(never)]
    pub const fn ilog2(self) -> u32 { assert!(self > 0); Self::BITS - 1 - self.leading_zeros() }

    #[inline(never)]
    pub const fn ilog10(mut self) -> u32 {
        assert!(self > 0);
        let mut count: u32 = 0;
        while self >= 10 { self /= 10; count += 1; }
        count
    }
    #[inline(never)]
    pub const fn isqrt(self) -> Self {
        assert!(self >= 0);
        let (mut root, mut next) = (self, self - self / 2);
        while next < root { root = next; next = ((root as Unsigned<Self> + (self / root) as Unsigned<Self>) / 2) as Self; }
        root
    }

    #[inline(never)]
    pub const fn pow(self, mut exponent: u32) -> Self {
        let mut base = self;
        let mut power: Self = 1;
        while exponent != 0 {
            if exponent & 1 != 0 { power *= base; }
            base *= base;
            exponent >>= 1;
        }
        power
    }

    #[inline(never)]
    pub const fn count_ones(mut self) -> u32 {
        let mut count: u32 = 0;
        while self != 0 { self &= self - 1; count += 1; }
        count
    }
    pub const fn count_zeros(self) -> u32 { (!self).count_ones() }
    pub const fn trailing_zeros(self) -> u32 { (!self & (self - 1)).count_ones() }
    pub const fn trailing_ones(self) -> u32 { (!self).trailing_zeros() }
    #[inline(never)]
    pub const fn leading_zeros(self) -> u32 {
        let mut rest = self as Unsigned<Self>;
        let mut count = Self::BITS;
        while rest != 0 { rest >>= 1; count -= 1; }
        count
    }
    pub const fn leading_ones(self) -> u32 { (!self).leading_zeros() }

    pub const fn rotate_left(self, count: u32) -> Self { self << count | (self as Unsigned<Self> >> (0 - count)) as Self }
    pub const fn rotate_right(self, count: u32) -> Self { self.rotate_left(0 - count) }

    #[inline(never)]
    pub const fn reverse_bits(self) -> Self {
        let mut reversed: Self = 0;
        for i in 0..Self::BITS { reversed = reversed << 1 | self >> i & 1; }
        reversed
    }

    pub const fn swap_bytes(self) -> Self {
        if Self::BITS == 8 {
            self
        } else if Self::BITS == 16 {
            self.rotate_left(8)
        } else if Self::BITS == 32 {
            let x = self as u32;
            (x << 24 | (x & 0xff00) << 8 | x >> 8 & 0xff00 | x >> 24) as Self
        } else {
            self.swap_many_bytes()
        }
    }
    #[inline(never)]
    const fn swap_many_bytes(self) -> Self {
        let mut swapped: Self = 0;
        for i in 0..Self::BITS / 8 { swapped = swapped << 8 | (self >> (8 * i)) as u8 as Self; }
        swapped
    }
    pub const fn to_be(self) -> Self { if cfg!(target_endian = "big") { self } else { self.swap_bytes() } }
    pub const fn to_le(self) -> Self { if cfg!(target_endian = "big") { self.swap_bytes() } else { self } }
    pub const fn from_be(value: Self) -> Self { value.to_be() }
    pub const fn from_le(value: Self) -> Self { value.to_le() }
    pub const fn to_ne_bytes(self) -> [u8; size_of::<Self>()] { transmute(self) }
    pub const fn to_be_bytes(self) -> [u8; size_of::<Self>()] { transmute(self.to_be()) }
    pub const fn to_le_bytes(self) -> [u8; size_of::<Self>()] { transmute(self.to_le()) }
    pub const fn from_ne_bytes(bytes: [u8; size_of::<Self>()]) -> Self { transmute(bytes) }
    pub const fn from_be_bytes(bytes: [u8; size_of::<Self>()]) -> Self { Self::from_ne_bytes(bytes).to_be() }
    pub const fn from_le_bytes(bytes: [u8; size_of::<Self>()]) -> Self { Self::from_ne_bytes(bytes).to_le() }
}
