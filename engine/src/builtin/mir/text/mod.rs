//! Reads and prints LLVM's `.mir` files.
//!
//! Only instructions and virtual registers are interpreted. All else is kept as text.

mod access;
mod banks;
mod instruction;
mod lexical;
mod names;
mod print;
mod read;

use std::{ops::Range, sync::Arc};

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
    /// Each register class is taken to be in the bank whose name begins most like its own. If the
    /// file has one bank that is like no class, all are in that one. [`Module::parse_with_banks`]
    /// makes no such guess.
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

    /// The file's LLVM IR, which may be empty.
    pub fn ir(&self) -> &str {
        &self.preamble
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
            let features =
                groups.get(&read::unescaped(function, "\\x"))?.split_once("\"target-features\"=\"");
            let features =
                features.and_then(|(_, rest)| rest.split('"').next()).unwrap_or_default();
            Some(features.split(',').filter_map(|feature| feature.strip_prefix('+')).collect())
        }
    }
}

impl ModuleFunction {
    /// The value of one of its keys that fit on a line, such as `failedISel`.
    pub fn key(&self, name: &str) -> Option<&str> {
        read::key(&self.keys, name)
    }

    /// Has it printed exactly as it stands in `text`, which it was read from.
    ///
    /// # Panics
    ///
    /// May panic if `text` is not what it was read from.
    pub fn keep_as_read(&mut self, text: &str) {
        self.verbatim = Some(text[self.span.clone()].to_owned());
    }

    /// The line that an instruction, or the one that it was made for, was read from.
    pub fn line(&self, inst: Inst) -> usize {
        self.sources.get(self.body[inst].tag as usize).map_or(0, |source| source.0)
    }
}
