//! Type variables and unification.
//!
//! A body is checked until a pass makes no new variable. A variable belongs to a place in the
//! source, so a later pass finds it solved, and builds its expressions from known types alone.

use std::cell::RefCell;

use internment::Intern;
use rustc_hash::FxHashMap;

use super::paths::is_core;
use crate::model::{Int, Path, Type};

pub struct Inference<'s> {
    /// Gives an `Option` the form that suits its content.
    nullable: &'s dyn Fn(Type) -> Type,
    /// The numbers whose types rustc may infer from a trait's `impl`s, where OCrab knows none.
    bounded: RefCell<Vec<Type>>,
    variables: RefCell<Vec<Variable>>,
    origins: RefCell<FxHashMap<Origin, u32>>,
}

/// An inlined function, the address of a syntax node in it, and a number.
type Origin = (Option<Path>, usize, usize);

/// Makes the variables of one body, or of one function that is inlined in it.
#[derive(Clone, Copy)]
pub struct Holes<'s> {
    pub inference: &'s Inference<'s>,
    pub site: Option<Path>,
    /// In an expression's or a pattern's path, arguments that are left out do not take their defaults.
    pub in_value_path: bool,
}

#[derive(Clone, Copy)]
enum Variable {
    /// With the type that it takes if nothing decides it.
    Open(Class, Option<Type>),
    Solved(Type),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Any,
    Integer,
    Float,
}

/// An array length with this bit is a variable, which a [`Type::Const`] solves.
pub const UNKNOWN_LENGTH: u64 = 1 << 63;

impl Holes<'_> {
    /// The `index`th variable of a syntax node.
    pub fn at<N>(self, node: &N, index: usize, class: Class) -> Type {
        let inference = self.inference;
        let id = *inference
            .origins
            .borrow_mut()
            .entry((self.site, std::ptr::from_ref(node).addr(), index))
            .or_insert_with(|| {
                inference.variables.borrow_mut().push(Variable::Open(class, None));
                inference.count() as u32 - 1
            });
        inference.resolve(Type::Unknown(id))
    }
}

impl<'s> Inference<'s> {
    pub fn new(nullable: &'s dyn Fn(Type) -> Type) -> Self {
        let (bounded, variables, origins) = Default::default();
        Self { nullable, bounded, variables, origins }
    }

    /// Notes that the numbers in a type must not fall back to `i32` or `f64`.
    pub fn bound(&self, ty: Type) {
        self.bounded.borrow_mut().push(ty);
    }

    pub fn has_open_bound(&self) -> bool {
        let is_number = |ty| self.class(ty).is_some_and(|class| class != Class::Any);
        self.bounded
            .borrow()
            .iter()
            .any(|&ty| mentions(self.resolve(ty), &mut |inner| is_number(inner)))
    }

    /// Whether [`Self::unify`] would succeed.
    pub fn may_unify(&self, a: Type, b: Type) -> bool {
        let before = self.variables.borrow().clone();
        let succeeds = self.unify(a, b);
        self.variables.replace(before);
        succeeds
    }

    pub fn count(&self) -> usize {
        self.variables.borrow().len()
    }

    /// Closes every variable that is still open.
    pub fn settle(&self) {
        for id in 0..self.count() {
            if let Variable::Open(_, Some(suggested)) = self.get(id as u32) {
                self.unify(Type::Unknown(id as u32), suggested);
            }
        }
        for variable in self.variables.borrow_mut().iter_mut() {
            *variable = match *variable {
                Variable::Open(Class::Integer, _) => Variable::Solved(Type::Int(Int::I32)),
                Variable::Open(Class::Float, _) => Variable::Solved(Type::F64),
                other => other,
            };
        }
    }

    pub fn suggest(&self, variable: Type, ty: Type) {
        if let Type::Unknown(id) = variable
            && let Variable::Open(_, suggestion) = &mut self.variables.borrow_mut()[id as usize]
        {
            *suggestion = Some(ty);
        }
    }

    /// What is known of a type that is still a variable.
    pub fn class(&self, ty: Type) -> Option<Class> {
        let Type::Unknown(id) = self.resolve(ty) else { return None };
        if let Variable::Open(class, _) = self.get(id) { Some(class) } else { None }
    }

    /// The type with all that is known filled in.
    pub fn resolve(&self, ty: Type) -> Type {
        match ty {
            _ if self.count() == 0 => ty,
            Type::Unknown(id) => match self.get(id) {
                Variable::Solved(solution) => self.resolve(solution),
                Variable::Open(..) => ty,
            },
            Type::Array(element, length) if length >= UNKNOWN_LENGTH => {
                array(self.resolve(*element), self.resolve(length_type(length)))
            }
            _ => (self.nullable)(ty.map(&mut |inner| self.resolve(inner))),
        }
    }

    pub fn unify(&self, a: Type, b: Type) -> bool {
        let (a, b) = (self.resolve(a), self.resolve(b));
        let all = |a: &[Type], b: &[Type]| {
            a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| self.unify(a, b))
        };
        match (a, b) {
            _ if a == b => true,
            (Type::Unknown(id), other) if self.class(a) == Some(Class::Any) => {
                self.solve(id, other)
            }
            (other, Type::Unknown(id)) | (Type::Unknown(id), other) => self.solve(id, other),
            (Type::Pointer { mutable: m, to: a }, Type::Pointer { mutable: n, to: b })
            | (Type::Reference { mutable: m, to: a }, Type::Reference { mutable: n, to: b }) => {
                m == n && self.unify(*a, *b)
            }
            (Type::Array(a, m), Type::Array(b, n)) => {
                self.unify(length_type(m), length_type(n)) && self.unify(*a, *b)
            }
            (Type::Slice(a), Type::Slice(b)) => self.unify(*a, *b),
            (Type::Function(a), Type::Function(b)) => {
                let types = |signature: &crate::model::Signature| Vec::from_iter(signature.types());
                (a.abi, a.variadic) == (b.abi, b.variadic) && all(&types(&a), &types(&b))
            }
            _ if let Some((a, b)) = optional(a).zip(optional(b)) => self.unify(a, b),
            (Type::Record(a), Type::Record(b)) => {
                (a.krate, &a.modules, a.name) == (b.krate, &b.modules, b.name)
                    && all(&a.arguments, &b.arguments)
            }
            _ => false,
        }
    }

    fn solve(&self, id: u32, ty: Type) -> bool {
        let fits = match self.class(Type::Unknown(id)) {
            Some(Class::Integer) if matches!(ty, Type::Int(_)) => true,
            Some(Class::Float) if matches!(ty, Type::F32 | Type::F64) => true,
            Some(Class::Any) => !mentions(ty, &mut |inner| inner == Type::Unknown(id)),
            class => class == self.class(ty),
        };
        if fits {
            self.variables.borrow_mut()[id as usize] = Variable::Solved(ty);
        }
        fits
    }

    fn get(&self, id: u32) -> Variable {
        self.variables.borrow()[id as usize]
    }
}

pub fn length_type(length: u64) -> Type {
    if length >= UNKNOWN_LENGTH { Type::Unknown(length as u32) } else { Type::Const(length) }
}

pub fn array(element: Type, length: Type) -> Type {
    let length = match length {
        Type::Const(length) => length,
        Type::Unknown(id) => UNKNOWN_LENGTH | u64::from(id),
        _ => unreachable!("a length is a constant"),
    };
    Type::Array(Intern::new(element), length)
}

/// Whether the test holds of the type or of one written inside it.
pub fn mentions(ty: Type, test: &mut impl FnMut(Type) -> bool) -> bool {
    test(ty)
        || match ty {
            Type::Array(element, length) => mentions(*element, test) || test(length_type(length)),
            Type::Pointer { to, .. }
            | Type::Reference { to, .. }
            | Type::Slice(to)
            | Type::Nullable(to)
            | Type::Alias(_, to) => mentions(*to, test),
            Type::Function(signature) => signature.types().any(|ty| mentions(ty, test)),
            Type::Record(path) => path.arguments.iter().any(|&argument| mentions(argument, test)),
            _ => false,
        }
}

pub fn is_open(ty: Type) -> bool {
    mentions(ty, &mut |inner| matches!(inner, Type::Unknown(_)))
}

/// What an `Option` holds.
pub fn optional(ty: Type) -> Option<Type> {
    match ty {
        Type::Nullable(pointer) => Some(*pointer),
        Type::Record(path) if is_core(path, "Option") => Some(path.arguments[0]),
        _ => None,
    }
}
