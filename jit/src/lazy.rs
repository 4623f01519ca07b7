//! A root whose parts are compiled when a match first reaches them.

use std::sync::Arc;

use matchjit_engine::Error;
use matchjit_exec::{
    Function,
    gate::Shared,
    program::{Code, Program},
};

use crate::{Answer, Plan, store::Store, with_large_stack};

/// One function, and what keeps it alive.
type Part = (Option<Function>, Arc<dyn Code>);

pub struct Lazy {
    plan: Plan,
    store: Arc<dyn Store>,
    parts: Box<[Shared<Result<Part, Error>>]>,
}

impl Lazy {
    pub fn new(plan: Plan, store: Arc<dyn Store>) -> Self {
        Self { parts: (0..plan.part_count()).map(|_| Shared::default()).collect(), plan, store }
    }

    pub fn program(self: Arc<Self>) -> Program {
        Program { lists: self.plan.lists.clone(), code: self }
    }

    /// Whether a host that gives these answers can use it too.
    pub fn suits(&self, answer: Answer<'_>) -> bool {
        self.plan.assumptions.hold(answer)
    }

    /// Compiles the parts that no match has reached yet.
    pub fn compile_rest(&self) -> Result<(), Error> {
        (0..self.parts.len()).try_for_each(|part| self.part(part).map(drop))
    }
}

impl Code for Lazy {
    fn whole(&self) -> Option<&[Function]> {
        None
    }

    fn ready(&self, part: usize) -> Option<Function> {
        self.parts[part].get()?.as_ref().ok()?.0
    }

    fn part(&self, part: usize) -> Result<Option<Function>, Error> {
        let Some(cell) = self.parts.get(part) else { return Ok(None) };
        let compile = || {
            let code = self.store.build_part(&self.plan, part)?;
            Ok((code.ready(0), code))
        };
        Ok(cell.get_or_make(|| with_large_stack(compile)).as_ref().map_err(Error::clone)?.0)
    }
}
