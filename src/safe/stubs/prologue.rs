//! The start of a stub: its frame, its roots, and the handles and locks that it takes.

use super::build::{flag, int, name, null, runtime};
use super::definitions::Section;
use super::pace::{Pace, needs_copies};
use super::stub::{BYTECODE_ARGUMENTS, Stub, variable};
use crate::c::{Expr, Operator, Prefix, Statement, Type};
use crate::lower::names::spelling;
use crate::notes::interface::{ModuleKind, Shape, Usage};
use crate::symbol::Symbol;

impl Stub<'_, '_> {
    /// A bare stub that takes handles has another, to which it leaves all but the usual case.
    pub fn prologue(&mut self, other: Option<Expr>) {
        let count = self.declare_roots();
        let (start, roots) = ([name("entry"), self.flags()], [name("v"), count.into()]);
        let function = match self.pace {
            Pace::Full => runtime("safe_start", start.into_iter().chain(roots.clone())),
            Pace::Quick { .. } => runtime("safe_start_quickly", start),
            Pace::Bare if other.is_some() => name("entry").pipe("Safe_address"),
            Pace::Bare => runtime("safe_start_bare", []),
        };
        self.push(name(if self.pace == Pace::Bare { "SAFE_BARE" } else { "SAFE_FRAME" }));
        let pointer = self.c.pointer_type(&self.function.callee);
        self.push(pointer.declare("function").value(function));

        let (rooting, mut acquiring) = (runtime("safe_root", roots), self.acquiring());
        match self.pace {
            Pace::Full => return self.body.extend(acquiring),
            Pace::Bare => {
                let handing_over = other.and_then(|other| self.handing_over(other));
                return self.body.extend(handing_over);
            }
            Pace::Quick { is_rooted: true } => self.push(rooting),
            Pace::Quick { is_rooted: false } => acquiring.insert(0, rooting.into()),
        }
        self.body.extend(
            self.any_fails(|_| "safe_is_idle").map(|is_busy| Statement::when(is_busy, acquiring)),
        );
    }

    fn handing_over(&self, other: Expr) -> Option<Statement> {
        let values = match self.layout.arity > BYTECODE_ARGUMENTS {
            true => vec![name("arguments")],
            false => (0..self.layout.arity).map(|index| variable('v', index)).collect(),
        };
        // A handle that a callback gets is never free, for it serves only one thread.
        let is_lent = |handle: Symbol| {
            self.c.interface.modules.iter().any(|module| match &module.kind {
                ModuleKind::Handle(cases) if module.name == handle => {
                    cases.iter().any(|(_, handle)| handle.close.is_none())
                }
                _ => false,
            })
        };
        let test = |handle| if is_lent(handle) { "safe_is_idle" } else { "safe_is_free" };
        let is_unusual =
            self.any_fails(test)?.binary(Operator::Or, name("function").prefix(Prefix::Not));
        let call = other.apply(values.into_iter().chain([name("entry")]));
        Some(Statement::when(is_unusual.pipe("Safe_unlikely"), vec![call.returned()]))
    }

    /// Whether one of its handles fails the test, if it takes any.
    fn any_fails(&self, test: impl Fn(Symbol) -> &'static str) -> Option<Expr> {
        let handles =
            self.slots().filter_map(|(number, slot)| Some((number, slot.usage.given_handle()?)));
        let failures = handles
            .map(|(number, handle)| self.argument(number).pipe(test(handle)).prefix(Prefix::Not));
        failures.reduce(|a, b| a.binary(Operator::Or, b))
    }

    /// Gives their number.
    fn declare_roots(&mut self) -> usize {
        let arity = self.layout.arity;
        let argument = |index: usize| match arity > BYTECODE_ARGUMENTS {
            true => name("arguments").index(index),
            false => variable('v', index),
        };
        let is_rooted = matches!(self.pace, Pace::Full | Pace::Quick { is_rooted: true });
        let results = if is_rooted { self.layout.results.len() } else { 0 };
        let unit = || Expr::name("Val_unit");
        let roots = [unit()]
            .into_iter()
            .chain((0..arity).map(argument))
            .chain((0..results).map(|_| unit()));
        let roots = Type::VALUE.array(None).declare("v").value(Expr::Initializer(roots.collect()));
        self.push(roots.attributes((self.pace == Pace::Bare).then(|| name("unused"))));
        1 + arity + results
    }

    fn flags(&self) -> Expr {
        let manner = &self.function.manner;
        let flags = [
            (manner.never_blocks, "OCRAB_NEVER_BLOCKS"),
            (manner.forks, "OCRAB_FORKS"),
            (manner.signals, "OCRAB_SIGNALS"),
            (manner.unwinds, "OCRAB_UNWINDS"),
            (needs_copies(self.function, &self.layout), "SAFE_COPIES"),
            (manner.one_thread, "SAFE_ONE_THREAD"),
        ];
        let flags = flags.into_iter().filter(|(holds, _)| *holds).map(|(_, flag)| Expr::name(flag));
        flags.reduce(|a, b| a.binary(Operator::BitOr, b)).unwrap_or(int(0))
    }

    fn acquiring(&mut self) -> Vec<Statement> {
        let handles = self.slots().filter(|(_, slot)| slot.usage.given_handle().is_some());
        let uses = handles.map(|(number, slot)| {
            let is_optional = matches!(slot.usage.shape(), Some(Shape::Optional(_)));
            let is_consumed = matches!(slot.usage, Usage::Input { is_consumed: true, .. });
            (self.argument(number).address(), is_optional, is_consumed)
        });
        let (uses, locks) =
            (Vec::from_iter(uses), [self.function.manner.lock, self.function.manner.shared_lock]);
        if let ([(root, false, false)], [None, None]) = (&uses[..], locks) {
            return vec![runtime("safe_acquire_one", [root.clone()]).into()];
        }
        let using = |(root, is_optional, is_consumed)| {
            runtime("safe_use", [root, flag(is_optional), flag(is_consumed)]).into()
        };
        let mut statements: Vec<_> = uses.into_iter().map(using).collect();
        if !statements.is_empty() || locks != [None, None] {
            statements.push(
                runtime(
                    "safe_acquire",
                    locks.map(|lock| lock.map_or_else(null, |lock| self.lock(lock))),
                )
                .into(),
            );
        }
        statements
    }

    /// Its address.
    fn lock(&mut self, lock: Symbol) -> Expr {
        let own = format!("lock_{}", spelling::ascii(&lock));
        self.c.add(
            Section::Declarations,
            Type::named("struct safe_lock").declare(own.clone()).specifier("SAFE"),
        );
        name(own).address()
    }
}
