//! Stands in for the compiler in a build without Cranelift.

use std::{convert::Infallible, panic::resume_unwind, sync::Arc, thread};

use matchjit_engine::{Error, Fault, record::Description};
use matchjit_exec::{
    MatchState, Request, Scratch,
    record::{Code, data::Sizes},
};
use matchjit_tables::{Rule, Table, gisel::Gisel};

use crate::{Engine, LARGE_STACK, Options};

fn no_compiler<T>() -> Result<T, Error> {
    Err(Error::Compile(Fault::new("matchjit was built without its feature `cranelift`")))
}

/// Fails.
pub fn compile(_: &Table<Gisel>, _: &Description, _: Sizes, _: Options) -> Result<Code, Error> {
    no_compiler()
}

/// Runs `work` on a thread with a large stack, or on this one where threads are refused.
pub fn with_large_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(LARGE_STACK).spawn_scoped(scope, &work) {
            Ok(thread) => thread.join().unwrap_or_else(|payload| resume_unwind(payload)),
            Err(_) => work(),
        }
    })
}

/// A table that can only be interpreted. Its methods are those of the real one.
#[doc(hidden)]
pub struct Matcher<F: MatchState>(Arc<Table<F>>);

#[doc(hidden)]
impl<F: MatchState> Matcher<F> {
    pub fn new(table: impl Into<Arc<Table<F>>>, _: Options) -> Self {
        Self(table.into())
    }

    /// # Safety
    ///
    /// There are no conditions, since the interpreter does not use a layout.
    pub unsafe fn with_layout(table: Table<F>, _: F::Layout, options: Options) -> Self {
        Self::new(table, options)
    }

    pub fn table(&self) -> &Table<F> {
        &self.0
    }

    pub fn interpret(
        &self,
        request: &mut impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        let root = self.0.root(self.0.root_id(request.opcode()))?;
        Ok(request.interpret(root, scratch.state(), &mut ())?)
    }

    pub fn code(
        &self,
        engine: Engine,
        _: &impl Request<F>,
        _: &mut Scratch<F>,
    ) -> Result<Option<Infallible>, Error> {
        if engine == Engine::Jit { no_compiler() } else { Ok(None) }
    }

    pub fn select(
        &self,
        _: &mut impl Request<F>,
        _: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        no_compiler()
    }

    pub fn select_inline(&self, _: &mut impl Request<F>) -> Option<Result<Option<Rule>, Error>> {
        None
    }

    pub fn compile_all(&self, _: &impl Request<F>, _: &mut Scratch<F>) -> Result<(), Error> {
        no_compiler()
    }

    pub fn is_compiled(&self, _: &impl Request<F>) -> bool {
        false
    }
}
