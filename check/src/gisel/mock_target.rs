//! Mocks a target's predicates, complex patterns, renderers and combines.

use std::{collections::BTreeSet, sync::Arc};

use matchjit_engine::{
    Fault,
    gisel::{Bank, Inst, Ir, Recorded, Target, Type},
};
use matchjit_mir::{Function, MirOperand};
use matchjit_tables::{
    Expressions,
    gisel::{Llt, RendererSlot},
};
use serde::{Deserialize, Serialize};

use crate::{Log, Mutation};

/// In a replay file, a handle is a position that counts from 1.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Inst")]
struct InstNumber(std::num::NonZeroU64);

/// A call of target code: its id in the table, and its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Query {
    /// A predicate without arguments.
    Simple(u16),
    /// A predicate on an integer.
    Imm(u16, i64),
    /// A predicate on an instruction's integer constant.
    WideImm(u16, #[serde(with = "InstNumber")] Inst),
    /// A predicate on an instruction's floating-point constant.
    FloatImm(u16, #[serde(with = "InstNumber")] Inst),
    /// A predicate on an operand.
    Operand(u16, #[serde(with = "InstNumber")] Inst, u16),
    /// A predicate on an instruction.
    Inst(u16, #[serde(with = "InstNumber")] Inst),
    /// A complex pattern on an operand.
    Pattern(u16, #[serde(with = "InstNumber")] Inst, u16),
    /// A custom action.
    Action(u16),
}

/// What the mock target answers.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// The table's types.
    pub types: Arc<[Type]>,
    /// The feature sets that are available, in rising order.
    pub features: Vec<u64>,
    /// Whether features are queried at each match instead of being folded into the code, so that
    /// one compilation serves all scripts.
    pub has_loose_features: bool,
    /// Whether instruction predicates have effects.
    pub is_combiner: bool,
    /// The queries that return true.
    pub accepted: BTreeSet<Query>,
    /// How the target changes the IR in calls that are allowed to.
    pub mutation: Mutation,
}

/// A target that follows a [`Script`].
pub struct MockTarget<'a> {
    script: &'a Script,
    expressions: Option<&'a Expressions>,
    /// The pattern that filled each renderer slot.
    rendered: Vec<(RendererSlot, u16)>,
    log: &'a mut Log,
}

/// Enough new instructions and registers to outgrow any small function's arrays.
const GROWTH: usize = 20;
const NEW_OPCODE: u32 = 0xffff;

impl<'a> MockTarget<'a> {
    /// A target that has not been called yet.
    pub fn new(script: &'a Script, log: &'a mut Log) -> Self {
        Self { script, expressions: None, rendered: Vec::new(), log }
    }

    /// This target with real code for some of its hooks, in place of the script's answers.
    #[must_use]
    pub fn evaluating(self, expressions: &'a Expressions) -> Self {
        Self { expressions: Some(expressions), ..self }
    }

    fn accepts(&self, query: Query) -> bool {
        self.script.accepted.contains(&query)
    }

    /// Pure predicates are not logged, so this exposes wrong recorded state by returning false.
    fn accepts_seeing(&self, query: Query, inst: Inst, recorded: Recorded<'_>) -> bool {
        let is_recorded = |inst| recorded.insts.contains(&inst);
        self.accepts(query)
            && is_recorded(inst)
            && recorded.named.iter().flatten().all(|operand| is_recorded(operand.inst))
    }

    fn act(
        &mut self,
        ir: &mut Function,
        query: Query,
        near: Inst,
        seen: Option<Recorded<'_>>,
    ) -> bool {
        self.log.push(format_args!("{query:?} {seen:?}"));
        let regs = (0..3).filter_map(|index| ir.reg(near, index));
        let victim = regs.cycle().nth(self.log.len());
        if self.script.mutation >= Mutation::Grow {
            for _ in 0..GROWTH {
                let reg = ir.add_reg(Llt::scalar(1), None);
                ir.insert(near, NEW_OPCODE, [MirOperand::def(reg)]);
            }
            if let Some(register) = victim.and_then(|reg| ir.register_mut(reg)) {
                register.set_bank(register.bank().map(|bank| Bank(bank.0 ^ 1)));
            }
        }
        if self.script.mutation >= Mutation::Rewrite {
            ir[near].flags ^= 1;
            let other = self.script.types.iter().cycle().nth(self.log.len());
            if let Some((register, &ty)) = victim.and_then(|reg| ir.register_mut(reg)).zip(other) {
                register.ty = ty;
            }
        }
        self.accepts(query)
    }
}

impl Target<Function> for MockTarget<'_> {
    fn configuration(&self) -> &[u64] {
        if self.script.has_loose_features { &[u64::MAX] } else { &self.script.features }
    }

    fn has_fixed_features(&self) -> bool {
        !self.script.has_loose_features
    }

    fn types(&self) -> &[Type] {
        &self.script.types
    }

    fn has_features(&self, set: u16) -> bool {
        self.script.features.binary_search(&set.into()).is_ok()
    }

    fn is_combiner(&self) -> bool {
        self.script.is_combiner
    }

    fn simple_predicate(&mut self, id: u16) -> bool {
        self.accepts(Query::Simple(id))
    }

    fn imm_predicate(&mut self, id: u16, value: i64) -> bool {
        match self.expressions.and_then(|all| all.predicate(id)) {
            Some(expr) => expr.evaluate(value, i64::BITS) != 0,
            None => self.accepts(Query::Imm(id, value)),
        }
    }

    fn wide_imm_predicate(&mut self, _: &Function, id: u16, inst: Inst) -> bool {
        self.accepts(Query::WideImm(id, inst))
    }

    fn float_imm_predicate(&mut self, _: &Function, id: u16, inst: Inst) -> bool {
        self.accepts(Query::FloatImm(id, inst))
    }

    fn operand_predicate(
        &mut self,
        _: &Function,
        id: u16,
        (inst, index): (Inst, u16),
        recorded: Recorded<'_>,
    ) -> bool {
        self.accepts_seeing(Query::Operand(id, inst, index), inst, recorded)
    }

    fn inst_predicate(
        &mut self,
        ir: &mut Function,
        id: u16,
        inst: Inst,
        recorded: Recorded<'_>,
    ) -> bool {
        if self.script.is_combiner {
            self.act(ir, Query::Inst(id, inst), inst, Some(recorded))
        } else {
            self.accepts_seeing(Query::Inst(id, inst), inst, recorded)
        }
    }

    fn complex_pattern(
        &mut self,
        ir: &mut Function,
        id: u16,
        (inst, index): (Inst, u16),
        slot: RendererSlot,
    ) -> bool {
        let accepted = self.act(ir, Query::Pattern(id, inst, index), inst, None);
        self.rendered.extend(accepted.then_some((slot, id)));
        accepted
    }

    fn custom_action(&mut self, ir: &mut Function, id: u16, recorded: Recorded<'_>) -> bool {
        self.act(ir, Query::Action(id), recorded.insts[0], Some(recorded))
    }

    fn render(
        &mut self,
        ir: &mut Function,
        out: Inst,
        slot: RendererSlot,
        part: Option<u16>,
    ) -> Result<(), Fault> {
        let filled = self.rendered.iter().rfind(|entry| entry.0 == slot);
        let (_, id) = filled.ok_or_else(|| Fault::new(format!("{slot} is empty")))?;
        self.log.push(format_args!("render pattern {id} part {part:?} into {out:?}"));
        // Render a register, since the rule may go on to take a sub-register of it.
        let reg = ir.add_reg(Llt::scalar(1), None);
        ir.add_operand(out, MirOperand::reg(reg));
        Ok(())
    }

    fn render_custom(
        &mut self,
        ir: &mut Function,
        out: Inst,
        id: u16,
        from: Inst,
        operand: Option<u16>,
    ) -> Result<(), Fault> {
        self.log.push(format_args!("renderer {id} of {from:?} {operand:?} into {out:?}"));
        ir.add_operand(out, MirOperand::imm(id.into()));
        Ok(())
    }

    fn cover(&mut self, rule: u32) {
        self.log.push(format_args!("cover {rule}"));
    }
}
