//! Variables. Each is distinct from all others, so code can move without capturing one.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};

/// The binder holds one handle and each use another, so the count of uses is always up to date.
#[derive(Clone)]
pub struct Variable(Rc<Names>);

#[derive(Default)]
struct Names {
    rust: OnceCell<String>,
    /// What to call a temporary, should it remain.
    hint: Option<String>,
    ocaml: OnceCell<ocaml_ast::Name>,
}

/// Watches a variable without counting as a use.
pub struct Liveness(Weak<Names>);

impl Variable {
    pub fn temporary() -> Self {
        Self(Rc::default())
    }

    /// A temporary for a new form of this variable's value.
    pub fn successor(&self) -> Self {
        Self(Rc::new(Names { hint: self.stem().map(str::to_owned), ..Names::default() }))
    }

    pub fn named(name: &str) -> Self {
        let variable = Self::temporary();
        variable.suggest(name);
        variable
    }

    /// Names a temporary after the Rust variable whose value it holds.
    pub fn suggest(&self, name: &str) {
        self.0.rust.get_or_init(|| name.to_owned());
    }

    /// Whether it stands for no variable of Rust's.
    pub fn is_temporary(&self) -> bool {
        self.0.rust.get().is_none()
    }

    pub fn stem(&self) -> Option<&str> {
        self.0.rust.get().or(self.0.hint.as_ref()).map(String::as_str)
    }

    /// It is set when the binder is emitted.
    pub fn ocaml_name(&self) -> &OnceCell<ocaml_ast::Name> {
        &self.0.ocaml
    }

    /// To be asked of the binder's handle.
    pub fn uses(&self) -> usize {
        Rc::strong_count(&self.0) - 1
    }

    pub fn liveness(&self) -> Liveness {
        Liveness(Rc::downgrade(&self.0))
    }

    /// Unique among the variables that exist. It differs from run to run.
    pub fn id(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }
}

impl PartialEq for Variable {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Liveness {
    pub fn is_dead(&self) -> bool {
        self.0.strong_count() == 0
    }
}
