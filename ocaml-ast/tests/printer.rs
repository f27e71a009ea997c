//! OCaml's own parser judges what the printer writes.

use std::process::Command;

use ocaml_ast::*;

/// The source as the compiler prints it back, which shows how it was parsed.
fn reprinted(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input.ml");
    std::fs::write(&file, source).unwrap();
    let flags = ["-stop-after", "parsing", "-dsource", "-w", "+a-70", "-warn-error", "+a", "-c"];
    let output = Command::new("ocamlc").args(flags).arg(file).output().expect("ocamlc runs");
    let text = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{}", &text[text.len().saturating_sub(2000)..]);
    text
}

/// A tree, and its text with parentheses around everything.
type Case = (Expr, String);

/// Each way to put an expression directly inside another.
fn contexts((inner, text): &Case, other: &'static str) -> Vec<Case> {
    use Op::*;
    let (e, x) = (|| inner.clone(), || Expr::name(other));
    let arms = |a, b| vec![Arm(Pattern::name("A"), a), Arm(Pattern::ANY, b)];
    let block = |statement, result| Expr::Block(vec![statement], Box::new(result));
    let for_ = |first, body| {
        Expr::For(Box::new(For { name: "i".into(), first, last: x(), downward: false, body }))
    };
    let mut all = vec![
        (e().apply([x()]), "E X"),
        (x().apply([e(), x()]), "X E X"),
        (x().apply([e().labelled("l"), x()]), "X ~l:E X"),
        (e().pipe("Some"), "Some E"),
        (Expr::Negate(e().into()), "- E"),
        (Expr::NegateFloat(e().into()), "-. E"),
        (e().contents(), "! E"),
        (e().field("f"), "E.f"),
        (Expr::Tuple(vec![e(), e()]), "E, E"),
        (Expr::List(vec![e(), e()]), "[E; E]"),
        (Expr::Array(vec![e(), e()]), "[|E; E|]"),
        (e().typed(Type::INT), "E : int"),
        (Expr::fun([Pattern::name("p")], e()), "fun p -> E"),
        (Expr::if_(e(), x(), x()), "if E then X else X"),
        (Expr::if_(x(), e(), x()), "if X then E else X"),
        (Expr::if_(x(), x(), e()), "if X then X else E"),
        (Expr::if_(x(), e(), Expr::UNIT), "if X then E"),
        (Expr::Match(e().into(), arms(x(), x())), "match E with A -> X | _ -> X"),
        (Expr::Match(x().into(), arms(e(), e())), "match X with A -> E | _ -> E"),
        (Expr::Try(e().into(), vec![Arm(Pattern::ANY, e())]), "try E with _ -> E"),
        (Expr::While(e().into(), e().into()), "while E do E done"),
        (for_(e(), e()), "for i = E to X do E done"),
        (block(Statement::Do(e()), x()), "E; X"),
        (block(Statement::Do(x()), e()), "X; E"),
        (block(Statement::let_("v", e()), e()), "let v = E in E"),
        (block(Statement::Exception("Z".into(), None), e()), "let exception Z in E"),
    ]
    .into_iter()
    .map(|(tree, form)| (tree, form.to_owned()))
    .collect::<Vec<_>>();
    let operators = [Lsl, Mul, Land, Sub, Cons, Concat, Eq, And, Or, Assign];
    for (op, sign) in operators.into_iter().zip("lsl * land - :: ^ = && || :=".split(' ')) {
        all.push((e().op(op, x()), format!("E {sign} X")));
        all.push((x().op(op, e()), format!("X {sign} E")));
    }
    let fill = |form: String| format!("({})", form.replace('X', other).replace('E', text));
    all.into_iter().map(|(tree, form)| (tree, fill(form))).collect()
}

fn assert_same_parse(cases: Vec<Case>) {
    for chunk in cases.chunks(5000) {
        let (mut printed, mut explicit) = (String::new(), String::new());
        for (tree, text) in chunk {
            print(&[Item::let_("it", tree.clone())], 0, &mut printed);
            explicit += &format!("let it = {text}\n");
        }
        let (printed, explicit) = (reprinted(&printed), reprinted(&explicit));
        assert_eq!(printed.matches("let it").count(), chunk.len());
        printed.split("let it").zip(explicit.split("let it")).for_each(|(a, b)| assert_eq!(a, b));
    }
}

fn trees(leaf: Expr, text: &str, depth: usize, other: &'static str) -> Vec<Case> {
    let grow = |cases: Vec<Case>, _| cases.iter().flat_map(|case| contexts(case, other)).collect();
    (0..depth).fold(vec![(leaf, format!("({text})"))], grow)
}

#[test]
fn every_tree_of_three_levels_parses_as_itself() {
    assert_same_parse(trees(Expr::name("a"), "a", 3, "x"));
}

#[test]
fn literals_and_broken_lines_parse_as_themselves() {
    assert_same_parse(trees(Expr::int(-1), "-1", 2, "x"));
    assert_same_parse(trees(Expr::int(1), "1", 2, "x"));
    assert_same_parse(trees(Expr::float(-0.0), "-0.0", 2, "x"));
    assert_same_parse(trees(Expr::name("None"), "None", 1, "x").split_off(1));
    assert_same_parse(trees(Expr::name("a"), "a", 2, "x".repeat(70).leak()));
}

#[test]
fn text_stays_text() {
    let pieces = ["(*", "*)", "(", "*", ")", "\"", "'", "\\", "{", "|", "{a|", "{%e ", "\n", "v}"];
    let pairs = pieces.iter().flat_map(|a| pieces.map(|b| format!("{a}{b}")));
    let texts: Vec<_> = pairs.flat_map(|ab| pieces.map(|c| format!("{ab}{c}"))).collect();
    let mut source = String::new();
    for text in &texts {
        let text = || Text::from(text.clone());
        let parts = vec![Inline::Text(text()), Inline::Code(text())];
        let doc = Doc(vec![Block::Paragraph(parts), Block::Verbatim(text())]);
        let value = Item::let_("it", Expr::string(&*text())).doc(doc);
        print(&[Item::comment(text()), value], 0, &mut source);
    }
    assert_eq!(reprinted(&source).matches("let it").count(), texts.len());
}

#[test]
fn items_look_as_a_person_would_write_them() {
    let int = || Type::INT.attribute("untagged");
    let r = || Expr::name("r");
    let step = r().op(Op::Assign, r().contents().op(Op::Lsr, Expr::int(1)));
    let work = Expr::block([Statement::Do(step)], Expr::call("tick", []));
    let test = r().contents().op(Op::Land, Literal::Int(127, Radix::Hex).into());
    let branch = Expr::if_(test.op(Op::Eq, Expr::int(0)), work, Expr::call("stop", []));
    let body = Expr::block(
        [
            Statement::let_("r", Expr::name("n").pipe("ref")),
            Statement::Do(Expr::While(Expr::bool(true).into(), branch.into())),
        ],
        r().contents(),
    );
    let primitives = ["a_rather_long_name_for_bytecode", "a_rather_long_name_for_native_code"];
    let items = vec![
        Item::type_("t", None),
        Item::let_("low", Expr::int64(i64::MIN)),
        Item::external("abs", Type::function([int()], int()), primitives)
            .attribute(Attribute::new("noalloc"))
            .attribute(Attribute::alert("deprecated", "say \"no\"")),
        Item::from(Binding::function("f", [Pattern::name("n")], body).inline())
            .doc(Doc::paragraph([Inline::text("Halves {all} of "), Inline::code("n[0]")])),
    ];
    let text = Item::module("M", Module::Struct(items)).to_string();
    let expected = r#"module M = struct
  type t
  let low = -9223372036854775808L

  external abs :
    (int[@untagged]) -> (int[@untagged])
    = "a_rather_long_name_for_bytecode" "a_rather_long_name_for_native_code"
  [@@noalloc] [@@alert deprecated "say \"no\""]

  (** Halves \{all\} of [n[0]] *)
  let[@inline] f n =
    let r = ref n in
    while true do
      if !r land 0x7f = 0 then begin
        r := !r lsr 1;
        tick ()
      end else stop ()
    done;
    !r
end
"#;
    assert_eq!(text, expected);
    reprinted(&text);
}

#[test]
fn modules_and_hand_written_source_are_printed() {
    let stat = || Path::new("Libc", "Stat");
    let signature = vec![
        Item::section(1, "Files"),
        ItemKind::ModuleSubstitution("S".into(), stat()).into(),
        Item::val("all", Type::Package(stat().dot("S"))),
    ];
    let unpacked = Module::Unpack(Expr::name(stat().dot("all")).into(), "S".into());
    let structure =
        vec![Item::source("let a =\n  1\n\nlet b = 2\n"), ItemKind::Include(unpacked).into()];
    let items: [Item; 2] = [
        ItemKind::ModuleType("S".into(), Module::Sig(signature)).into(),
        ItemKind::Open(Module::Struct(structure)).into(),
    ];
    let mut text = String::new();
    print(&items, 0, &mut text);
    let expected = "module type S = sig
  (** {1 Files} *)

  module S := Libc.Stat
  val all : (module Libc.Stat.S)
end

open struct
  let a =
    1

  let b = 2

  include (val Libc.Stat.all : S)
end
";
    assert_eq!(text, expected);
    reprinted(&text);
}

#[test]
fn the_margin_has_a_bound() {
    let step = |rest, _| {
        let rest = Expr::block([Statement::Do(Expr::call("step", []))], rest);
        Expr::if_(Expr::name("stop"), Expr::int(0), rest)
    };
    let text = Item::let_("deep", (0..100).fold(Expr::int(1), step)).to_string();
    assert!(text.lines().all(|line| line.len() <= 100), "{text}");
    reprinted(&text);
}
