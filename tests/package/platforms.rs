//! Compiles the package of each platform, and compares what the compiled module holds with the facts.
//!
//! The bytecode runs on this host, with the real runtime and stubs that do nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write;
use std::sync::Mutex;

use ocrab::notes::{RawNotes, Trait};
use ocrab::target::{Target, Witness};

use crate::harness::{FACTS, PACKAGE, Workspace, dune, quietly, read};
use crate::marks;

const SPREAD: [&str; 5] = [
    "mipsel-sony-psp",
    "x86_64-unknown-linux-gnu",
    "powerpc-unknown-linux-musl+time64",
    "aarch64-apple-darwin",
    "i686-pc-windows-gnu",
];

#[test]
fn compile_and_agree_with_the_facts() {
    let workspaces: Vec<_> = (0..rayon::current_num_threads()).map(|_| workspace()).collect();
    let mut groups = alike();
    groups.retain(|group| {
        std::env::var_os("OCRAB_EVERY_PLATFORM").is_some()
            || group.iter().any(|target| SPREAD.contains(&target.as_str()))
    });
    assert!(groups.len() >= SPREAD.len());
    println!("{} distinct platforms", groups.len());
    let queue = Mutex::new(groups);
    let work = |workspace: &Workspace| {
        while let Some(group) = { queue.lock().unwrap().pop() } {
            let tables = group.iter().map(|target| read(FACTS.join(format!("{target}.tsv"))));
            for table in tables.collect::<BTreeSet<_>>() {
                compare(workspace, &group[0], &table);
            }
            println!("{} agrees", group.join(", "));
        }
    };
    std::thread::scope(|scope| {
        workspaces.iter().for_each(|workspace| drop(scope.spawn(|| work(workspace))))
    });
}

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.add_libc();
    let code = read(workspace.path().join("libc/src/libc__code.ml.in"));
    let names: BTreeSet<_> =
        code.split('"').filter(|text| text.starts_with("ocrab_libc_")).collect();
    let stubs: String =
        names.iter().map(|name| format!("value {name}(void) {{ return nothing(); }}\n")).collect();
    workspace.write("libc/src/stubs.c.in", &(include_str!("nothing.c").to_owned() + &stubs));
    workspace.write("libc/src/linking.txt.in", "link named c\n");
    // A static of a 32-bit platform has no room for this host's pointers, so it is never filled.
    workspace.write("libc/src/libc__code.ml.in", &code.replace("\nlet () =", "\nlet _fill () ="));
    workspace.write("check/dune", "(executable (name main) (modes byte) (libraries libc))");
    workspace.write("check/judge.ml", include_str!("judge.ml"));
    workspace
}

/// The platforms, grouped by the marks that they have.
fn alike() -> Vec<Vec<String>> {
    let sources: Vec<_> = std::fs::read_dir(PACKAGE.join("src"))
        .unwrap()
        .map(|file| read(file.unwrap().path()))
        .collect();
    let lines = sources.iter().flat_map(|source| source.lines());
    let all: BTreeSet<_> = lines.filter_map(|line| line.strip_prefix("@@ ")).collect();
    let mut groups = BTreeMap::<Vec<bool>, Vec<String>>::new();
    for target in Target::all() {
        let words = target.words();
        let own = all.iter().map(|mark| marks::has(mark, &words));
        groups.entry(own.collect()).or_default().push(target.name.into());
    }
    groups.into_values().collect()
}

fn compare(workspace: &Workspace, target: &str, facts: &str) {
    let dune = |arguments| quietly(dune(workspace.path(), arguments).env("OCRAB_TARGET", target));
    dune(&["build", "libc/src/libc.mli"]);
    let built = workspace.path().join("_build/default/libc/src");
    let platform = Target::named(target).unwrap();
    let mut program = Program::new(&read(built.join("libc.mli")), platform);
    let mut rows: Vec<Vec<_>> = facts.lines().map(|line| line.split('\t').collect()).collect();
    rows.sort_by_key(|row| (row[0] == "field", row[1].contains(char::is_uppercase)));
    let fields = rows.iter().filter(|row| row[0] == "field");
    program.fields.extend(fields.map(|row| (row[1].into(), row[2].into())));
    rows.iter().for_each(|row| program.check(row));
    workspace.write("check/main.ml", &program.text);
    let libraries = ["libc/src/dlllibc_stubs.so", "libc/runtime/dlllibc_runtime_stubs.so"];
    dune(&["build", libraries[0], libraries[1], "check/main.bc"]);
    let mut run = crate::harness::command("ocamlrun", workspace.path());
    run.arg("-I").arg(&built).arg("-I").arg(built.join("../runtime"));
    let differences = quietly(run.arg("_build/default/check/main.bc"));
    assert_eq!(differences, "", "on {target}");
}

/// A program that prints each fact with which the library disagrees.
struct Program {
    target: &'static Target,
    /// The type of each value, and the equation of each type.
    declared: HashMap<(String, String), String>,
    /// The OCaml names that have been matched with a Rust one.
    claimed: BTreeSet<String>,
    modules: HashMap<String, String>,
    /// The Rust type of each `record.field`.
    fields: HashMap<String, String>,
    text: String,
}

impl Program {
    fn new(interface: &str, target: &'static Target) -> Self {
        let joined = interface.replace("\n  ", " ");
        let items = joined.lines().filter_map(|line| {
            let [kind, name, _, rest] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            let kind = if kind == "external" { "val" } else { kind };
            Some(((kind.into(), name.into()), rest.split("[@@").next()?.trim().into()))
        });
        Self {
            target,
            declared: items.collect(),
            claimed: BTreeSet::new(),
            modules: HashMap::new(),
            fields: HashMap::new(),
            text: "[@@@alert \"-deprecated\"]\nopen Libc\nmodule J = Judge\n".into(),
        }
    }

    /// The name with as many underscores as make it one that the interface has and nothing else took.
    fn claim(&mut self, kind: &str, name: String) -> (String, String) {
        let mut names = (0..4).map(|count| name.clone() + &"_".repeat(count));
        let found = names.find(|name| {
            self.declared.contains_key(&(kind.into(), name.clone()))
                && self.claimed.insert(name.clone())
        });
        let found = found.unwrap_or_else(|| panic!("{} lacks {kind} {name}", self.target.name));
        let rest = self.declared[&(kind.into(), found.clone())].clone();
        (found, self.declared.get(&("type".into(), rest.clone())).cloned().unwrap_or(rest))
    }

    fn check(&mut self, row: &[&str]) {
        let (rust, label) = (row[1], row[..2].join(" "));
        let test = match row[0] {
            "const" => {
                let (name, ty) = self.claim("val", rust.to_lowercase());
                let value = self.with_holders_sign(rust, row[2], row[3]);
                let Some(test) = self.constant(&name, &ty, row[2], &value) else { return };
                test
            }
            "fn" | "helper" | "static" => return drop(self.claim("val", rust.to_lowercase())),
            "variant" => {
                let (owner, name) = rust.split_once('.').unwrap();
                let (module, mut name) = (capital(owner), name.to_lowercase());
                if ocaml_ast::is_keyword(&name) || ["get", "set", "equal"].contains(&name.as_str())
                {
                    name.push('_');
                }
                format!("J.string ({module}.to_string {module}.{name}) {:?}", row[2])
            }
            "field" => {
                let (owner, name) = rust.split_once('.').unwrap();
                let (module, mut name) = (&self.modules[owner], name.to_lowercase());
                if ocaml_ast::is_keyword(&name) {
                    name.push('_');
                }
                let place = format!("{module}.make {module}.addr_{name} {}", row[3]);
                let getter = if name.starts_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
                match self.bits(row[2]) {
                    Some(bits @ ..=64) => format!(
                        "J.integer_field {place} {} {module}.{getter}{name} {module}.set_{name}",
                        bits / 8
                    ),
                    _ => format!("J.field {place}"),
                }
            }
            kind => {
                let (module, _) = self.claim("module", capital(rust));
                self.modules.insert(rust.into(), module.clone());
                match (kind, self.bits(row[2])) {
                    ("type", Some(bits)) => format!("J.int {module}.sizeof ({})", bits / 8),
                    ("type", None) => return,
                    // An opaque type has no layout in OCaml.
                    _ if row[2] == "0" => return,
                    _ => format!(
                        "J.layout {module}.sizeof {module}.alignof {module}.make {} {}",
                        row[2], row[3]
                    ),
                }
            }
        };
        writeln!(self.text, "let () = {test} {label:?}").unwrap();
    }

    fn bits(&self, ty: &str) -> Option<u32> {
        match ty.strip_prefix(['i', 'u'])? {
            "size" => Some(u32::from(self.target.pointer_bytes) * 8),
            digits => digits.parse().ok(),
        }
    }

    /// The notes give some flags the sign of the type or the field that holds them.
    fn with_holders_sign(&self, name: &str, rust_type: &str, fact: &str) -> String {
        let witness = Witness::of(self.target);
        let holder = RawNotes::libc().constant_traits(&witness, name.into()).find_map(|said| {
            let Trait::HeldAs(holder) = said else { return None };
            let holder = holder.text.as_str();
            if holder.contains('.') {
                self.fields.get(holder).map(String::as_str)
            } else {
                Some(holder)
            }
        });
        let Some((holder, bits)) = holder.zip(self.bits(rust_type)) else { return fact.into() };
        let top = fact.parse::<i128>().unwrap() << (128 - bits);
        match holder.starts_with('i') {
            true => (top >> (128 - bits)).to_string(),
            false => (top as u128 >> (128 - bits)).to_string(),
        }
    }

    fn constant(&self, name: &str, ty: &str, rust_type: &str, fact: &str) -> Option<String> {
        let hex = fact.trim_start_matches(['=', '-', '>']);
        let bytes =
            || (0..hex.len() / 2).map(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap());
        let escaped = || bytes().map(|byte| format!("\\x{byte:02x}")).collect::<String>();
        let number = || match fact.starts_with('=') {
            false => fact.parse::<i128>().unwrap(),
            true if self.target.big_endian => {
                bytes().fold(0, |all, byte| all << 8 | i128::from(byte))
            }
            true => bytes().rfold(0, |all, byte| all << 8 | i128::from(byte)),
        };
        let word = || {
            if self.target.pointer_bytes == 4 {
                i64::from(number() as i32)
            } else {
                number() as i64
            }
        };
        Some(match ty {
            _ if fact == "_" => return None,
            "int" if rust_type == "usize" => format!("J.int {name} ({})", word()),
            "int" => format!("J.int {name} ({})", number()),
            "int32" => format!("J.int32 {name} ({}l)", number() as i32),
            "int64" => format!("J.int64 {name} ({}L)", number() as i64),
            "bool" => format!("J.int (Bool.to_int {name}) {fact}"),
            "float" if rust_type == "f32" => {
                format!("J.int32 (Int32.bits_of_float {name}) ({}l)", number() as i32)
            }
            "float" => format!("J.int64 (Int64.bits_of_float {name}) ({}L)", number() as i64),
            "string" => format!(
                "J.string {name} \"{}\"",
                escaped().strip_suffix("\\x00").unwrap_or(&escaped())
            ),
            _ if ty.starts_with("unit ->") && fact.starts_with('=') => {
                format!("J.block ({name} ()) \"{}\"", escaped())
            }
            _ if fact.starts_with("->") => format!("J.block {name} \"{}\"", escaped()),
            _ if ty.ends_with("Fn.t") => format!("J.address (Fn.address {name}) ({}n)", word()),
            _ if ty.ends_with("Ptr.t") => format!("J.address (Ptr.address {name}) ({}n)", word()),
            _ => panic!("{name} : {ty} cannot be compared with {rust_type} {fact}"),
        })
    }
}

fn capital(name: &str) -> String {
    if name.starts_with('_') { format!("U{name}") } else { name[..1].to_uppercase() + &name[1..] }
}
