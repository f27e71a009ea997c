//! What the notes ask of a function's stubs.

use super::failure::{Code, Failure};
use super::operand::Kind;
use super::prototype::Prototype;
use super::step::Step;
use crate::lower::Context;
use crate::model::{Int, Path, Signature, Type};
use crate::notes::{Clause, ErrorCode, Fails, Test, Trait, Until, Word};

#[derive(Debug, Default)]
pub struct Rules {
    pub is_unavailable: bool,
    pub never_blocks: bool,
    pub has_nonblocking: bool,
    /// Those of `ocrab_import.h`.
    pub flags: Vec<&'static str>,
    pub steps: Vec<Step>,
    /// How it fails, if no flag can say.
    pub failure: Option<Failure>,
}

/// A function, as its notes meet it.
struct Function<'a> {
    cx: &'a Context<'a>,
    path: Path,
    signature: &'a Signature,
    prototype: &'a Prototype,
    clauses: Vec<&'a Clause>,
}

impl Rules {
    /// A clause holds only where the arguments and the result are of the kinds that it is about,
    /// for a pattern also meets other functions, and libc's notes other releases.
    pub fn of(cx: &Context, path: Path, signature: &Signature, prototype: &Prototype) -> Self {
        let (clauses, path) = (cx.clauses(path), cx.noted.origin(cx.witness, path));
        let function = Function { cx, path, signature, prototype, clauses };
        let has = |clause: Clause| function.clauses.contains(&&clause);
        let flags = [
            (Clause::NeverBlocks, "OCRAB_NEVER_BLOCKS"),
            (Clause::Forks, "OCRAB_FORKS"),
            (Clause::Signals, "OCRAB_SIGNALS"),
            (Clause::Unwinds, "OCRAB_UNWINDS"),
        ];
        let flags = flags.into_iter().filter_map(|(clause, flag)| has(clause).then_some(flag));
        let failure = function.failure();
        let flag = failure.as_ref().and_then(|failure| function.flag(failure));
        Self {
            is_unavailable: has(Clause::Unavailable),
            never_blocks: has(Clause::NeverBlocks),
            has_nonblocking: has(Clause::Nonblocking)
                && function.integer().is_some_and(|int| int.signed),
            flags: flags.chain(flag).collect(),
            steps: function.steps(),
            failure: failure.filter(|_| flag.is_none()),
        }
    }
}

impl Function<'_> {
    fn kind(&self, index: usize) -> Option<&Kind> {
        self.prototype.parameters.get(index).map(|operand| &operand.kind)
    }

    fn is_pointer(&self, index: usize) -> bool {
        matches!(self.kind(index), Some(Kind::Pointer { .. }))
    }

    fn is_integer(&self, index: usize) -> bool {
        matches!(self.kind(index), Some(Kind::Int(..)))
    }

    fn integer(&self) -> Option<Int> {
        if let Kind::Int(integer, _) = self.prototype.result.kind {
            Some(integer.int)
        } else {
            None
        }
    }

    fn number(&self, word: Word) -> Option<i128> {
        self.cx.noted.number(self.cx.witness, self.path, word)
    }

    fn steps(&self) -> Vec<Step> {
        let all = 0..self.prototype.parameters.len();
        let functions = all.filter(|&index| matches!(self.kind(index), Some(Kind::Function(_))));
        let refuses = |&index: &usize| {
            self.clauses.contains(&&Clause::NoClosures)
                || has_trait(self.cx, self.signature.parameters[index].ty, &Trait::NoClosures)
        };
        let mut steps: Vec<_> =
            functions.clone().filter(refuses).map(Step::RefuseClosure).collect();
        if self.clauses.contains(&&Clause::StartsThread) {
            steps.extend(functions.map(Step::RequireThreads));
        }
        for step in self.clauses.iter().filter_map(|clause| self.step(clause)) {
            if !steps.contains(&step) {
                steps.push(step);
            }
        }
        steps
    }

    fn step(&self, clause: &Clause) -> Option<Step> {
        let prototype = self.prototype;
        let is_pointer = |index| self.is_pointer(index);
        let is_held = |index: usize| {
            prototype.parameters.get(index).is_some_and(|operand| operand.is_pointer())
        };
        let gives_pointer = matches!(prototype.result.kind, Kind::Pointer { .. });
        Some(match *clause {
            Clause::SystemCall
                if prototype.variadic && prototype.parameters.len() == 1 && self.is_integer(0) =>
            {
                Step::RouteSyscall
            }
            Clause::Frees(index) if is_pointer(index) => Step::RefuseOwned(index),
            Clause::FreesTarget(index) if is_held(index) => Step::RefuseOwnedTarget(index),
            Clause::Drops if is_pointer(0) => Step::Drop(0),
            Clause::Keeps(index, Until::Released) if is_held(index) => Step::Retain(index),
            Clause::Keeps(argument, Until::ReleasedIf(flags, flag))
                if is_held(argument) && self.is_integer(flags) =>
            {
                Step::RetainIf { argument, flags, flag: self.number(flag)? as u64 }
            }
            Clause::Keeps(index, Until::NextCall) if is_pointer(index) => Step::HoldLast(index),
            Clause::Keeps(argument, Until::Dropped(key))
                if is_pointer(argument) && key.map_or(gives_pointer, is_pointer) =>
            {
                Step::Hold { argument, key }
            }
            Clause::Lends => {
                let target =
                    |index: usize| self.cx.target(self.signature.parameters[index].ty).peeled();
                let owner = (0..prototype.parameters.len()).rfind(|&owner| {
                    is_pointer(owner)
                        && is_pointer(owner + 1)
                        && matches!(target(owner), Type::Record(_))
                        && matches!(target(owner + 1), Type::Int(int) if int.bits == 8)
                })?;
                Step::Lend { owner, buffer: owner + 1 }
            }
            _ => return None,
        })
    }

    /// The strongest clause that fits, unless that says what the runtime assumes.
    fn failure(&self) -> Option<Failure> {
        let fails = self.clauses.iter().rev().find_map(|clause| match clause {
            Clause::Fails(fails) if self.fits(fails) => {
                fails.try_map(|word| self.code(word).ok_or(())).ok()
            }
            _ => None,
        })?;
        let (mut only, mut allowed, mut is_gai) = (Vec::new(), Vec::new(), false);
        for clause in &self.clauses {
            match clause {
                Clause::Only(words) => {
                    only.extend(words.iter().filter_map(|word| self.code(*word)))
                }
                Clause::Allow(words) => {
                    allowed.extend(words.iter().filter_map(|word| self.code(*word)))
                }
                Clause::Message(words) => {
                    is_gai = words.iter().any(|word| word.text == "gai_strerror")
                }
                _ => {}
            }
        }
        let has = |clause| self.clauses.contains(&&clause) && self.is_pointer(0);
        let parses = has(Clause::Parses) && self.kind(1) == Some(&Kind::Pointer { is_cell: true });
        let formats = has(Clause::Formats) && self.is_integer(1);
        let is_usual = (fails.test, fails.code) == (Test::MinusOne, ErrorCode::Errno)
            && only.is_empty()
            && allowed.is_empty()
            && !parses;
        (!is_usual).then_some(Failure { fails, only, allowed, is_gai, parses, formats })
    }

    fn fits(&self, fails: &Fails) -> bool {
        let result = &self.prototype.result;
        let is_address = matches!(result.kind, Kind::Pointer { .. } | Kind::Function(_));
        match fails.test {
            Test::Never => true,
            Test::Errno => !result.is_void() && !matches!(result.kind, Kind::Bytes(_)),
            _ if fails.code == ErrorCode::Number => self.integer() == Some(Int::I32),
            Test::Below(index) => self.integer().is_some() && self.is_integer(index),
            Test::MinusOne if is_address => true,
            Test::Is(word) if is_address => word.number() == Some(0),
            _ => self.integer().is_some() || result.kind == Kind::Bool,
        }
    }

    fn code(&self, word: Word) -> Option<Code> {
        let is_errno = self.path.krate.is_some() && word.text.starts_with('E');
        self.number(word).map(Code::Number).or(is_errno.then_some(Code::Macro(word.text)))
    }

    /// The runtime knows the commonest ways, so that their functions can share stubs with any other.
    fn flag(&self, failure: &Failure) -> Option<&'static str> {
        let is_plain = failure.only.is_empty() && failure.allowed.is_empty();
        match (failure.fails.test, failure.fails.code) {
            (Test::Never, _) => Some("OCRAB_NEVER_FAILS"),
            (Test::IsNot(Code::Number(0)), ErrorCode::Number) if is_plain => {
                Some("OCRAB_RETURNS_ERRNO")
            }
            _ => None,
        }
    }
}

/// Whether a closure in this field of this record, or of this type, would run where OCaml cannot.
pub fn refuses_closures(cx: &Context, owner: Path, name: &str, ty: Type) -> bool {
    let notes = cx.noted.notes(owner);
    notes.is_some_and(|notes| notes.type_has(cx.witness, name.into(), &Trait::NoClosures))
        || has_trait(cx, ty, &Trait::NoClosures)
}

/// Whether the notes say this of one of the type's aliases.
pub fn has_trait(cx: &Context, ty: Type, wanted: &Trait) -> bool {
    match ty {
        Type::Alias(path, target) => cx.type_has(path, wanted) || has_trait(cx, *target, wanted),
        Type::Nullable(pointer) => has_trait(cx, *pointer, wanted),
        _ => false,
    }
}
