//! Selects what a pattern cannot describe: wide and floating-point constants, addresses, and
//! branches through jump tables.

use matchjit::{
    builtin::mir::{Function, MirOperand, Names, OperandKind, Space},
    gisel::{Inst, Ir, MemoryAccess, Reg, Size},
};

use crate::{
    hooks::{high20, is_simm12, is_simm32, low12},
    lower::WORD,
    subtarget::{Address, Addressing, JumpTables},
};

const GOT_ENTRY: &str = "(dereferenceable invariant load (p0) from got)";

/// An opcode, and its immediate if it has one. Its other operand is the result of the step before.
type Step = (&'static str, Option<MirOperand>);

pub struct ByHand {
    addressing: Addressing,
    zero: MirOperand,
}

impl ByHand {
    pub fn new(names: &mut Names, addressing: Addressing) -> Self {
        Self { addressing, zero: MirOperand::reg(Reg(names.number(Space::Register, "x0"))) }
    }

    /// Selects `inst` if it is one of the instructions handled here, and returns whether it was.
    pub fn select(&self, function: &mut Function, inst: Inst, names: &mut Names) -> bool {
        if names.name(Space::Opcode, function.opcode(inst)) == Some("G_BRJT") {
            return self.branch_through_table(function, inst, names);
        }
        let Some(steps) = self.steps(function, inst, names) else { return false };
        let mut source = self.zero;
        for (position, &(name, immediate)) in steps.iter().enumerate() {
            let def = match position + 1 == steps.len() {
                true => function[inst].operands()[0],
                false => MirOperand::def(function.add_reg(WORD, None)),
            };
            let has_source = !["LUI", "PseudoLLA", "PseudoLGA"].contains(&name);
            let operands = [def].into_iter().chain(has_source.then_some(source)).chain(immediate);
            let new = function.insert(inst, names.number(Space::Opcode, name), operands);
            if name == "PseudoLGA" {
                let size = Size { bits: 64, scalable: false };
                let access = MemoryAccess { size, align: 8, ..MemoryAccess::default() };
                function[new].accesses.push((access, names.number(Space::Text, GOT_ENTRY)));
            }
            source = MirOperand::reg(Reg(def.number));
        }
        function.remove(inst);
        true
    }

    /// Expands `G_BRJT`. LLVM 19 leaves that to the selector; later releases expand it earlier.
    fn branch_through_table(&self, function: &mut Function, inst: Inst, names: &mut Names) -> bool {
        let &[table, _, index] = function[inst].operands() else { return false };
        let entries = self.addressing.jump_tables;
        let (shift, load) = if entries == JumpTables::Addresses64 { (3, "LD") } else { (2, "LW") };
        let mut emit = |opcode, operands: [MirOperand; 2]| {
            let result = function.add_reg(WORD, None);
            let operands = [MirOperand::def(result)].into_iter().chain(operands);
            function.insert(inst, names.number(Space::Opcode, opcode), operands);
            MirOperand::reg(result)
        };
        let offset = emit("SLLI", [index, MirOperand::imm(shift)]);
        let entry = emit("ADD", [table, offset]);
        let mut target = emit(load, [entry, MirOperand::imm(0)]);
        if entries == JumpTables::Differences {
            target = emit("ADD", [target, table]);
        }
        if let Some(register) = function.register_mut(Reg(target.number)) {
            register.class = names.find(Space::Class, "gprjalr");
        }
        let jump = names.number(Space::Opcode, "PseudoBRIND");
        function.insert(inst, jump, [target, MirOperand::imm(0)]);
        function.remove(inst);
        true
    }

    fn steps(&self, function: &Function, inst: Inst, names: &mut Names) -> Option<Vec<Step>> {
        let opcode = names.name(Space::Opcode, function.opcode(inst))?;
        // Drop these: a prefetch is a hint that needs an extension, and the other is only a marker.
        if matches!(opcode, "G_PREFETCH" | "G_INVOKE_REGION_START") {
            return Some(Vec::new());
        }
        let &[result, operand] = function[inst].operands() else { return None };
        let is_float = function.reg_bank(result.as_reg()?)?.0 == names.find(Space::Bank, "fprb")?;
        let ty = function.reg_type(result.as_reg()?);
        let text = || names.name(Space::Text, operand.value as u32);
        match (opcode, operand.kind) {
            ("G_CONSTANT", OperandKind::Constant) if ty == WORD.into() && !is_float => {
                Some(integer(operand.value))
            }
            ("G_FCONSTANT", OperandKind::Float) => {
                let fits =
                    |&(_, mover): &_| !is_float || (mover == "FMV_D_X") == (ty == WORD.into());
                let (bits, mover) = float(text()?).filter(fits)?;
                let mut steps = if bits == 0 && is_float { Vec::new() } else { integer(bits) };
                steps.extend(is_float.then_some((mover, None)));
                Some(steps)
            }
            ("G_GLOBAL_VALUE", OperandKind::Other) => {
                let (symbol, offset) = without_offset(text()?);
                // The GOT has no entry for a symbol plus an offset.
                let how = Some(self.addressing.of(symbol));
                address(
                    how.filter(|&how| how != Address::Got || offset.is_empty())?,
                    operand,
                    names,
                )
            }
            ("G_CONSTANT_POOL" | "G_JUMP_TABLE" | "G_BLOCK_ADDR", OperandKind::Other) => {
                address(self.addressing.local, operand, names)
            }
            _ => None,
        }
    }
}

/// Splits `@symbol + 8` after the symbol, which may be in quotes.
fn without_offset(text: &str) -> (&str, &str) {
    let end = text.rfind('"').map(|quote| quote + 1).or_else(|| text.find(' '));
    text.split_at(end.unwrap_or(text.len()))
}

fn address(how: Address, symbol: MirOperand, names: &mut Names) -> Option<Vec<Step>> {
    let mut half = |half| {
        let text = names.name(Space::Text, symbol.value as u32)?;
        let text = format!("target-flags(riscv-{half}) {text}");
        Some(MirOperand { value: names.number(Space::Text, &text).into(), ..symbol })
    };
    match how {
        Address::Absolute => Some(vec![("LUI", half("hi")), ("ADDI", half("lo"))]),
        Address::PcRelative => Some(vec![("PseudoLLA", Some(symbol))]),
        Address::Got => Some(vec![("PseudoLGA", Some(symbol))]),
        Address::ThreadLocal => None,
    }
}

/// The bits of a constant such as `float 1.5`, and the opcode that moves them to its register.
fn float(text: &str) -> Option<(i64, &'static str)> {
    let (ty, digits) = text.split_once(' ')?;
    // LLVM writes a float as the double that has the same value.
    let double = match digits.trim_start().strip_prefix("0x") {
        Some(hex) => f64::from_bits(u64::from_str_radix(hex, 16).ok()?),
        None => digits.trim_start().parse().ok()?,
    };
    let bits = double.to_bits() as i64;
    match ty {
        "double" => Some((bits, "FMV_D_X")),
        // Converting to `f32` would lose the NaN's payload.
        "float" if double.is_nan() => {
            Some((bits >> 63 << 31 | 0x7f80_0000 | bits >> 29 & 0x7f_ffff, "FMV_W_X"))
        }
        "float" => Some((((double as f32).to_bits() as i32).into(), "FMV_W_X")),
        _ => None,
    }
}

fn step(opcode: &'static str, value: impl Into<i64>) -> Step {
    (opcode, Some(MirOperand::imm(value.into())))
}

/// The shortest of a few instruction sequences that materialise `value`.
fn integer(value: i64) -> Vec<Step> {
    let zeros = value.leading_zeros();
    // Also try ending with a right shift: a mask of low bits, for example, is -1 shifted right.
    let fillings = [!(-1 << (zeros % 64)), 0].into_iter().filter(|_| value > 0);
    let shifted = fillings.map(|low| [from_top(value << zeros | low), vec![step("SRLI", zeros)]]);
    let ways = [from_top(value)].into_iter().chain(shifted.map(|steps| steps.concat()));
    ways.min_by_key(Vec::len).unwrap_or_default()
}

/// Builds a value from its top bits down, 12 at a time.
fn from_top(value: i64) -> Vec<Step> {
    let (low, high) = (low12(value), value.wrapping_sub(low12(value)));
    let mut steps = if high == 0 {
        return vec![step("ADDI", low)];
    } else if is_simm32(value) {
        vec![step("LUI", high20(value))]
    } else {
        let mut shift = high.trailing_zeros();
        // Shifting by 12 less leaves 12 low zero bits, so a lone LUI can replace a LUI and an ADDI.
        if !is_simm12(high >> shift) && is_simm32(high >> (shift - 12)) {
            shift -= 12;
        }
        [from_top(high >> shift), vec![step("SLLI", shift)]].concat()
    };
    // Just below 2^31, the upper part is negative until a 32-bit addition brings it back.
    let wraps = is_simm32(value) && !is_simm32(high);
    steps.extend((low != 0).then(|| step(if wraps { "ADDIW" } else { "ADDI" }, low)));
    steps
}
