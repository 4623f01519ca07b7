//! What SelectionDAG steps require of an input.

use std::hash::BuildHasher;

use matchjit_tables::{
    Lists, Switch,
    dag::{Check, Dag, Op, Subject, ValueType},
};
use smallvec::SmallVec;

use crate::facts::{Facts, Place, Places, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Exists(Place),
    Check(Place, Check),
    Same(Place, Place),
    Foldable(Place),
    Simple(u16),
    /// A predicate with operands accepts the node. The `u128` is a hash of the operands' places.
    Operands(u16, Place, u128),
    Pattern(u16, Place),
    /// The node's chain can merge with the other matched chains. The `u128` is a hash of the places
    /// of all those chains and of the glue.
    Chained(Place, u128),
    HasAccess(Place),
    HasGlue(Place),
    HasSymbol(Place),
    /// A step that reads the result of a complex pattern passes.
    Opaque,
}

#[derive(Clone, Default)]
pub struct Slots {
    /// The stack of values that the matcher has descended into.
    stack: SmallVec<[Place; 4]>,
    /// The place of each record, or `None` for a result of a complex pattern.
    records: SmallVec<[Option<Place>; 8]>,
    /// How many records came before the first complex pattern, if there was one.
    certain: Option<usize>,
    glue: SmallVec<[Place; 1]>,
}

impl Slots {
    fn current(&self) -> Place {
        self.stack.last().copied().unwrap_or(Place::ROOT)
    }

    /// The places of `records`, with [`Role::Exact`] if those places are the same on every host.
    fn read(&self, records: &[u32]) -> (SmallVec<[Option<Place>; 4]>, Role) {
        let places =
            records.iter().map(|&index| self.records.get(index as usize).copied().flatten());
        let is_certain =
            records.iter().all(|&index| self.certain.is_none_or(|count| (index as usize) < count));
        (places.collect(), if is_certain { Role::Exact } else { Role::Loose })
    }
}

/// Hashes a list of places to 128 bits, so that collisions can be ignored.
fn fingerprint(places: impl std::hash::Hash) -> u128 {
    let half = |salt: u8| {
        std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new().hash_one((salt, &places))
    };
    u128::from(half(0)) << 64 | u128::from(half(1))
}

impl Facts for Dag {
    type Fact = Fact;
    type Slots = Slots;

    fn root_fact(opcode: u32) -> Fact {
        Fact::Check(Place::ROOT, Check::Opcode { opcode })
    }

    fn case_fact(switch: &Switch<Self>, key: u32, slots: &Slots) -> (Fact, Role) {
        match switch.subject {
            Subject::Opcode => {
                (Fact::Check(slots.current(), Check::Opcode { opcode: key }), Role::Exact)
            }
            Subject::Type => {
                // If the switch has an `iPTR` case, a type may take either that case or its own.
                let role = if switch.find(ValueType::POINTER.0).is_some() {
                    Role::Loose
                } else {
                    Role::Exact
                };
                (Fact::Check(slots.current(), Check::Type { ty: ValueType(key) }), role)
            }
        }
    }

    fn op_facts(
        op: Op,
        (lists, counts): (&Lists, &[u8]),
        slots: &mut Slots,
        places: &mut Places,
        add: &mut dyn FnMut(Fact, Role),
    ) {
        let current = slots.current();
        let mut subject = |child: Option<u8>| {
            child.map_or(current, |child| places.below(current, child.into(), false))
        };
        let (fact, role) = match op {
            Op::Record { child } => {
                slots.records.push(Some(subject(child)));
                (
                    Fact::Exists(subject(child)),
                    if child.is_some() { Role::Exact } else { Role::Hint },
                )
            }
            Op::Enter { child } => {
                slots.stack.push(subject(Some(child)));
                (Fact::Exists(slots.current()), Role::Exact)
            }
            Op::Leave => return slots.stack.truncate(slots.stack.len() - 1),
            Op::RecordMemory => (Fact::HasAccess(current), Role::Hint),
            Op::CaptureSymbol => (Fact::HasSymbol(current), Role::Hint),
            Op::CaptureGlue => {
                slots.glue.push(current);
                (Fact::HasGlue(current), Role::Hint)
            }
            Op::Check { child, check } => (Fact::Check(subject(child), check), Role::Exact),
            Op::Same { child, record } => {
                let (recorded, role) = slots.read(&[record.0.into()]);
                (
                    recorded[0]
                        .map_or(Fact::Opaque, |recorded| Fact::Same(recorded, subject(child))),
                    role,
                )
            }
            Op::PatternPredicate { id } => (Fact::Simple(id), Role::Exact),
            Op::OperandsPredicate { id, operands } => {
                let (operands, role) = slots.read(&lists[operands]);
                (Fact::Operands(id, current, fingerprint(operands)), role)
            }
            Op::Foldable => (Fact::Foldable(current), Role::Exact),
            Op::ComplexPattern { id, of } => {
                let (recorded, role) = slots.read(&[of.0.into()]);
                slots.certain.get_or_insert(slots.records.len());
                let count = counts.get(usize::from(id)).copied().unwrap_or(0);
                slots.records.extend((0..count).map(|_| None));
                (recorded[0].map_or(Fact::Opaque, |place| Fact::Pattern(id, place)), role)
            }
            Op::MergeChains { nodes } => {
                let (nodes, role) = slots.read(&lists[nodes]);
                let all = fingerprint((&nodes, &slots.glue));
                return nodes.iter().for_each(|node| {
                    add(node.map_or(Fact::Opaque, |place| Fact::Chained(place, all)), role)
                });
            }
            Op::Emit(_) => return,
        };
        add(fact, role);
    }

    fn predicate(fact: &Fact) -> Option<u16> {
        if let Fact::Check(_, Check::Predicate { id }) = *fact { Some(id) } else { None }
    }

    fn implies(known: &Fact, wanted: &Fact) -> bool {
        match (*known, *wanted) {
            (Fact::Check(place, _) | Fact::Same(_, place), Fact::Exists(other)) => place == other,
            (Fact::Same(a, b), Fact::Same(c, d)) => (a, b) == (c, d) || (a, b) == (d, c),
            _ => known == wanted,
        }
    }

    fn excludes(first: &Fact, second: &Fact) -> bool {
        use Check::*;
        let (Fact::Check(place, first), Fact::Check(other, second)) = (*first, *second) else {
            return false;
        };
        let is_single_valued = match (first, second) {
            (Opcode { .. }, Opcode { .. })
            | (Integer { .. }, Integer { .. })
            | (Condition { .. }, Condition { .. }) => true,
            (Type { ty: a }, Type { ty: b }) | (NamesType { ty: a }, NamesType { ty: b }) => {
                ![a, b].contains(&ValueType::POINTER)
            }
            _ => false,
        };
        is_single_valued && place == other && first != second
    }
}
