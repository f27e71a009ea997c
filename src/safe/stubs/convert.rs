//! The C that converts between an OCaml value and an object of some shape.

use super::build::{
    conditional, field, from_word, int, null, reader_head, runtime, scalar_type, to_word,
    writer_head,
};
use super::definitions::{Definitions, Section};
use crate::c::{Expr, Operator, Statement, Type};
use crate::model::Int;
use crate::notes::Container;
use crate::notes::interface::{Callee, Extent, Number, Scalar, Sequence, Shape};

/// Where an object is.
#[derive(Clone)]
pub enum Object {
    /// It is this scalar.
    Value(Expr),
    /// At an offset from a pointer.
    At(Expr, u64),
}

impl Object {
    pub fn scalar(&self, scalar: Scalar) -> Expr {
        match self {
            Self::Value(value) => value.clone(),
            Self::At(base, offset) => {
                Expr::call("SAFE_AT", [scalar_type(scalar).into(), base.clone(), (*offset).into()])
            }
        }
    }

    pub fn address(&self) -> Expr {
        match self {
            Self::Value(variable) => variable.clone().address(),
            Self::At(base, 0) => base.clone(),
            Self::At(base, offset) => base
                .clone()
                .cast(Type::named("char").pointer())
                .binary(Operator::Add, (*offset).into()),
        }
    }
}

/// The scalar that holds an object of the shape, if one does.
pub fn scalar_of(shape: &Shape) -> Option<Scalar> {
    match shape {
        Shape::Number(scalar, _) | Shape::Handle(_, scalar) => Some(*scalar),
        Shape::Pointer { .. } | Shape::Linked { .. } => Some(Scalar::Pointer),
        Shape::Optional(shape) => scalar_of(shape),
        Shape::Record(_) | Shape::Sequence(..) | Shape::Any => None,
    }
}

/// The scalar that stands for `None`.
fn absent(shape: &Shape) -> Expr {
    match (shape, scalar_of(shape).expect("the notes were checked")) {
        (_, Scalar::Pointer) => null(),
        (Shape::Number(_, Number::Errno), _) => int(0),
        (_, scalar) => int(-1).cast(scalar_type(scalar)),
    }
}

fn container(container: Container) -> Expr {
    Expr::name(if container == Container::List { "SAFE_LIST" } else { "SAFE_BLOCK" })
}

/// C's number for an OCaml value. What does not fit raises.
fn number_to_c(scalar: Scalar, number: Number, value: Expr) -> Expr {
    let Scalar::Int(c) = scalar else { return value.pipe("Double_val") };
    let fit = |n, least, most| runtime("safe_fit", [n, least, most]);
    let (least, most) =
        (c.extend(c.min()).max(i64::MIN.into()), c.extend(c.max()).min(i64::MAX.into()));
    match number {
        Number::Bool => value.pipe("Bool_val"),
        Number::Fd => value.pipe("Long_val"),
        Number::Errno => runtime("safe_errno", [value]),
        Number::Port => fit(value.pipe("Long_val"), int(0), int(u16::MAX)).pipe("safe_network"),
        Number::Int(Some((low, high))) => fit(
            value.pipe("Long_val"),
            int(i128::from(low).max(if c.signed { least } else { -1 })),
            int(most.min(high.into())),
        ),
        Number::Int(None) if c.signed && c.bits == 64 => value.pipe("Long_val"),
        Number::Int(None) if c.signed => fit(value.pipe("Long_val"), int(least), int(most)),
        Number::Int(None) if c == Int::U32 => {
            fit(value.pipe("Long_val"), Expr::name("SAFE_LEAST_UINT32"), int(most))
        }
        Number::Int(None) => fit(value.pipe("Long_val"), int(-1), int(most)),
        Number::Int64 if c.bits == 64 => value.pipe("Int64_val"),
        Number::Int64 => {
            fit(value.pipe("Int64_val"), int(if c.signed { least } else { -1 }), int(most))
        }
        Number::Flags(_) | Number::Choice(_) if c.bits == 64 => value.pipe("Safe_bits_val"),
        // It may lose bits that are all zeros or all ones.
        Number::Flags(_) | Number::Choice(_) => fit(
            value.pipe("Safe_bits_val"),
            int(-(1_i128 << (c.bits - 1))),
            int((1_i128 << c.bits) - 1),
        ),
        Number::Float => unreachable!("the notes were checked"),
    }
}

/// OCaml's value for a number. With `is_young`, a box is cut from the record's own allocation.
pub fn number_from_c(scalar: Scalar, number: Number, value: Expr, is_young: bool) -> Expr {
    let Scalar::Int(c) = scalar else { return value.pipe("caml_copy_double") };
    let boxed = |young, usual, n| match is_young {
        true => Expr::call(young, [Expr::name("young").address(), n]),
        false => Expr::call(usual, [n]),
    };
    match number {
        Number::Bool => value.pipe("Val_bool"),
        Number::Fd => value.pipe("Val_long"),
        Number::Errno => value.pipe("caml_unix_error_of_code"),
        Number::Port => value.pipe("safe_network").pipe("Val_long"),
        Number::Int(_) if c.bits < 32 => value.pipe("Val_long"),
        Number::Int(_) if c.bits == 32 => runtime("safe_int", [value.cast(Type::named("intnat"))]),
        Number::Int(_) => runtime("safe_int", [value]),
        Number::Int64 => boxed("safe_young_int64", "safe_int64", value),
        Number::Flags(_) => boxed(
            "safe_young_bits",
            "safe_bits",
            value.cast(scalar_type(Scalar::Int(Int::new(c.bits, false)))),
        ),
        Number::Choice(_) => boxed("safe_young_bits", "safe_bits", value),
        Number::Float => unreachable!("the notes were checked"),
    }
}

impl Definitions<'_> {
    /// The scalar for a value. `count` is a variable that gets the number of its elements.
    pub fn scalar_for(&mut self, shape: &Shape, value: Expr, count: Option<&Expr>) -> Expr {
        let count_address = || count.map_or_else(null, |count| count.clone().address());
        match shape {
            Shape::Number(scalar, number) => number_to_c(*scalar, *number, value),
            Shape::Handle(_, scalar) => from_word(value.pipe("safe_word"), *scalar),
            Shape::Optional(inner) => {
                let absent = absent(inner);
                // Acquiring a handle has taken it out of its option.
                let present = if let Shape::Handle(..) = **inner {
                    value.clone()
                } else {
                    field(value.clone(), 0)
                };
                conditional(value.pipe("Is_block"), self.scalar_for(inner, present, count), absent)
            }
            Shape::Pointer { to, size, .. } => match &**to {
                Shape::Sequence(
                    Sequence::Opaque(_, Some(most)),
                    Extent::Counted | Extent::Tagged { .. },
                ) => runtime("safe_data", [value, (*most).into(), count_address()]),
                Shape::Sequence(_, Extent::Fixed(elements)) => {
                    runtime("safe_indirect", [(size * elements).into(), self.writer(to), value])
                }
                Shape::Sequence(Sequence::Text, _) => {
                    runtime("safe_text", [value, count_address()])
                }
                Shape::Sequence(Sequence::Elements { container: kind, element, size, .. }, _) => {
                    let (size, writer) = ((*size).into(), self.writer(element));
                    runtime(
                        "safe_elements",
                        [value, container(*kind), size, writer, count_address()],
                    )
                }
                Shape::Sequence(..) => runtime("safe_data", [value, int(0), count_address()]),
                _ => runtime("safe_indirect", [(*size).into(), self.writer(to), value]),
            },
            Shape::Linked { .. } => null(),
            _ => unreachable!("no scalar holds it"),
        }
    }

    /// Stores a value in an object.
    pub fn store(
        &mut self,
        shape: &Shape,
        object: &Object,
        value: Expr,
        count: Option<&Expr>,
    ) -> Statement {
        if let Some(scalar) = scalar_of(shape) {
            return object.scalar(scalar).assign(self.scalar_for(shape, value, count));
        }
        let Shape::Sequence(sequence, Extent::Fixed(room)) = shape else {
            return self.writer(shape).apply([Expr::name("f"), object.address(), value]).into();
        };
        let mut arguments = vec![object.address(), (*room).into(), value];
        let function = match sequence {
            Sequence::Text => "safe_store_text",
            Sequence::Data | Sequence::Opaque(..) => "safe_store_data",
            Sequence::Elements { container: kind, element, size, .. } => {
                arguments.extend([container(*kind), (*size).into(), self.writer(element)]);
                "safe_store_elements"
            }
        };
        let stored = runtime(function, arguments);
        count.map_or_else(|| stored.clone().into(), |count| count.clone().assign(stored.clone()))
    }

    /// The value of an object. `count` is the number of its elements, if a length gives that.
    pub fn load(&mut self, shape: &Shape, object: &Object, count: Option<Expr>) -> Expr {
        match shape {
            Shape::Number(scalar, number) => {
                number_from_c(*scalar, *number, object.scalar(*scalar), false)
            }
            Shape::Record(_) => self.reader(shape).apply([Expr::name("f"), object.address()]),
            Shape::Handle(module, scalar) => {
                let word = to_word(object.scalar(*scalar), *scalar);
                runtime("safe_new_handle", [self.kind(*module), word, null()])
            }
            Shape::Optional(inner) => {
                let scalar = scalar_of(inner).expect("the notes were checked");
                let absent = absent(inner);
                let present = self.load(inner, object, count).pipe("safe_some");
                conditional(
                    object.scalar(scalar).binary(Operator::Eq, absent),
                    Expr::name("Val_unit"),
                    present,
                )
            }
            Shape::Pointer { to, free, .. } => {
                let pointer = self.freed(object.scalar(Scalar::Pointer), free.as_deref());
                match &**to {
                    Shape::Sequence(sequence, extent) => {
                        self.sequence(sequence, extent, pointer, object, count)
                    }
                    _ => self.load(to, &Object::At(runtime("safe_present", [pointer]), 0), count),
                }
            }
            Shape::Linked { record, next, free } => {
                let first = self.freed(object.scalar(Scalar::Pointer), free.as_deref());
                runtime(
                    "safe_read_linked",
                    [first, (*next).into(), self.reader(&Shape::Record(*record))],
                )
            }
            Shape::Sequence(sequence, extent) => {
                self.sequence(sequence, extent, object.address(), object, count)
            }
            Shape::Any => unreachable!("only requests have stubs"),
        }
    }

    pub fn freed(&mut self, pointer: Expr, free: Option<&Callee>) -> Expr {
        match free {
            Some(free) => runtime("safe_freed", [pointer, self.import(free).address()]),
            None => pointer,
        }
    }

    /// The elements from `start` on. Where their count is in the memory itself, `pointer` holds `start`.
    fn sequence(
        &mut self,
        sequence: &Sequence,
        extent: &Extent,
        start: Expr,
        pointer: &Object,
        count: Option<Expr>,
    ) -> Expr {
        let clamped = |count, most: u64| Expr::call("safe_count", [count, int(1), most.into()]);
        let count = match (extent, count, sequence) {
            (Extent::Fixed(room), Some(count), _) => clamped(count, *room),
            (Extent::Fixed(room), None, _) => (*room).into(),
            (Extent::Counted, Some(count), Sequence::Opaque(_, Some(most))) => {
                clamped(count, *most)
            }
            (Extent::Counted, Some(count), _) => count,
            (Extent::Tagged { offset, int: tag, variants }, _, Sequence::Opaque(_, Some(most))) => {
                let base = runtime("safe_present", [pointer.scalar(Scalar::Pointer)]);
                let found = Object::At(base, *offset).scalar(Scalar::Int(*tag));
                match variants {
                    None => clamped(found, *most),
                    Some(variants) => variants.iter().rfold(
                        (offset + tag.bytes()).into(),
                        |others, (value, size)| {
                            conditional(
                                found.clone().binary(Operator::Eq, int(*value)),
                                (*size).into(),
                                others,
                            )
                        },
                    ),
                }
            }
            (.., Sequence::Elements { size, head, .. }) => Expr::call(
                "safe_terminated",
                [pointer.scalar(Scalar::Pointer), (*size).into(), (*head).into()],
            ),
            _ => return runtime("safe_read_text", [start, Expr::name("SIZE_MAX")]),
        };
        match sequence {
            Sequence::Text => runtime("safe_read_text", [start, count]),
            Sequence::Data | Sequence::Opaque(..) => runtime("safe_read_data", [start, count]),
            Sequence::Elements { container: kind, element, size, .. } => runtime(
                "safe_read_elements",
                [start, count, container(*kind), (*size).into(), self.reader(element)],
            ),
        }
    }

    /// The name of a `safe_writer`.
    pub fn writer(&mut self, shape: &Shape) -> Expr {
        if let Shape::Record(module) = shape {
            return self.record_function("write", *module);
        }
        let body =
            vec![self.store(shape, &Object::At(Expr::name("place"), 0), Expr::name("v"), None)];
        self.function(Section::Converters, "write", writer_head(), body)
    }

    /// The name of a `safe_reader`.
    pub fn reader(&mut self, shape: &Shape) -> Expr {
        if let Shape::Record(module) = shape {
            return self.record_function("read", *module);
        }
        let body = vec![self.load(shape, &Object::At(Expr::name("place"), 0), None).returned()];
        self.function(Section::Converters, "read", reader_head(), body)
    }
}
