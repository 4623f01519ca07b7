//! Lowers a switch to a jump table where its keys allow one.

use cranelift_codegen::ir::{
    self, Block, InstBuilder, JumpTableData, condcodes::IntCC, types::I32,
};

use super::state::Lowering;

/// Up to this many cases are compared one by one.
const MAX_COMPARED: usize = 4;
/// A jump table may have this many entries for each case.
const MAX_SLOTS_PER_CASE: u64 = 8;

impl Lowering<'_> {
    /// Ends the current block. The keys are distinct and in rising order.
    pub(super) fn switch(&mut self, value: ir::Value, cases: &[(u64, Block)], default: Block) {
        if cases.len() <= MAX_COMPARED {
            return self.compare_each(value, cases, default);
        }
        let (lowest, highest) = (cases[0].0, cases[cases.len() - 1].0);
        if highest - lowest < cases.len() as u64 * MAX_SLOTS_PER_CASE {
            self.dense(value, cases, default);
        } else if let Some(hash) = Hash::perfect_for(cases) {
            self.hashed(value, hash, cases, default);
        } else {
            let (low, high) = cases.split_at(cases.len() / 2);
            let (below, above) = (self.builder.create_block(), self.builder.create_block());
            let pivot = self.constant(high[0].0);
            let is_below = self.builder.ins().icmp(IntCC::UnsignedLessThan, value, pivot);
            self.builder.ins().brif(is_below, below, &[], above, &[]);
            for (block, half) in [(below, low), (above, high)] {
                self.builder.switch_to_block(block);
                self.switch(value, half, default);
            }
        }
    }

    /// Like [`Lowering::switch`], for a value below 2^32. If the keys are small too, the value
    /// indexes the jump table as it is.
    pub(super) fn narrow_switch(
        &mut self,
        value: ir::Value,
        cases: &[(u64, Block)],
        default: Block,
    ) {
        let highest = cases.last().map_or(0, |case| case.0);
        if cases.len() <= MAX_COMPARED || highest >= cases.len() as u64 * MAX_SLOTS_PER_CASE {
            return self.switch(value, cases, default);
        }
        let mut targets = vec![default; highest as usize + 1];
        cases.iter().for_each(|&(key, target)| targets[key as usize] = target);
        self.jump_table(value, &targets, default);
    }

    fn compare_each(&mut self, value: ir::Value, cases: &[(u64, Block)], default: Block) {
        let Some((&(key, target), rest)) = cases.split_first() else {
            self.builder.ins().jump(default, &[]);
            return;
        };
        let next = if rest.is_empty() { default } else { self.builder.create_block() };
        let is_equal = self.is_equal(value, key);
        self.builder.ins().brif(is_equal, target, &[], next, &[]);
        if !rest.is_empty() {
            self.builder.switch_to_block(next);
            self.compare_each(value, rest, default);
        }
    }

    fn dense(&mut self, value: ir::Value, cases: &[(u64, Block)], default: Block) {
        let lowest = cases[0].0;
        let mut targets = vec![default; (cases[cases.len() - 1].0 - lowest) as usize + 1];
        cases.iter().for_each(|&(key, target)| targets[(key - lowest) as usize] = target);
        let (lowest, len) = (self.constant(lowest), self.constant(targets.len() as u64));
        let index = self.builder.ins().isub(value, lowest);
        // `br_table` takes a 32-bit index, so clamp the 64-bit one before it is truncated.
        let index = self.builder.ins().umin(index, len);
        self.jump_table(index, &targets, default);
    }

    /// Jumps through a table indexed by the perfect hash, then compares `value` with the one key
    /// that has that hash.
    fn hashed(&mut self, value: ir::Value, hash: Hash, cases: &[(u64, Block)], default: Block) {
        let mut targets = vec![default; 1 << hash.bits];
        cases.iter().for_each(|case| targets[hash.of(case.0)] = self.builder.create_block());
        let multiplier = self.constant(hash.multiplier);
        let shift = self.constant((64 - hash.bits).into());
        let product = self.builder.ins().imul(value, multiplier);
        let index = self.builder.ins().ushr(product, shift);
        self.jump_table(index, &targets, default);
        for &case in cases {
            self.builder.switch_to_block(targets[hash.of(case.0)]);
            self.compare_each(value, &[case], default);
        }
    }

    fn jump_table(&mut self, index: ir::Value, targets: &[Block], default: Block) {
        let mut edge = |block| self.builder.func.dfg.block_call(block, &[]);
        let targets: Vec<_> = targets.iter().copied().map(&mut edge).collect();
        let table = JumpTableData::new(edge(default), &targets);
        let table = self.builder.create_jump_table(table);
        let index = self.builder.ins().ireduce(I32, index);
        self.builder.ins().br_table(index, table);
    }
}

/// A multiplicative hash: the top `bits` bits of `key * multiplier`. Switches on types need it,
/// since types are sparse 64-bit words.
#[derive(Clone, Copy)]
struct Hash {
    multiplier: u64,
    bits: u32,
}

impl Hash {
    fn of(self, key: u64) -> usize {
        (key.wrapping_mul(self.multiplier) >> (64 - self.bits)) as usize
    }

    /// A hash under which no two keys collide, if a short search finds one.
    fn perfect_for(cases: &[(u64, Block)]) -> Option<Self> {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        const TRIES: usize = 200;
        const MAX_BITS: u32 = u128::BITS.ilog2();
        let bits = (cases.len() * 2).next_power_of_two().ilog2();
        let powers =
            std::iter::successors(Some(GOLDEN_RATIO), |m| Some(m.wrapping_mul(GOLDEN_RATIO)));
        let tries = if bits <= MAX_BITS { TRIES } else { 0 };
        powers.take(tries).map(|multiplier| Self { multiplier, bits }).find(|hash| {
            let taken = cases.iter().fold(0u128, |taken, case| taken | 1 << hash.of(case.0));
            taken.count_ones() as usize == cases.len()
        })
    }
}
