//! Follows a package's own `[features]`. What its dependencies get is cargo's to say.

use std::collections::{BTreeMap, BTreeSet};

use super::Options;
use super::manifest::{Kind, Manifest, Requirement};
use crate::diagnostic::{Diagnostic, failure};

pub type Features = BTreeSet<String>;

pub struct Selection {
    pub features: Features,
    /// Those that are on, each with all the features that the package asks of it.
    pub requirements: Vec<Requirement>,
    /// Cargo's resolver may turn on other features than these.
    pub is_approximate: bool,
}

pub fn select(manifest: &Manifest, options: &Options) -> Result<Selection, Diagnostic> {
    let known = declared(manifest);
    let is_wanted =
        |name: &&String| options.all_features || *name == "default" && !options.no_default_features;
    let mut wanted: Vec<_> =
        options.features.iter().chain(known.keys().filter(is_wanted)).cloned().collect();
    let (mut features, mut enabled) = (Features::new(), BTreeSet::new());
    let mut passed_on = Vec::new();
    // Under resolver 1, a dev-dependency that leads back to the package adds to its features.
    let mut is_approximate =
        manifest.requirements.iter().any(|line| line.kind == Kind::Dev && !line.is_from_crates_io);
    while let Some(name) = wanted.pop() {
        if let Some(key) = name.strip_prefix("dep:") {
            enabled.insert(key.to_string());
        } else if let Some((key, feature)) = name.split_once('/') {
            passed_on.push((key.trim_end_matches('?').to_string(), feature.to_string()));
            let lines = || manifest.requirements.iter().filter(|line| line.key == key);
            if let Some(line) = lines().find(|line| line.is_optional) {
                enabled.insert(key.into());
                wanted.extend(known.contains_key(key).then(|| key.into()));
                is_approximate |= line.condition.is_some();
            } else if lines().next().is_none() && key == manifest.name {
                wanted.push(feature.into());
            } else if lines().next().is_none()
                && !key.ends_with('?')
                && options.features.contains(&name)
            {
                return Err(failure(format!("`{}` has no dependency `{key}`", manifest.name)));
            }
        } else if let Some(implied) = known.get(&name) {
            if features.insert(name) {
                wanted.extend_from_slice(implied);
            }
        } else if name != "default" {
            let error = failure(format!("`{}` has no feature `{name}`", manifest.name));
            return Err(error.suggest(&name, known.keys()));
        }
    }
    let is_on = |line: &&Requirement| !line.is_optional || enabled.contains(&line.key);
    let mut requirements: Vec<_> = manifest.requirements.iter().filter(is_on).cloned().collect();
    for line in &mut requirements {
        let asked = passed_on.iter().filter(|(key, _)| *key == line.key);
        line.features.extend(asked.map(|(_, feature)| feature.clone()));
    }
    Ok(Selection { features, requirements, is_approximate })
}

/// An optional dependency is a feature too, unless some feature names it with `dep:`.
pub fn declared(manifest: &Manifest) -> BTreeMap<String, Vec<String>> {
    let mut known = manifest.features.clone();
    for line in manifest.requirements.iter().filter(|line| line.is_optional) {
        let switch = format!("dep:{}", line.key);
        if !manifest.features.values().any(|implied| implied.contains(&switch)) {
            known.entry(line.key.clone()).or_insert(vec![switch]);
        }
    }
    known
}
