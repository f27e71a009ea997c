//! The C definitions that stubs need. One that several need is written once, under a name that
//! comes from its text.

use super::build::{name, named, runtime, scalar_type};

use crate::c::mangle::{self, Mangler, Role};
use crate::c::{self, Declaration, Expr, Item, Record, Signature, Statement, Type};
use crate::lower::ffi::Import;
use crate::lower::names::spelling;
use crate::notes::Interface;
use crate::notes::interface::{Callee, Operand};
use crate::symbol::Symbol;

/// The parts of the file, in order. Each refers only to earlier ones, or to earlier items of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Section {
    Declarations,
    Kinds,
    Converters,
    Records,
    Stubs,
}

/// What one platform's answer for one function, record or handle consists of.
pub struct Definitions<'a> {
    pub mangler: &'a Mangler,
    pub interface: &'a Interface,
    pub items: Vec<(Section, Item)>,
    /// The records whose `read` or `write` function it uses.
    pub records: Vec<(&'static str, Symbol)>,
}

impl<'a> Definitions<'a> {
    pub fn new(mangler: &'a Mangler, interface: &'a Interface) -> Self {
        Self { mangler, interface, items: Vec::new(), records: Vec::new() }
    }

    pub fn add(&mut self, section: Section, item: impl Into<Item>) {
        self.items.push((section, item.into()));
    }

    pub fn digest(readable: &str, item: Item) -> (String, Item) {
        let mut text = String::new();
        c::print(std::slice::from_ref(&item), &mut text);
        (mangle::with_digest(readable, &text), item)
    }

    /// Defines a function, and gives its name.
    pub fn function(
        &mut self,
        section: Section,
        readable: &str,
        head: Declaration,
        body: Vec<Statement>,
    ) -> Expr {
        let (own, Item::Function(function)) = Self::digest(readable, head.body(body)) else {
            unreachable!("it has a body")
        };
        let own =
            if section == Section::Stubs { self.mangler.symbol(Role::Stub, &own) } else { own };
        self.add(section, named(function.head, own.clone(), function.body));
        name(own)
    }

    /// The name of the function that reads or writes a record.
    pub fn record_function(&mut self, verb: &'static str, module: Symbol) -> Expr {
        let own = format!("{verb}_{module}");
        let ty = Type::named(if verb == "read" { "safe_reader" } else { "safe_writer" });
        self.add(Section::Declarations, ty.declare(own.clone()).specifier("SAFE"));
        self.records.push((verb, module));
        name(own)
    }

    /// The address of a handle's `struct safe_kind`.
    pub fn kind(&mut self, module: Symbol) -> Expr {
        name(format!("kind_{module}")).address()
    }

    /// The import of a function that a stub calls besides its own.
    pub fn import(&mut self, callee: &Callee) -> Expr {
        let id = self.mangler.symbol(Role::AddressImport, &spelling::ascii(&callee.name));
        self.add(Section::Declarations, import(id.clone(), callee.name, callee).definition());
        name(id)
    }

    /// The type of a pointer to the function.
    pub fn pointer_type(&mut self, callee: &Callee) -> Type {
        let parameters =
            callee.parameters.iter().map(|operand| self.c_type(operand).declare("")).collect();
        let signature = Signature {
            result: self.c_type(&callee.result),
            parameters,
            variadic: callee.variadic,
        };
        Type::Function(signature.into()).pointer()
    }

    /// A further function, which raises if it is unavailable.
    pub fn found(&mut self, callee: &Callee) -> Expr {
        runtime("safe_find", [self.import(callee).address()]).cast(self.pointer_type(callee))
    }

    pub fn c_type(&mut self, operand: &Operand) -> Type {
        match operand {
            Operand::Void => Type::VOID,
            Operand::Scalar(scalar) => scalar_type(*scalar),
            Operand::Array(element, count) => self.c_type(element).array(*count),
            Operand::Record { is_union, members } => {
                let members = members.iter().filter(|member| **member != Operand::Void).enumerate();
                let members = members
                    .map(|(index, member)| self.c_type(member).declare(format!("m{index}")))
                    .collect();
                let record = Type::Record(
                    Record { is_union: *is_union, members, attributes: Vec::new() }.into(),
                );
                let (own, _) = Self::digest("record", record.clone().declare("").into());
                self.add(Section::Declarations, record.declare(own.clone()).specifier("typedef"));
                Type::named(own)
            }
        }
    }
}

/// An import, whose exceptions have this name.
pub fn import(id: String, name: Symbol, callee: &Callee) -> Import<'_> {
    Import {
        id,
        name: name.as_str(),
        link: &callee.link,
        label: None,
        is_function: true,
        flags: &[],
    }
}
