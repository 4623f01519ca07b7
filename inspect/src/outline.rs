//! The path to each rule of a root, and the trait with which a format describes it as text.

use std::{cell::OnceCell, collections::HashMap, ops::Range};

use matchjit_tables::{Error, Format, Lists, Root, RootId, Rule, Step, StepKind, Table};

use crate::{Names, Space, names::combine_number, term::Tree};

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

impl<F: Wording> Link<'_, F> {
    pub fn is_check(&self) -> bool {
        self.op().is_none_or(|op| F::is_check(&op))
    }
}

/// What the steps of one root refer to.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The names of the root's opcodes.
    pub head: &'a str,
    pub lists: &'a Lists,
    pub names: &'a Names<'a>,
}

/// A test for an intrinsic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intrinsic {
    pub id: u32,
    /// Whether it is the root that has to call it.
    pub is_root: bool,
}

/// One rule as text.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// What it matches, as in `(G_ADD s64:$a, $b)`.
    pub matched: String,
    /// What it makes, as in `ADDXrr $a, $b`.
    pub made: String,
    /// The opcodes, conditions and intrinsics in what it matches, sorted. Commuted copies of a pattern,
    /// and those for other types, have the same.
    pub operators: Vec<String>,
    /// The opcodes that it makes.
    pub opcodes: Vec<String>,
    /// The types that it tests the root and its operands for, without those of immediates.
    pub types: Vec<String>,
    /// The feature predicates that it requires.
    pub feature_sets: Vec<u16>,
    /// Its number for LLVM's `-disable-rule` options.
    pub combine: Option<u16>,
    /// All of it, as in `(G_ADD s64:$a, $b) -> ADDXrr $a, $b [HasX]`.
    pub text: String,
}

/// A format whose rules can be described as text.
pub trait Wording: Format {
    /// The namespace of root opcodes.
    const ROOTS: Space;
    /// The namespace of types.
    const TYPES: Space;

    /// The namespace of a switch's keys.
    #[doc(hidden)]
    fn key_space(subject: Self::Subject) -> Space;
    /// Whether an op is there to test something, and does not just move or emit.
    #[doc(hidden)]
    fn is_check(op: &Self::Op) -> bool;
    /// Describes what a switch examines. `before` is the path to it.
    #[doc(hidden)]
    fn subject(subject: Self::Subject, before: &[&Link<'_, Self>], context: Context<'_>) -> String;
    /// Describes what an op requires, or what it gives to target code.
    #[doc(hidden)]
    fn requirement(
        op: Self::Op,
        before: &[&Link<'_, Self>],
        context: Context<'_>,
    ) -> Option<String>;
    /// The intrinsic that an op tests for.
    #[doc(hidden)]
    fn intrinsic(
        op: Self::Op,
        before: &[&Link<'_, Self>],
        context: Context<'_>,
    ) -> Option<Intrinsic>;
    /// What a rule matches and makes.
    #[doc(hidden)]
    fn tree(path: &[&Link<'_, Self>], context: Context<'_>) -> Tree;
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
    /// The positions of the rules for each intrinsic.
    by_intrinsic: OnceCell<HashMap<u32, Vec<usize>>>,
    root: &'a Root<F>,
    names: &'a Names<'a>,
}

impl<'a, F: Wording> Outline<'a, F> {
    /// Decodes a root, and finds its rules.
    pub fn new(table: &'a Table<F>, id: RootId, names: &'a Names<'a>) -> Result<Self, Error> {
        let (head, root) = (Self::head(table, id, names), table.root(id)?);
        let mut outline = Self {
            head,
            links: Vec::new(),
            rules: Vec::new(),
            by_intrinsic: OnceCell::new(),
            root,
            names,
        };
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

    pub(crate) fn context(&self) -> Context<'_> {
        Context { head: &self.head, lists: self.root.lists(), names: self.names }
    }

    /// The links to the rule at this position, from the root down.
    pub(crate) fn path(&self, position: usize) -> Vec<&Link<'a, F>> {
        self.path_to(&self.links[self.rules[position].1])
    }

    /// The links from the root down to `last`.
    pub(crate) fn path_to<'s>(&'s self, last: &'s Link<'a, F>) -> Vec<&'s Link<'a, F>> {
        let upwards = std::iter::successors(Some(last), |link| Some(&self.links[link.parent?]));
        let mut path = Vec::from_iter(upwards);
        path.reverse();
        path
    }

    /// The position of the first rule that does not end before this offset.
    pub(crate) fn position_from(&self, offset: u32) -> Option<usize> {
        Some(self.rules.partition_point(|rule| rule.0.0 < offset))
            .filter(|&at| at < self.rules.len())
    }

    /// The intrinsic that a link tests for.
    pub(crate) fn intrinsic(&self, link: &Link<'a, F>) -> Option<Intrinsic> {
        let (op, path) = (link.op().filter(F::is_check)?, self.path_to(link));
        F::intrinsic(op, &path[..path.len() - 1], self.context())
    }

    /// The positions of all rules, or of those that test the root for `intrinsic`.
    pub(crate) fn rules_for(&self, intrinsic: Option<u32>) -> Vec<usize> {
        let Some(id) = intrinsic else { return (0..self.rules.len()).collect() };
        let all = self.by_intrinsic.get_or_init(|| {
            let mut all = HashMap::<_, Vec<_>>::new();
            for link in self.links.iter().filter(|link| link.is_check()) {
                if let Some(Intrinsic { id, is_root: true }) = self.intrinsic(link) {
                    all.entry(id).or_default().extend(link.rules.clone());
                }
            }
            all
        });
        all.get(&id).cloned().unwrap_or_default()
    }

    /// The rule at this position.
    pub(crate) fn pattern(&self, position: usize) -> Pattern {
        let (path, names) = (self.path(position), self.names);
        let tree = F::tree(&path, self.context());
        let ops = || path.iter().filter_map(|link| link.op());
        let (matched, mut made) = tree.text();
        if made.is_empty() {
            let action = ops().next_back().and_then(|op| F::hook(&op));
            made =
                action.map_or("nothing".into(), |hook| names.hook(hook, self.rules[position].0.0));
        }
        let feature_sets = Vec::from_iter(
            ops().filter_map(|op| F::feature_set(&op)).filter(|&set| !names.is_guard(set)),
        );
        let combine = ops().find_map(|op| combine_number(F::hook(&op)?));
        let notes = feature_sets
            .iter()
            .map(|&set| names.feature_names(set).unwrap_or(format!("features#{set}")))
            .chain(combine.map(|number| format!("combine {number}")));
        let notes = String::from_iter(notes.map(|note| format!(" [{note}]")));
        let operators = tree.terms.iter().flat_map(|term| {
            let name = term.literal.as_ref().filter(|literal| literal.parse::<i64>().is_err());
            term.head.iter().chain(name).cloned()
        });
        let mut operators = Vec::from_iter(operators);
        operators.sort();
        let values =
            [&0].into_iter().chain(tree.terms[0].operands.values()).map(|&term| &tree.terms[term]);
        let values = values.filter(|term| {
            term.literal.is_none() && term.head.as_deref() != Some("TargetConstant")
        });
        let opcodes = tree.outputs.iter().map(|output| output.name.clone());
        Pattern {
            text: format!("{matched} -> {made}{notes}"),
            opcodes: opcodes.filter(|name| !name.ends_with('=')).collect(),
            types: values.filter_map(|term| term.ty.clone()).collect(),
            matched,
            made,
            operators,
            feature_sets,
            combine,
        }
    }

    /// What a link requires. For a switch, `keys` are the values that would do.
    pub(crate) fn requirement(&self, link: &Link<'a, F>, keys: &[u32]) -> Option<String> {
        const MAX_KEYS: usize = 8;
        let path = self.path_to(link);
        let (before, names) = (&path[..path.len() - 1], self.names);
        match &link.step.kind {
            StepKind::Op(op) => {
                let hook = F::hook(op).filter(|_| !F::emits(op));
                if let Some(number) = hook.and_then(combine_number) {
                    return Some(format!("combine {number} is enabled"));
                }
                let features = F::feature_set(op).map(|set| names.features(set));
                let code = features.or(hook.map(|hook| names.hook(hook, link.offset())));
                match (code, F::requirement(*op, before, self.context())) {
                    (Some(code), Some(place)) => Some(format!("{code} accepts {place}")),
                    (Some(code), None) if F::is_rule(op) => Some(format!("{code} applies")),
                    (Some(code), None) => Some(format!("{code} holds")),
                    (None, own) => own,
                }
            }
            StepKind::Switch(switch) => {
                let space = F::key_space(switch.subject);
                let shown =
                    Vec::from_iter(keys.iter().take(MAX_KEYS).map(|&key| names.get(space, key)));
                let more = if keys.len() > MAX_KEYS { " or others" } else { "" };
                let subject = F::subject(switch.subject, before, self.context());
                Some(format!("{subject} is {}{more}", shown.join(" or ")))
            }
            StepKind::Try(_) | StepKind::Reject => None,
        }
    }
}
