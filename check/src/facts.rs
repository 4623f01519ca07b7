//! Facts: what the steps of a table require of an input, in a form that can be reasoned about.

use std::{fmt::Debug, hash::Hash};

use indexmap::IndexSet;
use matchjit_tables::{Format, Lists, Switch};
use rustc_hash::FxBuildHasher;

use crate::Recipe;

/// An instruction or a value, identified by the path of operands to it from the root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place(u32);

impl Place {
    pub const ROOT: Self = Self(0);
}

/// Interns the places of one root, so rules that follow the same operands share a [`Place`].
#[derive(Debug, Default)]
pub struct Places(IndexSet<(Place, u16, bool), FxBuildHasher>);

impl Places {
    /// What an operand of `parent` leads to.
    pub fn below(&mut self, parent: Place, operand: u16, through_copies: bool) -> Place {
        Place(self.0.insert_full((parent, operand, through_copies)).0 as u32 + 1)
    }

    /// The place and the operand that lead to `place`, unless it is the root.
    pub fn above(&self, place: Place) -> Option<(Place, u16)> {
        let &(parent, operand, _) = self.0.get_index(place.0.checked_sub(1)? as usize)?;
        Some((parent, operand))
    }
}

/// How a fact relates to the step that it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The step passes if and only if the fact holds, so a proof may use the fact.
    Exact,
    /// The fact may make the step pass, but need be neither necessary nor sufficient.
    Loose,
    /// The step cannot reject, but does more work if the fact holds.
    Hint,
}

/// How many blocks an op can leave when it rejects.
#[derive(Clone, Copy, Debug)]
pub struct Rejections<T> {
    pub blocks: usize,
    /// The op leaves only one block if this fact holds or is implied by another that holds.
    pub unless: Option<T>,
}

/// The facts that an input is to be built from.
pub struct Constraints<'a, T> {
    pub places: &'a Places,
    pub holds: Vec<T>,
    /// The facts to make false, where that does not conflict with `holds`.
    pub broken: Vec<T>,
    pub recipe: &'a Recipe,
}

impl<T: Copy> Constraints<'_, T> {
    /// Each fact, and whether it should hold. The true ones come last, so they win a conflict.
    pub fn facts(&self) -> impl Iterator<Item = (T, bool)> {
        let broken = self.broken.iter().map(|&fact| (fact, false));
        broken.chain(self.holds.iter().map(|&fact| (fact, true)))
    }
}

/// A table format whose steps can be turned into facts.
pub trait Facts: Format + Sync {
    /// Something that a step requires of the input.
    type Fact: Copy + Debug + PartialEq + Sync;
    /// What each slot holds on the way to a step.
    type Slots: Clone + Default;

    /// The fact that the root has this opcode.
    fn root_fact(opcode: u32) -> Self::Fact;

    /// The fact that a switch takes the case for `key`.
    fn case_fact(switch: &Switch<Self>, key: u32, slots: &Self::Slots) -> (Self::Fact, Role);

    /// Calls `add` with each fact that `op` requires. The bytes in `operands` say how many results
    /// each of a DAG's complex patterns has.
    fn op_facts(
        op: Self::Op,
        operands: (&Lists, &[u8]),
        slots: &mut Self::Slots,
        places: &mut Places,
        add: &mut dyn FnMut(Self::Fact, Role),
    );

    /// How many blocks `op` can leave when it rejects.
    fn rejections(_op: Self::Op, _slots: &Self::Slots) -> Rejections<Self::Fact> {
        Rejections { blocks: 1, unless: None }
    }

    /// The id under which [`Expressions::predicate`](matchjit_tables::Expressions::predicate) may
    /// have the code that decides `fact`.
    fn predicate(fact: &Self::Fact) -> Option<u16>;

    /// Whether `fact` says that a combine is enabled.
    fn is_switch(_fact: &Self::Fact) -> bool {
        false
    }

    /// Whether `known` implies `wanted` on every host. Returns `false` when unsure.
    fn implies(known: &Self::Fact, wanted: &Self::Fact) -> bool;

    /// Whether the two facts contradict each other on every host. Returns `false` when unsure.
    fn excludes(first: &Self::Fact, second: &Self::Fact) -> bool;
}
