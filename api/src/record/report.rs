//! Says in the table's own names what a host lacks.

use std::collections::BTreeSet;

use matchjit_jit::record::Problem;

use crate::{Inc, Rule};

/// The names that are not bound, and the other reasons for which rules cannot be used.
pub fn explain(inc: &Inc, problems: &[(Rule, Problem)]) -> [Vec<String>; 2] {
    let (mut unbound, mut unusable) = (BTreeSet::new(), BTreeSet::new());
    let symbol = |index: u32| &inc.symbols()[index as usize];
    for &(rule, problem) in problems {
        match problem {
            Problem::UnboundSymbol(index) => unbound.insert(symbol(index).to_string()),
            Problem::UnboundHook(hook) => {
                let (_, names) =
                    inc.hooks().find(|known| known.0 == hook).expect("it was declared");
                unbound.insert(format!("{} {}", hook.kind, names[0]))
            }
            Problem::TooFewFields(opcode) => unusable.insert(format!(
                "the record of {} has too few fields for its operands",
                symbol(opcode).name
            )),
            Problem::WideConstant(opcode, value) => unusable.insert(format!(
                "the record of {} has a field that is too narrow for {value}",
                symbol(opcode).name
            )),
            Problem::Unsupported(what) => unusable.insert(match inc.pattern(rule) {
                Some(pattern) => format!("the rule `{pattern}` {what}"),
                None => format!("the rule at offset {} {what}", rule.0),
            }),
        };
    }
    [unbound, unusable].map(Vec::from_iter)
}
