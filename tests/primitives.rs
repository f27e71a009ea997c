//! OCaml's compiler judges the table of primitives, and the fragments of the runtime.

use std::process::Command;

use ocrab::runtime::primitive::{self, Primitive};
use ocrab::runtime::{MODULES, fragment};

fn assert_compiles(source: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("uses.ml");
    std::fs::write(&file, source).unwrap();
    let output = Command::new("ocamlc").args(["-w", "-a", "-i"]).arg(file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn mention(Primitive { module, name, .. }: &Primitive) -> String {
    match name.starts_with(char::is_uppercase) {
        true => format!("let _ = fun x -> match Obj.magic x with {module}.{name} _ -> ()\n"),
        false => format!("let _ = {module}.{name}\n"),
    }
}

#[test]
fn every_primitive_is_in_an_interface() {
    let modules = MODULES.iter().map(|module| {
        let signature = module.mli.map(|mli| format!(": sig {mli} end")).unwrap_or_default();
        format!("module {} {signature} = struct {} end\n", module.name, module.ml)
    });
    assert_compiles(&modules.chain(primitive::ALL.iter().map(mention)).collect::<String>());
}

#[test]
fn each_fragment_defines_its_primitives_without_the_runtime() {
    let alone = |&part| {
        let definitions = fragment::modules([part]).into_iter().map(|item| item.to_string());
        let uses = primitive::ALL.iter().filter(|primitive| primitive.fragment == Some(part));
        let text: String = definitions.chain(uses.map(mention)).collect();
        format!("module {part:?}_alone = struct {text} end\n")
    };
    assert_compiles(&fragment::Fragment::ALL.iter().map(alone).collect::<String>());
}
