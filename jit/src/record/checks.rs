//! Translates the ops that can reject.

use matchjit_engine::{
    gisel::{Size, Type, TypeShape},
    record::{
        Access, Code, GenericOperand, MAX_PARTS, MAX_PATTERNS, Opcode, ValueType, mark, sign_extend,
    },
};
use matchjit_exec::record::{data::DataLayout, frame};
use matchjit_tables::{
    Hook, HookKind, Lists,
    gisel::{Check, InstSlot, Op, OperandRef, Relation, RendererSlot},
};

use super::{
    keys::{Flow, Stop, ensure},
    problem::Problem,
    reads::Located,
    translator::{Env, Pattern, Translator},
};
use crate::graph::{BinaryOp::*, Clobbers, HostCall, Inputs, ValueId, Variable};

fn size_of(ty: ValueType) -> Size {
    TypeShape::from(ty.llt).size
}

impl<'a> Translator<'a> {
    pub fn op(&mut self, op: Op, lists: &Lists, env: &mut Env<'a>) -> Flow {
        match op {
            // A record host has no copies to look through.
            Op::RecordDef { slot, of, through_copies: _ } => {
                let operand = self.operand(env, of)?;
                env.insts.insert(slot.0, self.require_valid(operand)?);
            }
            Op::RecordOperand { of, .. } => _ = self.operand(env, of)?,
            Op::RecordType { slot, of } => {
                let llt = self.need_type(env, of, |ty| Some(ty.llt))?;
                env.types.insert(slot.0, llt);
            }
            Op::HasRecordedType { operand, ty } => {
                let recorded = env.types[&ty.0];
                self.require_type(env, operand, |ty| ty.llt == recorded)?;
            }
            Op::Features { set } => ensure(self.description.feature_sets[usize::from(set)])?,
            Op::SimplePredicate { .. } => {}
            Op::Check { inst, check } => self.check(inst, check, lists, env)?,
            Op::Relate { first, second, relation } => {
                self.relate(first, second, relation, env)?;
                self.repeats(env)?;
            }
            Op::Ordering { inst, test } => {
                self.access(env, inst, 0)?;
                ensure(test.accepts(0))?;
            }
            Op::SafeToFold { first, last } => self.safe_to_fold(first, last, env)?,
            Op::InstPredicate { inst, id } => {
                self.predicate(HookKind::Predicate, id, env.inst(inst), 64, env);
            }
            Op::OperandPredicate { operand, id } => {
                let operand = self.operand(env, operand)?;
                let value = self.require_valid(operand)?;
                self.predicate(HookKind::OperandPredicate, id, value, 64, env);
            }
            Op::ComplexPattern { operand, renderer, id } => {
                let operand = self.operand(env, operand)?;
                self.complex_pattern(operand, renderer, id, env)?;
                self.repeats(env)?;
            }
            Op::CustomAction { .. } => return Err(Stop::Reject),
            Op::Emit(action) => self.emit(action, env)?,
        }
        Ok(())
    }

    fn check(&mut self, slot: InstSlot, check: Check, lists: &Lists, env: &mut Env<'a>) -> Flow {
        let (inst, description) = (env.inst(slot), self.description);
        let at = |index| OperandRef { inst: slot, index };
        match check {
            Check::Opcode { first, second } => {
                self.require_opcode(env, inst, |opcode| [first, second].contains(&opcode.generic))
            }
            Check::OperandCount { min, max } => self.require_opcode(env, inst, |opcode| {
                (min..=max).contains(&(opcode.operands.len() as u32))
            }),
            Check::Flags { expected, .. } => ensure(expected == 0),
            Check::Splat { .. } => Err(Stop::Reject),
            Check::Type { operand, ty } => {
                let wanted = description.table_types.get(ty.index());
                self.require_type(env, at(operand), |ty| wanted == Some(&Type::from(ty.llt)))
            }
            // Any scalar can be an address.
            Check::Pointer { operand, bits } => self.require_type(env, at(operand), |ty| {
                ty.llt.lanes == 0 && (bits == 0 || bits == ty.llt.bits)
            }),
            Check::Bank { operand, class } => {
                let is_placed = description.banks.iter().any(|bank| bank.contains(&class));
                let is_held = |ty| !is_placed || description.is_in_class(ty, class);
                self.require_type(env, at(operand), is_held)?;
                if !is_placed {
                    self.lacks(env, Problem::UnboundSymbol(class));
                }
                Ok(())
            }
            Check::Constant { operand, value, .. } => self.constant(at(operand), value, env),
            Check::Literal { operand, value } => {
                let found = self.integer(env, at(operand))?;
                let bits = match self.operand(env, at(operand))?.operand {
                    GenericOperand::Constant(_) => self.result_width(inst, env)?,
                    _ => 64,
                };
                self.builder.require_equal(found, sign_extend(value, bits) as u64);
                Ok(())
            }
            Check::Intrinsic { operand, intrinsic } => ensure(
                self.operand(env, at(operand))?.operand == GenericOperand::Intrinsic(intrinsic),
            ),
            Check::Comparison { operand, predicate } => {
                let GenericOperand::Condition(field) = self.operand(env, at(operand))?.operand
                else {
                    return Err(Stop::Reject);
                };
                let subject = self.subject(inst, field);
                let is_wanted = |key| description.condition(key) == Some(predicate);
                env.constraints.narrow(&subject, is_wanted)?;
                env.constraints.test(subject.value, &mut self.builder);
                Ok(())
            }
            Check::IsBlock { operand } => {
                ensure(matches!(self.operand(env, at(operand))?.operand, GenericOperand::Block(_)))
            }
            Check::IsImm { operand } => ensure(matches!(
                self.operand(env, at(operand))?.operand,
                GenericOperand::Immediate(_)
            )),
            Check::ImmPredicate { operand, id } => {
                let value = self.integer(env, at(operand))?;
                self.predicate(HookKind::ImmPredicate, id, value, 64, env);
                Ok(())
            }
            Check::WideImmPredicate { id } | Check::FloatImmPredicate { id } => {
                let (kind, field) = match (check, self.operand(env, at(1))?.operand) {
                    (Check::WideImmPredicate { .. }, GenericOperand::Constant(field)) => {
                        (HookKind::WideImmPredicate, field)
                    }
                    (Check::FloatImmPredicate { .. }, GenericOperand::Float(field)) => {
                        (HookKind::FloatImmPredicate, field)
                    }
                    _ => return Err(Stop::Reject),
                };
                let (value, width) = (self.read(inst, field), self.width(kind, id, inst, env)?);
                self.predicate(kind, id, value, width, env);
                Ok(())
            }
            Check::NoUse {} | Check::OneUse {} => {
                let operand = self.operand(env, at(0))?;
                let value = self.require_valid(operand)?;
                let count = self.use_count(value);
                self.builder.require_equal(count, matches!(check, Check::OneUse {}));
                if matches!(check, Check::NoUse {}) {
                    // A value that is folded or needed has a use, whatever its count says.
                    ensure(slot == InstSlot::ROOT)?;
                    let is_needed = self.has_mark(value, mark::NEEDED);
                    self.builder.require_equal(is_needed, false);
                }
                Ok(())
            }
            Check::MemorySize { access, bytes } => {
                ensure(self.access_bits(env, slot, access)?.div_ceil(8) == u64::from(bytes))
            }
            Check::MemoryAsWide { access, operand } => {
                let bits = self.access_bits(env, slot, access)?;
                self.require_type(env, at(operand), |ty| bits == size_of(ty).bits)
            }
            Check::MemoryNarrower { access, operand } => {
                let bits = self.access_bits(env, slot, access)?;
                self.require_type(env, at(operand), |ty| bits < size_of(ty).bits)
            }
            Check::MemoryWider { access, operand } => {
                let bits = self.access_bits(env, slot, access)?;
                self.require_type(env, at(operand), |ty| bits > size_of(ty).bits)
            }
            Check::MemorySpace { access, spaces } => {
                self.access(env, slot, access)?;
                ensure(lists[spaces].contains(&0))
            }
            Check::MemoryAlign { access, bytes } => {
                ensure(self.access(env, slot, access)?.align >= bytes.into())
            }
        }
    }

    fn require_opcode(
        &mut self,
        env: &mut Env<'a>,
        inst: ValueId,
        keep: impl Fn(&Opcode) -> bool,
    ) -> Flow {
        self.need_opcode(env, inst, |opcode| keep(opcode).then_some(()))
    }

    /// The value of an operand that is an integer constant or a plain immediate.
    fn integer(&mut self, env: &mut Env<'a>, of: OperandRef) -> Flow<ValueId> {
        match self.operand(env, of)? {
            Located {
                inst,
                operand: GenericOperand::Constant(field) | GenericOperand::Immediate(field),
            } => Ok(self.read(inst, field)),
            _ => Err(Stop::Reject),
        }
    }

    fn constant(&mut self, of: OperandRef, value: i64, env: &mut Env<'a>) -> Flow {
        let value = self.need_type(env, of, |ty| {
            let spare = 64u32.checked_sub(ty.llt.bits)?;
            Some(value << spare >> spare)
        })?;
        let operand = self.operand(env, of)?;
        let def = self.require_valid(operand)?;
        let field = self.need_opcode(env, def, |opcode| opcode.constant)?;
        let found = self.read(def, field);
        self.builder.require_equal(found, value as u64);
        Ok(())
    }

    /// Rejects unless the instruction has this access. One that is as wide as operand 0 exists only
    /// if that has a type.
    fn access(&mut self, env: &mut Env<'a>, slot: InstSlot, index: u16) -> Flow<Access> {
        ensure(index == 0)?;
        let access = self.need_opcode(env, env.inst(slot), |opcode| opcode.access)?;
        if access.bits.is_none() {
            self.require_type(env, OperandRef { inst: slot, index: 0 }, |_| true)?;
        }
        Ok(access)
    }

    fn access_bits(&mut self, env: &mut Env<'a>, slot: InstSlot, index: u16) -> Flow<u64> {
        let first = OperandRef { inst: slot, index: 0 };
        match self.access(env, slot, index)?.bits {
            Some(bits) => Ok(bits.into()),
            None => self.need_type(env, first, |ty| Some(size_of(ty).bits)),
        }
    }

    fn relate(
        &mut self,
        a: OperandRef,
        b: OperandRef,
        relation: Relation,
        env: &mut Env<'a>,
    ) -> Flow {
        let Relation::Same { through_copies } = relation else { return Err(Stop::Reject) };
        let mut index = |of| {
            let operand = self.operand(env, of)?;
            if !through_copies {
                return self.require_valid(operand);
            }
            // Registers without a definition have the same source, which is none.
            let index = self.register(operand).ok_or(Stop::Reject)?;
            let is_valid = self.is_valid(index);
            Ok(self.builder.values.only_if(is_valid, index))
        };
        let (a, b) = (index(a)?, index(b)?);
        let are_equal = self.builder.values.binary(Equal, a, b);
        self.builder.require(are_equal);
        Ok(())
    }

    /// The code of a hook, unless the host lacks it.
    pub fn code(&mut self, kind: HookKind, id: u16, env: &mut Env<'a>) -> Option<&'a Code> {
        let code = self.description.hooks.get(&Hook { kind, id });
        if code.is_none() {
            self.lacks(env, Problem::UnboundHook(Hook { kind, id }));
        }
        code
    }

    /// The width of the constant that an instruction defines, if the hook's code asks for that.
    pub fn width(
        &mut self,
        kind: HookKind,
        id: u16,
        inst: ValueId,
        env: &mut Env<'a>,
    ) -> Flow<u32> {
        let code = self.description.hooks.get(&Hook { kind, id });
        if !matches!(code, Some(Code::Inline(expression)) if expression.needs_width()) {
            return Ok(64);
        }
        self.result_width(inst, env)
    }

    /// The width of the scalars in an instruction's first operand, up to 64.
    fn result_width(&mut self, inst: ValueId, env: &mut Env<'a>) -> Flow<u32> {
        let Some(operand) = self.find(env, inst, 0)? else { return Ok(64) };
        let Some(def) = self.decide_valid(env, operand.with_its_type())? else { return Ok(64) };
        self.width_of(def, env)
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
        values.host_call(DataLayout::thunk(hook), &[closure, inst, word, parts], &[])
    }

    fn predicate(&mut self, kind: HookKind, id: u16, word: ValueId, width: u32, env: &mut Env<'a>) {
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
            None => {}
        }
    }

    fn complex_pattern(
        &mut self,
        operand: Located,
        slot: RendererSlot,
        id: u16,
        env: &mut Env<'a>,
    ) -> Flow {
        let value = self.require_valid(operand)?;
        if slot.index() >= MAX_PATTERNS {
            self.lacks(env, Problem::Unsupported("has too many complex patterns"));
        } else if let Some(&Code::Bound { index, ref parts, ref sub_operands }) =
            self.code(HookKind::ComplexPattern, id, env)
        {
            self.try_pattern(index, operand.inst, value, slot.index(), env);
            env.patterns[slot.index()] = Some(Pattern { id, hook: index, parts, sub_operands });
        }
        Ok(())
    }

    /// Rejects unless a complex pattern's hook matches, and has it put its parts in `slot`.
    fn try_pattern(
        &mut self,
        hook: usize,
        user: ValueId,
        value: ValueId,
        slot: usize,
        env: &mut Env<'a>,
    ) {
        env.constraints.test_all(&mut self.builder);
        let call = self.hook_call(hook, user, value, slot);
        let cells = (0..MAX_PARTS).map(|part| Inputs::cell(frame::part(slot, part)));
        self.builder.try_call(call, Clobbers::always(cells.collect()));
    }

    /// Rejects unless each complex pattern that can now be tried again gives the same parts.
    fn repeats(&mut self, env: &mut Env<'a>) -> Flow {
        for repeat in self.paths.clone().repeats(self.builder.offset) {
            // Without parts the pattern has a problem, which has been noted.
            let Some(&Some(pattern)) = env.patterns.get(repeat.slot.index()) else { continue };
            // The two operands have been compared, so this has nothing left to fork on.
            let operand = self.operand(env, repeat.operand)?;
            let value = self.require_valid(operand)?;
            self.try_pattern(pattern.hook, operand.inst, value, frame::REPEATED, env);
            for part in 0..pattern.parts.len() {
                let [first, again] = [repeat.slot.index(), frame::REPEATED]
                    .map(|slot| self.builder.values.cell(frame::part(slot, part)));
                let are_equal = self.builder.values.binary(Equal, first, again);
                self.builder.require(are_equal);
            }
        }
        Ok(())
    }
}
