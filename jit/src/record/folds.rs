//! Translates what keeps folding from changing a function's meaning. `engine/src/record/fold.rs` has
//! the reasons.

use matchjit_engine::record::{
    Boundary, Effect, Folded, GenericOperand, MAX_FOLD_DISTANCE, Opcode, mark, sign_extend,
};
use matchjit_exec::record::data::Data;
use matchjit_tables::gisel::InstSlot;

use super::{
    keys::Flow,
    lookup::tag_count,
    reads::Node,
    translator::{Env, Translator},
};
use crate::graph::{BinaryOp::*, Inputs, Label, Scan, ValueId, Variable};

/// What is known of the instructions that a rule folds, once they have been checked.
#[derive(Default)]
pub struct Checked {
    /// The arguments that are known to come before their instructions.
    pub earlier: Vec<ValueId>,
    /// Whether any of them may trap.
    pub may_trap: bool,
    /// The loads and traps, and the instructions between them and the root. None may be selected again.
    pub taken: Vec<ValueId>,
}

impl<'a> Translator<'a> {
    /// The address of a value's mark.
    pub fn mark_address(&mut self, value: ValueId) -> ValueId {
        let marks = self.builder.values.variable(Variable::Marks);
        self.builder.values.binary(Add, marks, value)
    }

    /// Whether a value has this mark.
    pub fn has_mark(&mut self, value: ValueId, mark: u8) -> ValueId {
        let address = self.mark_address(value);
        let found = self.builder.values.load(address, 1);
        self.builder.values.with(Equal, found, mark)
    }

    /// Rejects unless each of these nodes may be folded into the root.
    pub fn safe_to_fold(&mut self, first: InstSlot, last: InstSlot, env: &mut Env<'a>) -> Flow {
        let (blocks, mut open) = (self.input.blocks, Vec::new());
        let lets_loads_move = blocks.let_loads_move && env.node(InstSlot::ROOT).inner.is_none();
        for node in Vec::from_iter((first.0..=last.0).map(|slot| env.node(InstSlot(slot)))) {
            // Whether it is a load or a trap, if it can be folded but not always.
            let class = |opcode: &Opcode| match opcode.effect {
                Effect::None => {
                    Some((node.inner.is_none() && blocks.confines(opcode)).then_some(false))
                }
                Effect::Reads | Effect::Traps => lets_loads_move.then_some(Some(true)),
                _ => None,
            };
            open.extend(
                self.need_opcode(env, node, class)?.map(|has_effect| (node.inst, has_effect)),
            );
        }
        if !open.is_empty() {
            // These tests are cheaper than those below, and usually decide.
            env.constraints.test_all(&mut self.builder);
        }
        for (inst, has_effect) in open {
            let [ask, pass] = [(); 2].map(|()| self.builder.label());
            // Only the hook knows where it puts the start of a block.
            match (blocks.start_hook, has_effect) {
                (Some(_), _) => self.builder.jump(ask),
                (None, true) => self.quick_move(inst, ask, env),
                (None, false) => self.quick_share_block(inst, ask),
            }
            self.builder.jump(pass);
            self.builder.resume_at(ask);
            let call = self.builder.values.host_call(Data::MAY_FOLD, &[inst, self.root], &[]);
            let answer = self.builder.values.ask(call, Inputs::empty());
            self.builder.require(answer);
            self.builder.jump(pass);
            self.builder.resume_at(pass);
        }
        Ok(())
    }

    /// Goes on if `inst` is near the root and no tag between them may end a block, and else to `ask`.
    fn quick_share_block(&mut self, inst: ValueId, ask: Label) {
        let (input, are_described) = (self.input, self.input.blocks.are_described);
        let may_end = |opcode: &Opcode| match opcode.boundary {
            Boundary::No => 0,
            Boundary::Maybe => u8::from(!are_described),
            Boundary::Yes => 1,
        };
        let table = self.boundaries.unwrap_or_else(|| self.tag_table(may_end));
        self.boundaries = Some(table);
        let (first, last, tag) = (self.record(inst), self.record(self.root), input.decode.field);
        let stride = self.sizes.inst;
        let scan = Scan {
            first,
            last,
            stride,
            most: MAX_FOLD_DISTANCE,
            tag,
            entries: tag_count(&input.decode),
            table,
        };
        let may_break = self.builder.values.scan(scan);
        self.builder.branch(may_break, 0, ask);
    }

    /// Rejects or goes on where that is soon decided for a load or a trap, and else goes to `ask`.
    fn quick_move(&mut self, inst: ValueId, ask: Label, env: &Env<'a>) {
        let is_unread = self.has_mark(inst, mark::UNREAD);
        self.builder.require(is_unread);
        let next = self.builder.values.with(Add, inst, 1u64);
        let is_adjacent = self.builder.values.binary(Equal, next, self.root);
        self.builder.require_or(is_adjacent, ask);
        // The pattern leads from the root to its neighbour, so one argument at least names that.
        let root = self.input.opcode(env.root_key);
        if root.arguments.len() > 1 && !root.hides_arguments {
            let mut readers = self.builder.values.constant(0u64);
            for &source in &root.arguments {
                let argument = self.argument(self.root, source);
                let is_reader = self.builder.values.binary(Equal, argument, inst);
                readers = self.builder.values.binary(Add, is_reader, readers);
            }
            self.builder.require_equal(readers, 1u64);
        }
    }

    /// Ends the selection with an error unless the instructions are as the rule has taken them to be.
    pub fn check_folded(&mut self, folded: &Folded, env: &mut Env<'a>) -> Flow<Checked> {
        let (input, mut checked) = (self.input, Checked::default());
        for &of in &folded.operands {
            let operand = self.operand(env, of)?;
            if let GenericOperand::Argument { source, assumed: Some(ty) } = operand.operand {
                let (own, def) = (
                    self.named_type(operand.node.inst, ty, env),
                    self.source(operand.node.inst, source),
                );
                let own = env.constraints.decide(&own.subject, |key| own.meaning(input, key))?;
                let found = self.type_of(def, env);
                let is_alike = |key| input.are_alike(own, found.meaning(input, key));
                env.constraints.insist(
                    &found.subject,
                    is_alike,
                    self.errors.wrong_type,
                    &mut self.builder,
                );
            }
        }
        let nodes = Vec::from_iter(folded.insts.iter().map(|&slot| env.node(slot)));
        for (&node, &slot) in nodes.iter().zip(&folded.insts) {
            let (sources, effect) =
                self.decide_opcode(env, node, |opcode| (&opcode.arguments, opcode.effect))?;
            for &source in sources {
                let argument = self.argument(node.inst, source);
                if node.inst != self.root || !env.valid.contains(&argument) {
                    let is_earlier = self.builder.values.binary(Below, argument, node.inst);
                    self.builder.require_or(is_earlier, self.errors.bad_argument);
                }
                checked.earlier.push(argument);
            }
            if matches!(effect, Effect::Reads | Effect::Traps) {
                checked.may_trap |= effect == Effect::Traps;
                // An inner node has no mark.
                let links = folded
                    .chain(slot)
                    .map(|link| env.node(link))
                    .filter(|link| link.inner.is_none());
                checked.taken.extend(links.map(|link| link.inst));
            }
        }
        let root = env.node(InstSlot::ROOT);
        nodes.into_iter().chain([root]).try_for_each(|node| self.check_extension(node, env))?;
        Ok(checked)
    }

    fn check_extension(&mut self, node: Node, env: &mut Env<'a>) -> Flow {
        let Some(field) =
            self.decide_opcode(env, node, |opcode| opcode.constant.filter(|_| !opcode.wraps))?
        else {
            return Ok(());
        };
        let (bits, range) = (self.width_of(node, env)?, field.range());
        if [range.start(), range.end()].iter().any(|&&end| sign_extend(end, bits) != end) {
            let value = self.read(node.inst, field);
            let extended = self.sign_extend(value, bits);
            let is_extended = self.builder.values.binary(Equal, extended, value);
            self.builder.require_or(is_extended, self.errors.not_extended);
        }
        Ok(())
    }
}
