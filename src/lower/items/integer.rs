//! The modules of integers. All the aliases of one kind of integer share one.

use ocaml_ast::{Expr, Item as Ml, ItemKind, Module, Type as Ty};

use super::record::Members;
use crate::lower::context::Need;
use crate::lower::piece::{Piece, Section, Side};
use crate::lower::{Carrier, Context, Integer, Lowered};
use crate::model::{Int, Type};

/// The values of `Integer.S` in the runtime.
pub const MEMBERS: [&str; 21] = [
    "sizeof",
    "alignof",
    "make",
    "make_array",
    "nth",
    "get",
    "set",
    "of_int",
    "to_int",
    "of_int64",
    "to_int64",
    "equal",
    "compare",
    "to_string",
    "logand",
    "logor",
    "logxor",
    "lognot",
    "shift_left",
    "shift_right",
    "lnot",
];

impl Integer {
    /// `U32`, `Usize`, or `I32_wide` for 32 bits in an `int64`.
    fn module(self) -> String {
        let name = self.int.to_string();
        let is_wide = self.carrier == Carrier::Int64 && (self.int.bits < 64 || self.int.is_size);
        format!("{}{}{}", name[..1].to_uppercase(), &name[1..], if is_wide { "_wide" } else { "" })
    }

    /// `Integer.S`, for values of the given type.
    pub(super) fn signature(self, value: Ty) -> Module {
        let pointee = Ty::name(format!("Ptr.bits{}", self.int.bits));
        let types = vec![("t".into(), false, pointee), ("value".into(), false, value)];
        Module::With(Box::new(Module::name("Integer.S")), types)
    }
}

impl Context<'_> {
    /// The path of the module for a kind of integer.
    pub(super) fn integer_module(&self, integer: Integer) -> Module {
        self.need(Need::Integer(integer));
        Module::name(self.lowering.qualified(Section::Integers, &integer.module()))
    }

    pub(in crate::lower) fn lower_integer(
        &self,
        integer: Integer,
        piece: &mut Piece,
    ) -> Lowered<()> {
        let Int { bits, signed, is_size } = integer.int;
        let carrier = match integer.carrier {
            Carrier::Int => "Integer.Int",
            Carrier::Int32 => "Integer.Int32",
            Carrier::Int64 => "Integer.Int64",
        };
        let facts = vec![
            Ml::let_("bits", Expr::int(bits.into())),
            Ml::let_("signed", Expr::bool(signed)),
            Ml::let_("is_size", Expr::bool(is_size && integer.carrier != Carrier::Int64)),
        ];
        let operations = Module::Apply(
            "Integer.Make".into(),
            vec![Module::name(carrier), Module::Struct(facts)],
        );
        let mut members = Members::default();
        self.add_layout(Type::Int(integer.int), &mut members)?;
        let (p, offset) = (|| Expr::name("p"), || Expr::int(0));
        let get = integer.load(p(), offset());
        let set = integer.store(p(), offset(), Expr::name("v"));
        let pointer = || Ty::name("t").of("Ptr.t");
        self.add_accessor(
            &mut members,
            "get".into(),
            get,
            Ty::function([pointer()], integer.carrier.ty()),
            true,
        );
        self.add_accessor(
            &mut members,
            "set".into(),
            set,
            Ty::function([pointer(), integer.carrier.ty()], Ty::UNIT),
            true,
        );
        let mut items: Vec<Ml> = members.0.into_iter().map(|member| member.ml).collect();
        items.push(ItemKind::Include(operations).into());
        piece.add(
            Section::Integers.at(Side::Ml),
            Ml::module(integer.module(), Module::Struct(items)),
        );
        let signature = integer.signature(integer.carrier.ty());
        piece.add(Section::Integers.at(Side::Mli), Ml::module(integer.module(), signature));
        Ok(())
    }
}
