//! Gives items their meaning: a resolved [`Program`] goes in, and the [`Model`] comes out.
//!
//! Every question (a type, a layout, a value, a body) is asked for one witness and remembered for
//! all the platforms that agree with it.

mod associated;
mod check;
mod collection;
mod defaults;
mod entries;
mod enums;
mod generics;
mod infer;
mod interpret;
mod items;
mod layout;
mod members;
mod memory;
mod mentions;
mod names;
mod opaque;
mod option;
mod paths;
mod placement;
mod scalar;
mod selection;
mod sized;
mod types;

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock};

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::diagnostic::{Diagnostic, Reporter, Span};
use crate::limits;
use crate::model::body::Body;
use crate::model::{Enum, Model, Path, Record, Type, Value};
use crate::resolve::{DefId, ModuleId, Program};
use crate::syntax::ast::{self, Gap};
use crate::syntax::{CORE, Syntax};
use crate::target::{Memo, Platforms, Witness};

pub fn model(program: &'static Program, platforms: Platforms, reporter: &Reporter) -> Model {
    let exports = program.exports(reporter);
    let mut exporting = vec![Platforms::NONE; program.crates.len()];
    for (id, definition) in program.definitions.iter().enumerate() {
        exporting[usize::from(program.crate_of(id))] |= definition.item.exported_by_symbol();
    }
    // Freeing its many small tables would only delay the end of the run.
    let evaluator = Box::leak(Box::new(Evaluator {
        program,
        names: names::Names::new(program, &exports),
        memos: program
            .definitions
            .par_iter()
            .with_min_len(4096)
            .map(|_| Memos::default())
            .collect(),
        exporting,
        instances: Mutex::default(),
        members: OnceLock::new(),
        has_unsized_items: OnceLock::new(),
        is_exhausted: AtomicBool::new(false),
    }));
    evaluator.model(exports, platforms, reporter)
}

struct Evaluator {
    program: &'static Program,
    names: names::Names,
    memos: Vec<Memos>,
    /// For each crate, the platforms on which it exports symbols, and so is compiled and linked.
    exporting: Vec<Platforms>,
    instances: Mutex<FxHashMap<Instance, Arc<Memos>>>,
    members: OnceLock<members::Members>,
    has_unsized_items: OnceLock<bool>,
    /// A constant has run out of steps, so the run will fail, and others need not take as long.
    is_exhausted: AtomicBool,
}

/// A generic definition, with its arguments.
type Instance = (DefId, Vec<Type>);

/// What is known of a definition, or of one instance of a generic one.
#[derive(Default)]
struct Memos {
    path: Memo<Answer<Path>>,
    ty: Memo<Answer<Type>>,
    value: Memo<Answer<Value>>,
    record: Memo<Answer<Arc<Record>>>,
    enumeration: Memo<Answer<Arc<Enum>>>,
    niche: Memo<Answer<Option<placement::Niche>>>,
    body: Memo<Answer<Arc<Body>>>,
}

/// Where source stands: in which item, with which generic arguments.
#[derive(Clone, Copy)]
struct Scope<'s> {
    definition: DefId,
    module: ModuleId,
    /// Those of its `impl`, and then its own.
    arguments: &'s [Type],
    /// In a function's body, where types may be left out.
    holes: Option<infer::Holes<'s>>,
}

/// Either invalid Rust, or valid Rust outside the subset. Whoever needs the answer reports it.
type Failure = Arc<Diagnostic>;
type Answer<T> = Result<T, Failure>;

fn invalid<T>(span: Span, message: impl Into<String>) -> Answer<T> {
    Err(Diagnostic::error(span, message).into())
}

/// `what` is a noun phrase.
fn unsupported<T>(span: Span, what: impl std::fmt::Display) -> Answer<T> {
    Err(Diagnostic::skipped(span, format!("{what} has no OCaml form")).into())
}

fn gap<T>(gap: Gap, span: Span) -> Answer<T> {
    match gap {
        Gap::Unsupported(what) => unsupported(span, what),
        // Once there is an error, nothing is said of what is left out.
        Gap::Invalid => unsupported(span, "this"),
    }
}

thread_local! {
    /// The questions that this thread is answering, by their address, and whom each is about.
    static OPEN: RefCell<IndexMap<usize, Option<DefId>, FxBuildHasher>> = RefCell::default();
}

impl Evaluator {
    fn item(&self, definition: DefId) -> &'static ast::Item {
        self.program.definitions[definition].item
    }

    fn krate(&self, definition: DefId) -> &'static Syntax {
        &self.program.crates[usize::from(self.program.crate_of(definition))]
    }

    fn is_in_compiled_crate(&self, definition: DefId, witness: &Witness) -> bool {
        witness.is_in(self.exporting[usize::from(self.program.crate_of(definition))])
    }

    fn is_core(&self, definition: DefId) -> bool {
        self.program.crate_of(definition) == CORE
    }

    fn scope<'s>(&self, definition: DefId, arguments: &'s [Type]) -> Scope<'s> {
        Scope {
            definition,
            module: self.program.definitions[definition].module,
            arguments,
            holes: None,
        }
    }

    /// The generic parameters in scope in a definition.
    fn generics(&self, definition: DefId) -> impl Iterator<Item = &'static ast::Generic> {
        let owner = self.program.definitions[definition].owner.map(|owner| self.item(owner));
        owner.into_iter().chain([self.item(definition)]).flat_map(|item| &item.generics)
    }

    fn remember<T: Clone>(
        &self,
        definition: DefId,
        arguments: &[Type],
        memo: fn(&Memos) -> &Memo<Answer<T>>,
        witness: &Witness,
        compute: impl FnOnce(&Witness) -> Answer<T>,
    ) -> Answer<T> {
        let instance =
            if arguments.is_empty() { None } else { Some(self.instance(definition, arguments)?) };
        let memo = memo(instance.as_deref().unwrap_or(&self.memos[definition]));
        match memo.known(witness) {
            Some(known) => known.clone(),
            None => self.once(memo, Some(definition), || {
                memo.learn(witness, self.item(definition).platforms, compute).clone()
            }),
        }
    }

    /// Answers a question, unless that is already under way. One that rustc need not ask is about nobody.
    fn once<Q, T>(
        &self,
        question: &Q,
        definition: Option<DefId>,
        answer: impl FnOnce() -> Answer<T>,
    ) -> Answer<T> {
        // Every way into a cycle blames the same member of it.
        let cycle = OPEN.with_borrow_mut(|open| {
            match open.insert_full(std::ptr::from_ref(question).addr(), definition) {
                (start, Some(_)) => open[start..].values().copied().min(),
                (_, None) => None,
            }
        });
        match cycle.map(|first| first.map(|first| self.item(first))) {
            Some(Some(item)) => {
                return invalid(
                    item.span,
                    format!("`{}` is defined in terms of itself", item.name),
                );
            }
            Some(None) => {
                return unsupported(Span::default(), "a wrapper that names an `Option` of itself");
            }
            None => {}
        }
        let answer = stacker::maybe_grow(limits::STACK_BYTES / 2, limits::STACK_BYTES, answer);
        OPEN.with_borrow_mut(IndexMap::pop);
        answer
    }

    fn instance(&self, definition: DefId, arguments: &[Type]) -> Answer<Arc<Memos>> {
        let span = self.item(definition).span;
        arguments.iter().try_for_each(|&argument| types::check_size(argument, span))?;
        let mut instances = self.instances.lock().unwrap();
        if instances.len() >= limits::INSTANCES {
            return invalid(
                Span::default(),
                format!("generic items have more than {} instances", limits::INSTANCES),
            );
        }
        Ok(instances.entry((definition, arguments.to_vec())).or_default().clone())
    }
}
