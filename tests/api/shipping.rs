//! Precompiled selectors, and compiling in the background.

use std::{env, path::Path, process::Command, thread::sleep, time::Duration};

use matchjit::{
    BuildError, Engine, Inc, Walk, gisel,
    record::{self, Function, Llt, Machine, PrecompiledError, field},
};
use matchjit_corpus::{output_of, repository, table_gen};

use crate::{
    records::{Builder, Ins, Op::*, PARAM, Selector, builder, constant, described, op},
    selectors::module,
};

const INSTS: [Ins; 6] =
    [PARAM, constant(777), op(Mul, 0, 1), op(Load, 2, 0), op(Add, 0, 3), op(Load, 4, 0)];
static NOTHING_HOT: Vec<u32> = Vec::new();

fn function() -> Function<'static, Ins, Vec<u32>> {
    Function::new(&INSTS).uses(&[1u8; 6]).live(&[5]).context(&NOTHING_HOT)
}

fn selected(selector: &Selector, function: &Function<Ins, Vec<u32>>) -> String {
    let mut code = Vec::new();
    selector.select_or(function, &mut code, |index, _| index == 0).unwrap();
    format!("{code:?}")
}

fn interpreted() -> String {
    selected(&builder().engine(Engine::Interp).build().unwrap(), &function())
}

fn load(builder: Builder, bytes: &[u8]) -> Result<Selector, BuildError> {
    // SAFETY: the bytes are from `serialize`, or are damaged at random.
    unsafe { builder.precompiled(bytes.to_vec().leak()) }.build()
}

#[test]
fn precompiled_code_runs_at_once_for_every_type_of_use_count() {
    let selector = load(builder(), &builder().build().unwrap().serialize().unwrap()).unwrap();
    for function in [
        function(),
        function().uses(&[1u16; 6]),
        function().uses(&[1u32; 6]),
        function().uses(&[1usize; 6]),
    ] {
        assert!(selector.is_compiled(&function));
        assert_eq!(selected(&selector, &function), interpreted());
    }
    assert!(interpreted().contains("LUCKY") && interpreted().contains("ADDM"));
}

#[test]
fn a_selector_that_interprets_is_not_called_compiled() {
    let bytes = builder().build().unwrap().serialize().unwrap();
    for builder in [builder().count_rules(), builder().engine(Engine::Interp)] {
        assert!(!load(builder, &bytes).unwrap().is_compiled(&function()));
    }
}

#[test]
fn precompiled_code_keeps_what_was_unbound() {
    let original = described().skip_unbound().build().unwrap();
    let bytes = original.serialize().unwrap();
    assert_eq!(load(described().skip_unbound(), &bytes).unwrap().unbound(), original.unbound());
    assert_eq!(load(described(), &bytes).err(), described().build().err());
}

#[test]
fn truncated_or_altered_code_is_refused() {
    let bytes = builder().build().unwrap().serialize().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let anywhere = (0..100).map(|_| random.usize(..bytes.len()));
    for at in (0..30).chain(anywhere).chain([bytes.len() - 1]) {
        let mut altered = bytes.clone();
        altered[at] ^= 1 << (at % 8);
        for damaged in [&altered, &bytes[..at]] {
            assert_eq!(
                load(builder(), damaged).err().unwrap().to_string(),
                "the precompiled selector cannot be used: it is damaged, or is not what `serialize` gave"
            );
        }
    }
}

#[test]
fn stale_code_is_refused_with_what_changed() {
    struct Inst {
        op: u8,
        ty: u8,
        args: [u32; 2],
        imm: i64,
    }
    #[derive(Clone, Copy)]
    struct Out([i64; 4]);
    fn toy(inc: &Inc, is_swapped: bool) -> record::Builder<'_, Inst, Out> {
        let [op, ty] = if is_swapped {
            [field!(Inst.ty), field!(Inst.op)]
        } else {
            [field!(Inst.op), field!(Inst.ty)]
        };
        record::Selector::builder(inc)
            .opcodes(op, [(0, "G_CONSTANT"), (1, "G_ADD")])
            .types(ty, &[(0, Llt::scalar(64), &["GPR"])])
            .arguments(field!(Inst.args[_]))
            .immediates(field!(Inst.imm))
            .machines(|_| Some(Machine::new(Out([0; 4])).operands(field!(Out.0[_]))))
    }
    let text = table_gen("api/guide/toy.td", &["-gen-global-isel"]);
    let inc = Inc::parse(&text).unwrap();
    let bytes: &[u8] = toy(&inc, false).build().unwrap().serialize().unwrap().leak();
    let refusal = |builder: record::Builder<Inst, Out>| {
        // SAFETY: the bytes are from `serialize`.
        match unsafe { builder.precompiled(bytes) }.build() {
            Err(BuildError::Precompiled(cause)) => Some(cause),
            other => other.map(|_| None).unwrap(),
        }
    };
    let edited = |old, new| Inc::parse(&text.replace(old, new)).unwrap();
    assert_eq!(refusal(toy(&edited("\n", "\r\n"), false)), None);
    assert_eq!(
        refusal(toy(&edited("Toy::ADDI", "Toy::MUL"), false)),
        Some(PrecompiledError::Table)
    );
    assert_eq!(refusal(toy(&edited("isInt<8>", "isInt<9>"), false)), Some(PrecompiledError::Table));
    assert_eq!(refusal(toy(&inc, false).features(["fma"])), Some(PrecompiledError::Features));
    let others = [
        toy(&inc, true),
        toy(&inc, false).opcodes(field!(Inst.op), [(2, "G_MUL")]),
        toy(&inc, false).imm_predicate("small", |_| true),
    ];
    assert_eq!(others.map(refusal), [Some(PrecompiledError::Description); 3]);
}

/// Selects on both kinds of host until their code is there, or `rounds` times. Returns whether it is.
fn select_tiered(rounds: usize) -> [bool; 2] {
    let on_records = builder().engine(Engine::Tiered).build().unwrap();
    let inc = Inc::parse(&table_gen("api/guide/toy.td", &["-gen-global-isel"])).unwrap();
    let mut module = module(&inc, "%1:bank(s64) = COPY $r0\n    %9:bank(s64) = G_MUL %1, %1");
    let builder = gisel::Selector::builder(&inc).symbols(|symbol| module.names.bind(symbol));
    let on_traits = builder.engine(Engine::Tiered).build().unwrap();
    let expected = interpreted();
    for round in 0..rounds {
        let mut copy = module.clone();
        let body = &mut copy.functions[0].body;
        let product = body.bottom_up()[1];
        let compiled = [on_records.is_compiled(&function()), on_traits.is_compiled(body, product)];
        assert!(round > 0 || compiled == [false; 2]);
        assert_eq!(selected(&on_records, &function()), expected);
        on_traits.select_all(body).unwrap();
        assert!(copy.to_string().contains("= MUL %1, %1"));
        if compiled == [true; 2] || round == rounds - 1 {
            return compiled;
        }
        sleep(Duration::from_millis(10));
    }
    unreachable!()
}

#[test]
fn tiered_interprets_until_the_code_is_there() {
    assert_eq!(select_tiered(60_000), [true; 2]);
}

/// Runs one test in a process of its own, under the emulator if this one is.
fn passes_alone(test: &str, preload: &Path) {
    let emulator = env::var("MATCHJIT_TEST_EMULATOR").unwrap_or("env".into());
    let mut child = Command::new(&emulator);
    child
        .args((emulator != "env").then_some("-E"))
        .arg(format!("LD_PRELOAD={}", preload.display()));
    child.arg(env::current_exe().unwrap()).arg(test).env("MATCHJIT_TEST_CHILD", "1");
    assert!(String::from_utf8(output_of(&mut child)).unwrap().contains("1 passed"));
}

#[test]
fn tiered_compiles_in_the_child_of_a_fork() {
    if env::var_os("MATCHJIT_TEST_CHILD").is_none() {
        // Only a process without other tests can fork safely.
        return passes_alone("child_of_a_fork", Path::new(""));
    }
    let selector = builder().engine(Engine::Tiered).build().unwrap();
    let is_compiled = |_| {
        sleep(Duration::from_millis(10));
        selected(&selector, &function());
        selector.is_compiled(&function())
    };
    selected(&selector, &function());
    let mut status = -1;
    // SAFETY: the only other running thread is the worker, whose locks the child never takes.
    unsafe {
        match libc::fork() {
            0 => libc::_exit((!(0..6000).any(is_compiled)).into()),
            child => libc::waitpid(child, &mut status, 0),
        };
    }
    assert_eq!(status, 0);
}

#[test]
fn tiered_goes_on_interpreting_where_executable_memory_is_refused() {
    if env::var_os("MATCHJIT_TEST_CHILD").is_some() {
        let error = builder().build().unwrap().compile_now().unwrap_err();
        assert!(error.to_string().contains("executable memory was refused"), "{error}");
        return assert_eq!(select_tiered(200), [false; 2]);
    }
    let scratch = tempfile::tempdir().unwrap();
    let (source, library) =
        (repository().join("tests/llvm/programs/no_exec.c"), scratch.path().join("no_exec.so"));
    let compiler = format!("{}-linux-gnu-gcc", env::consts::ARCH);
    output_of(Command::new(compiler).args(["-shared", "-fPIC", "-o"]).arg(&library).arg(source));
    passes_alone("executable_memory_is_refused", &library);
}

#[test]
fn compile_now_leaves_nothing_to_compile() {
    let selector = builder().engine(Engine::Tiered).build().unwrap();
    selector.compile_now().unwrap();
    assert!(
        selector.is_compiled(&function()) && selector.is_compiled(&function().uses(&[1u32; 6]))
    );

    let inc = Inc::parse(&table_gen("api/guide/toy.td", &["-gen-global-isel"])).unwrap();
    let mut module = module(&inc, "%1:bank(s64) = COPY $r0\n    %9:bank(s64) = G_MUL %1, %1");
    let selector =
        gisel::Selector::builder(&inc).symbols(|symbol| module.names.bind(symbol)).build().unwrap();
    let body = &mut module.functions[0].body;
    let product = body.bottom_up()[1];
    assert!(!selector.is_compiled(body, product));
    selector.compile_now(body).unwrap();
    assert!(selector.is_compiled(body, product));
}
