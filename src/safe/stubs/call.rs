//! The stub of one function. `runtime/frame.h` has the order of its steps.
//!
//! For slot N, `aN` is the argument, `pN` the memory that it points to, `nN` the number of its
//! elements and `cN` its capacity. `v` has the roots: an exception, the arguments, the results.

use super::build::{flag, from_word, int, name, null, runtime, scalar_type, to_word};
use super::convert::{Object, scalar_of};
use super::definitions::{Definitions, Section};
use super::modules::{count_from, length_from};
use crate::c::{Expr, Operator, Statement, Type};
use crate::notes::interface::{
    Buffer, Capacity, Carrier, Function, Number, Operand, ResultRole, Scalar, Sequence, Shape,
    Slot, Usage,
};
use crate::safe::signature::{self, Layout};

/// The largest output that is a local variable, in bytes.
const LOCAL_BYTES: u64 = 512;

/// The most arguments that bytecode passes one by one.
const BYTECODE_ARGUMENTS: usize = 5;

pub struct Stub<'a, 'b> {
    pub c: &'a mut Definitions<'b>,
    pub function: &'a Function,
    pub layout: Layout,
    pub body: Vec<Statement>,
}

pub fn variable(letter: char, slot: usize) -> Expr {
    name(format!("{letter}{slot}"))
}

pub fn root(index: usize) -> Expr {
    Expr::name("v").index(index + 1)
}

/// Defines the stub, and gives its name.
pub fn stub(c: &mut Definitions, function: &Function) -> Expr {
    let layout = signature::layout(function);
    let (arity, mut stub) = (layout.arity, Stub { c, function, layout, body: Vec::new() });
    stub.begin();
    stub.inputs();
    stub.call();
    stub.outputs();
    let values = match arity > BYTECODE_ARGUMENTS {
        true => vec![Type::VALUE.pointer().declare("arguments")],
        false => (0..arity).map(|index| Type::VALUE.declare(format!("v{index}"))).collect(),
    };
    let parameters = values.into_iter().chain([Type::named("ocrab_entry").declare("entry")]);
    let (head, body) =
        (Type::VALUE.function(parameters).declare("").specifier("OCRAB_SHARED"), stub.body);
    c.function(Section::Stubs, "safe", head, body)
}

impl Stub<'_, '_> {
    pub fn push(&mut self, statement: impl Into<Statement>) {
        self.body.push(statement.into());
    }

    pub fn declare(&mut self, ty: Type, letter: char, slot: usize, value: Expr) {
        self.push(ty.declare(format!("{letter}{slot}")).value(value));
    }

    pub fn slots(&self) -> impl Iterator<Item = (usize, &Slot)> + Clone {
        self.function.slots.iter().enumerate()
    }

    /// The first OCaml argument of a slot.
    pub fn argument(&self, slot: usize) -> Expr {
        root(self.layout.arguments[slot].expect("the slot has an argument"))
    }

    pub fn object(&self, slot: usize) -> Object {
        match self.function.slots[slot].place {
            Carrier::Argument(_) => Object::Value(variable('a', slot)),
            Carrier::Field { parent, offset } => {
                Object::At(variable('p', parent.expect("a call has no record")), offset)
            }
        }
    }

    pub fn length_of(&self, buffer: usize) -> Option<usize> {
        self.slots()
            .position(|(_, slot)| matches!(slot.usage, Usage::Length { of, .. } if of == buffer))
    }

    /// What C has left in a length.
    pub fn length_left(&self, length: usize) -> Option<(Expr, u64)> {
        let Slot { usage: Usage::Length { unit, int, indirect, .. }, place, .. } =
            &self.function.slots[length]
        else {
            return None;
        };
        let object = match place {
            _ if *indirect => Object::At(variable('p', length), 0),
            Carrier::Field { .. } => self.object(length),
            Carrier::Argument(_) => return None,
        };
        Some((object.scalar(Scalar::Int(*int)), *unit))
    }

    /// The count that C has given a slot in its length, up to a limit.
    pub fn count_left(&self, buffer: usize, most: Expr) -> Option<Expr> {
        let (length, unit) = self.length_left(self.length_of(buffer)?)?;
        Some(count_from(length, unit, most))
    }

    fn any(&self, test: impl Fn(&Usage) -> bool) -> bool {
        self.slots().any(|(_, slot)| test(&slot.usage))
    }

    pub fn is_lean(&self) -> bool {
        let manner = &self.function.manner;
        let needs_roots = |usage: &Usage| {
            usage.given_handle().is_some()
                || matches!(
                    usage,
                    Usage::Buffer { .. } | Usage::Callback { .. } | Usage::NewHandle(..)
                )
                || matches!(usage, Usage::Input { is_kept: true, .. })
        };
        let is_special = manner.forks || manner.signals || manner.unwinds || manner.lock.is_some();
        let makes_handle = self
            .layout
            .results
            .iter()
            .any(|result| matches!(result.shape.required(), Shape::Handle(..)));
        manner.never_blocks
            && !is_special
            && !self.any(needs_roots)
            && !makes_handle
            && self.layout.results.len() < 2
    }

    fn begin(&mut self) {
        let (function, arity) = (self.function, self.layout.arity);
        let argument = |index: usize| {
            if arity > BYTECODE_ARGUMENTS {
                name("arguments").index(index)
            } else {
                variable('v', index)
            }
        };
        let results = if self.is_lean() { 0 } else { self.layout.results.len() };
        let unit = || Expr::name("Val_unit");
        let roots: Vec<_> = [unit()]
            .into_iter()
            .chain((0..arity).map(argument))
            .chain((0..results).map(|_| unit()))
            .collect();
        let count = roots.len();
        self.push(Type::VALUE.array(None).declare("v").value(Expr::Initializer(roots)));

        let manner = &function.manner;
        // What is read after the call may point into an argument, and closing a child releases the lock.
        let is_read_back = |shape: &Shape| {
            scalar_of(shape) == Some(Scalar::Pointer) || matches!(shape.content(), Shape::Record(_))
        };
        let moves = |usage: &Usage| {
            matches!(
                usage,
                Usage::Update(_) | Usage::Callback { .. } | Usage::Input { is_consumed: true, .. }
            )
        };
        let copies =
            self.any(moves) || self.layout.results.iter().any(|result| is_read_back(&result.shape));
        let flags = [
            (manner.never_blocks, "OCRAB_NEVER_BLOCKS"),
            (manner.forks, "OCRAB_FORKS"),
            (manner.signals, "OCRAB_SIGNALS"),
            (manner.unwinds, "OCRAB_UNWINDS"),
            (copies || function.failure.message.is_some(), "SAFE_COPIES"),
        ];
        let flags = flags.into_iter().filter(|(holds, _)| *holds).map(|(_, flag)| Expr::name(flag));
        let flags = flags.reduce(|a, b| a.binary(Operator::BitOr, b)).unwrap_or(int(0));
        self.push(Expr::call("SAFE_FRAME", [name("entry"), flags]));
        let pointer = self.c.pointer_type(&function.callee);
        self.push(pointer.declare("function").value(runtime("safe_callee", [])));
        if self.is_lean() {
            return;
        }
        self.push(runtime("safe_root", [name("v"), count.into()]));
        for (number, slot) in function
            .slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| slot.usage.given_handle().is_some())
        {
            let is_optional = matches!(slot.usage.shape(), Some(Shape::Optional(_)));
            let is_consumed = matches!(slot.usage, Usage::Input { is_consumed: true, .. });
            self.push(runtime(
                "safe_use",
                [self.argument(number).address(), flag(is_optional), flag(is_consumed)],
            ));
        }
        if let Some(lock) = manner.lock {
            let own = format!("lock_{}", crate::lower::names::spelling::ascii(&lock));
            self.c.add(
                Section::Declarations,
                Type::named("long").declare(own.clone()).specifier("SAFE"),
            );
            self.push(runtime("safe_acquire", [name(own).address()]));
        } else if self.any(|usage| usage.given_handle().is_some()) {
            self.push(runtime("safe_acquire", [null()]));
        }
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

    pub fn point(&mut self, slot: usize, to: Expr) {
        self.push(self.object(slot).scalar(Scalar::Pointer).assign(to));
    }

    fn inputs(&mut self) {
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
        let (size_t, pointer) = (|| Type::named("size_t"), || Type::VOID.pointer());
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
                // If C does not say how much it has filled, all goes back, so all must go in.
                let is_read =
                    flag(!is_filled || self.function.result != ResultRole::Length(number));
                let argument = self.argument(number);
                let (first, start) = match kind {
                    Buffer::Bytes => {
                        let length = root(self.layout.arguments[number].unwrap_or_default() + 2);
                        (
                            length.pipe("Long_val"),
                            runtime("safe_buffer", [argument.address(), is_read]),
                        )
                    }
                    Buffer::Vectors => {
                        self.push(
                            Type::named("struct caml__roots_block").declare(format!("r{number}")),
                        );
                        let roots = variable('r', number).address();
                        (
                            argument.clone().pipe("Wosize_val"),
                            runtime("safe_vectors", [argument, is_read, roots]),
                        )
                    }
                    Buffer::Bigstring(least) => (
                        int(0),
                        runtime(
                            "safe_bigstring",
                            [argument, (*least).into(), flag(false), count.address()],
                        ),
                    ),
                    Buffer::Mapped => (
                        int(0),
                        runtime("safe_bigstring", [argument, int(0), flag(true), count.address()]),
                    ),
                };
                self.declare(size_t(), 'n', number, first);
                self.declare(pointer(), 'p', number, start);
                if *indirect {
                    self.declare(pointer(), 'q', number, memory.clone());
                }
                self.point(
                    number,
                    if *indirect { variable('q', number).address() } else { memory },
                );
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
            Usage::Callback { callback, .. } => {
                if let (_, Some(callee)) = &callback.context {
                    let import = self.c.import(callee).address();
                    self.push(runtime("safe_find", [import]));
                }
                let trampoline = self.c.trampoline(callback, closures.len());
                self.point(number, trampoline.cast(pointer()));
                closures.push(self.argument(number));
            }
            Usage::Read(_) | Usage::Length { .. } | Usage::Context | Usage::Ignored => {}
        }
    }

    /// The size of an element of a slot whose memory each attempt allocates anew.
    pub fn element_size(usage: &Usage) -> Option<u64> {
        match usage {
            Usage::Output { target: Shape::Sequence(..), size, .. } => Some(*size),
            Usage::Scratch => Some(1),
            _ => None,
        }
    }

    fn arguments(&self) -> Vec<Expr> {
        let declared = self.function.callee.parameters.len();
        let places = self.slots().filter_map(|(number, slot)| match &slot.place {
            Carrier::Argument(operand) => Some((variable('a', number), operand)),
            Carrier::Field { .. } => None,
        });
        // `syscall` and its like read a whole word, whatever they are given.
        let widened = |(index, (argument, operand)): (usize, (Expr, &Operand))| match operand {
            Operand::Scalar(Scalar::Int(int)) if index >= declared && int.bits < 64 => {
                argument.cast(Type::named("intptr_t"))
            }
            _ => argument,
        };
        places.enumerate().map(widened).collect()
    }

    fn call(&mut self) {
        let function = self.function;
        let has_result = function.callee.result != Operand::Void;
        if has_result {
            let result = self.c.c_type(&function.callee.result).declare("result");
            self.push(result);
        }
        self.declare_failure();
        let before = std::mem::take(&mut self.body);
        for (number, slot) in function.slots.iter().enumerate() {
            if let Some(size) = Self::element_size(&slot.usage) {
                self.push(
                    variable('p', number)
                        .assign(runtime("safe_zeroed", [variable('n', number), size.into()])),
                );
                self.point(number, variable('p', number));
            }
        }
        for (number, slot) in function.slots.iter().enumerate() {
            if let Usage::Length { of, unit, int, indirect, .. } = slot.usage {
                let object = if indirect {
                    Object::At(variable('p', number), 0)
                } else {
                    self.object(number)
                };
                self.push(object.scalar(Scalar::Int(int)).assign(length_from(
                    variable('n', of),
                    unit,
                    int,
                )));
            }
        }
        if self.any(|usage| matches!(usage, Usage::Input { is_consumed: true, .. })) {
            self.push(runtime("safe_consume", [flag(false)]));
        }
        let may_block = !function.manner.never_blocks && !function.manner.forks;
        if may_block {
            self.push(runtime("safe_enter", []));
        }
        let arguments = self.arguments();
        if let Some(request) = function.manner.context {
            let shared = arguments[..arguments.len().saturating_sub(2)].iter().cloned();
            self.push(name("function").apply(shared.chain([int(request), name("context")])));
        }
        if self.clears_errno() {
            self.push(name("errno").assign(int(0)));
        }
        let call = name("function").apply(arguments);
        self.push(if has_result { name("result").assign(call) } else { call.into() });
        if may_block {
            self.push(runtime("safe_leave", []));
        } else if function.manner.forks {
            let result = if let Operand::Scalar(scalar) = function.callee.result {
                to_word(name("result"), scalar)
            } else {
                int(1)
            };
            self.push(runtime("safe_forked", [result]));
        }
        self.find_failure();
        let attempt = std::mem::replace(&mut self.body, before);
        match self.growth() {
            Some(growth) => {
                self.push(Statement::While { condition: int(1), body: [attempt, growth].concat() })
            }
            None => self.body.extend(attempt),
        }
        self.report_failure();
    }

    /// Clears the fields of a handle's struct that are about this call's memory.
    pub fn forget_memory(&self) -> Vec<Statement> {
        let clear = |(number, slot): (usize, &Slot)| {
            let Carrier::Field { parent: Some(parent), .. } = slot.place else { return None };
            self.function.slots[parent].usage.given_handle()?;
            let scalar = match &slot.usage {
                Usage::Length { int, indirect: false, .. } => Scalar::Int(*int),
                Usage::Buffer { .. }
                | Usage::Output { .. }
                | Usage::Struct { .. }
                | Usage::Length { .. } => Scalar::Pointer,
                Usage::Input { shape, is_kept: false, .. } | Usage::Update(shape)
                    if matches!(shape.required(), Shape::Pointer { .. }) =>
                {
                    Scalar::Pointer
                }
                _ => return None,
            };
            Some(self.object(number).scalar(scalar).assign(int(0)))
        };
        self.slots().filter_map(clear).collect()
    }

    fn outputs(&mut self) {
        let function = self.function;
        let result = || Object::Value(name("result"));
        let filled = |slot: usize, most: Expr| {
            (function.result == ResultRole::Length(slot))
                .then(|| count_from(name("result"), 1, most))
        };
        let mut values = Vec::new();
        match &function.result {
            ResultRole::Value(shape, counter) => {
                let count = counter.as_ref().map(|counter| {
                    count_from(self.c.found(counter).apply(self.arguments()), 1, name("SIZE_MAX"))
                });
                let object = if let Shape::Number(scalar, _) = shape
                    && function.callee.result == Operand::Scalar(Scalar::Pointer)
                {
                    Object::Value(
                        to_word(name("result"), Scalar::Pointer).cast(scalar_type(*scalar)),
                    )
                } else if scalar_of(shape).is_some() {
                    result()
                } else {
                    Object::At(name("result").address(), 0)
                };
                if let Shape::Handle(_, Scalar::Pointer) = shape {
                    self.push(runtime("safe_present", [name("result")]));
                }
                values.push(self.c.load(shape, &object, count));
            }
            ResultRole::Length(slot)
                if matches!(function.slots[*slot].usage, Usage::Buffer { .. }) =>
            {
                values.push(runtime("safe_int", [name("result")]));
            }
            ResultRole::Mapped(slot) => values.push(Expr::call(
                "safe_mapping",
                [name("result"), self.argument(*slot).pipe("Long_val")],
            )),
            ResultRole::Error => values.push(self.allowed_error()),
            ResultRole::Never => {
                return self.push(runtime("safe_failure", [Expr::string("it returned")]));
            }
            ResultRole::Ignored | ResultRole::Length(_) => {}
        }
        let afterwards = self.forget_memory();
        for (number, slot) in function.slots.iter().enumerate() {
            let (count, memory) = (variable('n', number), variable('p', number));
            let unbounded = || name("SIZE_MAX");
            match &slot.usage {
                Usage::Found => self.push(Statement::when(
                    memory.binary(Operator::Eq, null()),
                    vec![finish(name("Val_unit"))],
                )),
                Usage::Struct { free: Some(free), .. } => {
                    let freed = self.c.freed(memory, Some(free));
                    self.push(freed);
                }
                Usage::Buffer { kind: Buffer::Bytes, is_filled: true, .. } => {
                    let filled = filled(number, unbounded()).unwrap_or(count);
                    self.push(runtime(
                        "safe_copy_back",
                        [self.argument(number).address(), memory, filled],
                    ));
                }
                Usage::Buffer { kind: Buffer::Vectors, is_filled: true, .. } => {
                    let filled = filled(number, unbounded()).unwrap_or_else(unbounded);
                    self.push(runtime(
                        "safe_copy_vectors_back",
                        [variable('r', number).address(), memory, filled],
                    ));
                }
                Usage::Output { target: target @ Shape::Sequence(sequence, _), .. } => {
                    let told = filled(number, count.clone())
                        .or_else(|| self.count_left(number, count.clone()));
                    // The end of text is its NUL, whatever a length says.
                    let told = told.filter(|_| {
                        *sequence != Sequence::Text || function.result == ResultRole::Length(number)
                    });
                    values.push(self.c.load(
                        target,
                        &Object::At(memory, 0),
                        Some(told.unwrap_or(count)),
                    ));
                }
                Usage::Output { target, .. } => {
                    let count = self
                        .count_left(number, unbounded())
                        .filter(|_| matches!(target.content(), Shape::Sequence(..)));
                    values.push(self.c.load(target, &Object::At(memory, 0), count));
                }
                Usage::Update(shape) => {
                    let told = self
                        .count_left(number, count.clone())
                        .or(self.length_of(number).map(|_| count));
                    values.push(self.c.load(shape, &self.object(number), told));
                }
                Usage::Read(shape) => values.push(self.c.load(
                    shape,
                    &self.object(number),
                    self.count_left(number, unbounded()),
                )),
                Usage::NewHandle(module, _) => {
                    let word = to_word(memory.clone().index(0_usize), Scalar::Pointer);
                    values.push(runtime("safe_new_handle", [self.c.kind(*module), word, memory]));
                }
                Usage::Length { is_returned: true, int, .. } => {
                    let length = self
                        .length_left(number)
                        .map_or_else(|| variable('a', number), |(length, _)| length);
                    values.push(super::convert::number_from_c(
                        Scalar::Int(*int),
                        Number::Int(None),
                        length,
                        false,
                    ));
                }
                _ => {}
            }
        }
        let first = self.layout.arity;
        let mut value = match values.len() {
            0 => name("Val_unit"),
            1 if afterwards.is_empty() => values.remove(0),
            count => {
                self.body.extend(
                    values
                        .into_iter()
                        .enumerate()
                        .map(|(index, value)| root(first + index).assign(value)),
                );
                if count == 1 {
                    root(first)
                } else {
                    Expr::call("safe_block", [int(0), root(first).address(), count.into()])
                }
            }
        };
        self.body.extend(afterwards);
        if self.layout.is_optional {
            value = value.pipe("safe_some");
        }
        if function.manner.nonblocking && !self.layout.is_int() {
            value = runtime("safe_outcome", [value]);
        }
        self.push(finish(value));
    }
}

pub fn finish(value: Expr) -> Statement {
    runtime("safe_finish", [value]).returned()
}
