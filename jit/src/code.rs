//! Compiles a Cranelift function, and installs it in executable memory.

use std::{fmt::Debug, mem::ManuallyDrop};

use cranelift_codegen::{
    CompiledCode, Context,
    control::ControlPlane,
    ir,
    isa::{self, OwnedTargetIsa},
    settings::{self, Configurable},
};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Module, default_libcall_names};
use matchjit_engine::{Error, Fault};
use target_lexicon::{PointerWidth, Triple};

use crate::{
    Options,
    frame::{Header, Shim},
};

/// A compiled part. Its arguments are the frame, the host functions and an entry number.
pub type Function = unsafe extern "C" fn(*mut Header, *const Shim, u64) -> u64;

fn failed(error: impl Debug) -> Error {
    Error::Compile(Fault::new(format!("{error:?}")))
}

/// The code generator for this machine.
pub fn native_isa(options: Options) -> Result<OwnedTargetIsa, Error> {
    let host = Triple::host();
    if host.pointer_width() != Ok(PointerWidth::U64) {
        return Err(Error::Compile(Fault::new(format!("{host} is not a 64-bit machine"))));
    }
    let mut flags = settings::builder();
    // Cranelift's own optimiser costs time and finds nothing that the graph's has left.
    let verify = options.verify.to_string();
    let allocator = if options.allocate_well { "backtracking" } else { "single_pass" };
    for (name, value) in [
        ("opt_level", "none"),
        ("unwind_info", "false"),
        ("enable_verifier", &verify),
        ("regalloc_algorithm", allocator),
    ] {
        flags.set(name, value).map_err(failed)?;
    }
    let mut isa = isa::lookup(host).map_err(failed)?;
    cranelift_native::infer_native_flags(&mut isa).map_err(failed)?;
    isa.finish(settings::Flags::new(flags)).map_err(failed)
}

/// Machine code for `function`, with its assembly text if `listing` is set.
pub fn compile(
    function: ir::Function,
    isa: &OwnedTargetIsa,
    listing: bool,
) -> Result<CompiledCode, Error> {
    let mut context = Context::for_function(function);
    context.set_disasm(listing);
    context.compile(&**isa, &mut ControlPlane::default()).map_err(|error| failed(error.inner))?;
    let code = context.take_compiled_code().ok_or_else(|| failed("no code was produced"))?;
    if code.buffer.relocs().is_empty() { Ok(code) } else { Err(failed("the code has relocations")) }
}

/// A function in memory that is executable and no longer writable. Dropping it frees the memory.
pub struct Installed {
    pub function: Function,
    pub size: usize,
    _memory: Memory,
}

struct Memory(Box<ManuallyDrop<JITModule>>);

// SAFETY: nothing touches the module through a shared reference.
unsafe impl Sync for Memory {}

impl Drop for Memory {
    fn drop(&mut self) {
        // SAFETY: the module is taken once. Its function is only called through a borrow of the
        // `Installed` that owns this, so no call is running or can follow.
        unsafe { ManuallyDrop::take(&mut *self.0).free_memory() }
    }
}

/// Compiles and installs a function made by [`lower`](crate::lower::lower).
pub fn install(function: ir::Function, isa: &OwnedTargetIsa) -> Result<Installed, Error> {
    let signature = function.signature.clone();
    let code = compile(function, isa, false)?;
    let builder = JITBuilder::with_isa(isa.clone(), default_libcall_names());
    let mut memory = Memory(Box::new(ManuallyDrop::new(JITModule::new(builder))));
    let module = &mut **memory.0;
    let id = module.declare_anonymous_function(&signature).map_err(failed)?;
    let (bytes, alignment) = (code.code_buffer(), code.buffer.alignment.into());
    module.define_function_bytes(id, alignment, bytes, &[]).map_err(failed)?;
    module.finalize_definitions().map_err(failed)?;
    let address = module.get_finalized_function(id);
    // SAFETY: `lower` gives its functions this signature, in the machine's C convention.
    let function = unsafe { std::mem::transmute::<*const u8, Function>(address) };
    Ok(Installed { function, size: bytes.len(), _memory: memory })
}
