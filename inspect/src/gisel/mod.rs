//! Describes GlobalISel rules as text. Operands are numbered as in MIR, with the results first.

mod pattern;
mod requirement;

use matchjit_tables::gisel::{Check, Gisel, InstSlot, Op, Subject};

use self::pattern::PatternBuilder;
use crate::{
    Space, Wording,
    outline::{Context, Intrinsic, Link},
    term::Tree,
};

impl Wording for Gisel {
    const ROOTS: Space = Space::Instruction;
    const TYPES: Space = Space::Type;

    fn key_space(subject: Subject) -> Space {
        if let Subject::Opcode(_) = subject { Space::Instruction } else { Space::Type }
    }

    fn is_check(op: &Op) -> bool {
        !matches!(op, Op::Emit(_))
    }

    fn subject(subject: Subject, before: &[&Link<'_, Self>], context: Context<'_>) -> String {
        let known = PatternBuilder::along(before, context);
        match subject {
            Subject::Opcode(inst) => known.inst_name(inst),
            Subject::Type(operand) => known.operand_name(operand),
        }
    }

    fn requirement(op: Op, before: &[&Link<'_, Self>], context: Context<'_>) -> Option<String> {
        requirement::of_op(op, &PatternBuilder::along(before, context), context.lists)
    }

    fn intrinsic(op: Op, _: &[&Link<'_, Self>], _: Context<'_>) -> Option<Intrinsic> {
        let Op::Check { inst, check: Check::Intrinsic { intrinsic, .. } } = op else { return None };
        Some(Intrinsic { id: intrinsic, is_root: inst == InstSlot::ROOT })
    }

    fn tree(path: &[&Link<'_, Self>], context: Context<'_>) -> Tree {
        PatternBuilder::along(path, context).finish()
    }

    fn space(variant: &str, field: &str) -> Option<Space> {
        Some(match (variant, field) {
            (_, "opcode") | ("Opcode", _) => Space::Instruction,
            ("Type" | "MakeTemp" | "AddConstant", "ty") => Space::Type,
            (_, "class") => Space::Class,
            (_, "reg" | "zero") => Space::Register,
            (_, "sub_reg") => Space::SubRegister,
            (_, "intrinsic") => Space::Intrinsic,
            (_, "predicate") => Space::Condition,
            _ => return None,
        })
    }
}
