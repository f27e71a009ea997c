//! Places a struct's fields, and finds the values that it can spare for an `Option`, as rustc does.
//!
//! Rust promises neither, except for `repr(C)` and NULL, so a property test compares both with rustc.

use std::cmp::Reverse;

use crate::model::{Int, Layout};

/// A scalar within a type that never holds some of its values.
#[derive(Clone, Copy)]
pub struct Niche {
    pub offset: u64,
    pub int: Int,
    /// The first and the last value that it may hold. They may wrap around.
    pub valid: (u128, u128),
    pub kind: NicheKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NicheKind {
    Integer,
    Pointer,
    /// An `Option`'s tag, of which OCrab keeps only the lowest byte.
    Tag,
}

impl Niche {
    pub fn new(int: Int, valid: (u128, u128), kind: NicheKind) -> Option<Self> {
        let niche = Self { offset: 0, int: Int::new(int.bits, false), valid, kind };
        (niche.spare() > 0).then_some(niche)
    }

    /// The niche of an enum with these values: the widest gap between two neighbours.
    /// Without a `repr` that names an integer, they are `isize`s, and that is the gap around them all.
    pub fn of_enum(int: Int, has_repr: bool, mut values: Vec<i128>) -> Option<Self> {
        values.sort_unstable();
        let (&least, &most) = values.first().zip(values.last())?;
        let room = Int::max(int).wrapping_sub(most.abs_diff(least));
        let around = (if has_repr { room } else { u128::MAX }, most, least);
        let gaps = values.windows(2).map(|two| (two[1].abs_diff(two[0]), two[0], two[1]));
        let (_, last, first) = gaps.chain([around]).max_by_key(|gap| gap.0)?;
        Self::new(int, (int.wrap(first as u128), int.wrap(last as u128)), NicheKind::Integer)
    }

    fn spare(self) -> u128 {
        self.int.wrap(self.valid.0.wrapping_sub(self.valid.1).wrapping_sub(1))
    }

    /// The value that stands for `None`, as near to zero as may be, and the niche that is left.
    pub fn reserve(self) -> (u128, Option<Self>) {
        let (first, last) = self.valid;
        let is_below = first <= last && first > 0 && first <= Int::max(self.int) - last;
        let none = self.int.wrap(if is_below { first - 1 } else { last.wrapping_add(1) });
        let rest = Self { valid: if is_below { (none, last) } else { (first, none) }, ..self };
        (none, (rest.spare() > 0).then_some(rest))
    }
}

/// What the placement needs to know of a field.
#[derive(Clone, Copy)]
pub struct Slot {
    pub layout: Layout,
    pub niche: Option<Niche>,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub reorders: bool,
    /// A tuple's last field stays last, and so does one that may have no size.
    pub keeps_last: bool,
    pub packed: Option<u64>,
    pub align: Option<u64>,
}

pub struct Placement {
    pub offsets: Vec<u64>,
    pub layout: Layout,
    pub niche: Option<Niche>,
}

/// Sizes saturate, so that the caller sees one that is too large.
pub fn place(slots: &[Slot], rules: Rules) -> Placement {
    let early = place_with_niche(slots, rules, false);
    let Some(niche) = early.niche else { return early };
    let (before, after) = (niche.offset, early.layout.size - niche.offset - niche.int.bytes());
    if rules.keeps_last || before == 0 || after == 0 {
        return early;
    }
    // A niche at either end leaves the most room beside it.
    let late = place_with_niche(slots, rules, true);
    if late.niche.is_some_and(|niche| niche.offset > before.max(after)) { late } else { early }
}

fn place_with_niche(slots: &[Slot], rules: Rules, is_late: bool) -> Placement {
    let spare = |slot: &Slot| slot.niche.map_or(0, Niche::spare);
    let align_of = |slot: &Slot| slot.layout.align.min(rules.packed.unwrap_or(u64::MAX));
    let mut order = Vec::from_iter(0..slots.len());
    if rules.reorders {
        let movable = &slots[..slots.len() - usize::from(rules.keeps_last)];
        let widest =
            movable.iter().map(|slot| slot.layout.align.trailing_zeros()).max().unwrap_or(0);
        let most = movable.iter().map(spare).max().unwrap_or(0);
        order[..movable.len()].sort_by_key(|&index| {
            let slot @ Slot { layout: Layout { size, align }, niche } = &slots[index];
            // An array of four bytes goes with the fields that are aligned to four.
            let natural = align.max(size).trailing_zeros();
            let group = match is_late {
                _ if rules.packed.is_some() => align_of(slot).trailing_zeros(),
                false if most > 0 => natural.min(widest),
                true if spare(slot) == most => align.trailing_zeros(),
                _ => natural,
            };
            let distance = niche.map_or(0, |niche| match is_late {
                true => !(size - niche.offset - niche.int.bytes()),
                false => niche.offset,
            });
            (Reverse(group), if is_late { spare(slot) } else { !spare(slot) }, distance)
        });
    }
    let round_up = |size: u64, align| size.checked_next_multiple_of(align).unwrap_or(u64::MAX);
    let (mut offsets, mut best) = (vec![0; slots.len()], None::<Niche>);
    let (mut size, mut align) = (0, rules.align.unwrap_or(1));
    for index in order {
        let slot = &slots[index];
        offsets[index] = round_up(size, align_of(slot));
        (size, align) =
            (offsets[index].saturating_add(slot.layout.size), align.max(align_of(slot)));
        let to_beat = best.map_or(0, Niche::spare);
        if let Some(niche) = slot.niche
            && size < u64::MAX
            && (niche.spare() > to_beat || is_late && niche.spare() == to_beat)
        {
            best = Some(Niche { offset: offsets[index] + niche.offset, ..niche });
        }
    }
    Placement { offsets, layout: Layout { size: round_up(size, align), align }, niche: best }
}
