//! Runs a record host's hooks for the interpreter.

use matchjit_tables::{
    Hook, HookKind,
    gisel::{Check, InstSlot, Op, RendererSlot},
};

use super::{
    description::{Code, GenericOperand, MAX_PATTERNS},
    fold::Folds,
    function::Function,
    host::{Host, PartValues},
    invariants::sign_extend,
    ir::{BAD, Emitted, RecordIr},
    machine::Role,
    paths::Paths,
    selection::mark,
};
use crate::{
    Fault,
    gisel::{Inst, Ir, Recorded, State, Target, Type, related},
};

pub struct RecordTarget<'a, I, M, C> {
    host: &'a Host<I, M, C>,
    function: &'a Function<'a, I, C>,
    paths: &'a Paths,
    /// Each complex pattern of the rule, and what it gave.
    rendered: [Option<(&'a Code, PartValues)>; MAX_PATTERNS],
    /// That of the op that is being run.
    offset: u32,
}

impl<'a, I, M, C> RecordTarget<'a, I, M, C> {
    #[inline]
    pub fn new(folds: &Folds<'a, I, M, C>, paths: &'a Paths) -> Self {
        let Folds { host, function, .. } = *folds;
        Self { host, function, paths, rendered: [None; MAX_PATTERNS], offset: 0 }
    }

    /// The code of a complex pattern, and the parts that it gives for an operand if it matches.
    #[inline]
    fn parts(&self, ir: &impl Ir, id: u16, operand: (Inst, u16)) -> Option<(&'a Code, PartValues)> {
        let code @ &Code::Bound { index, .. } = self.code(HookKind::ComplexPattern, id) else {
            return None;
        };
        let (user, mut parts) = (operand.0.index() as u32, PartValues::default());
        let matches = self.host.hooks[index](self.function, user, value(ir, operand)?, &mut parts);
        (matches != 0).then_some((code, parts))
    }

    /// Whether each complex pattern that can now be tried again gives the same parts as it did before.
    #[inline]
    fn repeats_agree(&self, ir: &impl Ir, state: &State) -> bool {
        self.paths.repeats(self.offset).iter().all(|repeat| {
            let again = self.parts(ir, repeat.id, state.operand(repeat.operand));
            match self.rendered[repeat.slot.index()].zip(again) {
                Some(((Code::Bound { parts, .. }, first), (_, again))) => {
                    first[..parts.len()] == again[..parts.len()]
                }
                _ => false,
            }
        })
    }

    #[inline]
    fn code(&self, kind: HookKind, id: u16) -> &'a Code {
        let code = self.host.description.hooks.get(&Hook { kind, id });
        code.expect("rules with unbound hooks were removed")
    }

    /// Runs a hook that gives no parts. `width` is that of the constant `word`.
    #[inline]
    fn run(&self, kind: HookKind, id: u16, word: i64, width: u32) -> i64 {
        match *self.code(kind, id) {
            Code::Inline(ref expression) => expression.evaluate(sign_extend(word, width), width),
            Code::Bound { index, .. } => {
                self.host.hooks[index](self.function, 0, word, &mut PartValues::default())
            }
        }
    }

    #[inline]
    fn holds(&self, kind: HookKind, id: u16, word: Option<i64>) -> bool {
        word.is_some_and(|word| self.run(kind, id, word, 64) != 0)
    }
}

/// The width of the constant that an instruction defines.
#[inline]
fn width(ir: &impl Ir, inst: Inst) -> u32 {
    ir.operand_type(inst, 0).map_or(64, |ty| ir.shape(ty).scalar_bits.min(64))
}

/// The value in a register operand.
#[inline]
fn value(ir: &impl Ir, (inst, index): (Inst, u16)) -> Option<i64> {
    Some(ir.reg(inst, index).filter(|&reg| reg != BAD)?.0.into())
}

impl<'a, I, M, C> Target<RecordIr<'a, I, M, C>> for RecordTarget<'a, I, M, C> {
    #[inline(always)]
    fn decide(
        &mut self,
        op: &Op,
        offset: u32,
        state: &State,
        ir: &mut RecordIr<'a, I, M, C>,
    ) -> Option<bool> {
        self.offset = offset;
        Some(match *op {
            Op::Check { inst, check: Check::Bank { operand, class } } => {
                let ty = ir.type_of(state.inst(inst), operand);
                ty.is_some_and(|ty| self.host.description.is_in_class(ty, class))
            }
            // A pattern may write a constant with or without its sign, as in `(i32 0x80000000)`.
            Op::Check { inst, check: Check::Literal { operand, value } } => {
                let inst = state.inst(inst);
                let Some((record, GenericOperand::Constant(field))) = ir.described(inst, operand)
                else {
                    return None;
                };
                self.host.read(record, field) == sign_extend(value, width(ir, inst))
            }
            // A value that is folded or needed has a use, whatever its count says.
            Op::Check { inst, check: Check::NoUse {} } => {
                let value = value(ir, (state.inst(inst), 0)).filter(|_| inst == InstSlot::ROOT);
                if value.is_some_and(|value| ir.marks[value as usize] != mark::NEEDED) {
                    return None;
                }
                false
            }
            // LLVM rejects once for each instruction that cannot be folded, and so skips other rules.
            Op::SafeToFold { first, last } => {
                let root = state.inst(InstSlot::ROOT);
                let mut folded = state.insts[first.index()..=last.index()].iter();
                folded.all(|&inst| ir.is_safe_to_fold(inst, root))
            }
            Op::Relate { first, second, relation } => {
                related(relation, state.operand(first), state.operand(second), ir)
                    && self.repeats_agree(ir, state)
            }
            Op::ComplexPattern { operand, renderer, id } => {
                self.complex_pattern(ir, id, state.operand(operand), renderer)
                    && self.repeats_agree(ir, state)
            }
            _ => return None,
        })
    }

    fn configuration(&self) -> &[u64] {
        &[]
    }

    #[inline]
    fn types(&self) -> &[Type] {
        &self.host.description.table_types
    }

    #[inline]
    fn has_features(&self, set: u16) -> bool {
        self.host.description.feature_sets[usize::from(set)]
    }

    fn is_combiner(&self) -> bool {
        false
    }

    fn simple_predicate(&mut self, _: u16) -> bool {
        true
    }

    #[inline]
    fn imm_predicate(&mut self, id: u16, value: i64) -> bool {
        self.holds(HookKind::ImmPredicate, id, Some(value))
    }

    fn wide_imm_predicate(&mut self, ir: &RecordIr<'a, I, M, C>, id: u16, inst: Inst) -> bool {
        let run = |value| self.run(HookKind::WideImmPredicate, id, value, width(ir, inst));
        ir.number(inst, 1).is_some_and(|value| run(value) != 0)
    }

    fn float_imm_predicate(&mut self, ir: &RecordIr<'a, I, M, C>, id: u16, inst: Inst) -> bool {
        self.holds(HookKind::FloatImmPredicate, id, ir.number(inst, 1))
    }

    fn operand_predicate(
        &mut self,
        ir: &RecordIr<'a, I, M, C>,
        id: u16,
        operand: (Inst, u16),
        _: Recorded<'_>,
    ) -> bool {
        self.holds(HookKind::OperandPredicate, id, value(ir, operand))
    }

    fn inst_predicate(
        &mut self,
        _: &mut RecordIr<'a, I, M, C>,
        id: u16,
        inst: Inst,
        _: Recorded<'_>,
    ) -> bool {
        self.holds(HookKind::Predicate, id, Some(inst.index() as i64))
    }

    #[inline]
    fn complex_pattern(
        &mut self,
        ir: &mut RecordIr<'a, I, M, C>,
        id: u16,
        operand: (Inst, u16),
        slot: RendererSlot,
    ) -> bool {
        self.rendered[slot.index()] = self.parts(ir, id, operand);
        self.rendered[slot.index()].is_some()
    }

    fn custom_action(&mut self, _: &mut RecordIr<'a, I, M, C>, _: u16, _: Recorded<'_>) -> bool {
        false
    }

    #[inline]
    fn render(
        &mut self,
        ir: &mut RecordIr<'a, I, M, C>,
        out: Inst,
        slot: RendererSlot,
        part: Option<u16>,
    ) -> Result<(), Fault> {
        let Some((Code::Bound { parts: roles, sub_operands, .. }, words)) =
            self.rendered[slot.index()]
        else {
            unreachable!("a verified rule renders only the patterns that it has matched");
        };
        for part in part.map_or(0..roles.len(), |part| sub_operands[usize::from(part)].clone()) {
            let operand = match roles[part] {
                Role::Immediate => Emitted::Immediate(words[part]),
                role => Emitted::Value(role, ir.value(words[part] as u64)),
            };
            ir.append(out, operand);
        }
        Ok(())
    }

    #[inline]
    fn render_custom(
        &mut self,
        ir: &mut RecordIr<'a, I, M, C>,
        out: Inst,
        id: u16,
        from: Inst,
        operand: Option<u16>,
    ) -> Result<(), Fault> {
        // A renderer without an operand is applied to a constant, whose value is operand 1.
        let number = ir.number(from, operand.unwrap_or(1));
        let number = number.ok_or_else(|| Fault::new("a transform was given no immediate"))?;
        let result = if operand.is_some() {
            let own = self.host.description.immediate_width(self.offset);
            self.run(HookKind::Renderer, id, number, own)
        } else {
            self.run(HookKind::Renderer, id, number, width(ir, from))
        };
        ir.append(out, Emitted::Immediate(result));
        Ok(())
    }
}
