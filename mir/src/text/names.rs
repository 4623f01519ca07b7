//! Numbers the names that a `.mir` file and a table share.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use matchjit_engine::Error;
use matchjit_tables::inc::{Inc, Symbol, SymbolKind, sub_registers};
use rustc_hash::FxBuildHasher;

/// A set of names that is numbered by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Space {
    /// Opcodes.
    Opcode,
    /// Register classes, in lower case.
    Class,
    /// Register banks.
    Bank,
    /// Physical registers, in lower case and without their `$`.
    Register,
    /// Sub-register indices.
    SubRegister,
    /// Intrinsics, without `llvm.` and with underscores for their dots.
    Intrinsic,
    /// Conditions, such as `intpred(eq)`.
    Condition,
    /// The text of operands and memory accesses that mean nothing to a table.
    Text,
}

/// Gives each name a number on first sight.
#[derive(Clone, Debug)]
pub struct Names {
    spaces: [IndexSet<String, FxBuildHasher>; Space::Text as usize + 1],
    /// The names of the sub-register indices that a table gives as plain numbers.
    numbered_sub_registers: BTreeMap<u32, String>,
}

/// The first number given to a named sub-register index. The indices that tables give as plain
/// numbers stay below it.
const FIRST_SUB_REGISTER: u32 = 1 << 16;

impl Default for Names {
    fn default() -> Self {
        let mut names =
            Self { spaces: Default::default(), numbered_sub_registers: BTreeMap::new() };
        names.number(Space::Register, "noreg");
        names
    }
}

impl Names {
    fn first(space: Space) -> u32 {
        if space == Space::SubRegister { FIRST_SUB_REGISTER } else { 0 }
    }

    /// The number of a name.
    pub fn number(&mut self, space: Space, name: &str) -> u32 {
        let names = &mut self.spaces[space as usize];
        let index =
            names.get_index_of(name).unwrap_or_else(|| names.insert_full(name.to_owned()).0);
        Self::first(space) + index as u32
    }

    /// The number of a name that has one already.
    pub fn find(&self, space: Space, name: &str) -> Option<u32> {
        Some(Self::first(space) + self.spaces[space as usize].get_index_of(name)? as u32)
    }

    /// The name of a number.
    pub fn name(&self, space: Space, number: u32) -> Option<&str> {
        let Some(index) = number.checked_sub(Self::first(space)) else {
            return self.numbered_sub_registers.get(&number).map(String::as_str);
        };
        self.spaces[space as usize].get_index(index as usize).map(String::as_str)
    }

    /// All the names in a space, in the order of their numbers.
    pub fn all(&self, space: Space) -> impl Iterator<Item = &str> {
        self.spaces[space as usize].iter().map(String::as_str)
    }

    /// Learns the names of the sub-register indices that a GlobalISel table gives as plain numbers.
    /// LLVM reads an index only by its name.
    ///
    /// # Errors
    ///
    /// If the table is of another format.
    #[doc(hidden)]
    pub fn name_sub_registers(&mut self, table: &Inc) -> Result<(), Error> {
        self.numbered_sub_registers = sub_registers(table).map_err(Error::from)?;
        Ok(())
    }

    /// The number of a table's symbol, which `.mir` files spell in their own way.
    pub fn bind(&mut self, symbol: &Symbol) -> Option<u32> {
        let (name, lower) = (&symbol.name, symbol.name.to_lowercase());
        Some(match symbol.kind {
            SymbolKind::Opcode => self.number(Space::Opcode, name),
            SymbolKind::Class => self.number(Space::Class, &lower),
            SymbolKind::Register => self.number(Space::Register, &lower),
            SymbolKind::SubRegister => self.number(Space::SubRegister, name),
            SymbolKind::Intrinsic => self.number(Space::Intrinsic, name),
            SymbolKind::Condition => {
                let (family, condition) = lower.split_once('_')?;
                let family = if family == "icmp" { "int" } else { "float" };
                self.number(Space::Condition, &format!("{family}pred({condition})"))
            }
            _ => return None,
        })
    }
}
