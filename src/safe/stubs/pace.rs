//! How many of a stub's steps a function can do without. `runtime/frame.h` says why that is safe.

use super::convert::scalar_of;
use crate::notes::interface::{Extent, Function, ResultRole, Scalar, Sequence, Shape, Usage};
use crate::safe::signature::Layout;

/// The largest output that is a local variable, in bytes.
pub const LOCAL_BYTES: u64 = 512;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Full,
    /// It acquires its handles only if they are not idle. It has roots only then too, unless it
    /// needs a value after it has allocated another.
    Quick {
        is_rooted: bool,
    },
    /// It has no frame, and leaves handles that are not free to a quick stub.
    Bare,
}

impl Pace {
    pub fn of(function: &Function, layout: &Layout) -> Self {
        let manner = &function.manner;
        let usages = || function.slots.iter().map(|slot| &slot.usage);
        let is_special = manner.forks
            || manner.signals
            || manner.unwinds
            || manner.lock.or(manner.shared_lock).is_some();
        let makes_handle = layout
            .results
            .iter()
            .any(|result| matches!(result.shape.required(), Shape::Handle(..)));
        let is_rooted = layout.results.len() > 1
            || usages().any(|usage| {
                matches!(usage, Usage::Buffer { .. } | Usage::Struct { handle: Some(_), .. })
            });
        let result_needs_frame = matches!(&function.result, ResultRole::Value(shape, _) if !is_read_without_frame(shape));
        if !manner.never_blocks || is_special || makes_handle || usages().any(needs_acquiring) {
            Self::Full
        } else if is_rooted
            || manner.nonblocking
            || result_needs_frame
            || function.failure.grow.is_some()
            || usages().any(|usage| needs_frame(usage, needs_copies(function, layout)))
        {
            Self::Quick { is_rooted }
        } else {
            Self::Bare
        }
    }
}

/// Whether C must not be given pointers into OCaml's heap, even with the runtime lock. What is read
/// after the call may point into an argument, and closing a child releases the lock.
pub fn needs_copies(function: &Function, layout: &Layout) -> bool {
    let is_read_back = |shape: &Shape| {
        scalar_of(shape) == Some(Scalar::Pointer) || matches!(shape.content(), Shape::Record(_))
    };
    let moves = |usage: &Usage| {
        matches!(
            usage,
            Usage::Update(_) | Usage::Callback { .. } | Usage::Input { is_consumed: true, .. }
        )
    };
    function.slots.iter().any(|slot| moves(&slot.usage))
        || layout.results.iter().any(|result| is_read_back(&result.shape))
}

/// Acquiring also takes a handle out of its option, and finds the one that owns what is kept.
fn needs_acquiring(usage: &Usage) -> bool {
    match usage {
        Usage::Input { shape: Shape::Optional(shape), .. }
            if matches!(**shape, Shape::Handle(..)) =>
        {
            true
        }
        Usage::Input { is_kept, is_consumed, .. } => *is_kept || *is_consumed,
        usage => matches!(usage, Usage::Callback { .. }),
    }
}

fn needs_frame(usage: &Usage, copies: bool) -> bool {
    match usage {
        Usage::Input { shape, is_path, .. } => match shape.required() {
            Shape::Number(..) | Shape::Handle(..) => false,
            Shape::Pointer { to, .. } if !copies && !is_path => !matches!(
                **to,
                Shape::Sequence(
                    Sequence::Text | Sequence::Data,
                    Extent::Counted | Extent::Terminated
                )
            ),
            _ => true,
        },
        Usage::Output { target, .. } => !matches!(target.required(), Shape::Number(..)),
        Usage::Read(shape) => !is_read_without_frame(shape),
        Usage::Struct { size, free, .. } => *size > LOCAL_BYTES || free.is_some(),
        Usage::Length { .. } | Usage::Fixed(..) | Usage::Request(_) | Usage::Ignored => false,
        _ => true,
    }
}

fn is_read_without_frame(shape: &Shape) -> bool {
    match shape {
        Shape::Number(..) | Shape::Sequence(Sequence::Text | Sequence::Data, _) => true,
        Shape::Optional(shape) | Shape::Pointer { to: shape, free: None, .. } => {
            is_read_without_frame(shape)
        }
        _ => false,
    }
}
