//! Compiles small crates that use the subject, and reads the answers from errors and from LLVM's IR.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;

use crate::surface::list;

pub struct Question {
    pub form: Form,
    pub expression: String,
}

/// How the facts write a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Integer,
    Unsigned128,
    Reference,
    Pointer,
    Bytes,
}

impl Form {
    pub fn of(ty: &str) -> Self {
        let is_width = |width: &str| width == "size" || width.parse::<u8>().is_ok();
        match ty {
            "u128" => Self::Unsigned128,
            "bool" | "char" => Self::Integer,
            _ if ty.strip_prefix(['i', 'u']).is_some_and(is_width) => Self::Integer,
            _ if ty.starts_with('&') => Self::Reference,
            _ if ty.starts_with('*') => Self::Pointer,
            _ => Self::Bytes,
        }
    }
}

const PRELUDE: &str = "#![no_std]
use core::mem::{ManuallyDrop, MaybeUninit, align_of, offset_of, size_of, size_of_val};
union Both<T, const N: usize> { value: ManuallyDrop<T>, bytes: [MaybeUninit<u8>; N] }
const fn bytes<T, const N: usize>(value: T) -> [MaybeUninit<u8>; N] {
    unsafe { Both { value: ManuallyDrop::new(value) }.bytes }
}
";

pub struct Rustc {
    folder: PathBuf,
    options: Vec<String>,
}

impl Rustc {
    pub fn new(folder: PathBuf, options: Vec<String>) -> Self {
        Self { folder, options }
    }

    fn compile(&self, source: &str, options: &[&str]) -> Output {
        std::fs::write(self.folder.join("probe.rs"), source).expect("the folder can be written");
        let mut rustc = Command::new("rustc");
        rustc.current_dir(&self.folder).args(&self.options).args(options);
        rustc.args(["--edition=2021", "--crate-type=rlib", "--extern=subject=libsubject.rmeta"]);
        rustc.arg("probe.rs").output().expect("rustc runs")
    }

    /// The places of the paths that a user cannot import. rustdoc shows neither a private import
    /// that hides a glob's name, nor a name that two globs make ambiguous.
    pub fn not_importable(&self, paths: impl Iterator<Item = String>) -> HashSet<u64> {
        let imports: String = paths.map(|path| format!("use subject::{path} as _;\n")).collect();
        let options =
            ["--emit=metadata", "--error-format=json", "--force-warn=ambiguous_glob_imports"];
        let stderr = self.compile(&format!("#![no_std] {imports}"), &options).stderr;
        let mut lines = HashSet::new();
        for message in serde_json::Deserializer::from_slice(&stderr).into_iter::<Value>() {
            for span in list(&message.expect("rustc writes JSON")["spans"]) {
                if span["is_primary"] == true && span["file_name"] == "probe.rs" {
                    lines.extend(span["line_start"].as_u64().map(|line| line - 1));
                }
            }
        }
        lines
    }

    /// A cell for each question, in order.
    pub fn answers<'a>(
        &self,
        questions: impl Iterator<Item = &'a Question> + Clone,
    ) -> Vec<String> {
        let (mut source, mut integers) = (String::from(PRELUDE), Vec::new());
        for (index, Question { form, expression }) in questions.clone().enumerate() {
            let (place, value) = match form {
                Form::Integer | Form::Unsigned128 => {
                    integers.push(format!("(({expression}) as i128).to_le(),\n"));
                    continue;
                }
                Form::Reference => (
                    expression.clone(),
                    format!("unsafe {{ *core::ptr::from_ref({expression}).cast() }}"),
                ),
                _ => (format!("&{expression}"), format!("bytes({expression})")),
            };
            let ty = format!("[MaybeUninit<u8>; size_of_val({place})]");
            source += &format!("#[no_mangle] pub static mut BYTES{index}: {ty} = {value};\n");
        }
        let (count, integers) = (integers.len(), integers.concat());
        source += &format!("#[no_mangle] pub static INTEGERS: [i128; {count}] = [{integers}];");
        // Where AddressSanitizer is built in, each global would otherwise end in a red zone.
        let output = self.compile(&source, &["--emit=llvm-ir=-", "-Cllvm-args=-asan-globals=0"]);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let ir = String::from_utf8_lossy(&output.stdout);
        let globals: HashMap<_, _> =
            ir.lines().filter_map(|line| line.strip_prefix('@')?.split_once(" = ")).collect();

        let integers = Constant::read(globals["INTEGERS"]).bytes;
        let mut integers = integers.as_chunks().0.iter().map(|&bytes| i128::from_le_bytes(bytes));
        let mut next = || integers.next().expect("each has sixteen bytes");
        let answer = |(index, question): (usize, &Question)| match question.form {
            Form::Integer => next().to_string(),
            Form::Unsigned128 => next().cast_unsigned().to_string(),
            form => cell(form, globals[&*format!("BYTES{index}")], &globals).unwrap_or("_".into()),
        };
        questions.enumerate().map(answer).collect()
    }
}

/// There is none for a value that holds an address, but for a pointer to plain data.
fn cell(form: Form, definition: &str, globals: &HashMap<&str, &str>) -> Option<String> {
    let hex = |bytes: &[u8]| String::from_iter(bytes.iter().map(|byte| format!("{byte:02x}")));
    let Constant { bytes, address } = Constant::read(definition);
    let Some((name, offset)) = address else {
        return Some(format!(
            "{}{}",
            if form == Form::Reference { "->" } else { "=" },
            hex(&bytes)
        ));
    };
    let pointee =
        globals.get(name).filter(|text| form == Form::Pointer && !text.starts_with("external"));
    let pointee = Constant::read(pointee?);
    pointee.address.is_none().then(|| format!("->{}", hex(&pointee.bytes[offset..])))
}

/// The value of a global, which rustc writes as arrays of bytes and pointers.
struct Constant<'a> {
    /// Those that are undefined are zero.
    bytes: Vec<u8>,
    /// The first global that it points into, and how far.
    address: Option<(&'a str, usize)>,
}

impl<'a> Constant<'a> {
    fn read(definition: &'a str) -> Self {
        let (mut bytes, mut address) = (Vec::new(), None);
        // A string has no quotation mark but as an escape, so every other part is one.
        let mut parts = definition.split('"');
        while let Some(code) = parts.next() {
            for array in code.split('[') {
                if let Some((count, value)) = array.split_once(" x i8] ")
                    && ["undef", "poison", "zeroinit"].iter().any(|word| value.starts_with(word))
                {
                    bytes.resize(bytes.len() + count.parse::<usize>().expect("a length"), 0);
                }
            }
            address = address.or_else(|| Some(place(code.split_once('@')?.1)));
            if let Some(string) = parts.next().filter(|_| code.ends_with("] c")) {
                bytes.extend(unescaped(string));
            }
        }
        Self { bytes, address }
    }
}

/// Reads `name` or `name, i64 offset)`.
fn place(text: &str) -> (&str, usize) {
    let end = text.find(|c: char| !c.is_alphanumeric() && !"_.".contains(c)).unwrap_or(text.len());
    let offset = text[end..].strip_prefix(", i").and_then(|rest| rest.split([' ', ')']).nth(1));
    (&text[..end], offset.and_then(|digits| digits.parse().ok()).unwrap_or(0))
}

fn unescaped(string: &str) -> Vec<u8> {
    let string = string.replace("\\\\", "\\5C");
    let mut parts = string.split('\\');
    let start = parts.next().unwrap_or_default().bytes();
    let escaped = parts.flat_map(|part| {
        let byte = u8::from_str_radix(&part[..2], 16).expect("an escape is two digits");
        [byte].into_iter().chain(part[2..].bytes())
    });
    start.chain(escaped).collect()
}
