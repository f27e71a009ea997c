//! Past a limit there is a clear refusal; below it, large input is translated.

use super::translate;

fn each(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

fn constant(value: &str) -> String {
    format!("pub const A: i64 = {value};")
}

#[track_caller]
fn assert_refused(source: &str, reason: &str) {
    let run = translate(source, &["--emit", "facts"]);
    let errors = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.code() == Some(2) && errors.contains(reason), "{}: {errors}", run.status);
}

#[track_caller]
fn assert_value(source: &str, value: i64) {
    let run = translate(source, &["--emit", "facts"]);
    let (facts, errors) =
        (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    assert!(facts.contains(&format!("const\tA\ti64\t{value}\n")), "{}: {errors}", run.status);
}

#[test]
fn nesting() {
    let deep = |step: &str| constant(&format!("{}1", step.repeat(100_000)));
    for step in ["1 + ", "-", "#[a] -", "{1} + ", "|a, b| ", "if a { 1 } else ", "f::<u8, "] {
        assert_refused(&deep(step), "tokens deep");
    }
    assert_refused(&deep("("), "brackets are nested");
    assert_refused(&format!("pub type A = {}u8;", "*const ".repeat(100_000)), "tokens deep");
    let unfolding = format!("macro_rules! m {{ () => {{ {}m!() }} }}", "- ".repeat(4000));
    assert_refused(&(unfolding + &constant("m!()")), "tokens deep");

    assert_value(&constant(&format!("{}1", "1 + ".repeat(3999))), 4000);
    assert_value(&constant(&format!("[{}][1]", "1 << 2 | 1, ".repeat(10_000))), 5);
}

#[test]
fn macros() {
    let call = |rules: &str| format!("macro_rules! m {{ {rules} }} m!({});", "a ".repeat(40));
    assert_refused(&call("($($t:tt)*) => { m!(); m!(); }"), "nested more than");
    assert_refused(&call("($($t:tt)*) => { mod a { m!(); } }"), "nested more than");
    for rules in [
        "($($t:tt)*) => { m!($($t)* $($t)*); }",
        "($($t:tt)*) => { m!(((((((((($($t)*)))))))))); }",
        "() => {}; (a $($t:tt)*) => { m!($($t)*); m!($($t)*); }",
        &format!("({} ;) => {{}}", each(12, |i| format!("$($a{i}:ident)*"))),
    ] {
        assert_refused(&call(rules), "expand to too much");
    }

    let count = "macro_rules! m { () => { 0 }; (a $($t:tt)*) => { 1 + m!($($t)*) } }";
    assert_value(&format!("{count} {}", constant(&format!("m!({})", "a ".repeat(500)))), 500);
}

#[test]
fn evaluation() {
    assert_refused(&each(50, |i| format!("pub const A{i}: u8 = loop {{}};")), "steps");
    assert_refused(&format!("const fn f() -> i64 {{ f() }} {}", constant("f()")), "calls");
    assert_refused("pub const A: [u8; 1 << 30] = [0; 1 << 30];", "MiB");
    let tree =
        each(60, |i| format!("pub const P{}: *const u8 = [P{i}, P{i}].as_ptr().cast();", i + 1));
    assert_refused(&format!("const P0: *const u8 = 0 as _; {tree}"), "too much");

    let chain = each(20_000, |i| format!("const B{i}: i64 = B{} + 1;", i + 1));
    assert_value(&format!("{chain} const B20000: i64 = 0; {}", constant("B0")), 20_000);
}

#[test]
fn a_comment_does_not_swallow_lines_that_end_in_a_carriage_return() {
    assert_refused(&format!("// note\r{}\r", constant("1")), "carriage return");
    assert_value(&format!("// note\r\n{}\r\n", constant("1")), 1);
    assert_refused(&format!("// note\r{}\r\n", constant("1")), "carriage return");
    assert_value(&format!("// what a terminal prints\r\x1b[?1l\n{}\n", constant("1")), 1);
}

#[test]
fn types() {
    let doubling = each(60, |i| format!("pub type T{} = fn(T{i}, T{i});", i + 1));
    assert_refused(&format!("type T0 = u8; {doubling}"), "parts");
    assert_refused("fn f<T>() { f::<[T; 1]>() } pub fn g() { f::<u8>() }", "parts");
    assert_refused(
        "pub struct S<T>(*const S<[T; 1]>, *const S<*const T>); pub type A = S<u8>;",
        "instances",
    );
    assert_refused("#[repr(C)] pub struct S([[u64; 1 << 30]; 1 << 30]);", "too large");

    let empty = each(60, |i| format!("struct S{}(S{i}, S{i});", i + 1));
    assert_value(&format!("struct S0; {empty} {}", constant("size_of::<S60>() as i64")), 0);
}

#[test]
fn imports() {
    let others =
        |i| each(20, |j| if i == j { String::new() } else { format!("pub use crate::m{j};") });
    assert_refused(&each(20, |i| format!("pub mod m{i} {{ {} }}", others(i))), "paths");

    let echoes = each(30, |i| format!("mod m{i} {{ pub use crate::A; }} pub use m{i}::*;"));
    assert_refused(&echoes, "cannot find `A`");
    assert_value(&format!("{echoes} mod real {{ {} }} pub use real::*;", constant("7")), 7);
}
