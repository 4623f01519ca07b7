//! A target's selector or combiner, as the code that its table refers to.

use matchjit_abi::gisel::{self as abi, *};
use matchjit_engine::{
    Fault,
    gisel::{Inst, Recorded, Target, Type},
};
use matchjit_tables::gisel::RendererSlot;

use super::ir::MachineIr;
use crate::call::require;

pub struct Executor {
    pub call: CallHandle,
    pub types: &'static [Type],
}

#[inline]
fn flatten(recorded: Recorded<'_>) -> abi::Recorded {
    let named = recorded.named.map(|operand| Named {
        inst: operand.map(|operand| operand.inst),
        index: operand.map_or(0, |operand| operand.index),
    });
    abi::Recorded { insts: recorded.insts.as_ptr(), inst_count: recorded.insts.len(), named }
}

impl Target<MachineIr> for Executor {
    /// Only the features: all else is the same for every call with this table.
    #[inline]
    fn configuration(&self) -> &[u64] {
        // SAFETY: the C++ side passes `features` with `feature_words` words, valid for the whole
        // call.
        unsafe { matchjit_abi::slice(self.call.features, self.call.feature_words as usize) }
    }

    #[inline]
    fn types(&self) -> &[Type] {
        self.types
    }

    #[inline]
    fn has_features(&self, set: u16) -> bool {
        llvm!(matchjit_gisel_has_features(self.call, set.into()))
    }

    /// LLVM constrains a register only to a class that its bank covers. That class then leads back to
    /// the same bank, unless another covers it too.
    fn patterns_keep_banks(&self) -> bool {
        llvm!(matchjit_mir_banks_are_disjoint(self.call))
    }

    fn is_combiner(&self) -> bool {
        self.call.is_combiner
    }

    #[inline]
    fn simple_predicate(&mut self, id: u16) -> bool {
        llvm!(matchjit_gisel_simple_predicate(self.call, id.into()))
    }

    #[inline]
    fn imm_predicate(&mut self, id: u16, value: i64) -> bool {
        llvm!(matchjit_gisel_imm_predicate(self.call, id.into(), value))
    }

    #[inline]
    fn wide_imm_predicate(&mut self, _: &MachineIr, id: u16, inst: Inst) -> bool {
        llvm!(matchjit_gisel_wide_imm_predicate(self.call, id.into(), inst))
    }

    #[inline]
    fn float_imm_predicate(&mut self, _: &MachineIr, id: u16, inst: Inst) -> bool {
        llvm!(matchjit_gisel_float_imm_predicate(self.call, id.into(), inst))
    }

    #[inline]
    fn operand_predicate(
        &mut self,
        _: &MachineIr,
        id: u16,
        (inst, index): (Inst, u16),
        recorded: Recorded<'_>,
    ) -> bool {
        llvm!(matchjit_gisel_operand_predicate(
            self.call,
            id.into(),
            inst,
            index.into(),
            &flatten(recorded),
        ))
    }

    #[inline]
    fn inst_predicate(
        &mut self,
        _: &mut MachineIr,
        id: u16,
        inst: Inst,
        recorded: Recorded<'_>,
    ) -> bool {
        llvm!(matchjit_gisel_inst_predicate(self.call, id.into(), inst, &flatten(recorded)))
    }

    #[inline]
    fn complex_pattern(
        &mut self,
        _: &mut MachineIr,
        id: u16,
        (inst, index): (Inst, u16),
        slot: RendererSlot,
    ) -> bool {
        llvm!(matchjit_gisel_complex_pattern(
            self.call,
            id.into(),
            inst,
            index.into(),
            slot.0.into()
        ))
    }

    #[inline]
    fn custom_action(&mut self, _: &mut MachineIr, id: u16, recorded: Recorded<'_>) -> bool {
        llvm!(matchjit_gisel_custom_action(self.call, id.into(), &flatten(recorded)))
    }

    #[inline]
    fn render(
        &mut self,
        _: &mut MachineIr,
        out: Inst,
        slot: RendererSlot,
        part: Option<u16>,
    ) -> Result<(), Fault> {
        let done =
            llvm!(matchjit_gisel_render(self.call, out, slot.0.into(), part.map_or(-1, i32::from)));
        require(done, "a complex pattern has fewer parts than the rule renders")
    }

    #[inline]
    fn render_custom(
        &mut self,
        _: &mut MachineIr,
        out: Inst,
        id: u16,
        from: Inst,
        operand: Option<u16>,
    ) -> Result<(), Fault> {
        llvm!(matchjit_gisel_render_custom(
            self.call,
            out,
            id.into(),
            from,
            operand.map_or(-1, i32::from),
        ));
        Ok(())
    }

    fn cover(&mut self, rule: u32) {
        llvm!(matchjit_gisel_cover(self.call, rule));
    }
}
