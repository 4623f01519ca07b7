//! The AArch64 back end: its calls, frames and branches. `a64.td` has all else, and its bits give the encoder.

mod hooks;
/// What `matchjit-build` makes of `a64.td`.
pub mod target {
    include!(concat!(env!("OUT_DIR"), "/a64.rs"));
}

use anyhow::Result;
use matchjit::{
    record::Selector,
    regalloc::{Location, Step},
};

pub use self::hooks::Distance;
use self::target::{
    Block, Class, Condition, MachineInst, MachineInst::*, Reg, Register, Register::*,
};
use crate::{
    assembler::Assembler,
    compile::{Backend, ByHand, Frame},
    ir::{Inst, Trap},
    layout::{EXIT, STACK_LIMIT},
};

/// Emits for AArch64. `X28` has the memory's address, and `X16` and `X17` are kept free for emission.
#[derive(Default)]
pub struct A64 {
    assembler: Assembler<MachineInst>,
    /// Whether the current function may be longer than the megabyte that a conditional branch reaches.
    is_long: bool,
}

/// No step takes more bytes than this.
const STEP_BYTES: usize = 64;

/// The registers at the bottom of a frame, below its slots.
fn saved(frame: &Frame<Register>) -> impl Iterator<Item = Register> {
    frame.saved.iter().copied().chain([X30])
}

fn size(frame: &Frame<Register>) -> u32 {
    (8 * (frame.slots + saved(frame).count() as u32)).next_multiple_of(16)
}

fn is_float(register: Register) -> bool {
    register.name().starts_with('D')
}

impl A64 {
    fn put(&mut self, inst: MachineInst) -> Result<()> {
        self.put_at(inst, 0)
    }

    /// Emits an instruction whose block, if it has one, is `distance` bytes away.
    fn put_at(&mut self, inst: MachineInst, distance: i64) -> Result<()> {
        self.assembler.bytes.extend(inst.encode(&Distance(distance))?.to_le_bytes());
        Ok(())
    }

    fn branch(&mut self, inst: MachineInst, to: Block) -> Result<()> {
        self.assembler.aim(self.assembler.bytes.len(), to, inst);
        self.put(inst)
    }

    fn go_to(&mut self, to: Block) -> Result<()> {
        if self.assembler.falls_into(to) { Ok(()) } else { self.branch(B { to }, to) }
    }

    /// `branch` gives the instruction that goes to a block if the condition holds, or if it does not.
    fn fork(
        &mut self,
        yes: Block,
        no: Block,
        branch: impl Fn(bool, Block) -> MachineInst,
    ) -> Result<()> {
        let (holds, first, second) =
            if self.assembler.falls_into(yes) { (false, no, yes) } else { (true, yes, no) };
        if self.is_long {
            self.put_at(branch(!holds, first), 8)?;
        }
        self.branch(if self.is_long { B { to: first } } else { branch(holds, first) }, first)?;
        self.go_to(second)
    }

    /// The traps may be too far away for a conditional branch.
    fn ensure(&mut self, cc: Condition, trap: Block) -> Result<()> {
        self.put_at(BCC { cc, to: trap }, 8)?;
        self.branch(B { to: trap }, trap)
    }

    /// Puts a number in `X16`.
    fn number(&mut self, number: u32) -> Result<Reg> {
        let d = X16.into();
        self.put(MOVZ32 { d, k: (number & 0xffff) as i32, shift: 0 })?;
        if number > 0xffff {
            self.put(MOVK32 { d, a: d, k: (number >> 16) as i32, shift: 16 })?;
        }
        Ok(d)
    }

    /// Stores or loads the word of the frame at a position.
    fn access(&mut self, stores: bool, register: Register, position: u32) -> Result<()> {
        let (d, mut n, mut k) = (register.into(), SP.into(), 8 * position as i32);
        if position >= 4096 {
            let m = self.number(8 * position)?;
            self.put(ADDEXT { d: m, n, m, k: 0 })?;
            (n, k) = (m, 0);
        }
        self.put(match (stores, is_float(register)) {
            (true, false) => STR64i { d, n, k },
            (true, true) => STRF64i { d, n, k },
            (false, false) => LDR64i { d, n, k },
            (false, true) => LDRF64i { d, n, k },
        })
    }

    fn shift(
        &mut self,
        from: Location<Register>,
        to: Location<Register>,
        first_slot: u32,
    ) -> Result<()> {
        match (from, to) {
            (Location::Register(from), Location::Register(to)) if is_float(to) => {
                self.put(FMOV64 { d: to.into(), n: from.into() })
            }
            (Location::Register(from), Location::Register(to)) => {
                self.put(ORR64 { d: to.into(), n: XZR.into(), m: from.into() })
            }
            (Location::Slot(slot), Location::Register(to)) => {
                self.access(false, to, first_slot + slot)
            }
            (Location::Register(from), Location::Slot(slot)) => {
                self.access(true, from, first_slot + slot)
            }
            (Location::Slot(_), Location::Slot(_)) => {
                unreachable!("one end of a move is a register")
            }
        }
    }
}

impl Backend for A64 {
    type Inst = MachineInst;
    type Branch = MachineInst;

    const REGISTERS: [&[Register]; 2] = [
        &[
            X0, X1, X2, X3, X4, X5, X6, X7, X8, X9, X10, X11, X12, X13, X14, X15, D0, D1, D2, D3,
            D4, D5, D6, D7, D16, D17, D18, D19, D20, D21, D22, D23, D24, D25, D26, D27, D28, D29,
            D30, D31,
        ],
        &[X19, X20, X21, X22, X23, X24, X25, X26, X27],
    ];
    const ARGUMENTS: [[Register; 6]; 2] = [[X0, X1, X2, X3, X4, X5], [D0, D1, D2, D3, D4, D5]];
    const RESULTS: [Register; 2] = [X0, D0];

    fn selector() -> Selector<Inst, MachineInst> {
        target::selector()
    }

    fn by_hand(what: ByHand) -> MachineInst {
        match what {
            ByHand::Copy(dst, src, ty) => {
                COPY { dst, src, class: if ty.is_float() { Class::F64 } else { Class::G64 } }
            }
            ByHand::Call(to) => BL { to },
            ByHand::CallIndirect(n) => BLR { n },
            ByHand::Return => RETURN,
            ByHand::Table(n) => TABLE { n },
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

    fn assembler(&mut self) -> &mut Assembler<MachineInst> {
        &mut self.assembler
    }

    fn exit(&mut self, status: u32) -> Result<()> {
        self.put(MOVZ32 { d: W0.into(), k: status as i32, shift: 0 })?;
        self.put(LDR64u { d: X16.into(), n: X28.into(), k: EXIT })?;
        self.put(BR { n: X16.into() })
    }

    fn enter(&mut self, frame: &Frame<Register>) -> Result<()> {
        self.is_long = frame.steps * STEP_BYTES >= 1 << 20;
        let (bottom, limit) = (self.number(size(frame))?, X17.into());
        self.put(SUBEXT { d: bottom, n: SP.into(), m: bottom })?;
        self.put(LDR64u { d: limit, n: X28.into(), k: STACK_LIMIT })?;
        self.put(CMP64 { f: NZCV.into(), n: bottom, m: limit })?;
        self.ensure(Condition::Uge, Block(Trap::StackExhausted as u32))?;
        self.put(ADDI64 { d: SP.into(), n: bottom, k: 0 })?;
        (0..)
            .zip(saved(frame))
            .try_for_each(|(position, register)| self.access(true, register, position))
    }

    fn emit(&mut self, step: &Step<MachineInst>, frame: &Frame<Register>) -> Result<()> {
        match *step {
            Step::Move { from, to } => self.shift(from, to, saved(frame).count() as u32),
            Step::Inst(JMP { to }) => self.go_to(to),
            Step::Inst(BRIF { cc, yes, no, .. }) => self
                .fork(yes, no, |holds, to| BCC { cc: if holds { cc } else { cc.inverse() }, to }),
            Step::Inst(BRNZ { n, yes, no }) => {
                self.fork(yes, no, |holds, to| if holds { CBNZ { n, to } } else { CBZ { n, to } })
            }
            Step::Inst(ENSURE { cc, trap, .. }) => self.ensure(cc, Block(trap as u32)),
            Step::Inst(inst @ BL { to }) => self.branch(inst, to),
            Step::Inst(RETURN) => {
                (0..)
                    .zip(saved(frame))
                    .try_for_each(|(position, register)| self.access(false, register, position))?;
                let m = self.number(size(frame))?;
                self.put(ADDEXT { d: SP.into(), n: SP.into(), m, k: 0 })?;
                self.put(RET { n: X30.into() })
            }
            Step::Inst(TABLE { n: m }) => {
                let d = X16.into();
                [ADR { d, k: 12 }, ADDEXT { d, n: d, m, k: 2 }, BR { n: d }]
                    .into_iter()
                    .try_for_each(|inst| self.put(inst))
            }
            Step::Inst(CASE { to } | LAST_CASE { to }) => self.branch(B { to }, to),
            Step::Inst(inst) => self.put(inst),
        }
    }

    fn patch(inst: &MachineInst, bytes: &mut [u8], at: usize, distance: i64) -> Result<()> {
        bytes[at..at + 4].copy_from_slice(&inst.encode(&Distance(distance))?.to_le_bytes());
        Ok(())
    }
}
