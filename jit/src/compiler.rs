//! A table, with all the settings that its code depends on.

use std::sync::Arc;

use matchjit_engine::Error;
use matchjit_tables::{Root, RootId, Table};

use crate::{Options, format::Compilable, plan::Draft, specialise::Answer};

pub struct Compiler<F: Compilable> {
    pub table: Arc<Table<F>>,
    pub layout: Option<F::Layout>,
    pub options: Options,
}

impl<F: Compilable> Compiler<F> {
    /// Translates a root into a graph, for a host that gives these answers.
    pub fn draft(&self, root: RootId, answer: Answer<'_>) -> Result<Draft, Error> {
        let (layout, expressions) = (self.layout.as_ref(), self.table.expressions());
        let draft = |root: &Root<F>| Draft::new(root, layout, expressions, answer, self.options);
        // Compiled code does not need the decoded root, so a root decoded here is not memoised.
        Ok(if self.table.is_decoded(root) {
            draft(self.table.root(root)?)
        } else {
            draft(&self.table.decode(root)?)
        })
    }
}
