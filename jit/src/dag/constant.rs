//! Compiles immediate predicates and transforms inline.
//!
//! Whatever is unusual, such as a node that is no constant, is left to the host's own hook.

use matchjit_exec::dag::calls::{NO_INTEGER, NOTHING, Service};
use matchjit_tables::{
    Expressions, Transform, Word,
    dag::{Check, Record},
    expr::Expr,
};

use super::reads::{NodeResult, Reads};
use crate::calls::ServiceCall;
use crate::graph::{BinaryOp::*, HostCall, Inputs, ValueId, Values};

/// The answer of the predicate `id`, whose code is `expr`.
pub fn test(
    reads: &mut Reads<'_>,
    value: NodeResult,
    id: u16,
    expr: &Expr,
    all: &Expressions,
) -> ValueId {
    let asked = reads.ask_check(value, Check::Predicate { id });
    let integer = reads.ask(Service::IntegerOf, &[value.node]);
    let ty = reads.type_of(value, true);
    let (is_valid, answer) = evaluate(expr, all, integer, ty, reads.values);
    reads.values.either(is_valid, answer, asked)
}

/// The call that carries out the transform `id`.
pub fn transform(
    values: &mut Values,
    from: Record,
    (id, offset): (u16, u32),
    transform: &Transform,
    all: &Expressions,
) -> HostCall {
    let [integer, ty] = [Service::RecordedInteger, Service::RecordedType].map(|service| {
        let call = service.call(&[], &[from.to_word()], values);
        values.ask(call, Inputs::all())
    });
    let (is_valid, result) = evaluate(&transform.expr, all, integer, ty, values);
    let (ty, nothing) =
        (transform.ty.map_or(ty, |ty| values.constant(ty.0)), values.constant(NOTHING));
    let ty = values.select(is_valid, ty, nothing);
    let step = u64::from(offset) << 16 | u64::from(id);
    Service::Transformed.call(&[ty, result], &[step, from.to_word()], values)
}

/// A word that is not 0 if the expression has a result, and that result. Neither depends on `ty`
/// unless the width is needed.
fn evaluate(
    expr: &Expr,
    all: &Expressions,
    integer: ValueId,
    ty: ValueId,
    values: &mut Values,
) -> (ValueId, ValueId) {
    let (mut is_valid, zero) = (values.with(Xor, integer, NO_INTEGER), values.constant(0u64));
    let width = all.widths().iter().fold(zero, |otherwise, &(known, bits)| {
        let (is_known, bits) = (values.with(Equal, ty, known.0), values.constant(bits));
        values.select(is_known, bits, otherwise)
    });
    if expr.needs_width() {
        is_valid = values.select(width, is_valid, zero);
    }
    (is_valid, values.expression(expr, integer, width))
}
