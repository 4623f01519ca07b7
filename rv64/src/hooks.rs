//! The code that `rv64.td` names.

use matchjit::{
    builtin::mir::{Function, Names, Space},
    gisel::{Builder, Inst, Ir, Part, Reg},
};

pub fn is_simm12(value: i64) -> bool {
    (-2048..2048).contains(&value)
}

/// Binds the predicates, transforms and the address mode of [`GISEL_TABLE`](crate::GISEL_TABLE).
pub fn bind<'a>(builder: Builder<'a, Function>, names: &mut Names) -> Builder<'a, Function> {
    let [add, frame_index] =
        ["G_ADD", "G_FRAME_INDEX"].map(|name| names.number(Space::Opcode, name));
    builder
        .imm_predicate("simm12", is_simm12)
        .imm_predicate("uimm5", |value| (0..32).contains(&value))
        .imm_predicate("uimm6", |value| (0..64).contains(&value))
        .imm_predicate("negatable12", |value| is_simm12(value.wrapping_neg()))
        .imm_predicate("below_simm12", |value| is_simm12(value.wrapping_add(1)) && value != -1)
        .imm_transform("negated", i64::wrapping_neg)
        .imm_transform("plus_one", |value| value.wrapping_add(1))
        .imm_transform("from_64", |value| value.wrapping_neg() & 63)
        .complex_pattern("address", move |function, inst, index| {
            let (def, address) = function.source(function.reg(inst, index)?)?;
            let (base, offset) = displaced(function, def, add).unwrap_or((address, 0));
            let slot = function.def(base).filter(|&def| function.opcode(def) == frame_index);
            Some([slot.map_or(Part::reg(base), |slot| Part::Copy(slot, 1)), Part::imm(offset)])
        })
}

/// The register and the small constant that `inst` adds.
fn displaced(function: &Function, inst: Inst, add: u32) -> Option<(Reg, i64)> {
    let offset =
        function.constant(function.reg(inst, 2).filter(|_| function.opcode(inst) == add)?)?;
    Some((function.reg(inst, 1)?, offset)).filter(|_| is_simm12(offset))
}
