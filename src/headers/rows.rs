//! An item's rows of `declarations.tsv`, as `tool/binding.ml` reads them.

use super::{bit_field, shape};
use crate::model::{Entry, Item, Link, Model, Pointee, Record, RecordRepr, Type, Value, bytes};
use crate::symbol::Symbol;
use crate::target::{Gated, Witness};

pub struct Rows<'a> {
    pub model: &'a Model,
    pub witness: &'a Witness,
    pub entry: &'a Entry,
    /// Those of the entry's type.
    pub methods: &'a [Gated<&'a Entry>],
    /// Whether a field or a variant is.
    pub is_compared: &'a dyn Fn(Symbol) -> bool,
}

impl Rows<'_> {
    pub fn text(&self) -> String {
        let Self { model, witness, entry, .. } = *self;
        let (path, name) = (shape::name(entry.path), entry.path.name.as_str());
        if path == "_" {
            return String::new();
        }
        let alias = |ty| format!("alias\t{path}\t{name}\t{}\n", shape::of(model, witness, ty));
        let import = |link: &Link, shape: String| match link.symbol.contains(char::is_whitespace) {
            true => String::new(),
            false => format!("import\t{path}\t{name}\t{}\t{shape}\n", link.symbol),
        };
        match &entry.item {
            Item::Const { ty, value } => self.constant(*ty, value).unwrap_or_default(),
            Item::Alias(ty) => alias(*ty),
            Item::Record(record) if record.repr == RecordRepr::Transparent => {
                alias(Type::Record(entry.path))
            }
            Item::Record(record) => {
                let (size, align) = (record.layout.size, record.layout.align);
                let head = match shape::is_opaque(record) {
                    true => format!("opaque\t{path}\t{name}\n"),
                    false => format!("record\t{path}\t{name}\t{size}\t{align}\n"),
                };
                head + &self.members(record)
            }
            Item::Enum(enum_) if enum_.layout.size > 0 && enum_.int.bits <= 64 => {
                let variants = enum_
                    .variants
                    .iter()
                    .filter(|variant| (self.is_compared)(variant.name))
                    .map(|variant| {
                        let (size, value) = (enum_.int.bytes(), enum_.int.decimal(variant.bits));
                        format!("integer\t{path}::{0}\t{0}\t{size}\t{value}\n", variant.name)
                    });
                [alias(Type::Enum(entry.path, enum_.int))].into_iter().chain(variants).collect()
            }
            Item::Extern { signature, link } => {
                import(link, shape::function(model, witness, signature))
            }
            Item::ExternStatic { ty, link, .. } => import(link, shape::of(model, witness, *ty)),
            _ => String::new(),
        }
    }

    fn members(&self, record: &Record) -> String {
        let Self { model, witness, methods, is_compared, .. } = *self;
        let fields = record.fields.iter().filter(|field| field.public && is_compared(field.name));
        let fields = fields.map(|field| {
            let shape = shape::of(model, witness, field.ty);
            format!("field\t{}\t{}\t{shape}\n", field.name, field.offset)
        });
        let getters = methods.iter().filter_map(|Gated { platforms, value: method }| {
            let Item::Function { signature, body: Some(body) } = &method.item else { return None };
            let getter =
                bit_field::getter(signature, body).filter(|_| witness.is_in(*platforms))?;
            let bit_field::Getter { first_bit, width, extends_sign } = getter;
            Some(format!("getter\t{}\t{first_bit}\t{width}\t{extends_sign}\n", method.path.name))
        });
        fields.chain(getters).collect()
    }

    fn constant(&self, ty: Type, value: &Value) -> Option<String> {
        let Self { model, witness, entry, .. } = *self;
        let (path, names) = (shape::name(entry.path), c_names(model, entry, ty)?);
        let size = model.layout(witness, ty).size;
        let number =
            |kind: &str, value: String| format!("{kind}\t{path}\t{names}\t{size}\t{value}\n");
        Some(match (value, ty.peeled()) {
            (Value::Bits(bits), Type::F32) => {
                number("float", format!("{:?}", f64::from(f32::from_bits(*bits as u32))))
            }
            (Value::Bits(bits), Type::F64) => {
                number("float", format!("{:?}", f64::from_bits(*bits as u64)))
            }
            (Value::Bits(_), _) if !(1..=8).contains(&size) => return None,
            (Value::Bits(bits), Type::Int(int) | Type::Enum(_, int)) => {
                number("integer", int.decimal(*bits))
            }
            (Value::Bits(bits), _) => number("integer", bits.to_string()),
            // bindgen's other form of an enum: a struct around one integer.
            (Value::Bytes(blob), Type::Record(path)) if blob.pointers.is_empty() && size <= 8 => {
                let Item::Record(record) = &model.type_entry(witness, path).item else {
                    return None;
                };
                let [field] = &record.fields[..] else { return None };
                let Type::Int(int) = field.ty.peeled() else { return None };
                let bytes = blob.bytes.get(..int.bytes() as usize)?;
                number("integer", int.decimal(bytes::decode(bytes, witness)))
            }
            (Value::Pointer(pointer), _) if is_text(ty.pointee()?) => {
                let Pointee::Data(blob) = &pointer.to else { return None };
                let rest = blob.bytes.get(pointer.offset as usize..)?;
                let text =
                    pointer.length.map_or(Some(rest), |length| rest.get(..length as usize))?;
                let digits: String = text.iter().map(|byte| format!("{byte:02x}")).collect();
                format!("text\t{path}\t{names}\t{digits}\n")
            }
            _ => return None,
        })
    }
}

/// The names that C may have for a constant, if it is one of the library's.
fn c_names(model: &Model, entry: &Entry, ty: Type) -> Option<String> {
    let name = entry.path.name.as_str();
    // bindgen also copies the macros with which its compiler and that system describe themselves.
    let is_reserved = name.starts_with("__")
        || ["_POSIX_", "_XOPEN_", "_STDC_"].iter().any(|start| name.starts_with(start))
        || name.starts_with('_') && name.ends_with("_SOURCE");
    let own_type = match ty {
        Type::Alias(path, _) | Type::Record(path) | Type::Enum(path, _) => Some(path),
        _ => None,
    };
    if model.is_from_bindgen && is_reserved
        || entry.path.owner.is_some_and(|owner| Some(owner) != own_type)
    {
        return None;
    }
    // bindgen puts the name of an enum before those of its constants.
    let enumerator = own_type
        .filter(|_| model.is_from_bindgen)
        .and_then(|path| name.strip_prefix(path.name.as_str())?.strip_prefix('_'));
    Some(enumerator.map_or(name.into(), |enumerator| format!("{name} {enumerator}")))
}

fn is_text(pointee: Type) -> bool {
    match pointee.peeled() {
        Type::Str | Type::CStr => true,
        Type::Array(element, _) | Type::Slice(element) => {
            matches!(element.peeled(), Type::Int(int) if int.bits == 8)
        }
        other => matches!(other, Type::Int(int) if int.bits == 8),
    }
}
