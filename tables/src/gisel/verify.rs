//! Checks that every path through a GlobalISel root uses its slots soundly.
//!
//! LLVM leaves a slot's value in place when a try-block fails. No path may read a slot that it did
//! not write, or overwrite a slot that an outer block wrote. The stale value can therefore never be
//! observed, and an engine is free to keep slots wherever it likes.

use std::collections::BTreeSet;

use super::*;
use crate::StepKind;

pub(super) fn root(body: &[Step<Gisel>], lists: &Lists) -> Result<(), Error> {
    Verifier::default().block(body, lists)
}

/// Slots that are written on the way to a step.
#[derive(Clone, Default)]
struct Verifier {
    /// The highest instruction slot written. Slots are filled in order, so all lower ones are set.
    last_inst: usize,
    named: Slots,
    types: Slots,
    renderers: Slots,
    outs: Slots,
    temps: Slots,
    erased: BTreeSet<usize>,
    emitting: bool,
}

#[derive(Clone, Default)]
struct Slots(BTreeSet<usize>);

impl Slots {
    fn read(&self, what: &'static str, index: usize) -> Result<(), Problem> {
        if self.0.contains(&index) { Ok(()) } else { Err(Problem::Unset { what, index }) }
    }

    fn write(&mut self, what: &'static str, index: usize) -> Result<(), Problem> {
        if self.0.insert(index) { Ok(()) } else { Err(Problem::SetTwice { what, index }) }
    }
}

const INST: &str = "instruction";
const NAMED: &str = "named operand";
const TYPE: &str = "type";
const RENDERER: &str = "renderer";
const OUT: &str = "output";
const TEMP: &str = "temporary register";

impl Verifier {
    fn block(mut self, steps: &[Step<Gisel>], lists: &Lists) -> Result<(), Error> {
        for step in steps {
            let blame = |problem| Error::at::<Gisel>(step.site, problem);
            if self.emitting && !matches!(step.kind, StepKind::Op(Op::Emit(_))) {
                return Err(blame(Problem::Invalid("a rule can reject after it began to emit")));
            }
            match &step.kind {
                StepKind::Op(op) => self.op(*op, lists).map_err(blame)?,
                StepKind::Try(body) => self.clone().block(body, lists)?,
                StepKind::Switch(switch) => {
                    let (Subject::Opcode(inst) | Subject::Type(OperandRef { inst, .. })) =
                        switch.subject;
                    self.inst(inst).map_err(blame)?;
                    switch.blocks.iter().try_for_each(|body| self.clone().block(body, lists))?;
                }
                StepKind::Reject => {}
            }
        }
        Ok(())
    }

    fn inst(&self, slot: InstSlot) -> Result<(), Problem> {
        if slot.index() > self.last_inst {
            Err(Problem::Unset { what: INST, index: slot.index() })
        } else if self.erased.contains(&slot.index()) {
            Err(Problem::Invalid("an instruction is used after it was erased"))
        } else {
            Ok(())
        }
    }

    fn op(&mut self, op: Op, lists: &Lists) -> Result<(), Problem> {
        match op {
            Op::RecordDef { slot, of, .. } => {
                self.inst(of.inst)?;
                self.last_inst += 1;
                match slot.index() {
                    index if index < self.last_inst => Err(Problem::SetTwice { what: INST, index }),
                    index if index == self.last_inst => Ok(()),
                    _ => Err(Problem::Invalid("instructions must be recorded in slot order")),
                }
            }
            Op::RecordOperand { slot, of } => {
                self.inst(of.inst).and(self.named.write(NAMED, slot.into()))
            }
            Op::RecordType { slot, of } => {
                self.inst(of.inst).and(self.types.write(TYPE, slot.index()))
            }
            Op::ComplexPattern { operand, renderer, .. } => {
                self.inst(operand.inst).and(self.renderers.write(RENDERER, renderer.index()))
            }
            Op::Check { inst, .. } | Op::Ordering { inst, .. } | Op::InstPredicate { inst, .. } => {
                self.inst(inst)
            }
            Op::OperandPredicate { operand, .. } => self.inst(operand.inst),
            Op::HasRecordedType { operand, ty } => {
                self.inst(operand.inst).and(self.types.read(TYPE, ty.index()))
            }
            Op::Relate { first, second, .. } => self.inst(first.inst).and(self.inst(second.inst)),
            Op::SafeToFold { last, .. } => self.inst(last),
            Op::Features { .. } | Op::SimplePredicate { .. } | Op::CustomAction { .. } => Ok(()),
            Op::Emit(action) => {
                self.emitting = true;
                self.action(action, lists)
            }
        }
    }

    fn out(&self, slot: OutSlot) -> Result<(), Problem> {
        self.outs.read(OUT, slot.index())
    }

    fn temp(&self, slot: TempSlot) -> Result<(), Problem> {
        self.temps.read(TEMP, slot.index())
    }

    fn erase(&mut self, slot: InstSlot) -> Result<(), Problem> {
        self.inst(slot)?;
        self.erased.insert(slot.index());
        Ok(())
    }

    fn action(&mut self, action: Action, lists: &Lists) -> Result<(), Problem> {
        use Action::*;
        match action {
            Mutate { out, inst, .. } => self.inst(inst).and(self.outs.write(OUT, out.index())),
            Build { out, .. } => self.outs.write(OUT, out.index()),
            MakeTemp { temp, .. } => self.temps.write(TEMP, temp.index()),
            MakeTempLike { temp, ty } => {
                self.types.read(TYPE, ty.index()).and(self.temps.write(TEMP, temp.index()))
            }
            BuildConstant { temp, .. } => self.temp(temp),
            Copy { out, from }
            | CopyRest { out, from }
            | CopyOrZero { out, from, .. }
            | CopySubReg { out, from, .. }
            | RenderOperand { out, from, .. } => self.out(out).and(self.inst(from.inst)),
            CopyConstant { out, inst }
            | CopyFloat { out, inst }
            | CopyFlags { out, inst }
            | RenderInst { out, inst, .. } => self.out(out).and(self.inst(inst)),
            AddReg { out, .. }
            | AddImm { out, .. }
            | AddConstant { out, .. }
            | AddIntrinsic { out, .. }
            | MarkDead { out, .. }
            | ChangeFlags { out, .. }
            | ConstrainOperand { out, .. }
            | Constrain { out } => self.out(out),
            AddTemp { out, temp, .. } => self.out(out).and(self.temp(temp)),
            Render { out, renderer }
            | RenderPart { out, renderer, .. }
            | RenderSubReg { out, renderer, .. } => {
                self.out(out).and(self.renderers.read(RENDERER, renderer.index()))
            }
            MergeMemory { out, insts } => {
                self.out(out)?;
                lists[insts].iter().try_for_each(|&slot| self.inst(InstSlot(slot as u8)))
            }
            ReplaceReg { old, new } => self.inst(old.inst).and(self.inst(new.inst)),
            ReplaceRegWithTemp { old, temp } => self.inst(old.inst).and(self.temp(temp)),
            Erase { inst } => self.erase(inst),
            Cover { .. } => Ok(()),
            Done { erase_root, .. } => {
                if erase_root {
                    self.erase(InstSlot::ROOT)?;
                }
                // `Done` gives the root's flags to every output up to the last, so none may be
                // unset.
                (0..self.outs.0.len()).try_for_each(|index| self.outs.read(OUT, index))
            }
        }
    }
}
