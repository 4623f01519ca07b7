//! The IR as a SelectionDAG table sees it: each value is a node with one result.

use matchjit::{
    Fault,
    dag::{Ir, Links, NewNode, Node, Value, ValueType},
};

use crate::ir::{Arg, Definition, Formula, Handle, Id, Op};

/// The only type.
pub const I64: ValueType = ValueType(64);

impl Handle for Node {
    fn from_id(id: Id) -> Self {
        Self::from_index(id)
    }

    fn id(self) -> Id {
        self.index()
    }
}

fn definition(node: NewNode<'_>) -> Definition {
    let args = node.operands.iter().map(|operand| Arg::Value(operand.node.id())).collect();
    Definition { op: Op::from_number(node.opcode), args }
}

impl Ir for Formula {
    fn opcode(&self, node: Node) -> u32 {
        self.values[node.id()].op as u32
    }

    fn operand(&self, node: Node, index: usize) -> Option<Value> {
        let Arg::Value(id) = *self.values[node.id()].args.get(index)? else { return None };
        Some(Node::from_id(id).result(0))
    }

    fn operand_count(&self, node: Node) -> usize {
        (0..).map_while(|index| self.operand(node, index)).count()
    }

    fn value_type(&self, value: Value) -> Option<ValueType> {
        (value.result == 0).then_some(I64)
    }

    fn pointer_type(&self) -> ValueType {
        I64
    }

    fn integer(&self, node: Node) -> Option<i64> {
        self.constant(Arg::Value(node.id()))
    }

    fn has_mask(&self, node: Node, is_and: bool, mask: i64) -> bool {
        let Definition { op, args } = &self.values[node.id()];
        is_and && *op == Op::And && self.constant(args[1]) == Some(mask)
    }

    fn immediate(&mut self, _: Node, _: ValueType, value: i64) -> Value {
        Node::from_id(self.push(Op::Immediate, vec![Arg::Number(value)])).result(0)
    }

    fn register(&mut self, _: ValueType, _: u32) -> Value {
        unreachable!("x64.td names no register")
    }

    fn build(&mut self, _: Links<'_>, node: NewNode<'_>) -> Node {
        self.values.push(definition(node));
        Node::from_id(self.values.len() - 1)
    }

    fn morph(&mut self, links: Links<'_>, node: NewNode<'_>) {
        self.values[links.root.id()] = definition(node);
    }

    fn complete(&mut self, links: Links<'_>, results: &[Value]) -> Result<(), Fault> {
        self.values[links.root.id()] = self.values[results[0].node.id()].clone();
        Ok(())
    }
}
