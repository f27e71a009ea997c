//! Operators and casts on the bits of scalars, for both folding and interpreting.

use crate::model::body::{Binary, Comparison, Unary};
use crate::model::{Int, Type};
use crate::target::Witness;

/// A result, and whether computing it overflowed.
pub type Overflowing = (u128, bool);

/// The integer type that holds a value which is not a float.
pub fn as_int(ty: Type, witness: &Witness) -> Option<Int> {
    match ty {
        Type::Int(int) | Type::Enum(_, int) => Some(int),
        Type::Bool => Some(Int::U8),
        Type::Char => Some(Int::U32),
        Type::Pointer { .. } | Type::Reference { .. } | Type::Function(_) | Type::Nullable(_)
            if !ty.is_fat() =>
        {
            Some(Int::size(witness.pointer_bytes(), false))
        }
        _ => None,
    }
}

/// An `f32` is exact as an `f64`, and one operation on two rounds to the same `f32` either way.
fn to_float(ty: Type, bits: u128) -> Option<f64> {
    match ty {
        Type::F32 => Some(f32::from_bits(bits as u32).into()),
        Type::F64 => Some(f64::from_bits(bits as u64)),
        _ => None,
    }
}

fn from_float(ty: Type, value: f64) -> u128 {
    // The host's NaN may have a sign, which rustc's has not.
    let value = if value.is_nan() { f64::from_bits(0x7ff8 << 48) } else { value };
    if ty == Type::F32 { (value as f32).to_bits().into() } else { value.to_bits().into() }
}

/// Returns `None` while the type is not known.
pub fn unary(operator: Unary, ty: Type, bits: u128) -> Option<Overflowing> {
    let round = |how: fn(f64) -> f64| Some((from_float(ty, how(to_float(ty, bits)?)), false));
    match (operator, ty) {
        (Unary::Not, Type::Bool) => Some((bits ^ 1, false)),
        (Unary::Not, Type::Int(int)) => Some((int.wrap(!bits), false)),
        (Unary::Neg, Type::Int(int)) => int.apply(Binary::Sub, 0, bits),
        (Unary::Neg, Type::F32) => Some((bits ^ 1 << 31, false)),
        (Unary::Neg, Type::F64) => Some((bits ^ 1 << 63, false)),
        (Unary::Not | Unary::Neg, _) => None,
        (Unary::Sqrt, _) => round(f64::sqrt),
        (Unary::Floor, _) => round(f64::floor),
        (Unary::Ceil, _) => round(f64::ceil),
        (Unary::Trunc, _) => round(f64::trunc),
        (Unary::Round, _) => round(f64::round),
    }
}

/// Returns `None` for a division that panics, and while a type is not known.
pub fn binary(
    operator: Binary,
    (ty, a): (Type, u128),
    (other, b): (Type, u128),
    witness: &Witness,
) -> Option<Overflowing> {
    let Some((x, y)) = to_float(ty, a).zip(to_float(other, b)) else {
        let count = as_int(other, witness)?.extend(b) as u128;
        return as_int(ty, witness)?.apply(
            operator,
            a,
            if matches!(operator, Binary::Shl | Binary::Shr) { count } else { b },
        );
    };
    let value = match operator {
        Binary::Add => x + y,
        Binary::Sub => x - y,
        Binary::Mul => x * y,
        Binary::Div => x / y,
        Binary::Rem => x % y,
        Binary::Compare(test) => {
            return Some((
                x.partial_cmp(&y).map_or(test == Comparison::Ne, |order| test.holds(order)).into(),
                false,
            ));
        }
        _ => return None,
    };
    Some((from_float(ty, value), false))
}

/// Returns `None` while a type is not known.
pub fn cast(from: Type, to: Type, bits: u128, witness: &Witness) -> Option<u128> {
    Some(match (to_float(from, bits), to) {
        (Some(value), Type::F32 | Type::F64) => from_float(to, value),
        (Some(value), Type::Int(int)) if int.signed => int
            .wrap((value as i128).clamp(int.extend(Int::min(int)), Int::max(int) as i128) as u128),
        (Some(value), Type::Int(int)) => (value as u128).min(Int::max(int)),
        (Some(_), _) => return None,
        (None, _) => match (as_int(from, witness)?, to) {
            (int, Type::F32) => {
                if int.signed { int.extend(bits) as f32 } else { bits as f32 }.to_bits().into()
            }
            (int, Type::F64) => {
                if int.signed { int.extend(bits) as f64 } else { bits as f64 }.to_bits().into()
            }
            (int, _) => as_int(to, witness)?.wrap(int.extend(bits) as u128),
        },
    })
}
