//! Items and modules. Each item is laid out by itself, so a module may be of any size.

use std::borrow::Borrow;

use super::layout::Printer;
use crate::{Attribute, Item, ItemKind, Module, TypeDefinition};

impl Printer<'_> {
    /// `enclosed` says that nothing else will be put beside these items.
    pub fn items(&mut self, items: &[impl Borrow<Item>], enclosed: bool) {
        let mut previous_was_long = false;
        for (index, item) in items.iter().map(Borrow::borrow).enumerate() {
            let is_text = matches!(item.kind, ItemKind::Text(_));
            let is_documented = item.doc.is_some() || is_text;
            let apart = previous_was_long || (is_documented && (index > 0 || !enclosed));
            if apart {
                self.text("\n");
            }
            let start = self.out.len();
            if let Some(doc) = &item.doc {
                self.doc(doc);
            }
            self.item(item);
            previous_was_long = is_text || self.out[start..].trim_end_matches('\n').contains('\n');
            if previous_was_long && !apart && index > 0 {
                self.out.insert(start, '\n');
            }
            if is_text && !enclosed && index + 1 == items.len() {
                self.text("\n");
            }
        }
    }

    fn item(&mut self, item: &Item) {
        match &item.kind {
            ItemKind::Comment(text) => return self.comment(text),
            ItemKind::Text(doc) => return self.doc(doc),
            ItemKind::Source(text) => return self.source(text),
            _ => self.begin_line(),
        }
        match &item.kind {
            ItemKind::Let(binding) => self.bindings("", std::slice::from_ref(binding)),
            ItemKind::LetRec(bindings) => self.bindings(" rec", bindings),
            ItemKind::Val(name, ty) => self.group(|p| {
                p.out.extend(["val ", name, " :"]);
                p.hang(|p| p.ty(ty));
            }),
            ItemKind::External(name, ty, primitives) => self.group(|p| {
                p.out.extend(["external ", name, " :"]);
                p.hang(|p| p.ty(ty));
                p.hang(|p| p.text("="));
                for primitive in primitives {
                    p.text(" ");
                    p.quoted(b'"', primitive.as_bytes());
                }
            }),
            ItemKind::Type(definition) => self.group(|p| p.type_definition(definition)),
            ItemKind::Exception(name, arguments) => {
                self.text("exception ");
                self.constructor(name, arguments);
            }
            ItemKind::ExceptionAlias(name, other) => {
                self.out.extend(["exception ", name, " = "]);
                self.path(other);
            }
            ItemKind::Module { name, signature, definition } => {
                self.out.extend(["module ", name]);
                signature.iter().for_each(|module| self.module(" : ", module));
                definition.iter().for_each(|module| self.module(" = ", module));
            }
            ItemKind::ModuleType(name, signature) => {
                self.out.extend(["module type ", name]);
                self.module(" = ", signature);
            }
            ItemKind::Include(module) => self.module("include ", module),
            ItemKind::Open(module) => self.module("open ", module),
            ItemKind::OpenShadowing(module) => {
                self.text("open! ");
                self.path(module);
            }
            ItemKind::ModuleSubstitution(name, other) => {
                self.out.extend(["module ", name, " := "]);
                self.path(other);
            }
            ItemKind::Attribute(attribute) => self.attribute("[@@@", attribute),
            ItemKind::Comment(_) | ItemKind::Text(_) | ItemKind::Source(_) => {}
        }
        self.attributes(&item.attributes);
        self.end_line();
    }

    fn source(&mut self, text: &str) {
        for line in text.lines() {
            if !line.is_empty() {
                self.begin_line();
            }
            self.out.extend([line, "\n"]);
        }
    }

    pub fn attributes(&mut self, attributes: &[Attribute]) {
        if !attributes.is_empty() {
            self.group(|p| {
                p.space();
                p.separated(
                    attributes,
                    |p| p.text(" "),
                    |p, attribute| p.attribute("[@@", attribute),
                );
            });
        }
    }

    fn attribute(&mut self, opening: &str, attribute: &Attribute) {
        self.out.extend([opening, &attribute.name]);
        if let Some(payload) = &attribute.payload {
            self.text(" ");
            self.top(payload);
        }
        self.text("]");
    }

    fn type_definition(&mut self, definition: &TypeDefinition) {
        let private = if definition.private { " private" } else { "" };
        self.text(if definition.nonrec { "type nonrec " } else { "type " });
        self.type_arguments(&definition.parameters);
        self.text(&definition.name);
        if let Some(ty) = &definition.equation {
            self.out.extend([" =", if definition.constructors.is_empty() { private } else { "" }]);
            self.hang(|p| p.ty(ty));
        }
        if !definition.fields.is_empty() {
            self.text(" =");
            self.hang(|p| p.fields(&definition.fields, " : ", |p, ty| p.ty(ty)));
        }
        for (index, (name, arguments)) in definition.constructors.iter().enumerate() {
            if index == 0 {
                self.out.extend([" =", private]);
            }
            self.hang(|p| {
                p.text(if index == 0 { "" } else { "| " });
                p.constructor(name, arguments);
            });
        }
    }

    fn module(&mut self, before: &str, module: &Module) {
        self.text(before);
        match module {
            Module::Name(path) => self.path(path),
            Module::Struct(items) => self.body("struct", items),
            Module::Sig(items) => self.body("sig", items),
            Module::Apply(functor, arguments) => {
                self.path(functor);
                for argument in arguments {
                    self.module(" (", argument);
                    self.text(")");
                }
            }
            Module::Unpack(value, signature) => {
                self.text("(val ");
                self.top(value);
                self.text(" : ");
                self.path(signature);
                self.text(")");
            }
            Module::TypeOf(module) => self.module("module type of ", module),
            Module::With(signature, constraints) => {
                self.module("", signature);
                for (index, (name, substitutes, ty)) in constraints.iter().enumerate() {
                    let keyword = if index == 0 { " with type " } else { " and type " };
                    self.out.extend([keyword, name, if *substitutes { " := " } else { " = " }]);
                    self.ty(ty);
                }
            }
        }
    }

    fn body(&mut self, keyword: &str, items: &[Item]) {
        self.text(keyword);
        if items.is_empty() {
            return self.text(" end");
        }
        if let [only @ Item { kind: ItemKind::Type(definition), doc: None, .. }] = items
            && only.attributes.is_empty()
        {
            self.text(" ");
            self.group(|p| p.type_definition(definition));
            return self.text(" end");
        }
        self.end_line();
        self.indent += 2;
        self.items(items, true);
        self.indent -= 2;
        self.begin_line();
        self.text("end");
    }
}
