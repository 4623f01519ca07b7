//! The C++ of each hook and feature. An [`Inc`] does not keep it, since only tools want it.

use std::collections::BTreeMap;

use super::{Inc, dag, gisel};
use crate::{Hook, HookKind, Kind};

impl Inc {
    /// The body of each hook that is written out in `text`, the file that this was read from. Each
    /// is on one line, without comments.
    #[doc(hidden)]
    pub fn code(&self, text: &str) -> BTreeMap<Hook, String> {
        let cases = if self.kind == Kind::Dag { dag_cases(text) } else { self.gisel_cases(text) };
        cases.into_iter().map(|(hook, case)| (hook, body(case))).collect()
    }

    /// The bit that a GlobalISel executor has for each of [`Inc::features`].
    #[doc(hidden)]
    pub fn feature_bits(&self, text: &str) -> Vec<Option<u32>> {
        let listed = text.split_once("enum SubtargetFeatureBits").unwrap_or_default().1;
        let rows = listed.lines().take_while(|row| !row.starts_with("};"));
        let bits = BTreeMap::from_iter(rows.filter_map(|row| {
            let (name, bit) = row.trim().strip_prefix("Feature_")?.split_once("Bit = ")?;
            Some((name, bit.trim_end_matches(',').parse().ok()?))
        }));
        self.features().iter().map(|feature| bits.get(feature.name.as_deref()?).copied()).collect()
    }

    fn gisel_cases<'a>(&self, text: &'a str) -> Vec<(Hook, &'a str)> {
        let case = |(start, word): (usize, &str)| {
            let (label, code) = text[start + word.len() - "GI".len()..].split_once(':')?;
            let kind = gisel::HOOKS.iter().find(|hook| label.starts_with(hook.0))?.1;
            let id = (*self.declared.constants.get(label)?).try_into().ok()?;
            Some((Hook { kind, id }, code))
        };
        text.match_indices("case GI").filter_map(case).collect()
    }
}

fn dag_cases(text: &str) -> Vec<(Hook, &str)> {
    let after = text.split_once(dag::START).unwrap_or_default().1;
    let mut all = Vec::new();
    for definition in after.split("DAGISEL_CLASS_COLONCOLON").skip(1) {
        let kind = match definition.split('(').next().unwrap_or_default().trim() {
            "CheckNodePredicate" => HookKind::Predicate,
            "CheckNodePredicateWithOperands" => HookKind::OperandPredicate,
            "CheckComplexPattern" => HookKind::ComplexPattern,
            "RunSDNodeXForm" => HookKind::Renderer,
            _ => continue,
        };
        all.extend(dag::cases(definition).into_iter().map(|(id, code)| (Hook { kind, id }, code)));
    }
    all
}

/// The code of one case, without the lines that TableGen puts around all code. It ends with the
/// braces that it starts with, or else with the switch.
fn body(case: &str) -> String {
    let (mut words, mut depth) = (Vec::new(), 0);
    for line in case.lines() {
        let code = line.split("//").next().unwrap_or_default().trim();
        depth += code.matches('{').count() as isize - code.matches('}').count() as isize;
        let unused = code.strip_prefix("(void)").and_then(|name| name.strip_suffix(';'));
        let is_tablegens = unused.is_some_and(|name| name.chars().all(char::is_alphanumeric))
            || code.starts_with("llvm_unreachable(") && code.contains("should have returned");
        if depth >= 0 && !is_tablegens {
            words.extend(code.split_whitespace());
        }
        if depth < 0 || depth == 0 && words.first().is_some_and(|first| first.starts_with('{')) {
            break;
        }
    }
    let all = words.join(" ");
    all.strip_prefix('{').and_then(|all| all.strip_suffix('}')).unwrap_or(&all).trim().to_owned()
}
