//! Restores the type checks that TableGen leaves out of added SelectionDAG rules.
//!
//! It drops each check that the target's register classes make needless. A small `.td` file knows
//! few types, so its `sub` of `i32` would also match one of `i64`. The pattern in the file's
//! comments still has every type.

use anyhow::{Context, Result};
use matchjit_protocol::changes::{Bound, Condition};
use matchjit_tables::{
    Release,
    dag::{Dag, ValueType},
    inc::{
        Inc,
        pattern::{Node, Pattern},
    },
};

/// Gives each rule a guard that tests all the types of its pattern.
pub fn guard(inc: &Inc, bound: &mut Bound, release: Release) -> Result<()> {
    let number = |name: &str| {
        let mut all = ValueType::names(release).chain([(ValueType::POINTER.0, "iPTR")]);
        all.find(|known| known.1 == name && name != "Other").map(|known| known.0)
    };
    for rule in inc.table::<Dag>()?.rules()? {
        let pattern = inc.pattern(rule).and_then(Pattern::parse);
        let pattern =
            pattern.context("its patterns are missing; make it without -omit-comments")?;
        let types = types(&pattern.source, &[]).into_iter();
        bound.guards.insert(rule.0 + bound.first_offset, bound.features.len().try_into()?);
        bound.features.push(
            types.filter_map(|(path, name)| Some(Condition::Type(path, number(name)?))).collect(),
        );
    }
    Ok(())
}

/// The path to each value from `node` down, and its type. Of several results, this is the first.
fn types<'a>(node: &Node<'a>, path: &[usize]) -> Vec<(Vec<usize>, &'a str)> {
    let own = node.types.first().and_then(|modes| modes.first()).map(|&ty| (path.to_vec(), ty));
    let below =
        (0..).zip(&node.operands).flat_map(|(at, operand)| types(operand, &[path, &[at]].concat()));
    own.into_iter().chain(below).collect()
}
