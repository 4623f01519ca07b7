//! What GlobalISel steps require of an input.

use matchjit_tables::{
    Lists, Switch,
    gisel::{
        Action, Check, Gisel, InstSlot, Op, OperandRef, OrderingTest, Relation, Subject, TypeId,
    },
    limits,
};
use smallvec::SmallVec;

use crate::facts::{Facts, Place, Places, Rejections, Role};

/// An operand of the instruction at a place.
pub type OperandPlace = (Place, u16);
/// The operands that a predicate can see by name.
type Named = [Option<OperandPlace>; limits::NAMED_OPERANDS];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// There is an instruction at the place.
    Defined(Place),
    Exists(OperandPlace),
    IsReg(OperandPlace),
    Check(Place, Check),
    SameType(OperandPlace, OperandPlace),
    Related(OperandPlace, OperandPlace, Relation),
    Ordering(Place, OrderingTest),
    /// The instruction has exactly one memory access. Only ordering checks produce this fact.
    OneAccess(Place),
    /// An access is in one of the address spaces whose bits are set.
    Space(Place, u16, u128),
    Safe(Place),
    IsInteger(Place),
    IsFloat(Place),
    Features(u16),
    Simple(u16),
    Inst(u16, Place, Named),
    Operand(u16, OperandPlace, Named),
    Pattern(u16, OperandPlace),
    /// A custom action succeeds. It can read all recorded state, so its result in one rule says
    /// nothing about another rule.
    Action(u16),
}

#[derive(Clone, Default)]
pub struct Slots {
    /// The place in each instruction slot from 1 up. Slot 0 is the root.
    insts: SmallVec<[Place; 4]>,
    types: Vec<(u8, OperandPlace)>,
    named: Named,
}

impl Slots {
    fn place(&self, slot: InstSlot) -> Place {
        slot.index().checked_sub(1).map_or(Place::ROOT, |index| self.insts[index])
    }

    fn at(&self, operand: OperandRef) -> OperandPlace {
        (self.place(operand.inst), operand.index)
    }
}

fn opcode(opcode: u32) -> Check {
    Check::Opcode { first: opcode, second: opcode }
}

impl Facts for Gisel {
    type Fact = Fact;
    type Slots = Slots;

    fn root_fact(number: u32) -> Fact {
        Fact::Check(Place::ROOT, opcode(number))
    }

    fn case_fact(switch: &Switch<Self>, key: u32, slots: &Slots) -> (Fact, Role) {
        match switch.subject {
            Subject::Opcode(inst) => (Fact::Check(slots.place(inst), opcode(key)), Role::Exact),
            Subject::Type(OperandRef { inst, index }) => {
                let check = Check::Type { operand: index, ty: TypeId(key as u8) };
                (
                    Fact::Check(slots.place(inst), check),
                    if key < 256 { Role::Exact } else { Role::Loose },
                )
            }
        }
    }

    fn op_facts(
        op: Op,
        (lists, _): (&Lists, &[u8]),
        slots: &mut Slots,
        places: &mut Places,
        add: &mut dyn FnMut(Fact, Role),
    ) {
        let fact = match op {
            Op::RecordDef { of, through_copies, .. } => {
                slots.insts.push(places.below(slots.place(of.inst), of.index, through_copies));
                Fact::Defined(slots.insts[slots.insts.len() - 1])
            }
            Op::RecordOperand { slot, of } => {
                slots.named[usize::from(slot)] = Some(slots.at(of));
                Fact::Exists(slots.at(of))
            }
            Op::RecordType { slot, of } => {
                slots.types.push((slot.0, slots.at(of)));
                Fact::IsReg(slots.at(of))
            }
            Op::HasRecordedType { operand, ty } => {
                let recorded = slots.types.iter().filter(|recorded| recorded.0 == ty.0);
                return recorded.for_each(|recorded| {
                    add(Fact::SameType(recorded.1, slots.at(operand)), Role::Exact)
                });
            }
            Op::SafeToFold { first, last } => {
                return slots.insts[first.index() - 1..last.index()]
                    .iter()
                    .for_each(|&place| add(Fact::Safe(place), Role::Exact));
            }
            Op::Ordering { inst, test } => {
                add(Fact::OneAccess(slots.place(inst)), Role::Exact);
                Fact::Ordering(slots.place(inst), test)
            }
            Op::Features { set } => Fact::Features(set),
            Op::SimplePredicate { id } => Fact::Simple(id),
            Op::Check { inst, check: Check::MemorySpace { access, spaces } } => Fact::Space(
                slots.place(inst),
                access,
                lists[spaces].iter().fold(0, |set, space| set | 1 << space),
            ),
            Op::Check { inst, check } => Fact::Check(slots.place(inst), check),
            Op::Relate { first, second, relation } => {
                Fact::Related(slots.at(first), slots.at(second), relation)
            }
            Op::InstPredicate { inst, id } => Fact::Inst(id, slots.place(inst), slots.named),
            Op::OperandPredicate { operand, id } => {
                Fact::Operand(id, slots.at(operand), slots.named)
            }
            Op::ComplexPattern { operand, id, .. } => Fact::Pattern(id, slots.at(operand)),
            Op::CustomAction { id } => return add(Fact::Action(id), Role::Loose),
            Op::Emit(action) => {
                return needs(action, slots)
                    .into_iter()
                    .flatten()
                    .for_each(|fact| add(fact, Role::Hint));
            }
        };
        add(fact, Role::Exact);
    }

    fn rejections(op: Op, slots: &Slots) -> Rejections<Fact> {
        match op {
            Op::SafeToFold { first, last } => {
                Rejections { blocks: last.index() + 1 - first.index(), unless: None }
            }
            Op::Ordering { inst, .. } => {
                Rejections { blocks: usize::MAX, unless: Some(Fact::OneAccess(slots.place(inst))) }
            }
            _ => Rejections { blocks: 1, unless: None },
        }
    }

    fn is_switch(fact: &Fact) -> bool {
        matches!(fact, Fact::Simple(_))
    }

    fn predicate(fact: &Fact) -> Option<u16> {
        if let Fact::Check(_, Check::ImmPredicate { id, .. }) = *fact { Some(id) } else { None }
    }

    fn implies(known: &Fact, wanted: &Fact) -> bool {
        match (*known, *wanted) {
            _ if known == wanted => true,
            (Fact::Check(place, known), Fact::Check(other, wanted)) if place == other => {
                match (known, wanted) {
                    (Check::Opcode { first: a, second: b }, Check::Opcode { first, second }) => {
                        [a, b].iter().all(|opcode| [first, second].contains(opcode))
                    }
                    (
                        Check::OperandCount { min: low, max: high },
                        Check::OperandCount { min, max },
                    ) => min <= low && high <= max,
                    (
                        Check::MemoryAlign { access: a, bytes: has },
                        Check::MemoryAlign { access, bytes },
                    ) => a == access && has >= bytes,
                    (
                        Check::Flags { mask: seen, expected: found },
                        Check::Flags { mask, expected },
                    ) => mask & !seen == 0 && found & mask == expected,
                    _ => false,
                }
            }
            (Fact::Space(place, access, known), Fact::Space(other, same, wanted)) => {
                (place, access) == (other, same) && known & !wanted == 0
            }
            (Fact::Ordering(place, known), Fact::Ordering(other, wanted)) => {
                place == other
                    && (0..8).all(|ordering| !known.accepts(ordering) || wanted.accepts(ordering))
            }
            (
                Fact::Check(place, Check::Type { operand, .. } | Check::Bank { operand, .. }),
                Fact::Exists(at) | Fact::IsReg(at),
            ) => at == (place, operand),
            _ => false,
        }
    }

    fn excludes(first: &Fact, second: &Fact) -> bool {
        use Check::*;
        match (*first, *second) {
            (Fact::Check(place, first), Fact::Check(other, second)) if place == other => {
                match (first, second) {
                    (Opcode { first: a, second: b }, Opcode { first, second }) => {
                        ![a, b].iter().any(|opcode| [first, second].contains(opcode))
                    }
                    (OperandCount { min: low, max: high }, OperandCount { min, max }) => {
                        high < min || max < low
                    }
                    (Flags { mask: seen, expected: found }, Flags { mask, expected }) => {
                        (found ^ expected) & seen & mask != 0
                    }
                    (Type { operand: a, .. }, Type { operand: b, .. })
                    | (Literal { operand: a, .. }, Literal { operand: b, .. })
                    | (Intrinsic { operand: a, .. }, Intrinsic { operand: b, .. })
                    | (Comparison { operand: a, .. }, Comparison { operand: b, .. })
                    | (MemorySize { access: a, .. }, MemorySize { access: b, .. }) => {
                        a == b && first != second
                    }
                    (NoUse {}, OneUse {}) | (OneUse {}, NoUse {}) => true,
                    _ => false,
                }
            }
            (Fact::Space(place, access, first), Fact::Space(other, same, second)) => {
                (place, access) == (other, same) && first & second == 0
            }
            (Fact::Ordering(place, first), Fact::Ordering(other, second)) => {
                place == other
                    && !(0..8).any(|ordering| first.accepts(ordering) && second.accepts(ordering))
            }
            _ => false,
        }
    }
}

/// The facts that must hold for an emit step not to fault.
fn needs(action: Action, slots: &Slots) -> [Option<Fact>; 2] {
    use Action::*;
    let only = match action {
        Copy { from, .. } | CopyOrZero { from, .. } | RenderOperand { from, .. } => {
            Fact::Exists(slots.at(from))
        }
        CopySubReg { from, .. } | ReplaceRegWithTemp { old: from, .. } => {
            Fact::IsReg(slots.at(from))
        }
        ReplaceReg { old, new } => {
            return [old, new].map(|operand| Some(Fact::IsReg(slots.at(operand))));
        }
        CopyConstant { inst, .. } => Fact::IsInteger(slots.place(inst)),
        CopyFloat { inst, .. } => Fact::IsFloat(slots.place(inst)),
        Mutate { .. }
        | Build { .. }
        | BuildConstant { .. }
        | MakeTemp { .. }
        | MakeTempLike { .. }
        | CopyRest { .. }
        | AddReg { .. }
        | AddTemp { .. }
        | AddImm { .. }
        | AddConstant { .. }
        | AddIntrinsic { .. }
        | Render { .. }
        | RenderPart { .. }
        | RenderSubReg { .. }
        | RenderInst { .. }
        | MarkDead { .. }
        | ChangeFlags { .. }
        | CopyFlags { .. }
        | MergeMemory { .. }
        | ConstrainOperand { .. }
        | Constrain { .. }
        | Erase { .. }
        | Cover { .. }
        | Done { .. } => return [None; 2],
    };
    [Some(only), None]
}
