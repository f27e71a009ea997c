//! Tells the program which target it runs on, which is its default platform, and how many there are.
//! Lists the files of libc's notes, which the program embeds.

const TABLES: [&str; 2] = ["src/target/table.tsv", "src/target/variants.tsv"];
const NOTES: &str = "vendor-libc/notes";

fn main() {
    let mut lines = 0;
    for table in TABLES {
        lines += std::fs::read_to_string(table).expect("the table is there").lines().count();
        println!("cargo::rerun-if-changed={table}");
    }
    println!("cargo::rustc-env=OCRAB_TABLE_LINES={lines}");
    println!("cargo::rustc-env=OCRAB_HOST={}", std::env::var("TARGET").expect("cargo sets it"));

    let folder = std::fs::read_dir(NOTES).expect("the notes are there");
    let mut files: Vec<_> =
        folder.map(|entry| entry.expect("the folder can be read").path()).collect();
    files.retain(|path| {
        path.extension().is_some_and(|end| end == "toml" || end == "ml" || end == "mli")
    });
    files.sort();
    let row = |path: &std::path::PathBuf| {
        // Copies of the source may share one target folder, and so this list.
        let name = path.file_name().unwrap_or_default();
        format!(
            "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{NOTES}/\", {name:?}))),"
        )
    };
    let list = format!("&[{}]", files.iter().map(row).collect::<String>());
    let out = std::path::Path::new(&std::env::var_os("OUT_DIR").expect("cargo sets it"))
        .join("libc_notes.rs");
    std::fs::write(out, list).expect("cargo's folder can be written");
    println!("cargo::rerun-if-changed={NOTES}");
}
