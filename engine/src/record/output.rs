//! The machine instructions of the rule that the interpreter is emitting.

use super::{
    machine::Role,
    schedule::{Holder, Shape},
};

/// An operand of a machine instruction.
#[derive(Clone, Copy)]
pub enum Emitted {
    /// The root's result.
    Result,
    /// Its second result. That goes in the rule's temporary with this index, if nothing stands for it.
    Second(u32),
    /// A value of the function, or `None` for an argument that names none.
    Value(Option<u32>),
    /// The rule's temporary with this index.
    Temporary(Role, u32),
    /// The physical register with this symbol.
    Physical(Role, u32),
    /// An integer, a block or a condition.
    Immediate(i64),
}

impl Emitted {
    #[inline]
    pub fn role(&self) -> Role {
        match *self {
            Self::Result | Self::Second(_) => Role::Result,
            Self::Value(_) => Role::Register,
            Self::Temporary(role, _) | Self::Physical(role, _) => role,
            Self::Immediate(_) => Role::Immediate,
        }
    }
}

/// A machine instruction.
#[derive(Clone, Default)]
pub struct Output {
    pub opcode: u32,
    pub operands: Vec<Emitted>,
    /// The class that the rule gives its first operand.
    pub class: Option<u32>,
}

impl Output {
    pub fn shape(&self) -> Shape {
        let holder = |operand: &Emitted| match *operand {
            Emitted::Temporary(_, index) => Holder::Temporary(index),
            Emitted::Physical(_, symbol) => Holder::Physical(symbol),
            _ => Holder::Other,
        };
        (
            self.opcode,
            self.operands.iter().map(|operand| (operand.role(), holder(operand))).collect(),
        )
    }

    /// The symbol that tells the class of its first operand: a class, or a physical register.
    pub fn class_symbol(&self) -> Option<u32> {
        match self.operands.first() {
            Some(&Emitted::Physical(_, symbol)) => Some(symbol),
            _ => self.class,
        }
    }
}

/// What one rule has emitted. Its memory is used again for the next.
#[derive(Default)]
pub struct Outputs {
    all: Vec<Output>,
    len: usize,
    /// The position of what the rule has changed the root into. That goes after all the others.
    pub mutated: Option<usize>,
    pub temps: u32,
    /// Each inner node that an operand reads, with the index of its temporary.
    pub inner: Vec<(u32, u32)>,
}

impl Outputs {
    /// Adds an instruction without operands, and returns its position.
    #[inline]
    pub fn push(&mut self, opcode: u32) -> usize {
        if self.len == self.all.len() {
            self.all.push(Output::default());
        }
        let output = &mut self.all[self.len];
        (output.opcode, output.class) = (opcode, None);
        output.operands.clear();
        self.len += 1;
        self.len - 1
    }

    #[inline]
    pub fn insts(&mut self) -> &mut [Output] {
        &mut self.all[..self.len]
    }

    /// The index of a new temporary.
    #[inline]
    pub fn temp(&mut self) -> u32 {
        self.temps += 1;
        self.temps - 1
    }

    #[inline]
    pub fn clear(&mut self) {
        (self.len, self.mutated, self.temps) = (0, None, 0);
        self.inner.clear();
    }
}
