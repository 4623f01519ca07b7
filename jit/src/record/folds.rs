//! Translates what keeps folding from changing a function's meaning. `engine/src/record/fold.rs` has
//! the reasons.

use matchjit_engine::record::{
    Boundary, Code, Effect, Folded, GenericOperand, Opcode, mark, sign_extend,
};
use matchjit_exec::record::{data::Data, frame};
use matchjit_tables::{
    Format, Step, StepKind,
    gisel::{Check, Gisel, InstSlot, Op},
};

use super::{
    keys::Flow,
    reads::Node,
    translator::{Env, Translator},
};
use crate::graph::{BinaryOp::*, Callee, Inputs, Label, ValueId, Variable};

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

    /// If the first of `steps` checks an opcode, asks at once whether that instruction may be folded. The table asks
    /// last, when the rules below have branched in many ways, each of which would need its own way out.
    pub fn fold_early(&mut self, steps: &[Step<Gisel>], env: &mut Env<'a>) -> Flow {
        match steps[0].kind {
            StepKind::Op(Op::Check { inst, check: Check::Opcode { .. } })
                if inst != InstSlot::ROOT
                    && self.input.blocks.start_hook.is_none()
                    && self.asks_to_fold(&steps[1..], inst) =>
            {
                self.safe_to_fold(inst, inst, env)
            }
            _ => Ok(()),
        }
    }

    /// Whether `steps` call no hook and emit nothing, unless the node in `slot` may be folded.
    fn asks_to_fold(&self, steps: &[Step<Gisel>], slot: InstSlot) -> bool {
        for step in steps {
            let may_go_on = match &step.kind {
                StepKind::Op(Op::SafeToFold { first, last })
                    if (first.0..=last.0).contains(&slot.0) =>
                {
                    break;
                }
                StepKind::Op(Op::Emit(_)) => false,
                StepKind::Op(Op::RecordDef { slot: own, .. }) => *own != slot,
                // A comparison of operands may try a complex pattern again.
                StepKind::Op(Op::Relate { .. }) => self.paths.repeats(step.site.offset).is_empty(),
                StepKind::Op(op) => Gisel::hook(op).is_none_or(|hook| {
                    matches!(self.description.hooks.get(&hook), Some(Code::Inline(_)))
                }),
                StepKind::Try(body) => self.asks_to_fold(body, slot),
                StepKind::Switch(switch) => {
                    switch.blocks.iter().all(|body| self.asks_to_fold(body, slot))
                }
                StepKind::Reject => break,
            };
            if !may_go_on {
                return false;
            }
        }
        true
    }

    /// Rejects unless each of these nodes may be folded into the root.
    pub fn safe_to_fold(&mut self, first: InstSlot, last: InstSlot, env: &mut Env<'a>) -> Flow {
        let (blocks, mut open) = (self.input.blocks, Vec::new());
        let is_inner = env.node(InstSlot::ROOT).inner.is_some();
        let slots = Vec::from_iter((first.0..=last.0).filter(|slot| !env.foldable.contains(slot)));
        for slot in slots.iter().copied().map(InstSlot) {
            let node = env.node(slot);
            // Its effect, and whether it is a load that ends a block, if it can be folded but not always.
            let class = |opcode: &Opcode| match opcode.effect {
                Effect::None => Some(
                    (node.inner.is_none() && blocks.confines(opcode))
                        .then_some((Effect::None, false)),
                ),
                effect @ (Effect::Reads | Effect::Traps) if blocks.let_loads_move && !is_inner => {
                    Some(Some((effect, opcode.boundary != Boundary::No)))
                }
                _ => None,
            };
            if let Some(effect) = self.need_opcode(env, node, class)? {
                open.push((slot, effect));
            }
        }
        env.foldable.extend(slots);
        if !open.is_empty() {
            // These tests are cheaper than those below, and usually decide.
            env.constraints.test_all(&mut self.builder);
        }
        for (slot, (effect, ends_block)) in open {
            let (inst, [ask, pass]) = (env.node(slot).inst, [(); 2].map(|()| self.builder.label()));
            match effect {
                // Only the hook knows where it puts the start of a block.
                _ if blocks.start_hook.is_some() || ends_block || is_inner => {
                    self.builder.jump(ask)
                }
                Effect::None => self.share_block(inst, ask),
                _ => self.may_move(slot, effect == Effect::Traps, ask, env),
            }
            self.builder.jump(pass);
            self.builder.resume_at(ask);
            self.require_answer(Data::MAY_FOLD, &[inst, self.root]);
            self.builder.jump(pass);
            self.builder.resume_at(pass);
        }
        Ok(())
    }

    fn require_answer(&mut self, callee: Callee, arguments: &[ValueId]) {
        let call = self.builder.values.host_call(callee, arguments, &[]);
        let answer = self.builder.values.ask(call, Inputs::empty());
        self.builder.require(answer);
    }

    /// Goes on if `inst` is in the root's block. Otherwise it rejects, or goes to `ask` if that is not sure.
    fn share_block(&mut self, inst: ValueId, ask: Label) {
        let failure = if self.scan_blocks() { self.builder.exit(1) } else { ask };
        let start = self.builder.values.fixed_cell(frame::BLOCK_START);
        let is_before = self.builder.values.binary(Below, inst, start);
        self.builder.branch(is_before, 0, failure);
    }

    /// Goes on if the load or the trap in `slot` may move to the root, and rejects if not. Rare cases go to `ask`.
    fn may_move(&mut self, slot: InstSlot, may_trap: bool, ask: Label, env: &Env<'a>) {
        // The load, and the instructions through which the pattern reaches it.
        let slots = std::iter::successors(Some(slot.0), |slot| env.users.get(slot).copied());
        let chain = Vec::from_iter(
            slots
                .map(|slot| env.nodes[&slot])
                .filter(|node| node.inner.is_none() && node.inst != self.root),
        );
        let root = self.input.opcode(env.root_key);
        let ([Node { inst: load, .. }, ..], [_] | [_, _], false) =
            (&chain[..], &chain[..], root.has_lists || root.hides_arguments)
        else {
            return self.builder.jump(ask);
        };
        let (load, link) = (*load, chain[chain.len() - 1].inst);
        let mut others =
            Vec::from_iter(root.arguments.iter().map(|&source| self.argument(self.root, source)));
        let Some(position) = others.iter().position(|&argument| argument == link) else {
            return self.builder.jump(ask);
        };
        others.remove(position);
        for node in &chain {
            let is_unread = self.has_mark(node.inst, mark::UNREAD);
            self.builder.require(is_unread);
            for &other in &others {
                let is_reader =
                    self.builder.values.binary(Equal, other.min(node.inst), other.max(node.inst));
                self.builder.require_equal(is_reader, false);
            }
        }
        // Of two arguments that may trap, only the later can move. That spares the code for both at once.
        for &other in others.iter().filter(|_| may_trap && load == link) {
            let [traps, pass] = [(); 2].map(|()| self.builder.label());
            let is_like = |key: u64| {
                matches!(
                    self.input.opcode(key as u32),
                    Opcode { effect: Effect::Traps, access: Some(_), .. }
                )
            };
            let targets = Vec::from_iter(
                self.opcode_keys.iter().map(|&key| (key, if is_like(key) { traps } else { pass })),
            );
            let record = self.record(other);
            self.routes.branch(record, &targets, pass, &mut self.builder);
            self.builder.resume_at(traps);
            let is_in_order = self.builder.values.binary(Below, load.min(other), load.max(other));
            self.builder.require_equal(is_in_order, other < load);
            self.builder.jump(pass);
            self.builder.resume_at(pass);
        }
        let [far, near] = [(); 2].map(|()| self.builder.label());
        if load == link {
            let next = self.builder.values.with(Add, load, 1u64);
            let is_adjacent = self.builder.values.binary(Equal, next, self.root);
            self.builder.branch(is_adjacent, 0, near);
        }
        self.builder.jump(far);
        self.builder.resume_at(far);
        self.scan_moves(may_trap);
        self.require_answer(Data::MAY_MOVE[usize::from(may_trap)], &[load, link, self.root]);
        self.builder.jump(near);
        self.builder.resume_at(near);
    }

    /// Ends the selection with an error unless the instructions are as the rule has taken them to be.
    pub fn check_folded(&mut self, folded: &Folded, env: &mut Env<'a>) -> Flow<Checked> {
        let mut checked = Checked::default();
        for &of in &folded.operands {
            let operand = self.operand(env, of)?;
            if let GenericOperand::Argument { source, assumed: Some(ty) } = operand.operand {
                let def = self.source(operand.node.inst, source);
                self.check_type(operand.node.inst, ty, def, env)?;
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
            let rebased = self.builder.values.with(Add, value, 1u64 << (bits - 1));
            let is_extended = self.builder.values.with(Below, rebased, 1u64 << bits);
            self.builder.require_or(is_extended, self.errors.not_extended);
        }
        Ok(())
    }
}
