//! Orders one rule's machine instructions so that none clobbers a register that another is waiting for.
//!
//! TableGen emits nested instructions in the order of their operands. For
//! `(CMOV (CMP $a, $b), $x, (XOR))` that can put the `XOR`, which changes the flags, after the `CMP`.

use matchjit_tables::inc::definitions::{Definitions, OperandKind, Physical};

use super::machine::Role;

/// Which register an operand names, as far as the order depends on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// The rule's temporary with this index.
    Temporary(u32),
    /// The physical register with this symbol.
    Physical(u32),
    /// A value of the function, or no register.
    Other,
}

/// A machine instruction's opcode and operands.
pub type Shape = (u32, Vec<(Role, Holder)>);

/// No order keeps some register from being clobbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clobber {
    /// The rule's own instructions do that.
    Within,
    /// Several of them set it, and nothing says whose value is meant.
    Ambiguous,
    /// They may, for all that a bare `.inc` file tells.
    Unknown,
    /// The register is set by another rule, so any instruction may come between.
    Across,
}

/// `register` must keep its value from the instruction `from` to the instruction `to`.
struct LiveRange<'a> {
    from: usize,
    to: usize,
    register: &'a Physical,
}

struct Rule<'a> {
    definitions: &'a Definitions,
    insts: &'a [Shape],
    /// Whether a result in a class of one register counts as writing that register.
    results_clobber: bool,
}

/// The positions of `insts` in the order in which they are to run. It is their own if that is right.
pub fn schedule(definitions: &Definitions, insts: &[Shape]) -> Result<Vec<usize>, Clobber> {
    // A class of one register may be the flags, or a placeholder for many. An order that suits the first
    // suits both. Where there is none, only `Defs` can say that the rule is wrong.
    let order = |results_clobber| order(&Rule { definitions, insts, results_clobber });
    order(true).or_else(|_| order(false))
}

fn order(rule @ &Rule { definitions, insts, .. }: &Rule<'_>) -> Result<Vec<usize>, Clobber> {
    let ranges = rule.live_ranges()?;
    let is_broken = |range: &LiveRange<'_>| {
        (range.from + 1..range.to).any(|inst| rule.clobbers(inst, range.register))
    };
    if !ranges.iter().any(is_broken) {
        return Ok((0..insts.len()).collect());
    }
    let is_bare = insts.iter().any(|inst| definitions.instruction(inst.0).uses.is_none());
    let is_guess = is_bare
        && insts
            .iter()
            .any(|inst| definitions.instruction(inst.0).defs.contains(&Physical::Unknown));
    rule.reorder(&ranges).ok_or(if is_guess { Clobber::Unknown } else { Clobber::Within })
}

impl<'a> Rule<'a> {
    /// The physical registers that are among an instruction's results.
    fn explicit_defs(&self, inst: usize) -> impl Iterator<Item = &'a Physical> {
        let registers = &self.definitions.registers;
        self.insts[inst].1.iter().filter_map(move |operand| match operand {
            (Role::Result, Holder::Physical(symbol)) => registers.get(symbol),
            _ => None,
        })
    }

    fn clobbers(&self, inst: usize, register: &Physical) -> bool {
        let known = self.definitions.instruction(self.insts[inst].0);
        let operands = self.insts[inst].1.iter().zip(known.operands.iter().flatten());
        let results = operands.filter_map(|operand| match operand {
            ((Role::Result, _), OperandKind::Fixed(own)) if self.results_clobber => Some(own),
            _ => None,
        });
        known
            .defs
            .iter()
            .chain(self.explicit_defs(inst))
            .chain(results)
            .any(|def| def.overlaps(register))
    }

    /// The earlier instruction that defines an operand of `user`.
    fn source(&self, user: usize, (role, holder): (Role, Holder)) -> Option<usize> {
        let is_temporary = role == Role::Register && matches!(holder, Holder::Temporary(_));
        (0..user)
            .rfind(|&inst| is_temporary && self.insts[inst].1.contains(&(Role::Result, holder)))
    }

    fn sources(&self, user: usize) -> impl Iterator<Item = usize> {
        self.insts[user].1.iter().filter_map(move |&operand| self.source(user, operand))
    }

    /// For each way back from the operands of `user`, the first instruction that sets `register`.
    fn setters(&self, user: usize, register: &Physical) -> Vec<usize> {
        let mut is_reached = vec![false; user];
        let mut setters = Vec::new();
        for inst in (0..=user).rev() {
            if inst < user && is_reached[inst] && self.clobbers(inst, register) {
                setters.push(inst);
            } else if inst == user || is_reached[inst] {
                self.sources(inst).for_each(|source| is_reached[source] = true);
            }
        }
        setters
    }

    fn live_ranges(&self) -> Result<Vec<LiveRange<'a>>, Clobber> {
        let mut ranges = Vec::new();
        for (to, (opcode, operands)) in self.insts.iter().enumerate() {
            let (known, start) = (self.definitions.instruction(*opcode), ranges.len());
            // What a bare file does not tell, the instruction may use.
            let uses = known.uses.as_deref().unwrap_or(&[Physical::Unknown]);
            for (&operand, kind) in operands.iter().zip(known.operands.iter().flatten()) {
                let OperandKind::Fixed(register) = kind else { continue };
                if let Some(from) = self.source(to, operand) {
                    ranges.push(LiveRange { from, to, register });
                } else if operand == (Role::Register, Holder::Other)
                    && uses.iter().any(|used| used.overlaps(register))
                {
                    return Err(Clobber::Across);
                }
            }
            for register in uses {
                if ranges[start..].iter().any(|range| range.register.overlaps(register)) {
                    continue;
                }
                let is_copied = |&inst: &usize| {
                    known.uses.is_some()
                        && self.explicit_defs(inst).any(|def| def.overlaps(register))
                };
                let copy = (0..to).rfind(is_copied);
                match copy.map_or_else(|| self.setters(to, register), |copy| vec![copy])[..] {
                    [] => {}
                    [from] => ranges.push(LiveRange { from, to, register }),
                    _ if known.uses.is_none() => return Err(Clobber::Unknown),
                    _ => return Err(Clobber::Ambiguous),
                }
            }
        }
        // A copy to a register that nothing is known to use is for the last instruction.
        let last = self.insts.len().saturating_sub(1);
        for from in 0..last {
            if !ranges.iter().any(|range| range.from == from) {
                let to_last = |register| LiveRange { from, to: last, register };
                ranges.extend(self.explicit_defs(from).map(to_last));
            }
        }
        Ok(ranges)
    }

    /// For each instruction, whether each other one must come before it, whatever is clobbered.
    fn dependencies(&self, ranges: &[LiveRange<'_>]) -> Vec<Vec<bool>> {
        let count = self.insts.len();
        let has_effect = |inst: usize| {
            let known = self.definitions.instruction(self.insts[inst].0);
            known.may_store || known.has_side_effects
        };
        let mut before: Vec<Vec<bool>> = Vec::new();
        for inst in 0..count {
            let setters = ranges.iter().filter(|range| range.to == inst).map(|range| range.from);
            let effect = (0..inst).rfind(|&other| has_effect(inst) && has_effect(other));
            let mut own = Vec::from_iter((0..count).map(|other| other < inst && inst + 1 == count));
            for other in self.sources(inst).chain(setters).chain(effect) {
                own.iter_mut().zip(&before[other]).for_each(|(own, theirs)| *own |= theirs);
                own[other] = true;
            }
            before.push(own);
        }
        before
    }

    /// List scheduling. It may miss an order that exists, but what it finds is right.
    fn reorder(&self, ranges: &[LiveRange<'_>]) -> Option<Vec<usize>> {
        let (count, before) = (self.insts.len(), self.dependencies(ranges));
        let (mut order, mut is_done) = (Vec::new(), vec![false; count]);
        while order.len() < count {
            let fits = |inst: usize, &LiveRange { from, to, register }: &LiveRange<'_>| {
                let is_awaited =
                    |other: usize| before[to][other] && !is_done[other] && other != from;
                if inst == from {
                    // A range opens only after each clobber that its end has to wait for.
                    !(0..count).any(|other| is_awaited(other) && self.clobbers(other, register))
                } else {
                    inst == to || !is_done[from] || is_done[to] || !self.clobbers(inst, register)
                }
            };
            let is_ready = |&inst: &usize| {
                !is_done[inst]
                    && before[inst].iter().zip(&is_done).all(|(&waits, &is_done)| !waits || is_done)
                    && ranges.iter().all(|range| fits(inst, range))
            };
            let next = (0..count).find(is_ready)?;
            is_done[next] = true;
            order.push(next);
        }
        Some(order)
    }
}
