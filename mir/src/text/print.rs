//! Prints a `.mir` file that LLVM can read.

use std::fmt::{self, Display, Formatter};

use matchjit_engine::gisel::{Inst, Ir, Reg};
use matchjit_tables::{gisel::reg_flags, inc::numbers::INSTRUCTION_FLAGS};

use super::{Module, ModuleFunction, Names, Space, instruction::REGISTER_WORDS};
use crate::{Function, Instruction, MirOperand, OperandKind, Register};

impl Display for Module {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.preamble)?;
        self.functions.iter().try_for_each(|function| self.printer(function).function(f))
    }
}

impl Module {
    /// Prints the instructions of one of the module's functions, each as it would stand in the
    /// file.
    pub fn printer<'a>(&'a self, function: &'a ModuleFunction) -> Printer<'a> {
        let numbers =
            function.registers.iter().filter_map(|register| register.name.parse::<u32>().ok());
        Printer {
            names: &self.names,
            function,
            first_free: numbers.max().map_or(0, |last| u64::from(last) + 1),
        }
    }
}

/// Prints the instructions of one function.
#[derive(Clone, Copy, Debug)]
pub struct Printer<'a> {
    names: &'a Names,
    function: &'a ModuleFunction,
    /// The number of the first register that was not read from the file.
    first_free: u64,
}

impl<'a> Printer<'a> {
    fn name(self, space: Space, number: u32) -> impl Display {
        fmt::from_fn(move |f| match self.names.name(space, number) {
            Some(name) => f.write_str(name),
            None => number.fmt(f),
        })
    }

    fn register_name(self, index: usize) -> impl Display {
        let read = &self.function.registers;
        fmt::from_fn(move |f| match read.get(index) {
            Some(register) => f.write_str(&register.name),
            None => (self.first_free + (index - read.len()) as u64).fmt(f),
        })
    }

    fn place(self, register: &Register) -> &'a str {
        let class = register.class.and_then(|class| self.names.name(Space::Class, class));
        class.or_else(|| self.names.name(Space::Bank, register.bank()?.0)).unwrap_or("_")
    }

    fn function(self, f: &mut Formatter<'_>) -> fmt::Result {
        let ModuleFunction { body, keys, is_selected, block_heads, registers, .. } = self.function;
        if let Some(text) = &self.function.verbatim {
            return write!(f, "{text}{}", if text.ends_with('\n') { "" } else { "\n" });
        }
        writeln!(f, "---\n{keys}selected:        {is_selected}")?;
        // LLVM numbers registers in the order of this list, and its allocator breaks ties by that.
        let mut heading = Some("registers:\n");
        for (index, register) in body.registers().iter().enumerate() {
            let text = registers.get(index);
            let is_needed = register.def.get().is_some()
                || register.uses > 0
                || text.is_some_and(|text| text.is_named_by_key);
            if is_needed && text.is_none_or(|text| text.name.parse::<u32>().is_ok()) {
                let (heading, id) = (heading.take().unwrap_or_default(), self.register_name(index));
                let (place, keys) = (self.place(register), text.map_or("", |text| &text.keys));
                writeln!(f, "{heading}  - {{ id: {id}, class: {place}{keys} }}")?;
            }
        }
        writeln!(f, "body:             |")?;
        for (block, head) in block_heads.iter().enumerate() {
            let gap = |is_wanted| if is_wanted { "\n" } else { "" };
            write!(f, "{}{head}{}", gap(block > 0), gap(head.lines().count() > 1))?;
            let insts: Vec<_> = body.backwards(block).collect();
            for &inst in insts.iter().rev() {
                let has = |flag| body[inst].flags & flag != 0;
                let text = self.instruction(inst);
                match (has(Instruction::BUNDLED_WITH_PREVIOUS), has(Instruction::BUNDLED_WITH_NEXT))
                {
                    (false, false) => writeln!(f, "    {text}")?,
                    (false, true) => writeln!(f, "    {text} {{")?,
                    (true, true) => writeln!(f, "      {text}")?,
                    (true, false) => writeln!(f, "      {text}\n    }}")?,
                }
            }
        }
        writeln!(f, "...")
    }

    /// One instruction.
    pub fn instruction(self, inst: Inst) -> impl Display {
        fmt::from_fn(move |f| {
            let data = &self.function.body[inst];
            let is_result = |operand: &&MirOperand| operand.is_def() && !operand.is_implicit();
            let (results, operands) =
                data.operands().split_at(data.operands().iter().take_while(is_result).count());
            for (position, result) in results.iter().enumerate() {
                self.register(
                    MirOperand { flags: result.flags & !reg_flags::DEFINE, ..*result },
                    true,
                    f,
                )?;
                f.write_str(if position + 1 < results.len() { ", " } else { " = " })?;
            }
            let flags =
                INSTRUCTION_FLAGS.iter().enumerate().filter(|(bit, _)| data.flags >> bit & 1 != 0);
            let mut words = flags.map(|flag| flag.1.1).filter(|word| !word.is_empty());
            words.try_for_each(|word| write!(f, "{word} "))?;
            self.name(Space::Opcode, data.opcode).fmt(f)?;
            for (position, &operand) in operands.iter().enumerate() {
                f.write_str(if position == 0 { " " } else { ", " })?;
                match self.sub_register_index(data, results.len() + position) {
                    Some(name) => write!(f, "%subreg.{name}")?,
                    None => self.operand(operand, f)?,
                }
            }
            let attributes =
                self.function.sources.get(data.tag as usize).map_or("", |source| &source.1);
            f.write_str(if operands.is_empty() {
                attributes.trim_start_matches(',')
            } else {
                attributes
            })?;
            for (position, access) in data.accesses.iter().enumerate() {
                write!(
                    f,
                    "{}{}",
                    if position == 0 { " :: " } else { ", " },
                    self.name(Space::Text, access.1)
                )?;
            }
            Ok(())
        })
    }

    /// The name of an immediate that stands for a sub-register index.
    fn sub_register_index(self, data: &Instruction, position: usize) -> Option<&'a str> {
        let operand = data.operands()[position];
        let index =
            u32::try_from(operand.value).ok().filter(|_| operand.kind == OperandKind::Imm)?;
        let is_index = match self.names.name(Space::Opcode, data.opcode)? {
            "INSERT_SUBREG" | "SUBREG_TO_REG" | "EXTRACT_SUBREG" => {
                position + 1 == data.operands().len()
            }
            opcode => opcode == "REG_SEQUENCE",
        };
        is_index.then(|| self.names.name(Space::SubRegister, index))?
    }

    fn operand(self, operand: MirOperand, f: &mut Formatter<'_>) -> fmt::Result {
        let MirOperand { kind, number, value, .. } = operand;
        match kind {
            OperandKind::Reg => self.register(operand, operand.is_def(), f),
            OperandKind::Imm => value.fmt(f),
            OperandKind::Constant if number == 1 => write!(f, "i1 {}", value != 0),
            OperandKind::Constant => write!(f, "i{number} {value}"),
            OperandKind::Comparison => self.name(Space::Condition, number).fmt(f),
            OperandKind::Intrinsic if value == 0 => {
                write!(
                    f,
                    "intrinsic(@llvm.{})",
                    self.name(Space::Intrinsic, number).to_string().replace('_', ".")
                )
            }
            OperandKind::Intrinsic => self.name(Space::Text, value as u32 - 1).fmt(f),
            OperandKind::Float | OperandKind::Block | OperandKind::Other => {
                self.name(Space::Text, value as u32).fmt(f)
            }
        }
    }

    fn register(self, operand: MirOperand, is_def: bool, f: &mut Formatter<'_>) -> fmt::Result {
        let (body, reg) = (&self.function.body, Reg(operand.number));
        let mut flags = operand.flags & !reg_flags::DEBUG;
        for (word, bits) in REGISTER_WORDS {
            if flags & bits == bits {
                flags &= !bits;
                write!(f, "{word} ")?;
            }
        }
        let is_lost = operand.flags & reg_flags::DEBUG != 0 && body.def(reg).is_none();
        match body.register(reg) {
            Some(_) if is_lost => f.write_str("$noreg")?,
            Some(_) => {
                write!(f, "%{}", self.register_name((reg.0 - Function::FIRST_VIRTUAL) as usize))?
            }
            None => write!(f, "${}", self.name(Space::Register, reg.0))?,
        }
        if operand.value != 0 {
            write!(f, ".{}", self.name(Space::SubRegister, operand.value as u32))?;
        }
        if let Some(register) =
            body.register(reg).filter(|_| is_def || body.def(reg).is_none() && !is_lost)
        {
            write!(f, ":{}", self.place(register))?;
            let ty = register
                .ty
                .to_llt()
                .filter(|_| !self.function.is_selected || register.class.is_none());
            ty.iter().try_for_each(|ty| write!(f, "({ty})"))?;
        }
        operand.tied.checked_sub(1).map_or(Ok(()), |index| write!(f, "(tied-def {index})"))
    }
}
