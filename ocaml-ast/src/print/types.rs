//! Type expressions.

use super::layout::Printer;
use crate::{Label, Path, Type};

impl Printer<'_> {
    pub fn ty(&mut self, ty: &Type) {
        match ty {
            Type::Named(name, arguments) => {
                self.type_arguments(arguments);
                self.path(name);
            }
            Type::Variable(name) => {
                self.text("'");
                self.text(name);
            }
            Type::Function(parameters, result) => self.group(|p| {
                for (label, ty) in parameters {
                    match label {
                        Label::None => {}
                        Label::Named(name) => p.out.extend([name, ":"]),
                        Label::Optional(name) => p.out.extend(["?", name, ":"]),
                    }
                    p.parenthesised(matches!(ty, Type::Function(..)), |p| p.ty(ty));
                    p.text(" ->");
                    p.space();
                }
                if parameters.is_empty() {
                    p.text("unit -> ");
                }
                p.ty(result);
            }),
            Type::Tuple(parts) => self.product(parts),
            Type::Tags(tags) => {
                self.text("[ ");
                self.separated(
                    tags,
                    |p| p.text(" | "),
                    |p, (name, argument)| {
                        p.text("`");
                        p.constructor(name, argument.as_slice());
                    },
                );
                self.text(" ]");
            }
            Type::Package(signature) => {
                self.text("(module ");
                self.path(signature);
                self.text(")");
            }
            Type::Attributed(ty, name) => {
                self.text("(");
                self.simple_type(ty);
                self.out.extend(["[@", name, "])"]);
            }
        }
    }

    pub fn path(&mut self, path: &Path) {
        if !path.module.is_empty() {
            self.text(&path.module);
            self.out.push('.');
        }
        self.text(&path.name);
    }

    pub fn type_arguments(&mut self, arguments: &[Type]) {
        match arguments {
            [] => return,
            [only] => self.simple_type(only),
            _ => self.parenthesised(true, |p| p.separated(arguments, |p| p.text(", "), Self::ty)),
        }
        self.text(" ");
    }

    /// `Name of a * b`.
    pub fn constructor(&mut self, name: &str, arguments: &[Type]) {
        self.text(name);
        if !arguments.is_empty() {
            self.text(" of ");
            self.product(arguments);
        }
    }

    fn product(&mut self, parts: &[Type]) {
        self.separated(parts, |p| p.text(" * "), Self::simple_type);
    }

    fn simple_type(&mut self, ty: &Type) {
        self.parenthesised(matches!(ty, Type::Function(..) | Type::Tuple(_)), |p| p.ty(ty));
    }

    pub fn parenthesised(&mut self, needed: bool, inside: impl FnOnce(&mut Self)) {
        if !needed {
            return inside(self);
        }
        self.text("(");
        self.align(inside);
        self.text(")");
    }
}
