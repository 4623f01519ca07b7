//! Describes what a failed SelectionDAG check found, for explanations of a match.

use matchjit_tables::dag::{Check, Op, Subject, ValueType};

use super::{Ir, Value};
use crate::observe::Observed;

pub(super) fn by_switch(subject: Subject, current: Option<Value>, ir: &impl Ir) -> Observed {
    current.map_or(Observed::No, |value| match subject {
        Subject::Opcode => Observed::Opcode(ir.opcode(value.node)),
        Subject::Type => type_or(ir.value_type(value), Observed::No),
    })
}

fn type_or(ty: Option<ValueType>, otherwise: Observed) -> Observed {
    ty.map_or(otherwise, |ty| Observed::Type(ty.0))
}

pub(super) fn by_op(op: &Op, current: Option<Value>, ir: &impl Ir) -> Observed {
    let child = match *op {
        Op::Record { child } | Op::Check { child, .. } | Op::Same { child, .. } => child,
        Op::Enter { child } => Some(child),
        _ => None,
    };
    let subject =
        |value: Value| child.map_or(Some(value), |child| ir.operand(value.node, child.into()));
    let Some(value @ Value { node, .. }) = current.and_then(subject) else {
        return Observed::text("no such operand");
    };
    let opcode = Observed::Opcode(ir.opcode(node));
    match *op {
        Op::Check { check, .. } => match check {
            Check::Opcode { .. } | Check::Mask { .. } | Check::Splat { .. } => opcode,
            Check::Type { .. } => type_or(ir.value_type(value), opcode),
            Check::ResultType { result, .. } => {
                type_or(ir.value_type(node.result(result.into())), Observed::text("no such result"))
            }
            Check::Integer { .. } => ir.integer(node).map_or(opcode, Observed::Number),
            Check::Condition { .. } => ir.condition(node).map_or(opcode, Observed::Condition),
            Check::NamesType { .. } => type_or(ir.named_type(node), opcode),
            Check::Predicate { .. } => ir.integer(node).map_or(Observed::No, Observed::Number),
        },
        Op::Same { .. } => Observed::text("another value"),
        Op::Foldable if ir.is_shared(node) => Observed::text("a node with several uses"),
        Op::Foldable => {
            Observed::text("the target or a use of another node in the pattern forbids it")
        }
        _ => Observed::No,
    }
}
