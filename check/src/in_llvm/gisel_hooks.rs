//! Finds out what a GlobalISel table expects of its hooks, so that a script can play them.

use std::collections::{BTreeMap, BTreeSet};

use matchjit_engine::gisel::Live;
use matchjit_tables::{
    Error, Step, StepKind, Table,
    gisel::{Action, Gisel, Op, OutSlot, RendererSlot, reg_flags},
};
use serde::{Deserialize, Serialize};

/// The parts of a pattern whose number cannot be worked out. With too few, LLVM would read past an
/// instruction's operands.
const AMPLE_PARTS: u16 = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hook {
    Simple,
    Imm,
    WideImm,
    FloatImm,
    Operand,
    Inst,
    Pattern,
    Action,
}

#[derive(Default, Serialize)]
pub struct Hooks {
    feature_sets: u32,
    /// How many parts each complex pattern must have at least.
    parts: Vec<u16>,
    /// The last instruction slot, and the named operands, that every call of a hook has recorded.
    sights: BTreeMap<(Hook, u16), (u16, u16)>,
    /// A pattern, an opcode that gets all its parts, and how many other operands that gets. Only the
    /// probe knows how many operands an opcode has.
    renderings: BTreeSet<(u16, u32, u32)>,
}

/// What is known on the way to a step.
#[derive(Clone, Default)]
struct Path {
    live: Live,
    /// The pattern that has filled each renderer slot.
    slots: Vec<(RendererSlot, u16)>,
    outs: BTreeMap<usize, Output>,
}

#[derive(Clone, Default)]
struct Output {
    opcode: u32,
    /// The patterns that give it all their parts.
    patterns: Vec<u16>,
    /// How many other explicit operands it has.
    others: u32,
}

impl Path {
    fn pattern_in(&self, slot: RendererSlot) -> Option<u16> {
        self.slots.iter().rfind(|entry| entry.0 == slot).map(|entry| entry.1)
    }

    fn out(&mut self, slot: OutSlot) -> &mut Output {
        self.outs.entry(slot.index()).or_default()
    }
}

impl Hooks {
    pub fn of(table: &Table<Gisel>) -> Result<Self, Error> {
        let mut hooks = Self::default();
        for id in table.root_ids() {
            hooks.block(table.root(id)?.body(), Path::default());
        }
        Ok(hooks)
    }

    fn block(&mut self, steps: &[Step<Gisel>], mut path: Path) {
        for step in steps {
            match &step.kind {
                StepKind::Op(op) => self.op(*op, &mut path),
                StepKind::Try(body) => self.block(body, path.clone()),
                StepKind::Switch(switch) => {
                    switch.blocks.iter().for_each(|body| self.block(body, path.clone()))
                }
                StepKind::Reject => {}
            }
        }
    }

    fn op(&mut self, op: Op, path: &mut Path) {
        match op {
            Op::RecordDef { slot, .. } => path.live.last_inst = slot.0,
            Op::RecordOperand { slot, .. } => path.live.named |= 1 << slot,
            Op::Features { set } => self.feature_sets = self.feature_sets.max(u32::from(set) + 1),
            Op::InstPredicate { id, .. } => self.sees(Hook::Inst, id, path.live),
            Op::OperandPredicate { id, .. } => self.sees(Hook::Operand, id, path.live),
            Op::CustomAction { id } => self.sees(Hook::Action, id, path.live),
            Op::ComplexPattern { renderer, id, .. } => {
                self.needs(Some(id), 0);
                path.slots.push((renderer, id));
            }
            Op::Emit(action) => self.action(action, path),
            _ => {}
        }
    }

    fn action(&mut self, action: Action, path: &mut Path) {
        use Action::*;
        match action {
            Build { out, opcode } => path.out(out).opcode = opcode,
            Render { out, renderer } => {
                let pattern = path.pattern_in(renderer);
                path.out(out).patterns.extend(pattern);
            }
            RenderPart { out, renderer, part } | RenderSubReg { out, renderer, part, .. } => {
                self.needs(path.pattern_in(renderer), part.saturating_add(1));
                path.out(out).others += 1;
            }
            AddReg { flags, .. } if flags & reg_flags::IMPLICIT != 0 => {}
            Copy { out, .. }
            | CopyOrZero { out, .. }
            | CopySubReg { out, .. }
            | CopyConstant { out, .. }
            | CopyFloat { out, .. }
            | AddReg { out, .. }
            | AddTemp { out, .. }
            | AddImm { out, .. }
            | AddConstant { out, .. }
            | AddIntrinsic { out, .. }
            | RenderInst { out, .. }
            | RenderOperand { out, .. } => path.out(out).others += 1,
            Done { .. } => path.outs.values().for_each(|output| self.fills(output)),
            _ => {}
        }
    }

    fn fills(&mut self, Output { opcode, patterns, others }: &Output) {
        match patterns[..] {
            [pattern] => _ = self.renderings.insert((pattern, *opcode, *others)),
            _ => patterns.iter().for_each(|&pattern| self.needs(Some(pattern), AMPLE_PARTS)),
        }
    }

    fn sees(&mut self, hook: Hook, id: u16, live: Live) {
        let (last_inst, named) = (live.last_inst.into(), live.named.into());
        let known = self.sights.entry((hook, id)).or_insert((last_inst, named));
        *known = (known.0.min(last_inst), known.1 & named);
    }

    fn needs(&mut self, pattern: Option<u16>, parts: u16) {
        let Some(id) = pattern.map(usize::from) else { return };
        self.parts.resize(self.parts.len().max(id + 1), 0);
        self.parts[id] = self.parts[id].max(parts);
    }
}
