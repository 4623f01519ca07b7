//! Has Cranelift turn one function into machine code.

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

/// The most stack that one compiled function may take. None calls another.
const MAX_FRAME_BYTES: u32 = 32 << 10;

/// The code generator for one machine.
pub type Isa = OwnedTargetIsa;

/// The error for a failure inside the compiler.
pub fn failed(error: impl Debug) -> Error {
    Error::Compile(Fault::new(format!("{error:?}")))
}

/// The code generator for an architecture. Matching has no use for optional
/// instructions, so the code runs on every processor of that architecture.
pub fn isa(host: Triple, options: Options) -> Result<Isa, Error> {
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
        // A frame larger than a page could otherwise step over the guard page of a full stack.
        ("enable_probestack", "true"),
        ("probestack_strategy", "inline"),
    ] {
        flags.set(name, value).map_err(failed)?;
    }
    let lacking = |_| Error::Compile(Fault::new(format!("there is no code generator for {host}")));
    isa::lookup(host.clone()).map_err(lacking)?.finish(settings::Flags::new(flags)).map_err(failed)
}

/// Machine code for `function`, with its assembly text if `listing` is set.
pub fn compile(function: ir::Function, isa: &Isa, listing: bool) -> Result<CompiledCode, Error> {
    let mut context = Context::for_function(function);
    context.set_disasm(listing);
    context.compile(&**isa, &mut ControlPlane::default()).map_err(|error| failed(error.inner))?;
    let code = context.take_compiled_code().ok_or_else(|| failed("no code was produced"))?;
    if code.buffer.relocs().is_empty() { Ok(code) } else { Err(failed("the code has relocations")) }
}

/// Machine code for what `lower` makes, with a frame of at most [`MAX_FRAME_BYTES`].
pub fn compile_bounded(
    lower: impl Fn() -> ir::Function,
    isa: &Isa,
    options: Options,
) -> Result<CompiledCode, Error> {
    let frame =
        |code: &CompiledCode| code.buffer.frame_layout().map_or(0, |own| own.frame_to_fp_offset);
    let mut code = compile(lower(), isa, false)?;
    // The single-pass allocator gives every value a stack slot of its own.
    if frame(&code) > MAX_FRAME_BYTES && !options.has(Pass::AllocateWell) {
        let isa = self::isa(isa.triple().clone(), options.with(Pass::AllocateWell))?;
        code = compile(lower(), &isa, false)?;
    }
    match frame(&code) {
        ..=MAX_FRAME_BYTES => Ok(code),
        bytes => Err(Error::Compile(Fault::new(format!(
            "a function needs {bytes} bytes of stack, and the limit is {MAX_FRAME_BYTES}"
        )))),
    }
}
