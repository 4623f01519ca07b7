//! Runs a combiner's table over a function until nothing changes.

use anyhow::Result;
use matchjit::{
    Inc, Rule, Walk,
    builtin::mir::{Function, ModuleFunction},
    gisel::{Inst, Selector},
};

/// Combines that undo or feed each other never end, so their number is bounded: this many for each
/// instruction that the function began with, and [`SPARE_COMBINES`] more.
const COMBINES_PER_INSTRUCTION: usize = 16;
const SPARE_COMBINES: usize = 1000;
/// A pass may apply only one combine, so without this bound the time could be quadratic.
const MAX_PASSES: usize = 1000;

/// The last combine that was applied to a function that did not reach a fixed point.
pub struct Unsettled {
    inst: Inst,
    rule: Rule,
    combines: usize,
}

impl Unsettled {
    /// The error message, which begins with a line number.
    pub fn message(&self, function: &ModuleFunction, inc: &Inc) -> String {
        let Self { inst, rule, combines } = *self;
        let pattern = inc.pattern(rule).map(|pattern| format!(" ({pattern})")).unwrap_or_default();
        format!(
            "{}: function {} reaches no fixed point in {combines} combines; the last was {rule}{pattern}",
            function.line(inst),
            function.name
        )
    }
}

/// Like LLVM, goes from the top down, and removes what has become unused before each pass.
pub fn run(combiner: &Selector<Function>, function: &mut Function) -> Result<Option<Unsettled>> {
    let limit = function.bottom_up().len() * COMBINES_PER_INSTRUCTION + SPARE_COMBINES;
    let (mut combines, mut last) = (0, None);
    for _ in 0..MAX_PASSES {
        let mut worklist = function.bottom_up();
        worklist.retain(|&inst| !function.remove_if_unused(inst));
        last = None;
        while let Some(inst) = worklist.pop() {
            if function.remove_if_unused(inst) {
                continue;
            }
            if let Some(rule) = combiner.select(function, inst)? {
                combines += 1;
                last = Some(Unsettled { inst, rule, combines });
                if combines >= limit {
                    return Ok(last);
                }
            }
        }
        if last.is_none() {
            break;
        }
    }
    Ok(last)
}
