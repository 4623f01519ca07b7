//! RV64GC with Zba and Zbb, for machine IR that LLVM has legalised and given register banks.
//!
//! The patterns are in `tables/rv64.td`. `lower` prepares a function for them, and `by_hand` selects
//! the few instructions that a pattern cannot describe.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

#![forbid(unsafe_code)]

mod by_hand;
mod hooks;
mod lower;
mod registers;
mod subtarget;

use matchjit::{
    Error, Inc, TextError,
    builtin::mir::{Function, Module, Names},
    gisel::{Inst, Selector},
};

pub use hooks::bind;
pub use subtarget::{CodeModel, EXTENSIONS, Options, Unsupported, features, with_implied};

/// What `llvm-tblgen -gen-global-isel` makes of `rv64.td`.
pub const GISEL_TABLE: &str = include_str!("../tables/RV64GenGlobalISel.inc");
/// What `llvm-tblgen -gen-dag-isel` makes of it.
pub const DAG_TABLE: &str = include_str!("../tables/RV64GenDAGISel.inc");

/// Reads a `.mir` file, with the names of `table`, which is [`GISEL_TABLE`] parsed.
///
/// # Errors
///
/// If the file is malformed.
pub fn read(text: &str, table: &Inc) -> Result<Module, TextError> {
    let mut names = Names::default();
    table.symbols().iter().for_each(|symbol| _ = names.bind(symbol));
    Module::parse_with_banks(text, names, |name| Some(registers::BANKS.contains(&name)))
}

/// RISC-V, as one module uses it.
pub struct Target {
    lowering: lower::Lowering,
    by_hand: by_hand::ByHand,
    registers: registers::Registers,
}

impl Target {
    /// Prepares a module that was [`read`] from `text` for selection.
    ///
    /// # Errors
    ///
    /// If the module is for another target, or for a kind of RISC-V that this one would get wrong.
    pub fn new(module: &mut Module, text: &str, options: Options) -> Result<Self, Unsupported> {
        let addressing = subtarget::check(module, text, options)?;
        registers::check(module)?;
        let lowering = lower::Lowering::new(&mut module.names);
        let by_hand = by_hand::ByHand::new(&mut module.names, addressing);
        // This comes last, since it describes the machine from all the names that there are.
        Ok(Self { lowering, by_hand, registers: registers::Registers::new(module) })
    }

    /// Selects a function with a selector from [`bind`], and returns what stays unselected.
    ///
    /// # Errors
    ///
    /// If the selector fails.
    pub fn select(
        &self,
        selector: &Selector<Function>,
        function: &mut Function,
        names: &mut Names,
    ) -> Result<Vec<Inst>, Error> {
        let original = self.lowering.lower(function, self.registers.integer_bank);
        let by_hand = |function: &mut _, inst| self.by_hand.select(function, inst, names);
        let mut left = selector.select_all_or(function, by_hand)?;
        left.extend(self.registers.assign_classes(function));
        original.restore(function, &left);
        function.finish_selection();
        Ok(left)
    }
}
