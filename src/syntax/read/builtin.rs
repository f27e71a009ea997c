//! The macros that are built into the compiler.

use super::{Call, Expansion, Reader};
use crate::diagnostic::{Position, SourceFile};
use crate::symbol::Symbol;
use crate::syntax::ast::Literal;
use crate::syntax::token::{Kind, Source, Token, comma_separated, unwrapped};
use crate::syntax::{Fault, lexer, literal};
use crate::target::Platforms;

/// These make no tokens: the converter gives the first three a meaning, and the rest have none.
const WITHOUT_TOKENS: &[&str] = &[
    "cfg",
    "offset_of",
    "panic",
    "asm",
    "column",
    "dbg",
    "eprint",
    "eprintln",
    "file",
    "format",
    "format_args",
    "global_asm",
    "include_bytes",
    "line",
    "module_path",
    "print",
    "println",
    "thread_local",
    "try",
    "vec",
    "write",
    "writeln",
];

/// A string that depends on the platform. Platforms on which it is in error are left out.
type Text = Vec<(Platforms, Symbol)>;

impl Reader<'_, '_> {
    pub(super) fn builtin(&mut self, call: &Call, each: &mut dyn FnMut(&mut Self, Expansion)) {
        let token = *call.token();
        let at = token.at;
        let first = comma_separated(call.arguments).next().unwrap_or_default();
        let texts = match call.name.as_str() {
            "stringify" => vec![(self.here.platforms, Source(call.arguments).to_string().into())],
            "concat" => self.concat(call.arguments, at),
            "env" => self
                .text(first, at)
                .into_iter()
                .flat_map(|(platforms, name)| self.env(platforms, &name, at))
                .collect(),
            "option_env" => return self.option_env(first, token, each),
            "include" | "include_str" | "compile_error" => self.text(first, at),
            name if WITHOUT_TOKENS.contains(&name) => return each(self, Expansion::Builtin),
            name => {
                self.pass.findings().lacks_macro = true;
                self.report(Fault {
                    at,
                    message: format!("cannot find a `macro_rules` macro `{name}!`"),
                });
                Vec::new()
            }
        };
        let failed =
            texts.iter().fold(self.here.platforms, |left, (platforms, _)| left - *platforms);
        self.on(failed, |reader| each(reader, Expansion::Failed));
        for (platforms, text) in texts {
            self.on(platforms, |reader| {
                let literal = |text| [Token { kind: Kind::Text(text), ..token }];
                let done = match call.name.as_str() {
                    "compile_error" => Fault::at(at, text.as_str()),
                    "include" => reader.include(&text, at, |reader, tokens| {
                        each(reader, Expansion::Tokens(tokens))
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

    /// The text of a literal, or of a macro call that expands to one.
    pub fn text(&mut self, tokens: &[Token], at: Position) -> Text {
        let tokens = unwrapped(tokens);
        let mut texts = Text::new();
        if let Some((call, [])) = Call::take(tokens) {
            self.expand(&call, &mut |reader, expansion| match expansion {
                Expansion::Tokens(tokens) => texts.extend(reader.text(tokens, at)),
                Expansion::Builtin => reader.report(Fault {
                    at,
                    message: format!("`{}!` is not supported here", call.name),
                }),
                Expansion::Failed => {}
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
        let variables = self
            .pass
            .krate
            .env
            .iter()
            .filter(|it| it.name == name && it.platforms.meets(platforms));
        variables.map(|it| (it.platforms & platforms, it.value.as_str().into())).collect()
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
                let file = SourceFile {
                    path: Default::default(),
                    text: format!("<::core::option::Option<&str>>::{value}"),
                    start: 0,
                };
                let tokens = lexer::lex(&file, false)
                    .into_iter()
                    .flatten()
                    .map(|token| Token { kind: token.kind, ..call });
                self.on(platforms, |reader| {
                    each(reader, Expansion::Tokens(&Vec::from_iter(tokens)))
                });
            }
        }
        self.on(unnamed, |reader| each(reader, Expansion::Failed));
    }

    fn env(&mut self, platforms: Platforms, name: &str, at: Position) -> Text {
        let texts = self.variable(platforms, name);
        let hint = if name == "OUT_DIR" {
            "; a build script fills that folder, and runs with --build-script"
        } else {
            ""
        };
        self.on(texts.iter().fold(platforms, |left, (set, _)| left - *set), |reader| {
            reader.report(Fault {
                at,
                message: format!("cargo does not set the variable `{name}` here{hint}"),
            })
        });
        texts
    }
}
