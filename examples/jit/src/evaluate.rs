//! Runs the IR directly, to have something to compare the machine code with.

use crate::ir::{Condition, Inst, Op, VARIABLES};

/// Addresses are positions in `memory`. It panics on one that is outside.
pub fn evaluate(insts: &[Inst], arguments: [i64; 2], memory: &mut [u8]) -> i64 {
    let (mut variables, mut values, mut next) = ([0; VARIABLES], vec![0i64; insts.len()], 0);
    variables[..2].copy_from_slice(&arguments);
    loop {
        let (index, Inst { op, condition, args, imm, .. }) = (next, insts[next]);
        let [a, b] = args.map(|arg| values[arg as usize]);
        let (address, value) = (a as usize, &mut values[index]);
        next += 1;
        match op {
            Op::Const => *value = imm,
            Op::Add => *value = a.wrapping_add(b),
            Op::Sub => *value = a.wrapping_sub(b),
            Op::Mul => *value = a.wrapping_mul(b),
            Op::And => *value = a & b,
            Op::Xor => *value = a ^ b,
            Op::Compare => {
                *value = i64::from(match condition {
                    Condition::Equal => a == b,
                    Condition::NotEqual => a != b,
                    Condition::Less => a < b,
                });
            }
            Op::Load => *value = i64::from_le_bytes(std::array::from_fn(|at| memory[address + at])),
            Op::LoadByte => *value = memory[address].into(),
            Op::Store => memory[address..][..8].copy_from_slice(&b.to_le_bytes()),
            Op::StoreByte => memory[address] = b as u8,
            Op::Get => *value = variables[imm as usize],
            Op::Set => variables[imm as usize] = a,
            Op::Label => {}
            Op::Branch if a == 0 => {}
            Op::Jump | Op::Branch => {
                let is_target = |inst: &Inst| inst.op == Op::Label && inst.imm == imm;
                next = insts.iter().position(is_target).expect("the label exists");
            }
            Op::Return => return a,
        }
    }
}
