//! Encodes machine instructions. There is no register allocator: each register has a stack slot.

use std::{collections::HashMap, error::Error};

use dynasmrt::{
    AssemblyOffset, DynasmApi, DynasmLabelApi, ExecutableBuffer, dynasm, x64::Assembler,
};

use crate::ir::{MachineInst, MachineOp::*, Register, VARIABLES};

pub struct Code(ExecutableBuffer);

impl Code {
    /// # Safety
    ///
    /// With these arguments, the program must load and store only what the caller may.
    pub unsafe fn call(&self, [a, b]: [i64; 2]) -> i64 {
        type Function = unsafe extern "sysv64" fn(i64, i64) -> i64;
        let start = self.0.ptr(AssemblyOffset(0));
        // SAFETY: `encode` put a function of this type there. Beside its own frame, it touches only
        // what the program does, which the caller vouches for.
        unsafe { std::mem::transmute::<*const u8, Function>(start)(a, b) }
    }
}

pub fn encode(code: &[MachineInst], registers: u32) -> Result<Code, Box<dyn Error>> {
    let variable = |number: i64| number as i32 * 8;
    let slot = |register: Register| (VARIABLES as i32 + register.0 as i32) * 8;
    let frame = slot(Register(registers));
    let (mut asm, mut labels) = (Assembler::new()?, HashMap::new());
    dynasm!(asm; .arch x64; sub rsp, frame; mov [rsp], rdi; mov [rsp + 8], rsi);
    for &MachineInst { op, out, ins: [first, second], imms: [imm, second_imm] } in code {
        // The registers that it reads go to `rax` and `rcx`. A `mov` leaves the flags alone.
        if first != Register::NONE {
            dynasm!(asm; .arch x64; mov rax, [rsp + slot(first)]);
        }
        if second != Register::NONE {
            dynasm!(asm; .arch x64; mov rcx, [rsp + slot(second)]);
        }
        let number = if op == JCC { second_imm } else { imm };
        let label = *labels.entry(number).or_insert_with(|| asm.new_dynamic_label());
        match op {
            MOV_RI => dynasm!(asm; .arch x64; mov rax, QWORD imm),
            ADD_RR => dynasm!(asm; .arch x64; add rax, rcx),
            SUB_RR => dynasm!(asm; .arch x64; sub rax, rcx),
            IMUL_RR => dynasm!(asm; .arch x64; imul rax, rcx),
            AND_RR => dynasm!(asm; .arch x64; and rax, rcx),
            XOR_RR => dynasm!(asm; .arch x64; xor rax, rcx),
            ADD_RI => dynasm!(asm; .arch x64; add rax, imm as i32),
            AND_RI => dynasm!(asm; .arch x64; and rax, imm as i32),
            NEG => dynasm!(asm; .arch x64; neg rax),
            NOT => dynasm!(asm; .arch x64; not rax),
            ANDN => dynasm!(asm; .arch x64; andn rax, rax, rcx),
            LEA8 => dynasm!(asm; .arch x64; lea rax, [rax + rcx * 8]),
            SHL_RI => dynasm!(asm; .arch x64; shl rax, imm as i8),
            MOV_RM => dynasm!(asm; .arch x64; mov rax, [rax + imm as i32]),
            MOVZX_RM => dynasm!(asm; .arch x64; movzx eax, BYTE [rax + imm as i32]),
            MOV_MR => dynasm!(asm; .arch x64; mov [rcx + imm as i32], rax),
            MOV8_MR => dynasm!(asm; .arch x64; mov [rcx + imm as i32], al),
            ADD_RM => dynasm!(asm; .arch x64; add rax, [rcx + imm as i32]),
            CMP_RR => dynasm!(asm; .arch x64; cmp rax, rcx),
            CMP_RI => dynasm!(asm; .arch x64; cmp rax, imm as i32),
            SETCC if imm == 4 => dynasm!(asm; .arch x64; sete al; movzx eax, al),
            SETCC if imm == 5 => dynasm!(asm; .arch x64; setne al; movzx eax, al),
            SETCC => dynasm!(asm; .arch x64; setl al; movzx eax, al),
            JCC if imm == 4 => dynasm!(asm; .arch x64; je =>label),
            JCC if imm == 5 => dynasm!(asm; .arch x64; jne =>label),
            JCC => dynasm!(asm; .arch x64; jl =>label),
            JMP => dynasm!(asm; .arch x64; jmp =>label),
            LABEL => dynasm!(asm; .arch x64; =>label),
            GET => dynasm!(asm; .arch x64; mov rax, [rsp + variable(imm)]),
            SET => dynasm!(asm; .arch x64; mov [rsp + variable(imm)], rax),
            RET => dynasm!(asm; .arch x64; add rsp, frame; ret),
        }
        if out != Register::NONE {
            dynasm!(asm; .arch x64; mov [rsp + slot(out)], rax);
        }
    }
    asm.commit()?;
    Ok(Code(asm.finalize().map_err(|_| "the code cannot be made executable")?))
}
