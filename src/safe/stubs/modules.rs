//! The C of records and handles.

use super::build::{
    block_of, count_from, field, flag, from_word, int, length_from, name, named, null, reader_head,
    runtime, writer_head,
};
use super::convert::{Object, number_from_c};
use super::definitions::{Definitions, Section};
use crate::c::{Expr, Statement, Type};
use crate::notes::interface::{
    Carrier, Fixed, Handle, Number, Operand, Record, Scalar, Shape, Slot, Usage,
};
use crate::symbol::Symbol;

/// More fields than this may not fit in one allocation in the minor heap.
const YOUNG_FIELDS: usize = 48;

/// The count of a slot's elements, if another slot is its length.
pub fn counted(slots: &[Slot], number: usize, object: impl Fn(usize) -> Object) -> Option<Expr> {
    slots.iter().enumerate().find_map(|(length, slot)| match slot.usage {
        Usage::Length { of, unit, int, .. } if of == number => {
            Some(count_from(object(length).scalar(Scalar::Int(int)), unit, Expr::name("SIZE_MAX")))
        }
        _ => None,
    })
}

fn in_record(slot: &Slot) -> Object {
    let Carrier::Field { offset, .. } = slot.place else {
        unreachable!("a record has only fields")
    };
    Object::At(Expr::name("place"), offset)
}

fn is_unboxed(record: &Record) -> bool {
    let mut shapes = record.fields.iter().filter_map(|slot| slot.usage.shape());
    !record.rest && shapes.all(|shape| matches!(shape, Shape::Number(_, Number::Float)))
}

impl Definitions<'_> {
    pub fn fixed(&mut self, scalar: Scalar, fixed: &Fixed) -> Expr {
        match fixed {
            Fixed::Number(number) => from_word(int(*number), scalar),
            Fixed::Text(text) => Expr::string(text.as_str()),
            Fixed::Call(callee) => self.found(callee).apply([]),
        }
    }

    pub fn read_record(&mut self, module: Symbol, record: &Record) {
        let values = record
            .fields
            .iter()
            .enumerate()
            .filter_map(|(number, slot)| Some((number, slot, slot.usage.shape()?)));
        let values: Vec<_> = values.collect();
        let young = |(_, slot, shape): &(_, &Slot, &Shape)| match **shape {
            Shape::Number(_, Number::Float | Number::Errno) => None,
            Shape::Number(scalar, number) => Some((
                number_from_c(scalar, number, in_record(slot).scalar(scalar), true),
                matches!(number, Number::Int64 | Number::Flags(_) | Number::Choice(_)),
            )),
            _ => None,
        };
        let (result, mut body) = (Expr::name("record"), Vec::<Statement>::new());
        let numbers = values.iter().map(young).collect::<Option<Vec<_>>>();
        if let Some(numbers) =
            numbers.filter(|numbers| !record.rest && numbers.len() <= YOUNG_FIELDS)
        {
            let boxes = numbers.iter().filter(|(_, is_boxed)| *is_boxed).count();
            body.push(Expr::call("SAFE_YOUNG_RECORD", [numbers.len().into(), boxes.into()]).into());
            let fields = numbers.into_iter().enumerate();
            body.extend(
                fields.map(|(index, (number, _))| field(result.clone(), index).assign(number)),
            );
            body.push(result.returned());
        } else {
            let mut loaded: Vec<_> = (values.iter())
                .map(|(number, slot, shape)| {
                    let count = counted(&record.fields, *number, |length| {
                        in_record(&record.fields[length])
                    });
                    self.load(shape, &in_record(slot), count)
                })
                .collect();
            loaded.extend(
                record
                    .rest
                    .then(|| runtime("safe_read_data", [Expr::name("place"), record.size.into()])),
            );
            body = block_of(
                loaded,
                if is_unboxed(record) { "safe_float_record" } else { "safe_record" },
            );
        }
        self.add(Section::Records, named(reader_head(), format!("read_{module}"), body));
    }

    pub fn write_record(&mut self, module: Symbol, record: &Record) {
        let (mut body, mut lengths, mut index) = (Vec::<Statement>::new(), Vec::new(), 0);
        let count = |number: usize| name(format!("n{number}"));
        for (number, slot) in record.fields.iter().enumerate() {
            let object = in_record(slot);
            match &slot.usage {
                Usage::Input { shape, .. } => {
                    let is_counted = counted(&record.fields, number, |_| object.clone()).is_some();
                    if is_counted {
                        let first = flag(!matches!(shape.content(), Shape::Sequence(..)));
                        body.push(
                            Type::named("size_t").declare(format!("n{number}")).value(first).into(),
                        );
                    }
                    body.push(match shape {
                        Shape::Number(scalar, _) if is_unboxed(record) => {
                            object.scalar(*scalar).assign(Expr::call(
                                "Double_flat_field",
                                [Expr::name("v"), index.into()],
                            ))
                        }
                        _ => self.store(
                            shape,
                            &object,
                            field(Expr::name("v"), index),
                            is_counted.then(|| count(number)).as_ref(),
                        ),
                    });
                    index += 1;
                }
                Usage::Length { of, unit, int, .. } => {
                    lengths.push(object.scalar(Scalar::Int(*int)).assign(length_from(
                        count(*of),
                        *unit,
                        *int,
                    )));
                }
                Usage::Fixed(scalar, fixed) => {
                    body.push(object.scalar(*scalar).assign(self.fixed(*scalar, fixed)))
                }
                _ => {}
            }
        }
        if record.rest {
            let arguments =
                [Expr::name("place"), record.size.into(), field(Expr::name("v"), index)];
            body.insert(0, runtime("safe_store_data", arguments).into());
        }
        self.add(
            Section::Records,
            named(writer_head(), format!("write_{module}"), [body, lengths].concat()),
        );
    }

    pub fn define_kind(&mut self, module: Symbol, handle: &Handle) {
        let close = handle.close.as_ref().map_or_else(null, |callee| {
            let [Operand::Scalar(scalar)] = callee.parameters[..] else {
                unreachable!("the notes were checked")
            };
            let address = self.import(callee).address().pipe("safe_look_up");
            let body = vec![
                self.pointer_type(callee).declare("function").value(address).into(),
                Statement::when(
                    name("function"),
                    vec![name("function").apply([from_word(name("word"), scalar)]).into()],
                ),
            ];
            let head = Type::VOID
                .function([Type::named("uint64_t").declare("word")])
                .declare("")
                .specifier("SAFE");
            self.function(Section::Kinds, "close", head, body)
        });
        let parent = handle.parent.map_or_else(null, |parent| Expr::string(parent.as_str()));
        let members = Expr::Initializer(vec![
            Expr::string(module.as_str()),
            parent,
            flag(handle.shared),
            flag(handle.is_static),
            flag(handle.refuses_null),
            close,
        ]);
        let kind = Type::named("struct safe_kind").constant().declare(format!("kind_{module}"));
        self.add(Section::Kinds, kind.specifier("SAFE").value(members));
    }
}
