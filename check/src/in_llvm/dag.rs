//! Restates a SelectionDAG input for `llvm/cpp-probe/dag_input.h`. A replay file holds [`Input`]s,
//! so a change to one needs a new version.
//!
//! LLVM's executor has no assertions here, so an input must not make it read what is not there.

use std::collections::BTreeMap;

use fastrand::Rng;
use matchjit_tables::{
    Error, Table,
    dag::{Check, Dag, ValueType},
};
use serde::{Deserialize, Serialize};

use super::{
    Transcribe, Variety,
    answers::{Answers, Query},
};
use crate::graph::{Machine, NodeData, Payload};
use crate::{
    Mutation,
    dag::{self, Case, Context, Fact, OTHER},
    facts::Constraints,
    paths::Paths,
};

/// The answer of `llvm/cpp-probe/dag_probe.cpp`: some types, and then some opcodes.
#[derive(Clone, Copy, Deserialize)]
pub struct Numbers {
    pointer: u32,
    chain: u32,
    glue: u32,
    integer: u32,
    and: u32,
    or: u32,
    token_factor: u32,
    entry_token: u32,
}

pub struct RealTarget {
    numbers: Numbers,
    /// By opcode.
    minimums: BTreeMap<u32, Minimum>,
}

/// How many results and operands the table reads from a node without a test.
#[derive(Clone, Copy, Default)]
struct Minimum {
    results: usize,
    operands: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    /// Operands come before their users.
    nodes: Vec<Node>,
    /// The positions of the nodes to select, in order.
    roots: Vec<usize>,
    answers: Answers<Hook>,
    /// Whether complex patterns replace nodes that are recorded already.
    replaces_nodes: bool,
    /// Whether nodes have debug locations, and some have debug values.
    has_lines: bool,
}

/// A node's position, and one of its results.
type Value = (usize, usize);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Node {
    /// Without an opcode or a type, it gets one that no table tests for.
    opcode: Option<u32>,
    types: Vec<Option<u32>>,
    operands: Vec<Value>,
    payload: Kind,
    value: i64,
    access: Access,
    is_pinned: bool,
    cannot_raise: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    #[default]
    None,
    Integer,
    Condition,
    Type,
    Ones,
    Zeros,
    Symbol,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Access {
    #[default]
    None,
    Load,
    Store,
    Both,
    Neither,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Hook {
    Simple,
    Node,
    Operands,
    Pattern,
}

impl Transcribe for Dag {
    /// How many results each complex pattern has.
    type Hooks = Vec<u16>;
    type Machine = Numbers;
    type Facts = RealTarget;
    type Input = Input;

    fn hooks(_: &Table<Self>, context: &Context) -> Result<Vec<u16>, Error> {
        Ok(context.result_counts.iter().map(|&count| count.into()).collect())
    }

    fn for_machine(
        table: &Table<Self>,
        context: &Context,
        numbers: Numbers,
    ) -> Result<(Context, RealTarget), Error> {
        let Numbers { pointer, chain, glue, and, or, .. } = numbers;
        let link_types = [chain, glue].map(ValueType);
        let machine = Some(Machine { pointer: ValueType(pointer), link_types, and, or });
        let mut minimums = minimums(table, context)?;
        [and, or].into_iter().for_each(|opcode| minimums.entry(opcode).or_default().operands = 2);
        Ok((Context { machine, ..context.clone() }, RealTarget { numbers, minimums }))
    }

    fn transcribe(
        target: &RealTarget,
        _: &Constraints<'_, Fact>,
        Case { graph, root, script }: Case,
        variety: Variety,
        rng: &mut Rng,
    ) -> Input {
        let mut nodes = Vec::from_iter(graph.nodes().map(|node| Node::new(&graph[node])));
        // The last is the root's user, which is made again once the root has all its results.
        nodes.pop();
        let mut draft = Draft { numbers: target.numbers, nodes, roots: vec![root.index()] };
        draft.complete(&target.minimums);
        if variety > Variety::Plain {
            draft.vary(rng);
        }
        let (nodes, positions) = draft.sorted();
        let accepted = script.accepted.iter().filter_map(|&query| {
            let (hook, id, node) = match query {
                dag::Query::Simple(id) => (Hook::Simple, id, None),
                dag::Query::Node(id, node) => (Hook::Node, id, Some(node)),
                dag::Query::Operands(id, node) => (Hook::Operands, id, Some(node)),
                dag::Query::Pattern(id, node) => (Hook::Pattern, id, Some(node)),
            };
            let subject = node.map_or(Some(0), |node| positions[node.index()])? as i64;
            Some(Query { hook, id, subject, operand: 0 })
        });
        Input {
            nodes,
            roots: draft.roots.iter().rev().filter_map(|&root| positions[root]).collect(),
            answers: Answers::new(accepted.collect(), variety, rng),
            replaces_nodes: script.mutation == Mutation::Rewrite,
            has_lines: variety > Variety::Plain && rng.u8(..4) == 0,
        }
    }

    fn configuration(_: &Input) -> &[u64] {
        &[]
    }
}

fn minimums(table: &Table<Dag>, context: &Context) -> Result<BTreeMap<u32, Minimum>, Error> {
    let mut minimums = BTreeMap::<_, Minimum>::new();
    for id in table.root_ids() {
        let paths = Paths::new(table, id, &context.result_counts)?;
        for (link, own) in (0..).zip(&paths.links) {
            let (place, results, operands) = match own.fact {
                Fact::Check(place, Check::ResultType { result, .. }) => (place, result, 0),
                Fact::Chained(place, _) => (place, 0, 1),
                _ => continue,
            };
            for earlier in paths.back_from(link) {
                if let Fact::Check(same, Check::Opcode { opcode }) = paths[earlier].fact
                    && same == place
                {
                    let minimum = minimums.entry(opcode).or_default();
                    minimum.results = minimum.results.max(usize::from(results) + 1);
                    minimum.operands = minimum.operands.max(operands);
                }
            }
        }
    }
    Ok(minimums)
}

impl Node {
    fn new(data: &NodeData) -> Self {
        let known = |number: u32| (number < OTHER).then_some(number);
        let (payload, value) = match data.payload {
            Payload::None | Payload::Register(_) => (Kind::None, 0),
            Payload::Integer(value) => (Kind::Integer, value),
            Payload::Condition(code) => (Kind::Condition, code.into()),
            Payload::Type(ty) => (Kind::Type, ty.0.into()),
            Payload::Splat(ones) => (if ones { Kind::Ones } else { Kind::Zeros }, 0),
            Payload::Symbol => (Kind::Symbol, 0),
        };
        Self {
            opcode: known(data.opcode),
            types: data.types.iter().map(|ty| known(ty.0)).collect(),
            operands: data.operands().iter().map(|own| (own.node.index(), own.result)).collect(),
            payload,
            value,
            access: if data.accesses.is_empty() { Access::None } else { Access::Both },
            is_pinned: data.is_pinned,
            cannot_raise: false,
        }
    }

    fn of_type(ty: Option<u32>, operands: Vec<Value>) -> Self {
        Self { types: vec![ty], operands, ..Self::default() }
    }
}

/// Nodes in any order, and perhaps with cycles.
struct Draft {
    numbers: Numbers,
    nodes: Vec<Node>,
    roots: Vec<usize>,
}

impl Draft {
    fn add(&mut self, node: Node) -> Value {
        self.nodes.push(node);
        (self.nodes.len() - 1, 0)
    }

    /// Adds the results and operands that other rules read without a test.
    fn complete(&mut self, minimums: &BTreeMap<u32, Minimum>) {
        let Numbers { chain, integer, and, or, .. } = self.numbers;
        for index in 0..self.nodes.len() {
            let node = &mut self.nodes[index];
            let minimum = node.opcode.and_then(|opcode| minimums.get(&opcode).copied());
            let Minimum { results, operands } = minimum.unwrap_or_default();
            node.types.dedup_by(|a, b| *a == Some(chain) && a == b);
            while node.types.len() < results.max(1) {
                node.types.insert(node.types.len().min(1), None);
            }
            while self.nodes[index].operands.len() < operands {
                let leaf = self.add(Node::of_type(None, Vec::new()));
                self.nodes[index].operands.push(leaf);
            }
        }
        for index in 0..self.nodes.len() {
            if ![Some(and), Some(or)].contains(&self.nodes[index].opcode) {
                continue;
            }
            // A mask is compared with a number that is as wide as the other operand.
            let [masked, mask] = [0, 1].map(|operand| self.nodes[index].operands[operand].0);
            if self.nodes[mask].payload == Kind::Integer {
                let known = [masked, mask, index].iter().find_map(|&at| self.nodes[at].types[0]);
                let ty = known.or(Some(integer));
                (self.nodes[masked].types[0], self.nodes[mask].types[0]) = (ty, ty);
            }
        }
    }

    fn vary(&mut self, rng: &mut Rng) {
        let Numbers { chain, glue, .. } = self.numbers;
        let chain_of = |(index, node): (usize, &Node)| {
            let result = node.types.iter().position(|&ty| ty == Some(chain))?;
            (!node.operands.is_empty()).then_some((index, result))
        };
        let chains = Vec::from_iter(self.nodes.iter().enumerate().filter_map(chain_of));
        for &(index, _) in &chains {
            let (own, other) = (self.nodes[index].operands[0], chains[rng.usize(..chains.len())]);
            self.nodes[index].operands[0] = self.some_chain(own, other, rng);
        }
        for node in &mut self.nodes {
            node.cannot_raise = rng.u8(..4) == 0;
            if node.access != Access::None {
                let all = [Access::Load, Access::Store, Access::Both, Access::Neither];
                node.access = all[rng.usize(..all.len())];
            }
        }
        let (root, any) = (self.roots[0], rng.usize(..self.nodes.len()));
        let types = &mut self.nodes[root].types;
        match rng.u8(..8) {
            0 => types.push(Some(glue)),
            1 | 2 => types.insert(1, None),
            // A store has no other result.
            3 if types[..] == [None, Some(chain)] => _ = types.remove(0),
            4 => self.nodes[any].is_pinned = true,
            // Once its twin has been selected, morphing the root finds an equal node.
            5 => {
                let (twin, _) = self.add(self.nodes[root].clone());
                self.roots.push(twin);
            }
            _ => {}
        }
    }

    /// One of the ways in which a node with the chain `own` can depend on the matched chain `other`.
    fn some_chain(&mut self, own: Value, other: Value, rng: &mut Rng) -> Value {
        let Numbers { chain, token_factor, entry_token, .. } = self.numbers;
        let (opcode, operands) = match rng.u8(..6) {
            0 => return own,
            1 | 2 => return other,
            3 => (Some(entry_token), Vec::new()),
            4 => (Some(token_factor), vec![own, other]),
            _ => (None, vec![other]),
        };
        self.add(Node { opcode, ..Node::of_type(Some(chain), operands) })
    }

    /// The nodes with their operands first, and the new position of each. A last node uses each root,
    /// so that its replacement shows, and each pinned node, so that it cannot be folded.
    fn sorted(&mut self) -> (Vec<Node>, Vec<Option<usize>>) {
        let all = |&root: &usize| (0..self.nodes[root].types.len()).map(move |at| (root, at));
        let pinned = self.nodes.iter().enumerate().filter(|(_, node)| node.is_pinned);
        let used = self.roots.iter().flat_map(all).chain(pinned.map(|(index, _)| (index, 0)));
        let (user, _) = self.add(Node::of_type(None, used.collect()));
        let (mut sorted, mut positions) = (Vec::new(), vec![None; self.nodes.len()]);
        self.place(user, &mut vec![false; self.nodes.len()], &mut sorted, &mut positions);
        (sorted, positions)
    }

    /// Appends a node after its operands, and returns its position. A cycle is cut with a new leaf.
    fn place(
        &self,
        index: usize,
        is_begun: &mut [bool],
        sorted: &mut Vec<Node>,
        positions: &mut [Option<usize>],
    ) -> usize {
        if let Some(position) = positions[index] {
            return position;
        }
        let mut node = self.nodes[index].clone();
        if std::mem::replace(&mut is_begun[index], true) {
            sorted.push(Node { types: node.types, ..Node::default() });
            return sorted.len() - 1;
        }
        for operand in &mut node.operands {
            operand.0 = self.place(operand.0, is_begun, sorted, positions);
        }
        sorted.push(node);
        *positions[index].insert(sorted.len() - 1)
    }
}
