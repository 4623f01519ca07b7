//! The code that `rv64.td` names.

use matchjit::gisel::{Builder, Inst, Ir, Llt, Part, Reg};
use matchjit_mir::{Function, Names, Space};

use crate::lower::WORD;

pub fn is_simm12(value: i64) -> bool {
    (-2048..2048).contains(&value)
}

pub fn is_simm32(value: i64) -> bool {
    i32::try_from(value).is_ok()
}

/// The part of a value that an `ADDI` supplies.
pub fn low12(value: i64) -> i64 {
    value << 52 >> 52
}

/// The operand of the `LUI` that supplies the rest of a 32-bit value.
pub fn high20(value: i64) -> i64 {
    value.wrapping_sub(low12(value)) >> 12 & 0xf_ffff
}

fn is_low_mask(value: i64) -> bool {
    value & value.wrapping_add(1) == 0
}

fn nearest_simm12(value: i64) -> i64 {
    value.clamp(-2048, 2047)
}

/// Binds the types, predicates, transforms and address mode of [`GISEL_TABLE`](crate::GISEL_TABLE).
pub fn bind<'a>(builder: Builder<'a, Function>, names: &mut Names) -> Builder<'a, Function> {
    let [add, frame_index] =
        ["G_ADD", "G_FRAME_INDEX"].map(|name| names.number(Space::Opcode, name));
    builder
        .types(|ty| if ty == Llt::scalar(64) { WORD } else { ty }.into())
        .imm_predicate("simm12", is_simm12)
        .imm_predicate("uimm5", |value| (0..32).contains(&value))
        .imm_predicate("nonzero_uimm5", |value| (1..32).contains(&value))
        .imm_predicate("uimm6", |value| (0..64).contains(&value))
        .imm_predicate("zero", |value| value == 0)
        .imm_predicate("negatable12", |value| is_simm12(value.wrapping_neg()))
        .imm_predicate("below_simm12", |value| is_simm12(value.wrapping_add(1)) && value != -1)
        .imm_predicate("two_simm12", |value| !is_simm12(value) && (-4096..=4094).contains(&value))
        .imm_predicate("upper20", |value| is_simm32(value) && low12(value) == 0)
        .imm_predicate("upper20_and_simm12", |value| is_simm32(value) && value < 0x7fff_f800)
        .imm_predicate("long_low_mask", |value| !is_simm32(value) && is_low_mask(value))
        .imm_predicate("long_high_mask", |value| !is_simm32(value) && is_low_mask(!value))
        .imm_transform("negated", i64::wrapping_neg)
        .imm_transform("plus_one", |value| value.wrapping_add(1))
        .imm_transform("from_64", |value| value.wrapping_neg() & 63)
        .imm_transform("high20", high20)
        .imm_transform("low12", low12)
        .imm_transform("nearest_simm12", nearest_simm12)
        .imm_transform("past_simm12", |value| value - nearest_simm12(value))
        .imm_transform("leading_zeros", |value| value.leading_zeros().into())
        .imm_transform("trailing_zeros", |value| value.trailing_zeros().into())
        .renderer("stack_slot", |_, inst, index| Some(Part::Copy(inst, index)))
        .complex_pattern("address", move |function, inst, index| {
            let address = function.reg(inst, index)?;
            let sum = function.source(address).filter(|&(def, _)| function.opcode(def) == add);
            let (base, offset) =
                sum.and_then(|(sum, _)| displaced(function, sum)).unwrap_or((address, 0));
            let slot = function.def(base).filter(|&def| function.opcode(def) == frame_index);
            Some([slot.map_or(Part::reg(base), |slot| Part::Copy(slot, 1)), Part::imm(offset)])
        })
}

/// The register and the small constant that `sum` adds.
fn displaced(function: &Function, sum: Inst) -> Option<(Reg, i64)> {
    let offset = function.constant(function.reg(sum, 2)?).filter(|&offset| is_simm12(offset))?;
    Some((function.reg(sum, 1)?, offset))
}
