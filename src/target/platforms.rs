//! Sets of platforms.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::Target;

/// Enough for the table, whose lines the build script counts.
const WORDS: usize = match usize::from_str_radix(env!("OCRAB_TABLE_LINES"), 10) {
    Ok(lines) => lines.div_ceil(64),
    Err(_) => panic!("the build script gives a number"),
};

/// A set of platforms: one bit for each row of the target table.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Platforms([u64; WORDS]);

impl Platforms {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn all() -> Self {
        Self::matching(|_| true)
    }

    pub fn only(target: &Target) -> Self {
        let mut set = Self::NONE;
        set.0[target.index / 64] = 1 << (target.index % 64);
        set
    }

    pub fn matching(test: impl Fn(&Target) -> bool) -> Self {
        Target::all().iter().filter(|target| test(target)).collect()
    }

    #[inline]
    pub fn contains(self, target: &Target) -> bool {
        self.0[target.index / 64] >> (target.index % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<&'static Target> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(&Target::all()[word * 64 + self.0[word].trailing_zeros() as usize])
    }

    /// The members, in the table's order.
    pub fn iter(mut self) -> impl Iterator<Item = &'static Target> {
        std::iter::from_fn(move || self.first().inspect(|target| self -= Self::only(target)))
    }
}

impl<'a> FromIterator<&'a Target> for Platforms {
    fn from_iter<I: IntoIterator<Item = &'a Target>>(targets: I) -> Self {
        targets.into_iter().map(Self::only).collect()
    }
}

/// The union.
impl FromIterator<Self> for Platforms {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl fmt::Debug for Platforms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|target| target.name)).finish()
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $OpAssign:ident $op_assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $Op for Platforms {
            type Output = Self;
            #[inline]
            fn $op(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                Self(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
            }
        }
        impl $OpAssign for Platforms {
            fn $op_assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
