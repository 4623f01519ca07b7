//! The patterns of `x64.td` as the `match` that a JIT compiler's author would write.
//!
//! It trusts the IR's types and use counts. It emits backwards, so a rule with two instructions emits the last first.

use super::{
    ir::{BinOp::*, Inst::*, *},
    make::{self, Idiom},
    out::{Mem, Out, Walk, walk},
    target::{Block as Label, Condition, MachineInst, Reg},
};

/// Selects `f` into `out`.
#[inline(never)]
pub fn select(f: &Func, out: &mut Out) {
    walk(f, out, |w, d, inst| {
        let inst = match *inst {
            Inst::Label { block } => MachineInst::LABEL { block: Label(block.0) },
            Param { .. } => return,
            Const { ty, value } => make::constant(ty, d, value),
            Binary { op, ty, a, b } => w.binary(op, ty, d, a, b),
            Unary { op: op @ (UnOp::Clz | UnOp::Ctz | UnOp::Popcnt | UnOp::Sqrt), ty, a }
                if let Some(mem) = w.load(a) =>
            {
                make::unary_load(op, ty, d, mem)
            }
            Unary { op, ty, a } => make::unary(op, ty, d, w.reg(a)),
            Convert { op: op @ (Cast::Sext | Cast::Zext), ty, a, .. }
                if let Some(mem) = w.load(a) =>
            {
                make::load((if op == Cast::Sext { Read::S32 } else { Read::U32 }, ty), ty, d, mem)
            }
            Convert { op, ty, from, a } => make::convert(op, ty, from, d, w.reg(a)),
            Compare { .. } | FloatCompare { .. } => {
                let f = w.temp();
                let (cc, test) = w.comparison(inst, f, true).expect("it is a comparison");
                w.emit(MachineInst::SET { d, f, cc });
                test
            }
            Select { ty, test, a, b } => {
                let (f, a, b) = (w.temp(), w.reg(a), w.reg(b));
                let (cc, test) = w.test(test, f);
                w.emit(make::cmov((), ty, d, f, cc, a, b));
                test
            }
            Load { how, ty, address, offset } => {
                make::load((how, ty), ty, d, w.address(address, offset))
            }
            Store { how, ty, address, value, offset } => w.store(how, ty, address, value, offset),
            BrIf { test, yes, no } => {
                let f = w.temp();
                let (cc, test) = w.test(test, f);
                w.emit(MachineInst::JCC { f, cc, yes: Label(yes.0), no: Label(no.0) });
                test
            }
            Jump { to, arguments } => {
                w.pass(arguments.start, arguments.len);
                MachineInst::JMP { to: Label(to.0) }
            }
            Return { value } => MachineInst::RET { a: w.reg(value) },
        };
        w.emit(inst);
    });
}

impl Walk<'_> {
    /// The left side and the constant of an operation with this operator.
    #[inline(always)]
    fn with_imm(&self, value: Value, wanted: BinOp) -> Option<(Value, i32)> {
        match *self.def(value)? {
            Binary { op, a, b, .. } if op == wanted => Some((a, self.imm(b)?)),
            _ => None,
        }
    }

    /// The base, the index and the scale of a sum, one side of which is shifted.
    #[inline(always)]
    fn scaled(&self, a: Value, b: Value) -> Option<(Value, Value, i32)> {
        let side = |own, other| match self.with_imm(own, Shl)? {
            (index, scale @ 1..=3) => Some((other, index, scale)),
            _ => None,
        };
        side(a, b).or_else(|| side(b, a))
    }

    #[inline(always)]
    fn displaced(&self, address: Value, offset: i32) -> (Value, i32) {
        if offset == 0 {
            self.with_imm(address, Add).unwrap_or((address, 0))
        } else {
            (address, offset)
        }
    }

    #[inline(always)]
    fn address(&mut self, address: Value, offset: i32) -> Mem {
        let (address, disp) = self.displaced(address, offset);
        let Some(&Binary { op: Add, a, b, .. }) = self.def(address) else {
            return Mem { base: self.reg(address), index: Reg::NONE, scale: 0, disp };
        };
        let (base, index, scale) = self.scaled(a, b).unwrap_or((a, b, 0));
        Mem { base: self.reg(base), index: self.reg(index), scale, disp }
    }

    /// Folds a load, if it can.
    #[inline(always)]
    fn load(&mut self, value: Value) -> Option<Mem> {
        let (address, offset) = self.movable(value)?;
        self.fold(value);
        Some(self.address(address, offset))
    }

    #[inline(always)]
    fn binary(&mut self, op: BinOp, ty: Ty, d: Reg, a: Value, b: Value) -> MachineInst {
        if matches!(op, DivS | DivU | RemS | RemU | FMin | FMax) {
            return make::rr(op, ty, d, self.reg(a), self.reg(b));
        }
        if op == Sub && self.imm(a) == Some(0) {
            return make::idiom(Idiom::Neg, ty, d, self.reg(b));
        }
        if let Some(k) = self.imm(b) {
            let bits = if ty == Ty::I32 { 32 } else { 64 };
            let (idiom, a) = match (op, k) {
                (Add, 1) => (Idiom::Inc, a),
                (Add, -1) => (Idiom::Dec, a),
                (Xor, -1) => (Idiom::Not, a),
                (And, 255) => (Idiom::ZeroByte, a),
                (And, 65535) => (Idiom::ZeroWord, a),
                (Sar, _)
                    if (k == bits - 8 || k == bits - 16)
                        && let Some((a, up)) = self.with_imm(a, Shl)
                        && up == k =>
                {
                    (if k == bits - 8 { Idiom::SignByte } else { Idiom::SignWord }, a)
                }
                _ => return make::ri(op, ty, d, self.reg(a), k),
            };
            return make::idiom(idiom, ty, d, self.reg(a));
        }
        if !matches!(op, Shl | Shr | Sar | Rotl | Rotr) {
            if let Some(mem) = self.load(b) {
                return make::rm(op, ty, d, self.reg(a), mem);
            }
            if !matches!(op, Sub | FSub | FDiv)
                && let Some(mem) = self.load(a)
            {
                return make::rm(op, ty, d, self.reg(b), mem);
            }
        }
        match op {
            Add if let Some((a, b, scale)) = self.scaled(a, b) => {
                make::lea((), ty, d, self.reg(a), self.reg(b), scale)
            }
            And if self.with_imm(a, Add) == Some((b, -1)) => {
                make::idiom(Idiom::Blsr, ty, d, self.reg(b))
            }
            And if self.with_imm(b, Add) == Some((a, -1)) => {
                make::idiom(Idiom::Blsr, ty, d, self.reg(a))
            }
            And if let Some((a, -1)) = self.with_imm(a, Xor) => {
                make::andn((), ty, d, self.reg(a), self.reg(b))
            }
            And if let Some((b, -1)) = self.with_imm(b, Xor) => {
                make::andn((), ty, d, self.reg(b), self.reg(a))
            }
            _ => make::rr(op, ty, d, self.reg(a), self.reg(b)),
        }
    }

    #[inline(always)]
    fn store(
        &mut self,
        how: Write,
        ty: Ty,
        address: Value,
        value: Value,
        offset: i32,
    ) -> MachineInst {
        if let Some(&Binary { op: op @ (Add | Sub | And | Or | Xor), a, b, .. }) = self.def(value)
            && how == Write::Whole
            && self.is_private(value)
        {
            let is_here = |load| self.movable(load) == Some((address, offset));
            let sides =
                if is_here(a) { Some((a, b)) } else { (op != Sub && is_here(b)).then_some((b, a)) };
            if let Some((load, other)) = sides {
                self.fold(load);
                let (base, disp) = self.displaced(address, offset);
                let mem = Mem { base: self.reg(base), index: Reg::NONE, scale: 0, disp };
                return make::mr(op, ty, self.reg(other), mem);
            }
        }
        let mem = self.address(address, offset);
        match self.imm(value) {
            Some(k) if how != Write::Low32 => make::store_imm(how, ty, k, mem),
            _ => make::store((how, ty), ty, self.reg(value), mem),
        }
    }

    /// The condition for a value that is not 0, and the instruction that sets the flags `f` for it.
    #[inline(always)]
    fn test(&mut self, value: Value, f: Reg) -> (Condition, MachineInst) {
        let compared =
            self.def(value).and_then(|def| self.comparison(def, f, self.is_private(value)));
        compared.unwrap_or_else(|| (Condition::Ne, make::test((), Ty::I32, f, self.reg(value))))
    }

    /// The same for a comparison, which may fold a load if it has no other reader.
    #[inline(always)]
    fn comparison(&mut self, inst: &Inst, f: Reg, folds: bool) -> Option<(Condition, MachineInst)> {
        let (cond, ty, a, b) = match *inst {
            Compare { cond, ty, a, b } => (cond, ty, a, b),
            FloatCompare { cond, ty, a, b } => {
                return Some((
                    make::float_condition(cond),
                    make::compare(ty, ty, f, self.reg(a), self.reg(b)),
                ));
            }
            _ => return None,
        };
        let test = match self.imm(b) {
            Some(k) if folds && let Some(mem) = self.load(a) => {
                make::compare_load_imm((), ty, f, k, mem)
            }
            Some(0) => make::test((), ty, f, self.reg(a)),
            Some(k) => make::compare_imm((), ty, f, self.reg(a), k),
            None if folds && let Some(mem) = self.load(b) => {
                make::compare_load((), ty, f, self.reg(a), mem)
            }
            None => make::compare(ty, ty, f, self.reg(a), self.reg(b)),
        };
        Some((make::condition(cond), test))
    }
}
