//! Builds a GlobalISel input from facts.

use fastrand::Rng;
use matchjit_engine::gisel::Size;
use matchjit_mir::{MirOperand, OperandKind as Kind};
use matchjit_tables::{
    HookKind,
    gisel::{Check, Llt, Relation},
};

use super::{
    case::Case,
    context::Context,
    draft::{Draft, InputBuilder, MAX_OPERANDS, handle},
    facts::{Fact, OperandPlace},
    mock_target::{Query, Script},
};
use crate::facts::{Constraints, Place};

/// Every fact is applied once in each phase, since some depend on what others decide.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Instructions, operands, and whatever does not depend on other facts.
    Shape,
    /// Types for the registers that no fact gave one.
    Types,
    /// Constants and memory accesses, which depend on the types.
    Values,
}

pub fn build(context: &Context, constraints: &Constraints<'_, Fact>) -> Case {
    let script = Script {
        types: context.types.clone(),
        is_combiner: context.is_combiner,
        mutation: constraints.recipe.mutation,
        has_loose_features: !constraints.recipe.folds_features,
        ..Script::default()
    };
    let mut builder = InputBuilder {
        context,
        constraints,
        insts: vec![Draft::default()],
        regs: Vec::new(),
        script,
    };
    for fact in &constraints.holds {
        if let Fact::Related(first, second, Relation::Same { .. }) = *fact {
            *builder.operand(second) = *builder.operand(first);
        }
    }
    for phase in [Phase::Shape, Phase::Types, Phase::Values] {
        constraints.facts().for_each(|(fact, holds)| builder.apply(fact, holds, phase));
    }
    constraints.recipe.damage.iter().for_each(|&seed| builder.damage(&mut Rng::with_seed(seed)));
    // Resolving a place can add instructions and so renumber the handles. Resolve all first.
    constraints.holds.iter().for_each(|&fact| _ = builder.query(fact));
    builder.script.accepted =
        constraints.holds.iter().filter_map(|&fact| builder.query(fact)).collect();
    builder.finish()
}

impl InputBuilder<'_> {
    fn apply(&mut self, fact: Fact, holds: bool, phase: Phase) {
        match fact {
            Fact::Check(place, check) => self.apply_check(place, check, holds, phase),
            Fact::SameType(first, second)
            | Fact::Related(first, second, Relation::Replaceable {})
                if phase == Phase::Types =>
            {
                let shared = self.reg(first).ty.or(self.reg(second).ty);
                if holds {
                    (self.reg(first).ty, self.reg(second).ty) = (shared, shared);
                } else {
                    self.reg(second).ty.get_or_insert(Llt::scalar(62).into());
                }
            }
            Fact::Ordering(place, _) if phase == Phase::Values => {
                let test = |fact, ordering| {
                    matches!(fact, Fact::Ordering(own, _) if own == place)
                        .then(|| matches!(fact, Fact::Ordering(_, test) if test.accepts(ordering)))
                };
                let ordering = self.choose(0..8, test).unwrap_or(0);
                self.access(place, 0);
                let inst = self.inst(place);
                self.insts[inst].accesses.iter_mut().for_each(|access| access.ordering = ordering);
            }
            Fact::Space(place, access, _) if phase == Phase::Values => {
                let test = |fact, space: u32| match fact {
                    Fact::Space(own, _, spaces) if own == place => {
                        Some(spaces.unbounded_shr(space) & 1 != 0)
                    }
                    _ => None,
                };
                self.access(place, access).space = self.choose(0..129, test).unwrap_or(0);
            }
            _ if phase != Phase::Shape => {}
            Fact::Safe(place) => {
                let inst = self.inst(place);
                self.insts[inst].has_effects = !holds;
            }
            Fact::OneAccess(place) => _ = self.access(place, (!holds).into()),
            Fact::Defined(place) if holds => _ = self.inst(place),
            Fact::Exists(at) | Fact::Pattern(_, at) | Fact::Operand(_, at, _) => {
                _ = self.operand(at)
            }
            Fact::IsReg(at) if holds => _ = self.reg(at),
            Fact::IsReg(at) => _ = self.integer(at, None),
            Fact::IsInteger(place) => _ = self.integer((place, 1), None),
            Fact::IsFloat(place) => *self.operand((place, 1)) = MirOperand::new(Kind::Float, 0, 0),
            Fact::Features(set) if holds => self.script.features.push(set.into()),
            Fact::Related(first, second, _) => {
                [first, second].into_iter().for_each(|at| _ = self.operand(at))
            }
            // A fact of these kinds is broken by leaving it out, or belongs to a later phase.
            Fact::Defined(_)
            | Fact::Features(_)
            | Fact::SameType(..)
            | Fact::Ordering(..)
            | Fact::Space(..) => {}
            // The mock target answers these.
            Fact::Simple(_) | Fact::Inst(..) | Fact::Action(_) => {}
        }
    }

    fn apply_check(&mut self, place: Place, check: Check, holds: bool, phase: Phase) {
        // Later phases must not recreate an instruction that another fact has replaced.
        let inst = if phase == Phase::Shape { self.inst(place) } else { 0 };
        let (draft, miss) = (&mut self.insts[inst], u32::from(!holds));
        match check {
            Check::Pointer { operand, bits } => self.pointer((place, operand), bits, holds, phase),
            Check::Constant { operand, value, .. } => {
                self.constant((place, operand), value, holds, phase)
            }
            Check::Splat { ones } => self.splat(place, ones, holds, phase),
            Check::MemoryAsWide { access, operand }
            | Check::MemoryNarrower { access, operand }
            | Check::MemoryWider { access, operand } => {
                self.access_width(check, (place, operand), access, holds, phase)
            }
            _ if phase != Phase::Shape => {}
            Check::Opcode { first, second } if holds => {
                draft.opcode = draft.opcode.filter(|&known| known == second).or(Some(first));
            }
            Check::Opcode { first, second } => draft.opcode = Some(first.max(second) + 1),
            Check::OperandCount { min, max } => {
                let [min, max] = [min, max].map(|count| (count as usize).min(MAX_OPERANDS));
                let outside = if max < MAX_OPERANDS { max + 1 } else { min.saturating_sub(1) };
                draft.count = Some(if holds {
                    draft.count.unwrap_or(max.min(min + 4)).max(min).min(max)
                } else {
                    outside
                });
            }
            Check::Flags { mask, expected } => {
                draft.flags = draft.flags & !mask | expected ^ (mask * miss)
            }
            Check::Type { operand, ty } => {
                self.reg((place, operand)).ty =
                    Some(self.context.types[usize::from(ty.0 ^ miss as u8)])
            }
            Check::Bank { operand, class } => {
                self.reg((place, operand)).bank = self.context.bank(class, holds)
            }
            Check::Literal { operand, value } => {
                self.integer((place, operand), None);
                self.operand((place, operand)).value = value.wrapping_add(miss.into());
            }
            Check::Intrinsic { operand, intrinsic } => {
                *self.operand((place, operand)) =
                    MirOperand::new(Kind::Intrinsic, intrinsic + miss, 0)
            }
            Check::Comparison { operand, predicate } => {
                *self.operand((place, operand)) =
                    MirOperand::new(Kind::Comparison, predicate + miss, 0)
            }
            Check::IsBlock { operand } => {
                *self.operand((place, operand)) =
                    MirOperand::new(if holds { Kind::Block } else { Kind::Other }, 0, 0)
            }
            Check::IsImm { operand } => {
                _ = self
                    .integer((place, operand), Some(if holds { Kind::Imm } else { Kind::Constant }))
            }
            Check::ImmPredicate { operand, .. } => {
                let value = self.integer((place, operand), None);
                self.operand((place, operand)).value =
                    self.constraints.recipe.constant.unwrap_or(value);
            }
            Check::WideImmPredicate { .. } => _ = self.integer((place, 1), Some(Kind::Constant)),
            Check::FloatImmPredicate { .. } => self.apply(Fact::IsFloat(place), true, Phase::Shape),
            Check::NoUse {} => self.reg((place, 0)).uses = miss,
            Check::OneUse {} => self.reg((place, 0)).uses = 1 + miss,
            Check::MemorySize { access, bytes } => {
                self.access(place, access).size.bits = (u64::from(bytes) + u64::from(miss)) * 8
            }
            Check::MemoryAlign { access, bytes } => {
                let align = &mut self.access(place, access).align;
                *align = if holds { (*align).max(bytes.into()) } else { (bytes / 2).into() };
            }
            // This one becomes a `Fact::Space`.
            Check::MemorySpace { .. } => {}
        }
    }

    fn pointer(&mut self, at: OperandPlace, bits: u32, holds: bool, phase: Phase) {
        match phase {
            Phase::Shape => _ = self.reg(at),
            Phase::Types if holds => {
                let pointer =
                    Llt::pointer(0, if bits == 0 { self.context.pointer_bits() } else { bits });
                self.reg(at).ty.get_or_insert(pointer.into());
            }
            // LLVM asserts that it is a pointer, so there it has to be one of another width.
            Phase::Types if self.context.target.is_some() => {
                self.reg(at).ty.get_or_insert(Llt::pointer(0, 61).into());
            }
            Phase::Types | Phase::Values => {}
        }
    }

    fn constant(&mut self, at: OperandPlace, value: i64, holds: bool, phase: Phase) {
        match phase {
            Phase::Shape => _ = self.reg(at),
            Phase::Types => _ = self.reg(at).ty.get_or_insert(Llt::scalar(64).into()),
            Phase::Values => {
                let spare = 64 - self.shape(at).scalar_bits.clamp(1, 64);
                let inst = self.inst(at.0);
                self.set_constant(
                    inst,
                    at.1,
                    (value << spare >> spare).wrapping_add((!holds).into()),
                );
            }
        }
    }

    fn splat(&mut self, place: Place, ones: bool, holds: bool, phase: Phase) {
        match phase {
            Phase::Shape => {
                let inst = self.inst(place);
                self.insts[inst].opcode.get_or_insert(self.context.build_vector);
                self.set_constant(inst, 1, if holds { -i64::from(ones) } else { 1 });
            }
            Phase::Types => {}
            // Another fact may have asked for more operands, and those must be the same constant.
            Phase::Values => {
                let (element, inst) = (*self.operand((place, 1)), self.inst(place));
                let draft = &mut self.insts[inst];
                draft.operands.resize(draft.count.unwrap_or(2).max(2), element);
            }
        }
    }

    /// Applies a check that compares the width of an access with that of an operand.
    fn access_width(
        &mut self,
        check: Check,
        at: OperandPlace,
        access: u16,
        holds: bool,
        phase: Phase,
    ) {
        let place = at.0;
        match (phase, check) {
            (Phase::Types, Check::MemoryAsWide { .. }) if holds => {
                let bits = self.access(place, access).size.bits as u32;
                let ty = &mut self.reg(at).ty;
                *ty = ty.or((bits != 0).then(|| Llt::scalar(bits).into()));
            }
            (Phase::Types, Check::MemoryNarrower { .. }) if holds => {
                self.reg(at).ty.get_or_insert(Llt::scalar(4096).into());
            }
            (Phase::Shape | Phase::Types, _) => {}
            (Phase::Values, _) => {
                let own = self.shape(at).size;
                let is_sized = |fact: &Fact| matches!(*fact, Fact::Check(p, Check::MemorySize { .. }) if p == place);
                let bits = match (check, holds) {
                    _ if self.constraints.holds.iter().any(is_sized) => return,
                    (Check::MemoryNarrower { .. }, true) | (Check::MemoryAsWide { .. }, false) => {
                        own.bits.saturating_sub(1)
                    }
                    (Check::MemoryWider { .. }, true) => own.bits + 1,
                    _ => own.bits,
                };
                self.access(place, access).size = Size { bits, ..own };
            }
        }
    }

    /// Picks a value that meets all constraints, or failing that, just those in `holds`. `test`
    /// says whether a fact holds for a value, or returns `None` if the fact is unrelated.
    fn choose<T: Copy>(
        &self,
        values: impl Iterator<Item = T> + Clone,
        test: impl Fn(Fact, T) -> Option<bool>,
    ) -> Option<T> {
        let meets = |facts: &[Fact], value, wanted: bool| {
            facts.iter().all(|&fact| test(fact, value) != Some(!wanted))
        };
        let mut fitting = values.filter(|&value| meets(&self.constraints.holds, value, true));
        fitting
            .clone()
            .find(|&value| meets(&self.constraints.broken, value, false))
            .or(fitting.next())
    }

    /// The mock target's query for a fact, if target code decides that fact.
    fn query(&mut self, fact: Fact) -> Option<Query> {
        let mut at = |place| handle(self.inst(place), self.insts.len());
        Some(match fact {
            Fact::Simple(id) => Query::Simple(id),
            Fact::Action(id) => Query::Action(id),
            Fact::Inst(id, place, _) => Query::Inst(id, at(place)),
            Fact::Operand(id, (place, index), _) => Query::Operand(id, at(place), index),
            Fact::Pattern(id, (place, index)) => Query::Pattern(id, at(place), index),
            Fact::Check(place, Check::ImmPredicate { operand, id }) => {
                Query::Imm(id, self.operand((place, operand)).value)
            }
            Fact::Check(place, check) => match check.hook()? {
                hook if hook.kind == HookKind::WideImmPredicate => {
                    Query::WideImm(hook.id, at(place))
                }
                hook if hook.kind == HookKind::FloatImmPredicate => {
                    Query::FloatImm(hook.id, at(place))
                }
                hook => unreachable!("the mock target cannot be asked about a {}", hook.kind),
            },
            Fact::Defined(_)
            | Fact::Exists(_)
            | Fact::IsReg(_)
            | Fact::SameType(..)
            | Fact::Related(..)
            | Fact::Ordering(..)
            | Fact::OneAccess(_)
            | Fact::Space(..)
            | Fact::Safe(_)
            | Fact::IsInteger(_)
            | Fact::IsFloat(_)
            | Fact::Features(_) => return None,
        })
    }
}
