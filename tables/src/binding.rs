//! The host's numbers for a table that was read from text, and the removal of the rules that the
//! host cannot serve.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Block, Format, Hook, Step, StepKind};

/// What replaces a table's own numbers as it is decoded. `None` is a name that the host lacks.
#[derive(Clone, Debug, Default)]
pub struct Binding {
    /// By the offset of the operand.
    pub(crate) operands: FxHashMap<u32, Option<u32>>,
    /// By LLVM's number for the type.
    pub(crate) value_types: FxHashMap<u32, Option<u32>>,
    pub(crate) missing_hooks: FxHashSet<Hook>,
    /// The offsets of other ops that the host cannot serve.
    pub(crate) excluded: FxHashSet<u32>,
    /// The offset that the first op is known by. It is 0 unless the rules were added to a table.
    pub(crate) first_offset: u32,
    /// By the offset of each rule, a feature set that it requires beside its own checks.
    pub(crate) guards: BTreeMap<u32, u16>,
}

/// Prepares rules that follow those of another table. It puts the test of each rule's guard before
/// its first emit step, with that step's site, and applies [`Format::as_added`].
pub(crate) fn added<F: Format>(block: Block<F>, guards: &BTreeMap<u32, u16>) -> Block<F> {
    let (mut steps, mut is_emitting) = (Vec::new(), false);
    for Step { site, kind } in block {
        let kind = match kind {
            _ if is_emitting => kind,
            StepKind::Op(op) if F::emits(&op) => {
                let guard =
                    guards.range(site.offset..).next().map(|(_, &set)| F::feature_check(set));
                steps.extend(guard.map(|check| Step { site, kind: StepKind::Op(check) }));
                is_emitting = true;
                kind
            }
            StepKind::Try(body) => StepKind::Try(added(body, guards)),
            StepKind::Switch(mut switch) => {
                switch.blocks = switch.blocks.into_iter().map(|body| added(body, guards)).collect();
                StepKind::Switch(switch)
            }
            StepKind::Op(_) | StepKind::Reject => kind,
        };
        steps.push(Step { site, kind });
    }
    let is_emit = |step: &Step<F>| matches!(&step.kind, StepKind::Op(op) if F::emits(op));
    let start = steps.iter().position(is_emit).unwrap_or(steps.len());
    if let Some(instead) = F::as_added(&steps[start..]) {
        steps.splice(start.., instead);
    }
    steps.into()
}

/// Makes every rule that needs one of the `unusable` ops reject before it begins to emit.
pub(crate) fn without<F: Format>(block: Block<F>, unusable: &FxHashSet<u32>) -> Block<F> {
    usable(block, unusable, false).expect("a block that has not begun to emit can reject")
}

/// Removes the rules that need an `unusable` op. `None` if the block would have to reject after an
/// enclosing block has begun to emit; the caller then drops the block.
fn usable<F: Format>(
    block: Block<F>,
    unusable: &FxHashSet<u32>,
    emitting: bool,
) -> Option<Block<F>> {
    let mut kept: Vec<Step<F>> = Vec::new();
    let mut first_emit = emitting.then_some(0);
    let mut has_rule = false;
    for Step { site, kind } in block {
        let kind = match kind {
            StepKind::Op(_) if unusable.contains(&site.offset) => StepKind::Reject,
            StepKind::Op(op) => {
                first_emit = first_emit.or(F::emits(&op).then_some(kept.len()));
                StepKind::Op(op)
            }
            StepKind::Try(body) => {
                let Some(body) = usable(body, unusable, first_emit.is_some()) else { continue };
                has_rule = first_emit.is_some();
                StepKind::Try(body)
            }
            StepKind::Switch(mut switch) => {
                switch.blocks =
                    switch.blocks.into_iter().map(|body| without(body, unusable)).collect();
                StepKind::Switch(switch)
            }
            StepKind::Reject => StepKind::Reject,
        };
        let rejects = matches!(kind, StepKind::Reject);
        if rejects && !has_rule {
            if emitting {
                return None;
            }
            kept.truncate(first_emit.unwrap_or(kept.len()));
        }
        kept.push(Step { site, kind });
        if rejects {
            break;
        }
    }
    Some(kept.into())
}
