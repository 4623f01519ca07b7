//! Lets an added combine clear a flag.
//!
//! LLVM gives every new instruction the root's flags when a rule ends, and so undoes the rule's
//! `(MIFlags (not NoSWrap))`. Its own rules are run as it runs them, but a user's must do what they say.

use super::{Action, Gisel, InstSlot, Op, RootFlags};
use crate::{Step, StepKind};

/// If these emit steps clear a flag, the same with the root's flags given first instead of last.
pub fn cleared_last(steps: &[Step<Gisel>]) -> Option<Vec<Step<Gisel>>> {
    let actions = steps.iter().map(|step| match step.kind {
        StepKind::Op(Op::Emit(action)) => Some((step.site, action)),
        _ => None,
    });
    let clears = |action| matches!(action, Action::ChangeFlags { clear: 1.., .. });
    actions.clone().flatten().any(|(_, action)| clears(action)).then_some(())?;
    let mut instead = Vec::new();
    for (site, action) in actions.collect::<Option<Vec<_>>>()? {
        let mut push = |action| instead.push(Step { site, kind: StepKind::Op(Op::Emit(action)) });
        match action {
            Action::Build { out, .. } => {
                push(action);
                push(Action::CopyFlags { out, inst: InstSlot::ROOT });
            }
            Action::Done { erase_root, .. } => {
                push(Action::Done { erase_root, flags: RootFlags::Drop });
            }
            _ => push(action),
        }
    }
    Some(instead)
}
