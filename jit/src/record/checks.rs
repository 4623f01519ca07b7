//! Translates the ops that can reject.

use matchjit_engine::{
    gisel::{Size, TypeShape},
    record::{Access, GenericOperand, Lookup, Opcode, ValueType, mark, sign_extend},
};
use matchjit_tables::{
    HookKind, Lists,
    gisel::{Check, InstSlot, Op, OperandRef, Relation},
};

use super::{
    keys::{Flow, Place, Stop, Subject, ensure},
    lookup,
    problem::Problem,
    reads::{Located, Node},
    translator::{Env, Translator},
};
use crate::graph::{BinaryOp::*, ValueId};

fn size_of(ty: ValueType) -> Size {
    TypeShape::from(ty.llt).size
}

impl<'a> Translator<'a> {
    pub fn op(&mut self, op: Op, lists: &Lists, env: &mut Env<'a>) -> Flow {
        match op {
            // A record host has no copies to look through.
            Op::RecordDef { slot, of, through_copies: _ } => {
                let operand = self.operand(env, of)?;
                let def = self.require_definition(operand, env)?;
                env.nodes.insert(slot.0, def);
                env.users.insert(slot.0, of.inst.0);
                env.foldable.retain(|&own| own != slot.0);
                self.assume_type(operand, def, env);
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
                ensure(env.node(inst).inner.is_none())?;
                self.predicate(HookKind::Predicate, id, env.node(inst).inst, 64, env);
            }
            Op::OperandPredicate { operand, id } => {
                let def = self.require_def_of(operand, env)?;
                ensure(def.inner.is_none())?;
                self.predicate(HookKind::OperandPredicate, id, def.inst, 64, env);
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
        let (inst, description, input) = (env.node(slot), self.description, self.input);
        let at = |index| OperandRef { inst: slot, index };
        match check {
            Check::Opcode { first, second } => {
                let is_for_splat = first != second && Some(first) == description.build_vector;
                self.require_opcode(env, inst, |opcode| {
                    [first, second].contains(&opcode.generic)
                        || opcode.builds_vector && is_for_splat
                })
            }
            Check::OperandCount { min, max } => self.require_opcode(env, inst, |opcode| {
                (min..=max).contains(&(opcode.operands.len() as u32))
            }),
            Check::Flags { expected, .. } => ensure(expected == 0),
            Check::Splat { ones } => self.require_splat(inst, -i64::from(ones), env),
            Check::Type { operand, ty } => {
                let wanted = description.table_types.get(ty.index());
                self.require_type(env, at(operand), |ty| wanted == Some(&ty.llt))
            }
            // Any scalar can be an address.
            Check::Pointer { operand, bits } => self.require_type(env, at(operand), |ty| {
                ty.llt.lanes == 0 && (bits == 0 || bits == ty.llt.bits)
            }),
            Check::Bank { operand, class } => {
                let is_placed = input.banks.iter().any(|bank| bank.contains(&class));
                let is_held = |ty| !is_placed || input.is_in_class(ty, class);
                self.require_type(env, at(operand), is_held)?;
                if !is_placed {
                    self.lacks(env, Problem::UnboundSymbol(class));
                }
                Ok(())
            }
            Check::Constant { operand, value, splat } => {
                self.holds_constant(at(operand), value, splat, env)
            }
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
                let is_wanted = |position| {
                    description.condition(position).is_some_and(|own| own.matches(predicate))
                };
                let (field, first, count) = match self.operand(env, at(operand))?.operand {
                    GenericOperand::Condition(Lookup::Fixed(position)) => {
                        return ensure(is_wanted(position.into()));
                    }
                    GenericOperand::Condition(Lookup::Field { field, first, count }) => {
                        (field, u64::from(first), count)
                    }
                    _ => return Err(Stop::Reject),
                };
                let keys =
                    lookup::keys(field, count, |key| description.condition(first + key).is_some());
                let subject =
                    Subject { place: Place::Other(self.unsigned(inst.inst, field)), keys };
                env.constraints
                    .narrow(&subject, |key| key < count.into() && is_wanted(first + key))?;
                env.constraints.test(subject.place, &mut self.builder);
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
                let located = self.operand(env, at(1))?;
                let kind = match (check, located.operand) {
                    (Check::WideImmPredicate { .. }, GenericOperand::Constant(_)) => {
                        HookKind::WideImmPredicate
                    }
                    (Check::FloatImmPredicate { .. }, GenericOperand::Float(_)) => {
                        HookKind::FloatImmPredicate
                    }
                    _ => return Err(Stop::Reject),
                };
                let value = self.number(located, env)?.ok_or(Stop::Reject)?;
                let width = self.width(kind, id, inst, env)?;
                self.predicate(kind, id, value, width, env);
                Ok(())
            }
            Check::NoUse {} | Check::OneUse {} => {
                let value = self.require_def_of(at(0), env)?;
                let count = self.use_count(value);
                self.builder.require_equal(count, matches!(check, Check::OneUse {}));
                if matches!(check, Check::NoUse {}) {
                    // A value that is folded or needed has a use, whatever its count says.
                    ensure(slot == InstSlot::ROOT && value.inner.is_none())?;
                    let is_needed = self.has_mark(value.inst, mark::NEEDED);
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
        inst: Node,
        keep: impl Fn(&Opcode) -> bool,
    ) -> Flow {
        self.need_opcode(env, inst, |opcode| keep(opcode).then_some(()))
    }

    /// The value of an operand that is an integer constant or a plain immediate.
    fn integer(&mut self, env: &mut Env<'a>, of: OperandRef) -> Flow<ValueId> {
        let located = self.operand(env, of)?;
        ensure(matches!(
            located.operand,
            GenericOperand::Constant(_) | GenericOperand::Immediate(_)
        ))?;
        self.number(located, env)?.ok_or(Stop::Reject)
    }

    fn holds_constant(
        &mut self,
        of: OperandRef,
        value: i64,
        splat: bool,
        env: &mut Env<'a>,
    ) -> Flow {
        let value = self.need_type(env, of, |ty| {
            let spare = 64u32.checked_sub(ty.llt.bits)?;
            Some(value << spare >> spare)
        })?;
        let def = self.require_def_of(of, env)?;
        let is_vector = |opcode: &Opcode| match opcode.constant {
            Some(_) => Some(false),
            None => (splat && opcode.builds_vector).then_some(true),
        };
        if self.need_opcode(env, def, is_vector)? {
            self.require_splat(def, value, env)
        } else {
            self.require_constant(def, value, env)
        }
    }

    fn require_constant(&mut self, node: Node, value: i64, env: &mut Env<'a>) -> Flow {
        let found = self.constant(node, env)?;
        self.builder.require_equal(found, value as u64);
        Ok(())
    }

    /// Rejects unless the node builds a vector whose elements are all `value`.
    fn require_splat(&mut self, node: Node, value: i64, env: &mut Env<'a>) -> Flow {
        let sources =
            |opcode: &Opcode| opcode.builds_vector.then(|| Vec::from_iter(opcode.sources()));
        self.need_opcode(env, node, sources)?.into_iter().try_for_each(|source| {
            let element = self.source(node.inst, source);
            self.require_earlier(element, node, env);
            self.require_constant(element, value, env)
        })
    }

    /// Rejects unless the instruction has this access. One that is as wide as operand 0 exists only
    /// if that has a type.
    fn access(&mut self, env: &mut Env<'a>, slot: InstSlot, index: u16) -> Flow<Access> {
        ensure(index == 0)?;
        let access = self.need_opcode(env, env.node(slot), |opcode| opcode.access)?;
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
        let (a, b) = (self.operand(env, a)?, self.operand(env, b)?);
        if through_copies {
            // Registers without a definition have the same source, which is none.
            let mut has_definition = |located: Located| match self.definition(located) {
                Some(node) => {
                    let is_valid = self.is_valid(node, env);
                    self.decide(env, is_valid)
                }
                None => {
                    ensure(matches!(located.operand, GenericOperand::Second(_))).map(|()| false)
                }
            };
            if [has_definition(a)?, has_definition(b)?] == [false; 2] {
                return Ok(());
            }
        }
        let (a, b) = (self.require_definition(a, env)?, self.require_definition(b, env)?);
        self.require_same(a, b, env)
    }

    /// Rejects unless two nodes are one, or are inner nodes that compute the same.
    fn require_same(&mut self, a: Node, b: Node, env: &mut Env<'a>) -> Flow {
        let Some((own, other)) = a.inner.zip(b.inner) else {
            ensure(a.inner == b.inner)?;
            self.require_equal_values(a.inst, b.inst);
            return Ok(());
        };
        let [own, other] = [own, other].map(|key| self.input.opcode(key));
        ensure((own.generic, own.operands.len()) == (other.generic, other.operands.len()))?;
        let ty = self.decide_type(a, env, |ty| ty)?;
        ensure(self.decide_type(b, env, |own| own == ty)?)?;
        for (&own, &other) in own.operands.iter().zip(&other.operands).skip(1) {
            let (own, other) =
                (Located { node: a, operand: own }, Located { node: b, operand: other });
            match (self.number(own, env)?, self.number(other, env)?) {
                (Some(own), Some(other)) => self.require_equal_values(own, other),
                (None, None) => {
                    let (own, other) =
                        (self.require_definition(own, env)?, self.require_definition(other, env)?);
                    self.require_same(own, other, env)?;
                }
                _ => return Err(Stop::Reject),
            }
        }
        Ok(())
    }

    pub fn require_equal_values(&mut self, a: ValueId, b: ValueId) {
        let are_equal = self.builder.values.binary(Equal, a, b);
        self.builder.require(are_equal);
    }
}
