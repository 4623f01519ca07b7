//! Prints a decoded root, one step a line.

use std::fmt::{self, Display, Formatter};

use crate::{Format, List, Lists, Root, Step, StepKind};

/// Puts names in the place of numbers as a root is printed. `None` leaves a number as it is.
pub trait Naming<F: Format> {
    /// For a field of a check or an emit step, given as its [`Word`](crate::Word).
    fn field(&self, variant: &str, field: &str, word: u64, lists: &Lists) -> Option<String>;
    /// For the key of a switch's case.
    fn key(&self, subject: F::Subject, key: u32) -> Option<String>;
    /// More words for the comment beside an op.
    fn remark(&self, step: &Step<F>) -> Option<String>;
}

struct Numbers;

impl<F: Format> Naming<F> for Numbers {
    fn field(&self, _: &str, _: &str, _: u64, _: &Lists) -> Option<String> {
        None
    }

    fn key(&self, _: F::Subject, _: u32) -> Option<String> {
        None
    }

    fn remark(&self, _: &Step<F>) -> Option<String> {
        None
    }
}

/// What an op needs in order to be printed.
pub struct Style<'a> {
    pub lists: &'a Lists,
    pub field: &'a dyn Fn(&str, &str, u64) -> Option<String>,
}

/// Like [`Display`], for values that may refer to [`Lists`] or have names.
pub trait Show {
    /// Writes the value.
    fn show(&self, style: &Style<'_>, f: &mut Formatter<'_>) -> fmt::Result;
}

impl<T: Display> Show for T {
    fn show(&self, _: &Style<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        self.fmt(f)
    }
}

impl Show for List {
    fn show(&self, style: &Style<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", &style.lists[*self])
    }
}

impl<F: Format> Display for Root<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.named(&Numbers).fmt(f)
    }
}

impl<F: Format> Root<F> {
    /// The root as text, with names.
    pub fn named<'a>(&'a self, naming: &'a dyn Naming<F>) -> impl Display + 'a {
        fmt::from_fn(move |f| {
            let lists = self.lists();
            let field =
                &|variant: &str, field: &str, word| naming.field(variant, field, word, lists);
            block(self.body(), 0, (&Style { lists, field }, naming), f)
        })
    }
}

fn block<F: Format>(
    steps: &[Step<F>],
    indent: usize,
    context @ (style, naming): (&Style<'_>, &dyn Naming<F>),
    f: &mut Formatter<'_>,
) -> fmt::Result {
    for step in steps {
        write!(f, "{:>8}  {:indent$}", step.site.offset, "")?;
        match &step.kind {
            StepKind::Op(op) => {
                op.show(style, f)?;
                write!(f, "  ; {}", F::OPCODE_NAMES[usize::from(step.site.opcode)])?;
                naming.remark(step).iter().try_for_each(|remark| write!(f, "  {remark}"))?;
                writeln!(f)?;
            }
            StepKind::Reject => writeln!(f, "Reject")?,
            StepKind::Try(body) => {
                writeln!(f, "Try")?;
                block(body, indent + 2, context, f)?;
            }
            StepKind::Switch(switch) => {
                f.write_str("Switch ")?;
                switch.subject.show(style, f)?;
                writeln!(f)?;
                let mut cases = switch.cases.clone();
                cases.sort_by_key(|case| case.1);
                for cases in cases.chunk_by(|a, b| a.1 == b.1) {
                    let name =
                        |key| naming.key(switch.subject, key).unwrap_or_else(|| key.to_string());
                    let keys: Vec<_> = cases.iter().map(|case| name(case.0)).collect();
                    writeln!(f, "{:8}  {:indent$}Case {}", "", "", keys.join(", "))?;
                    block(&switch.blocks[cases[0].1], indent + 2, context, f)?;
                }
            }
        }
    }
    Ok(())
}
