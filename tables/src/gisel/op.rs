//! The list of GlobalISel ops: their opcodes, releases, operands, effects and hooks.
//!
//! Opcodes, registers, classes, sub-registers and intrinsics are the host's numbers. `id` fields
//! name target code: a predicate, a complex pattern, a renderer or a custom action.

use super::{
    operand::{reg_flags::*, *},
    read::*,
};
use crate::{List, Problem, limits, op_list::op_list, release::RootFlags};

/// The output that the `Root` short forms mean.
const ROOT_OUT: OutSlot = OutSlot(0);

op_list! {
    format super::Gisel;

    /// One GlobalISel step, other than control flow.
    pub enum Op {
        Check { inst: InstSlot },
        /// Requires a register of a recorded type.
        HasRecordedType { operand: OperandRef, ty: TypeSlot }: ReadsShape;
        /// Rejects once for each slot from `first` to `last` that cannot move down to the root.
        SafeToFold { first: InstSlot, last: InstSlot }: ReadsContext;
    }
    /// A test of one instruction that changes nothing. `operand` and `access` are positions among
    /// its operands and memory accesses; if there is none there, the test fails.
    pub enum Check {
        /// The operand is a register of this type.
        Type { operand: u16, ty: TypeId }: ReadsShape;
    }
    /// An emit step. After the first of these, the rule can no longer reject.
    pub enum Action {
        /// Gives a matched instruction a new opcode, and makes it an output.
        Mutate { out: OutSlot, inst: InstSlot, opcode: u32 }: Emits;
        /// Makes a virtual register.
        MakeTemp { temp: TempSlot, ty: TypeId }: Emits;
        /// Makes a virtual register of a recorded type.
        MakeTempLike { temp: TempSlot, ty: TypeSlot }: Emits;
    }

    decode(r, block, site, n);

    10.., GIM_Try => ({
        let on_fail = r.jump()?;
        return block.push_try(site, r.nested(on_fail)?);
    });
    10.., GIM_SwitchOpcode => (return block.push_switch(site, Subject::Opcode(inst(r)?), cases(r)?));
    10.., GIM_SwitchType => (return block.push_switch(site, Subject::Type(operand(r)?), cases(r)?));
    10.., GIM_RecordInsn => op {
        /// Records the instruction that defines a virtual register.
        RecordDef {
            slot: InstSlot = inst(r)?,
            of: OperandRef = operand(r)?,
            through_copies: bool = false,
        }: ReadsShape
    };
    19.., GIM_RecordInsnIgnoreCopies =>
        (Op::RecordDef { slot: inst(r)?, of: operand(r)?, through_copies: true });
    10.., GIM_CheckFeatures => op {
        /// Requires a set of subtarget features.
        Features { set: u16 = r.u16()? }: ReadsContext
    };
    10.., GIM_CheckOpcode => ({
        let (inst, only) = (inst(r)?, r.id16()?);
        check(inst, Check::Opcode { first: only, second: only })
    });
    19.., GIM_CheckOpcodeIsEither => check(inst(r)?) {
        /// The opcode is one of two, which may be equal.
        Opcode { first: u32 = r.id16()?, second: u32 = r.id16()? }: ReadsShape
    };
    10.., GIM_CheckNumOperands => ({
        let (inst, exact) = (inst(r)?, count(r)?);
        check(inst, Check::OperandCount { min: exact, max: exact })
    });
    20.., GIM_CheckNumOperandsLE => check(inst(r)?) {
        /// The number of operands is in an inclusive range.
        OperandCount { min: u32 = 0, max: u32 = count(r)? }: ReadsShape
    };
    20.., GIM_CheckNumOperandsGE =>
        (check(inst(r)?, Check::OperandCount { min: count(r)?, max: u32::MAX }));
    10.., GIM_CheckI64ImmPredicate =>
        (check(inst(r)?, Check::ImmPredicate { operand: 1, id: r.u16()? }));
    10.., GIM_CheckAPIntImmPredicate => check(inst(r)?) {
        /// Operand 1 is an integer constant that the target accepts, seen at its own width.
        WideImmPredicate { id: u16 = r.u16()? }: ReadsContext, WideImmPredicate(id)
    };
    10.., GIM_CheckAPFloatImmPredicate => check(inst(r)?) {
        /// Operand 1 is a floating-point constant that the target accepts.
        FloatImmPredicate { id: u16 = r.u16()? }: ReadsContext, FloatImmPredicate(id)
    };
    19.., GIM_CheckImmOperandPredicate => check(inst(r)?) {
        /// The operand is an integer that the target accepts, seen as 64 bits.
        ImmPredicate { operand: u16 = index(r)?, id: u16 = r.u16()? }: ReadsDetail, ImmPredicate(id)
    };
    21.., GIM_CheckLeafOperandPredicate => op {
        /// Requires a predicate on an operand, which also sees all that is recorded.
        OperandPredicate {
            operand: OperandRef = operand(r)?,
            id: u16 = r.u16()?,
        }: ReadsContext, OperandPredicate(id)
    };
    10.., GIM_CheckAtomicOrdering => op {
        /// Rejects once unless there is exactly one access, and once more for each that fails
        /// `test`.
        Ordering {
            inst: InstSlot = inst(r)?,
            test: OrderingTest = OrderingTest::Is { ordering: ordering(r)? },
        }: ReadsShape
    };
    10.., GIM_CheckAtomicOrderingOrStrongerThan =>
        (Op::Ordering { inst: inst(r)?, test: OrderingTest::AtLeast { ordering: ordering(r)? } });
    10.., GIM_CheckAtomicOrderingWeakerThan =>
        (Op::Ordering { inst: inst(r)?, test: OrderingTest::WeakerThan { ordering: ordering(r)? } });
    10.., GIM_CheckMemorySizeEqualTo => check(inst(r)?) {
        /// The access has this size.
        MemorySize { access: u16 = index(r)?, bytes: u32 = r.u32()? }: ReadsShape
    };
    10.., GIM_CheckMemoryAddressSpace => check(inst(r)?) {
        /// The access is in one of these address spaces.
        MemorySpace {
            access: u16 = index(r)?,
            spaces: List = block.list(address_spaces(r)?),
        }: ReadsShape
    };
    10.., GIM_CheckMemoryAlignment => check(inst(r)?) {
        /// The access has at least this alignment.
        MemoryAlign { access: u16 = index(r)?, bytes: u8 = r.u8()? }: ReadsDetail
    };
    10.., GIM_CheckMemorySizeEqualToLLT => check(inst(r)?) {
        /// The access is as wide as the operand's type.
        MemoryAsWide { access: u16 = index(r)?, operand: u16 = index(r)? }: ReadsShape
    };
    10.., GIM_CheckMemorySizeLessThanLLT => check(inst(r)?) {
        /// The access may be narrower than the operand's type.
        MemoryNarrower { access: u16 = index(r)?, operand: u16 = index(r)? }: ReadsShape
    };
    10.., GIM_CheckMemorySizeGreaterThanLLT => check(inst(r)?) {
        /// The access may be wider than the operand's type.
        MemoryWider { access: u16 = index(r)?, operand: u16 = index(r)? }: ReadsShape
    };
    19.., GIM_CheckIsBuildVectorAllOnes GIM_CheckIsBuildVectorAllZeros => check(inst(r)?) {
        /// The instruction builds a vector of all ones, or of all zeros.
        Splat { ones: bool = n == 0 }: ReadsShape
    };
    19.., GIM_CheckSimplePredicate => op {
        /// Requires a predicate that takes no arguments, such as "this combine is enabled".
        SimplePredicate { id: u16 = r.u16()? }: ReadsContext, Switch(id)
    };
    10.., GIM_CheckCxxInsnPredicate => op {
        /// Requires a predicate on an instruction, which also sees all that is recorded.
        InstPredicate { inst: InstSlot = inst(r)?, id: u16 = r.u16()? }: MayMutate, Predicate(id)
    };
    19.., GIM_CheckHasNoUse => check(inst(r)?) {
        /// Operand 0 is a register that nothing uses.
        NoUse {}: ReadsContext
    };
    19.., GIM_CheckHasOneUse => check(inst(r)?) {
        /// Operand 0 is a register with exactly one use.
        OneUse {}: ReadsContext
    };
    10.., GIM_CheckType => (type_check(operand(r)?, type_ref(r)?));
    19.., GIM_RootCheckType => (type_check(root_operand(r)?, type_ref(r)?));
    10.., GIM_CheckPointerToAny => check(inst(r)?) {
        /// The operand is a pointer of this width; 0 is the width of its address space.
        Pointer { operand: u16 = index(r)?, bits: u32 = count(r)? }: ReadsShape
    };
    10.., GIM_CheckRegBankForClass => check(inst(r)?) {
        /// The operand is a register in the bank that `class` has for the operand's type.
        Bank { operand: u16 = index(r)?, class: u32 = r.id16()? }: ReadsContext
    };
    19.., GIM_RootCheckRegBankForClass =>
        (check(InstSlot::ROOT, Check::Bank { operand: index(r)?, class: r.id16()? }));
    10.., GIM_CheckComplexPattern => op {
        /// Requires a complex pattern, and keeps its result.
        ComplexPattern {
            operand: OperandRef = operand(r)?,
            renderer: RendererSlot = renderer(r)?,
            id: u16 = r.u16()?,
        }: MayMutate, ComplexPattern(id)
    };
    10.., GIM_CheckConstantInt => check(inst(r)?) {
        /// The operand is a register holding this constant, or with `splat` a vector of it.
        Constant {
            operand: u16 = index(r)?,
            value: i64 = r.i64()?,
            splat: bool = r.row().constants_match_splats,
        }: ReadsShape
    };
    19.., GIM_CheckConstantInt8 =>
        (check(inst(r)?, Check::Constant { operand: index(r)?, value: r.i8()?.into(), splat: true }));
    10.., GIM_CheckLiteralInt => check(inst(r)?) {
        /// The operand is this immediate.
        Literal { operand: u16 = index(r)?, value: i64 = r.i64()? }: ReadsShape
    };
    10.., GIM_CheckIntrinsicID => check(inst(r)?) {
        /// The operand names this intrinsic.
        Intrinsic { operand: u16 = index(r)?, intrinsic: u32 = r.id16()? }: ReadsShape
    };
    10.., GIM_CheckCmpPredicate => check(inst(r)?) {
        /// The operand is this comparison.
        Comparison { operand: u16 = index(r)?, predicate: u32 = r.id16()? }: ReadsShape
    };
    10.., GIM_CheckIsMBB => check(inst(r)?) {
        /// The operand is a basic block.
        IsBlock { operand: u16 = index(r)? }: ReadsShape
    };
    10.., GIM_CheckIsImm => check(inst(r)?) {
        /// The operand is a plain immediate.
        IsImm { operand: u16 = index(r)? }: ReadsShape
    };
    10.., GIM_CheckIsSafeToFold =>
        (folded_insts(r).map(|(first, last)| Op::SafeToFold { first, last })?);
    10.., GIM_CheckIsSameOperand => op {
        /// Tests two operands.
        Relate {
            first: OperandRef = operand(r)?,
            second: OperandRef = operand(r)?,
            relation: Relation = Relation::Same { through_copies: false },
        }: ReadsShape
    };
    19.., GIM_CheckIsSameOperandIgnoreCopies => (Op::Relate {
        first: operand(r)?,
        second: operand(r)?,
        relation: Relation::Same { through_copies: true },
    });
    // LLVM declares these two, but neither emits nor executes them.
    20.., GIM_CheckAllSameOperand GIM_CheckAllSameOperandIgnoreCopies =>
        (return Err(Problem::UnknownOpcode(r.release()).into()));
    19.., GIM_CheckCanReplaceReg =>
        (Op::Relate { first: operand(r)?, second: operand(r)?, relation: Relation::Replaceable {} });
    19.., GIM_MIFlags => ({
        let (inst, mask) = (inst(r)?, r.u32()?);
        check(inst, Check::Flags { mask, expected: mask })
    });
    19.., GIM_MIFlagsNot => check(inst(r)?) {
        /// The instruction's flags under `mask` are exactly `expected`.
        Flags { mask: u32 = r.u32()?, expected: u32 = 0 }: ReadsDetail
    };
    19.., GIM_RecordNamedOperand => op {
        /// Records an operand for the predicates that follow.
        RecordOperand {
            of: OperandRef = operand(r)?,
            slot: u8 = r.index("a named operand", limits::NAMED_OPERANDS)?,
        }: ReadsShape
    };
    19.., GIM_RecordRegType => op {
        /// Records a register's type.
        RecordType { of: OperandRef = operand(r)?, slot: TypeSlot = type_slot(r)? }: ReadsShape
    };
    10.., GIM_Reject => (return block.push_reject(site));

    10.., GIR_MutateOpcode =>
        (Op::Emit(Action::Mutate { inst: inst(r)?, out: out(r)?, opcode: r.id16()? }));
    10.., GIR_BuildMI => emit {
        /// Inserts an instruction without operands.
        Build { out: OutSlot = out(r)?, opcode: u32 = r.id16()? }: Emits
    };
    19.., GIR_BuildRootMI => (Op::Emit(Action::Build { out: ROOT_OUT, opcode: r.id16()? }));
    19.., GIR_BuildConstant => emit {
        /// Inserts an instruction that puts a constant in a temporary.
        BuildConstant { temp: TempSlot = temp(r)?, value: i64 = r.i64()? }: Emits
    };
    10.., GIR_Copy => emit {
        /// Appends a matched operand.
        Copy { out: OutSlot = out(r)?, from: OperandRef = operand(r)? }: Emits
    };
    19.., GIR_RootToRootCopy => (Op::Emit(Action::Copy { out: ROOT_OUT, from: root_operand(r)? }));
    20.., GIR_CopyRemaining => emit {
        /// Appends a matched operand and all that follow it.
        CopyRest { out: OutSlot = out(r)?, from: OperandRef = operand(r)? }: Emits
    };
    10.., GIR_CopyOrAddZeroReg => emit {
        /// Appends a matched operand, or the register `zero` if the operand holds 0.
        CopyOrZero {
            out: OutSlot = out(r)?,
            from: OperandRef = operand(r)?,
            zero: u32 = r.id16()?,
        }: Emits
    };
    10.., GIR_CopySubReg => emit {
        /// Appends a part of a matched register.
        CopySubReg {
            out: OutSlot = out(r)?,
            from: OperandRef = operand(r)?,
            sub_reg: u32 = r.id16()?,
        }: Emits
    };
    10.., GIR_AddImplicitDef => (Op::Emit(Action::AddReg {
        out: out(r)?,
        reg: r.id16()?,
        flags: IMPLICIT | DEFINE | if r.row().gisel_has_words { 0 } else { r.u16()? },
    }));
    10.., GIR_AddImplicitUse =>
        (Op::Emit(Action::AddReg { out: out(r)?, reg: r.id16()?, flags: IMPLICIT }));
    10.., GIR_AddRegister => emit {
        /// Appends a physical register, with [`reg_flags`](super::reg_flags).
        AddReg { out: OutSlot = out(r)?, reg: u32 = r.id16()?, flags: u16 = r.u16()? }: Emits
    };
    19.., GIR_AddIntrinsicID => emit {
        /// Appends the name of an intrinsic.
        AddIntrinsic { out: OutSlot = out(r)?, intrinsic: u32 = r.id16()? }: Emits
    };
    19.., GIR_SetImplicitDefDead => emit {
        /// Marks an implicit operand dead, counting from the first implicit one.
        MarkDead { out: OutSlot = out(r)?, implicit: u16 = index(r)? }: Emits
    };
    19.., GIR_SetMIFlags => emit {
        /// Clears instruction flags, and sets others.
        ChangeFlags { out: OutSlot = out(r)?, clear: u32 = 0, set: u32 = r.u32()? }: Emits
    };
    19.., GIR_UnsetMIFlags =>
        (Op::Emit(Action::ChangeFlags { out: out(r)?, clear: r.u32()?, set: 0 }));
    19.., GIR_CopyMIFlags => emit {
        /// Adds the flags of a matched instruction.
        CopyFlags { out: OutSlot = out(r)?, inst: InstSlot = inst(r)? }: Emits
    };
    10.., GIR_AddTempRegister =>
        (Op::Emit(Action::AddTemp { out: out(r)?, temp: temp(r)?, flags: r.u16()?, sub_reg: 0 }));
    19.., GIR_AddSimpleTempRegister =>
        (Op::Emit(Action::AddTemp { out: out(r)?, temp: temp(r)?, flags: 0, sub_reg: 0 }));
    19.., GIR_AddTempSubRegister => emit {
        /// Appends a temporary, with [`reg_flags`](super::reg_flags). A `sub_reg` of 0 is the whole
        /// register.
        AddTemp {
            out: OutSlot = out(r)?,
            temp: TempSlot = temp(r)?,
            flags: u16 = r.u16()?,
            sub_reg: u32 = r.id16()?,
        }: Emits
    };
    10.., GIR_AddImm => emit {
        /// Appends a plain immediate.
        AddImm { out: OutSlot = out(r)?, value: i64 = r.i64()? }: Emits
    };
    19.., GIR_AddImm8 => (Op::Emit(Action::AddImm { out: out(r)?, value: r.symbol_or::<1, _>(|r| Ok(r.i8()?.into()))? }));
    19.., GIR_AddCImm => emit {
        /// Appends an integer constant as wide as the type's scalars.
        AddConstant {
            out: OutSlot = out(r)?,
            ty: TypeId = table_type(r)?,
            value: i64 = r.i64()?,
        }: Emits
    };
    10.., GIR_ComplexRenderer => emit {
        /// Appends all that a complex pattern produced.
        Render { out: OutSlot = out(r)?, renderer: RendererSlot = renderer(r)? }: Emits
    };
    10.., GIR_ComplexSubOperandRenderer => emit {
        /// Appends one part of what a complex pattern produced.
        RenderPart {
            out: OutSlot = out(r)?,
            renderer: RendererSlot = renderer(r)?,
            part: u16 = index(r)?,
        }: Emits
    };
    19.., GIR_ComplexSubOperandSubRegRenderer => emit {
        /// Appends one part of what a complex pattern produced, and narrows it to a sub-register.
        RenderSubReg {
            out: OutSlot = out(r)?,
            renderer: RendererSlot = renderer(r)?,
            part: u16 = index(r)?,
            sub_reg: u32 = r.id16()?,
        }: Emits
    };
    10.., GIR_CustomRenderer => emit {
        /// Lets the target append operands for a matched instruction.
        RenderInst {
            out: OutSlot = out(r)?,
            inst: InstSlot = inst(r)?,
            id: u16 = r.u16()?,
        }: Emits, Renderer(id)
    };
    19.., GIR_DoneWithCustomAction => op {
        /// Lets the target end the match, or reject.
        CustomAction { id: u16 = r.u16()? }: MayAccept, Action(id)
    };
    10.., GIR_CustomOperandRenderer => emit {
        /// Lets the target append operands for a matched operand.
        RenderOperand {
            out: OutSlot = out(r)?,
            from: OperandRef = operand(r)?,
            id: u16 = r.u16()?,
        }: Emits, Renderer(id)
    };
    10.., GIR_CopyConstantAsSImm => emit {
        /// Appends the value of an integer constant instruction as an immediate.
        CopyConstant { out: OutSlot = out(r)?, inst: InstSlot = inst(r)? }: Emits
    };
    10.., GIR_CopyFConstantAsFPImm => emit {
        /// Appends the value of a floating-point constant instruction.
        CopyFloat { out: OutSlot = out(r)?, inst: InstSlot = inst(r)? }: Emits
    };
    10.., GIR_ConstrainOperandRC => emit {
        /// Gives one register operand a class.
        ConstrainOperand {
            out: OutSlot = out(r)?,
            operand: u16 = index(r)?,
            class: u32 = r.id16()?,
        }: Emits
    };
    10.., GIR_ConstrainSelectedInstOperands => emit {
        /// Gives every register operand the class that the opcode asks for.
        Constrain { out: OutSlot = out(r)? }: Emits
    };
    19.., GIR_RootConstrainSelectedInstOperands => (Op::Emit(Action::Constrain { out: ROOT_OUT }));
    10.., GIR_MergeMemOperands => emit {
        /// Adds the memory accesses of these [`InstSlot`]s.
        MergeMemory { out: OutSlot = out(r)?, insts: List = block.list(merged_insts(r)?) }: Emits
    };
    10.., GIR_EraseFromParent => emit {
        /// Removes a matched instruction.
        Erase { inst: InstSlot = inst(r)? }: Emits
    };
    19.., GIR_EraseRootFromParent_Done =>
        (Op::Emit(Action::Done { erase_root: true, flags: r.row().root_flags }));
    10.., GIR_MakeTempReg => (Op::Emit(match (temp(r)?, type_ref(r)?) {
        (temp, TypeRef::Table(ty)) => Action::MakeTemp { temp, ty },
        (temp, TypeRef::Recorded(ty)) => Action::MakeTempLike { temp, ty },
    }));
    19.., GIR_ReplaceReg => emit {
        /// Replaces a matched register everywhere with another.
        ReplaceReg { old: OperandRef = operand(r)?, new: OperandRef = operand(r)? }: Emits
    };
    19.., GIR_ReplaceRegWithTempReg => emit {
        /// Replaces a matched register everywhere with a temporary.
        ReplaceRegWithTemp { old: OperandRef = operand(r)?, temp: TempSlot = temp(r)? }: Emits
    };
    10.., GIR_Done => emit {
        /// Ends the match.
        Done { erase_root: bool = false, flags: RootFlags = r.row().root_flags }: Accepts
    };
    10.., GIR_Coverage => emit {
        /// Reports TableGen's number for the rule.
        Cover { rule: u32 = r.u32()? }: Emits
    };
}

fn check(inst: InstSlot, check: Check) -> Op {
    Op::Check { inst, check }
}

fn type_check(operand: OperandRef, ty: TypeRef) -> Op {
    match ty {
        TypeRef::Table(ty) => check(operand.inst, Check::Type { operand: operand.index, ty }),
        TypeRef::Recorded(ty) => Op::HasRecordedType { operand, ty },
    }
}
