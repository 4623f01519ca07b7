//! The slots of one GlobalISel match.

use matchjit_tables::{
    Word,
    gisel::{InstSlot, OperandRef},
    limits,
};

use super::{Inst, NamedOperand, Recorded, Reg, Type};

/// Which slots the path to a step has written. The others hold leftovers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Live {
    /// The last instruction slot.
    pub last_inst: u8,
    /// One bit for each named operand.
    pub named: u8,
}

impl Word for Live {
    #[inline]
    fn to_word(self) -> u64 {
        u16::from_le_bytes([self.last_inst, self.named]).into()
    }
    #[inline]
    fn from_word(word: u64) -> Self {
        let [last_inst, named] = (word as u16).to_le_bytes();
        Self { last_inst, named }
    }
}

/// Room for any verified rule. It is large, so keep one and use it for many matches: they never
/// read what an earlier match left.
// The compiler starts one as zeros. A field that cannot be zero must be listed in its `match_state!`.
#[derive(Debug)]
#[repr(C)]
pub struct State {
    /// The root's flags when the match began.
    pub(super) root_flags: u32,
    /// How many of `outs` are set.
    pub out_count: usize,
    /// The named operands.
    pub named: [NamedOperand; limits::NAMED_OPERANDS],
    /// The matched instructions.
    pub insts: [Inst; limits::INSTS],
    /// The recorded types.
    pub types: [Type; limits::RECORDED_TYPES],
    /// The instructions that the rule has built or mutated.
    pub outs: [Inst; limits::OUTPUTS],
    pub(super) temps: [Reg; limits::TEMPS],
}

impl Default for State {
    fn default() -> Self {
        let unused = Inst::from_index(0);
        Self {
            root_flags: 0,
            out_count: 0,
            named: [NamedOperand { inst: unused, index: 0 }; _],
            insts: [unused; _],
            types: [Type::NONE; _],
            outs: [unused; _],
            temps: [Reg(0); _],
        }
    }
}

impl State {
    /// Starts a match of `root`, which has these flags.
    #[inline]
    pub fn begin(&mut self, root: Inst, flags: u32) {
        self.insts[InstSlot::ROOT.index()] = root;
        self.root_flags = flags;
        self.out_count = 0;
    }

    /// The instruction in a slot.
    #[inline]
    pub fn inst(&self, slot: InstSlot) -> Inst {
        self.insts[slot.index()]
    }

    /// An operand as the host names it.
    #[inline]
    pub fn operand(&self, operand: OperandRef) -> (Inst, u16) {
        (self.inst(operand.inst), operand.index)
    }

    /// The live slots, for target code.
    #[inline]
    pub fn recorded(&self, live: Live) -> Recorded<'_> {
        Recorded {
            insts: &self.insts[..=usize::from(live.last_inst)],
            named: std::array::from_fn(|i| (live.named >> i & 1 != 0).then_some(self.named[i])),
        }
    }
}
