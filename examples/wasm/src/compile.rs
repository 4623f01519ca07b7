//! Takes functions from the IR to bytes: matchjit selects, regalloc2 allocates, and a back end emits.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use matchjit::{
    machine::{Block, Instruction, Reg},
    record::{Emitter, Function, Selector},
    regalloc::{Allocator, Edges, Step},
};

use crate::{
    assembler::{Assembler, Code},
    ir::{self, Func, Inst, Trap, Ty},
    layout::{REGISTER_ARGUMENTS, function_block},
    module::Module,
    translate::{self, Builder},
};

/// A machine's physical registers.
pub type Register<B> = <<B as Backend>::Inst as Instruction>::Register;

/// What is selected by hand.
pub enum ByHand {
    /// Sets the first register to the second, one of which is physical.
    Copy(Reg, Reg, Ty),
    /// Calls the function at a block.
    Call(Block),
    /// Calls the code whose address is in a register.
    CallIndirect(Reg),
    /// Returns.
    Return,
    /// Goes to the one of the following cases whose position is in a register.
    Table(Reg),
    /// One of those, and whether it is the last.
    Case(Block, bool),
}

/// What a function keeps on its stack.
pub struct Frame<R> {
    /// The registers that it must preserve, and uses.
    pub saved: Vec<R>,
    /// How many slots of eight bytes the allocator has asked for.
    pub slots: u32,
    /// How many steps the function has, which bounds the length of its branches.
    pub steps: usize,
}

/// All that is particular to a machine, beside its `.td` file.
pub trait Backend: Default {
    /// Its generated instructions.
    type Inst: Instruction;
    /// What it needs to know to aim a branch.
    type Branch;

    /// The registers that calls overwrite, and those that they preserve. Both must suit C, for calls into Rust.
    const REGISTERS: [&[Register<Self>]; 2];
    /// The registers for integer arguments, and those for floats.
    const ARGUMENTS: [[Register<Self>; REGISTER_ARGUMENTS as usize]; 2];
    /// The register for an integer result, and that for a float.
    const RESULTS: [Register<Self>; 2];

    /// Its generated selector.
    fn selector() -> Selector<Inst, Self::Inst>;
    /// The instruction for something that is selected by hand.
    fn by_hand(what: ByHand) -> Self::Inst;
    /// An operand for a register.
    fn reg(register: Register<Self>) -> Reg;
    /// The block that an instruction starts, if it is a label.
    fn label(inst: &Self::Inst) -> Option<Block>;
    /// The target of an instruction that always jumps.
    fn jump(inst: &Self::Inst) -> Option<Block>;

    /// Where it emits.
    fn assembler(&mut self) -> &mut Assembler<Self::Branch>;
    /// Emits code that leaves the module with a status.
    fn exit(&mut self, status: u32) -> Result<()>;
    /// Emits the start of a function, which traps if the stack has no room for the frame.
    fn enter(&mut self, frame: &Frame<Register<Self>>) -> Result<()>;
    /// Emits one step, which is no label.
    fn emit(&mut self, step: &Step<Self::Inst>, frame: &Frame<Register<Self>>) -> Result<()>;
    /// Aims a branch. See [`Patch`](crate::assembler::Patch).
    fn patch(branch: &Self::Branch, bytes: &mut [u8], at: usize, distance: i64) -> Result<()>;
}

/// Compiles one function after another for the back end `B`, in the same memory.
pub struct Compiler<B: Backend> {
    selector: Selector<Inst, B::Inst>,
    allocator: Allocator<B::Inst>,
    code: Vec<B::Inst>,
    steps: Vec<Step<B::Inst>>,
    /// The time so far in selection, in allocation and in emission.
    pub times: [Duration; 3],
}

impl<B: Backend> Default for Compiler<B> {
    fn default() -> Self {
        Self::with(B::selector())
    }
}

/// Selects what has no pattern, and says whether it could.
pub fn by_hand<B: Backend>(func: &Func, index: u32, out: &mut Emitter<'_, B::Inst>) -> bool {
    let kind = |ty: Ty| usize::from(ty.is_float());
    let pass = |out: &mut Emitter<'_, B::Inst>, value: u32, register| {
        let source = out.read(value);
        out.push(B::by_hand(ByHand::Copy(B::reg(register), source, func.ty(ir::Value(value)))));
    };
    let take = |out: &mut Emitter<'_, B::Inst>, ty, register| {
        out.push(B::by_hand(ByHand::Copy(out.result(), B::reg(register), ty)))
    };
    match func.insts[index as usize] {
        Inst::Argument(ty, number) => take(out, ty, B::ARGUMENTS[kind(ty)][usize::from(number)]),
        Inst::Call { ty, callee, arguments } => {
            let (mut arguments, mut free) =
                (&func.pool[arguments.range()], B::ARGUMENTS.map(IntoIterator::into_iter));
            let address = if callee == Inst::INDIRECT { arguments.split_off_last() } else { None };
            for &value in arguments {
                pass(
                    out,
                    value,
                    free[kind(func.ty(ir::Value(value)))].next().expect("the others are in slots"),
                );
            }
            let call = address.map_or(ByHand::Call(Block(callee)), |&address| {
                ByHand::CallIndirect(out.read(address))
            });
            out.push(B::by_hand(call));
            if ty != Ty::Void {
                take(out, ty, B::RESULTS[kind(ty)]);
            }
        }
        Inst::Return(results) => {
            func.pool[results.range()]
                .iter()
                .for_each(|&value| pass(out, value, B::RESULTS[kind(func.ty(ir::Value(value)))]));
            out.push(B::by_hand(ByHand::Return));
        }
        Inst::Table(position, targets) => {
            let position = out.read(position);
            out.push(B::by_hand(ByHand::Table(position)));
            targets.range().for_each(|at| {
                out.push(B::by_hand(ByHand::Case(
                    Block(func.pool[at]),
                    at + 1 == targets.range().end,
                )))
            });
        }
        _ => return false,
    }
    true
}

impl<B: Backend> Compiler<B> {
    /// A compiler with a selector of its own, such as one that interprets.
    pub fn with(selector: Selector<Inst, B::Inst>) -> Self {
        let allocator = Allocator::new(B::REGISTERS[0], B::REGISTERS[1])
            .expect("the back end lists each register once");
        Self { selector, allocator, code: Vec::new(), steps: Vec::new(), times: Default::default() }
    }

    /// Compiles a module. After its functions come an adapter for each of its exports, and one for its start.
    pub fn module(&mut self, module: &Module<'_>) -> Result<Code> {
        let entries =
            Vec::from_iter(module.exports.iter().map(|export| export.1).chain(module.start));
        let count = module.functions.len() as u32;
        let mut blocks = function_block(count + entries.len() as u32).0;
        self.functions((0..count + entries.len() as u32).map(|index| {
            match index.checked_sub(count).map(|at| entries[at as usize]) {
                Some(entry) => Ok(Builder::new(&module.layout, &mut blocks)
                    .adapter(function_block(entry), &module.signature_of(entry).0)),
                None => translate::function(module, index, &mut blocks),
            }
        }))
    }

    /// Compiles functions, each of which starts at the [`function_block`] of its position.
    pub fn functions(&mut self, functions: impl Iterator<Item = Result<Func>>) -> Result<Code> {
        let mut backend = B::default();
        for trap in Trap::ALL {
            backend.assembler().bind(Block(trap as u32));
            backend.exit(trap as u32 + 1)?;
        }
        for (index, func) in (0..).zip(functions) {
            self.function(&mut backend, &func?, function_block(index))
                .with_context(|| format!("function {index}"))?;
        }
        std::mem::take(backend.assembler()).finish(B::patch)
    }

    fn function(&mut self, backend: &mut B, func: &Func, start: ir::Block) -> Result<()> {
        let (function, mut clock) = (Function::new(&func.insts).pool(&func.pool), Instant::now());
        let mut lap =
            |time: &mut Duration| *time += std::mem::replace(&mut clock, Instant::now()).elapsed();
        let registers = self
            .selector
            .select_or(&function, &mut self.code, |index, out| by_hand::<B>(func, index, out))?;
        lap(&mut self.times[0]);
        let slots = self.allocator.allocate(
            &Edges::of(&function),
            &self.code,
            registers,
            &mut self.steps,
        )?;
        lap(&mut self.times[1]);

        let saved = B::REGISTERS[1]
            .iter()
            .copied()
            .filter(|&register| self.allocator.has_written(register));
        let (frame, assembler) =
            (Frame { saved: saved.collect(), slots, steps: self.steps.len() }, backend.assembler());
        bypass_empty_blocks::<B>(&mut self.steps, assembler);
        assembler.bytes.resize(assembler.bytes.len().next_multiple_of(16), 0);
        assembler.bind(Block(start.0));
        backend.enter(&frame)?;
        let label =
            |step: &Step<B::Inst>| if let Step::Inst(inst) = step { B::label(inst) } else { None };
        for (position, step) in self.steps.iter().enumerate() {
            backend.assembler().next = self.steps.get(position + 1).and_then(label);
            match label(step) {
                Some(block) => backend.assembler().bind(block),
                None => backend.emit(step, &frame)?,
            }
        }
        lap(&mut self.times[2]);
        Ok(())
    }
}

/// Each edge has a block for the allocator's moves. This drops those that have got none.
fn bypass_empty_blocks<B: Backend>(
    steps: &mut Vec<Step<B::Inst>>,
    assembler: &mut Assembler<B::Branch>,
) {
    let mut kept = 0;
    for position in 0..steps.len() {
        steps[kept] = steps[position];
        kept += 1;
        if let [.., Step::Inst(before), Step::Inst(first), Step::Inst(second)] = &steps[..kept]
            && let Some((block, target)) = B::label(first).zip(B::jump(second))
            && before.is_barrier()
            && assembler.bypass(block, target)
        {
            kept -= 2;
        }
    }
    steps.truncate(kept);
}
