//! Writes a GlobalISel rule's emit steps as a script, and runs one.
//!
//! A script makes exactly the host calls that its steps would, in their order.

use matchjit_engine::{
    Fault,
    gisel::{self, Ir, State, Target},
};
use matchjit_tables::{
    Lists, Step, Word,
    gisel::{Action, Gisel, OutSlot},
};

use crate::script::{Line, Scripts, field, lines, step_of};

// The kinds of line, each with its fields. All that append an operand do so to the *current*
// output, which the last `BUILD` or `MUTATE` made.

/// inst, operand
const COPY: u32 = 0;
/// out, opcode
const BUILD: u32 = 1;
/// out, opcode, inst
const MUTATE: u32 = 2;
/// inst
const COPY_CONSTANT: u32 = 3;
/// renderer, first part, end of the parts
const RENDER_PARTS: u32 = 4;
/// low half, high half
const ADD_IMM: u32 = 5;
/// temp, flags, sub-register
const ADD_TEMP: u32 = 6;
/// temp, type
const MAKE_TEMP: u32 = 7;
/// inst
const COPY_ACCESSES: u32 = 8;
/// No fields.
const CONSTRAIN: u32 = 9;
/// whether to erase the root, what to do with its flags, whether to `CONSTRAIN` first
const DONE: u32 = 10;
const ANY_STEP: u32 = 11;

/// Adds the script for `actions`, of which the last is [`Action::Done`]. Each comes with its step.
/// Returns where the script starts.
pub fn write(actions: &[(Action, &Step<Gisel>)], lists: &Lists, scripts: &mut Scripts) -> u32 {
    let (mut lines, mut current) = (Vec::<Line>::new(), None);
    for &(action, step) in actions {
        let is_current = |out| current == Some(out);
        let line = match action {
            Action::Build { out, opcode } => {
                current = Some(out);
                [BUILD, out.0.into(), opcode, 0]
            }
            Action::Mutate { out, inst, opcode } => {
                current = Some(out);
                [MUTATE, out.0.into(), opcode, inst.0.into()]
            }
            Action::Copy { out, from } if is_current(out) => {
                [COPY, from.inst.0.into(), from.index.into(), 0]
            }
            Action::CopyConstant { out, inst } if is_current(out) => {
                [COPY_CONSTANT, inst.0.into(), 0, 0]
            }
            Action::RenderPart { out, renderer, part } if is_current(out) => {
                let (renderer, part) = (u32::from(renderer.0), u32::from(part));
                let run = lines
                    .pop_if(|last| [last[0], last[1], last[3]] == [RENDER_PARTS, renderer, part]);
                [RENDER_PARTS, renderer, run.map_or(part, |run| run[2]), part + 1]
            }
            Action::AddImm { out, value } if is_current(out) => {
                [ADD_IMM, value as u32, (value >> 32) as u32, 0]
            }
            Action::AddTemp { out, temp, flags, sub_reg } if is_current(out) => {
                [ADD_TEMP, temp.0.into(), flags.into(), sub_reg]
            }
            Action::MakeTemp { temp, ty } => [MAKE_TEMP, temp.0.into(), ty.0.into(), 0],
            Action::MergeMemory { out, insts } if is_current(out) => {
                lines.extend(lists[insts].iter().map(|&inst| [COPY_ACCESSES, inst, 0, 0]));
                continue;
            }
            Action::Constrain { out } if is_current(out) => [CONSTRAIN, 0, 0, 0],
            Action::Done { erase_root, flags } => {
                let constrains = lines.pop_if(|last| last[0] == CONSTRAIN).is_some();
                [DONE, erase_root.into(), flags.to_word() as u32, constrains.into()]
            }
            // This line can hold every step, so it also covers any step added later.
            _ => scripts.any_step(ANY_STEP, action, step),
        };
        lines.push(line);
    }
    scripts.add(lines)
}

/// Runs the script that starts at `start`.
#[inline(always)]
pub fn run<I: Ir>(
    start: usize,
    state: &mut State,
    lists: &Lists,
    ir: &mut I,
    target: &mut impl Target<I>,
) -> Result<(), Fault> {
    // `perform` is inlined for each step, so none of these calls looks at the kind again.
    macro_rules! perform {
        ($action:expr) => {
            gisel::perform($action, state, lists, ir, target)?
        };
    }
    let (mut out, mut current) = (OutSlot(0), state.outs[0]);
    for line in lines(lists, start) {
        match line[0] {
            COPY => ir.copy(current, state.inst(field(line, 1)), field(line, 2))?,
            BUILD => {
                out = field(line, 1);
                perform!(Action::Build { out, opcode: line[2] });
                current = state.out(out);
            }
            MUTATE => {
                out = field(line, 1);
                perform!(Action::Mutate { out, opcode: line[2], inst: field(line, 3) });
                current = state.out(out);
            }
            COPY_CONSTANT => perform!(Action::CopyConstant { out, inst: field(line, 1) }),
            RENDER_PARTS => {
                let parts = line[2] as usize..line[3] as usize;
                target.render_parts(ir, current, field(line, 1), parts)?;
            }
            ADD_IMM => {
                let value = i64::from(line[2]) << 32 | i64::from(line[1]);
                perform!(Action::AddImm { out, value });
            }
            ADD_TEMP => {
                let (temp, flags, sub_reg) = (field(line, 1), field(line, 2), line[3]);
                perform!(Action::AddTemp { out, temp, flags, sub_reg });
            }
            MAKE_TEMP => perform!(Action::MakeTemp { temp: field(line, 1), ty: field(line, 2) }),
            COPY_ACCESSES => ir.copy_accesses(current, state.inst(field(line, 1))),
            CONSTRAIN => ir.constrain(current),
            DONE => {
                if line[3] != 0 {
                    ir.constrain(current);
                }
                perform!(Action::Done { erase_root: field(line, 1), flags: field(line, 2) });
                break;
            }
            _ => any_step(line, state, lists, ir, target)?,
        }
    }
    Ok(())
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
    gisel::perform(step_of(line, lists), state, lists, ir, target)
        .map_err(|fault| fault.at(line[3]))
}
