//! Prints SelectionDAG ops.

use std::fmt::{self, Formatter};

use super::Op;
use crate::print::{Show, Style};

impl Show for Op {
    fn show(&self, style: &Style<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        if let Self::Record { child: Some(child) }
        | Self::Check { child: Some(child), .. }
        | Self::Same { child: Some(child), .. } = self
        {
            write!(f, "child {child}: ")?;
        }
        match *self {
            Self::Record { .. } => f.write_str("Record"),
            Self::RecordMemory
            | Self::CaptureGlue
            | Self::CaptureSymbol
            | Self::Leave
            | Self::Foldable => {
                write!(f, "{self:?}")
            }
            Self::Enter { child } => write!(f, "Enter child={child}"),
            Self::Check { check, .. } => check.show(style, f),
            Self::Same { record, .. } => write!(f, "Same record={record}"),
            Self::PatternPredicate { id } => write!(f, "PatternPredicate id={id}"),
            Self::OperandsPredicate { id, operands } => {
                write!(f, "Predicate id={id} operands={:?}", &style.lists[operands])
            }
            Self::ComplexPattern { id, of } => write!(f, "ComplexPattern id={id} on {of}"),
            Self::MergeChains { nodes } => write!(f, "MergeChains nodes={:?}", &style.lists[nodes]),
            Self::Emit(action) => action.show(style, f),
        }
    }
}
