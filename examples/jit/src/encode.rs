//! Encodes selected instructions. There is no register allocator: each value has a stack slot.

use std::error::Error;

use dynasmrt::{AssemblyOffset, DynasmApi, ExecutableBuffer, dynasm, x64::Assembler};

use crate::ir::{Arg, Definition, Formula, Op};

pub struct Code(ExecutableBuffer);

impl Code {
    pub fn call(&self, [x, y]: [i64; 2]) -> i64 {
        type Function = extern "sysv64" fn(i64, i64) -> i64;
        // SAFETY: `encode` put a function of this type there, which touches only its own frame.
        let function =
            unsafe { std::mem::transmute::<*const u8, Function>(self.0.ptr(AssemblyOffset(0))) };
        function(x, y)
    }
}

pub fn encode(formula: &Formula) -> Result<Code, Box<dyn Error>> {
    let slot = |id: usize| id as i32 * 8;
    let frame = slot(formula.values.len());
    let mut asm = Assembler::new()?;
    dynasm!(asm; .arch x64; sub rsp, frame);
    for id in formula.schedule() {
        let Definition { op, args } = &formula.values[id];
        let number = args.last().and_then(|&arg| formula.constant(arg)).unwrap_or_default();
        // The first two operands go to `rax` and `rcx`.
        if let Some(&Arg::Value(first)) = args.first() {
            dynasm!(asm; .arch x64; mov rax, [rsp + slot(first)]);
        }
        if let Some(&Arg::Value(second)) = args.get(1) {
            dynasm!(asm; .arch x64; mov rcx, [rsp + slot(second)]);
        }
        match op {
            Op::Immediate => continue,
            Op::Argument if number == 0 => dynasm!(asm; .arch x64; mov rax, rdi),
            Op::Argument => dynasm!(asm; .arch x64; mov rax, rsi),
            Op::MOV_RI => dynasm!(asm; .arch x64; mov rax, QWORD number),
            Op::ADD_RR => dynasm!(asm; .arch x64; add rax, rcx),
            Op::SUB_RR => dynasm!(asm; .arch x64; sub rax, rcx),
            Op::IMUL_RR => dynasm!(asm; .arch x64; imul rax, rcx),
            Op::AND_RR => dynasm!(asm; .arch x64; and rax, rcx),
            Op::XOR_RR => dynasm!(asm; .arch x64; xor rax, rcx),
            Op::ADD_RI => dynasm!(asm; .arch x64; add rax, number as i32),
            Op::AND_RI => dynasm!(asm; .arch x64; and rax, number as i32),
            Op::NEG => dynasm!(asm; .arch x64; neg rax),
            Op::NOT => dynasm!(asm; .arch x64; not rax),
            Op::ANDN => dynasm!(asm; .arch x64; andn rax, rax, rcx),
            Op::SHL_RI => dynasm!(asm; .arch x64; shl rax, number as i8),
            Op::LEA if number == 2 => dynasm!(asm; .arch x64; lea rax, [rax + rcx * 2]),
            Op::LEA if number == 4 => dynasm!(asm; .arch x64; lea rax, [rax + rcx * 4]),
            Op::LEA => dynasm!(asm; .arch x64; lea rax, [rax + rcx * 8]),
            generic => return Err(format!("no rule matched {generic:?}").into()),
        }
        dynasm!(asm; .arch x64; mov [rsp + slot(id)], rax);
    }
    dynasm!(asm; .arch x64; add rsp, frame; ret);
    Ok(Code(asm.finalize().map_err(|_| "the code cannot be made executable")?))
}
