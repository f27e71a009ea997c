//! A function's type as C declares it.

use super::operand::{Kind, Operand};
use crate::c::{self, Expr, mangle};
use crate::lower::Lowered;
use crate::target::{Target, Witness, ask};

#[derive(Debug)]
pub struct Prototype {
    pub parameters: Vec<Operand>,
    pub result: Operand,
    pub variadic: bool,
    /// The attribute of a calling convention other than C's.
    pub convention: Option<&'static str>,
}

impl Prototype {
    pub fn new(
        witness: &Witness,
        abi: &str,
        parameters: Vec<Operand>,
        variadic: bool,
        result: Operand,
    ) -> Lowered<Self> {
        let convention = convention(witness, abi, variadic)?;
        let prototype = Self { parameters, result, variadic, convention };
        if variadic {
            prototype.check_variadic()?;
        }
        Ok(prototype)
    }

    /// `variadic.c` must know where the fixed arguments go.
    fn check_variadic(&self) -> Lowered<()> {
        let is_bytes = |operand: &Operand| matches!(operand.kind, Kind::Bytes(_));
        Err(if self.parameters.iter().chain([&self.result]).any(is_bytes) {
            "it is variadic and passes a struct by value"
        } else if self.parameters.iter().filter(|operand| operand.is_float()).count() > 2 {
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
        self.parameters.iter().enumerate().filter(|(_, operand)| !operand.is_void())
    }

    /// The number of arguments that the OCaml function takes.
    pub fn arity(&self) -> usize {
        (self.parameters.len() + usize::from(self.variadic)).max(1)
    }

    /// What the symbols of this prototype are named after.
    pub fn subject<'a>(&'a self, traits: impl IntoIterator<Item = &'a str>) -> String {
        let parameters = self.parameters.iter().map(|operand| &*operand.word);
        let parameters = parameters.chain(self.variadic.then_some("rest"));
        mangle::signature(parameters, &self.result.word, self.convention.into_iter().chain(traits))
    }

    /// Declares a pointer to such a function.
    pub fn pointer(&self, name: &'static str) -> c::Declaration {
        let parameters = self.in_c().map(|(_, operand)| operand.ty.clone().declare("")).collect();
        let signature =
            c::Signature { result: self.result.ty.clone(), parameters, variadic: self.variadic };
        let pointer = c::Type::Function(Box::new(signature)).pointer();
        pointer.declare(name).attributes(self.convention.map(Expr::name))
    }

    /// The symbol's label on 32-bit Windows, where some conventions add the size of the arguments.
    pub fn decorated(&self, witness: &Witness, symbol: &str) -> Option<String> {
        let size = |(_, operand): (_, &Operand)| match operand.kind {
            Kind::Bytes(layout) => layout.size.next_multiple_of(4),
            _ if operand.has_64_bits() => 8,
            _ => 4,
        };
        let start = match self.convention? {
            "stdcall" => '_',
            "fastcall" => '@',
            _ => return None,
        };
        is_windows(witness)
            .then(|| format!("{start}{symbol}@{}", self.in_c().map(size).sum::<u64>()))
    }
}

fn has(target: &Target, name: &str, value: &str) -> bool {
    target.cfgs().any(|cfg| cfg == (name, Some(value)))
}

fn is_windows(witness: &Witness) -> bool {
    ask!(witness, bool, |target| has(target, "target_os", "windows")
        || has(target, "target_os", "cygwin"))
}

/// Only OCaml's closures can be behind a pointer of Rust's own convention, so C's serves for it.
fn convention(witness: &Witness, abi: &str, variadic: bool) -> Lowered<Option<&'static str>> {
    let is_x86 = || ask!(witness, bool, |target| has(target, "target_arch", "x86"));
    let is_x86_64 = || ask!(witness, bool, |target| has(target, "target_arch", "x86_64"));
    Ok(match abi.trim_end_matches("-unwind") {
        "C" | "cdecl" | "Rust" => None,
        "system" => (!variadic && is_x86() && is_windows(witness)).then_some("stdcall"),
        "stdcall" => is_x86().then_some("stdcall"),
        "fastcall" => is_x86().then_some("fastcall"),
        "thiscall" => is_x86().then_some("thiscall"),
        "win64" => Some("ms_abi"),
        "sysv64" => Some("sysv_abi"),
        "efiapi" if is_x86_64() => Some("ms_abi"),
        other => return Err(format!("it has the calling convention {other:?}").into()),
    })
}
