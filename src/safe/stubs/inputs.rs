//! The part of a stub that turns OCaml's arguments into C's.

use super::build::{conditional, field, flag, from_word, int, name, null, runtime};
use super::convert::scalar_of;
use super::pace::LOCAL_BYTES;
use super::stub::{Stub, root, variable};
use crate::c::{Expr, Type};
use crate::notes::interface::{
    Buffer, Callback, Capacity, Carrier, Operand, ResultRole, Scalar, Shape, Slot, Usage,
};

fn size_t() -> Type {
    Type::named("size_t")
}

fn pointer() -> Type {
    Type::VOID.pointer()
}

impl Stub<'_, '_> {
    pub fn inputs(&mut self) {
        let function = self.function;
        let mut closures = Vec::new();
        for (number, slot) in function.slots.iter().enumerate() {
            if let Carrier::Argument(operand) = &slot.place {
                let argument = self.c.c_type(operand).declare(format!("a{number}"));
                let is_record = matches!(operand, Operand::Record { .. });
                self.push(if is_record {
                    argument.value(Expr::Initializer(vec![int(0)]))
                } else {
                    argument
                });
            }
            self.input(number, slot, &mut closures);
        }
        if !closures.is_empty() {
            let count = closures.len().into();
            self.push(
                Type::VALUE.array(None).declare("closures").value(Expr::Initializer(closures)),
            );
            let is_kept = self.any(|usage| matches!(usage, Usage::Callback { is_kept: true, .. }));
            let context = runtime("safe_closures", [flag(is_kept), count, name("closures")]);
            self.push(Type::VOID.pointer().declare("context").value(context));
            for (number, _) in
                function.slots.iter().enumerate().filter(|(_, slot)| slot.usage == Usage::Context)
            {
                self.point(number, name("context"));
            }
        }
    }

    fn input(&mut self, number: usize, slot: &Slot, closures: &mut Vec<Expr>) {
        let (object, count, memory) =
            (self.object(number), variable('n', number), variable('p', number));
        let is_counted = self.length_of(number).is_some();
        match &slot.usage {
            Usage::Input { shape, .. } | Usage::Update(shape) => {
                let is_kept = matches!(slot.usage, Usage::Input { is_kept: true, .. });
                let count = (is_counted || is_kept).then_some(count);
                if count.is_some() {
                    self.declare(
                        size_t(),
                        'n',
                        number,
                        flag(!matches!(shape.content(), Shape::Sequence(..))),
                    );
                }
                let store = self.c.store(shape, &object, self.argument(number), count.as_ref());
                self.push(store);
                let is_pointer = scalar_of(shape) == Some(Scalar::Pointer);
                if let Some(count) = count.filter(|_| is_kept && is_pointer) {
                    self.point(
                        number,
                        runtime(
                            "safe_kept_bytes",
                            [object.scalar(Scalar::Pointer), count.address()],
                        ),
                    );
                } else if is_pointer && matches!(slot.usage, Usage::Input { is_path: true, .. }) {
                    self.push(runtime("safe_path", [object.scalar(Scalar::Pointer)]));
                }
            }
            Usage::Output { target: Shape::Sequence(..), capacity, .. } => {
                let first = match capacity {
                    Capacity::Fixed(count) | Capacity::Growing(count) => (*count).into(),
                    Capacity::Given => runtime(
                        "safe_fit",
                        [self.argument(number).pipe("Long_val"), int(0), int(i32::MAX)],
                    ),
                };
                self.declare(size_t(), 'n', number, first);
                self.push(pointer().declare(format!("p{number}")));
            }
            Usage::Scratch => {
                self.declare(size_t(), 'n', number, int(1024));
                self.push(pointer().declare(format!("p{number}")));
            }
            Usage::Output { size, .. } | Usage::Struct { size, handle: None, .. } => {
                if is_counted {
                    self.declare(size_t(), 'n', number, int(1));
                }
                if matches!(slot.place, Carrier::Argument(Operand::Record { .. })) {
                    return self.declare(pointer(), 'p', number, object.address());
                }
                self.memory(number, *size);
                self.point(number, memory);
            }
            Usage::Struct { .. } => {
                if is_counted {
                    self.declare(size_t(), 'n', number, int(1));
                }
                self.declare(
                    pointer(),
                    'p',
                    number,
                    from_word(self.argument(number).pipe("safe_word"), Scalar::Pointer),
                );
                self.point(number, memory);
            }
            Usage::NewHandle(_, size) => {
                if is_counted {
                    self.declare(size_t(), 'n', number, int(1));
                }
                self.declare(
                    pointer().pointer(),
                    'p',
                    number,
                    runtime("safe_storage", [(*size).into()]),
                );
                self.point(number, memory.index(0_usize));
            }
            Usage::Found => {
                self.declare(pointer(), 'p', number, null());
                self.point(number, memory.address());
            }
            Usage::Buffer { kind, is_filled, indirect } => {
                self.buffer(number, *kind, *is_filled, *indirect)
            }
            Usage::Read(_) if is_counted => self.declare(size_t(), 'n', number, int(0)),
            Usage::Length { int, indirect: true, .. } => {
                self.memory(number, int.bytes());
                self.point(number, memory);
            }
            Usage::Fixed(scalar, fixed) => {
                let value = self.c.fixed(*scalar, fixed);
                self.push(object.scalar(*scalar).assign(value));
            }
            Usage::Request(scalar) => self
                .push(object.scalar(*scalar).assign(self.argument(number).pipe("Safe_bits_val"))),
            Usage::Callback { callback, .. } => self.closure(number, callback, closures),
            Usage::Read(_) | Usage::Length { .. } | Usage::Context | Usage::Ignored => {}
        }
    }

    fn buffer(&mut self, number: usize, kind: Buffer, is_filled: bool, indirect: bool) {
        let (count, memory) = (variable('n', number), variable('p', number));
        // If C does not say how much it has filled, all goes back, so all must go in.
        let is_read = flag(!is_filled || self.function.result != ResultRole::Length(number));
        let argument = self.argument(number);
        let (first, start) = match kind {
            Buffer::Bytes => {
                let length = root(self.layout.arguments[number].unwrap_or_default() + 2);
                (length.pipe("Long_val"), runtime("safe_buffer", [argument.address(), is_read]))
            }
            Buffer::Vectors => {
                self.push(Type::named("struct caml__roots_block").declare(format!("r{number}")));
                let roots = variable('r', number).address();
                (
                    argument.clone().pipe("Wosize_val"),
                    runtime("safe_vectors", [argument, is_read, roots]),
                )
            }
            Buffer::Bigstring(least) => (
                int(0),
                runtime("safe_bigstring", [argument, least.into(), flag(false), count.address()]),
            ),
            Buffer::Mapped => {
                (int(0), runtime("safe_bigstring", [argument, int(0), flag(true), count.address()]))
            }
        };
        self.declare(size_t(), 'n', number, first);
        self.declare(pointer(), 'p', number, start);
        if indirect {
            self.declare(pointer(), 'q', number, memory.clone());
        }
        self.point(number, if indirect { variable('q', number).address() } else { memory });
    }

    fn closure(&mut self, number: usize, callback: &Callback, closures: &mut Vec<Expr>) {
        if let (_, Some(callee)) = &callback.context {
            let import = self.c.import(callee).address();
            self.push(runtime("safe_find", [import]));
        }
        let mut trampoline = self.c.trampoline(callback, closures.len()).cast(pointer());
        let mut closure = self.argument(number);
        if callback.is_optional {
            let is_some = closure.clone().pipe("Is_block");
            trampoline = conditional(is_some.clone(), trampoline, null());
            closure = conditional(is_some, field(closure, 0), name("Val_unit"));
        }
        self.point(number, trampoline);
        closures.push(closure);
    }

    /// Declares zeroed memory for one object, as `pN`.
    fn memory(&mut self, slot: usize, size: u64) {
        match size {
            ..=LOCAL_BYTES => {
                self.push(Expr::call("SAFE_LOCAL", [variable('p', slot), size.max(1).into()]))
            }
            _ => self.declare(
                Type::VOID.pointer(),
                'p',
                slot,
                runtime("safe_zeroed", [size.into(), int(1)]),
            ),
        }
    }
}
