//! Checks notes against the model, and so finds what the safe layer has on each platform.

mod clauses;
mod failure;
mod function;
mod modules;
mod scope;
mod shape;
mod slots;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use function::request_module;
pub use scope::Rigor;
use scope::{Fitted, Index, Miss, Scope, Space, first_present, misfit};

use super::interface::{self, Interface, Module, ModuleKind, Number, RequestCalls, Shape};
use super::syntax::{Clause, Code, Notes, On, Request, Requests, Trait, Word};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::model::{Item, Model, Type};
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms};

/// Errors go to the reporter; the interface is of use only if there was none.
pub fn check(notes: &Notes, model: &Model, rigor: Rigor, reporter: &Reporter) -> Interface {
    let index = &Index::new(notes, model, rigor, reporter);
    index.check_lists();
    index.check_clauses();
    let modules = notes.modules.par_iter().map(|module| index.module(module)).collect();
    let function = |On { platforms, value: (name, alternatives) }: &On<(Word, Vec<_>)>| {
        index.fit(*platforms, |scope| {
            first_present(alternatives, |note| scope.function(*name, note))
        })
    };
    let functions: Vec<_> = notes.functions.par_iter().map(function).collect();
    let mut requests: Vec<_> =
        notes.requests.par_iter().map(|line| index.requests(line, &functions)).collect();
    let mut firsts = FxHashMap::<_, usize>::default();
    for line in &mut requests {
        let count =
            firsts.entry((line.module, line.names.first().map(|(name, _)| *name))).or_default();
        line.number = std::mem::replace(count, *count + 1);
    }

    let named = notes.functions.iter().zip(&functions);
    index.check_distinct(
        named.map(|(note, cases)| (note.value.0.text, note.value.0, cases.platforms())),
    );
    index.check_distinct(
        notes
            .modules
            .iter()
            .map(|module| (module.value.name.text, module.value.name, module.platforms)),
    );
    index.check_distinct(notes.requests.iter().zip(&requests).flat_map(|(line, fitted)| {
        let (module, span) =
            (line.value.module.text, line.value.names.words.first().map(|word| word.span));
        fitted.names.iter().map(move |(text, values)| {
            (
                format!("{module}.{text}").into(),
                Word { text: *text, span: span.unwrap_or_default() },
                values.platforms(),
            )
        })
    }));
    Interface {
        platforms: index.platforms,
        unix_errors: notes.unix_errors,
        constants: index.constants(),
        modules: index.in_order_of_use(modules),
        code: notes
            .code
            .iter()
            .map(|code| (index.code_platforms(code, &functions), code.value.clone()))
            .collect(),
        functions,
        requests,
    }
}

impl Index<'_> {
    /// Reports the names in lists that match nothing.
    fn check_lists(&self) {
        let notes = self.notes;
        let calls = notes.calls.iter().map(|rule| (rule.platforms, Space::Function, &rule.value.0));
        let unwrapped =
            notes.unwrapped.iter().map(|rule| (rule.platforms, Space::Function, &rule.value.0));
        let constants =
            notes.constants.iter().map(|rule| (rule.platforms, Space::Constant, &rule.value.0));
        // Fields too may refuse closures.
        let types = notes.types.iter().filter(|rule| rule.value.1 != Trait::NoClosures);
        let types = types.map(|rule| (rule.platforms, Space::Type, &rule.value.0));
        for (platforms, space, names) in calls.chain(unwrapped).chain(constants).chain(types) {
            if self.rigor == Rigor::Exact && platforms.meets(self.model.platforms) {
                self.matching(space, names);
            }
        }
        let modules = notes.modules.iter().map(|module| module.value.name);
        let modules = modules.chain(notes.requests.iter().map(|line| line.value.module));
        for name in modules.chain(notes.code.iter().filter_map(|code| code.value.module)) {
            let is_name = name.text.starts_with(|c: char| c.is_ascii_uppercase())
                && name.text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            if !is_name {
                let error =
                    Diagnostic::error(name.span, format!("`{}` cannot name a module", name.text));
                self.reporter
                    .report(error.help("that is a capital, and then letters, digits or `_`"));
            }
        }
    }

    /// Reports a name that one platform has twice.
    fn check_distinct(&self, names: impl Iterator<Item = (Symbol, Word, Platforms)>) {
        let mut seen = FxHashMap::<Symbol, Platforms>::default();
        for (name, word, platforms) in names {
            let earlier = seen.entry(name).or_default();
            if earlier.meets(platforms & self.platforms) {
                let error =
                    Diagnostic::error(word.span, format!("the notes have `{name}` already"));
                self.reporter.report(error.on(*earlier & platforms & self.platforms));
            }
            *earlier |= platforms;
        }
    }

    fn constants(&self) -> Vec<(Symbol, Cases<(Number, i128)>)> {
        let mut constants = Vec::new();
        for On { platforms, value: (names, says) } in &self.notes.constants {
            let (Trait::Role(role), true) = (says, platforms.meets(self.platforms)) else {
                continue;
            };
            for name in self.matching(Space::Constant, names) {
                let fit = |scope: Scope| {
                    let (int, bits) = scope.constant(name).ok_or(Miss::Absent)?;
                    let ty = match scope.find(Space::Constant, name).map(|entry| &entry.item) {
                        Some(Item::Const { ty, .. }) => *ty,
                        _ => Type::Int(int),
                    };
                    match scope.shape(role, ty)? {
                        Shape::Number(_, Number::Flags(module)) => {
                            Ok((Number::Flags(module), bits as i128))
                        }
                        Shape::Number(_, Number::Errno | Number::Port) => {
                            misfit(role.span, "a constant cannot have this role")
                        }
                        Shape::Number(_, number) => Ok((number, int.extend(bits))),
                        _ => shape::does_not_fit(role, ty),
                    }
                };
                constants.push((name, self.fit(*platforms, fit)));
            }
        }
        constants
    }

    fn requests(
        &self,
        line: &On<Requests>,
        functions: &[Cases<interface::Function>],
    ) -> interface::Requests {
        let Requests { module, leading, names, alternatives } = &line.value;
        let takes = |note: &super::syntax::Note| {
            request_module(note).is_some_and(|own| own.text == module.text)
        };
        let takers = self
            .notes
            .functions
            .iter()
            .zip(functions)
            .filter(|(function, _)| function.value.1.iter().any(takes));
        let takers: Vec<_> =
            takers.map(|(function, cases)| (&function.value, cases.platforms())).collect();
        if takers.is_empty() {
            let error = Diagnostic::error(
                module.span,
                format!("no function has the role `request {}`", module.text),
            );
            self.reporter.report(error);
        }
        let platforms = takers.iter().fold(Platforms::NONE, |all, (_, platforms)| all | *platforms)
            & line.platforms;
        let own = |request: &Request| match request {
            Request::Arguments(note) => Clause::platforms(&note.clauses, platforms),
            Request::Value(_, clauses) => Clause::platforms(clauses, platforms),
        };
        let platforms =
            alternatives.iter().fold(Platforms::NONE, |all, request| all | own(request));
        let names =
            if platforms.is_empty() { Vec::new() } else { self.matching(Space::Constant, names) };
        let present = names.iter().fold(Platforms::NONE, |all, name| {
            all | self.values(platforms, *name, false).platforms()
        });
        let calls = self.fit(present, |scope| {
            let values = leading.iter().map(|word| scope.number(*word)).collect::<Fitted<_>>()?;
            let takers: Vec<_> =
                takers.iter().filter(|(_, platforms)| scope.witness.is_in(*platforms)).collect();
            let functions = first_present(alternatives, |request| {
                let call = |((name, notes), _): &&(&(Word, Vec<_>), _)| {
                    first_present(notes, |note| {
                        scope.request(*name, note, request, leading.len() + 1)
                    })
                };
                takers.iter().map(call).collect()
            })?;
            Ok(RequestCalls { leading: values, functions })
        });
        let names =
            names.into_iter().map(|name| (name, self.values(calls.platforms(), name, false)));
        interface::Requests {
            module: module.text,
            number: 0,
            names: names.filter(|(_, values)| !values.is_empty()).collect(),
            calls,
        }
    }

    /// The platforms that have all that a file needs.
    fn code_platforms(
        &self,
        code: &On<Code>,
        functions: &[Cases<interface::Function>],
    ) -> Platforms {
        let mut platforms = code.platforms & self.platforms;
        for &word in &code.value.needs {
            let named = self
                .notes
                .functions
                .iter()
                .zip(functions)
                .filter(|(note, _)| note.value.0.text == word.text);
            if let Some(wrapped) = named.map(|(_, cases)| cases.platforms()).reduce(|a, b| a | b) {
                platforms &= wrapped;
                continue;
            }
            let spaces = [Space::Constant, Space::Function, Space::Type];
            let has = |scope: Scope| {
                let is_item = spaces.iter().any(|space| scope.find(*space, word.text).is_some());
                if is_item || scope.constant(word.text).is_some() {
                    Ok(())
                } else {
                    Err(Miss::Absent)
                }
            };
            if !platforms.is_empty() && !spaces.iter().any(|space| self.has(*space, word.text)) {
                self.report_unknown(word, "item", &[]);
            }
            platforms = self.fit(platforms, has).platforms();
        }
        platforms
    }

    /// Puts each record after those that it holds.
    fn in_order_of_use(&self, mut left: Vec<Module>) -> Vec<Module> {
        let holds = |module: &Module, other: Symbol| {
            match &module.kind {
            ModuleKind::Record(cases) => (cases.iter().flat_map(|(_, record)| &record.fields))
                .filter_map(|field| field.usage.shape().map(modules::innermost))
                .any(|shape| matches!(shape, Shape::Record(name) | Shape::Linked { record: name, .. } if *name == other)),
            _ => false,
        }
        };
        let mut ordered = Vec::new();
        while let Some(first) = left.first() {
            let is_record = |module: &&Module| matches!(module.kind, ModuleKind::Record(_));
            let is_ready = |module: &Module| {
                !left.iter().filter(is_record).any(|other| holds(module, other.name))
            };
            let Some(ready) = left.iter().position(is_ready) else {
                let noted =
                    self.notes.modules.iter().find(|module| module.value.name.text == first.name);
                let span = noted.map(|module| module.value.name.span).unwrap_or_default();
                self.reporter.report(Diagnostic::error(
                    span,
                    format!("`{}` holds a record that holds itself", first.name),
                ));
                break;
            };
            ordered.push(left.remove(ready));
        }
        ordered
    }
}
