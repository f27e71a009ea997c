//! The C function through which OCaml calls a function, or a function pointer.

use super::c_text::{self, declare, put};
use super::conventions::Rule;
use super::prototype::{Kind, Operand, Prototype};
use crate::lower::{Carrier, Integer};
use crate::model::{Int, Layout};

/// The most arguments that bytecode passes one by one.
pub const BYTECODE_ARGUMENTS: usize = 5;

/// The flags of a call have room for no more cells.
const LAST_CELL: usize = 24;

pub struct Stub<'a> {
    pub prototype: &'a Prototype,
    pub id: &'a str,
    /// What exceptions call the function.
    pub name: &'a str,
    pub rules: &'a [Rule],
    /// The values that come before the function's own arguments.
    pub leading: &'a [&'a str],
    /// The expression of the function's address.
    pub callee: &'a str,
}

impl Stub<'_> {
    pub fn values(&self) -> usize {
        self.leading.len() + self.prototype.arity()
    }

    pub fn write(&self, out: &mut String) {
        let Self { prototype, id, .. } = *self;
        put!(out, "value {id}({}) {{", self.parameters());
        put!(out, "  type_{id} *function = {};", self.callee);
        let mut arguments = Vec::new();
        for (index, it) in prototype.in_c() {
            let argument = format!("a{index}");
            put!(out, "  {} = {};", declare(&it.c_type, &argument), it.unbox(&format!("v{index}")));
            arguments.push(argument);
        }
        if prototype.variadic {
            let fixed: String = prototype.in_c().map(|(_, it)| variadic_letter(it)).collect();
            put!(out, "  struct ocrab_va va;");
            put!(out, "  ocrab_arrange(&va, \"{fixed}\", v{});", prototype.parameters.len());
            arguments.push("OCRAB_VA(va)".into());
        }
        let call = format!("function({})", c_text::list(arguments));
        self.shortcut(out, &call);
        self.enter(out);
        self.leave(out, &call);
        out.push_str("}\n");
    }

    /// Defines `array_ID`, which takes the values as bytecode passes more than five.
    pub fn write_for_array(&self, out: &mut String) {
        let values = c_text::list((0..self.values()).map(|index| format!("v[{index}]")));
        put!(out, "value array_{0}(value *v, int count) {{ return {0}({values}); }}", self.id);
    }

    /// Defines a jump to the stub for each form.
    pub fn write_entries(&self, out: &mut String, has_nonblocking: bool) {
        let (id, all) = (self.id, 0..self.prototype.arity());
        let forms = if has_nonblocking { "OCRAB_FOUR_ENTRIES" } else { "OCRAB_ENTRIES" };
        let parameters = c_text::list(all.clone().map(|index| format!("value v{index}")));
        let values = c_text::list(all.clone().map(|index| format!("v{index}")));
        let length = if all.len() > BYTECODE_ARGUMENTS { "LONG" } else { "SHORT" };
        put!(out, "{forms}({length}, , {id}, ({parameters}), {values})");
        if all.len() > BYTECODE_ARGUMENTS {
            let values = c_text::list(all.map(|index| format!("v[{index}]")));
            put!(out, "{forms}(LONG, array_, {id}, (value *v, int count), {values})");
        }
    }

    fn parameters(&self) -> String {
        let leading = self.leading.iter().map(|name| format!("value {name}"));
        c_text::list(
            leading.chain((0..self.prototype.arity()).map(|index| format!("value v{index}"))),
        )
    }

    /// Returns at once in the form that keeps the lock, if there is then nothing to allocate or record.
    fn shortcut(&self, out: &mut String, call: &str) {
        let is_simple =
            |it: &Operand| !matches!(it.kind, Kind::Function(_) | Kind::Pointer { is_cell: true });
        let Kind::Int(Integer { int, carrier: Carrier::Int }) = self.prototype.result.kind else {
            return;
        };
        if self.prototype.variadic || !self.prototype.parameters.iter().all(is_simple) {
            return;
        }
        if self.rules.contains(&Rule::Nonblocking) {
            put!(
                out,
                "  if (form == Val_int(OCRAB_NONBLOCKING)) return OCRAB_OR_MINUS_ERRNO({call});"
            );
        } else if self.rules.contains(&Rule::NeverBlocks) && int.bits < 64 {
            put!(out, "  if (form == Val_int(OCRAB_PLAIN)) return Val_long((intnat) {call});");
        }
    }

    fn enter(&self, out: &mut String) {
        let prototype = self.prototype;
        let is_pointer = |it: &Operand| matches!(it.kind, Kind::Pointer { .. } | Kind::Bytes(_));
        let pointers: Vec<_> = prototype.in_c().filter(|(_, it)| is_pointer(it)).collect();
        let mut flags: Vec<String> =
            self.rules.iter().filter_map(|&rule| self.flag(rule)).map(Into::into).collect();
        for (root, (_, it)) in (1..=LAST_CELL).zip(&pointers) {
            if it.kind == (Kind::Pointer { is_cell: true }) && pointers.len() > 1 {
                flags.push(format!("OCRAB_CELL({root})"));
            }
        }
        let mut roots: String = pointers.iter().map(|(index, _)| format!(", v{index}")).collect();
        if prototype.variadic {
            flags.push("OCRAB_VARIADIC".into());
            roots += &format!(", v{}", prototype.parameters.len());
        }
        let flags = if flags.is_empty() { "0".into() } else { flags.join(" | ") };
        put!(out, "  OCRAB_ENTER({}, {flags}, form{roots});", c_text::string(self.name));
    }

    /// A convention holds only for the kind of result that its manual page has.
    fn flag(&self, rule: Rule) -> Option<&'static str> {
        match (rule, &self.prototype.result.kind) {
            (Rule::NeverBlocks, _) => Some("OCRAB_NEVER_BLOCKS"),
            (Rule::Forks, _) => Some("OCRAB_FORKS"),
            (Rule::Fails(flag @ "OCRAB_ERRNO_ALONE"), _) => Some(flag),
            (Rule::Fails(flag @ "OCRAB_ZERO_FAILS"), Kind::Int(_)) => Some(flag),
            (Rule::Fails(flag), Kind::Int(it)) if it.int == Int::I32 => Some(flag),
            _ => None,
        }
    }

    fn leave(&self, out: &mut String, call: &str) {
        let result = &self.prototype.result;
        match &result.kind {
            Kind::Unit => put!(out, "  {call};\n  return ocrab_leave_unit(&call);"),
            Kind::Never => put!(out, "  {call};\n  return ocrab_leave_never(&call);"),
            Kind::Bool => put!(out, "  return ocrab_leave_int(&call, {call} != 0, 0);"),
            Kind::Int(it) => {
                let carrier = match it.carrier {
                    Carrier::Int => "int",
                    Carrier::Int32 => "int32",
                    Carrier::Int64 => "int64",
                };
                put!(out, "  return OCRAB_LEAVE({carrier}, {call});");
            }
            Kind::Float => put!(out, "  return ocrab_leave_float(&call, {call});"),
            Kind::Pointer { .. } => put!(out, "  return ocrab_leave_pointer(&call, {call});"),
            Kind::Function(name) => put!(out, "  return ocrab_leave_fn(&call, {call}, &{name});"),
            Kind::Bytes(Layout { size, align }) => {
                put!(out, "  {} = {call};", declare(&result.c_type, "result"));
                put!(out, "  return ocrab_leave_bytes(&call, &result, {size}, {align});");
            }
        }
    }
}

/// How `ocrab_arrange` is told of a fixed argument.
fn variadic_letter(operand: &Operand) -> char {
    match (operand.kind == Kind::Float, operand.has_64_bits()) {
        (false, false) => 'w',
        (false, true) => 'l',
        (true, false) => 'f',
        (true, true) => 'd',
    }
}
