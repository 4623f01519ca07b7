//! Builds a GlobalISel input from facts.
//!
//! A sketch is a function whose instructions can still change. The facts that are to be broken are
//! drawn first, so that those that are to hold win.

use fastrand::Rng;
use matchjit_engine::{
    builtin::mir::{Function, MirOperand, OperandKind as Kind},
    gisel::{Bank, Inst, Ir, MemoryAccess, Reg, Size, Type, TypeShape},
};
use matchjit_tables::gisel::{Check, Gisel, Llt, Relation};

use super::{
    Case, Hook, Script,
    facts::{Fact, Spot},
    world::{CONSTANT, OTHER_OPCODE, World},
};
use crate::model::{Place, Wish};

/// Operands and accesses past this many are left out, and the checks on them fail.
const MOST_OPERANDS: usize = 600;
const OTHER_TYPE: Llt = Llt::scalar(61);
const OTHER_BANK: Bank = Bank(1 << 20);
/// Where the values of integers that no fact decides begin.
const OTHER_INTEGER: i64 = 0x5eed_0000;

#[derive(Clone, Default)]
struct Draft {
    opcode: Option<u32>,
    flags: u32,
    operands: Vec<MirOperand>,
    count: Option<usize>,
    accesses: Vec<MemoryAccess>,
    has_effects: bool,
}

#[derive(Clone)]
struct RegDraft {
    ty: Option<Type>,
    bank: Bank,
    def: Option<usize>,
    uses: u32,
}

struct Sketch<'a> {
    world: &'a World,
    wish: &'a Wish<'a, Gisel>,
    /// The root comes first.
    insts: Vec<Draft>,
    regs: Vec<RegDraft>,
    script: Script,
}

pub fn build(world: &World, wish: &Wish<'_, Gisel>) -> Case {
    let script = Script {
        types: world.types.clone(),
        is_combiner: world.is_combiner,
        mischief: wish.recipe.mischief,
        has_loose_features: !wish.recipe.folds_features,
        ..Script::default()
    };
    let mut sketch =
        Sketch { world, wish, insts: vec![Draft::default()], regs: Vec::new(), script };
    for fact in &wish.holds {
        if let Fact::Related(first, second, Relation::Same { .. }) = *fact {
            *sketch.operand(second) = *sketch.operand(first);
        }
    }
    let facts = || {
        wish.broken
            .iter()
            .map(|&fact| (fact, false))
            .chain(wish.holds.iter().map(|&fact| (fact, true)))
    };
    facts().for_each(|(fact, holds)| sketch.draw(fact, holds));
    facts().for_each(|(fact, holds)| sketch.relate(fact, holds));
    facts().for_each(|(fact, holds)| sketch.settle(fact, holds));
    wish.recipe.damage.iter().for_each(|&seed| sketch.damage(&mut Rng::with_seed(seed)));
    sketch.finish()
}

/// The root's handle is the last, so that the function is in order.
fn handle(index: usize, count: usize) -> Inst {
    Inst::from_index(if index == 0 { count } else { count - 1 - index })
}

impl Sketch<'_> {
    fn new_reg(&mut self) -> MirOperand {
        self.regs.push(RegDraft { ty: None, bank: OTHER_BANK, def: None, uses: 2 });
        MirOperand::reg(Reg(Function::FIRST_VIRTUAL + self.regs.len() as u32 - 1))
    }

    fn inst(&mut self, place: Place) -> usize {
        let Some(spot) = self.wish.places.above(place) else { return 0 };
        let parent = self.inst(spot.0);
        self.def(parent, spot.1)
    }

    /// The instruction that defines an operand.
    fn def(&mut self, inst: usize, index: u16) -> usize {
        let (next, reg) = (self.insts.len(), self.reg_at(inst, index));
        let def = *self.regs[reg].def.get_or_insert(next);
        if def == next {
            let result = MirOperand::def(Reg(Function::FIRST_VIRTUAL + reg as u32));
            self.insts.push(Draft { operands: vec![result], ..Draft::default() });
        }
        def
    }

    fn operand_at(&mut self, inst: usize, index: u16) -> &mut MirOperand {
        let index = usize::from(index).min(MOST_OPERANDS);
        while self.insts[inst].operands.len() <= index {
            let reg = self.new_reg();
            self.insts[inst].operands.push(reg);
        }
        &mut self.insts[inst].operands[index]
    }

    fn operand(&mut self, (place, index): Spot) -> &mut MirOperand {
        let inst = self.inst(place);
        self.operand_at(inst, index)
    }

    fn reg_at(&mut self, inst: usize, index: u16) -> usize {
        if self.operand_at(inst, index).as_reg().is_none_or(|reg| reg.0 < Function::FIRST_VIRTUAL) {
            *self.operand_at(inst, index) = self.new_reg();
        }
        (self.operand_at(inst, index).number - Function::FIRST_VIRTUAL) as usize
    }

    fn reg(&mut self, (place, index): Spot) -> &mut RegDraft {
        let inst = self.inst(place);
        let reg = self.reg_at(inst, index);
        &mut self.regs[reg]
    }

    fn shape(&mut self, spot: Spot) -> TypeShape {
        self.world.empty.shape(self.reg(spot).ty.unwrap_or(OTHER_TYPE.into()))
    }

    /// Makes an operand an integer, with a value of its own unless it has one.
    fn integer(&mut self, spot: Spot, kind: Option<Kind>) -> i64 {
        let fresh = OTHER_INTEGER + i64::from(self.operand(spot).number & 0xffff);
        let operand = self.operand(spot);
        if !matches!(operand.kind, Kind::Imm | Kind::Constant) {
            *operand = MirOperand::imm(fresh);
        }
        match kind {
            Some(Kind::Constant) => *operand = MirOperand::constant(64, operand.value),
            Some(_) => *operand = MirOperand::imm(operand.value),
            None => {}
        }
        operand.value
    }

    fn set_constant(&mut self, inst: usize, index: u16, value: i64) {
        let def = self.def(inst, index);
        self.insts[def].opcode = Some(CONSTANT);
        *self.operand_at(def, 1) = MirOperand::constant(64, value);
    }

    fn access(&mut self, place: Place, index: u16) -> &mut MemoryAccess {
        let (inst, index) = (self.inst(place), usize::from(index).min(MOST_OPERANDS));
        let other = MemoryAccess {
            size: Size { bits: 0, scalable: false },
            align: 1,
            space: 999,
            ordering: 0,
        };
        let accesses = &mut self.insts[inst].accesses;
        accesses.resize(accesses.len().max(index + 1), other);
        &mut accesses[index]
    }

    /// Draws what a fact says by itself.
    fn draw(&mut self, fact: Fact, holds: bool) {
        match fact {
            Fact::Check(place, check) => self.draw_check(place, check, holds),
            Fact::Safe(place) => {
                let inst = self.inst(place);
                self.insts[inst].has_effects = !holds;
            }
            Fact::OneAccess(place) => _ = self.access(place, (!holds).into()),
            Fact::Defined(place) if holds => _ = self.inst(place),
            Fact::Exists(spot) | Fact::Pattern(_, spot) | Fact::Operand(_, spot, _) => {
                _ = self.operand(spot)
            }
            Fact::IsReg(spot) if holds => _ = self.reg(spot),
            Fact::IsReg(spot) => _ = self.integer(spot, None),
            Fact::IsInteger(place) => _ = self.integer((place, 1), None),
            Fact::IsFloat(place) => *self.operand((place, 1)) = MirOperand::new(Kind::Float, 0, 0),
            Fact::Features(set) if holds => self.script.features.push(set.into()),
            Fact::Related(first, second, _) => {
                [first, second].into_iter().for_each(|spot| _ = self.operand(spot))
            }
            _ => {}
        }
    }

    fn draw_check(&mut self, place: Place, check: Check, holds: bool) {
        let (inst, miss) = (self.inst(place), u32::from(!holds));
        let draft = &mut self.insts[inst];
        match check {
            Check::Opcode { first, second } if holds => {
                draft.opcode = draft.opcode.filter(|&known| known == second).or(Some(first));
            }
            Check::Opcode { first, second } => draft.opcode = Some(first.max(second) + 1),
            Check::OperandCount { min, max } => {
                let [min, max] = [min, max].map(|count| (count as usize).min(MOST_OPERANDS));
                let outside = if max < MOST_OPERANDS { max + 1 } else { min.saturating_sub(1) };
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
                    Some(self.world.types[usize::from(ty.0 ^ miss as u8)])
            }
            Check::Bank { operand, class } => self.reg((place, operand)).bank = Bank(class + miss),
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
            Check::ImmPredicate { operand, .. } => _ = self.integer((place, operand), None),
            Check::WideImmPredicate { .. } => _ = self.integer((place, 1), Some(Kind::Constant)),
            Check::FloatImmPredicate { .. } => self.draw(Fact::IsFloat(place), true),
            Check::Splat { ones } => {
                draft.opcode.get_or_insert(self.world.build_vector);
                self.set_constant(inst, 1, if holds { -i64::from(ones) } else { 1 });
            }
            Check::NoUse {} => self.reg((place, 0)).uses = miss,
            Check::OneUse {} => self.reg((place, 0)).uses = 1 + miss,
            Check::MemorySize { access, bytes } => {
                self.access(place, access).size.bits = (u64::from(bytes) + u64::from(miss)) * 8
            }
            Check::MemoryAlign { access, bytes } => {
                let align = &mut self.access(place, access).align;
                *align = if holds { (*align).max(bytes.into()) } else { (bytes / 2).into() };
            }
            Check::Pointer { operand, .. } | Check::Constant { operand, .. } => {
                _ = self.reg((place, operand))
            }
            Check::MemoryAsWide { .. }
            | Check::MemoryNarrower { .. }
            | Check::MemoryWider { .. }
            | Check::MemorySpace { .. } => {}
        }
    }

    /// Gives the registers that have no type yet the one that a fact asks for.
    fn relate(&mut self, fact: Fact, holds: bool) {
        match fact {
            Fact::Check(place, Check::Pointer { operand, bits }) if holds => {
                let pointer = Llt::pointer(0, if bits == 0 { 64 } else { bits });
                self.reg((place, operand)).ty.get_or_insert(pointer.into());
            }
            Fact::Check(place, Check::Constant { operand, .. }) => {
                _ = self.reg((place, operand)).ty.get_or_insert(Llt::scalar(64).into())
            }
            Fact::SameType(first, second)
            | Fact::Related(first, second, Relation::Replaceable {}) => {
                let shared = self.reg(first).ty.or(self.reg(second).ty);
                if holds {
                    (self.reg(first).ty, self.reg(second).ty) = (shared, shared);
                } else {
                    self.reg(second).ty.get_or_insert(Llt::scalar(62).into());
                }
            }
            Fact::Check(place, Check::MemoryAsWide { access, operand }) if holds => {
                let bits = self.access(place, access).size.bits as u32;
                let ty = &mut self.reg((place, operand)).ty;
                *ty = ty.or((bits != 0).then(|| Llt::scalar(bits).into()));
            }
            Fact::Check(place, Check::MemoryNarrower { operand, .. }) if holds => {
                _ = self.reg((place, operand)).ty.get_or_insert(Llt::scalar(4096).into())
            }
            _ => {}
        }
    }

    /// A value that meets the facts that `test` has a view on: all of them, or failing that
    /// those that are to hold.
    fn choose<T: Copy>(
        &self,
        values: impl Iterator<Item = T> + Clone,
        test: impl Fn(Fact, T) -> Option<bool>,
    ) -> Option<T> {
        let meets = |facts: &[Fact], value, wanted: bool| {
            facts.iter().all(|&fact| test(fact, value) != Some(!wanted))
        };
        let mut fitting = values.filter(|&value| meets(&self.wish.holds, value, true));
        fitting.clone().find(|&value| meets(&self.wish.broken, value, false)).or(fitting.next())
    }

    /// Draws what depends on types and values, which are final by now.
    fn settle(&mut self, fact: Fact, holds: bool) {
        match fact {
            Fact::Ordering(place, _) => {
                let test = |fact, ordering| {
                    matches!(fact, Fact::Ordering(own, _) if own == place)
                        .then(|| matches!(fact, Fact::Ordering(_, test) if test.accepts(ordering)))
                };
                let ordering = self.choose(0..8, test).unwrap_or(0);
                self.access(place, 0);
                let inst = self.inst(place);
                self.insts[inst].accesses.iter_mut().for_each(|access| access.ordering = ordering);
            }
            Fact::Space(place, access, _) => {
                let test = |fact, space: u32| match fact {
                    Fact::Space(own, _, spaces) if own == place => {
                        Some(spaces.unbounded_shr(space) & 1 != 0)
                    }
                    _ => None,
                };
                self.access(place, access).space = self.choose(0..129, test).unwrap_or(0);
            }
            Fact::Check(
                place,
                check @ (Check::MemoryAsWide { access, operand }
                | Check::MemoryNarrower { access, operand }
                | Check::MemoryWider { access, operand }),
            ) => {
                let own = self.shape((place, operand)).size;
                let is_sized = |fact: &Fact| matches!(*fact, Fact::Check(p, Check::MemorySize { .. }) if p == place);
                let bits = match (check, holds) {
                    _ if self.wish.holds.iter().any(is_sized) => return,
                    (Check::MemoryNarrower { .. }, true) | (Check::MemoryAsWide { .. }, false) => {
                        own.bits.saturating_sub(1)
                    }
                    (Check::MemoryWider { .. }, true) => own.bits + 1,
                    _ => own.bits,
                };
                self.access(place, access).size = Size { bits, ..own };
            }
            Fact::Check(place, Check::Constant { operand, value, .. }) => {
                let spare = 64 - self.shape((place, operand)).scalar_bits.clamp(1, 64);
                let inst = self.inst(place);
                self.set_constant(
                    inst,
                    operand,
                    (value << spare >> spare).wrapping_add((!holds).into()),
                );
            }
            // A count that is larger than the operands drawn so far must not spoil a splat.
            Fact::Check(place, Check::Splat { .. }) => {
                let (element, inst) = (*self.operand((place, 1)), self.inst(place));
                let draft = &mut self.insts[inst];
                draft.operands.resize(draft.count.unwrap_or(2).max(2), element);
            }
            _ => {}
        }
    }

    /// Makes one random edit, which may leave the function malformed.
    fn damage(&mut self, rng: &mut Rng) {
        let inst = rng.usize(..self.insts.len());
        let (other, index) =
            (rng.usize(..self.insts.len()), rng.u16(..=self.insts[inst].operands.len() as u16));
        let kinds = [
            Kind::Imm,
            Kind::Constant,
            Kind::Float,
            Kind::Block,
            Kind::Intrinsic,
            Kind::Comparison,
        ];
        match rng.u8(..9) {
            0 => self.insts[inst].count = Some(index.into()),
            1 => {
                *self.operand_at(inst, index) =
                    MirOperand::new(kinds[rng.usize(..kinds.len())], rng.u32(..70), rng.i64(-1..2))
            }
            2 => *self.operand_at(inst, index) = MirOperand::reg(Reg(rng.u32(..3))),
            3 => *self.operand_at(inst, index) = *self.operand_at(other, rng.u16(..3)),
            4 => self.insts[inst].opcode = self.insts[other].opcode,
            5 => self.insts[inst].flags ^= 1 << rng.u32(..32),
            6 => self.insts.iter_mut().for_each(|draft| draft.has_effects = true),
            7 => {
                let size = Size { bits: 8 << rng.u8(..5), scalable: rng.u8(..8) == 0 };
                let access =
                    |_| MemoryAccess { size, align: 4, space: rng.u32(..4), ordering: rng.u8(..8) };
                self.insts[inst].accesses = (0..index % 4).map(access).collect();
            }
            _ => {
                let reg = self.reg_at(inst, index);
                self.regs[reg].ty = Some(self.world.types[rng.usize(..8)]);
            }
        }
    }

    /// The question to target code that a fact is about.
    fn hook(&mut self, fact: Fact) -> Option<Hook> {
        let mut at = |place| handle(self.inst(place), self.insts.len());
        Some(match fact {
            Fact::Simple(id) => Hook::Simple(id),
            Fact::Action(id) => Hook::Action(id),
            Fact::Inst(id, place, _) => Hook::Inst(id, at(place)),
            Fact::Operand(id, (place, index), _) => Hook::Operand(id, at(place), index),
            Fact::Pattern(id, (place, index)) => Hook::Pattern(id, at(place), index),
            Fact::Check(place, Check::WideImmPredicate { id }) => Hook::WideImm(id, at(place)),
            Fact::Check(place, Check::FloatImmPredicate { id }) => Hook::FloatImm(id, at(place)),
            Fact::Check(place, Check::ImmPredicate { operand, id }) => {
                Hook::Imm(id, self.operand((place, operand)).value)
            }
            _ => return None,
        })
    }

    fn finish(mut self) -> Case {
        // Naming a place can still add instructions, which changes all the handles.
        let wish = self.wish;
        wish.holds.iter().for_each(|&fact| _ = self.hook(fact));
        self.script.accepted = wish.holds.iter().filter_map(|&fact| self.hook(fact)).collect();
        self.script.features.sort_unstable();
        if wish.recipe.folds_features {
            self.script.features.clone_from(&self.world.all_features);
        }
        for inst in 0..self.insts.len() {
            let count = self.insts[inst].count.unwrap_or(self.insts[inst].operands.len());
            self.operand_at(inst, count as u16);
            self.insts[inst].operands.truncate(count);
        }
        if let Some(result) = self.insts[0]
            .operands
            .first_mut()
            .filter(|first| first.kind == Kind::Reg && first.number >= Function::FIRST_VIRTUAL)
        {
            let is_free =
                self.regs[(result.number - Function::FIRST_VIRTUAL) as usize].def.is_none();
            *result = if is_free { MirOperand::def(Reg(result.number)) } else { *result };
        }

        let mut function = self.world.empty.clone();
        let block = function.add_block();
        let regs: Vec<_> = self
            .regs
            .iter()
            .map(|reg| {
                (function.add_reg(reg.ty.unwrap_or(OTHER_TYPE.into()), Some(reg.bank)), reg.uses)
            })
            .collect();
        let count = self.insts.len();
        // The spacer keeps every instruction from being safe to fold just by being next to the root.
        self.insts.insert(1, Draft::default());
        for draft in self.insts.into_iter().rev() {
            let inst = function.append(block, draft.opcode.unwrap_or(OTHER_OPCODE), draft.operands);
            let data = &mut function[inst];
            (data.flags, data.has_effects) = (draft.flags, draft.has_effects);
            data.accesses = draft.accesses.into_iter().map(|access| (access, 0)).collect();
        }
        let lacking = |&(reg, uses): &(Reg, u32)| {
            if function.def(reg).is_some() {
                uses.saturating_sub(function.use_count(reg))
            } else {
                0
            }
        };
        let uses: Vec<_> =
            regs.iter().flat_map(|reg| (0..lacking(reg)).map(|_| MirOperand::reg(reg.0))).collect();
        function.append(block, OTHER_OPCODE, uses);
        Case { function, root: handle(0, count), script: self.script }
    }
}
