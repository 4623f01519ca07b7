//! Compiles a record host's loop to plain data, which any thread or process can install.

use matchjit_engine::{Error, record::Description};
use matchjit_tables::{Table, gisel::Gisel};
use serde::{Deserialize, Serialize};

use super::{
    data::{DataLayout, Sizes},
    ending::Ending,
    translate::translate,
};
use crate::{
    Options, Pass, code, optimise::optimise, plan::MAX_BACKTRACKING_NODES, with_large_stack,
};

/// The loop's machine code, which holds no address.
#[derive(Clone, Serialize, Deserialize)]
pub struct Code {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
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
    mut options: Options,
) -> Result<Code, Error> {
    code::require_compiler()?;
    with_large_stack(|| {
        let translated = translate(table, description, sizes, options);
        let (builder, findings) = translated.map_err(code::failed)?;
        let mut graph = builder.finish();
        optimise(&mut graph, options);
        if graph.nodes.len() > MAX_BACKTRACKING_NODES {
            options = options.without(Pass::AllocateWell);
        }
        let records = |ending: &Ending| match ending {
            Ending::Emit(emission) => emission.records.len(),
            Ending::Return(_) => 0,
        };
        Ok(Code {
            bytes: code::compile_loop(&graph, &findings.endings, sizes.machine, options)?,
            max_records: findings.endings.iter().map(records).max().unwrap_or(0),
            data: findings.data,
            is_loaded: false,
        })
    })
}
