//! Measures the fragment (`$e:expr`, `$t:ty`, ...) that starts a list of tokens.

use syn::parse::Parse;

use super::fuel::Fuel;
use super::fuel::PARSING_COST;
use crate::syntax::fault::Parsed;
use crate::syntax::token::{Delimiter, Fragment, Kind, Token, trees, unwrapped};
use crate::syntax::{bridge, depth, split};

pub fn length(
    kind: Fragment,
    input: &[Token],
    edition: u16,
    fuel: &mut Fuel,
) -> Parsed<Option<usize>> {
    let Some(first) = input.first() else { return Ok(None) };
    let tree = &input[..first.width()];
    let whole = |matches: bool| matches.then_some(tree.len());
    Ok(match kind {
        _ if let Kind::Group(Delimiter::Fragment(given), _) = first.kind
            && !may_start(kind, given) =>
        {
            None
        }
        Fragment::Tree => whole(true),
        Fragment::Ident => whole(first.name().is_some() && first.word() != "_"),
        Fragment::Lifetime => whole(matches!(first.kind, Kind::Lifetime(_))),
        Fragment::Vis => Some(split::visibility(input)),
        Fragment::Item => {
            let length = split::item(input);
            fuel.burn(length.unwrap_or(input.len()) / 4, first.at)?;
            length
        }
        Fragment::Block | Fragment::Meta | Fragment::Stmt
            if first.opens(Delimiter::Fragment(kind)) =>
        {
            whole(true)
        }
        Fragment::Block => whole(first.opens(Delimiter::Brace)),
        Fragment::Literal => match unwrapped(tree) {
            [minus] if minus.is("-") => input.get(1).filter(|next| is_literal(next)).map(|_| 2),
            [minus, only] if minus.is("-") => whole(is_literal(only)),
            [only] => whole(is_literal(only)),
            _ => None,
        },
        Fragment::Meta => {
            let is_path = first.opens(Delimiter::Fragment(Fragment::Path));
            let path = if is_path { tree.len() } else { split::simple_path(input) };
            match &input[path..] {
                _ if path == 0 => None,
                [equals, value @ ..] if equals.is("=") => {
                    length(Fragment::Expr, value, edition, fuel)?.map(|value| path + 1 + value)
                }
                [open @ Token { kind: Kind::Group(..), .. }, ..] => Some(path + open.width()),
                _ => Some(path),
            }
        }
        Fragment::Expr
        | Fragment::Ty
        | Fragment::Path
        | Fragment::Pat
        | Fragment::PatParam
        | Fragment::Stmt => {
            let candidate = &input[..furthest_end(kind, input)];
            let is_single = candidate.len() == tree.len();
            if is_single
                && (first.opens(Delimiter::Fragment(kind))
                    || kind == Fragment::Expr && is_literal(first))
            {
                return Ok(whole(true));
            }
            depth::check(candidate, 0)?;
            fuel.burn(candidate.len() * PARSING_COST, first.at)?;
            match kind {
                Fragment::Expr
                    if first.word() == "let"
                        || matches!(first.word(), "_" | "const") && edition < 2024 =>
                {
                    None
                }
                Fragment::Expr => bridge::prefix(candidate, edition, syn::Expr::parse),
                Fragment::Ty => bridge::prefix(candidate, edition, syn::Type::parse),
                Fragment::Path => bridge::prefix(candidate, edition, syn::Path::parse),
                Fragment::Pat => {
                    bridge::prefix(candidate, edition, syn::Pat::parse_multi_with_leading_vert)
                }
                Fragment::PatParam => bridge::prefix(candidate, edition, syn::Pat::parse_single),
                _ if first.word() == "let" => Some(candidate.len()),
                _ => bridge::prefix(candidate, edition, syn::Expr::parse)
                    .or_else(|| split::item(input)),
            }
            .filter(|&length| is_between_trees(input, length))
        }
    })
}

/// What one macro has matched stays that kind of thing when it is passed to another.
fn may_start(wanted: Fragment, given: Fragment) -> bool {
    use Fragment::*;
    match wanted {
        Expr => matches!(given, Block | Expr | Literal | Path),
        Literal => matches!(given, Expr | Literal),
        Ty => matches!(given, Path | Ty),
        Pat | PatParam => matches!(given, Expr | Literal | Meta | Pat | PatParam | Path | Ty),
        _ => true,
    }
}

fn is_literal(token: &Token) -> bool {
    matches!(token.kind, Kind::Literal(_) | Kind::Text(_))
        || matches!(token.word(), "true" | "false")
}

/// Where the fragment must have ended, so that syn is not given the whole rest of the call.
fn furthest_end(kind: Fragment, input: &[Token]) -> usize {
    let is_type = matches!(kind, Fragment::Ty | Fragment::Path);
    let is_closure = !is_type && (input[0].is("|") || input[0].word() == "move");
    let mut angles = 0;
    let goes_on = |tree: &&[Token]| {
        let token = &tree[0];
        angles += split::angle_change(token);
        let is_block =
            token.opens(Delimiter::Brace) || token.opens(Delimiter::Fragment(Fragment::Block));
        let may_end = token.is(",") && !is_closure || is_type && (token.is("=") || is_block);
        !(token.is(";") || token.is("=>") || may_end && angles <= 0)
    };
    trees(input).take_while(goes_on).map(<[_]>::len).sum()
}

/// syn looks through invisible brackets, so it may stop inside a pair, which no fragment can.
fn is_between_trees(input: &[Token], length: usize) -> bool {
    let mut end = 0;
    while end < length {
        end += input[end].width();
    }
    length > 0 && end == length
}
