//! Works out which features and dependencies are on, by cargo's rules.

use std::collections::{BTreeMap, BTreeSet};

use super::Options;
use super::manifest::{Manifest, Requirement};
use crate::diagnostic::{Diagnostic, failure};

pub struct Selection {
    pub features: BTreeSet<String>,
    /// Each with all the features that are asked of it.
    pub dependencies: Vec<Requirement>,
}

pub fn select(manifest: &Manifest, options: &Options) -> Result<Selection, Diagnostic> {
    let known = with_implicit_features(manifest);
    let is_wanted =
        |name: &&String| options.all_features || *name == "default" && !options.no_default_features;
    let mut wanted: Vec<_> =
        options.features.iter().chain(known.keys().filter(is_wanted)).cloned().collect();
    let (mut features, mut enabled) = (BTreeSet::new(), BTreeSet::new());
    let mut passed_on = Vec::new();
    let find = |key: &str| manifest.dependencies.iter().find(|it| it.key == key);
    while let Some(name) = wanted.pop() {
        if let Some(key) = name.strip_prefix("dep:") {
            enabled.insert(key.to_string());
        } else if let Some((key, feature)) = name.split_once('/') {
            passed_on.push((key.trim_end_matches('?').to_string(), feature.to_string()));
            match find(key) {
                Some(dependency) if dependency.is_optional() => {
                    enabled.insert(key.into());
                    wanted.extend(known.contains_key(key).then(|| key.into()));
                }
                None if key == manifest.name => wanted.push(feature.into()),
                None if !key.ends_with('?') && options.features.contains(&name) => {
                    return Err(failure(format!("`{}` has no dependency `{key}`", manifest.name)));
                }
                _ => {}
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
    let is_on = |it: &&Requirement| !it.is_optional() || enabled.contains(&it.key);
    let mut dependencies: Vec<_> = manifest.dependencies.iter().filter(is_on).cloned().collect();
    for dependency in &mut dependencies {
        let mut asked = dependency.features();
        asked.extend(passed_on.iter().filter(|it| it.0 == dependency.key).map(|it| it.1.clone()));
        dependency.details.insert("features".into(), asked.into());
    }
    Ok(Selection { features, dependencies })
}

/// An optional dependency is a feature too, unless some feature names it with `dep:`.
fn with_implicit_features(manifest: &Manifest) -> BTreeMap<String, Vec<String>> {
    let mut known = manifest.features.clone();
    for dependency in manifest.dependencies.iter().filter(|it| it.is_optional()) {
        let switch = format!("dep:{}", dependency.key);
        if !manifest.features.values().any(|implied| implied.contains(&switch)) {
            known.entry(dependency.key.clone()).or_insert(vec![switch]);
        }
    }
    known
}
