//! What a real target means by the numbers in its GlobalISel table.

use matchjit_engine::gisel::Bank;
use matchjit_tables::gisel::Llt;
use serde::Deserialize;

/// The answer of `llvm/cpp-probe/gisel_probe.cpp`.
#[derive(Clone, Deserialize)]
pub struct RealTarget {
    pub types: Vec<Llt>,
    pub class_banks: Vec<u32>,
    /// The words of each feature set.
    feature_sets: Vec<Vec<u64>>,
    pub pointer_bits: u32,
    pub copy: u32,
    pub constant: u32,
    pub build_vector: Vec<u32>,
}

impl RealTarget {
    pub fn bank(&self, class: u32) -> Option<Bank> {
        self.class_banks.get(class as usize).copied().map(Bank)
    }

    /// The fewest features under which all of `sets` are available.
    pub fn union(&self, sets: &[u64]) -> Vec<u64> {
        let mut words = vec![0; self.feature_sets.first().map_or(0, Vec::len)];
        for set in sets.iter().filter_map(|&set| self.feature_sets.get(set as usize)) {
            words.iter_mut().zip(set).for_each(|(word, more)| *word |= more);
        }
        words
    }

    /// Every set that is available if `sets` are, in rising order.
    pub fn implied(&self, sets: &[u64]) -> Vec<u64> {
        let words = self.union(sets);
        let holds = |set: &[u64]| set.iter().zip(&words).all(|(needs, has)| needs & !has == 0);
        (0..).zip(&self.feature_sets).filter(|(_, set)| holds(set)).map(|(id, _)| id).collect()
    }
}
