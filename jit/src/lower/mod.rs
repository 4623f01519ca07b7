//! Turns one part of a graph into a Cranelift function. It makes no ordering decisions.
//!
//! The function takes the frame, the table of host functions and an entry number, and returns an
//! [`Exit`]. It refers to nothing else, so it needs no relocations.

pub mod helpers;
mod record;
mod state;
mod switch;
mod values;

use std::ops::Range;

use cranelift_codegen::{
    ir::{self, InstBuilder, MemFlagsData, SourceLoc},
    isa::TargetIsa,
};
use cranelift_entity::SecondaryMap;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use matchjit_exec::frame;

pub use self::record::{Body, lower_loop};
use self::state::{Computed, Lowering, signature};
use crate::{
    Options,
    graph::{Cell, Graph, Inputs, Kind, NodeId, Value},
    split::{Exit, Part, Split, ending},
};

pub fn lower(
    graph: &Graph,
    split: &Split,
    part: &Part,
    is_cold: &SecondaryMap<NodeId, bool>,
    isa: &dyn TargetIsa,
    options: Options,
) -> ir::Function {
    let mut function = ir::Function::new();
    function.signature = signature(isa.default_call_conv(), 3);
    let mut context = FunctionBuilderContext::new();
    let mut builder = FunctionBuilder::new(&mut function, &mut context);
    let start = builder.create_block();
    builder.append_block_params_for_function_params(start);
    builder.switch_to_block(start);
    let &[frame, callees, entry] = builder.block_params(start) else {
        unreachable!("the signature has three parameters");
    };

    let mut lowering = Lowering::new(graph, builder, frame, callees, options);
    let entries: Vec<_> = (0..).zip(part.entries.iter().map(|&id| lowering.edge(id))).collect();
    match entries.split_last() {
        Some((last, others)) => lowering.switch(entry, others, last.1),
        None => lowering.finish_with(split, NodeId::ENTRY),
    }
    lowering.nodes(part.nodes.clone(), is_cold, |lowering, id| {
        let is_last = id.0 >= part.nodes.end || ending(graph, id).is_some();
        if is_last {
            lowering.finish_with(split, id);
        }
        is_last
    });
    lowering.builder.seal_all_blocks();
    lowering.builder.finalize(isa.frontend_config());
    function
}

impl Lowering<'_> {
    /// Lowers the nodes in `part` that the waiting ones lead to. `finish` sees each node first, and
    /// returns whether it has ended the block there.
    fn nodes(
        &mut self,
        part: Range<u32>,
        is_cold: &SecondaryMap<NodeId, bool>,
        mut finish: impl FnMut(&mut Self, NodeId) -> bool,
    ) {
        let graph = self.graph;
        let mut uses = vec![0u32; part.len()];
        let edges = part.clone().flat_map(|id| graph[NodeId(id)].edges());
        for target in edges.chain(self.waiting.keys().copied()).filter(|id| id.0 < part.end) {
            uses[(target.0 - part.start) as usize] += 1;
        }

        while let Some((mut id, (block, computed))) = self.waiting.pop_first() {
            self.builder.switch_to_block(block);
            self.computed = computed;
            if is_cold[id] {
                self.builder.set_cold_block(block);
            }
            while !finish(self, id)
                && let Some(next) = self.node(id)
            {
                // A successor with no other predecessor stays in the same basic block.
                let is_own = uses.get((next.0 - part.start) as usize) == Some(&1);
                if !is_own && !matches!(graph[next], Kind::AcceptNoted) {
                    let block = self.edge(next);
                    self.builder.ins().jump(block, &[]);
                    break;
                }
                id = next;
            }
        }
    }

    /// The basic block of `target`, for an edge from the current position. Only the values
    /// available on this edge too stay available there.
    fn edge(&mut self, target: NodeId) -> ir::Block {
        let waiting = (self.waiting.entry(target))
            .and_modify(|(_, computed)| computed.keep_shared(&self.computed))
            .or_insert_with(|| (self.builder.create_block(), self.computed.clone()));
        waiting.0
    }

    fn store(&mut self, cell: Cell, word: ir::Value) {
        self.builder.ins().store(MemFlagsData::trusted(), word, self.frame, cell.0 as i32);
    }

    fn finish_with(&mut self, split: &Split, target: NodeId) {
        let outcome = self.constant(split.exit(self.graph, target).to_word());
        self.builder.ins().return_(&[outcome]);
    }

    /// Lowers a node. If that leaves the block open, returns the node that comes next.
    fn node(&mut self, id: NodeId) -> Option<NodeId> {
        let graph = self.graph;
        self.builder.set_srcloc(SourceLoc::new(graph.nodes[id].offset));
        if !self.share_reads {
            self.computed = Computed::default();
        }
        match graph[id] {
            Kind::Test { value, constant, equal, unequal } => {
                let (condition, if_true, if_false) = if constant == 0 {
                    (self.condition(value), unequal, equal)
                } else {
                    let value = self.word(value);
                    (self.is_equal(value, constant), equal, unequal)
                };
                let (if_true, if_false) = (self.edge(if_true), self.edge(if_false));
                self.builder.ins().brif(condition, if_true, &[], if_false, &[]);
                None
            }
            Kind::Switch { value, ref cases, default } => {
                let is_narrow = matches!(
                    graph.values[value],
                    Value::Load { bytes: ..=4, is_signed: false, .. } | Value::Bounded { .. }
                );
                let value = self.word(value);
                let cases: Vec<_> = cases.iter().map(|&(key, id)| (key, self.edge(id))).collect();
                let default = self.edge(default);
                if is_narrow {
                    self.narrow_switch(value, &cases, default);
                } else {
                    self.switch(value, &cases, default);
                }
                None
            }
            Kind::Store { ref cells, next } => {
                let words: Vec<_> = cells.iter().map(|&(_, value)| self.word(value)).collect();
                for (&(cell, _), word) in cells.iter().zip(words) {
                    self.store(cell, word);
                }
                self.computed.forget(Inputs::cells(cells), graph);
                Some(next)
            }
            Kind::Call { ref call, next, fail, .. } => {
                let result = self.host_call(call);
                // Reloading values after a call is cheaper than keeping them live across it.
                self.computed = Computed::default();
                let Some(fail) = fail else { return Some(next) };
                let (next, fail) = (self.edge(next), self.edge(fail));
                self.builder.ins().brif(result, next, &[], fail, &[]);
                None
            }
            Kind::Commit { ref call, rule, next } => {
                let outcome = self.constant(Exit::Accept(rule).to_word());
                self.store(frame::OUTCOME, outcome);
                self.host_call(call);
                self.computed = Computed::default();
                Some(next)
            }
            Kind::AcceptNoted => {
                let outcome = self.load(self.frame, frame::OUTCOME.0 as i32, 8);
                self.builder.ins().return_(&[outcome]);
                None
            }
            Kind::Accept | Kind::Reject | Kind::End(_) => unreachable!("the caller lowers endings"),
        }
    }
}
