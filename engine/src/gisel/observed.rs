//! Describes what a failed GlobalISel check found, for explanations of a match.

use matchjit_tables::{
    gisel::{Check, InstSlot, Op, Subject},
    inc::numbers::ORDERINGS,
};

use super::{Inst, Ir, Operand, State, Type, TypeShape, type_id};
use crate::observe::Observed;

pub(super) fn by_switch(subject: Subject, state: &State, ir: &impl Ir, types: &[Type]) -> Observed {
    match subject {
        Subject::Opcode(inst) => Observed::Opcode(ir.opcode(state.inst(inst))),
        Subject::Type(operand) => type_of(state.operand(operand), ir, types),
    }
}

pub(super) fn by_op(op: &Op, state: &State, ir: &impl Ir, types: &[Type]) -> Observed {
    match *op {
        Op::RecordDef { of, .. } | Op::RecordOperand { of, .. } | Op::RecordType { of, .. } => {
            operand(state.operand(of), ir)
        }
        Op::HasRecordedType { operand, .. } => type_of(state.operand(operand), ir, types),
        Op::Check { inst, check } => by_check(check, state.inst(inst), ir, types),
        Op::Ordering { inst, .. } => match ir.access(state.inst(inst), 0) {
            Some(access) if ir.access_count(state.inst(inst)) == 1 => ORDERINGS
                .get(usize::from(access.ordering))
                .map_or(Observed::No, |name| Observed::text(name.0)),
            _ => Observed::text(format_args!("{} accesses", ir.access_count(state.inst(inst)))),
        },
        Op::SafeToFold { first, last } => {
            let root = state.inst(InstSlot::ROOT);
            let mut folded = state.insts[first.index()..=last.index()].iter();
            folded.find(|&&inst| !ir.is_safe_to_fold(inst, root)).map_or(Observed::No, |&inst| {
                Observed::Unmovable(ir.opcode(inst), ir.fold_obstacle(inst, root))
            })
        }
        Op::Features { .. }
        | Op::SimplePredicate { .. }
        | Op::Relate { .. }
        | Op::InstPredicate { .. }
        | Op::OperandPredicate { .. }
        | Op::ComplexPattern { .. }
        | Op::CustomAction { .. }
        | Op::Emit(_) => Observed::No,
    }
}

fn by_check(check: Check, inst: Inst, ir: &impl Ir, types: &[Type]) -> Observed {
    use Check::*;
    let access = |index: u16, describe: fn(super::MemoryAccess) -> String| {
        Observed::Text(ir.access(inst, index.into()).map_or("no access".into(), describe))
    };
    match check {
        Opcode { .. } | Splat { .. } => Observed::Opcode(ir.opcode(inst)),
        OperandCount { .. } => Observed::Number(ir.operand_count(inst).into()),
        Flags { .. } => Observed::text(format_args!("the flags {:#x}", ir.flags(inst))),
        Type { operand, .. } | Pointer { operand, .. } => type_of((inst, operand), ir, types),
        Bank { operand: index, .. } => ir
            .operand_bank(inst, index)
            .map_or_else(|| operand((inst, index), ir), |bank| Observed::Bank(bank.0)),
        Constant { operand: index, .. } => match ir.reg(inst, index).and_then(|reg| ir.def(reg)) {
            Some(def) if matches!(ir.operand(def, 1), Some(Operand::Constant { .. })) => {
                operand((def, 1), ir)
            }
            Some(def) => Observed::Opcode(ir.opcode(def)),
            None => operand((inst, index), ir),
        },
        Literal { operand: index, .. }
        | Intrinsic { operand: index, .. }
        | Comparison { operand: index, .. }
        | IsBlock { operand: index }
        | IsImm { operand: index }
        | ImmPredicate { operand: index, .. } => operand((inst, index), ir),
        WideImmPredicate { .. } | FloatImmPredicate { .. } => operand((inst, 1), ir),
        NoUse {} | OneUse {} => {
            Observed::text(match ir.reg(inst, 0).map(|reg| ir.use_count(reg)) {
                None | Some(0) => "no use",
                Some(1) => "one use",
                Some(_) => "several uses",
            })
        }
        MemorySize { access: index, .. }
        | MemoryAsWide { access: index, .. }
        | MemoryNarrower { access: index, .. }
        | MemoryWider { access: index, .. } => {
            access(index, |a| format!("an access of {} bits", a.size.bits))
        }
        MemorySpace { access: index, .. } => {
            access(index, |a| format!("address space {}", a.space))
        }
        MemoryAlign { access: index, .. } => {
            access(index, |a| format!("an alignment of {}", a.align))
        }
    }
}

fn operand((inst, index): (Inst, u16), ir: &impl Ir) -> Observed {
    Observed::text(match ir.operand(inst, index) {
        Some(Operand::Imm(value) | Operand::Constant { signed: value, .. }) => {
            return Observed::Number(value);
        }
        Some(Operand::Intrinsic(intrinsic)) => return Observed::Intrinsic(intrinsic),
        Some(Operand::Comparison(condition)) => return Observed::Condition(condition),
        Some(Operand::Reg(reg)) if ir.def(reg).is_none() => "a register without a definition",
        Some(Operand::Reg(_)) => "a register",
        Some(Operand::Float) => "a floating-point constant",
        Some(Operand::Block) => "a basic block",
        Some(Operand::Other) => "another kind of operand",
        None => "no such operand",
    })
}

fn type_of((inst, index): (Inst, u16), ir: &impl Ir, types: &[Type]) -> Observed {
    let Some(ty) = ir.operand_type(inst, index) else { return operand((inst, index), ir) };
    if let Some(id) = type_id(types, ty) {
        return Observed::Type(id);
    }
    // A shape does not tell a vector of pointers from one of integers.
    let shape = ir.shape(ty);
    let (bits, element) = (shape.size.bits, u64::from(shape.scalar_bits));
    let name = match ir.type_name(ty) {
        _ if bits == 0 => "a register without a type".into(),
        Some(name) => name,
        None if shape.pointer_bits != 0 => format!("a pointer of {bits} bits"),
        None if shape.size.scalable || bits != element => {
            format!("a vector of {element}-bit elements, whose type is not in the table")
        }
        None => format!("s{bits}"),
    };
    let is_like =
        |other: TypeShape| (other.size, other.scalar_bits) == (shape.size, shape.scalar_bits);
    let like = types.iter().find(|&&other| is_like(ir.shape(other)));
    Observed::Unlisted { name, like: like.and_then(|&like| type_id(types, like)) }
}
