//! All that the rest of the crate asks of Cranelift: machine code for a graph, and memory for that
//! code. `no_code.rs` takes the place of this file in a build without Cranelift.

use std::{fmt::Debug, ptr::NonNull};

use cranelift_codegen::{
    CompiledCode, Context,
    control::ControlPlane,
    ir,
    isa::{self, OwnedTargetIsa},
    settings::{self, Configurable},
};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Linkage, Module as _, ModuleResult, default_libcall_names};
use matchjit_engine::{Error, Fault};
use target_lexicon::{Endianness, PointerWidth, Triple};

use crate::{
    Options, Pass,
    eh_frame::with_eh_frame,
    graph::Graph,
    lower::{lower, lower_loop},
    memory::{ALIGNMENT, refused},
    plan::Plan,
    record::ending::Ending,
    split::Split,
};

/// The most stack that one compiled function may take. None calls another.
const MAX_FRAME_BYTES: u32 = 32 << 10;

/// The code generator for one machine.
pub type Isa = OwnedTargetIsa;
/// The bytes of each function in a module.
type Parts = Box<[NonNull<[u8]>]>;

/// Fails in a build without Cranelift. It is inlined, so that such a build leaves out what follows.
#[inline(always)]
pub fn require_compiler() -> Result<(), Error> {
    Ok(())
}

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
fn compile_bounded(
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

pub fn lower_part(plan: &Plan, part: usize) -> ir::Function {
    let Plan { graph, split, is_cold, isa, options, .. } = plan;
    lower(graph, split, &split.parts[part], is_cold, &**isa, *options)
}

/// Machine code for one part of a root.
pub fn compile_part(plan: &Plan, part: usize) -> Result<Vec<u8>, Error> {
    let code = compile_bounded(|| lower_part(plan, part), &plan.isa, plan.options)?;
    if plan.unwinds() { with_eh_frame(&code, &*plan.isa) } else { Ok(code.code_buffer().into()) }
}

/// Machine code for each part of a record host's loop, whose machine instructions have `record_size` bytes.
pub fn compile_loop(
    graph: &Graph,
    split: &Split,
    endings: &[Ending],
    record_size: u32,
    options: Options,
) -> Result<Vec<Vec<u8>>, Error> {
    let isa = isa(Triple::host(), options)?;
    let compile = |part| {
        let lower = || lower_loop(graph, (split, part), endings, record_size, &*isa, options);
        Ok(compile_bounded(lower, &isa, options)?.code_buffer().into())
    };
    (0..split.parts.len()).map(compile).collect()
}

/// Owns installed functions, and frees them when it is dropped.
pub struct Module(Option<Box<JITModule>>);

impl Drop for Module {
    fn drop(&mut self) {
        if let Some(module) = self.0.take() {
            // SAFETY: the module belongs to an `Executable`, which a match keeps alive, so none of
            // its code is running.
            unsafe { module.free_memory() };
        }
    }
}

/// Makes named functions executable.
pub fn install<'a>(
    parts: impl Iterator<Item = (String, &'a [u8])>,
) -> Result<(Module, Parts), Error> {
    let isa = isa(Triple::host(), Options::default())?;
    let mut module = JITModule::new(JITBuilder::with_isa(isa, default_libcall_names()));
    let parts = define(&mut module, parts);
    let module = Module(Some(module.into()));
    Ok((module, parts.map_err(refused)?))
}

#[allow(clippy::result_large_err, reason = "the error is Cranelift's")]
fn define<'a>(
    module: &mut JITModule,
    parts: impl Iterator<Item = (String, &'a [u8])>,
) -> ModuleResult<Parts> {
    // A signature is needed only to link calls between functions, and ours have none.
    let (signature, mut defined) = (module.make_signature(), Vec::new());
    for (name, code) in parts {
        let id = module.declare_function(&name, Linkage::Local, &signature)?;
        module.define_function_bytes(id, ALIGNMENT as u64, code, &[])?;
        defined.push((id, code.len()));
    }
    module.finalize_definitions()?;
    let start = |id| NonNull::new(module.get_finalized_function(id).cast_mut());
    let bytes = |(id, size)| NonNull::slice_from_raw_parts(start(id).expect("it is mapped"), size);
    Ok(defined.into_iter().map(bytes).collect())
}
