//! The C type of a struct, a union, an array or a 128-bit integer that is passed by value.

use super::operand::{Kind, Operand, integer_type};
use crate::c::mangle::{self, Role};
use crate::c::{self, Expr, Operator};
use crate::lower::names::spelling;
use crate::lower::{Context, Integer, Lowered, Refusal, Repr, Support};
use crate::model::{self, Item, Layout, Type};

/// An ABI chooses registers by a struct's members, so each is declared as what it is.
pub fn operand(cx: &Context, ty: Type) -> Lowered<Operand> {
    let (ty, layout) = (cx.bare(ty), cx.layout(ty));
    let (name, definition) = match ty {
        Type::Int(int) if !int.signed && cx.model.is_from_bindgen => {
            return Err(may_be_long_double(ty));
        }
        Type::Int(int) | Type::Enum(_, int) => ("int128".into(), integer_type(int)),
        Type::Record(path) => match &cx.model.type_entry(cx.witness, path).item {
            // bindgen's spelling of `float _Complex` and `double _Complex`.
            Item::Record(record) if path.name == "__BindgenComplex" => {
                ("complex".into(), complex(cx, ty, record)?)
            }
            Item::Record(record) => (spelling::ascii(&path.name), self::record(cx, ty, record)?),
            _ => return Err(format!("it passes `{ty}`, which has no values").into()),
        },
        _ => {
            let members = vec![member(cx, ty)?.declare("elements")];
            let record = c::Record { is_union: false, members, attributes: Vec::new() };
            ("array".into(), c::Type::Record(Box::new(record)))
        }
    };
    let mut text = format!("{} {} ", layout.size, layout.align);
    c::print(&[definition.clone().declare("").into()], &mut text);
    let word = mangle::with_digest(&name, &text);
    let symbol = cx.lowering.mangler.symbol(Role::Type, &word);
    let ty = c::Type::named(symbol.clone());
    let has_size = Expr::from(ty.clone()).pipe("sizeof").binary(Operator::Eq, layout.size.into());
    let c = vec![
        definition.declare(symbol).specifier("typedef").into(),
        c::Item::Assert(has_size, "the size in Rust".into()),
    ];
    cx.support(Support { externals: Vec::new(), c });
    Ok(Operand { ty, kind: Kind::Bytes(layout), word: word.into() })
}

/// bindgen writes `long double` as whatever has its size, which C passes in other registers.
pub fn may_be_long_double(ty: Type) -> Refusal {
    format!("it passes `{ty}` by value, which in bindgen's output may stand for `long double`")
        .into()
}

/// Some ABIs pass a complex number unlike a struct of its two parts.
fn complex(cx: &Context, ty: Type, record: &model::Record) -> Lowered<c::Type> {
    match record.fields.iter().map(|field| cx.repr(field.ty)).collect::<Vec<_>>()[..] {
        [Repr::F32, Repr::F32] => Ok(c::Type::named("float _Complex")),
        [Repr::F64, Repr::F64] => Ok(c::Type::named("double _Complex")),
        _ => Err(format!("it passes `{ty}`, a complex number of neither `f32` nor `f64`").into()),
    }
}

fn record(cx: &Context, ty: Type, record: &model::Record) -> Lowered<c::Type> {
    let (packed, align) = match record.repr {
        model::RecordRepr::C { packed, align } => (packed, align),
        model::RecordRepr::Rust if record.layout.size > 0 => {
            return Err(format!("`{ty}` crosses into C by value without `#[repr(C)]`").into());
        }
        _ => (None, None),
    };
    let aligned = |bytes: u64| Expr::from(bytes).pipe("aligned");
    let mut members = Vec::new();
    for (index, field) in record.fields.iter().enumerate() {
        let layout = cx.layout(field.ty);
        if layout != (Layout { size: 0, align: 1 }) {
            let limit = packed.filter(|&limit| limit < layout.align);
            let attributes =
                limit.into_iter().flat_map(|limit| [Expr::name("packed"), aligned(limit)]);
            members.push(member(cx, field.ty)?.declare(format!("m{index}")).attributes(attributes));
        }
    }
    let attributes = align.map(aligned).into_iter().collect();
    Ok(c::Type::Record(Box::new(c::Record { is_union: record.is_union, members, attributes })))
}

fn member(cx: &Context, ty: Type) -> Lowered<c::Type> {
    Ok(match (cx.bare(ty), cx.repr(ty)) {
        (Type::Array(element, length), _) => member(cx, *element)?.array(length),
        (_, Repr::Unit | Repr::Never | Repr::Bool) => c::Type::named("uint8_t"),
        (_, Repr::Int(Integer { int, .. })) => integer_type(int),
        (_, Repr::F32) => c::Type::named("float"),
        (_, Repr::F64) => c::Type::named("double"),
        (_, Repr::Pointer | Repr::Function(_)) => c::Type::VOID.pointer(),
        (_, Repr::Fat) => return Err(format!("C has no type for `{ty}`").into()),
        (_, Repr::Memory) => operand(cx, ty)?.ty,
    })
}
