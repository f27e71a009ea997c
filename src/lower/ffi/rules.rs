//! What a declaration cannot say about a C function. Nothing else reads the conventions.

use super::conventions::{self, Rule};
use super::operand::Kind;
use super::prototype::Prototype;
use super::step::Step;
use crate::lower::Context;
use crate::model::{Int, Link, Path, Signature, Type};

#[derive(Debug, Default)]
pub struct Rules {
    pub is_unavailable: bool,
    pub never_blocks: bool,
    pub has_nonblocking: bool,
    /// Those of `ocrab_import.h`.
    pub flags: Vec<&'static str>,
    pub steps: Vec<Step>,
}

impl Rules {
    /// A rule holds only where the arguments and result are of the kinds that its manual page has.
    pub fn of(
        cx: &Context,
        path: Path,
        link: &Link,
        signature: &Signature,
        prototype: &Prototype,
    ) -> Self {
        let kind = |index: usize| prototype.parameters.get(index).map(|operand| &operand.kind);
        let is_pointer = |index| matches!(kind(index), Some(Kind::Pointer { .. }));
        let all = 0..prototype.parameters.len();
        let functions = all.clone().filter(|&index| matches!(kind(index), Some(Kind::Function(_))));
        let result = &prototype.result.kind;
        let integer = if let Kind::Int(integer, _) = result { Some(integer.int) } else { None };

        let mut rules = Self::default();
        let (flags, steps) = (&mut rules.flags, &mut rules.steps);
        let refuses = |&index: &usize| refuses_closures(&path.name, signature.parameters[index].ty);
        steps.extend(functions.clone().filter(refuses).map(Step::RefuseClosure));
        for rule in conventions::of_function(&path.name, &link.symbol) {
            match rule {
                Rule::Unavailable => rules.is_unavailable = true,
                Rule::Nonblocking => rules.has_nonblocking = integer.is_some_and(|int| int.signed),
                Rule::NeverBlocks => {
                    rules.never_blocks = true;
                    flags.push("OCRAB_NEVER_BLOCKS");
                }
                Rule::Forks => flags.push("OCRAB_FORKS"),
                Rule::Signals => flags.push("OCRAB_SIGNALS"),
                Rule::SystemCall
                    if prototype.variadic
                        && all.len() == 1
                        && matches!(kind(0), Some(Kind::Int(..))) =>
                {
                    steps.push(Step::RouteSyscall);
                }
                Rule::Fails(flag @ "OCRAB_ERRNO_ALONE") => flags.push(flag),
                Rule::Fails(flag @ "OCRAB_ZERO_FAILS") if integer.is_some() => flags.push(flag),
                Rule::Fails(flag) if integer == Some(Int::I32) => flags.push(flag),
                Rule::StartsThread => steps.extend(functions.clone().map(Step::RequireThreads)),
                Rule::Frees if is_pointer(0) => steps.push(Step::RefuseOwned(0)),
                Rule::Drops if is_pointer(0) => steps.push(Step::Drop(0)),
                Rule::Retains(index) if is_pointer(index) => steps.push(Step::Retain(index)),
                Rule::HoldsLast(index) if is_pointer(index) => steps.push(Step::HoldLast(index)),
                Rule::Holds { argument, key }
                    if is_pointer(argument)
                        && key.map_or(matches!(result, Kind::Pointer { .. }), is_pointer) =>
                {
                    steps.push(Step::Hold { argument, key });
                }
                Rule::Lends => {
                    let target = |index: usize| cx.target(signature.parameters[index].ty).peeled();
                    let owner = all.clone().rfind(|&owner| {
                        is_pointer(owner)
                            && is_pointer(owner + 1)
                            && matches!(target(owner), Type::Record(_))
                            && matches!(target(owner + 1), Type::Int(int) if int.bits == 8)
                    });
                    steps.extend(owner.map(|owner| Step::Lend { owner, buffer: owner + 1 }));
                }
                _ => {}
            }
        }
        rules
    }
}

/// Whether a function, a field or a type of this name would make a closure a signal handler.
pub fn refuses_closures(name: &str, ty: Type) -> bool {
    conventions::lists(name, Rule::NoClosures) || has_name(ty, Rule::NoClosures)
}

pub fn is_bit_pattern(ty: Type) -> bool {
    has_name(ty, Rule::BitPattern)
}

pub fn is_complex(record: &str) -> bool {
    conventions::lists(record, Rule::Complex)
}

/// Whether one of the type's aliases has the rule.
fn has_name(ty: Type, rule: Rule) -> bool {
    match ty {
        Type::Alias(path, target) => {
            conventions::lists(&path.name, rule) || has_name(*target, rule)
        }
        Type::Nullable(pointer) => has_name(*pointer, rule),
        _ => false,
    }
}
