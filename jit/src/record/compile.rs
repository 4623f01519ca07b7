//! Compiles a record host's loop to plain data, which any thread or process can install.

use matchjit_engine::{Error, record::Description};
use matchjit_exec::{
    callees::Callee,
    memory::append,
    record::{
        Code, Layout,
        data::{Data, Sizes},
    },
};
use matchjit_tables::{Table, gisel::Gisel};
use target_lexicon::Triple;

use super::{diagram, ending::Ending, translate::translate};
use crate::{
    Options, Pass,
    code::{self, Isa},
    lower::{
        Body,
        helpers::{call_rust, may_move},
        lower_loop,
    },
    optimise::optimise,
    split::Split,
    with_large_stack,
};

/// Going from one part to another is slow, so a loop stays in one function until it has this many
/// parts' worth of nodes. Beyond that, Cranelift would take seconds and gigabytes.
const UNSPLIT_PARTS: usize = 25;

/// Compiles for this machine.
pub fn compile(
    table: &Table<Gisel>,
    description: &Description,
    sizes: Sizes,
    options: Options,
) -> Result<Code, Error> {
    compile_with(&code::isa(Triple::host(), options)?, table, description, sizes, options)
}

/// Compiles for the machine that a target triple names.
pub fn compile_for(
    triple: &str,
    table: &Table<Gisel>,
    description: &Description,
    sizes: Sizes,
) -> Result<Code, Error> {
    let (triple, options) = (triple.parse().map_err(code::failed)?, Options::default());
    compile_with(&code::isa(triple, options)?, table, description, sizes, options)
}

fn compile_with(
    isa: &Isa,
    table: &Table<Gisel>,
    description: &Description,
    sizes: Sizes,
    options: Options,
) -> Result<Code, Error> {
    with_large_stack(|| {
        let translated = translate(table, description, sizes, options);
        let (builders, mut findings) = translated.map_err(code::failed)?;
        let (mut bytes, mut parts, mut first_inner, mut helpers) =
            (Vec::new(), Vec::new(), 0, Vec::new());
        for (builder, has_loop) in builders.into_iter().zip([true, false]) {
            let mut graph = builder.finish();
            optimise(&mut graph, options);
            let decides = options.has(Pass::SkipKnownTests);
            let rewritten = decides
                .then(|| diagram::rewrite(&mut graph, &findings.endings, &mut findings.data));
            let (endings, block_ends) = (
                rewritten.as_ref().unwrap_or(&findings.endings),
                findings.block_scan.map(|scan| scan.0),
            );
            let body = Body {
                graph: &graph,
                endings,
                record_bytes: sizes.machine,
                stride: sizes.inst,
                block_ends,
                has_loop,
            };
            first_inner = parts.len() as u32;
            parts.extend(
                functions(&body, isa, options)?.iter().map(|function| append(&mut bytes, function)),
            );
            if has_loop {
                let scans = Data::MAY_MOVE.into_iter().zip(&findings.move_scans);
                helpers.extend(scans.filter_map(|(callee, scan)| {
                    Some((callee, may_move(scan.as_ref()?, sizes.inst, &graph, &**isa)))
                }));
                helpers.push((Data::CALL_RUST, call_rust(&graph, &**isa)));
            }
        }
        let helper = |(callee, function): (Callee, _)| {
            parts.push(append(&mut bytes, code::compile(function, isa, false)?.code_buffer()));
            Ok((callee.index, parts.len() as u32 - 1))
        };
        let helpers = helpers.into_iter().map(helper).collect::<Result<_, Error>>()?;
        let records = |ending: &Ending| match ending {
            Ending::Emit(emission) => emission.records.len(),
            Ending::Return(_) => 0,
        };
        let max_records = findings.endings.iter().map(records).max().unwrap_or(0);
        Ok(Code {
            bytes,
            layout: Layout { parts, first_inner, helpers, data: findings.data, max_records },
        })
    })
}

/// The machine code of a graph: one function, unless it is large.
fn functions(body: &Body<'_>, isa: &Isa, options: Options) -> Result<Vec<Vec<u8>>, Error> {
    let in_parts_of = |nodes| -> Result<Vec<_>, Error> {
        let split = Split::new(body.graph, nodes);
        let compile = |part| {
            let lower = || lower_loop(body, (&split, part), &**isa, options);
            Ok(code::compile_bounded(lower, isa, options)?.code_buffer().to_vec())
        };
        // A graph that only rejects has no part, but is still entered.
        (0..split.parts.len().max(1)).map(compile).collect()
    };
    // The single-pass allocator's frames grow with the function.
    let parts = if options.has(Pass::AllocateWell) { UNSPLIT_PARTS } else { 1 };
    let is_small = body.graph.nodes.len() <= options.part_nodes.saturating_mul(parts);
    // One function can still fail, if its frame would be too large.
    let whole = is_small.then(|| in_parts_of(usize::MAX).ok()).flatten();
    whole.map_or_else(|| in_parts_of(options.part_nodes), Ok)
}
