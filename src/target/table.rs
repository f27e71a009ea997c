//! Reads the target table, which `scripts/update-targets` writes.

use super::{Platforms, Target};

impl Target {
    /// Every platform, sorted by name.
    pub fn all() -> &'static [Target] {
        &[]
    }

    pub fn named(name: &str) -> Option<&'static Target> {
        Self::all().iter().find(|target| target.name == name)
    }

    /// The cfgs that rustc sets for the target, such as `("unix", None)` and `("target_os", Some("linux"))`.
    pub fn cfgs(&self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        self.cfgs
            .split(' ')
            .map(|cfg| cfg.split_once('=').map_or((cfg, None), |(k, v)| (k, Some(v))))
    }
}

impl Platforms {
    /// The platforms on which rustc itself sets the cfg.
    pub fn with_cfg(name: &str, value: Option<&str>) -> Self {
        Self::matching(|target| target.cfgs().any(|cfg| cfg == (name, value)))
    }
}
