//! What each GlobalISel emit step does, in terms of the host's traits.

use matchjit_tables::{
    Lists,
    gisel::{Action, InstSlot, OperandRef, OutSlot, RootFlags, TypeId},
};

use super::{Inst, Ir, NewOperand, Operand, Reg, State, Target, Type};
use crate::Fault;

/// Carries out one emit step of a verified rule.
#[inline(always)]
pub fn perform<I: Ir>(
    action: Action,
    state: &mut State,
    lists: &Lists,
    ir: &mut I,
    target: &mut impl Target<I>,
) -> Result<(), Fault> {
    let root = state.inst(InstSlot::ROOT);
    let use_of = |reg, sub_reg| NewOperand::Reg { reg, flags: 0, sub_reg };
    match action {
        Action::Mutate { out, inst, opcode } => {
            ir.set_opcode(state.inst(inst), opcode);
            state.set_out(out, state.inst(inst));
        }
        Action::Build { out, opcode } => state.set_out(out, ir.build(root, opcode)),
        Action::BuildConstant { temp, value } => {
            ir.build_constant(root, state.temps[temp.index()], value)?;
        }
        Action::MakeTemp { temp, ty } => {
            state.temps[temp.index()] = ir.new_reg(table_type(target.types(), ty)?);
        }
        Action::MakeTempLike { temp, ty } => {
            state.temps[temp.index()] = ir.new_reg(state.types[ty.index()]);
        }
        Action::Copy { out, from } => ir.copy(state.out(out), state.inst(from.inst), from.index)?,
        Action::CopyRest { out, from } => {
            for index in u32::from(from.index)..ir.operand_count(state.inst(from.inst)) {
                let index =
                    index.try_into().map_err(|_| Fault::new("too many operands to copy"))?;
                ir.copy(state.out(out), state.inst(from.inst), index)?;
            }
        }
        Action::CopyOrZero { out, from, zero } => {
            let (inst, index) = state.operand(from);
            if ir.holds_constant(inst, index, 0, false) {
                ir.add(state.out(out), use_of(Reg(zero), 0));
            } else {
                ir.copy(state.out(out), inst, index)?;
            }
        }
        Action::CopySubReg { out, from, sub_reg } => {
            ir.add(state.out(out), use_of(state.reg(ir, from)?, sub_reg));
        }
        Action::CopyConstant { out, inst } => match ir.operand(state.inst(inst), 1) {
            Some(Operand::Constant { signed, .. }) => {
                ir.add(state.out(out), NewOperand::Imm(signed))
            }
            Some(Operand::Imm(_)) => ir.copy(state.out(out), state.inst(inst), 1)?,
            _ => return Err(not_a(OperandRef { inst, index: 1 }, "an integer")),
        },
        Action::CopyFloat { out, inst } => match ir.operand(state.inst(inst), 1) {
            Some(Operand::Float) => ir.copy(state.out(out), state.inst(inst), 1)?,
            _ => return Err(not_a(OperandRef { inst, index: 1 }, "a floating-point constant")),
        },
        Action::AddReg { out, reg, flags } => {
            ir.add(state.out(out), NewOperand::Reg { reg: Reg(reg), flags, sub_reg: 0 });
        }
        Action::AddTemp { out, temp, flags, sub_reg } => {
            let reg = state.temps[temp.index()];
            ir.add(state.out(out), NewOperand::Reg { reg, flags, sub_reg });
        }
        Action::AddImm { out, value } => ir.add(state.out(out), NewOperand::Imm(value)),
        Action::AddConstant { out, ty, value } => {
            let bits = ir.shape(table_type(target.types(), ty)?).scalar_bits;
            ir.add(state.out(out), NewOperand::Constant { bits, value });
        }
        Action::AddIntrinsic { out, intrinsic } => {
            ir.add(state.out(out), NewOperand::Intrinsic(intrinsic));
        }
        Action::Render { out, renderer } => target.render(ir, state.out(out), renderer, None)?,
        Action::RenderPart { out, renderer, part } => {
            target.render(ir, state.out(out), renderer, Some(part))?;
        }
        Action::RenderSubReg { out, renderer, part, sub_reg } => {
            target.render(ir, state.out(out), renderer, Some(part))?;
            ir.set_last_sub_reg(state.out(out), sub_reg)?;
        }
        Action::RenderInst { out, inst, id } => {
            target.render_custom(ir, state.out(out), id, state.inst(inst), None)?;
        }
        Action::RenderOperand { out, from, id } => {
            let (inst, index) = state.operand(from);
            ir.operand(inst, index).ok_or_else(|| not_a(from, "there"))?;
            target.render_custom(ir, state.out(out), id, inst, Some(index))?;
        }
        Action::MarkDead { out, implicit } => ir.mark_dead(state.out(out), implicit)?,
        Action::ChangeFlags { out, clear, set } => {
            ir.set_flags(state.out(out), ir.flags(state.out(out)) & !clear | set);
        }
        Action::CopyFlags { out, inst } => {
            ir.set_flags(state.out(out), ir.flags(state.out(out)) | ir.flags(state.inst(inst)));
        }
        Action::MergeMemory { out, insts } => merge_accesses(out, &lists[insts], state, ir),
        Action::ConstrainOperand { out, operand, class } => {
            ir.constrain_operand(state.out(out), operand, class)?;
        }
        Action::Constrain { out } => ir.constrain(state.out(out)),
        Action::ReplaceReg { old, new } => {
            ir.replace_reg(state.reg(ir, old)?, state.reg(ir, new)?)?
        }
        Action::ReplaceRegWithTemp { old, temp } => {
            ir.replace_reg(state.reg(ir, old)?, state.temps[temp.index()])?;
        }
        Action::Erase { inst } => ir.erase(state.inst(inst)),
        Action::Cover { rule } => target.cover(rule),
        Action::Done { erase_root, flags } => {
            if erase_root {
                ir.erase(root);
            }
            let outs = &state.outs[..state.out_count];
            let added = match flags {
                RootFlags::Add => state.root_flags,
                RootFlags::Replace16 => {
                    outs.iter().for_each(|&out| ir.set_flags(out, 0));
                    state.root_flags & 0xffff
                }
                RootFlags::Drop => 0,
            };
            ir.finish(outs, added);
        }
    }
    Ok(())
}

/// Gives an output the memory accesses of the instructions in these slots.
#[inline]
pub fn merge_accesses(out: OutSlot, slots: &[u32], state: &State, ir: &mut impl Ir) {
    for &slot in slots {
        ir.copy_accesses(state.out(out), state.insts[slot as usize]);
    }
}

impl State {
    /// The instruction that the rule has built or mutated in a slot.
    #[inline]
    pub fn out(&self, slot: OutSlot) -> Inst {
        self.outs[slot.index()]
    }

    #[inline]
    fn set_out(&mut self, slot: OutSlot, inst: Inst) {
        self.outs[slot.index()] = inst;
        self.out_count = self.out_count.max(slot.index() + 1);
    }

    #[inline]
    fn reg(&self, ir: &impl Ir, operand: OperandRef) -> Result<Reg, Fault> {
        ir.reg(self.inst(operand.inst), operand.index).ok_or_else(|| not_a(operand, "a register"))
    }
}

#[inline]
fn table_type(types: &[Type], id: TypeId) -> Result<Type, Fault> {
    types.get(id.index()).copied().ok_or_else(|| Fault::new(format!("the target has no {id}")))
}

#[cold]
fn not_a(operand: OperandRef, expected: &str) -> Fault {
    let OperandRef { inst, index } = operand;
    Fault::new(format!("operand {index} of matched instruction {} is not {expected}", inst.0))
}
