//! Reads the tables of targets and of their variants, which `scripts/update-targets` writes.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Platforms, Target};

type Cfg = (&'static str, Option<&'static str>);

static TARGETS: LazyLock<Vec<Target>> = LazyLock::new(|| {
    let rows = |table: &'static str| table.lines().filter(|line| !line.starts_with('#'));
    let targets: Option<Vec<_>> = rows(include_str!("table.tsv")).map(parse).collect();
    let mut targets = targets.expect("the table of targets is well formed");
    for row in rows(include_str!("variants.tsv")) {
        targets.push(parse_variant(row, &targets).expect("the table of variants is well formed"));
    }
    targets.sort_by_key(|target| target.name);
    targets.iter_mut().enumerate().for_each(|(index, target)| target.index = index);
    targets
});

static BY_CFG: LazyLock<FxHashMap<Cfg, Platforms>> = LazyLock::new(|| {
    let mut sets = FxHashMap::<Cfg, Platforms>::default();
    for target in Target::all() {
        target.cfgs().for_each(|cfg| *sets.entry(cfg).or_default() |= Platforms::only(target));
    }
    sets
});

fn parse(row: &'static str) -> Option<Target> {
    let mut cells = row.split('\t');
    let mut cell = || cells.next();
    let (name, c_types) = (cell()?, cell()?);
    let ([c_enum_bytes], int_align) = (numbers(cell()?)?, numbers(cell()?)?);
    let (float_align, [pointer_align], cfgs) = (numbers(cell()?)?, numbers(cell()?)?, cell()?);
    Some(Target {
        index: 0,
        name,
        triple: name,
        variant: None,
        pointer_bytes: if cfgs.contains("target_pointer_width=64") { 8 } else { 4 },
        big_endian: cfgs.contains("target_endian=big"),
        c_char_signed: c_types.starts_with("i8"),
        c_long_bytes: if c_types.ends_with("i64") { 8 } else { 4 },
        c_enum_bytes,
        int_align,
        float_align,
        pointer_align,
        cfgs,
        variant_cfg: None,
    })
}

fn parse_variant(row: &'static str, targets: &[Target]) -> Option<Target> {
    let (name, cfg) = row.split_once('\t')?;
    let (triple, variant) = name.split_once('+')?;
    let bare = targets.iter().find(|target| target.name == triple)?;
    Some(Target { name, variant: Some(variant), variant_cfg: Some(cfg), ..bare.clone() })
}

fn numbers<const N: usize>(cell: &str) -> Option<[u8; N]> {
    cell.split(' ').map(|number| number.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl Target {
    /// The name of the target that OCrab itself was built for.
    pub const HOST: &str = env!("OCRAB_HOST");

    /// Every platform, variants included, sorted by name.
    pub fn all() -> &'static [Target] {
        &TARGETS
    }

    pub fn named(name: &str) -> Option<&'static Target> {
        let index = Self::all().binary_search_by_key(&name, |target| target.name).ok()?;
        Some(&Self::all()[index])
    }

    /// The cfgs that rustc sets for the target, such as `("unix", None)` and `("target_os", Some("linux"))`,
    /// and the one that chooses the variant.
    pub fn cfgs(&self) -> impl Iterator<Item = Cfg> {
        self.cfgs
            .split(' ')
            .chain(self.variant_cfg)
            .map(|cfg| cfg.split_once('=').map_or((cfg, None), |(k, v)| (k, Some(v))))
    }

    /// The value of a cfg that has one at most, such as `target_os`. Without one it is empty.
    pub fn cfg(&self, name: &str) -> &'static str {
        self.cfgs().find_map(|(key, value)| value.filter(|_| key == name)).unwrap_or_default()
    }

    /// Whether the cfg's name belongs to rustc, cargo or docs.rs, and so to no build script.
    pub fn is_well_known_cfg(name: &str) -> bool {
        let of_cargo = ["feature", "test", "docsrs"];
        include_str!("cfg-names.txt").lines().chain(of_cargo).any(|known| known == name)
    }
}

impl Platforms {
    /// rustc's targets, without their variants.
    pub fn bare() -> Self {
        Self::matching(|target| target.variant.is_none())
    }

    /// These, and the variants of those that are bare.
    pub fn with_variants(self) -> Self {
        let bare = |target: &Target| Target::named(target.triple);
        self | Self::matching(|target| bare(target).is_some_and(|bare| self.contains(bare)))
    }

    /// The platforms on which rustc itself sets the cfg.
    pub fn with_cfg(name: &str, value: Option<&str>) -> Self {
        let sets: &FxHashMap<(&str, Option<&str>), Self> = &BY_CFG;
        sets.get(&(name, value)).copied().unwrap_or_default()
    }
}
