//! The members of a type's module: its layout, and accessors.

use ocaml_ast::{Doc, Expr, Inline, Item as Ml, Name, Pattern, Type as Ty};

use crate::lower::access::number;
use crate::lower::piece::Rank;
use crate::lower::types::Spelling;
use crate::lower::{Context, Lowered, Repr, calls, docs};
use crate::model::{Field, Layout, Type};
use crate::symbol::Symbol;

pub const LAYOUT_MEMBERS: [&str; 5] = ["sizeof", "alignof", "make", "make_array", "nth"];

#[derive(Default)]
pub struct Members(pub Vec<Member>);

pub struct Member {
    pub rank: Rank,
    pub ml: Ml,
    pub mli: Ml,
}

/// What can be done to a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    Get,
    Set,
    Address,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Accessor {
    pub name: Symbol,
    pub access: Access,
    pub field: Field,
}

impl Members {
    pub fn add(&mut self, rank: Rank, ml: impl Into<Ml>, mli: Ml) {
        self.0.push(Member { rank, ml: ml.into(), mli });
    }
}

fn this() -> Ty {
    Ty::name("t").of("Ptr.t")
}

impl Context<'_> {
    /// The layout of a type whose size an OCaml `int` can hold.
    pub(super) fn addressable(&self, ty: Type) -> Lowered<Layout> {
        if matches!(ty.peeled(), Type::Slice(_) | Type::Str | Type::CStr) {
            return Err("it has no size".into());
        }
        let layout = self.layout(ty);
        match layout.size < 1 << 30 || self.witness.pointer_bytes() == 8 && layout.size < 1 << 62 {
            true => Ok(layout),
            false => Err("its size does not fit an OCaml `int`".into()),
        }
    }

    /// `t` and the [`LAYOUT_MEMBERS`].
    pub(super) fn add_layout(&self, ty: Type, members: &mut Members) -> Lowered<()> {
        let layout = self.addressable(ty)?;
        let t = Ml::type_("t", Some(self.pointee_spelled(ty, Spelling::Structural)));
        members.add(Rank::Layout, t.clone(), t);
        for (name, value) in [("sizeof", layout.size), ("alignof", layout.align)] {
            members.add(Rank::Layout, Ml::let_(name, number(value)), Ml::val(name, Ty::INT));
        }
        let size = || Expr::name("sizeof").labelled("size");
        let align = || Expr::name("alignof").labelled("align");
        let mut add = |name: &'static str,
                       parameters: &[(&'static str, Ty)],
                       function,
                       labelled: Vec<Expr>| {
            let arguments = parameters.iter().map(|(name, _)| Expr::name(*name));
            let body = Expr::call(function, labelled.into_iter().chain(arguments));
            let ty = Ty::function(parameters.iter().map(|(_, ty)| ty.clone()), this());
            let patterns = parameters.iter().map(|(name, _)| Pattern::name(*name)).collect();
            members.add(Rank::Member, self.function(name, patterns, body, &ty), Ml::val(name, ty));
        };
        add("make", &[], "Mem.make", vec![size(), align()]);
        add("make_array", &[("n", Ty::INT)], "Mem.make_array", vec![size(), align()]);
        add("nth", &[("p", this()), ("i", Ty::INT)], "Mem.nth", vec![size()]);
        Ok(())
    }

    /// A function of a pointer `p`, and of a value `v` if its type has two parameters.
    pub(super) fn add_accessor(
        &self,
        members: &mut Members,
        name: Name,
        body: Expr,
        ty: Ty,
        inline: bool,
    ) {
        let count = if let Ty::Function(parameters, _) = &ty { parameters.len() } else { 0 };
        let parameters = ["p", "v"].into_iter().take(count).map(Pattern::name).collect();
        let mut function = self.function(name.clone(), parameters, body, &ty);
        function.inline = inline;
        members.add(Rank::Member, function, Ml::val(name, ty));
    }

    /// An accessor of what lies at an offset.
    pub(super) fn add_access(
        &self,
        members: &mut Members,
        name: Name,
        access: Access,
        ty: Type,
        offset: u64,
    ) -> Lowered<()> {
        let (p, offset) = (Expr::name("p"), number(offset));
        let (body, function) = match access {
            Access::Get => (self.load(ty, p, offset)?, Ty::function([this()], self.ty(ty))),
            Access::Set => {
                let function = Ty::function([this(), self.parameter(ty, 0)], Ty::UNIT);
                let value =
                    calls::guard(self, name.trim_start_matches("set_"), ty, Expr::name("v"));
                (self.store(ty, p, offset, value)?, function)
            }
            Access::Address => (
                Expr::call("Mem.field", [p, offset]),
                Ty::function([this()], self.pointee(ty).of("Ptr.t")),
            ),
        };
        // A number would be boxed on its way out of a function that is not inlined.
        let is_number = matches!(self.repr(ty), Repr::Int(_) | Repr::F32 | Repr::F64);
        self.add_accessor(members, name, body, function, is_number && access != Access::Address);
        Ok(())
    }

    pub(super) fn add_field(&self, members: &mut Members, accessor: &Accessor) -> Lowered<()> {
        let &Accessor { name, access, ref field } = accessor;
        let ty = self.field_type(field);
        self.add_access(members, name.as_str().into(), access, ty, field.offset)?;
        let summary = match ty.peeled() {
            _ if access != Access::Get => None,
            Type::Array(_, 0) => {
                Some(Doc::text("An array that goes on past the end of the struct."))
            }
            Type::Array(element, length) => Some(Doc::paragraph([
                Inline::text(format!("An array of {length} ")),
                Inline::code(element.to_string()),
                Inline::text("."),
            ])),
            _ => None,
        };
        let member = members.0.pop().expect("just added");
        let mut mli = docs::annotate(member.mli, summary, &field.annotations);
        mli.doc.take_if(|_| access != Access::Get);
        members.add(member.rank, member.ml, mli);
        Ok(())
    }

    /// What a field of no size stands for, in bindgen's output.
    pub(in crate::lower) fn field_type(&self, field: &Field) -> Type {
        let Type::Record(path) = field.ty.peeled() else { return field.ty };
        match (path.name.as_str(), &path.arguments[..]) {
            ("__IncompleteArrayField", &[element]) => Type::Array(element.into(), 0),
            ("__BindgenUnionField", &[member]) => member,
            _ => field.ty,
        }
    }
}
