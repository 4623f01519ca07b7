//! What lies below a module's memory. Compiled code keeps the memory's address in one register, and reaches all
//! this by negative addresses, which no WebAssembly instruction can form.

use crate::ir::{Block, Trap};

/// The stack pointer to go back to, at the end or after a trap.
pub const SAVED_STACK: i32 = -8;
/// The address to go on at then.
pub const EXIT: i32 = -16;
/// The lowest address that a frame may have.
pub const STACK_LIMIT: i32 = -24;
/// The size of the memory in pages.
pub const PAGES: i32 = -32;
/// The first argument of each [`Builtin`].
pub const STATE: i32 = -40;
/// The bytes in a table's entry: the address of the code, and then the number of its signature or 0.
pub const ENTRY_BYTES: i64 = 16;
/// How many integers, and how many floats, a call passes in registers.
pub const REGISTER_ARGUMENTS: u8 = 6;

/// A function in Rust that compiled code calls.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "the names are WebAssembly's")]
pub enum Builtin {
    MemoryGrow,
    MemoryCopy,
    MemoryFill,
    MemoryInit,
    DataDrop,
}

impl Builtin {
    /// Where its address is.
    pub fn address(self) -> i64 {
        -48 - 8 * self as i64
    }
}

/// The parts whose size depends on the module.
#[derive(Clone, Default)]
pub struct Layout {
    /// How many globals there are.
    pub globals: usize,
    /// The number of entries in each table.
    pub tables: Vec<u32>,
}

impl Layout {
    /// The validator's limit for parameters and for results.
    const SLOTS: usize = 1000;

    /// The address of a global.
    pub fn global(index: usize) -> i64 {
        Builtin::DataDrop.address() - 8 - 8 * index as i64
    }

    /// The address of a slot, for an argument that has no register, or for a result after the first.
    pub fn slot(&self, index: usize) -> i64 {
        Self::global(self.globals + index)
    }

    /// The address of a table's first entry.
    pub fn table(&self, index: usize) -> i64 {
        self.slot(Self::SLOTS)
            - ENTRY_BYTES
                * self.tables.iter().take(index + 1).map(|&len| i64::from(len)).sum::<i64>()
    }

    /// The bytes of all.
    pub fn size(&self) -> usize {
        -self.table(self.tables.len()) as usize
    }
}

/// The block at which a function starts.
pub fn function_block(index: u32) -> Block {
    Block(Trap::ALL.len() as u32 + index)
}
