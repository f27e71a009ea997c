//! The macros that are built into the compiler.

use super::{Call, Expansion, Mention, Reader};
use crate::diagnostic::{Position, SourceFile};
use crate::symbol::Symbol;
use crate::syntax::ast::{Literal, Mark};
use crate::syntax::fault::{Fault, Parsed};
use crate::syntax::token::{
    Delimiter, Kind, Source, Token, comma_separated, group, trees, unwrapped,
};
use crate::syntax::{lexer, literal};
use crate::target::Platforms;

/// These make no tokens: the converter gives the first three a meaning, and the rest have none.
const WITHOUT_TOKENS: &[&str] = &[
    "cfg",
    "offset_of",
    "panic",
    "asm",
    "dbg",
    "eprint",
    "eprintln",
    "format",
    "format_args",
    "global_asm",
    "print",
    "println",
    "thread_local",
    "try",
    "vec",
    "write",
    "writeln",
];

/// A string that depends on the platform. Those on which it is not known are left out.
type Text = Vec<(Platforms, Symbol)>;

impl Reader<'_, '_> {
    pub(super) fn builtin(&mut self, call: &Call, each: &mut dyn FnMut(&mut Self, Expansion)) {
        let token = *call.token();
        let at = token.at;
        let first = comma_separated(call.arguments).next().unwrap_or_default();
        let texts = match call.name.as_str() {
            "stringify" => {
                Vec::from_iter(stringify(call.arguments).map(|text| (self.here.platforms, text)))
            }
            "module_path" => vec![(self.here.platforms, self.here.module_path)],
            "file" | "line" | "column" => {
                return match self.location_literal(call) {
                    Some(kind) => each(self, Expansion::Tokens(&[Token { kind, ..token }])),
                    None => each(self, Expansion::Builtin),
                };
            }
            "cfg_select" => {
                return self.cfg_select(call.arguments, at, each).unwrap_or_else(|fault| {
                    self.report(fault);
                    each(self, Expansion::Failed)
                });
            }
            "concat" => self.concat(call.arguments, at),
            "env" => self
                .text(first, at)
                .into_iter()
                .flat_map(|(platforms, name)| self.env(platforms, &name, at))
                .collect(),
            "option_env" => return self.option_env(first, token, each),
            "include" | "include_str" | "include_bytes" | "compile_error" => self.text(first, at),
            name if WITHOUT_TOKENS.contains(&name) => return each(self, Expansion::Builtin),
            _ => {
                self.pass.findings().lacks_macro = true;
                self.mark_block_incomplete(call);
                Vec::new()
            }
        };
        let unknown =
            texts.iter().fold(self.here.platforms, |left, (platforms, _)| left - *platforms);
        self.on(unknown, |reader| each(reader, Expansion::Builtin));
        for (platforms, text) in texts {
            self.on(platforms, |reader| {
                let literal = |text| [Token { kind: Kind::Text(text), ..token }];
                let done = match call.name.as_str() {
                    "compile_error" => Fault::at(at, text.as_str()),
                    "include" => reader.include(&text, at, |reader, tokens| {
                        each(reader, Expansion::Tokens(tokens))
                    }),
                    "include_bytes" => reader.include_bytes(&text, at).map(|bytes| {
                        let kind = Kind::Literal(format!("b\"{}\"", bytes.escape_ascii()).into());
                        each(reader, Expansion::Tokens(&[Token { kind, ..token }]))
                    }),
                    "include_str" => reader
                        .include_text(&text, at)
                        .map(|text| each(reader, Expansion::Tokens(&literal(text.into())))),
                    _ => {
                        each(reader, Expansion::Tokens(&literal(text)));
                        Ok(())
                    }
                };
                if let Err(fault) = done {
                    reader.report(fault);
                    each(reader, Expansion::Failed);
                }
            });
        }
    }

    /// The value of `file!`, `line!` or `column!`. In a macro's body, it is that of the macro's call.
    fn location_literal(&self, call: &Call) -> Option<Kind> {
        let is_written_out = call.token().mark == Mark::default();
        let at = if is_written_out { call.path[0].at } else { self.here.call };
        let (file, offset) = self.pass.sources.locate(at)?;
        let number = |number: usize| Kind::Literal(format!("{number}u32").into());
        Some(match call.name.as_str() {
            "line" => number(file.line(offset).0),
            "column" if is_written_out => number(file.column(offset)),
            "column" => {
                // The position is that of the macro's name, but the call starts with its path.
                let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
                number(file.column(file.text[..offset].trim_end_matches(is_in_path).len()))
            }
            _ => {
                let path = file.path.strip_prefix(&self.pass.krate.folder).unwrap_or(&file.path);
                // No path of this machine may reach the output.
                let path = if path.is_absolute() { path.file_name()?.as_ref() } else { path };
                Kind::Text(path.to_str()?.into())
            }
        })
    }

    /// Each platform takes the first arm whose predicate holds.
    fn cfg_select(
        &mut self,
        mut arms: &[Token],
        at: Position,
        each: &mut dyn FnMut(&mut Self, Expansion),
    ) -> Parsed<()> {
        let length_before = |tokens: &[Token], punct: &str| -> usize {
            trees(tokens).take_while(|tree| !tree[0].is(punct)).map(<[_]>::len).sum()
        };
        let mut left = self.here.platforms;
        while !left.is_empty() {
            let (predicate, [_, rest @ ..]) = arms.split_at(length_before(arms, "=>")) else {
                self.on(left, |reader| {
                    reader.report(Fault { at, message: "no arm of `cfg_select!` holds".into() });
                    each(reader, Expansion::Failed)
                });
                break;
            };
            let (body, rest) = group(rest, Delimiter::Brace)
                .unwrap_or_else(|| rest.split_at(length_before(rest, ",")));
            let holds = match predicate {
                [only] if only.word() == "_" => left,
                _ => self
                    .on(left, |reader| reader.predicate(unwrapped(predicate), at))
                    .unwrap_or(Ok(left))?,
            };
            self.on(holds, |reader| each(reader, Expansion::Tokens(body)));
            left -= holds;
            arms = &rest[usize::from(rest.first().is_some_and(|comma| comma.is(",")))..];
        }
        Ok(())
    }

    /// The text of a literal, or of a macro call that expands to one.
    pub fn text(&mut self, tokens: &[Token], at: Position) -> Text {
        let tokens = unwrapped(tokens);
        let mut texts = Text::new();
        if let Some((call, [])) = Call::take(tokens) {
            self.expand(&call, &mut |reader, expansion| match expansion {
                Expansion::Tokens(tokens) => texts.extend(reader.text(tokens, at)),
                Expansion::Builtin | Expansion::Failed => {}
            });
            return texts;
        }
        let (sign, digits) = match tokens {
            [minus, rest @ ..] if minus.is("-") => ("-", unwrapped(rest)),
            _ => ("", tokens),
        };
        let text = match digits {
            [only] => literal::literal(only).ok(),
            _ => None,
        };
        let text = match text {
            Some(Literal::Str(text)) => text,
            Some(Literal::Float(digits, _)) => format!("{sign}{digits}").into(),
            Some(Literal::Int(value, _)) => format!("{sign}{value}").into(),
            Some(Literal::Bool(value)) => value.to_string().into(),
            Some(Literal::Char(value)) => value.to_string().into(),
            _ => {
                self.report(Fault {
                    at: tokens.first().map_or(at, |token| token.at),
                    message: "expected a string literal".into(),
                });
                return texts;
            }
        };
        vec![(self.here.platforms, text)]
    }

    fn concat(&mut self, arguments: &[Token], at: Position) -> Text {
        let mut joined = vec![(self.here.platforms, String::new())];
        for part in comma_separated(arguments) {
            let parts = self.text(part, at);
            let pairs = joined.iter().flat_map(|start| parts.iter().map(move |end| (start, end)));
            joined = pairs
                .filter(|(a, b)| a.0.meets(b.0))
                .map(|(a, b)| (a.0 & b.0, a.1.clone() + &b.1))
                .collect();
            if let Err(fault) =
                self.fuel.burn(joined.iter().map(|(_, text)| text.len() / 16).sum(), at)
            {
                self.report(fault);
                return Text::new();
            }
        }
        joined.into_iter().map(|(platforms, text)| (platforms, text.into())).collect()
    }

    /// Only cargo's variables and the build script's count, so that the result is the same anywhere.
    fn variable(&self, platforms: Platforms, name: &str) -> Text {
        let variables = self.pass.krate.env.iter();
        let set = variables.filter(|set| set.name == name && set.platforms.meets(platforms));
        set.map(|set| (set.platforms & platforms, set.value.as_str().into())).collect()
    }

    fn option_env(
        &mut self,
        name: &[Token],
        call: Token,
        each: &mut dyn FnMut(&mut Self, Expansion),
    ) {
        let mut unnamed = self.here.platforms;
        for (platforms, name) in self.text(name, call.at) {
            unnamed -= platforms;
            let set = self.variable(platforms, &name);
            let unset = set.iter().fold(platforms, |left, (set, _)| left - *set);
            let values =
                set.into_iter().map(|(set, value)| (set, format!("Some({:?})", value.as_str())));
            for (platforms, value) in values.chain([(unset, "None".into())]) {
                let text = format!("<::core::option::Option<&str>>::{value}");
                let file = SourceFile::new(Default::default(), text, 0);
                let tokens = lexer::lex(&file, false)
                    .into_iter()
                    .flatten()
                    .map(|token| Token { kind: token.kind, ..call });
                self.on(platforms, |reader| {
                    each(reader, Expansion::Tokens(&Vec::from_iter(tokens)))
                });
            }
        }
        self.on(unnamed, |reader| each(reader, Expansion::Builtin));
    }

    fn env(&self, platforms: Platforms, name: &str, at: Position) -> Text {
        let script = self.pass.krate.unrun_script.as_ref();
        if script.is_some_and(|script| name == "OUT_DIR" || script.sets_variable(name)) {
            let mention = Mention { text: name.into(), span: self.span(at), platforms };
            self.pass.findings().script_files.push(mention);
        }
        self.variable(platforms, name)
    }
}

/// rustc spaces punctuation by rules that it does not promise, and breaks long lines.
fn stringify(tokens: &[Token]) -> Option<Symbol> {
    let is_invisible =
        |token: &&Token| matches!(token.kind, Kind::Group(Delimiter::Fragment(_), _));
    let visible: Vec<_> = tokens.iter().filter(|token| !is_invisible(token)).copied().collect();
    let text = match visible[..] {
        [Token { kind: Kind::Group(..), .. }] => return None,
        [_] => return Some(Source(&visible).to_string().into()),
        _ if visible
            .iter()
            .all(|token| !matches!(token.kind, Kind::Punct(_) | Kind::Group(..))) =>
        {
            Source(&visible).to_string()
        }
        _ => return None,
    };
    (text.len() < 60).then(|| text.into())
}
