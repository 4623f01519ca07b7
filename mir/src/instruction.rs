//! An instruction of the built-in machine IR, and where it keeps its operands.
//!
//! A layout finds operands by their address, so an instruction that holds them in place points into
//! itself, and must be told when it moves. Only a [`Function`](super::Function) holds such
//! instructions, and it never lends one mutably. Any other has its operands on the heap, and can
//! move freely.

use std::{fmt, mem::offset_of, num::NonZeroU64};

use matchjit_engine::{
    Field,
    gisel::{Inst, MemoryAccess},
};

use super::MirOperand;

/// How many operands fit in an instruction's record, which then is as large as two cache lines.
const IN_PLACE: usize = 4;
/// Fills the room behind the operands in a record.
const VACANT: MirOperand = MirOperand::imm(0);

/// An `Option<Inst>` in half the space: the handle, or 0.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(transparent)]
pub(super) struct Link(u32);

impl Link {
    pub const NONE: Self = Self(0);
    /// How many instructions links can tell apart.
    pub const LIMIT: usize = u32::MAX as usize;

    /// `inst` must be in a function, which keeps its handles within [`Link::LIMIT`].
    #[inline]
    pub fn to(inst: Inst) -> Self {
        Self(inst.0.get() as u32)
    }

    #[inline]
    pub fn get(self) -> Option<Inst> {
        NonZeroU64::new(self.0.into()).map(Inst)
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// The address of the first operand, which is no part of an instruction's value.
#[repr(transparent)]
struct Start(usize);

impl PartialEq for Start {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

enum Operands {
    InPlace([MirOperand; IN_PLACE]),
    OnHeap(Vec<MirOperand>),
}

impl Operands {
    /// The operands, and any vacant room behind them.
    #[inline]
    fn room(&self) -> &[MirOperand] {
        match self {
            Self::InPlace(room) => room,
            Self::OnHeap(operands) => operands,
        }
    }
}

/// Ignores where the operands lie. Their number is compared beside this.
impl PartialEq for Operands {
    fn eq(&self, other: &Self) -> bool {
        self.room().iter().zip(other.room()).all(|(own, other)| own == other)
    }
}

/// One instruction.
#[derive(PartialEq)]
#[repr(C)]
pub struct Instruction {
    /// Its opcode.
    pub opcode: u32,
    /// Its flags, numbered as LLVM's `MIFlag`.
    pub flags: u32,
    start: Start,
    count: u32,
    pub(super) previous: Link,
    pub(super) next: Link,
    pub(super) block: u32,
    /// A number that is the owner's to choose. Instructions built for this one inherit it.
    pub tag: u32,
    /// Whether it must stay where it is, even if nothing uses its results.
    pub has_effects: bool,
    /// Whether it is only for debuggers, and so must make no difference to the other instructions.
    pub(super) is_debug: bool,
    pub(super) erased: bool,
    /// Whether its record waits for another instruction.
    pub(super) released: bool,
    /// Its memory accesses, each with a number that is the owner's to choose.
    pub accesses: Vec<(MemoryAccess, u32)>,
    operands: Operands,
}

const _: () = assert!(size_of::<Instruction>() <= 128);

impl Instruction {
    /// The flag of an instruction that is in a bundle with the one before it.
    pub(super) const BUNDLED_WITH_PREVIOUS: u32 = 1 << 2;
    /// The flag of an instruction that is in a bundle with the one after it.
    pub(super) const BUNDLED_WITH_NEXT: u32 = 1 << 3;

    pub(super) const OPERAND_COUNT: Field = Field::of::<u32>(offset_of!(Self, count));
    pub(super) const OPERANDS: Field = Field::of::<Start>(offset_of!(Self, start));

    /// An empty record. It needs [`Instruction::settle`] once it is in its place.
    #[inline]
    pub(super) fn blank() -> Self {
        Self {
            opcode: 0,
            flags: 0,
            start: Start(0),
            count: 0,
            previous: Link::NONE,
            next: Link::NONE,
            block: 0,
            tag: 0,
            has_effects: false,
            is_debug: false,
            erased: false,
            released: false,
            accesses: Vec::new(),
            operands: Operands::InPlace([VACANT; _]),
        }
    }

    /// A copy with its operands in place if they fit. It needs [`Instruction::settle`] too.
    pub(super) fn compact_copy(&self) -> Self {
        let mut room = [VACANT; IN_PLACE];
        let operands = match room.get_mut(..self.operands().len()) {
            Some(used) => {
                used.copy_from_slice(self.operands());
                Operands::InPlace(room)
            }
            None => Operands::OnHeap(self.operands().into()),
        };
        Self { start: Start(0), accesses: self.accesses.clone(), operands, ..*self }
    }

    /// Notes where the operands lie now.
    #[inline]
    pub(super) fn settle(&mut self) {
        self.start = Start(self.operands.room().as_ptr().expose_provenance());
    }

    /// Moves the operands to the heap, so that the instruction can move without being told.
    pub(super) fn detach(&mut self) {
        if let Operands::InPlace(_) = self.operands {
            self.operands = Operands::OnHeap(self.operands().into());
            self.settle();
        }
    }

    #[inline]
    pub(super) fn is_bundled(&self) -> bool {
        self.flags & (Self::BUNDLED_WITH_PREVIOUS | Self::BUNDLED_WITH_NEXT) != 0
    }

    /// Its operands, definitions first.
    #[inline]
    pub fn operands(&self) -> &[MirOperand] {
        match &self.operands {
            Operands::InPlace(room) => &room[..self.count as usize],
            Operands::OnHeap(operands) => operands,
        }
    }

    #[inline]
    pub(super) fn operands_mut(&mut self) -> &mut [MirOperand] {
        match &mut self.operands {
            Operands::InPlace(room) => &mut room[..self.count as usize],
            Operands::OnHeap(operands) => operands,
        }
    }

    /// Appends an operand behind all others.
    #[inline]
    pub(super) fn push(&mut self, operand: MirOperand) {
        let count = self.count as usize;
        match &mut self.operands {
            Operands::InPlace(room) if count < IN_PLACE => room[count] = operand,
            _ => self.push_on_heap(operand),
        }
        self.count += 1;
    }

    #[cold]
    fn push_on_heap(&mut self, operand: MirOperand) {
        assert!(self.count < u32::MAX, "an instruction has too many operands");
        match &mut self.operands {
            Operands::OnHeap(operands) => operands.push(operand),
            Operands::InPlace(full) => {
                let mut operands = Vec::with_capacity(2 * IN_PLACE);
                operands.extend(full.iter().chain([&operand]));
                self.operands = Operands::OnHeap(operands);
            }
        }
        self.settle();
    }

    /// Appends an operand, but keeps implicit operands behind the others.
    #[inline]
    pub(super) fn add(&mut self, operand: MirOperand) {
        let count = self.count as usize;
        match &mut self.operands {
            Operands::InPlace(room)
                if count < IN_PLACE && (count == 0 || !room[count - 1].is_implicit()) =>
            {
                room[count] = operand;
                self.count += 1;
            }
            _ => self.add_anywhere(operand),
        }
    }

    #[cold]
    fn add_anywhere(&mut self, operand: MirOperand) {
        let is_behind = |other: &&MirOperand| other.is_implicit() && !operand.is_implicit();
        let behind = self.operands().iter().rev().take_while(is_behind).count();
        let position = self.operands().len() - behind;
        self.push(operand);
        self.operands_mut()[position..].rotate_right(1);
    }

    /// The number of its block.
    #[inline]
    pub fn block(&self) -> usize {
        self.block as usize
    }

    /// The instruction before it in its block.
    #[inline]
    pub fn previous(&self) -> Option<Inst> {
        self.previous.get()
    }

    /// The instruction after it in its block.
    #[inline]
    pub fn next(&self) -> Option<Inst> {
        self.next.get()
    }

    /// Whether it has been removed.
    #[inline]
    pub fn is_erased(&self) -> bool {
        self.erased
    }
}

impl Default for Instruction {
    fn default() -> Self {
        let mut empty = Self::blank();
        empty.detach();
        empty
    }
}

impl Clone for Instruction {
    fn clone(&self) -> Self {
        let mut copy = self.compact_copy();
        copy.detach();
        copy.settle();
        copy
    }
}

impl fmt::Debug for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Instruction")
            .field("opcode", &self.opcode)
            .field("flags", &self.flags)
            .field("operands", &self.operands())
            .field("accesses", &self.accesses)
            .field("has_effects", &self.has_effects)
            .field("tag", &self.tag)
            .field("block", &self.block)
            .field("previous", &self.previous)
            .field("next", &self.next)
            .field("erased", &self.erased)
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use matchjit_tables::gisel::reg_flags;

    use super::*;
    use crate::Function;
    use matchjit_engine::gisel::Reg;

    fn immediates(count: usize) -> Vec<MirOperand> {
        (1..=count as i64).map(MirOperand::imm).collect()
    }

    /// One block, in which instruction `n` has `n` operands.
    fn staircase(steps: usize) -> Function {
        let mut function = Function::new(Arc::default());
        let block = function.add_block();
        (0..steps).for_each(|count| _ = function.append(block, 0, immediates(count)));
        function
    }

    /// Compiled code loads these two fields, and trusts them.
    fn assert_described(function: &Function) {
        for data in function.insts.iter() {
            assert_eq!(data.start.0, data.operands().as_ptr().addr());
            assert_eq!(data.count as usize, data.operands().len());
        }
    }

    #[test]
    fn a_layout_finds_the_operands_after_the_array_has_moved() {
        let mut function = staircase(2 * IN_PLACE);
        for count in 0..1000 {
            function.insert(Inst::from_index(0), 0, immediates(count % 11));
            assert_described(&function);
        }
        function.reserve(100_000, 0);
        assert_described(&function);
        let copy = function.clone();
        assert_described(&copy);
        assert_eq!(copy, function);
    }

    #[test]
    fn a_borrower_may_move_an_instruction_anywhere() {
        let [mut function, mut other] = [(); 2].map(|()| staircase(2 * IN_PLACE));
        let [one, two, three, many] = [1, 2, 3, IN_PLACE + 1].map(Inst::from_index);
        std::mem::swap(&mut function[one], &mut other[three]);
        function[two] = other[two].clone();
        function[three] = std::mem::take(&mut other[many]);
        assert_described(&other);
        drop(other);
        assert_described(&function);
        for (inst, count) in [(one, 3), (two, 2), (three, IN_PLACE + 1)] {
            assert_eq!(function[inst].operands(), immediates(count));
        }
    }

    #[test]
    fn a_released_record_comes_back_blank() {
        let mut function = staircase(2 * IN_PLACE);
        let (first, last) = (Inst::from_index(0), Inst::from_index(2 * IN_PLACE - 1));
        function.add_access(last, MemoryAccess::default(), 0);
        function[last].flags = 1;
        function.release(last);
        function.release(last);
        let [reused, fresh] = [(); 2].map(|()| function.insert(first, 0, immediates(1)));
        assert!(reused == last && fresh > last);
        let data = &function[reused];
        assert!(data.flags == 0 && data.accesses.is_empty() && !data.is_erased());
        assert_eq!(data.operands(), immediates(1));
        assert_described(&function);
    }

    #[test]
    fn implicit_operands_stay_behind_wherever_they_lie() {
        let implicit = MirOperand { flags: reg_flags::IMPLICIT, ..MirOperand::reg(Reg(1)) };
        for count in 0..2 * IN_PLACE {
            let mut function = staircase(0);
            let inst = function.append(0, 0, [implicit].into_iter().chain(immediates(count)));
            assert_eq!(function[inst].operands(), [immediates(count), vec![implicit]].concat());
            assert_described(&function);
        }
    }
}
