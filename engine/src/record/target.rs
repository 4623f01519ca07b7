//! Runs a record host's hooks for the interpreter.

use matchjit_tables::{Hook, HookKind, gisel::RendererSlot};

use super::{
    description::{Code, MAX_PATTERNS},
    function::Function,
    host::{Host, Parts},
    ir::{BAD, Emitted, RecordIr},
    machine::Role,
};
use crate::{
    Fault,
    gisel::{Inst, Ir, Recorded, Target, Type},
};

pub struct RecordTarget<'a, I, M, C> {
    pub host: &'a Host<I, M, C>,
    pub function: &'a Function<'a, I, C>,
    /// What each complex pattern of the rule gave.
    pub rendered: [(&'a [Role], Parts); MAX_PATTERNS],
}

impl<'a, I, M, C> RecordTarget<'a, I, M, C> {
    #[inline]
    fn code(&self, kind: HookKind, id: u16) -> &'a Code {
        let code = self.host.description.hooks.get(&Hook { kind, id });
        code.expect("rules with unbound hooks were removed")
    }

    /// Runs a hook that gives no parts. `width` is that of the constant `word`.
    #[inline]
    fn run(&self, kind: HookKind, id: u16, word: i64, width: u32) -> i64 {
        match *self.code(kind, id) {
            Code::Inline(ref expression) => expression.evaluate(word, width),
            Code::Bound { index, .. } => {
                self.host.hooks[index](self.function, 0, word, &mut Parts::default())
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
        let code = self.code(HookKind::ComplexPattern, id);
        let (Code::Bound { index, parts }, Some(value)) = (code, value(ir, operand)) else {
            return false;
        };
        let (user, rendered) = (operand.0.index() as u32, &mut self.rendered[slot.index()]);
        rendered.0 = parts;
        self.host.hooks[*index](self.function, user, value, &mut rendered.1) != 0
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
        let (roles, words) = self.rendered[slot.index()];
        let wanted = part.map_or(0..roles.len(), |part| part.into()..usize::from(part) + 1);
        for part in wanted {
            let operand = match roles[part] {
                Role::Immediate => Emitted::Number(Role::Immediate, words[part]),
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
        let result = self.run(HookKind::Renderer, id, number, width(ir, from));
        ir.append(out, Emitted::Number(Role::Immediate, result));
        Ok(())
    }
}
