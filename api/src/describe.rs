//! Puts rules, matches and failures into the words of a table's own names.

use matchjit_engine::observe::Attempt;
use matchjit_inspect::{Explainer, Names, Wording};
use matchjit_tables::{Format, HookKind, StepKind, Table};

use crate::{Error, Fault, Inc, Rule};

/// How many near misses an explanation has, as in `matchjit explain`.
pub const MISSES: usize = 3;
/// How many names a list shows.
const LISTED: usize = 8;

/// A rule's offset, and its pattern if the file has comments.
pub fn rule(inc: &Inc, rule: Rule) -> String {
    inc.pattern(rule).map_or_else(|| rule.to_string(), |pattern| format!("{rule}, `{pattern}`"))
}

/// The first few of `names`.
pub fn list(names: &[impl AsRef<str>]) -> String {
    let shown = Vec::from_iter(names.iter().take(LISTED).map(AsRef::as_ref)).join(", ");
    if names.len() > LISTED { format!("{shown} and {} more", names.len() - LISTED) } else { shown }
}

/// The near misses and the winner. `unbound` is what the rules need that were dropped from `table`.
pub fn attempt<F: Wording>(
    table: &Table<F>,
    names: &Names<'_>,
    attempt: &Attempt,
    misses: usize,
    unbound: &[String],
) -> Result<String, Error> {
    let text = Explainer::new(table, names).explain(attempt, misses)?;
    Ok(match unbound {
        [] => text,
        _ => format!("{text}  some rules were skipped, because of: {}\n", list(unbound)),
    })
}

/// Adds the hook and the rule to the fault of a transform. Any other error stays as it is.
#[cold]
pub fn failure<F: Format>(error: Error, table: &Table<F>, opcode: u32, inc: &Inc) -> Error {
    let placed = |fault: &Fault| {
        let (offset, root) = (fault.offset()?, table.root(table.root_id(opcode)).ok()?);
        let mut called = None;
        root.walk(|step| match &step.kind {
            StepKind::Op(op) if step.site.offset == offset => called = called.or(F::hook(op)),
            _ => {}
        });
        let called = called.filter(|hook| hook.kind == HookKind::Renderer)?;
        let (_, names) = inc.hooks().find(|&(hook, _)| hook == called)?;
        let rule = rule(inc, root.rule_from(offset)?);
        Some(Fault::new(format!("{fault}: {}, in {rule}", names[0])))
    };
    match error {
        Error::Fault(fault) => placed(&fault).unwrap_or(fault).into(),
        other => other,
    }
}
