//! Compiles a record host's loop to plain data, which any thread or process can install.

use matchjit_engine::{Error, record::Description};
use matchjit_tables::{Table, gisel::Gisel};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{
    data::{DataLayout, Sizes},
    ending::Ending,
    translate::translate,
};
use crate::{Options, code, optimise::optimise, split::Split, with_large_stack};

/// Going from one part to another is slow, so a loop stays in one function until it has this many
/// parts' worth of nodes. Beyond that, Cranelift would take seconds and gigabytes.
const UNSPLIT_PARTS: usize = 25;

/// The loop's machine code, which holds no address.
#[derive(Clone, Serialize, Deserialize)]
pub struct Code {
    /// One function, unless the table is large.
    pub parts: Vec<ByteBuf>,
    pub data: DataLayout,
    /// The most machine instructions that one rule writes.
    pub max_records: usize,
    /// Whether it came from a precompiled selector, so that Cranelift may be missing.
    #[serde(skip)]
    pub is_loaded: bool,
}

#[inline]
pub fn compile(
    table: &Table<Gisel>,
    description: &Description,
    sizes: Sizes,
    options: Options,
) -> Result<Code, Error> {
    code::require_compiler()?;
    with_large_stack(|| {
        let translated = translate(table, description, sizes, options);
        let (builder, findings) = translated.map_err(code::failed)?;
        let mut graph = builder.finish();
        optimise(&mut graph, options);
        let in_parts_of = |nodes| {
            let split = Split::new(&graph, nodes);
            code::compile_loop(&graph, &split, &findings.endings, sizes.machine, options)
        };
        let is_small = graph.nodes.len() <= options.part_nodes.saturating_mul(UNSPLIT_PARTS);
        // One function can still fail, if its frame would be too large.
        let whole = is_small.then(|| in_parts_of(usize::MAX).ok()).flatten();
        let parts = whole.map_or_else(|| in_parts_of(options.part_nodes), Ok)?;
        let records = |ending: &Ending| match ending {
            Ending::Emit(emission) => emission.records.len(),
            Ending::Return(_) => 0,
        };
        Ok(Code {
            parts: parts.into_iter().map(ByteBuf::from).collect(),
            max_records: findings.endings.iter().map(records).max().unwrap_or(0),
            data: findings.data,
            is_loaded: false,
        })
    })
}
