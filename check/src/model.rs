//! What the harness needs to know about a table format.

use std::{fmt::Debug, hash::Hash};

use indexmap::IndexSet;
use matchjit_jit::Compilable;
use matchjit_tables::{Error, Lists, Switch, Table, inc::Inc};
use rustc_hash::FxBuildHasher;

use crate::{Case, Recipe};

/// An instruction or a value, named by the way to it from the root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place(u32);

impl Place {
    pub const ROOT: Self = Self(0);
}

/// The places of one root. Two rules that go the same way get the same one.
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

/// What a fact says about the step that it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The step passes exactly if it holds, so a proof may use it.
    Exact,
    /// It is a way to pass the step, but perhaps not the only one, nor a certain one.
    Loose,
    /// The step cannot reject, but has more to do if it holds.
    Hint,
}

/// How many blocks an op can leave when it rejects.
#[derive(Clone, Copy, Debug)]
pub struct Reach<T> {
    pub blocks: usize,
    /// A fact that, or whose like, limits it to one.
    pub unless: Option<T>,
}

/// The facts that an input is to be built from.
pub struct Wish<'a, M: Model> {
    pub places: &'a Places,
    pub holds: Vec<M::Fact>,
    /// Those that are to be false, as far as `holds` allows.
    pub broken: Vec<M::Fact>,
    pub recipe: &'a Recipe,
}

/// A table format that inputs can be built for.
pub trait Model: Compilable + Sync {
    /// An input.
    type Case: Case<Format = Self>;
    /// What holds for every input to one table, and has to be guessed if the table does not say.
    type World: Send + Sync;
    /// Something that a step requires of the input.
    #[doc(hidden)]
    type Fact: Copy + Debug + PartialEq + Sync;
    /// What each slot holds on the way to a step.
    #[doc(hidden)]
    type Slots: Clone + Default;

    #[doc(hidden)]
    fn world(table: &Table<Self>, inc: Option<&Inc>) -> Result<Self::World, Error>;
    #[doc(hidden)]
    fn root_fact(opcode: u32) -> Self::Fact;
    #[doc(hidden)]
    fn case_fact(switch: &Switch<Self>, key: u32, slots: &Self::Slots) -> (Self::Fact, Role);
    #[doc(hidden)]
    fn op_facts(
        op: Self::Op,
        context: (&Lists, Option<&Self::World>),
        slots: &mut Self::Slots,
        places: &mut Places,
        add: &mut dyn FnMut(Self::Fact, Role),
    );
    #[doc(hidden)]
    fn reach(_op: Self::Op, _slots: &Self::Slots) -> Reach<Self::Fact> {
        Reach { blocks: 1, unless: None }
    }
    /// Whether `wanted` holds on any host where `known` does. When unsure, `false`.
    #[doc(hidden)]
    fn implies(known: &Self::Fact, wanted: &Self::Fact) -> bool;
    /// Whether the two hold together on no host. When unsure, `false`.
    #[doc(hidden)]
    fn excludes(first: &Self::Fact, second: &Self::Fact) -> bool;
    /// Whatever the wish leaves open gets a value that no check asks for, where there is one.
    #[doc(hidden)]
    fn build(world: &Self::World, wish: &Wish<'_, Self>) -> Self::Case;
}
