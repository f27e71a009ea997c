//! Reads the `type` and `val` items of an interface that was written by hand, each of which starts a line.
//!
//! Types stay text. Only their outermost form is needed.

use ocaml_ast::{Item, Label, Type};

use super::members::Declaration;

pub fn declarations(interface: &str) -> Vec<(String, Declaration)> {
    let mut items = Vec::<String>::new();
    for line in without_comments(interface).lines() {
        let starts_item = line.starts_with(|c: char| c.is_ascii_lowercase() || c == '[');
        match items.last_mut() {
            Some(item) if !starts_item || line.starts_with("and ") => item.extend([" ", line]),
            _ => items.push(line.into()),
        }
    }
    let spaced = items.iter().map(|item| Vec::from_iter(item.split_whitespace()).join(" "));
    spaced.filter_map(|item| declaration(&item)).collect()
}

fn declaration(item: &str) -> Option<(String, Declaration)> {
    if let Some(rest) = item.strip_prefix("type ") {
        let (head, definition) = rest.split_once('=').unwrap_or((rest, ""));
        let (parameters, name) = applied(head.trim());
        let variables = parameters.split('\'').skip(1).map(|word| {
            Type::variable(word.trim_end_matches([',', ')', ' ', '+', '-', '!']).to_owned())
        });
        return Some(match definition {
            "" => (name.into(), Declaration::Abstract(variables.collect())),
            _ => (name.into(), Declaration::Concrete(Item::source(item.to_owned()))),
        });
    }
    let (name, ty) = item.strip_prefix("val ")?.split_once(':')?;
    let (name, ty) = (name.trim(), ty.split("[@@").next()?.trim());
    let text = |ty: &str| Type::name(ty.to_owned());
    let declaration = match (outermost(ty, "->"), outermost(ty, "*"), applied(ty)) {
        _ if name.starts_with('(') => return None,
        (Some(arrow), ..) => Declaration::Function(label(&ty[..arrow]), text(ty)),
        (_, Some(_), _) => Declaration::Constant(text(&format!("({ty})"))),
        (.., ("", _)) => Declaration::Constant(text(ty)),
        (.., (arguments, head)) => Declaration::Constant(text(arguments).of(head.to_owned())),
    };
    Some((name.into(), declaration))
}

/// The modules that qualify names in the text of a type.
pub fn modules(ty: &str) -> impl Iterator<Item = &str> {
    let paths = ty.split(|c: char| !c.is_alphanumeric() && !"_'.".contains(c));
    paths.filter_map(|path| Some(path.split_once('.')?.0))
}

/// `int list` as `int` and `list`.
fn applied(ty: &str) -> (&str, &str) {
    ty.rsplit_once(' ').filter(|_| !ty.ends_with([')', ']', '>'])).unwrap_or(("", ty))
}

fn label(parameter: &str) -> Label {
    let Some(colon) = outermost(parameter, ":") else { return Label::None };
    let name = parameter[..colon].trim();
    match name.strip_prefix('?') {
        Some(name) => Label::Optional(name.to_owned().into()),
        None => Label::Named(name.to_owned().into()),
    }
}

/// Where the token first stands outside all brackets.
fn outermost(ty: &str, token: &str) -> Option<usize> {
    let mut depth = 0;
    let is_found = |&(at, c): &(usize, char)| {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        depth == 0 && ty[at..].starts_with(token)
    };
    ty.char_indices().find(is_found).map(|(at, _)| at)
}

fn without_comments(mut text: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0);
    while let Some(c) = text.chars().next() {
        let (change, length) = match text.get(..2) {
            Some("(*") => (1, 2),
            Some("*)") if depth > 0 => (-1, 2),
            _ => (0, c.len_utf8()),
        };
        kept.extend((depth == 0 && change == 0).then_some(c));
        (depth, text) = (depth + change, &text[length..]);
    }
    kept
}
