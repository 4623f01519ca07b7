//! The record host, on a packed IR that has little in common with the yardstick's.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::LazyLock,
};

use matchjit::{
    BuildError, Engine, Inc,
    record::{self, Effect, Function, Generic, Llt, Machine, SelectError, field},
};
use matchjit_corpus::table_gen;
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use self::{Op::*, Ty::*};

pub static GISEL: LazyLock<Inc> = LazyLock::new(|| table("-gen-global-isel"));
static DAG: LazyLock<Inc> = LazyLock::new(|| table("-gen-dag-isel"));
static SELECTORS: LazyLock<[Selector; 2]> = LazyLock::new(|| both(builder));

fn table(backend: &str) -> Inc {
    Inc::parse(&table_gen("tests/tables/records.td", &[backend]))
        .unwrap()
        .with_plain_fragments(["only_load"])
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(i16)]
pub enum Op {
    Param = -1,
    Const = 0,
    FloatConst = 300,
    Add,
    Sub,
    Mul,
    Min,
    Less,
    Same,
    /// Its three arguments are in the pool.
    Select,
    Load,
    /// It has its address first.
    Store,
    Call = 5000,
}

#[derive(Clone, Copy, Debug)]
pub enum Ty {
    I64,
    I32,
    F64,
    Void,
}

#[derive(Clone, Copy, Debug)]
#[repr(C, packed)]
pub struct Ins {
    pub ty: Ty,
    pub a: u16,
    pub op: Op,
    pub imm: i64,
    pub b: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mach {
    name: &'static str,
    count: u8,
    operands: [i16; 4],
}

/// The multiplications that are hot.
type Context = Vec<u32>;
pub type Selector = record::Selector<Ins, Mach, Context>;
pub type Builder = record::Builder<'static, Ins, Mach, Context>;

const ZERO: u32 = 30_000;
/// The complex pattern panics on an address that is this constant.
const POISON: i64 = 666;

fn machine(name: &str) -> Machine<Mach> {
    Machine::new(Mach { name: name.to_owned().leak(), count: 0, operands: [0; 4] })
}

pub fn described() -> Builder {
    let plain =
        [(Const, "G_CONSTANT"), (FloatConst, "G_FCONSTANT"), (Add, "G_ADD"), (Sub, "G_SUB")];
    let more =
        [(Mul, "G_MUL"), (Min, "G_SMIN"), (Less, "G_ICMP"), (Same, "G_ICMP"), (Load, "G_LOAD")];
    let special = [
        (Param, Generic::by_hand(Effect::None)),
        (Select, Generic::new("G_SELECT").arguments([2, 3, 4])),
        (Store, Generic::new("G_STORE").arguments([1, 0])),
    ];
    let s = Llt::scalar;
    Selector::builder(&GISEL)
        .opcodes(field!(Ins.op), plain.into_iter().chain(more))
        .opcodes(field!(Ins.op), special)
        .types(field!(Ins.ty), &[(I64, s(64), &["X"]), (I32, s(32), &["W"]), (F64, s(64), &["F"])])
        .conditions(field!(Ins.op), [(Less, "ICMP_SLT"), (Same, "ICMP_EQ")])
        .arguments([field!(Ins.a), field!(Ins.b)])
        .pool(field!(Ins.a))
        .immediates(field!(Ins.imm))
        .machines(|name| {
            Some(machine(name).operands(field!(Mach.operands[_])).count(field!(Mach.count)))
        })
}

pub fn builder() -> Builder {
    described()
        .registers(|name| (name == "ZERO").then_some(ZERO))
        .transforms_from(&DAG)
        .imm_predicate("lucky", |value| value == 777)
        .imm_predicate("half", |bits| f64::from_bits(bits as u64) == 0.5)
        .predicate("hot_mul", |function, inst| function.context.contains(&inst))
        .complex_pattern("offset", |function, _, value| match function.insts[value as usize] {
            Ins { op: Const, imm: POISON, .. } => panic!("poisoned"),
            // Nothing checks `a` here, so it may be anything.
            Ins { op: Add, a, b: 1, .. } => Some((u32::from(a), 8i64)),
            _ => Some((value, 0)),
        })
}

fn both(builder: impl Fn() -> Builder) -> [Selector; 2] {
    [Engine::Jit, Engine::Interp]
        .map(|engine| builder().verify(false).engine(engine).build().unwrap())
}

pub const fn op(op: Op, a: u16, b: u16) -> Ins {
    Ins { ty: if matches!(op, Store | Call) { Void } else { I64 }, op, a, b, imm: 0 }
}

pub const fn constant(imm: i64) -> Ins {
    Ins { imm, ..op(Const, 0, 0) }
}

pub const PARAM: Ins = Ins { ty: I64, op: Param, a: 0, b: 0, imm: 0 };

#[derive(Default)]
struct Input<'a> {
    uses: Option<&'a [u8]>,
    pool: &'a [u32],
    hot: Context,
}

/// What both engines make of a function whose last value is live. A call passes on its value `a`.
fn run_with(
    selectors: &[Selector; 2],
    insts: &[Ins],
    input: &Input<'_>,
) -> Result<String, SelectError> {
    let (once, live) = (vec![1; insts.len()], Vec::from_iter((insts.len() as u32).checked_sub(1)));
    let function = Function::new(insts).uses(input.uses.unwrap_or(&once)).pool(input.pool);
    let function = function.live(&live).context(&input.hot);
    let [compiled, interpreted] = selectors.each_ref().map(|selector| {
        let mut code = vec![Mach { name: "stale", count: 0, operands: [0; 4] }];
        let result = selector.select_or(&function, &mut code, |index, emitter| {
            let Ins { op, a, .. } = insts[index as usize];
            if op == Call {
                let (argument, temp) = (emitter.need(a.into()) as i16, emitter.temp() as i16);
                emitter.push(Mach { name: "ARG", count: 2, operands: [temp, argument, 0, 0] });
                emitter.push(Mach { name: "CALL", count: 1, operands: [temp, 0, 0, 0] });
            }
            matches!(op, Call | Param)
        });
        assert!(result.is_ok() || code.is_empty());
        let line = |m: &Mach| format!("{} {:?}", m.name, &m.operands[..m.count.into()]);
        result.map(|_| Vec::from_iter(code.iter().map(line)).join("; "))
    });
    // Compiled code names the instruction that it is selecting as soon as it sees a bad argument below that.
    let both_refuse = matches!((&compiled, &interpreted), (Err(SelectError::BadArgument(first)), Err(SelectError::BadArgument(second))) if first > second);
    assert!(compiled == interpreted || both_refuse, "{compiled:?} and {interpreted:?}");
    compiled
}

fn run(insts: &[Ins]) -> Result<String, SelectError> {
    run_with(&SELECTORS, insts, &Input::default())
}

fn code(insts: &[Ins]) -> String {
    run(insts).unwrap()
}

#[test]
fn plain_cpp_needs_no_binding() {
    assert_eq!(code(&[PARAM, constant(-128), op(Add, 0, 1)]), "ADDI [2, 0, -128]");
    assert_eq!(code(&[PARAM, constant(128), op(Add, 0, 1)]), "MOV [1, 128]; ADD [2, 0, 1]");
    assert_eq!(code(&[PARAM, constant(5), op(Sub, 0, 1)]), "ADDI [2, 0, -5]");
    assert_eq!(code(&[Ins { ty: I32, ..constant(-3) }]), "MOVN [0, -3]");
    assert_eq!(code(&[Ins { ty: I32, ..constant(3) }]), "MOVW [0, 3]");
}

#[test]
fn a_binding_wins_over_the_cpp() {
    let selectors = both(|| {
        builder().imm_predicate("small", |value| value == 1000).imm_transform("negate", |_| 42)
    });
    let code =
        |value| run_with(&selectors, &[PARAM, constant(value), op(Sub, 0, 1)], &Input::default());
    assert_eq!(code(1000).unwrap(), "ADDI [2, 0, 42]");
    assert_eq!(code(5).unwrap(), "MOV [1, 5]; SUB [2, 0, 1]");
}

#[test]
fn hooks_see_constants_instructions_and_the_context() {
    assert_eq!(code(&[PARAM, constant(777), op(Mul, 0, 1)]), "LUCKY [2, 0, 777]");
    let insts = [PARAM, op(Mul, 0, 0), op(Mul, 1, 1)];
    let input = Input { hot: vec![1], ..Input::default() };
    assert_eq!(run_with(&SELECTORS, &insts, &input).unwrap(), "HOTMUL [1, 0, 0]; MUL [2, 1, 1]");
    assert_eq!(code(&[PARAM, constant(8), op(Add, 0, 1), op(Load, 2, 0)]), "LOAD [3, 0, 8]");
    let float = |value: f64| Ins { ty: F64, op: FloatConst, ..constant(value.to_bits() as i64) };
    assert_eq!(code(&[float(0.5)]), "HALF [0]");
    assert!(
        matches!(run(&[float(0.25)]), Err(SelectError::NoRule(unmatched)) if unmatched.index == 0)
    );
}

#[test]
fn types_conditions_registers_and_temporaries() {
    assert_eq!(code(&[PARAM, Ins { ty: F64, ..op(Load, 0, 0) }]), "FLOAD [1, 0]");
    assert_eq!(code(&[PARAM, op(Less, 0, 0), op(Same, 1, 0)]), "LESS [1, 0, 0]; SAME [2, 1, 0]");
    assert_eq!(code(&[PARAM, constant(0), op(Sub, 1, 0)]), "SUB [2, 30000, 0]");
    assert_eq!(code(&[PARAM, PARAM, op(Min, 0, 1)]), "LESS [3, 0, 1]; SELECT [2, 3, 0, 1]");
    assert_eq!(
        code(&[constant(1), constant(2), op(Call, 1, 0)]),
        "MOV [1, 2]; ARG [3, 1]; CALL [3]"
    );
    assert_eq!(code(&[]), "");
}

#[test]
fn arguments_come_from_the_pool() {
    let insts = [PARAM, PARAM, constant(9), op(Select, 1, 0)];
    let with = |pool| run_with(&SELECTORS, &insts, &Input { pool, ..Input::default() });
    assert_eq!(with(&[77, 2, 1, 0]).unwrap(), "MOV [2, 9]; SELECT [3, 2, 1, 0]");
    assert_eq!(with(&[77, 2, 1]), Err(SelectError::BadArgument(3)));
    assert_eq!(with(&[]), Err(SelectError::BadArgument(3)));
}

#[test]
fn a_load_is_folded_only_with_one_use_and_no_effect_between() {
    let with =
        |between: &[Ins]| code(&[&[PARAM, op(Load, 0, 0)], between, &[op(Add, 0, 1)]].concat());
    assert_eq!(with(&[]), "ADDM [2, 0, 0]");
    assert_eq!(with(&[op(Load, 0, 0)]), "LOAD [1, 0, 0]; LOAD [2, 0, 0]; ADD [3, 0, 1]");
    assert_eq!(with(&[op(Store, 0, 0)]), "LOAD [1, 0, 0]; STORE [0, 0]; ADD [3, 0, 1]");
    assert_eq!(with(&[op(Call, 0, 0)]), "LOAD [1, 0, 0]; ARG [4, 0]; CALL [4]; ADD [3, 0, 1]");
    assert_eq!(with(&[PARAM; 63]), "ADDM [65, 0, 0]");
    assert_eq!(with(&[PARAM; 64]), "LOAD [1, 0, 0]; ADD [66, 0, 1]");
    let twice = Input { uses: Some(&[2, 2, 0]), ..Input::default() };
    let code = run_with(&SELECTORS, &[PARAM, op(Load, 0, 0), op(Add, 0, 1)], &twice);
    assert_eq!(code.unwrap(), "LOAD [1, 0, 0]; ADD [2, 0, 1]");
}

#[test]
fn malformed_functions_are_errors() {
    assert_eq!(run(&[PARAM, op(Add, 0, 1)]), Err(SelectError::BadArgument(1)));
    assert_eq!(run(&[PARAM, op(Add, u16::MAX, 0)]), Err(SelectError::BadArgument(1)));
    assert_eq!(
        run(&[PARAM, PARAM, op(Add, 999, 1), op(Load, 2, 0)]),
        Err(SelectError::BadArgument(3))
    );
    assert_eq!(run(&[op(Call, 9, 0)]), Err(SelectError::BadArgument(0)));
    let later = [op(Call, 1, 0), constant(1), PARAM];
    assert_eq!(run(&later), Err(SelectError::LaterValue { user: 0, value: 1 }));
    assert_eq!(run(&[constant(1 << 15)]), Err(SelectError::WideImmediate(0)));
    let short = Input { uses: Some(&[1]), ..Input::default() };
    let error = run_with(&SELECTORS, &[PARAM; 2], &short);
    assert_eq!(error, Err(SelectError::TooFewUseCounts { counts: 1, insts: 2 }));
    let mut full = vec![PARAM; ZERO as usize];
    assert_eq!(code(&full), "");
    full[ZERO as usize - 1] = op(Min, 0, 0);
    assert_eq!(run(&full), Err(SelectError::TooManyRegisters { needed: 30_001, limit: 30_000 }));
    for selector in &*SELECTORS {
        let context = Context::new();
        let function = Function::new(&[PARAM]).uses(&[0u32]).live(&[1]).context(&context);
        assert_eq!(selector.select(&function, &mut Vec::new()), Err(SelectError::BadLiveValue(1)));
    }
}

#[test]
fn a_panic_in_a_hook_reaches_the_caller_and_leaves_the_selector_usable() {
    let (uses, context) = ([1usize; 4], Context::new());
    for selector in &*SELECTORS {
        let mut code = Vec::new();
        let mut select = |address| {
            let insts = [constant(address), op(Load, 0, 0), op(Store, 1, 1), op(Store, 1, 1)];
            let function = Function::new(&insts).uses(&uses).context(&context);
            catch_unwind(AssertUnwindSafe(|| selector.select(&function, &mut code)))
        };
        assert_eq!(select(POISON).unwrap_err().downcast_ref(), Some(&"poisoned"));
        assert_eq!(select(1).unwrap(), Ok(4));
        assert_eq!(Vec::from_iter(code.iter().map(|m| m.name)), ["MOV", "LOAD", "STORE", "STORE"]);
    }
}

#[test]
fn what_is_missing_is_listed_or_skipped() {
    let missing = [
        "complex pattern offset",
        "floating-point predicate half",
        "integer predicate lucky",
        "predicate hot_mul",
        "register Rec::ZERO",
        "renderer or transform negate",
    ];
    assert_eq!(
        described().build().err(),
        Some(BuildError::Unbound(missing.map(Into::into).into()))
    );
    let selectors = both(|| described().skip_unbound());
    assert_eq!(selectors[0].unbound(), missing);
    let code = run_with(&selectors, &[PARAM, constant(5), op(Sub, 0, 1)], &Input::default());
    assert_eq!(code.unwrap(), "MOV [1, 5]; SUB [2, 0, 1]");
}

#[test]
fn a_wrong_description_is_refused_with_its_cause() {
    let refuses = |builder: Builder, cause: &str| {
        let message = builder.build().err().expect(cause).to_string();
        assert!(message.contains(cause), "{message}");
    };
    let call = |generic: Generic| builder().opcodes(field!(Ins.op), [(Call, generic)]);
    refuses(call("G_ADDD".into()), "G_ADDD is not a common generic opcode");
    refuses(call("G_ZEXTLOAD".into()), "needs the number of `bits`");
    refuses(call(Generic::new("G_ADD").arguments([0])), "G_ADD does not have 1 arguments");
    refuses(call(Generic::new("G_BR").operands([record::Operand::Block(1)])), "for immediate 1");
    refuses(builder().opcodes(field!(Ins.op), [(Add, "G_SUB")]), "numbered 301 is described twice");
    refuses(builder().opcodes(field!(Ins.a), [(1, "G_SUB")]), "two different fields");
    refuses(builder().conditions(field!(Ins.op), [(Call, "EQ")]), "EQ is none of FCMP_FALSE, ");
    refuses(
        builder().types(field!(Ins.ty), &[(Void, Llt::scalar(0), &["X"])]),
        "1 to 16,777,215 bits",
    );
    refuses(builder().transforms_from(&GISEL), "needs a SelectionDAG table");
    refuses(Selector::builder(&DAG), "-gen-global-isel");
    refuses(Selector::builder(&GISEL), "`opcodes` was not called");
    let [first, second, ..] = field!(Mach.operands[_]);
    let with =
        |fields: &[_]| builder().machines(|name| Some(machine(name).operands(fields.to_vec())));
    refuses(with(&[first, first]), "was given the same field twice");
    refuses(with(&[first, second]), "the record of ADD has too few fields");
}

fn any_instruction() -> impl Strategy<Value = Ins> {
    let ops =
        vec![Param, Const, FloatConst, Add, Sub, Mul, Min, Less, Same, Select, Load, Store, Call];
    let index = || prop_oneof![20 => 0..4u16, 1 => any::<u16>()];
    let imm = select(vec![0, 1, -128, 128, 777, 40_000, i64::MIN]);
    (select(vec![I64, I64, I64, I32, F64, Void]), select(ops), index(), index(), imm)
        .prop_map(|(ty, op, a, b, imm)| Ins { ty, op, a, b, imm })
}

proptest! {
    #![proptest_config(Config {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn the_engines_agree_on_any_records(
        insts in vec(any_instruction(), 0..8),
        uses in vec(0..3u8, 7..10),
        pool in vec(0..6u32, 0..6),
    ) {
        let input = Input { uses: Some(&uses), pool: &pool, hot: vec![3] };
        // It asserts that the engines agree, on errors too.
        _ = run_with(&SELECTORS, &[&[PARAM], &insts[..]].concat(), &input);
    }
}
