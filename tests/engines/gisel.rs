//! GlobalISel behaviour that is easy to miss.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use matchjit_check::{
    Engine, Log, Mutation,
    gisel::{Case, MockTarget, Query, Script},
};
use matchjit_engine::{
    Error,
    gisel::{Bank, Inst, Ir, MemoryAccess, Size},
};
use matchjit_exec::{GiselRequest, Scratch};
use matchjit_jit::{Matcher, Options};
use matchjit_mir::{Function, Machine, MirOperand};
use matchjit_tables::{
    Release, Table,
    gisel::{Gisel, Llt},
};

use crate::{agreed, assemble};

const CONSTANT: u32 = 1;
const MUL: u32 = 2;
const ADD: u32 = 3;
const NEG: u32 = 4;
const CONSTANT_INST: Inst = Inst::from_index(0);
const MUL_INST: Inst = Inst::from_index(1);
const ADD_INST: Inst = Inst::from_index(2);

/// `neg(add(mul(c, c), c))` on type 0 in bank 0, with a spacer before the root. Class N is in bank N.
pub fn sample() -> Case {
    let class_banks = vec![Some(Bank(0)), Some(Bank(1))];
    let machine = Machine { constant: CONSTANT, class_banks, ..Machine::default() };
    let mut function = Function::new(Arc::new(machine));
    let block = function.add_block();
    let [c, product, sum, negated] =
        [(); 4].map(|()| function.add_reg(Llt::scalar(32), Some(Bank(0))));
    let (def, reg) = (MirOperand::def, MirOperand::reg);
    function.append(block, CONSTANT, [def(c), MirOperand::constant(32, 7)]);
    function.append(block, MUL, [def(product), reg(c), reg(c)]);
    function.append(block, ADD, [def(sum), reg(product), reg(c)]);
    function.append(block, 99, []);
    let root = function.append(block, NEG, [def(negated), reg(sum)]);
    let types = (0..128).map(|id| Llt::scalar(32 + id).into()).collect();
    Case { function, root, script: Script { types, ..Script::default() } }
}

fn chosen(text: &str, case: &Case) -> String {
    let table = assemble::gisel(text);
    table.name(agreed(&table, case).result.unwrap()).to_owned()
}

/// `check` inside three try-blocks, with a rule after each.
fn nested(check: &str) -> String {
    format!(
        "Try {{ Try {{ Try {{ {check} @passed Done }} @once Done }} @twice Done }} @thrice Done"
    )
}

#[test]
fn each_unsafe_instruction_leaves_one_more_block() {
    let table = nested("RecordInsn 1 0 1 RecordInsn 2 1 1 RecordInsn 3 2 1 CheckIsSafeToFold 3");
    let mut case = sample();
    assert_eq!(chosen(&table, &case), "passed");
    for (inst, rule) in [(MUL_INST, "once"), (ADD_INST, "twice"), (CONSTANT_INST, "thrice")] {
        case.function[inst].has_effects = true;
        assert_eq!(chosen(&table, &case), rule);
    }
    let shallow = "Try { RecordInsn 1 0 1 RecordInsn 2 1 1 CheckIsSafeToFold 2 @a Done } @b Done";
    assert_eq!(chosen(shallow, &case), "none");
}

#[test]
fn llvm_10_asks_whether_one_instruction_is_safe() {
    let table =
        assemble::gisel_words(&nested("RecordInsn 1 0 1 RecordInsn 2 1 1 CheckIsSafeToFold 2"));
    let mut case = sample();
    for (inst, rule) in [(ADD_INST, "passed"), (MUL_INST, "once")] {
        case.function[inst].has_effects = true;
        assert_eq!(table.name(agreed(&table, &case).result.unwrap()), rule);
    }
}

#[test]
fn an_ordering_check_rejects_for_the_count_and_for_each_access() {
    let table = nested("CheckAtomicOrdering 0 0");
    let cases: [(&[u8], _); 6] = [
        (&[0], "passed"),
        (&[], "once"),
        (&[7], "once"),
        (&[0, 0], "once"),
        (&[0, 7], "twice"),
        (&[7, 7], "thrice"),
    ];
    for (orderings, rule) in cases {
        let mut case = sample();
        let size = Size { bits: 32, scalable: false };
        let access = |&ordering| (MemoryAccess { ordering, size, ..MemoryAccess::default() }, 0);
        case.function[case.root].accesses = orderings.iter().map(access).collect();
        assert_eq!(chosen(&table, &case), rule, "{orderings:?}");
    }
}

#[test]
fn a_taken_case_fails_to_the_default_of_its_switch() {
    for subject in ["SwitchOpcode 0 [ 4", "SwitchType 0 1 [ 0"] {
        let switch =
            format!("{subject} {{ CheckNumOperands 0 9 @case Done }} 9 {{ @next Done }} ]");
        assert_eq!(chosen(&format!("{switch} @default Done"), &sample()), "default");
        let inner = format!("Try {{ {switch} @default Done }} @outer Done");
        assert_eq!(chosen(&inner, &sample()), "default");
    }
}

#[test]
fn every_output_gets_all_32_flags_that_the_root_had_on_entry() {
    let table = assemble::gisel(
        "CheckComplexPattern 0 1 u16:0 u16:5 BuildMI 1 u16:50 BuildMI 0 u16:51 \
         SetMIFlags 0 u32:4 EraseRootFromParent_Done",
    );
    let mut case = sample();
    case.function[case.root].flags = 0x8001_0001;
    case.script.accepted.insert(Query::Pattern(5, case.root, 1));
    // The pattern clears the root's lowest flag.
    case.script.mutation = Mutation::Rewrite;
    let ir = agreed(&table, &case).ir;
    let last: Vec<_> =
        ir.backwards(0).take(2).map(|inst| (ir.opcode(inst), ir.flags(inst))).collect();
    assert_eq!(last, [(51, 0x8001_0005), (50, 0x8001_0001)]);
}

#[test]
fn a_custom_action_that_rejects_backtracks() {
    let table = assemble::gisel(
        "Try { @first DoneWithCustomAction u16:1 } Try { @second DoneWithCustomAction u16:2 } Reject",
    );
    let mut case = sample();
    case.script.accepted.insert(Query::Action(2));
    let outcome = agreed(&table, &case);
    assert_eq!((table.name(outcome.result.unwrap()), outcome.log.len()), ("second", 2));
}

#[test]
fn predicates_see_what_their_own_rule_recorded() {
    let table = assemble::gisel(
        "Try { RecordInsn 1 0 1 RecordNamedOperand 1 2 0 CheckCxxInsnPredicate 0 u16:1 Done } \
         Try { RecordNamedOperand 0 1 1 CheckCxxInsnPredicate 0 u16:1 Done } Reject",
    );
    let mut case = sample();
    case.script.is_combiner = true;
    let log = agreed(&table, &case).log;
    let first =
        "insts: [Inst(5), Inst(3)], named: [Some(NamedOperand { inst: Inst(3), index: 2 }), None,";
    let second = "insts: [Inst(5)], named: [None, Some(NamedOperand { inst: Inst(5), index: 1 }),";
    assert!(log.len() == 2 && log[0].contains(first) && log[1].contains(second), "{log:#?}");
}

#[test]
fn overlapping_rules_keep_their_order_when_they_become_a_switch() {
    let rule = |(name, opcode)| {
        format!("Try {{ RecordInsn 1 0 1 CheckOpcode 1 u16:{opcode} @{name} Done }} ")
    };
    let rules = [("a", 10), ("b", 11), ("early", ADD), ("c", 12), ("late", ADD), ("d", 13)];
    assert_eq!(chosen(&(rules.map(rule).concat() + "Reject"), &sample()), "early");
}

#[test]
fn the_ir_is_read_again_after_a_complex_pattern() {
    // The pattern fails, moves the arrays, and puts the root's operand 1 in bank 1.
    let rule = |class, rest| {
        format!("Try {{ RootCheckType 1 0 RootCheckRegBankForClass 1 u16:{class} {rest} Done }} ")
    };
    let pattern = "CheckComplexPattern 0 1 u16:0 u16:5 @pattern";
    let table = rule(0, pattern) + &rule(0, "@stale") + &rule(1, "@moved") + "@retyped Done";
    let mut case = sample();
    for (mutation, rule) in
        [(Mutation::None, "stale"), (Mutation::Grow, "moved"), (Mutation::Rewrite, "retyped")]
    {
        case.script.mutation = mutation;
        assert_eq!(chosen(&table, &case), rule);
    }
}

#[test]
fn one_matcher_follows_the_features_from_call_to_call() {
    let rules: String =
        (0..40).map(|set| format!("Try {{ CheckFeatures u16:{set} @{set} Done }} ")).collect();
    let table = assemble::gisel(&(rules + "Reject"));
    let matcher = Matcher::<Gisel>::new(
        Table::new(table.bytes.clone(), Release::LATEST).unwrap(),
        Options::default(),
    );
    let (mut case, mut scratch) = (sample(), Scratch::default());
    // More configurations than get code of their own, and then each again.
    for set in (0..40).chain(0..40) {
        case.script.features = vec![set];
        let outcome = matchjit_check::Case::outcome(&case, Engine::Jit(&matcher), &mut scratch);
        assert_eq!(table.name(outcome.result.unwrap()), set.to_string());
    }
}

#[test]
fn a_wide_constant_is_not_its_low_bits() {
    let table = "RecordInsn 1 0 1 RecordInsn 2 1 2 \
        Try { CheckLiteralInt 2 1 i64:-1 @minus_one Done } @other Done";
    for (bits, rule) in [(64, "minus_one"), (128, "other"), (32, "other")] {
        let mut case = sample();
        let reg = case.function.reg(CONSTANT_INST, 0).unwrap();
        let operands = [MirOperand::def(reg), MirOperand::constant(bits, -1)];
        case.function.insert(MUL_INST, CONSTANT, operands);
        assert_eq!(chosen(table, &case), rule, "{bits} bits");
    }
}

#[test]
fn numbers_keep_their_value_where_their_encoding_widens() {
    for number in [127, 128, 255, 256] {
        let mut case = sample();
        let reg = case.function.add_reg(case.script.types[127], None);
        (2..number).for_each(|_| case.function.add_operand(case.root, MirOperand::imm(0)));
        case.function.add_operand(case.root, MirOperand::reg(reg));
        case.script.accepted.insert(Query::Inst(number, case.root));
        let table = assemble::gisel(&format!(
            "CheckType 0 uleb:{number} 127 CheckCxxInsnPredicate 0 u16:{number} \
             BuildRootMI u16:{number} AddRegister 0 u16:{number} u16:0 AddImm8 0 {number} \
             RootToRootCopy uleb:{number} EraseRootFromParent_Done"
        ));
        let ir = agreed(&table, &case).ir;
        let out = &ir[ir.backwards(0).next().unwrap()];
        let physical = MirOperand::reg(matchjit_engine::gisel::Reg(number.into()));
        let expected = [physical, MirOperand::imm((number as i8).into()), MirOperand::reg(reg)];
        assert_eq!((out.opcode, out.operands()), (number.into(), &expected[..]));
    }
}

#[test]
fn malformed_instructions_fail_checks_and_fault_in_emission() {
    let checks = [
        "CheckType 0 9 0",
        "CheckIsImm 0 9",
        "CheckIntrinsicID 0 1 u16:0",
        "RootCheckRegBankForClass 9 u16:0",
        "CheckPointerToAny 0 9 64",
        "RecordInsn 1 0 9",
        "RecordInsn 1 0 1 RecordInsn 2 1 2 RecordInsn 3 2 1",
        "CheckComplexPattern 0 9 u16:0 u16:0",
        "CheckMemorySizeEqualTo 0 0 u32:0",
    ];
    for check in checks {
        assert_eq!(chosen(&nested(check), &sample()), "once", "{check}");
    }
    let copy = assemble::gisel("BuildRootMI u16:50 RootToRootCopy 9 AddImm8 0 1 Done");
    assert!(matches!(agreed(&copy, &sample()).result, Err(Error::Fault(_))));
}

#[test]
fn a_panic_in_the_host_reaches_the_caller_and_spoils_nothing() {
    let table = assemble::gisel("RecordInsn 1 0 1 CheckOpcode 1 u16:3 @rule Done");
    let matcher = Matcher::<Gisel>::new(
        Table::new(table.bytes.clone(), Release::LATEST).unwrap(),
        Options::default(),
    );
    let (good, mut scratch) = (sample(), Scratch::default());
    // The host indexes its instructions with a handle that belongs to a longer function.
    let mut broken = good.function.clone();
    let mut longer = good.function.clone();
    let reg = longer.reg(good.root, 1).unwrap();
    longer.append(0, ADD, [MirOperand::def(reg)]);
    *broken.register_mut(reg).unwrap() = longer.register(reg).unwrap().clone();
    let mut select = |ir: &mut Function| {
        matcher.select(
            &mut GiselRequest::new(
                good.root,
                ir,
                &mut MockTarget::new(&good.script, &mut Log::default()),
            ),
            &mut scratch,
        )
    };
    let payload = catch_unwind(AssertUnwindSafe(|| select(&mut broken))).unwrap_err();
    assert!(payload.downcast_ref::<String>().unwrap().contains("out of bounds"));
    assert_eq!(table.name(select(&mut good.function.clone()).unwrap()), "rule");
}
