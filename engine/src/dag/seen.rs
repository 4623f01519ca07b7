//! What a SelectionDAG check that failed has found, for those who ask why.

use matchjit_tables::dag::{Check, Dag, Op, Subject, ValueType};

use super::{Ir, Value};
use crate::observe::{Course, Seen, Shaped};

impl Shaped for Dag {
    fn rehearsal(op: &Op) -> Course {
        match op {
            Op::Emit(_) | Op::MergeChains { .. } => Course::Reject,
            Op::Check { check: Check::Predicate { .. }, .. }
            | Op::PatternPredicate { .. }
            | Op::OperandsPredicate { .. }
            | Op::Foldable
            | Op::ComplexPattern { .. } => Course::Pass,
            _ => Course::Run,
        }
    }
}

pub(super) fn by_switch(subject: Subject, current: Option<Value>, ir: &impl Ir) -> Seen {
    current.map_or(Seen::No, |value| match subject {
        Subject::Opcode => Seen::Opcode(ir.opcode(value.node)),
        Subject::Type => type_or(ir.value_type(value), Seen::No),
    })
}

fn type_or(ty: Option<ValueType>, otherwise: Seen) -> Seen {
    ty.map_or(otherwise, |ty| Seen::Type(ty.0))
}

pub(super) fn by_op(op: &Op, current: Option<Value>, ir: &impl Ir) -> Seen {
    let child = match *op {
        Op::Record { child } | Op::Check { child, .. } | Op::Same { child, .. } => child,
        Op::Enter { child } => Some(child),
        _ => None,
    };
    let subject =
        |value: Value| child.map_or(Some(value), |child| ir.operand(value.node, child.into()));
    let Some(value @ Value { node, .. }) = current.and_then(subject) else {
        return Seen::words("no such operand");
    };
    let opcode = Seen::Opcode(ir.opcode(node));
    match *op {
        Op::Check { check, .. } => match check {
            Check::Opcode { .. } | Check::Mask { .. } | Check::Splat { .. } => opcode,
            Check::Type { .. } => type_or(ir.value_type(value), opcode),
            Check::ResultType { result, .. } => {
                type_or(ir.value_type(node.result(result.into())), Seen::words("no such result"))
            }
            Check::Integer { .. } => ir.integer(node).map_or(opcode, Seen::Number),
            Check::Condition { .. } => ir.condition(node).map_or(opcode, Seen::Condition),
            Check::NamesType { .. } => type_or(ir.named_type(node), opcode),
            Check::Predicate { .. } => ir.integer(node).map_or(Seen::No, Seen::Number),
        },
        Op::Same { .. } => Seen::words("another value"),
        Op::Foldable if ir.is_shared(node) => Seen::words("a node with several uses"),
        _ => Seen::No,
    }
}
