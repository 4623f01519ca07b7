//! One root on its way from a table to machine code.

use cranelift_codegen::{CompiledCode, ir};
use cranelift_entity::SecondaryMap;
use matchjit_engine::Error;
use matchjit_exec::script::Scripts;
use matchjit_tables::{Expressions, Lists, Root};
use target_lexicon::Triple;

use crate::{
    Compilable, Options, Pass, code,
    format::Setting,
    graph::{Builder, Graph, NodeId},
    lower::lower,
    optimise::{cold_nodes, optimise, share_tails},
    specialise::{Answer, Assumptions, Oracle},
    split::Split,
};

/// A larger graph gets Cranelift's single-pass register allocator, since the backtracking one would
/// take seconds. Only the root for intrinsics is that large, and each of its rules seldom runs.
const MAX_BACKTRACKING_NODES: usize = 80_000;

/// A root's graph before optimisation. Later stages never query the host, so any thread can run
/// them.
pub struct Draft {
    assumptions: Assumptions,
    graph: Graph,
    lists: Lists,
    options: Options,
    batch: fn(&mut Graph),
}

impl Draft {
    pub fn new<F: Compilable>(
        root: &Root<F>,
        layout: Option<&F::Layout>,
        expressions: &Expressions,
        answer: Answer<'_>,
        options: Options,
    ) -> Self {
        let mut oracle = Oracle::new(answer, options);
        let mut scripts = options.batches().then(|| Scripts::new(root.lists()));
        let setting = Setting { layout, expressions, scripts: scripts.as_mut() };
        let graph = F::translate(root, setting, &mut oracle, Builder::new(options));
        let lists = scripts.map_or_else(|| root.lists().clone(), Scripts::finish);
        Self { assumptions: oracle.assumptions, graph, lists, options, batch: F::batch }
    }

    pub fn optimise(self) -> Result<Plan, Error> {
        self.optimise_for(Triple::host())
    }

    pub fn optimise_for(self, host: Triple) -> Result<Plan, Error> {
        let Self { assumptions, mut graph, lists, mut options, batch } = self;
        optimise(&mut graph, options);
        if options.batches() {
            batch(&mut graph);
        }
        if graph.nodes.len() > MAX_BACKTRACKING_NODES {
            options = options.without(Pass::AllocateWell);
        }
        let split = Split::new(&graph, options.part_nodes);
        if options.has(Pass::ShareTails) {
            share_tails(&mut graph, &split);
        }
        let is_cold =
            if options.has(Pass::ColdLast) { cold_nodes(&graph) } else { SecondaryMap::new() };
        Ok(Plan {
            assumptions,
            graph,
            lists,
            isa: code::isa(host, options)?,
            split,
            is_cold,
            options,
        })
    }
}

/// An optimised root, whose parts can be compiled in any order.
pub struct Plan {
    /// What its code takes for granted about the host.
    pub assumptions: Assumptions,
    /// The lists that its calls refer to.
    pub lists: Lists,
    /// The code generator.
    pub isa: code::Isa,
    pub(crate) graph: Graph,
    split: Split,
    is_cold: SecondaryMap<NodeId, bool>,
    options: Options,
}

impl Plan {
    /// 0 if every match is rejected without a single test.
    pub fn part_count(&self) -> usize {
        self.split.parts.len()
    }

    pub(crate) fn lower(&self, part: usize) -> ir::Function {
        let Self { graph, split, is_cold, isa, options, .. } = self;
        lower(graph, split, &split.parts[part], is_cold, &**isa, *options)
    }

    /// Machine code for one part.
    pub fn compile(&self, part: usize) -> Result<CompiledCode, Error> {
        code::compile_bounded(|| self.lower(part), &self.isa, self.options)
    }
}
