//! What the two formats' executors have in common.

use std::ffi::{CStr, c_char};

use matchjit_engine::{
    Fault,
    observe::{Observer, Shaped},
};
use matchjit_jit::{Arguments, Compilable, Direct, Host, Request, Scratch, Shim};
use matchjit_tables::{Lists, Root, Rule, Table};

use crate::{
    hooked::Hooked,
    settings::stop,
    trace::Watcher,
    words::{Answer, Topic},
};

/// One call of an executor, in one of the formats.
pub trait Call: Copy + 'static {
    type Format: Compilable + Shaped;
    /// What is fixed for the table, beside its bytes.
    type Constants: Copy + Sync;
    /// The IR and the target.
    type Host;

    /// The host functions, which all tables of the format share.
    fn direct() -> &'static Direct<Self::Format>;
    /// Runs on a table's first call. It fails if the call is not what the relinker took it for.
    fn describe(self) -> Result<Description<Self>, &'static str>;
    /// The address of the C++ side's `Call`.
    fn address(self) -> usize;
    fn opcode(self) -> u32;
    /// The table that it calls, once that has been set up.
    fn hooked(self) -> &'static Hooked<Self>;
    fn host(self) -> Self::Host;
    fn request(self, host: &mut Self::Host) -> impl Request<Self::Format>;

    /// Lets the C++ side look at the IR before and after the call.
    fn watch(self, watcher: Watcher);
    fn say(self, topic: Topic, answer: Answer);
    /// Says the names that can only be asked for one by one.
    fn say_more_names(self, _table: &Table<Self::Format>, _answer: Answer) {}
    /// Returns whether a rule matched.
    fn run_stock(self) -> bool;
    fn interpret(
        self,
        root: &Root<Self::Format>,
        scratch: &mut Scratch<Self::Format>,
        observer: &mut impl Observer<Self::Format>,
    ) -> Result<Option<Rule>, Fault>;
}

/// A call of an executor that is in progress, which starts with an `H`. Only the C++ side makes one,
/// and no copy outlives it.
#[repr(transparent)]
pub struct Handle<H>(pub(crate) *const H);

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
        // SAFETY: the hook keeps its `Call` alive and unchanged until we return.
        unsafe { &*self.0 }
    }
}

pub struct Description<C: Call> {
    /// The address of the table, which lives as long as LLVM does.
    pub table: *const u8,
    /// The layout of the IR that every call of this kind passes.
    pub layout: <C::Format as Compilable>::Layout,
    pub constants: C::Constants,
}

#[repr(C)]
struct Native {
    name: *const c_char,
    function: Shim,
}

/// The host functions that the C++ side has its own versions of.
#[repr(C)]
pub struct Natives {
    functions: *const Native,
    function_count: usize,
    /// Where they take the header's fields to be, and then the state's.
    offsets: *const usize,
    offset_count: usize,
}

impl Natives {
    /// The host functions for calls of type `C`. `state_offsets` are the true ones.
    pub fn direct<C: Call>(&self, state_offsets: &[usize]) -> Direct<C::Format> {
        // SAFETY: the C++ side gives two constant arrays with their lengths.
        let (functions, offsets) = unsafe {
            (
                std::slice::from_raw_parts(self.functions, self.function_count),
                std::slice::from_raw_parts(self.offsets, self.offset_count),
            )
        };
        if offsets != [&Direct::<C::Format>::OFFSETS, state_offsets].concat() {
            stop("the C++ host has another picture of the frame");
        }
        let mut direct = Direct::new::<Context<C>>(cannot_emit);
        for native in functions {
            // SAFETY: the name is a string literal.
            let name = unsafe { CStr::from_ptr(native.name) }.to_string_lossy();
            if !direct.replace(&name, native.function) {
                stop(format!("there is no host function {name}"));
            }
        }
        direct
    }
}

/// A call as the context of the host functions that go through the traits.
#[repr(transparent)]
struct Context<C>(C);

impl<C: Call> Host<C::Format> for Context<C> {
    #[inline(always)]
    fn call(
        &mut self,
        callee: usize,
        args: Arguments,
        state: &mut <C::Format as Compilable>::State,
        lists: &Lists,
    ) -> Result<u64, Fault> {
        self.0.request(&mut self.0.host()).call(callee, args, state, lists)
    }
}

fn cannot_emit(cause: &str) -> ! {
    stop(format!("cannot emit the matched rule: {cause}"))
}

/// # Safety
///
/// `cause` must be a C string.
#[unsafe(no_mangle)]
unsafe extern "C" fn matchjit_fault(cause: *const c_char) -> ! {
    // SAFETY: as above.
    cannot_emit(&unsafe { CStr::from_ptr(cause) }.to_string_lossy())
}

/// Turns the C++ side's report that it could not carry out an emit step into a fault.
#[inline]
pub fn require(done: bool, otherwise: &str) -> Result<(), Fault> {
    if done { Ok(()) } else { Err(Fault::new(otherwise)) }
}
