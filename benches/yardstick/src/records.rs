//! All the glue that the record host needs for this IR.

use matchjit::{Engine, Inc, record::*};

use crate::ir::{Op::*, Ty::*, *};

mod table {
    include!(concat!(env!("OUT_DIR"), "/records.rs"));
}
pub use table::gisel;

/// A selector for `inc`, which is from [`gisel`]. `fma` says whether `FMADD` may be used.
pub fn selector(inc: &Inc, engine: Engine, fma: bool) -> Selector<Ins, MIns> {
    builder(inc, fma).engine(engine).build().unwrap()
}

/// Describes the IR.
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
        .opcodes(field!(Ins.op), [(Label, Generic::label()), (Param, Generic::no_code())])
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
        .features(fma.then_some("fma"))
}

/// Selects `f` into `code`, as [`crate::hand::select`] does.
pub fn select(selector: &Selector<Ins, MIns>, f: &Func, code: &mut Vec<MIns>) {
    selector.select(&Function::new(&f.ins).uses(&f.uses), code).unwrap();
}
