//! Decodes GlobalISel ops.
//!
//! Operands are read in the order that struct fields are written, which Rust guarantees.

use super::{opcode::Opcode, *};
use crate::{Release::*, StepKind, error::below, limits};

const INDICES: usize = 1 << 16;

fn inst(r: &mut Reader<'_>) -> Result<InstSlot, Problem> {
    r.index("an instruction slot", limits::INSTS).map(InstSlot)
}

fn index(r: &mut Reader<'_>) -> Result<u16, Problem> {
    r.index("an operand index", INDICES)
}

fn count(r: &mut Reader<'_>) -> Result<u32, Problem> {
    r.index("a count", u32::MAX as usize)
}

fn operand(r: &mut Reader<'_>) -> Result<OperandRef, Problem> {
    Ok(OperandRef { inst: inst(r)?, index: index(r)? })
}

fn root_operand(r: &mut Reader<'_>) -> Result<OperandRef, Problem> {
    Ok(OperandRef { inst: InstSlot::ROOT, index: index(r)? })
}

fn out(r: &mut Reader<'_>) -> Result<OutSlot, Problem> {
    r.index("an output slot", limits::OUTPUTS).map(OutSlot)
}

fn temp(r: &mut Reader<'_>) -> Result<TempSlot, Problem> {
    r.index("a temporary register", limits::TEMPS).map(TempSlot)
}

fn renderer(r: &mut Reader<'_>) -> Result<RendererSlot, Problem> {
    below("a renderer slot", r.u16()?.into(), limits::RENDERERS).map(RendererSlot)
}

fn ordering(r: &mut Reader<'_>) -> Result<u8, Problem> {
    below("an atomic ordering", r.u8()?.into(), 8)
}

/// One signed byte names either kind of type: recorded ones count down from -1.
enum TypeRef {
    Table(TypeId),
    Recorded(TypeSlot),
}

fn type_ref(r: &mut Reader<'_>) -> Result<TypeRef, Problem> {
    Ok(match r.i8()? {
        id @ 0.. => TypeRef::Table(TypeId(id as u8)),
        slot => TypeRef::Recorded(TypeSlot(!slot as u8)),
    })
}

fn type_check(operand: OperandRef, r: &mut Reader<'_>) -> Result<Op, Problem> {
    let OperandRef { inst, index } = operand;
    Ok(match type_ref(r)? {
        TypeRef::Table(ty) => Op::Check { inst, check: Check::Type { operand: index, ty } },
        TypeRef::Recorded(ty) => Op::HasRecordedType { operand, ty },
    })
}

/// LLVM 10 ends the list with -1, and later releases count it.
fn merged_insts(r: &mut Reader<'_>) -> Result<Vec<u32>, Problem> {
    if r.release() != Llvm10 {
        return r.counted(|r| Ok(inst(r)?.0.into()));
    }
    let mut slots = Vec::new();
    loop {
        match r.uleb()? {
            u64::MAX => return Ok(slots),
            slot => slots.push(below("an instruction slot", slot, limits::INSTS)?),
        }
        below::<u8>("the number of instructions", slots.len() as u64, 1 << 8)?;
    }
}

/// Reads a switch's bounds and jump table, and moves to its default.
fn cases<'a>(r: &mut Reader<'a>) -> Result<Cases<'a>, Problem> {
    let (lower, upper, default) = (r.u16()?, r.u16()?, r.jump()?);
    let mut entries = Vec::new();
    for key in lower..upper {
        let key = r.symbol().unwrap_or(key.into());
        match r.target()? {
            0 => {}
            target => entries.push((r.take_is_bound().then_some(key), target)),
        }
    }
    let mut starts: Vec<_> = entries.iter().map(|entry| entry.1).collect();
    starts.sort_unstable();
    starts.dedup();
    if *starts.first().unwrap_or(&default) != r.position().into() {
        return Err(Problem::Invalid("the first case does not follow the jump table"));
    }
    let ends = starts.iter().chain([&default]).skip(1);
    let bodies = ends.map(|&end| r.nested(end)).collect::<Result<_, _>>()?;
    let body_at = |target| starts.partition_point(|&start| start < target);
    Cases::new(
        entries.iter().filter_map(|&(key, target)| Some((key?, body_at(target)))).collect(),
        bodies,
    )
}

pub(super) fn root_cases<'a>(site: Site, r: &mut Reader<'a>) -> Result<Option<Cases<'a>>, Problem> {
    let on_root = Opcode::at(site) == Opcode::GIM_SwitchOpcode && inst(r)? == InstSlot::ROOT;
    on_root.then(|| cases(r)).transpose()
}

pub(super) fn step(
    site: Site,
    r: &mut Reader<'_>,
    block: &mut BlockDecoder<'_, Gisel>,
) -> Result<(), Failure> {
    use {Action as A, Check as C, Opcode::*};
    let check = |inst, check| Op::Check { inst, check };
    let emit = Op::Emit;
    let root_out = OutSlot(0);
    let release = r.release();
    let done = |erase_root| emit(A::Done { erase_root, flags: RootFlags::of(release) });

    let opcode = Opcode::at(site);
    let op = match opcode {
        GIM_Try => {
            let on_fail = r.jump()?;
            return block.push_try(site, r.nested(on_fail)?);
        }
        GIM_SwitchOpcode => return block.push_switch(site, Subject::Opcode(inst(r)?), cases(r)?),
        GIM_SwitchType => return block.push_switch(site, Subject::Type(operand(r)?), cases(r)?),
        GIM_Reject => {
            block.push(site, StepKind::Reject);
            return Ok(());
        }
        // LLVM declares these two, but neither emits nor executes them.
        GIM_CheckAllSameOperand | GIM_CheckAllSameOperandIgnoreCopies => {
            return Err(Problem::UnknownOpcode(release).into());
        }

        GIM_RecordInsn | GIM_RecordInsnIgnoreCopies => Op::RecordDef {
            slot: inst(r)?,
            of: operand(r)?,
            through_copies: opcode == GIM_RecordInsnIgnoreCopies,
        },
        GIM_RecordNamedOperand => Op::RecordOperand {
            of: operand(r)?,
            slot: r.index("a named operand", limits::NAMED_OPERANDS)?,
        },
        GIM_RecordRegType => match (operand(r)?, type_ref(r)?) {
            (of, TypeRef::Recorded(slot)) => Op::RecordType { slot, of },
            _ => return Err(Problem::Invalid("a recorded type's index must be negative").into()),
        },

        GIM_CheckFeatures => Op::Features { set: r.u16()? },
        GIM_CheckSimplePredicate => Op::SimplePredicate { id: r.u16()? },
        GIM_CheckCxxInsnPredicate => Op::InstPredicate { inst: inst(r)?, id: r.u16()? },
        GIM_CheckLeafOperandPredicate => {
            Op::OperandPredicate { operand: operand(r)?, id: r.u16()? }
        }
        GIM_CheckComplexPattern => {
            Op::ComplexPattern { operand: operand(r)?, renderer: renderer(r)?, id: r.u16()? }
        }
        GIM_CheckIsSafeToFold if release == Llvm10 => match inst(r)? {
            InstSlot::ROOT => return Err(Problem::Invalid("the root cannot be folded").into()),
            only => Op::SafeToFold { first: only, last: only },
        },
        GIM_CheckIsSafeToFold => Op::SafeToFold { first: InstSlot(1), last: InstSlot(r.u8()?) },
        GIM_CheckAtomicOrdering => {
            Op::Ordering { inst: inst(r)?, test: OrderingTest::Is { ordering: ordering(r)? } }
        }
        GIM_CheckAtomicOrderingOrStrongerThan => {
            Op::Ordering { inst: inst(r)?, test: OrderingTest::AtLeast { ordering: ordering(r)? } }
        }
        GIM_CheckAtomicOrderingWeakerThan => Op::Ordering {
            inst: inst(r)?,
            test: OrderingTest::WeakerThan { ordering: ordering(r)? },
        },
        GIM_CheckIsSameOperand | GIM_CheckIsSameOperandIgnoreCopies => Op::Relate {
            first: operand(r)?,
            second: operand(r)?,
            relation: Relation::Same { through_copies: opcode != GIM_CheckIsSameOperand },
        },
        GIM_CheckCanReplaceReg => Op::Relate {
            first: operand(r)?,
            second: operand(r)?,
            relation: Relation::Replaceable {},
        },

        GIM_CheckOpcode => {
            let (inst, only) = (inst(r)?, r.id16()?);
            check(inst, C::Opcode { first: only, second: only })
        }
        GIM_CheckOpcodeIsEither => {
            check(inst(r)?, C::Opcode { first: r.id16()?, second: r.id16()? })
        }
        GIM_CheckNumOperands => {
            let (inst, exact) = (inst(r)?, count(r)?);
            check(inst, C::OperandCount { min: exact, max: exact })
        }
        GIM_CheckNumOperandsLE => check(inst(r)?, C::OperandCount { min: 0, max: count(r)? }),
        GIM_CheckNumOperandsGE => {
            check(inst(r)?, C::OperandCount { min: count(r)?, max: u32::MAX })
        }
        GIM_MIFlags => {
            let (inst, mask) = (inst(r)?, r.u32()?);
            check(inst, C::Flags { mask, expected: mask })
        }
        GIM_MIFlagsNot => check(inst(r)?, C::Flags { mask: r.u32()?, expected: 0 }),
        GIM_CheckType => type_check(operand(r)?, r)?,
        GIM_RootCheckType => type_check(root_operand(r)?, r)?,
        GIM_CheckPointerToAny => {
            check(inst(r)?, C::Pointer { operand: index(r)?, bits: count(r)? })
        }
        GIM_CheckRegBankForClass => {
            check(inst(r)?, C::Bank { operand: index(r)?, class: r.id16()? })
        }
        GIM_RootCheckRegBankForClass => {
            check(InstSlot::ROOT, C::Bank { operand: index(r)?, class: r.id16()? })
        }
        GIM_CheckConstantInt => check(
            inst(r)?,
            C::Constant { operand: index(r)?, value: r.i64()?, splat: release != Llvm10 },
        ),
        GIM_CheckConstantInt8 => {
            check(inst(r)?, C::Constant { operand: index(r)?, value: r.i8()?.into(), splat: true })
        }
        GIM_CheckLiteralInt => check(inst(r)?, C::Literal { operand: index(r)?, value: r.i64()? }),
        GIM_CheckIntrinsicID => {
            check(inst(r)?, C::Intrinsic { operand: index(r)?, intrinsic: r.id16()? })
        }
        GIM_CheckCmpPredicate => {
            check(inst(r)?, C::Comparison { operand: index(r)?, predicate: r.id16()? })
        }
        GIM_CheckIsMBB => check(inst(r)?, C::IsBlock { operand: index(r)? }),
        GIM_CheckIsImm => check(inst(r)?, C::IsImm { operand: index(r)? }),
        GIM_CheckI64ImmPredicate => check(inst(r)?, C::ImmPredicate { operand: 1, id: r.u16()? }),
        GIM_CheckImmOperandPredicate => {
            check(inst(r)?, C::ImmPredicate { operand: index(r)?, id: r.u16()? })
        }
        GIM_CheckAPIntImmPredicate => check(inst(r)?, C::WideImmPredicate { id: r.u16()? }),
        GIM_CheckAPFloatImmPredicate => check(inst(r)?, C::FloatImmPredicate { id: r.u16()? }),
        GIM_CheckIsBuildVectorAllOnes => check(inst(r)?, C::Splat { ones: true }),
        GIM_CheckIsBuildVectorAllZeros => check(inst(r)?, C::Splat { ones: false }),
        GIM_CheckHasNoUse => check(inst(r)?, C::NoUse {}),
        GIM_CheckHasOneUse => check(inst(r)?, C::OneUse {}),
        GIM_CheckMemorySizeEqualTo => {
            check(inst(r)?, C::MemorySize { access: index(r)?, bytes: r.u32()? })
        }
        GIM_CheckMemorySizeEqualToLLT => {
            check(inst(r)?, C::MemoryAsWide { access: index(r)?, operand: index(r)? })
        }
        GIM_CheckMemorySizeLessThanLLT => {
            check(inst(r)?, C::MemoryNarrower { access: index(r)?, operand: index(r)? })
        }
        GIM_CheckMemorySizeGreaterThanLLT => {
            check(inst(r)?, C::MemoryWider { access: index(r)?, operand: index(r)? })
        }
        GIM_CheckMemoryAlignment => {
            check(inst(r)?, C::MemoryAlign { access: index(r)?, bytes: r.u8()? })
        }
        GIM_CheckMemoryAddressSpace => {
            let (inst, access) = (inst(r)?, index(r)?);
            // LLVM skips one byte for each space, so it loses its place after a longer one.
            let spaces = r.counted(|r| r.index("an address space", 128))?;
            check(inst, C::MemorySpace { access, spaces: block.root.lists.intern(spaces) })
        }

        GIR_MutateOpcode => emit(A::Mutate { inst: inst(r)?, out: out(r)?, opcode: r.id16()? }),
        GIR_BuildMI => emit(A::Build { out: out(r)?, opcode: r.id16()? }),
        GIR_BuildRootMI => emit(A::Build { out: root_out, opcode: r.id16()? }),
        GIR_BuildConstant => emit(A::BuildConstant { temp: temp(r)?, value: r.i64()? }),
        GIR_MakeTempReg => emit(match (temp(r)?, type_ref(r)?) {
            (temp, TypeRef::Table(ty)) => A::MakeTemp { temp, ty },
            (temp, TypeRef::Recorded(ty)) => A::MakeTempLike { temp, ty },
        }),
        GIR_Copy => emit(A::Copy { out: out(r)?, from: operand(r)? }),
        GIR_RootToRootCopy => emit(A::Copy { out: root_out, from: root_operand(r)? }),
        GIR_CopyRemaining => emit(A::CopyRest { out: out(r)?, from: operand(r)? }),
        GIR_CopyOrAddZeroReg => {
            emit(A::CopyOrZero { out: out(r)?, from: operand(r)?, zero: r.id16()? })
        }
        GIR_CopySubReg => {
            emit(A::CopySubReg { out: out(r)?, from: operand(r)?, sub_reg: r.id16()? })
        }
        GIR_CopyConstantAsSImm => emit(A::CopyConstant { out: out(r)?, inst: inst(r)? }),
        GIR_CopyFConstantAsFPImm => emit(A::CopyFloat { out: out(r)?, inst: inst(r)? }),
        GIR_AddImplicitDef => emit(A::AddReg {
            out: out(r)?,
            reg: r.id16()?,
            flags: if release == Llvm10 { 0 } else { r.u16()? }
                | reg_flags::IMPLICIT
                | reg_flags::DEFINE,
        }),
        GIR_AddImplicitUse => {
            emit(A::AddReg { out: out(r)?, reg: r.id16()?, flags: reg_flags::IMPLICIT })
        }
        GIR_AddRegister => emit(A::AddReg { out: out(r)?, reg: r.id16()?, flags: r.u16()? }),
        GIR_AddSimpleTempRegister | GIR_AddTempRegister | GIR_AddTempSubRegister => {
            emit(A::AddTemp {
                out: out(r)?,
                temp: temp(r)?,
                flags: if opcode == GIR_AddSimpleTempRegister { 0 } else { r.u16()? },
                sub_reg: if opcode == GIR_AddTempSubRegister { r.id16()? } else { 0 },
            })
        }
        GIR_AddImm => emit(A::AddImm { out: out(r)?, value: r.i64()? }),
        GIR_AddImm8 => emit(A::AddImm { out: out(r)?, value: r.i8()?.into() }),
        GIR_AddCImm => match (out(r)?, type_ref(r)?, r.i64()?) {
            (out, TypeRef::Table(ty), value) => emit(A::AddConstant { out, ty, value }),
            _ => return Err(Problem::Invalid("a constant cannot have a recorded type").into()),
        },
        GIR_AddIntrinsicID => emit(A::AddIntrinsic { out: out(r)?, intrinsic: r.id16()? }),
        GIR_ComplexRenderer => emit(A::Render { out: out(r)?, renderer: renderer(r)? }),
        GIR_ComplexSubOperandRenderer => {
            emit(A::RenderPart { out: out(r)?, renderer: renderer(r)?, part: index(r)? })
        }
        GIR_ComplexSubOperandSubRegRenderer => emit(A::RenderSubReg {
            out: out(r)?,
            renderer: renderer(r)?,
            part: index(r)?,
            sub_reg: r.id16()?,
        }),
        GIR_CustomRenderer => emit(A::RenderInst { out: out(r)?, inst: inst(r)?, id: r.u16()? }),
        GIR_CustomOperandRenderer => {
            emit(A::RenderOperand { out: out(r)?, from: operand(r)?, id: r.u16()? })
        }
        GIR_SetImplicitDefDead => emit(A::MarkDead { out: out(r)?, implicit: index(r)? }),
        GIR_SetMIFlags => emit(A::ChangeFlags { out: out(r)?, clear: 0, set: r.u32()? }),
        GIR_UnsetMIFlags => emit(A::ChangeFlags { out: out(r)?, clear: r.u32()?, set: 0 }),
        GIR_CopyMIFlags => emit(A::CopyFlags { out: out(r)?, inst: inst(r)? }),
        GIR_MergeMemOperands => {
            emit(A::MergeMemory { out: out(r)?, insts: block.root.lists.intern(merged_insts(r)?) })
        }
        GIR_ConstrainOperandRC => {
            emit(A::ConstrainOperand { out: out(r)?, operand: index(r)?, class: r.id16()? })
        }
        GIR_ConstrainSelectedInstOperands => emit(A::Constrain { out: out(r)? }),
        GIR_RootConstrainSelectedInstOperands => emit(A::Constrain { out: root_out }),
        GIR_ReplaceReg => emit(A::ReplaceReg { old: operand(r)?, new: operand(r)? }),
        GIR_ReplaceRegWithTempReg => {
            emit(A::ReplaceRegWithTemp { old: operand(r)?, temp: temp(r)? })
        }
        GIR_EraseFromParent => emit(A::Erase { inst: inst(r)? }),
        GIR_Coverage => emit(A::Cover { rule: r.u32()? }),
        GIR_Done => done(false),
        GIR_EraseRootFromParent_Done => done(true),
        GIR_DoneWithCustomAction => Op::CustomAction { id: r.u16()? },
    };
    block.push(site, StepKind::Op(op));
    Ok(())
}
