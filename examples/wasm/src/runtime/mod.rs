//! Runs compiled code, on Linux.

mod enter;
mod memory;

use std::fmt;

use anyhow::Result;
use memmap2::{Mmap, MmapMut};

pub use self::memory::Memory;
use crate::{
    assembler::Code,
    ir::Trap,
    layout::{ENTRY_BYTES, Layout, function_block},
    module::Module,
};

impl fmt::Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfBounds => "out of bounds memory access",
            Self::DivisionByZero => "integer divide by zero",
            Self::Overflow => "integer overflow",
            Self::InvalidConversion => "invalid conversion to integer",
            Self::Unreachable => "unreachable",
            Self::UndefinedElement => "undefined element: out of bounds table access",
            Self::UninitializedElement => "uninitialized element",
            Self::WrongSignature => "indirect call type mismatch",
            Self::StackExhausted => "call stack exhausted",
        })
    }
}

impl std::error::Error for Trap {}

/// Code in executable memory.
pub struct Executable {
    map: Mmap,
    offsets: Vec<usize>,
}

impl Executable {
    /// Copies the code, which must be for this machine.
    pub fn new(code: &Code) -> Result<Self> {
        enter::check_processor()?;
        let mut map = MmapMut::map_anon(code.bytes.len())?;
        map.copy_from_slice(&code.bytes);
        // SAFETY: the range is the mapping's own.
        unsafe {
            wasmtime_internal_jit_icache_coherence::clear_cache(map.as_ptr().cast(), map.len())
        }
        .map_err(|error| anyhow::anyhow!("{error}"))?;
        Ok(Self { map: map.make_exec()?, offsets: code.offsets.clone() })
    }

    fn address(&self, function: u32) -> usize {
        self.map[self.offsets[function_block(function).0 as usize]..].as_ptr().expose_provenance()
    }

    /// Runs a function that takes and gives nothing, such as an adapter.
    ///
    /// # Safety
    ///
    /// The code must reach only addresses that `memory` has reserved, and call only functions that do likewise.
    pub unsafe fn run(&self, function: u32, memory: &mut Memory<'_>) -> Result<(), Trap> {
        // SAFETY: the caller vouches for the code.
        let status = unsafe { enter::run(self.address(function), memory) };
        status.checked_sub(1).map_or(Ok(()), |trap| Err(Trap::ALL[trap as usize]))
    }
}

/// A module with its code and its memory.
pub struct Instance<'a> {
    module: &'a Module<'a>,
    code: Executable,
    /// Its memory, globals and tables.
    pub memory: Memory<'a>,
}

impl<'a> Instance<'a> {
    /// Fills the tables and the memory, and runs the module's start. The error may be a [`Trap`].
    ///
    /// # Safety
    ///
    /// `code` must be what the native back end has made of the module.
    pub unsafe fn new(module: &'a Module<'a>, code: &Code) -> Result<Self> {
        let (code, mut memory) =
            (Executable::new(code)?, Memory::new(&module.layout, module.pages)?);
        module
            .globals
            .iter()
            .enumerate()
            .for_each(|(index, global)| memory.set(Layout::global(index), global.1));
        for &(table, start, ref functions) in &module.elements {
            if start as usize + functions.len() > module.layout.tables[table as usize] as usize {
                return Err(Trap::UndefinedElement.into());
            }
            for (position, function) in (i64::from(start)..).zip(functions) {
                let entry = module.layout.table(table as usize) + ENTRY_BYTES * position;
                memory.set(entry, function.map_or(0, |own| code.address(own) as u64));
                memory.set(entry + 8, function.map_or(0, |own| module.signature_of(own).1.into()));
            }
        }
        for &(address, bytes) in &module.data {
            memory.segments.push(if address.is_some() { &[] } else { bytes });
            if let Some(address) = address {
                memory
                    .range(address, bytes.len() as u32)
                    .ok_or(Trap::OutOfBounds)?
                    .copy_from_slice(bytes);
            }
        }
        let mut instance = Self { module, code, memory };
        module.start.map_or(Ok(()), |_| instance.enter(module.exports.len()))?;
        Ok(instance)
    }

    fn enter(&mut self, adapter: usize) -> Result<(), Trap> {
        // SAFETY: the module is valid, so each address is a 32-bit index plus a 32-bit offset, or is in its layout.
        unsafe { self.code.run((self.module.functions.len() + adapter) as u32, &mut self.memory) }
    }

    /// Calls the function at a position among the module's exports. Values are their bits.
    ///
    /// # Panics
    ///
    /// If it takes another number of arguments.
    pub fn invoke(&mut self, export: usize, arguments: &[u64]) -> Result<Vec<u64>, Trap> {
        let (layout, (signature, _)) =
            (&self.module.layout, self.module.signature_of(self.module.exports[export].1));
        assert_eq!(arguments.len(), signature.params.len());
        arguments
            .iter()
            .enumerate()
            .for_each(|(index, &bits)| self.memory.set(layout.slot(index), bits));
        self.enter(export)?;
        let result = |(index, ty): (usize, &crate::ir::Ty)| {
            self.memory.get(layout.slot(index)) & u64::MAX >> (64 - ty.bits())
        };
        Ok(signature.results.iter().enumerate().map(result).collect())
    }
}
