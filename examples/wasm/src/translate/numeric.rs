//! Arithmetic, comparisons and conversions, with the checks for their traps.
//!
//! What one of the machines lacks is made of simpler instructions here, so that a back end needs few patterns.

use wasmparser::Operator;

use super::{Builder, Translator};
use crate::ir::{
    BinOp::{self, *},
    Cast, Cond, FloatCond, Inst, Trap,
    Ty::{self, *},
    UnOp, Value,
};

/// How a float becomes an integer.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Signed,
    Unsigned,
    SaturatingSigned,
    SaturatingUnsigned,
}

impl Translator<'_> {
    pub(super) fn numeric(&mut self, operator: &Operator<'_>) -> Option<Value> {
        use Operator::*;
        match *operator {
            I32Const { value } => return Some(self.b.constant(I32, value.into())),
            I64Const { value } => return Some(self.b.constant(I64, value)),
            F32Const { value } => return Some(self.b.constant(F32, value.bits().into())),
            F64Const { value } => return Some(self.b.constant(F64, value.bits() as i64)),
            _ => {}
        }
        let last = self.stack.pop()?;
        self.b
            .unary_operator(operator, last)
            .or_else(|| self.b.binary_operator(operator, self.stack.pop()?, last))
    }
}

impl Builder<'_> {
    fn unary_operator(&mut self, operator: &Operator<'_>, a: Value) -> Option<Value> {
        use Operator::*;
        let mut unary = |op| self.func.push(Inst::Unary { op, ty: self.func.ty(a), a });
        Some(match operator {
            I32Clz | I64Clz => unary(UnOp::Clz),
            I32Ctz | I64Ctz => unary(UnOp::Ctz),
            I32Popcnt | I64Popcnt => unary(UnOp::Popcnt),
            F32Abs | F64Abs => unary(UnOp::Abs),
            F32Neg | F64Neg => unary(UnOp::Neg),
            F32Sqrt | F64Sqrt => unary(UnOp::Sqrt),
            F32Ceil | F64Ceil => unary(UnOp::Ceil),
            F32Floor | F64Floor => unary(UnOp::Floor),
            F32Trunc | F64Trunc => unary(UnOp::Trunc),
            F32Nearest | F64Nearest => unary(UnOp::Nearest),
            I32Eqz | I64Eqz => self.compare(Cond::Eq, a, 0),
            I32Extend8S | I64Extend8S => self.extend(a, 8),
            I32Extend16S | I64Extend16S => self.extend(a, 16),
            I64Extend32S => self.extend(a, 32),
            I32WrapI64 => self.convert(Cast::Wrap, I32, a),
            I64ExtendI32S => self.convert(Cast::ExtendS, I64, a),
            I64ExtendI32U => self.convert(Cast::ExtendU, I64, a),
            F32DemoteF64 => self.convert(Cast::Demote, F32, a),
            F64PromoteF32 => self.convert(Cast::Promote, F64, a),
            I32ReinterpretF32 => self.convert(Cast::Bits, I32, a),
            I64ReinterpretF64 => self.convert(Cast::Bits, I64, a),
            F32ReinterpretI32 => self.convert(Cast::Bits, F32, a),
            F64ReinterpretI64 => self.convert(Cast::Bits, F64, a),
            F32ConvertI32S | F32ConvertI64S => self.convert(Cast::ToFloat, F32, a),
            F64ConvertI32S | F64ConvertI64S => self.convert(Cast::ToFloat, F64, a),
            F32ConvertI32U | F32ConvertI64U => self.unsigned_to_float(F32, a),
            F64ConvertI32U | F64ConvertI64U => self.unsigned_to_float(F64, a),
            I32TruncF32S | I32TruncF64S => self.truncate(I32, a, Mode::Signed),
            I32TruncF32U | I32TruncF64U => self.truncate(I32, a, Mode::Unsigned),
            I64TruncF32S | I64TruncF64S => self.truncate(I64, a, Mode::Signed),
            I64TruncF32U | I64TruncF64U => self.truncate(I64, a, Mode::Unsigned),
            I32TruncSatF32S | I32TruncSatF64S => self.truncate(I32, a, Mode::SaturatingSigned),
            I32TruncSatF32U | I32TruncSatF64U => self.truncate(I32, a, Mode::SaturatingUnsigned),
            I64TruncSatF32S | I64TruncSatF64S => self.truncate(I64, a, Mode::SaturatingSigned),
            I64TruncSatF32U | I64TruncSatF64U => self.truncate(I64, a, Mode::SaturatingUnsigned),
            _ => return None,
        })
    }

    fn binary_operator(&mut self, operator: &Operator<'_>, a: Value, b: Value) -> Option<Value> {
        use Operator::*;
        let mut compare = |cond| self.func.push(Inst::Compare { cond, ty: self.func.ty(a), a, b });
        Some(match operator {
            I32Eq | I64Eq => compare(Cond::Eq),
            I32Ne | I64Ne => compare(Cond::Ne),
            I32LtS | I64LtS => compare(Cond::LtS),
            I32LtU | I64LtU => compare(Cond::LtU),
            I32LeS | I64LeS => compare(Cond::LeS),
            I32LeU | I64LeU => compare(Cond::LeU),
            I32GtS | I64GtS => compare(Cond::GtS),
            I32GtU | I64GtU => compare(Cond::GtU),
            I32GeS | I64GeS => compare(Cond::GeS),
            I32GeU | I64GeU => compare(Cond::GeU),
            F32Eq | F64Eq => self.compare_floats(FloatCond::Eq, a, b),
            F32Ne | F64Ne => self.compare_floats(FloatCond::Ne, a, b),
            F32Lt | F64Lt => self.compare_floats(FloatCond::Lt, a, b),
            F32Le | F64Le => self.compare_floats(FloatCond::Le, a, b),
            F32Gt | F64Gt => self.compare_floats(FloatCond::Lt, b, a),
            F32Ge | F64Ge => self.compare_floats(FloatCond::Le, b, a),
            I32Add | I64Add => self.binary(Add, a, b),
            I32Sub | I64Sub => self.binary(Sub, a, b),
            I32Mul | I64Mul => self.binary(Mul, a, b),
            I32And | I64And => self.binary(And, a, b),
            I32Or | I64Or => self.binary(Or, a, b),
            I32Xor | I64Xor => self.binary(Xor, a, b),
            I32Shl | I64Shl => self.binary(Shl, a, b),
            I32ShrS | I64ShrS => self.binary(ShrS, a, b),
            I32ShrU | I64ShrU => self.binary(ShrU, a, b),
            I32Rotl | I64Rotl => self.binary(Rotl, a, b),
            I32Rotr | I64Rotr => self.binary(Rotr, a, b),
            I32DivS | I64DivS => self.divide(DivS, a, b),
            I32DivU | I64DivU => self.divide(DivU, a, b),
            I32RemS | I64RemS => self.divide(RemS, a, b),
            I32RemU | I64RemU => self.divide(RemU, a, b),
            F32Add | F64Add => self.binary(FAdd, a, b),
            F32Sub | F64Sub => self.binary(FSub, a, b),
            F32Mul | F64Mul => self.binary(FMul, a, b),
            F32Div | F64Div => self.binary(FDiv, a, b),
            F32Min | F64Min => self.binary(FMin, a, b),
            F32Max | F64Max => self.binary(FMax, a, b),
            F32Copysign => self.copy_sign(I32, a, b),
            F64Copysign => self.copy_sign(I64, a, b),
            _ => return None,
        })
    }

    fn extend(&mut self, a: Value, bits: i64) -> Value {
        let spare = self.func.ty(a).bits() - bits;
        let high = self.with(Shl, a, spare);
        self.with(ShrS, high, spare)
    }

    fn copy_sign(&mut self, integer: Ty, a: Value, b: Value) -> Value {
        let sign = 1 << (integer.bits() - 1);
        let [magnitude, sign] = [(a, !sign), (b, sign)].map(|(value, mask)| {
            let bits = self.convert(Cast::Bits, integer, value);
            self.with(And, bits, mask)
        });
        let both = self.binary(Or, magnitude, sign);
        self.convert(Cast::Bits, self.func.ty(a), both)
    }

    fn divide(&mut self, op: BinOp, a: Value, mut b: Value) -> Value {
        if self.as_constant(b).is_none_or(|divisor| matches!(divisor, 0 | -1)) {
            self.ensure(Cond::Ne, b, 0, Trap::DivisionByZero);
            if op == DivS {
                let [first, second] = [(a, 1 << (self.func.ty(a).bits() - 1)), (b, -1)]
                    .map(|(value, bad)| self.with(Xor, value, bad));
                let either = self.binary(Or, first, second);
                self.ensure(Cond::Ne, either, 0, Trap::Overflow);
            } else if op == RemS {
                // The remainder by -1 is 0, as that by 1 is, but its division can overflow.
                let (is_minus_one, one) =
                    (self.compare(Cond::Eq, b, -1), self.constant(self.func.ty(b), 1));
                b = self.select(is_minus_one, one, b);
            }
        }
        self.binary(op, a, b)
    }

    fn unsigned_to_float(&mut self, ty: Ty, a: Value) -> Value {
        if self.func.ty(a) == I32 {
            let wide = self.convert(Cast::ExtendU, I64, a);
            return self.convert(Cast::ToFloat, ty, wide);
        }
        // A large number is halved, and keeps its lowest bit so that it rounds as the whole would.
        let (half, odd) = (self.with(ShrU, a, 1), self.with(And, a, 1));
        let half = self.binary(Or, half, odd);
        let [small, half] = [a, half].map(|value| self.convert(Cast::ToFloat, ty, value));
        let (large, is_large) = (self.binary(FAdd, half, half), self.compare(Cond::LtS, a, 0));
        self.select(is_large, large, small)
    }

    fn float(&mut self, ty: Ty, value: f64) -> Value {
        self.constant(
            ty,
            if ty == F32 { (value as f32).to_bits().into() } else { value.to_bits() as i64 },
        )
    }

    fn truncate(&mut self, ty: Ty, a: Value, mode: Mode) -> Value {
        let (from, is_signed) =
            (self.func.ty(a), matches!(mode, Mode::Signed | Mode::SaturatingSigned));
        let (half, whole) = (
            2f64.powi(ty.bits() as i32 - 1),
            self.func.push(Inst::Unary { op: UnOp::Trunc, ty: from, a }),
        );
        let [low, high] = if is_signed { [-half, half] } else { [0.0, 2.0 * half] }
            .map(|limit| self.float(from, limit));
        let mut result = self.convert(Cast::ToInt, if is_signed { ty } else { I64 }, a);
        if !is_signed && ty == I32 {
            result = self.convert(Cast::Wrap, I32, result);
        } else if !is_signed {
            let half = self.float(from, half);
            let rest = self.binary(FSub, a, half);
            let rest = self.convert(Cast::ToInt, I64, rest);
            let (large, is_small) =
                (self.with(Xor, rest, i64::MIN), self.compare_floats(FloatCond::Lt, a, half));
            result = self.select(is_small, result, large);
        }
        let least = if is_signed { 1 << (ty.bits() - 1) } else { 0 };
        let mut checks = [
            (FloatCond::Eq, a, a, Trap::InvalidConversion, 0),
            (FloatCond::Le, low, whole, Trap::Overflow, least),
            (FloatCond::Lt, whole, high, Trap::Overflow, !least),
        ];
        let saturates = matches!(mode, Mode::SaturatingSigned | Mode::SaturatingUnsigned);
        if saturates {
            checks.reverse();
        }
        for (cond, a, b, trap, otherwise) in checks {
            let holds = self.compare_floats(cond, a, b);
            if saturates {
                let otherwise = self.constant(ty, otherwise);
                result = self.select(holds, result, otherwise);
            } else {
                self.func.push(Inst::Ensure(holds, trap));
            }
        }
        result
    }
}
