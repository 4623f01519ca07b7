//! Turns a Cranelift function into machine code.

use std::fmt::Debug;

use cranelift_codegen::{
    CompiledCode, Context,
    control::ControlPlane,
    ir,
    isa::{self, OwnedTargetIsa},
    settings::{self, Configurable},
};
use matchjit_engine::{Error, Fault};
use target_lexicon::{Endianness, PointerWidth, Triple};

use crate::{Options, Pass};

pub fn failed(error: impl Debug) -> Error {
    Error::Compile(Fault::new(format!("{error:?}")))
}

/// The code generator for an architecture. Matching has no use for optional
/// instructions, so the code runs on every processor of that architecture.
pub fn isa(host: Triple, options: Options) -> Result<OwnedTargetIsa, Error> {
    if (host.pointer_width(), host.endianness()) != (Ok(PointerWidth::U64), Ok(Endianness::Little))
    {
        return Err(Error::Compile(Fault::new(format!(
            "{host} is not a 64-bit little-endian machine"
        ))));
    }
    let mut flags = settings::builder();
    // Cranelift's optimiser costs time, and finds nothing more after the graph optimiser.
    let [verify, unwind] = [options.verify, options.unwind].map(|flag| flag.to_string());
    let allocator = if options.has(Pass::AllocateWell) { "backtracking" } else { "single_pass" };
    for (name, value) in [
        ("opt_level", "none"),
        ("unwind_info", &unwind),
        ("enable_verifier", &verify),
        ("regalloc_algorithm", allocator),
    ] {
        flags.set(name, value).map_err(failed)?;
    }
    let lacking = |_| Error::Compile(Fault::new(format!("there is no code generator for {host}")));
    isa::lookup(host.clone()).map_err(lacking)?.finish(settings::Flags::new(flags)).map_err(failed)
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
