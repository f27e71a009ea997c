//! From TOML files to [`Notes`].

use std::ops::Range;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::parse::{Aliases, Parsed, Parser};
use super::syntax::{Code, Handle, Module, ModuleKind, Notes, On, Requests, Trait, Word};
use super::{Names, Origin};
use crate::diagnostic::{Diagnostic, Position, Reporter, Span, failure};
use crate::target::Platforms;

/// The version of the format.
pub const FORMAT: i128 = 1;

const KEYS: &str = "format binding if safe-if unix-errors platforms functions calls unwrapped twins types \
    constants define flags choices records opaque handles requests code";

type Value<'a> = Spanned<DeValue<'a>>;

/// Reads every file, and reports each fault that it finds.
pub fn read(origin: &Origin, reporter: &Reporter) -> Notes {
    let mut notes = Notes { safe_platforms: Platforms::all(), ..Notes::default() };
    let add = |(path, text): (PathBuf, String)| {
        reporter.sources.add(path, text).ok_or_else(|| failure("the notes are too large"))
    };
    let sources = origin.files().and_then(|files| files.into_iter().map(add).collect());
    let sources: Vec<_> = sources.unwrap_or_else(|error| {
        reporter.report(error);
        Vec::new()
    });
    let mut tables = Vec::new();
    for source in &sources {
        match DeTable::parse(&source.text) {
            Ok(table) => {
                tables.push((source, Spanned::new(0..0, DeValue::Table(table.into_inner()))))
            }
            Err(error) => {
                let at = source.start + error.span().map_or(0, |span| span.start) as Position;
                reporter.report(Diagnostic::error(Span { at, call: 0 }, error.message()));
            }
        }
    }
    // Any file may use the names of platforms that another defines.
    let mut aliases = Aliases::default();
    for defines_aliases in [true, false] {
        for (source, table) in &tables {
            let (text, start, path) = (&*source.text, source.start, &*source.path);
            let mut file = File { text, start, path, origin, reporter, aliases: &mut aliases };
            let done =
                if defines_aliases { file.platforms(table) } else { file.all(table, &mut notes) };
            file.report(done);
        }
    }
    notes
}

struct File<'a> {
    text: &'a str,
    start: Position,
    path: &'a Path,
    origin: &'a Origin,
    reporter: &'a Reporter,
    aliases: &'a mut Aliases,
}

/// A key or a string, and where it is written.
#[derive(Clone)]
struct Text<'a>(&'a str, Range<usize>);

impl File<'_> {
    fn report(&self, outcome: Parsed<()>) {
        outcome.unwrap_or_else(|error| self.reporter.report(error));
    }

    fn error(&self, at: Range<usize>, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(Span { at: self.start + at.start as Position, call: 0 }, message)
    }

    fn expected(&self, what: &str, value: &Value) -> Diagnostic {
        self.error(value.span(), format!("expected {what}, not {}", value.get_ref().type_str()))
    }

    fn parse<T>(&self, text: &Text, parse: impl FnOnce(&mut Parser) -> Parsed<T>) -> Parsed<T> {
        // Escapes only lengthen what is written, so a place inside the text is never past its end.
        let written = &self.text[text.1.clone()];
        let skipped = if text.0.is_empty() { 0 } else { written.find(text.0).unwrap_or(1) };
        Parser::new(text.0, self.start + (text.1.start + skipped) as Position, self.aliases)
            .whole(parse)
    }

    fn string<'v>(&self, value: &'v Value) -> Parsed<Text<'v>> {
        let text = value.get_ref().as_str().ok_or_else(|| self.expected("a string", value))?;
        Ok(Text(text, value.span()))
    }

    fn value<T>(&self, value: &Value, parse: impl FnOnce(&mut Parser) -> Parsed<T>) -> Parsed<T> {
        self.parse(&self.string(value)?, parse)
    }

    /// A string, or a list of them.
    fn alternatives<T>(
        &self,
        value: &Value,
        parse: fn(&mut Parser) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let values = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
        values.iter().map(|value| self.value(value, parse)).collect()
    }

    fn names(&self, text: &Text) -> Parsed<Names> {
        self.parse(text, |parser| parser.words()).map(Names::new)
    }

    fn word(&self, text: &Text) -> Parsed<Word> {
        self.parse(text, |parser| parser.word())
    }

    fn integer(&self, value: &Value) -> Parsed<i128> {
        let integer = value.get_ref().as_integer();
        let number = integer.and_then(|n| i128::from_str_radix(n.as_str(), n.radix()).ok());
        let fits = |number: &i128| (i128::from(i64::MIN)..=u64::MAX.into()).contains(number);
        number
            .filter(fits)
            .ok_or_else(|| self.error(value.span(), "expected an integer of 64 bits"))
    }

    /// A table's entries, in the order of the text.
    fn entries<'v>(&self, table: &'v Value) -> Parsed<Vec<(Text<'v>, &'v Value<'v>)>> {
        let entries = table.get_ref().as_table().ok_or_else(|| self.expected("a table", table))?;
        let entries = entries.iter().map(|(key, value)| (Text(key.get_ref(), key.span()), value));
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by_key(|(key, _)| key.1.start);
        Ok(entries)
    }

    fn only_keys(&self, table: &Value, known: &str) -> Parsed<()> {
        let is_known = |key: &str| known.split(' ').any(|known| known == key);
        match self.entries(table)?.into_iter().find(|(key, _)| !is_known(key.0)) {
            Some((Text(key, at), _)) => Err(self
                .error(at, format!("`{key}` is not a key here"))
                .help(format!("the keys are {}", known.replace(' ', ", ")))
                .suggest(key, known.split(' '))),
            None => Ok(()),
        }
    }

    fn get<T>(
        &self,
        table: &Value,
        key: &str,
        parse: impl FnOnce(&mut Parser) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        table.get_ref().get(key).map(|value| self.value(value, parse)).transpose()
    }

    fn flag(&self, table: &Value, key: &str) -> Parsed<bool> {
        let Some(value) = table.get_ref().get(key) else { return Ok(false) };
        value.get_ref().as_bool().ok_or_else(|| self.expected("true or false", value))
    }

    /// Reads each entry of a table. A fault in one does not hide those in others.
    fn each(&self, parent: &Value, key: &str, mut read: impl FnMut(Text, &Value) -> Parsed<()>) {
        let Some(table) = parent.get_ref().get(key) else { return };
        self.report(self.entries(table).map(|entries| {
            entries.into_iter().for_each(|(key, value)| self.report(read(key, value)))
        }));
    }

    fn platforms(&mut self, root: &Value) -> Parsed<()> {
        let Some(table) = root.get_ref().get("platforms") else { return Ok(()) };
        for (key, value) in self.entries(table)? {
            let platforms = self.value(value, |parser| parser.condition())?;
            if self.aliases.insert(key.0.into(), platforms).is_some_and(|old| old != platforms) {
                return Err(self.error(key.1, format!("`{}` names other platforms already", key.0)));
            }
        }
        Ok(())
    }

    fn all(&self, root: &Value, notes: &mut Notes) -> Parsed<()> {
        let Some(format) = root.get_ref().get("format") else {
            let error = self.error(0..0, "these notes do not name their format");
            return Err(error.help(format!("begin with `format = {FORMAT}`")));
        };
        if self.integer(format)? != FORMAT {
            return Err(self.error(format.span(), format!("this OCrab reads format {FORMAT} only")));
        }
        self.report(self.only_keys(root, KEYS));
        let condition = |key| self.get(root, key, |parser| parser.condition());
        let platforms = condition("if")?.unwrap_or(Platforms::all());
        notes.safe_platforms &= condition("safe-if")?.unwrap_or(Platforms::all());
        notes.unix_errors |= self.flag(root, "unix-errors")?;

        self.each(root, "functions", |key, value| {
            let alternatives = self.alternatives(value, |parser| parser.note())?;
            let names = self.parse(&key, |parser| parser.words())?.into_iter();
            let each = names.map(|name| On { platforms, value: (name, alternatives.clone()) });
            notes.functions.extend(each);
            Ok(())
        });
        self.each(root, "calls", |key, value| {
            let clauses = self.parse(&key, |parser| parser.clauses())?;
            let platforms = super::Clause::platforms(&clauses, platforms);
            notes.calls.push(On { platforms, value: (self.names(&self.string(value)?)?, clauses) });
            Ok(())
        });
        self.each(root, "unwrapped", |key, value| {
            let value = (self.names(&self.string(value)?)?, key.0.into());
            notes.unwrapped.push(On { platforms, value });
            Ok(())
        });
        self.each(root, "twins", |key, value| {
            let value = (self.word(&key)?, self.word(&self.string(value)?)?);
            notes.twins.push(On { platforms, value });
            Ok(())
        });
        for (table, list) in [("types", &mut notes.types), ("constants", &mut notes.constants)] {
            self.each(root, table, |key, value| {
                let value = (self.names(&self.string(value)?)?, self.parse(&key, name_trait)?);
                list.push(On { platforms, value });
                Ok(())
            });
        }
        self.each(root, "define", |key, value| {
            notes.defined.push(On { platforms, value: (self.word(&key)?, self.integer(value)?) });
            Ok(())
        });
        for table in ["flags", "choices", "records", "opaque", "handles"] {
            self.each(root, table, |key, value| {
                notes.modules.push(On { platforms, value: self.module(table, &key, value)? });
                Ok(())
            });
        }
        self.each(root, "requests", |module, table| {
            let module = self.word(&module)?;
            for (key, value) in self.entries(table)? {
                let requests = self.requests(module, &key, value);
                self.report(requests.map(|value| notes.requests.push(On { platforms, value })));
            }
            Ok(())
        });
        if let Some(list) = root.get_ref().get("code") {
            let tables =
                list.get_ref().as_array().ok_or_else(|| self.expected("`[[code]]`", list))?;
            for table in tables.iter() {
                self.report(self.code(table, platforms).map(|code| notes.code.push(code)));
            }
        }
        Ok(())
    }

    fn module(&self, table: &str, name: &Text, value: &Value) -> Parsed<Module> {
        let word = |key| self.get(value, key, |parser| parser.word());
        let flag = |key| self.flag(value, key);
        let lacks = |key| self.error(name.1.clone(), format!("`{}` needs `{key}`", name.0));
        let only_keys = |keys| self.only_keys(value, &format!("{keys} doc hidden"));
        let entries = |key| value.get_ref().get(key).map_or(Ok(Vec::new()), |t| self.entries(t));
        let kind = match table {
            "flags" | "choices" => {
                let members = match value.get_ref().is_str() {
                    true => value,
                    false => {
                        only_keys("members prefix closed")?;
                        value.get_ref().get("members").ok_or_else(|| lacks("members"))?
                    }
                };
                let prefix = value.get_ref().get("prefix").map(|text| self.string(text));
                ModuleKind::Family {
                    is_flags: table == "flags",
                    members: self.names(&self.string(members)?)?,
                    prefix: prefix.transpose()?.map(|text| text.0.into()),
                    closed: flag("closed")?,
                }
            }
            "records" => {
                only_keys("c fields only rest")?;
                let field = |(key, roles)| {
                    Ok((self.names(&key)?, self.alternatives(roles, |parser| parser.role())?))
                };
                ModuleKind::Record {
                    c: word("c")?.ok_or_else(|| lacks("c"))?,
                    fields: entries("fields")?.into_iter().map(field).collect::<Parsed<_>>()?,
                    only: flag("only")?,
                    rest: flag("rest")?,
                }
            }
            "opaque" => {
                only_keys("c length tag variants")?;
                let variant = |(key, ty)| Ok((self.word(&key)?, self.word(&self.string(ty)?)?));
                let variants =
                    entries("variants")?.into_iter().map(variant).collect::<Parsed<_>>()?;
                ModuleKind::Opaque {
                    c: word("c")?,
                    length: word("length")?,
                    tag: word("tag")?,
                    variants,
                }
            }
            _ => {
                only_keys("close c parent inline shared static may-be-null made-on-failure")?;
                word("close")?.or(word("c")?).ok_or_else(|| lacks("close"))?;
                ModuleKind::Handle(Handle {
                    close: word("close")?,
                    c: word("c")?,
                    parent: word("parent")?,
                    inline: flag("inline")?,
                    shared: flag("shared")?,
                    made_on_failure: flag("made-on-failure")?,
                    may_be_null: flag("may-be-null")?,
                    is_static: flag("static")?,
                })
            }
        };
        let doc = value.get_ref().get("doc").map(|doc| self.string(doc)).transpose()?;
        let doc = doc.map(|text| text.0.into());
        Ok(Module { name: self.word(name)?, doc, hidden: flag("hidden")?, kind })
    }

    fn requests(&self, module: Word, key: &Text, value: &Value) -> Parsed<Requests> {
        let (leading, names) = self.parse(key, |parser| {
            let first = parser.words()?;
            Ok(if parser.eat(":") { (first, parser.words()?) } else { (Vec::new(), first) })
        })?;
        let alternatives = self.alternatives(value, |parser| parser.request())?;
        Ok(Requests { module, leading, names: Names::new(names), alternatives })
    }

    fn code(&self, table: &Value, platforms: Platforms) -> Parsed<On<Code>> {
        self.only_keys(table, "file module if needs uses")?;
        let name = table.get_ref().get("file");
        let Text(name, at) =
            self.string(name.ok_or_else(|| self.error(table.span(), "this needs `file`"))?)?;
        let path = |suffix| self.path.with_file_name(format!("{name}.{suffix}"));
        let located = |error: Diagnostic| self.error(at.clone(), error.message);
        let read = |suffix| self.origin.read(&path(suffix)).map_err(located);
        let missing = || self.error(at.clone(), format!("{} does not exist", path("ml").display()));
        let words =
            |key| self.get(table, key, |parser| parser.words()).map(Option::unwrap_or_default);
        let value = Code {
            file: path("ml"),
            ml: read("ml")?.ok_or_else(missing)?,
            mli: read("mli")?,
            module: self.get(table, "module", |parser| parser.word())?,
            needs: words("needs")?,
            uses: words("uses")?,
        };
        let condition = self.get(table, "if", |parser| parser.condition())?;
        Ok(On { platforms: platforms & condition.unwrap_or(platforms), value })
    }
}

fn name_trait(parser: &mut Parser) -> Parsed<Trait> {
    let plain = [
        ("wide", Trait::Wide),
        ("size", Trait::Size),
        ("no-closures", Trait::NoClosures),
        ("bit-pattern", Trait::BitPattern),
    ];
    match plain.into_iter().find(|(word, _)| parser.keyword(word)) {
        Some((_, found)) => Ok(found),
        None if parser.keyword("as") => parser.word().map(Trait::HeldAs),
        None => parser.role().map(Trait::Role),
    }
}
