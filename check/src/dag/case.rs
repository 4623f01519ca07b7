//! One input to a SelectionDAG table.

use matchjit_engine::{
    Error,
    dag::{Ir, Layout, Node},
};
use matchjit_exec::{DagRequest, Scratch};
use matchjit_tables::{Rule, dag::Dag};

use super::mock_target::{MockTarget, Script};
use crate::graph::Graph;
use crate::{Engine, Log, Mutation};

/// A node to select, the graph around it, and what the target will answer.
#[derive(Clone, Debug)]
pub struct Case {
    /// The graph.
    pub graph: Graph,
    /// The node.
    pub root: Node,
    /// The target.
    pub script: Script,
}

// SAFETY: `run` selects on a `Graph`, and `Graph::LAYOUT` describes one under any mutation.
unsafe impl crate::Case for Case {
    type Format = Dag;
    type Ir = Graph;

    fn layout(_: Mutation) -> Layout {
        Graph::LAYOUT
    }

    fn opcode(&self) -> u32 {
        self.graph.opcode(self.root)
    }

    fn mutation(&self) -> Mutation {
        self.script.mutation
    }

    fn ir(&self) -> Graph {
        self.graph.clone()
    }

    fn run(
        &self,
        engine: Engine<'_, Dag>,
        ir: &mut Graph,
        log: &mut Log,
        scratch: &mut Scratch<Dag>,
    ) -> Result<Option<Rule>, Error> {
        let target = &mut MockTarget::new(&self.script, log).evaluating(engine.expressions());
        engine.run(&mut DagRequest::new(self.root, ir, target), scratch)
    }
}
