//! The bytes of a module's code, with the blocks in it and the branches that are still to be aimed.

use anyhow::Result;
use matchjit::machine::Block;

/// Writes the distance from `at` to a block into the bytes of the instruction there.
pub type Patch<T> = fn(&T, &mut [u8], usize, i64) -> Result<()>;

/// Code in the making. A `T` tells how to aim a branch.
pub struct Assembler<T> {
    /// The code so far.
    pub bytes: Vec<u8>,
    /// The offset of each block.
    offsets: Vec<usize>,
    /// For a block that only jumps, where to.
    shortcuts: Vec<Option<Block>>,
    branches: Vec<(usize, Block, T)>,
    /// The block that follows the instruction which is being emitted, if one does.
    pub next: Option<Block>,
}

/// The code of a module.
pub struct Code {
    /// Its bytes, which hold no address.
    pub bytes: Vec<u8>,
    /// The offset of each block.
    pub offsets: Vec<usize>,
}

fn set<T: Clone + Default>(all: &mut Vec<T>, Block(at): Block, value: T) {
    all.resize(all.len().max(at as usize + 1), T::default());
    all[at as usize] = value;
}

impl<T> Default for Assembler<T> {
    fn default() -> Self {
        Self {
            bytes: Vec::new(),
            offsets: Vec::new(),
            shortcuts: Vec::new(),
            branches: Vec::new(),
            next: None,
        }
    }
}

impl<T> Assembler<T> {
    /// Starts a block here.
    pub fn bind(&mut self, block: Block) {
        set(&mut self.offsets, block, self.bytes.len());
    }

    /// Sends the branches to `block` on to `target`, unless that leads back to it. Says whether it does.
    pub fn bypass(&mut self, block: Block, target: Block) -> bool {
        let target = self.resolve(target);
        set(&mut self.shortcuts, block, Some(target).filter(|&target| target != block));
        target != block
    }

    /// Where a branch to a block really goes.
    pub fn resolve(&mut self, block: Block) -> Block {
        let step = |block: &Block| self.shortcuts.get(block.0 as usize).copied().flatten();
        let way = Vec::from_iter(std::iter::successors(step(&block), step));
        let Some((&last, before)) = way.split_last() else { return block };
        // A long chain is followed only once.
        before
            .iter()
            .chain([&block])
            .for_each(|block| self.shortcuts[block.0 as usize] = Some(last));
        last
    }

    /// Whether control comes to a block without a branch.
    pub fn falls_into(&mut self, block: Block) -> bool {
        Some(self.resolve(block)) == self.next
    }

    /// Notes that what ends or starts at `at` branches to a block.
    pub fn aim(&mut self, at: usize, block: Block, how: T) {
        self.branches.push((at, block, how));
    }

    /// Aims all the branches.
    pub fn finish(mut self, patch: Patch<T>) -> Result<Code> {
        for (at, block, how) in std::mem::take(&mut self.branches) {
            let target = self.resolve(block);
            patch(&how, &mut self.bytes, at, self.offsets[target.0 as usize] as i64 - at as i64)?;
        }
        Ok(Code { bytes: self.bytes, offsets: self.offsets })
    }
}
