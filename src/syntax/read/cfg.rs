//! Evaluates `cfg` predicates, for all platforms at once.

use super::{Mention, Reader};
use crate::diagnostic::Position;
use crate::symbol::Symbol;
use crate::syntax::fault::{Fault, Parsed};
use crate::syntax::literal;
use crate::syntax::token::{Delimiter, Source, Token, comma_separated, group, unwrapped};
use crate::target::Platforms;

/// Where a predicate holds, given that a build script which has not run may set some cfgs.
#[derive(Clone, Copy)]
struct Truth {
    /// If the script sets none.
    assumed: Platforms,
    /// Whatever it sets.
    surely: Platforms,
    possibly: Platforms,
}

impl Truth {
    fn exactly(platforms: Platforms) -> Self {
        Self { assumed: platforms, surely: platforms, possibly: platforms }
    }

    fn combine(self, other: Self, operator: fn(Platforms, Platforms) -> Platforms) -> Self {
        Self {
            assumed: operator(self.assumed, other.assumed),
            surely: operator(self.surely, other.surely),
            possibly: operator(self.possibly, other.possibly),
        }
    }

    fn negate(self, all: Platforms) -> Self {
        Self {
            assumed: all - self.assumed,
            surely: all - self.possibly,
            possibly: all - self.surely,
        }
    }
}

fn only_predicate(arguments: &[Token], at: Position) -> Parsed<&[Token]> {
    let mut predicates = comma_separated(arguments);
    match (predicates.next(), predicates.next()) {
        (Some(only), None) => Ok(only),
        _ => Fault::at(at, "expected one cfg predicate"),
    }
}

impl Reader<'_, '_> {
    /// The platforms, of those being read, on which the arguments of `cfg(...)` hold.
    pub fn cfg(&self, arguments: &[Token], at: Position) -> Parsed<Platforms> {
        let holds = self.predicate(only_predicate(arguments, at)?, at)?;
        if holds.is_empty() && self.transcript.is_some() && !self.here.in_body {
            let (text, span) = (Source(arguments).to_string(), self.span(at));
            self.pass.findings().false_cfgs.push(Mention { text, span, platforms: holds });
        }
        Ok(holds)
    }

    /// The features that these tokens test, and that are off.
    pub(super) fn off_features(&self, tokens: &[Token]) -> Vec<Symbol> {
        let tests =
            tokens.windows(3).filter(|three| three[0].word() == "feature" && three[1].is("="));
        let is_on = |feature| {
            self.pass
                .krate
                .cfgs
                .iter()
                .any(|cfg| cfg.name == "feature" && cfg.value == Some(feature))
        };
        tests
            .filter_map(|three| literal::string(&three[2]).ok())
            .filter(|&feature| !is_on(feature))
            .collect()
    }

    pub(super) fn predicate(&self, tokens: &[Token], at: Position) -> Parsed<Platforms> {
        let mut undecided = Vec::new();
        let truth = self.truth(tokens, at, &mut undecided)?;
        let platforms = truth.possibly - truth.surely;
        if !platforms.is_empty() {
            let undecided = undecided.into_iter().map(|cfg| Mention { platforms, ..cfg });
            self.pass.findings().script_cfgs.extend(undecided);
        }
        Ok(truth.assumed)
    }

    fn truth(&self, tokens: &[Token], at: Position, undecided: &mut Vec<Mention>) -> Parsed<Truth> {
        let all = self.here.platforms;
        let Some((first, name, rest)) =
            tokens.split_first().and_then(|(first, rest)| Some((first, first.name()?, rest)))
        else {
            return Fault::at(
                tokens.first().map_or(at, |token| token.at),
                "expected a cfg predicate",
            );
        };
        if let Some((arguments, [])) = group(rest, Delimiter::Paren) {
            let mut fold = |start, operator| {
                comma_separated(arguments).try_fold(Truth::exactly(start), |truth, part| {
                    Ok(truth.combine(self.truth(part, first.at, undecided)?, operator))
                })
            };
            return match name.as_str() {
                "all" => fold(all, |a, b| a & b),
                "any" => fold(Platforms::NONE, |a, b| a | b),
                "not" => {
                    let operand = only_predicate(arguments, first.at)?;
                    Ok(self.truth(operand, first.at, undecided)?.negate(all))
                }
                _ => Fault::at(first.at, format!("`{name}(...)` is not a cfg predicate")),
            };
        }
        match rest {
            [] if first.word() == "true" => Ok(Truth::exactly(all)),
            [] if first.word() == "false" => Ok(Truth::exactly(Platforms::NONE)),
            [] => Ok(self.option(name, None, first.at, undecided)),
            [equals, value @ ..]
                if equals.is("=")
                    && let [value] = unwrapped(value) =>
            {
                Ok(self.option(name, Some(literal::string(value)?), first.at, undecided))
            }
            _ => Fault::at(rest[0].at, "expected the end of the cfg predicate"),
        }
    }

    fn option(
        &self,
        name: Symbol,
        value: Option<Symbol>,
        at: Position,
        undecided: &mut Vec<Mention>,
    ) -> Truth {
        let (krate, all) = (self.pass.krate, self.here.platforms);
        let given = krate.cfgs.iter().filter(|cfg| (cfg.name, cfg.value) == (name, value));
        let of_rustc = Platforms::with_cfg(&name, value.as_deref());
        let holds = all & given.fold(of_rustc, |set, cfg| set | cfg.platforms);
        // A `--cfg` settles all the values of its name, but features are independent.
        let is_settled = || name != "feature" && krate.cfgs.iter().any(|cfg| cfg.name == name);
        match &krate.unrun_script {
            Some(script)
                if holds != all
                    && !is_settled()
                    && script.may_set(&name, value.as_deref(), &krate.features) =>
            {
                let text = match value.filter(|_| name == "feature") {
                    Some(feature) => format!("feature=\"{feature}\""),
                    None => name.to_string(),
                };
                undecided.push(Mention { text, span: self.span(at), platforms: all });
                Truth { possibly: all, ..Truth::exactly(holds) }
            }
            _ => Truth::exactly(holds),
        }
    }
}
