//! Puts each definition after those that it names.

use ocaml_ast::{Binding, Item, ItemKind};
use petgraph::graph::DiGraph;
use rustc_hash::FxHashMap;

use crate::model::Path;
use crate::target::{Cases, Gated, Platforms};

/// A value's bindings on some of its platforms.
pub struct Definition<'a> {
    pub path: Path,
    pub platforms: Platforms,
    pub bindings: &'a [Binding],
    pub uses: &'a [Path],
}

/// One order serves all platforms. Definitions that name each other become one `let rec`.
pub fn sort(definitions: &[Definition]) -> Vec<Gated<Item>> {
    let mut graph = DiGraph::<Cases<&[Binding]>, ()>::new();
    let mut nodes = FxHashMap::default();
    // What is free to stand anywhere comes out in the reverse order of the nodes.
    for Definition { path, platforms, bindings, .. } in definitions.iter().rev() {
        let node = *nodes.entry(path).or_insert_with(|| graph.add_node(Cases::default()));
        graph[node].add(*platforms, bindings);
    }
    for Definition { path, uses, .. } in definitions {
        for used in uses.iter().filter_map(|used| nodes.get(used)) {
            graph.update_edge(nodes[path], *used, ());
        }
    }
    let mut items = Vec::new();
    for component in petgraph::algo::kosaraju_scc(&graph) {
        if let [only] = component[..]
            && !graph.contains_edge(only, only)
        {
            for (platforms, bindings) in graph[only].iter() {
                let gate = |binding: &Binding| Gated { platforms, value: binding.clone().into() };
                items.extend(bindings.iter().map(gate));
            }
            continue;
        }
        let members = || component.iter().map(|&node| &graph[node]);
        let cycles = Cases::compute(members().map(Cases::platforms).collect(), |witness| {
            members().filter_map(|cases| witness.pick(cases).copied()).collect::<Vec<_>>()
        });
        for (platforms, cycle) in cycles {
            items.push(Gated { platforms, value: ItemKind::LetRec(cycle.concat()).into() });
        }
    }
    items
}
