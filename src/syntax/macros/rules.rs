//! Reads the body of a `macro_rules!` definition.

use std::ops::Range;

use crate::diagnostic::Position;
use crate::symbol::Symbol;
use crate::syntax::ast::{CrateId, MacroId};
use crate::syntax::fault::{Fault, Parsed};
use crate::syntax::token::{Delimiter, Fragment, Kind, Token, group, trees};

pub struct Macro {
    pub name: Symbol,
    pub id: MacroId,
    pub(in crate::syntax) edition: u16,
    pub(in crate::syntax) rules: Vec<Rule>,
}

pub struct Rule {
    pub pattern: Vec<Pattern>,
    pub variables: usize,
    pub template: Vec<Template>,
}

/// An index into a rule's variables, in the order of its pattern.
pub type Variable = usize;

pub enum Pattern {
    Token(Kind),
    Group(Delimiter, Vec<Pattern>),
    Variable(Variable, Fragment),
    Repeat { body: Vec<Pattern>, repetition: Repetition, variables: Range<Variable> },
}

pub enum Template {
    Token(Token),
    Group(Token, Delimiter, Vec<Template>),
    Variable(Variable, Position),
    Repeat { body: Vec<Template>, separator: Option<Token>, variables: Vec<Variable>, at: Position },
}

pub struct Repetition {
    pub separator: Option<Token>,
    pub least: usize,
    pub most: usize,
}

impl Macro {
    pub fn new(name: &Token, body: &[Token], krate: CrateId, edition: u16) -> Parsed<Self> {
        let parts: Vec<_> = trees(body).collect();
        let is_group = |tree: &[Token]| matches!(tree[0].kind, Kind::Group(..));
        let rule = |parts: &[&[Token]]| match parts {
            [from, arrow, to, end @ ..]
                if is_group(from)
                    && arrow[0].is("=>")
                    && is_group(to)
                    && end.iter().all(|end| end[0].is(";")) =>
            {
                let mut reader = Reader { names: Vec::new(), krate, edition };
                let pattern = reader.pattern(&from[1..])?;
                Ok(Rule {
                    pattern,
                    variables: reader.names.len(),
                    template: reader.template(&to[1..], &mut Vec::new())?,
                })
            }
            _ => Fault::at(parts[0][0].at, "expected a rule, as in `(...) => {...};`"),
        };
        let rules = parts.chunks(4).map(rule).collect::<Parsed<_>>()?;
        Ok(Self { name: name.name().unwrap_or_default(), id: MacroId::fresh(), edition, rules })
    }
}

struct Reader {
    names: Vec<(Symbol, Token)>,
    krate: CrateId,
    edition: u16,
}

impl Reader {
    fn pattern(&mut self, mut tokens: &[Token]) -> Parsed<Vec<Pattern>> {
        let mut out = Vec::new();
        while let [first, rest @ ..] = tokens {
            let pattern;
            (pattern, tokens) = match (first.kind, rest) {
                _ if first.is("$")
                    && let Some((inside, mut after)) = group(rest, Delimiter::Paren) =>
                {
                    let start = self.names.len();
                    let body = self.pattern(inside)?;
                    let repetition = repetition(&mut after, first.at)?;
                    (
                        Pattern::Repeat { body, repetition, variables: start..self.names.len() },
                        after,
                    )
                }
                (_, [next, after @ ..]) if first.is("$") && next.word() == "crate" => {
                    (Pattern::Token(Kind::Crate(self.krate)), after)
                }
                (_, [next, after @ ..])
                    if first.is("$")
                        && let Some(name) = next.name() =>
                {
                    match after {
                        [colon, kind, after @ ..]
                            if colon.is(":")
                                && let Some(kind) = self.fragment(kind.word()) =>
                        {
                            self.names.push((name, *next));
                            (Pattern::Variable(self.names.len() - 1, kind), after)
                        }
                        _ => {
                            return Fault::at(
                                next.at,
                                format!("`${name}` needs a kind, as in `${name}:expr`"),
                            );
                        }
                    }
                }
                (Kind::Group(delimiter, inside), _) => {
                    let (inside, after) = rest.split_at(inside as usize);
                    (Pattern::Group(delimiter, self.pattern(inside)?), after)
                }
                (kind, _) => (Pattern::Token(kind), rest),
            };
            out.push(pattern);
        }
        Ok(out)
    }

    /// `used` gathers the variables that the template mentions.
    fn template(&self, mut tokens: &[Token], used: &mut Vec<Variable>) -> Parsed<Vec<Template>> {
        let mut out = Vec::new();
        while let [first, rest @ ..] = tokens {
            let template;
            (template, tokens) = match (first.kind, rest) {
                _ if first.is("$")
                    && let Some((inside, mut after)) = group(rest, Delimiter::Paren) =>
                {
                    let mut variables = Vec::new();
                    let body = self.template(inside, &mut variables)?;
                    let separator = repetition(&mut after, first.at)?.separator;
                    variables.sort_unstable();
                    variables.dedup();
                    used.extend(&variables);
                    (Template::Repeat { body, separator, variables, at: first.at }, after)
                }
                (_, [next, after @ ..]) if first.is("$") && next.word() == "crate" => {
                    (Template::Token(Token { kind: Kind::Crate(self.krate), ..*first }), after)
                }
                (_, [next, after @ ..])
                    if first.is("$")
                        && let Some(variable) = self.variable(next) =>
                {
                    used.push(variable);
                    (Template::Variable(variable, first.at), after)
                }
                (Kind::Group(delimiter, inside), _) => {
                    let (inside, after) = rest.split_at(inside as usize);
                    (Template::Group(*first, delimiter, self.template(inside, used)?), after)
                }
                _ => (Template::Token(*first), rest),
            };
            out.push(template);
        }
        Ok(out)
    }

    fn variable(&self, token: &Token) -> Option<Variable> {
        self.names
            .iter()
            .position(|(name, own)| Some(*name) == token.name() && own.mark == token.mark)
    }

    fn fragment(&self, name: &str) -> Option<Fragment> {
        Some(match name {
            "block" => Fragment::Block,
            "expr" | "expr_2021" => Fragment::Expr,
            "ident" => Fragment::Ident,
            "item" => Fragment::Item,
            "lifetime" => Fragment::Lifetime,
            "literal" => Fragment::Literal,
            "meta" => Fragment::Meta,
            "pat" if self.edition >= 2021 => Fragment::Pat,
            "pat" | "pat_param" => Fragment::PatParam,
            "path" => Fragment::Path,
            "stmt" => Fragment::Stmt,
            "tt" => Fragment::Tree,
            "ty" => Fragment::Ty,
            "vis" => Fragment::Vis,
            _ => return None,
        })
    }
}

/// Takes what follows `$(...)`.
fn repetition(tokens: &mut &[Token], at: Position) -> Parsed<Repetition> {
    let bounds = |token: &Token| match token.kind {
        Kind::Punct([b'*', 0, 0]) => Some((0, usize::MAX)),
        Kind::Punct([b'+', 0, 0]) => Some((1, usize::MAX)),
        Kind::Punct([b'?', 0, 0]) => Some((0, 1)),
        _ => None,
    };
    let (separator, (least, most), rest) = match *tokens {
        [first, rest @ ..] if let Some(bounds) = bounds(first) => (None, bounds, rest),
        [separator, second, rest @ ..]
            if !matches!(separator.kind, Kind::Group(..))
                && let Some(bounds) = bounds(second) =>
        {
            (Some(*separator), bounds, rest)
        }
        _ => return Fault::at(at, "this repetition needs a `*`, `+` or `?` after it"),
    };
    *tokens = rest;
    Ok(Repetition { separator, least, most })
}
