//! Describes the IR to matchjit, and selects by hand the few instructions that have no pattern.

#![forbid(unsafe_code)]

use std::error::Error;

use matchjit::{
    Engine, Inc,
    record::{Effect, Emitter, Function, Generic, Llt, Machine, SelectError, field},
};

use crate::ir::{Condition, Inst, MachineInst, MachineOp, Op, Register, Type};

pub type Selector = matchjit::record::Selector<Inst, MachineInst>;

pub fn selector(engine: Engine, has_bmi: bool) -> Result<Selector, Box<dyn Error>> {
    let table =
        Inc::parse(include_str!("../X64GenGlobalISel.inc"))?.with_plain_fragments(["only_load"]);
    let opcodes = [
        (Op::Const, "G_CONSTANT".into()),
        (Op::Add, "G_ADD".into()),
        (Op::Sub, "G_SUB".into()),
        (Op::Mul, "G_MUL".into()),
        (Op::And, "G_AND".into()),
        (Op::Xor, "G_XOR".into()),
        (Op::Compare, "G_ICMP".into()),
        (Op::Load, "G_LOAD".into()),
        (Op::LoadByte, Generic::new("G_ZEXTLOAD").bits(8)),
        // LLVM's store has the value first, and ours the address.
        (Op::Store, Generic::new("G_STORE").arguments([1, 0])),
        (Op::StoreByte, Generic::new("G_STORE").arguments([1, 0]).bits(8)),
        (Op::Jump, "G_BR".into()),
        (Op::Branch, "G_BRCOND".into()),
        (Op::Label, Generic::label()),
        // The other opcodes are selected by hand too, and are taken to have an effect.
        (Op::Get, Generic::by_hand(Effect::Reads)),
    ];
    let conditions = [
        (Condition::Equal, "ICMP_EQ"),
        (Condition::NotEqual, "ICMP_NE"),
        (Condition::Less, "ICMP_SLT"),
    ];
    let builder = Selector::builder(&table)
        .opcodes(field!(Inst.op), opcodes)
        .types(field!(Inst.ty), &[(Type::I64, Llt::scalar(64), &["GPR"])])
        .conditions(field!(Inst.condition), conditions)
        .arguments(field!(Inst.args[_]))
        .immediates(field!(Inst.imm))
        .use_count(field!(Inst.uses))
        .machines(|name| {
            let machine = Machine::new(MachineInst::new(name.parse().ok()?))
                .results(field!(MachineInst.out.0))
                .registers(field!(MachineInst.ins[_]: Register.0));
            Some(machine.immediates(field!(MachineInst.imms[_])))
        })
        .features(has_bmi.then_some("bmi"))
        .imm_transform("log2", |value| value.trailing_zeros().into())
        .complex_pattern("address", |function, _, value| Some(address(function.insts, value)));
    Ok(builder.engine(engine).build()?)
}

/// Splits an address into a base and a displacement.
fn address(insts: &[Inst], value: u32) -> (u32, i64) {
    if let Inst { op: Op::Add, args: [base, offset], .. } = insts[value as usize]
        && let Inst { op: Op::Const, imm, .. } = insts[offset as usize]
        && i32::try_from(imm).is_ok()
    {
        return (base, imm);
    }
    (value, 0)
}

/// The machine instructions, and how many registers they have.
pub fn select(selector: &Selector, insts: &[Inst]) -> Result<(Vec<MachineInst>, u32), SelectError> {
    let by_hand = |index: u32, emitter: &mut Emitter<'_, MachineInst>| {
        let Inst { op, args, imm, .. } = insts[index as usize];
        let with = |op| MachineInst { imms: [imm, 0], ..MachineInst::new(op) };
        let mut argument = || [Register(emitter.need(args[0])), Register::NONE];
        let inst = match op {
            Op::Get => MachineInst { out: Register(index), ..with(MachineOp::GET) },
            Op::Set => MachineInst { ins: argument(), ..with(MachineOp::SET) },
            Op::Return => MachineInst { ins: argument(), ..with(MachineOp::RET) },
            Op::Label => with(MachineOp::LABEL),
            _ => return false,
        };
        emitter.push(inst);
        true
    };
    let mut code = Vec::new();
    let registers = selector.select_or(&Function::new(insts), &mut code, by_hand)?;
    Ok((code, registers))
}
