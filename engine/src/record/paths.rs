//! What the ops on the way to each rule have looked at, which no single op can tell.

use matchjit_tables::{
    Root, Rule, Step, StepKind,
    gisel::{Action, Check, Gisel, InstSlot, Op, OperandRef, Relation, RendererSlot},
};
use rustc_hash::FxHashMap;

/// A complex pattern on an operand.
#[derive(Clone, Copy, Debug)]
pub struct Occurrence {
    /// The operand.
    pub operand: OperandRef,
    /// Where the parts of the pattern's first occurrence are kept.
    pub slot: RendererSlot,
    /// The pattern.
    pub id: u16,
}

/// What a rule takes from instructions other than its root.
#[derive(Clone, Debug, Default)]
pub struct Folded {
    /// The instructions that it has recorded.
    pub insts: Vec<InstSlot>,
    /// The operands whose definitions it has recorded, or compared with a constant.
    pub operands: Vec<OperandRef>,
    /// For each of `insts`, the instruction that reads it.
    users: Vec<InstSlot>,
}

impl Folded {
    /// One of `insts`, and those through which the rule reaches it from the root.
    pub fn chain(&self, slot: InstSlot) -> impl Iterator<Item = InstSlot> {
        let user =
            |slot: &InstSlot| Some(self.users[self.insts.iter().position(|own| own == slot)?]);
        std::iter::successors(Some(slot), user).take_while(|&slot| slot != InstSlot::ROOT)
    }
}

/// The facts of one root.
#[derive(Debug, Default)]
pub struct Paths {
    repeats: FxHashMap<u32, Vec<Occurrence>>,
    folded: FxHashMap<Rule, Folded>,
}

#[derive(Clone, Default)]
struct Path {
    folded: Folded,
    patterns: Vec<Occurrence>,
    equal: Vec<[OperandRef; 2]>,
}

impl Paths {
    /// Follows every path of `root`.
    pub fn of(root: &Root<Gisel>) -> Self {
        let mut paths = Self::default();
        paths.block(root.body(), Path::default());
        paths
    }

    /// The later occurrences of complex patterns that can be tried once the op at `offset` has passed.
    ///
    /// Where a pattern names one complex pattern twice, TableGen tries it on the first operand and
    /// only compares the second with that. But a hook also sees the instruction, which may hold an
    /// offset, so equal operands can give different parts.
    #[inline]
    pub fn repeats(&self, offset: u32) -> &[Occurrence] {
        self.repeats.get(&offset).map_or(&[], |all| all)
    }

    /// What one of the root's rules folds.
    #[inline]
    pub fn folded(&self, rule: Rule) -> &Folded {
        &self.folded[&rule]
    }

    fn block(&mut self, steps: &[Step<Gisel>], mut path: Path) {
        for step in steps {
            match &step.kind {
                StepKind::Op(op) => self.op(*op, step.site.offset, &mut path),
                StepKind::Try(body) => self.block(body, path.clone()),
                StepKind::Switch(switch) => {
                    switch.blocks.iter().for_each(|body| self.block(body, path.clone()));
                }
                StepKind::Reject => {}
            }
        }
    }

    fn op(&mut self, op: Op, offset: u32, path: &mut Path) {
        let mut repeat = |pattern: Occurrence, [first, second]: [OperandRef; 2]| {
            for (own, operand) in [(first, second), (second, first)] {
                if own == pattern.operand {
                    self.repeats.entry(offset).or_default().push(Occurrence { operand, ..pattern });
                }
            }
        };
        match op {
            Op::RecordDef { slot, of, .. } => {
                path.folded.insts.push(slot);
                path.folded.users.push(of.inst);
                path.folded.operands.push(of);
            }
            Op::Check { inst, check: Check::Constant { operand: index, .. } } => {
                path.folded.operands.push(OperandRef { inst, index });
            }
            // TableGen's optimiser changes the order of these two.
            Op::ComplexPattern { operand, renderer: slot, id } => {
                let pattern = Occurrence { operand, slot, id };
                path.equal.iter().for_each(|&pair| repeat(pattern, pair));
                path.patterns.push(pattern);
            }
            Op::Relate { first, second, relation: Relation::Same { .. } } => {
                path.patterns.iter().for_each(|&pattern| repeat(pattern, [first, second]));
                path.equal.push([first, second]);
            }
            Op::Emit(Action::Done { .. }) => {
                self.folded.insert(Rule(offset), std::mem::take(&mut path.folded));
            }
            _ => {}
        }
    }
}
