//! Finds the definitions that a macro call means, and expands it with each.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Reader;
use crate::limits;
use crate::symbol::Symbol;
use crate::syntax::ast::Mark;
use crate::syntax::fault::Fault;
use crate::syntax::krate::CORE;
use crate::syntax::macros::Definition;
use crate::syntax::macros::Macro;
use crate::syntax::split;
use crate::syntax::token::{Kind, Token};
use crate::target::Platforms;

pub struct Call<'t> {
    pub path: &'t [Token],
    pub name: Symbol,
    pub arguments: &'t [Token],
}

/// What a call comes to on the platforms being read.
pub enum Expansion<'t> {
    Tokens(&'t [Token]),
    /// It makes no tokens that OCrab knows: the converter gives it a meaning, or it has none.
    Builtin,
    /// The error has been reported.
    Failed,
}

impl<'t> Call<'t> {
    /// The call that starts the list, and what follows it.
    pub fn take(tokens: &'t [Token]) -> Option<(Self, &'t [Token])> {
        let (path, rest) = tokens.split_at(split::simple_path(tokens));
        match rest {
            [bang, open @ Token { kind: Kind::Group(..), .. }, rest @ ..] if bang.is("!") => {
                let (arguments, rest) = rest.split_at(open.width() - 1);
                Some((Self { path, name: path.last()?.name()?, arguments }, rest))
            }
            _ => None,
        }
    }

    pub fn token(&self) -> &Token {
        &self.path[self.path.len() - 1]
    }
}

impl Reader<'_, '_> {
    pub(super) fn define(&mut self, name: &Token, body: &[Token], is_exported: bool) {
        match Macro::new(name, body, self.pass.id, self.pass.krate.edition) {
            Ok(rules) => {
                let definition = (self.here.platforms, Arc::new(rules));
                let mut findings = self.pass.findings();
                findings.macros.insert(definition.1.name);
                findings.exported.extend(is_exported.then(|| definition.clone()));
                self.macros = self.macros.with(definition);
            }
            Err(fault) => self.report(fault),
        }
    }

    /// `use name;` lets other modules call a macro by its path.
    pub fn export(&self, name: Symbol) {
        let found = self.choose(self.macros.iter(), name, &mut self.here.platforms.clone());
        if !found.is_empty() {
            self.pass.findings().exported.extend(found);
        }
    }

    /// Calls `each` once for every set of platforms that the call means something else on.
    pub fn expand(&mut self, call: &Call, each: &mut dyn FnMut(&mut Self, Expansion)) {
        let outer = self.here;
        let at = call.token().at;
        let (definitions, undefined) = self.definitions(call);
        self.on(undefined, |reader| reader.builtin(call, each));
        for (platforms, rules) in definitions {
            self.here.platforms = platforms;
            let expanded = match outer.depth {
                _ if self.fuel.0 == 0 => Fault::at(0, ""),
                limits::EXPANSION_DEPTH.. => {
                    // Stopping here also cuts short every other branch of the recursion.
                    self.fuel.0 = 0;
                    Fault::at(
                        at,
                        format!(
                            "macro calls are nested more than {} deep",
                            limits::EXPANSION_DEPTH
                        ),
                    )
                }
                _ => self.fuel.within(limits::EXPANSION_TOKENS - outer.held, |fuel| {
                    rules.expand(call.arguments, at, fuel)
                }),
            };
            match expanded {
                Ok(tokens) => {
                    self.here.depth += 1;
                    self.here.held += tokens.len() as u64;
                    if call.token().mark == Mark::default() {
                        self.here.call = at;
                    }
                    each(self, Expansion::Tokens(&tokens));
                }
                Err(fault) => {
                    if fault.at != 0 {
                        self.report_expansion(fault);
                    }
                    each(self, Expansion::Failed);
                }
            }
            self.here = outer;
        }
    }

    /// In a body that rustc has accepted, a call that fails here costs only that body.
    pub fn report_expansion(&self, fault: Fault) {
        if !(self.here.in_body && self.pass.krate.is_fetched && self.fuel.0 > 0) {
            self.report(fault)
        }
    }

    /// The definitions of a call, and the platforms that have none.
    fn definitions(&self, call: &Call) -> (SmallVec<[Definition; 1]>, Platforms) {
        let crates = self.pass.crates;
        let own = &crates[self.pass.id as usize];
        let root = call.path.iter().find(|token| !token.is("::")).filter(|_| call.path.len() > 1);
        if let Some(name) = root.and_then(Token::name) {
            self.mention(name);
        }
        let home = root.and_then(|root| match root.kind {
            Kind::Crate(id) => Some(id),
            _ if matches!(root.word(), "core" | "std" | "alloc") => Some(CORE),
            _ => own
                .dependencies
                .iter()
                .find(|(name, _)| Some(*name) == root.name())
                .map(|(_, id)| *id),
        });
        let mut left = self.here.platforms;
        let found = match home {
            Some(id)
                if id != self.pass.id
                    && is_ambiguous(&crates[id as usize].exported, call.name, left) =>
            {
                SmallVec::new()
            }
            Some(id) if id != self.pass.id => {
                self.choose(crates[id as usize].exported.iter(), call.name, &mut left)
            }
            _ => {
                // A path through modules does not see the macros that are defined above the call.
                let is_textual = call.path.len() == 1
                    || call.path.len() == 3 && (home.is_some() || call.path[0].word() == "crate");
                let textual = self.macros.iter().filter(|_| is_textual);
                let mut found = self.choose(textual, call.name, &mut left);
                if !left.is_empty() && !is_ambiguous(&own.exported, call.name, left) {
                    let others = own.dependencies.iter().map(|(_, id)| *id).chain([CORE]);
                    let others = others.flat_map(|id| &crates[id as usize].exported);
                    found.extend(self.choose(
                        own.exported.iter().chain(others),
                        call.name,
                        &mut left,
                    ));
                }
                found
            }
        };
        (found, left)
    }

    /// Gives each of the platforms that are left the first definition that it has.
    fn choose<'d>(
        &self,
        all: impl Iterator<Item = &'d Definition>,
        name: Symbol,
        left: &mut Platforms,
    ) -> SmallVec<[Definition; 1]> {
        let mut found = SmallVec::new();
        for (platforms, rules) in all.filter(|(_, rules)| rules.name == name) {
            if platforms.meets(*left) {
                found.push((*platforms & *left, rules.clone()));
                *left -= *platforms;
            }
            if left.is_empty() {
                break;
            }
        }
        found
    }
}

/// Macros are found by their last name alone, which is not enough if two modules export one each.
fn is_ambiguous(exported: &[Definition], name: Symbol, platforms: Platforms) -> bool {
    let named = || exported.iter().filter(|(_, rules)| rules.name == name);
    named().any(|(first_set, first)| {
        named()
            .any(|(set, other)| (*first_set & *set).meets(platforms) && !Arc::ptr_eq(first, other))
    })
}
