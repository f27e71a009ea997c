//! The runtime's modules of integers and floats. All the aliases of one kind of number share one.

use std::collections::BTreeSet;

use ocaml_ast::{Expr, Item, ItemKind, Module, Path, Type as Ty};

use super::access::number;
use super::members::{self, accessor, this};
use super::repr::{Carrier, Integer};
use super::types;
use crate::model::{Int, Layout};
use crate::runtime::primitive::{Mem, Ptr};
use crate::target::Target;

/// The module that holds them. No name from Rust begins like this.
pub const HOME: &str = "Ocrab_scalars";

/// The values of `Integer.S` in the runtime, but for those of the layout.
#[rustfmt::skip]
pub const INTEGER_MEMBERS: [&str; 16] = [
    "get", "set", "of_int", "to_int", "of_int64", "to_int64", "equal", "compare", "to_string",
    "logand", "logor", "logxor", "lognot", "shift_left", "shift_right", "lnot",
];

#[derive(Clone, Copy)]
pub enum Scalar {
    Integer(Integer),
    /// Of this many bytes.
    Float(u64),
}

/// The structure and the signature of each module that any platform needs.
pub fn modules() -> Vec<(Item, Item)> {
    let widths = [
        (Carrier::Int, &[8, 16, 32][..], false),
        (Carrier::Int, &[64], true),
        (Carrier::Int32, &[32], false),
        (Carrier::Int32, &[32], true),
        (Carrier::Int64, &[8, 16, 32, 64], false),
    ];
    let integers = widths.into_iter().flat_map(|(carrier, widths, is_size)| {
        let signs = widths.iter().flat_map(|&bits| [(bits, true), (bits, false)]);
        signs.map(move |(bits, signed)| Integer { int: Int { bits, signed, is_size }, carrier })
    });
    let mut modules = Vec::new();
    for scalar in integers.map(Scalar::Integer).chain([4, 8].map(Scalar::Float)) {
        let natural = scalar.name(scalar.size());
        let (structure, signature) = scalar.contents();
        let mut add = |name: String, structure| {
            modules.push((
                Item::module(name.clone(), structure),
                Item::module(name, signature.clone()),
            ))
        };
        add(natural.clone(), structure);
        for align in scalar.lesser_alignments() {
            let include = ItemKind::Include(Module::name(natural.clone())).into();
            add(
                scalar.name(align),
                Module::Struct(vec![include, Item::let_("alignof", number(align))]),
            );
        }
    }
    modules
}

impl Scalar {
    /// The module for a platform that aligns it so.
    pub(super) fn module(self, align: u64) -> Module {
        Module::name(Path::new(HOME, self.name(align)))
    }

    /// `U32`, `Usize`, `I32_in_int64`, `F64_aligned_4`. The carrier is left out if it is `int`.
    fn name(self, align: u64) -> String {
        let name = match self {
            Self::Float(size) => format!("F{}", size * 8),
            Self::Integer(Integer { int: Int { bits, signed, is_size }, carrier }) => {
                let sign = if signed { 'I' } else { 'U' };
                match carrier {
                    Carrier::Int if is_size => format!("{sign}size"),
                    Carrier::Int => format!("{sign}{bits}"),
                    Carrier::Int32 if is_size => format!("{sign}size_in_int32"),
                    Carrier::Int32 => format!("{sign}{bits}_in_int32"),
                    Carrier::Int64 => format!("{sign}{bits}_in_int64"),
                }
            }
        };
        if align < self.size() { format!("{name}_aligned_{align}") } else { name }
    }

    fn size(self) -> u64 {
        match self {
            Self::Integer(integer) => integer.int.bytes(),
            Self::Float(size) => size,
        }
    }

    /// Those below its size, among the platforms that hold it in this way.
    fn lesser_alignments(self) -> BTreeSet<u64> {
        let size = self.size();
        let on = |target: &Target| match self {
            Self::Float(_) => Some(target.float_align[size.ilog2() as usize - 2]),
            Self::Integer(Integer { carrier: Carrier::Int, .. })
                if size > 2 && target.pointer_bytes < 8 =>
            {
                None
            }
            Self::Integer(_) => Some(target.int_align[size.ilog2() as usize]),
        };
        Target::all().iter().filter_map(on).map(u64::from).filter(|&align| align < size).collect()
    }

    fn contents(self) -> (Module, Module) {
        let (p, at, v) = (|| Expr::name("p"), || Expr::int(0), Expr::name("v"));
        let float = |pointee, get: Expr, set: Expr| {
            (
                Ty::name(Ptr::path(pointee)),
                Ty::FLOAT,
                get.apply([p(), at()]),
                set.apply([p(), at(), v.clone()]),
            )
        };
        let (pointee, value, get, set) = match self {
            Self::Float(4) => float("float32", Mem::get_f32.expr(), Mem::set_f32.expr()),
            Self::Float(_) => float("float64", Mem::get_f64.expr(), Mem::set_f64.expr()),
            Self::Integer(integer) => {
                let (get, set) = (integer.load(p(), at()), integer.store(p(), at(), v.clone()));
                (types::bits(self.size()), integer.carrier.ty(), get, set)
            }
        };
        let accessors = [
            accessor("get".into(), vec![this()], value.clone(), get),
            accessor("set".into(), vec![this(), value.clone()], Ty::UNIT, set),
        ];
        let layout = members::layout(pointee, Layout { size: self.size(), align: self.size() });
        let functions =
            members::allocators().into_iter().chain(accessors.map(|binding| binding.inline()));
        let mut structure: Vec<_> = layout.into_iter().chain(functions.map(Item::from)).collect();
        let signature = match self {
            Self::Float(_) => Module::Sig(structure.iter().map(members::declaration).collect()),
            Self::Integer(integer) => {
                structure.push(operations(integer));
                integer_signature(integer, value)
            }
        };
        (Module::Struct(structure), signature)
    }
}

/// `Integer.S`, for values of the given type.
pub(super) fn integer_signature(integer: Integer, value: Ty) -> Module {
    let pointee = types::bits(integer.int.bytes());
    let types = vec![("t".into(), false, pointee), ("value".into(), false, value)];
    Module::With(Box::new(Module::name(Path::new("Integer", "S"))), types)
}

fn operations(Integer { int: Int { bits, signed, is_size }, carrier }: Integer) -> Item {
    let carrier = match carrier {
        Carrier::Int => "Int",
        Carrier::Int32 => "Int32",
        Carrier::Int64 => "Int64",
    };
    let width = Module::Struct(vec![
        Item::let_("bits", Expr::int(bits.into())),
        Item::let_("signed", Expr::bool(signed)),
        Item::let_("is_size", Expr::bool(is_size)),
    ]);
    let arguments = vec![Module::name(Path::new("Integer", carrier)), width];
    ItemKind::Include(Module::Apply(Path::new("Integer", "Make"), arguments)).into()
}
