//! Doc comments and deprecations.

use ocaml_ast::{Attribute, Block, Doc, Expr, Inline, Item};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::model::{Annotations, Signature};
use crate::symbol::Symbol;

/// Adds to an item of an interface its summary, and what the source says of it.
pub fn annotate(item: Item, summary: Option<Doc>, annotations: &Annotations) -> Item {
    let mut doc = summary.unwrap_or_default();
    doc.0.extend(annotations.docs.iter().flat_map(|markdown| blocks(markdown)));
    deprecate(item, annotations).doc((!doc.0.is_empty()).then_some(doc))
}

pub fn deprecate(item: Item, annotations: &Annotations) -> Item {
    let alert = |note: Symbol| Attribute::with("deprecated", Expr::string(note.as_str()));
    annotations.deprecated.into_iter().map(alert).fold(item, Item::attribute)
}

/// `read fd buf count`.
pub fn usage(name: &str, signature: &Signature) -> Option<Doc> {
    let written = || signature.parameters.iter().map(|parameter| parameter.name);
    let names = written().map(|name| name.map_or("_", |name| name.as_str()));
    let words: Vec<_> =
        [name].into_iter().chain(names).chain(signature.variadic.then_some("...")).collect();
    written().any(|name| name.is_some()).then(|| Doc::code(words.join(" ")))
}

/// Keeps paragraphs, lists and code. Any other markup stays as text, since in what comes from a C
/// header it seldom is markup.
fn blocks(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut line, mut depth) = (Vec::new(), Vec::new(), 0);
    let mut code = None::<String>;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let delimiter = |length| Inline::text(markdown[range.start..][..length].to_owned());
        match event {
            Event::Text(text) if code.is_some() => code.get_or_insert_default().push_str(&text),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                line.push(Inline::text(text.into_string()));
            }
            Event::Code(text) => line.push(Inline::code(text.into_string())),
            Event::SoftBreak | Event::HardBreak => line.push(Inline::text(" ")),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => line.push(delimiter(1)),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => line.push(delimiter(2)),
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) => {}
            Event::End(TagEnd::Link | TagEnd::Image) => {}
            other => {
                match (std::mem::take(&mut line), blocks.last_mut()) {
                    (line, _) if line.is_empty() => {}
                    (line, Some(Block::List(entries))) if depth > 0 => entries.push(line),
                    (line, _) if depth > 0 => blocks.push(Block::List(vec![line])),
                    (line, _) => blocks.push(Block::Paragraph(line)),
                }
                match other {
                    Event::Start(Tag::Item) => depth += 1,
                    Event::End(TagEnd::Item) => depth -= 1,
                    Event::Start(Tag::CodeBlock(_)) => code = Some(String::new()),
                    Event::End(TagEnd::CodeBlock) => {
                        let code = code.take().filter(|code| !code.trim().is_empty());
                        blocks.extend(code.map(|code| Block::Verbatim(code.into())));
                    }
                    _ => {}
                }
            }
        }
    }
    blocks
}
