//! Blocks, loops and branches.
//!
//! All paths to the end of a block are known when that comes, so it gets a parameter for each local on which they
//! differ. A loop's head comes before its back edges, and gets one for each local that the loop sets.

use std::collections::HashMap;

use anyhow::{Context, Result};
use wasmparser::{BlockType, BrTable, Operator};

use super::{Builder, Translator};
use crate::{
    ir::{Block, Cond, Inst, List, Trap, Ty, Value},
    module::{self, Module, Signature},
};

/// The most that a function's locals, times its branches and loops, may come to.
const MAX_WORK: usize = 1 << 27;

/// A block, a loop or an `if` that is open.
#[derive(Default)]
pub struct Frame {
    /// Where a branch to it goes. The function itself has none, since a branch to that returns.
    label: Option<Block>,
    /// The height of the stack below its parameters.
    height: usize,
    /// How many values a branch to it takes from the stack.
    arity: usize,
    /// For a loop, the locals that it sets.
    carried: Option<Vec<usize>>,
    /// For any other, each jump to its end so far, with the locals and the values from the stack.
    jumps: Vec<(Value, Vec<Value>)>,
    /// For an `if` before its `else`, that block, with the locals and the parameters there.
    otherwise: Option<(Block, Vec<Value>)>,
}

impl<'a> Translator<'a> {
    pub(super) fn new(
        module: &'a Module<'a>,
        b: Builder<'a>,
        locals: Vec<Value>,
        operators: &[Operator<'_>],
        signature: &Signature,
    ) -> Self {
        let (mut assignments, mut ends, mut open) =
            (vec![Vec::new(); locals.len()], vec![0; operators.len()], Vec::new());
        for (position, operator) in operators.iter().enumerate() {
            match *operator {
                Operator::LocalSet { local_index } | Operator::LocalTee { local_index } => {
                    assignments[local_index as usize].push(position)
                }
                Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => {
                    open.push(position)
                }
                Operator::End => open.pop().into_iter().for_each(|start| ends[start] = position),
                _ => {}
            }
        }
        let frames = vec![Frame { arity: signature.results.len(), ..Frame::default() }];
        Self {
            module,
            b,
            stack: Vec::new(),
            locals,
            frames,
            unreachable: None,
            assignments,
            ends,
            budget: MAX_WORK,
        }
    }

    /// Translates an operator if it is one of control, and skips any that cannot be reached. Says whether it has.
    pub(super) fn control(&mut self, position: usize, operator: &Operator<'_>) -> Result<bool> {
        use Operator::*;
        match (operator, &mut self.unreachable) {
            (Block { .. } | Loop { .. } | If { .. }, Some(depth)) => *depth += 1,
            (End, Some(depth @ 1..)) => *depth -= 1,
            (Else, None | Some(0)) => self.otherwise()?,
            (End, _) => self.end()?,
            // These open a block too, whose `end` would be taken for another's.
            (Try { .. } | TryTable { .. }, _) => return Ok(false),
            (_, Some(_)) => {}
            (&Block { blockty }, _) => _ = self.open(blockty)?,
            (&Loop { blockty }, _) => self.open_loop(blockty, position)?,
            (&If { blockty }, _) => {
                let (otherwise, count) = (self.fork(), self.open(blockty)?);
                let state = self.state(count)?;
                self.frame(0).otherwise = Some((otherwise, state));
            }
            (&Br { relative_depth }, _) => self.branch(relative_depth)?,
            (&BrIf { relative_depth }, _) => {
                let otherwise = self.fork();
                self.branch(relative_depth)?;
                self.start(otherwise);
            }
            (BrTable { targets }, _) => self.table(targets)?,
            (Return, _) => self.branch(self.frames.len() as u32 - 1)?,
            (Unreachable, _) => {
                let never = self.b.constant(Ty::I32, 0);
                self.b.func.push(Inst::Ensure(never, Trap::Unreachable));
                self.b.leave(&[]);
                self.unreachable = Some(0);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn frame(&mut self, depth: u32) -> &mut Frame {
        self.frames.iter_mut().nth_back(depth as usize).expect("the function is valid")
    }

    /// The locals, and then the top `count` values on the stack.
    fn state(&mut self, count: usize) -> Result<Vec<Value>> {
        self.spend(self.locals.len() + count)?;
        Ok([&self.locals, &self.stack[self.stack.len() - count..]].concat())
    }

    fn spend(&mut self, work: usize) -> Result<()> {
        self.budget = self.budget.checked_sub(work).with_context(|| {
            format!("its locals times the edges between its blocks come to more than {MAX_WORK}")
        })?;
        Ok(())
    }

    /// Undoes [`Translator::state`], on a stack that is cut to `height`.
    fn restore(&mut self, height: usize, mut state: Vec<Value>) {
        self.stack.truncate(height);
        self.stack.extend(state.drain(self.locals.len()..));
        self.locals = state;
    }

    fn start(&mut self, block: Block) {
        self.b.func.push(Inst::Label(block));
        self.unreachable = None;
    }

    /// Branches on the top of the stack, and goes on where that is not 0. Returns the other block.
    fn fork(&mut self) -> Block {
        let (test, yes, no) = (self.pop(), self.b.block(), self.b.block());
        self.b.func.push(Inst::BrIf(test, yes, no));
        self.start(yes);
        no
    }

    /// Opens a frame, and returns the number of its parameters.
    fn open(&mut self, ty: BlockType) -> Result<usize> {
        let (params, arity) = match ty {
            BlockType::Empty => (0, 0),
            BlockType::Type(ty) => module::ty(ty).map(|_| (0, 1))?,
            BlockType::FuncType(index) => {
                let signature = &self.module.signatures[index as usize].0;
                (signature.params.len(), signature.results.len())
            }
        };
        self.frames.push(Frame {
            label: Some(self.b.block()),
            height: self.stack.len() - params,
            arity,
            ..Frame::default()
        });
        Ok(params)
    }

    fn open_loop(&mut self, ty: BlockType, position: usize) -> Result<()> {
        let arity = self.open(ty)?;
        self.spend(self.locals.len())?;
        let is_set = |all: &[usize]| {
            all.get(all.partition_point(|&own| own < position))
                .is_some_and(|&own| own < self.ends[position])
        };
        let carried = Vec::from_iter(
            (0..self.locals.len()).filter(|&local| is_set(&self.assignments[local])),
        );
        (self.frame(0).arity, self.frame(0).carried) = (arity, Some(carried.clone()));
        self.branch(0)?;
        let (label, height) =
            (self.frame(0).label.expect("a loop has a label"), self.frame(0).height);
        self.start(label);
        let mut renew =
            |value: &mut Value| *value = self.b.func.push(Inst::Param(self.b.func.ty(*value)));
        carried.into_iter().for_each(|local| renew(&mut self.locals[local]));
        self.stack[height..].iter_mut().for_each(renew);
        Ok(())
    }

    fn branch(&mut self, depth: u32) -> Result<()> {
        let frame = &self.frames[self.frames.len() - 1 - depth as usize];
        let values = &self.stack[self.stack.len() - frame.arity..];
        match (frame.label, &frame.carried) {
            (None, _) => self.b.leave(values),
            (Some(label), Some(carried)) => {
                let arguments = self.b.func.list(
                    carried.iter().map(|&local| self.locals[local]).chain(values.iter().copied()),
                );
                self.b.func.push(Inst::Jump(label, arguments));
                self.spend(arguments.len as usize)?;
            }
            (Some(label), None) => {
                let jump = (
                    self.b.func.push(Inst::Jump(label, List::default())),
                    self.state(frame.arity)?,
                );
                self.frame(depth).jumps.push(jump);
            }
        }
        self.unreachable = Some(0);
        Ok(())
    }

    fn table(&mut self, table: &BrTable<'_>) -> Result<()> {
        let (index, last) = (self.pop(), self.b.constant(Ty::I32, table.len().into()));
        let is_listed = self.b.compare(Cond::LtU, index, table.len().into());
        let index = self.b.select(is_listed, index, last);
        let (mut blocks, mut distinct, mut targets) = (HashMap::new(), Vec::new(), Vec::new());
        for depth in table.targets().chain([Ok(table.default())]) {
            let block = blocks.entry(depth?).or_insert_with_key(|&depth| {
                distinct.push((depth, self.b.block()));
                distinct[distinct.len() - 1].1
            });
            targets.push(Value(block.0));
        }
        let targets = self.b.func.list(targets);
        self.b.func.push(Inst::Table(index, targets));
        distinct.into_iter().try_for_each(|(depth, block)| {
            self.start(block);
            self.branch(depth)
        })
    }

    fn otherwise(&mut self) -> Result<()> {
        let Some((block, state)) = self.frame(0).otherwise.take() else { return Ok(()) };
        if self.unreachable.is_none() {
            self.branch(0)?;
        }
        let height = self.frame(0).height;
        self.restore(height, state);
        self.start(block);
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        self.otherwise()?;
        if self.unreachable.is_none() && (self.frames.len() == 1 || !self.frame(0).jumps.is_empty())
        {
            self.branch(0)?;
        }
        let Frame { label, height, jumps, .. } = self.frames.pop().expect("the function is valid");
        let (Some(label), Some((_, first))) = (label, jumps.first()) else { return Ok(()) };
        self.start(label);
        let differing = Vec::from_iter(
            (0..first.len()).filter(|&at| jumps.iter().any(|jump| jump.1[at] != first[at])),
        );
        let mut state = first.clone();
        differing
            .iter()
            .for_each(|&at| state[at] = self.b.func.push(Inst::Param(self.b.func.ty(first[at]))));
        for (jump, values) in &jumps {
            self.b.func.insts[jump.0 as usize] =
                Inst::Jump(label, self.b.func.list(differing.iter().map(|&at| values[at])));
        }
        self.restore(height, state);
        Ok(())
    }
}
