//! Where a matcher's code comes from. The library keeps it in memory, and inside LLVM it is cached.

use std::sync::Arc;

use matchjit_engine::Error;
use matchjit_exec::{
    memory::Executable,
    program::{Code, Program},
};

use crate::{Answer, Plan};

/// One root of a table, for one configuration of the host.
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    /// A hash of all that its code depends on, beside the table, the compiler and the host's answers.
    pub hash: u128,
    /// The root's first opcode, or `None` for the root of all the opcodes that have none.
    pub opcode: Option<u32>,
}

/// Optimises a root.
pub type Planner = Box<dyn FnOnce() -> Result<Plan, Error> + Send>;
/// Compiles and installs all of a root. In the background it may give up, and return `None`.
pub type Builder = Box<dyn FnOnce(Planner) -> Result<Option<Program>, Error> + Send>;

/// Turns plans into code that can run, and may keep that for later processes.
///
/// # Safety
///
/// What it gives must be the compiler's code for the plan or the unit that it was asked about.
pub unsafe trait Store: Send + Sync {
    /// Whether a root is compiled whole even if a match is waiting for its first part.
    fn wants_whole_programs(&self) -> bool {
        false
    }

    /// Code that was kept, if it is right for a host that gives these answers.
    fn load(&self, _unit: Unit, _answer: Answer<'_>) -> Option<Program> {
        None
    }

    /// Whether a root is worth compiling in the background, after so many matches without its code.
    fn is_due(&self, _misses: u32) -> bool {
        true
    }

    /// Prepares to compile a root, on the selecting thread.
    fn builder(self: Arc<Self>, unit: Unit, is_in_background: bool) -> Builder;

    /// Compiles and installs one part alone.
    fn build_part(&self, plan: &Plan, part: usize) -> Result<Arc<dyn Code>, Error>;

    /// Called when compiling in the background has failed, and the match goes on without code.
    fn report(&self, _error: &Error) {}
}

pub(crate) struct InMemory;

// SAFETY: it gives only what the plan has just compiled.
unsafe impl Store for InMemory {
    fn builder(self: Arc<Self>, _: Unit, _: bool) -> Builder {
        Box::new(|planner| {
            let plan = planner()?;
            let compile = |part| Ok(plan.compile(part)?.code_buffer().to_vec());
            let parts = (0..plan.part_count()).map(compile).collect::<Result<Vec<_>, Error>>()?;
            Ok(Some(Program { code: Arc::new(Executable::new(parts)?), lists: plan.lists }))
        })
    }

    fn build_part(&self, plan: &Plan, part: usize) -> Result<Arc<dyn Code>, Error> {
        Ok(Arc::new(Executable::new([plan.compile(part)?.code_buffer()])?))
    }
}
