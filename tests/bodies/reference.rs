//! Has rustc build libc for this host, as if the host were another platform.

use std::path::Path;

use ocrab::input::Input;
use ocrab::target::{Platforms, Target};
use proc_macro2::{Group, Ident, TokenStream, TokenTree};

use crate::harness::{Folder, output};

/// rustc does not let its own cfgs be set, so the source gets others in their place.
fn disguised(tokens: TokenStream, in_attribute: bool) -> TokenStream {
    let mut out = Vec::<TokenTree>::new();
    for token in tokens {
        let follows = |word: &str| out.last().is_some_and(|token| token.to_string() == word);
        match token {
            // The platform's libraries are not here to link with.
            TokenTree::Group(_) if in_attribute && follows("link") => {
                out.pop();
                out.extend("allow(unused)".parse::<TokenStream>().unwrap());
            }
            TokenTree::Group(group) => {
                let is_attribute = in_attribute || follows("#");
                out.push(
                    Group::new(group.delimiter(), disguised(group.stream(), is_attribute)).into(),
                );
            }
            TokenTree::Ident(name)
                if name.to_string().starts_with("target_")
                    || in_attribute && (name == "unix" || name == "windows") =>
            {
                out.push(Ident::new(&format!("as_{name}"), name.span()).into());
            }
            other => out.push(other),
        }
    }
    out.into_iter().collect()
}

/// Returns the flags with which rustc finds the crate. The host gets the source as it is.
pub fn build_libc(folder: &Folder, target: &'static Target) -> Vec<String> {
    let krate = Input::Pin.open(&Default::default(), Platforms::only(target)).unwrap();
    let own = krate.cfgs.iter().filter(|cfg| cfg.platforms.contains(target));
    let mut cfgs: Vec<_> =
        own.map(|cfg| (cfg.name.to_string(), cfg.value.map(|value| value.as_str()))).collect();
    let mut root = krate.root.clone();
    if target.name != Target::HOST {
        copy_disguised(krate.root.parent().unwrap(), folder);
        root = folder.path("libc/lib.rs");
        cfgs.extend(target.cfgs().map(|(name, value)| (format!("as_{name}"), value)));
    }
    let mut rustc = folder.rustc();
    rustc.args(["--edition=2021", "--crate-type=rlib", "--crate-name=libc"]).arg(root);
    for (name, value) in cfgs {
        rustc.arg("--cfg").arg(value.map_or(name.clone(), |value| format!("{name}={value:?}")));
    }
    output(&mut rustc);
    vec![format!("--extern=libc={}", folder.path("liblibc.rlib").display())]
}

fn copy_disguised(source: &Path, folder: &Folder) {
    for file in walkdir::WalkDir::new(source).into_iter().map(|entry| entry.unwrap().into_path()) {
        if file.extension().is_some_and(|extension| extension == "rs") {
            let tokens = std::fs::read_to_string(&file).unwrap().parse().unwrap();
            let name = Path::new("libc").join(file.strip_prefix(source).unwrap());
            folder.write(name.to_str().unwrap(), &disguised(tokens, false).to_string());
        }
    }
}
