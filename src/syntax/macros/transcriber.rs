//! Writes out a rule's template with what its pattern matched.

use smallvec::SmallVec;

use super::fuel::Fuel;
use super::matcher::Binding;
use super::rules::{Template, Variable};
use crate::diagnostic::Position;
use crate::syntax::ast::MacroId;
use crate::syntax::fault::{Fault, Parsed};
use crate::syntax::token::{Delimiter, Fragment, Kind, Mark, Token, trees};

pub fn transcribe(
    template: &[Template],
    bindings: &[Binding],
    at: Position,
    id: MacroId,
    fuel: &mut Fuel,
) -> Parsed<Vec<Token>> {
    let mut transcriber = Transcriber {
        out: Vec::with_capacity(64),
        current: bindings.iter().map(View::of).collect(),
        at,
        id,
        marks: SmallVec::new(),
        fuel,
    };
    transcriber.sequence(template)?;
    transcriber.out.shrink_to(transcriber.out.len().max(1024));
    Ok(transcriber.out)
}

/// A binding, within the repetitions that are being written.
#[derive(Clone, Copy)]
enum View<'a> {
    One(&'a [Token], Fragment),
    Many(&'a [Binding<'a>]),
    Trees(&'a [Token]),
}

impl<'a> View<'a> {
    fn of(binding: &'a Binding<'a>) -> Self {
        match binding {
            Binding::One(tokens, kind) => Self::One(tokens, *kind),
            Binding::Many(rounds) => Self::Many(rounds),
            Binding::Trees(tokens) => Self::Trees(tokens),
        }
    }

    fn rounds(self) -> Option<usize> {
        match self {
            Self::One(..) => None,
            Self::Many(rounds) => Some(rounds.len()),
            Self::Trees(tokens) => Some(trees(tokens).count()),
        }
    }

    fn next_round(&mut self) -> Self {
        match self {
            Self::One(..) => *self,
            Self::Many(rounds) => Self::of(&rounds.split_off(..1).expect("rounds were counted")[0]),
            Self::Trees(tokens) => Self::One(
                tokens.split_off(..tokens[0].width()).expect("a tree is whole"),
                Fragment::Tree,
            ),
        }
    }
}

struct Transcriber<'a, 'f> {
    out: Vec<Token>,
    current: SmallVec<[View<'a>; 12]>,
    at: Position,
    id: MacroId,
    /// For each mark in the template, the one that this expansion gives.
    marks: SmallVec<[(Mark, Mark); 2]>,
    fuel: &'f mut Fuel,
}

impl Transcriber<'_, '_> {
    fn mark(&mut self, before: Mark) -> Mark {
        if let Some(&(_, after)) = self.marks.iter().find(|(known, _)| *known == before) {
            return after;
        }
        let after = before.expanded_by(self.id);
        self.marks.push((before, after));
        after
    }

    fn sequence(&mut self, templates: &[Template]) -> Parsed<()> {
        self.fuel.burn(templates.len() + 1, self.at)?;
        for template in templates {
            match template {
                Template::Token(token) => {
                    let mark = self.mark(token.mark);
                    self.out.push(Token { mark, ..*token });
                }
                Template::Group(open, delimiter, inside) => {
                    let start = self.out.len();
                    self.out.push(*open);
                    self.sequence(inside)?;
                    self.out[start].kind =
                        Kind::Group(*delimiter, (self.out.len() - start - 1) as u32);
                }
                Template::Variable(variable, at) => match self.current[*variable] {
                    View::One(tokens, kind) => self.fragment(tokens, kind, *at)?,
                    _ => return Fault::at(*at, "this variable is still repeating here"),
                },
                Template::Repeat { body, separator, variables, at } => {
                    self.repeat(body, *separator, variables, *at)?
                }
            }
        }
        Ok(())
    }

    fn fragment(&mut self, tokens: &[Token], kind: Fragment, at: Position) -> Parsed<()> {
        let delimiter = Delimiter::Fragment(kind);
        let is_wrapped = tokens
            .first()
            .is_some_and(|first| first.opens(delimiter) && first.width() == tokens.len());
        if !is_wrapped && !matches!(kind, Fragment::Tree | Fragment::Ident | Fragment::Lifetime) {
            let at = tokens.first().map_or(at, |first| first.at);
            self.out.push(Token {
                kind: Kind::Group(delimiter, tokens.len() as u32),
                at,
                mark: Mark::default(),
            });
        }
        self.fuel.burn(tokens.len(), self.at)?;
        self.out.extend_from_slice(tokens);
        Ok(())
    }

    fn repeat(
        &mut self,
        body: &[Template],
        separator: Option<Token>,
        variables: &[Variable],
        at: Position,
    ) -> Parsed<()> {
        if let ([Template::Variable(only, _)], None) = (body, separator)
            && let View::Trees(tokens) = self.current[*only]
        {
            return self.fragment(tokens, Fragment::Tree, at);
        }
        let outer: SmallVec<[View; 8]> =
            variables.iter().map(|&variable| self.current[variable]).collect();
        let mut counts = outer.iter().filter_map(|view| view.rounds());
        let Some(count) = counts.next() else {
            return Fault::at(at, "no variable repeats in this repetition");
        };
        if counts.any(|other| other != count) {
            return Fault::at(
                at,
                "the variables of this repetition repeat different numbers of times",
            );
        }
        let mut left = outer.clone();
        for round in 0..count {
            self.out.extend(separator.filter(|_| round > 0));
            variables
                .iter()
                .zip(&mut left)
                .for_each(|(&variable, left)| self.current[variable] = left.next_round());
            self.sequence(body)?;
        }
        variables.iter().zip(outer).for_each(|(&variable, view)| self.current[variable] = view);
        Ok(())
    }
}
