//! Prints a decoded root, one step a line.

use std::fmt::{self, Display, Formatter};

use crate::{Format, List, Lists, Root, Step, StepKind};

/// Like [`Display`], for values that may refer to [`Lists`].
pub trait Show {
    /// Writes the value.
    fn show(&self, lists: &Lists, f: &mut Formatter<'_>) -> fmt::Result;
}

impl<T: Display> Show for T {
    fn show(&self, _: &Lists, f: &mut Formatter<'_>) -> fmt::Result {
        self.fmt(f)
    }
}

impl Show for List {
    fn show(&self, lists: &Lists, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", &lists[*self])
    }
}

impl<F: Format> Display for Root<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        block(self.body(), 0, self.lists(), f)
    }
}

fn block<F: Format>(
    steps: &[Step<F>],
    indent: usize,
    lists: &Lists,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    for step in steps {
        write!(f, "{:>8}  {:indent$}", step.site.offset, "")?;
        match &step.kind {
            StepKind::Op(op) => {
                op.show(lists, f)?;
                writeln!(f, "  ; {}", F::OPCODE_NAMES[usize::from(step.site.opcode)])?;
            }
            StepKind::Reject => writeln!(f, "Reject")?,
            StepKind::Try(body) => {
                writeln!(f, "Try")?;
                block(body, indent + 2, lists, f)?;
            }
            StepKind::Switch(switch) => {
                f.write_str("Switch ")?;
                switch.subject.show(lists, f)?;
                writeln!(f)?;
                let mut cases = switch.cases.clone();
                cases.sort_by_key(|case| case.1);
                for cases in cases.chunk_by(|a, b| a.1 == b.1) {
                    let keys: Vec<_> = cases.iter().map(|case| case.0.to_string()).collect();
                    writeln!(f, "{:8}  {:indent$}Case {}", "", "", keys.join(", "))?;
                    block(&switch.blocks[cases[0].1], indent + 2, lists, f)?;
                }
            }
        }
    }
    Ok(())
}
