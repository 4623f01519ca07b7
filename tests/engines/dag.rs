//! SelectionDAG behaviour that is easy to miss.

use matchjit_check::graph::{Graph, Machine, Payload};
use matchjit_check::{
    Mutation,
    dag::{Case, Query, Script},
};
use matchjit_engine::{
    Error,
    dag::{Access, Ir, Node, Value},
};
use matchjit_tables::{
    Release, Table,
    dag::{Dag, ValueType},
};

use crate::{agreed, assemble};

const I32: ValueType = ValueType(7);
const I64: ValueType = ValueType(8);
const CHAIN: ValueType = ValueType(1);
const GLUE: ValueType = ValueType(245);
const LOAD: u32 = 10;
const STORE: u32 = 11;
const ADD: u32 = 12;
const START: Node = Node::from_index(0);
const ADDRESS: Node = Node::from_index(1);
const CONSTANT: Node = Node::from_index(2);
const LOADED: Node = Node::from_index(3);
const SUM: Node = Node::from_index(4);

/// `store(load's chain, add(load(address), 5), address)`.
fn sample() -> Case {
    let mut graph =
        Graph::new(Machine { pointer: I64, link_types: [CHAIN, GLUE], and: 20, or: 21 });
    let start = graph.add(Graph::JOIN, &[CHAIN], &[]).result(0);
    let address = graph.add_leaf(1, I64, Payload::None);
    let constant = graph.add_leaf(2, I32, Payload::Integer(5));
    let loaded = graph.add(LOAD, &[I32, CHAIN], &[start, address]);
    let sum = graph.add(ADD, &[I32], &[loaded.result(0), constant]).result(0);
    let root = graph.add(STORE, &[CHAIN], &[loaded.result(1), sum, address]);
    for node in [loaded, root] {
        graph[node].accesses = vec![Access(node.0)];
    }
    Case { graph, root, script: Script { result_counts: [0, 1, 2, 3].into(), ..Script::default() } }
}

fn chosen(text: &str, case: &Case) -> String {
    let table = assemble::dag(text);
    table.name(agreed(&table, case).result.unwrap()).to_owned()
}

/// The operands that the root has after the table has morphed it.
fn morphed(text: &str, case: &Case) -> (Graph, Vec<Value>) {
    let outcome = agreed(&assemble::dag(text), case);
    assert!(outcome.result.unwrap().is_some());
    let mut machine_nodes =
        outcome.ir.nodes().filter(|&node| outcome.ir[node].machine_opcode() == Some(9));
    let operands = outcome.ir[machine_nodes.next().unwrap()].operands().to_vec();
    (outcome.ir, operands)
}

const DONE: &str = "CompleteMatch 0";

fn passes(check: &str, case: &Case) -> bool {
    chosen(&format!("Scope ( {{ {check} @yes {DONE} }} {{ @no {DONE} }} )"), case) == "yes"
}

#[test]
fn a_switch_opens_no_scope() {
    for switch in ["SwitchOpcode ( u16:11", "SwitchType ( 1"] {
        let failing = format!("{switch} {{ CheckOpcode u16:99 @case {DONE} }} )");
        assert_eq!(chosen(&failing, &sample()), "none");
        assert_eq!(
            chosen(&format!("Scope ( {{ {failing} }} {{ @next {DONE} }} )"), &sample()),
            "next"
        );
    }
}

#[test]
fn the_earlier_of_a_pointers_two_cases_wins() {
    let [pointer, plain] = [("uleb:267", "pointer"), ("8", "plain")]
        .map(|(ty, name)| format!("{ty} {{ @{name} {DONE} }}"));
    assert_eq!(
        chosen(&format!("MoveChild2 SwitchType ( {pointer} {plain} )"), &sample()),
        "pointer"
    );
    assert_eq!(chosen(&format!("MoveChild2 SwitchType ( {plain} {pointer} )"), &sample()), "plain");
    assert!(
        passes("CheckChild2Type uleb:267", &sample())
            && !passes("CheckChild1Type uleb:267", &sample())
    );
}

const UPDATE: &str = "RecordMemRef RecordNode MoveChild1 MoveChild0 RecordMemRef RecordNode \
    CheckFoldableChainNode RecordChild1 MoveParent RecordChild1 MoveParent CheckChild2Same 2 \
    EmitMergeInputChains 2 0 1";

#[test]
fn a_fold_takes_over_the_chain_and_the_accesses() {
    let table = format!("{UPDATE} EmitConvertToTarget3 MorphNodeTo0 u16:9 9 2 2 4");
    let case = sample();
    let (ir, operands) = morphed(&table, &case);
    assert_eq!(
        (operands[0].node, ir.integer(operands[1].node), operands[2].node),
        (ADDRESS, Some(5), START)
    );
    assert_eq!(ir[case.root].accesses, [Access(case.root.0), Access(LOADED.0)]);
    assert!([LOADED, SUM, CONSTANT].iter().all(|&node| ir[node].is_removed()));
}

#[test]
fn merging_chains_can_fail_and_backtracks() {
    let table = format!(
        "Scope ( {{ {UPDATE} @fused MorphNodeTo0Chain u16:9 0 }} \
         {{ RecordNode EmitMergeInputChains1_0 @plain MorphNodeTo0Chain u16:9 0 }} )"
    );
    let mut case = sample();
    assert_eq!(chosen(&table, &case), "fused");
    // Another store comes between the load and the root.
    let between = case.graph.add(STORE, &[CHAIN], &[LOADED.result(1)]).result(0);
    case.graph.set_operands(case.root, &[between, SUM.result(0), ADDRESS.result(0)]);
    assert_eq!(chosen(&table, &case), "plain");
    assert_eq!(morphed(&table, &case).1, [between]);
}

#[test]
fn nothing_folds_through_a_shared_node() {
    let mut case = sample();
    assert!(passes("MoveChild1 MoveChild0 CheckFoldableChainNode", &case));
    case.graph.add(ADD, &[I32], &[SUM.result(0)]);
    assert!(!passes("MoveChild1 MoveChild0 CheckFoldableChainNode", &case));
}

#[test]
fn an_operand_can_be_a_second_result() {
    let case = sample();
    assert!(passes("CheckChild0Type 1 MoveChild0 CheckType 1 CheckTypeRes 0 7", &case));
    assert!(!passes("RecordChild0 MoveChild1 CheckChild0Same 0", &case));
    assert!(!passes("MoveChild0 CheckTypeRes 2 1", &case));
    assert_eq!(morphed("RecordChild0 MorphNodeTo1None u16:9 1 1 0", &case).1, [LOADED.result(1)]);
}

#[test]
fn later_records_follow_however_many_a_complex_pattern_made() {
    for count in 0..4 {
        let mut case = sample();
        case.script.accepted.insert(Query::Pattern(count, ADDRESS));
        let prefix = format!("RecordChild2 CheckComplexPat {count} 0 RecordChild1");
        let last = count + 1;
        assert!(passes(&format!("{prefix} CheckChild1Same {last}"), &case));
        assert!(!passes(&format!("{prefix} CheckChild1Same {}", last + 1), &case));
        let morph = |record| format!("{prefix} MorphNodeTo1None u16:9 1 1 {record}");
        assert_eq!(morphed(&morph(last), &case).1, [SUM.result(0)]);
        assert!(matches!(
            agreed(&assemble::dag(&morph(last + 1)), &case).result,
            Err(Error::Fault(_))
        ));
    }
}

#[test]
fn a_complex_pattern_can_replace_the_root_and_recorded_nodes() {
    // The first call replaces the root, the second reverses its operands, the third replaces the address.
    let failing = "{ CheckComplexPat1 1 CompleteMatch 0 } ".repeat(3);
    let table = format!(
        "RecordNode RecordChild2 MoveChild1 Scope ( {failing} \
         {{ CheckOpcode u16:12 MoveParent CheckOpcode u16:11 CheckChild0Same 1 MorphNodeTo1None u16:9 1 1 1 }} )"
    );
    let mut case = sample();
    case.script.mutation = Mutation::Rewrite;
    let (ir, operands) = morphed(&table, &case);
    assert_eq!(
        [ir.opcode(case.root), ir.opcode(ADDRESS), ir.opcode(operands[0].node)],
        [Graph::LEAF, Graph::LEAF, 1]
    );
}

#[test]
fn glue_is_undone_by_backtracking_and_a_deactivation_symbol_is_not() {
    let mut case = sample();
    let glue = case.graph.add(3, &[I32, GLUE], &[]).result(1);
    let symbol = case.graph.add_leaf(4, I64, Payload::Symbol);
    case.graph.set_operands(case.root, &[START.result(0), SUM.result(0), glue]);
    case.graph.set_operands(SUM, &[symbol]);
    let morph = "MorphNodeTo1GlueInput u16:9 1 0";
    assert_eq!(
        morphed(&format!("CaptureGlueInput MoveChild1 CaptureGlueInput {morph}"), &case).1,
        [glue]
    );
    let failing =
        "CaptureGlueInput MoveChild1 CaptureDeactivationSymbol CheckOpcode u16:99 CompleteMatch 0";
    assert_eq!(morphed(&format!("Scope ( {{ {failing} }} {{ {morph} }} )"), &case).1, [symbol]);
}

#[test]
fn variadic_operands_stop_at_glue_and_copies_are_glued_in() {
    let mut case = sample();
    let glue = case.graph.add(3, &[GLUE], &[]).result(0);
    let [start, address, constant, sum] =
        [START, ADDRESS, CONSTANT, SUM].map(|node| node.result(0));
    case.graph.set_operands(case.root, &[start, address, constant, sum, glue]);
    // A chain, glue in, and variadic after one fixed operand.
    let table = "RecordNode CaptureGlueInput RecordChild1 EmitMergeInputChains1_0 EmitCopyToReg1 77 \
        MorphNodeTo0 u16:9 35 0";
    let (ir, operands) = morphed(table, &case);
    let copy = operands[2].node;
    assert_eq!(operands, [constant, sum, copy.result(0), copy.result(1)]);
    assert_eq!(
        (ir[copy].operands(), ir[copy].payload),
        (&[start, address, glue][..], Payload::Register(77))
    );
}

#[test]
fn numbers_keep_their_value_where_their_encoding_widens() {
    for number in [63, 64, 127, 128, 255, 256] {
        for value in [number, -number, i64::MIN + number - 63, i64::MAX] {
            let mut case = sample();
            case.graph[CONSTANT].payload = Payload::Integer(value);
            case.graph[CONSTANT].types = vec![ValueType(number as u32)].into();
            case.script.accepted.insert(Query::Simple(number as u16));
            let table = format!(
                "MoveChild1 CheckChild1Integer sleb:{value} CheckChild1Type uleb:{number} \
                 CheckPatternPredicateTwoByte u16:{number} EmitInteger uleb:{number} sleb:{value} \
                 EmitRegister2 7 u16:{number} MorphNodeTo1None u16:9 uleb:{number} 2 0 1"
            );
            let (ir, operands) = morphed(&table, &case);
            let payloads: Vec<_> =
                operands.iter().map(|operand| ir[operand.node].payload).collect();
            assert_eq!(payloads, [Payload::Integer(value), Payload::Register(number as u32)]);
            assert_eq!(ir.value_type(operands[0]), Some(ValueType(number as u32)));
        }
    }
    let mut not_an_integer = sample();
    not_an_integer.graph[CONSTANT].payload = Payload::None;
    assert!(!passes(&format!("MoveChild1 CheckChild1Integer sleb:{}", i64::MIN), &not_an_integer));
}

#[test]
fn a_missing_operand_fails_every_check() {
    let checks = [
        "RecordChild7",
        "MoveChild 200",
        "CheckChild7TypeI32",
        "CheckChild4Integer 0",
        "RecordNode CheckChild3Same 0",
        "MoveChild1 CheckChild2CondCode 0",
        "MoveChild1 MoveSibling5",
    ];
    for check in checks {
        assert!(!passes(check, &sample()), "{check}");
    }
}

#[test]
fn errors_name_the_offset_the_opcode_and_the_cause() {
    let cases = [
        (
            "CheckSame 0 CompleteMatch 0",
            "offset 0 (OPC_CheckSame): record 0 is read before it is recorded",
        ),
        (
            "Scope ( { RecordNode CompleteMatch 0 } { CompleteMatch 1 0 } )",
            "offset 6 (OPC_CompleteMatch): record 0 is read before it is recorded",
        ),
        ("MoveParent CompleteMatch 0", "offset 0 (OPC_MoveParent): the root has no parent"),
        (
            "EmitIntegerI32 1 CheckTypeI32 CompleteMatch 0",
            "offset 2 (OPC_CheckTypeI32): a rule can reject after it began to emit",
        ),
        (
            "SwitchOpcode ( u16:1 { CompleteMatch 0 } u16:1 { CompleteMatch 0 } )",
            "offset 0 (OPC_SwitchOpcode): the switch has two cases for 1",
        ),
        (
            "Scope 9 CompleteMatch 0 0",
            "offset 0 (OPC_Scope): the jump to 11 leaves the range 3..5 that it may reach",
        ),
        (
            "MorphNodeTo1None u16:9",
            "offset 0 (OPC_MorphNodeTo1None): the op is cut off at offset 3",
        ),
    ];
    for (text, message) in cases {
        let rules = Table::<Dag>::new(assemble::dag(text).bytes, Release::LATEST)
            .and_then(|table| table.rules());
        assert_eq!(rules.unwrap_err().to_string(), message, "{text}");
    }
}
