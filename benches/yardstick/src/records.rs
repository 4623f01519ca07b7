//! All the glue that the record host needs for this IR.

use matchjit::{Engine, Inc, record::*};

use crate::ir::{Op::*, Ty::*, *};

/// A selector for `inc`, the GlobalISel table. `fma` says whether `FMADD` may be used.
pub fn selector(inc: &Inc, engine: Engine, fma: bool) -> Selector<Ins, MIns> {
    builder(inc, fma).engine(engine).build().unwrap()
}

/// Describes the IR and binds the hooks.
pub fn builder(inc: &Inc, fma: bool) -> Builder<'_, Ins, MIns> {
    let s = Llt::scalar;
    Selector::builder(inc)
        .opcodes(field!(Ins.op), [(Const, "G_CONSTANT"), (Add, "G_ADD"), (Sub, "G_SUB")])
        .opcodes(field!(Ins.op), [(Mul, "G_MUL"), (Sdiv, "G_SDIV"), (Srem, "G_SREM")])
        .opcodes(field!(Ins.op), [(And, "G_AND"), (Or, "G_OR"), (Xor, "G_XOR")])
        .opcodes(field!(Ins.op), [(Shl, "G_SHL"), (Lshr, "G_LSHR"), (Ashr, "G_ASHR")])
        .opcodes(field!(Ins.op), [(Sext, "G_SEXT"), (Zext, "G_ZEXT"), (Trunc, "G_TRUNC")])
        .opcodes(field!(Ins.op), [(Load, "G_LOAD"), (Store, "G_STORE"), (Icmp, "G_ICMP")])
        .opcodes(field!(Ins.op), [(Select, "G_SELECT"), (BrIf, "G_BRCOND"), (Jump, "G_BR")])
        .opcodes(field!(Ins.op), [(Fadd, "G_FADD"), (Fmul, "G_FMUL")])
        .opcodes(field!(Ins.op), [(LoadU8, Generic::new("G_ZEXTLOAD").bits(8))])
        .opcodes(field!(Ins.op), [(Store8, Generic::new("G_STORE").bits(8))])
        .opcodes(field!(Ins.op), [(Label, Generic::label())])
        // These two say what the hand-written selector assumes.
        .cannot_trap()
        .fold_across_blocks()
        .types(field!(Ins.ty), &[(I32, s(32), &["W"]), (I64, s(64), &["X"]), (F64, s(64), &["D"])])
        .conditions(field!(Ins.cc), [(EQ, "ICMP_EQ"), (NE, "ICMP_NE"), (LT, "ICMP_SLT")])
        .arguments(field!(Ins.args[_]))
        .immediates(field!(Ins.imm))
        .machines(|name| {
            let op = MOPS[MNAMES.iter().position(|&known| known == name)?];
            let machine = Machine::new(MIns { op, nr: 0, ni: 0, regs: [0; 4], imms: [0; 2] });
            let machine = machine.registers(field!(MIns.regs[_])).count(field!(MIns.nr));
            Some(machine.immediates(field!(MIns.imms[_])).count(field!(MIns.ni)))
        })
        .imm_transform("negate", |k| -k)
        .complex_pattern("addr", |f, _, v| Some(addr(f.insts, v)))
        .features(fma.then_some("fma"))
}

fn addr(ins: &[Ins], v: u32) -> (u32, i64) {
    if let Ins { op: Add, args: [base, offset, _], .. } = ins[v as usize]
        && let Ins { op: Const, imm: k @ -256..4096, .. } = ins[offset as usize]
    {
        return (base, k);
    }
    (v, 0)
}

/// Selects `f` into `code`, as [`crate::hand::select`] does.
pub fn select(selector: &Selector<Ins, MIns>, f: &Func, code: &mut Vec<MIns>) {
    let by_hand = |v, emitter: &mut Emitter<MIns>| {
        let Ins { op, imm, .. } = f.ins[v as usize];
        if op == Label {
            emitter.push(MIns { op: M::LABEL, nr: 0, ni: 1, regs: [0; 4], imms: [imm, 0] });
        }
        matches!(op, Label | Param)
    };
    selector.select_or(&Function::new(&f.ins).uses(&f.uses), code, by_hand).unwrap();
}
