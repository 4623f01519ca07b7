//! Puts regalloc2's answer into the machine instructions.

use regalloc2::{Allocation, Edit, Inst, PReg, ProgPoint};

use super::{Allocator, Location, Step, function::Function};
use crate::machine::{Instruction, Named, Reg, definition, target::Kind};

impl<M: Instruction> Allocator<M> {
    /// The name that a class has for a register, such as that of its low half.
    fn in_class(&self, preg: PReg, class: Option<u16>) -> Reg {
        let mut members =
            class.into_iter().flat_map(|class| M::TARGET.classes[usize::from(class)].members);
        let member = members.find(|&&member| self.pregs[usize::from(member)] == Some(preg));
        Reg::from_physical(
            member.map_or_else(|| self.widest(preg).position(), |&member| member.into()),
        )
    }

    fn widest(&self, preg: PReg) -> M::Register {
        // An operand can be fixed to a register that is not handed out.
        let any =
            || M::Register::ALL.iter().copied().find(|&register| self.preg(register) == Some(preg));
        self.listed[preg.index()]
            .or_else(any)
            .expect("regalloc2 knows only the registers that it was told of")
    }

    fn location(&self, allocation: Allocation) -> Location<M::Register> {
        match allocation.as_stack() {
            Some(slot) => Location::Slot(slot.index() as u32),
            None => Location::Register(
                self.widest(allocation.as_reg().expect("it is not on the stack")),
            ),
        }
    }

    pub(super) fn rewrite(&self, function: &Function, code: &[M], steps: &mut Vec<Step<M>>) {
        let output = &self.context.output;
        let mut edits = output.edits.iter().peekable();
        let mut move_until = |point, steps: &mut Vec<_>| {
            while let Some((_, Edit::Move { from, to })) = edits.next_if(|edit| edit.0 <= point) {
                steps.push(Step::Move { from: self.location(*from), to: self.location(*to) });
            }
        };
        for (number, group) in function.groups.iter().enumerate() {
            let (inst, mut indices) = (Inst::new(number), group.code.clone());
            // The moves at the start of a block belong after its label.
            if indices.clone().next().is_some_and(|first| definition(&code[first]).name == "LABEL")
            {
                steps.extend(indices.next().map(|first| Step::Inst(code[first])));
            }
            move_until(ProgPoint::before(inst), steps);
            let places =
                || function.places[group.operands.clone()].iter().zip(output.inst_allocs(inst));
            for index in indices {
                let (mut own, operands) = (code[index], definition(&code[index]).operands);
                own.map_registers(|position, reg| {
                    let (Kind::Def { class, .. } | Kind::Use { class }) = operands[position].kind
                    else {
                        return reg;
                    };
                    let found = places()
                        .find(|place| *place.0 == Some((index, position)))
                        .and_then(|place| place.1.as_reg());
                    match (found, class.map(|class| M::TARGET.classes[usize::from(class)].members))
                    {
                        (Some(preg), _) => self.in_class(preg, class),
                        (None, Some(&[flags])) if reg.number().is_some() => {
                            Reg::from_physical(flags.into())
                        }
                        _ => reg,
                    }
                });
                steps.push(Step::Inst(own));
            }
            move_until(ProgPoint::after(inst), steps);
        }
    }
}
