//! The table of host functions that compiled code calls inside LLVM.

use std::ffi::{CStr, c_char};

use matchjit_abi::{Native, Slice};
use matchjit_engine::Fault;
use matchjit_exec::{Arguments, Host, MatchState};
use matchjit_tables::Lists;

use crate::{
    call::Call,
    code::{Direct, cannot_emit},
    fatal::stop,
    hooked::Hooked,
};

/// The host functions for calls of type `C`: the C++ side's `natives`, and for the rest those that go
/// through the host traits.
pub fn host_functions<C: Call>(natives: Slice<'static, Native>) -> Direct<C::Format> {
    let mut direct = Direct::new::<Context<C>>();
    for native in natives.get() {
        // SAFETY: the C++ side gives a string literal.
        let name = unsafe { CStr::from_ptr(native.name) }.to_string_lossy();
        if !direct.replace(&name, native.function) {
            stop(format!("there is no host function {name}"));
        }
    }
    direct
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
        state: &mut <C::Format as MatchState>::State,
        lists: &Lists,
    ) -> Result<u64, Fault> {
        self.0
            .request(&mut self.0.host(Hooked::of(self.0).constants))
            .call(callee, args, state, lists)
    }
}

/// # Safety
///
/// `cause` must be a C string.
#[unsafe(no_mangle)]
unsafe extern "C" fn matchjit_fault(cause: *const c_char) -> ! {
    // SAFETY: the caller passes a C string.
    cannot_emit(&unsafe { CStr::from_ptr(cause) }.to_string_lossy())
}
