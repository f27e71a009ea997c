// The methods of floats, characters, pointers, slices, strings and `Option`.

use crate::builtin::CStr;
use crate::intrinsics::{self, data, length, offset};
use crate::mem::transmute;
use crate::ptr;
use crate::slice::{from_raw_parts, from_raw_parts_mut};

impl<Float> Float {
    pub const INFINITY: Self = 1.0 / 0.0;
    pub const NEG_INFINITY: Self = -Self::INFINITY;
    pub const NAN: Self = f32::from_bits(0x7fc0_0000) as Self;
    pub const MIN: Self = -Self::MAX;

    pub const fn from<T>(value: T) -> Self { value as Self }
    pub const fn sqrt(self) -> Self { intrinsics::sqrt(self) }
    pub const fn floor(self) -> Self { intrinsics::floor(self) }
    pub const fn ceil(self) -> Self { intrinsics::ceil(self) }
    pub const fn trunc(self) -> Self { intrinsics::trunc(self) }
    pub const fn round(self) -> Self { intrinsics::round(self) }
    pub const fn abs(self) -> Self { Self::from_bits(self.to_bits() << 1 >> 1) }
    pub const fn min(self, other: Self) -> Self { if other < self || self.is_nan() { other } else { self } }
    pub const fn max(self, other: Self) -> Self { if other > self || self.is_nan() { other } else { self } }
    pub const fn clamp(self, least: Self, most: Self) -> Self {
        assert!(least <= most);
        if self < least { least } else if self > most { most } else { self }
    }
    pub const fn fract(self) -> Self { self - self.trunc() }
    #[inline(never)]
    pub const fn powi(mut self, exponent: i32) -> Self {
        let (mut power, mut rest): (Self, u32) = (1.0, exponent.unsigned_abs());
        while rest != 0 { if rest & 1 != 0 { power *= self; } self *= self; rest >>= 1; }
        if exponent < 0 { 1.0 / power } else { power }
    }
    pub const fn is_nan(self) -> bool { self != self }
    pub const fn is_infinite(self) -> bool { self.abs() == Self::INFINITY }
    pub const fn is_finite(self) -> bool { self.abs() < Self::INFINITY }
}

impl f32 {
    pub const MAX: f32 = f32::from_bits(0x7f7f_ffff);
    pub const MIN_POSITIVE: f32 = f32::from_bits(1 << 23);
    pub const EPSILON: f32 = 1.0 / (1 << 23) as f32;
    pub const fn to_bits(self) -> u32 { transmute(self) }
    pub const fn from_bits(bits: u32) -> f32 { transmute(bits) }
}

impl f64 {
    pub const MAX: f64 = f64::from_bits(0x7fef_ffff_ffff_ffff);
    pub const MIN_POSITIVE: f64 = f64::from_bits(1 << 52);
    pub const EPSILON: f64 = 1.0 / (1u64 << 52) as f64;
    pub const fn to_bits(self) -> u64 { transmute(self) }
    pub const fn from_bits(bits: u64) -> f64 { transmute(bits) }
}

/// `u8` and `char`.
impl<Character> Character {
    pub const fn is_ascii(&self) -> bool { (*self as u32) < 128 }
    pub const fn is_ascii_digit(&self) -> bool { matches!(*self as u32, 48..=57) }
    pub const fn is_ascii_uppercase(&self) -> bool { matches!(*self as u32, 65..=90) }
    pub const fn is_ascii_lowercase(&self) -> bool { matches!(*self as u32, 97..=122) }
    pub const fn is_ascii_alphabetic(&self) -> bool { matches!(*self as u32, 65..=90 | 97..=122) }
    pub const fn is_ascii_alphanumeric(&self) -> bool { matches!(*self as u32, 48..=57 | 65..=90 | 97..=122) }
    pub const fn is_ascii_hexdigit(&self) -> bool { matches!(*self as u32, 48..=57 | 65..=70 | 97..=102) }
    pub const fn is_ascii_punctuation(&self) -> bool { matches!(*self as u32, 33..=47 | 58..=64 | 91..=96 | 123..=126) }
    pub const fn is_ascii_graphic(&self) -> bool { matches!(*self as u32, 33..=126) }
    pub const fn is_ascii_control(&self) -> bool { matches!(*self as u32, 0..=31 | 127) }
    pub const fn is_ascii_whitespace(&self) -> bool { matches!(*self as u32, 9 | 10 | 12 | 13 | 32) }
    pub const fn to_ascii_uppercase(&self) -> Self { if self.is_ascii_lowercase() { (*self as u8 - 32) as Self } else { *self } }
    pub const fn to_ascii_lowercase(&self) -> Self { if self.is_ascii_uppercase() { (*self as u8 + 32) as Self } else { *self } }
}

impl char {
    pub const fn from(byte: u8) -> char { byte as char }
    pub const fn is_digit(self, radix: u32) -> bool { self.to_digit(radix).is_some() }
    pub const fn to_digit(self, radix: u32) -> Option<u32> {
        assert!(radix >= 2 && radix <= 36, "invalid radix");
        let digit = if self.is_ascii_digit() { self as u32 - 48 } else if self.is_ascii_alphabetic() { (self as u32 | 32) - 87 } else { 36 };
        if digit < radix { Some(digit) } else { None }
    }
}

/// `*const T` and `*mut T`.
impl<T, Pointer> Pointer {
    pub const fn is_null(self) -> bool { self == 0usize as Self }
    pub const fn cast_mut(self) -> *mut T { self as *mut T }
    pub const fn cast_const(self) -> *const T { self as *const T }
    pub const fn addr(self) -> usize { self as usize }
    pub const fn offset(self, count: isize) -> Self { offset(self, count) }
    pub const fn add(self, count: usize) -> Self { offset(self, count) }
    pub const fn sub(self, count: usize) -> Self { offset(self, 0 - count as isize) }
    pub const fn wrapping_offset(self, count: isize) -> Self { offset(self, count) }
    pub const fn wrapping_add(self, count: usize) -> Self { offset(self, count) }
    pub const fn wrapping_sub(self, count: usize) -> Self { self.sub(count) }
    pub const fn byte_offset(self, count: isize) -> Self { offset(self as *const u8, count) as Self }
    pub const fn byte_add(self, count: usize) -> Self { offset(self as *const u8, count) as Self }
    pub const fn byte_sub(self, count: usize) -> Self { (self as *const u8).sub(count) as Self }
    pub const fn offset_from(self, origin: *const T) -> isize { intrinsics::bytes_between(origin, self) / size_of::<T>() as isize }
    pub const fn read(self) -> T { *self }
    pub const fn read_unaligned(self) -> T { *self }
    pub const fn read_volatile(self) -> T { *self }
    pub const fn write(self, value: T) { *self = value }
    pub const fn write_unaligned(self, value: T) { *self = value }
    pub const fn write_volatile(self, value: T) { *self = value }
    pub const fn write_bytes(self, byte: u8, count: usize) { ptr::write_bytes(self, byte, count) }
    pub const fn copy_to(self, to: *mut T, count: usize) { ptr::copy(self, to, count) }
    pub const fn copy_from(self, from: *const T, count: usize) { ptr::copy(from, self, count) }
    pub const fn copy_to_nonoverlapping(self, to: *mut T, count: usize) { ptr::copy(self, to, count) }
    pub const fn copy_from_nonoverlapping(self, from: *const T, count: usize) { ptr::copy(from, self, count) }
    pub const fn as_ref(self) -> Option<&T> { if !self.is_null() { Some(&*self) } else { None } }
    pub const fn as_mut(self) -> Option<&mut T> { if !self.is_null() { Some(&mut *self) } else { None } }
}

impl<T> *const T {
    pub const fn cast<U>(self) -> *const U { self as *const U }
}

impl<T> *mut T {
    pub const fn cast<U>(self) -> *mut U { self as *mut U }
}

/// A slice is its own iterator.
impl<T> [T] {
    pub const fn len(&self) -> usize { length(self) }
    pub const fn is_empty(&self) -> bool { length(self) == 0 }
    pub const fn as_ptr(&self) -> *const T { data::<T, _>(self) }
    pub const fn as_mut_ptr(&mut self) -> *mut T { data(self) }
    pub const fn as_ref(&self) -> &[T] { self }
    pub const fn as_mut(&mut self) -> &mut [T] { self }
    pub const fn as_slice(&self) -> &[T] { self }
    pub const fn as_mut_slice(&mut self) -> &mut [T] { self }
    pub const fn iter(&self) -> &[T] { self }
    pub const fn iter_mut(&mut self) -> &mut [T] { self }
    pub const fn get_unchecked(&self, index: usize) -> &T { &self[index] }
    pub const fn get_unchecked_mut(&mut self, index: usize) -> &mut T { &mut self[index] }
    pub const fn get(&self, index: usize) -> Option<&T> { if index < self.len() { Some(&*self.as_ptr().add(index)) } else { None } }
    pub const fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        if index < self.len() { Some(&mut *self.as_mut_ptr().add(index)) } else { None }
    }
    pub const fn first(&self) -> Option<&T> { self.get(0) }
    pub const fn last(&self) -> Option<&T> { self.get(self.len() - 1) }
    pub const fn swap(&mut self, a: usize, b: usize) { crate::mem::swap(&mut self[a], &mut self[b]) }
    pub const fn fill(&mut self, value: T) { for slot in self { *slot = value; } }
    #[inline(never)]
    pub const fn reverse(&mut self) { for i in 0..self.len() / 2 { self.swap(i, self.len() - 1 - i); } }
    #[inline(never)]
    pub const fn copy_from_slice(&mut self, from: &[T]) {
        assert!(self.len() == from.len(), "the slices have different lengths");
        for i in 0..self.len() { self[i] = from[i]; }
    }
    pub const fn split_at(&self, middle: usize) -> (&[T], &[T]) { (&self[..middle], &self[middle..]) }
    pub const fn split_at_mut(&mut self, middle: usize) -> (&mut [T], &mut [T]) { (&mut self[..middle], &mut self[middle..]) }
    pub const fn first_mut(&mut self) -> Option<&mut T> { self.get_mut(0) }
    pub const fn last_mut(&mut self) -> Option<&mut T> { self.get_mut(self.len() - 1) }
    pub const fn try_into<const N: usize>(&self) -> Option<[T; N]> {
        if self.len() == N { Some(*(self.as_ptr() as *const [T; N])) } else { None }
    }
    pub const fn chunks(&self, size: usize) -> Chunks<T> { assert!(size != 0); Chunks { rest: self, size, least: 1, stride: size } }
    pub const fn chunks_exact(&self, size: usize) -> Chunks<T> { Chunks { least: size, ..self.chunks(size) } }
    pub const fn windows(&self, size: usize) -> Chunks<T> { Chunks { least: size, stride: 1, ..self.chunks(size) } }
    #[inline(never)]
    pub const fn contains(&self, wanted: &T) -> bool { for item in self { if *item == *wanted { return true; } } false }
    #[inline(never)]
    pub const fn starts_with(&self, start: &[T]) -> bool { start.len() <= self.len() && self[..start.len()].equals(start) }
    #[inline(never)]
    pub const fn ends_with(&self, end: &[T]) -> bool { end.len() <= self.len() && self[self.len() - end.len()..].equals(end) }
    pub fn any(&self, test: fn(&T) -> bool) -> bool { 'any: { for item in self { if test(item) { break 'any true; } } false } }
    pub fn all(&self, test: fn(&T) -> bool) -> bool { 'all: { for item in self { if !test(item) { break 'all false; } } true } }
    pub fn position(&self, test: fn(&T) -> bool) -> Option<usize> {
        'position: { for (i, item) in self.enumerate() { if test(item) { break 'position Some(i); } } None }
    }
    #[inline(never)]
    pub fn sum<Sum>(&self) -> T { let mut sum = -0.0 as T; for item in self { sum += *item; } sum }

    // What indexing and `==` come to.
    const fn element(&self, index: usize) -> *mut T {
        assert!(index < self.len(), "index out of bounds");
        data::<T, _>(self).add(index)
    }
    const fn part(&self, start: usize, end: usize) -> &mut [T] {
        assert!(start <= end && end <= self.len(), "range out of bounds");
        from_raw_parts_mut(data::<T, _>(self).add(start), end - start)
    }
    const fn part_through(&self, start: usize, last: usize) -> &mut [T] {
        assert!(last < self.len(), "range out of bounds");
        self.part(start, last + 1)
    }
    #[inline(never)]
    const fn equals(&self, other: &[T]) -> bool {
        if self.len() != other.len() { return false; }
        for i in 0..self.len() { if self[i] != other[i] { return false; } }
        true
    }
}

pub struct Chunks<T> { rest: &[T], size: usize, least: usize, stride: usize }

impl<T> Chunks<T> {
    pub const fn next(&mut self) -> Option<&[T]> {
        let rest = self.rest;
        self.rest = &rest[self.stride.min(rest.len())..];
        if rest.len() >= self.least { Some(&rest[..self.size.min(rest.len())]) } else { None }
    }
}

pub struct Chars { rest: &[u8] }

impl Chars {
    #[inline(never)]
    pub const fn next(&mut self) -> Option<char> {
        let first = *self.rest.first()?;
        let length = first.leading_ones().max(1) as usize;
        let mut code = (first & 0x7f >> first.leading_ones()) as u32;
        for byte in &self.rest[1..length] { code = code << 6 | (*byte & 0x3f) as u32; }
        self.rest = &self.rest[length..];
        Some(transmute(code))
    }
}

impl str {
    pub const fn chars(&self) -> Chars { Chars { rest: self.as_bytes() } }
    pub const fn len(&self) -> usize { length(self) }
    pub const fn is_empty(&self) -> bool { length(self) == 0 }
    pub const fn as_ptr(&self) -> *const u8 { data::<u8, _>(self) }
    pub const fn as_bytes(&self) -> &[u8] { from_raw_parts(self.as_ptr(), length(self)) }
    const fn equals(&self, other: &str) -> bool { self.as_bytes().equals(other.as_bytes()) }
}

impl CStr {
    #[inline(never)]
    pub const fn from_ptr(text: *const crate::ffi::c_char) -> &CStr {
        let mut length: usize = 0;
        while *text.add(length) != 0 { length += 1; }
        CStr::from_bytes_with_nul_unchecked(from_raw_parts(text.cast(), length + 1))
    }
    pub const fn from_bytes_with_nul_unchecked(bytes: &[u8]) -> &CStr { &*(bytes as *const [u8] as *const CStr) }
    pub const fn as_ptr(&self) -> *const crate::ffi::c_char { data::<crate::ffi::c_char, _>(self) }
    pub const fn count_bytes(&self) -> usize { length(self) - 1 }
    pub const fn to_bytes(&self) -> &[u8] { from_raw_parts(data::<u8, _>(self), length(self) - 1) }
    pub const fn to_bytes_with_nul(&self) -> &[u8] { from_raw_parts(data::<u8, _>(self), length(self)) }
}

impl<T> Option<T> {
    pub const fn is_some(self) -> bool { matches!(self, Some(_)) }
    pub const fn is_none(self) -> bool { matches!(self, None) }
    pub const fn unwrap(self) -> T { if let Some(value) = self { value } else { panic!("called `Option::unwrap()` on a `None` value") } }
    pub const fn expect(self, message: &str) -> T { if let Some(value) = self { value } else { panic!("{message}") } }
    pub const fn unwrap_or(self, default: T) -> T { if let Some(value) = self { value } else { default } }
    pub fn map<U>(self, f: fn(T) -> U) -> Option<U> { if let Some(value) = self { Some(f(value)) } else { None } }
    pub fn map_or<U>(self, default: U, f: fn(T) -> U) -> U { if let Some(value) = self { f(value) } else { default } }
    pub fn and_then<U>(self, f: fn(T) -> Option<U>) -> Option<U> { if let Some(value) = self { f(value) } else { None } }
    pub fn is_some_and(self, test: fn(T) -> bool) -> bool { if let Some(value) = self { test(value) } else { false } }
    pub fn unwrap_or_else(self, f: fn() -> T) -> T { if let Some(value) = self { value } else { f() } }
    pub const fn take(&mut self) -> Self { crate::mem::replace(self, None) }
    // Those of the `Result` that `try_from` gives.
    pub const fn ok(self) -> Self { self }
    pub const fn is_ok(self) -> bool { self.is_some() }
    pub const fn is_err(self) -> bool { self.is_none() }
}

impl<T> Option<&T> {
    pub const fn copied(self) -> Option<T> { if let Some(value) = self { Some(*value) } else { None } }
}

impl<T> Option<T> {
    // What `==` comes to.
    #[inline(never)]
    const fn equals(self, other: Self) -> bool {
        match (self, other) { (Some(a), Some(b)) => a == b, (None, None) => true, _ => false }
    }
}
