//! The variables and labels in scope, and which of them a name means.

use super::Checker;
use super::binding::{Binding, Variable};
use crate::eval::Answer;
use crate::model::Type;
use crate::model::body::LocalId;
use crate::resolve::Namespace;
use crate::syntax::ast::{self, Name};

impl Checker<'_> {
    pub(super) fn declare(&mut self, name: Name, ty: Type, mutable: bool) -> LocalId {
        let local = self.local(name.0, ty, mutable);
        let binding = Binding::Variable(name, Variable::Local(local), self.frame.module);
        self.frame.bindings.push(binding);
        local
    }

    /// The bindings that have the name, the innermost first.
    fn bindings(&self, mut name: Name) -> impl Iterator<Item = &Binding> {
        self.frame.bindings.iter().rev().filter(move |binding| match binding {
            Binding::Variable(own, ..) | Binding::Label(own, _) => *own == name,
            Binding::Macro(definition) => {
                name.1 = name.1.beyond(*definition);
                false
            }
        })
    }

    pub(super) fn variable(&self, path: &ast::Path) -> Option<&Variable> {
        let (variable, home) =
            self.bindings(Name(path.as_name()?, path.mark)).find_map(|binding| match binding {
                Binding::Variable(_, variable, home) => Some((variable, *home)),
                _ => None,
            })?;
        // An item of an inner block hides it.
        let item = |module| {
            self.evaluator.program.resolve(module, path, Namespace::Values, self.witness).ok()
        };
        (home == self.frame.module || item(home) == item(self.frame.module)).then_some(variable)
    }

    pub(super) fn label(&self, name: Name) -> Option<usize> {
        self.bindings(name).find_map(|binding| match binding {
            Binding::Label(_, exit) => Some(*exit),
            _ => None,
        })
    }

    /// Checks something whose bindings end with it.
    pub(super) fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> Answer<T>) -> Answer<T> {
        let (bindings, module) = (self.frame.bindings.len(), self.frame.module);
        let result = check(self);
        self.frame.bindings.truncate(bindings);
        self.frame.module = module;
        result
    }
}
