//! The IR as a GlobalISel table sees it: each value is an instruction, whose operand 0 is the
//! register with the value's own number.

use matchjit::{
    Fault,
    gisel::{Inst, Ir, Llt, NewOperand, Operand, Reg, Type},
};

use crate::ir::{Arg, Formula, Handle, Id, Op};

impl Handle for Inst {
    fn from_id(id: Id) -> Self {
        Self::from_index(id)
    }

    fn id(self) -> Id {
        self.index()
    }
}

impl Ir for Formula {
    fn opcode(&self, inst: Inst) -> u32 {
        self.values[inst.id()].op as u32
    }

    fn operand_count(&self, inst: Inst) -> u32 {
        self.values[inst.id()].args.len() as u32 + 1
    }

    fn operand(&self, inst: Inst, index: u16) -> Option<Operand> {
        let args = &self.values[inst.id()].args;
        let arg = index
            .checked_sub(1)
            .map_or(Some(Arg::Value(inst.id())), |index| args.get(usize::from(index)).copied());
        Some(match arg? {
            Arg::Value(id) => Operand::Reg(Reg(id as u32)),
            Arg::Number(number) => Operand::Imm(number),
        })
    }

    fn reg_type(&self, _: Reg) -> Type {
        Llt::scalar(64).into()
    }

    fn def(&self, reg: Reg) -> Option<Inst> {
        Some(Inst::from_id(reg.0 as Id))
    }

    fn use_count(&self, reg: Reg) -> u32 {
        let args = self.schedule().into_iter().flat_map(|id| &self.values[id].args);
        args.filter(|&&arg| arg == Arg::Value(reg.0 as Id)).count() as u32
    }

    fn holds_constant(&self, inst: Inst, index: u16, value: i64, _: bool) -> bool {
        self.reg(inst, index)
            .is_some_and(|reg| self.constant(Arg::Value(reg.0 as Id)) == Some(value))
    }

    /// Nothing here has an effect.
    fn is_safe_to_fold(&self, _: Inst, _: Inst) -> bool {
        true
    }

    fn build(&mut self, _: Inst, opcode: u32) -> Inst {
        Inst::from_id(self.push(Op::from_number(opcode), Vec::new()))
    }

    /// A number for a value whose instruction is yet to be built.
    fn new_reg(&mut self, _: Type) -> Reg {
        Reg(self.push(Op::Immediate, Vec::new()) as u32)
    }

    fn set_opcode(&mut self, inst: Inst, opcode: u32) {
        self.values[inst.id()].op = Op::from_number(opcode);
    }

    fn add(&mut self, out: Inst, operand: NewOperand) {
        self.values[out.id()].args.push(match operand {
            NewOperand::Reg { reg, .. } => Arg::Value(reg.0 as Id),
            NewOperand::Imm(value) | NewOperand::Constant { value, .. } => Arg::Number(value),
            NewOperand::Intrinsic(_) => unreachable!("x64.td has no intrinsics"),
        });
    }

    fn copy(&mut self, out: Inst, from: Inst, index: u16) -> Result<(), Fault> {
        match self.operand(from, index) {
            Some(Operand::Reg(reg)) => self.add(out, NewOperand::Reg { reg, flags: 0, sub_reg: 0 }),
            Some(Operand::Imm(value)) => self.add(out, NewOperand::Imm(value)),
            _ => return Err(Fault::new("there is no such operand")),
        }
        Ok(())
    }

    /// `finish` writes over the root.
    fn erase(&mut self, _: Inst) {}

    /// A built instruction's first operand is the value that it defines, so it moves there.
    fn finish(&mut self, outs: &[Inst], _: u32) {
        for out in outs.iter().map(|out| out.id()).filter(|&out| out > self.result) {
            let mut built = self.values[out].clone();
            if let Arg::Value(defined) = built.args.remove(0) {
                self.values[defined] = built;
            }
        }
    }
}
