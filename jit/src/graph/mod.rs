//! The decision graph that both table formats become.
//!
//! It is a tree whose failure edges rejoin: backtracking is ordinary control flow. Every edge
//! leads to a later node, so one pass in index order sees a node after all its predecessors.

mod builder;
mod memory;
mod print;
mod prune;
mod translate;
mod value;

pub use builder::{Builder, Label, Slot};
use index_vec::{Idx, IndexVec};
use matchjit_tables::Rule;
pub use prune::prune;
use smallvec::SmallVec;
pub use translate::{Env, FrontEnd, translate};
pub use value::{
    BinaryOp, Callee, Cell, HostCall, Inputs, UnaryOp, Value, ValueId, Values, Variable,
};

/// A position in [`Graph::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

impl Idx for NodeId {
    fn from_usize(index: usize) -> Self {
        Self(index as u32)
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

#[cfg(feature = "cranelift")]
impl cranelift_entity::EntityRef for NodeId {
    fn new(index: usize) -> Self {
        Self::from_usize(index)
    }

    fn index(self) -> usize {
        Idx::index(self)
    }
}

impl NodeId {
    /// Where every match starts.
    pub const ENTRY: Self = Self(0);
}

/// What a call may change. Values and facts that depend on these inputs are invalid after the call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clobbers {
    pub on_success: Inputs,
    pub on_failure: Inputs,
}

impl Clobbers {
    pub const ALL: Self = Self::always(Inputs::all());

    pub const fn always(inputs: Inputs) -> Self {
        Self { on_success: inputs, on_failure: inputs }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Compares a value with a constant.
    Test { value: ValueId, constant: u64, equal: NodeId, unequal: NodeId },
    /// Compares a value with many constants, which are distinct and in rising order.
    Switch { value: ValueId, cases: Vec<(u64, NodeId)>, default: NodeId },
    /// Writes matcher state to the frame. All values are computed before any is written.
    Store { cells: Vec<(Cell, ValueId)>, next: NodeId },
    /// Calls the host for its effect. With a `fail` edge, a result of 0 takes that edge.
    Call { call: HostCall, clobbers: Clobbers, next: NodeId, fail: Option<NodeId> },
    /// Saves `rule` in the frame and makes the rule's first call. The calls that follow may be
    /// shared with other rules by tail merging.
    Commit { call: HostCall, rule: Rule, next: NodeId },
    /// Ends the match with the rule that [`Kind::Commit`] saved.
    AcceptNoted,
    /// Ends the match with the rule at the node's offset.
    Accept,
    /// Ends the match without a rule.
    Reject,
    /// Ends a match on a record host, with one of the endings that come with the graph.
    End(u32),
}

impl Kind {
    pub fn edges_mut(&mut self) -> SmallVec<[&mut NodeId; 2]> {
        match self {
            Self::Test { equal, unequal, .. } => [equal, unequal].into(),
            Self::Switch { cases, default, .. } => {
                cases.iter_mut().map(|case| &mut case.1).chain([default]).collect()
            }
            Self::Store { next, .. } | Self::Commit { next, .. } => [next].into_iter().collect(),
            Self::Call { next, fail, .. } => [next].into_iter().chain(fail).collect(),
            Self::Accept | Self::AcceptNoted | Self::Reject | Self::End(_) => SmallVec::new(),
        }
    }

    pub fn edges(&self) -> SmallVec<[NodeId; 2]> {
        match *self {
            Self::Test { equal, unequal, .. } => [equal, unequal].into(),
            Self::Switch { ref cases, default, .. } => {
                cases.iter().map(|case| case.1).chain([default]).collect()
            }
            Self::Store { next, .. } | Self::Commit { next, .. } => [next].into_iter().collect(),
            Self::Call { next, fail, .. } => [next].into_iter().chain(fail).collect(),
            Self::Accept | Self::AcceptNoted | Self::Reject | Self::End(_) => SmallVec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    /// The table offset of the op that it came from.
    pub offset: u32,
    pub kind: Kind,
}

#[derive(Debug)]
pub struct Graph {
    pub nodes: IndexVec<NodeId, Node>,
    pub values: Values,
}

impl std::ops::Index<NodeId> for Graph {
    type Output = Kind;

    fn index(&self, id: NodeId) -> &Kind {
        &self.nodes[id].kind
    }
}
