//! The runtime's modules of integers, floats and `void`. All the aliases of one of those share one.

use ocaml_ast::{Binding, Expr, Item, ItemKind, Module, Path, Type as Ty};

use super::members::{self, accessor, this};
use super::repr::{Carrier, Integer};
use super::types;
use crate::model::{Int, Layout, Type};
use crate::runtime::primitive::{Mem, Ptr};
use crate::target::{Cases, Gated, Platforms, Witness};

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
    Void,
}

/// The structure and the signature of each module that one of the platforms has.
/// `integer` is the runtime's module of that name.
pub fn modules(platforms: Platforms, integer: &Path) -> [Vec<Gated<Item>>; 2] {
    let integers = |carrier, widths: &'static [u8], is_size| {
        let signs = widths.iter().flat_map(|&bits| [(bits, true), (bits, false)]);
        signs.map(move |(bits, signed)| {
            Scalar::Integer(Integer { int: Int { bits, signed, is_size }, carrier })
        })
    };
    let [narrow, wide] = ["32", "64"]
        .map(|bits| platforms & Platforms::with_cfg("target_pointer_width", Some(bits)));
    let groups: [(_, Vec<_>); 6] = [
        (platforms, integers(Carrier::Int, &[8, 16], false).collect()),
        (
            wide,
            integers(Carrier::Int, &[32], false)
                .chain(integers(Carrier::Int, &[64], true))
                .collect(),
        ),
        (
            narrow,
            integers(Carrier::Int32, &[32], false)
                .chain(integers(Carrier::Int32, &[32], true))
                .collect(),
        ),
        (platforms, integers(Carrier::Int64, &[8, 16, 32, 64], false).collect()),
        (platforms, vec![Scalar::Float(4), Scalar::Float(8)]),
        (platforms, vec![Scalar::Void]),
    ];
    let (mut structure, mut signature) = (Vec::new(), Vec::new());
    for (platforms, scalars) in groups {
        for scalar in scalars {
            for (platforms, layout) in Cases::compute(platforms, |witness| scalar.layout(witness)) {
                let sides = [&mut structure, &mut signature]
                    .into_iter()
                    .zip(scalar.contents(layout, integer));
                sides.for_each(|(side, body)| {
                    side.push(Gated { platforms, value: Item::module(scalar.name(), body) })
                });
            }
        }
    }
    [structure, Gated::merge(signature)]
}

impl Scalar {
    pub(super) fn module(self) -> Module {
        Module::name(Path::new(HOME, self.name()))
    }

    /// `U32`, `Usize` or `I32_in_int64`. The carrier is left out if it is `int`.
    fn name(self) -> String {
        let Self::Integer(Integer { int: Int { bits, signed, is_size }, carrier }) = self else {
            return if let Self::Float(size) = self {
                format!("F{}", size * 8)
            } else {
                "Void".into()
            };
        };
        let sign = if signed { 'I' } else { 'U' };
        match carrier {
            Carrier::Int if is_size => format!("{sign}size"),
            Carrier::Int => format!("{sign}{bits}"),
            Carrier::Int32 if is_size => format!("{sign}size_in_int32"),
            Carrier::Int32 => format!("{sign}{bits}_in_int32"),
            Carrier::Int64 => format!("{sign}{bits}_in_int64"),
        }
    }

    fn layout(self, witness: &Witness) -> Layout {
        let ty = match self {
            Self::Integer(integer) => Type::Int(integer.int),
            Self::Float(4) => Type::F32,
            Self::Float(_) => Type::F64,
            Self::Void => Type::Void,
        };
        ty.layout(witness, &|_| None).expect("a scalar has a size")
    }

    /// Its structure and its signature.
    fn contents(self, layout: Layout, home: &Path) -> [Module; 2] {
        let pointee = match self {
            Self::Integer(_) => types::bits(layout.size),
            Self::Float(size) => Ty::name(Ptr::path(if size == 4 { "float32" } else { "float64" })),
            Self::Void => Ty::name(Ptr::path("void")),
        };
        let functions =
            members::allocators().into_iter().chain(self.accessors().into_iter().flatten());
        let mut structure = Vec::from(members::layout(pointee, layout));
        structure.extend(functions.map(Item::from));
        let Self::Integer(integer) = self else {
            let signature = structure.iter().map(members::declaration).collect();
            return [Module::Struct(structure), Module::Sig(signature)];
        };
        structure.push(operations(integer));
        [Module::Struct(structure), integer_signature(home.clone(), integer, integer.carrier.ty())]
    }

    fn accessors(self) -> Option<[Binding; 2]> {
        let (p, at, v) = (|| Expr::name("p"), || Expr::int(0), Expr::name("v"));
        let (value, get, set) = match self {
            Self::Integer(integer) => {
                (integer.carrier.ty(), integer.load(p(), at()), integer.store(p(), at(), v))
            }
            Self::Float(4) => {
                (Ty::FLOAT, Mem::get_f32.call([p(), at()]), Mem::set_f32.call([p(), at(), v]))
            }
            Self::Float(_) => {
                (Ty::FLOAT, Mem::get_f64.call([p(), at()]), Mem::set_f64.call([p(), at(), v]))
            }
            Self::Void => return None,
        };
        let get = accessor("get".into(), vec![this()], value.clone(), get);
        Some([get, accessor("set".into(), vec![this(), value], Ty::UNIT, set)].map(Binding::inline))
    }
}

/// `Integer.S`, for values of the given type.
pub(super) fn integer_signature(home: Path, integer: Integer, value: Ty) -> Module {
    let pointee = types::bits(integer.int.bytes());
    let types = vec![("t".into(), false, pointee), ("value".into(), false, value)];
    Module::With(Box::new(Module::name(home.dot("S"))), types)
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
