//! Says what a GlobalISel op requires.

use matchjit_tables::{
    Lists,
    gisel::{Check, Op, OrderingTest, Relation},
    inc::numbers::{INSTRUCTION_FLAGS, ORDERINGS},
};

use super::pattern::PatternBuilder;
use crate::{Names, Space};

/// For an op that calls target code, this is only what the code is given.
pub fn of_op(op: Op, known: &PatternBuilder<'_>, lists: &Lists) -> Option<String> {
    let place = |operand| known.operand_name(operand);
    Some(match op {
        Op::RecordDef { of, .. } => format!("{} has a definition", place(of)),
        Op::RecordOperand { of, .. } => format!("{} is there", place(of)),
        Op::RecordType { of, .. } => format!("{} is a register", place(of)),
        Op::Check { inst, check } => of_check(check, &known.inst_name(inst), lists, known.names),
        Op::HasRecordedType { operand, .. } => {
            format!("{} has the type of an earlier one", place(operand))
        }
        Op::Relate { first, second, relation } => match relation {
            Relation::Same { .. } => {
                format!("{} is the same as {}", place(first), place(second))
            }
            Relation::Replaceable {} => {
                format!("{} can be replaced by {}", place(first), place(second))
            }
        },
        Op::Ordering { inst, test } => {
            let (text, ordering) = match test {
                OrderingTest::Is { ordering } => ("", ordering),
                OrderingTest::AtLeast { ordering } => ("at least ", ordering),
                OrderingTest::WeakerThan { ordering } => ("weaker than ", ordering),
            };
            let name = ORDERINGS.get(usize::from(ordering)).map_or("unknown", |name| name.0);
            format!("the access of {} is {text}{name}", known.inst_name(inst))
        }
        Op::SafeToFold { .. } => "the matched instructions are safe to fold into the root".into(),
        Op::InstPredicate { inst, .. } => known.inst_name(inst),
        Op::OperandPredicate { operand, .. } | Op::ComplexPattern { operand, .. } => place(operand),
        Op::Features { .. }
        | Op::SimplePredicate { .. }
        | Op::CustomAction { .. }
        | Op::Emit(_) => return None,
    })
}

fn flag_names(flags: u32) -> String {
    let set = (0..).zip(INSTRUCTION_FLAGS).filter(|(bit, _)| flags >> bit & 1 != 0);
    Vec::from_iter(set.map(|(_, name)| name.0)).join(" ")
}

fn of_check(check: Check, inst: &str, lists: &Lists, names: &Names<'_>) -> String {
    let at = |index| format!("operand {index} of {inst}");
    let opcode = |opcode| names.get(Space::Instruction, opcode);
    match check {
        Check::Opcode { first, second } if first == second => {
            format!("{inst} is {}", opcode(first))
        }
        Check::Opcode { first, second } => {
            format!("{inst} is {} or {}", opcode(first), opcode(second))
        }
        Check::OperandCount { min, max } if min == max => format!("{inst} has {min} operands"),
        Check::OperandCount { min: 0, max } => format!("{inst} has at most {max} operands"),
        Check::OperandCount { min, .. } => format!("{inst} has at least {min} operands"),
        Check::Flags { mask, expected: 0 } => {
            format!("{inst} lacks the flags {}", flag_names(mask))
        }
        Check::Flags { expected, .. } => format!("{inst} has the flags {}", flag_names(expected)),
        Check::Type { operand, ty } => {
            format!("{} is {}", at(operand), names.get(Space::Type, ty.0.into()))
        }
        Check::Pointer { operand, bits: 0 } => format!("{} is a pointer", at(operand)),
        Check::Pointer { operand, bits } => format!("{} is a pointer of {bits} bits", at(operand)),
        Check::Bank { operand, class } => {
            let name = names.get(Space::Class, class);
            match names.find(Space::ClassBank, class) {
                Some(bank) => format!("{} is in the bank {bank}, for {name}", at(operand)),
                None => format!("{} is in the bank of {name}", at(operand)),
            }
        }
        Check::Constant { operand, value, .. } | Check::Literal { operand, value } => {
            format!("{} is {value}", at(operand))
        }
        Check::Intrinsic { operand, intrinsic } => {
            format!("{} is {}", at(operand), names.get(Space::Intrinsic, intrinsic))
        }
        Check::Comparison { operand, predicate } => {
            format!("{} is {}", at(operand), names.get(Space::Condition, predicate))
        }
        Check::IsBlock { operand } => format!("{} is a basic block", at(operand)),
        Check::IsImm { operand } => format!("{} is an immediate", at(operand)),
        Check::ImmPredicate { operand, .. } => at(operand),
        Check::WideImmPredicate { .. } | Check::FloatImmPredicate { .. } => at(1),
        Check::Splat { ones } => format!("{inst} is all {}", if ones { "ones" } else { "zeros" }),
        Check::NoUse {} => format!("{inst} has no use"),
        Check::OneUse {} => format!("{inst} has one use"),
        Check::MemorySize { bytes, .. } => format!("{inst} accesses {} bits", u64::from(bytes) * 8),
        Check::MemoryAsWide { operand, .. } => format!("the access is as wide as {}", at(operand)),
        Check::MemoryNarrower { operand, .. } => {
            format!("the access is narrower than {}", at(operand))
        }
        Check::MemoryWider { operand, .. } => format!("the access is wider than {}", at(operand)),
        Check::MemorySpace { spaces, .. } => {
            format!("{inst} accesses an address space in {:?}", &lists[spaces])
        }
        Check::MemoryAlign { bytes, .. } => {
            format!("the access of {inst} has an alignment of {bytes}")
        }
    }
}
