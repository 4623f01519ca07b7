//! Describes SelectionDAG rules as text. Operands are numbered as in a node, with any chain first.

mod pattern;

use matchjit_tables::dag::{Check, Dag, Op, Subject, ValueType};

use self::pattern::PatternBuilder;
use crate::{
    Space, Wording,
    outline::{Context, Intrinsic, Link},
    term::Tree,
};

impl Wording for Dag {
    const ROOTS: Space = Space::Node;
    const TYPES: Space = Space::ValueType;

    fn key_space(subject: Subject) -> Space {
        if subject == Subject::Opcode { Space::Node } else { Space::ValueType }
    }

    fn is_check(op: &Op) -> bool {
        use Op::*;
        !matches!(
            op,
            Record { .. }
                | RecordMemory
                | CaptureGlue
                | CaptureSymbol
                | Enter { .. }
                | Leave
                | Emit(_)
        )
    }

    fn subject(_: Subject, before: &[&Link<'_, Self>], context: Context<'_>) -> String {
        PatternBuilder::along(before, context).name(None)
    }

    fn requirement(op: Op, before: &[&Link<'_, Self>], context: Context<'_>) -> Option<String> {
        let (mut known, names) = (PatternBuilder::along(before, context), context.names);
        let ty = |ty: ValueType| names.get(Space::ValueType, ty.0);
        Some(match op {
            Op::Check { child, check } => {
                let wanted = match check {
                    Check::Predicate { .. } => return Some(known.name(child)),
                    Check::ResultType { result, ty: own } => {
                        return Some(format!(
                            "result {result} of {} is {}",
                            known.name(child),
                            ty(own)
                        ));
                    }
                    Check::Opcode { opcode } => names.get(Space::Node, opcode),
                    Check::Type { ty: own } | Check::NamesType { ty: own } => ty(own),
                    Check::Integer { value } => known.integer(child, value),
                    Check::Condition { code } => names.get(Space::Condition, code),
                    Check::Mask { is_and, mask } => {
                        format!("an {} with {mask:#x}", if is_and { "and" } else { "or" })
                    }
                    Check::Splat { ones } => format!("all {}", if ones { "ones" } else { "zeros" }),
                };
                format!("{} is {wanted}", known.name(child))
            }
            Op::Same { child, record } => {
                format!("{} is the same as {}", known.name(child), known.record_name(record))
            }
            Op::OperandsPredicate { .. } => known.name(None),
            Op::Foldable => {
                format!("{} is safe and worthwhile to fold into the root", known.name(None))
            }
            Op::ComplexPattern { of, .. } => known.record_name(of),
            Op::MergeChains { .. } => "the chains can be merged without a cycle".into(),
            Op::Record { child: Some(child) } | Op::Enter { child } => {
                format!("{} is there", known.name(Some(child)))
            }
            Op::Record { child: None }
            | Op::RecordMemory
            | Op::CaptureGlue
            | Op::CaptureSymbol
            | Op::Leave
            | Op::PatternPredicate { .. }
            | Op::Emit(_) => return None,
        })
    }

    fn intrinsic(op: Op, before: &[&Link<'_, Self>], context: Context<'_>) -> Option<Intrinsic> {
        let Op::Check { child, check: Check::Integer { value } } = op else { return None };
        let caller = PatternBuilder::along(before, context).caller(child)?;
        Some(Intrinsic { id: value.try_into().ok()?, is_root: caller == 0 })
    }

    fn tree(path: &[&Link<'_, Self>], context: Context<'_>) -> Tree {
        PatternBuilder::along(path, context).finish()
    }

    fn space(variant: &str, field: &str) -> Option<Space> {
        Some(match (variant, field) {
            ("Opcode", _) => Space::Node,
            (_, "opcode") => Space::Instruction,
            (_, "ty" | "types") => Space::ValueType,
            (_, "reg") => Space::Register,
            (_, "code") => Space::Condition,
            _ => return None,
        })
    }
}
