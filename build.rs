//! Tells the program which target it runs on, which is its default platform, and how many there are.

const TABLE: &str = "src/target/table.tsv";

fn main() {
    let lines = std::fs::read_to_string(TABLE).expect("the table is there").lines().count();
    println!("cargo::rerun-if-changed={TABLE}");
    println!("cargo::rustc-env=OCRAB_TABLE_LINES={lines}");
    println!("cargo::rustc-env=OCRAB_HOST={}", std::env::var("TARGET").expect("cargo sets it"));
}
