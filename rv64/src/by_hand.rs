//! Selects constants and addresses, which take more than a pattern can say.

use matchjit::{
    builtin::mir::{Function, MirOperand, Names, OperandKind, Space},
    gisel::{Inst, Ir, Llt, Reg},
};

/// An opcode, and its last operand. The one before that is the result of the step before.
type Step = (&'static str, MirOperand);

/// Returns whether the instruction was one of those.
pub fn select(function: &mut Function, inst: Inst, names: &mut Names) -> bool {
    let &[result, operand] = function[inst].operands() else { return false };
    let zero = MirOperand::reg(Reg(names.number(Space::Register, "x0")));
    let (first, steps) = match (names.name(Space::Opcode, function.opcode(inst)), operand.kind) {
        (Some("G_CONSTANT"), OperandKind::Constant) if operand.value == 0 => {
            (None, vec![("COPY", zero)])
        }
        (Some("G_CONSTANT"), OperandKind::Constant) if operand.number <= 64 => {
            let steps = integer(operand.value);
            ((steps[0].0 != "LUI").then_some(zero), steps)
        }
        (Some("G_FRAME_INDEX"), _) => (Some(operand), vec![("ADDI", MirOperand::imm(0))]),
        (Some("G_GLOBAL_VALUE" | "G_CONSTANT_POOL" | "G_JUMP_TABLE"), OperandKind::Other) => {
            let symbol =
                names.name(Space::Text, operand.value as u32).unwrap_or_default().to_owned();
            let steps = [("LUI", "hi"), ("ADDI", "lo")].map(|(opcode, half)| {
                let text =
                    names.number(Space::Text, &format!("target-flags(riscv-{half}) {symbol}"));
                (opcode, MirOperand { value: text.into(), ..operand })
            });
            (None, steps.into())
        }
        _ => return false,
    };
    let mut source = first;
    for (position, &(opcode, last)) in steps.iter().enumerate() {
        let is_last = position + 1 == steps.len();
        let def =
            if is_last { result } else { MirOperand::def(function.add_reg(Llt::scalar(64), None)) };
        let operands = [def].into_iter().chain(source).chain([last]);
        function.insert(inst, names.number(Space::Opcode, opcode), operands);
        source = def.as_reg().map(MirOperand::reg);
    }
    function.remove(inst);
    true
}

/// Builds a value that is not 0 from its top bits down, 12 at a time.
fn integer(value: i64) -> Vec<Step> {
    let step = |opcode, value| (opcode, MirOperand::imm(value));
    let low = value << 52 >> 52;
    let high = value.wrapping_sub(low);
    let mut steps = if high == 0 {
        Vec::new()
    } else if i32::try_from(value).is_ok() {
        vec![step("LUI", high >> 12 & 0xf_ffff)]
    } else {
        let shift = high.trailing_zeros();
        [integer(high >> shift), vec![step("SLLI", shift.into())]].concat()
    };
    // Just below 2^31, the upper part is negative until a 32-bit addition brings it back.
    let wraps = i32::try_from(value).is_ok() && i32::try_from(high).is_err();
    steps.extend((low != 0).then(|| step(if wraps { "ADDIW" } else { "ADDI" }, low)));
    steps
}
