//! The message of a `panic!`.

use syn::parse::Parse;

use crate::model::body::Format;
use crate::syntax::ast::{Expr, ExprKind, MessagePart, Path};
use crate::syntax::literal;
use crate::syntax::read::{Call, Reader};
use crate::syntax::token::{Token, comma_separated, unwrapped};

pub fn message(reader: &mut Reader, call: &Call) -> Vec<MessagePart> {
    let text = |text: &str| MessagePart::Text(text.into());
    // In `core`, `panic!("start"; ...)` puts some text before the message.
    let (mut parts, arguments) = match call.arguments {
        [start, end, rest @ ..] if end.is(";") => {
            (vec![text(&literal::string(start).unwrap_or_default())], rest)
        }
        all => (Vec::new(), all),
    };
    let arguments: Vec<_> = comma_separated(arguments).collect();
    let Some((&first, arguments)) = arguments.split_first().filter(|(first, _)| {
        matches!(first, [only] if literal::string(only).is_ok()) || Call::take(first).is_some()
    }) else {
        return vec![text("explicit panic")];
    };
    let template = reader.text(first, first[0].at).first().map(|(_, text)| *text);
    let mut rest = template.unwrap_or_default().as_str();
    if arguments.is_empty() && reader.pass.krate.edition < 2021 {
        parts.push(text(rest));
        return parts;
    }
    let mut next = 0..;
    while let Some(start) = rest.find(['{', '}']) {
        let (before, hole) = rest.split_at(start);
        parts.push(text(before));
        if hole.starts_with("{{") || hole.starts_with("}}") {
            parts.push(text(&hole[..1]));
            rest = &hole[2..];
            continue;
        }
        let Some((inside, after)) = hole[1..].split_once('}') else {
            rest = hole;
            break;
        };
        let (name, specification) = inside.split_once(':').unwrap_or((inside, ""));
        // A precision of `.*` takes an argument of its own.
        specification.contains('*').then(|| next.next());
        let position = if name.is_empty() { next.next() } else { name.parse().ok() };
        let value = match position {
            Some(position) => arguments.get(position).and_then(|tokens| argument(reader, tokens)),
            None => named(reader, arguments, name.trim(), &first[0]),
        };
        let written = hole[..inside.len() + 2].into();
        parts.push(value.map_or(MessagePart::Text(written), |value| MessagePart::Hole {
            value,
            format: format(specification),
            written,
        }));
        rest = after;
    }
    parts.push(text(rest));
    parts
}

/// `name = value` among the arguments, or else the variable that the format string sees.
fn named(reader: &mut Reader, all: &[&[Token]], name: &str, template: &Token) -> Option<Expr> {
    let is_named = |tokens: &&&[Token]| matches!(tokens, [own, equals, ..] if own.word() == name && equals.is("="));
    if let Some(tokens) = all.iter().find(is_named) {
        return argument(reader, tokens);
    }
    let span = reader.span(template.at);
    Some(Expr { kind: ExprKind::Path(Path::single(name.into(), span, template.mark).into()), span })
}

fn argument(reader: &mut Reader, tokens: &[Token]) -> Option<Expr> {
    let value = match tokens {
        [_, equals, value @ ..] if equals.is("=") => unwrapped(value),
        value => value,
    };
    reader.convert(value, syn::Expr::parse, |converter, expr| converter.expr(expr)).ok()
}

/// Padding and precision are dropped: they change how a value looks, and not what it is.
fn format(specification: &str) -> Option<Format> {
    let prefix = specification.contains('#');
    Some(match specification.chars().last() {
        Some('?') => Format::Debug,
        Some(radix @ ('x' | 'X')) => Format::Hex { upper: radix == 'X', prefix },
        Some('o') => Format::Octal { prefix },
        Some('b') => Format::Binary { prefix },
        Some('p') => return None,
        _ => Format::Display,
    })
}
