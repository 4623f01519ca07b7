//! Writes a SelectionDAG rule's emit steps as a script, and runs one.
//!
//! A script makes exactly the host calls that its steps would, in their order.

use matchjit_engine::{
    Fault,
    dag::{self, Ir, State, Target},
};
use matchjit_tables::{
    Expressions, List, Lists, Step, StepKind, Word,
    dag::{Action, Dag, Op},
};

use crate::script::{Line, Scripts, field, lines, step_of};

// The kinds of line, each with its fields. The kind is the low byte of the first word.

/// opcode, types, operands, and the flags in the second byte of the kind. Ends the script.
const MORPH: u32 = 0;
/// As for `MORPH`.
const NODE: u32 = 1;
/// record
const TO_IMMEDIATE: u32 = 2;
/// type, low half, high half
const INTEGER: u32 = 3;
/// record. It can reject, so it comes only first.
const MERGE_CHAIN: u32 = 4;
const END: u32 = 5;
const ANY_STEP: u32 = 6;

/// A script for the first few steps of a block.
pub struct Script {
    /// Where its lines start.
    pub start: u32,
    /// How many steps it stands for.
    pub steps: usize,
    /// Whether its first line can make the rule reject.
    pub can_reject: bool,
}

/// Adds the script for as many of `steps` as one can hold, if the first is such a step.
pub fn write(
    steps: &[Step<Dag>],
    lists: &Lists,
    expressions: &Expressions,
    scripts: &mut Scripts,
) -> Option<Script> {
    let mut lines = Vec::new();
    for step in steps {
        lines.push(match step.kind {
            StepKind::Op(Op::MergeChains { nodes })
                if let (&[record], true) = (&lists[nodes], lines.is_empty()) =>
            {
                [MERGE_CHAIN, record, 0, 0]
            }
            // Compiled code works out this constant between two scripts.
            StepKind::Op(Op::Emit(Action::Transform { id, .. }))
                if expressions.transform(id).is_some() =>
            {
                break;
            }
            StepKind::Op(Op::Emit(action)) => {
                own_line(action, lists).unwrap_or_else(|| scripts.any_step(ANY_STEP, action, step))
            }
            _ => break,
        });
    }
    let (steps, can_reject) = (lines.len(), lines.first()?[0] == MERGE_CHAIN);
    lines.push([END, 0, 0, 0]);
    Some(Script { start: scripts.add(lines), steps, can_reject })
}

fn own_line(action: Action, lists: &Lists) -> Option<Line> {
    let node = |kind: u32, opcode, flags: u8, types: List, operands: List| {
        let [first, second] = [types, operands].map(|list| list.to_word().try_into().ok());
        let line = [kind | u32::from(flags) << 8, opcode, first?, second?];
        dag::is_short(flags, [&lists[types], &lists[operands]]).then_some(line)
    };
    match action {
        Action::Morph { opcode, flags, types, operands } => {
            node(MORPH, opcode, flags, types, operands)
        }
        Action::Node { opcode, flags, types, operands } => {
            node(NODE, opcode, flags, types, operands)
        }
        Action::ToImmediate { from } => Some([TO_IMMEDIATE, from.0.into(), 0, 0]),
        Action::Integer { ty, value } => Some([INTEGER, ty.0, value as u32, (value >> 32) as u32]),
        _ => None,
    }
}

/// Runs the script that starts at `start`. Returns `false` if the rule must reject.
#[inline(always)]
pub fn run<I: Ir>(
    start: usize,
    state: &mut State,
    lists: &Lists,
    ir: &mut I,
    target: &mut impl Target<I>,
) -> Result<bool, Fault> {
    let lists_of = |line| [&lists[field::<List>(line, 2)], &lists[field::<List>(line, 3)]];
    for line in lines(lists, start) {
        let flags = (line[0] >> 8) as u8;
        match line[0] & 0xff {
            MORPH => {
                dag::morph_short(line[1], flags, lists_of(line), state, ir)?;
                break;
            }
            NODE => dag::build_short(line[1], flags, lists_of(line), state, ir)?,
            TO_IMMEDIATE => {
                let action = Action::ToImmediate { from: field(line, 1) };
                dag::perform(action, state, lists, ir, target)?;
            }
            INTEGER => {
                let value = i64::from(line[3]) << 32 | i64::from(line[2]);
                let action = Action::Integer { ty: field(line, 1), value };
                dag::perform(action, state, lists, ir, target)?;
            }
            MERGE_CHAIN => {
                if !dag::merge_chains(&[line[1]], state, ir) {
                    return Ok(false);
                }
            }
            END => break,
            _ => any_step(line, state, lists, ir, target)?,
        }
    }
    Ok(true)
}

/// It is kept out of line, so that the rare steps do not take the loop's registers.
#[inline(never)]
fn any_step<I: Ir>(
    line: &Line,
    state: &mut State,
    lists: &Lists,
    ir: &mut I,
    target: &mut impl Target<I>,
) -> Result<(), Fault> {
    dag::perform(step_of(line, lists), state, lists, ir, target).map_err(|fault| fault.at(line[3]))
}
