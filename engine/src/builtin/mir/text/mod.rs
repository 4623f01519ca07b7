//! Reads and prints LLVM's `.mir` files.
//!
//! Only instructions and virtual registers are interpreted. All else is kept as text.

mod instruction;
mod names;
mod print;
mod read;

use std::sync::Arc;

use matchjit_tables::TextError;
pub use names::{Names, Space};
pub use print::Printer;

use super::{Function, Machine};
use crate::gisel::{Bank, Inst};

/// The functions of one `.mir` file.
#[derive(Clone, Debug)]
pub struct Module {
    /// Its functions, in order.
    pub functions: Vec<ModuleFunction>,
    /// The name behind each number.
    pub names: Names,
    /// The lines before the first function, with any LLVM IR.
    preamble: String,
}

/// One function, with the text around it.
#[derive(Clone, Debug)]
pub struct ModuleFunction {
    /// Its name.
    pub name: String,
    /// Its instructions.
    pub body: Function,
    /// Whether it is to be printed as selected, and so without types.
    pub is_selected: bool,
    /// Its keys, other than its body, its registers and `selected`.
    keys: String,
    /// The lines that open each block.
    block_heads: Vec<String>,
    /// The name of each virtual register that was read, and its preferred register.
    registers: Vec<(String, String)>,
    /// The line and the trailing attributes of each instruction, by its tag.
    sources: Vec<(usize, String)>,
}

impl Module {
    /// Reads a file. `names` may have the names of a table already.
    ///
    /// Each register class is taken to be in the bank whose name begins most like its own. If the
    /// file has one bank that is like no class, all are in that one.
    pub fn parse(text: &str, names: Names) -> Result<Self, TextError> {
        let mut module = read::module(text, names)?;
        module.describe_machine(|_| {});
        Ok(module)
    }

    /// Gives every function a description that follows from the names, as `adjust` changes it.
    pub fn describe_machine(&mut self, adjust: impl FnOnce(&mut Machine)) {
        let mut opcode = |name| self.names.number(Space::Opcode, name);
        let (copy, constant) = (opcode("COPY"), opcode("G_CONSTANT"));
        let build_vector = vec![opcode("G_BUILD_VECTOR"), opcode("G_BUILD_VECTOR_TRUNC")];
        let generic = self.names.all(Space::Opcode).map(|name| name.starts_with("G_")).collect();
        let class_banks = self.class_banks();
        let mut machine =
            Machine { copy, constant, build_vector, generic, class_banks, default_class: None };
        adjust(&mut machine);
        let machine = Arc::new(machine);
        self.functions
            .iter_mut()
            .for_each(|function| function.body.set_machine(Arc::clone(&machine)));
    }

    fn class_banks(&self) -> Vec<Option<Bank>> {
        let likeness =
            |a: &str, b: &str| a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
        let bank_of = |class| {
            let banks = (0..).zip(self.names.all(Space::Bank));
            let best = banks
                .map(|(number, bank)| (likeness(class, bank), Bank(number)))
                .max_by_key(|b| b.0);
            best.filter(|best| best.0 >= 2).map(|best| best.1)
        };
        let mut banks: Vec<_> = self.names.all(Space::Class).map(bank_of).collect();
        if self.names.all(Space::Bank).count() <= 1 && banks.iter().all(Option::is_none) {
            banks.fill(Some(Bank(0)));
        }
        banks
    }

    /// The features that the file's LLVM IR gives a function, without their `+`. `None` if the
    /// file has no IR for it.
    pub fn target_features<'a>(&'a self) -> impl Fn(&str) -> Option<Vec<&'a str>> {
        let groups = read::attribute_groups(&self.preamble);
        move |function| {
            let features = groups.get(function)?.split_once("\"target-features\"=\"");
            let features =
                features.and_then(|(_, rest)| rest.split('"').next()).unwrap_or_default();
            Some(features.split(',').filter_map(|feature| feature.strip_prefix('+')).collect())
        }
    }
}

impl ModuleFunction {
    /// The line that an instruction, or the one that it was made for, was read from.
    pub fn line(&self, inst: Inst) -> usize {
        self.sources.get(self.body[inst].tag as usize).map_or(0, |source| source.0)
    }
}
