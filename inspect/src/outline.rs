//! The path to each rule of a root, and the trait with which a format describes it as text.

use std::ops::Range;

use matchjit_tables::{Error, Format, Lists, Root, RootId, Rule, Step, StepKind, Table};

use crate::{Names, Space};

/// An op, or one case of a switch.
#[derive(Debug)]
pub struct Link<'a, F: Format> {
    pub step: &'a Step<F>,
    /// The keys that lead into the case.
    pub keys: Vec<u32>,
    pub parent: Option<usize>,
    /// The positions of the rules whose paths include this link.
    pub rules: Range<usize>,
}

impl<F: Format> Link<'_, F> {
    pub fn op(&self) -> Option<F::Op> {
        if let StepKind::Op(op) = self.step.kind { Some(op) } else { None }
    }

    pub fn offset(&self) -> u32 {
        self.step.site.offset
    }
}

/// A format whose rules can be described as text.
pub trait Wording: Format {
    /// The namespace of root opcodes.
    const ROOTS: Space;
    /// The namespace of types.
    const TYPES: Space;

    /// The namespace of a switch's keys, and a description of what the switch examines.
    #[doc(hidden)]
    fn subject(subject: Self::Subject) -> (Space, String);
    /// Describes what an op requires, or returns `None` if there is nothing worth reporting.
    #[doc(hidden)]
    fn requirement(op: Self::Op, lists: &Lists, names: &Names<'_>) -> Option<String>;
    /// What a rule matches, and the opcodes that it makes.
    #[doc(hidden)]
    fn pattern(head: String, path: &[&Link<'_, Self>], names: &Names<'_>) -> (String, Vec<u32>);
    /// The namespace of the numbers in a field of an op.
    #[doc(hidden)]
    fn space(variant: &str, field: &str) -> Option<Space>;
}

/// A root as a tree of links, with its rules at the leaves.
#[derive(Debug)]
pub struct Outline<'a, F: Format> {
    /// The names of its opcodes.
    pub head: String,
    pub(crate) links: Vec<Link<'a, F>>,
    /// Each rule with its last link, in table order.
    pub(crate) rules: Vec<(Rule, usize)>,
    root: &'a Root<F>,
    names: &'a Names<'a>,
}

impl<'a, F: Wording> Outline<'a, F> {
    /// Decodes a root, and finds its rules.
    pub fn new(table: &'a Table<F>, id: RootId, names: &'a Names<'a>) -> Result<Self, Error> {
        let (head, root) = (Self::head(table, id, names), table.root(id)?);
        let mut outline = Self { head, links: Vec::new(), rules: Vec::new(), root, names };
        outline.block(root.body(), None);
        Ok(outline)
    }

    /// The names of a root's opcodes.
    pub fn head(table: &Table<F>, id: RootId, names: &Names<'_>) -> String {
        let opcodes: Vec<_> = table.opcodes(id).map(|opcode| names.get(F::ROOTS, opcode)).collect();
        if opcodes.is_empty() { "any other".into() } else { opcodes.join("|") }
    }

    fn block(&mut self, steps: &'a [Step<F>], mut parent: Option<usize>) {
        let mut own = Vec::new();
        for step in steps {
            match &step.kind {
                StepKind::Op(op) => {
                    let link = self.link(step, Vec::new(), parent);
                    own.push(link);
                    parent = Some(link);
                    self.rules.extend(F::is_rule(op).then_some((Rule(step.site.offset), link)));
                }
                StepKind::Try(body) => self.block(body, parent),
                StepKind::Switch(switch) => {
                    for (index, body) in switch.blocks.iter().enumerate() {
                        let keys =
                            switch.cases.iter().filter(|case| case.1 == index).map(|case| case.0);
                        let link = self.link(step, keys.collect(), parent);
                        self.block(body, Some(link));
                        self.links[link].rules.end = self.rules.len();
                    }
                }
                StepKind::Reject => {}
            }
        }
        own.into_iter().for_each(|link| self.links[link].rules.end = self.rules.len());
    }

    fn link(&mut self, step: &'a Step<F>, keys: Vec<u32>, parent: Option<usize>) -> usize {
        self.links.push(Link { step, keys, parent, rules: self.rules.len()..self.rules.len() });
        self.links.len() - 1
    }

    /// The links to the rule at this position, from the root down.
    pub(crate) fn path(&self, position: usize) -> Vec<&Link<'a, F>> {
        let upwards =
            std::iter::successors(Some(self.rules[position].1), |&link| self.links[link].parent);
        let mut path: Vec<_> = upwards.map(|link| &self.links[link]).collect();
        path.reverse();
        path
    }

    /// The rule at this position, as in `(G_ADD s64:$a, $b) -> ADDXrr`.
    pub(crate) fn pattern(&self, position: usize) -> String {
        let (path, names) = (self.path(position), self.names);
        let (matched, made) = F::pattern(self.head.clone(), &path, names);
        let ops = || path.iter().filter_map(|link| link.op());
        let made = match (&made[..], ops().next_back().and_then(|op| F::hook(&op))) {
            ([], Some(action)) => names.hook(action),
            ([], None) => "a value that is there already".into(),
            _ => Vec::from_iter(made.iter().map(|&opcode| names.output(opcode))).join(", "),
        };
        let features = ops().filter_map(|op| F::feature_set(&op));
        let features = features.map(|set| {
            format!(" [{}]", names.feature_names(set).unwrap_or(format!("features#{set}")))
        });
        format!("{matched} -> {made}{}", String::from_iter(features))
    }

    /// What a link requires. For a switch, `keys` are the values that would do.
    pub(crate) fn requirement(&self, step: &Step<F>, keys: &[u32]) -> Option<String> {
        const MAX_KEYS: usize = 8;
        match &step.kind {
            StepKind::Op(op) => {
                let features = F::feature_set(op).map(|set| self.names.features(set));
                let code = F::hook(op).filter(|_| !F::emits(op)).map(|hook| self.names.hook(hook));
                let own = F::requirement(*op, self.root.lists(), self.names);
                match (features.or(code), own) {
                    (Some(code), Some(place)) => Some(format!("{code} accepts {place}")),
                    (Some(code), None) if F::is_rule(op) => Some(format!("{code} applies")),
                    (Some(code), None) => Some(format!("{code} holds")),
                    (None, own) => own,
                }
            }
            StepKind::Switch(switch) => {
                let (space, subject) = F::subject(switch.subject);
                let shown: Vec<_> =
                    keys.iter().take(MAX_KEYS).map(|&key| self.names.get(space, key)).collect();
                let more = if keys.len() > MAX_KEYS { " or others" } else { "" };
                Some(format!("{subject} is {}{more}", shown.join(" or ")))
            }
            StepKind::Try(_) | StepKind::Reject => None,
        }
    }
}
