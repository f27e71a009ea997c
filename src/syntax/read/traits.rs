//! Traits and `impl`s. Whatever they declare is noted, as it may change which method a call means.

use syn::parse::Parse;

use super::items::Start;
use super::{Context, Reader};
use crate::syntax::ast::{Declaration, Item, Receiver};
use crate::syntax::fault::{Fault, Parsed};
use crate::syntax::split;
use crate::syntax::token::{Delimiter, Fragment, Kind, Source, Token, group, trees};

/// The library's traits that syntax calls, whose methods are translated.
#[rustfmt::skip]
const TRANSLATED: &[&str] = &[
    "Default", "Iterator", "PartialEq", "Add", "Sub", "Mul", "Div", "Rem", "BitAnd", "BitOr", "BitXor",
    "Shl", "Shr", "Neg", "Not",
];
/// Common traits of the library of which only the members' names matter.
const NOTED: &[&str] = &["Clone", "Deref", "DerefMut", "Drop", "From", "Ord", "PartialOrd"];
/// Those that have no members, or whose members any type is taken to have.
const IGNORED: &[&str] = &["Copy", "Debug", "Display", "Eq", "Hash", "Send", "Sync"];

impl Reader<'_, '_> {
    pub(super) fn implementation(
        &mut self,
        tokens: &[Token],
        start: Start,
        out: &mut Vec<Item>,
    ) -> Parsed<()> {
        let last = trees(tokens).last().unwrap_or_default();
        let head = &tokens[..tokens.len() - last.len()];
        let Some((body, _)) = group(last, Delimiter::Brace) else {
            return Fault::at(last[0].at, "expected `{`");
        };
        let of_trait = head.windows(2).position(|two| two[0].word() == "for" && !two[1].is("<"));
        let name = of_trait.map(|end| trait_name(&head[..end]));
        let (mut members, mut declarations) = (Vec::new(), Vec::new());
        match name {
            Some(name) if !TRANSLATED.contains(&name.trim_end_matches("Assign")) => {
                self.transcribe(&start.header, tokens);
                if tokens[0].mark == Default::default() && !self.may_be_valid(tokens) {
                    self.convert(tokens, syn::ItemImpl::parse, |_, _| ())?;
                }
                if IGNORED.contains(&name) {
                    return Ok(());
                }
                declarations = self::declarations(tokens);
                if !NOTED.contains(&name) && is_self_contained(tokens) {
                    let transcript = self.transcript.take();
                    self.items(body, &Context::Impl, &mut members);
                    self.transcript = transcript;
                }
            }
            _ => self.nested(format_args!("{}", Source(head)), |reader| {
                reader.items(body, &Context::Impl, &mut members)
            }),
        }
        let hollow =
            [head, &[Token { kind: Kind::Group(Delimiter::Brace, 0), ..last[0] }]].concat();
        let definition = self.convert(&hollow, syn::ItemImpl::parse, |converter, item| {
            converter.implementation(item, members, declarations)
        })?;
        out.push(self.finish(start, definition, Vec::new()));
        Ok(())
    }
}

/// Few methods of traits are ever called, so none is read if it may need a macro or another crate.
fn is_self_contained(tokens: &[Token]) -> bool {
    !tokens.windows(2).any(|two| {
        let word = two[0].word();
        let may_be_crate = word.starts_with(char::is_lowercase)
            && !matches!(word, "core" | "std" | "crate" | "self" | "super");
        word == "use" || two[0].ends_operand() && two[1].is("!") || may_be_crate && two[1].is("::")
    })
}

/// The last name outside angle brackets.
fn trait_name(head: &[Token]) -> &'static str {
    let mut angles = 0;
    let outside = head.iter().filter(|token| {
        angles += split::angle_change(token);
        angles == 0 && token.name().is_some()
    });
    outside.last().map_or("", Token::word)
}

/// The members between the braces that end a trait or an `impl`.
pub(super) fn declarations(item: &[Token]) -> Vec<Declaration> {
    let mut found = Vec::new();
    declare(trees(item).last().map_or(&[], |braces| &braces[1..]), &mut found);
    found
}

fn declare(body: &[Token], found: &mut Vec<Declaration>) {
    let all: Vec<_> = trees(body).collect();
    for (index, tree) in all.iter().enumerate() {
        let (keyword, after) = (tree[0].word(), &all[index + 1..]);
        let name = after.first().and_then(|next| next[0].name());
        if tree[0].opens(Delimiter::Fragment(Fragment::Item)) {
            declare(&tree[1..], found);
        } else if tree[0].is("!") && index > 0 && all[index - 1][0].name().is_some() {
            found.push(Declaration { name: None, receiver: Receiver::Unknown });
        } else if keyword == "fn" && name.is_some() {
            let mut angles = 0;
            let parameters = after.iter().find(|tree| {
                angles += split::angle_change(&tree[0]);
                angles == 0 && tree[0].opens(Delimiter::Paren)
            });
            let receiver = parameters.map_or(Receiver::Unknown, |list| receiver(&list[1..]));
            found.push(Declaration { name, receiver });
        } else if keyword == "const" && after.get(1).is_some_and(|colon| colon[0].is(":")) {
            found.push(Declaration { name, receiver: Receiver::None });
        }
    }
}

fn receiver(parameters: &[Token]) -> Receiver {
    let first = parameters.split(|token| token.is(",")).next().unwrap_or_default();
    match first.iter().position(|token| token.word() == "self") {
        None => Receiver::None,
        Some(end) if end + 1 < first.len() => Receiver::Unknown,
        Some(end) if first[0].is("&") => Receiver::Reference(first[end - 1].word() == "mut"),
        Some(_) => Receiver::Value,
    }
}
