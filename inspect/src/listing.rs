//! Tables as text, with names in the place of numbers.

use std::collections::HashMap;

use matchjit_tables::{Error, List, Lists, Naming, RootId, Rule, Step, StepKind, Table, Word};

use crate::{Names, Outline, Pattern, Space, Tree, Wording};

/// The pattern of each rule that `is_wanted`, in some roots.
pub fn patterns<F: Wording>(
    table: &Table<F>,
    roots: impl IntoIterator<Item = RootId>,
    names: &Names<'_>,
    is_wanted: impl Fn(Rule) -> bool,
) -> Result<HashMap<Rule, Pattern>, Error> {
    let mut patterns = HashMap::new();
    for root in roots {
        let outline = Outline::new(table, root, names)?;
        let wanted = outline.rules.iter().enumerate().filter(|(_, rule)| is_wanted(rule.0));
        patterns.extend(wanted.map(|(position, rule)| (rule.0, outline.pattern(position))));
    }
    Ok(patterns)
}

/// The other rules that TableGen has made of the same pattern, by commuting its operands.
pub fn copies<F: Wording>(
    table: &Table<F>,
    names: &Names<'_>,
    rule: Rule,
) -> Result<Vec<Rule>, Error> {
    for root in table.root_ids() {
        let outline = Outline::new(table, root, names)?;
        let Some(position) = outline.rules.iter().position(|own| own.0 == rule) else { continue };
        let identity = |position| {
            let Pattern { combine, feature_sets, .. } = outline.pattern(position);
            let tree = || F::tree(&outline.path(position), outline.context()).without_order();
            (combine, combine.is_none().then(|| (feature_sets, tree())))
        };
        let (own, others) =
            (identity(position), (0..outline.rules.len()).filter(|&at| at != position));
        return Ok(others
            .filter(|&at| identity(at) == own)
            .map(|at| outline.rules[at].0)
            .collect());
    }
    Ok(Vec::new())
}

/// Shows each rule with its tree, and with the feature predicates that it requires.
pub fn trees<F: Wording>(
    table: &Table<F>,
    names: &Names<'_>,
    mut visit: impl FnMut(Rule, &Tree, &[u16]),
) -> Result<(), Error> {
    for root in table.root_ids() {
        let outline = Outline::new(table, root, names)?;
        for (position, &(rule, _)) in outline.rules.iter().enumerate() {
            let path = outline.path(position);
            let features = path
                .iter()
                .filter_map(|link| F::feature_set(&link.op()?))
                .filter(|&set| !names.is_guard(set));
            visit(rule, &F::tree(&path, outline.context()), &Vec::from_iter(features));
        }
    }
    Ok(())
}

/// A root, one step a line. Each rule ends with its pattern.
pub fn listing<F: Wording>(
    table: &Table<F>,
    root: RootId,
    names: &Names<'_>,
) -> Result<String, Error> {
    let listing = Listing { names, patterns: patterns(table, [root], names, |_| true)? };
    Ok(table.root(root)?.named(&listing).to_string())
}

struct Listing<'a> {
    names: &'a Names<'a>,
    patterns: HashMap<Rule, Pattern>,
}

impl<F: Wording> Naming<F> for Listing<'_> {
    fn field(&self, variant: &str, field: &str, word: u64, lists: &Lists) -> Option<String> {
        let space: Space = F::space(variant, field)?;
        if field == "types" {
            let types = lists[List::from_word(word)].iter().map(|&ty| self.names.get(space, ty));
            return Some(format!("[{}]", Vec::from_iter(types).join(", ")));
        }
        self.names.find(space, word as u32).map(str::to_owned)
    }

    fn key(&self, subject: F::Subject, key: u32) -> Option<String> {
        self.names.find(F::key_space(subject), key).map(str::to_owned)
    }

    fn remark(&self, step: &Step<F>) -> Option<String> {
        let (StepKind::Op(op), rule) = (&step.kind, Rule(step.site.offset)) else { return None };
        if F::is_rule(op) {
            let source = self.names.source(rule).map(|source| format!("  ; from {source}"));
            let origin = self.names.origin(rule).map(|origin| format!("  ; defined at {origin}"));
            let notes = String::from_iter(source.into_iter().chain(origin));
            return Some(self.patterns.get(&rule)?.text.clone() + &notes);
        }
        let features = F::feature_set(op).and_then(|set| self.names.feature_names(set));
        features.or_else(|| Some(self.names.hook_name(F::hook(op)?, rule.0)?.to_owned()))
    }
}
