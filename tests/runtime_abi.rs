//! The runtime's version must change with what its copies share.

use ocrab::runtime::{self, MODULES, abi};
use sha2::{Digest, Sha256};

/// Each version, with the digest of what it shares. The row of a released version never changes.
const VERSIONS: &[(u32, &str)] = &[(2, "ed66c2ede23851fc")];

fn without_comments(source: &str, open: &str, close: &str) -> String {
    let mut parts = source.split(open);
    let first = parts.next().into_iter();
    first.chain(parts.map(|part| part.split_once(close).map_or(part, |(_, code)| code))).collect()
}

/// The headers, and the types and the exported declarations of the C and the OCaml.
fn shared() -> String {
    let c = without_comments(&runtime::c_source(), "/*", "*/");
    let mut shared = without_comments(&(runtime::header() + runtime::IMPORT_HEADER), "/*", "*/");
    let mut in_type = false;
    for line in c.lines() {
        in_type |= (line.starts_with("struct ") || line.starts_with("enum ")) && line.contains('{');
        if in_type {
            shared += line;
        } else if line.starts_with("EXPORT ") {
            shared.extend(line.split('{').next());
        }
        in_type &= line != "};" && !(line.starts_with(['s', 'e']) && line.ends_with("};"));
    }
    for module in MODULES.iter().filter(|module| ["Block", "Call", "Va"].contains(&module.name)) {
        let source = without_comments(module.ml, "(*", "*)");
        let is_type =
            |text: &&str| ["type ", "module type "].iter().any(|start| text.starts_with(start));
        shared.extend(source.split("\n\n").map(str::trim).filter(is_type));
    }
    shared.split_whitespace().collect()
}

#[test]
fn the_version_changes_with_the_representation() {
    let shared = shared();
    for part in ["structrange{", "limit8:int", "structocrab_call{", "Closureof", "ocrab_allocate("]
    {
        assert!(shared.contains(part), "the digest misses {part}");
    }
    let digest: String =
        Sha256::digest(shared)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    assert!(VERSIONS.is_sorted_by(|old, new| old.0 < new.0));
    assert_eq!(
        VERSIONS.last(),
        Some(&(abi::VERSION, digest.as_str())),
        "what copies of the runtime share has changed: if this version has been released, raise \
         abi::VERSION and add a row; otherwise correct its row"
    );
}

#[test]
fn no_registered_name_lacks_the_version() {
    assert!(!runtime::c_source().replace("\"ocrab.h\"", "").contains("\"ocrab."), "use OCRAB_NAME");
    for source in MODULES.iter().flat_map(|module| [module.ml, module.mli.unwrap_or_default()]) {
        let code = without_comments(&abi::ocaml(source), "(*", "*)");
        assert!(!code.contains("ocrab_") && !code.contains("ocrab."), "{code}");
    }
}
