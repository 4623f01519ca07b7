//! Whatever a hook does in safe Rust, selection ends in a result, an error or a panic.

#![forbid(unsafe_code)]

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, LazyLock, Mutex},
};

use matchjit::{
    BuildError, Engine, Inc,
    dag::{self, ValueType},
    gisel::{self, Part},
};
use matchjit_check::graph::{Graph, Machine, Payload};
use matchjit_corpus::table_gen;
use matchjit_mir::{Function, MirOperand, Module, Names};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

static GISEL: LazyLock<Inc> = LazyLock::new(|| x64("-gen-global-isel"));
static DAG: LazyLock<Inc> = LazyLock::new(|| x64("-gen-dag-isel"));

fn x64(backend: &str) -> Inc {
    Inc::parse(&table_gen("tests/tables/formulas.td", &[backend])).unwrap()
}

/// What a complex pattern does to the IR before it answers.
#[derive(Clone, Copy, Debug)]
enum Edit {
    Nothing,
    /// Puts a small IR in its place, in which the handles of the match mean something else or nothing.
    Replace(usize),
    /// Moves every array.
    Grow,
    /// Takes away what is being matched.
    Shrink,
    Panic,
    /// Panics in the middle of a change.
    PanicMidway,
}

/// What each call of the pattern does, and whether it then accepts.
type Script = Vec<(Edit, bool)>;

fn scripts() -> impl Strategy<Value = Script> {
    use Edit::*;
    let edits = select(&[Nothing, Grow, Shrink, Panic, PanicMidway][..]);
    prop::collection::vec(
        (prop_oneof![3 => edits, 1 => (0..4usize).prop_map(Replace)], any::<bool>()),
        1..5,
    )
}

fn player(script: &Script) -> impl Fn() -> (Edit, bool) + Send + Sync + use<> {
    let steps = Mutex::new(script.clone().into_iter());
    move || steps.lock().unwrap().next().unwrap_or((Edit::Nothing, false))
}

/// Whether the script panics before it has made any handle stale.
fn opens_with_panic(script: &Script) -> bool {
    matches!(script[0].0, Edit::Panic | Edit::PanicMidway)
}

/// Whether every handle stays valid, so that the engines must agree.
fn only_grows(script: &Script) -> bool {
    script.iter().all(|step| matches!(step.0, Edit::Nothing | Edit::Grow))
}

fn select_function(script: &Script, engine: Engine) -> Option<Result<Function, String>> {
    let (mut names, next) = (Names::default(), player(script));
    let builder = gisel::Selector::builder(&GISEL).symbols(|symbol| names.bind(symbol));
    let builder = builder.complex_pattern("scaled", move |ir: &mut Function, inst, _| {
        let ((edit, accepts), operands) = (next(), ir[inst].operands().to_vec());
        match edit {
            Edit::Nothing => {}
            Edit::Replace(count) => {
                *ir = Function::new(Arc::default());
                let block = ir.add_block();
                (0..count).for_each(|_| _ = ir.append(block, 0, []));
            }
            Edit::Grow => {
                let block = ir.add_block();
                for _ in 0..300 {
                    ir.add_reg(gisel::Type::NONE, None);
                    ir.append(block, 0, []);
                }
            }
            Edit::Shrink => ir.remove(inst),
            Edit::Panic => panic!("in a hook"),
            Edit::PanicMidway => {
                _ = ir.append(
                    0,
                    0,
                    std::iter::from_fn(|| -> Option<MirOperand> { panic!("in an edit") }),
                );
            }
        }
        accepts.then(|| [Part::imm(operands.len() as i64), Part::imm(4)])
    });
    let selector = builder.skip_unbound().builtin_layout().engine(engine).build().unwrap();
    let text = "name: f\nbody: |\n  bb.0:\n    %0:gpr_bank(s64) = COPY $rax
    %1:gpr_bank(s64) = G_ADD %0, %0\n    %2:gpr_bank(s64) = G_ADD %1, %0\n    $rax = COPY %2\n";
    let mut function = Module::parse(text, names).unwrap().functions.remove(0).body;
    let result = catch_unwind(AssertUnwindSafe(|| selector.select_all(&mut function))).ok()?;
    Some(result.map(|_| function).map_err(|error| error.to_string()))
}

fn number(inc: &Inc, name: &str) -> u32 {
    1000 + inc.symbols().iter().position(|symbol| symbol.name == name).unwrap() as u32
}

fn dag_builder(inc: &Inc) -> dag::Builder<'_, Graph> {
    let mut numbers = 1000..;
    crate::with_graph_layout(dag::Selector::builder(inc).symbols(|_| numbers.next()).skip_unbound())
}

fn empty_graph(pointer: ValueType) -> Graph {
    Graph::new(Machine { pointer, link_types: [ValueType(1), ValueType(2)], and: 0, or: 0 })
}

/// `x + x * constant`
fn graph(inc: &Inc, constant: i64) -> Graph {
    let i64 = ValueType(number(inc, "i64"));
    let mut graph = empty_graph(i64);
    let x = graph.add_leaf(Graph::LEAF, i64, Payload::Register(10));
    let factor = graph.add_leaf(number(inc, "Constant"), i64, Payload::Integer(constant));
    let product = graph.add(number(inc, "MUL"), &[i64], &[x, factor]).result(0);
    graph.add(number(inc, "ADD"), &[i64], &[x, product]);
    graph
}

fn select_graph(script: &Script, engine: Engine) -> Option<Result<Graph, String>> {
    let (next, i64) = (player(script), ValueType(number(&DAG, "i64")));
    let builder = dag_builder(&DAG).complex_pattern("scaled", move |ir: &mut Graph, value, _| {
        let (edit, accepts) = next();
        let add =
            |ir: &mut Graph, count| (0..count).for_each(|_| _ = ir.add(Graph::LEAF, &[], &[]));
        match edit {
            Edit::Nothing => {}
            Edit::Replace(count) => {
                *ir = empty_graph(i64);
                add(ir, count);
            }
            Edit::Grow => add(ir, 300),
            Edit::Shrink => Vec::from_iter(ir.nodes())
                .into_iter()
                .for_each(|node| _ = ir.set_operands(node, &[])),
            Edit::Panic => panic!("in a hook"),
            Edit::PanicMidway => ir[value.node].types.edit(|types| {
                *types = Vec::new();
                panic!("in an edit")
            }),
        }
        accepts.then_some([value; 2])
    });
    let (selector, mut graph) = (builder.engine(engine).build().unwrap(), graph(&DAG, 4));
    let result = catch_unwind(AssertUnwindSafe(|| selector.select_all(&mut graph))).ok()?;
    Some(result.map(|_| graph).map_err(|error| error.to_string()))
}

fn assert_sound<T: PartialEq>(
    script: &Script,
    select: fn(&Script, Engine) -> Option<Result<T, String>>,
) {
    let [jit, interp] = [Engine::Jit, Engine::Interp].map(|engine| select(script, engine));
    if opens_with_panic(script) {
        assert!(jit.is_none() && interp.is_none());
    } else if only_grows(script) {
        assert!(matches!(jit, Some(Ok(_))) && jit == interp);
    }
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_hook_may_do_anything_to_a_function(script in scripts()) {
        assert_sound(&script, select_function);
    }

    #[test]
    fn a_hook_may_do_anything_to_a_graph(script in scripts()) {
        assert_sound(&script, select_graph);
    }
}

#[test]
fn predicates_that_tablegen_merged_must_be_bound_to_one_test() {
    let inc = Inc::parse(&table_gen("tests/tables/merged.td", &["-gen-dag-isel"])).unwrap();
    let small = |value: i64| (0..16).contains(&value);
    let builder = || dag_builder(&inc).imm_predicate("small", small);
    assert!(builder().imm_predicate("byte", small).build().is_ok());

    let error = builder().imm_predicate("byte", |value| (0..256).contains(&value)).build();
    let error = error.err().unwrap();
    assert!(matches!(error, BuildError::MergedPredicates { value: 16, .. }), "{error}");
    let advice =
        "the predicates small and byte are bound to different tests, but have the same code";
    assert!(error.to_string().contains(advice), "{error}");

    // A test of the whole node can be compared only in a match.
    for engine in [Engine::Jit, Engine::Interp] {
        let selector = builder().predicate("byte", |_, _, _| true).engine(engine).build().unwrap();
        assert!(selector.select_all(&mut graph(&inc, 4)).is_ok());
        let error = selector.select_all(&mut graph(&inc, 99)).unwrap_err();
        assert!(error.to_string().contains(advice), "{error}");
    }
}
