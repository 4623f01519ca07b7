//! Runs a record host's hooks for the interpreter.

use matchjit_tables::{
    Hook, HookKind,
    gisel::{Check, InstSlot, Op, RendererSlot},
};

use super::{
    description::{Code, Description, MAX_PATTERNS, NO_REGISTER, Part},
    function::Function,
    host::{Host, PartValues},
    invariants::sign_extend,
    ir::RecordIr,
    machine::Role,
    opcode::GenericOperand,
    output::Emitted,
    paths::Paths,
    selection::mark,
};
use crate::{
    Fault,
    gisel::{Inst, Ir, Recorded, State, Target, Type, related},
};

/// What a complex pattern has given for the node `argument`.
#[derive(Clone, Copy)]
struct Rendered<'a> {
    code: &'a Code,
    words: PartValues,
    argument: u32,
}

pub struct RecordTarget<'a, I, C> {
    description: &'a Description,
    types: &'a [Type],
    host: &'a Host<I, C>,
    function: &'a Function<'a, I, C>,
    /// Those of the root that is being matched.
    pub paths: &'a Paths,
    /// By the slots of the rule's complex patterns.
    rendered: [Option<Rendered<'a>>; MAX_PATTERNS],
    /// That of the op that is being run.
    offset: u32,
}

impl<'a, I, C> RecordTarget<'a, I, C> {
    #[inline]
    pub fn new(ir: &RecordIr<'a, I, C>, types: &'a [Type], paths: &'a Paths) -> Self {
        let (description, host, function) = (ir.description, ir.nodes.host, ir.nodes.function);
        Self { description, types, host, function, paths, rendered: [None; _], offset: 0 }
    }

    /// What a complex pattern gives for an operand, if it matches.
    #[inline]
    fn parts(
        &self,
        ir: &RecordIr<'a, I, C>,
        id: u16,
        operand: (Inst, u16),
    ) -> Option<Rendered<'a>> {
        let code @ &Code::Bound { index, .. } = self.code(HookKind::ComplexPattern, id) else {
            return None;
        };
        let (argument, mut words) = (ir.definition(operand)?, PartValues::default());
        let word = as_sum(ir, argument, &mut words[0])?;
        let matches =
            self.host.hooks[index](self.function, ir.node(operand.0).index, word, &mut words);
        (matches != 0).then_some(Rendered { code, words, argument })
    }

    /// Whether each complex pattern that can now be tried again gives the same parts as it did before.
    #[inline]
    fn repeats_agree(&self, ir: &RecordIr<'a, I, C>, state: &State) -> bool {
        self.paths.repeats(self.offset).iter().all(|repeat| {
            let again = self.parts(ir, repeat.id, state.operand(repeat.operand));
            match self.rendered[repeat.slot.index()].zip(again) {
                Some((Rendered { code: Code::Bound { parts, .. }, words, .. }, again)) => {
                    words[..parts.len()] == again.words[..parts.len()]
                }
                _ => false,
            }
        })
    }

    #[inline]
    fn code(&self, kind: HookKind, id: u16) -> &'a Code {
        let code = self.description.hooks.get(&Hook { kind, id });
        code.expect("rules with unbound hooks were removed")
    }

    /// Runs a hook that gives no parts. `width` is that of the constant `word`.
    #[inline]
    fn run(&self, kind: HookKind, id: u16, word: i64, width: u32) -> i64 {
        match *self.code(kind, id) {
            Code::Inline(ref expression) => expression.evaluate(sign_extend(word, width), width),
            Code::Condition(_) => unreachable!("only a transform passes a condition on"),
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

/// The index of a node that is an instruction. Predicates on instructions hold for no inner node.
#[inline]
fn index<I, C>(ir: &RecordIr<'_, I, C>, node: Option<u32>) -> Option<i64> {
    node.filter(|&node| !ir.nodes.is_inner(node)).map(Into::into)
}

/// A node as a complex pattern is given it, with [`Part::HAS_CONSTANT`]. Its constants go in `constant`.
fn as_sum<I, C>(ir: &RecordIr<'_, I, C>, node: u32, constant: &mut i64) -> Option<i64> {
    if !ir.nodes.is_inner(node) {
        return Some(node.into());
    }
    let inst = Inst::from_index(node as usize);
    if let Some(number) = ir.number(inst, 1) {
        *constant = constant.wrapping_add(number);
        return Some(Part::HAS_CONSTANT | Part::HAS_NO_VALUE);
    }
    as_sum(ir, ir.definition((inst, 2))?, constant)?;
    Some(Part::HAS_CONSTANT | as_sum(ir, ir.definition((inst, 1))?, constant)?)
}

impl<'a, I, C> Target<RecordIr<'a, I, C>> for RecordTarget<'a, I, C> {
    #[inline(always)]
    fn decide(
        &mut self,
        op: &Op,
        offset: u32,
        state: &State,
        ir: &mut RecordIr<'a, I, C>,
    ) -> Option<bool> {
        self.offset = offset;
        Some(match *op {
            Op::Check { inst, check: Check::Type { operand, ty } } => {
                let found = ir.type_of(state.inst(inst), operand);
                found.is_some_and(|found| {
                    self.description.table_types.get(ty.index()) == Some(&found.llt)
                })
            }
            Op::Check { inst, check: Check::Bank { operand, class } } => {
                let ty = ir.type_of(state.inst(inst), operand);
                ty.is_some_and(|ty| self.host.input.is_in_class(ty, class))
            }
            Op::Check { inst, check: Check::Opcode { first, second } } => {
                let opcode = ir.node(state.inst(inst)).opcode;
                [first, second].contains(&opcode.generic)
                    || opcode.builds_vector
                        && first != second
                        && Some(first) == self.description.build_vector
            }
            Op::Check { inst, check: Check::Comparison { operand, predicate } } => {
                ir.comparison(state.inst(inst), operand).is_some_and(|own| own.matches(predicate))
            }
            // A pattern may write a constant with or without its sign, as in `(i32 0x80000000)`.
            Op::Check { inst, check: Check::Literal { operand, value } } => {
                let inst = state.inst(inst);
                let Some((_, GenericOperand::Constant(_))) = ir.described(inst, operand) else {
                    return None;
                };
                ir.number(inst, operand) == Some(sign_extend(value, width(ir, inst)))
            }
            // A value that is folded or needed has a use, whatever its count says.
            Op::Check { inst, check: Check::NoUse {} } => {
                let value = index(ir, ir.definition((state.inst(inst), 0)))
                    .filter(|_| inst == InstSlot::ROOT);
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
        self.types
    }

    #[inline]
    fn has_features(&self, set: u16) -> bool {
        self.description.feature_sets[usize::from(set)]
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

    fn wide_imm_predicate(&mut self, ir: &RecordIr<'a, I, C>, id: u16, inst: Inst) -> bool {
        let run = |value| self.run(HookKind::WideImmPredicate, id, value, width(ir, inst));
        ir.number(inst, 1).is_some_and(|value| run(value) != 0)
    }

    fn float_imm_predicate(&mut self, ir: &RecordIr<'a, I, C>, id: u16, inst: Inst) -> bool {
        self.holds(HookKind::FloatImmPredicate, id, ir.number(inst, 1))
    }

    fn operand_predicate(
        &mut self,
        ir: &RecordIr<'a, I, C>,
        id: u16,
        operand: (Inst, u16),
        _: Recorded<'_>,
    ) -> bool {
        self.holds(HookKind::OperandPredicate, id, index(ir, ir.definition(operand)))
    }

    fn inst_predicate(
        &mut self,
        ir: &mut RecordIr<'a, I, C>,
        id: u16,
        inst: Inst,
        _: Recorded<'_>,
    ) -> bool {
        self.holds(HookKind::Predicate, id, index(ir, Some(inst.index() as u32)))
    }

    #[inline]
    fn complex_pattern(
        &mut self,
        ir: &mut RecordIr<'a, I, C>,
        id: u16,
        operand: (Inst, u16),
        slot: RendererSlot,
    ) -> bool {
        self.rendered[slot.index()] = self.parts(ir, id, operand);
        self.rendered[slot.index()].is_some()
    }

    fn custom_action(&mut self, _: &mut RecordIr<'a, I, C>, _: u16, _: Recorded<'_>) -> bool {
        false
    }

    #[inline]
    fn render(
        &mut self,
        ir: &mut RecordIr<'a, I, C>,
        out: Inst,
        slot: RendererSlot,
        part: Option<u16>,
    ) -> Result<(), Fault> {
        let Some(Rendered { code: Code::Bound { parts, sub_operands, .. }, words, argument }) =
            self.rendered[slot.index()]
        else {
            unreachable!("a verified rule renders only the patterns that it has matched");
        };
        for part in part.map_or(0..parts.len(), |part| sub_operands[usize::from(part)].clone()) {
            let operand = match (parts[part], words[part]) {
                (Part::Immediate, word) => Emitted::Immediate(word),
                (Part::Optional, Part::NONE) => Emitted::Physical(Role::Register, NO_REGISTER),
                (_, Part::WHOLE) if ir.nodes.is_inner(argument) => ir.register(Some(argument)),
                (_, word) => {
                    Emitted::Value(u32::try_from(word).ok().filter(|&value| value < ir.limit))
                }
            };
            ir.append(out, operand);
        }
        Ok(())
    }

    #[inline]
    fn render_custom(
        &mut self,
        ir: &mut RecordIr<'a, I, C>,
        out: Inst,
        id: u16,
        from: Inst,
        operand: Option<u16>,
    ) -> Result<(), Fault> {
        // A renderer without an operand is applied to a constant, whose value is operand 1.
        let number = ir.number(from, operand.unwrap_or(1));
        let number = number.ok_or_else(|| Fault::new("a transform was given no immediate"))?;
        let result = if let Code::Condition(map) = self.code(HookKind::Renderer, id) {
            map.apply(ir.comparison(from, operand.unwrap_or(1)).map(|own| own.condition)).into()
        } else if operand.is_some() {
            let own = self.description.immediate_width(self.offset);
            self.run(HookKind::Renderer, id, number, own)
        } else {
            self.run(HookKind::Renderer, id, number, width(ir, from))
        };
        ir.append(out, Emitted::Immediate(result));
        Ok(())
    }
}
