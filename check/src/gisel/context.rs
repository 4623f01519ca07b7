//! The types and the machine that the inputs to one GlobalISel table share.

use std::{collections::BTreeMap, sync::Arc};

use matchjit_engine::gisel::{Bank, Type};
use matchjit_mir::{Function, Machine};
use matchjit_tables::{
    Error, Kind, Table,
    gisel::{Check, Gisel, Llt},
    inc::Inc,
};

use super::{RealTarget, facts::Fact};
use crate::paths::Paths;

/// Opcodes that no table has.
pub const OTHER_OPCODE: u32 = 1 << 20;
const COPY: u32 = OTHER_OPCODE + 1;
const CONSTANT: u32 = OTHER_OPCODE + 2;
const BUILD_VECTOR: u32 = OTHER_OPCODE + 3;
pub const OTHER_BANK: Bank = Bank(1 << 20);
/// Classes past this many have no bank.
pub const MAX_CLASSES: u32 = 1 << 16;
/// The type used when no check reveals a width. It is wider than any memory access, and can hold
/// any constant.
const ROOMY: Llt = Llt { lanes: 1024, ..Llt::scalar(64) };

pub struct Context {
    pub types: Arc<[Type]>,
    pub empty: Function,
    pub build_vector: u32,
    pub is_combiner: bool,
    pub all_features: Vec<u64>,
    /// The target, if the inputs are to run inside LLVM.
    pub target: Option<RealTarget>,
}

/// Makes types distinct, through bits that an [`Llt`] leaves unused.
pub fn tagged(ty: Llt, id: u8) -> Type {
    match ty.space {
        Some(_) => Llt { space: Some(u16::from(id) + 1), ..ty }.into(),
        None => Type(Type::from(ty).0 | (u64::from(id) + 1) << 48),
    }
}

impl Context {
    /// Gives each class its own bank, which lets the most rules fire. Without an `.inc` file, each
    /// type is inferred by a majority vote of the rules that check it.
    pub fn new(table: &Table<Gisel>, inc: Option<&Inc>) -> Result<Self, Error> {
        let mut votes: BTreeMap<(u8, bool, u32), usize> = BTreeMap::new();
        let (mut build_vector, mut all_features) = (vec![BUILD_VECTOR], Vec::new());
        let (mut classes, mut is_combiner) =
            (0, inc.is_some_and(|inc| inc.kind() == Kind::Combiner));
        for id in table.root_ids() {
            let paths = Paths::new(table, id, &[])?;
            for link in &paths.links {
                match link.fact {
                    Fact::Check(_, Check::Bank { class, .. }) => {
                        classes = classes.max(class.min(MAX_CLASSES) + 1)
                    }
                    Fact::Features(set) => all_features.push(set.into()),
                    Fact::Simple(_) | Fact::Action(_) => is_combiner = true,
                    _ => {}
                }
            }
            for end in 0..paths.rules.len() {
                let checks = paths.to(end).into_iter().filter_map(|link| match paths[link].fact {
                    Fact::Check(place, check) => Some((place, check)),
                    _ => None,
                });
                let checks: Vec<_> = checks.collect();
                for &(place, check) in &checks {
                    let beside =
                        || checks.iter().filter(move |other| other.0 == place).map(|other| other.1);
                    let (operand, is_pointer, bits) = match check {
                        Check::Splat { .. } => {
                            build_vector.extend(beside().filter_map(|c| {
                                if let Check::Opcode { first, .. } = c { Some(first) } else { None }
                            }));
                            continue;
                        }
                        Check::Pointer { operand, bits } => {
                            (operand, true, Some(if bits == 0 { 64 } else { bits }))
                        }
                        Check::MemoryAsWide { operand, .. } => (
                            operand,
                            false,
                            beside().find_map(|c| {
                                if let Check::MemorySize { bytes, .. } = c {
                                    bytes.checked_mul(8)
                                } else {
                                    None
                                }
                            }),
                        ),
                        _ => continue,
                    };
                    let ty = beside().find_map(|c| match c {
                        Check::Type { operand: own, ty } if own == operand => Some(ty.0),
                        _ => None,
                    });
                    if let Some((ty, bits)) =
                        ty.zip(bits.filter(|bits| (1..1 << 24).contains(bits)))
                    {
                        *votes.entry((ty, is_pointer, bits)).or_default() += 1;
                    }
                }
            }
        }
        let inferred = |id| {
            let best = votes
                .range((id, false, 0)..=(id, true, u32::MAX))
                .max_by_key(|(key, votes)| (key.1, **votes));
            best.map_or(ROOMY, |(&(_, is_pointer, bits), _)| Llt {
                space: is_pointer.then_some(0),
                ..Llt::scalar(bits)
            })
        };
        let declared = |id: u8| inc.and_then(|inc| inc.types().get(usize::from(id))).copied();
        let types = (0..=u8::MAX)
            .map(|id| tagged(declared(id).unwrap_or_else(|| inferred(id)), id))
            .collect();
        build_vector.sort_unstable();
        build_vector.dedup();
        all_features.sort_unstable();
        all_features.dedup();
        let class_banks = (0..classes).map(|class| Some(Bank(class))).collect();
        let first_vector = build_vector[0];
        let machine = Machine {
            copy: COPY,
            constant: CONSTANT,
            build_vector,
            class_banks,
            ..Machine::default()
        };
        Ok(Self {
            types,
            empty: Function::new(machine.into()),
            build_vector: first_vector,
            is_combiner,
            all_features,
            target: None,
        })
    }

    /// The same context with a real target's types, banks and opcodes.
    pub fn for_target(&self, target: &RealTarget) -> Self {
        // The ids that the target lacks get types that it lacks too.
        let types = target.types.iter().copied().chain((1001..).map(Llt::scalar));
        let machine = Machine {
            copy: target.copy,
            constant: target.constant,
            build_vector: target.build_vector.clone(),
            class_banks: target.class_banks.iter().map(|&bank| Some(Bank(bank))).collect(),
            ..Machine::default()
        };
        Self {
            types: types.take(self.types.len()).map(Type::from).collect(),
            empty: Function::new(machine.into()),
            build_vector: target.build_vector[0],
            is_combiner: self.is_combiner,
            all_features: self.all_features.clone(),
            target: Some(target.clone()),
        }
    }

    /// A bank that passes the check for `class`, or one that does not.
    pub fn bank(&self, class: u32, holds: bool) -> Bank {
        match &self.target {
            Some(target) => target.bank(class).filter(|_| holds).unwrap_or(OTHER_BANK),
            None => Bank(class + u32::from(!holds)),
        }
    }

    /// The width of a pointer whose check gives none.
    pub fn pointer_bits(&self) -> u32 {
        self.target.as_ref().map_or(64, |target| target.pointer_bits)
    }
}
