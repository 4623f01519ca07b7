//! Checks that a file's rules give each instruction the operands that the real one takes.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, bail};
use matchjit_inspect::tidy;
use matchjit_protocol::changes::Bound;
use matchjit_tables::{
    Format, HookKind, Kind, Lists, Rule, Step, StepKind, Table,
    dag::{self, Dag},
    gisel::{self, Check, Gisel, reg_flags},
    inc::{Inc, sub_registers},
};

use super::symbols::{Installed, Slot};
use crate::source::Loaded;

/// Fails on the first fault, other than those that the table which it `replaces` has too. `parts` has
/// the number of operands that each of the file's complex patterns really gives.
pub fn check(
    inc: &Inc,
    bound: &Bound,
    replaces: Option<&Loaded>,
    parts: &BTreeMap<u16, usize>,
    installed: &Installed<'_>,
) -> Result<()> {
    for (hook, names) in inc.hooks().filter(|own| own.0.kind == HookKind::ComplexPattern) {
        let counts = parts.get(&hook.id).zip(inc.result_counts().get(usize::from(hook.id)));
        if let Some((real, declared)) = counts.filter(|own| *own.0 != usize::from(*own.1)) {
            bail!("{} gives {real} operands, but is declared with {declared}", names[0]);
        }
    }
    let is_added = replaces.is_none();
    let of_dag = |table: Table<Dag>| -> Result<_> {
        let mut all = faults(&table, |_| |op, lists| of_node(op, lists, installed))?;
        for id in table.root_ids() {
            let root = table.decode(id)?;
            wrong_kinds(root.body(), Vec::new(), None, (root.lists(), installed), &mut all);
        }
        Ok(all)
    };
    let of_gisel = |table: Table<Gisel>| {
        faults(&table, |root| {
            let mut counter = Counter {
                installed,
                is_added,
                parts,
                in_slot: BTreeMap::new(),
                matched: BTreeMap::from_iter(root.map(|root| (0, root))),
                outs: BTreeMap::new(),
            };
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

/// The fault in giving an immediate, or else a register, as the operand at `position`. Results count.
fn wrong_kind(
    opcode: u32,
    position: usize,
    is_immediate: bool,
    installed: &Installed<'_>,
) -> Option<String> {
    let (name, real) = installed.instruction(opcode)?;
    let fault = match (real.slots.get(position)?, is_immediate) {
        (Slot::Register(_), true) => "a register, but is given an immediate",
        (Slot::Immediate, false) => "an immediate, but is given a register",
        _ => return None,
    };
    Some(format!("operand {} of {name} is {fault}", position.checked_sub(real.results)?))
}

/// Checks the operands that SelectionDAG rules make themselves, which include the default operands that
/// no pattern shows. `records` says of each value so far whether it is an immediate, if that is known.
fn wrong_kinds(
    steps: &[Step<Dag>],
    mut records: Vec<Option<bool>>,
    mut fault: Option<String>,
    context @ (lists, installed): (&Lists, &Installed<'_>),
    all: &mut Vec<(Rule, String)>,
) {
    use dag::{Action::*, Op};
    for step in steps {
        let mut nested = |body| wrong_kinds(body, records.clone(), fault.clone(), context, all);
        match &step.kind {
            StepKind::Try(body) => nested(body),
            StepKind::Switch(switch) => switch.blocks.iter().for_each(|body| nested(body)),
            // The table does not say how many values it records.
            StepKind::Op(Op::ComplexPattern { .. }) => return,
            StepKind::Op(Op::Record { .. } | Op::Emit(Transform { .. })) => records.push(None),
            StepKind::Op(Op::Emit(Integer { .. } | ToImmediate { .. })) => records.push(Some(true)),
            StepKind::Op(Op::Emit(Register { .. })) => records.push(Some(false)),
            &StepKind::Op(Op::Emit(
                Node { opcode, types, operands, .. } | Morph { opcode, types, operands, .. },
            )) => {
                let first = installed.instruction(opcode).map_or(0, |real| real.1.results);
                let own = (first..).zip(&lists[operands]).find_map(|(position, &record)| {
                    wrong_kind(opcode, position, (*records.get(record as usize)?)?, installed)
                });
                fault = fault.or(own);
                records.extend(lists[types].iter().map(|_| Some(false)));
            }
            _ => {}
        }
        if matches!(&step.kind, StepKind::Op(op) if Dag::is_rule(op)) {
            all.extend(fault.take().map(|fault| (Rule(step.site.offset), fault)));
        }
    }
}

/// The output that an action appends explicit operands to, and how many if the table says so.
pub fn appended(action: gisel::Action) -> Option<(gisel::OutSlot, Option<usize>)> {
    use gisel::Action::*;
    Some(match action {
        AddReg { flags, .. } if flags & reg_flags::IMPLICIT != 0 => return None,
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
    })
}

/// Follows the emit steps of GlobalISel rules.
struct Counter<'a> {
    installed: &'a Installed<'a>,
    is_added: bool,
    /// How many operands each complex pattern gives, if that is known.
    parts: &'a BTreeMap<u16, usize>,
    /// The complex pattern that each slot was last filled by.
    in_slot: BTreeMap<usize, u16>,
    /// The opcode that each instruction slot was last tested for.
    matched: BTreeMap<usize, u32>,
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
            gisel::Op::Check { inst, check: Check::Opcode { first, .. } } => {
                self.matched.insert(inst.index(), first);
                return None;
            }
            gisel::Op::ComplexPattern { renderer, id, .. } => {
                self.in_slot.insert(renderer.index(), id);
                return None;
            }
            // Only an opcode that is tested after this says what the slot holds now.
            gisel::Op::RecordDef { slot, .. } => {
                self.matched.remove(&slot.index());
                return None;
            }
            _ => return None,
        };
        let (out, count) = match action {
            Build { out, opcode } => {
                return self
                    .begin(out.index(), Output { opcode, operands: Some(0), implicit: None });
            }
            Mutate { out, opcode, .. } => {
                let old = self.matched.get(&0).and_then(|&root| self.installed.instruction(root));
                let old = old.map(|old| old.1);
                let operands = old.filter(|old| !old.is_variadic).map(|old| old.slots.len());
                return self.begin(out.index(), Output { opcode, operands, implicit: Some(0) });
            }
            // LLVM gives the root's flags back at the end, and only added rules are spared that.
            ChangeFlags { out, clear: clear @ 1.., .. } if !self.is_added => {
                let name = self.installed.instruction(self.outs.get(&out.index())?.opcode)?.0;
                return Some(format!(
                    "only a combine in --rules can clear the flags {clear:#x} of {name}"
                ));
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
            Render { out, renderer } => (
                out,
                self.in_slot.get(&renderer.index()).and_then(|id| self.parts.get(id).copied()),
            ),
            _ => appended(action)?,
        };
        let output = self.outs.get_mut(&out.index())?;
        let position = output.operands;
        output.operands = position.zip(count).map(|(before, more)| before + more);
        let is_immediate = match action {
            AddImm { .. } | AddConstant { .. } | CopyConstant { .. } | CopyFloat { .. } => true,
            AddTemp { .. } | AddReg { .. } | CopyOrZero { .. } | CopySubReg { .. } => false,
            Copy { from, .. } => {
                let (_, source) =
                    self.installed.instruction(*self.matched.get(&from.inst.index())?)?;
                match source.slots.get(usize::from(from.index))? {
                    Slot::Register(_) => false,
                    Slot::Immediate => true,
                    Slot::Either(_) | Slot::Any => return None,
                }
            }
            _ => return None,
        };
        wrong_kind(output.opcode, position?, is_immediate, self.installed)
    }

    fn begin(&mut self, slot: usize, output: Output) -> Option<String> {
        self.outs.insert(slot, output);
        None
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
