//! Puts a program that has fired a rule among other instructions. Some rules are wrong only there.

use fastrand::Rng;

use crate::ir::{Access, Flags, Kind, Op, Program, Ty};

fn is_narrow(ty: Ty) -> bool {
    ty.kind == Kind::Int && !ty.is_vector() && (8..64).contains(&ty.bits)
}

/// The parameters are the low bits of wider ones, and the result is extended.
fn with_dirty_bits(program: &Program, is_signed: bool) -> Program {
    let mut new = program.rewritten(|new, _, inst| {
        let wide = (inst.op == Op::Param && is_narrow(inst.ty)).then(|| new.param(Ty::int(64)))?;
        Some(new.resize(wide, inst.ty.bits, false))
    });
    new.result = new.result.map(|result| {
        if is_narrow(new.ty(result)) { new.resize(result, 64, is_signed) } else { result }
    });
    new
}

/// One of its inner values is stored too.
fn with_second_user(program: &Program, random: &mut Rng) -> Option<Program> {
    let can_be_stored = |&at: &usize| {
        let inst = &program.insts[at];
        inst.computes()
            && inst.ty.bits >= 8
            && inst.ty.kind != Kind::Pointer
            && program.result != Some(at)
    };
    let (value, mut new) = (
        random.choice(Vec::from_iter((0..program.insts.len()).filter(can_be_stored)))?,
        program.clone(),
    );
    let pointer = new.param(Ty::POINTER);
    new.push(Op::Store(Access::PLAIN), Ty::VOID, &[pointer, value]);
    Some(new)
}

/// Some of its instructions have flags, and its result may be compared with 0, which is where a wrong flag shows.
fn with_flags(program: &Program, random: &mut Rng) -> Option<Program> {
    let mut new = program.clone();
    for (inst, old) in new.insts.iter_mut().zip(&program.insts) {
        inst.flags |= old.allowed_flags(program)
            & Flags::from_bits_retain(if random.bool() { random.u16(..) } else { 0 });
    }
    let result = new.result.filter(|&result| {
        new.ty(result).kind == Kind::Int && !new.ty(result).is_mask() && random.u8(..4) > 0
    });
    if new == *program {
        return None;
    } else if let Some(result) = result {
        let zero = new.constant(new.ty(result), 0);
        let holds = new.compare(random.choice(["sgt", "slt", "sle", "sge", "ugt"])?, result, zero);
        new.result = Some(new.resize(holds, new.ty(result).bits, false));
    }
    Some(new)
}

/// Its last instruction alone has flags, and is compared with 0. A rule must not move those to another operation.
fn with_flags_on_result(program: &Program) -> Option<Program> {
    let (mut new, result) = (program.clone(), program.result?);
    let (ty, flags) = (program.ty(result), program.insts[result].allowed_flags(program));
    (ty.kind == Kind::Int && !ty.is_mask() && !flags.is_empty()).then_some(())?;
    new.insts.iter_mut().for_each(|inst| inst.flags = Flags::empty());
    new.insts[result].flags = flags;
    let zero = new.constant(ty, 0);
    new.result = Some(new.compare("sgt", result, zero));
    Some(new)
}

/// Some of its parameters are constants, are the same as another, or are computed. Most combines look for such things.
pub fn with_operands(program: &Program, random: &mut Rng) -> Program {
    use crate::ir::Arith::*;
    program.rewritten(|new, _, inst| {
        let ty = Some(inst.ty)
            .filter(|ty| inst.op == Op::Param && ty.kind != Kind::Pointer && !ty.is_mask())?;
        let earlier =
            (0..new.insts.len()).rfind(|&at| new.ty(at) == ty && new.insts[at].op == Op::Param);
        let constant = |new: &mut Program, random: &mut Rng| {
            let bits = if random.bool() && !ty.is_float() {
                1 << random.u32(..5)
            } else {
                random.choice(crate::inputs::edges(ty))?
            };
            Some(new.push(Op::Constant(vec![bits]), ty, &[]))
        };
        match random.u8(..8) {
            0..2 => constant(new, random),
            2 => earlier,
            3 if !ty.is_float() && ty.bits > 8 => {
                let narrow = new.param(ty.of_ints(ty.bits / 2));
                Some(new.resize(narrow, ty.bits, random.bool()))
            }
            3..6 => {
                let all = if ty.is_float() {
                    &[Fneg, Fabs, Fmul, Fadd, Fsub][..]
                } else {
                    &[Add, Sub, Mul, And, Or, Xor, Shl, Lshr, Ashr, Smin, Umax]
                };
                let (op, first) = (
                    *random.choice(all)?,
                    earlier.filter(|_| random.bool()).unwrap_or_else(|| new.param(ty)),
                );
                let second = if random.bool() { constant(new, random)? } else { new.param(ty) };
                Some(new.arith(op, &[first, second][..op.arity()]))
            }
            _ => None,
        }
    })
}

/// The program in some contexts. `effort` says how many of those that are chosen at random.
pub fn all(program: &Program, effort: usize, random: &mut Rng) -> Vec<Program> {
    let mut all = vec![with_dirty_bits(program, false), with_dirty_bits(program, true)];
    all.extend(with_flags_on_result(program));
    for _ in 0..effort {
        all.extend(
            [with_second_user(program, random), with_flags(program, random)].into_iter().flatten(),
        );
    }
    all.retain(|new| new != program);
    all
}
