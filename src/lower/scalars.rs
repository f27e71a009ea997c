//! The runtime's modules of integers and floats. All the aliases of one kind of number share one.

use ocaml_ast::{Expr, Item, ItemKind, Module, Path, Type as Ty};

use super::items::{Member, accessor, layout_members, this};
use super::repr::{Carrier, Integer};
use super::types;
use crate::model::{Int, Layout};
use crate::runtime::primitive::{Mem, Ptr};

/// The module that holds them. No name from Rust begins like this.
pub const HOME: &str = "Ocrab_scalars";

/// The values of `Integer.S` in the runtime, but for those of the layout.
#[rustfmt::skip]
pub const INTEGER_MEMBERS: [&str; 16] = [
    "get", "set", "of_int", "to_int", "of_int64", "to_int64", "equal", "compare", "to_string",
    "logand", "logor", "logxor", "lognot", "shift_left", "shift_right", "lnot",
];

/// The structure and the signature of each module, for all platforms.
pub fn modules() -> Vec<(Item, Item)> {
    let widths = [
        (Carrier::Int, &[8, 16, 32][..], false),
        (Carrier::Int, &[64], true),
        (Carrier::Int32, &[32], false),
        (Carrier::Int32, &[32], true),
        (Carrier::Int64, &[8, 16, 32, 64], false),
    ];
    let mut modules = Vec::new();
    for (carrier, widths, is_size) in widths {
        for (&bits, signed) in widths.iter().flat_map(|bits| [(bits, true), (bits, false)]) {
            let integer = Integer { int: Int { bits, signed, is_size }, carrier };
            let [structure, signature] = [integer.structure(), integer.signature(carrier.ty())]
                .map(|module| Item::module(integer.module_name(), module));
            modules.push((structure, signature));
        }
    }
    modules.extend([4, 8].map(float));
    modules
}

/// The module of floats of this size, unless a platform aligns them less.
pub(super) fn float_module(layout: Layout) -> Option<Module> {
    let name = format!("F{}", layout.size * 8);
    (layout.align == layout.size).then(|| Module::name(Path::new(HOME, name)))
}

fn float(size: u64) -> (Item, Item) {
    let (pointee, get, set) = match size {
        4 => ("float32", Mem::get_f32, Mem::set_f32),
        _ => ("float64", Mem::get_f64, Mem::set_f64),
    };
    let (p, at, v) = (|| Expr::name("p"), || Expr::int(0), Expr::name("v"));
    let accessors = [get.call([p(), at()]), set.call([p(), at(), v])];
    let members = members(Ty::name(Ptr::path(pointee)), size, Ty::FLOAT, accessors);
    let (structure, signature) = members.map(|member| (member.structure, member.signature)).unzip();
    let module = |body| Item::module(format!("F{}", size * 8), body);
    (module(Module::Struct(structure)), module(Module::Sig(signature)))
}

/// Those that touch memory, given the bodies of `get p` and `set p v`.
fn members(
    pointee: Ty,
    size: u64,
    value: Ty,
    [get, set]: [Expr; 2],
) -> impl Iterator<Item = Member> {
    let accessors = [
        accessor("get".into(), vec![this()], value.clone(), get),
        accessor("set".into(), vec![this(), value], Ty::UNIT, set),
    ];
    let (layout, allocators) = layout_members(pointee, Layout { size, align: size });
    layout.into_iter().chain(allocators).chain(accessors.map(Member::inlined))
}

impl Integer {
    /// That of its module. A platform may align the integer less.
    pub(super) fn natural_layout(self) -> Layout {
        Layout { size: self.int.bytes(), align: self.int.bytes() }
    }

    pub(super) fn module(self) -> Module {
        Module::name(Path::new(HOME, self.module_name()))
    }

    /// `U32`, `Usize` or `I32_in_int64`. The carrier is left out if it is `int`.
    fn module_name(self) -> String {
        let Int { bits, signed, is_size } = self.int;
        let sign = if signed { 'I' } else { 'U' };
        match self.carrier {
            Carrier::Int if is_size => format!("{sign}size"),
            Carrier::Int => format!("{sign}{bits}"),
            Carrier::Int32 if is_size => format!("{sign}size_in_int32"),
            Carrier::Int32 => format!("{sign}{bits}_in_int32"),
            Carrier::Int64 => format!("{sign}{bits}_in_int64"),
        }
    }

    /// `Integer.S`, for values of the given type.
    pub(super) fn signature(self, value: Ty) -> Module {
        let pointee = types::bits(self.int.bytes());
        let types = vec![("t".into(), false, pointee), ("value".into(), false, value)];
        Module::With(Box::new(Module::name(Path::new("Integer", "S"))), types)
    }

    fn structure(self) -> Module {
        let Int { bits, signed, is_size } = self.int;
        let carrier = match self.carrier {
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
        let operations = ItemKind::Include(Module::Apply(Path::new("Integer", "Make"), arguments));
        let (p, at, v, size) =
            (|| Expr::name("p"), || Expr::int(0), Expr::name("v"), self.int.bytes());
        let accessors = [self.load(p(), at()), self.store(p(), at(), v)];
        let members = members(types::bits(size), size, self.carrier.ty(), accessors);
        Module::Struct(members.map(|member| member.structure).chain([operations.into()]).collect())
    }
}
