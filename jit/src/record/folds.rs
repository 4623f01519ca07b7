//! Translates what keeps folding from changing a function's meaning. `engine/src/record/fold.rs` has
//! the reasons.

use matchjit_engine::record::{Effect, Folded, GenericOperand, Opcode, Source};
use matchjit_exec::record::data::DataLayout;
use matchjit_tables::gisel::InstSlot;

use super::{
    keys::Flow,
    translator::{Env, Translator},
};
use crate::graph::{BinaryOp::*, Inputs, ValueId, Variable};

/// What is known of the instructions that a rule folds, once they have been checked.
#[derive(Default)]
pub struct Checked {
    /// The arguments that are known to come before their instructions.
    pub earlier: Vec<ValueId>,
    /// The loads and traps, each with its effect.
    pub effects: Vec<(ValueId, Effect)>,
    /// Those, and the instructions between them and the root. None may be selected again.
    pub taken: Vec<ValueId>,
}

fn sources(opcode: &Opcode) -> Vec<Source> {
    opcode.arguments().collect()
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

    /// Rejects unless each of these instructions may be folded into the root.
    pub fn safe_to_fold(&mut self, first: InstSlot, last: InstSlot, env: &mut Env<'a>) -> Flow {
        let (blocks, mut open) = (self.description.blocks, Vec::new());
        for slot in first.0..=last.0 {
            let inst = env.inst(InstSlot(slot));
            // Whether it is a load or a trap, if it can be folded but not always.
            let class = |opcode: &Opcode| match opcode.effect {
                Effect::None => Some(blocks.confines(opcode).then_some(false)),
                Effect::Reads | Effect::Traps => blocks.let_loads_move.then_some(Some(true)),
                _ => None,
            };
            open.extend(self.need_opcode(env, inst, class)?.map(|has_effect| (inst, has_effect)));
        }
        if !open.is_empty() {
            // These tests are cheaper than a call, and usually decide.
            env.constraints.test_all(&mut self.builder);
        }
        for (inst, has_effect) in open {
            let values = &mut self.builder.values;
            let call = values.host_call(DataLayout::MAY_FOLD, &[inst, self.root], &[]);
            let mut answer = values.ask(call, Inputs::empty());
            // Only the hook can put the start of a block between two neighbours.
            if blocks.start_hook.is_none() {
                let next = values.with(Add, inst, 1u64);
                let is_adjacent = values.binary(Equal, next, self.root);
                let if_adjacent =
                    if has_effect { self.has_one_reader(inst, env) } else { values.constant(true) };
                answer = self.builder.values.either(is_adjacent, if_adjacent, answer);
            }
            self.builder.require(answer);
        }
        Ok(())
    }

    /// Whether one operand of the root reads `inst`, and nothing after the root does.
    fn has_one_reader(&mut self, inst: ValueId, env: &Env<'a>) -> ValueId {
        let root = self.description.opcode(env.root_key);
        let mut readers = self.builder.values.constant(root.hides_arguments);
        for source in root.arguments().filter(|_| !root.hides_arguments) {
            let argument = self.argument(self.root, source);
            let is_reader = self.builder.values.binary(Equal, argument, inst);
            readers = self.builder.values.binary(Add, is_reader, readers);
        }
        let is_unread = self.has_mark(inst, matchjit_engine::record::mark::UNREAD);
        let has_one = self.builder.values.with(Equal, readers, 1u64);
        self.builder.values.binary(And, is_unread, has_one)
    }

    /// Ends the selection with an error unless the instructions are as the rule has taken them to be.
    pub fn check_folded(&mut self, folded: &Folded, env: &mut Env<'a>) -> Flow<Checked> {
        let (description, mut checked) = (self.description, Checked::default());
        for &of in &folded.operands {
            let operand = self.operand(env, of)?;
            if let GenericOperand::Argument { source, has_result_type: true } = operand.operand {
                let (user, def) = (operand.inst, self.argument(operand.inst, source));
                let [own, found] = [user, def].map(|inst| self.subject(inst, description.ty));
                let own = env.constraints.decide(&own, |key| description.value_type(key))?;
                let is_alike = |key| description.are_alike(own, description.value_type(key));
                env.constraints.insist(&found, is_alike, self.errors.wrong_type, &mut self.builder);
            }
        }
        let insts = Vec::from_iter(folded.insts.iter().map(|&slot| env.inst(slot)));
        for (&inst, &slot) in insts.iter().zip(&folded.insts) {
            let (sources, effect) =
                self.decide_opcode(env, inst, |opcode| (sources(opcode), opcode.effect))?;
            for source in sources {
                let argument = self.argument(inst, source);
                let is_earlier = self.builder.values.binary(Below, argument, inst);
                self.builder.require_or(is_earlier, self.errors.bad_argument);
                checked.earlier.push(argument);
            }
            if matches!(effect, Effect::Reads | Effect::Traps) {
                checked.effects.push((inst, effect));
                checked.taken.extend(folded.chain(slot).map(|link| env.inst(link)));
            }
        }
        insts
            .into_iter()
            .chain([self.root])
            .try_for_each(|inst| self.check_extension(inst, env))?;
        Ok(checked)
    }

    fn check_extension(&mut self, inst: ValueId, env: &mut Env<'a>) -> Flow {
        let Some(field) = self.decide_opcode(env, inst, |opcode| opcode.constant)? else {
            return Ok(());
        };
        let (bits, range) = (self.width_of(inst, env)?, field.range());
        let fits = |&end: &i64| matchjit_engine::record::sign_extend(end, bits) == end;
        if !fits(range.start()) || !fits(range.end()) {
            let value = self.read(inst, field);
            let extended = self.sign_extend(value, bits);
            let is_extended = self.builder.values.binary(Equal, extended, value);
            self.builder.require_or(is_extended, self.errors.not_extended);
        }
        Ok(())
    }
}
