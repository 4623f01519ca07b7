//! Collects the facts on the path to each rule of a root.

use std::ops::Range;

use matchjit_tables::{Error, Lists, RootId, Rule, Step, StepKind, Table};

use crate::{
    Recipe,
    facts::{Constraints, Facts, Places, Role},
};

/// A node in the tree of paths: a fact, and a link to the fact before it.
pub struct Link<M: Facts> {
    pub fact: M::Fact,
    pub role: Role,
    /// The offset of the step that requires it.
    pub offset: u32,
    before: Option<u32>,
}

/// A block that can be left before its end by a check that rejects several times.
pub struct EarlyExit<M: Facts> {
    /// Its position in [`Paths::blocks`].
    pub block: usize,
    pub unless: Option<M::Fact>,
}

/// The path to one rule.
pub struct RulePath<M: Facts> {
    pub rule: Rule,
    last: Option<u32>,
    /// The early exits through which a match can skip this rule without trying it.
    pub early_exits: Vec<EarlyExit<M>>,
}

pub struct Paths<'a, M: Facts> {
    pub links: Vec<Link<M>>,
    /// In table order.
    pub rules: Vec<RulePath<M>>,
    /// The positions in `rules` of the rules in each block.
    pub blocks: Vec<Range<usize>>,
    places: Places,
    lists: &'a Lists,
    result_counts: &'a [u8],
    /// The open blocks, outermost first, each with its early exits so far.
    open: Vec<(usize, Vec<Option<M::Fact>>)>,
}

impl<'a, M: Facts> Paths<'a, M> {
    pub fn new(table: &'a Table<M>, id: RootId, result_counts: &'a [u8]) -> Result<Self, Error> {
        let root = table.root(id)?;
        let (links, rules, blocks, places, open) = Default::default();
        let mut paths =
            Self { links, rules, blocks, places, lists: root.lists(), result_counts, open };
        let opcodes: Vec<_> = table.opcodes(id).collect();
        let role = if opcodes.len() == 1 { Role::Exact } else { Role::Loose };
        let first =
            opcodes.first().and_then(|&opcode| paths.link(M::root_fact(opcode), role, 0, None));
        paths.block(root.body(), M::Slots::default(), first);
        Ok(paths)
    }

    fn link(&mut self, fact: M::Fact, role: Role, offset: u32, before: Option<u32>) -> Option<u32> {
        self.links.push(Link { fact, role, offset, before });
        Some(self.links.len() as u32 - 1)
    }

    fn block(&mut self, steps: &[Step<M>], mut slots: M::Slots, mut last: Option<u32>) {
        let own = self.blocks.len();
        self.blocks.push(self.rules.len()..0);
        self.open.push((own, Vec::new()));
        for Step { site, kind } in steps {
            match kind {
                StepKind::Op(op) => {
                    let rejections = M::rejections(*op, &slots);
                    for (_, early_exits) in
                        self.open.iter_mut().rev().take(rejections.blocks).skip(1)
                    {
                        early_exits.extend(
                            (!early_exits.contains(&rejections.unless))
                                .then_some(rejections.unless),
                        );
                    }
                    let mut facts = Vec::new();
                    let add = &mut |fact, role| facts.push((fact, role));
                    M::op_facts(
                        *op,
                        (self.lists, self.result_counts),
                        &mut slots,
                        &mut self.places,
                        add,
                    );
                    last = facts
                        .into_iter()
                        .fold(last, |last, (fact, role)| self.link(fact, role, site.offset, last));
                    if M::is_rule(op) {
                        let early_exits = self.open.iter().flat_map(|(block, early_exits)| {
                            early_exits.iter().map(|&unless| EarlyExit { block: *block, unless })
                        });
                        self.rules.push(RulePath {
                            rule: Rule(site.offset),
                            last,
                            early_exits: early_exits.collect(),
                        });
                    }
                }
                StepKind::Try(body) => self.block(body, slots.clone(), last),
                StepKind::Switch(switch) => {
                    let mut cases = switch.cases.clone();
                    cases.sort_by_key(|case| case.1);
                    for keys in cases.chunk_by(|a, b| a.1 == b.1) {
                        let (fact, role) = M::case_fact(switch, keys[0].0, &slots);
                        let role = if keys.len() == 1 { role } else { Role::Loose };
                        let first = self.link(fact, role, site.offset, last);
                        self.block(&switch.blocks[keys[0].1], slots.clone(), first);
                    }
                }
                StepKind::Reject => {}
            }
        }
        self.open.pop();
        self.blocks[own].end = self.rules.len();
    }

    /// The facts on the way to a rule, in order.
    pub fn to(&self, end: usize) -> Vec<u32> {
        let backwards = self.rules[end].last.into_iter().flat_map(|last| self.back_from(last));
        let mut links: Vec<_> = backwards.collect();
        links.reverse();
        links
    }

    /// A link, and then those before it.
    pub fn back_from(&self, link: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(link), |&link| self[link].before)
    }

    /// The constraints that a recipe lists. Indices that are out of range for this root are
    /// ignored.
    pub fn constraints<'b>(&'b self, recipe: &'b Recipe) -> Constraints<'b, M::Fact> {
        let facts = |links: &[u32]| {
            links.iter().filter_map(|&link| Some(self.links.get(link as usize)?.fact)).collect()
        };
        let (holds, broken) = (facts(&recipe.holds), facts(&recipe.broken));
        Constraints { places: &self.places, holds, broken, recipe }
    }
}

impl<M: Facts> std::ops::Index<u32> for Paths<'_, M> {
    type Output = Link<M>;

    fn index(&self, link: u32) -> &Link<M> {
        &self.links[link as usize]
    }
}
