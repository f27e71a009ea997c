//! A Rust signature as C declares it.

use std::borrow::Cow;

use super::c_text::{self, declare, put};
use super::import::Decoration;
use super::pointer;
use crate::lower::{Carrier, Context, Integer, Lowered, Repr};
use crate::model::{self, Int, Item, Layout, Signature, Type};
use crate::target::Target;
use crate::target::ask;

/// Stands in C text for the name of the stub that it belongs to.
pub const OWNER: &str = "\0";

#[derive(Debug)]
pub struct Prototype {
    pub parameters: Vec<Operand>,
    pub result: Operand,
    pub variadic: bool,
    /// The attribute of a calling convention other than C's.
    pub convention: Option<&'static str>,
    /// The declarations that the operands need.
    pub preamble: String,
}

/// A parameter or a result.
#[derive(Debug)]
pub struct Operand {
    pub c_type: Cow<'static, str>,
    pub kind: Kind,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    /// OCaml has it, and C does not.
    Unit,
    Never,
    Bool,
    Int(Integer),
    Float,
    /// A cell is a place where C may write a pointer.
    Pointer {
        is_cell: bool,
    },
    /// With the name of its `struct ocrab_signature`.
    Function(String),
    /// C has the value, and OCaml a pointer to it.
    Bytes(Layout),
}

impl Prototype {
    pub fn new(cx: &Context, signature: &Signature) -> Lowered<Self> {
        let mut types = Declarer { cx, preamble: String::new(), declared: Vec::new() };
        let parameters = signature.parameters.iter().map(|parameter| types.operand(parameter.ty));
        let parameters = parameters.collect::<Lowered<Vec<_>>>()?;
        let result = types.operand(signature.result)?;
        let (variadic, convention) = (signature.variadic, convention(cx, signature)?);
        let it = Self { parameters, result, variadic, convention, preamble: types.preamble };
        if variadic {
            it.check_variadic()?
        }
        Ok(it)
    }

    /// `variadic.c` must know where the fixed arguments go.
    fn check_variadic(&self) -> Lowered<()> {
        let is_bytes = |it: &Operand| matches!(it.kind, Kind::Bytes(_));
        let floats = self.parameters.iter().filter(|it| it.kind == Kind::Float).count();
        Err(if self.parameters.iter().chain([&self.result]).any(is_bytes) {
            "it is variadic and passes a struct by value"
        } else if floats > 2 {
            "it is variadic after more than two floats"
        } else if self.convention.is_some() {
            "it is variadic in another calling convention than C's"
        } else if self.in_c().next().is_none() {
            "it is variadic without a fixed parameter"
        } else {
            return Ok(());
        }
        .into())
    }

    /// The parameters that C has, each with its place among all.
    pub fn in_c(&self) -> impl Iterator<Item = (usize, &Operand)> + Clone {
        self.parameters.iter().enumerate().filter(|(_, it)| !it.is_void())
    }

    /// The number of arguments that the OCaml function takes.
    pub fn arity(&self) -> usize {
        (self.parameters.len() + usize::from(self.variadic)).max(1)
    }

    /// The result's type and the convention: what stands before a function's name.
    pub fn head(&self) -> Cow<'_, str> {
        match self.convention {
            Some(name) => format!("{} __attribute__(({name}))", self.result.c_type).into(),
            None => Cow::Borrowed(&self.result.c_type),
        }
    }

    /// Defines `type_ID`.
    pub fn define(&self, out: &mut String, id: &str) {
        let types = self.in_c().map(|(_, it)| &*it.c_type);
        let list = c_text::list(types.chain(self.variadic.then_some("...")));
        let list = if list.is_empty() { "void" } else { &list };
        put!(out, "{}typedef {}{id}({list});", self.preamble, declare(&self.head(), "type_"));
    }

    pub fn decoration(&self, cx: &Context) -> Decoration {
        let size = |it: &Operand| match it.kind {
            Kind::Bytes(layout) => layout.size.next_multiple_of(4),
            _ if it.has_64_bits() => 8,
            _ => 4,
        };
        let bytes = || self.in_c().map(|(_, it)| size(it)).sum();
        match self.convention {
            Some("stdcall") if is_windows(cx) => Decoration::Stdcall(bytes()),
            Some("fastcall") if is_windows(cx) => Decoration::Fastcall(bytes()),
            _ => Decoration::None,
        }
    }
}

fn has(target: &Target, name: &str, value: &str) -> bool {
    target.cfgs().any(|cfg| cfg == (name, Some(value)))
}

fn is_windows(cx: &Context) -> bool {
    ask!(cx.witness, bool, |it| has(it, "target_os", "windows") || has(it, "target_os", "cygwin"))
}

/// Only OCaml's closures can be behind a pointer of Rust's own convention, so C's serves for it.
fn convention(cx: &Context, signature: &Signature) -> Lowered<Option<&'static str>> {
    let is_x86 = || ask!(cx.witness, bool, |it| has(it, "target_arch", "x86"));
    let is_x86_64 = || ask!(cx.witness, bool, |it| has(it, "target_arch", "x86_64"));
    Ok(match signature.abi.trim_end_matches("-unwind") {
        "C" | "cdecl" | "Rust" => None,
        "system" => (!signature.variadic && is_x86() && is_windows(cx)).then_some("stdcall"),
        "stdcall" => is_x86().then_some("stdcall"),
        "fastcall" => is_x86().then_some("fastcall"),
        "thiscall" => is_x86().then_some("thiscall"),
        "win64" => Some("ms_abi"),
        "sysv64" => Some("sysv_abi"),
        "efiapi" if is_x86_64() => Some("ms_abi"),
        other => return Err(format!("it has the calling convention {other:?}").into()),
    })
}

impl Operand {
    pub fn is_void(&self) -> bool {
        matches!(self.kind, Kind::Unit | Kind::Never)
    }

    pub fn has_64_bits(&self) -> bool {
        matches!(&*self.c_type, "int64_t" | "uint64_t" | "double")
    }

    /// The C expression for an OCaml value. It may raise, and does not allocate.
    pub fn unbox(&self, value: &str) -> String {
        match &self.kind {
            Kind::Unit | Kind::Never => unreachable!("C has no such value"),
            Kind::Bool => format!("Bool_val({value})"),
            Kind::Int(it) => match it.carrier {
                Carrier::Int => format!("Long_val({value})"),
                Carrier::Int32 => format!("Int32_val({value})"),
                Carrier::Int64 => format!("Int64_val({value})"),
            },
            Kind::Float => format!("Double_val({value})"),
            Kind::Pointer { .. } => format!("Ocrab_pointer_val({value})"),
            Kind::Function(signature) => format!("ocrab_fn_val({value}, &{signature})"),
            Kind::Bytes(_) => format!("Ocrab_bytes_val({}, {value})", self.c_type),
        }
    }

    /// The OCaml value for a C variable, where `call` is in scope.
    pub fn boxed(&self, variable: &str) -> String {
        match &self.kind {
            Kind::Unit | Kind::Never => "Val_unit".into(),
            Kind::Bool => format!("Val_bool({variable})"),
            Kind::Int(it) => match it.carrier {
                Carrier::Int => format!("ocrab_copy_int({variable})"),
                Carrier::Int32 => format!("caml_copy_int32({variable})"),
                Carrier::Int64 => format!("caml_copy_int64({variable})"),
            },
            Kind::Float => format!("caml_copy_double({variable})"),
            Kind::Pointer { .. } => format!("ocrab_copy_pointer(call, {variable})"),
            Kind::Function(signature) => format!("ocrab_copy_fn({variable}, &{signature})"),
            Kind::Bytes(Layout { size, align }) => {
                format!("ocrab_copy_bytes(call, &{variable}, {size}, {align})")
            }
        }
    }
}

struct Declarer<'a> {
    cx: &'a Context<'a>,
    preamble: String,
    /// The aggregates that the preamble defines, in order.
    declared: Vec<Type>,
}

impl Declarer<'_> {
    fn operand(&mut self, ty: Type) -> Lowered<Operand> {
        let kind = match self.cx.repr(ty) {
            Repr::Unit => Kind::Unit,
            Repr::Never => Kind::Never,
            Repr::Bool => Kind::Bool,
            Repr::Int(integer) => Kind::Int(integer),
            Repr::F32 | Repr::F64 => Kind::Float,
            Repr::Pointer => {
                let is_mutable = matches!(
                    self.cx.bare(ty),
                    Type::Pointer { mutable: true, .. } | Type::Reference { mutable: true, .. }
                );
                let is_cell = is_mutable && self.cx.target(ty).pointee().is_some();
                Kind::Pointer { is_cell }
            }
            Repr::Function(signature) => {
                let name = pointer::define(self.cx, signature);
                put!(self.preamble, "extern const struct ocrab_signature {name};");
                Kind::Function(name)
            }
            Repr::Memory => Kind::Bytes(self.cx.layout(ty)),
            Repr::Fat => return Err(format!("C has no type for `{ty}`").into()),
        };
        Ok(Operand { c_type: self.c_type(ty)?, kind })
    }

    fn c_type(&mut self, ty: Type) -> Lowered<Cow<'static, str>> {
        Ok(Cow::Borrowed(match (self.cx.bare(ty), self.cx.repr(ty)) {
            (_, Repr::Unit | Repr::Never) => "void",
            (_, Repr::Bool) => "uint8_t",
            (_, Repr::Int(Integer { int, .. })) | (Type::Int(int) | Type::Enum(_, int), _) => {
                integer(int)
            }
            (_, Repr::F32) => "float",
            (_, Repr::F64) => "double",
            (_, Repr::Pointer | Repr::Function(_)) => "void *",
            (_, Repr::Fat) => return Err(format!("C has no type for `{ty}`").into()),
            (aggregate, Repr::Memory) => return self.aggregate(aggregate).map(Cow::Owned),
        }))
    }

    /// An ABI chooses registers by a struct's members, so each is declared as what it is.
    fn aggregate(&mut self, ty: Type) -> Lowered<String> {
        let name = |index| format!("struct{index}_{OWNER}");
        if let Some(index) = self.declared.iter().position(|known| *known == ty) {
            return Ok(name(index));
        }
        let definition = match ty {
            Type::Record(path) => match &self.cx.model.type_entry(self.cx.witness, path).item {
                Item::Record(record) => self.record(ty, record)?,
                _ => return Err(format!("it passes `{ty}`, which has no values").into()),
            },
            _ => format!("struct {{ {}; }}", self.member(ty, "elements".into())?),
        };
        let (name, size) = (name(self.declared.len()), self.cx.layout(ty).size);
        self.declared.push(ty);
        put!(self.preamble, "typedef {definition} {name};");
        put!(self.preamble, "_Static_assert(sizeof({name}) == {size}, \"the size in Rust\");");
        Ok(name)
    }

    fn record(&mut self, ty: Type, record: &model::Record) -> Lowered<String> {
        let (packed, align) = match record.repr {
            model::RecordRepr::C { packed, align } => (packed, align),
            model::RecordRepr::Rust if record.layout.size > 0 => {
                return Err(format!("`{ty}` crosses into C by value without `#[repr(C)]`").into());
            }
            _ => (None, None),
        };
        let mut text = String::from(if record.is_union { "union {" } else { "struct {" });
        for (index, field) in record.fields.iter().enumerate() {
            let layout = self.cx.layout(field.ty);
            if layout == (Layout { size: 0, align: 1 }) {
                continue;
            }
            text += &format!(" {}", self.member(field.ty, format!("m{index}"))?);
            if let Some(limit) = packed.filter(|&limit| limit < layout.align) {
                text += &format!(" __attribute__((packed, aligned({limit})))");
            }
            text.push(';');
        }
        let align = align.map(|align| format!(" __attribute__((aligned({align})))"));
        Ok(text + " }" + &align.unwrap_or_default())
    }

    fn member(&mut self, ty: Type, name: String) -> Lowered<String> {
        match self.cx.bare(ty) {
            Type::Array(element, length) => self.member(*element, format!("{name}[{length}]")),
            Type::Void => Ok(declare("uint8_t", &name)),
            _ => Ok(declare(&self.c_type(ty)?, &name)),
        }
    }
}

fn integer(int: Int) -> &'static str {
    let [signed, unsigned] = match int.bits {
        _ if int.is_size => ["intptr_t", "uintptr_t"],
        8 => ["int8_t", "uint8_t"],
        16 => ["int16_t", "uint16_t"],
        32 => ["int32_t", "uint32_t"],
        64 => ["int64_t", "uint64_t"],
        _ => ["__int128", "unsigned __int128"],
    };
    if int.signed { signed } else { unsigned }
}
