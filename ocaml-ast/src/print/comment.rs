//! Comments. OCaml looks for strings and nested comments inside them, and odoc for markup.

use super::layout::{Printer, WIDTH};
use crate::{Block, Doc, Inline};

impl Printer<'_> {
    pub fn comment(&mut self, text: &str) {
        self.delimited("(* ", text);
    }

    /// A comment after something on its line.
    pub fn remark(&mut self, text: &str) {
        self.text(" (* ");
        defuse(self.out, text);
        self.text(" *)");
    }

    pub fn doc(&mut self, doc: &Doc) {
        let mut text = String::new();
        let width = WIDTH.saturating_sub(self.indent + "(**  *)".len());
        for block in &doc.0 {
            if !text.is_empty() {
                text.push_str("\n\n");
            }
            match block {
                Block::Paragraph(parts) => fill(&mut text, parts, width),
                Block::Heading(level, title) => {
                    text.extend(['{', char::from(b'0' + level.min(&5)), ' ']);
                    fill(&mut text, &[Inline::Text(title.clone())], usize::MAX);
                    text.push('}');
                }
                Block::List(entries) => {
                    for (index, entry) in entries.iter().enumerate() {
                        text.push_str(if index == 0 { "- " } else { "\n- " });
                        fill(&mut text, entry, width);
                    }
                }
                Block::Canonical(path) => text.extend(["@canonical ", path]),
                Block::Verbatim(code) => {
                    text.extend(["{v\n", &code.trim_end().replace("v}", "v }"), "\nv}"]);
                }
            }
        }
        self.delimited("(** ", &text);
    }

    fn delimited(&mut self, opening: &str, text: &str) {
        self.begin_line();
        self.text(opening);
        for (index, line) in text.lines().enumerate() {
            if index > 0 {
                self.text("\n");
                let margin = if line.is_empty() { 0 } else { self.indent + opening.len() };
                self.out.extend(std::iter::repeat_n(' ', margin));
            }
            defuse(self.out, line);
        }
        self.text(" *)\n");
    }
}

/// Writes odoc's markup for the parts, in lines of about `width` bytes.
fn fill(out: &mut String, parts: &[Inline], width: usize) {
    let mut line_start = out.len();
    let mut last_space = None;
    for part in parts {
        match part {
            Inline::Text(text) => {
                for c in text.chars() {
                    if matches!(c, '{' | '}' | '[' | ']' | '@') {
                        out.push('\\');
                    } else if c.is_whitespace() {
                        wrap(out, &mut line_start, last_space, width);
                        last_space = Some(out.len());
                    }
                    out.push(if c.is_whitespace() { ' ' } else { c });
                }
            }
            Inline::Code(code) => {
                let depth = code.bytes().try_fold(0_usize, |depth, byte| match byte {
                    b'[' => Some(depth + 1),
                    b']' => depth.checked_sub(1),
                    _ => Some(depth),
                });
                let nests = depth == Some(0) && !code.contains('\\');
                out.push('[');
                for c in code.chars() {
                    if matches!(c, '[' | ']') && !nests {
                        out.push('\\');
                    }
                    out.push(if c.is_whitespace() { ' ' } else { c });
                }
                out.push_str(if code.ends_with('\\') { " ]" } else { "]" });
            }
            Inline::Reference(name) => out.extend(["{!", name, "}"]),
        }
        // The text's last backslash would escape the markup that follows.
        if out.ends_with('\\') {
            out.push(' ');
        }
    }
    wrap(out, &mut line_start, last_space, width);
}

/// Breaks the last line at `space` if it is too long, unless odoc would then see a list.
fn wrap(out: &mut String, line_start: &mut usize, space: Option<usize>, width: usize) {
    if let Some(space) = space
        && out.len() - *line_start > width
        && !out[space + 1..].starts_with(['-', '+', ' '])
    {
        out.replace_range(space..=space, "\n");
        *line_start = space + 1;
    }
}

/// Writes a line so that it opens or closes neither a comment nor a string.
fn defuse(out: &mut String, line: &str) {
    if !line.bytes().any(|byte| matches!(byte, b'"' | b'{' | b'*' | ..b' ')) {
        return out.push_str(line);
    }
    let quotes_pair_up = line.matches('"').count().is_multiple_of(2)
        && !line.contains('\\')
        && !line.contains("'\"");
    for (index, c) in line.char_indices() {
        let rest = &line[index + c.len_utf8()..];
        match c {
            '"' if !quotes_pair_up => out.push_str("''"),
            '(' if rest.starts_with('*') => out.push_str("( "),
            '*' if rest.starts_with(')') => out.push_str("* "),
            '{' if opens_quoted_string(rest) => out.push_str("{ "),
            _ => out.push(if c.is_control() && c != '\t' { ' ' } else { c }),
        }
    }
}

/// `{id|` and `{%extension id|` do.
fn opens_quoted_string(after_brace: &str) -> bool {
    let is_tag = |c: char| c.is_alphabetic() || c == '_' || !c.is_ascii();
    after_brace.starts_with('%') || after_brace.trim_start_matches(is_tag).starts_with('|')
}
