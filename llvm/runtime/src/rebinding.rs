//! Leads from a changed table's numbers for target code to those of the installed table.

use std::collections::BTreeMap;

use matchjit_protocol::{
    changes::{Bound, Condition},
    facts::Test,
};
use matchjit_tables::{Expressions, Hook, HookKind};

/// The default is for the installed table itself.
#[derive(Default)]
pub struct Rebinding {
    ids: Option<BTreeMap<Hook, u16>>,
    /// What each feature set requires.
    pub features: Option<Vec<Vec<Condition>>>,
    /// The predicates on uses, flags, memory and floats that are not the installed table's.
    tests: BTreeMap<Hook, Test>,
    /// The new predicates and transforms.
    pub expressions: Expressions,
}

impl Rebinding {
    pub fn new(bound: Bound, expressions: Expressions) -> Self {
        Self {
            ids: Some(bound.hooks),
            features: Some(bound.features),
            tests: bound.tests,
            expressions,
        }
    }

    /// The installed table's id for a hook, unless the hook is new.
    pub fn find(&self, kind: HookKind, id: u16) -> Option<u16> {
        self.ids.as_ref().map_or(Some(id), |ids| ids.get(&Hook { kind, id }).copied())
    }

    /// What a predicate tests, if it is answered from facts.
    pub fn test(&self, kind: HookKind, id: u16) -> Option<&Test> {
        self.tests.get(&Hook { kind, id })
    }

    /// The installed table's id for a hook that is not evaluated.
    pub fn id(&self, kind: HookKind, id: u16) -> u16 {
        self.find(kind, id).expect("the launcher has bound all other hooks")
    }
}
