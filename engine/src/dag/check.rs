//! What each SelectionDAG check means, in terms of the host's traits.

use matchjit_tables::{
    Switch,
    dag::{Check, Dag, ValueType},
};

use super::{Ir, Node, Target, Value};

/// Whether `value` passes `check`.
#[inline(always)]
pub fn holds<I: Ir>(check: Check, value: Value, ir: &I, target: &mut impl Target<I>) -> bool {
    let node = value.node;
    let is = |found: Option<ValueType>, ty| {
        found == Some(if ty == ValueType::POINTER { ir.pointer_type() } else { ty })
    };
    match check {
        Check::Opcode { opcode } => ir.opcode(node) == opcode,
        Check::Type { ty } => is(ir.value_type(value), ty),
        Check::ResultType { result, ty } => is(ir.value_type(node.result(result.into())), ty),
        Check::Integer { value } => ir.integer(node) == Some(value),
        Check::Condition { code } => ir.condition(node) == Some(code),
        Check::NamesType { ty } => is(ir.named_type(node), ty),
        Check::Mask { is_and, mask } => ir.has_mask(node, is_and, mask),
        Check::Splat { ones } => ir.is_splat(node, ones),
        Check::Predicate { id } => target.predicate(ir, id, value),
    }
}

/// The key under which a type switch finds `ty`. If both `iPTR` and the pointer's concrete type
/// have a case, the earlier case wins.
#[inline]
pub fn type_key(switch: &Switch<Dag>, ty: ValueType, ir: &impl Ir) -> u32 {
    let is_first = |pointer| switch.find(ty.0).is_none_or(|own| pointer < own);
    let as_pointer = switch.find(ValueType::POINTER.0).is_some_and(is_first);
    if as_pointer && ty == ir.pointer_type() { ValueType::POINTER.0 } else { ty.0 }
}

/// The node's last operand, if that is glue.
#[inline]
pub fn glue_operand(node: Node, ir: &impl Ir) -> Option<Value> {
    let last = ir.operand(node, ir.operand_count(node).checked_sub(1)?)?;
    let [_, glue] = ir.link_types();
    (ir.value_type(last) == Some(glue)).then_some(last)
}
