//! One table inside LLVM, and the choice of who serves each of its calls.

use std::{
    ffi::CStr,
    fmt::Display,
    fs::File,
    sync::{Arc, LazyLock, OnceLock, atomic::Ordering},
    time::{Duration, Instant},
};

use matchjit_abi::{HookState, Served};
use matchjit_engine::Error;
use matchjit_exec::{EntryPoint, Function, Request, Scratch, memory::Executable};
use matchjit_jit::{Matcher, with_large_stack};
use matchjit_protocol::changes::{Changes, fingerprint};
use matchjit_protocol::{CodeCache, Counters, Engine, ServedBy, TRACE_FILE};
use matchjit_tables::{Release, RootId, Rule, StepKind, Table};

use crate::{
    call::Call,
    changed::Changed,
    code::CodeStore,
    fatal::stop,
    profiler::Profiler,
    settings::{SETTINGS, library_engine},
    text::write_names,
    trace::{Matched, traced},
};

/// The engine that was asked for, unless that is `auto` and compiled code would do harm.
static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    if SETTINGS.engine != Engine::Auto {
        return SETTINGS.engine;
    }
    let obstacle = sanitizer().map(|name| format!("{name} would report the thread that compiles"));
    match obstacle.or_else(|| Executable::new([[0]]).err().map(|error| error.to_string())) {
        Some(cause) => {
            SETTINGS.warn_of_fallback(&cause);
            Engine::Llvm
        }
        None => Engine::Auto,
    }
});

/// The name of a sanitizer in this process that needs all code to be instrumented. It would see our
/// thread's C library calls, but neither the locks nor the stores around them.
fn sanitizer() -> Option<&'static str> {
    let all = [(c"__tsan_init", "ThreadSanitizer"), (c"__msan_init", "MemorySanitizer")];
    // SAFETY: each name is a C string, and the address is only compared with null.
    let is_there =
        |symbol: &CStr| !unsafe { libc::dlsym(libc::RTLD_DEFAULT, symbol.as_ptr()) }.is_null();
    let found = all.into_iter().find(|(symbol, _)| is_there(symbol));
    // SAFETY: `dlerror` has no preconditions. It clears the error of a failed `dlsym`, which the
    // program must not see.
    unsafe { libc::dlerror() };
    found.map(|(_, name)| name)
}

pub struct Hooked<C: Call> {
    name: String,
    engine: Engine,
    pub counters: Option<&'static Counters>,
    trace: Option<File>,
    profiler: Option<Profiler>,
    matcher: Matcher<C::Format>,
    /// If the user has changed the rules, this serves every call.
    changed: Option<Changed<C>>,
    pub constants: C::Constants,
    /// The first configuration that got compiled code. The C++ side calls that code directly.
    usual: OnceLock<Box<[u64]>>,
}

impl<C: Call> Hooked<C> {
    /// # Safety
    ///
    /// The table of `call` must have `size` bytes. `identity` keys the code cache, so it must
    /// change whenever the table, the host functions or the compiler do.
    pub unsafe fn new(
        name: String,
        identity: String,
        size: usize,
        release: Release,
        call: C,
    ) -> Self {
        let fail = |cause: &dyn Display| -> ! { stop(format!("{name}: {cause}")) };
        let info = call.table_info().unwrap_or_else(|error| fail(&error));
        // SAFETY: the caller promises that the table has `size` bytes, and it is a constant array.
        let bytes = unsafe { std::slice::from_raw_parts(info.table, size) };
        let table = || Table::new(bytes, release).unwrap_or_else(|error| fail(&error));
        let matcher = |table, name: &str, identity, falls_back| {
            // SAFETY: the C++ host computes the layout from the headers of the LLVM whose IR it passes.
            let matcher = unsafe { Matcher::with_layout(table, info.layout, SETTINGS.options) };
            // SAFETY: the caller promises that `identity` changes with the table, the host functions
            // and the compiler. Any changes to the table are added to it below.
            let cache = unsafe { SETTINGS.cache(identity) };
            matcher.with_store(Arc::new(CodeStore::new(name, cache, falls_back)))
        };
        let changed = SETTINGS.changes(&name).unwrap_or_else(|error| fail(&error)).map(|file| {
            let changes = Changes::from_bytes(&file)
                .unwrap_or_else(|| fail(&"its changes are from another matchjit"));
            if changes.installed != fingerprint(bytes) {
                fail(&"its rules were changed for another LLVM; see --llvm-config");
            }
            let hash = xxhash_rust::xxh3::xxh3_128(&file);
            let matcher = |table, name: &str| {
                matcher(table, name, format!("{identity} {name} {hash:x}"), false)
            };
            Changed::new(&name, changes, (table(), info.constants), matcher)
                .unwrap_or_else(|error| fail(&error))
        });
        let matcher = matcher(table(), &name, identity, true);
        let counters = SETTINGS.counters(&name).unwrap_or_else(|error| {
            SETTINGS.warn_once(format!("statistics cannot be kept: {error}"));
            None
        });
        let trace = SETTINGS.log(TRACE_FILE).unwrap_or_else(|error| fail(&error));
        let profiler = changed.is_none().then(|| Profiler::asked_for(&name, matcher.table(), true));
        let profiler = profiler.and_then(|asked| asked.unwrap_or_else(|error| fail(&error)));
        let falls_back = *ENGINE != SETTINGS.engine;
        let engine = if changed.is_some() && falls_back { Engine::Interp } else { *ENGINE };
        write_names(call, &name, matcher.table()).unwrap_or_else(|error| fail(&error));
        let constants = info.constants;
        Self {
            name,
            engine,
            counters,
            trace,
            profiler,
            matcher,
            changed,
            constants,
            usual: OnceLock::new(),
        }
    }

    /// The table that `call` is for.
    #[inline]
    pub fn of(call: C) -> &'static Self {
        // SAFETY: the C++ side calls `set_up` first, which stores a `Self` that is never freed.
        unsafe { &*call.hook().table.load(Ordering::Acquire).cast() }
    }

    /// The engine to credit with calls on the C++ fast path, or `None` if every call must reach
    /// Rust.
    pub fn fast_path(&self) -> Option<ServedBy> {
        let sees_every_call = self.trace.is_some()
            || self.profiler.is_some()
            || self.changed.is_some()
            || SETTINGS.code_cache == CodeCache::Fill;
        (!sees_every_call).then_some(match self.engine {
            Engine::Auto | Engine::Jit => ServedBy::Jit,
            Engine::Interp => ServedBy::Interp,
            Engine::Llvm => ServedBy::Llvm,
        })
    }

    /// One bit for each opcode, from 0 up, set if it is rejected without a single test.
    pub fn ruleless(&self) -> impl Iterator<Item = u64> {
        /// A rejection takes a byte or two, and anything longer is not worth decoding now.
        const MAX_BYTES: usize = 16;
        let table = self.matcher.table();
        let other =
            (table.root_size(RootId::OTHER) <= MAX_BYTES).then(|| table.root(RootId::OTHER));
        let rejects =
            matches!(other, Some(Ok(root)) if matches!(root.body()[0].kind, StepKind::Reject));
        let word = move |first: u32| {
            let known = first..(first + u64::BITS).min(table.opcode_limit() as u32);
            let ruled = known.filter(|&opcode| table.root_id(opcode) != RootId::OTHER);
            !ruled.fold(0, |bits, opcode| bits | 1 << (opcode - first))
        };
        (0..).step_by(u64::BITS as usize).take_while(move |_| rejects).map(word)
    }

    pub fn execute(&'static self, call: C) -> Served {
        let Some(file) = &self.trace else {
            // If we decline, the C++ side calls LLVM's executor, so no Rust frame is on its stack.
            let served = self.serve(call, Some(call.hook()));
            let (served_by, matched) = served.unwrap_or((ServedBy::Llvm, None));
            return Served {
                by: served_by,
                matched: matched.is_some(),
                is_declined: served.is_none(),
                rule: matched.map_or(0, |rule| rule.0),
            };
        };
        let serve = || -> Matched {
            self.serve(call, None)
                .map_or_else(|| call.run_stock().then_some(None), |(_, rule)| rule.map(Some))
        };
        let matched = traced(file, &self.name, &serve, |watcher| call.watch(watcher));
        // Nothing is counted while a trace is written.
        Served { by: ServedBy::Llvm, matched: matched.is_some(), is_declined: false, rule: 0 }
    }

    /// Serves a call, or returns `None` to leave it to LLVM. Given `hook`, this publishes the code
    /// there so that similar calls can bypass Rust.
    fn serve(&'static self, call: C, hook: Option<&HookState>) -> Option<(ServedBy, Option<Rule>)> {
        if let Some(changed) = &self.changed {
            let served = self.with_scratch(|scratch| changed.serve(call, self.engine, scratch));
            return Some(served.unwrap_or_else(|error| self.fail(error)));
        }
        match self.engine {
            Engine::Interp => Some((ServedBy::Interp, self.interpret(call))),
            Engine::Auto | Engine::Jit => {
                Some((ServedBy::Jit, self.run(self.entry(call, hook)?, call)))
            }
            Engine::Llvm => None,
        }
    }

    /// `None` leaves the call to LLVM's executor.
    fn entry(&'static self, call: C, hook: Option<&HookState>) -> Option<&'static EntryPoint> {
        let mut host = call.host(self.constants);
        let request = &call.request(&mut host);
        let entry = self.matcher.ready(request).or_else(|| self.find_entry(request))?;
        let usual = self.usual.get_or_init(|| request.configuration().into());
        if let Some(hook) = hook.filter(|_| usual.iter().eq(request.configuration())) {
            publish::<C>(hook, call.opcode(), usual, entry);
        }
        Some(entry)
    }

    fn find_entry(&'static self, request: &impl Request<C::Format>) -> Option<&'static EntryPoint> {
        self.with_scratch(|scratch| {
            if SETTINGS.code_cache == CodeCache::Fill {
                self.matcher.compile_all(request, scratch).unwrap_or_else(|error| self.fail(error));
            }
            let code = self.matcher.code(library_engine(self.engine), request, scratch);
            code.unwrap_or_else(|error| self.fail(error))
        })
    }

    fn run(&self, entry: &EntryPoint, call: C) -> Option<Rule> {
        let mut host = call.host(self.constants);
        let request = &call.request(&mut host);
        // SAFETY: `entry` comes from `self.matcher` for this call, and `call.address()` is the
        // context that the host functions of `C::direct()` expect.
        self.with_scratch(|scratch| unsafe {
            C::direct().run(entry, request, call.address(), scratch)
        })
        .unwrap_or_else(|error| self.fail(error))
    }

    pub fn part(&self, entry: &EntryPoint, part: u32) -> Function {
        let function = self.with_scratch(|scratch| entry.part(part, scratch));
        function.unwrap_or_else(|error| self.fail(error))
    }

    #[inline(always)]
    fn with_scratch<T>(&self, work: impl FnOnce(&mut Scratch<C::Format>) -> T) -> T {
        Scratch::with(
            #[inline(always)]
            |scratch| {
                let result = work(scratch);
                if let Some(time) = scratch.take_compile_time() {
                    self.count_compile_time(time);
                }
                result
            },
        )
    }

    #[inline(never)]
    fn interpret(&self, call: C) -> Option<Rule> {
        let table = self.matcher.table();
        let root = table.root_id(call.opcode());
        if !table.is_decoded(root) {
            let start = Instant::now();
            with_large_stack(|| drop(table.root(root)));
            self.count_compile_time(start.elapsed());
        }
        let root = table.root(root).unwrap_or_else(|error| self.fail(error.into()));
        let mut host = call.host(self.constants);
        let request = &mut call.request(&mut host);
        let result = Scratch::<C::Format>::with(|scratch| match &self.profiler {
            None => request.interpret(root, scratch.state(), &mut ()),
            Some(profiler) => profiler.interpret(call, request, (table, root), scratch.state()),
        });
        result.unwrap_or_else(|fault| self.fail(fault.into()))
    }

    #[cold]
    fn count_compile_time(&self, time: Duration) {
        if let Some(counters) = self.counters {
            counters.compile_ns.fetch_add(time.as_nanos() as u64, Ordering::Relaxed);
        }
    }

    #[cold]
    fn fail(&self, error: Error) -> ! {
        stop(format!("{}: {error}", self.name))
    }
}

/// Lets the C++ side call an opcode's code directly. `features` must be the same every time.
fn publish<C: Call>(hook: &HookState, opcode: u32, features: &[u64], entry: &'static EntryPoint) {
    use Ordering::{Relaxed, Release};
    // SAFETY: the C++ `TableHook` sets `codes` to a static array of `opcode_count` items.
    let codes = unsafe { matchjit_abi::slice(hook.codes, hook.opcode_count) };
    if let Some(code) = codes.get(opcode as usize)
        && features.len() <= hook.features.len()
    {
        hook.features.iter().zip(features).for_each(|(own, &word)| own.store(word, Relaxed));
        hook.functions.store(C::direct().functions().cast_mut(), Relaxed);
        code.entry.store(std::ptr::from_ref(entry).cast_mut(), Relaxed);
        code.parts.store(entry.parts().cast_mut(), Relaxed);
        code.first.store(entry.first() as *mut _, Release);
    }
}
