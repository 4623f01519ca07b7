//! Checks that a file's rules give each instruction the operands that the real one takes.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, bail};
use matchjit_inspect::tidy;
use matchjit_tables::{
    Format, Kind, Lists, Rule, StepKind, Table,
    changes::Bound,
    dag::{self, Dag},
    gisel::{self, Check, Gisel, InstSlot, reg_flags},
    inc::{Inc, sub_registers},
};

use super::symbols::{Installed, Slot};
use crate::source::Loaded;

/// GlobalISel gives these their sub-registers as plain numbers.
const WITH_SUB_REGISTER: [&str; 3] = ["INSERT_SUBREG", "SUBREG_TO_REG", "REG_SEQUENCE"];

/// Fails on the first fault, other than those that the table which it `replaces` has too.
pub fn check(
    inc: &Inc,
    bound: &Bound,
    replaces: Option<&Loaded>,
    installed: &Installed<'_>,
) -> Result<()> {
    let (has_own_numbers, is_combiner) = (replaces.is_none(), inc.kind() == Kind::Combiner);
    let of_dag = |table: Table<Dag>| faults(&table, |_| |op, lists| of_node(op, lists, installed));
    let of_gisel = |table: Table<Gisel>| {
        faults(&table, |root| {
            let mut counter =
                Counter { installed, has_own_numbers, is_combiner, root, outs: BTreeMap::new() };
            move |op, _| counter.op(op)
        })
    };
    let is_dag = inc.kind() == Kind::Dag;
    let own = if is_dag { of_dag(bound.table(inc)?)? } else { of_gisel(bound.table(inc)?)? };
    let old = match replaces.filter(|_| !own.is_empty()) {
        Some(table) if is_dag => of_dag(table.table()?)?,
        Some(table) => of_gisel(table.table()?)?,
        None => Vec::new(),
    };
    let old = HashSet::<String>::from_iter(old.into_iter().map(|fault| fault.1));
    let Some((rule, fault)) = own.into_iter().find(|fault| !old.contains(&fault.1)) else {
        return Ok(());
    };
    bail!(
        "{fault}, in {}",
        inc.pattern(Rule(rule.0 - bound.first_offset)).map_or(rule.to_string(), tidy)
    )
}

/// `checker` is given a root's opcode, and returns what finds the fault of each of its ops.
fn faults<F: Format, C: FnMut(F::Op, &Lists) -> Option<String>>(
    table: &Table<F>,
    checker: impl Fn(Option<u32>) -> C,
) -> Result<Vec<(Rule, String)>> {
    let mut all = Vec::new();
    for id in table.root_ids() {
        let (root, mut check, mut fault) =
            (table.decode(id)?, checker(table.opcodes(id).next()), None);
        root.walk(|step| {
            let StepKind::Op(op) = step.kind else { return };
            let own = check(op, root.lists());
            fault = fault.take().or(own);
            all.extend(
                fault.take_if(|_| F::is_rule(&op)).map(|fault| (Rule(step.site.offset), fault)),
            );
        });
    }
    Ok(all)
}

fn of_node(op: dag::Op, lists: &Lists, installed: &Installed<'_>) -> Option<String> {
    use dag::Action::{Morph, Node};
    let dag::Op::Emit(Node { opcode, types, operands, .. } | Morph { opcode, types, operands, .. }) =
        op
    else {
        return None;
    };
    let (name, real) = installed.instruction(opcode)?;
    let (given, results, inputs) =
        (lists[operands].len(), lists[types].len(), real.slots.len() - real.results);
    if given < inputs || given > inputs && !real.is_variadic {
        return Some(format!("{name} takes {inputs} operands, but is given {given}"));
    }
    // A node may have the registers that its instruction sets implicitly as further results.
    let is_wrong =
        results < real.results || results > real.results + real.implicit && !real.is_variadic;
    is_wrong.then(|| format!("{name} has {} results, but is given {results}", real.results))
}

/// Follows the emit steps of GlobalISel rules.
struct Counter<'a> {
    installed: &'a Installed<'a>,
    /// Whether the file's plain numbers for sub-registers are not the target's.
    has_own_numbers: bool,
    is_combiner: bool,
    /// The root's opcode.
    root: Option<u32>,
    outs: BTreeMap<usize, Output>,
}

struct Output {
    opcode: u32,
    /// `None` once target code or a variadic instruction has given some.
    operands: Option<usize>,
    /// How many implicit operands the rule has added, if LLVM leaves that to it.
    implicit: Option<usize>,
}

impl Counter<'_> {
    fn op(&mut self, op: gisel::Op) -> Option<String> {
        use gisel::Action::*;
        let action = match op {
            gisel::Op::Emit(action) => action,
            gisel::Op::Check { inst: InstSlot::ROOT, check: Check::Opcode { first, .. } } => {
                self.root = Some(first);
                return None;
            }
            _ => return None,
        };
        let (out, count) = match action {
            CopySubReg { .. } if self.has_own_numbers => return Some(unbound_sub_register()),
            Build { out, opcode } => {
                return self
                    .begin(out.index(), Output { opcode, operands: Some(0), implicit: None });
            }
            Mutate { out, opcode, .. } => {
                let old =
                    self.root.and_then(|root| self.installed.instruction(root)).map(|old| old.1);
                let operands = old.filter(|old| !old.is_variadic).map(|old| old.slots.len());
                return self.begin(out.index(), Output { opcode, operands, implicit: Some(0) });
            }
            Done { .. } => {
                return std::mem::take(&mut self.outs)
                    .values()
                    .find_map(|output| self.fault(output));
            }
            AddReg { out, flags, .. } if flags & reg_flags::IMPLICIT != 0 => {
                *self.outs.get_mut(&out.index())?.implicit.as_mut()? += 1;
                return None;
            }
            Copy { out, .. }
            | CopyOrZero { out, .. }
            | CopySubReg { out, .. }
            | CopyConstant { out, .. }
            | CopyFloat { out, .. }
            | AddReg { out, .. }
            | AddIntrinsic { out, .. }
            | AddTemp { out, .. }
            | AddImm { out, .. }
            | AddConstant { out, .. }
            | RenderPart { out, .. }
            | RenderSubReg { out, .. } => (out, Some(1)),
            CopyRest { out, .. }
            | Render { out, .. }
            | RenderInst { out, .. }
            | RenderOperand { out, .. } => (out, None),
            _ => return None,
        };
        let output = self.outs.get_mut(&out.index())?;
        let position = output.operands;
        output.operands = position.zip(count).map(|(before, more)| before + more);
        // A combine has no pattern in the file's comments for `kinds` to check.
        let (name, real) =
            self.installed.instruction(output.opcode).filter(|_| self.is_combiner)?;
        let is_immediate = matches!(action, AddImm { .. } | AddConstant { .. });
        (is_immediate && matches!(real.slots.get(position?), Some(Slot::Register(_)))).then(|| {
            let position = position.unwrap_or_default().saturating_sub(real.results);
            format!("operand {position} of {name} is a register, but is given an immediate")
        })
    }

    fn begin(&mut self, slot: usize, output: Output) -> Option<String> {
        let name = self.installed.instruction(output.opcode)?.0;
        self.outs.insert(slot, output);
        (self.has_own_numbers && WITH_SUB_REGISTER.contains(&name)).then(unbound_sub_register)
    }

    fn fault(&self, output: &Output) -> Option<String> {
        let (name, real) = self.installed.instruction(output.opcode)?;
        let is_wrong = |&given: &usize| {
            given < real.slots.len() || given > real.slots.len() && !real.is_variadic
        };
        if let Some(given) = output.operands.filter(is_wrong) {
            return Some(format!(
                "{name} has {} results and operands, but is given {given}",
                real.slots.len()
            ));
        }
        let given = output.implicit.filter(|&given| given != real.implicit)?;
        Some(format!(
            "{name} has {} implicit operands, but its Defs and Uses list {given}",
            real.implicit
        ))
    }
}

/// Fails if an edit has changed the plain numbers that a GlobalISel table has for sub-registers.
pub fn check_sub_registers(edited: &Inc, base: &Inc) -> Result<()> {
    if edited.kind() == Kind::Dag {
        return Ok(());
    }
    let old = sub_registers(base)?;
    for (number, name) in sub_registers(edited)? {
        let moved = old.iter().find(|(other, known)| (**other == number) != (**known == name));
        if let Some((_, known)) = moved {
            bail!(
                "it gives the sub-register {known} another number; no sub-register can be added or removed"
            );
        }
    }
    Ok(())
}

fn unbound_sub_register() -> String {
    "a sub-register is a plain number here, and has no name to be bound by".into()
}
