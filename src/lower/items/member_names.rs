//! The names in a type's module.

use ocaml_ast::is_keyword;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::lower::members;
use crate::lower::names::{self, Claim, Rank, spelling};
use crate::lower::platform::Platform;
use crate::lower::repr::Repr;
use crate::lower::scalars;
use crate::model::{Entry, Field, Item, Record, Type, Variant};
use crate::symbol::Symbol;

/// What a name in a type's module stands for.
#[derive(Clone, Copy)]
pub enum Meaning<'a> {
    Fixed,
    Field(&'a Field, Access),
    Variant(&'a Variant),
    Associated(&'a Entry),
}

/// What can be done to a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    Get,
    Set,
    Address,
    GetString,
    SetString,
}

/// The Rust name of each field and variant, and that of its getter or constant.
pub fn member_pairs(platform: &Platform, entry: &Entry) -> Vec<(Symbol, Symbol)> {
    let pair = |(meaning, name)| match meaning {
        Meaning::Field(&Field { name: rust, .. }, Access::Get)
        | Meaning::Variant(&Variant { name: rust, .. }) => Some((rust, name)),
        _ => None,
    };
    member_names(platform, entry, &[]).into_iter().filter_map(pair).collect()
}

/// The names of one field are next to each other.
pub fn member_names<'a>(
    platform: &Platform,
    entry: &'a Entry,
    associated: &[&'a Entry],
) -> Vec<(Meaning<'a>, Symbol)> {
    let others: &[_] = match platform.repr(platform.defined_type(entry)) {
        Repr::Int(_) => &scalars::INTEGER_MEMBERS,
        Repr::Memory | Repr::Unit | Repr::Never => &[],
        Repr::Function(_) => &["get", "set", "of_ptr", "to_ptr"],
        _ => &["get", "set"],
    };
    let fixed = members::FIXED.iter().chain(others);
    let mut claims: Vec<_> =
        fixed.map(|name| (Meaning::Fixed, Claim::spelled(*name, Rank::Fixed))).collect();
    let mut add = |meaning, name: Symbol| claims.push((meaning, claim(&name)));
    match &entry.item {
        Item::Record(record) => (record.fields.iter().filter(|field| field.public))
            .for_each(|field| add(Meaning::Field(field, Access::Get), field.name)),
        Item::Enum(enum_) => {
            enum_.variants.iter().for_each(|variant| add(Meaning::Variant(variant), variant.name))
        }
        _ => {}
    }
    associated.iter().for_each(|entry| add(Meaning::Associated(entry), entry.path.name));

    // A field's other accessors are named after its getter, once that has its name.
    let mut all = Vec::with_capacity(3 * claims.len());
    for (meaning, name) in settled(claims) {
        all.push((meaning, Claim::spelled(&name, Rank::Public)));
        if let (Meaning::Field(field, _), Item::Record(record)) = (meaning, &entry.item) {
            let derived = derived_claims(platform, record, field, &name);
            all.extend(
                derived.into_iter().map(|(access, claim)| (Meaning::Field(field, access), claim)),
            );
        }
    }
    settled(all).into_iter().map(|(meaning, name)| (meaning, name.into())).collect()
}

fn derived_claims(
    platform: &Platform,
    record: &Record,
    field: &Field,
    getter: &str,
) -> Vec<(Access, Claim)> {
    let stem =
        if field.name.starts_with(|c: char| c.is_ascii_digit()) { &getter[1..] } else { getter };
    let keyword = getter.strip_suffix('_').filter(|&word| is_keyword(word) && word == field.name);
    let has_size = platform.layout(platform.field_type(field)).size > 0;
    let mut claims = Vec::new();
    for (prefix, access) in [("set_", Access::Set), ("addr_", Access::Address)] {
        let stems = [Some((stem, Rank::Derived)), keyword.map(|word| (word, Rank::Optional))];
        for (stem, rank) in stems.into_iter().flatten() {
            if has_size || access == Access::Address {
                claims.push((access, Claim::spelled([prefix, stem].concat(), rank)));
            }
        }
    }
    if is_text(platform.field_type(field)) && !is_flexible(platform, record, field) {
        let stem = keyword.unwrap_or(getter);
        claims.push((Access::GetString, Claim::spelled(format!("{stem}_string"), Rank::Hidden)));
        claims
            .push((Access::SetString, Claim::spelled(format!("set_{stem}_string"), Rank::Hidden)));
    }
    claims
}

/// Whether the type is an array of C's `char`, or of what may stand for that.
pub fn is_text(ty: Type) -> bool {
    matches!(ty.peeled(), Type::Array(element, _)
        if matches!(element.peeled(), Type::Int(int) if int.bits == 8))
}

/// Whether the field is an array that goes on past its declared end. Before C99, that was written
/// as a last field with one element.
pub fn is_flexible(platform: &Platform, record: &Record, field: &Field) -> bool {
    let is_last =
        || record.is_union || record.fields.last().is_some_and(|last| last.name == field.name);
    match platform.field_type(field).peeled() {
        Type::Array(_, length) => length == 0 || length == 1 && is_last(),
        _ => false,
    }
}

fn claim(rust: &str) -> Claim {
    let name = spelling::lower(rust);
    let is_reserved = is_keyword(&name);
    Claim::new(rust, name, is_reserved, Rank::Public)
}

fn settled<'a>(claims: Vec<(Meaning<'a>, Claim)>) -> Vec<(Meaning<'a>, String)> {
    let mut wanted = FxHashSet::with_capacity_and_hasher(claims.len(), FxBuildHasher);
    if claims.iter().all(|(_, claim)| wanted.insert(&claim.wanted)) {
        return claims.into_iter().map(|(meaning, claim)| (meaning, claim.wanted)).collect();
    }
    let names = names::settle(&claims.iter().map(|(_, claim)| claim).collect::<Vec<_>>());
    let named = claims.into_iter().zip(names);
    named.filter_map(|((meaning, _), name)| Some((meaning, name?))).collect()
}
