//! Reads one instruction of a `.mir` file.

use indexmap::IndexSet;
use matchjit_engine::gisel::{Inst, Ir, Reg, Type};
use matchjit_tables::{
    TextError,
    gisel::{Llt, reg_flags},
    inc::numbers::INSTRUCTION_FLAGS,
};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{
    ModuleFunction, Names, RegisterText, Space,
    lexical::{Source, first_word, is_name, name},
};
use crate::{Function, MirOperand, OperandKind};

/// The type `s0` of a token. It has a bit that no [`Llt`] uses, to differ from [`Type::NONE`].
const TOKEN: Type = Type(1 << 26);

/// The words that can come before a register, in the order that LLVM prints them.
pub const REGISTER_WORDS: [(&str, u16); 10] = [
    ("implicit-def", reg_flags::IMPLICIT | reg_flags::DEFINE),
    ("implicit", reg_flags::IMPLICIT),
    ("def", reg_flags::DEFINE),
    ("internal", 0x100),
    ("dead", reg_flags::DEAD),
    ("killed", reg_flags::KILL),
    ("undef", reg_flags::UNDEF),
    ("early-clobber", 0x40),
    ("renamable", 0x200),
    ("debug-use", reg_flags::DEBUG),
];
/// What follows the operands.
const ATTRIBUTES: [&str; 9] = [
    "pre-instr-symbol",
    "post-instr-symbol",
    "heap-alloc-marker",
    "pcsections",
    "mmra",
    "cfi-type",
    "deactivation-symbol",
    "debug-instr-number",
    "debug-location",
];
const FLOAT_TYPES: [&str; 7] =
    ["half", "bfloat", "float", "double", "x86_fp80", "fp128", "ppc_fp128"];
const OTHER_REFERENCES: [&str; 7] =
    ["stack.", "fixed-stack.", "const.", "jump-table.", "ir.", "ir-block.", "subreg."];
/// Words in the names of the generic opcodes that do more than define their results.
const EFFECTS: [&str; 10] = [
    "STORE",
    "ATOMIC",
    "SIDE_EFFECTS",
    "CONVERGENT",
    "STRICT_",
    "STACK",
    "G_VA",
    "COUNTER",
    "G_READ_",
    "G_GET_",
];

pub struct Reader<'a, 'm> {
    pub source: Source<'a>,
    pub names: &'m mut Names,
    /// The names of the file's banks and classes, which are told apart once it has all been read.
    pub banks_and_classes: &'m mut IndexSet<String, FxBuildHasher>,
    pub pointer_bits: &'m FxHashMap<u16, u32>,
    pub function: ModuleFunction,
    /// Each virtual register by its name, and where it is first read.
    pub regs: FxHashMap<&'a str, (Reg, Option<&'a str>)>,
    /// Each generic instruction with its opcode, to be checked once all types have been read.
    pub generic: Vec<(Inst, &'a str)>,
}

impl<'a> Reader<'a, '_> {
    pub fn error(&self, place: &str, cause: impl Into<String>) -> TextError {
        self.source.error(place, cause)
    }

    pub fn instruction(&mut self, line: usize, text: &'a str) -> Result<Inst, TextError> {
        let [text, accesses] = self.source.split_once(text, "::")?.unwrap_or([text, ""]);
        let mut operands = SmallVec::<[MirOperand; 8]>::new();
        let mut rest = text;
        if let Some([defs, after]) = self.source.split_once(text, "=")? {
            for def in self.source.split(defs, ",")? {
                let operand = self.operand(def, reg_flags::DEFINE)?;
                operand
                    .as_reg()
                    .ok_or_else(|| self.error(def, "expected a register before `=`"))?;
                operands.push(operand);
            }
            rest = after;
        }
        let mut flags = 0;
        let opcode = loop {
            let word;
            (word, rest) = first_word(rest);
            match INSTRUCTION_FLAGS.iter().position(|flag| flag.1 == word && !word.is_empty()) {
                Some(bit) => flags |= 1 << bit,
                None if word.starts_with(char::is_alphabetic)
                    && !word.contains(|c: char| c == '-' || !is_name(c)) =>
                {
                    break word;
                }
                None => return Err(self.error(word, "expected an opcode")),
            }
        };
        let use_flags = if opcode.starts_with("DBG_") { reg_flags::DEBUG } else { 0 };
        let mut attributes = String::new();
        for piece in self.source.split(rest, ",")?.into_iter().filter(|_| !rest.is_empty()) {
            if ATTRIBUTES.contains(&first_word(piece).0) {
                attributes.extend([", ", piece]);
            } else if opcode == "CFI_INSTRUCTION" {
                // A directive has a syntax of its own, such as `escape 0x0f, 0x0c`.
                operands.push(self.text_operand(OperandKind::Other, piece));
            } else {
                operands.push(self.operand(piece, use_flags)?);
            }
        }
        let mut described = SmallVec::<[_; 2]>::new();
        for piece in self.source.split(accesses, ",")?.into_iter().filter(|_| !accesses.is_empty())
        {
            described.push(self.access(piece)?);
        }

        let is_virtual = |operand: &MirOperand| operand.number >= Function::FIRST_VIRTUAL;
        let is_pure = (opcode.starts_with("G_")
            || ["COPY", "PHI", "IMPLICIT_DEF"].contains(&opcode))
            && !EFFECTS.iter().any(|word| opcode.contains(word))
            && operands.first().is_some_and(|first| first.is_def() && is_virtual(first))
            && !accesses.contains("volatile")
            && described.iter().all(|access| access.0.ordering <= 1);
        let ModuleFunction { body, sources, .. } = &mut self.function;
        let inst =
            body.append(body.block_count() - 1, self.names.number(Space::Opcode, opcode), []);
        operands.into_iter().for_each(|operand| body.push_operand(inst, operand));
        let data = body.data_mut(inst);
        (data.flags, data.accesses, data.has_effects) = (flags, described.to_vec(), !is_pure);
        data.is_debug = use_flags == reg_flags::DEBUG;
        self.generic.extend(opcode.starts_with("G_").then_some((inst, opcode)));
        data.tag = sources.len() as u32;
        sources.push((line, attributes));
        Ok(inst)
    }

    fn operand(&mut self, text: &'a str, mut flags: u16) -> Result<MirOperand, TextError> {
        let mut rest = text;
        while let Some(word) = REGISTER_WORDS.iter().find(|word| word.0 == first_word(rest).0) {
            (flags, rest) = (flags | word.1, first_word(rest).1);
        }
        let mut named =
            |kind, space, name: &str| MirOperand::new(kind, self.names.number(space, name), 0);
        let (word, argument) = first_word(rest);
        let bits = word.strip_prefix('i').and_then(|bits| bits.parse().ok());
        let reference = rest.strip_prefix('%');
        Ok(if rest.is_empty() {
            return Err(self.error(rest, "expected an operand"));
        } else if rest.starts_with("%bb.") {
            self.text_operand(OperandKind::Block, rest)
        } else if reference
            .is_some_and(|name| OTHER_REFERENCES.iter().any(|kind| name.starts_with(kind)))
        {
            self.text_operand(OperandKind::Other, rest)
        } else if rest.starts_with(['%', '$']) || rest == "_" {
            MirOperand { flags, ..self.register(rest, flags)? }
        } else if rest.len() != text.len() {
            return Err(self.error(rest, "expected a register"));
        } else if rest.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            let value = rest.parse().or_else(|_| rest.parse::<u64>().map(|value| value as i64));
            MirOperand::imm(
                value.map_err(|_| self.error(rest, "expected an integer of up to 64 bits"))?,
            )
        } else if let Some(bits) = bits {
            let is_number =
                |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
            match (argument, argument.parse::<i128>()) {
                ("true" | "false", _) => MirOperand::constant(bits, -i64::from(argument == "true")),
                (_, Ok(value)) if bits <= 64 || i64::try_from(value).is_ok() => {
                    MirOperand::constant(bits, value as i64)
                }
                _ if is_number(argument.trim_start_matches('-')) => {
                    self.text_operand(OperandKind::Other, rest)
                }
                _ => return Err(self.error(argument, "expected an integer")),
            }
        } else if FLOAT_TYPES.contains(&word) {
            self.text_operand(OperandKind::Float, rest)
        } else if let Some(intrinsic) = rest.strip_prefix("intrinsic(@llvm.") {
            let operand = named(
                OperandKind::Intrinsic,
                Space::Intrinsic,
                &intrinsic.trim_end_matches(')').replace('.', "_"),
            );
            // The table's spelling loses the dots, so the file's is kept beside it.
            MirOperand { value: i64::from(self.names.number(Space::Text, rest)) + 1, ..operand }
        } else if rest.starts_with("intpred(") || rest.starts_with("floatpred(") {
            named(OperandKind::Comparison, Space::Condition, rest)
        } else {
            self.text_operand(OperandKind::Other, rest)
        })
    }

    fn text_operand(&mut self, kind: OperandKind, text: &str) -> MirOperand {
        MirOperand::new(kind, 0, self.names.number(Space::Text, text).into())
    }

    pub fn virtual_reg(&mut self, name: &'a str) -> Reg {
        let known = self.regs.entry(name).or_insert_with(|| {
            self.function
                .registers
                .push(RegisterText { name: name.to_owned(), ..Default::default() });
            (self.function.body.add_reg(Type::NONE, None), None)
        });
        known.0
    }

    pub fn register_text(&mut self, reg: Reg) -> Option<&mut RegisterText> {
        self.function.registers.get_mut(reg.0.checked_sub(Function::FIRST_VIRTUAL)? as usize)
    }

    /// Notes that a register is in the bank or the class with this name.
    pub fn place(&mut self, reg: Reg, name: &str) {
        if name != "_" {
            let known = &mut *self.banks_and_classes;
            let index =
                known.get_index_of(name).unwrap_or_else(|| known.insert_full(name.into()).0);
            if let Some(register) = self.register_text(reg) {
                register.bank_or_class = Some(index as u32);
            }
        }
    }

    /// `%name.part:class(type)(tied-def N)`, of which only the name is needed.
    fn register(&mut self, text: &'a str, flags: u16) -> Result<MirOperand, TextError> {
        let (own, mut rest) = if text == "_" { ("noreg", "") } else { name(&text[1..]) };
        if own.is_empty() {
            return Err(self.error(text, "expected a register's name"));
        }
        let is_virtual = text.starts_with('%');
        let reg = if is_virtual {
            self.virtual_reg(own)
        } else {
            Reg(self.names.number(Space::Register, own))
        };
        if is_virtual && flags & (reg_flags::DEFINE | reg_flags::UNDEF | reg_flags::DEBUG) == 0 {
            self.regs.entry(own).and_modify(|known| known.1 = known.1.or(Some(text)));
        }
        let mut operand = MirOperand::reg(reg);
        while let Some((sign, after)) = rest.split_at_checked(1) {
            let (word, after_word) = name(after);
            rest = match (sign, after.split_once(')')) {
                (".", _) if !word.is_empty() => {
                    operand.value = self.names.number(Space::SubRegister, word).into();
                    after_word
                }
                (":", _) if !word.is_empty() => {
                    self.place(reg, word);
                    after_word
                }
                ("(", Some((inside, after))) => {
                    if let Some(tied) =
                        inside.strip_prefix("tied-def ").and_then(|index| index.parse::<u8>().ok())
                    {
                        operand.tied = tied.saturating_add(1);
                    } else {
                        let ty = if inside == "s0" { TOKEN } else { self.llt(inside)?.into() };
                        if let Some(register) = self.function.body.register_mut(reg) {
                            register.ty = ty;
                        }
                    }
                    after
                }
                _ => break,
            };
        }
        if rest.is_empty() {
            Ok(operand)
        } else {
            Err(self.error(rest.trim_start(), "expected `,` after a register"))
        }
    }

    pub fn llt(&self, text: &str) -> Result<Llt, TextError> {
        let width = |space| self.pointer_bits.get(&space).or(self.pointer_bits.get(&0)).copied();
        Llt::parse(text, |space| width(space).unwrap_or(64))
            .ok_or_else(|| self.error(text, "expected a type, such as s64 or p0"))
    }

    pub fn check_definitions(&self) -> Result<(), TextError> {
        let is_undefined = |&reg: &Reg| self.function.body.def(reg).is_none();
        let uses =
            self.regs.values().filter_map(|(reg, place)| place.filter(|_| is_undefined(reg)));
        uses.min_by_key(|place| place.as_ptr())
            .map_or(Ok(()), |place| Err(self.error(place, "nothing defines this register")))
    }
}
