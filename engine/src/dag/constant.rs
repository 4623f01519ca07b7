//! What the predicates and transforms that were read from a table's C++ mean.

use matchjit_tables::{Expressions, Transform, expr::Expr};

use super::{Ir, Value};

/// The expression's result, if `value` is an integer constant whose width is known or not needed.
#[inline]
fn evaluate(expr: &Expr, all: &Expressions, value: Value, ir: &impl Ir) -> Option<i64> {
    let integer = ir.integer(value.node)?;
    let width = || {
        let ty = ir.value_type(value)?;
        all.widths().iter().find(|known| known.0 == ty).map(|known| known.1)
    };
    Some(expr.evaluate(integer, if expr.needs_width() { width()? } else { i64::BITS }))
}

/// Whether `value` is a constant that passes a predicate of `all`.
#[inline]
pub fn constant_passes(predicate: &Expr, all: &Expressions, value: Value, ir: &impl Ir) -> bool {
    evaluate(predicate, all, value, ir).is_some_and(|answer| answer != 0)
}

/// The immediate that a transform of `all` makes from `value`, if that is a constant.
#[inline]
pub fn transform_constant(
    transform: &Transform,
    all: &Expressions,
    value: Value,
    ir: &mut impl Ir,
) -> Option<Value> {
    let result = evaluate(&transform.expr, all, value, ir)?;
    let ty = transform.ty.or_else(|| ir.value_type(value))?;
    Some(ir.immediate(value.node, ty, result))
}
