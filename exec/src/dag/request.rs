//! One SelectionDAG match, with the host that it runs on.

use matchjit_engine::{
    Fault,
    dag::{Ir, Node, State, Target, interpret_observed},
    observe::Observer,
};
use matchjit_tables::{Root, Rule, dag::Dag};

use crate::request::{Question, Request};

/// A node to match.
pub struct DagRequest<'a, I, T> {
    /// The node.
    pub node: Node,
    /// Its opcode.
    pub opcode: u32,
    /// The DAG that it is in.
    pub ir: &'a mut I,
    /// The code that the table refers to.
    pub target: &'a mut T,
}

impl<'a, I: Ir, T> DagRequest<'a, I, T> {
    /// A request to match `node`.
    #[inline(always)]
    pub fn new(node: Node, ir: &'a mut I, target: &'a mut T) -> Self {
        Self { node, opcode: ir.opcode(node), ir, target }
    }
}

impl<I: Ir, T: Target<I>> Request<Dag> for DagRequest<'_, I, T> {
    #[inline]
    fn opcode(&self) -> u32 {
        self.opcode
    }

    #[inline]
    fn configuration(&self) -> &[u64] {
        &[]
    }

    fn answer(&self, _: Question) -> Option<u64> {
        None
    }

    #[inline]
    fn view(&self) -> usize {
        self.ir.view()
    }

    #[inline]
    fn begin(&self, state: &mut State) {
        state.begin(self.node);
    }

    #[inline]
    fn interpret(
        &mut self,
        root: &Root<Dag>,
        state: &mut State,
        observer: &mut impl Observer<Dag>,
    ) -> Result<Option<Rule>, Fault> {
        interpret_observed(root, self.node, self.ir, self.target, state, observer)
    }
}
