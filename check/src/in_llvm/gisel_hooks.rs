//! Finds out what a GlobalISel table expects of its hooks, so that a script can play them.

use std::collections::BTreeMap;

use matchjit_engine::gisel::Live;
use matchjit_tables::{
    Error, Step, StepKind, Table,
    gisel::{Action, Gisel, Op, RendererSlot},
};
use serde::{Deserialize, Serialize};

/// A table does not say how many parts a pattern has if it renders them all at once. Too many do no
/// harm, while with too few LLVM would read past an instruction's operands.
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
    /// How many parts each complex pattern must have.
    parts: Vec<u16>,
    /// The last instruction slot, and the named operands, that every call of a hook has recorded.
    sights: BTreeMap<(Hook, u16), (u16, u16)>,
}

impl Hooks {
    pub fn of(table: &Table<Gisel>) -> Result<Self, Error> {
        let mut hooks = Self::default();
        for id in table.root_ids() {
            hooks.block(table.root(id)?.body(), Live::default(), Vec::new());
        }
        Ok(hooks)
    }

    fn block(&mut self, steps: &[Step<Gisel>], mut live: Live, mut slots: Vec<(RendererSlot, u16)>) {
        for step in steps {
            match &step.kind {
                StepKind::Op(op) => self.op(*op, &mut live, &mut slots),
                StepKind::Try(body) => self.block(body, live, slots.clone()),
                StepKind::Switch(switch) => {
                    switch.blocks.iter().for_each(|body| self.block(body, live, slots.clone()))
                }
                StepKind::Reject => {}
            }
        }
    }

    /// `slots` has the pattern that has filled each renderer slot.
    fn op(&mut self, op: Op, live: &mut Live, slots: &mut Vec<(RendererSlot, u16)>) {
        let pattern_in = |slot| slots.iter().rfind(|entry| entry.0 == slot).map(|entry| entry.1);
        match op {
            Op::RecordDef { slot, .. } => live.last_inst = slot.0,
            Op::RecordOperand { slot, .. } => live.named |= 1 << slot,
            Op::Features { set } => self.feature_sets = self.feature_sets.max(u32::from(set) + 1),
            Op::InstPredicate { id, .. } => self.sees(Hook::Inst, id, *live),
            Op::OperandPredicate { id, .. } => self.sees(Hook::Operand, id, *live),
            Op::CustomAction { id } => self.sees(Hook::Action, id, *live),
            Op::ComplexPattern { renderer, id, .. } => {
                self.needs(Some(id), 0);
                slots.push((renderer, id));
            }
            Op::Emit(Action::Render { renderer, .. }) => {
                self.needs(pattern_in(renderer), AMPLE_PARTS)
            }
            Op::Emit(
                Action::RenderPart { renderer, part, .. }
                | Action::RenderSubReg { renderer, part, .. },
            ) => self.needs(pattern_in(renderer), part.saturating_add(1)),
            _ => {}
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
