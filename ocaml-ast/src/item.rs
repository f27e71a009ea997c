//! The items of implementations and of interfaces.

use crate::{Binding, Block, Doc, Expr, Name, Path, Text, Type};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub kind: ItemKind,
    /// `[@@noalloc]`, after the item.
    pub attributes: Vec<Attribute>,
    pub doc: Option<Doc>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Let(Binding),
    LetRec(Vec<Binding>),
    Val(Name, Type),
    /// With its one or two primitives.
    External(Name, Type, Vec<Text>),
    Type(TypeDefinition),
    Exception(Name, Vec<Type>),
    /// `exception Name = Other`.
    ExceptionAlias(Name, Path),
    /// `module Name : signature = definition`, with at least one of the two.
    Module {
        name: Name,
        signature: Option<Module>,
        definition: Option<Module>,
    },
    /// `module Name := Other`, in a signature.
    ModuleSubstitution(Name, Path),
    ModuleType(Name, Module),
    Include(Module),
    Open(Module),
    /// `open! Name`.
    OpenShadowing(Path),
    /// `[@@@warning "-32"]`.
    Attribute(Attribute),
    Comment(Text),
    /// A doc comment that belongs to no item.
    Text(Doc),
    /// Hand-written items, whose lines are indented, so no string may span two.
    Source(Text),
}

/// `type nonrec parameters name = private equation = constructors`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TypeDefinition {
    pub name: Name,
    pub parameters: Vec<Type>,
    pub nonrec: bool,
    pub private: bool,
    pub equation: Option<Type>,
    pub constructors: Vec<(Name, Vec<Type>)>,
    /// Those of a record, which has no constructors.
    pub fields: Vec<(Name, Type)>,
}

/// A module or a module type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Module {
    Name(Path),
    Struct(Vec<Item>),
    Sig(Vec<Item>),
    /// Of a functor.
    Apply(Path, Vec<Module>),
    /// `module type of M`.
    TypeOf(Box<Module>),
    /// `S with type a = x and type b = y`; with `:=` if the flag is set.
    With(Box<Module>, Vec<(Name, bool, Type)>),
    /// `(val value : S)`.
    Unpack(Box<Expr>, Path),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attribute {
    pub name: Name,
    pub payload: Option<Expr>,
}

impl Attribute {
    pub fn new(name: impl Into<Name>) -> Self {
        Self { name: name.into(), payload: None }
    }

    pub fn with(name: impl Into<Name>, payload: Expr) -> Self {
        Self { name: name.into(), payload: Some(payload) }
    }

    /// `alert kind "message"`.
    pub fn alert(kind: impl Into<Name>, message: &str) -> Self {
        Self::with("alert", Expr::call(kind.into(), [Expr::string(message)]))
    }
}

impl Item {
    pub fn let_(name: impl Into<Name>, value: Expr) -> Self {
        Binding::value(name, value).into()
    }

    pub fn val(name: impl Into<Name>, ty: Type) -> Self {
        ItemKind::Val(name.into(), ty).into()
    }

    pub fn external(
        name: impl Into<Name>,
        ty: Type,
        primitives: impl IntoIterator<Item = impl Into<Text>>,
    ) -> Self {
        ItemKind::External(name.into(), ty, primitives.into_iter().map(Into::into).collect()).into()
    }

    /// An abstract type, or one with an equation.
    pub fn type_(name: impl Into<Name>, equation: Option<Type>) -> Self {
        ItemKind::Type(TypeDefinition { name: name.into(), equation, ..Default::default() }).into()
    }

    /// `module Name = definition`, or `module Name : sig ... end` if it is given a `sig`.
    pub fn module(name: impl Into<Name>, module: Module) -> Self {
        let (signature, definition) = match module {
            Module::Sig(_) | Module::TypeOf(_) | Module::With(..) => (Some(module), None),
            _ => (None, Some(module)),
        };
        ItemKind::Module { name: name.into(), signature, definition }.into()
    }

    /// `(** {level title} *)`.
    pub fn section(level: u8, title: impl Into<Text>) -> Self {
        ItemKind::Text(Doc(vec![Block::Heading(level, title.into())])).into()
    }

    pub fn source(text: impl Into<Text>) -> Self {
        ItemKind::Source(text.into()).into()
    }

    pub fn comment(text: impl Into<Text>) -> Self {
        ItemKind::Comment(text.into()).into()
    }

    pub fn attribute(mut self, attribute: Attribute) -> Self {
        self.attributes.push(attribute);
        self
    }

    pub fn doc(self, doc: impl Into<Option<Doc>>) -> Self {
        Self { doc: doc.into(), ..self }
    }
}

impl From<ItemKind> for Item {
    fn from(kind: ItemKind) -> Self {
        Self { kind, attributes: Vec::new(), doc: None }
    }
}

impl From<Binding> for Item {
    fn from(binding: Binding) -> Self {
        ItemKind::Let(binding).into()
    }
}

impl Module {
    pub fn name(name: impl Into<Path>) -> Self {
        Self::Name(name.into())
    }
}
