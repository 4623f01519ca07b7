//! The SelectionDAG interpreter: runs a verified root in table order.

use matchjit_tables::{
    Format, Lists, Root, Rule, Step, StepKind, Switch, Word,
    dag::{Dag, Op, Subject},
    limits,
};

use super::{
    Ir, Node, PathCounts, State, Target, Value, glue_operand, holds, merge_chains, observed,
    perform, type_key,
};
use crate::{
    Fault,
    observe::{Directive, Observed, Observer},
};

/// Matches `node` against the root for its opcode, and emits the first rule that fits.
pub fn interpret<I: Ir>(
    root: &Root<Dag>,
    node: Node,
    ir: &mut I,
    target: &mut impl Target<I>,
    state: &mut State,
) -> Result<Option<Rule>, Fault> {
    interpret_observed(root, node, ir, target, state, &mut ())
}

/// Like [`interpret`], but reports each op and switch to `observer`.
#[inline]
pub fn interpret_observed<I: Ir>(
    root: &Root<Dag>,
    node: Node,
    ir: &mut I,
    target: &mut impl Target<I>,
    state: &mut State,
    observer: &mut impl Observer<Dag>,
) -> Result<Option<Rule>, Fault> {
    state.begin(node);
    Interpreter { lists: root.lists(), ir, target, state, observer }
        .block(root.body(), Cursor::default())
}

/// The position and counters of a match. Each nested block gets a copy, so backtracking has nothing
/// to undo.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The index of the current value in [`State::visited`]. `last_visited` is the last index
    /// written.
    current: u16,
    last_visited: u16,
    count: u16,
    path_counts: PathCounts,
    is_emitting: bool,
}

struct Interpreter<'a, I, T, O> {
    lists: &'a Lists,
    ir: &'a mut I,
    target: &'a mut T,
    state: &'a mut State,
    observer: &'a mut O,
}

impl<I: Ir, T: Target<I>, O: Observer<Dag>> Interpreter<'_, I, T, O> {
    fn block(&mut self, steps: &[Step<Dag>], mut cursor: Cursor) -> Result<Option<Rule>, Fault> {
        for step in steps {
            let directive = match step.kind {
                StepKind::Op(_) | StepKind::Switch(_) => self.observer.before(step),
                StepKind::Try(_) | StepKind::Reject => Directive::Run,
            };
            let body = match &step.kind {
                StepKind::Op(_) if directive == Directive::Pass => continue,
                StepKind::Op(_) if directive == Directive::Reject => {
                    self.observer.rejected(step, || Observed::No);
                    break;
                }
                StepKind::Op(op @ Op::Emit(action)) => {
                    self.commit(&mut cursor);
                    perform(*action, self.state, self.lists, self.ir, self.target)
                        .map_err(|fault| fault.at(step.site.offset))?;
                    if Dag::is_rule(op) {
                        return Ok(Some(Rule(step.site.offset)));
                    }
                    continue;
                }
                StepKind::Op(op) if self.passes(op, &mut cursor).is_some() => continue,
                StepKind::Op(op) => {
                    let current = self.visited(cursor.current);
                    self.observer.rejected(step, || observed::by_op(op, current, self.ir));
                    break;
                }
                StepKind::Reject => break,
                StepKind::Try(body) => body,
                StepKind::Switch(switch) => match self.case(switch, cursor) {
                    Some(case) => {
                        self.observer.chose(step, case);
                        &switch.blocks[case]
                    }
                    None => {
                        let current = self.visited(cursor.current);
                        self.observer.rejected(step, || {
                            observed::by_switch(switch.subject, current, self.ir)
                        });
                        continue;
                    }
                },
            };
            if let Some(rule) = self.block(body, cursor)? {
                return Ok(Some(rule));
            }
        }
        Ok(None)
    }

    fn case(&self, switch: &Switch<Dag>, cursor: Cursor) -> Option<usize> {
        let value = self.visited(cursor.current)?;
        switch.find(match switch.subject {
            Subject::Opcode => self.ir.opcode(value.node),
            Subject::Type => type_key(switch, self.ir.value_type(value)?, self.ir),
        })
    }

    #[inline]
    fn visited(&self, index: u16) -> Option<Value> {
        self.state.visited[usize::from(index)].get()
    }

    /// The index in [`State::visited`] of the parent from which the value at `index` was entered.
    #[inline]
    fn above(&self, index: u16) -> u16 {
        self.state.above[usize::from(index)]
    }

    #[inline]
    fn visit(&mut self, value: Option<Value>, cursor: &mut Cursor) -> u16 {
        cursor.last_visited += 1;
        self.state.visited[usize::from(cursor.last_visited)] = value.into();
        cursor.last_visited
    }

    /// Copies the cursor's counts into the state before the first emit step. Emit steps update them
    /// there.
    #[inline]
    fn commit(&mut self, cursor: &mut Cursor) {
        if !std::mem::replace(&mut cursor.is_emitting, true) {
            (self.state.count, self.state.path_counts) =
                (cursor.count.into(), cursor.path_counts.to_word());
        }
    }

    /// Runs an op that can reject, which it does by returning `None`.
    #[inline(always)]
    fn passes(&mut self, op: &Op, cursor: &mut Cursor) -> Option<()> {
        let (current, count) = (self.visited(cursor.current)?, usize::from(cursor.count));
        let subject = |child: Option<u8>| match child {
            Some(child) => self.ir.operand(current.node, child.into()),
            None => Some(current),
        };
        let passed = match *op {
            Op::Record { child } => {
                let parent = match (child, cursor.current) {
                    (Some(_), _) => Some(current),
                    (None, 0) => None,
                    (None, index) => self.visited(self.above(index)),
                };
                cursor.count += 1;
                self.state.push(count, subject(child)?.into(), parent.map(|parent| parent.node))
            }
            Op::RecordMemory => {
                self.state.accesses[usize::from(cursor.path_counts.accesses)] =
                    self.ir.access(current.node);
                cursor.path_counts.accesses += 1;
                true
            }
            Op::CaptureGlue => {
                if let Some(glue) = glue_operand(current.node, self.ir) {
                    cursor.path_counts.glue = self.visit(Some(glue), cursor);
                }
                true
            }
            Op::CaptureSymbol => {
                self.state.capture_symbol(self.ir, current.node);
                true
            }
            Op::Enter { child } => {
                let entered = self.visit(Some(subject(Some(child))?), cursor);
                self.state.above[usize::from(entered)] =
                    std::mem::replace(&mut cursor.current, entered);
                true
            }
            Op::Leave => {
                cursor.current = self.above(cursor.current);
                true
            }
            Op::Check { child, check } => holds(check, subject(child)?, self.ir, self.target),
            Op::Same { child, record } => {
                subject(child)? == self.state.record(record.index(), count)?
            }
            Op::PatternPredicate { id } => self.target.pattern_predicate(id),
            Op::OperandsPredicate { id, operands } => {
                let predicate = (id, &self.lists[operands]);
                self.state.operands_predicate(predicate, current, count, self.ir, self.target)
            }
            Op::Foldable => {
                let user = self.above(cursor.current);
                let upwards = std::iter::successors(Some(user), |&index| Some(self.above(index)));
                let mut between =
                    upwards.take_while(|&index| index != 0).filter_map(|i| self.visited(i));
                !between.any(|value| self.ir.is_shared(value.node))
                    && self.ir.can_fold(current, self.visited(user)?.node, self.state.root())
            }
            Op::ComplexPattern { id, of } => {
                const { assert!(limits::RECORDS <= u16::MAX as usize) };
                cursor.count =
                    self.state.complex_pattern((id, of), count, self.ir, self.target)? as u16;
                true
            }
            Op::MergeChains { nodes } => {
                self.commit(cursor);
                merge_chains(&self.lists[nodes], self.state, self.ir)
            }
            Op::Emit(_) => unreachable!("emit steps cannot reject"),
        };
        passed.then_some(())
    }
}
