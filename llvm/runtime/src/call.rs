//! What the two formats' executors have in common.

use std::ffi::{CStr, c_char};

use matchjit_engine::{Error, Fault};
use matchjit_jit::{Compilable, Direct, Request, Scratch, Shim};
use matchjit_tables::{Root, Rule};

use crate::{settings::stop, trace::Watcher};

/// One call of an executor, in one of the formats.
pub trait Call: Copy + 'static {
    type Format: Compilable;
    /// What is fixed for the table, beside its bytes.
    type Constants: Copy + Sync;
    /// The IR and the target.
    type Host;

    /// Runs on a table's first call. It fails if the call is not what the relinker took it for.
    fn describe(self) -> Result<Description<Self>, &'static str>;
    /// The address of the C++ side's `Call`.
    fn address(self) -> usize;
    fn opcode(self) -> u32;
    fn host(self, constants: Self::Constants) -> Self::Host;
    fn request(self, host: &mut Self::Host) -> impl Request<Self::Format>;

    /// Lets the C++ side look at the IR before and after the call.
    fn watch(self, watcher: Watcher);
    /// Returns whether a rule matched.
    fn run_stock(self) -> bool;
    fn interpret(
        self,
        root: &Root<Self::Format>,
        host: &mut Self::Host,
        scratch: &mut Scratch<Self::Format>,
    ) -> Result<Option<Rule>, Error>;
}

pub struct Description<C: Call> {
    /// The address of the table, which lives as long as LLVM does.
    pub table: *const u8,
    /// The layout of the IR that every call of this kind passes.
    pub layout: <C::Format as Compilable>::Layout,
    pub constants: C::Constants,
    pub natives: &'static Natives,
    /// Where the match state has the fields that [`Natives::offsets`] lists after the first two.
    pub state_offsets: &'static [usize],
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
    /// Where they take the frame's context and state to be, and then the state's fields.
    offsets: *const usize,
    offset_count: usize,
}

impl<C: Call> Description<C> {
    /// The host functions for requests of `call`'s kind.
    pub fn direct(&self, call: C) -> Result<Direct<C::Format>, String> {
        let &Natives { functions, function_count, offsets, offset_count } = self.natives;
        // SAFETY: the C++ side gives two constant arrays with their lengths.
        let (functions, offsets) = unsafe {
            use std::slice::from_raw_parts;
            (from_raw_parts(functions, function_count), from_raw_parts(offsets, offset_count))
        };
        if offsets != [&Scratch::<C::Format>::OFFSETS, self.state_offsets].concat() {
            return Err("the C++ host has another picture of the frame".into());
        }
        let mut direct = Direct::new(&call.request(&mut call.host(self.constants)), |cause| {
            stop(format!("cannot emit the matched rule: {cause}"))
        });
        for native in functions {
            // SAFETY: the name is a string literal.
            let name = unsafe { CStr::from_ptr(native.name) }.to_string_lossy();
            if !direct.replace(&name, native.function) {
                return Err(format!("there is no host function {name}"));
            }
        }
        Ok(direct)
    }
}

/// # Safety
///
/// `cause` must be a C string.
#[unsafe(no_mangle)]
unsafe extern "C" fn matchjit_fault(cause: *const c_char) -> ! {
    // SAFETY: as above.
    let cause = unsafe { CStr::from_ptr(cause) }.to_string_lossy();
    stop(format!("cannot emit the matched rule: {cause}"))
}

/// Turns the C++ side's report that it could not carry out an emit step into a fault.
#[inline]
pub fn require(done: bool, otherwise: &str) -> Result<(), Fault> {
    if done { Ok(()) } else { Err(Fault::new(otherwise)) }
}
