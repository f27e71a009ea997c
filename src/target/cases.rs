//! Computing a thing for all platforms at the cost of its distinct answers.
//!
//! A computation runs for one platform, its [`Witness`], and learns about that platform only by
//! asking the witness. Each question drops the platforms that would have answered otherwise, so
//! the result holds for all that are left, and the computation runs again only for the rest.

use std::cell::Cell;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::{Platforms, Target};

/// One platform, standing in for all those that have answered every question as it did.
pub struct Witness {
    target: &'static Target,
    alike: Cell<Platforms>,
}

impl Witness {
    /// A witness for one platform alone.
    pub fn of(target: &'static Target) -> Self {
        Self { target, alike: Cell::new(Platforms::only(target)) }
    }

    /// The platforms that it still stands for.
    pub fn alike(&self) -> Platforms {
        self.alike.get()
    }

    pub fn is_in(&self, set: Platforms) -> bool {
        let inside = set.contains(self.target);
        self.alike.update(|alike| if inside { alike & set } else { alike - set });
        inside
    }

    /// The value that this platform has, if any.
    pub fn pick<'a, T>(&self, cases: &'a Cases<T>) -> Option<&'a T> {
        cases.0.iter().find(|(set, _)| self.is_in(*set)).map(|(_, value)| value)
    }

    /// The value of a property that every platform has.
    pub fn ask<T: Copy>(&self, property: &Cases<T>) -> T {
        *self.pick(property).expect("a property covers every platform")
    }
}

/// A value that depends on the platform. The sets are disjoint, and the values differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cases<T>(SmallVec<[(Platforms, T); 1]>);

impl<T> Default for Cases<T> {
    fn default() -> Self {
        Self(SmallVec::new())
    }
}

impl<T> Cases<T> {
    pub fn one(platforms: Platforms, value: T) -> Self {
        Self([(platforms, value)].into())
    }

    pub fn get(&self, target: &Target) -> Option<&T> {
        self.iter().find(|(set, _)| set.contains(target)).map(|(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Platforms, &T)> {
        self.0.iter().map(|(set, value)| (*set, value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The platforms that have a value.
    pub fn platforms(&self) -> Platforms {
        self.iter().fold(Platforms::NONE, |all, (set, _)| all | set)
    }
}

impl<T: PartialEq> Cases<T> {
    /// Runs `compute` until every one of the platforms has its answer.
    pub fn compute(mut platforms: Platforms, mut compute: impl FnMut(&Witness) -> T) -> Self {
        let mut cases = Self::default();
        while let Some(target) = platforms.first() {
            let witness = Witness { target, alike: Cell::new(platforms) };
            let value = compute(&witness);
            cases.add(witness.alike.get(), value);
            platforms -= witness.alike.get();
        }
        cases
    }

    /// A property of targets, in the form that a witness can be asked for.
    pub fn property(of: impl Fn(&'static Target) -> T) -> Self {
        let mut cases = Self::default();
        Target::all().iter().for_each(|target| cases.add(Platforms::only(target), of(target)));
        cases
    }

    /// Gives the value to platforms that have none yet.
    pub fn add(&mut self, platforms: Platforms, value: T) {
        match self.0.iter_mut().find(|(_, known)| *known == value) {
            _ if platforms.is_empty() => {}
            Some((set, _)) => *set |= platforms,
            None => self.0.push((platforms, value)),
        }
    }
}

impl<T: PartialEq> FromIterator<(Platforms, T)> for Cases<T> {
    fn from_iter<I: IntoIterator<Item = (Platforms, T)>>(disjoint: I) -> Self {
        let mut cases = Self::default();
        disjoint.into_iter().for_each(|(platforms, value)| cases.add(platforms, value));
        cases
    }
}

impl<T> IntoIterator for Cases<T> {
    type Item = (Platforms, T);
    type IntoIter = smallvec::IntoIter<[(Platforms, T); 1]>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// The answers that a computation has given so far. Threads share it without a lock.
pub struct Memo<T>(OnceLock<Box<Answer<T>>>);

struct Answer<T> {
    platforms: Platforms,
    value: T,
    next: Memo<T>,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> Memo<T> {
    /// The answer for the witness, if there is one yet.
    pub fn known(&self, witness: &Witness) -> Option<&T> {
        let mut answers = std::iter::successors(self.0.get(), |answer| answer.next.0.get());
        let answer = answers.find(|answer| answer.platforms.contains(witness.target))?;
        witness.is_in(answer.platforms);
        Some(&answer.value)
    }

    /// Computes the answer for the witness, and keeps it for as many of `domain` as agree on it.
    pub fn learn(
        &self,
        witness: &Witness,
        domain: Platforms,
        compute: impl FnOnce(&Witness) -> T,
    ) -> &T {
        let inner = Witness { target: witness.target, alike: Cell::new(domain) };
        let value = compute(&inner);
        let platforms = inner.alike.get();
        witness.is_in(platforms);
        let mut new = Some(Box::new(Answer { platforms, value, next: Memo::default() }));
        let mut slot = self;
        loop {
            let answer = slot.0.get_or_init(|| new.take().expect("stored only once"));
            if new.is_none() {
                return &answer.value;
            }
            slot = &answer.next;
        }
    }
}
