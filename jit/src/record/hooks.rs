//! Translates the calls of predicates and complex patterns.

use matchjit_engine::record::{Code, MAX_PARTS, MAX_PATTERNS, Part};
use matchjit_exec::record::{data::Data, frame};
use matchjit_tables::{Hook, HookKind, gisel::RendererSlot};

use super::{
    keys::Flow,
    problem::Problem,
    reads::{Located, Node},
    translator::{Env, Pattern, Translator},
};
use crate::graph::{BinaryOp::*, Clobbers, HostCall, Inputs, Slot, ValueId, Variable};

/// An operand as a complex pattern is given it.
struct Argument {
    /// The index of the instruction that has it.
    user: ValueId,
    node: Node,
    /// See [`Part::HAS_CONSTANT`].
    word: ValueId,
    constant: Option<ValueId>,
}

impl<'a> Translator<'a> {
    /// The code of a hook, unless the host lacks it.
    pub fn code(&mut self, kind: HookKind, id: u16, env: &mut Env<'a>) -> Option<&'a Code> {
        let code = self.description.hooks.get(&Hook { kind, id });
        env.hooks.push(Hook { kind, id });
        if code.is_none() {
            self.lacks(env, Problem::UnboundHook(Hook { kind, id }));
        }
        code
    }

    /// The width of the constant that an instruction defines, if the hook's code asks for that.
    pub fn width(&mut self, kind: HookKind, id: u16, inst: Node, env: &mut Env<'a>) -> Flow<u32> {
        let code = self.description.hooks.get(&Hook { kind, id });
        if !matches!(code, Some(Code::Inline(expression)) if expression.needs_width()) {
            return Ok(64);
        }
        self.result_width(inst, env)
    }

    /// The call of a bound hook, which puts its parts, if it has any, in `slot`.
    pub fn hook_call(
        &mut self,
        hook: usize,
        inst: ValueId,
        word: ValueId,
        slot: usize,
    ) -> HostCall {
        let values = &mut self.builder.values;
        let (data, frame) = (values.variable(Variable::Data), values.frame());
        let address = values.with(Add, data, self.findings.data.closure(hook));
        let closure = values.load(address, 8);
        let parts = values.with(Add, frame, frame::part(slot, 0).0);
        values.host_call(Data::thunk(hook), &[closure, inst, word, parts], &[])
    }

    pub fn predicate(
        &mut self,
        kind: HookKind,
        id: u16,
        word: ValueId,
        width: u32,
        env: &mut Env<'a>,
    ) {
        match self.code(kind, id, env) {
            Some(Code::Inline(expression)) => {
                let width = self.builder.values.constant(width);
                let holds = self.builder.values.expression(expression, word, width);
                self.builder.require_each(holds);
            }
            Some(&Code::Bound { index, .. }) => {
                env.constraints.test_all(&mut self.builder);
                let no_inst = self.builder.values.constant(0u64);
                let call = self.hook_call(index, no_inst, word, 0);
                self.builder.try_call(call, Clobbers::always(Inputs::empty()));
            }
            Some(Code::Condition(_)) | None => {}
        }
    }

    fn pattern_argument(&mut self, operand: Located, env: &mut Env<'a>) -> Flow<Argument> {
        let node = self.require_definition(operand, env)?;
        let (word, constant) = self.as_sum(node, env)?;
        Ok(Argument { user: operand.node.inst, node, word, constant })
    }

    fn as_sum(&mut self, node: Node, env: &mut Env<'a>) -> Flow<(ValueId, Option<ValueId>)> {
        let Some(key) = node.inner else { return Ok((node.inst, None)) };
        let operands = &self.input.opcode(key).operands;
        if let number @ Some(_) = self.number(Located { node, operand: operands[1] }, env)? {
            return Ok((
                self.builder.values.constant((Part::HAS_CONSTANT | Part::HAS_NO_VALUE) as u64),
                number,
            ));
        }
        let mut side = |index: usize| {
            let side = self.require_definition(Located { node, operand: operands[index] }, env)?;
            self.as_sum(side, env)
        };
        let ((base, first), (_, second)) = (side(1)?, side(2)?);
        let values = &mut self.builder.values;
        let sum = first
            .into_iter()
            .chain(second)
            .reduce(|first, second| values.binary(Add, first, second));
        Ok((values.with(Or, base, Part::HAS_CONSTANT as u64), sum))
    }

    pub fn complex_pattern(
        &mut self,
        operand: Located,
        slot: RendererSlot,
        id: u16,
        env: &mut Env<'a>,
    ) -> Flow {
        let argument = self.pattern_argument(operand, env)?;
        // All that can fork comes before the call, which must not be made twice.
        for repeat in self.paths.clone().repeats(self.builder.offset) {
            let operand = self.operand(env, repeat.operand)?;
            self.pattern_argument(operand, env)?;
        }
        if slot.index() >= MAX_PATTERNS {
            self.lacks(env, Problem::Unsupported("has too many complex patterns"));
        } else if let Some(&Code::Bound { index, ref parts, ref sub_operands }) =
            self.code(HookKind::ComplexPattern, id, env)
        {
            self.try_pattern(index, &argument, slot.index(), env);
            env.patterns[slot.index()] =
                Some(Pattern { id, hook: index, argument: argument.node, parts, sub_operands });
        }
        Ok(())
    }

    /// Rejects unless a complex pattern's hook matches, and has it put its parts in `slot`.
    fn try_pattern(&mut self, hook: usize, argument: &Argument, slot: usize, env: &mut Env<'a>) {
        env.constraints.test_all(&mut self.builder);
        self.builder.store(
            &mut argument.constant.map(|constant| Slot::new(frame::part(slot, 0), constant)),
        );
        let call = self.hook_call(hook, argument.user, argument.word, slot);
        let cells = (0..MAX_PARTS).map(|part| Inputs::cell(frame::part(slot, part)));
        self.builder.try_call(call, Clobbers::always(cells.collect()));
    }

    /// Rejects unless each complex pattern that can now be tried again gives the same parts.
    pub fn repeats(&mut self, env: &mut Env<'a>) -> Flow {
        let mut all = Vec::new();
        for repeat in self.paths.clone().repeats(self.builder.offset) {
            // Without parts the pattern has a problem, which has been noted.
            let Some(&Some(pattern)) = env.patterns.get(repeat.slot.index()) else { continue };
            let operand = self.operand(env, repeat.operand)?;
            all.push((pattern, repeat.slot.index(), self.pattern_argument(operand, env)?));
        }
        for (pattern, slot, argument) in all {
            self.try_pattern(pattern.hook, &argument, frame::REPEATED, env);
            for part in 0..pattern.parts.len() {
                let [first, again] = [slot, frame::REPEATED]
                    .map(|slot| self.builder.values.cell(frame::part(slot, part)));
                self.require_equal_values(first, again);
            }
        }
        Ok(())
    }
}
