//! Finds regalloc2's name for each of a target's registers, and which of them overlap.

use std::iter::successors;

use regalloc2::{PReg, PRegSet};

use super::kind_of;
use crate::machine::target::Target;

/// Each list is by the position of the register.
pub struct Names {
    /// The register of regalloc2's whose low bits it is.
    pub pregs: Vec<Option<PReg>>,
    /// Those that are handed out and share bits with it.
    pub overlaps: Vec<PRegSet>,
}

/// The name that its class and its encoding give each register.
pub fn by_encoding(target: &Target) -> Vec<Option<PReg>> {
    let mut pregs = vec![None; target.registers.len()];
    for class in target.classes {
        for member in class.members.iter().copied().map(usize::from) {
            let encoding =
                Some(target.registers[member].encoding.into()).filter(|&own| own <= PReg::MAX);
            let preg = encoding.zip(class.bank).map(|(own, bank)| PReg::new(own, kind_of(bank)));
            pregs[member] = pregs[member].or(preg);
        }
    }
    pregs
}

/// A register and those around it, each with whether the first is its low bits.
fn wholes(target: &Target, register: usize) -> impl Iterator<Item = (usize, bool)> {
    successors(Some((register, true)), |&(part, is_low)| {
        let (whole, is_own_low) = target.registers[part].within?;
        Some((whole.into(), is_low && is_own_low))
    })
}

impl Names {
    /// `listed` are the positions of the registers that are handed out. An encoding alone would mislead: x86
    /// has one for both `DH` and `RSI`.
    pub fn new(target: &Target, by_encoding: &[Option<PReg>], listed: &[usize]) -> Self {
        let mut names =
            Self { pregs: Vec::new(), overlaps: vec![PRegSet::empty(); by_encoding.len()] };
        let is_handed_out = |preg: &PReg| listed.iter().any(|&own| by_encoding[own] == Some(*preg));
        for (register, &own) in by_encoding.iter().enumerate() {
            let whole = wholes(target, register).find(|whole| listed.contains(&whole.0));
            let is_low = whole.or(wholes(target, register).last()).is_none_or(|whole| whole.1);
            let preg = whole.map_or(own.filter(|_| is_low), |whole| by_encoding[whole.0]);
            names.pregs.push(preg.filter(|_| is_low));
            for preg in preg.into_iter().filter(is_handed_out) {
                let around =
                    if whole.is_some_and(|whole| whole.0 == register) { usize::MAX } else { 1 };
                wholes(target, register)
                    .take(around)
                    .for_each(|own| names.overlaps[own.0].add(preg));
            }
        }
        names
    }
}
