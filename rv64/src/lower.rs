//! Makes a function speak of 64-bit integers alone, which is all that the patterns know.

use matchjit::{
    Walk,
    builtin::mir::{Function, MirOperand, Names, Space},
    gisel::{Inst, Ir, Llt, Reg, Type},
};

const WORD: Llt = Llt::scalar(64);
const POINTER: Llt = Llt::pointer(0, 64);

/// Opcodes that are another one on this target.
const RENAMED: [(&str, &str); 8] = [
    ("G_PTR_ADD", "G_ADD"),
    ("G_PHI", "PHI"),
    ("G_IMPLICIT_DEF", "IMPLICIT_DEF"),
    ("G_ANYEXT", "COPY"),
    ("G_TRUNC", "COPY"),
    ("G_PTRTOINT", "COPY"),
    ("G_INTTOPTR", "COPY"),
    ("G_FREEZE", "COPY"),
];
/// Opcodes that only tell the optimiser something about their operand.
const HINTS: [&str; 4] =
    ["G_ASSERT_SEXT", "G_ASSERT_ZEXT", "G_ASSERT_ALIGN", "G_CONSTANT_FOLD_BARRIER"];
const ACCESSES: [&str; 4] = ["G_LOAD", "G_SEXTLOAD", "G_ZEXTLOAD", "G_STORE"];

/// What has to be put back where no rule matches.
pub struct Lowered {
    pointers: Vec<Reg>,
    /// Each instruction that was changed, with its opcode and first two operands, in order.
    changed: Vec<(Inst, u32, [Option<MirOperand>; 2])>,
}

pub fn lower(function: &mut Function, names: &mut Names) -> Lowered {
    let mut opcode = |name| names.number(Space::Opcode, name);
    let renamed = RENAMED.map(|(from, to)| (opcode(from), opcode(to)));
    let (hints, accesses) = (HINTS.map(&mut opcode), ACCESSES.map(&mut opcode));
    let (copy, store) = (opcode("COPY"), opcode("G_STORE"));

    let regs = (Function::FIRST_VIRTUAL..).take(function.registers().len()).map(Reg);
    let pointers: Vec<_> = regs.filter(|&reg| function.reg_type(reg) == POINTER.into()).collect();
    retype(function, &pointers, WORD);

    let mut changed = Vec::new();
    for inst in function.bottom_up().into_iter().rev() {
        let opcode = function.opcode(inst);
        let original =
            (inst, opcode, [0, 1].map(|index| function[inst].operands().get(index).copied()));
        if let Some(&(_, new)) = renamed.iter().find(|pair| pair.0 == opcode) {
            function.set_opcode(inst, new);
        } else if accesses.contains(&opcode) {
            convert(function, (inst, 1), POINTER, copy);
            if opcode == store {
                convert(function, (inst, 0), WORD, copy);
            }
        } else if let (true, Some(result), Some(source)) =
            (hints.contains(&opcode), function.reg(inst, 0), function.reg(inst, 1))
        {
            function.remove(inst);
            function.rename(result, source);
            continue;
        } else {
            continue;
        }
        changed.push(original);
    }
    changed.sort_unstable_by_key(|original| original.0);
    Lowered { pointers, changed }
}

fn retype(function: &mut Function, regs: &[Reg], ty: Llt) {
    for &reg in regs {
        function.register_mut(reg).into_iter().for_each(|register| register.ty = ty.into());
    }
}

/// Gives an operand that is a scalar of up to 64 bits the type `ty`, through a copy.
fn convert(function: &mut Function, (inst, index): (Inst, u16), ty: Llt, copy: u32) {
    let is_other_scalar = |found: Llt| found != ty && found == Llt::scalar(found.bits.min(64));
    let reg = function.reg(inst, index);
    if let Some(reg) =
        reg.filter(|&reg| function.reg_type(reg).to_llt().is_some_and(is_other_scalar))
    {
        let converted = function.add_reg(Type::from(ty), function.reg_bank(reg));
        function.insert(inst, copy, [MirOperand::def(converted), MirOperand::reg(reg)]);
        function.set_operand(inst, index.into(), MirOperand::reg(converted));
    }
}

impl Lowered {
    pub fn undo(self, function: &mut Function, unmatched: &[Inst]) {
        retype(function, &self.pointers, POINTER);
        for inst in unmatched {
            let Ok(found) = self.changed.binary_search_by_key(inst, |original| original.0) else {
                continue;
            };
            let (_, opcode, operands) = self.changed[found];
            function.set_opcode(*inst, opcode);
            for (index, original) in
                (0..).zip(operands).filter_map(|(index, operand)| Some((index, operand?)))
            {
                let converter = function.reg(*inst, index).and_then(|reg| function.def(reg));
                let is_converted = function[*inst].operands()[usize::from(index)] != original;
                function.set_operand(*inst, index.into(), original);
                converter.filter(|_| is_converted).map(|copy| function.remove_if_unused(copy));
            }
        }
    }
}
