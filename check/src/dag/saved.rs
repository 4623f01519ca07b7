//! A SelectionDAG input as a replay file holds it. These types are the file's format, so a change to
//! them needs a new version.

use matchjit_engine::dag::{Access, Node};
use matchjit_tables::dag::ValueType;
use serde::{Deserialize, Serialize};

use super::{
    case::Case,
    mock_target::{Query, Script},
};
use crate::Mutation;
use crate::graph::{Graph, Machine, Payload};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    /// The node to select. Nodes are counted from 1.
    root: usize,
    nodes: Vec<SavedNode>,
    pointer_type: u32,
    chain_type: u32,
    glue_type: u32,
    and_opcode: u32,
    or_opcode: u32,
    result_counts: Vec<u8>,
    accepted: Vec<Query>,
    mutation: Mutation,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedNode {
    opcode: u32,
    types: Vec<u32>,
    /// For each, a node and the number of one of its results.
    operands: Vec<(usize, u16)>,
    #[serde(with = "SavedPayload")]
    payload: Payload,
    has_access: bool,
    is_pinned: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Payload", rename_all = "snake_case")]
enum SavedPayload {
    None,
    Integer(i64),
    Register(u32),
    Condition(u32),
    Type(#[serde(with = "SavedType")] ValueType),
    Splat(bool),
    Symbol,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ValueType")]
struct SavedType(u32);

impl From<&Case> for Input {
    fn from(Case { graph, root, script }: &Case) -> Self {
        let node = |node: Node| {
            let data = &graph[node];
            let operands = data.operands().iter();
            SavedNode {
                opcode: data.opcode,
                types: data.types.iter().map(|ty| ty.0).collect(),
                operands: operands
                    .map(|value| (value.node.index() + 1, value.result as u16))
                    .collect(),
                payload: data.payload,
                has_access: !data.accesses.is_empty(),
                is_pinned: data.is_pinned,
            }
        };
        let Machine { pointer, link_types: [chain, glue], and, or } = *graph.machine();
        Self {
            root: root.index() + 1,
            nodes: graph.nodes().map(node).collect(),
            pointer_type: pointer.0,
            chain_type: chain.0,
            glue_type: glue.0,
            and_opcode: and,
            or_opcode: or,
            result_counts: script.result_counts.to_vec(),
            accepted: script.accepted.iter().copied().collect(),
            mutation: script.mutation,
        }
    }
}

impl TryFrom<Input> for Case {
    type Error = &'static str;

    fn try_from(input: Input) -> Result<Self, Self::Error> {
        let node = |number: usize| {
            let exists = (1..=input.nodes.len()).contains(&number);
            exists.then(|| Node::from_index(number - 1)).ok_or("it names a node that is not there")
        };
        let mut graph = Graph::new(Machine {
            pointer: ValueType(input.pointer_type),
            link_types: [input.chain_type, input.glue_type].map(ValueType),
            and: input.and_opcode,
            or: input.or_opcode,
        });
        for saved in &input.nodes {
            let types = Vec::from_iter(saved.types.iter().copied().map(ValueType));
            let own = graph.add(saved.opcode, &types, &[]);
            (graph[own].payload, graph[own].is_pinned) = (saved.payload, saved.is_pinned);
            graph[own].accesses.extend(saved.has_access.then_some(Access(own.0)));
        }
        // An operand may be a later node.
        for (own, saved) in graph.nodes().zip(&input.nodes) {
            let operands = saved.operands.iter();
            let operands =
                operands.map(|&(number, result)| Ok(node(number)?.result(result.into())));
            graph.set_operands(own, &operands.collect::<Result<Vec<_>, Self::Error>>()?);
        }
        let root = node(input.root)?;
        let script = Script {
            result_counts: input.result_counts.into(),
            accepted: input.accepted.into_iter().collect(),
            mutation: input.mutation,
        };
        Ok(Self { graph, root, script })
    }
}
