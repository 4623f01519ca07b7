//! Writes a line for each call, for `matchjit diff`.

use std::{
    ffi::{CStr, c_char, c_void},
    fs::File,
    io::Write,
};

use matchjit_abi::Watcher;
use matchjit_protocol::TraceLine;
use matchjit_tables::Rule;

use crate::fatal::{guarded, stop};

/// Whether a rule matched, and which, unless LLVM's executor served the call.
pub type Matched = Option<Option<Rule>>;

struct Context<'a> {
    serve: &'a dyn Fn() -> Matched,
    matched: Matched,
    table: &'a str,
    file: &'a File,
}

/// Runs `serve` inside `watch`, which hands the watcher to the C++ side.
pub fn traced(
    file: &File,
    table: &str,
    serve: &dyn Fn() -> Matched,
    watch: impl FnOnce(Watcher),
) -> Matched {
    let mut context = Context { serve, matched: None, table, file };
    watch(Watcher { serve: serve_call, report, context: (&raw mut context).cast() });
    context.matched
}

/// # Safety
///
/// `context` must be that of a [`traced`] that has not returned.
unsafe extern "C-unwind" fn serve_call(context: *mut c_void) -> bool {
    // SAFETY: the caller passes the `Context` of a running `traced`, which does not touch it until
    // `watch` returns.
    let context = unsafe { &mut *context.cast::<Context<'_>>() };
    context.matched = guarded(context.serve);
    context.matched.is_some()
}

/// # Safety
///
/// `context` must be that of a [`traced`] that has not returned, and the other pointers C strings.
unsafe extern "C" fn report(
    context: *mut c_void,
    source: *const c_char,
    function: *const c_char,
    instruction: *const c_char,
    digest: u64,
) {
    // SAFETY: the caller passes three C strings, and the context that `traced` made.
    let (Context { matched, table, file, .. }, [source, function, instruction]) = unsafe {
        (
            &mut *context.cast::<Context<'_>>(),
            [source, function, instruction].map(|text| CStr::from_ptr(text).to_string_lossy()),
        )
    };
    let rule = matched.flatten().map(|rule| rule.0);
    let line = TraceLine {
        source: &source,
        function: &function,
        table,
        instruction: &instruction,
        rule,
        digest,
    };
    // One write for each line keeps those of different threads and processes apart.
    if let Err(error) = file.write_all(line.to_string().as_bytes()) {
        stop(format!("cannot write the trace: {error}"));
    }
}
