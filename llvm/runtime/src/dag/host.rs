//! LLVM's DAG and a target's selector as a SelectionDAG host.

use matchjit_abi::{
    Slice,
    dag::{self as abi, *},
};
use matchjit_engine::{
    Fault,
    dag::{Access, Found, Ir, Links, NewNode, Node, Target, Value},
};
use matchjit_tables::dag::ValueType;

pub struct Graph {
    pub call: CallHandle,
    pub link_types: [ValueType; 2],
}

pub struct Selector(pub CallHandle);

impl Ir for Graph {
    #[inline]
    fn opcode(&self, node: Node) -> u32 {
        llvm!(matchjit_sd_opcode(node))
    }

    #[inline]
    fn operand(&self, node: Node, index: usize) -> Option<Value> {
        llvm!(matchjit_sd_operand(node, index)).get()
    }

    #[inline]
    fn operand_count(&self, node: Node) -> usize {
        llvm!(matchjit_sd_operand_count(node))
    }

    #[inline]
    fn value_type(&self, value: Value) -> Option<ValueType> {
        llvm!(matchjit_sd_value_type(value)).try_into().ok().map(ValueType)
    }

    #[inline]
    fn pointer_type(&self) -> ValueType {
        llvm!(matchjit_sd_pointer_type(self.call))
    }

    #[inline]
    fn link_types(&self) -> [ValueType; 2] {
        self.link_types
    }

    #[inline]
    fn integer(&self, node: Node) -> Option<i64> {
        let abi::Integer { value, exists } = llvm!(matchjit_sd_integer(node));
        exists.then_some(value)
    }

    #[inline]
    fn condition(&self, node: Node) -> Option<u32> {
        llvm!(matchjit_sd_condition(node)).try_into().ok()
    }

    #[inline]
    fn named_type(&self, node: Node) -> Option<ValueType> {
        llvm!(matchjit_sd_named_type(node)).try_into().ok().map(ValueType)
    }

    #[inline]
    fn has_mask(&self, node: Node, is_and: bool, mask: i64) -> bool {
        llvm!(matchjit_sd_has_mask(self.call, node, is_and, mask))
    }

    #[inline]
    fn is_splat(&self, node: Node, ones: bool) -> bool {
        llvm!(matchjit_sd_is_splat(node, ones))
    }

    #[inline]
    fn access(&self, node: Node) -> Option<Access> {
        llvm!(matchjit_sd_access(node))
    }

    #[inline]
    fn deactivation_symbol(&self, node: Node) -> Option<Value> {
        llvm!(matchjit_sd_deactivation_symbol(node)).get()
    }

    #[inline]
    fn is_shared(&self, node: Node) -> bool {
        llvm!(matchjit_sd_is_shared(node))
    }

    #[inline]
    fn can_fold(&self, value: Value, user: Node, root: Node) -> bool {
        llvm!(matchjit_sd_can_fold(self.call, value, user, root))
    }

    #[inline]
    fn immediate(&mut self, root: Node, ty: ValueType, value: i64) -> Value {
        llvm!(matchjit_sd_immediate(self.call, root, ty, value))
    }

    #[inline]
    fn to_immediate(&mut self, root: Node, value: Value) -> Value {
        llvm!(matchjit_sd_to_immediate(self.call, root, value))
    }

    #[inline]
    fn register(&mut self, ty: ValueType, reg: u32) -> Value {
        llvm!(matchjit_sd_register(self.call, ty, reg))
    }

    #[inline]
    fn merge_chains(&mut self, links: Links<'_>) -> Option<Value> {
        llvm!(matchjit_sd_merge_chains(self.call, &links.into())).get()
    }

    #[inline]
    fn copy_to_reg(&mut self, links: Links<'_>, reg: u32, value: Value) -> Result<Node, Fault> {
        Ok(llvm!(matchjit_sd_copy_to_reg(self.call, &links.into(), reg, value)))
    }

    #[inline]
    fn build(&mut self, links: Links<'_>, node: NewNode<'_>) -> Node {
        llvm!(matchjit_sd_build(self.call, &links.into(), &node.into()))
    }

    #[inline]
    fn morph(&mut self, links: Links<'_>, node: NewNode<'_>) {
        llvm!(matchjit_sd_morph(self.call, &links.into(), &node.into()));
    }

    #[inline]
    fn complete(&mut self, links: Links<'_>, results: &[Value]) -> Result<(), Fault> {
        llvm!(matchjit_sd_complete(self.call, &links.into(), results.into()));
        Ok(())
    }
}

impl Target<Graph> for Selector {
    #[inline]
    fn pattern_predicate(&mut self, id: u16) -> bool {
        llvm!(matchjit_dag_pattern_predicate(self.0, id.into()))
    }

    #[inline]
    fn predicate(&mut self, _: &Graph, id: u16, value: Value) -> bool {
        llvm!(matchjit_dag_predicate(self.0, id.into(), value))
    }

    #[inline]
    fn operands_predicate(&mut self, _: &Graph, id: u16, value: Value, operands: &[Value]) -> bool {
        llvm!(matchjit_dag_operands_predicate(self.0, id.into(), value, operands.into()))
    }

    #[inline]
    fn complex_pattern(
        &mut self,
        _: &mut Graph,
        id: u16,
        value: Value,
        found: &mut Found<'_>,
    ) -> bool {
        llvm!(matchjit_dag_complex_pattern(
            self.0,
            id.into(),
            value,
            found.root(),
            found.parent(),
            found
        ))
    }

    #[inline]
    fn transform(&mut self, _: &mut Graph, id: u16, value: Value) -> Result<Value, Fault> {
        let made = llvm!(matchjit_dag_transform(self.0, id.into(), value)).get();
        made.ok_or_else(|| Fault::new("a transform made no value"))
    }

    fn cover(&mut self, pattern: u32) {
        llvm!(matchjit_dag_cover(self.0, pattern));
    }
}

#[unsafe(no_mangle)]
extern "C" fn matchjit_dag_replaced(found: &mut Found<'_>, old: Node, new: Node) {
    found.replace(old, new);
}

#[unsafe(no_mangle)]
extern "C" fn matchjit_dag_found(found: &mut Found<'_>, results: Slice<'_, PatternResult>) {
    for &PatternResult { node, result, .. } in results.get() {
        found.push(node.map(|node| node.result(result as usize)));
    }
}
