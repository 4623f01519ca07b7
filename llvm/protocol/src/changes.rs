//! Changes to one of LLVM's tables, as the launcher hands them to the run-time library.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::BuildHasher,
    ops::RangeInclusive,
};

use matchjit_tables::{Error, Format, Hook, Table, inc::Inc};
use serde::{Deserialize, Serialize};

use crate::facts::Test;

/// What comes before a table's name in the name of the rules that were added to it.
pub const ADDED: &str = "added:";

/// All that is changed about one table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    /// The [`fingerprint`] of the installed table, whose numbers and offsets these are.
    pub installed: u64,
    /// The offsets of the rules that never match.
    pub disabled: BTreeSet<u32>,
    /// Rules that are tried first.
    pub added: Option<Bound>,
    /// The table to use in the place of the installed one.
    pub replacement: Option<Bound>,
    /// What `bisect` is trying.
    pub trial: Option<Trial>,
}

/// A table from an `.inc` file, with the installed LLVM's numbers for all that it names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bound {
    /// From [`Inc::to_bytes`].
    #[serde(with = "serde_bytes")]
    pub inc: Vec<u8>,
    /// The number of each of [`Inc::symbols`].
    pub numbers: Vec<u32>,
    /// The installed table's id for each hook. One that is not here is evaluated or in `tests`, or is the switch of
    /// a new combine, which is always on.
    pub hooks: BTreeMap<Hook, u16>,
    /// The predicates on uses, flags, memory and floats that the installed table does not have.
    pub tests: BTreeMap<Hook, Test>,
    /// What each feature set requires.
    pub features: Vec<Vec<Condition>>,
    /// For some rules, one more of those sets, which is tested last.
    pub guards: BTreeMap<u32, u16>,
    /// The offset that its first op is known by. Added rules follow those of the table itself.
    pub first_offset: u32,
}

/// Something that the installed LLVM can tell about a function or a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    /// The subtarget feature with this number is on, or is off.
    Feature(u32, bool),
    /// This bit of a GlobalISel executor's features is set.
    Bit(u32),
    /// This pattern predicate of the installed SelectionDAG table holds.
    Predicate(u16),
    /// These operands lead from the root to a value of this type. Chains are not counted.
    Type(Vec<usize>, u32),
}

/// The offsets from the end of the rule before up to a rule's own, which include all its emit steps.
pub type Span = RangeInclusive<u32>;

/// A function, by its source file and its name.
pub type FunctionName = (String, String);

/// A way to hold rules back that only the interpreter knows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Trial {
    /// These rules fire only where no other does, and then the last that matches. So LLVM can still
    /// select everything, however many are held back.
    Demote(Vec<Span>),
    /// These rules fire only so many times in each function, or freely if there is no such map.
    Ration(Vec<Span>, Option<BTreeMap<FunctionName, u32>>),
}

/// A line of the log: a rule of a [`Trial`] has fired.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Firing {
    /// The installed table's name.
    pub table: String,
    /// The rule's offset.
    pub rule: u32,
    /// Where it fired.
    pub function: FunctionName,
    /// How often the trial's rules have now fired there.
    pub count: u32,
    /// What it selected.
    pub instruction: String,
}

/// Tells one build's table from another's.
pub fn fingerprint(table: &[u8]) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(table)
}

impl Changes {
    /// The contents of its file. Like [`Inc::to_bytes`], they are for the same build alone.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("plain data can be written to memory")
    }

    /// Undoes [`Changes::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Bound {
    /// The table, with the hooks that are evaluated. `inc` must be what [`Bound::inc`] holds.
    pub fn table<F: Format>(&self, inc: &Inc) -> Result<Table<F>, Error> {
        let number = |symbol: usize| self.numbers.get(symbol).copied();
        let own = inc.hooks().map(|hook| hook.0).filter(|hook| !self.hooks.contains_key(hook));
        let table = inc
            .bind(number, &BTreeSet::new())?
            .following(self.first_offset, self.guards.clone())?;
        Ok(table.with_expressions(inc.expressions(number, own).1))
    }
}
