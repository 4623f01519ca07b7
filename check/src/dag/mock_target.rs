//! Mocks a target's predicates, complex patterns and transforms.

use std::{collections::BTreeSet, sync::Arc};

use matchjit_engine::{
    Fault,
    dag::{Found, Ir, Node, Target, Value, constant_passes, transform_constant},
};
use matchjit_tables::{Expressions, dag::ValueType};
use serde::{Deserialize, Serialize};

use crate::graph::{Graph, Payload};
use crate::{Log, Mutation};

/// In a replay file, a handle is a position that counts from 1.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Node")]
struct NodeNumber(std::num::NonZeroU64);

/// A call of target code: its id in the table, and its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Query {
    /// A predicate without arguments.
    Simple(u16),
    /// A predicate on a node.
    Node(u16, #[serde(with = "NodeNumber")] Node),
    /// A predicate on a node and on recorded values.
    Operands(u16, #[serde(with = "NodeNumber")] Node),
    /// A complex pattern on a node.
    Pattern(u16, #[serde(with = "NodeNumber")] Node),
}

/// What the mock target answers.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// How many results each complex pattern has. Those past the end have none.
    pub result_counts: Arc<[u8]>,
    /// The queries that return true.
    pub accepted: BTreeSet<Query>,
    /// How the target changes the graph in calls that are allowed to.
    pub mutation: Mutation,
}

/// A target that follows a [`Script`].
pub struct MockTarget<'a> {
    script: &'a Script,
    expressions: Option<&'a Expressions>,
    /// Pairs of a replacement node and the original node by which the script knows it.
    copies: Vec<(Node, Node)>,
    log: &'a mut Log,
}

/// Enough new nodes to outgrow any small graph's array.
const GROWTH: usize = 20;
const NEW_TYPE: ValueType = ValueType(0);

impl<'a> MockTarget<'a> {
    /// A target that has not been called yet.
    pub fn new(script: &'a Script, log: &'a mut Log) -> Self {
        Self { script, expressions: None, copies: Vec::new(), log }
    }

    /// This target with real code for some of its hooks, in place of the script's answers.
    #[must_use]
    pub fn evaluating(self, expressions: &'a Expressions) -> Self {
        Self { expressions: Some(expressions), ..self }
    }

    fn original(&self, node: Node) -> Node {
        self.copies.iter().find(|twin| twin.0 == node).map_or(node, |twin| twin.1)
    }

    fn accepts(&self, query: impl FnOnce(Node) -> Query, value: Value) -> bool {
        self.script.accepted.contains(&query(self.original(value.node)))
    }

    /// Replaces a node with a copy and clobbers the original, so that a stale use is detected.
    fn replace(&mut self, ir: &mut Graph, old: Node, found: &mut Found<'_>) {
        let data = ir[old].clone();
        let new = ir.add(data.opcode, &data.types, data.operands());
        (ir[new].payload, ir[new].is_pinned) = (data.payload, data.is_pinned);
        ir[new].accesses = data.accesses;
        (0..data.types.len())
            .for_each(|result| ir.replace_uses(old.result(result), new.result(result)));
        ir.set_operands(old, &[]);
        ir[old].opcode = Graph::LEAF;
        self.copies.push((new, self.original(old)));
        found.replace(old, new);
    }
}

impl Target<Graph> for MockTarget<'_> {
    fn pattern_predicate(&mut self, id: u16) -> bool {
        self.script.accepted.contains(&Query::Simple(id))
    }

    fn predicate(&mut self, ir: &Graph, id: u16, value: Value) -> bool {
        match self.expressions.and_then(|all| Some((all.predicate(id)?, all))) {
            Some((expr, all)) => constant_passes(expr, all, value, ir),
            None => self.accepts(|node| Query::Node(id, node), value),
        }
    }

    /// Pure predicates are not logged, so this one exposes stale operands by returning false.
    fn operands_predicate(
        &mut self,
        ir: &Graph,
        id: u16,
        value: Value,
        operands: &[Value],
    ) -> bool {
        let is_current =
            |operand: &Value| operand.node == value.node || !ir[operand.node].users().is_empty();
        self.accepts(|node| Query::Operands(id, node), value) && operands.iter().all(is_current)
    }

    fn complex_pattern(
        &mut self,
        ir: &mut Graph,
        id: u16,
        value: Value,
        found: &mut Found<'_>,
    ) -> bool {
        self.log.push(format_args!(
            "pattern {id} on {value:?} of {:?} under {:?}",
            found.parent(),
            found.root()
        ));
        let accepted = self.accepts(|node| Query::Pattern(id, node), value);
        if self.script.mutation >= Mutation::Grow {
            (0..GROWTH).for_each(|_| _ = ir.add(Graph::LEAF, &[], &[]));
        }
        if self.script.mutation >= Mutation::Rewrite {
            match self.log.len() % 3 {
                0 => self.replace(ir, value.node, found),
                1 => self.replace(ir, found.root(), found),
                // Like ARM's patterns, change operands without notifying the matcher.
                _ => {
                    let operands: Vec<_> =
                        ir[found.root()].operands().iter().rev().copied().collect();
                    ir.set_operands(found.root(), &operands);
                }
            }
        }
        // LLVM's patterns make room for their results even when they fail.
        for part in 0..self.script.result_counts.get(usize::from(id)).copied().unwrap_or(0) {
            found.push(ir.add_leaf(Graph::LEAF, NEW_TYPE, Payload::Integer(part.into())));
        }
        accepted
    }

    fn transform(&mut self, ir: &mut Graph, id: u16, value: Value) -> Result<Value, Fault> {
        if let Some(all) = self.expressions
            && let Some(transform) = all.transform(id)
            && let Some(made) = transform_constant(transform, all, value, ir)
        {
            return Ok(made);
        }
        self.log.push(format_args!("transform {id} of {value:?}"));
        Ok(ir.immediate(value.node, NEW_TYPE, id.into()))
    }

    fn cover(&mut self, pattern: u32) {
        self.log.push(format_args!("cover {pattern}"));
    }
}
