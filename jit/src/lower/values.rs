//! Computes the graph's values, reusing those that are still in registers.

use cranelift_codegen::ir::{self, InstBuilder, MemFlagsData, condcodes::IntCC, types::I64};
use cranelift_codegen::isa::CallConv;
use matchjit_exec::{
    record::{data::Data, frame::NEXT_REGISTER},
    request::ARGS,
};
use smallvec::SmallVec;

use super::state::{Lowering, MAX_COMPUTED, MAX_IN_LOOP, signature};
use crate::graph::{BinaryOp, HostCall, UnaryOp, Value, ValueId};

fn comparison(op: BinaryOp) -> Option<IntCC> {
    match op {
        BinaryOp::Equal => Some(IntCC::Equal),
        BinaryOp::Below => Some(IntCC::UnsignedLessThan),
        BinaryOp::BelowSigned => Some(IntCC::SignedLessThan),
        _ => None,
    }
}

impl Lowering<'_> {
    pub(super) fn constant(&mut self, constant: u64) -> ir::Value {
        self.builder.ins().iconst(I64, constant as i64)
    }

    pub(super) fn is_equal(&mut self, word: ir::Value, constant: u64) -> ir::Value {
        let constant = self.constant(constant);
        self.builder.ins().icmp(IntCC::Equal, word, constant)
    }

    /// A branch condition that is 0 exactly when the value is. A comparison is emitted again at
    /// each use, so that Cranelift can fuse it with the branch or the conditional move.
    pub(super) fn condition(&mut self, id: ValueId) -> ir::Value {
        let Value::Binary(op, left, right) = self.graph.values[id] else { return self.word(id) };
        let Some(comparison) = comparison(op) else { return self.word(id) };
        // Whether a word fits in 32 bits is asked of most constants, and this way needs no wide immediate.
        if let (BinaryOp::Below, &Value::Binary(BinaryOp::Add, word, half)) =
            (op, &self.graph.values[left])
            && [half, right].map(|id| self.graph.values.as_const(id))
                == [Some(1 << 31), Some(1 << 32)]
        {
            let word = self.word(word);
            let low = self.builder.ins().ireduce(ir::types::I32, word);
            let extended = self.builder.ins().sextend(I64, low);
            return self.builder.ins().icmp(IntCC::Equal, extended, word);
        }
        let (left, right) = (self.word(left), self.word(right));
        self.builder.ins().icmp(comparison, left, right)
    }

    pub(super) fn word(&mut self, id: ValueId) -> ir::Value {
        let is_in_loop = !self.variables.is_empty();
        if let Some(word) = self.computed.get(id) {
            if is_in_loop {
                self.computed.renew(id);
            }
            return word;
        }
        let word = match self.graph.values[id] {
            Value::Const(constant) => return self.constant(constant),
            Value::Frame => return self.frame,
            Value::Cell(cell) => self.load(self.frame, cell.0 as i32, 8),
            Value::Variable(variable) => return self.variables[variable as usize],
            Value::Load { base, offset, bytes, is_signed } => {
                let base = self.word(base);
                let word = self.load_extended(base, offset, bytes, is_signed);
                // A record host's loop has few registers to spare, and a tag is as soon read again.
                if bytes <= 2 && is_in_loop {
                    return word;
                }
                word
            }
            Value::Unary(op, operand) => {
                let (operand, ins) = (self.word(operand), self.builder.ins());
                match op {
                    UnaryOp::LeadingZeros => ins.clz(operand),
                    UnaryOp::TrailingZeros => ins.ctz(operand),
                    UnaryOp::CountOnes => ins.popcnt(operand),
                }
            }
            Value::Binary(op, left, right) => self.binary(id, op, left, right),
            Value::Select { condition, then, otherwise } => {
                let (then, otherwise) = (self.word(then), self.word(otherwise));
                let condition = self.condition(condition);
                self.builder.ins().select(condition, then, otherwise)
            }
            Value::Either { condition, then, otherwise } => self.either(condition, then, otherwise),
            Value::PureCall(ref call) => self.host_call(call),
            Value::Bounded { value, .. } => return self.word(value),
        };
        if !is_in_loop || !self.is_address_part(id) {
            self.computed.insert(id, word, if is_in_loop { MAX_IN_LOOP } else { MAX_COMPUTED });
        }
        word
    }

    /// Whether a value costs nothing to compute again, since it becomes a part of a load, a store or a comparison.
    fn is_address_part(&self, id: ValueId) -> bool {
        match self.graph.values[id] {
            Value::Binary(BinaryOp::Add, left, _) => {
                matches!(self.graph.values[left], Value::Variable(_))
            }
            Value::Cell(cell) => cell != NEXT_REGISTER,
            Value::PureCall(_) => true,
            _ => false,
        }
    }

    pub(super) fn load(&mut self, base: ir::Value, offset: i32, bytes: u8) -> ir::Value {
        self.load_extended(base, offset, bytes, false)
    }

    fn load_extended(
        &mut self,
        base: ir::Value,
        offset: i32,
        bytes: u8,
        is_signed: bool,
    ) -> ir::Value {
        let (flags, ins) = (MemFlagsData::new().with_notrap(), self.builder.ins());
        match (bytes, is_signed) {
            (1, false) => ins.uload8(I64, flags, base, offset),
            (2, false) => ins.uload16(I64, flags, base, offset),
            (4, false) => ins.uload32(flags, base, offset),
            (1, true) => ins.sload8(I64, flags, base, offset),
            (2, true) => ins.sload16(I64, flags, base, offset),
            (4, true) => ins.sload32(flags, base, offset),
            _ => ins.load(I64, flags, base, offset),
        }
    }

    fn binary(&mut self, id: ValueId, op: BinaryOp, left: ValueId, right: ValueId) -> ir::Value {
        if comparison(op).is_some() {
            let condition = self.condition(id);
            return self.builder.ins().uextend(I64, condition);
        }
        let scale = self.graph.values.as_const(right).filter(|right| right.is_power_of_two());
        let (op, left, right) = match (op, scale) {
            (BinaryOp::Mul, Some(scale)) => {
                (BinaryOp::ShiftLeft, self.word(left), self.constant(scale.ilog2().into()))
            }
            _ => (op, self.word(left), self.word(right)),
        };
        let ins = self.builder.ins();
        match op {
            BinaryOp::Add => ins.iadd(left, right),
            BinaryOp::Sub => ins.isub(left, right),
            BinaryOp::Mul => ins.imul(left, right),
            BinaryOp::And => ins.band(left, right),
            BinaryOp::Or => ins.bor(left, right),
            BinaryOp::Xor => ins.bxor(left, right),
            BinaryOp::ShiftLeft => ins.ishl(left, right),
            BinaryOp::ShiftRight => ins.ushr(left, right),
            BinaryOp::ShiftRightSigned => ins.sshr(left, right),
            // The divisor is a constant other than 0 and -1, so these cannot trap.
            BinaryOp::Divide => ins.udiv(left, right),
            BinaryOp::DivideSigned => ins.sdiv(left, right),
            BinaryOp::Equal | BinaryOp::Below | BinaryOp::BelowSigned => {
                unreachable!("comparisons are lowered above")
            }
        }
    }

    fn either(&mut self, condition: ValueId, then: ValueId, otherwise: ValueId) -> ir::Value {
        let (slow, join) = (self.builder.create_block(), self.builder.create_block());
        self.builder.set_cold_block(slow);
        let result = self.builder.append_block_param(join, I64);
        let (then, condition) = (self.word(then), self.condition(condition));
        self.builder.ins().brif(condition, join, &[then.into()], slow, &[]);

        self.builder.switch_to_block(slow);
        let before = self.computed.clone();
        let otherwise = self.word(otherwise);
        self.builder.ins().jump(join, &[otherwise.into()]);
        self.computed = before;
        self.builder.switch_to_block(join);
        result
    }

    pub(super) fn host_call(&mut self, call: &HostCall) -> ir::Value {
        let mut args: SmallVec<[_; 6]> = call.args.iter().map(|&arg| self.word(arg)).collect();
        if !self.variables.is_empty() && call.callee.index < Data::thunk(0).index {
            return self.call_helper(call.callee, args.to_vec());
        }
        args.insert(0, self.frame);
        let convention = self.builder.func.signature.call_conv;
        // Windows passes the last two on the stack, where the function may overwrite them.
        if convention == CallConv::WindowsFastcall {
            args.resize(ARGS + 1, self.frame);
        }
        let signature = *self.signatures[args.len() - 1].get_or_insert_with(|| {
            self.builder.import_signature(signature(convention, args.len()))
        });
        let callee = self.load(self.callees, call.callee.index as i32 * 8, 8);
        let call = self.builder.ins().call_indirect(signature, callee, &args);
        self.builder.inst_results(call)[0]
    }
}
