//! The selector that Cranelift's ISLE compiler makes of `x64.isle`, and its extern terms.
//!
//! Every term is inlined into one loop, so ISLE makes no more calls than [`super::hand`] does.

use super::{
    ir::{BinOp, Block, Cast, Cond, FloatCond, Func, Inst, List, Read, Ty, UnOp, Value, Write},
    make::{self, Idiom},
    out::{Mem, Out, Walk, walk},
    target::{self, Condition, MachineInst, Reg},
};

#[allow(warnings, clippy::all, reason = "ISLE writes it")]
mod generated {
    extern crate alloc;
    include!(concat!(env!("OUT_DIR"), "/x64.isle.rs"));
}

type Unit = ();
/// A condition, and the instruction that sets the flags for it.
type Test = (Condition, MachineInst);

/// Selects `f` into `out`, as [`super::hand::select`] does.
#[inline(never)]
pub fn select(f: &Func, out: &mut Out) {
    walk(f, out, |w, d, inst| generated::constructor_lower(w, d, inst));
}

/// Defines extern terms, each by its body.
macro_rules! terms {
    ($w:ident; $($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(&mut self, $($argument: $type),*) -> $result {
            #[allow(unused_variables)]
            let $w = self;
            $body
        }
    )*};
}

impl generated::Context for Walk<'_> {
    terms! { w;
        def(value: Value) -> Option<Inst> = Walk::def(w, value).copied();
        imm(value: Value) -> Option<i32> = Walk::imm(w, value);
        scale(k: i32) -> Option<i32> = (1..=3).contains(&k).then_some(k);
        movable(value: Value) -> Option<(Value, i32)> = Walk::movable(w, value);
        is_private(value: Value) -> bool = Walk::is_private(w, value);
        is_same(a: Value, b: Value, x: i32, y: i32) -> bool = a == b && x == y;
        is_alu(op: &BinOp) -> bool = *op as u8 <= BinOp::Xor as u8;
        takes_imm(op: &BinOp) -> bool = *op as u8 <= BinOp::Rotr as u8;
        takes_load(op: &BinOp) -> bool = *op as u8 <= BinOp::Mul as u8 || matches!(op, BinOp::FAdd | BinOp::FSub | BinOp::FMul | BinOp::FDiv);
        commutes(op: &BinOp) -> bool = !matches!(op, BinOp::Sub | BinOp::FSub | BinOp::FDiv);
        unary_takes_load(op: &UnOp) -> bool = matches!(op, UnOp::Clz | UnOp::Ctz | UnOp::Popcnt | UnOp::Sqrt);
        bits_left(ty: &Ty, k: i32, up: i32) -> Option<i32> = (k == up).then_some(if *ty == Ty::I32 { 32 } else { 64 } - k);
        reg(value: Value) -> Reg = Walk::reg(w, value);
        no_reg() -> Reg = Reg::NONE;
        temp() -> Reg = Walk::temp(w);
        fold(load: Value) -> Unit = Walk::fold(w, load);
        emit(inst: MachineInst) -> Unit = Walk::emit(w, inst);
        nothing() -> Unit = ();
        mem(base: Reg, index: Reg, scale: i32, disp: i32) -> Mem = Mem { base, index, scale, disp };
        int_test(cond: &Cond, inst: MachineInst) -> Test = (make::condition(*cond), inst);
        float_test(cond: &FloatCond, inst: MachineInst) -> Test = (make::float_condition(*cond), inst);
        emit_set(d: Reg, f: Reg, test: Test) -> Unit = { Walk::emit(w, MachineInst::SET { d, f, cc: test.0 }); Walk::emit(w, test.1) };
        emit_cmov(ty: &Ty, d: Reg, f: Reg, a: Reg, b: Reg, test: Test) -> Unit = { Walk::emit(w, make::cmov((), *ty, d, f, test.0, a, b)); Walk::emit(w, test.1) };
        emit_jcc(f: Reg, yes: Block, no: Block, test: Test) -> Unit = {
            Walk::emit(w, MachineInst::JCC { f, cc: test.0, yes: target::Block(yes.0), no: target::Block(no.0) });
            Walk::emit(w, test.1)
        };
        label(block: Block) -> MachineInst = MachineInst::LABEL { block: target::Block(block.0) };
        jmp(to: Block, list: List) -> MachineInst = { w.pass(list.start, list.len); MachineInst::JMP { to: target::Block(to.0) } };
        ret(a: Reg) -> MachineInst = MachineInst::RET { a };
        constant(ty: &Ty, d: Reg, a: i64) -> MachineInst = make::constant(*ty, d, a);
        rr(op: &BinOp, ty: &Ty, d: Reg, a: Reg, b: Reg) -> MachineInst = make::rr(*op, *ty, d, a, b);
        ri(op: &BinOp, ty: &Ty, d: Reg, a: Reg, b: i32) -> MachineInst = make::ri(*op, *ty, d, a, b);
        rm(op: &BinOp, ty: &Ty, d: Reg, a: Reg, mem: Mem) -> MachineInst = make::rm(*op, *ty, d, a, mem);
        mr(op: &BinOp, ty: &Ty, a: Reg, mem: Mem) -> MachineInst = make::mr(*op, *ty, a, mem);
        idiom(op: &Idiom, ty: &Ty, d: Reg, a: Reg) -> MachineInst = make::idiom(*op, *ty, d, a);
        lea(ty: &Ty, d: Reg, a: Reg, b: Reg, scale: i32) -> MachineInst = make::lea((), *ty, d, a, b, scale);
        andn(ty: &Ty, d: Reg, a: Reg, b: Reg) -> MachineInst = make::andn((), *ty, d, a, b);
        unary(op: &UnOp, ty: &Ty, d: Reg, a: Reg) -> MachineInst = make::unary(*op, *ty, d, a);
        unary_load(op: &UnOp, ty: &Ty, d: Reg, mem: Mem) -> MachineInst = make::unary_load(*op, *ty, d, mem);
        convert(op: &Cast, to: &Ty, from: &Ty, d: Reg, a: Reg) -> MachineInst = make::convert(*op, *to, *from, d, a);
        ld(how: &Read, ty: &Ty, d: Reg, mem: Mem) -> MachineInst = make::load((*how, *ty), *ty, d, mem);
        st(how: &Write, ty: &Ty, a: Reg, mem: Mem) -> MachineInst = make::store((*how, *ty), *ty, a, mem);
        st_imm(how: &Write, ty: &Ty, a: i32, mem: Mem) -> MachineInst = make::store_imm(*how, *ty, a, mem);
        test_zero(ty: &Ty, f: Reg, a: Reg) -> MachineInst = make::test((), *ty, f, a);
        cmp_rr(ty: &Ty, f: Reg, a: Reg, b: Reg) -> MachineInst = make::compare(*ty, *ty, f, a, b);
        cmp_ri(ty: &Ty, f: Reg, a: Reg, b: i32) -> MachineInst = make::compare_imm((), *ty, f, a, b);
        cmp_rm(ty: &Ty, f: Reg, a: Reg, mem: Mem) -> MachineInst = make::compare_load((), *ty, f, a, mem);
        cmp_mi(ty: &Ty, f: Reg, b: i32, mem: Mem) -> MachineInst = make::compare_load_imm((), *ty, f, b, mem);
    }
}
