//! What every hooked call does, whatever its table's format: choose the engine, count and time.

use std::{
    ffi::{CStr, c_char},
    fs::File,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Once,
        atomic::{AtomicPtr, AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use matchjit_engine::{Error, Fault};
use matchjit_jit::{Compilable, Matcher, Options, Scratch};
use matchjit_protocol::{Counters, Engine, Server, ticks};
use matchjit_tables::{Root, RootId, Rule, Table};

use crate::{
    settings::{SETTINGS, stop, warn},
    trace::{Matched, Watcher, traced},
};

/// Under `auto`, the calls after which a root is compiled. By then LLVM's executor has spent about
/// as long on it as compiling a typical root takes.
const HOT_CALLS: u32 = 20_000;

/// One call of an executor, in one of the formats.
pub trait Call: Sized {
    type Format: Compilable;
    /// What is fixed for the table, beside its bytes.
    type Constants;

    /// Runs on a table's first call. It fails if the call is not what the relinker took it for.
    fn describe(&self) -> Result<Description<Self>, &'static str>;
    fn opcode(&self) -> u32;
    /// Whether LLVM deals with the opcode before it reads the table.
    fn is_untabled(&self) -> bool;

    /// Lets the C++ side look at the IR before and after the call.
    fn watch(&self, watcher: Watcher);

    /// Returns whether a rule matched.
    fn run_stock(&self) -> bool;
    fn run_compiled(
        &self,
        matcher: &Matcher<Self::Format>,
        constants: &Self::Constants,
        scratch: &mut Scratch<Self::Format>,
    ) -> Result<Option<Rule>, Error>;
    fn interpret(
        &self,
        root: &Root<Self::Format>,
        constants: &Self::Constants,
        scratch: &mut Scratch<Self::Format>,
    ) -> Result<Option<Rule>, Error>;
}

pub struct Description<C: Call> {
    /// The address of the table, which lives as long as LLVM does.
    pub table: *const u8,
    /// The layout of the IR that every call of this kind passes.
    pub layout: <C::Format as Compilable>::Layout,
    pub constants: C::Constants,
}

/// One hooked executor. The C++ side has a static one for each table.
#[repr(C)]
pub struct Hook<C: Call> {
    name: *const c_char,
    table_size: usize,
    table: AtomicPtr<Hooked<C>>,
}

struct Hooked<C: Call> {
    name: String,
    engine: Engine,
    counters: Option<&'static Counters>,
    trace: Option<File>,
    matcher: Matcher<C::Format>,
    constants: C::Constants,
    /// How often each root has been called, up to [`HOT_CALLS`].
    heat: Box<[AtomicU32]>,
}

impl<C: Call> Hook<C> {
    /// Serves a call, and returns whether a rule matched. It never unwinds.
    #[inline(always)]
    pub fn execute(&self, call: &C) -> bool {
        let served = catch_unwind(AssertUnwindSafe(|| {
            // SAFETY: only `set_up` stores a pointer, to something that it leaked.
            let known = unsafe { self.table.load(Ordering::Acquire).as_ref() };
            known.unwrap_or_else(|| self.set_up(call)).execute(call)
        }));
        served.unwrap_or_else(|_| stop("internal error"))
    }

    #[cold]
    fn set_up(&self, call: &C) -> &Hooked<C> {
        // SAFETY: the name is a string literal.
        let name = unsafe { CStr::from_ptr(self.name) }.to_string_lossy().into_owned();
        let fail = |cause: &dyn std::fmt::Display| -> ! { stop(format!("{name}: {cause}")) };
        let Description { table, layout, constants } = call.describe().unwrap_or_else(|e| fail(&e));
        // SAFETY: the relinker took the size from the symbol of this constant array.
        let bytes = unsafe { std::slice::from_raw_parts(table, self.table_size) };
        let table = Table::new(bytes).unwrap_or_else(|error| fail(&error));
        let heat = table.root_ids().map(|_| AtomicU32::new(0)).collect();
        // SAFETY: the layout comes from the headers of the LLVM whose IR this is given.
        let matcher = unsafe { Matcher::with_layout(table, layout, Options::default()) };
        let counters = SETTINGS.counters(&name).unwrap_or_else(|error| fail(&error));
        let trace = SETTINGS.trace().unwrap_or_else(|error| fail(&error));
        let own = Box::new(Hooked {
            name,
            engine: SETTINGS.engine,
            counters,
            trace,
            matcher,
            constants,
            heat,
        });

        let (none, own) = (std::ptr::null_mut(), Box::into_raw(own));
        let raced = self.table.compare_exchange(none, own, Ordering::AcqRel, Ordering::Acquire);
        // SAFETY: both pointers are leaked boxes. If another thread won, ours was never shared.
        unsafe { &*raced.map_or_else(|first| (drop(Box::from_raw(own)), first).1, |_| own) }
    }
}

impl<C: Call> Hooked<C> {
    #[inline(always)]
    fn execute(&self, call: &C) -> bool {
        if let Some(file) = &self.trace {
            return self.execute_traced(call, file);
        }
        let start = self.counters.map(|counters| (counters, ticks()));
        let (server, matched) = self.serve(call);
        if let Some((counters, start)) = start {
            counters.ticks.fetch_add(ticks().saturating_sub(start), Ordering::Relaxed);
            counters.calls[server as usize].fetch_add(1, Ordering::Relaxed);
        }
        matched.is_some()
    }

    #[cold]
    fn execute_traced(&self, call: &C, file: &File) -> bool {
        if call.is_untabled() {
            return call.run_stock();
        }
        traced(file, &self.name, &|| self.serve(call).1, |watcher| call.watch(watcher)).is_some()
    }

    #[inline(always)]
    fn serve(&self, call: &C) -> (Server, Matched) {
        let stock = |server| (server, call.run_stock().then_some(None));
        if call.is_untabled() {
            return stock(Server::Untabled);
        }
        let is_due = |engine| engine == Engine::Auto && self.warm_up(self.root(call));
        if (self.engine == Engine::Jit || is_due(self.engine))
            && let Some(rule) = self.compiled(call)
        {
            (Server::Jit, rule.map(Some))
        } else if self.engine == Engine::Interp {
            (Server::Interp, self.interpreted(call).map(Some))
        } else {
            stock(Server::Llvm)
        }
    }

    #[inline]
    fn root(&self, call: &C) -> RootId {
        self.matcher.table().root_id(call.opcode())
    }

    /// Counts a call, and says whether the root is hot. A count lost to a race does no harm.
    #[inline]
    fn warm_up(&self, root: RootId) -> bool {
        let heat = &self.heat[root.index()];
        let calls = heat.load(Ordering::Relaxed);
        if calls < HOT_CALLS {
            heat.store(calls + 1, Ordering::Relaxed);
        }
        calls == HOT_CALLS
    }

    /// `None` leaves the call to LLVM's executor.
    #[inline(always)]
    fn compiled(&self, call: &C) -> Option<Option<Rule>> {
        Scratch::with(
            #[inline(always)]
            |scratch| {
                let result = call.run_compiled(&self.matcher, &self.constants, scratch);
                let matched = result.map_err(|error| self.recover(call, error)).ok();
                if let Some(time) = scratch.take_compile_time() {
                    self.count_compile_time(time);
                }
                matched
            },
        )
    }

    #[inline(never)]
    fn interpreted(&self, call: &C) -> Option<Rule> {
        let (table, root) = (self.matcher.table(), self.root(call));
        let start = (!table.is_decoded(root)).then(Instant::now);
        let root = table.root(root).unwrap_or_else(|error| self.fail(error.into()));
        if let Some(start) = start {
            self.count_compile_time(start.elapsed());
        }
        let result = Scratch::with(|scratch| call.interpret(root, &self.constants, scratch));
        result.unwrap_or_else(|error| self.fail(error))
    }

    #[cold]
    fn count_compile_time(&self, time: Duration) {
        if let Some(counters) = self.counters {
            counters.compile_ns.fetch_add(time.as_nanos() as u64, Ordering::Relaxed);
        }
    }

    /// Returns only if LLVM's executor may take over: under `auto`, when nothing was emitted.
    #[cold]
    fn recover(&self, call: &C, error: Error) {
        static WARNED: Once = Once::new();
        if self.engine != Engine::Auto || matches!(error, Error::Fault(_)) {
            self.fail(error);
        }
        self.heat[self.root(call).index()].store(HOT_CALLS + 1, Ordering::Relaxed);
        WARNED.call_once(|| warn(format!("{}: {error}; using LLVM's executor", self.name)));
    }

    #[cold]
    fn fail(&self, error: Error) -> ! {
        stop(format!("{}: {error}", self.name))
    }
}

/// Turns the C++ side's report that it could not carry out an emit step into a fault.
#[inline]
pub fn require(done: bool, otherwise: &str) -> Result<(), Fault> {
    if done { Ok(()) } else { Err(Fault::new(otherwise)) }
}
