//! The decoded form that both table formats share: nested blocks of steps.
//!
//! A step that *rejects* leaves the innermost [`StepKind::Try`] or switch case, and control goes
//! on with the step after that try or switch. Rejecting outside all of them ends the match.

use std::{fmt, sync::Arc};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Format, Word};

/// Where a step stands in the table's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// The offset of its first byte.
    pub offset: u32,
    /// The opcode, short or general: an index into [`Format::OPCODE_NAMES`].
    pub opcode: u8,
}

/// An op that ends a match successfully, named by its byte offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rule(pub u32);

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rule @{}", self.0)
    }
}

/// Steps that run in order. The last one rejects or ends the match; no other does so for certain.
pub type Block<F> = Box<[Step<F>]>;

/// One step of a block.
#[derive(Debug)]
pub struct Step<F: Format> {
    /// Where it came from.
    pub site: Site,
    /// What it does.
    pub kind: StepKind<F>,
}

/// What a step does.
#[derive(Debug)]
pub enum StepKind<F: Format> {
    /// Runs a check or an action of the format.
    Op(F::Op),
    /// Runs a block, and goes on if that rejects.
    Try(Block<F>),
    /// Runs the block for a value, and goes on if there is none or it rejects.
    Switch(Box<Switch<F>>),
    /// Rejects.
    Reject,
}

/// A choice of block by an opcode or a type.
#[derive(Debug)]
pub struct Switch<F: Format> {
    /// What is examined.
    pub subject: F::Subject,
    /// Distinct keys in rising order, each with an index into `blocks`.
    pub cases: Vec<(u32, usize)>,
    /// The cases' bodies, in table order.
    pub blocks: Vec<Block<F>>,
}

impl<F: Format> Switch<F> {
    /// The index of the block for `key`.
    #[inline]
    pub fn find(&self, key: u32) -> Option<usize> {
        let position = self.cases.binary_search_by_key(&key, |case| case.0).ok()?;
        Some(self.cases[position].1)
    }
}

/// A variable-length operand, held in [`Lists`]. Equal lists have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List {
    start: u32,
    len: u8,
}

impl Word for List {
    #[inline]
    fn to_word(self) -> u64 {
        u64::from(self.start) << 8 | u64::from(self.len)
    }
    #[inline]
    fn from_word(word: u64) -> Self {
        Self { start: (word >> 8) as u32, len: word as u8 }
    }
}

/// The variable-length operands of one [`Root`].
#[derive(Clone, Debug, Default)]
pub struct Lists(Arc<[u32]>);

impl Lists {
    /// The items of all lists, from which `from` makes the same lists again.
    pub fn items(&self) -> &[u32] {
        &self.0
    }
}

impl From<&[u32]> for Lists {
    fn from(items: &[u32]) -> Self {
        Self(items.into())
    }
}

impl std::ops::Index<List> for Lists {
    type Output = [u32];

    #[inline]
    fn index(&self, list: List) -> &[u32] {
        &self.0[list.start as usize..][..usize::from(list.len)]
    }
}

/// Fills a [`Lists`], storing each distinct list once.
#[derive(Debug, Default)]
pub struct ListInterner {
    items: Vec<u32>,
    known: FxHashMap<Vec<u32>, List>,
}

impl ListInterner {
    /// Both formats count a list's items in one byte, so `items` has at most 255.
    pub(crate) fn intern(&mut self, items: Vec<u32>) -> List {
        *self.known.entry(items).or_insert_with_key(|items| {
            let list = List { start: self.items.len() as u32, len: items.len() as u8 };
            self.items.extend(items);
            list
        })
    }
}

/// All that a table does for one root opcode, verified.
///
/// Blocks nest no deeper than [`limits::NESTING`](crate::limits::NESTING), every slot is within
/// its limit, and no path reads a slot that it has not written.
#[derive(Debug)]
pub struct Root<F: Format> {
    body: Block<F>,
    lists: Lists,
}

impl<F: Format> Root<F> {
    pub(crate) fn verify(body: Block<F>, lists: ListInterner) -> Result<Self, crate::Error> {
        let lists = Lists(lists.items.into());
        F::verify(&body, &lists)?;
        Ok(Self { body, lists })
    }

    /// The outermost block.
    pub fn body(&self) -> &[Step<F>] {
        &self.body
    }

    /// The lists that its ops refer to.
    pub fn lists(&self) -> &Lists {
        &self.lists
    }

    /// Calls `visit` on every step, in table order.
    pub fn walk(&self, mut visit: impl FnMut(&Step<F>)) {
        walk(&self.body, &mut visit);
    }

    /// Its rules, in table order.
    pub fn rules(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        self.walk(|step| {
            if matches!(&step.kind, StepKind::Op(op) if F::is_rule(op)) {
                rules.push(Rule(step.site.offset));
            }
        });
        rules
    }

    /// The rule that the emit step at `offset` belongs to. No check follows such a step, so that is
    /// the next rule.
    pub fn rule_from(&self, offset: u32) -> Option<Rule> {
        self.rules().into_iter().find(|rule| rule.0 >= offset)
    }
}

fn walk<F: Format>(block: &[Step<F>], visit: &mut impl FnMut(&Step<F>)) {
    for step in block {
        visit(step);
        match &step.kind {
            StepKind::Try(body) => walk(body, visit),
            StepKind::Switch(switch) => switch.blocks.iter().for_each(|body| walk(body, visit)),
            StepKind::Op(_) | StepKind::Reject => {}
        }
    }
}
