//! What is known while one function is lowered.

use std::collections::BTreeMap;

use cranelift_codegen::{
    ir::{self, AbiParam, Signature, types::I64},
    isa::CallConv,
};
use cranelift_frontend::FunctionBuilder;
use matchjit_exec::request::ARGS;

use crate::{
    Options, Pass,
    graph::{Graph, Inputs, NodeId, ValueId},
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
    /// By [`Variable`](crate::graph::Variable). Only a record host's loop has any.
    pub variables: Vec<ir::Value>,
    pub share_reads: bool,
    /// The signatures of host functions, by their number of arguments. A record host has that of its
    /// helpers first.
    pub signatures: [Option<ir::SigRef>; ARGS + 1],
    /// What is in registers at the current position.
    pub computed: Computed,
    /// The worklist: nodes not yet lowered, each with its basic block and the values available on
    /// every incoming edge so far. Edges go forward, so taking the nodes in order lowers all of a
    /// node's predecessors before the node.
    pub waiting: BTreeMap<NodeId, (ir::Block, Computed)>,
}

impl<'a> Lowering<'a> {
    pub fn new(
        graph: &'a Graph,
        builder: FunctionBuilder<'a>,
        frame: ir::Value,
        callees: ir::Value,
        options: Options,
    ) -> Self {
        Self {
            graph,
            builder,
            frame,
            callees,
            variables: Vec::new(),
            share_reads: options.has(Pass::ShareReads),
            signatures: Default::default(),
            computed: Computed::default(),
            waiting: BTreeMap::new(),
        }
    }
}

/// The most values kept for reuse. With more, the register allocator would only spill them.
pub const MAX_COMPUTED: usize = 40;
/// The same for a record host's loop. These and its variables just fit in x86-64's registers, and spills
/// bring moves to all of the loop.
pub const MAX_IN_LOOP: usize = 8;

/// Available values, oldest first: their definitions dominate the current position, and nothing has
/// invalidated them.
#[derive(Clone, Debug, Default)]
pub struct Computed(Vec<(ValueId, ir::Value)>);

impl Computed {
    pub fn get(&self, id: ValueId) -> Option<ir::Value> {
        self.0.iter().rfind(|entry| entry.0 == id).map(|entry| entry.1)
    }

    /// Has a value stay for longer.
    pub fn renew(&mut self, id: ValueId) {
        self.0
            .iter()
            .position(|entry| entry.0 == id)
            .into_iter()
            .for_each(|at| self.0[at..].rotate_left(1));
    }

    /// Drops the oldest value if there are `most` already.
    pub fn insert(&mut self, id: ValueId, word: ir::Value, most: usize) {
        if self.0.len() == most {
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
