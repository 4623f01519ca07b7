//! Follows each path of a graph with what its tests have shown.
//!
//! The result for a node is kept with the facts that it has depended on, and serves any other path on which
//! those are the same. Forgetting facts is always right, and is how the work stays linear in the graph.

use std::{collections::BTreeMap, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    at_depth,
    nodes::{Id, Nodes},
    ranges::{Ranges, possible, restate},
};
use crate::{
    graph::{Graph, Inputs, Kind, NodeId, ValueId},
    record::ending::Ending,
};

/// The most sets of facts that one node is specialised for.
const MAX_VERSIONS: usize = 64;
/// The most tests in a row that are skipped as decided.
const MAX_SKIPPED: usize = 4000;
/// The most values of which anything is known.
const MAX_FACTS: usize = 96;

/// The values whose facts a result has depended on, in order.
type Asked = Vec<ValueId>;

/// A result, with what was known of those values.
type Version = (Id, Vec<(ValueId, Option<Rc<Ranges>>)>);

struct Specialiser<'a> {
    graph: &'a Graph,
    endings: &'a [Ending],
    nodes: Nodes,
    facts: FxHashMap<ValueId, Rc<Ranges>>,
    versions: Vec<Vec<Version>>,
    /// How many more versions may be made before each node gets only the one without facts.
    budget: usize,
    depth: usize,
}

/// A test or a switch, as the words of its subject that lead to each successor on this path.
struct Split {
    subject: ValueId,
    arms: Vec<(Ranges, NodeId)>,
}

pub fn run(graph: &Graph, endings: &[Ending]) -> (Nodes, Id) {
    let (versions, budget) = (vec![Vec::new(); graph.nodes.len()], 4 * graph.nodes.len() + 10_000);
    let mut specialiser = Specialiser {
        graph,
        endings,
        nodes: Nodes::default(),
        facts: FxHashMap::default(),
        versions,
        budget,
        depth: 0,
    };
    let entry = specialiser.follow(NodeId::ENTRY, &mut Vec::new());
    (specialiser.nodes, entry)
}

impl Specialiser<'_> {
    fn known(&self, subject: ValueId) -> Ranges {
        self.facts
            .get(&subject)
            .map_or_else(|| possible(&self.graph.values, subject), |known| (**known).clone())
    }

    fn split(&self, id: NodeId) -> Option<Split> {
        let (subject, arms) = match self.graph[id] {
            Kind::Test { value, constant, equal, unequal } => {
                let (subject, set) = restate(&self.graph.values, value, Ranges::of([constant]));
                let known = self.known(subject);
                (subject, vec![(known.and(&set), equal), (known.and(&set.complement()), unequal)])
            }
            Kind::Switch { value, ref cases, default } => {
                let (known, mut keys) = (self.known(value), BTreeMap::<_, Vec<_>>::new());
                cases
                    .iter()
                    .filter(|case| known.contains(case.0))
                    .for_each(|case| keys.entry(case.1).or_default().push(case.0));
                let others = known.and(&Ranges::of(cases.iter().map(|case| case.0)).complement());
                (
                    value,
                    keys.into_iter()
                        .map(|(target, keys)| (Ranges::of(keys), target))
                        .chain([(others, default)])
                        .collect(),
                )
            }
            _ => return None,
        };
        Some(Split { subject, arms: arms.into_iter().filter(|arm| !arm.0.is_empty()).collect() })
    }

    /// The diagram for going on at `id`. It adds to `asked`.
    fn follow(&mut self, mut id: NodeId, asked: &mut Asked) -> Id {
        let mut skipped = 0;
        let split = loop {
            match self.split(id) {
                Some(Split { subject, arms }) if arms.len() == 1 => {
                    asked.push(subject);
                    (id, skipped) = (arms[0].1, skipped + 1);
                }
                split => break split,
            }
            if skipped == MAX_SKIPPED && !self.facts.is_empty() {
                return self.without(|_| true, id, &mut Vec::new());
            }
        };
        let versions = &self.versions[id.0 as usize];
        let fits = |version: &&Version| {
            version.1.iter().all(|(value, known)| self.facts.get(value) == known.as_ref())
        };
        if let Some((result, known)) = versions.iter().find(fits) {
            asked.extend(known.iter().map(|fact| fact.0));
            return *result;
        }
        if !self.facts.is_empty()
            && (versions.len() >= MAX_VERSIONS || self.budget == 0 || self.facts.len() > MAX_FACTS)
        {
            return self.without(|_| true, id, &mut Vec::new());
        }
        let mut own = Vec::new();
        (self.depth, self.budget) = (self.depth + 1, self.budget.saturating_sub(1));
        let result = at_depth(self.depth, || self.node(id, split, &mut own));
        self.depth -= 1;
        own.sort_unstable();
        own.dedup();
        self.versions[id.0 as usize].push((
            result,
            own.iter().map(|&value| (value, self.facts.get(&value).cloned())).collect(),
        ));
        asked.extend(own);
        result
    }

    /// Follows `id` without the facts about some values.
    fn without(&mut self, forgets: impl Fn(ValueId) -> bool, id: NodeId, asked: &mut Asked) -> Id {
        let forgotten = Vec::from_iter(self.facts.extract_if(|&value, _| forgets(value)));
        let result = self.follow(id, asked);
        self.facts.extend(forgotten);
        result
    }

    fn after(&mut self, changed: Inputs, id: NodeId, asked: &mut Asked) -> Id {
        let values = &self.graph.values;
        self.without(|value| values.inputs(value).intersects(changed), id, asked)
    }

    fn node(&mut self, id: NodeId, split: Option<Split>, asked: &mut Asked) -> Id {
        let (graph, mut kind) = (self.graph, self.graph[id].clone());
        let Some(Split { subject, arms }) = split else {
            let changed = match &kind {
                Kind::End(ending) => return self.nodes.end(&self.endings[*ending as usize]),
                Kind::Store { cells, .. } => [Inputs::cells(cells); 2],
                Kind::Call { clobbers, .. } => [clobbers.on_success, clobbers.on_failure],
                _ => [Inputs::all(); 2],
            };
            let edges = kind.edges_mut().into_iter().zip(changed);
            let successors = edges
                .map(|(edge, changed)| {
                    self.after(changed, std::mem::replace(edge, NodeId::ENTRY), asked)
                })
                .collect();
            return self.nodes.step(kind, successors);
        };
        asked.push(subject);
        let before = self.facts.remove(&subject);
        let arm = |(words, target): (Ranges, NodeId)| {
            self.facts.insert(subject, words.clone().into());
            (words, self.follow(target, asked))
        };
        let arms = Vec::from_iter(arms.into_iter().map(arm));
        self.facts.remove(&subject);
        self.facts.extend(before.map(|before| (subject, before)));
        let keys = match kind {
            Kind::Switch { cases, .. } => cases.iter().map(|case| case.0).collect(),
            Kind::Test { value, constant, .. } => {
                let (set, all) = (
                    restate(&graph.values, value, Ranges::of([constant])).1,
                    possible(&graph.values, subject),
                );
                match [all.and(&set), all.and(&set.complement())]
                    .iter()
                    .filter_map(Ranges::point)
                    .min()
                {
                    Some(key) => vec![key],
                    None if arms[0].1 == arms[1].1 => return arms[0].1,
                    None => {
                        let test = Kind::Test {
                            value,
                            constant,
                            equal: NodeId::ENTRY,
                            unequal: NodeId::ENTRY,
                        };
                        return self.nodes.step(test, vec![arms[0].1, arms[1].1]);
                    }
                }
            }
            _ => unreachable!("only these two split"),
        };
        self.nodes.switch(subject, &keys, &arms, &graph.values)
    }
}
