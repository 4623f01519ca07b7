//! Compares the engines, whatever the table's format.

use std::{
    fmt::{self, Debug},
    sync::Arc,
};

use matchjit_engine::Error;
use matchjit_exec::{Request, Scratch};
use matchjit_jit::{Compilable, Matcher, Options};
use matchjit_tables::{Expressions, Rule, Table};
use serde::{Deserialize, Serialize};

/// How much the mock target changes the IR during a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mutation {
    /// It leaves the IR alone.
    #[default]
    None,
    /// It adds to the IR, so that the IR's arrays are reallocated.
    Grow,
    /// It also changes what a rule has already looked at.
    Rewrite,
}

/// All that a match did.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome<I> {
    /// The rule that was chosen.
    pub result: Result<Option<Rule>, Error>,
    /// The IR afterwards.
    pub ir: I,
    /// The calls of target code that may have had effects, in order.
    pub log: Vec<String>,
}

/// An input to a table: IR for a built-in host, and the answers of its target code.
///
/// # Safety
///
/// [`Case::layout`] must describe each IR that [`Case::run`] and [`Case::outcome`] give to compiled
/// code, for every case whose [`Case::mutation`] is at most that of the layout.
pub unsafe trait Case {
    /// The format of the table.
    type Format: Compilable;
    /// The built-in IR.
    type Ir: Debug + PartialEq;

    /// The layout of the built-in IR, with the strongest promises that hold under `mutation`.
    fn layout(mutation: Mutation) -> <Self::Format as matchjit_exec::MatchState>::Layout;
    /// The opcode of what is to be selected.
    fn opcode(&self) -> u32;
    /// What its mock target does to the IR.
    fn mutation(&self) -> Mutation;
    /// A copy of its IR.
    fn ir(&self) -> Self::Ir;
    /// Runs an engine on `ir`, a copy from [`Case::ir`].
    fn run(
        &self,
        engine: Engine<'_, Self::Format>,
        ir: &mut Self::Ir,
        log: &mut Log,
        scratch: &mut Scratch<Self::Format>,
    ) -> Result<Option<Rule>, Error>;

    /// Runs an engine on a fresh copy of the IR, and returns the result, the IR and the call log.
    fn outcome(
        &self,
        engine: Engine<'_, Self::Format>,
        scratch: &mut Scratch<Self::Format>,
    ) -> Outcome<Self::Ir> {
        let (mut ir, mut log) = (self.ir(), Log(Some(Vec::new())));
        let result = self.run(engine, &mut ir, &mut log, scratch);
        Outcome { result, ir, log: log.0.unwrap_or_default() }
    }
}

/// What runs a [`Case`].
pub enum Engine<'a, F: Compilable> {
    /// The interpreter.
    Interp(&'a Table<F>),
    /// Compiled code.
    Jit(&'a Matcher<F>),
}

impl<'a, F: Compilable> Engine<'a, F> {
    /// The hooks that the table evaluates. The mock target must do the same.
    #[inline]
    pub fn expressions(&self) -> &'a Expressions {
        match *self {
            Self::Interp(table) => table.expressions(),
            Self::Jit(matcher) => matcher.table().expressions(),
        }
    }

    /// Runs one match.
    #[inline(always)]
    pub fn run(
        self,
        request: &mut impl Request<F>,
        scratch: &mut Scratch<F>,
    ) -> Result<Option<Rule>, Error> {
        match self {
            Self::Interp(table) => {
                let root = table.root(table.root_id(request.opcode()))?;
                Ok(request.interpret(root, scratch.state(), &mut ())?)
            }
            Self::Jit(matcher) => matcher.select(request, scratch),
        }
    }
}

/// The calls of target code that may have had effects. The default keeps none, for benchmarks.
#[derive(Debug, Default)]
pub struct Log(Option<Vec<String>>);

impl Log {
    pub(crate) fn push(&mut self, call: fmt::Arguments<'_>) {
        self.0.iter_mut().for_each(|calls| calls.push(call.to_string()));
    }

    pub(crate) fn len(&self) -> usize {
        self.0.as_ref().map_or(0, Vec::len)
    }
}

/// Compiled code did not do what the interpreter did.
#[derive(Debug)]
pub struct Mismatch<I> {
    /// How that code was compiled.
    pub engine: String,
    /// What the interpreter did.
    pub expected: Outcome<I>,
    /// What the code did.
    pub found: Outcome<I>,
}

impl<I: Debug> fmt::Display for Mismatch<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { engine, expected, found } = self;
        let part = match () {
            () if expected.result != found.result => "result",
            () if expected.log != found.log => "calls",
            () => "IR",
        };
        write!(
            f,
            "compiled code differs in its {part}\nengine: {engine}\ninterpreter: {expected:?}\ncompiled: {found:?}"
        )
    }
}

struct Compiled<F: Compilable> {
    name: String,
    /// The strongest mutation under which this matcher's layout is still valid.
    tolerates: Mutation,
    matcher: Matcher<F>,
}

/// One table, compiled in several ways.
pub struct Engines<C: Case> {
    table: Arc<Table<C::Format>>,
    compiled: Vec<Compiled<C::Format>>,
}

impl<C: Case> Engines<C> {
    /// Starts with the interpreter as the only engine.
    pub fn new(table: impl Into<Arc<Table<C::Format>>>) -> Self {
        Self { table: table.into(), compiled: Vec::new() }
    }

    /// Adds code that reads the IR through the host's traits.
    pub fn with_calls(mut self, options: Options) -> Self {
        let matcher = Matcher::new(Arc::clone(&self.table), options);
        let name = format!("no layout, {options:?}");
        self.compiled.push(Compiled { name, tolerates: Mutation::Rewrite, matcher });
        self
    }

    /// Adds compiled code that loads directly from the IR. It runs only on cases whose mutation is
    /// at most `tolerates`.
    pub fn with_loads(mut self, options: Options, tolerates: Mutation) -> Self {
        let table = Arc::clone(&self.table);
        // SAFETY: only `compare` runs this matcher, and only on cases whose mutation is at most
        // `tolerates`. Implementors of `Case` promise that the layout describes the IR of such
        // cases.
        let matcher = unsafe { Matcher::with_layout(table, C::layout(tolerates), options) };
        let name = format!("a layout for mutation {tolerates:?}, {options:?}");
        self.compiled.push(Compiled { name, tolerates, matcher });
        self
    }

    /// Runs a case on every engine, and returns the common outcome or the first mismatch.
    pub fn compare(
        &self,
        case: &C,
        scratch: &mut Scratch<C::Format>,
    ) -> Result<Outcome<C::Ir>, Box<Mismatch<C::Ir>>> {
        let expected = case.outcome(Engine::Interp(&self.table), scratch);
        for engine in self.compiled.iter().filter(|engine| case.mutation() <= engine.tolerates) {
            let found = case.outcome(Engine::Jit(&engine.matcher), scratch);
            if found != expected {
                return Err(Box::new(Mismatch { engine: engine.name.clone(), expected, found }));
            }
        }
        Ok(expected)
    }
}
