//! Reads the C++ that comes after a SelectionDAG table.

use rustc_hash::FxHashMap;

use super::{Declarations, Feature, feature::conjuncts};
use crate::{
    Hook, HookKind, TextError,
    expr::{self, Function},
};

pub const START: &str = "MatcherTable[]";

pub fn declarations(text: &str, after: &str) -> Result<Declarations, TextError> {
    let mut declared = Declarations::default();
    let mut features = FxHashMap::default();
    for definition in after.split("DAGISEL_CLASS_COLONCOLON").skip(1) {
        let function = definition.split('(').next().unwrap_or_default().trim();
        for (id, code) in cases(definition) {
            let (kind, mut names): (_, Vec<_>) = match function {
                "CheckPatternPredicate" => {
                    let code = code.trim().strip_prefix("return");
                    let code = code.ok_or_else(|| {
                        TextError::at(text, definition, "a case has no condition")
                    })?;
                    let code = code.split(';').next().unwrap_or_default().trim();
                    let set = conjuncts(code).into_iter().map(|term| {
                        let feature = Feature::new(None, term);
                        *features.entry(feature.condition.clone()).or_insert_with(|| {
                            declared.features.push(feature);
                            declared.features.len() - 1
                        })
                    });
                    declared.feature_sets.push(set.collect());
                    continue;
                }
                "CheckNodePredicate" => (HookKind::Predicate, predicate_names(code)),
                "CheckNodePredicateWithOperands" => {
                    (HookKind::OperandPredicate, predicate_names(code))
                }
                "CheckComplexPattern" => {
                    let count = code
                        .split_once("NextRes+")
                        .and_then(|(_, rest)| rest.split(')').next()?.parse().ok());
                    let count = count.ok_or_else(|| {
                        TextError::at(text, code, "the number of results is missing")
                    })?;
                    declared.result_counts.push(count);
                    (HookKind::ComplexPattern, Vec::from_iter(callee(code)))
                }
                "RunSDNodeXForm" => {
                    let comment =
                        code.lines().next().and_then(|line| Some(line.split_once("//")?.1.trim()));
                    (HookKind::Renderer, comment.into_iter().chain(callee(code)).collect())
                }
                _ => break,
            };
            names.dedup();
            let mut names: Vec<_> = names.into_iter().map(str::to_owned).collect();
            if names.is_empty() {
                names.push(id.to_string());
            }
            let hook = Hook { kind, id };
            declared.hooks.insert(hook, names);
            if matches!(kind, HookKind::Predicate | HookKind::OperandPredicate) && is_stub(code) {
                declared.stubs.insert(hook);
            }
            let case = match kind {
                HookKind::Predicate => expr::read(Function::NodePredicate, code),
                HookKind::Renderer => expr::read(Function::Transform, code),
                _ => None,
            };
            declared.cases.extend(case.map(|case| (hook, case)));
        }
    }
    Ok(declared)
}

/// The cases of a function's own switch. They count up from 0, which tells them from those of any
/// switch in the target's code.
pub fn cases(definition: &str) -> Vec<(u16, &str)> {
    let mut starts: Vec<(usize, usize)> = Vec::new();
    let mut indent = None;
    for (position, _) in definition.match_indices("case ") {
        let label = format!("case {}:", starts.len());
        let before = definition[..position].trim_end_matches([' ', '\t']);
        if definition[position..].starts_with(&label)
            && before.ends_with('\n')
            && *indent.get_or_insert(position - before.len()) == position - before.len()
        {
            starts.push((position, position + label.len()));
        }
    }
    let ends = starts.iter().skip(1).map(|start| start.0).chain([definition.len()]);
    (0..=u16::MAX)
        .zip(starts.iter().zip(ends).map(|(start, end)| &definition[start.1..end]))
        .collect()
}

/// Whether a predicate's code always gives one answer, as where a `.td` file leaves room for a hook.
fn is_stub(code: &str) -> bool {
    let first = code.split_once("return ").and_then(|(_, rest)| rest.split(';').next());
    first.is_some_and(|value| matches!(value.trim(), "true" | "false"))
        && code.matches("return ").count() == 1
}

fn predicate_names(code: &str) -> Vec<&str> {
    code.lines().filter_map(|line| line.trim().strip_prefix("// Predicate_")).collect()
}

/// The function whose result the code returns or keeps.
fn callee(code: &str) -> Option<&str> {
    let (_, call) = code.split_once("Succeeded =").or_else(|| code.split_once("return "))?;
    let name = call.split_once('(')?.0.trim();
    name.chars()
        .all(|c| c.is_alphanumeric() || "_<>:, -".contains(c))
        .then_some(name)
        .filter(|name| !name.is_empty())
}
