//! Puts each definition after those that it names.

use ocaml_ast::{Binding, Item, ItemKind};
use petgraph::graph::DiGraph;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::gather::{Groups, outcomes};
use super::piece::{Marked, Place, Section, Side};
use crate::target::{Cases, Platforms};

/// Prints the definitions. One order serves all platforms.
pub fn definitions(values: &Groups) -> Vec<(Place, Marked)> {
    let mut graph = DiGraph::<Cases<&Vec<Binding>>, ()>::new();
    let mut nodes = FxHashMap::default();
    // What is free to stand anywhere comes out in the reverse order of the nodes.
    for it in outcomes(values).rev().filter(|it| !it.definition.is_empty()) {
        let node = *nodes.entry(it.entry.path).or_insert_with(|| graph.add_node(Cases::default()));
        graph[node].add(it.platforms, &it.definition);
    }
    for outcome in outcomes(values) {
        for used in outcome.values().filter_map(|path| nodes.get(&path)) {
            nodes.get(&outcome.entry.path).map(|&user| graph.update_edge(user, *used, ()));
        }
    }
    let print = |group: Vec<_>| match group[..] {
        [only] if !graph.contains_edge(only, only) => graph[only]
            .iter()
            .map(|(platforms, it)| printed(platforms, &[*it], false))
            .collect::<Vec<_>>(),
        _ => {
            let platforms =
                group.iter().fold(Platforms::NONE, |all, &node| all | graph[node].platforms());
            let here = Cases::compute(platforms, |witness| {
                group
                    .iter()
                    .filter_map(|&node| witness.pick(&graph[node]).copied())
                    .collect::<Vec<_>>()
            });
            here.iter().map(|(platforms, all)| printed(platforms, all, true)).collect()
        }
    };
    petgraph::algo::kosaraju_scc(&graph)
        .into_par_iter()
        .with_min_len(32)
        .flat_map_iter(print)
        .collect()
}

fn printed(platforms: Platforms, definitions: &[&Vec<Binding>], is_cycle: bool) -> (Place, Marked) {
    let bindings = definitions.iter().copied().flatten().cloned();
    let items: Vec<Item> = match is_cycle {
        true => vec![ItemKind::LetRec(bindings.collect()).into()],
        false => bindings.map(Item::from).collect(),
    };
    let place = Section::Code.at(Side::Ml);
    let mut text = place.print(&items);
    if text.trim_end().contains('\n') {
        text.insert(0, '\n');
    }
    (place, Marked { platforms, text })
}
