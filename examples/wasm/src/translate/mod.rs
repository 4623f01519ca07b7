//! Turns a function's stack code into the IR.
//!
//! The stack and the locals hold values of the IR, so moving them about costs nothing. `control` joins those where
//! paths meet, `numeric` has the arithmetic, and `builder` the convention for calls.

mod builder;
mod control;
mod numeric;
mod prune;

use anyhow::{Context, Result, ensure};
use wasmparser::{MemArg, Operator};

pub use self::builder::{Builder, Callee};
use self::control::Frame;
use crate::{
    ir::{BinOp, Cast, Cond, Func, Inst, Read, Trap, Ty, Value, Write},
    layout::{self, Builtin, Layout, function_block},
    module::{self, Module, Signature, unsupported},
};

struct Translator<'a> {
    module: &'a Module<'a>,
    b: Builder<'a>,
    stack: Vec<Value>,
    locals: Vec<Value>,
    frames: Vec<Frame>,
    /// `None` where control can reach, and else how many blocks have opened since.
    unreachable: Option<usize>,
    /// For each local, the positions of the operators that set it.
    assignments: Vec<Vec<usize>>,
    /// For the position of each operator that opens a block, that of its `end`.
    ends: Vec<usize>,
    /// How many more locals may be looked at where paths part or meet.
    budget: usize,
}

/// A call of two bytes can become thousands of instructions.
const MAX_INSTS: usize = 1 << 21;

/// The IR of a function. Its blocks are numbered from `blocks` on, and that is moved past them.
pub fn function(module: &Module<'_>, index: u32, blocks: &mut u32) -> Result<Func> {
    let (body, (signature, _)) = (&module.bodies[index as usize], module.signature_of(index));
    let mut b = Builder::new(&module.layout, blocks);
    let mut locals = b.parameters(&signature.params);
    for group in body.get_locals_reader()? {
        let (count, ty) = group?;
        locals.extend(std::iter::repeat_n(b.constant(module::ty(ty)?, 0), count as usize));
    }
    let operators = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut translator = Translator::new(module, b, locals, &operators, signature);
    for (position, operator) in operators.iter().enumerate() {
        translator.operator(position, operator).with_context(|| format!("function {index}"))?;
        ensure!(
            translator.b.func.insts.len() <= MAX_INSTS,
            "function {index} has more than {MAX_INSTS} instructions"
        );
    }
    let mut func = translator.b.func;
    prune::unread_parameters(&mut func);
    Ok(func)
}

impl Translator<'_> {
    fn pop(&mut self) -> Value {
        self.stack.pop().expect("the function is valid")
    }

    fn pop_many(&mut self, count: usize) -> Vec<Value> {
        self.stack.split_off(self.stack.len() - count)
    }

    fn operator(&mut self, position: usize, operator: &Operator<'_>) -> Result<()> {
        use Operator::*;
        if self.control(position, operator)? {
            return Ok(());
        }
        match *operator {
            Nop => {}
            Drop => _ = self.pop(),
            LocalSet { local_index } => self.locals[local_index as usize] = self.pop(),
            LocalTee { local_index } => {
                self.locals[local_index as usize] = self.stack[self.stack.len() - 1]
            }
            Call { function_index } => self.call(
                Callee::Block(function_block(function_index)),
                &self.module.signature_of(function_index).0,
            ),
            CallIndirect { type_index, table_index } => self.call_indirect(type_index, table_index),
            I32Store { memarg }
            | I64Store { memarg }
            | F32Store { memarg }
            | F64Store { memarg } => self.store(Write::Whole, memarg),
            I32Store8 { memarg } | I64Store8 { memarg } => self.store(Write::Low8, memarg),
            I32Store16 { memarg } | I64Store16 { memarg } => self.store(Write::Low16, memarg),
            I64Store32 { memarg } => self.store(Write::Low32, memarg),
            MemoryCopy { .. } => self.checked_builtin(Builtin::MemoryCopy, None),
            MemoryFill { .. } => self.checked_builtin(Builtin::MemoryFill, None),
            MemoryInit { data_index, .. } => {
                self.checked_builtin(Builtin::MemoryInit, Some(data_index))
            }
            DataDrop { data_index } => _ = self.builtin(Builtin::DataDrop, 0, Some(data_index)),
            GlobalSet { global_index } => {
                let value = self.pop();
                self.b.set(Layout::global(global_index as usize), value);
            }
            _ => {
                let value = self.value(operator).ok_or_else(|| unsupported(operator))?;
                self.stack.push(value);
            }
        }
        Ok(())
    }

    /// Translates an operator that has one result, unless it is not supported.
    fn value(&mut self, operator: &Operator<'_>) -> Option<Value> {
        use {Operator::*, Read::*, Ty::*};
        Some(match *operator {
            Select | TypedSelect { .. } => {
                let (test, b, a) = (self.pop(), self.pop(), self.pop());
                self.b.select(test, a, b)
            }
            LocalGet { local_index } => self.locals[local_index as usize],
            GlobalGet { global_index } => self.b.get(
                self.module.globals[global_index as usize].0,
                Layout::global(global_index as usize),
            ),
            I32Load { memarg } => self.load(Whole, I32, memarg),
            I64Load { memarg } => self.load(Whole, I64, memarg),
            F32Load { memarg } => self.load(Whole, F32, memarg),
            F64Load { memarg } => self.load(Whole, F64, memarg),
            I32Load8S { memarg } => self.load(S8, I32, memarg),
            I32Load8U { memarg } => self.load(U8, I32, memarg),
            I32Load16S { memarg } => self.load(S16, I32, memarg),
            I32Load16U { memarg } => self.load(U16, I32, memarg),
            I64Load8S { memarg } => self.load(S8, I64, memarg),
            I64Load8U { memarg } => self.load(U8, I64, memarg),
            I64Load16S { memarg } => self.load(S16, I64, memarg),
            I64Load16U { memarg } => self.load(U16, I64, memarg),
            I64Load32S { memarg } => self.load(S32, I64, memarg),
            I64Load32U { memarg } => self.load(U32, I64, memarg),
            MemorySize { .. } => self.b.get(I32, layout::PAGES.into()),
            MemoryGrow { .. } => self.builtin(Builtin::MemoryGrow, 1, None),
            _ => self.numeric(operator)?,
        })
    }

    fn address(&mut self) -> Value {
        let index = self.pop();
        match self.b.func.insts[index.0 as usize] {
            Inst::Const(_, index) => self.b.constant(Ty::I64, (index as u32).into()),
            _ => self.b.convert(Cast::ExtendU, Ty::I64, index),
        }
    }

    fn load(&mut self, how: Read, ty: Ty, memarg: MemArg) -> Value {
        let address = self.address();
        self.b.func.push(Inst::Load { how, ty, address, offset: memarg.offset as u32 })
    }

    fn store(&mut self, how: Write, memarg: MemArg) {
        let (value, address) = (self.pop(), self.address());
        self.b.func.push(Inst::Store {
            how,
            ty: self.b.func.ty(value),
            address,
            value,
            offset: memarg.offset as u32,
        });
    }

    fn call(&mut self, callee: Callee, signature: &Signature) {
        let arguments = self.pop_many(signature.params.len());
        self.stack.extend(self.b.call(callee, &arguments, &signature.results));
    }

    fn call_indirect(&mut self, type_index: u32, table: u32) {
        let (index, layout, (signature, number)) =
            (self.pop(), &self.module.layout, &self.module.signatures[type_index as usize]);
        let b = &mut self.b;
        b.ensure(Cond::LtU, index, layout.tables[table as usize].into(), Trap::UndefinedElement);
        let index = b.convert(Cast::ExtendU, Ty::I64, index);
        let offset = b.with(BinOp::Shl, index, layout::ENTRY_BYTES.ilog2().into());
        let address = b.with(BinOp::Add, offset, layout.table(table as usize));
        let found = b.func.push(Inst::Load { how: Read::Whole, ty: Ty::I32, address, offset: 8 });
        b.ensure(Cond::Ne, found, 0, Trap::UninitializedElement);
        b.ensure(Cond::Eq, found, (*number).into(), Trap::WrongSignature);
        let code = b.func.push(Inst::Load { how: Read::Whole, ty: Ty::I64, address, offset: 0 });
        self.call(Callee::Address(code), signature);
    }

    /// Calls Rust with `count` operands, and perhaps the index of a data segment.
    fn builtin(&mut self, builtin: Builtin, count: usize, segment: Option<u32>) -> Value {
        let mut arguments = vec![self.b.get(Ty::I64, layout::STATE.into())];
        arguments.extend(self.pop_many(count));
        arguments.extend(segment.map(|index| self.b.constant(Ty::I32, index.into())));
        let code = self.b.get(Ty::I64, builtin.address());
        self.b.call(Callee::Address(code), &arguments, &[Ty::I32])[0]
    }

    fn checked_builtin(&mut self, builtin: Builtin, segment: Option<u32>) {
        let is_in_bounds = self.builtin(builtin, 3, segment);
        self.b.func.push(Inst::Ensure(is_in_bounds, Trap::OutOfBounds));
    }
}
