//! What is known while one function is lowered.

use std::collections::BTreeMap;

use cranelift_codegen::{
    ir::{self, AbiParam, Signature, types::I64},
    isa::CallConv,
};
use cranelift_frontend::FunctionBuilder;

use crate::{
    graph::{Graph, Inputs, NodeId, ValueId},
    request::ARGS,
};

pub fn signature(convention: CallConv, params: usize) -> Signature {
    let mut signature = Signature::new(convention);
    signature.params.resize(params, AbiParam::new(I64));
    signature.returns.push(AbiParam::new(I64));
    signature
}

pub struct Lowering<'a> {
    pub graph: &'a Graph,
    pub builder: FunctionBuilder<'a>,
    pub frame: ir::Value,
    pub callees: ir::Value,
    pub share_reads: bool,
    /// The signatures of host functions, by their number of arguments.
    pub signatures: [Option<ir::SigRef>; ARGS + 1],
    /// What is in registers at the current position.
    pub computed: Computed,
    /// Nodes that an edge leads to, with what has been computed on every such edge so far.
    /// Taking them in order means that all of a node's edges are known by its turn.
    pub waiting: BTreeMap<NodeId, (ir::Block, Computed)>,
}

/// Remembering more would only trade loads for spills.
const MAX_COMPUTED: usize = 40;

/// Values whose computation dominates the current position and is still right, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Computed(Vec<(ValueId, ir::Value)>);

impl Computed {
    pub fn get(&self, id: ValueId) -> Option<ir::Value> {
        self.0.iter().rfind(|entry| entry.0 == id).map(|entry| entry.1)
    }

    pub fn insert(&mut self, id: ValueId, word: ir::Value) {
        if self.0.len() == MAX_COMPUTED {
            self.0.remove(0);
        }
        self.0.push((id, word));
    }

    pub fn forget(&mut self, changed: Inputs, graph: &Graph) {
        self.0.retain(|entry| !graph.values.inputs(entry.0).intersects(changed));
    }

    pub fn keep_shared(&mut self, other: &Self) {
        self.0.retain(|entry| other.0.contains(entry));
    }
}
