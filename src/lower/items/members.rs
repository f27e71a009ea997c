//! The names in a type's module.

use super::integer;
use super::record::{Access, LAYOUT_MEMBERS};
use crate::lower::names::{self, Claim, Rank as Priority, spelling};
use crate::lower::{Context, Repr};
use crate::model::{Entry, Field, Item, Variant};
use crate::symbol::Symbol;

/// What a name in a type's module stands for.
#[derive(Clone, Copy)]
pub enum Member<'a> {
    Fixed,
    Field(&'a Field, Access),
    Variant(&'a Variant),
    Associated(&'a Entry),
}

impl Context<'_> {
    /// The Rust name of each field and variant, and that of its getter or constant.
    pub(in crate::lower) fn member_pairs(&self, entry: &Entry) -> Vec<(Symbol, String)> {
        let pair = |(member, name)| match member {
            Member::Field(&Field { name: rust, .. }, Access::Get)
            | Member::Variant(&Variant { name: rust, .. }) => Some((rust, name)),
            _ => None,
        };
        self.member_names(entry, &[]).into_iter().filter_map(pair).collect()
    }

    pub(super) fn member_names<'e>(
        &self,
        entry: &'e Entry,
        associated: &[&'e Entry],
    ) -> Vec<(Member<'e>, String)> {
        let fixed = match self.repr(self.defined_type(entry)) {
            Repr::Int(_) => integer::MEMBERS.to_vec(),
            Repr::Memory | Repr::Unit | Repr::Never => LAYOUT_MEMBERS.to_vec(),
            _ => [&LAYOUT_MEMBERS[..], &["get", "set"]].concat(),
        };
        let claim = |rust: &str, priority| {
            let name = spelling::lower(rust);
            let is_keyword = ocaml_ast::is_keyword(&name);
            Claim::new(rust, name, is_keyword, priority)
        };
        let mut claims: Vec<_> =
            fixed.iter().map(|name| (Member::Fixed, claim(name, Priority::Fixed))).collect();
        match &entry.item {
            Item::Record(record) => {
                let fields = record.fields.iter().filter(|field| field.public);
                claims.extend(
                    fields.map(|it| {
                        (Member::Field(it, Access::Get), claim(&it.name, Priority::Public))
                    }),
                );
            }
            Item::Enum(it) => {
                claims.extend(
                    it.variants
                        .iter()
                        .map(|it| (Member::Variant(it), claim(&it.name, Priority::Public))),
                );
            }
            _ => {}
        }
        claims.extend(
            associated
                .iter()
                .map(|it| (Member::Associated(it), claim(&it.path.name, Priority::Public))),
        );
        // A setter is named after its getter, once that has its name.
        let mut all = Vec::new();
        for (member, name) in settled(claims) {
            all.push((member, claim(&name, Priority::Public)));
            let Member::Field(field, _) = member else { continue };
            let stem = if field.name.starts_with(|c: char| c.is_ascii_digit()) {
                &name[1..]
            } else {
                &name
            };
            let keyword =
                name.strip_suffix('_').filter(|it| ocaml_ast::is_keyword(it) && *it == field.name);
            let has_size = self.layout(self.field_type(field)).size > 0;
            for (prefix, access) in [("set_", Access::Set), ("addr_", Access::Address)] {
                let stems = [(stem, Priority::Derived)]
                    .into_iter()
                    .chain(keyword.map(|it| (it, Priority::Optional)));
                for (stem, priority) in stems.filter(|_| has_size || access == Access::Address) {
                    all.push((
                        Member::Field(field, access),
                        claim(&format!("{prefix}{stem}"), priority),
                    ));
                }
            }
        }
        settled(all)
    }
}

fn settled<'a>(claims: Vec<(Member<'a>, Claim)>) -> Vec<(Member<'a>, String)> {
    let names = names::settle(&claims.iter().map(|(_, claim)| claim).collect::<Vec<_>>());
    claims.into_iter().zip(names).filter_map(|((member, _), name)| Some((member, name?))).collect()
}
