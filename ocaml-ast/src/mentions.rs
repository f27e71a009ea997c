//! The modules that a tree names, which decide what must be compiled before it.

use crate::{
    Arm, Binding, Expr, Item, ItemKind, Module, Name, Path, Pattern, Statement, Type,
    TypeDefinition,
};

pub trait Mentions {
    /// Visits the outermost module of each path, as often as it is named, and even if the tree
    /// defines it. Comments and hand-written source name nothing.
    fn modules(&self, visit: &mut dyn FnMut(&Name));
}

/// Visits the modules of each part in turn.
macro_rules! parts {
    ($visit:ident: $($part:expr),+) => {{ $($part.modules($visit);)+ }};
}

impl<T: Mentions> Mentions for [T] {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        self.iter().for_each(|part| part.modules(visit));
    }
}

impl<T: Mentions> Mentions for Option<T> {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        self.as_slice().modules(visit);
    }
}

/// For the path of anything but a module.
impl Mentions for Path {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        self.modules.first().into_iter().for_each(visit);
    }
}

fn root(module: &Path) -> &Name {
    module.modules.first().unwrap_or(&module.name)
}

impl Mentions for Item {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        use ItemKind::*;
        match &self.kind {
            Let(binding) => binding.modules(visit),
            LetRec(bindings) => bindings.modules(visit),
            Val(_, ty) | External(_, ty, _) => ty.modules(visit),
            Type(TypeDefinition { equation, constructors, .. }) => {
                equation.modules(visit);
                constructors.iter().for_each(|(_, arguments)| arguments.modules(visit));
            }
            Exception(_, arguments) => arguments.modules(visit),
            ExceptionAlias(_, other) => other.modules(visit),
            Module { signature, definition, .. } => parts!(visit: signature, definition),
            ModuleType(_, signature) => signature_modules(signature, visit),
            Include(module) | Open(module) => module.modules(visit),
            ModuleSubstitution(_, module) | OpenShadowing(module) => visit(root(module)),
            Attribute(_) | Comment(_) | Text(_) | Source(_) => {}
        }
    }
}

/// The bare name of a module type is no module.
fn signature_modules(signature: &Module, visit: &mut dyn FnMut(&Name)) {
    match signature {
        Module::Name(path) => path.modules(visit),
        _ => signature.modules(visit),
    }
}

impl Mentions for Module {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        match self {
            Self::Name(path) => visit(root(path)),
            Self::Struct(items) | Self::Sig(items) => items.modules(visit),
            Self::Apply(functor, arguments) => {
                visit(root(functor));
                arguments.modules(visit);
            }
            Self::TypeOf(module) => module.modules(visit),
            Self::With(signature, constraints) => {
                signature_modules(signature, visit);
                constraints.iter().for_each(|(_, _, ty)| ty.modules(visit));
            }
            Self::Unpack(value, signature) => parts!(visit: value, signature),
        }
    }
}

impl Mentions for Type {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        match self {
            Self::Named(path, arguments) => parts!(visit: arguments, path),
            Self::Variable(_) => {}
            Self::Function(parameters, result) => {
                parameters.iter().for_each(|(_, ty)| ty.modules(visit));
                result.modules(visit);
            }
            Self::Tuple(parts) => parts.modules(visit),
            Self::Tags(tags) => tags.iter().for_each(|(_, argument)| argument.modules(visit)),
            Self::Attributed(ty, _) => ty.modules(visit),
            Self::Package(signature) => signature.modules(visit),
        }
    }
}

impl Mentions for Expr {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        match self {
            Self::Literal(_) | Self::Name(_) => {}
            Self::Path(path) => path.modules(visit),
            Self::Apply(function, arguments) => parts!(visit: function, arguments),
            Self::Labelled(_, inner)
            | Self::Negate(inner)
            | Self::NegateFloat(inner)
            | Self::Deref(inner)
            | Self::Field(inner, _)
            | Self::Commented(inner, _) => inner.modules(visit),
            Self::Infix(a, _, b) | Self::While(a, b) => parts!(visit: a, b),
            Self::Tuple(parts) | Self::List(parts) | Self::Array(parts) => parts.modules(visit),
            Self::Constraint(value, ty) => parts!(visit: value, ty),
            Self::Fun(parameters, body) => parts!(visit: parameters, body),
            Self::If(condition, then, otherwise) => parts!(visit: condition, then, otherwise),
            Self::Match(subject, arms) | Self::Try(subject, arms) => parts!(visit: subject, arms),
            Self::For(range) => parts!(visit: range.first, range.last, range.body),
            Self::Block(statements, result) => parts!(visit: statements, result),
        }
    }
}

impl Mentions for Statement {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        match self {
            Self::Let(binding) => binding.modules(visit),
            Self::LetRec(bindings) => bindings.modules(visit),
            Self::Exception(_, argument) => argument.modules(visit),
            Self::Open(module) => visit(root(module)),
            Self::Do(expr) => expr.modules(visit),
        }
    }
}

impl Mentions for Binding {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        parts!(visit: self.pattern, self.parameters, self.ty, self.value)
    }
}

impl Mentions for Arm {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        parts!(visit: self.0, self.1)
    }
}

impl Mentions for Pattern {
    fn modules(&self, visit: &mut dyn FnMut(&Name)) {
        match self {
            Self::Name(_) | Self::Literal(_) | Self::Labelled(_) => {}
            Self::Path(constructor) => constructor.modules(visit),
            Self::Constructor(constructor, argument) => parts!(visit: constructor, argument),
            Self::Tuple(parts) | Self::Or(parts) => parts.modules(visit),
            Self::Constraint(inner, ty) => parts!(visit: inner, ty),
            Self::Exception(inner) => inner.modules(visit),
        }
    }
}
