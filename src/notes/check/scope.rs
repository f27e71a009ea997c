//! What the names in notes refer to.

use rustc_hash::FxHashMap;

use crate::diagnostic::{Diagnostic, Reporter, Span};
use crate::model::{Entry, Int, Item, Layout, Model, Record, RecordRepr, Signature, Type, Value};
use crate::notes::interface::{Callee, Operand, Scalar};
use crate::notes::names::{Names, is_pattern, matches, stem};
use crate::notes::syntax::{Module, Notes, Word};
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms, Witness};

/// How closely the notes must agree with the model.
#[derive(Clone, Copy, PartialEq)]
pub enum Rigor {
    /// A name that matches nothing is an error.
    Exact,
    /// The notes are about more platforms than the model has.
    SomePlatforms,
    /// The notes are about another release, so whatever does not fit is left out.
    OtherRelease,
}

/// Why a note gives nothing on a platform.
pub enum Miss {
    /// The platform lacks something that it names.
    Absent,
    Misfit(Diagnostic),
}

pub type Fitted<T> = Result<T, Miss>;

pub fn misfit<T>(span: Span, message: impl Into<String>) -> Fitted<T> {
    Err(Miss::Misfit(Diagnostic::error(span, message)))
}

/// The first of the alternatives that the platform has.
pub fn first_present<T, R>(alternatives: &[T], mut fit: impl FnMut(&T) -> Fitted<R>) -> Fitted<R> {
    let mut fitted = alternatives.iter().map(&mut fit);
    fitted.find(|fitted| !matches!(fitted, Err(Miss::Absent))).unwrap_or(Err(Miss::Absent))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Space {
    Constant,
    Function,
    Type,
}

/// The notes and the model, with their names indexed.
pub struct Index<'a> {
    pub notes: &'a Notes,
    pub model: &'a Model,
    pub platforms: Platforms,
    pub rigor: Rigor,
    pub reporter: &'a Reporter,
    /// For each [`Space`]. Of two items with one name, the one nearer to the crate's root is meant.
    entries: [FxHashMap<Symbol, Cases<usize>>; 3],
    /// For each [`Space`].
    sorted: [Vec<Symbol>; 3],
    modules: FxHashMap<Symbol, Cases<usize>>,
}

/// The index, as one platform sees it.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub index: &'a Index<'a>,
    pub witness: &'a Witness,
}

impl<'a> Index<'a> {
    pub fn new(notes: &'a Notes, model: &'a Model, rigor: Rigor, reporter: &'a Reporter) -> Self {
        let mut entries: [FxHashMap<Symbol, Cases<usize>>; 3] = Default::default();
        for (number, entry) in model.entries.iter().enumerate() {
            let space = match entry.item {
                _ if entry.path.owner.is_some() || !entry.path.arguments.is_empty() => continue,
                Item::Const { .. } => Space::Constant,
                _ if entry.item.is_type() => Space::Type,
                _ => Space::Function,
            };
            let cases = entries[space as usize].entry(entry.path.name).or_default();
            cases.add(entry.platforms - cases.platforms(), number);
        }
        let mut sorted = entries.each_ref().map(|names| Vec::from_iter(names.keys().copied()));
        sorted[Space::Constant as usize].extend(notes.defined.iter().map(|each| each.value.0.text));
        for names in &mut sorted {
            names.sort_unstable();
            names.dedup();
        }
        let mut modules = FxHashMap::<Symbol, Cases<usize>>::default();
        for (number, module) in notes.modules.iter().enumerate() {
            let cases = modules.entry(module.value.name.text).or_default();
            cases.add(module.platforms - cases.platforms(), number);
        }
        let platforms = model.platforms & notes.safe_platforms;
        Self { notes, model, platforms, rigor, reporter, entries, sorted, modules }
    }

    /// What each of the platforms makes of a note. Reports where it does not fit.
    pub fn fit<T: PartialEq>(
        &self,
        platforms: Platforms,
        fit: impl Fn(Scope) -> Fitted<T>,
    ) -> Cases<T> {
        let all = Cases::compute(platforms & self.platforms, |witness| {
            match fit(Scope { index: self, witness }) {
                Err(Miss::Misfit(error)) if self.rigor != Rigor::OtherRelease => {
                    self.reporter.report(error.on(witness.alike()));
                    None
                }
                fitted => fitted.ok(),
            }
        });
        all.into_iter().filter_map(|(platforms, value)| Some((platforms, value?))).collect()
    }

    pub fn has(&self, space: Space, name: Symbol) -> bool {
        self.sorted[space as usize].binary_search(&name).is_ok()
    }

    pub fn report_unknown(&self, word: Word, what: &str, known: &[Symbol]) {
        if self.rigor == Rigor::Exact {
            let mut dropped = self.model.unchosen.dropped.iter();
            if dropped.any(|entry| matches(&word.text, &entry.path.name)) {
                let message = format!("--only or --skip leaves out the {what} `{}`", word.text);
                return self.reporter.report(Diagnostic::error(word.span, message));
            }
            let message = format!("`{}` has no {what} `{}`", self.model.name, word.text);
            let error = Diagnostic::error(word.span, message)
                .help("if only other platforms have it, say which with `if`");
            self.reporter.report(error.suggest(&word.text, known.iter().map(Symbol::as_str)));
        }
    }

    pub fn unknown(&self, space: Space, word: Word) {
        let what = ["constant", "function", "type"][space as usize];
        self.report_unknown(word, what, &self.sorted[space as usize]);
    }

    /// The names that a list matches on any platform, in its order. Reports a word that matches none.
    pub fn matching(&self, space: Space, names: &Names) -> Vec<Symbol> {
        let (sorted, mut found) = (&self.sorted[space as usize], indexmap::IndexSet::new());
        for &word in &names.words {
            let stem = stem(&word.text);
            let from =
                sorted[sorted.partition_point(|name| name.as_str() < stem)..].iter().copied();
            let near = from.take(if is_pattern(&word.text) { usize::MAX } else { 1 });
            let near = near.take_while(|name| name.starts_with(stem));
            let mut matched = near.filter(|name| matches(&word.text, name)).peekable();
            if matched.peek().is_none() {
                self.unknown(space, word);
            }
            found.extend(matched.filter(|name| names.contains(*name)));
        }
        found.into_iter().collect()
    }
}

impl<'a> Scope<'a> {
    pub fn find(self, space: Space, name: Symbol) -> Option<&'a Entry> {
        let number = self.witness.pick(self.index.entries[space as usize].get(&name)?)?;
        Some(&self.index.model.entries[*number])
    }

    /// The item of that name, or its twin.
    fn entry(self, space: Space, word: Word) -> Fitted<&'a Entry> {
        let twins = self.index.notes.twins.iter().filter(|twin| twin.value.0.text == word.text);
        let mut twins = twins.filter(|twin| self.witness.is_in(twin.platforms));
        let twin = twins.find_map(|twin| self.find(space, twin.value.1.text));
        let twin = twin.filter(|twin| !matches!(twin.item, Item::Function { .. }));
        twin.or_else(|| self.find(space, word.text)).ok_or_else(|| {
            if !self.index.has(space, word.text) {
                self.index.unknown(space, word);
            }
            Miss::Absent
        })
    }

    /// The type and the bits of an integer constant, or of a pointer that is made from one.
    pub fn constant(self, name: Symbol) -> Option<(Int, u128)> {
        if let Some(Item::Const { ty, value }) =
            self.find(Space::Constant, name).map(|entry| &entry.item)
        {
            return match (self.scalar(*ty)?, value) {
                (Scalar::Int(int), Value::Bits(bits)) => Some((int, *bits)),
                (Scalar::Pointer, Value::Bits(bits)) => Some((self.word_int(true), *bits)),
                _ => None,
            };
        }
        let mut defined = self.index.notes.defined.iter().filter(|each| each.value.0.text == name);
        let (int, defined) =
            (Int::new(64, true), defined.find(|each| self.witness.is_in(each.platforms))?);
        Some((int, int.wrap(defined.value.1 as u128)))
    }

    /// A number, or a constant's value.
    pub fn number(self, word: Word) -> Fitted<i64> {
        let constant = || self.constant(word.text).map(|(int, bits)| int.extend(bits));
        match word.number().or_else(constant) {
            Some(number) => Ok(number as i64),
            None => self
                .entry(Space::Constant, word)
                .and_then(|_| misfit(word.span, format!("`{}` is not an integer", word.text))),
        }
    }

    pub fn count(self, word: Word) -> Fitted<u64> {
        match self.number(word)? {
            count @ 0..=0xFF_FFFF => Ok(count as u64),
            other => misfit(word.span, format!("{other} cannot be a count")),
        }
    }

    pub fn word_int(self, signed: bool) -> Int {
        Int::size(self.witness.pointer_bytes(), signed)
    }

    pub fn named_type(self, word: Word) -> Fitted<Type> {
        let long = || crate::target::ask!(self.witness, u8, |target| target.c_long_bytes) * 8;
        let name = word.text.as_str();
        let signed = !name.trim_start_matches("c_").starts_with('u');
        let bits = match name {
            "i8" | "u8" | "c_char" | "c_schar" | "c_uchar" => 8,
            "i16" | "u16" | "c_short" | "c_ushort" => 16,
            "i32" | "u32" | "c_int" | "c_uint" => 32,
            "i64" | "u64" | "c_longlong" | "c_ulonglong" => 64,
            "c_long" | "c_ulong" => long(),
            "isize" | "usize" => return Ok(Type::Int(self.word_int(signed))),
            "f32" | "c_float" => return Ok(Type::F32),
            "f64" | "c_double" => return Ok(Type::F64),
            _ => return Ok(self.type_of(self.entry(Space::Type, word)?)),
        };
        Ok(Type::Int(Int::new(bits, signed)))
    }

    fn type_of(self, entry: &Entry) -> Type {
        match &entry.item {
            Item::Alias(target) => Type::Alias(entry.path, (*target).into()),
            Item::Enum(definition) if !definition.variants.is_empty() => {
                Type::Enum(entry.path, definition.int)
            }
            Item::Synonym(path) => self.type_of(self.index.model.type_entry(self.witness, *path)),
            _ => Type::Record(entry.path),
        }
    }

    pub fn module(self, word: Word) -> Fitted<&'a Module> {
        let Some(cases) = self.index.modules.get(&word.text) else {
            let error =
                Diagnostic::error(word.span, format!("the notes have no module `{}`", word.text));
            return Err(Miss::Misfit(
                error.suggest(&word.text, self.index.modules.keys().map(Symbol::as_str)),
            ));
        };
        Ok(&self.index.notes.modules[*self.witness.pick(cases).ok_or(Miss::Absent)?].value)
    }

    pub fn layout(self, ty: Type) -> Layout {
        self.index.model.layout(self.witness, ty)
    }

    pub fn record(self, ty: Type) -> Option<&'a Record> {
        let Type::Record(path) = ty.peeled() else { return None };
        match &self.index.model.type_entry(self.witness, path).item {
            Item::Record(record) => Some(record),
            _ => None,
        }
    }

    /// The offset and the type of the field that a path with dots names.
    pub fn field(self, ty: Type, path: Word) -> Option<(u64, Type)> {
        path.text.split('.').try_fold((0, ty), |(offset, ty), name| {
            if let (Type::Array(element, count), Ok(index)) = (ty.peeled(), name.parse::<u64>()) {
                return (index < count)
                    .then(|| (offset + index * self.layout(*element).size, *element));
            }
            let field = self.record(ty)?.fields.iter().find(|field| field.name == name)?;
            Some((offset + field.offset, field.ty))
        })
    }

    pub fn must_field(self, ty: Type, path: Word) -> Fitted<(u64, Type)> {
        self.field(ty, path).ok_or_else(|| {
            let error =
                Diagnostic::error(path.span, format!("`{ty}` has no field `{}`", path.text));
            let fields = self.record(ty).into_iter().flat_map(|record| &record.fields);
            Miss::Misfit(error.suggest(&path.text, fields.map(|field| field.name.as_str())))
        })
    }

    /// The type without aliases and transparent structs around it.
    pub fn bare(self, ty: Type) -> Type {
        let wrapper = self.record(ty).filter(|record| record.repr == RecordRepr::Transparent);
        let field = wrapper
            .and_then(|record| record.fields.iter().find(|field| self.layout(field.ty).size > 0));
        field.map_or(ty.peeled(), |field| self.bare(field.ty))
    }

    pub fn scalar(self, ty: Type) -> Option<Scalar> {
        match self.bare(ty) {
            Type::Int(int) | Type::Enum(_, int) if int.bits <= 64 => Some(Scalar::Int(int)),
            Type::Bool => Some(Scalar::Int(Int::U8)),
            Type::F32 => Some(Scalar::F32),
            Type::F64 => Some(Scalar::F64),
            fat if fat.is_fat() => None,
            Type::Pointer { .. }
            | Type::Reference { .. }
            | Type::Function(_)
            | Type::Nullable(_) => Some(Scalar::Pointer),
            _ => None,
        }
    }

    pub fn operand(self, ty: Type, span: Span) -> Fitted<Operand> {
        const PLAIN: RecordRepr = RecordRepr::C { packed: None, align: None };
        Ok(match (self.scalar(ty), self.bare(ty), self.record(self.bare(ty))) {
            (Some(scalar), ..) => Operand::Scalar(scalar),
            (_, Type::Unit | Type::Never, _) => Operand::Void,
            (_, Type::Array(element, count), _) => {
                Operand::Array(self.operand(*element, span)?.into(), count)
            }
            (.., Some(record)) if record.repr == PLAIN && record.layout.size > 0 => {
                let members = record.fields.iter().map(|field| self.operand(field.ty, span));
                Operand::Record {
                    is_union: record.is_union,
                    members: members.collect::<Fitted<_>>()?,
                }
            }
            _ => return misfit(span, format!("the safe layer cannot pass `{ty}` by value")),
        })
    }

    /// The operands of a signature: those of its parameters, and of its result.
    pub fn operands(self, signature: &Signature, span: Span) -> Fitted<(Vec<Operand>, Operand)> {
        let x86_windows =
            Platforms::with_cfg("windows", None) & Platforms::with_cfg("target_arch", Some("x86"));
        match signature.abi.trim_end_matches("-unwind") {
            "C" | "cdecl" => {}
            "system" if !self.witness.is_in(x86_windows) => {}
            _ => return Err(Miss::Absent),
        }
        let parameters =
            signature.parameters.iter().map(|parameter| self.operand(parameter.ty, span));
        Ok((parameters.collect::<Fitted<_>>()?, self.operand(signature.result, span)?))
    }

    /// A function of C's. One that has a body in Rust counts as absent.
    pub fn callee(self, word: Word) -> Fitted<(Callee, &'a Signature)> {
        let entry = self.entry(Space::Function, word)?;
        let Item::Extern { signature, link } = &entry.item else { return Err(Miss::Absent) };
        let (parameters, result) = self.operands(signature, word.span)?;
        let (name, link, variadic) = (entry.path.name, link.clone(), signature.variadic);
        Ok((Callee { name, link, parameters, variadic, result }, signature))
    }

    /// A function that takes one pointer or integer.
    pub fn unary(self, word: Word) -> Fitted<(Callee, Type)> {
        let (callee, signature) = self.callee(word)?;
        match callee.parameters[..] {
            [Operand::Scalar(Scalar::Pointer | Scalar::Int(_))] => {
                Ok((callee, signature.parameters[0].ty))
            }
            _ => misfit(word.span, format!("`{}` must take one pointer or integer", word.text)),
        }
    }
}
