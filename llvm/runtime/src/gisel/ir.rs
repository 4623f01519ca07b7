//! LLVM's machine IR as a GlobalISel host.

use matchjit_abi::gisel::*;
use matchjit_engine::{
    Fault,
    gisel::{Bank, Inst, Ir, MemoryAccess, NewOperand, Operand, Reg, Size, Type, TypeShape},
};

use crate::{call::require, text::string};

pub struct MachineIr(pub CallHandle);

#[inline]
fn bank(word: u32) -> Option<Bank> {
    word.checked_sub(1).map(Bank)
}

impl Ir for MachineIr {
    #[inline]
    fn view(&self) -> usize {
        self.0.mri
    }

    #[inline]
    fn opcode(&self, inst: Inst) -> u32 {
        llvm!(matchjit_mir_opcode(inst))
    }

    #[inline]
    fn flags(&self, inst: Inst) -> u32 {
        llvm!(matchjit_mir_flags(inst))
    }

    #[inline]
    fn operand_count(&self, inst: Inst) -> u32 {
        llvm!(matchjit_mir_operand_count(inst))
    }

    #[inline]
    fn operand(&self, inst: Inst, index: u16) -> Option<Operand> {
        let OperandInfo { kind, width, value } = llvm!(matchjit_mir_operand(inst, index.into()));
        Some(match kind {
            OperandKind::Missing => return None,
            OperandKind::Reg => Operand::Reg(Reg(value as u32)),
            OperandKind::Imm => Operand::Imm(value),
            OperandKind::Constant => {
                let unsigned =
                    (width != 0).then(|| value as u64 & u64::MAX >> (64 - width.min(64)));
                Operand::Constant { signed: value, unsigned }
            }
            OperandKind::Float => Operand::Float,
            OperandKind::Block => Operand::Block,
            OperandKind::Intrinsic => Operand::Intrinsic(value as u32),
            OperandKind::Comparison => Operand::Comparison(value as u32),
            OperandKind::Other => Operand::Other,
        })
    }

    #[inline]
    fn access_count(&self, inst: Inst) -> u32 {
        llvm!(matchjit_mir_access_count(inst))
    }

    #[inline]
    fn access(&self, inst: Inst, index: u32) -> Option<MemoryAccess> {
        let Access { bits, space, align_log2, ordering, scalable, exists } =
            llvm!(matchjit_mir_access(inst, index));
        let size = Size { bits, scalable };
        exists.then_some(MemoryAccess { size, align: 1 << align_log2, space, ordering })
    }

    #[inline]
    fn operand_type(&self, inst: Inst, index: u16) -> Option<Type> {
        let OperandType { ty, is_reg } =
            llvm!(matchjit_mir_operand_type(self.0, inst, index.into()));
        is_reg.then_some(ty)
    }

    #[inline]
    fn reg_type(&self, reg: Reg) -> Type {
        llvm!(matchjit_mir_reg_type(self.0, reg))
    }

    #[inline]
    fn reg_bank(&self, reg: Reg) -> Option<Bank> {
        bank(llvm!(matchjit_mir_reg_bank(self.0, reg)))
    }

    #[inline]
    fn operand_bank(&self, inst: Inst, index: u16) -> Option<Bank> {
        bank(llvm!(matchjit_mir_operand_bank(self.0, inst, index.into())))
    }

    #[inline]
    fn plain_access_bits(&self, inst: Inst) -> u64 {
        llvm!(matchjit_mir_plain_access_bits(inst))
    }

    fn pointer_type(&self, bits: u16) -> Option<Type> {
        Some(llvm!(matchjit_mir_pointer_type(bits.into())))
    }

    #[inline]
    fn def(&self, reg: Reg) -> Option<Inst> {
        llvm!(matchjit_mir_def(self.0, reg))
    }

    #[inline]
    fn source(&self, reg: Reg) -> Option<(Inst, Reg)> {
        let Source { def, reg } = llvm!(matchjit_mir_source(self.0, reg));
        Some((def?, reg))
    }

    #[inline]
    fn use_count(&self, reg: Reg) -> u32 {
        llvm!(matchjit_mir_use_count(self.0, reg))
    }

    #[inline]
    fn shape(&self, ty: Type) -> TypeShape {
        let Shape { bits, scalar_bits, pointer_bits, scalable } =
            llvm!(matchjit_mir_shape(self.0, ty));
        TypeShape { size: Size { bits, scalable }, scalar_bits, pointer_bits: pointer_bits.into() }
    }

    #[inline]
    fn class_bank(&self, class: u32, ty: Type) -> Option<Bank> {
        bank(llvm!(matchjit_mir_class_bank(self.0, class, ty)))
    }

    fn can_foresee_bank(&self, class: u32) -> bool {
        llvm!(matchjit_mir_can_foresee_bank(self.0, class))
    }

    #[inline]
    fn holds_constant(&self, inst: Inst, index: u16, value: i64, splat: bool) -> bool {
        llvm!(matchjit_mir_holds_constant(self.0, inst, index.into(), value, splat))
    }

    #[inline]
    fn is_splat(&self, inst: Inst, ones: bool) -> bool {
        llvm!(matchjit_mir_is_splat(self.0, inst, ones))
    }

    #[inline]
    fn identical(&self, first: (Inst, u16), second: (Inst, u16)) -> bool {
        llvm!(matchjit_mir_identical(first.0, first.1.into(), second.0, second.1.into()))
    }

    #[inline]
    fn can_replace(&self, old: Reg, new: Reg) -> bool {
        llvm!(matchjit_mir_can_replace(self.0, old, new))
    }

    #[inline]
    fn is_safe_to_fold(&self, inst: Inst, root: Inst) -> bool {
        llvm!(matchjit_mir_is_safe_to_fold(self.0, inst, root))
    }

    fn fold_obstacle(&self, inst: Inst, root: Inst) -> Option<String> {
        Some(string(|sink| llvm!(matchjit_mir_fold_obstacle(inst, root, sink))))
    }

    fn type_name(&self, ty: Type) -> Option<String> {
        Some(string(|sink| llvm!(matchjit_mir_type_name(ty, sink))))
    }

    /// `_root` is unused, since LLVM's builder already has its insertion point.
    #[inline]
    fn build(&mut self, _root: Inst, opcode: u32) -> Inst {
        llvm!(matchjit_mir_build(self.0, opcode))
    }

    #[inline]
    fn build_constant(&mut self, _root: Inst, reg: Reg, value: i64) -> Result<(), Fault> {
        llvm!(matchjit_mir_build_constant(self.0, reg, value));
        Ok(())
    }

    #[inline]
    fn new_reg(&mut self, ty: Type) -> Reg {
        llvm!(matchjit_mir_new_reg(self.0, ty))
    }

    #[inline]
    fn set_opcode(&mut self, inst: Inst, opcode: u32) {
        llvm!(matchjit_mir_set_opcode(self.0, inst, opcode));
    }

    #[inline]
    fn set_flags(&mut self, inst: Inst, flags: u32) {
        llvm!(matchjit_mir_set_flags(inst, flags));
    }

    #[inline]
    fn add(&mut self, out: Inst, operand: NewOperand) {
        match operand {
            NewOperand::Reg { reg, flags, sub_reg } => {
                llvm!(matchjit_mir_add_reg(self.0, out, reg, flags.into(), sub_reg));
            }
            NewOperand::Imm(value) => llvm!(matchjit_mir_add_imm(self.0, out, value)),
            NewOperand::Constant { bits, value } => {
                llvm!(matchjit_mir_add_constant(self.0, out, bits, value))
            }
            NewOperand::Intrinsic(intrinsic) => {
                llvm!(matchjit_mir_add_intrinsic(self.0, out, intrinsic))
            }
        }
    }

    #[inline]
    fn copy(&mut self, out: Inst, from: Inst, index: u16) -> Result<(), Fault> {
        require(
            llvm!(matchjit_mir_copy(self.0, out, from, index.into())),
            "an operand to copy is missing",
        )
    }

    #[inline]
    fn set_last_sub_reg(&mut self, out: Inst, sub_reg: u32) -> Result<(), Fault> {
        require(
            llvm!(matchjit_mir_set_last_sub_reg(out, sub_reg)),
            "the last operand is not a register",
        )
    }

    #[inline]
    fn mark_dead(&mut self, out: Inst, implicit: u16) -> Result<(), Fault> {
        require(
            llvm!(matchjit_mir_mark_dead(out, implicit.into())),
            "an implicit definition is missing",
        )
    }

    #[inline]
    fn copy_accesses(&mut self, out: Inst, from: Inst) {
        llvm!(matchjit_mir_copy_accesses(self.0, out, from));
    }

    #[inline]
    fn constrain_operand(&mut self, out: Inst, index: u16, class: u32) -> Result<(), Fault> {
        let done = llvm!(matchjit_mir_constrain_operand(self.0, out, index.into(), class));
        require(done, "a register or a class to constrain it to is missing")
    }

    #[inline]
    fn constrain(&mut self, out: Inst) {
        llvm!(matchjit_mir_constrain(self.0, out));
    }

    #[inline]
    fn replace_reg(&mut self, old: Reg, new: Reg) -> Result<(), Fault> {
        llvm!(matchjit_mir_replace_reg(self.0, old, new));
        Ok(())
    }

    #[inline]
    fn erase(&mut self, inst: Inst) {
        llvm!(matchjit_mir_erase(self.0, inst));
    }

    #[inline]
    fn finish(&mut self, outs: &[Inst], root_flags: u32) {
        llvm!(matchjit_mir_finish(self.0, outs.as_ptr(), outs.len(), root_flags));
    }
}
