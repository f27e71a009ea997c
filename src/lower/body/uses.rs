//! How the functions of a model use each other, on any platform.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::body::{Expr, ExprKind, Node};
use crate::model::{Item, Model, Path, Pointee, Type, Value};

#[derive(Default)]
pub struct Uses {
    called: FxHashSet<Path>,
    pointed_to: FxHashSet<Path>,
    /// Those that cast an integer to a pointer.
    forging: FxHashSet<Path>,
    /// The greatest number of expressions and all the callees of each function, over all platforms.
    sizes: FxHashMap<Path, (usize, Vec<Path>)>,
}

/// A function is inlined if it has at most this many expressions, with those that it inlines.
const MOST_INLINED: usize = 200;

impl Uses {
    pub fn new(model: &Model) -> Self {
        let mut uses = Self::default();
        for entry in &model.entries {
            match &entry.item {
                Item::Const { value, .. } | Item::Static { value, .. } => uses.note_pointers(value),
                Item::Function { body: Some(body), .. } => uses.note_body(entry.path, &body.expr),
                _ => {}
            }
        }
        uses
    }

    pub fn is_called(&self, path: Path) -> bool {
        self.called.contains(&path)
    }

    pub fn is_pointed_to(&self, path: Path) -> bool {
        self.pointed_to.contains(&path)
    }

    /// Whether the function is small with all that it calls. A recursive one is not.
    pub fn is_small(&self, path: Path) -> bool {
        self.room_after(path, MOST_INLINED).is_some()
    }

    /// Whether the function, and all that it calls, is sure to reach memory only through pointers
    /// that the GC sees. C does not, nor does a cast of an integer.
    pub fn is_traceable(&self, path: Path) -> bool {
        let all_are =
            |(_, callees): &(_, Vec<Path>)| callees.iter().all(|&callee| self.is_traceable(callee));
        self.is_small(path)
            && !self.forging.contains(&path)
            && self.sizes.get(&path).is_some_and(all_are)
    }

    fn room_after(&self, path: Path, room: usize) -> Option<usize> {
        let Some((size, callees)) = self.sizes.get(&path) else { return Some(room) };
        callees
            .iter()
            .try_fold(room.checked_sub(*size)?, |room, &callee| self.room_after(callee, room))
    }

    fn note_pointers(&mut self, value: &Value) {
        value.pointees(&mut |to| {
            if let Pointee::Function(path) = to {
                self.pointed_to.insert(*path);
            }
        });
    }

    fn note_body(&mut self, path: Path, body: &Expr) {
        let (mut size, mut callees) = (0, Vec::new());
        body.walk(&mut |node| {
            let Node::Expr(expr) = node else { return };
            size += 1;
            match &expr.kind {
                ExprKind::Call(callee, _) => {
                    self.called.insert(*callee);
                    callees.push(*callee);
                }
                // It may lead anywhere, so also back here.
                ExprKind::CallPointer(..) => callees.push(path),
                ExprKind::Cast(operand) | ExprKind::Transmute(operand)
                    if matches!(operand.ty, Type::Int(_)) && expr.ty.pointee().is_some() =>
                {
                    self.forging.insert(path);
                }
                ExprKind::Const(value, _) => self.note_pointers(value),
                _ => {}
            }
        });
        let (largest, known) = self.sizes.entry(path).or_default();
        *largest = size.max(*largest);
        callees.retain(|callee| !known.contains(callee));
        known.extend(callees);
    }
}
