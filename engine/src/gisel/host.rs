//! The GlobalISel host contract.
//!
//! What a method may change shows in its signature. Answers from methods that take the IR as
//! `&self` or `&I` depend only on their arguments and the IR, so an engine may reuse or skip such a
//! call. It never makes one before the checks that precede it in the table have passed. A method
//! that takes the IR as `&mut` is called exactly when LLVM would call it, and all is read afresh
//! afterwards.

use matchjit_tables::gisel::{Op, RendererSlot};

use super::{
    Bank, Inst, MemoryAccess, NamedOperand, NewOperand, Operand, Reg, State, Type, TypeShape,
};
use crate::Fault;

/// Machine IR that GlobalISel tables can match and rewrite.
///
/// The defaults suit a host with one register bank, and without register classes, flags, memory
/// accesses or combines, whose types are made from an [`Llt`](matchjit_tables::gisel::Llt).
pub trait Ir {
    /// The address that a [`Layout`](super::Layout)'s arrays are described from. It is read once
    /// for each match, and only if there is a layout.
    fn view(&self) -> usize {
        0
    }

    /// A word that differs between IRs whose [`Ir::class_bank`] or [`Ir::shape`] differ.
    fn configuration(&self) -> u64 {
        0
    }

    /// The instruction's opcode.
    fn opcode(&self, inst: Inst) -> u32;
    /// Its flags, numbered as LLVM's `MIFlag`.
    fn flags(&self, _inst: Inst) -> u32 {
        0
    }
    /// How many operands it has, definitions and implicit ones included.
    fn operand_count(&self, inst: Inst) -> u32;
    /// One of its operands.
    fn operand(&self, inst: Inst, index: u16) -> Option<Operand>;
    /// One of its operands, if that is a register.
    #[inline]
    fn reg(&self, inst: Inst, index: u16) -> Option<Reg> {
        match self.operand(inst, index)? {
            Operand::Reg(reg) => Some(reg),
            _ => None,
        }
    }
    /// The type of one of its operands, if that is a register.
    #[inline]
    fn operand_type(&self, inst: Inst, index: u16) -> Option<Type> {
        Some(self.reg_type(self.reg(inst, index)?))
    }
    /// How many memory accesses it has.
    fn access_count(&self, _inst: Inst) -> u32 {
        0
    }
    /// One of its memory accesses.
    fn access(&self, _inst: Inst, _index: u32) -> Option<MemoryAccess> {
        None
    }

    /// The width of its access, if it has exactly one, of a fixed size and not atomic; else 0.
    #[inline]
    fn plain_access_bits(&self, inst: Inst) -> u64 {
        let only = self.access(inst, 0).filter(|_| self.access_count(inst) == 1);
        only.filter(|only| only.ordering == 0 && !only.size.scalable).map_or(0, |a| a.size.bits)
    }

    /// The register's type.
    fn reg_type(&self, reg: Reg) -> Type;
    /// The register's bank, or the bank of its class.
    fn reg_bank(&self, _reg: Reg) -> Option<Bank> {
        Some(Bank(0))
    }
    /// The bank of an operand, if that is a register.
    #[inline]
    fn operand_bank(&self, inst: Inst, index: u16) -> Option<Bank> {
        self.reg_bank(self.reg(inst, index)?)
    }
    /// The instruction that defines a virtual register.
    fn def(&self, reg: Reg) -> Option<Inst>;
    /// The first definition behind a virtual register that is not a copy of a typed register,
    /// and the register that it defines.
    fn source(&self, reg: Reg) -> Option<(Inst, Reg)> {
        Some((self.def(reg)?, reg))
    }
    /// How many operands read the register, not counting debug ones. Counting may stop at 2.
    fn use_count(&self, reg: Reg) -> u32;
    /// The parts of a type.
    fn shape(&self, ty: Type) -> TypeShape {
        ty.to_llt().map(TypeShape::from).unwrap_or_default()
    }
    /// The usual type of a pointer of this width. Compiled code has a fast path for it.
    fn pointer_type(&self, _bits: u16) -> Option<Type> {
        None
    }
    /// The bank of a register that has this class and type. The answer never changes.
    fn class_bank(&self, _class: u32, _ty: Type) -> Option<Bank> {
        Some(Bank(0))
    }
    /// Whether the compiler may call [`Ir::class_bank`] for this class ahead of time, with a type
    /// that a rule checks, before any instruction has reached that check.
    fn can_foresee_bank(&self, _class: u32) -> bool {
        true
    }

    /// Whether the operand is a register known to hold `value`, or with `splat` a vector of it.
    fn holds_constant(&self, inst: Inst, index: u16, value: i64, splat: bool) -> bool;
    /// Whether the instruction builds a vector of all ones, or of all zeros.
    fn is_splat(&self, _inst: Inst, _ones: bool) -> bool {
        false
    }
    /// Whether two operands both exist and are the same.
    fn identical(&self, first: (Inst, u16), second: (Inst, u16)) -> bool {
        self.reg(first.0, first.1).is_some_and(|reg| self.reg(second.0, second.1) == Some(reg))
    }
    /// Whether `new` can stand in for every use of `old`.
    fn can_replace(&self, _old: Reg, _new: Reg) -> bool {
        false
    }
    /// Whether `inst` can move down to `root`.
    fn is_safe_to_fold(&self, inst: Inst, root: Inst) -> bool;
    /// Why it cannot, for explanations.
    #[doc(hidden)]
    fn fold_obstacle(&self, _inst: Inst, _root: Inst) -> Option<String> {
        None
    }
    /// A type as MIR writes it, for explanations.
    #[doc(hidden)]
    fn type_name(&self, _ty: Type) -> Option<String> {
        None
    }

    /// Inserts an instruction without operands before the root.
    fn build(&mut self, root: Inst, opcode: u32) -> Inst;
    /// Inserts an instruction that puts `value` in `reg` before the root.
    fn build_constant(&mut self, _root: Inst, _reg: Reg, _value: i64) -> Result<(), Fault> {
        Err(Fault::new("this host cannot build a constant"))
    }
    /// Makes a virtual register.
    fn new_reg(&mut self, ty: Type) -> Reg;
    /// Changes an instruction's opcode.
    fn set_opcode(&mut self, inst: Inst, opcode: u32);
    /// Replaces an instruction's flags.
    fn set_flags(&mut self, _inst: Inst, _flags: u32) {}
    /// Appends an operand.
    fn add(&mut self, out: Inst, operand: NewOperand);
    /// Appends a copy of an operand, which is a fault if there is none.
    fn copy(&mut self, out: Inst, from: Inst, index: u16) -> Result<(), Fault>;
    /// Narrows the last operand, which must be a register, to a part of it.
    fn set_last_sub_reg(&mut self, _out: Inst, _sub_reg: u32) -> Result<(), Fault> {
        Err(Fault::new("this host has no sub-registers"))
    }
    /// Marks an implicit definition dead, counting from the first implicit operand.
    fn mark_dead(&mut self, _out: Inst, _implicit: u16) -> Result<(), Fault> {
        Ok(())
    }
    /// Appends all of another instruction's memory accesses.
    fn copy_accesses(&mut self, _out: Inst, _from: Inst) {}
    /// Gives one register operand a class.
    fn constrain_operand(&mut self, _out: Inst, _index: u16, _class: u32) -> Result<(), Fault> {
        Ok(())
    }
    /// Gives every register operand the class that the opcode asks for.
    fn constrain(&mut self, _out: Inst) {}
    /// Replaces a register in every operand that names it.
    fn replace_reg(&mut self, _old: Reg, _new: Reg) -> Result<(), Fault> {
        Err(Fault::new("this host cannot replace a register"))
    }
    /// Removes an instruction.
    fn erase(&mut self, inst: Inst);
    /// Ends a match by adding to each output the flags that it takes over from the root.
    fn finish(&mut self, outs: &[Inst], root_flags: u32) {
        for &out in outs {
            self.set_flags(out, self.flags(out) | root_flags);
        }
    }
}

/// What a rule has recorded so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recorded<'a> {
    /// The matched instructions by slot, the root first.
    pub insts: &'a [Inst],
    /// The operands that were named for predicates.
    pub named: [Option<NamedOperand>; matchjit_tables::limits::NAMED_OPERANDS],
}

/// The code and data that a table refers to by number.
pub trait Target<I: Ir> {
    /// Whether the op at `offset` passes, if it means something else to this target than to LLVM. The
    /// interpreter asks this before each op. Compiled code does not, so it is only for a target with
    /// a front end of its own.
    #[inline(always)]
    fn decide(&mut self, _op: &Op, _offset: u32, _state: &State, _ir: &mut I) -> Option<bool> {
        None
    }
    /// Words that decide the answers of [`Target::types`], [`Target::has_features`],
    /// [`Target::is_combiner`], [`Ir::class_bank`] and the sizes in [`Ir::shape`]. Compiled code is
    /// reused while they are equal.
    fn configuration(&self) -> &[u64];
    /// The types that come with the table, by `TypeId`. No element may be [`Type::NONE`].
    fn types(&self) -> &[Type];
    /// Whether every feature in a set is available.
    fn has_features(&self, set: u16) -> bool;
    /// Whether the configuration decides the features. If not, compiled code asks at each match.
    fn has_fixed_features(&self) -> bool {
        true
    }
    /// Whether [`Target::inst_predicate`] may change the IR, as a combiner's may.
    fn is_combiner(&self) -> bool;

    /// A predicate without arguments. Its answer holds for the whole match.
    fn simple_predicate(&mut self, id: u16) -> bool;
    /// A predicate on an integer.
    fn imm_predicate(&mut self, id: u16, value: i64) -> bool;
    /// A predicate on the integer constant in operand 1, at its own width.
    fn wide_imm_predicate(&mut self, ir: &I, id: u16, inst: Inst) -> bool;
    /// A predicate on the floating-point constant in operand 1.
    fn float_imm_predicate(&mut self, ir: &I, id: u16, inst: Inst) -> bool;
    /// A predicate on an operand.
    fn operand_predicate(
        &mut self,
        ir: &I,
        id: u16,
        operand: (Inst, u16),
        recorded: Recorded<'_>,
    ) -> bool;
    /// A predicate on an instruction. It changes the IR only if [`Target::is_combiner`].
    fn inst_predicate(&mut self, ir: &mut I, id: u16, inst: Inst, recorded: Recorded<'_>) -> bool;
    /// Tries a complex pattern on an operand, and on success keeps its result under `slot`.
    fn complex_pattern(
        &mut self,
        ir: &mut I,
        id: u16,
        operand: (Inst, u16),
        slot: RendererSlot,
    ) -> bool;
    /// Applies a combine and ends the match, or returns `false` to reject.
    fn custom_action(&mut self, ir: &mut I, id: u16, recorded: Recorded<'_>) -> bool;

    /// Appends the operands kept under `slot`, or only one part of them.
    fn render(
        &mut self,
        ir: &mut I,
        out: Inst,
        slot: RendererSlot,
        part: Option<u16>,
    ) -> Result<(), Fault>;
    /// Appends consecutive parts of the operands kept under `slot`.
    #[inline]
    fn render_parts(
        &mut self,
        ir: &mut I,
        out: Inst,
        slot: RendererSlot,
        mut parts: std::ops::Range<usize>,
    ) -> Result<(), Fault> {
        parts.try_for_each(|part| self.render(ir, out, slot, Some(part as u16)))
    }

    /// Whether a class that a complex pattern gives to a register always lies in its bank. It counts
    /// only under [`Layout::patterns_only_add`](super::Layout::patterns_only_add).
    #[doc(hidden)]
    fn patterns_keep_banks(&self) -> bool {
        false
    }
    /// Runs a custom renderer on a matched instruction, or on one of its operands.
    fn render_custom(
        &mut self,
        ir: &mut I,
        out: Inst,
        id: u16,
        from: Inst,
        operand: Option<u16>,
    ) -> Result<(), Fault>;
    /// Notes that the rule with TableGen's number `rule` fired.
    fn cover(&mut self, _rule: u32) {}
}
