//! Builds a SelectionDAG input from facts.

use std::sync::Arc;

use fastrand::Rng;
use matchjit_engine::dag::{Access, Node, Value};
use matchjit_tables::dag::{Check, ValueType};

use super::{
    Context,
    case::Case,
    facts::Fact,
    mock_target::{Query, Script},
};
use crate::facts::{Constraints, Place};
use crate::graph::{Graph, Machine, Payload};

/// Opcodes and types from here up are in no table.
pub const OTHER: u32 = 1 << 20;
const OTHER_TYPE: ValueType = ValueType(OTHER);
const MACHINE: Machine = Machine {
    pointer: ValueType(OTHER + 1),
    link_types: [ValueType(OTHER + 2), ValueType(OTHER + 3)],
    and: OTHER + 1,
    or: OTHER + 2,
};

/// A node that can still change.
#[derive(Clone, Default)]
struct Draft {
    opcode: Option<u32>,
    types: Vec<ValueType>,
    operands: Vec<Value>,
    payload: Payload,
    has_access: bool,
    is_pinned: bool,
}

struct InputBuilder<'a> {
    constraints: &'a Constraints<'a, Fact>,
    /// The root comes first.
    nodes: Vec<Draft>,
    machine: Machine,
    script: Script,
}

pub fn build(context: &Context, constraints: &Constraints<'_, Fact>) -> Case {
    let script = Script {
        result_counts: Arc::clone(&context.result_counts),
        mutation: constraints.recipe.mutation,
        ..Script::default()
    };
    let machine = context.machine.unwrap_or(MACHINE);
    let mut builder = InputBuilder { constraints, nodes: Vec::new(), machine, script };
    builder.new_node();
    for fact in &constraints.holds {
        if let Fact::Same(first, second) = *fact
            && let Some((parent, index)) = constraints.places.above(second)
        {
            let (value, parent) = (builder.value(first), builder.value(parent).node);
            *builder.operand(parent, index.into()) = value;
        }
    }
    constraints.facts().for_each(|(fact, holds)| builder.apply(fact, holds));
    if context.machine.is_none() {
        constraints.holds.iter().for_each(|&fact| builder.learn_numbers(fact));
    }
    constraints.facts().for_each(|(fact, holds)| builder.apply_late(fact, holds));
    constraints.recipe.constant.into_iter().for_each(|value| builder.fill_leaves(value));
    constraints.recipe.damage.iter().for_each(|&seed| builder.damage(&mut Rng::with_seed(seed)));
    builder.finish()
}

impl InputBuilder<'_> {
    fn new_node(&mut self) -> Value {
        self.nodes.push(Draft { types: vec![OTHER_TYPE], ..Draft::default() });
        Node::from_index(self.nodes.len() - 1).result(0)
    }

    fn operand(&mut self, node: Node, index: usize) -> &mut Value {
        while self.nodes[node.index()].operands.len() <= index {
            let value = self.new_node();
            self.nodes[node.index()].operands.push(value);
        }
        &mut self.nodes[node.index()].operands[index]
    }

    fn value(&mut self, place: Place) -> Value {
        let Some((parent, index)) = self.constraints.places.above(place) else {
            return Node::from_index(0).result(0);
        };
        let parent = self.value(parent).node;
        *self.operand(parent, index.into())
    }

    fn draft(&mut self, place: Place) -> &mut Draft {
        let node = self.value(place).node;
        &mut self.nodes[node.index()]
    }

    fn type_of(&mut self, place: Place, result: u8) -> &mut ValueType {
        let types = &mut self.draft(place).types;
        types.resize(types.len().max(usize::from(result) + 1), OTHER_TYPE);
        &mut types[usize::from(result)]
    }

    fn accept(&mut self, place: Place, holds: bool, query: impl FnOnce(Node) -> Query) {
        let node = self.value(place).node;
        self.script.accepted.extend(holds.then(|| query(node)));
    }

    /// Applies the part of a fact that does not depend on other facts.
    fn apply(&mut self, fact: Fact, holds: bool) {
        let miss = u32::from(!holds);
        match fact {
            Fact::Check(place, check) => match check {
                Check::Opcode { opcode } => self.draft(place).opcode = Some(opcode + miss),
                Check::Type { ty } if ty != ValueType::POINTER => {
                    *self.type_of(place, 0) = ValueType(ty.0 + miss)
                }
                Check::ResultType { result, ty } if ty != ValueType::POINTER => {
                    *self.type_of(place, result) = ValueType(ty.0 + miss)
                }
                Check::Integer { value } => {
                    self.draft(place).payload = Payload::Integer(value.wrapping_add(miss.into()))
                }
                Check::Condition { code } => {
                    self.draft(place).payload = Payload::Condition(code + miss)
                }
                Check::Splat { ones } => self.draft(place).payload = Payload::Splat(ones == holds),
                Check::Predicate { id } => self.accept(place, holds, |node| Query::Node(id, node)),
                // These depend on numbers that `learn_numbers` finds.
                Check::Type { .. }
                | Check::ResultType { .. }
                | Check::NamesType { .. }
                | Check::Mask { .. } => {}
            },
            Fact::Exists(place) | Fact::Same(_, place) if holds => _ = self.value(place),
            Fact::Same(first, second) => _ = (self.value(first), self.value(second)),
            Fact::Foldable(place) => self.draft(place).is_pinned = !holds,
            Fact::Chained(place, _) => {
                self.draft(place).is_pinned |= !holds;
                let node = self.value(place).node;
                self.operand(node, 0);
            }
            Fact::Simple(id) => self.script.accepted.extend(holds.then_some(Query::Simple(id))),
            Fact::Operands(id, place, _) => {
                self.accept(place, holds, |node| Query::Operands(id, node))
            }
            Fact::Pattern(id, place) => self.accept(place, holds, |node| Query::Pattern(id, node)),
            Fact::HasAccess(place) => self.draft(place).has_access = true,
            Fact::Exists(_) | Fact::HasGlue(_) | Fact::HasSymbol(_) | Fact::Opaque => {}
        }
    }

    /// Infers the pointer type and the opcodes of `and` and `or`, which a table does not state.
    /// Each is taken from the rule's type or opcode check on the same place, if there is one.
    fn learn_numbers(&mut self, fact: Fact) {
        match fact {
            Fact::Check(place, Check::Type { ty: ValueType::POINTER })
                if *self.type_of(place, 0) != OTHER_TYPE =>
            {
                self.machine.pointer = *self.type_of(place, 0);
            }
            Fact::Check(place, Check::Mask { is_and, .. }) => {
                let opcode = self.draft(place).opcode;
                let known = if is_and { &mut self.machine.and } else { &mut self.machine.or };
                *known = opcode.unwrap_or(*known);
            }
            _ => {}
        }
    }

    /// Applies the facts that depend on `learn_numbers`, or on a node's final operand count.
    fn apply_late(&mut self, fact: Fact, holds: bool) {
        let Machine { pointer, link_types: [chain, glue], and, or } = self.machine;
        let resolved = |ty| {
            if !holds {
                OTHER_TYPE
            } else if ty == ValueType::POINTER {
                pointer
            } else {
                ty
            }
        };
        match fact {
            Fact::Check(place, Check::Type { ty: ValueType::POINTER }) if holds => {
                *self.type_of(place, 0) = pointer
            }
            Fact::Check(place, Check::ResultType { result, ty }) if holds => {
                *self.type_of(place, result) = resolved(ty)
            }
            Fact::Check(place, Check::NamesType { ty }) => {
                self.draft(place).payload = Payload::Type(resolved(ty))
            }
            Fact::Check(place, Check::Mask { is_and, mask }) => {
                self.draft(place).opcode.get_or_insert(if is_and { and } else { or });
                let node = self.value(place).node;
                let constant = self.operand(node, 1).node;
                let payload = &mut self.nodes[constant.index()].payload;
                if holds || *payload == Payload::None {
                    *payload = Payload::Integer(mask ^ i64::from(!holds));
                }
            }
            Fact::Chained(place, _) => {
                self.draft(place).types.push(chain);
                let node = self.value(place).node;
                let before = self.operand(node, 0).node;
                let before = &mut self.nodes[before.index()];
                if before.opcode.is_none() && before.types == [OTHER_TYPE] {
                    before.types = vec![chain];
                }
            }
            Fact::HasGlue(place) | Fact::HasSymbol(place) => {
                let last = self.new_node();
                match fact {
                    Fact::HasGlue(_) => self.nodes[last.node.index()].types = vec![glue],
                    _ => self.nodes[last.node.index()].payload = Payload::Symbol,
                }
                self.draft(place).operands.push(last);
            }
            _ => {}
        }
    }

    /// Makes a constant of each leaf that stands for nothing yet. A table does not say which of its
    /// opcodes is that of a constant.
    fn fill_leaves(&mut self, value: i64) {
        let leaves = self.nodes.iter_mut().filter(|draft| draft.operands.is_empty());
        for leaf in leaves.filter(|leaf| leaf.payload == Payload::None) {
            leaf.payload = Payload::Integer(value);
        }
    }

    /// Makes one random edit, which may leave the graph malformed.
    fn damage(&mut self, rng: &mut Rng) {
        let [node, other] = [(); 2].map(|()| rng.usize(..self.nodes.len()));
        let (copy, index) =
            (self.nodes[other].clone(), rng.usize(..=self.nodes[node].operands.len()));
        let draft = &mut self.nodes[node];
        match rng.u8(..7) {
            0 => draft.operands.truncate(index),
            1 => draft.types.truncate(index % 2),
            2 => draft.types = copy.types,
            3 => draft.opcode = copy.opcode,
            4 => {
                draft.payload =
                    if rng.bool() { copy.payload } else { Payload::Integer(rng.i64(-1..3)) }
            }
            5 => self.operand(Node::from_index(node), index).result = rng.usize(..3),
            _ => *self.operand(Node::from_index(node), index) = Node::from_index(other).result(0),
        }
    }

    fn finish(self) -> Case {
        let mut graph = Graph::new(self.machine);
        let nodes: Vec<_> = self
            .nodes
            .iter()
            .map(|draft| graph.add(draft.opcode.unwrap_or(OTHER), &draft.types, &[]))
            .collect();
        for (&node, draft) in nodes.iter().zip(&self.nodes) {
            graph.set_operands(node, &draft.operands);
            let data = &mut graph[node];
            (data.payload, data.is_pinned) = (draft.payload, draft.is_pinned);
            data.accesses.extend(draft.has_access.then_some(Access(node.0)));
        }
        // Give the root a user, so that its replacement is visible in the graph.
        let results: Vec<_> =
            (0..graph[nodes[0]].types.len()).map(|result| nodes[0].result(result)).collect();
        graph.add(OTHER, &[], &results);
        Case { graph, root: nodes[0], script: self.script }
    }
}
