//! Evaluates `cfg` predicates, for all platforms at once.

use super::Reader;
use crate::diagnostic::{Diagnostic, Position};
use crate::symbol::Symbol;
use crate::syntax::token::{Delimiter, Token, comma_separated, group, unwrapped};
use crate::syntax::{Fault, Parsed, literal};
use crate::target::{Platforms, Target};

impl Reader<'_, '_> {
    /// The platforms, of those being read, on which the arguments of `cfg(...)` hold.
    pub fn cfg(&self, arguments: &[Token], at: Position) -> Parsed<Platforms> {
        let mut predicates = comma_separated(arguments);
        match (predicates.next(), predicates.next()) {
            (Some(only), None) => self.predicate(only, at),
            _ => Fault::at(at, "expected one cfg predicate"),
        }
    }

    pub(super) fn predicate(&self, tokens: &[Token], at: Position) -> Parsed<Platforms> {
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
            let mut parts = comma_separated(arguments).map(|part| self.predicate(part, first.at));
            return match name.as_str() {
                "all" => parts.try_fold(all, |set, part| Ok(set & part?)),
                "any" => parts.try_fold(Platforms::NONE, |set, part| Ok(set | part?)),
                "not" => Ok(all - self.cfg(arguments, first.at)?),
                _ => Fault::at(first.at, format!("`{name}(...)` is not a cfg predicate")),
            };
        }
        match rest {
            [] if first.word() == "true" => Ok(all),
            [] if first.word() == "false" => Ok(Platforms::NONE),
            [] => Ok(all & self.option(first, name, None)),
            [equals, value @ ..]
                if equals.is("=")
                    && let [value] = unwrapped(value) =>
            {
                Ok(all & self.option(first, name, Some(literal::string(value)?)))
            }
            _ => Fault::at(rest[0].at, "expected the end of the cfg predicate"),
        }
    }

    fn option(&self, token: &Token, name: Symbol, value: Option<Symbol>) -> Platforms {
        let krate = self.pass.krate;
        if krate.awaits_build_script
            && !Target::is_well_known_cfg(&name)
            && krate.cfgs.iter().all(|cfg| cfg.name != name)
        {
            let message = format!(
                "the cfg `{name}` could only be set by the build script, which has not run"
            );
            let help = format!(
                "run it with --build-script, do without it with --no-build-script, or say --cfg {name}"
            );
            self.tell(Diagnostic::error(self.span(token.at), message).help(help));
        }
        let given = krate.cfgs.iter().filter(|cfg| (cfg.name, cfg.value) == (name, value));
        given.fold(Platforms::with_cfg(&name, value.map(|value| value.as_str())), |set, cfg| {
            set | cfg.platforms
        })
    }
}
