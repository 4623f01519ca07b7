//! RV64GC with Zba and Zbb, for machine IR that LLVM has legalised and given register banks.
//!
//! The patterns are in `tables/rv64.td`. `lower` prepares a function for them, and `by_hand` selects
//! the few instructions that a pattern cannot describe.
//!
//! This crate is not an interface: any release may change it. Programs use the `matchjit` crate.

#![forbid(unsafe_code)]

mod addresses;
mod by_hand;
mod constants;
mod hooks;
mod lower;
mod opcodes;
mod registers;
mod subtarget;

use matchjit::{
    Error, Inc, TextError, Walk,
    gisel::{Inst, Selector},
};
use matchjit_mir::{BottomUp, Function, Module, Names};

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
    keeps_handles: bool,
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
        let by_hand = by_hand::ByHand::new(module, &addressing);
        // This comes last, since it describes the machine from all the names that there are.
        let registers = registers::Registers::new(module);
        Ok(Self { lowering, by_hand, registers, keeps_handles: false })
    }

    /// Has each handle keep its meaning, and stay readable, after its instruction is replaced.
    /// Otherwise a later instruction takes it over, which saves memory and time.
    #[must_use]
    pub fn keeping_handles(self) -> Self {
        Self { keeps_handles: true, ..self }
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
        names: &Names,
    ) -> Result<Vec<Inst>, Error> {
        let blocks = function.post_order();
        let mut original = self.lowering.lower(function, &blocks, self.registers.integer_bank);
        let (mut walk, mut left) = (BottomUp::new(&blocks), Vec::new());
        while let Some(inst) = walk.next(function) {
            let is_pending = !function.remove_if_unused(inst) && function.is_generic(inst);
            if is_pending
                && selector.select(function, inst)?.is_none()
                && !self.by_hand.select(function, inst, names)
            {
                left.push(inst);
            }
            let is_erased = function[inst].is_erased();
            original.pass(inst, is_erased);
            if is_erased && !self.keeps_handles {
                function.release(inst);
            }
        }
        // Where nothing is generic, the registers alone tell which of them need a class.
        if left.is_empty() && self.registers.trade_types_for_classes(function) {
            function.remove_copies(&blocks, false);
            return Ok(left);
        }
        left.reverse();
        left.extend(self.registers.assign_classes(function));
        original.restore(function, &left);
        function.finish_selection();
        Ok(left)
    }
}
