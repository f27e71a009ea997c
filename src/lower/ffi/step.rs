//! What a stub does with its arguments besides passing them: refusing some, and keeping others alive.

use crate::c::{Expr, Statement};

/// Arguments are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// C would call the function where OCaml cannot run.
    RefuseClosure(usize),
    /// C calls the function from a new thread.
    RequireThreads(usize),
    /// The arguments say what C does, so the runtime looks at them.
    RouteSyscall,
    /// C frees the memory.
    RefuseOwned(usize),
    /// C frees what the first pointer in the memory points to.
    RefuseOwnedTarget(usize),
    /// C keeps the pointer for as long as it likes.
    Retain(usize),
    /// The same, in a call whose flags have this one.
    RetainIf {
        argument: usize,
        flags: usize,
        flag: u64,
    },
    /// C keeps the pointer until the next call with another.
    HoldLast(usize),
    /// C keeps the pointer until a `Drop` of the key, which is an argument or else the result.
    Hold {
        argument: usize,
        key: Option<usize>,
    },
    Drop(usize),
    /// C fills the owner with pointers into the buffer.
    Lend {
        owner: usize,
        buffer: usize,
    },
}

impl Step {
    /// What stands for it in the name of a stub.
    pub fn word(self) -> String {
        match self {
            Self::RefuseClosure(index) => format!("noclosure{index}"),
            Self::RequireThreads(index) => format!("thread{index}"),
            Self::RouteSyscall => "syscall".into(),
            Self::RefuseOwned(index) => format!("free{index}"),
            Self::RefuseOwnedTarget(index) => format!("freein{index}"),
            Self::RetainIf { argument, flags, flag } => {
                format!("retain{argument}if{flags}has{flag}")
            }
            Self::Retain(index) => format!("retain{index}"),
            Self::HoldLast(index) => format!("holdlast{index}"),
            Self::Hold { argument, key: Some(key) } => format!("hold{argument}by{key}"),
            Self::Hold { argument, key: None } => format!("hold{argument}"),
            Self::Drop(index) => format!("drop{index}"),
            Self::Lend { owner, buffer } => format!("lend{buffer}to{owner}"),
        }
    }

    /// Whether it changes what is alive once the arguments are converted, which may allocate.
    pub fn keeps(self) -> bool {
        !matches!(
            self,
            Self::RefuseClosure(_)
                | Self::RequireThreads(_)
                | Self::RouteSyscall
                | Self::RefuseOwned(_)
                | Self::RefuseOwnedTarget(_)
                | Self::RetainIf { .. }
        )
    }

    /// What comes before the arguments are converted. It allocates only to raise.
    pub fn refusal(self, value: impl Fn(usize) -> Expr) -> Option<Statement> {
        let (function, index) = match self {
            Self::RefuseClosure(index) => ("ocrab_refuse_closure", index),
            Self::RequireThreads(index) => ("ocrab_require_threads", index),
            Self::RefuseOwned(index) => ("ocrab_refuse_owned", index),
            Self::RefuseOwnedTarget(index) => ("ocrab_refuse_owned_target", index),
            _ => return None,
        };
        Some(Expr::call(function, [function_name(), value(index)]).into())
    }

    /// What comes just before the call. `held` is a root.
    pub fn before(self, pointer: impl Fn(usize) -> Expr, held: &Expr) -> Option<Statement> {
        match self {
            Self::Retain(index) => Some(pointer(index).pipe("ocrab_retain").into()),
            // Once the call has returned, another thread may be given the same address.
            Self::Drop(index) => Some(held.clone().assign(pointer(index).pipe("ocrab_take"))),
            _ => None,
        }
    }

    /// What comes after a call that has given OCaml this outcome.
    pub fn after(self, pointer: impl Fn(usize) -> Expr, outcome: &Expr) -> Option<Statement> {
        let call = match self {
            Self::HoldLast(index) => {
                Expr::call("ocrab_hold_last", [function_name(), pointer(index)])
            }
            Self::Hold { argument, key } => {
                let result = || Expr::call("Ocrab_result", [Expr::name("entry"), outcome.clone()]);
                Expr::call("ocrab_hold", [key.map_or_else(result, &pointer), pointer(argument)])
            }
            Self::Lend { owner, buffer } => {
                Expr::call("ocrab_lend", [pointer(owner), pointer(buffer)])
            }
            _ => return None,
        };
        Some(call.into())
    }
}

fn function_name() -> Expr {
    Expr::name("entry").pipe("Ocrab_import").arrow("name")
}
