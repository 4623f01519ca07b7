//! Appends instructions to a function, and knows how calls pass their values.
//!
//! The first few integers and floats go in registers, and so does the first result. All others go through the slots
//! below the memory, which the receiver reads at once. So a back end passes nothing on its stack.

use crate::{
    ir::{BinOp, Block, Cast, Cond, FloatCond, Func, Inst, Read, Trap, Ty, Value, Write},
    layout::{Layout, REGISTER_ARGUMENTS},
    module::Signature,
};

/// What a call goes to.
#[derive(Clone, Copy)]
pub enum Callee {
    /// The function that starts at this block.
    Block(Block),
    /// The code at this address.
    Address(Value),
}

/// A function in the making.
pub struct Builder<'a> {
    /// What it has so far.
    pub func: Func,
    layout: &'a Layout,
    blocks: &'a mut u32,
}

/// The number of each argument's register among those of its kind, if it has one.
fn registers(types: impl Iterator<Item = Ty>) -> Vec<Option<u8>> {
    let mut free = [0..REGISTER_ARGUMENTS, 0..REGISTER_ARGUMENTS];
    types.map(|ty| free[usize::from(ty.is_float())].next()).collect()
}

impl<'a> Builder<'a> {
    /// Starts an empty function, whose blocks are numbered from `blocks` on.
    pub fn new(layout: &'a Layout, blocks: &'a mut u32) -> Self {
        Self { func: Func::default(), layout, blocks }
    }

    /// A function for the runtime to enter, which calls `callee` with the slots, and leaves the results there.
    pub fn adapter(mut self, callee: Block, signature: &Signature) -> Func {
        let arguments = Vec::from_iter(
            signature
                .params
                .iter()
                .enumerate()
                .map(|(index, &ty)| self.get(ty, self.layout.slot(index))),
        );
        if let Some(&first) =
            self.call(Callee::Block(callee), &arguments, &signature.results).first()
        {
            self.set(self.layout.slot(0), first);
        }
        self.leave(&[]);
        self.func
    }

    /// The number of a new block.
    pub fn block(&mut self) -> Block {
        *self.blocks += 1;
        Block(*self.blocks - 1)
    }

    /// Takes the function's parameters.
    pub fn parameters(&mut self, types: &[Ty]) -> Vec<Value> {
        let registers = types.iter().zip(registers(types.iter().copied()));
        let in_registers =
            Vec::from_iter(registers.map(|(&ty, number)| {
                number.map(|number| self.func.push(Inst::Argument(ty, number)))
            }));
        let all = in_registers.into_iter().enumerate();
        all.map(|(index, value)| {
            value.unwrap_or_else(|| self.get(types[index], self.layout.slot(index)))
        })
        .collect()
    }

    /// Returns these results.
    pub fn leave(&mut self, results: &[Value]) {
        results
            .iter()
            .enumerate()
            .skip(1)
            .for_each(|(index, &value)| self.set(self.layout.slot(index), value));
        let first = self.func.list(results.first().copied());
        self.func.push(Inst::Return(first));
    }

    /// Calls a function, and gives its results.
    pub fn call(&mut self, callee: Callee, arguments: &[Value], results: &[Ty]) -> Vec<Value> {
        let mut passed = Vec::new();
        for (index, register) in
            registers(arguments.iter().map(|&value| self.func.ty(value))).into_iter().enumerate()
        {
            match register {
                Some(_) => passed.push(arguments[index]),
                None => self.set(self.layout.slot(index), arguments[index]),
            }
        }
        let (callee, address) = match callee {
            Callee::Block(block) => (block.0, None),
            Callee::Address(address) => (Inst::INDIRECT, Some(address)),
        };
        let arguments = self.func.list(passed.into_iter().chain(address));
        let first = self.func.push(Inst::Call {
            ty: results.first().copied().unwrap_or(Ty::Void),
            callee,
            arguments,
        });
        results
            .iter()
            .enumerate()
            .map(
                |(index, &ty)| {
                    if index == 0 { first } else { self.get(ty, self.layout.slot(index)) }
                },
            )
            .collect()
    }

    /// Loads from a fixed address.
    pub fn get(&mut self, ty: Ty, address: i64) -> Value {
        let address = self.constant(Ty::I64, address);
        self.func.push(Inst::Load { how: Read::Whole, ty, address, offset: 0 })
    }

    /// Stores to a fixed address.
    pub fn set(&mut self, address: i64, value: Value) {
        let address = self.constant(Ty::I64, address);
        self.func.push(Inst::Store {
            how: Write::Whole,
            ty: self.func.ty(value),
            address,
            value,
            offset: 0,
        });
    }

    /// The value of any type with these bits.
    pub fn constant(&mut self, ty: Ty, bits: i64) -> Value {
        let value = self.func.push(if ty.bits() == 32 {
            Inst::Const(Ty::I32, (bits as i32).into())
        } else {
            Inst::Const(Ty::I64, bits)
        });
        if ty.is_float() { self.convert(Cast::Bits, ty, value) } else { value }
    }

    pub(super) fn as_constant(&self, value: Value) -> Option<i64> {
        if let Inst::Const(_, constant) = self.func.insts[value.0 as usize] {
            Some(constant)
        } else {
            None
        }
    }

    pub(super) fn binary(&mut self, op: BinOp, a: Value, b: Value) -> Value {
        use BinOp::*;
        // Patterns look for a constant on the right.
        let (a, b) = if matches!(op, Add | Mul | And | Or | Xor) && self.as_constant(a).is_some() {
            (b, a)
        } else {
            (a, b)
        };
        self.func.push(Inst::Binary { op, ty: self.func.ty(a), a, b })
    }

    pub(super) fn with(&mut self, op: BinOp, a: Value, constant: i64) -> Value {
        let b = self.constant(self.func.ty(a), constant);
        self.binary(op, a, b)
    }

    pub(super) fn convert(&mut self, op: Cast, ty: Ty, a: Value) -> Value {
        self.func.push(Inst::Convert { op, ty, from: self.func.ty(a), a })
    }

    pub(super) fn compare(&mut self, cond: Cond, a: Value, constant: i64) -> Value {
        let (ty, b) = (self.func.ty(a), self.constant(self.func.ty(a), constant));
        self.func.push(Inst::Compare { cond, ty, a, b })
    }

    pub(super) fn compare_floats(&mut self, cond: FloatCond, a: Value, b: Value) -> Value {
        self.func.push(Inst::FloatCompare { cond, ty: self.func.ty(a), a, b })
    }

    pub(super) fn select(&mut self, test: Value, a: Value, b: Value) -> Value {
        self.func.push(Inst::Select { ty: self.func.ty(a), test, a, b })
    }

    pub(super) fn ensure(&mut self, cond: Cond, a: Value, constant: i64, trap: Trap) {
        let holds = self.compare(cond, a, constant);
        self.func.push(Inst::Ensure(holds, trap));
    }
}
