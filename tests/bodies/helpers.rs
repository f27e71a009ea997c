//! libc's helpers, beside its own source as rustc builds it.
//!
//! Both programs read the same calls, map one arena at the same address, and print each result
//! and what the arena then holds.

use std::fmt::Write;

use fastrand::Rng;
use ocrab::diagnostic::{Reporter, Severity};
use ocrab::lower::{Carrier, Context, Lowering, Repr};
use ocrab::model::body::{Expr, ExprKind, Node, PlaceKind};
use ocrab::model::{Entry, Int, Item, Model, Signature, Type};
use ocrab::target::{Platforms, Target, Witness};

use crate::generator::sample;
use crate::harness::{Folder, Toolchain, assert_same_lines, is_thorough};
use crate::reference::build_libc;

const CALLS_PER_HELPER: usize = 300;
const ARENA: u64 = 0x2000_0000_0000;
/// Each pointer argument has this much of the arena, and so has what its pointers point to.
const SLOT: usize = 256;

fn translate(platforms: Platforms) -> Model {
    let krate = ocrab::input::Input::Pin.open(&Default::default(), platforms).unwrap();
    let reporter = Reporter::default();
    let model = ocrab::translate(&krate, platforms, &reporter);
    assert_eq!(reporter.take(), []);
    model
}

fn signature(entry: &Entry) -> Option<&Signature> {
    match &entry.item {
        Item::Function { signature, .. } if entry.public => Some(signature),
        _ => None,
    }
}

/// Whether the function only computes with integers, and as it would with this host's widths.
fn is_portable(model: &Model, target: &'static Target, entry: &Entry) -> bool {
    let Item::Function { signature, body: Some(body) } = &entry.item else { return false };
    let agrees = |mut ty: Type| loop {
        match ty {
            Type::Alias(path, _) if path.name.ends_with("_long") || path.name == "c_ulong" => {
                break target.c_long_bytes == 8;
            }
            Type::Alias(_, inner) => ty = *inner,
            Type::Int(int) => break !int.is_size || int.bits == 64,
            _ => break matches!(ty, Type::Bool | Type::Unit | Type::Never),
        }
    };
    let mut is_pure = signature.parameters.iter().all(|parameter| agrees(parameter.ty))
        && agrees(signature.result);
    body.expr.walk(&mut |node| {
        is_pure &= match node {
            Node::Expr(Expr { kind: ExprKind::Call(path, _), .. }) => {
                // Those of `core` may depend on the byte order.
                let callee = model.value_entry(&Witness::of(target), *path);
                path.krate.is_some() || is_portable(model, target, callee)
            }
            Node::Expr(expr) => matches!(expr.ty, Type::Record(_)) || agrees(expr.ty),
            Node::Place(place) => !matches!(place.kind, PlaceKind::Static(_)),
        }
    });
    let depends_on_byte_order =
        ["hton", "ntoh"].iter().any(|prefix| entry.path.name.starts_with(prefix));
    is_pure && !(target.big_endian && depends_on_byte_order)
}

/// The code that calls a helper in each language, with the arguments in `a`.
fn callers(cx: &Context, entry: &Entry, signature: &Signature) -> (String, String) {
    let (mut rust, mut ocaml) = (Vec::new(), Vec::new());
    let mut generics = String::new();
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let (of_rust, of_ocaml) = match (cx.repr(parameter.ty), parameter.ty.peeled()) {
            (Repr::Int(integer), _) => ("A as _", conversions(integer.carrier, integer.int).0),
            (Repr::Memory, _) => ("std::ptr::read(A as *const _)", "pointer"),
            (_, Type::Reference { .. }) => ("&mut *(A as *mut _)", "pointer"),
            _ => ("A as *mut _", "pointer"),
        };
        if is_size_of_type(entry, signature, index) {
            generics = "::<[u8; 40]>".to_owned();
            ocaml.push(format!("({of_ocaml} 40L)"));
        } else {
            rust.push(of_rust.replace('A', &format!("a[{index}]")));
            ocaml.push(format!("({of_ocaml} a.({index}))"));
        }
    }
    let (of_rust, of_ocaml) = match cx.repr(signature.result) {
        Repr::Int(integer) if integer.int.bits == 64 && integer.carrier == Carrier::Int => {
            ("size", "number @@ Int64.of_int".into())
        }
        Repr::Int(integer) => {
            ("number", format!("number @@ {}", conversions(integer.carrier, integer.int).1))
        }
        Repr::Bool => ("number", "number @@ Int64.of_int @@ Bool.to_int".into()),
        Repr::Pointer => ("address", "address".into()),
        Repr::Memory => ("bytes", format!("bytes {}", cx.layout(signature.result).size)),
        _ => ("bytes", "(fun () -> \"\")".into()),
    };
    let name = cx.lowering.describe(cx.witness, entry).name;
    let ocaml = if ocaml.is_empty() { "()".to_owned() } else { ocaml.join(" ") };
    (
        format!(
            "|a| unsafe {{ {of_rust}(libc::{}{generics}({})) }},\n",
            entry.path,
            rust.join(", ")
        ),
        format!("(fun a -> {of_ocaml} @@ {name} {ocaml});\n"),
    )
}

fn is_size_of_type(entry: &Entry, signature: &Signature, index: usize) -> bool {
    index + entry.path.arguments.len() >= signature.parameters.len()
}

/// From an `int64` and back.
fn conversions(carrier: Carrier, int: Int) -> (&'static str, &'static str) {
    match carrier {
        Carrier::Int => ("Int64.to_int", "Int64.of_int"),
        Carrier::Int32 if int.signed => ("Int64.to_int32", "Int64.of_int32"),
        Carrier::Int32 => ("Int64.to_int32", "Int64.logand 0xffffffffL @@ Int64.of_int32"),
        Carrier::Int64 => ("Fun.id", "Fun.id"),
    }
}

/// The arguments of a call, and the arena's bytes in hexadecimal.
fn random_call(cx: &Context, signature: &Signature, rng: &mut Rng) -> String {
    let (mut line, mut arena) = (String::new(), Vec::new());
    let is_same_twice = rng.u8(..4) == 0;
    for parameter in &signature.parameters {
        let value = match cx.repr(parameter.ty) {
            Repr::Int(integer) if rng.bool() => {
                integer.int.extend(integer.int.wrap(rng.u128(..1100) >> rng.u8(..4))) as i64
            }
            Repr::Int(integer) => {
                let value = integer.int.extend(sample(rng, integer.int)) as i64;
                if integer.fits(value as u128) { value } else { value >> 1 }
            }
            _ if is_same_twice && !arena.is_empty() => {
                arena.extend_from_within(..2 * SLOT);
                (ARENA + (arena.len() - 2 * SLOT) as u64) as i64
            }
            _ => {
                random_pointee(cx, parameter.ty.pointee().unwrap_or(parameter.ty), rng, &mut arena)
                    as i64
            }
        };
        write!(line, "{value} ").unwrap();
    }
    arena.iter().fold(line + "x", |line, byte| line + &format!("{byte:02x}"))
}

/// Adds two slots, of which the first holds a value of the type. Its pointers point near the arena.
fn random_pointee(cx: &Context, ty: Type, rng: &mut Rng, arena: &mut Vec<u8>) -> u64 {
    let (start, size) = (arena.len(), cx.layout(ty).size as usize);
    assert!(size <= SLOT);
    for _ in 0..2 * SLOT / 8 {
        let word = match rng.u8(..3) {
            0 => sample(rng, Int::new(64, false)) as u64,
            _ => rng.u64(..3 * SLOT as u64) >> rng.u8(..6),
        };
        arena.extend(word.to_ne_bytes());
    }
    if let Type::Record(path) = ty.peeled()
        && let Item::Record(record) = &cx.model.type_entry(cx.witness, path).item
    {
        for field in &record.fields {
            let at = start + field.offset as usize;
            match field.ty.peeled() {
                Type::Pointer { .. } => {
                    let target = ARENA + (start + SLOT) as u64;
                    arena[at..at + 8].copy_from_slice(&target.to_ne_bytes());
                }
                // A string must end inside its array.
                Type::Array(element, length @ 1..) if cx.layout(*element).size == 1 => {
                    let text = &mut arena[at..at + length as usize];
                    text.fill(b'a');
                    text[rng.usize(..length as usize)] = 0;
                }
                _ => {}
            }
        }
    }
    ARENA + start as u64
}

/// The platform's library, with nothing public but the helpers and their owners.
fn library(model: &Model, target: &Target, helpers: &[&Entry]) -> Model {
    let platforms = Platforms::only(target);
    let is_wanted = |entry: &Entry| match entry.item.is_type() {
        true => helpers.iter().any(|helper| helper.path.owner == Some(entry.path)),
        false => helpers.iter().any(|helper| helper.path == entry.path),
    };
    let entries = model.entries.iter().filter(|entry| entry.platforms.contains(target));
    let entries = entries.filter(|entry| !matches!(entry.item, Item::Const { .. }));
    let entries =
        entries.map(|entry| Entry { platforms, public: is_wanted(entry), ..entry.clone() });
    let mut entries: Vec<_> = entries.collect();
    for entry in &mut entries {
        if let Item::Extern { link, .. } | Item::ExternStatic { link, .. } = &mut entry.item {
            link.libraries.clear();
        }
    }
    Model::new(model.name, platforms, entries)
}

fn compare(model: &Model, target: &'static Target, helpers: &[&Entry]) {
    let model: &Model = Box::leak(Box::new(library(model, target, helpers)));
    let witness = Witness::of(target);
    let lowering = Lowering::new(model, "translated");
    let cx = lowering.context(&witness);
    let (mut rust, mut ocaml, mut calls) = (String::new(), String::new(), String::new());
    let mut rng = Rng::with_seed(1);
    for (index, helper) in helpers.iter().enumerate() {
        let signature = signature(helper).unwrap();
        let (of_rust, of_ocaml) = callers(&cx, helper, signature);
        rust += &of_rust;
        ocaml += &of_ocaml;
        for _ in 0..CALLS_PER_HELPER {
            writeln!(calls, "{index} {}", random_call(&cx, signature, &mut rng)).unwrap();
        }
    }

    let (folder, reporter) = (Folder::new(), Reporter::default());
    folder.write("calls", &calls);
    let options = ocrab::package::Options { name: "translated".into(), ..Default::default() };
    for (name, text) in ocrab::project(model, None, None, &options, &reporter).for_one_platform() {
        folder.write(&format!("ocaml/{name}"), &text);
    }
    assert!(!reporter.has(Severity::Skipped), "{:?}", reporter.take());
    let program = include_str!("caller.ml").replace("(* helpers *)", &ocaml);
    let ocaml = folder.run_ocaml(&program, include_str!("arena.c"), Toolchain::HOST);
    let program = include_str!("caller.rs.in").replace("/* helpers */", &rust);
    let rust = folder.run_rust(&program, &build_libc(&folder, target));
    assert_same_lines(&rust, &ocaml, |line| {
        let path = helpers[line / CALLS_PER_HELPER].path;
        format!("{path} on {}: {}", target.name, calls.lines().nth(line).unwrap())
    });
    let results: Vec<_> = rust.lines().collect();
    for (helper, results) in helpers.iter().zip(results.chunks(CALLS_PER_HELPER)) {
        assert!(results.iter().any(|result| *result != "raises"), "{} always raises", helper.path);
    }
    println!("{}: {} helpers", target.name, helpers.len());
}

#[test]
fn every_helper_of_the_host_agrees_with_libc() {
    let host = Target::named(Target::HOST).unwrap();
    let model = translate(Platforms::only(host));
    let helpers: Vec<_> = model.entries.iter().filter(|entry| signature(entry).is_some()).collect();
    assert!(helpers.len() > 20);
    compare(&model, host, &helpers);
}

#[test]
fn pure_helpers_of_other_platforms_agree_with_their_source() {
    let quick =
        |target: &Target| matches!(target.name, "aarch64-apple-darwin" | "x86_64-unknown-freebsd");
    let model = translate(Platforms::matching(|target| is_thorough() || quick(target)));
    let mut left: Vec<_> =
        model.entries.iter().filter(|entry| signature(entry).is_some()).collect();
    // Platforms that agree on a helper share its entry, so a few of them cover all.
    loop {
        let portable = |target: &'static Target| {
            let own = left.iter().copied().filter(|entry| entry.platforms.contains(target));
            (target, own.filter(|entry| is_portable(&model, target, entry)).collect::<Vec<_>>())
        };
        let (target, helpers) =
            model.platforms.iter().map(portable).max_by_key(|choice| choice.1.len()).unwrap();
        if helpers.is_empty() {
            break;
        }
        compare(&model, target, &helpers);
        left.retain(|entry| !helpers.iter().any(|done| std::ptr::eq(*entry, *done)));
    }
}
