//! Generated machine instructions in regalloc2's terms. This needs the Cargo feature `regalloc2`.
//!
//! [`Allocator::allocate`] takes a selected function and gives it back with physical registers, and with the
//! moves that are to go between its instructions. For an implementation of regalloc2's `Function` of your
//! own, [`Allocator::operands`] and [`Allocator::clobbers`] describe one instruction.
//!
//! As in LLVM, a call or a return has no operand for each value that it takes or gives. A `COPY` to a
//! physical register goes before it, and one from a physical register after it or at the function's start.
//! Those become fixed operands, and leave no instruction.

mod edges;
mod function;
mod names;
mod rewrite;

use ::regalloc2::{
    Algorithm, Ctx, MachineEnv, Operand, OperandConstraint, OperandKind, OperandPos, PReg, PRegSet,
    RegAllocError, RegClass, RegallocOptions, VReg,
};
pub use regalloc2;

pub use self::edges::Edges;
use self::{
    function::Function,
    names::{Names, by_encoding},
};
use crate::machine::{
    Instruction, Named, Reg, definition, nth,
    target::{Bank, Kind},
    words,
};

/// Why registers could not be allocated. Instructions are printed, since they have no other name.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// This register cannot be handed out.
    #[error(
        "{0} is in no allocatable class, has an encoding above 63, or has that of another that was listed"
    )]
    BadRegister(String),
    /// regalloc2 keeps an operand in one register or in any of its kind, and in no set between.
    #[error("`{0}` has an operand whose class is neither one register nor all that are handed out")]
    NarrowClass(String),
    /// An instruction uses a register that is handed out, with no `COPY` to tell the allocator what is in it.
    #[error(
        "`{0}` uses a register that is handed out. Only a `COPY` of a value of the same kind may: just before the instruction that reads the register, just after the one that sets it, or at the function's start"
    )]
    Uncopied(String),
    /// A value is an integer in one place and a float in another, as when a block is given the wrong argument.
    #[error("`{0}` has a register that is of another kind where it is defined")]
    WrongKind(String),
    /// A virtual register is past those of the function, or past regalloc2's limit.
    #[error("`{0}` has a register whose number is too high")]
    BadNumber(String),
    /// The blocks of the machine code are not those of the IR.
    #[error("block {0} has no label, or two")]
    BadBlock(u32),
    /// A branch's arguments do not suit the parameters of this block.
    #[error(
        "block {0} is not given one argument of the right kind for each of its parameters; a branch's list is for the target in the field before it"
    )]
    BadArguments(u32),
    /// Moves on the edge to the block that starts with this instruction would have no place.
    #[error(
        "a block with several successors leads to `{0}`, which has several predecessors; put a block on that edge"
    )]
    CriticalEdge(String),
    /// A block starts with this instruction, and no earlier block leads to it.
    #[error(
        "no earlier block leads to `{0}`; remove the blocks that cannot be reached, and put the rest in an order"
    )]
    Unreachable(String),
    /// Values could not be kept alive across this jump.
    #[error(
        "`{0}` is a jump that names no block; give it a `block` for each target, or make it a `Return`"
    )]
    NoTarget(String),
    /// regalloc2 has refused the function. Its blocks and registers are numbered in their order.
    #[error(
        "regalloc2 refuses the function: {0}. Each register must be defined once, before its uses on all paths"
    )]
    Refused(#[from] RegAllocError),
}

/// Where a value is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location<R> {
    /// In one of the registers that are handed out.
    Register(R),
    /// In the stack slot with this number. Make each as large as the widest register.
    Slot(u32),
}

/// One step of a function whose registers are allocated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step<M: Instruction> {
    /// An instruction, all of whose registers are physical.
    Inst(M),
    /// A copy of a whole register, which must leave the flags alone. One end at least is a register.
    Move {
        /// Where the value is.
        from: Location<M::Register>,
        /// Where it goes.
        to: Location<M::Register>,
    },
}

/// Allocates registers for one function after another, in the same memory.
pub struct Allocator<M: Instruction> {
    env: MachineEnv,
    /// By the position of the register.
    pregs: Vec<Option<PReg>>,
    overlaps: Vec<PRegSet>,
    /// The registers that are handed out, as a set and by the index of each one's `PReg`.
    handed_out: PRegSet,
    listed: Vec<Option<M::Register>>,
    /// For each class, whether an operand can be in any register of its kind.
    is_whole: Vec<bool>,
    /// Those that the last function writes.
    written: PRegSet,
    algorithm: Algorithm,
    context: Ctx,
}

fn kind_of(bank: Bank) -> RegClass {
    match bank {
        Bank::Int => RegClass::Int,
        Bank::Float => RegClass::Float,
        Bank::Vector => RegClass::Vector,
    }
}

impl<M: Instruction> Allocator<M> {
    /// An allocator that hands out these registers, with their parts. List each by its widest name.
    /// Those that calls preserve are best given as `costly`.
    ///
    /// # Errors
    ///
    /// If one of them cannot be a register of regalloc2's.
    pub fn new(cheap: &[M::Register], costly: &[M::Register]) -> Result<Self, Error> {
        let target = M::TARGET;
        let (mut sets, mut listed) = ([[PRegSet::empty(); 3]; 2], vec![None; PReg::NUM_INDEX]);
        let (by_encoding, mut handed_out) = (by_encoding(target), PRegSet::empty());
        for (sets, registers) in sets.iter_mut().zip([cheap, costly]) {
            for &register in registers {
                let preg = by_encoding[register.position()]
                    .filter(|preg| listed[preg.index()].replace(register).is_none());
                let preg = preg.ok_or_else(|| Error::BadRegister(format!("{register:?}")))?;
                sets[preg.class() as usize].add(preg);
                handed_out.add(preg);
            }
        }
        let positions = Vec::from_iter(listed.iter().flatten().map(|own| own.position()));
        let Names { pregs, overlaps } = Names::new(target, &by_encoding, &positions);
        let is_whole = target.classes.iter().map(|class| {
            let has =
                |preg| class.members.iter().any(|&member| pregs[usize::from(member)] == Some(preg));
            handed_out
                .into_iter()
                .filter(|preg| class.bank.map(kind_of) == Some(preg.class()))
                .all(has)
        });
        let [preferred_regs_by_class, non_preferred_regs_by_class] = sets;
        let env = MachineEnv {
            preferred_regs_by_class,
            non_preferred_regs_by_class,
            scratch_by_class: [None; 3],
            fixed_stack_slots: Vec::new(),
        };
        Ok(Self {
            env,
            is_whole: is_whole.collect(),
            pregs,
            overlaps,
            written: PRegSet::empty(),
            handed_out,
            listed,
            algorithm: Algorithm::Ion,
            context: Ctx::default(),
        })
    }

    /// Chooses one of regalloc2's algorithms. The default is `Ion`.
    #[must_use]
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// The registers that it hands out.
    pub fn env(&self) -> &MachineEnv {
        &self.env
    }

    /// regalloc2's name for a register, unless that is in no allocatable class or is the high part of another.
    pub fn preg(&self, register: M::Register) -> Option<PReg> {
        self.pregs[register.position()]
    }

    /// The same for an operand, if that is a register that is handed out.
    fn handed_out(&self, reg: Reg) -> Option<PReg> {
        self.pregs
            .get(reg.physical()?)
            .copied()
            .flatten()
            .filter(|&preg| self.handed_out.contains(preg))
    }

    fn set_of(&self, registers: &[u16]) -> PRegSet {
        let mut set = PRegSet::empty();
        registers.iter().for_each(|&own| set.union_from(self.overlaps[usize::from(own)]));
        set
    }

    /// The registers that an instruction overwrites, other than with its results.
    pub fn clobbers(&self, inst: &M) -> PRegSet {
        let mut set = self.set_of(definition(inst).defs);
        if !definition(inst).defs.is_empty() {
            let results = inst.registers().filter(|operand| operand.is_def);
            results
                .filter_map(|operand| self.preg(operand.fixed?))
                .for_each(|preg| set.remove(preg));
        }
        set
    }

    /// Appends the operands of an instruction to `operands`, each with its position among the instruction's
    /// own. Flags and physical registers are left out. `vreg` is given a register's number, and its kind if the
    /// operand has a class.
    ///
    /// A tie counts from the start of `operands`. An instruction with clobbers may stand for several, so unless it is a call it reads its operands late.
    ///
    /// # Errors
    ///
    /// If regalloc2 cannot express one of them.
    pub fn operands(
        &self,
        inst: &M,
        mut vreg: impl FnMut(u32, Option<RegClass>) -> Option<VReg>,
        operands: &mut Vec<(usize, Operand)>,
    ) -> Result<(), Error> {
        let (own, words, start) = (definition(inst), words(inst), operands.len());
        let reads_late = !inst.is_call() && self.set_of(own.defs) != PRegSet::empty();
        let is_tied = |position| {
            own.operands.iter().any(|def| matches!(def.kind, Kind::Def { tied_to: Some(to), .. } if usize::from(to) == position))
        };
        for (position, (operand, &word)) in own.operands.iter().zip(&words).enumerate() {
            let (class, kind, is_early) = match operand.kind {
                Kind::Def { class, is_early, .. } => {
                    let stated = own
                        .operands
                        .last()
                        .filter(|last| last.kind == Kind::Class)
                        .map(|_| words[words.len() - 1] as u16);
                    (class.or(stated), OperandKind::Def, is_early)
                }
                Kind::Use { class } => (class, OperandKind::Use, !reads_late || is_tied(position)),
                _ => continue,
            };
            let (reg, class) = (
                Reg::new(word as u32),
                class.map(|class| {
                    (&M::TARGET.classes[usize::from(class)], self.is_whole[usize::from(class)])
                }),
            );
            let Some(number) =
                reg.number().filter(|_| class.is_none_or(|class| class.0.bank.is_some()))
            else {
                let overlaps = reg.physical().and_then(|own| self.overlaps.get(own));
                if overlaps.is_some_and(|&set| set != PRegSet::empty()) {
                    return Err(Error::Uncopied(inst.to_string()));
                }
                continue;
            };
            let constraint = match class {
                Some((class, _))
                    if let [only] = *class.members
                        && let Some(preg) = self.preg(nth(only.into())) =>
                {
                    OperandConstraint::FixedReg(preg)
                }
                Some((_, false)) => return Err(Error::NarrowClass(inst.to_string())),
                _ => OperandConstraint::Reg,
            };
            let is_early =
                is_early || kind == OperandKind::Use && constraint != OperandConstraint::Reg;
            let vreg = vreg(number, class.and_then(|class| class.0.bank).map(kind_of))
                .ok_or_else(|| Error::BadNumber(inst.to_string()))?;
            if class
                .and_then(|class| class.0.bank)
                .is_some_and(|bank| kind_of(bank) != vreg.class())
            {
                return Err(Error::WrongKind(inst.to_string()));
            }
            operands.push((
                position,
                Operand::new(
                    vreg,
                    constraint,
                    kind,
                    if is_early { OperandPos::Early } else { OperandPos::Late },
                ),
            ));
        }
        for at in start..operands.len() {
            let (position, def) = operands[at];
            let Kind::Def { tied_to: Some(to), .. } = own.operands[position].kind else { continue };
            let Some(tied) =
                (start..operands.len()).find(|&other| operands[other].0 == usize::from(to))
            else {
                continue;
            };
            let used = operands[tied].1;
            // Where either end is fixed, both are, and regalloc2 needs no tie.
            match [def.constraint(), used.constraint()]
                .into_iter()
                .find(|&own| own != OperandConstraint::Reg)
            {
                Some(fixed) => {
                    operands[at].1 =
                        Operand::new(def.vreg(), fixed, OperandKind::Def, OperandPos::Late);
                    operands[tied].1 =
                        Operand::new(used.vreg(), fixed, OperandKind::Use, OperandPos::Early);
                }
                None => operands[at].1 = Operand::reg_reuse_def(def.vreg(), tied),
            }
        }
        Ok(())
    }

    /// Allocates the registers of a function, whose selection has given `code` and the number `registers`.
    /// It replaces the contents of `steps`, and returns how many stack slots they use.
    ///
    /// Every block must be reachable, and must come after one that leads to it. No edge may go from a block
    /// with several successors to one with several predecessors.
    ///
    /// # Errors
    ///
    /// If the code breaks one of those rules, or has an operand that regalloc2 cannot express.
    pub fn allocate(
        &mut self,
        edges: &Edges,
        code: &[M],
        registers: u32,
        steps: &mut Vec<Step<M>>,
    ) -> Result<u32, Error> {
        steps.clear();
        let function = Function::new(self, edges, code, registers)?;
        let options = RegallocOptions {
            verbose_log: false,
            validate_ssa: cfg!(debug_assertions),
            algorithm: self.algorithm,
        };
        regalloc2::run_with_ctx(&function, &self.env, &options, &mut self.context)?;
        self.rewrite(&function, code, steps);
        self.written = function.written(&self.context.output);
        Ok(self.context.output.num_spillslots as u32)
    }

    /// Whether the last function that was allocated writes a register that is handed out. A prologue saves
    /// those that calls preserve.
    pub fn has_written(&self, register: M::Register) -> bool {
        self.preg(register).is_some_and(|preg| self.written.contains(preg))
    }
}
