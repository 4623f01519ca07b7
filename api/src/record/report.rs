//! Says in the table's own names what a host lacks.

use std::collections::BTreeSet;

use matchjit_engine::record::{Clobber, Description, NO_REGISTER};
use matchjit_jit::record::{Problem, Survey, remove_unusable_rules};
use matchjit_tables::{Hook, HookKind, Table, gisel::Gisel};

use super::schema::{EXTRACT_SUBREG, NO_REGISTER_NAME};
use crate::{BuildError, Inc, Rule, mistakes};

/// Removes the rules that the host cannot serve.
pub fn survey(
    table: &mut Table<Gisel>,
    description: &mut Description,
) -> Result<Survey, BuildError> {
    remove_unusable_rules(table, description)
        .map_err(|limit| BuildError::Description(limit.to_string()))
}

/// The names that are not bound, and the other reasons for which rules cannot be used.
pub fn explain(inc: &Inc, problems: &[(Rule, Problem)]) -> [Vec<String>; 2] {
    let (mut unbound, mut unusable) = (BTreeSet::new(), BTreeSet::new());
    let symbol = |index: u32| inc.symbols().get(index as usize);
    let name_of = |index| {
        symbol(index)
            .map_or(if index == NO_REGISTER { NO_REGISTER_NAME } else { EXTRACT_SUBREG }, |own| {
                &own.name
            })
    };
    let name =
        |hook: Hook| &inc.hooks().find(|known| known.0 == hook).expect("it was declared").1[0];
    let pattern_name = |id| name(Hook { kind: HookKind::ComplexPattern, id });
    for &(rule, problem) in problems {
        let of_rule = |what: &str| match inc.pattern(rule) {
            Some(pattern) => {
                let place = inc.place(rule).map(|place| format!(" at {place}")).unwrap_or_default();
                format!("the rule `{}`{place} {what}", matchjit_inspect::tidy(pattern))
            }
            None => format!("the rule at offset {} {what}", rule.0),
        };
        match problem {
            Problem::UnboundSymbol(index) => {
                let kind = if index == NO_REGISTER { "register" } else { "opcode" };
                unbound.insert(symbol(index).map_or_else(|| format!("{kind} {}", name_of(index)), ToString::to_string));
            }
            Problem::UnboundHook(hook) => unbound.extend([format!("{} {}", hook.kind, name(hook))]),
            Problem::TooFewFields(opcode) => unusable.extend([format!(
                "the record of {} has too few fields for its operands",
                name_of(opcode)
            )]),
            Problem::WideConstant(opcode, value) => unusable.extend([format!(
                "the record of {} has a field that is too narrow for {value}",
                name_of(opcode)
            )]),
            Problem::LowRegister(register, number) => unusable.extend([format!(
                "the register {} has the number {number}, which a value can have too; number it from \
                 the top of what a register field holds",
                name_of(register)
            )]),
            Problem::WrongPart { pattern, part, opcode, is_immediate } => {
                let operand = format!("an operand of {}", name_of(opcode));
                unusable.extend([wrong_part(pattern_name(pattern), part, &operand, is_immediate)]);
            }
            Problem::WrongCount { pattern, opcode, given, wanted } => unusable.extend([format!(
                "{} has {wanted} operands, but with the parts of the complex pattern {} it gets {given}",
                name_of(opcode),
                pattern_name(pattern)
            )]),
            Problem::Clobber(clobber) => unusable.extend([of_rule(clobbered(clobber))]),
            Problem::DoubtfulFragment => {
                let own = inc.doubtful_fragments().filter(|fragment| fragment.1.contains(&rule));
                unusable.extend(own.map(|fragment| mistakes::doubtful_fragment(fragment.0)));
            }
            Problem::TooManyCases => unusable.extend([of_rule(
                "can match in too many ways, since each of its instructions can be several of your \
                 opcodes or types; let a complex pattern match a part of it, such as an address",
            )]),
            Problem::Unsupported(what) => unusable.extend([of_rule(what)]),
        }
    }
    [unbound, unusable].map(Vec::from_iter)
}

/// Says that a part of a complex pattern is not of the kind that `operand` takes.
pub fn wrong_part(pattern: &str, part: usize, operand: &str, is_immediate: bool) -> String {
    let (given, wanted) = match is_immediate {
        true => ("an `i64`", "a register, and so needs a `u32`"),
        false => ("a `u32`", "an immediate, and so needs an `i64`"),
    };
    format!(
        "part {part} of the complex pattern {pattern} is {given}, but it fills {operand}, which is {wanted}"
    )
}

fn clobbered(clobber: Clobber) -> &'static str {
    match clobber {
        Clobber::Within => {
            "clobbers a register between the instruction that defines it and the one that uses it, \
             in any order"
        }
        Clobber::Ambiguous => {
            "has an instruction that uses a register which several of its operands' instructions set; \
             pass the one that is meant in an operand whose class has that register alone"
        }
        Clobber::Unknown => {
            "may clobber a register between the instruction that defines it and one that uses it; a \
             table from matchjit-build would say which instructions use it"
        }
        Clobber::Across => {
            "uses a register that another rule has set, and that any instruction in between may \
             clobber; match both instructions in one pattern"
        }
    }
}
