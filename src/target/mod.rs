//! The platforms: rustc's facts about each, sets of them, and values that differ between them.

mod cases;
mod describe;
mod gated;
mod platforms;
mod table;

pub use cases::{Cases, Memo, Witness};
pub use gated::Gated;
pub use platforms::Platforms;

/// A platform: one of rustc's targets, or a variant of one, which has another ABI of the C library.
#[derive(Clone, Debug)]
pub struct Target {
    index: usize,
    /// The triple, and then `+` and the variant if there is one.
    pub name: &'static str,
    /// rustc's name for the target.
    pub triple: &'static str,
    /// `time64`, or FreeBSD's version as in `v14`.
    pub variant: Option<&'static str>,
    pub pointer_bytes: u8,
    pub big_endian: bool,
    pub c_char_signed: bool,
    pub c_long_bytes: u8,
    /// The size of the smallest `repr(C)` enum.
    pub c_enum_bytes: u8,
    /// The alignments of the integers of 1, 2, 4, 8 and 16 bytes.
    pub int_align: [u8; 5],
    /// The alignments of `f32` and `f64`.
    pub float_align: [u8; 2],
    pub pointer_align: u8,
    cfgs: &'static str,
    /// The cfg by which rustc's users choose the variant.
    variant_cfg: Option<&'static str>,
}

/// Asks a [`Witness`] for a property of its target: `ask!(witness, bool, |t| t.big_endian)`.
macro_rules! ask {
    ($witness:expr, $ty:ty, $property:expr) => {{
        static CASES: std::sync::LazyLock<$crate::target::Cases<$ty>> =
            std::sync::LazyLock::new(|| $crate::target::Cases::property($property));
        $witness.ask(&CASES)
    }};
}

pub(crate) use ask;

impl Witness {
    pub fn pointer_bytes(&self) -> u64 {
        ask!(self, u64, |target| target.pointer_bytes.into())
    }

    pub fn big_endian(&self) -> bool {
        ask!(self, bool, |target| target.big_endian)
    }
}
