//! The host's rustc judges the host's facts: each row becomes an assertion about the real libc crate.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};

use super::Sandbox;

/// Compares a row, but for its symbol, with what the compiled program finds.
fn assertion(row: &str) -> TokenStream {
    let cells: Vec<_> = row.split('\t').collect();
    let raw = |name| Ident::new_raw(name, Span::call_site());
    let (owner, member) = cells[1].split_once('.').unwrap_or((cells[1], "none"));
    let (path, member) = (owner.split("::").map(raw), raw(member));
    let item = quote!(libc #(::#path)*);
    let found = match cells[..] {
        ["const", _, ty, value] => {
            let value = match value.as_bytes()[0] {
                b'=' => quote!(bytes("=", &#item)),
                b'-' if value.starts_with("->") && ty.starts_with('*') => {
                    quote!(bytes("->", std::ffi::CStr::from_ptr(#item.cast()).to_bytes_with_nul()))
                }
                b'-' if value.starts_with("->") => quote!(bytes("->", #item)),
                b'_' => quote!("_".into()),
                _ => quote!((#item as i128).to_string()),
            };
            quote!([type_of(|| #item), #value])
        }
        ["type", ..] => quote!([name::<#item>()]),
        ["struct" | "union" | "enum", ..] => {
            quote!([size_of::<#item>().to_string(), align_of::<#item>().to_string()])
        }
        ["field", ..] => quote!([
            field_type(|it: &#item| &raw const it.#member),
            std::mem::offset_of!(#item, #member).to_string(),
        ]),
        ["variant", ..] => quote!([(#item::#member as i128).to_string()]),
        ["static", ..] => quote!([field_type(|_: &()| &raw const #item)]),
        [kind @ ("fn" | "helper"), _, signature, ..] => {
            let parameters = signature[1..signature.find(")->").unwrap()].split_terminator(',');
            let names: Vec<_> =
                (0..parameters.clone().count()).map(|index| format_ident!("p{index}")).collect();
            let holes = parameters.map(|it| if it == "..." { quote!(...) } else { quote!(_) });
            // A helper may have Rust's calling convention or C's.
            let pointer = match kind {
                "fn" => quote!(#item as unsafe extern "C" fn(#(#holes),*) -> _),
                _ => quote!((|#(#names),*| #item(#(#names),*)) as fn(#(#holes),*) -> _),
            };
            quote!([signature(type_name_of(|| #pointer))])
        }
        _ => panic!("an unknown kind of row: {row}"),
    };
    quote!(expect(#row, &#found);)
}

fn program(rows: &[&str]) -> TokenStream {
    let parts: Vec<_> = rows
        .chunks(100)
        .map(|rows| rows.iter().map(|row| assertion(row)).collect::<TokenStream>())
        .collect();
    let names: Vec<_> = (0..parts.len()).map(|index| format_ident!("part_{index}")).collect();
    quote! {
        #![allow(warnings)]
        include!("support.rs");
        #(unsafe fn #names() { #parts })*
        fn main() { unsafe { #(#names();)* } }
    }
}

/// A cargo project that depends on the pinned libc, and that libc's facts.
fn judge() -> (Sandbox, String) {
    let version = ocrab::input::pin::version();
    let manifest = format!(
        "package = {{ name = 'judge', edition = '2021' }}\ndependencies.libc = '={version}'\nprofile.dev.debug = false"
    );
    let support = include_str!("host_facts_support.rs");
    let sandbox = Sandbox::with(&[("Cargo.toml", &manifest), ("src/support.rs", support)]);
    let facts = sandbox.ok(&format!("ocrab libc@{version} --emit facts"));
    (sandbox, facts)
}

#[test]
fn rustc_agrees_with_the_types_values_and_layouts() {
    let (sandbox, facts) = judge();
    let mut rows: Vec<_> = facts.lines().collect();
    for kind in ["const", "type", "struct", "field", "fn", "helper"] {
        assert!(
            rows.iter().filter(|row| row.starts_with(kind)).count() >= 10,
            "few rows of {kind}"
        );
    }

    // These are false, and must be the only ones that the program objects to.
    let lies = [
        "const\tO_RDWR\ti32\t3",
        "type\tc_int\tu32",
        "field\tiovec.iov_len\tusize\t1",
        "fn\tgetpid\t()->u8\tgetpid",
    ];
    rows.extend(lies);
    sandbox.write("src/main.rs", program(&rows).to_string());
    let objections = sandbox.ok("cargo run --quiet");
    let refuted: Vec<_> =
        objections.lines().map(|line| line.split_once(" but ").unwrap().0).collect();
    assert_eq!(refuted, lies, "{objections}");
}

#[test]
fn rustc_links_the_symbols_that_the_facts_name() {
    let (sandbox, facts) = judge();
    let rows = facts.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let externs: Vec<_> =
        rows.filter(|row| ["fn", "static"].contains(&row[0]) && row[3] != "_").collect();
    let addresses = externs.iter().enumerate().map(|(index, row)| {
        let (name, item) =
            (format_ident!("ADDRESS_{index}"), Ident::new_raw(row[1], Span::call_site()));
        let address =
            if row[0] == "fn" { quote!(libc::#item) } else { quote!(&raw const libc::#item) };
        quote!(#[no_mangle] pub static mut #name: *const () = #address as *const ();)
    });
    sandbox.write("src/lib.rs", addresses.collect::<TokenStream>().to_string());
    let ir = sandbox
        .ok("cargo rustc --quiet -- --emit llvm-ir=judge.ll -C codegen-units=1 && cat judge.ll");
    let globals = ir.lines().filter_map(|line| line.strip_prefix("@ADDRESS_")?.split_once(" = "));
    let mut seen = 0;
    for (index, global) in globals {
        let symbol = global.split_once("ptr @").unwrap().1.split_once(", ").unwrap().0;
        let row = &externs[index.parse::<usize>().unwrap()];
        assert_eq!(symbol.trim_matches('"').trim_start_matches("\\01"), row[3], "{}", row[1]);
        seen += 1;
    }
    assert!(seen == externs.len() && seen > 100);
}
