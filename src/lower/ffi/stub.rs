//! The C function through which OCaml calls all functions of one prototype.

use super::failure::Failure;
use super::operand::{Kind, Operand, address_of};
use super::prototype::Prototype;
use super::rules::Rules;
use super::shortcut::Shortcut;
use super::step::Step;
use crate::c::mangle::Role;
use crate::c::{self, Declaration, Expr, Operator, Statement, Type};
use crate::lower::{Carrier, Context, Form, Support};
use crate::model::Layout;

/// The most arguments that bytecode passes one by one.
pub const BYTECODE_ARGUMENTS: usize = 5;

/// The flags of a call have room for no more cells.
const LAST_CELL: usize = 24;

pub struct Stub<'a> {
    prototype: &'a Prototype,
    steps: &'a [Step],
    failure: Option<&'a Failure>,
    shortcut: Option<Shortcut>,
    takes_array: bool,
}

fn entry() -> Expr {
    Expr::name("entry")
}

impl<'a> Stub<'a> {
    pub fn of_function(prototype: &'a Prototype, rules: &'a Rules, form: Form) -> Self {
        let takes_array = prototype.arity() > BYTECODE_ARGUMENTS;
        let shortcut = Shortcut::of(prototype, rules, form);
        let failure = rules.failure.as_ref().filter(|_| shortcut.is_none());
        Self { prototype, steps: &rules.steps, failure, shortcut, takes_array }
    }

    pub fn of_pointer(prototype: &'a Prototype) -> Self {
        Self { prototype, steps: &[], failure: None, shortcut: None, takes_array: true }
    }

    pub fn is_shortcut(&self) -> bool {
        self.shortcut.is_some()
    }

    /// Gives its name.
    pub fn define(&self, cx: &Context) -> String {
        let steps: Vec<_> = self
            .steps
            .iter()
            .map(|step| step.word())
            .chain(self.failure.map(Failure::word))
            .collect();
        let traits = steps
            .iter()
            .map(String::as_str)
            .chain(self.shortcut.map(Shortcut::word))
            .chain(self.takes_array.then_some("array"));
        let name = cx.lowering.mangler.symbol(Role::Stub, &self.prototype.subject(traits));
        cx.named_support(&name, || {
            let values = match self.takes_array {
                true => vec![Type::VALUE.pointer().declare("v")],
                false => (0..self.prototype.arity())
                    .map(|index| Type::VALUE.declare(value_name(index)))
                    .collect(),
            };
            Support { externals: Vec::new(), c: vec![head(&name, values).body(self.body())] }
        });
        name
    }

    fn value(&self, index: usize) -> Expr {
        if self.takes_array { Expr::name("v").index(index) } else { Expr::name(value_name(index)) }
    }

    /// The places of the arguments that must live through the call.
    fn roots(&self) -> impl Iterator<Item = usize> {
        let pointers = self.prototype.in_c().filter(|(_, operand)| operand.is_pointer());
        let rest = self.prototype.variadic.then_some(self.prototype.parameters.len());
        pointers.map(|(index, _)| index).chain(rest)
    }

    fn routes_syscall(&self) -> bool {
        self.steps.contains(&Step::RouteSyscall)
    }

    fn body(&self) -> Vec<Statement> {
        let prototype = self.prototype;
        let mut body = vec![prototype.pointer("function").value(entry().pipe("ocrab_find")).into()];
        body.extend(self.steps.iter().filter_map(|step| step.refusal(|index| self.value(index))));
        body.extend(self.steps.iter().filter_map(|step| self.retain_if(*step)));
        let mut arguments = Vec::new();
        for (index, operand) in prototype.in_c() {
            let name = format!("a{index}");
            arguments.push(Expr::name(name.clone()));
            body.push(
                operand
                    .ty
                    .clone()
                    .declare(name)
                    .value(operand.unbox(self.value(index), entry()))
                    .into(),
            );
        }
        if prototype.variadic {
            let fixed: String =
                prototype.in_c().map(|(_, operand)| variadic_letter(operand)).collect();
            let (va, list) = (Expr::name("va"), self.value(prototype.parameters.len()));
            body.push(Type::named("struct ocrab_va").declare("va").into());
            body.push(
                Expr::call(
                    "ocrab_arrange",
                    [va.clone().address(), Expr::string(fixed), list, entry()],
                )
                .into(),
            );
            if self.routes_syscall() {
                let route = [
                    Expr::name("function"),
                    Expr::name("a0"),
                    va.clone().address(),
                    address_of("flags"),
                ];
                body.push(Type::named("unsigned").declare("flags").into());
                body.push(Expr::name("function").assign(Expr::call("ocrab_route_syscall", route)));
            }
            arguments.push(va.pipe("OCRAB_VA"));
        }
        let call = Expr::call("function", arguments);
        if let Some(shortcut) = self.shortcut {
            body.extend(shortcut.statements(&prototype.result, call));
        } else if self.steps.iter().any(|step| step.keeps()) {
            self.call_keeping(call, &mut body);
        } else {
            body.push(self.enter(|index| self.value(index)));
            let result = self.leave(call, &mut body);
            body.push(result.returned());
        }
        body
    }

    /// Retaining allocates, so the arguments are roots meanwhile. A call without the flag pays nothing.
    fn retain_if(&self, step: Step) -> Option<Statement> {
        let Step::RetainIf { argument, flags, flag } = step else { return None };
        let arity = self.prototype.arity();
        let mut then = vec![Expr::call("CAMLparam0", []).into()];
        match self.takes_array {
            true => then.push(Expr::call("CAMLxparamN", [Expr::name("v"), arity.into()]).into()),
            false => {
                then.extend((0..arity).map(|index| self.value(index).pipe("CAMLxparam1").into()))
            }
        }
        then.extend(
            [self.value(argument).pipe("ocrab_retain"), Expr::name("CAMLdrop")].map(Into::into),
        );
        let flags = self.prototype.parameters[flags].unbox(self.value(flags), entry());
        Some(Statement::when(flags.binary(Operator::BitAnd, Expr::Int(flag.into())), then))
    }

    /// Keeping a pointer allocates, so the pointers and the result are roots throughout.
    fn call_keeping(&self, call: Expr, body: &mut Vec<Statement>) {
        let roots: Vec<_> = self.roots().collect();
        let place =
            |index| roots.iter().position(|&root| root == index).expect("only pointers are kept");
        let pointer = |index| Expr::name("pointers").index(place(index));
        let values = Expr::Initializer(roots.iter().map(|&index| self.value(index)).collect());
        let [outcome, held] = ["outcome", "held"].map(Expr::name);
        body.push(Type::VALUE.array(None).declare("pointers").value(values).into());
        body.push(Expr::call("CAMLparamN", [Expr::name("pointers"), roots.len().into()]).into());
        body.push(Expr::call("CAMLlocal2", [outcome.clone(), held.clone()]).into());
        body.extend(self.steps.iter().filter_map(|step| step.before(pointer, &held)));
        body.push(self.enter(pointer));
        let result = self.leave(call, body);
        body.push(outcome.clone().assign(result));
        body.extend(self.steps.iter().filter_map(|step| step.after(pointer, &outcome)));
        body.push(outcome.pipe("CAMLreturn").into());
    }

    fn enter(&self, value: impl Fn(usize) -> Expr) -> Statement {
        let pointers = self.prototype.parameters.iter().filter(|operand| operand.is_pointer());
        let has_others = pointers.clone().count() > 1;
        let cells = (1..=LAST_CELL)
            .zip(pointers)
            .filter(|(_, operand)| has_others && operand.kind == Kind::Pointer { is_cell: true })
            .map(|(root, _)| Expr::from(root).pipe("OCRAB_CELL"));
        let others = [
            self.prototype.variadic.then_some("OCRAB_VARIADIC"),
            self.routes_syscall().then_some("flags"),
            self.failure.map(|_| "OCRAB_JUDGED"),
        ];
        let flags = union(cells.chain(others.into_iter().flatten().map(Expr::name)));
        Expr::call("OCRAB_ENTER", [entry(), flags].into_iter().chain(self.roots().map(value)))
            .into()
    }

    /// Makes the call, and gives the OCaml value of its result.
    fn leave(&self, call: Expr, body: &mut Vec<Statement>) -> Expr {
        let leave = |function, rest: Vec<Expr>| {
            Expr::call(function, [address_of("call")].into_iter().chain(rest))
        };
        let result = &self.prototype.result;
        let call = match self.failure {
            Some(failure) => failure.judge(self.prototype, call, body),
            None => call,
        };
        match &result.kind {
            Kind::Unit | Kind::Never => {
                body.push(call.into());
                leave(
                    if result.kind == Kind::Unit {
                        "ocrab_leave_unit"
                    } else {
                        "ocrab_leave_never"
                    },
                    vec![],
                )
            }
            Kind::Bool => leave(
                "ocrab_leave_int",
                vec![call.binary(Operator::Ne, Expr::Int(0)), Expr::Int(0)],
            ),
            Kind::Int(integer, _) => {
                let function = match integer.carrier {
                    Carrier::Int => "ocrab_leave_int",
                    Carrier::Int32 => "ocrab_leave_int32",
                    Carrier::Int64 => "ocrab_leave_int64",
                };
                Expr::call("OCRAB_LEAVE", [Expr::name(function), call])
            }
            Kind::F32 | Kind::F64 => leave("ocrab_leave_float", vec![call]),
            Kind::Pointer { .. } => leave("ocrab_leave_pointer", vec![call]),
            Kind::Function(signature) => leave("ocrab_leave_fn", vec![call, address_of(signature)]),
            &Kind::Bytes(Layout { size, align }) => {
                body.push(result.ty.clone().declare("result").value(call).into());
                leave("ocrab_leave_bytes", vec![address_of("result"), size.into(), align.into()])
            }
        }
    }
}

/// The stub that gives a pointer to a variable or a function. Gives its name.
pub fn of_address(cx: &Context) -> String {
    let name = cx.lowering.mangler.symbol(Role::Stub, "address");
    let body = vec![entry().pipe("ocrab_address").returned()];
    let stub = head(&name, vec![Type::VALUE.declare("unit")]).body(body);
    cx.support(Support { externals: Vec::new(), c: vec![stub] });
    name
}

fn head(name: &str, mut values: Vec<Declaration>) -> Declaration {
    values.push(Type::named("ocrab_entry").declare("entry"));
    Type::VALUE.function(values).declare(name.to_owned()).specifier("OCRAB_SHARED")
}

pub fn value_name(index: usize) -> c::Name {
    format!("v{index}").into()
}

/// `a | b`, or 0.
pub fn union(flags: impl Iterator<Item = Expr>) -> Expr {
    flags.reduce(|all, flag| all.binary(Operator::BitOr, flag)).unwrap_or(Expr::Int(0))
}

/// How `ocrab_arrange` is told of a fixed argument.
fn variadic_letter(operand: &Operand) -> char {
    match (operand.is_float(), operand.has_64_bits()) {
        (false, false) => 'w',
        (false, true) => 'l',
        (true, false) => 'f',
        (true, true) => 'd',
    }
}
