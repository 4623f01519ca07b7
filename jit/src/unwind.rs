//! Lets C++ exceptions and backtraces pass through compiled code, while panics never do.

use cranelift_codegen::{
    CompiledCode,
    isa::{TargetIsa, unwind::UnwindInfo},
};
use gimli::{
    DW_EH_PE_pcrel, DW_EH_PE_sdata4, LittleEndian,
    write::{Address, EhFrame, EndianVec, FrameTable, Writer},
};
use matchjit_engine::Error;

use crate::code::failed;

unsafe extern "C" {
    fn __register_frame(eh_frame: *const u8);
    fn __deregister_frame(eh_frame: *const u8);
}

/// A function's code, then its `.eh_frame` section, then the section's offset in four bytes.
///
/// The section uses PC-relative addresses, so these bytes are position-independent.
pub fn with_eh_frame(code: &CompiledCode, isa: &dyn TargetIsa) -> Result<Vec<u8>, Error> {
    let info = code.create_unwind_info(isa).map_err(failed)?;
    let (Some(UnwindInfo::SystemV(info)), Some(mut common)) = (info, isa.create_systemv_cie())
    else {
        return Err(failed("this machine has no DWARF unwind information"));
    };
    common.fde_address_encoding = DW_EH_PE_pcrel | DW_EH_PE_sdata4;
    let mut table = FrameTable::default();
    let common = table.add_cie(common);
    table.add_fde(common, info.to_fde(Address::Constant(0)));

    // With the code in the same buffer, the address 0 is the function's first byte.
    let mut bytes = code.code_buffer().to_vec();
    bytes.resize(bytes.len().next_multiple_of(size_of::<usize>()), 0);
    let mut section = EhFrame(EndianVec::new(LittleEndian));
    section.write(&bytes).and_then(|()| table.write_eh_frame(&mut section)).map_err(failed)?;
    // An entry of length 0 ends the section.
    Ok([section.slice(), &[0; 4], &(bytes.len() as u32).to_le_bytes()].concat())
}

/// The address of an `.eh_frame` section registered with the unwinder. Dropping this deregisters
/// it.
pub struct Registration(usize);

impl Registration {
    /// # Safety
    ///
    /// `function` must be what [`with_eh_frame`] made, and must outlive the result.
    pub unsafe fn new(function: &[u8]) -> Self {
        let offset = function.last_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes));
        let section = function[offset as usize..].as_ptr();
        // SAFETY: the caller guarantees that `function` came from `with_eh_frame`, so `section` is
        // a complete `.eh_frame` section, and that it stays mapped until `drop`.
        unsafe { __register_frame(section) };
        Self(section.expose_provenance())
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        // SAFETY: `new` registered this section, and its caller has kept it mapped.
        unsafe { __deregister_frame(std::ptr::with_exposed_provenance(self.0)) };
    }
}

/// Runs `work`, and calls `stop`, which ends the process, if a panic is about to leave it.
///
/// Unlike `catch_unwind`, this lets an exception of another language pass.
#[inline(always)]
pub fn stop_on_panic<T>(work: impl FnOnce() -> T, stop: impl Fn()) -> T {
    struct Guard<F: Fn()>(F);

    impl<F: Fn()> Drop for Guard<F> {
        fn drop(&mut self) {
            if std::thread::panicking() {
                self.0();
            }
        }
    }

    let guard = Guard(stop);
    let result = work();
    std::mem::forget(guard);
    result
}
