//! The little language inside the strings of notes: roles, clauses and conditions.

use rustc_hash::FxHashMap;

use super::syntax::{
    Clause, Container, ErrorCode, Fails, Kind, Mode, Note, Parameter, Request, Role, Test, Until,
    Word,
};
use crate::diagnostic::{Diagnostic, Position, Span};
use crate::symbol::Symbol;
use crate::target::Platforms;

pub type Parsed<T> = Result<T, Diagnostic>;

/// What `[platforms]` names.
pub type Aliases = FxHashMap<Symbol, Platforms>;

/// How deep roles and conditions may nest.
const DEPTH: usize = 32;

const ROLES: &str = "int int64 address bool float fd errno port string path data list array pair \
    linked length size bytes vectors bigstring mapped null scratch found skip callback context \
    request value error never in out inout result consumed kept";

const CLAUSES: &str = "if never-blocks nonblocking forks signals unwinds lock shares one-thread \
    fails message allow none grow context hidden doc keeps drops lends frees only parses formats wide system-call starts-thread \
    no-closures unavailable";

pub struct Parser<'a> {
    text: &'a str,
    at: usize,
    /// The position of the text's first byte.
    start: Position,
    aliases: &'a Aliases,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, start: Position, aliases: &'a Aliases) -> Self {
        Self { text, at: 0, start, aliases, depth: 0 }
    }

    /// Runs a parser that must read all of the text.
    pub fn whole<T>(mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let parsed = parse(&mut self)?;
        if self.rest().is_empty() { Ok(parsed) } else { Err(self.expected("the end")) }
    }

    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn span(&mut self) -> Span {
        self.rest();
        Span { at: self.start + self.at as Position, call: 0 }
    }

    fn expected(&mut self, what: &str) -> Diagnostic {
        Diagnostic::error(self.span(), format!("expected {what}"))
    }

    pub fn eat(&mut self, punctuation: &str) -> bool {
        let is_next = self.rest().starts_with(punctuation);
        self.at += if is_next { punctuation.len() } else { 0 };
        is_next
    }

    fn expect(&mut self, punctuation: &str) -> Parsed<()> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected(&format!("`{punctuation}`"))) }
    }

    fn peek_word(&mut self) -> &'a str {
        let rest = self.rest();
        let ends = |(at, c): &(usize, char)| match c {
            '-' => rest[*at..].starts_with("->"),
            '.' => rest[*at..].starts_with(".."),
            _ => !c.is_alphanumeric() && !"_*#".contains(*c),
        };
        &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)]
    }

    pub fn word(&mut self) -> Parsed<Word> {
        let (span, text) = (self.span(), self.peek_word());
        self.at += text.len();
        if text.is_empty() {
            Err(self.expected("a name"))
        } else {
            Ok(Word { text: text.into(), span })
        }
    }

    pub fn words(&mut self) -> Parsed<Vec<Word>> {
        Ok(std::iter::from_fn(|| self.word().ok()).collect())
    }

    fn some_words(&mut self) -> Parsed<Vec<Word>> {
        Ok([vec![self.word()?], self.words()?].concat())
    }

    pub fn keyword(&mut self, keyword: &str) -> bool {
        self.peek_word() == keyword && self.eat(keyword)
    }

    fn quoted(&mut self) -> Parsed<Symbol> {
        self.expect("\"")?;
        let (text, _) =
            self.text[self.at..].split_once('"').ok_or_else(|| self.expected("a closing `\"`"))?;
        self.at += text.len() + 1;
        Ok(text.into())
    }

    /// The items before `close`, with commas between.
    fn list<T>(&mut self, close: &str, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(self.nested(item)?);
            if !self.eat(",") && !self.rest().starts_with(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    fn nested<T>(&mut self, parse: fn(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == DEPTH {
            return Err(Diagnostic::error(self.span(), format!("this nests over {DEPTH} deep")));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// A word in parentheses, if one follows.
    fn argument(&mut self) -> Parsed<Option<Word>> {
        if !self.eat("(") {
            return Ok(None);
        }
        let word = self.word()?;
        self.expect(")").map(|()| Some(word))
    }

    pub fn condition(&mut self) -> Parsed<Platforms> {
        let word = self.word()?;
        if self.eat("=") {
            return Ok(Platforms::with_cfg(&word.text, Some(&self.quoted()?)));
        } else if self.eat("(") {
            let sets = self.list(")", Self::condition)?;
            return match (word.text.as_str(), &sets[..]) {
                ("any", _) => Ok(sets.iter().fold(Platforms::NONE, |all, set| all | *set)),
                ("all", _) => Ok(sets.iter().fold(Platforms::all(), |all, set| all & *set)),
                ("not", [set]) => Ok(Platforms::all() - *set),
                ("cfg", [set]) => Ok(*set),
                _ => Err(Diagnostic::error(word.span, "expected `any`, `all`, or `not` of one")),
            };
        }
        let keys = ["target_os", "target_env", "target_vendor", "target_arch"];
        let values = keys.into_iter().map(|key| Platforms::with_cfg(key, Some(&word.text)));
        let own = self.aliases.get(&word.text).copied().into_iter();
        let found = own.chain([Platforms::with_cfg(&word.text, None)]).chain(values);
        found.into_iter().find(|set| !set.is_empty()).ok_or_else(|| {
            let cfgs = Platforms::all().iter().flat_map(|target| target.cfgs());
            let known = cfgs.filter_map(|(key, value)| value.filter(|_| keys.contains(&key)));
            Diagnostic::error(word.span, format!("no platform is `{}`", word.text))
                .suggest(&word.text, known.chain(self.aliases.keys().map(Symbol::as_str)))
        })
    }

    pub fn note(&mut self) -> Parsed<Note> {
        let span = self.span();
        let callee = self.word().ok();
        if !self.eat("(") {
            let error = Diagnostic::error(span, "expected the parameters' roles, in parentheses");
            return Err(error.help("clauses for a function that is not wrapped go under `[calls]`"));
        }
        let parameters = self.list(")", Self::parameter)?;
        let result = self.eat("->").then(|| self.role()).transpose()?;
        Ok(Note { span, callee, parameters, result, clauses: self.further_clauses()? })
    }

    pub fn request(&mut self) -> Parsed<Request> {
        Ok(match self.rest().starts_with('(') {
            true => Request::Arguments(self.note()?),
            false => Request::Value(self.role()?, self.further_clauses()?),
        })
    }

    fn parameter(&mut self) -> Parsed<Parameter> {
        let before = self.at;
        let name = self.word().ok().filter(|_| self.eat(":"));
        if name.is_none() {
            self.at = before;
        }
        Ok(Parameter { name, role: self.role()? })
    }

    pub fn role(&mut self) -> Parsed<Role> {
        let modes = [
            ("in", Mode::In),
            ("out", Mode::Out),
            ("inout", Mode::InOut),
            ("result", Mode::Result),
            ("consumed", Mode::Consumed),
            ("kept", Mode::Kept),
        ];
        let mode = modes.into_iter().find(|(word, _)| self.keyword(word));
        let span = self.span();
        let mut role = if self.keyword("callback") {
            self.callback(span)?
        } else {
            Role::new(span, self.kind()?)
        };
        role.mode = mode.map_or(Mode::Plain, |(_, mode)| mode);
        loop {
            if self.eat("?") {
                role.optional = true;
            } else if self.keyword("as") {
                role.c_type = Some(self.word()?);
            } else if self.keyword("at") {
                role.place = Some(self.word()?);
            } else if self.keyword("freed") {
                role.free = Some(self.argument()?.ok_or_else(|| self.expected("`(`"))?);
            } else if self.keyword("context") {
                role.context = Some(self.argument()?.ok_or_else(|| self.expected("`(`"))?);
            } else {
                return Ok(role);
            }
        }
    }

    fn kind(&mut self) -> Parsed<Kind> {
        if self.eat("{") {
            return Ok(Kind::Struct(None, self.list("}", Self::parameter)?));
        } else if self.eat("=") {
            if self.rest().starts_with('"') {
                return self.quoted().map(Kind::FixedText);
            }
            let word = self.word()?;
            return Ok(if self.eat("()") { Kind::FixedCall(word) } else { Kind::Fixed(word) });
        }
        let word = self.word().map_err(|_| self.expected("a role"))?;
        Ok(match word.text.as_str() {
            "_" => Kind::Default,
            "int" if self.eat("(") => {
                let (least, (), most) = (self.word()?, self.expect("..")?, self.word()?);
                self.expect(")")?;
                Kind::Int(Some((least, most)))
            }
            "int" => Kind::Int(None),
            "int64" => Kind::Int64,
            "address" => Kind::Address,
            "bool" => self.argument()?.map_or(Kind::Bool, Kind::Is),
            "float" => Kind::Float,
            "fd" => Kind::Fd,
            "errno" => Kind::Errno,
            "port" => Kind::Port,
            "string" | "path" => {
                Kind::String { is_path: word.text == "path", count: self.argument()? }
            }
            "data" => Kind::Data(self.argument()?),
            "list" => self.elements(Container::List)?,
            "array" => self.elements(Container::Array)?,
            "pair" => self.elements(Container::Pair)?,
            "linked" => match self.expect("(").and_then(|()| self.list(")", Self::word))?[..] {
                [record, next] => Kind::Linked(record, next),
                _ => return Err(Diagnostic::error(word.span, "expected a record and a field")),
            },
            "length" | "size" => {
                Kind::Length { in_bytes: word.text == "size", of: self.argument()? }
            }
            "bytes" => Kind::Bytes,
            "vectors" => Kind::Vectors,
            "bigstring" => Kind::Bigstring(self.argument()?),
            "mapped" => Kind::Mapped(self.argument()?),
            "null" => Kind::Null,
            "scratch" => Kind::Scratch,
            "found" => Kind::Found,
            "skip" => Kind::Skip,
            "context" => Kind::Context,
            "request" => Kind::Request(self.word().ok()),
            "value" => Kind::Value,
            "error" => Kind::Error,
            "never" => Kind::Never,
            name if name.starts_with(|c: char| c.is_ascii_uppercase()) => match self.eat("{") {
                true => Kind::Struct(Some(word), self.list("}", Self::parameter)?),
                false => Kind::Module(word),
            },
            other => {
                let error = Diagnostic::error(word.span, format!("`{other}` is not a role"));
                let error = error.help(format!("to name a parameter, write `{other}: int`"));
                return Err(error.suggest(other, ROLES.split(' ')));
            }
        })
    }

    /// Its `?` and its `as` come first, for after it they would belong to its result.
    fn callback(&mut self, span: Span) -> Parsed<Role> {
        let optional = self.eat("?");
        let c_type = self.keyword("as").then(|| self.word()).transpose()?;
        self.expect("(")?;
        let parameters = self.list(")", Self::parameter)?;
        let result = self.eat("->").then(|| self.nested(Self::role)).transpose()?;
        let fallback =
            (result.is_some() && self.keyword("else")).then(|| self.word()).transpose()?;
        let kind = Kind::Callback(parameters, result.map(Box::new), fallback);
        Ok(Role { optional, c_type, ..Role::new(span, kind) })
    }

    fn elements(&mut self, container: Container) -> Parsed<Kind> {
        self.expect("(")?;
        let element = self.nested(Self::role)?;
        let count = self.eat(",").then(|| self.word()).transpose()?;
        self.expect(")")?;
        Ok(Kind::Elements(container, Box::new(element), count))
    }

    pub fn clauses(&mut self) -> Parsed<Vec<Clause>> {
        Ok([vec![self.clause()?], self.further_clauses()?].concat())
    }

    fn further_clauses(&mut self) -> Parsed<Vec<Clause>> {
        std::iter::from_fn(|| self.eat(";").then(|| self.clause())).collect()
    }

    fn clause(&mut self) -> Parsed<Clause> {
        let word = self.word().map_err(|_| self.expected("a clause"))?;
        Ok(match word.text.as_str() {
            "if" => Clause::If(self.condition()?),
            "never-blocks" => Clause::NeverBlocks,
            "nonblocking" => Clause::Nonblocking,
            "forks" => Clause::Forks,
            "signals" => Clause::Signals,
            "unwinds" => Clause::Unwinds,
            "lock" => Clause::Lock(self.word()?.text),
            "shares" => Clause::Shares(self.word()?),
            "one-thread" => Clause::OneThread,
            "fails" => Clause::Fails(self.fails()?),
            "message" => Clause::Message(self.some_words()?),
            "allow" => Clause::Allow(self.some_words()?),
            "none" => Clause::None(self.some_words()?),
            "grow" => Clause::Grow(self.words()?),
            "context" => Clause::Context(self.word()?),
            "hidden" => Clause::Hidden,
            "doc" => {
                let text = self.rest().trim_end().into();
                self.at = self.text.len();
                Clause::Doc(text)
            }
            "keeps" => Clause::Keeps(self.position()?, self.until()?),
            "drops" => Clause::Drops,
            "lends" => Clause::Lends,
            "frees" if self.eat("*") => Clause::FreesTarget(self.position()?),
            "frees" => Clause::Frees(self.position()?),
            "only" => Clause::Only(self.some_words()?),
            "formats" => Clause::Formats,
            "parses" => Clause::Parses,
            "wide" => Clause::Wide(self.position()?),
            "system-call" => Clause::SystemCall,
            "starts-thread" => Clause::StartsThread,
            "no-closures" => Clause::NoClosures,
            "unavailable" => Clause::Unavailable,
            other => {
                let error = Diagnostic::error(word.span, format!("`{other}` is not a clause"));
                return Err(error.suggest(other, CLAUSES.split(' ')));
            }
        })
    }

    fn position(&mut self) -> Parsed<usize> {
        let error = self.expected("an argument's number, from 1");
        let number = self.word().ok().and_then(|word| word.text.parse::<usize>().ok());
        number.and_then(|number| number.checked_sub(1)).ok_or(error)
    }

    fn until(&mut self) -> Parsed<Until> {
        Ok(if self.keyword("until") {
            self.expect("next")?;
            Until::NextCall
        } else if self.keyword("with") {
            Until::Dropped(if self.keyword("result") { None } else { Some(self.position()?) })
        } else if self.keyword("if") {
            let flags = self.position()?;
            self.expect("has")?;
            Until::ReleasedIf(flags, self.word()?)
        } else {
            Until::Released
        })
    }

    fn fails(&mut self) -> Parsed<Fails> {
        let word = self.word().map_err(|_| self.expected("the result that is a failure"))?;
        let (test, mut code) = match word.text.as_str() {
            "never" => return Ok(Fails::NEVER),
            "-1" => (Test::MinusOne, ErrorCode::Errno),
            "0" => (Test::Is(word), ErrorCode::Errno),
            "errno" => (Test::Errno, ErrorCode::Errno),
            "below" => (Test::Below(self.position()?), ErrorCode::Errno),
            "not" => (Test::IsNot(self.word()?), ErrorCode::Result),
            "negative" => (Test::Negative, ErrorCode::Result),
            _ => (Test::Is(word), ErrorCode::Result),
        };
        let needs_errno = self.keyword("if");
        if needs_errno {
            self.expect("errno")?;
            code = ErrorCode::Errno;
        }
        if self.keyword("with") {
            let word = self.word()?;
            code = match word.text.as_str() {
                "errno" => ErrorCode::Errno,
                "result" => ErrorCode::Result,
                "number" => ErrorCode::Number,
                "last-error" => ErrorCode::LastError,
                "winsock" => ErrorCode::Winsock,
                _ => ErrorCode::Constant(word),
            };
        }
        Ok(Fails { test, needs_errno, code })
    }
}
