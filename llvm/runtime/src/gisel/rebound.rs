//! A target's selector or combiner, as the code that a changed table refers to.

use matchjit_abi::gisel::{matchjit_gisel_has_feature, matchjit_mir_fact, matchjit_mir_make_type};
use matchjit_engine::{
    Fault,
    gisel::{Inst, Recorded, Target, Type},
};
use matchjit_protocol::{changes::Condition, facts::Test};
use matchjit_tables::{
    HookKind::*,
    gisel::{Llt, RendererSlot},
};

use super::{ir::MachineIr, target::Executor};
use crate::rebinding::Rebinding;

pub struct Rebound {
    installed: Executor,
    hooks: &'static Rebinding,
    /// A bit for each feature set, if the table has sets of its own.
    sets: Option<Vec<u64>>,
}

pub fn type_of(&Llt { bits, space, lanes, scalable }: &Llt) -> Type {
    llvm!(matchjit_mir_make_type(bits, space.map_or(-1, i32::from), lanes.into(), scalable))
}

fn has_bit(words: &[u64], bit: usize) -> bool {
    words.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
}

fn passes(test: &Test, inst: Inst) -> bool {
    test.holds(&|fact, argument| llvm!(matchjit_mir_fact(inst, fact, argument)))
}

impl Rebound {
    pub fn new(installed: Executor, hooks: &'static Rebinding) -> Self {
        let holds = |condition: &Condition| match *condition {
            Condition::Feature(number, is_on) => {
                llvm!(matchjit_gisel_has_feature(installed.call, number)) == is_on
            }
            Condition::Bit(bit) => has_bit(installed.configuration(), bit as usize),
            Condition::Predicate(_) | Condition::Type(..) => {
                unreachable!("only SelectionDAG has these")
            }
        };
        let word = |sets: &[Vec<Condition>]| {
            sets.iter().rfold(0, |word, set| word << 1 | u64::from(set.iter().all(holds)))
        };
        let sets = hooks.features.as_ref().map(|all| all.chunks(64).map(word).collect());
        Self { installed, hooks, sets }
    }
}

impl Target<MachineIr> for Rebound {
    fn configuration(&self) -> &[u64] {
        self.sets.as_deref().unwrap_or(self.installed.configuration())
    }

    fn types(&self) -> &[Type] {
        self.installed.types()
    }

    fn has_features(&self, set: u16) -> bool {
        self.sets
            .as_ref()
            .map_or_else(|| self.installed.has_features(set), |sets| has_bit(sets, set.into()))
    }

    fn patterns_keep_banks(&self) -> bool {
        self.installed.patterns_keep_banks()
    }

    fn is_combiner(&self) -> bool {
        self.installed.is_combiner()
    }

    fn simple_predicate(&mut self, id: u16) -> bool {
        self.hooks.find(Switch, id).is_none_or(|id| self.installed.simple_predicate(id))
    }

    fn imm_predicate(&mut self, id: u16, value: i64) -> bool {
        match self.hooks.expressions.predicate(id) {
            Some(expr) => expr.evaluate(value, i64::BITS) != 0,
            None => self.installed.imm_predicate(self.hooks.id(ImmPredicate, id), value),
        }
    }

    fn wide_imm_predicate(&mut self, ir: &MachineIr, id: u16, inst: Inst) -> bool {
        self.installed.wide_imm_predicate(ir, self.hooks.id(WideImmPredicate, id), inst)
    }

    fn float_imm_predicate(&mut self, ir: &MachineIr, id: u16, inst: Inst) -> bool {
        if let Some(test) = self.hooks.test(FloatImmPredicate, id) {
            return passes(test, inst);
        }
        self.installed.float_imm_predicate(ir, self.hooks.id(FloatImmPredicate, id), inst)
    }

    fn operand_predicate(
        &mut self,
        ir: &MachineIr,
        id: u16,
        operand: (Inst, u16),
        recorded: Recorded<'_>,
    ) -> bool {
        self.installed.operand_predicate(ir, self.hooks.id(OperandPredicate, id), operand, recorded)
    }

    fn inst_predicate(
        &mut self,
        ir: &mut MachineIr,
        id: u16,
        inst: Inst,
        recorded: Recorded<'_>,
    ) -> bool {
        if let Some(test) = self.hooks.test(Predicate, id) {
            return passes(test, inst);
        }
        self.installed.inst_predicate(ir, self.hooks.id(Predicate, id), inst, recorded)
    }

    fn complex_pattern(
        &mut self,
        ir: &mut MachineIr,
        id: u16,
        operand: (Inst, u16),
        slot: RendererSlot,
    ) -> bool {
        self.installed.complex_pattern(ir, self.hooks.id(ComplexPattern, id), operand, slot)
    }

    fn custom_action(&mut self, ir: &mut MachineIr, id: u16, recorded: Recorded<'_>) -> bool {
        self.installed.custom_action(ir, self.hooks.id(Action, id), recorded)
    }

    fn render(
        &mut self,
        ir: &mut MachineIr,
        out: Inst,
        slot: RendererSlot,
        part: Option<u16>,
    ) -> Result<(), Fault> {
        self.installed.render(ir, out, slot, part)
    }

    fn render_custom(
        &mut self,
        ir: &mut MachineIr,
        out: Inst,
        id: u16,
        from: Inst,
        operand: Option<u16>,
    ) -> Result<(), Fault> {
        self.installed.render_custom(ir, out, self.hooks.id(Renderer, id), from, operand)
    }
}
