//! The folder `headers/` of a project, in which the build compares the binding with its C headers.

use super::source::{Node, Nodes, Source};
use crate::headers::{self, Scope};
use crate::lower::Library;
use crate::model::Model;
use crate::{c, target::Gated};

/// There are none if no header is named.
pub fn sources(
    model: &Model,
    library: &Library,
    names: &[String],
    allowed: &[String],
) -> Vec<Source<'static>> {
    if names.is_empty() {
        return Vec::new();
    }
    let file = |name: &str, nodes| Source::new("headers", name, nodes);
    let includes = names.iter().map(|name| c::Item::Include(name.clone().into()));
    let rows = headers::declarations(model, &Scope { left_out: &library.left_out, allowed });
    let rows =
        rows.into_iter().map(|Gated { platforms, value }| Node::Lines(platforms, value.into()));
    vec![
        file("included.h", Nodes(vec![Node::C(model.platforms, includes.collect())])),
        file("declarations.tsv", Nodes(rows.collect())),
    ]
}
