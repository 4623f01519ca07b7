//! Prints GlobalISel ops.

use std::fmt::{self, Formatter};

use super::Op;
use crate::print::{Show, Style};

impl Show for Op {
    fn show(&self, style: &Style<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RecordDef { slot, of, through_copies } => {
                let copies = if through_copies { ", through copies" } else { "" };
                write!(f, "{slot} = definition of {of}{copies}")
            }
            Self::RecordOperand { slot, of } => write!(f, "named{slot} = {of}"),
            Self::RecordType { slot, of } => write!(f, "{slot} = type of {of}"),
            Self::Features { set } => write!(f, "Features set={set}"),
            Self::SimplePredicate { id } => write!(f, "SimplePredicate id={id}"),
            Self::Check { inst, check } => write!(f, "{inst}: ").and(check.show(style, f)),
            Self::HasRecordedType { operand, ty } => write!(f, "{operand}: Type ty={ty}"),
            Self::Relate { first, second, relation } => {
                write!(f, "{first}, {second}: ").and(relation.show(style, f))
            }
            Self::Ordering { inst, test } => write!(f, "{inst}: Ordering").and(test.show(style, f)),
            Self::SafeToFold { first, last } => write!(f, "SafeToFold first={first} last={last}"),
            Self::InstPredicate { inst, id } => write!(f, "{inst}: Predicate id={id}"),
            Self::OperandPredicate { operand, id } => write!(f, "{operand}: Predicate id={id}"),
            Self::ComplexPattern { operand, renderer, id } => {
                write!(f, "{renderer} = ComplexPattern id={id} on {operand}")
            }
            Self::CustomAction { id } => write!(f, "CustomAction id={id}"),
            Self::Emit(action) => action.show(style, f),
        }
    }
}
