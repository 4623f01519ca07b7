//! Reads and prints LLVM's `.mir` files.
//!
//! Only instructions and virtual registers are interpreted. All else is kept as text.

mod access;
mod banks;
mod generic;
mod instruction;
mod ir;
mod lexical;
mod names;
mod print;
mod read;

use std::{ops::Range, sync::Arc};

pub use ir::Attributes;
use matchjit_tables::TextError;
pub use names::{Names, Space};
pub use print::Printer;

use super::{Function, Machine};
use matchjit_engine::gisel::{Bank, Inst};

/// The functions of one `.mir` file.
#[derive(Clone, Debug)]
pub struct Module {
    /// Its functions, in order.
    pub functions: Vec<ModuleFunction>,
    /// The name behind each number.
    pub names: Names,
    /// The lines before the first function, with any LLVM IR.
    preamble: String,
    /// Whether the bank of a class is guessed from its name.
    guesses_banks: bool,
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
    /// What the file says of each virtual register that was read.
    registers: Vec<RegisterText>,
    /// Where its document lies in the file, in bytes.
    span: Range<usize>,
    /// The text that is printed in its place.
    verbatim: Option<String>,
    /// The line and the trailing attributes of each instruction, by its tag.
    sources: Vec<(usize, String)>,
}

/// What a file says of a virtual register, beyond its type.
#[derive(Clone, Debug, Default)]
struct RegisterText {
    name: String,
    /// The other keys of its entry under `registers`, each after a comma.
    keys: String,
    /// The number, within the file, of the name after its `:`, which is a bank or a class.
    bank_or_class: Option<u32>,
    /// Whether a key such as `liveins` names it, so that it must be listed even if it is dead.
    is_named_by_key: bool,
}

impl Module {
    /// Reads a file. `names` may have the names of a table already.
    ///
    /// A register class is in the bank that its name starts with, as `gpr32` is in `gprb` or
    /// `gpr_bank`. If there is only one class and one bank, it is in that. Any other class has no bank,
    /// and its rules fail. [`Module::parse_with_banks`] leaves all of that to the caller.
    pub fn parse(text: &str, names: Names) -> Result<Self, TextError> {
        let mut module = read::module(text, names, |_, seen| (!seen.on_result).then_some(false))?;
        module.guesses_banks = true;
        module.describe_machine(|_| {});
        Ok(module)
    }

    /// Reads a file, and leaves every register class without a bank until
    /// [`Module::describe_machine`] sets [`Machine::class_banks`].
    ///
    /// A file writes banks and classes alike, as in `%0:name`. `is_bank` tells them apart, and
    /// where it gives `None`, the way that the file uses the name does.
    pub fn parse_with_banks(
        text: &str,
        names: Names,
        is_bank: impl Fn(&str) -> Option<bool>,
    ) -> Result<Self, TextError> {
        let mut module = read::module(text, names, |name, _| is_bank(name))?;
        module.describe_machine(|_| {});
        Ok(module)
    }

    /// Gives every function a description that follows from the names, as `adjust` changes it.
    pub fn describe_machine(&mut self, adjust: impl FnOnce(&mut Machine)) {
        let mut opcode = |name| self.names.number(Space::Opcode, name);
        let (copy, constant) = (opcode("COPY"), opcode("G_CONSTANT"));
        let build_vector = vec![opcode("G_BUILD_VECTOR"), opcode("G_BUILD_VECTOR_TRUNC")];
        let generic = self.names.all(Space::Opcode).map(|name| name.starts_with("G_")).collect();
        let class_banks = match self.guesses_banks {
            true => self.guess_class_banks(),
            false => vec![None; self.names.all(Space::Class).count()],
        };
        let mut machine =
            Machine { copy, constant, build_vector, generic, class_banks, default_class: None };
        adjust(&mut machine);
        let machine = Arc::new(machine);
        self.functions
            .iter_mut()
            .for_each(|function| function.body.set_machine(Arc::clone(&machine)));
    }

    fn guess_class_banks(&self) -> Vec<Option<Bank>> {
        let banks = Vec::from_iter(self.names.all(Space::Bank).map(|bank| {
            let bank = bank.to_lowercase();
            let mut stems =
                ["regbank", "bank", "b"].into_iter().filter_map(|end| bank.strip_suffix(end));
            stems.next().unwrap_or(&bank).trim_end_matches('_').to_owned()
        }));
        let is_only = banks.len() <= 1 && self.names.all(Space::Class).count() == 1;
        let bank_of = |class: &str| {
            let named =
                (0..).zip(&banks).filter(|(_, stem)| !stem.is_empty() && class.starts_with(*stem));
            let best = named.max_by_key(|(_, stem)| stem.len()).map(|(number, _)| Bank(number));
            best.or(is_only.then_some(Bank(0)))
        };
        self.names.all(Space::Class).map(bank_of).collect()
    }
}

impl ModuleFunction {
    /// The value of one of its keys that fit on a line, such as `failedISel`.
    pub fn key(&self, name: &str) -> Option<&str> {
        read::key(&self.keys, name)
    }

    /// The value of a key that is nested in one of those, such as the `kind` in `jumpTable`.
    #[doc(hidden)]
    pub fn nested_key(&self, outer: &str, name: &str) -> Option<&str> {
        read::nested_key(&self.keys, outer, name)
    }

    /// Has it printed exactly as it stands in `text`, which it was read from.
    ///
    /// # Panics
    ///
    /// May panic if `text` is not what it was read from.
    #[doc(hidden)]
    pub fn keep_as_read(&mut self, text: &str) {
        self.verbatim = Some(text[self.span.clone()].to_owned());
    }

    /// The line that an instruction, or the one that it was made for, was read from.
    pub fn line(&self, inst: Inst) -> usize {
        self.sources.get(self.body[inst].tag as usize).map_or(0, |source| source.0)
    }
}
