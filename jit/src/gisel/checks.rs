//! Translates the checks of one instruction, using loads and constants where it can.
//!
//! Every check has a host function, so all that is done here is an optimisation.

use matchjit_exec::gisel::calls::USUAL_POINTER_BITS;
use matchjit_tables::gisel::{Check, InstSlot, OperandRef};

use super::{
    env::{GiselEnv, KnownType},
    front::Front,
};
use crate::{
    graph::{BinaryOp, Builder, Inputs, ValueId, Values},
    specialise::Question,
};

impl Front<'_, '_> {
    pub(super) fn check(
        &mut self,
        slot: InstSlot,
        check: Check,
        env: &mut GiselEnv,
        builder: &mut Builder,
    ) {
        let inst = env.inst(slot);
        let mut reads = self.reads(builder);
        let (value, expected) = match (check, self.layout) {
            (Check::Opcode { first, second }, _) => {
                let opcode = reads.opcode(inst);
                return builder.require_one_of(opcode, &[first.into(), second.into()]);
            }
            (Check::Type { operand: index, ty }, _) => {
                match self.oracle.ask(Question::Type(ty.0)) {
                    Some(0) => return builder.reject(),
                    Some(bits) => {
                        let operand = OperandRef { inst: slot, index };
                        env.known_types.push(KnownType { operand, bits, unsure: false });
                        (reads.type_of((inst, index)), bits)
                    }
                    None => (reads.ask_check(inst, check), 1),
                }
            }
            (Check::Bank { operand: index, class }, _) => {
                return self.bank(OperandRef { inst: slot, index }, class, env, builder);
            }
            (Check::Pointer { operand: index, bits }, _) => {
                let operand = OperandRef { inst: slot, index };
                (self.pointer(operand, bits, env, builder), 1)
            }
            (Check::ImmPredicate { operand, id }, _)
                if let Some(expr) = self.expressions.predicate(id) =>
            {
                let asked = reads.ask_check(inst, check);
                (reads.test_integer((inst, operand), expr, asked), 1)
            }
            (Check::MemorySize { access: 0, bytes }, _) => {
                let asked = reads.ask_check(inst, check);
                let quick = |values: &mut Values, bits| {
                    let rounded = values.with(BinaryOp::Add, bits, 7u64);
                    let found = values.with(BinaryOp::ShiftRight, rounded, 3u64);
                    values.with(BinaryOp::Equal, found, bytes)
                };
                (reads.by_plain_access(inst, asked, quick), 1)
            }
            (
                Check::MemoryAsWide { access: 0, operand: index }
                | Check::MemoryNarrower { access: 0, operand: index }
                | Check::MemoryWider { access: 0, operand: index },
                _,
            ) => (self.access_width(check, OperandRef { inst: slot, index }, env, builder), 1),
            (Check::OperandCount { min, max }, Some(layout)) => {
                let count = reads.inst_field(layout, "operand_count", inst, layout.operand_count);
                if min == max {
                    (count, min.into())
                } else {
                    let values = reads.values;
                    let excess = values.with(BinaryOp::Add, count, u64::from(min).wrapping_neg());
                    let choices = (u64::from(max) + 1).saturating_sub(min.into());
                    (values.with(BinaryOp::Below, excess, choices), 1)
                }
            }
            (Check::Flags { mask, expected }, Some(layout)) => {
                let flags = reads.inst_field(layout, "flags", inst, layout.flags);
                (reads.values.with(BinaryOp::And, flags, mask), expected.into())
            }
            (Check::Intrinsic { operand, intrinsic }, Some(layout)) => {
                let (kind, field) = (layout.kinds.intrinsic, layout.intrinsic);
                (reads.payload(layout, (inst, operand), kind, field), intrinsic.into())
            }
            (Check::Comparison { operand, predicate }, Some(layout)) => {
                let (kind, field) = (layout.kinds.comparison, layout.comparison);
                (reads.payload(layout, (inst, operand), kind, field), predicate.into())
            }
            (Check::IsBlock { operand }, Some(layout)) => {
                (reads.kind(layout, (inst, operand)), layout.kinds.block.into())
            }
            (Check::IsImm { operand }, Some(layout)) => {
                (reads.kind(layout, (inst, operand)), layout.kinds.imm.into())
            }
            // Every check has a host function, so this fallback also covers any check added later.
            _ => (reads.ask_check(inst, check), 1),
        };
        builder.require_equal(value, expected);
    }

    fn pointer(
        &mut self,
        operand: OperandRef,
        bits: u32,
        env: &mut GiselEnv,
        builder: &mut Builder,
    ) -> ValueId {
        let (inst, index) = env.operand(operand);
        let mut reads = self.reads(builder);
        let asked = reads.ask_check(inst, Check::Pointer { operand: index, bits });
        let width = u16::try_from(bits).ok().filter(|&bits| bits != 0);
        let Some(usual) = self.oracle.ask(Question::Pointer(width.unwrap_or(USUAL_POINTER_BITS)))
        else {
            return asked;
        };
        if env.known_type(operand).is_none() {
            env.known_types.push(KnownType { operand, bits: usual, unsure: true });
        }
        let usual = match (width, reads.hoisted.pointer_type) {
            (Some(_), _) => reads.values.constant(usual),
            (None, Some(own)) if bits == 0 => own,
            (None, _) => return asked,
        };
        let ty = reads.type_of((inst, index));
        let is_usual = reads.values.binary(BinaryOp::Equal, ty, usual);
        reads.values.either(is_usual, is_usual, asked)
    }

    /// Compares the width of an access with that of an operand.
    fn access_width(
        &mut self,
        check: Check,
        operand: OperandRef,
        env: &GiselEnv,
        builder: &mut Builder,
    ) -> ValueId {
        let inst = env.inst(operand.inst);
        let asked = self.reads(builder).ask_check(inst, check);
        let known = env.known_type(operand).filter(|known| !known.unsure);
        let Some(width @ 1..) = known.and_then(|ty| self.oracle.ask(Question::Width(ty.bits)))
        else {
            return asked;
        };
        self.reads(builder).by_plain_access(inst, asked, |values, bits| {
            let width = values.constant(width);
            match check {
                Check::MemoryNarrower { .. } => values.binary(BinaryOp::Below, bits, width),
                Check::MemoryWider { .. } => values.binary(BinaryOp::Below, width, bits),
                _ => values.binary(BinaryOp::Equal, bits, width),
            }
        })
    }

    /// Checks an operand's register bank. The bank that `class` requires depends on the operand's
    /// type. The rule has usually just checked that type, so the bank folds to a constant.
    fn bank(&mut self, operand: OperandRef, class: u32, env: &GiselEnv, builder: &mut Builder) {
        let (inst, index) = env.operand(operand);
        let asked = self.reads(builder).ask_check(inst, Check::Bank { operand: index, class });
        let known = env.known_type(operand);
        let wanted =
            known.and_then(|known| self.oracle.ask(Question::ClassBank(class, known.bits)));
        let (Some(known), Some(wanted @ 1..)) = (known, wanted) else {
            return builder.require_equal(asked, true);
        };
        let (changed, passed) = (builder.label(), builder.label());
        if known.unsure {
            let ty = self.reads(builder).type_of((inst, index));
            builder.branch(ty, known.bits, changed);
        }
        let is_kept = self.oracle.ask(Question::PatternsKeepBanks) == Some(1);
        let inputs = if is_kept { Inputs::SHAPE } else { Inputs::IR };
        let bank = self.reads(builder).bank((inst, index), known.bits, inputs);
        builder.require_equal(bank, wanted);
        if known.unsure {
            builder.jump(passed);
            builder.resume_at(changed);
            builder.require_equal(asked, true);
            builder.jump(passed);
            builder.resume_at(passed);
        }
    }
}
