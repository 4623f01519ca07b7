//! The x86-64 back end: its calls, frames and branches. `x64.td` has all else, and `encode` hands that to iced-x86.

mod encode;
/// What `matchjit-build` makes of `x64.td`.
pub mod target {
    include!(concat!(env!("OUT_DIR"), "/x64.rs"));
}

use anyhow::Result;
use iced_x86::{Code, Encoder, Instruction as Iced, MemoryOperand, Register as Native};
use matchjit::{
    record::Selector,
    regalloc::{Location, Step},
};

use self::{
    encode::{jump_code, native},
    target::{Block, Class, Condition, MachineInst, MachineInst::*, Reg, Register, Register::*},
};
use crate::{
    assembler::Assembler,
    compile::{Backend, ByHand, Frame},
    ir::{Inst, Trap, Ty},
    layout::{EXIT, STACK_LIMIT},
};

/// Emits for x86-64. `R15` has the memory's address, and `R11` is kept free for emission.
pub struct X64 {
    assembler: Assembler<()>,
    encoder: Encoder,
}

impl Default for X64 {
    fn default() -> Self {
        Self { assembler: Assembler::default(), encoder: Encoder::new(64) }
    }
}

fn at(base: Native, offset: impl Into<i64>) -> MemoryOperand {
    MemoryOperand::with_base_displ(base, offset.into())
}

/// The bytes below the saved registers, which leave the stack aligned for a call.
fn room(frame: &Frame<Register>) -> i32 {
    8 * (frame.slots + (frame.slots + frame.saved.len() as u32 + 1) % 2) as i32
}

impl X64 {
    fn put(&mut self, inst: Iced) -> Result<()> {
        self.encoder.set_buffer(std::mem::take(&mut self.assembler.bytes));
        let result = self.encoder.encode(&inst, 0);
        self.assembler.bytes = self.encoder.take_buffer();
        Ok(result.map(drop)?)
    }

    /// A branch or a call, whose last four bytes are the distance from its end.
    fn branch(&mut self, code: Code, to: Block) -> Result<()> {
        self.put(Iced::with_branch(code, 0)?)?;
        self.assembler.aim(self.assembler.bytes.len(), to, ());
        Ok(())
    }

    fn go_to(&mut self, to: Block) -> Result<()> {
        if self.assembler.falls_into(to) { Ok(()) } else { self.branch(Code::Jmp_rel32_64, to) }
    }

    fn shift(&mut self, from: Location<Register>, to: Location<Register>) -> Result<()> {
        use Location::{Register, Slot};
        let slot = |number: u32| at(Native::RSP, 8 * number);
        let either =
            |register, integer, float| if native(register).is_xmm() { float } else { integer };
        self.put(match (from, to) {
            (Register(from), Register(to)) => Iced::with2(
                either(to, Code::Mov_r64_rm64, Code::Movaps_xmm_xmmm128),
                native(to),
                native(from),
            ),
            (Slot(from), Register(to)) => Iced::with2(
                either(to, Code::Mov_r64_rm64, Code::Movsd_xmm_xmmm64),
                native(to),
                slot(from),
            ),
            (Register(from), Slot(to)) => Iced::with2(
                either(from, Code::Mov_rm64_r64, Code::Movsd_xmmm64_xmm),
                slot(to),
                native(from),
            ),
            (Slot(_), Slot(_)) => unreachable!("one end of a move is a register"),
        }?)
    }
}

impl Backend for X64 {
    type Inst = MachineInst;
    type Branch = ();

    const REGISTERS: [&[Register]; 2] = [
        &[
            R0, R1, R2, R6, R7, R8, R9, R10, X0, X1, X2, X3, X4, X5, X6, X7, X8, X9, X10, X11, X12,
            X13, X14, X15,
        ],
        &[R3, R5, R12, R13, R14],
    ];
    const ARGUMENTS: [[Register; 6]; 2] = [[R7, R6, R2, R1, R8, R9], [X0, X1, X2, X3, X4, X5]];
    const RESULTS: [Register; 2] = [R0, X0];

    fn selector() -> Selector<Inst, MachineInst> {
        target::selector()
    }

    fn by_hand(what: ByHand) -> MachineInst {
        match what {
            ByHand::Copy(dst, src, ty) => {
                COPY { dst, src, class: if Ty::is_float(ty) { Class::F64 } else { Class::G64 } }
            }
            ByHand::Call(to) => CALL { to },
            ByHand::CallIndirect(a) => Call_rm64 { a },
            ByHand::Return => RETURN,
            ByHand::Table(a) => TABLE { a },
            ByHand::Case(to, false) => CASE { to },
            ByHand::Case(to, true) => LAST_CASE { to },
        }
    }

    fn reg(register: Register) -> Reg {
        register.into()
    }

    fn label(inst: &MachineInst) -> Option<Block> {
        if let LABEL { block } = *inst { Some(block) } else { None }
    }

    fn jump(inst: &MachineInst) -> Option<Block> {
        if let JMP { to } = *inst { Some(to) } else { None }
    }

    fn assembler(&mut self) -> &mut Assembler<()> {
        &mut self.assembler
    }

    fn exit(&mut self, status: u32) -> Result<()> {
        self.put(Iced::with2(Code::Mov_r32_imm32, Native::EAX, status)?)?;
        self.put(Iced::with1(Code::Jmp_rm64, at(Native::R15, EXIT))?)
    }

    fn enter(&mut self, frame: &Frame<Register>) -> Result<()> {
        frame
            .saved
            .iter()
            .try_for_each(|&register| self.put(Iced::with1(Code::Push_r64, native(register))?))?;
        // The stack pointer never passes the limit, since a signal's handler would write there.
        self.put(Iced::with2(
            Code::Lea_r64_m,
            Native::R11,
            at(Native::RSP, -i64::from(room(frame))),
        )?)?;
        self.put(Iced::with2(Code::Cmp_r64_rm64, Native::R11, at(Native::R15, STACK_LIMIT))?)?;
        self.branch(jump_code(Condition::Ult), Block(Trap::StackExhausted as u32))?;
        self.put(Iced::with2(Code::Mov_r64_rm64, Native::RSP, Native::R11)?)
    }

    fn emit(&mut self, step: &Step<MachineInst>, frame: &Frame<Register>) -> Result<()> {
        match *step {
            Step::Move { from, to } => self.shift(from, to),
            Step::Inst(JMP { to }) => self.go_to(to),
            Step::Inst(BRIF { cc, yes, no, .. }) => {
                let (cc, yes, no) = if self.assembler.falls_into(yes) {
                    (cc.inverse(), no, yes)
                } else {
                    (cc, yes, no)
                };
                self.branch(jump_code(cc), yes)?;
                self.go_to(no)
            }
            Step::Inst(ENSURE { cc, trap, .. }) => {
                self.branch(jump_code(cc.inverse()), Block(trap as u32))
            }
            Step::Inst(CALL { to }) => self.branch(Code::Call_rel32_64, to),
            Step::Inst(RETURN) => {
                self.put(Iced::with2(Code::Add_rm64_imm32, Native::RSP, room(frame))?)?;
                frame.saved.iter().rev().try_for_each(|&register| {
                    self.put(Iced::with1(Code::Pop_r64, native(register))?)
                })?;
                self.put(Iced::with(Code::Retnq))
            }
            // These three take 14 bytes, and each case 8.
            Step::Inst(TABLE { a }) => {
                self.put(Iced::with2(Code::Lea_r64_m, Native::R11, at(Native::RIP, 14))?)?;
                self.put(Iced::with2(
                    Code::Lea_r64_m,
                    Native::R11,
                    MemoryOperand::with_base_index_scale(Native::R11, encode::wide(a), 8),
                )?)?;
                self.put(Iced::with1(Code::Jmp_rm64, Native::R11)?)
            }
            Step::Inst(CASE { to } | LAST_CASE { to }) => {
                self.branch(Code::Jmp_rel32_64, to)?;
                (0..3).try_for_each(|_| self.put(Iced::with(Code::Int3)))
            }
            Step::Inst(inst) => self.put(encode::instruction(&inst)?),
        }
    }

    fn patch((): &(), bytes: &mut [u8], end: usize, distance: i64) -> Result<()> {
        bytes[end - 4..end].copy_from_slice(&i32::try_from(distance)?.to_le_bytes());
        Ok(())
    }
}
