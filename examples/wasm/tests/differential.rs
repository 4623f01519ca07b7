//! Real programs and random modules do the same here as under `wasmi`.

use std::collections::HashSet;

use arbitrary::Unstructured;
use matchjit_wasm::{
    Native,
    a64::A64,
    compile::Compiler,
    ir::{Trap, Ty},
    layout::Layout,
    module::Module,
    runtime::Instance,
    x64::X64,
};
use wasm_smith::{Config, InstructionKind::*, InstructionKinds};
use wasmi::{TrapCode, Val};
use wasmparser::{ExternalKind, Parser, Payload};

use crate::{is_full, programs};

fn trap(error: &wasmi::Error) -> Trap {
    match error.as_trap_code().unwrap_or_else(|| panic!("wasmi: {error}")) {
        TrapCode::UnreachableCodeReached => Trap::Unreachable,
        TrapCode::MemoryOutOfBounds => Trap::OutOfBounds,
        TrapCode::TableOutOfBounds => Trap::UndefinedElement,
        TrapCode::IndirectCallToNull => Trap::UninitializedElement,
        TrapCode::IntegerDivisionByZero => Trap::DivisionByZero,
        TrapCode::IntegerOverflow => Trap::Overflow,
        TrapCode::BadConversionToInteger => Trap::InvalidConversion,
        TrapCode::BadSignature => Trap::WrongSignature,
        other => panic!("wasmi: {other}"),
    }
}

fn bits(value: &Val) -> u64 {
    match value {
        Val::I32(own) => (*own as u32).into(),
        Val::I64(own) => *own as u64,
        Val::F32(own) => own.to_bits().into(),
        Val::F64(own) => own.to_bits(),
        _ => unreachable!("it is a number"),
    }
}

fn value(ty: Ty, bits: u64) -> Val {
    match ty {
        Ty::I32 => Val::I32(bits as i32),
        Ty::F32 => Val::F32(wasmi::F32::from_bits(bits as u32)),
        Ty::F64 => Val::F64(wasmi::F64::from_bits(bits)),
        _ => Val::I64(bits as i64),
    }
}

/// Calls each export in both engines, compares all that it leaves, and gives how each call has ended.
fn compare(
    compiler: &mut Compiler<Native>,
    bytes: &[u8],
    mut argument: impl FnMut() -> u64,
) -> Vec<Option<Trap>> {
    let (module, engine) = (Module::read(bytes).unwrap(), wasmi::Engine::default());
    let (code, reference) =
        (compiler.module(&module).unwrap(), wasmi::Module::new(&engine, bytes).unwrap());
    let sections = Parser::new(0)
        .parse_all(bytes)
        .filter_map(|own| if let Ok(Payload::ExportSection(all)) = own { Some(all) } else { None });
    let globals = Vec::from_iter(
        sections.flatten().flatten().filter(|export| export.kind == ExternalKind::Global),
    );
    let call = |(export, &(name, function)): (usize, &(&str, u32))| {
        // A random module counts its steps and then stops for good, so each call gets an instance of its own.
        let mut store = wasmi::Store::new(&engine, ());
        let (mut ours, theirs) = match (
            // SAFETY: the native back end has made the code of this module.
            unsafe { Instance::new(&module, &code) },
            wasmi::Linker::new(&engine).instantiate_and_start(&mut store, &reference),
        ) {
            (Ok(ours), Ok(theirs)) => (ours, theirs),
            (Err(ours), Err(theirs)) => {
                let ours = ours.downcast::<Trap>().unwrap();
                assert!(
                    theirs.as_trap_code().is_none() || trap(&theirs) == ours,
                    "{ours}, and not {theirs}"
                );
                return Some(ours);
            }
            (ours, theirs) => panic!("only one starts: {:?}, {:?}", ours.err(), theirs.err()),
        };
        let signature = &module.signature_of(function).0;
        let arguments = Vec::from_iter(signature.params.iter().map(|&ty| value(ty, argument())));
        let mut results = Vec::from_iter(signature.results.iter().map(|&ty| value(ty, 0)));
        let wanted =
            theirs.get_func(&store, name).unwrap().call(&mut store, &arguments, &mut results);
        let found = ours.invoke(export, &Vec::from_iter(arguments.iter().map(bits)));
        assert_eq!(
            found,
            wanted.map(|()| results.iter().map(bits).collect()).map_err(|error| trap(&error)),
            "function {function}"
        );
        let exports = Vec::from_iter(theirs.exports(&store).map(wasmi::Export::into_extern));
        assert!(
            exports
                .iter()
                .filter_map(|own| own.into_memory())
                .all(|memory| memory.data(&store) == ours.memory.bytes()),
            "the memory after {function}"
        );
        for global in &globals {
            let wanted = bits(&theirs.get_global(&store, global.name).unwrap().get(&store));
            assert_eq!(
                ours.memory.get(Layout::global(global.index as usize)),
                wanted,
                "global {} after {function}",
                global.index
            );
        }
        found.err()
    };
    module.exports.iter().enumerate().map(call).collect()
}

fn random_module(seed: u64) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    let config = Config {
        allowed_instructions: InstructionKinds::new(&[
            Numeric, Parametric, Variable, Memory, Control,
        ]),
        allow_start_export: seed.is_multiple_of(8),
        canonicalize_nans: true,
        disallow_traps: !seed.is_multiple_of(3),
        export_everything: true,
        max_imports: 0,
        min_types: 2,
        min_funcs: 4,
        max_funcs: 10,
        max_instructions: 600,
        min_memories: 1,
        max_memories: 1,
        max_tables: 1,
        max_table_elements: 12,
        max_memory32_bytes: 1 << 18,
        memory_max_size_required: true,
        max_data_segments: 2,
        max_element_segments: 2,
        exceptions_enabled: false,
        extended_const_enabled: false,
        gc_enabled: false,
        memory64_enabled: false,
        reference_types_enabled: false,
        relaxed_simd_enabled: false,
        simd_enabled: false,
        tail_call_enabled: false,
        threads_enabled: false,
        wide_arithmetic_enabled: false,
        ..Config::default()
    };
    let entropy = Vec::from_iter((0..30_000).map(|_| random.u8(..)));
    let mut module = wasm_smith::Module::new(config, &mut Unstructured::new(&entropy)).unwrap();
    module.ensure_termination(300).unwrap();
    module.to_bytes()
}

/// Gives how each call has ended.
pub fn compare_random_modules(compiler: &mut Compiler<Native>, count: u64) -> Vec<Option<Trap>> {
    let each = |seed| {
        println!("seed {seed}");
        let mut random = fastrand::Rng::with_seed(seed);
        compare(compiler, &random_module(seed), || (random.i64(..) >> random.u32(..64)) as u64)
    };
    (0..count).flat_map(each).collect()
}

#[test]
fn random_modules_do_the_same() {
    let ends = compare_random_modules(&mut Compiler::default(), if is_full() { 1000 } else { 250 });
    let (returns, kinds) = (
        ends.iter().filter(|end| end.is_none()).count(),
        HashSet::<_>::from_iter(ends.iter().flatten().map(Trap::to_string)),
    );
    println!("{returns} of {} calls have returned; the traps were {kinds:?}", ends.len());
    assert!(4 * returns > ends.len() && kinds.len() >= 5);
}

#[test]
fn real_programs_do_the_same() {
    for program in &programs::ALL[..if is_full() { 5 } else { 4 }] {
        let bytes = std::fs::read(program.file()).unwrap();
        assert_eq!(
            compare(&mut Compiler::default(), &bytes, || 40_000),
            [None],
            "{}",
            program.name
        );
        // The other machine's code cannot run here, but all of it must be selected and encoded.
        let module = Module::read(&bytes).unwrap();
        Compiler::<A64>::default()
            .module(&module)
            .and_then(|_| Compiler::<X64>::default().module(&module))
            .unwrap();
    }
}
