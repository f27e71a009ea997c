//! A parameter or a result: its type in C, and how its values cross between C and OCaml.

use crate::c::{self, Expr};
use crate::lower::{Carrier, Integer};
use crate::model::{Int, Layout};

#[derive(Clone, Debug)]
pub struct Operand {
    pub ty: c::Type,
    pub kind: Kind,
    /// What stands for it in the name of a signature. It determines the type and the kind.
    pub word: c::Name,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// OCaml has it, and C does not.
    Unit,
    Never,
    Bool,
    Int(Integer, Fit),
    F32,
    F64,
    /// A cell is a place where C may write a pointer.
    Pointer {
        is_cell: bool,
    },
    /// With the name of its `struct ocrab_signature`.
    Function(String),
    /// C has the value, and OCaml a pointer to it.
    Bytes(Layout),
}

/// Which of the carrier's values C may be given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    /// The carrier is no wider than the type.
    Any,
    /// Those whose bits beyond the type's are all zeros or all ones, as a complemented flag's are.
    Bits,
    /// Those in the signed type's range.
    Exact,
}

impl Operand {
    pub fn new(ty: &'static str, kind: Kind, word: &'static str) -> Self {
        Self { ty: c::Type::named(ty), kind, word: word.into() }
    }

    pub fn address(kind: Kind, word: impl Into<c::Name>) -> Self {
        Self { ty: c::Type::VOID.pointer(), kind, word: word.into() }
    }

    /// `is_bit_pattern` says that a signed type holds no quantity, so its top bit is like the rest.
    pub fn integer(integer: Integer, is_bit_pattern: bool) -> Self {
        let Integer { int, carrier } = integer;
        let (fit, suffix) = match (carrier, int.bits) {
            (Carrier::Int, 64) => (Fit::Any, "size"),
            (Carrier::Int, _) => (Fit::Bits, ""),
            (Carrier::Int32, _) => (Fit::Any, "boxed"),
            (Carrier::Int64, 64) => (Fit::Any, ""),
            (Carrier::Int64, _) if int.signed && !is_bit_pattern => (Fit::Exact, "exact"),
            (Carrier::Int64, _) => (Fit::Bits, "wide"),
        };
        let word = format!("{}{}{suffix}", if int.signed { 'i' } else { 'u' }, int.bits);
        Self { ty: integer_type(int), kind: Kind::Int(integer, fit), word: word.into() }
    }

    pub fn is_void(&self) -> bool {
        matches!(self.kind, Kind::Unit | Kind::Never)
    }

    pub fn is_float(&self) -> bool {
        matches!(self.kind, Kind::F32 | Kind::F64)
    }

    /// Whether OCaml holds it as a `Ptr.t`.
    pub fn is_pointer(&self) -> bool {
        matches!(self.kind, Kind::Pointer { .. } | Kind::Bytes(_))
    }

    /// Whether it is a number of 64 bits.
    pub fn has_64_bits(&self) -> bool {
        matches!(self.kind, Kind::F64 | Kind::Int(Integer { int: Int { bits: 64, .. }, .. }, _))
    }

    /// The C value for an OCaml one. It does not allocate, but may raise an exception, which names
    /// the function of the `entry`.
    pub fn unbox(&self, value: Expr, entry: Expr) -> Expr {
        match &self.kind {
            Kind::Unit | Kind::Never => unreachable!("C has no such value"),
            Kind::Bool => value.pipe("Bool_val"),
            Kind::Int(Integer { int, carrier }, fit) => {
                let number = value.pipe(match carrier {
                    Carrier::Int => "Long_val",
                    Carrier::Int32 => "Int32_val",
                    Carrier::Int64 => "Int64_val",
                });
                let bits = Expr::Int(int.bits.into());
                match fit {
                    Fit::Any => number,
                    Fit::Bits => Expr::call("ocrab_narrow", [number, bits, entry]),
                    Fit::Exact => Expr::call("ocrab_narrow_exact", [number, bits, entry]),
                }
            }
            Kind::F32 | Kind::F64 => value.pipe("Double_val"),
            Kind::Pointer { .. } => value.pipe("Ocrab_pointer_val"),
            Kind::Function(signature) => Expr::call("ocrab_fn_val", [value, address_of(signature)]),
            Kind::Bytes(_) => Expr::call("Ocrab_bytes_val", [self.ty.clone().into(), value]),
        }
    }

    /// The OCaml value for a C variable. Pointers into the arguments of `call` own their blocks.
    pub fn boxed(&self, variable: Expr, call: Expr) -> Expr {
        match &self.kind {
            Kind::Unit | Kind::Never => Expr::name("Val_unit"),
            Kind::Bool => variable.pipe("Val_bool"),
            Kind::Int(integer, _) => variable.pipe(match integer.carrier {
                Carrier::Int => "ocrab_copy_int",
                Carrier::Int32 => "caml_copy_int32",
                Carrier::Int64 => "caml_copy_int64",
            }),
            Kind::F32 | Kind::F64 => variable.pipe("caml_copy_double"),
            Kind::Pointer { .. } => Expr::call("ocrab_copy_pointer", [call, variable]),
            Kind::Function(signature) => {
                Expr::call("ocrab_copy_fn", [variable, address_of(signature)])
            }
            &Kind::Bytes(Layout { size, align }) => Expr::call(
                "ocrab_copy_bytes",
                [call, variable.address(), size.into(), align.into()],
            ),
        }
    }
}

pub fn address_of(symbol: &str) -> Expr {
    Expr::name(symbol.to_owned()).address()
}

pub fn integer_type(int: Int) -> c::Type {
    let [signed, unsigned] = match int.bits {
        8 => ["int8_t", "uint8_t"],
        16 => ["int16_t", "uint16_t"],
        32 => ["int32_t", "uint32_t"],
        64 => ["int64_t", "uint64_t"],
        _ => ["__int128", "unsigned __int128"],
    };
    c::Type::named(if int.signed { signed } else { unsigned })
}
