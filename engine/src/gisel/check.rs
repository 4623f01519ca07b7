//! What each GlobalISel check means, in terms of the host's traits.

use matchjit_tables::{
    Lists,
    gisel::{Check, OrderingTest, Relation},
};

use super::{Inst, Ir, Operand, Size, Target, Type};

/// Whether `inst` passes `check`.
#[inline(always)]
pub fn holds<I: Ir>(
    check: Check,
    inst: Inst,
    lists: &Lists,
    ir: &I,
    target: &mut impl Target<I>,
) -> bool {
    answer(check, inst, lists, ir, target).unwrap_or(false)
}

/// `None` where the instruction lacks what the check looks at.
#[inline(always)]
fn answer<I: Ir>(
    check: Check,
    inst: Inst,
    lists: &Lists,
    ir: &I,
    target: &mut impl Target<I>,
) -> Option<bool> {
    let type_of = |operand| ir.operand_type(inst, operand);
    let size_of = |operand| Some(ir.shape(type_of(operand)?).size);
    let memory = |access: u16| ir.access(inst, access.into());
    let memory_size = |access| match ir.plain_access_bits(inst) {
        bits @ 1.. if access == 0 => Some(Size { bits, scalable: false }),
        _ => Some(memory(access)?.size),
    };
    Some(match check {
        Check::Opcode { first, second } => [first, second].contains(&ir.opcode(inst)),
        Check::OperandCount { min, max } => (min..=max).contains(&ir.operand_count(inst)),
        Check::Flags { mask, expected } => ir.flags(inst) & mask == expected,
        Check::Type { operand, ty } => type_of(operand)? == *target.types().get(ty.index())?,
        Check::Pointer { operand, bits } => {
            let shape = ir.shape(type_of(operand)?);
            let wanted = if bits == 0 { shape.pointer_bits } else { bits };
            shape.pointer_bits != 0 && shape.size.bits == u64::from(wanted)
        }
        Check::Bank { operand, class } => {
            ir.class_bank(class, type_of(operand)?)? == ir.operand_bank(inst, operand)?
        }
        Check::Constant { operand, value, splat } => {
            let spare = 64u32.checked_sub(ir.shape(type_of(operand)?).scalar_bits)?;
            let value = value.checked_shl(spare).map_or(0, |high| high >> spare);
            ir.holds_constant(inst, operand, value, splat)
        }
        Check::Literal { operand, value } => match ir.operand(inst, operand)? {
            Operand::Imm(imm) => imm == value,
            // LLVM compares without sign extension, so a 32-bit -1 is not the literal -1.
            Operand::Constant { unsigned, .. } => unsigned == Some(value as u64),
            _ => false,
        },
        Check::Intrinsic { operand, intrinsic } => {
            ir.operand(inst, operand)? == Operand::Intrinsic(intrinsic)
        }
        Check::Comparison { operand, predicate } => {
            ir.operand(inst, operand)? == Operand::Comparison(predicate)
        }
        Check::IsBlock { operand } => ir.operand(inst, operand)? == Operand::Block,
        Check::IsImm { operand } => matches!(ir.operand(inst, operand)?, Operand::Imm(_)),
        Check::ImmPredicate { operand, id } => match ir.operand(inst, operand)? {
            Operand::Imm(value) | Operand::Constant { signed: value, .. } => {
                target.imm_predicate(id, value)
            }
            _ => false,
        },
        Check::WideImmPredicate { id } => {
            matches!(ir.operand(inst, 1)?, Operand::Constant { .. })
                && target.wide_imm_predicate(ir, id, inst)
        }
        Check::FloatImmPredicate { id } => {
            ir.operand(inst, 1)? == Operand::Float && target.float_imm_predicate(ir, id, inst)
        }
        Check::Splat { ones } => ir.is_splat(inst, ones),
        Check::NoUse {} => ir.use_count(ir.reg(inst, 0)?) == 0,
        Check::OneUse {} => ir.use_count(ir.reg(inst, 0)?) == 1,
        Check::MemorySize { access, bytes } => {
            let size = memory_size(access)?;
            !size.scalable && size.bits.div_ceil(8) == u64::from(bytes)
        }
        Check::MemoryAsWide { access, operand } => memory_size(access)? == size_of(operand)?,
        Check::MemoryNarrower { access, operand } => {
            !always_at_most(size_of(operand)?, memory_size(access)?)
        }
        Check::MemoryWider { access, operand } => {
            !always_at_most(memory_size(access)?, size_of(operand)?)
        }
        Check::MemorySpace { access, spaces } => lists[spaces].contains(&memory(access)?.space),
        Check::MemoryAlign { access, bytes } => memory(access)?.align >= bytes.into(),
    })
}

/// Whether `small` is no wider than `large` on any hardware.
#[inline]
fn always_at_most(small: Size, large: Size) -> bool {
    small.bits <= large.bits && (large.scalable || !small.scalable)
}

/// The instruction that defines an operand, if that is a virtual register.
#[inline]
pub fn definition((inst, index): (Inst, u16), through_copies: bool, ir: &impl Ir) -> Option<Inst> {
    let reg = ir.reg(inst, index)?;
    if through_copies { ir.source(reg).map(|(def, _)| def) } else { ir.def(reg) }
}

/// Whether two operands stand in `relation`.
#[inline(always)]
pub fn related(relation: Relation, first: (Inst, u16), second: (Inst, u16), ir: &impl Ir) -> bool {
    let regs = || ir.reg(first.0, first.1).zip(ir.reg(second.0, second.1));
    match relation {
        Relation::Same { through_copies } => {
            let source = |reg| ir.source(reg).map(|(_, source)| source);
            through_copies && regs().is_some_and(|(a, b)| source(a) == source(b))
                || ir.identical(first, second)
        }
        Relation::Replaceable {} => regs().is_some_and(|(old, new)| ir.can_replace(old, new)),
    }
}

/// How many try-blocks an ordering check leaves. LLVM goes on testing after it has rejected.
#[inline(always)]
pub fn ordering_rejections(test: OrderingTest, inst: Inst, ir: &impl Ir) -> usize {
    if ir.plain_access_bits(inst) != 0 {
        return usize::from(!test.accepts(0));
    }
    let count = ir.access_count(inst);
    let accesses = (0..count).filter_map(|index| ir.access(inst, index));
    usize::from(count != 1) + accesses.filter(|access| !test.accepts(access.ordering)).count()
}

/// The key under which a type switch finds `ty`. Of two equal types, LLVM keeps the later.
#[inline]
pub fn type_id(types: &[Type], ty: Type) -> Option<u32> {
    types.iter().rposition(|&known| known == ty).map(|id| id as u32)
}
