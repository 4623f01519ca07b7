//! Collects the facts on the path to each rule of a root.

use std::ops::Range;

use matchjit_tables::{Error, Lists, RootId, Rule, Step, StepKind, Table};

use crate::{
    Model, Recipe,
    model::{Places, Role, Wish},
};

/// A fact, and the one before it on every path through it.
pub struct Link<M: Model> {
    pub fact: M::Fact,
    pub role: Role,
    /// The offset of the step that requires it.
    pub offset: u32,
    before: Option<u32>,
}

/// A block that can be left before its end by a check that rejects several times.
pub struct Leak<M: Model> {
    /// Its position in [`Paths::blocks`].
    pub block: usize,
    pub unless: Option<M::Fact>,
}

pub struct End<M: Model> {
    pub rule: Rule,
    last: Option<u32>,
    /// The ways in which a match can get past this rule without trying it.
    pub leaks: Vec<Leak<M>>,
}

pub struct Paths<'a, M: Model> {
    pub links: Vec<Link<M>>,
    /// In table order.
    pub ends: Vec<End<M>>,
    /// The positions in `ends` of the rules in each block.
    pub blocks: Vec<Range<usize>>,
    places: Places,
    lists: &'a Lists,
    world: Option<&'a M::World>,
    /// The open blocks, outermost first, each with its leaks so far.
    open: Vec<(usize, Vec<Option<M::Fact>>)>,
}

impl<'a, M: Model> Paths<'a, M> {
    pub fn new(
        table: &'a Table<M>,
        id: RootId,
        world: Option<&'a M::World>,
    ) -> Result<Self, Error> {
        let root = table.root(id)?;
        let (links, ends, blocks, places, open) = Default::default();
        let mut paths = Self { links, ends, blocks, places, lists: root.lists(), world, open };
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
        self.blocks.push(self.ends.len()..0);
        self.open.push((own, Vec::new()));
        for Step { site, kind } in steps {
            match kind {
                StepKind::Op(op) => {
                    let reach = M::reach(*op, &slots);
                    for (_, leaks) in self.open.iter_mut().rev().take(reach.blocks).skip(1) {
                        leaks.extend((!leaks.contains(&reach.unless)).then_some(reach.unless));
                    }
                    let mut facts = Vec::new();
                    let add = &mut |fact, role| facts.push((fact, role));
                    M::op_facts(*op, (self.lists, self.world), &mut slots, &mut self.places, add);
                    last = facts
                        .into_iter()
                        .fold(last, |last, (fact, role)| self.link(fact, role, site.offset, last));
                    if M::is_rule(op) {
                        let leaks = self.open.iter().flat_map(|(block, leaks)| {
                            leaks.iter().map(|&unless| Leak { block: *block, unless })
                        });
                        self.ends.push(End {
                            rule: Rule(site.offset),
                            last,
                            leaks: leaks.collect(),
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
        self.blocks[own].end = self.ends.len();
    }

    /// The facts on the way to a rule, in order.
    pub fn to(&self, end: usize) -> Vec<u32> {
        let backwards =
            std::iter::successors(self.ends[end].last, |&link| self.links[link as usize].before);
        let mut links: Vec<_> = backwards.collect();
        links.reverse();
        links
    }

    /// The input that a recipe describes. Facts that the root does not have are left out.
    pub fn build(&self, world: &M::World, recipe: &Recipe) -> M::Case {
        let facts = |links: &[u32]| {
            links.iter().filter_map(|&link| Some(self.links.get(link as usize)?.fact)).collect()
        };
        let (holds, broken) = (facts(&recipe.holds), facts(&recipe.broken));
        M::build(world, &Wish { places: &self.places, holds, broken, recipe })
    }
}

impl<M: Model> std::ops::Index<u32> for Paths<'_, M> {
    type Output = Link<M>;

    fn index(&self, link: u32) -> &Link<M> {
        &self.links[link as usize]
    }
}
