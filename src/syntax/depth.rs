//! Bounds the depth of a syntax tree before it is parsed, since syn recurses without a limit.

use super::split::angle_change;
use super::token::{Delimiter, Token, trees};
use crate::limits;
use crate::syntax::fault::{Fault, Parsed};

/// The depth that the tokens may reach, in a tree that is `outer` deep where they start.
pub fn check(tokens: &[Token], outer: usize) -> Parsed<usize> {
    let depth = outer + if tokens.len() < 16 { tokens.len() } else { bound(tokens) };
    if depth > limits::TREE_DEPTH {
        let message = format!("this is nested more than {} tokens deep", limits::TREE_DEPTH);
        return Fault::at(tokens.first().map_or(0, |token| token.at), message);
    }
    Ok(depth)
}

/// Any token may add a level, until one ends a statement, an arm or an element of a list.
fn bound(tokens: &[Token]) -> usize {
    let (mut deepest, mut run, mut below) = (0, 0, 0);
    let (mut angles, mut in_closure_head, mut in_attribute) = (0, false, false);
    let mut previous: Option<&Token> = None;
    let mut in_call = false;
    for tree in trees(tokens) {
        let token = &tree[0];
        let follows = |test: fn(&Token) -> bool| previous.is_some_and(test);
        // syn is not shown what is in an attribute or a macro call.
        if token.is("#") || std::mem::take(&mut in_attribute) {
            in_attribute = token.is("#");
            continue;
        }
        angles = (angles + angle_change(token)).max(0);
        if token.is("|") {
            in_closure_head = !in_closure_head && !follows(Token::ends_operand);
        }
        let ends_element = token.is(",") && angles == 0 && !in_closure_head;
        let starts_statement = follows(|token| token.opens(Delimiter::Brace))
            && !matches!(token.word(), "" | "else" | "as" | "in");
        if token.is(";") || token.is("=>") || ends_element || starts_statement {
            (run, below, angles) = (0, 0, 0);
        }
        run += 1;
        below = below.max(if in_call { 0 } else { bound(&tree[1..]) });
        in_call = token.is("!") && follows(Token::ends_operand);
        deepest = deepest.max(run + below);
        previous = Some(token);
    }
    deepest
}
