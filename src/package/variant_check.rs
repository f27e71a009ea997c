//! The output for one platform detects no variant, so its C checks that the compiler's is that one.

use super::narrow_types::narrow_types;
use super::source::{Node, Nodes};
use crate::c;
use crate::lower::names::{differs_in, tag};
use crate::model::{Item, Model};
use crate::target::{Platforms, Target};

pub fn variant_check(model: &Model) -> Nodes<'static> {
    let Some(target) = model.platforms.first().filter(|_| model.platforms.len() == 1) else {
        return Nodes::default();
    };
    let check = match Platforms::with_cfg("target_os", Some("freebsd")).contains(target) {
        true => release_check(model, target),
        false => time_check(model),
    };
    check.unwrap_or_default()
}

fn time_check(model: &Model) -> Option<Nodes<'static>> {
    let platforms = model.platforms;
    let has_time = || narrow_types(model).iter().any(|narrow| narrow.value.0 == "time_t");
    (platforms.with_variants() != platforms && has_time()).then(|| {
        let size = c::Expr::name("time_t").pipe("sizeof");
        let message = "libraries have 64-bit times here, so generate this one for the target's variant +time64";
        let check = c::Item::Assert(size.binary(c::Operator::Eq, 4usize.into()), message.into());
        Nodes(vec![Node::C(platforms, vec![c::Item::Include("sys/types.h".into()), check].into())])
    })
}

/// As in detect.c, the oldest and the newest variant also stand for the releases beyond them.
fn release_check(model: &Model, target: &Target) -> Option<Nodes<'static>> {
    let variants = Platforms::matching(|other| other.triple == target.triple);
    let mut records = model.entries.iter().filter(|entry| matches!(entry.item, Item::Record(_)));
    records.find(|entry| differs_in(&tag(Some(model.name), &entry.path), variants))?;
    let release = |target: &Target| target.variant_name().strip_prefix('v')?.parse::<u32>().ok();
    let releases = || variants.iter().filter_map(release);
    let (own, oldest, newest) = (release(target)?, releases().min()?, releases().max()?);
    let bounds = [(own > oldest).then_some('<'), (own < newest).then_some('>')];
    let beyond = |sign| format!("__FreeBSD_version / 100000 {sign} {own}");
    let is_other = Vec::from_iter(bounds.into_iter().flatten().map(beyond)).join(" || ");
    let lines = format!(
        "#ifdef __FreeBSD__\n#include <osreldate.h>\n#if {is_other}\n\
         #error \"this has the layouts of FreeBSD {own}, so generate it for the target's variant of your release, such as +v{newest}\"\n\
         #endif\n#endif\n"
    );
    Some(Nodes::lines(model.platforms, lines))
}
