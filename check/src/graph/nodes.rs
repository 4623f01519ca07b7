//! The built-in DAG, and the edits that keep its uses right.

use std::mem::offset_of;

use matchjit_engine::{
    Field, Handles, Records, Walk,
    dag::{Access, Layout, Node, Value},
};
use matchjit_tables::dag::ValueType;

/// The numbers that the DAG needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Machine {
    /// The type of pointers.
    pub pointer: ValueType,
    /// The types of chains and of glue.
    pub link_types: [ValueType; 2],
    /// The opcode of a bitwise `and`.
    pub and: u32,
    /// The opcode of a bitwise `or`.
    pub or: u32,
}

/// What a node stands for, beside its operands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Payload {
    /// Nothing more.
    #[default]
    None,
    /// An integer constant or an immediate.
    Integer(i64),
    /// A physical register.
    Register(u32),
    /// A condition code.
    Condition(u32),
    /// A type.
    Type(ValueType),
    /// A vector of all ones (`true`), or of all zeros.
    Splat(bool),
    /// A deactivation symbol.
    Symbol,
}

/// One node.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(C)]
pub struct NodeData {
    /// Its opcode. That of a machine node has all its bits flipped, so that no pattern matches it.
    pub opcode: u32,
    operands: Records<Value>,
    /// The types of its results.
    pub types: Records<ValueType>,
    /// What else it stands for.
    pub payload: Payload,
    /// Its memory accesses.
    pub accesses: Vec<Access>,
    /// Whether it must not be folded into another node.
    pub is_pinned: bool,
    /// One entry for each operand that names it.
    users: Vec<Node>,
    removed: bool,
}

impl NodeData {
    /// Its operands.
    #[inline]
    pub fn operands(&self) -> &[Value] {
        &self.operands
    }

    /// The nodes that use it, once for each use.
    pub fn users(&self) -> &[Node] {
        &self.users
    }

    /// The target's opcode, if it is a machine node.
    pub fn machine_opcode(&self) -> Option<u32> {
        (self.opcode > Graph::COPY_TO_REG).then_some(!self.opcode)
    }

    /// Whether it has been removed.
    pub fn is_removed(&self) -> bool {
        self.removed
    }
}

/// Nodes, in the order in which they were made.
#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub struct Graph {
    nodes: Records<NodeData>,
    pub(super) machine: Machine,
}

impl Graph {
    /// The opcode of immediates and registers, which need no selecting.
    pub const LEAF: u32 = (1 << 31) - 3;
    /// The opcode that joins chains. Without operands it starts one.
    pub const JOIN: u32 = Self::LEAF + 1;
    /// The opcode that copies to the physical register in its payload.
    pub const COPY_TO_REG: u32 = Self::LEAF + 2;

    /// Where a graph keeps its fields.
    pub const LAYOUT: Layout = Layout {
        nodes: Handles::Indices(Records::<NodeData>::array(offset_of!(Self, nodes))),
        opcode: Field::of::<u32>(offset_of!(NodeData, opcode)),
        operands: Records::<Value>::array(offset_of!(NodeData, operands)),
        operand_node: Field::of::<Node>(offset_of!(Value, node)),
        operand_result: Field::of::<usize>(offset_of!(Value, result)),
        results: Records::<ValueType>::array(offset_of!(NodeData, types)),
        result_type: Field::of::<ValueType>(0),
        results_exist: false,
    };

    /// A graph without nodes.
    pub fn new(machine: Machine) -> Self {
        Self { nodes: Records::default(), machine }
    }

    /// Every node that has been made, removed ones too.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> + use<> {
        (0..self.nodes.len()).map(Node::from_index)
    }

    /// Makes a node.
    pub fn add(&mut self, opcode: u32, types: &[ValueType], operands: &[Value]) -> Node {
        let data = NodeData { opcode, types: types.to_vec().into(), ..NodeData::default() };
        let node = Node::from_index(self.nodes.push(data));
        self.set_operands(node, operands);
        node
    }

    /// The numbers that it was made with.
    #[doc(hidden)]
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// Makes a node that has one result and no operands.
    pub fn add_leaf(&mut self, opcode: u32, ty: ValueType, payload: Payload) -> Value {
        let node = self.add(opcode, &[ty], &[]);
        self[node].payload = payload;
        node.result(0)
    }

    /// Replaces a node's operands, and returns those that it had.
    pub fn set_operands(&mut self, node: Node, operands: &[Value]) -> Records<Value> {
        operands.iter().for_each(|operand| self[operand.node].users.push(node));
        let old = std::mem::replace(&mut self[node].operands, operands.to_vec().into());
        old.iter().for_each(|operand| self.forget_use(operand.node, node));
        old
    }

    fn forget_use(&mut self, used: Node, user: Node) {
        // Selection goes from the last node to the first, so the user is nearly always near the
        // end.
        let users = &mut self[used].users;
        if let Some(position) = users.iter().rposition(|&known| known == user) {
            users.swap_remove(position);
        }
    }

    /// Makes every use of `old` a use of `new`.
    pub fn replace_uses(&mut self, old: Value, new: Value) {
        for user in std::mem::take(&mut self[old.node].users) {
            let operand = self[user].operands.iter_mut().find(|operand| **operand == old);
            let used = operand.map_or(old.node, |operand| {
                *operand = new;
                new.node
            });
            self[used].users.push(user);
        }
    }

    /// Removes those of `nodes` that nothing uses, and then what only they used.
    pub fn remove_unused(&mut self, nodes: impl IntoIterator<Item = Node>) {
        let mut pending = Vec::from_iter(nodes);
        while let Some(node) = pending.pop() {
            if self[node].users.is_empty() && !std::mem::replace(&mut self[node].removed, true) {
                pending.extend(self.set_operands(node, &[]).iter().map(|operand| operand.node));
            }
        }
    }
}

impl std::ops::Index<Node> for Graph {
    type Output = NodeData;

    #[inline]
    fn index(&self, node: Node) -> &NodeData {
        &self.nodes[node.index()]
    }
}

impl std::ops::IndexMut<Node> for Graph {
    #[inline]
    fn index_mut(&mut self, node: Node) -> &mut NodeData {
        &mut self.nodes[node.index()]
    }
}

/// A node that nothing uses is taken to be one of the graph's results, and stays.
impl Walk<Node> for Graph {
    fn bottom_up(&self) -> Vec<Node> {
        self.nodes().rev().collect()
    }

    /// Rules remove what they fold as they go.
    fn remove_if_unused(&mut self, node: Node) -> bool {
        self[node].removed
    }

    fn is_generic(&self, node: Node) -> bool {
        self[node].opcode < Self::LEAF
    }
}
