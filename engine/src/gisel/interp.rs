//! The GlobalISel interpreter: runs a verified root in table order.

use matchjit_tables::{
    Lists, Root, Rule, Step, StepKind,
    gisel::{Action, Gisel, InstSlot, Op, OperandRef, Subject},
};
use smallvec::SmallVec;

use super::{
    Inst, Ir, Live, NamedOperand, State, Target, Type, definition, holds, observed,
    ordering_rejections, perform, related, type_id,
};
use crate::{
    Fault,
    observe::{Directive, Observer},
};

/// Matches `inst` against the root for its opcode, and emits the first rule that fits.
pub fn interpret<I: Ir>(
    root: &Root<Gisel>,
    inst: Inst,
    ir: &mut I,
    target: &mut impl Target<I>,
    state: &mut State,
) -> Result<Option<Rule>, Fault> {
    interpret_observed(root, inst, ir, target, state, &mut ())
}

/// Like [`interpret`], but reports each op and switch to `observer`.
#[inline]
pub fn interpret_observed<I: Ir>(
    root: &Root<Gisel>,
    inst: Inst,
    ir: &mut I,
    target: &mut impl Target<I>,
    state: &mut State,
    observer: &mut impl Observer<Gisel>,
) -> Result<Option<Rule>, Fault> {
    state.begin(inst, ir.flags(inst));
    Interpreter { lists: root.lists(), ir, target, state }.run(root.body(), observer)
}

enum Flow<'a> {
    Accept(Rule),
    Enter(&'a [Step<Gisel>]),
    /// Leave this many blocks. With 0, go on to the next step.
    Leave(usize),
}

impl Flow<'_> {
    const NEXT: Self = Self::Leave(0);
    const REJECT: Self = Self::Leave(1);

    fn require(passed: bool) -> Self {
        Self::Leave(usize::from(!passed))
    }
}

struct Interpreter<'a, I, T> {
    lists: &'a Lists,
    ir: &'a mut I,
    target: &'a mut T,
    state: &'a mut State,
}

impl<I: Ir, T: Target<I>> Interpreter<'_, I, T> {
    #[inline]
    fn run(
        &mut self,
        body: &[Step<Gisel>],
        observer: &mut impl Observer<Gisel>,
    ) -> Result<Option<Rule>, Fault> {
        // For each open block: the steps that follow it, and what was live before it.
        let mut open = SmallVec::<[_; 8]>::new();
        let (mut steps, mut live) = (body.iter(), Live::default());
        while let Some(step) = steps.next() {
            let flow = match &step.kind {
                StepKind::Op(op) => {
                    let flow = match observer.before(step) {
                        Directive::Run => self.op(op, Rule(step.site.offset), &mut live)?,
                        Directive::Pass => Flow::NEXT,
                        Directive::Reject => Flow::REJECT,
                    };
                    if let Flow::Leave(1..) = flow {
                        observer.rejected(step, || {
                            observed::by_op(op, self.state, self.ir, self.target.types())
                        });
                    }
                    flow
                }
                StepKind::Try(body) => Flow::Enter(body),
                StepKind::Switch(switch) => {
                    observer.before(step);
                    let case = self.key(switch.subject).and_then(|key| switch.find(key));
                    if let Some(case) = case {
                        observer.chose(step, case);
                    } else {
                        observer.rejected(step, || {
                            observed::by_switch(
                                switch.subject,
                                self.state,
                                self.ir,
                                self.target.types(),
                            )
                        });
                    }
                    case.map_or(Flow::NEXT, |case| Flow::Enter(&switch.blocks[case]))
                }
                StepKind::Reject => Flow::REJECT,
            };
            match flow {
                Flow::Accept(rule) => return Ok(Some(rule)),
                Flow::Enter(body) => open.push((std::mem::replace(&mut steps, body.iter()), live)),
                Flow::Leave(blocks) => {
                    for _ in 0..blocks {
                        let Some(outer) = open.pop() else { return Ok(None) };
                        (steps, live) = outer;
                    }
                }
            }
        }
        Ok(None)
    }

    fn key(&self, subject: Subject) -> Option<u32> {
        match subject {
            Subject::Opcode(inst) => Some(self.ir.opcode(self.state.inst(inst))),
            Subject::Type(operand) => type_id(self.target.types(), self.type_of(operand)?),
        }
    }

    fn type_of(&self, operand: OperandRef) -> Option<Type> {
        self.ir.operand_type(self.state.inst(operand.inst), operand.index)
    }

    fn existing(&self, operand: OperandRef) -> Option<(Inst, u16)> {
        let (inst, index) = self.state.operand(operand);
        (u32::from(index) < self.ir.operand_count(inst)).then_some((inst, index))
    }

    #[inline(always)]
    fn op(&mut self, op: &Op, rule: Rule, live: &mut Live) -> Result<Flow<'static>, Fault> {
        if let Some(passes) = self.target.decide(op, rule.0, self.state, self.ir) {
            return Ok(Flow::require(passes));
        }
        Ok(match *op {
            Op::RecordDef { slot, of, through_copies } => {
                let def = definition(self.state.operand(of), through_copies, self.ir);
                let Some(def) = def else { return Ok(Flow::REJECT) };
                self.state.insts[slot.index()] = def;
                live.last_inst = slot.0;
                Flow::NEXT
            }
            Op::RecordOperand { slot, of } => {
                let Some((inst, index)) = self.existing(of) else { return Ok(Flow::REJECT) };
                self.state.named[usize::from(slot)] = NamedOperand { inst, index: index.into() };
                live.named |= 1 << slot;
                Flow::NEXT
            }
            Op::RecordType { slot, of } => {
                let Some(ty) = self.type_of(of) else { return Ok(Flow::REJECT) };
                self.state.types[slot.index()] = ty;
                Flow::NEXT
            }
            Op::Features { set } => Flow::require(self.target.has_features(set)),
            Op::SimplePredicate { id } => Flow::require(self.target.simple_predicate(id)),
            Op::Check { inst, check } => {
                Flow::require(holds(check, self.state.inst(inst), self.lists, self.ir, self.target))
            }
            Op::HasRecordedType { operand, ty } => {
                Flow::require(self.type_of(operand) == Some(self.state.types[ty.index()]))
            }
            Op::Relate { first, second, relation } => {
                let (first, second) = (self.state.operand(first), self.state.operand(second));
                Flow::require(related(relation, first, second, self.ir))
            }
            Op::Ordering { inst, test } => {
                Flow::Leave(ordering_rejections(test, self.state.inst(inst), self.ir))
            }
            Op::SafeToFold { first, last } => {
                let root = self.state.inst(InstSlot::ROOT);
                let folded = self.state.insts[first.index()..=last.index()].iter();
                Flow::Leave(folded.filter(|&&inst| !self.ir.is_safe_to_fold(inst, root)).count())
            }
            Op::InstPredicate { inst, id } => {
                let (inst, recorded) = (self.state.inst(inst), self.state.recorded(*live));
                Flow::require(self.target.inst_predicate(self.ir, id, inst, recorded))
            }
            Op::OperandPredicate { operand, id } => {
                Flow::require(self.existing(operand).is_some_and(|operand| {
                    self.target.operand_predicate(self.ir, id, operand, self.state.recorded(*live))
                }))
            }
            Op::ComplexPattern { operand, renderer, id } => {
                Flow::require(self.existing(operand).is_some_and(|operand| {
                    self.target.complex_pattern(self.ir, id, operand, renderer)
                }))
            }
            Op::CustomAction { id } => {
                let done = self.target.custom_action(self.ir, id, self.state.recorded(*live));
                if done { Flow::Accept(rule) } else { Flow::REJECT }
            }
            Op::Emit(action) => {
                perform(action, self.state, self.lists, self.ir, self.target)
                    .map_err(|fault| fault.at(rule.0))?;
                if matches!(action, Action::Done { .. }) { Flow::Accept(rule) } else { Flow::NEXT }
            }
        })
    }
}
