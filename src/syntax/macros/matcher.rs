//! Matches a call's tokens against a rule's pattern.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::fragment;
use super::fuel::Fuel;
use super::rules::{Pattern, Repetition, Rule, Variable};
use crate::diagnostic::Position;
use crate::syntax::fault::Parsed;
use crate::syntax::token::{Fragment, Token, group};

/// What a variable stands for.
pub enum Binding<'a> {
    One(&'a [Token], Fragment),
    Many(Vec<Binding<'a>>),
    /// A closing `$($rest:tt)*`, kept whole so that a macro can pass on its tail cheaply.
    Trees(&'a [Token]),
}

pub fn bind<'a>(
    rule: &Rule,
    input: &'a [Token],
    edition: u16,
    at: Position,
    fuel: &mut Fuel,
) -> Parsed<Option<Vec<Binding<'a>>>> {
    let bindings = (0..rule.variables).map(|_| Binding::Trees(&[])).collect();
    let mut matcher = Matcher { bindings, edition, at, fuel };
    Ok(matcher.sequence(&rule.pattern, input, true)?.map(|_| matcher.bindings))
}

struct Matcher<'a, 'f> {
    bindings: Vec<Binding<'a>>,
    edition: u16,
    at: Position,
    fuel: &'f mut Fuel,
}

/// The input that is left, if the patterns match.
type Matched<'a> = Parsed<Option<&'a [Token]>>;

impl<'a> Matcher<'a, '_> {
    fn sequence(
        &mut self,
        patterns: &[Pattern],
        mut input: &'a [Token],
        to_end: bool,
    ) -> Matched<'a> {
        self.fuel.burn(patterns.len() + 1, self.at)?;
        for (index, pattern) in patterns.iter().enumerate() {
            let rest = match pattern {
                Pattern::Token(kind) => input
                    .split_first()
                    .filter(|(first, _)| first.kind == *kind)
                    .map(|(_, rest)| rest),
                Pattern::Group(delimiter, patterns) => match group(input, *delimiter) {
                    Some((inside, rest)) => self.sequence(patterns, inside, true)?.map(|_| rest),
                    None => None,
                },
                Pattern::Variable(variable, kind) => {
                    fragment::length(*kind, input, self.edition, self.fuel)?.map(|length| {
                        self.bindings[*variable] = Binding::One(&input[..length], *kind);
                        &input[length..]
                    })
                }
                Pattern::Repeat { body, repetition, variables } => {
                    return self.repeat(
                        body,
                        repetition,
                        variables.clone(),
                        &patterns[index + 1..],
                        input,
                        to_end,
                    );
                }
            };
            let Some(rest) = rest else { return Ok(None) };
            input = rest;
        }
        Ok((!to_end || input.is_empty()).then_some(input))
    }

    /// Matches the body as often as it can while the patterns after it still match.
    fn repeat(
        &mut self,
        body: &[Pattern],
        repetition: &Repetition,
        variables: Range<Variable>,
        after: &[Pattern],
        input: &'a [Token],
        to_end: bool,
    ) -> Matched<'a> {
        if let (
            [Pattern::Variable(variable, Fragment::Tree)],
            Repetition { separator: None, least, most: 2.. },
            [],
            true,
        ) = (body, repetition, after, to_end)
        {
            self.bindings[*variable] = Binding::Trees(input);
            return Ok((input.len() >= *least).then_some(&[]));
        }
        let mut rounds: SmallVec<[Vec<Binding>; 4]> =
            variables.clone().map(|_| Vec::new()).collect();
        let mut ends: SmallVec<[_; 8]> = smallvec![input];
        while let Some(&start) = ends.last().filter(|_| ends.len() <= repetition.most) {
            let next = match (repetition.separator, start) {
                (Some(separator), [first, rest @ ..])
                    if ends.len() > 1 && first.kind == separator.kind =>
                {
                    rest
                }
                (Some(_), _) if ends.len() > 1 => break,
                _ => start,
            };
            let Some(rest) =
                self.sequence(body, next, false)?.filter(|rest| rest.len() < start.len())
            else {
                break;
            };
            for (round, binding) in rounds.iter_mut().zip(&mut self.bindings[variables.clone()]) {
                round.push(std::mem::replace(binding, Binding::Trees(&[])));
            }
            ends.push(rest);
        }
        for count in (repetition.least..ends.len()).rev() {
            if let Some(rest) = self.sequence(after, ends[count], to_end)? {
                for (mut round, variable) in rounds.into_iter().zip(variables) {
                    round.truncate(count);
                    self.bindings[variable] = Binding::Many(round);
                }
                return Ok(Some(rest));
            }
        }
        Ok(None)
    }
}
