//! Restores the type checks that TableGen leaves out of added SelectionDAG rules.
//!
//! It drops each check that the target's register classes make needless. A small `.td` file knows
//! few types, so its `sub` of `i32` would also match one of `i64`. The pattern in the file's
//! comments still has every type.

use anyhow::{Context, Result};
use matchjit_tables::{
    Release,
    changes::{Bound, Condition},
    dag::{Dag, ValueType},
    inc::Inc,
};

/// Gives each rule a guard that tests all the types of its pattern.
pub fn guard(inc: &Inc, bound: &mut Bound, release: Release) -> Result<()> {
    let number = |name: &str| {
        let mut all = ValueType::names(release).chain([(ValueType::POINTER.0, "iPTR")]);
        all.find(|known| known.1 == name && name != "Other").map(|known| known.0)
    };
    for rule in inc.table::<Dag>()?.rules()? {
        let pattern = inc
            .pattern(rule)
            .context("its patterns are missing; make it without -omit-comments")?;
        let types = types(pattern.split("=>").next().unwrap_or_default()).into_iter();
        bound.guards.insert(rule.0 + bound.first_offset, bound.features.len().try_into()?);
        bound.features.push(
            types.filter_map(|(path, name)| Some(Condition::Type(path, number(name)?))).collect(),
        );
    }
    Ok(())
}

/// The path to each value of a pattern such as `(sub:{ *:[i32] } GPR:{ *:[i32] }:$a, ...)`, and its
/// type. Of a node with several results, this is the first.
fn types(pattern: &str) -> Vec<(Vec<usize>, &str)> {
    let (mut all, mut path, mut is_operator) = (Vec::new(), Vec::new(), false);
    for piece in pattern.split_inclusive('}') {
        let (text, set) = piece.split_once(":{").unwrap_or((piece, ""));
        for sign in text.chars() {
            match sign {
                '(' => path.push(0),
                ')' => _ = path.pop(),
                ',' => path.last_mut().into_iter().for_each(|index| *index += 1),
                _ => {}
            }
            is_operator = sign == '(' || is_operator && !" )".contains(sign);
        }
        if let Some(name) = set.split(['[', ']']).nth(1).filter(|_| !text.is_empty()) {
            all.push((path[..path.len() - usize::from(is_operator)].to_vec(), name));
        }
    }
    all
}
