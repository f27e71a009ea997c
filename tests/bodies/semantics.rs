//! rustc and OCrab agree on random uses of macros' hygiene, the choice of methods, and layouts.
//!
//! `OCRAB_PROGRAMS` and `OCRAB_SEED` choose a longer or another run.

use fastrand::Rng;

use crate::cases;

const PROGRAMS_PER_FILE: usize = 240;

/// Makes the inside of a module that has a `pub fn run() -> i64`.
type Generator = fn(&mut Rng) -> String;

const KINDS: [(&str, Generator); 3] =
    [("hygiene", hygiene), ("methods", methods), ("layouts", layouts)];

fn pick<'a>(rng: &mut Rng, options: &[&'a str]) -> &'a str {
    options[rng.usize(..options.len())]
}

fn hygiene(rng: &mut Rng) -> String {
    let body = statements(rng, 3, &mut Vec::new(), &[]);
    format!(
        "pub fn run() -> i64 {{ let (mut x, mut y, mut sum) = (1i64, 2i64, 0i64); 'a: {{ {body} }} sum * 31 + x * 7 + y }}"
    )
}

/// `macros` are those in scope. `parameters` are those of the macro being defined.
fn statements(rng: &mut Rng, depth: u8, macros: &mut Vec<String>, parameters: &[String]) -> String {
    let (outer, mut out) = (macros.len(), String::new());
    for _ in 0..rng.u8(2..3 + 2 * depth) {
        let variables: Vec<_> =
            ["x", "y"].into_iter().chain(parameters.iter().map(String::as_str)).collect();
        let (a, b, number) = (pick(rng, &variables), pick(rng, &variables), rng.u8(3..));
        out += &match rng.u8(..if depth > 0 { 12 } else { 7 }) {
            0 | 1 => format!("let mut {a} = {b} + {number};"),
            2 => format!("{a} += {number}; sum = sum * 3 + {b};"),
            3..6 if let Some(name) = rng.choice(&*macros) => {
                format!("{name}!({a}, {b} + {number});")
            }
            6 if rng.bool() => format!("if ({a} + {number}) % 5 == 0 {{ break 'a; }}"),
            7 => format!("'a: {{ {} }}", statements(rng, depth - 1, macros, parameters)),
            8 => format!(
                "for mut {a} in 0..2 {{ {} }}",
                statements(rng, depth - 1, macros, parameters)
            ),
            9.. => {
                let (name, own) = (format!("m{}", rng.u32(..)), format!("$v{depth}"));
                let inside = statements(
                    rng,
                    (depth - 1).min(1),
                    macros,
                    &[parameters, std::slice::from_ref(&own)].concat(),
                );
                macros.push(name.clone());
                format!(
                    "macro_rules! {name} {{ ({own}:ident, $e{depth}:expr) => {{ {inside} sum = sum * 5 + $e{depth}; }} }}"
                )
            }
            _ => format!("sum = sum * 3 + {a};"),
        };
    }
    macros.truncate(outer);
    out
}

fn methods(rng: &mut Rng) -> String {
    let name = pick(rng, &["get", "get", "len", "max", "clone", "count"]);
    let is_std = matches!(name, "max" | "clone");
    let receivers = ["self", "&self", "&mut self"];
    // Every receiver can reach `&self`, so the call always has a method.
    let mut out = String::from("#[derive(Clone, Copy)] pub struct T(i64);\n");
    let method =
        |receiver: &str, result: u8| format!("fn {name}({receiver}) -> i64 {{ {result} }}");
    let inherent = if is_std { "&self" } else { pick(rng, &receivers) };
    out += &format!("impl T {{ {} }}\n", method(inherent, 1));
    // No two traits take the same type of `self`, which would be ambiguous.
    let mut taken = Vec::new();
    for index in 2..rng.u8(3..6) {
        let (owner, receiver) = (pick(rng, &["T", "&T", "&mut T"]), pick(rng, &receivers));
        let given = receiver.replace("self", owner);
        if taken.contains(&given) || name == "clone" && matches!(&*given, "&T" | "&&T") {
            continue;
        }
        taken.push(given);
        let (declared, defined) = match rng.u8(..12) {
            0 => (method(receiver, index), String::new()),
            _ => (format!("fn {name}({receiver}) -> i64;"), method(receiver, index)),
        };
        let definition = format!(
            "trait A{index}: Sized {{ {declared} }} impl A{index} for {owner} {{ {defined} }}"
        );
        out += &if rng.u8(..12) == 0 {
            format!("mod hidden{index} {{ use super::T; {definition} }}\n")
        } else {
            definition + "\n"
        };
    }
    let mut receiver =
        pick(rng, &["t", "T(0)", "(&mut t)", "(&mut &mut t)", "(&t)", "(&&t)", "(&mut &t)"]);
    // Through a shared reference nothing can be changed or moved, and `&T` is itself `Clone`.
    let is_demanding = inherent == "&mut self" || taken.iter().any(|given| given.contains("&mut"));
    if receiver.contains("&t") && (is_demanding || name == "clone" && receiver != "(&t)") {
        receiver = "(&mut t)";
    }
    out + &format!("pub fn run() -> i64 {{ let mut t = T(0); {receiver}.{name}() }}")
}

/// A type, a value of it, and an expression that makes a number of the value `v`.
struct Sample {
    ty: String,
    value: String,
    digest: String,
}

fn layouts(rng: &mut Rng) -> String {
    let mut items = String::new();
    let fields: Vec<_> = (0..rng.u8(1..4)).map(|_| sample(rng, 3, &mut items)).collect();
    let whole = record(rng, "#[repr(C)]", &fields, &mut items);
    let Sample { ty, value, digest } = whole;
    // The value is read back from memory, where a wrong offset or niche would show.
    format!(
        "{items}pub fn run() -> i64 {{ let all: [{ty}; 1] = [{value}]; let v = all[0];
        ((size_of::<{ty}>() * 64 + align_of::<{ty}>()) as i64) * 1_000_003 + {digest} }}"
    )
}

fn sample(rng: &mut Rng, depth: u8, items: &mut String) -> Sample {
    let new = |ty: &str, value: &str, digest: &str| Sample {
        ty: ty.into(),
        value: value.into(),
        digest: digest.into(),
    };
    match rng.u8(..if depth > 0 { 22 } else { 9 }) {
        0 | 1 => {
            new(pick(rng, &["u8", "u16", "u32", "u64", "u128", "f32"]), "(7 as _)", "(v as i64)")
        }
        2 => new("bool", pick(rng, &["true", "false"]), "(v as i64)"),
        3 => new("char", "'x'", "(v as i64)"),
        4 => new("&'static u8", "&5", "(*v as i64)"),
        5 => match rng.u8(..4) {
            0 => new("&'static [u8]", "&[1, 2]", "(v.len() as i64)"),
            1 => new("core::ptr::NonNull<u8>", "unsafe { core::mem::transmute(8usize) }", "1"),
            2 => new("*const u8", "core::ptr::null()", "(v as i64)"),
            _ => new("()", "()", "1"),
        },
        6..9 => {
            let name = format!("E{}", rng.u32(..));
            let repr = pick(rng, &["Rust", "Rust", "C", "u8", "i8", "i16", "u32"]);
            let starts: &[i32] = if repr.starts_with('u') {
                &[0, 0, 1, 100, 254]
            } else {
                &[0, 0, 1, -1, -2, -128, 126]
            };
            let first = starts[rng.usize(..starts.len())];
            let second = pick(rng, &["", ", B", ", B", ", B = 50", ", B = 120, C = 3"]);
            *items += &format!(
                "#[derive(Clone, Copy)] #[repr({repr})] pub enum {name} {{ A = {first}{second} }}\n"
            );
            new(&name, &format!("{name}::A"), "(v as i64)")
        }
        9..15 => {
            let Sample { ty, value, digest } = sample(rng, depth - 1, items);
            let value = if rng.u8(..3) == 0 { "None".into() } else { format!("Some({value})") };
            new(
                &format!("Option<{ty}>"),
                &value,
                &format!("(match v {{ Some(v) => 3 * {digest}, None => -1 }})"),
            )
        }
        15 | 16 => {
            let inner = sample(rng, depth - 1, items);
            record(rng, "#[repr(transparent)]", &[inner], items)
        }
        17 | 18 => {
            let fields: Vec<_> = (0..rng.u8(2..5)).map(|_| sample(rng, depth - 1, items)).collect();
            let repr = pick(rng, &["", "", "#[repr(C)]", "#[repr(align(8))]"]);
            record(rng, repr, &fields, items)
        }
        19 => {
            let fields: Vec<_> = (0..rng.u8(2..5)).map(|_| sample(rng, depth - 1, items)).collect();
            let ty = format!("({})", list(&fields, |field| &field.ty));
            let digest = digest_of_fields(&ty, &fields);
            new(&ty, &format!("({})", list(&fields, |field| &field.value)), &digest)
        }
        20 => {
            let (Sample { ty, value, digest }, length) =
                (sample(rng, depth - 1, items), rng.u8(1..5));
            new(
                &format!("[{ty}; {length}]"),
                &format!("[{value}; {length}]"),
                &format!("({{ let v = v[{length} - 1]; {digest} }})"),
            )
        }
        _ => {
            let Sample { ty, value, digest } = sample(rng, depth - 1, items);
            let (wrapper, open) = match rng.bool() {
                true => ("core::mem::MaybeUninit", "unsafe { v.assume_init() }"),
                false => ("core::mem::ManuallyDrop", "*v"),
            };
            new(
                &format!("{wrapper}<{ty}>"),
                &format!("{wrapper}::<{ty}>::new({value})"),
                &format!("({{ let v = {open}; {digest} }})"),
            )
        }
    }
}

fn record(rng: &mut Rng, repr: &str, fields: &[Sample], items: &mut String) -> Sample {
    let ty = format!("S{}", rng.u32(..));
    *items += &format!(
        "#[derive(Clone, Copy)] {repr} pub struct {ty}({});\n",
        list(fields, |field| &field.ty)
    );
    let value = format!("{ty}({})", list(fields, |field| &field.value));
    Sample { digest: digest_of_fields(&ty, fields), ty, value }
}

fn list(fields: &[Sample], part: fn(&Sample) -> &str) -> String {
    Vec::from_iter(fields.iter().map(part)).join(", ")
}

fn digest_of_fields(ty: &str, fields: &[Sample]) -> String {
    let digest = fields.iter().enumerate().fold("0".to_owned(), |before, (index, Sample { digest, .. })| {
        format!("({before} * 131 + core::mem::offset_of!({ty}, {index}) as i64) * 17 + {{ let v = v.{index}; {digest} }}")
    });
    format!("({digest})")
}

#[test]
fn random_programs_agree() {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let files = setting("OCRAB_PROGRAMS", PROGRAMS_PER_FILE).div_ceil(PROGRAMS_PER_FILE);
    let mut omitted = [0; KINDS.len()];
    for seed in (setting("OCRAB_SEED", 1)..).take(files) {
        let mut rng = Rng::with_seed(seed as u64);
        let programs: Vec<_> =
            (0..PROGRAMS_PER_FILE).map(|index| KINDS[index % KINDS.len()].1(&mut rng)).collect();
        let names: Vec<_> = (0..programs.len()).map(|index| format!("case{index}")).collect();
        let module = |(name, program)| {
            format!("mod {name} {{\n{program}\n}}\npub fn {name}() -> i64 {{ {name}::run() }}\n")
        };
        let source: String = names.iter().zip(&programs).map(module).collect();
        let omissions =
            cases::compare(&source, &names, |index| format!("seed {seed}:\n{}", programs[index]));
        for (index, warning) in omissions.iter().enumerate() {
            omitted[index % KINDS.len()] += usize::from(warning.is_some());
        }
        println!("seed {seed} agrees; left out so far: {omitted:?}");
    }
    let each = files * PROGRAMS_PER_FILE / KINDS.len();
    for ((kind, _), omitted) in KINDS.iter().zip(omitted) {
        assert!(omitted * 5 < each, "{omitted} of {each} programs about {kind} are left out");
    }
}
