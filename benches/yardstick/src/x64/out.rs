//! What the hand-written selector and ISLE share: the walk's state, and what may be folded.

use super::{
    ir::{BinOp::*, Func, Inst, Read, Value},
    target::{MachineInst, Reg},
};

/// The output of selection, whose memory is reused from one function to the next.
#[derive(Default)]
pub struct Out {
    /// The machine instructions. A selector writes them last first, and then reverses them.
    pub code: Vec<MachineInst>,
    needed: Vec<bool>,
    /// The loads and the instructions above them that a later one has taken over.
    folded: Vec<bool>,
}

/// The operands for an address.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mem {
    pub base: Reg,
    pub index: Reg,
    pub scale: i32,
    pub disp: i32,
}

/// A selection in progress.
pub(super) struct Walk<'a> {
    pub f: &'a Func,
    out: &'a mut Out,
    /// The instruction that is being selected, and the label of its block.
    root: usize,
    label: usize,
    next_reg: u32,
}

/// Calls `lower` for each instruction that has to be selected, from the last to the first.
#[inline(always)]
pub(super) fn walk(f: &Func, out: &mut Out, mut lower: impl FnMut(&mut Walk<'_>, Reg, &Inst)) {
    out.code.clear();
    for marks in [&mut out.needed, &mut out.folded] {
        marks.clear();
        marks.resize(f.insts.len(), false);
    }
    let w = &mut Walk { f, out, root: 0, label: usize::MAX, next_reg: f.insts.len() as u32 };
    for (root, inst) in f.insts.iter().enumerate().rev() {
        if w.out.needed[root] || has_effect(inst) && !w.out.folded[root] {
            if root < w.label {
                let is_label = |inst: &Inst| matches!(inst, Inst::Label { .. });
                w.label = f.insts[..=root].iter().rposition(is_label).unwrap_or(0);
            }
            w.root = root;
            lower(w, Reg::new(root as u32), inst);
        }
    }
    w.out.code.reverse();
}

#[inline(always)]
fn has_effect(inst: &Inst) -> bool {
    match inst {
        Inst::Binary { op, .. } => matches!(op, DivS | DivU | RemS | RemU),
        Inst::Label { .. } | Inst::Load { .. } | Inst::Store { .. } => true,
        Inst::BrIf { .. } | Inst::Jump { .. } | Inst::Return { .. } => true,
        _ => false,
    }
}

impl<'a> Walk<'a> {
    #[inline(always)]
    pub fn emit(&mut self, inst: MachineInst) {
        self.out.code.push(inst);
    }

    /// The register of a value, which is then computed.
    #[inline(always)]
    pub fn reg(&mut self, value: Value) -> Reg {
        self.out.needed[value.0 as usize] = true;
        Reg::new(value.0)
    }

    #[inline(always)]
    pub fn temp(&mut self) -> Reg {
        self.next_reg += 1;
        Reg::new(self.next_reg - 1)
    }

    /// What defines a value, if that is in the root's block.
    #[inline(always)]
    pub fn def(&self, value: Value) -> Option<&'a Inst> {
        (value.0 as usize >= self.label).then(|| &self.f.insts[value.0 as usize])
    }

    /// The constant that a value is, if that fits an immediate.
    #[inline(always)]
    pub fn imm(&self, value: Value) -> Option<i32> {
        match self.f.insts[value.0 as usize] {
            Inst::Const { value, .. } => value.try_into().ok(),
            _ => None,
        }
    }

    /// Whether only the instruction on the way to the root reads a value.
    #[inline(always)]
    pub fn is_private(&self, value: Value) -> bool {
        self.f.uses[value.0 as usize] == 1 && !self.out.needed[value.0 as usize]
    }

    /// The address and the offset of a whole load that can run where the root stands.
    #[inline(always)]
    pub fn movable(&self, value: Value) -> Option<(Value, i32)> {
        let (at, insts) = (value.0 as usize, &self.f.insts);
        let Inst::Load { how: Read::Whole, address, offset, .. } = insts[at] else { return None };
        let is_near = self.is_private(value) && self.root - at <= 64;
        (is_near && !insts[at + 1..self.root].iter().any(has_effect)).then_some((address, offset))
    }

    /// Takes over a load.
    #[inline(always)]
    pub fn fold(&mut self, load: Value) {
        self.out.folded[load.0 as usize] = true;
    }

    /// Marks what a branch passes to its target.
    #[inline(always)]
    pub fn pass(&mut self, start: u32, len: u32) {
        for &value in &self.f.pool[start as usize..][..len as usize] {
            self.reg(Value(value));
        }
    }
}
