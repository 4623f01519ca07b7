//! Presents machine code to regalloc2.
//!
//! Each of regalloc2's instructions is a *group*: one machine instruction with the copies of physical
//! registers around it, or all the branches that end a block, between which no move may come. A copy between
//! virtual registers of one kind is no group at all, since its result is given the name of its source.

use std::ops::Range;

use regalloc2::{Block, Edit, Inst, InstRange, Operand, Output, PReg, PRegSet, RegClass, VReg};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Allocator, Edges, Error, kind_of};
use crate::machine::{Instruction, Named, Reg, classes, definition, target::Kind, words};

#[derive(Default)]
pub struct Group {
    /// Its machine instructions, without the copies.
    pub code: Range<usize>,
    pub operands: Range<usize>,
    clobbers: PRegSet,
    is_branch: bool,
    is_return: bool,
}

#[derive(Default)]
struct BasicBlock {
    /// The IR's number for it, unless it has no label.
    label: Option<u32>,
    groups: Range<usize>,
    parameters: Vec<VReg>,
    successors: SmallVec<[Block; 2]>,
    predecessors: SmallVec<[Block; 2]>,
    /// For each successor.
    arguments: SmallVec<[Vec<VReg>; 1]>,
}

#[derive(Default)]
pub struct Function {
    pub groups: Vec<Group>,
    operands: Vec<Operand>,
    /// For each of those, the index of its machine instruction and its position there, unless it stands for a copy.
    pub places: Vec<Option<(usize, usize)>>,
    blocks: Vec<BasicBlock>,
    /// The name and the kind of each virtual register, once those are known.
    vregs: Vec<Option<VReg>>,
    vreg_count: usize,
}

/// The state of one pass over the code.
struct Reader<'a, M: Instruction> {
    allocator: &'a Allocator<M>,
    edges: &'a Edges,
    code: &'a [M],
    function: Function,
    /// The classes of all registers, once one has been read that nothing before has given a kind.
    classes: Vec<Option<M::Class>>,
    /// The copies to physical registers that no instruction has taken yet, each with its index.
    copied: Vec<(PReg, VReg, usize)>,
    /// The physical registers that a copy may read: those that the last group has set.
    readable: PRegSet,
    /// Each edge: its source, its target's label or `None` for the next block, and its arguments.
    jumps: Vec<(usize, Option<u32>, Vec<VReg>)>,
    /// How many edges lead to each label so far, the position of the first in `jumps`, and the source of the last.
    arrivals: FxHashMap<u32, (usize, usize, usize)>,
    own: Vec<(usize, Operand)>,
}

impl Function {
    pub fn new<M: Instruction>(
        allocator: &Allocator<M>,
        edges: &Edges,
        code: &[M],
        registers: u32,
    ) -> Result<Self, Error> {
        let function =
            Self { vregs: vec![None; (registers as usize).min(VReg::MAX)], ..Self::default() };
        let (classes, copied, jumps, arrivals, own) = Default::default();
        let readable = allocator.handed_out;
        let mut reader = Reader {
            allocator,
            edges,
            code,
            function,
            classes,
            copied,
            readable,
            jumps,
            arrivals,
            own,
        };
        // The entry has no predecessor, so a label at the start begins a second block. Its first group sets the
        // registers that hold the function's parameters.
        reader.function.blocks.push(BasicBlock::default());
        reader.open_group(0);
        (0..code.len()).try_for_each(|index| reader.instruction(index))?;
        reader.finish()
    }

    /// The registers that its instructions and their moves write, in this allocation.
    pub fn written(&self, output: &Output) -> PRegSet {
        let mut written = PRegSet::empty();
        self.groups.iter().for_each(|group| written.union_from(group.clobbers));
        let defs = self
            .operands
            .iter()
            .zip(&output.allocs)
            .filter(|own| own.0.kind() == regalloc2::OperandKind::Def);
        let moves = output.edits.iter().map(|(_, Edit::Move { to, .. })| to);
        defs.map(|def| def.1)
            .chain(moves)
            .filter_map(|to| to.as_reg())
            .for_each(|preg| written.add(preg));
        written
    }
}

impl<M: Instruction> Reader<'_, M> {
    fn group(&mut self) -> &mut Group {
        self.function.groups.last_mut().expect("the entry has a group")
    }

    fn open_group(&mut self, index: usize) {
        let (operands, function) = (self.function.operands.len(), &mut self.function);
        function.groups.push(Group {
            code: index..index,
            operands: operands..operands,
            ..Group::default()
        });
        function.blocks.last_mut().expect("there is an entry").groups.end = function.groups.len();
    }

    fn push(&mut self, operand: Operand, place: Option<(usize, usize)>) {
        self.function.operands.push(operand);
        self.function.places.push(place);
        self.group().operands.end += 1;
    }

    fn vreg(&mut self, number: u32, kind: Option<RegClass>) -> Option<VReg> {
        if let Some(known) = *self.function.vregs.get(number as usize)? {
            return Some(known);
        }
        let kind = kind.or_else(|| {
            if self.classes.is_empty() {
                self.classes = classes(self.code, self.function.vregs.len() as u32);
            }
            M::TARGET.classes[self.classes[number as usize]?.position()].bank.map(kind_of)
        });
        // Most numbers are those of folded instructions, and regalloc2 would spend time on each.
        let vreg = VReg::new(self.function.vreg_count, kind.unwrap_or(RegClass::Int));
        self.function.vreg_count += 1;
        Some(*self.function.vregs[number as usize].insert(vreg))
    }

    fn instruction(&mut self, index: usize) -> Result<(), Error> {
        let inst = &self.code[index];
        let (name, is_ended) = (definition(inst).name, self.group().is_branch);
        if name == "LABEL" {
            let is_first = index == 0 && !self.is_target(words(inst)[0] as u32);
            if is_first {
                self.function.blocks[0].label = Some(words(inst)[0] as u32);
                self.group().code.end = 1;
                return Ok(());
            }
            return self.start_block(index, Some(words(inst)[0] as u32));
        }
        if is_ended && !inst.is_terminator() || self.group().is_return {
            self.start_block(index, None)?;
        }
        if matches!(name, "COPY" | "EXTRACT_SUBREG" | "SUBREG_TO_REG") && self.copy(index)? {
            return Ok(());
        }
        if !self.group().is_branch {
            self.open_group(index);
        }
        self.operands(index)?;
        let (clobbers, group) = (self.allocator.clobbers(inst), self.group());
        group.code.end = index + 1;
        group.clobbers.union_from(clobbers);
        self.readable = clobbers;
        if inst.is_terminator() || inst.is_barrier() {
            let source = self.function.blocks.len() - 1;
            for (operand, word) in definition(inst).operands.iter().zip(words(inst)) {
                if operand.kind == Kind::Block {
                    self.jump(Some(word as u32))?;
                }
            }
            let leaves = inst.is_barrier() && self.jumps.last().is_none_or(|jump| jump.0 != source);
            if leaves && inst.is_branch() {
                return Err(Error::NoTarget(inst.to_string()));
            }
            (self.group().is_branch, self.group().is_return) = (!leaves, leaves);
        }
        Ok(())
    }

    fn is_target(&self, label: u32) -> bool {
        let has_label = |inst: &M| {
            definition(inst)
                .operands
                .iter()
                .zip(words(inst))
                .any(|(own, word)| own.kind == Kind::Block && word == i64::from(label))
        };
        self.code.iter().filter(|inst| inst.is_branch()).any(has_label)
    }

    fn operands(&mut self, index: usize) -> Result<(), Error> {
        let (inst, allocator, start) =
            (&self.code[index], self.allocator, self.group().operands.len());
        // A tie counts from the start of the group.
        let mut own = std::mem::take(&mut self.own);
        own.clear();
        own.extend(
            self.function.operands[self.function.operands.len() - start..]
                .iter()
                .map(|&operand| (usize::MAX, operand)),
        );
        allocator.operands(inst, |number, kind| self.vreg(number, kind), &mut own)?;
        own[start..]
            .iter()
            .for_each(|&(position, operand)| self.push(operand, Some((index, position))));

        let (takes_all, mut uses) =
            (inst.is_call() || inst.is_return(), allocator.set_of(definition(inst).uses));
        for (preg, vreg, copy) in std::mem::take(&mut self.copied) {
            if takes_all || uses.contains(preg) {
                self.push(Operand::reg_fixed_use(vreg, preg), None);
                uses.remove(preg);
            } else {
                self.copied.push((preg, vreg, copy));
            }
        }
        for (_, operand) in
            own[start..].iter().filter(|own| own.1.kind() == regalloc2::OperandKind::Use)
        {
            if let regalloc2::OperandConstraint::FixedReg(preg) = operand.constraint() {
                uses.remove(preg);
            }
        }
        self.own = own;
        if takes_all || uses == PRegSet::empty() {
            Ok(())
        } else {
            Err(Error::Uncopied(inst.to_string()))
        }
    }

    /// Deals with `COPY` or its kin if that needs no instruction, and says whether it has.
    fn copy(&mut self, index: usize) -> Result<bool, Error> {
        let (inst, allocator) = (&self.code[index], self.allocator);
        let (words, mut operands) = (words(inst), definition(inst).operands.iter());
        let source = operands
            .clone()
            .position(|own| matches!(own.kind, Kind::Use { .. }))
            .expect("a copy has a source");
        let part = operands
            .position(|own| own.kind == Kind::SubRegister)
            .map_or(0, |at| words[at] as usize);
        let [to, from] = [words[0], words[source]].map(|word| Reg::new(word as u32));
        let kind = M::TARGET.classes[words[words.len() - 1] as usize].bank.map(kind_of);
        let bad_number = || Error::BadNumber(inst.to_string());
        match (to.number(), from.number(), allocator.handed_out(to), allocator.handed_out(from)) {
            _ if M::TARGET.sub_register_offsets[part] != 0 => return Ok(false),
            (Some(to), Some(from), ..) => {
                let from = self
                    .vreg(from, None)
                    .filter(|_| (to as usize) < self.function.vregs.len())
                    .ok_or_else(bad_number)?;
                if Some(from.class()) != kind {
                    return Ok(false);
                }
                self.function.vregs[to as usize] = Some(from);
            }
            (_, Some(from), Some(preg), _) => {
                let vreg = self.vreg(from, Some(preg.class())).ok_or_else(bad_number)?;
                if vreg.class() != preg.class() {
                    return Ok(false);
                }
                self.copied.retain(|copy| copy.0 != preg);
                self.copied.push((preg, vreg, index));
            }
            (Some(to), _, _, Some(preg))
                if self.readable.contains(preg) && kind == Some(preg.class()) =>
            {
                let vreg = self.vreg(to, kind).ok_or_else(bad_number)?;
                self.push(Operand::reg_fixed_def(vreg, preg), None);
                self.group().clobbers.remove(preg);
                self.readable.remove(preg);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Adds an edge from the current block.
    fn jump(&mut self, label: Option<u32>) -> Result<(), Error> {
        let mut arguments = Vec::new();
        if let Some(label) = label {
            let (source, has_parameters) =
                (self.function.blocks.len() - 1, !self.edges.parameters_of(label).is_empty());
            let arrivals = self.arrivals.entry(label).or_insert((0, self.jumps.len(), usize::MAX));
            // A jump table may name a block many times, and that is one edge.
            if std::mem::replace(&mut arrivals.2, source) == source && !has_parameters {
                return Ok(());
            }
            let values =
                self.edges.arguments_of(label, arrivals.0).ok_or(Error::BadArguments(label))?;
            arrivals.0 += 1;
            arguments = values
                .iter()
                .map(|&value| self.vreg(value, None))
                .collect::<Option<_>>()
                .ok_or(Error::BadBlock(label))?;
        }
        self.jumps.push((self.function.blocks.len() - 1, label, arguments));
        Ok(())
    }

    fn end_block(&mut self, index: usize) -> Result<(), Error> {
        if let Some(&(.., copy)) = self.copied.first() {
            return Err(Error::Uncopied(self.code[copy].to_string()));
        }
        let last = self.group().code.clone().last();
        if last.is_some_and(|last| self.code[last].is_barrier()) {
            return Ok(());
        }
        if !self.group().is_branch {
            self.open_group(index);
        }
        if index == self.code.len() {
            self.group().is_return = !self.group().is_branch;
            return Ok(());
        }
        self.group().is_branch = true;
        self.jump(None)
    }

    fn start_block(&mut self, index: usize, label: Option<u32>) -> Result<(), Error> {
        self.end_block(index)?;
        let mut parameters = Vec::new();
        if let Some(label) = label {
            // A parameter is of the kind of the first argument for it.
            let first = self
                .arrivals
                .get(&label)
                .map(|arrivals| self.jumps[arrivals.1].2.clone())
                .unwrap_or_default();
            for (position, &value) in self.edges.parameters_of(label).iter().enumerate() {
                let kind = first.get(position).map(|argument| argument.class());
                parameters.push(self.vreg(value, kind).ok_or(Error::BadBlock(label))?);
            }
        }
        let start = self.function.groups.len();
        self.function.blocks.push(BasicBlock {
            label,
            groups: start..start,
            parameters,
            ..BasicBlock::default()
        });
        self.open_group(index);
        self.group().code.end += usize::from(label.is_some());
        self.readable = PRegSet::empty();
        Ok(())
    }

    fn finish(mut self) -> Result<Function, Error> {
        self.end_block(self.code.len())?;
        let (blocks, mut positions) = (&mut self.function.blocks, FxHashMap::default());
        for (position, label) in
            blocks.iter().enumerate().filter_map(|(position, block)| Some((position, block.label?)))
        {
            positions.insert(label, position).map_or(Ok(()), |_| Err(Error::BadBlock(label)))?;
        }
        for (source, label, arguments) in self.jumps {
            let target = label.map_or(Ok(source + 1), |label| {
                positions.get(&label).copied().ok_or(Error::BadBlock(label))
            })?;
            if !arguments
                .iter()
                .map(|own| own.class())
                .eq(blocks[target].parameters.iter().map(|own| own.class()))
            {
                return Err(Error::BadArguments(blocks[target].label.unwrap_or_default()));
            }
            blocks[source].successors.push(Block::new(target));
            blocks[source].arguments.push(arguments);
            blocks[target].predecessors.push(Block::new(source));
        }
        let is_reached = |(at, block): &(usize, &BasicBlock)| {
            *at == 0 || block.predecessors.iter().any(|own| own.index() < *at)
        };
        let start = |block: &BasicBlock| {
            self.code[self.function.groups[block.groups.start].code.start].to_string()
        };
        if let Some((_, block)) = blocks.iter().enumerate().find(|block| !is_reached(block)) {
            return Err(Error::Unreachable(start(block)));
        }
        let forks = |block: &Block| blocks[block.index()].successors.len() > 1;
        if let Some(block) = blocks
            .iter()
            .find(|own| own.predecessors.len() > 1 && own.predecessors.iter().any(forks))
        {
            return Err(Error::CriticalEdge(start(block)));
        }
        Ok(self.function)
    }
}

impl regalloc2::Function for Function {
    fn num_insts(&self) -> usize {
        self.groups.len()
    }

    fn num_blocks(&self) -> usize {
        self.blocks.len()
    }

    fn entry_block(&self) -> Block {
        Block::new(0)
    }

    fn block_insns(&self, block: Block) -> InstRange {
        let groups = &self.blocks[block.index()].groups;
        InstRange::new(Inst::new(groups.start), Inst::new(groups.end))
    }

    fn block_succs(&self, block: Block) -> &[Block] {
        &self.blocks[block.index()].successors
    }

    fn block_preds(&self, block: Block) -> &[Block] {
        &self.blocks[block.index()].predecessors
    }

    fn block_params(&self, block: Block) -> &[VReg] {
        &self.blocks[block.index()].parameters
    }

    fn is_ret(&self, inst: Inst) -> bool {
        self.groups[inst.index()].is_return
    }

    fn is_branch(&self, inst: Inst) -> bool {
        self.groups[inst.index()].is_branch
    }

    fn branch_blockparams(&self, block: Block, _: Inst, successor: usize) -> &[VReg] {
        &self.blocks[block.index()].arguments[successor]
    }

    fn inst_operands(&self, inst: Inst) -> &[Operand] {
        &self.operands[self.groups[inst.index()].operands.clone()]
    }

    fn inst_clobbers(&self, inst: Inst) -> PRegSet {
        self.groups[inst.index()].clobbers
    }

    fn num_vregs(&self) -> usize {
        self.vreg_count
    }

    fn spillslot_size(&self, _: RegClass) -> usize {
        1
    }
}
