//! Literals.

use std::fmt::Write;

use super::layout::Printer;
use crate::{Literal, Radix};

impl Printer<'_> {
    pub fn literal(&mut self, literal: &Literal) {
        if literal.is_negative() {
            self.text("-");
        }
        match *literal {
            Literal::Unit => self.text("()"),
            Literal::Bool(value) => self.text(if value { "true" } else { "false" }),
            Literal::Int(value, radix) => self.digits(value.unsigned_abs(), radix, ""),
            Literal::Nativeint(value, radix) => self.digits(value.unsigned_abs(), radix, "n"),
            Literal::Int32(value, radix @ Radix::Decimal) => {
                self.digits(value.unsigned_abs().into(), radix, "l");
            }
            Literal::Int32(value, radix) => self.digits((value as u32).into(), radix, "l"),
            Literal::Int64(value, radix @ Radix::Decimal) => {
                self.digits(value.unsigned_abs(), radix, "L");
            }
            Literal::Int64(value, radix) => self.digits(value as u64, radix, "L"),
            Literal::Float(bits) => self.float(f64::from_bits(bits)),
            Literal::Char(byte) => self.quoted(b'\'', &[byte]),
            Literal::String(ref bytes) => self.quoted(b'"', bytes),
        }
    }

    /// Without its sign, if it is finite.
    fn float(&mut self, value: f64) {
        match value {
            f64::INFINITY => self.text("Stdlib.infinity"),
            f64::NEG_INFINITY => self.text("Stdlib.neg_infinity"),
            // Stdlib's `nan` was a signalling one before OCaml 5.1.
            _ if value.is_nan() => {
                self.text("(Stdlib.Int64.float_of_bits ");
                self.digits(value.to_bits(), Radix::Hex, "L)");
            }
            _ => _ = write!(self.out, "{:?}", value.abs()),
        }
    }

    fn digits(&mut self, value: u64, radix: Radix, suffix: &str) {
        _ = match radix {
            Radix::Decimal => write!(self.out, "{value}"),
            Radix::Hex => write!(self.out, "{value:#x}"),
            Radix::Octal => write!(self.out, "{value:#o}"),
        };
        self.text(suffix);
    }

    pub fn quoted(&mut self, quote: u8, bytes: &[u8]) {
        self.out.push(quote.into());
        for &byte in bytes {
            match byte {
                b'\n' => self.text("\\n"),
                b'\t' => self.text("\\t"),
                b'\r' => self.text("\\r"),
                _ if byte == b'\\' || byte == quote => self.out.extend(['\\', byte.into()]),
                b' '..=b'~' => self.out.push(byte.into()),
                _ => _ = write!(self.out, "\\{byte:03}"),
            }
        }
        self.out.push(quote.into());
    }
}
