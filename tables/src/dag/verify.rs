//! Checks that every path through a SelectionDAG root uses its slots soundly.
//!
//! The bytes do not say how many results a complex pattern records. After one, a read that may be
//! too far is left for the engines to test.

use super::*;
use crate::{StepKind, error::below, limits};

pub(super) fn root(body: &[Step<Dag>], lists: &Lists) -> Result<(), Error> {
    Verifier::default().block(body, lists)
}

/// What has been counted on the way to a step.
#[derive(Clone, Copy, Default)]
struct Verifier {
    /// How far below the root the current value is.
    depth: usize,
    /// Moves and captures of glue.
    moves: usize,
    records: usize,
    accesses: usize,
    patterns: usize,
    emitting: bool,
}

fn count(
    what: &'static str,
    counter: &mut usize,
    more: usize,
    limit: usize,
) -> Result<(), Problem> {
    *counter = below(what, (*counter + more) as u64, limit)?;
    Ok(())
}

impl Verifier {
    /// Verifies a block. TableGen factors out emit steps that several rules start with, so a try
    /// can follow an emit step. The first rule in that try then always wins.
    fn block(mut self, steps: &[Step<Dag>], lists: &Lists) -> Result<(), Error> {
        let mut has_rule = false;
        for step in steps {
            let blame = |problem| Error::at::<Dag>(step.site, problem);
            let can_reject = match step.kind {
                StepKind::Op(Op::Emit(_)) | StepKind::Try(_) => false,
                // Once emission has begun to change the DAG, only the root node is known to be
                // valid.
                StepKind::Op(Op::CaptureSymbol) => self.depth > 0,
                StepKind::Reject => !has_rule,
                StepKind::Op(_) | StepKind::Switch(_) => true,
            };
            if self.emitting && can_reject {
                return Err(blame(Problem::Invalid("a rule can reject after it began to emit")));
            }
            match &step.kind {
                StepKind::Op(op) => self.op(*op, lists).map_err(blame)?,
                StepKind::Try(body) => {
                    self.block(body, lists)?;
                    has_rule = self.emitting;
                }
                StepKind::Switch(switch) => {
                    switch.blocks.iter().try_for_each(|body| self.block(body, lists))?;
                }
                StepKind::Reject => {}
            }
        }
        Ok(())
    }

    fn read(&self, records: impl IntoIterator<Item = u32>) -> Result<(), Problem> {
        let is_unset = |&index: &usize| self.patterns == 0 && index >= self.records;
        match records.into_iter().map(|record| record as usize).find(is_unset) {
            Some(index) => Err(Problem::Unset { what: "record", index }),
            None => Ok(()),
        }
    }

    fn record(&mut self, more: usize) -> Result<(), Problem> {
        count("the number of records", &mut self.records, more, limits::RECORDS)
    }

    fn count_move(&mut self) -> Result<(), Problem> {
        count("the number of moves", &mut self.moves, 1, limits::MOVES)
    }

    fn op(&mut self, op: Op, lists: &Lists) -> Result<(), Problem> {
        let at_root = Problem::Invalid("the root has no parent");
        match op {
            Op::Record { .. } => self.record(1),
            Op::RecordMemory => {
                count("the number of memory accesses", &mut self.accesses, 1, limits::ACCESSES)
            }
            Op::CaptureGlue => self.count_move(),
            Op::Enter { .. } => {
                self.depth += 1;
                self.count_move()
            }
            Op::Leave => {
                self.depth = self.depth.checked_sub(1).ok_or(at_root)?;
                Ok(())
            }
            Op::Foldable if self.depth == 0 => Err(at_root),
            Op::Foldable | Op::CaptureSymbol | Op::Check { .. } | Op::PatternPredicate { .. } => {
                Ok(())
            }
            Op::Same { record, .. } => self.read([record.0.into()]),
            Op::OperandsPredicate { operands, .. } => self.read(lists[operands].iter().copied()),
            Op::ComplexPattern { of, .. } => {
                self.read([of.0.into()])?;
                count("the number of complex patterns", &mut self.patterns, 1, limits::PATTERNS)
            }
            Op::MergeChains { nodes } if lists[nodes].is_empty() => {
                Err(Problem::Invalid("there are no chains to merge"))
            }
            Op::MergeChains { nodes } => {
                self.emitting = true;
                self.read(lists[nodes].iter().copied())
            }
            Op::Emit(action) => {
                self.emitting = true;
                self.action(action, lists)
            }
        }
    }

    fn action(&mut self, action: Action, lists: &Lists) -> Result<(), Problem> {
        match action {
            Action::Integer { .. } | Action::Register { .. } => self.record(1),
            Action::ToImmediate { from } | Action::Transform { from, .. } => {
                self.read([from.0.into()]).and(self.record(1))
            }
            Action::CopyToReg { from, .. } => self.read([from.0.into()]),
            Action::Node { types, operands, .. } | Action::Morph { types, operands, .. } => {
                self.read(lists[operands].iter().copied()).and(self.record(lists[types].len()))
            }
            Action::Complete { results } => self.read(lists[results].iter().copied()),
            Action::Cover { .. } => Ok(()),
        }
    }
}
