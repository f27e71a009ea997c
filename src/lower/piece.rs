//! What an item becomes: printed lines, each bound for a section of the library.

use ocaml_ast::{Binding, Item};

use super::context::{Need, Support};
use super::{Context, Form, Lowered};
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms};

/// A part of a library. Each may use those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Section {
    /// For each type, a module with only its `t`, so that no type's module needs another's.
    Pointees,
    /// The types of values: `type mode_t = int`.
    Aliases,
    /// One module for each kind of integer.
    Integers,
    Support,
    Stubs,
    /// The memory of Rust's statics.
    Storage,
    /// Functions with a body, and constants.
    Code,
    /// What fills the statics, which may point to any of those.
    Initial,
    /// The modules of types, in the unit that has this name.
    Modules(Symbol),
    /// The public names of types and their modules.
    Types,
    Values(Form),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    Ml,
    Mli,
    C,
}

/// Where text stands in its module. Texts of one rank may stand in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rank {
    Opening,
    Layout,
    Member,
    Closing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub section: Section,
    pub side: Side,
    /// The public modules around it, each with a dot after it.
    pub scope: Symbol,
    pub rank: Rank,
}

/// One item on the platforms that agree on all of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piece {
    pub texts: Vec<(Place, String)>,
    /// For [`Section::Code`]. It is printed once it is known whether it needs `rec`.
    pub definition: Vec<Binding>,
    pub needs: Vec<Need>,
    /// Those of a struct's fields. They are lowered once for all the variants that have them.
    pub accessors: Vec<super::items::Accessor>,
}

/// Whole lines, and the platforms that have them.
#[derive(Clone, Debug)]
pub struct Marked {
    pub platforms: Platforms,
    pub text: String,
}

impl Section {
    pub fn at(self, side: Side) -> Place {
        Place { section: self, side, scope: Symbol::default(), rank: Rank::Member }
    }
}

impl Place {
    pub fn within(self, scope: Symbol) -> Self {
        Self { scope, ..self }
    }

    pub fn ranked(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    pub fn indent(self) -> usize {
        let is_member = matches!(self.section, Section::Modules(_))
            && matches!(self.rank, Rank::Layout | Rank::Member);
        2 * (self.scope.matches('.').count() + usize::from(is_member))
    }

    pub fn print(self, items: &[Item]) -> String {
        let mut text = String::with_capacity(48);
        ocaml_ast::print(items, self.indent(), &mut text);
        text
    }
}

impl Piece {
    pub fn add(&mut self, place: Place, item: impl Into<Item>) {
        self.texts.push((place, place.print(&[item.into()])));
    }

    /// Adds the lines around a module's members.
    pub fn enclose(&mut self, place: Place, empty_module: &Item) {
        let (opening, closing) = ocaml_ast::print_around(empty_module, 0);
        self.texts.push((place.ranked(Rank::Opening), opening));
        self.texts.push((place.ranked(Rank::Closing), closing));
    }

    pub fn add_stubs(&mut self, section: Section, Support { stubs, c }: Support) {
        let ml = section.at(Side::Ml);
        self.texts.extend([(ml, ml.print(&stubs)), (section.at(Side::C), c)]);
    }
}

impl super::Lowering<'_> {
    /// Lowers one thing for all of the platforms.
    pub(super) fn pieces(
        &self,
        platforms: Platforms,
        lower: impl Fn(&Context, &mut Piece) -> Lowered<()>,
    ) -> Cases<Lowered<Piece>> {
        Cases::compute(platforms, |witness| {
            let (cx, mut piece) = (self.context(witness), Piece::default());
            lower(&cx, &mut piece)?;
            Ok(Piece { needs: cx.needs.take(), ..piece })
        })
    }
}

/// Gives each distinct text of one item once, with all the platforms that have it.
pub fn merge(texts: Vec<(Place, Marked)>) -> Vec<(Place, Marked)> {
    let hasher = rustc_hash::FxBuildHasher;
    let mut distinct =
        indexmap::IndexMap::<_, Platforms, _>::with_capacity_and_hasher(texts.len(), hasher);
    for (place, Marked { platforms, text }) in
        texts.into_iter().filter(|(_, it)| !it.text.is_empty())
    {
        *distinct.entry((place, text)).or_default() |= platforms;
    }
    let mark = |((place, text), platforms)| (place, Marked { platforms, text });
    let mut merged: Vec<(Place, Marked)> = distinct.into_iter().map(mark).collect();
    merged.sort_by_key(|(place, _)| place.rank);
    merged
}
