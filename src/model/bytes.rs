//! Turns bytes into integers and back, in a platform's byte order.
//!
//! A single byte has no order, so its platforms are not told apart.

use smallvec::SmallVec;

use crate::target::Witness;

/// The number that at most 16 bytes hold.
pub fn decode(bytes: &[u8], witness: &Witness) -> u128 {
    let append = |bits: u128, byte: &u8| bits << 8 | u128::from(*byte);
    if bytes.len() > 1 && witness.big_endian() {
        bytes.iter().fold(0, append)
    } else {
        bytes.iter().rfold(0, append)
    }
}

/// The lowest `size` bytes of a number.
pub fn encode(bits: u128, size: usize, witness: &Witness) -> SmallVec<[u8; 16]> {
    let mut bytes = SmallVec::from_slice(&bits.to_le_bytes()[..size]);
    if size > 1 && witness.big_endian() {
        bytes.reverse();
    }
    bytes
}
