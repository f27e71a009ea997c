//! The libc release that OCrab translates by default, as `vendor-libc/` records it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::{Cfg, cargo, parse_cfg};
use crate::diagnostic::{Diagnostic, failure};
use crate::target::{Platforms, Target};

pub const CORRECTIONS: &str = include_str!("../../vendor-libc/corrections.rs");

fn recorded(key: &str) -> &'static str {
    let mut lines = include_str!("../../vendor-libc/pin.toml").lines();
    let value = lines.find_map(|line| line.strip_prefix(key)?.split('"').nth(1));
    value.expect("the pin has a version and a checksum")
}

pub fn version() -> &'static str {
    recorded("version")
}

/// The folder of the source, which cargo fetches unless it has it already.
pub fn folder() -> Result<PathBuf, Diagnostic> {
    let is_pinned = |folder: &Path| {
        let archive = std::fs::read(cargo::archive_of(folder)?).ok()?;
        let checksum: String = Sha256::digest(archive).iter().map(|b| format!("{b:02x}")).collect();
        Some(checksum == recorded("checksum"))
    };
    if let Some(folder) =
        cargo::unpacked("libc", version()).find(|copy| is_pinned(copy) == Some(true))
    {
        return Ok(folder);
    }
    // A vendored copy has no archive. Cargo checks its files itself.
    let folder = cargo::fetch_release("libc", version())?;
    match is_pinned(&folder) {
        Some(false) => Err(failure(format!("{} has not the pinned checksum", folder.display()))),
        _ => Ok(folder),
    }
}

/// What the build script sets, with the default features and no `--cfg`.
pub(super) fn cfgs() -> Vec<Cfg> {
    let mut sets = BTreeMap::<&str, Platforms>::new();
    for row in
        include_str!("../../vendor-libc/cfgs.tsv").lines().filter(|row| !row.starts_with('#'))
    {
        let (target, cfg) = row.split_once('\t').expect("a row has two cells");
        *sets.entry(cfg).or_default() |= Target::named(target).into_iter().collect();
    }
    let parse = |cfg| parse_cfg(cfg).expect("the build script's cfgs are well formed");
    sets.into_iter()
        .map(|(cfg, platforms)| Cfg { platforms, ..Cfg::everywhere(parse(cfg)) })
        .collect()
}
