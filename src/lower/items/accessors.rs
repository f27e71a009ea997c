//! Getters, setters and addresses.

use ocaml_ast::{Binding, Doc, Expr, Inline, Name, Type as Ty};

use super::member_names::Access;
use super::output::Output;
use crate::diagnostic::Span;
use crate::lower::access::number;
use crate::lower::context::{Context, name};
use crate::lower::library::Section;
use crate::lower::members::{accessor, this};
use crate::lower::names::Namespace;
use crate::lower::refusal::Lowered;
use crate::lower::repr::Repr;
use crate::lower::types::Types;
use crate::lower::{docs, ffi};
use crate::model::{Annotations, Entry, Field, Item, Path, Type};
use crate::runtime::primitive::Mem;
use crate::symbol::Symbol;

/// A field and its accessors. Most platforms' variants of a struct share most of these, and each is
/// lowered once for all of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FieldAccess {
    field: Field,
    is_flexible: bool,
    pub(super) names: Vec<(Access, Symbol)>,
}

impl FieldAccess {
    pub(super) fn new(field: &Field, is_flexible: bool) -> Self {
        // Equal fields from different files are the same.
        let annotations = Annotations { span: Span::default(), ..field.annotations.clone() };
        Self { field: Field { annotations, ..field.clone() }, is_flexible, names: Vec::new() }
    }

    pub fn name(&self) -> Symbol {
        self.field.name
    }
}

pub fn lower_field(cx: &Context, owner: &Entry, access: &FieldAccess, out: &mut Output) {
    let FieldAccess { field, is_flexible, names } = access;
    let ty = cx.field_type(field);
    let is_bounded = matches!(ty.peeled(), Type::Array(..)) && !is_flexible;
    let slot = Slot {
        owner: owner.path,
        name: field.name,
        ty,
        offset: field.offset,
        is_bounded,
        is_crowded: matches!(&owner.item, Item::Record(record) if record.fields.len() > 1000),
    };
    let section = Section::Members(cx.naming(Namespace::Module, owner.path).internal);
    for &(access, accessor) in names {
        match slot.accessor(cx, name(accessor), access) {
            Ok(getter) if access == Access::Get => {
                let summary = summary(ty, *is_flexible);
                out.structure(section, docs::annotate(getter.into(), summary, &field.annotations))
            }
            Ok(other) => out.structure(section, docs::deprecate(other.into(), &field.annotations)),
            Err(refusal) => {
                let what = format!("the getter and setter of its field `{}`", field.name);
                warn_of_gap(cx, owner, &what, &refusal.reason);
            }
        }
    }
}

/// A module stands even if some of its members cannot.
pub fn warn_of_gap(cx: &Context, owner: &Entry, members: &str, reason: &str) {
    let message = format!("`{}` is incomplete: {members} are left out, since {reason}", owner.path);
    cx.warn(owner.annotations.span, message);
}

fn summary(ty: Type, is_flexible: bool) -> Option<Doc> {
    match ty.peeled() {
        _ if is_flexible => Some(Doc::text("An array that goes on past the end of the struct.")),
        Type::Array(element, length) => Some(Doc::paragraph([
            Inline::text(format!("An array of {length} ")),
            Inline::code(element.to_string()),
            Inline::text("."),
        ])),
        _ => None,
    }
}

/// A value at an offset from the module's own pointer.
pub struct Slot {
    pub owner: Path,
    /// As C knows it.
    pub name: Symbol,
    pub ty: Type,
    pub offset: u64,
    /// A pointer to it reaches no further than its end.
    pub is_bounded: bool,
    /// Its module has too many to make a closure for each as it starts: ocamlopt would run out of stack.
    pub is_crowded: bool,
}

impl Slot {
    pub fn accessor(&self, cx: &Context, name: Name, access: Access) -> Lowered<Binding> {
        let (ty, types) = (self.ty, Types::named(cx));
        let (p, v, offset) = (Expr::name("p"), Expr::name("v"), number(self.offset));
        let size = || number(cx.layout(ty).size).labelled("size");
        let getter = |name, result, body| accessor(name, vec![this()], result, body);
        let setter = |name, value, body| accessor(name, vec![this(), value], Ty::UNIT, body);
        let address = |name| {
            let rest = self.is_crowded.then(|| Expr::name("p"));
            let closure = match self.is_bounded {
                true => {
                    Mem::array_field_at.call([size(), number(self.offset)].into_iter().chain(rest))
                }
                false => Mem::field_at.call([number(self.offset)].into_iter().chain(rest)),
            };
            if self.is_crowded {
                return accessor(name, vec![this()], types.pointer_to(ty), closure);
            }
            Binding::value(name, closure).typed(Ty::function([this()], types.pointer_to(ty)))
        };
        let member = match access {
            Access::Address => return Ok(address(name)),
            Access::Get if cx.repr(ty) == Repr::Memory => address(name),
            Access::Get => getter(name, types.value(ty), cx.load(ty, p, offset)?),
            Access::Set => {
                let store =
                    cx.store(ty, p, offset, ffi::guard(cx, self.owner, &self.name, ty, v))?;
                setter(name, types.argument(ty, &mut 0), store)
            }
            Access::GetString => getter(name, Ty::STRING, Mem::get_chars.call([size(), p, offset])),
            Access::SetString => {
                setter(name, Ty::STRING, Mem::set_chars.call([size(), p, offset, v]))
            }
        };
        // A number would be boxed on its way out of a function that is not inlined.
        let is_number = matches!(cx.repr(ty), Repr::Int(_) | Repr::F32 | Repr::F64);
        Ok(if is_number { member.inline() } else { member })
    }
}
