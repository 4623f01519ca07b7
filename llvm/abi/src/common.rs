//! What both table formats share.

use std::{
    ffi::{c_char, c_void},
    marker::PhantomData,
    sync::atomic::{AtomicBool, AtomicPtr, AtomicU8, AtomicU64},
};

use matchjit_exec::{EntryPoint, Function, Header, Shim};
use matchjit_protocol::{Counters, ServedBy};

/// Who served a call, and whether a rule matched.
#[repr(C)]
pub struct Served {
    pub by: ServedBy,
    pub matched: bool,
    /// Whether the run-time library declined the call, so the C++ side must call LLVM's executor.
    pub is_declined: bool,
    /// The rule's offset, if one of our engines matched.
    pub rule: u32,
}

/// A table's static state on the C++ side. With these fields, C++ serves most calls without calling
/// the run-time library.
#[repr(C)]
pub struct HookState {
    /// The run-time library's data for the table. It is set after the next three fields, and
    /// after `ruleless`.
    pub table: AtomicPtr<c_void>,
    pub counters: AtomicPtr<Counters>,
    /// Whether every call goes straight to LLVM's executor.
    pub is_stock: AtomicBool,
    /// The [`ServedBy`] that is credited with the opcodes in `ruleless`.
    pub served_by: AtomicU8,
    /// Only the C++ side uses this.
    pub has_plain_calls: AtomicBool,
    /// The features that `codes` were compiled for. This and `functions` are set before any code.
    pub features: [AtomicU64; 4],
    pub functions: AtomicPtr<Shim>,
    /// The compiled code that the C++ side may call directly, indexed by opcode.
    pub codes: *const Code,
    /// One bit for each opcode, set if the table has no rule for it.
    pub ruleless: *const AtomicU64,
    /// How many opcodes those two cover. It is a multiple of 64.
    pub opcode_count: usize,
    pub name: *const c_char,
    /// A hash of the table, of LLVM's build and of ours.
    pub identity: *const c_char,
    pub table_size: usize,
    /// LLVM's major version.
    pub release: u32,
}

/// One root's code.
#[repr(C)]
pub struct Code {
    /// The [`Function`] of its first part. This is set last.
    pub first: AtomicPtr<c_void>,
    pub entry: AtomicPtr<EntryPoint>,
    /// All of its parts, or null if some are still to be compiled.
    pub parts: AtomicPtr<Function>,
}

/// The run-time library's functions for calls of one format.
#[repr(C)]
pub struct Entries<C> {
    /// Runs before a table's first match.
    pub set_up: unsafe extern "C" fn(C),
    /// Serves a call for which `codes` has nothing.
    pub execute: unsafe extern "C-unwind" fn(C) -> Served,
    /// Compiles a later part of a root.
    pub part: unsafe extern "C" fn(C, &EntryPoint, u32) -> Function,
    pub new_frame: extern "C" fn() -> *mut Header,
    pub free_frame: unsafe extern "C" fn(*mut Header),
}

/// An executor call in progress. It points to the C++ `Call`, which starts with an `H`. Only the
/// C++ side makes one, and no copy outlives the call.
#[repr(transparent)]
pub struct Handle<H>(*const H);

impl<H> Handle<H> {
    #[inline]
    pub fn address(self) -> usize {
        self.0.expose_provenance()
    }
}

impl<H> Clone for Handle<H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<H> Copy for Handle<H> {}

impl<H> std::ops::Deref for Handle<H> {
    type Target = H;

    #[inline]
    fn deref(&self) -> &H {
        // SAFETY: the C++ side keeps its `Call` alive and unchanged until the run-time library
        // returns.
        unsafe { &*self.0 }
    }
}

/// An array from C++, where an empty one may have a null or misaligned address.
///
/// # Safety
///
/// Unless `size` is 0, `start` must point to that many items, which stay unchanged for `'a`.
#[inline]
pub unsafe fn slice<'a, T>(start: *const T, size: usize) -> &'a [T] {
    // SAFETY: the array is not empty, so the caller promises `size` items at `start`.
    if size == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, size) } }
}

#[repr(C)]
pub struct Slice<'a, T> {
    start: *const T,
    size: usize,
    items: PhantomData<&'a [T]>,
}

impl<'a, T> Slice<'a, T> {
    #[inline]
    pub fn get(&self) -> &'a [T] {
        // SAFETY: `start` points to `size` items that live for `'a`. `From` takes both from a Rust
        // slice, and the C++ side passes only whole arrays.
        unsafe { slice(self.start, self.size) }
    }
}

impl<'a, T> From<&'a [T]> for Slice<'a, T> {
    #[inline]
    fn from(items: &'a [T]) -> Self {
        Self { start: items.as_ptr(), size: items.len(), items: PhantomData }
    }
}

/// A C++ function that replaces the host function with this name, such as `Service::Def`.
#[repr(C)]
pub struct Native {
    pub name: *const c_char,
    pub function: Shim,
}

/// Callbacks for tracing. The C++ side calls `serve` once, and then `report` unless the call is
/// omitted from the trace.
#[repr(C)]
pub struct Watcher {
    /// Runs the match, and returns whether a rule matched.
    pub serve: unsafe extern "C-unwind" fn(context: *mut c_void) -> bool,
    pub report: unsafe extern "C" fn(
        context: *mut c_void,
        source: *const c_char,
        function: *const c_char,
        instruction: *const c_char,
        digest: u64,
    ),
    pub context: *mut c_void,
}

/// What the C++ side is asked to describe.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Topic {
    /// The name of the function.
    Function,
    /// The name of its source file.
    Source,
    /// What is to be selected.
    Root,
    /// The names behind the table's numbers.
    Names,
    /// The number of the intrinsic that the root calls, or nothing.
    Intrinsic,
    /// The types of the root's results and operands, as SelectionDAG names integer types.
    Types,
    /// A line for each of the target's features: `+` if it is on or else `-`, and its name.
    Features,
    /// A line for each of the target's processors.
    Processors,
    /// The bits of a pointer.
    PointerBits,
}

/// What a small change to the input of a match does to the value that the root computes.
#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
pub enum Altered {
    /// There is no such change.
    Nothing,
    /// The value stays the same.
    Form,
    /// The value may change.
    Meaning,
}

/// Where the C++ side writes a description, through `matchjit_append_text`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct TextSink(pub *mut c_void);
