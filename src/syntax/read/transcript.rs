//! Writes down the expanded source, for `--emit expanded`.

use std::fmt::{Arguments, Write};

use super::{Call, Expansion, Header, Reader};
use crate::syntax::split;
use crate::syntax::token::{Delimiter, Fragment, Kind, Source, Token, trees, unwrapped};

impl Reader<'_, '_> {
    pub(super) fn transcribe(&mut self, header: &Header, item: &[Token]) {
        if let Some((text, transcript)) = self.transcribed(item).zip(self.transcript.as_mut()) {
            transcript.extend([&header.transcript, &text, "\n"]);
        }
    }

    /// Items inside a function are written with it, and not again when they are read.
    pub(super) fn transcribed(&mut self, tokens: &[Token]) -> Option<String> {
        (self.transcript.is_some() && !self.here.in_body)
            .then(|| Source(&self.expanded(tokens)).to_string())
    }

    /// Reads the items between a pair of braces.
    pub(super) fn nested<T>(&mut self, head: Arguments, read: impl FnOnce(&mut Self) -> T) -> T {
        let write = |reader: &mut Self, line: Arguments| {
            let transcript = reader.transcript.as_mut().filter(|_| !reader.here.in_body);
            transcript.map(|transcript| writeln!(transcript, "{line}"));
        };
        write(self, format_args!("{head} {{"));
        let result = read(self);
        write(self, format_args!("}}"));
        result
    }

    fn expanded(&mut self, mut tokens: &[Token]) -> Vec<Token> {
        let mut out = Vec::new();
        while let Some(&first) = tokens.first() {
            let (delimiter, inside, rest) = match (Call::take(tokens), first.kind) {
                (Some((call, rest)), _) if call.token().ends_operand() => {
                    let written = &tokens[..tokens.len() - rest.len()];
                    let mut inside = written.to_vec();
                    self.expand(&call, &mut |reader, expansion| {
                        if let Expansion::Tokens(tokens) = expansion {
                            inside = reader.expanded(tokens);
                        }
                    });
                    let is_expression = trees(&inside).count() > 1
                        && split::simple_path(unwrapped(&inside)) != unwrapped(&inside).len()
                        && !trees(&inside).any(|tree| tree[0].is(";"));
                    (
                        Delimiter::Fragment(if is_expression {
                            Fragment::Expr
                        } else {
                            Fragment::Stmt
                        }),
                        inside,
                        rest,
                    )
                }
                (_, Kind::Group(delimiter, _)) => {
                    (delimiter, self.expanded(&tokens[1..first.width()]), &tokens[first.width()..])
                }
                _ => {
                    out.push(first);
                    tokens = &tokens[1..];
                    continue;
                }
            };
            out.push(Token { kind: Kind::Group(delimiter, inside.len() as u32), ..first });
            out.extend(inside);
            tokens = rest;
        }
        out
    }
}
