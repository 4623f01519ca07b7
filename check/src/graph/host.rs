//! The SelectionDAG host contract over the built-in DAG.

use std::collections::BTreeSet;

use matchjit_engine::{
    Fault,
    dag::{Access, Ir, Links, NewNode, Node, Value},
};
use matchjit_tables::dag::ValueType;

use super::{Graph, Payload};

/// A search for a cycle that takes more steps than this counts as having found one.
const MAX_STEPS: usize = 1024;

impl Graph {
    fn result_of_type(&self, node: Node, ty: ValueType) -> Option<Value> {
        self[node].types.iter().rposition(|&known| known == ty).map(|result| node.result(result))
    }

    fn is_chain(&self, value: Value) -> bool {
        self.value_type(value) == Some(self.machine.link_types[0])
    }

    /// How often the node's results are used, not counting chains. Counting stops at 2.
    fn value_uses(&self, node: Node) -> usize {
        let mut users = self[node].users().to_vec();
        users.dedup();
        let operands = users.iter().flat_map(|&user| self[user].operands());
        operands.filter(|&&value| value.node == node && !self.is_chain(value)).take(2).count()
    }

    /// Whether one of `values` may depend on one of `nodes`.
    fn may_reach(&self, values: &[Value], nodes: &[Value]) -> bool {
        let mut pending: Vec<_> = values.iter().map(|value| value.node).collect();
        let mut seen = BTreeSet::new();
        while let Some(node) = pending.pop() {
            if seen.len() == MAX_STEPS || nodes.iter().any(|matched| matched.node == node) {
                return true;
            }
            if seen.insert(node) {
                pending.extend(self[node].operands().iter().map(|operand| operand.node));
            }
        }
        false
    }

    /// Moves the users of the matched nodes' chains to `chain`.
    fn reroute(&mut self, matched: impl Iterator<Item = Node>, chain: Option<Value>) {
        let Some(chain) = chain else { return };
        for node in matched {
            if let Some(old) = self.result_of_type(node, self.machine.link_types[0]) {
                self.replace_uses(old, chain);
            }
            self.remove_unused([node]);
        }
    }

    fn describe(&mut self, made: Node, node: NewNode<'_>) {
        self[made].accesses = node.accesses.unwrap_or_default().iter().flatten().copied().collect();
    }
}

impl Ir for Graph {
    #[inline]
    fn view(&self) -> usize {
        std::ptr::from_ref(self).expose_provenance()
    }

    #[inline]
    fn opcode(&self, node: Node) -> u32 {
        self[node].opcode
    }

    #[inline]
    fn operand(&self, node: Node, index: usize) -> Option<Value> {
        self[node].operands().get(index).copied()
    }

    #[inline]
    fn operand_count(&self, node: Node) -> usize {
        self[node].operands().len()
    }

    #[inline]
    fn value_type(&self, value: Value) -> Option<ValueType> {
        self[value.node].types.get(value.result).copied()
    }

    #[inline]
    fn pointer_type(&self) -> ValueType {
        self.machine.pointer
    }

    #[inline]
    fn link_types(&self) -> [ValueType; 2] {
        self.machine.link_types
    }

    #[inline]
    fn integer(&self, node: Node) -> Option<i64> {
        if let Payload::Integer(value) = self[node].payload { Some(value) } else { None }
    }

    #[inline]
    fn condition(&self, node: Node) -> Option<u32> {
        if let Payload::Condition(code) = self[node].payload { Some(code) } else { None }
    }

    fn named_type(&self, node: Node) -> Option<ValueType> {
        if let Payload::Type(ty) = self[node].payload { Some(ty) } else { None }
    }

    fn has_mask(&self, node: Node, is_and: bool, mask: i64) -> bool {
        self[node].opcode == if is_and { self.machine.and } else { self.machine.or }
            && self.operand(node, 1).and_then(|constant| self.integer(constant.node)) == Some(mask)
    }

    fn is_splat(&self, node: Node, ones: bool) -> bool {
        self[node].payload == Payload::Splat(ones)
    }

    #[inline]
    fn access(&self, node: Node) -> Option<Access> {
        self[node].accesses.first().copied()
    }

    fn deactivation_symbol(&self, node: Node) -> Option<Value> {
        self[node]
            .operands()
            .last()
            .copied()
            .filter(|last| self[last.node].payload == Payload::Symbol)
    }

    fn is_shared(&self, node: Node) -> bool {
        self[node].users().len() > 1 && self.value_uses(node) > 1
    }

    /// Whether the node has other uses is left for `merge_chains`, which every such rule calls.
    fn can_fold(&self, value: Value, _: Node, _: Node) -> bool {
        !self[value.node].is_pinned
    }

    fn immediate(&mut self, _: Node, ty: ValueType, value: i64) -> Value {
        self.add_leaf(Self::LEAF, ty, Payload::Integer(value))
    }

    fn register(&mut self, ty: ValueType, reg: u32) -> Value {
        self.add_leaf(Self::LEAF, ty, Payload::Register(reg))
    }

    fn merge_chains(&mut self, Links { root, chained, .. }: Links<'_>) -> Option<Value> {
        let is_stuck = |node| node != root && (self[node].is_pinned || self.is_shared(node));
        if chained.iter().any(|matched| is_stuck(matched.node)) {
            return None;
        }
        let mut chains: Vec<_> =
            chained.iter().filter_map(|value| self.operand(value.node, 0)).collect();
        chains.retain(|&chain| chained.len() == 1 || self.is_chain(chain));
        chains.retain(|chain| chained.iter().all(|matched| matched.node != chain.node));
        chains.dedup();
        match chains[..] {
            [only] if chained.len() == 1 => Some(only),
            _ if self.may_reach(&chains, chained) => None,
            [only] => Some(only),
            _ => Some(self.add(Self::JOIN, &[self.machine.link_types[0]], &chains).result(0)),
        }
    }

    fn copy_to_reg(&mut self, links: Links<'_>, reg: u32, value: Value) -> Result<Node, Fault> {
        let types = self.machine.link_types;
        let chain = links.chain.unwrap_or_else(|| self.add(Self::JOIN, &types[..1], &[]).result(0));
        let operands: Vec<_> = [chain, value].into_iter().chain(links.glue).collect();
        let copy = self.add(Self::COPY_TO_REG, &types, &operands);
        self[copy].payload = Payload::Register(reg);
        Ok(copy)
    }

    fn build(&mut self, _: Links<'_>, node: NewNode<'_>) -> Node {
        let made = self.add(!node.opcode, node.types, node.operands);
        self.describe(made, node);
        made
    }

    fn morph(&mut self, Links { root, chain, chained, .. }: Links<'_>, node: NewNode<'_>) {
        let [old_chain, old_glue] = self.machine.link_types.map(|ty| self.result_of_type(root, ty));
        (self[root].opcode, self[root].payload) = (!node.opcode, Payload::None);
        self[root].types = node.types.to_vec().into();
        let old_operands = self.set_operands(root, node.operands);
        self.describe(root, node);
        let [new_chain, new_glue] = self.machine.link_types.map(|ty| self.result_of_type(root, ty));
        for (old, new) in [old_glue.zip(new_glue), old_chain.zip(new_chain)].into_iter().flatten() {
            self.replace_uses(old, new);
        }
        self.remove_unused(old_operands.iter().map(|operand| operand.node));
        let others = chained.iter().map(|matched| matched.node).filter(|&other| other != root);
        self.reroute(others, new_chain.or(chain));
    }

    fn complete(&mut self, links: Links<'_>, results: &[Value]) -> Result<(), Fault> {
        for (index, &result) in results.iter().enumerate() {
            self.replace_uses(links.root.result(index), result);
        }
        let old_glue = self.result_of_type(links.root, self.machine.link_types[1]);
        if let Some((old, new)) = old_glue.zip(links.glue) {
            self.replace_uses(old, new);
        }
        self.reroute(links.chained.iter().map(|matched| matched.node), links.chain);
        self.remove_unused([links.root]);
        Ok(())
    }
}
