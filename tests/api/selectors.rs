//! Building selectors, and running them on the built-in hosts.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use matchjit::{
    BuildError, Engine, Inc, SymbolKind,
    dag::{self, ValueType},
    gisel,
};
use matchjit_check::graph::{Graph, Machine, Payload};
use matchjit_corpus::table_gen;
use matchjit_mir::{Function, Module, Names, Space};

use crate::wide;

pub const ENGINES: [Engine; 2] = [Engine::Jit, Engine::Interp];

/// A module in which the bank called `bank` has every class that no other bank is named after.
pub fn module(inc: &Inc, body: &str) -> Module {
    module_with_layout("", inc, body)
}

fn module_with_layout(layout: &str, inc: &Inc, body: &str) -> Module {
    let mut names = Names::default();
    inc.symbols().iter().for_each(|symbol| _ = names.bind(symbol));
    let ir = format!("--- |\n  target datalayout = \"{layout}\"\n...\n---\n");
    let function = format!(
        "name: f\nbody: |\n  bb.0:\n    %0:bank(s32) = COPY $w0\n    {body}\n    $w0 = COPY %9\n"
    );
    let mut module = Module::parse(&(ir + &function), names).unwrap();
    let bank = module.names.find(Space::Bank, "bank").map(gisel::Bank);
    module.describe_machine(|machine| {
        machine.class_banks.iter_mut().for_each(|own| *own = own.or(bank))
    });
    module
}

/// The instructions that `body` becomes, which are the same under both engines.
pub fn selected(
    inc: &Inc,
    body: &str,
    bind: impl Fn(gisel::Builder<'_, Function>) -> gisel::Builder<'_, Function>,
) -> String {
    selected_with_layout("", inc, body, bind)
}

pub fn selected_with_layout(
    layout: &str,
    inc: &Inc,
    body: &str,
    bind: impl Fn(gisel::Builder<'_, Function>) -> gisel::Builder<'_, Function>,
) -> String {
    let [jit, interp] = ENGINES.map(|engine| {
        let mut module = module_with_layout(layout, inc, &body.replace("; ", "\n    "));
        let builder = gisel::Selector::builder(inc).symbols(|symbol| module.names.bind(symbol));
        let selector =
            bind(builder).skip_unbound().builtin_layout().engine(engine).build().unwrap();
        selector.select_all(&mut module.functions[0].body).unwrap();
        let text = module.to_string();
        let lines =
            text.lines().filter(|line| line.contains(" = ") && !line.contains("$w0")).skip(1);
        Vec::from_iter(lines.map(str::trim)).join("; ")
    });
    assert_eq!(jit, interp);
    jit
}

#[test]
fn a_rule_needs_its_features_and_all_of_its_hooks() {
    let inc = wide(&["-gen-global-isel"]);
    let add = "%1:bank(s64) = COPY $x1; %9:bank(s64) = G_ADD %1, %1";
    assert!(selected(&inc, add, |b| b.features(["Fast"])).ends_with("G_ADD %1, %1"));
    assert!(
        selected(&inc, add, |b| b.features(["Fast", "shouldOptForSize(MF)"]))
            .ends_with("LONG %1, %1")
    );

    let call = "%9:bank(s32) = G_INTRINSIC intrinsic(@llvm.wide.scale), %0, 3";
    fn tiny(builder: gisel::Builder<'_, Function>) -> gisel::Builder<'_, Function> {
        builder.imm_predicate("tiny", |value| value < 4)
    }
    assert_eq!(
        selected(&inc, call, |b| tiny(b).imm_transform("twice", |value| value * 2)),
        "%9:bank(s32) = SCALED %0, 6"
    );
    // Without its renderer, the rule must fail before it builds anything.
    assert_eq!(selected(&inc, call, tiny), call);
}

#[test]
fn a_combiner_rewrites_generic_instructions() {
    let inc = Inc::parse(&table_gen(
        "examples/combiner/combines.td",
        &["-gen-global-isel-combiner", "-combiners=ToyCombiner"],
    ))
    .unwrap();
    let combined = |body| selected(&inc, body, |builder| builder);
    assert_eq!(
        combined("%1:_(s32) = G_CONSTANT i32 2; %9:_(s32) = nsw G_MUL %0, %1"),
        "%9:_(s32) = nsw G_ADD %0, %0"
    );
    assert_eq!(
        combined("%1:_(s32) = G_CONSTANT i32 0; %9:_(s32) = G_SUB %1, %0"),
        "%10:_(s32) = G_CONSTANT i32 -1; %9:_(s32) = G_MUL %0, %10"
    );
    let shift = "%9:_(s32) = G_SHL %0, %0";
    let mark = |function: &mut Function, seen: gisel::Recorded<'_>| {
        function[seen.insts[0]].flags = 1 << 13;
        true
    };
    assert_eq!(
        selected(&inc, shift, |builder| builder.action("GICombiner0", mark)),
        "%9:_(s32) = exact G_SHL %0, %0"
    );
}

#[test]
fn unbound_names_are_one_error() {
    let inc = wide(&["-gen-dag-isel"]);
    let builder = || dag::Selector::<Graph>::builder(&inc);
    let mut numbers = 0..;
    let error = builder()
        .symbols(|symbol| numbers.next().filter(|_| symbol.name != "PAIR"))
        .build()
        .err()
        .unwrap();
    let BuildError::Unbound(names) = &error else { panic!("{error}") };
    assert_eq!((names.len(), &*names[0]), (12, "opcode Wide::PAIR"), "{error}");
    assert!(
        error.to_string().ends_with("complex pattern matchScale, renderer or transform doubled")
    );

    let error = |builder: dag::Builder<'_, Graph>| {
        builder.skip_unbound().build().err().unwrap().to_string()
    };
    assert!(
        error(builder().features(["fast"]))
            .starts_with("the table has no feature fast; it has: Subtarget")
    );
    let one_result = builder().complex_pattern("matchScale", |_, value, _| Some([value]));
    assert_eq!(
        error(one_result),
        "the complex pattern matchScale has 2 results, but its function gives 1"
    );
    assert!(error(builder().symbols(|_| Some(1))).ends_with("both have the number 1"));
    assert!(
        gisel::Selector::<Function>::builder(&inc)
            .build()
            .err()
            .unwrap()
            .to_string()
            .ends_with("the other format")
    );
}

const I64: ValueType = ValueType(1000);

/// A selector for `rv64`'s DAG table that lacks `missing`, with opcodes numbered from the top.
fn rv64_dag(
    inc: &Inc,
    missing: &str,
    engine: Engine,
    is_small: impl Fn(i64) -> bool + Send + Sync + 'static,
) -> dag::Selector<Graph> {
    crate::with_graph_layout(dag::Selector::builder(inc))
        .symbols(|symbol| {
            match symbol.kind {
                _ if symbol.name == missing => None,
                SymbolKind::ValueType => (symbol.name == "i64").then_some(I64),
                _ => Some(ValueType(opcode(inc, &symbol.scope, &symbol.name))),
            }
            .map(|number| number.0)
        })
        .features(["zba"])
        .imm_predicate("simm12", is_small)
        .skip_unbound()
        .engine(engine)
        .build()
        .unwrap()
}

fn opcode(inc: &Inc, scope: &str, name: &str) -> u32 {
    60_000
        - inc
            .symbols()
            .iter()
            .position(|symbol| (&*symbol.scope, &*symbol.name) == (scope, name))
            .unwrap() as u32
}

/// `(x << 2) + (x + 5)`
fn sum(inc: &Inc) -> Graph {
    let mut graph = Graph::new(Machine {
        pointer: I64,
        link_types: [ValueType(1), ValueType(2)],
        and: 0,
        or: 0,
    });
    let x = graph.add_leaf(Graph::LEAF, I64, Payload::Register(10));
    let [two, five] = [2, 5]
        .map(|value| graph.add_leaf(opcode(inc, "ISD", "Constant"), I64, Payload::Integer(value)));
    let mut apply = |name, operands: [dag::Value; 2]| {
        graph.add(opcode(inc, "ISD", name), &[I64], &operands).result(0)
    };
    let parts = [apply("SHL", [x, two]), apply("ADD", [x, five])];
    apply("ADD", parts);
    graph
}

fn listing(inc: &Inc, graph: &Graph) -> Vec<String> {
    let opcodes = graph
        .nodes()
        .filter(|&node| !graph[node].is_removed())
        .filter_map(|node| graph[node].machine_opcode());
    opcodes.map(|opcode| inc.symbols()[(60_000 - opcode) as usize].name.clone()).collect()
}

#[test]
fn a_whole_dag_is_selected_and_falls_back_on_rules_that_are_bound() {
    let inc = Inc::parse(matchjit_rv64::DAG_TABLE).unwrap();
    for engine in ENGINES {
        for (missing, expected, left) in [
            ("", &["ADDI", "SH2ADD"][..], 0),
            ("SH2ADD", &["SLLI", "ADDI", "ADD"], 0),
            ("ADDI", &["ADD", "SH2ADD"], 1),
        ] {
            let mut graph = sum(&inc);
            let unmatched =
                rv64_dag(&inc, missing, engine, |_| true).select_all(&mut graph).unwrap();
            assert_eq!(
                (listing(&inc, &graph), unmatched.len()),
                (Vec::from_iter(expected.iter().map(|s| s.to_string())), left)
            );
        }
    }
}

#[test]
fn threads_share_a_selector_and_a_panic_reaches_its_caller() {
    let inc = Inc::parse(matchjit_rv64::DAG_TABLE).unwrap();
    for engine in ENGINES {
        let is_small = |value| if value == 13 { panic!("unlucky") } else { true };
        let selector = Arc::new(rv64_dag(&inc, "", engine, is_small));
        let threads = (10..18).map(|value| {
            let (selector, mut graph) = (Arc::clone(&selector), sum(&inc));
            graph[dag::Node::from_index(2)].payload = Payload::Integer(value);
            std::thread::spawn(move || {
                catch_unwind(AssertUnwindSafe(|| selector.select_all(&mut graph).map(|_| graph)))
            })
        });
        for (value, thread) in (10..).zip(threads.collect::<Vec<_>>()) {
            match thread.join().unwrap() {
                Ok(graph) => {
                    assert!(listing(&inc, &graph.unwrap()) == ["ADDI", "SH2ADD"] && value != 13)
                }
                Err(payload) => assert_eq!((payload.downcast_ref(), value), (Some(&"unlucky"), 13)),
            }
        }
    }
}

#[test]
fn dropping_a_selector_frees_its_code() {
    let executable_bytes = || -> u64 {
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        assert!(!maps.contains("rwx"), "memory is writable and executable");
        let anonymous = maps
            .lines()
            .filter(|line| line.contains("r-xp 00000000 00:00 0") && !line.contains('['));
        let address = |text| u64::from_str_radix(text, 16).unwrap();
        anonymous
            .map(|line| line.split(' ').next().unwrap().split_once('-').unwrap())
            .map(|(start, end)| address(end) - address(start))
            .sum()
    };
    let inc = Inc::parse(matchjit_rv64::DAG_TABLE).unwrap();
    let used = |_| {
        let selector = rv64_dag(&inc, "", Engine::Jit, |_| true);
        selector.select_all(&mut sum(&inc)).unwrap();
        selector
    };
    // Enough that the code of other tests in this process is small beside it.
    let selectors: Vec<_> = (0..200).map(used).collect();
    let held = executable_bytes();
    drop(selectors);
    assert!(held >= 200 * 4096 && executable_bytes() < held / 2);
}
