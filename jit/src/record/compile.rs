//! Compiles a record host's loop to plain data, which any thread or process can install.

use matchjit_engine::{Error, record::Description};
use matchjit_exec::record::{Code, data::Sizes};
use matchjit_tables::{Table, gisel::Gisel};
use target_lexicon::Triple;

use super::{ending::Ending, translate::translate};
use crate::{
    Options, Pass, code, lower::lower_loop, optimise::optimise, split::Split, with_large_stack,
};

/// Going from one part to another is slow, so a loop stays in one function until it has this many
/// parts' worth of nodes. Beyond that, Cranelift would take seconds and gigabytes.
const UNSPLIT_PARTS: usize = 25;

pub fn compile(
    table: &Table<Gisel>,
    description: &Description,
    sizes: Sizes,
    options: Options,
) -> Result<Code, Error> {
    with_large_stack(|| {
        let translated = translate(table, description, sizes, options);
        let (builder, findings) = translated.map_err(code::failed)?;
        let mut graph = builder.finish();
        optimise(&mut graph, options);
        let isa = code::isa(Triple::host(), options)?;
        let in_parts_of = |nodes| -> Result<Vec<_>, Error> {
            let split = Split::new(&graph, nodes);
            let compile = |part| {
                let endings = &findings.endings;
                let lower =
                    || lower_loop(&graph, (&split, part), endings, sizes.machine, &*isa, options);
                Ok(code::compile_bounded(lower, &isa, options)?.code_buffer().to_vec().into())
            };
            (0..split.parts.len()).map(compile).collect()
        };
        // The single-pass allocator's frames grow with the function.
        let parts = if options.has(Pass::AllocateWell) { UNSPLIT_PARTS } else { 1 };
        let is_small = graph.nodes.len() <= options.part_nodes.saturating_mul(parts);
        // One function can still fail, if its frame would be too large.
        let whole = is_small.then(|| in_parts_of(usize::MAX).ok()).flatten();
        let parts = whole.map_or_else(|| in_parts_of(options.part_nodes), Ok)?;
        let records = |ending: &Ending| match ending {
            Ending::Emit(emission) => emission.records.len(),
            Ending::Return(_) => 0,
        };
        Ok(Code {
            parts,
            max_records: findings.endings.iter().map(records).max().unwrap_or(0),
            data: findings.data,
        })
    })
}
