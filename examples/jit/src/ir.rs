//! The compiler's own IR: pure operations on 64-bit integers.

use matchjit::Walk;

/// Operations have the names that both formats of table give them, and numbers of our own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::FromRepr)]
#[repr(u32)]
#[allow(
    non_camel_case_types,
    clippy::upper_case_acronyms,
    reason = "the names are those in x64.td"
)]
pub enum Op {
    /// Needs no selecting: an argument, or in a DAG an immediate.
    Argument = 100,
    Immediate,

    #[strum(serialize = "G_CONSTANT", serialize = "Constant")]
    Constant = 200,
    #[strum(serialize = "G_ADD", serialize = "ADD")]
    Add,
    #[strum(serialize = "G_SUB", serialize = "SUB")]
    Sub,
    #[strum(serialize = "G_MUL", serialize = "MUL")]
    Mul,
    #[strum(serialize = "G_AND", serialize = "AND")]
    And,
    #[strum(serialize = "G_XOR", serialize = "XOR")]
    Xor,

    MOV_RI = 300,
    ADD_RR,
    SUB_RR,
    IMUL_RR,
    AND_RR,
    XOR_RR,
    ADD_RI,
    AND_RI,
    NEG,
    NOT,
    ANDN,
    SHL_RI,
    LEA,
}

impl Op {
    pub fn from_number(number: u32) -> Self {
        Self::from_repr(number).expect("the table has only our numbers")
    }
}

/// A value, which is the index of its definition.
pub type Id = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arg {
    Value(Id),
    Number(i64),
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub op: Op,
    pub args: Vec<Arg>,
}

#[derive(Debug, Default)]
pub struct Formula {
    pub values: Vec<Definition>,
    pub result: Id,
}

impl Formula {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut formula, mut stack) = (Self::default(), Vec::new());
        for word in text.split_whitespace() {
            let operators =
                [("+", Op::Add), ("-", Op::Sub), ("*", Op::Mul), ("&", Op::And), ("^", Op::Xor)];
            let (op, args) = match (word, operators.iter().find(|operator| operator.0 == word)) {
                (_, Some(&(_, op))) => {
                    (op, stack.split_off(stack.len().checked_sub(2).ok_or("too few values")?))
                }
                ("x" | "y", _) => (Op::Argument, vec![Arg::Number((word == "y").into())]),
                _ => (
                    Op::Constant,
                    vec![Arg::Number(word.parse().map_err(|_| format!("what is {word}?"))?)],
                ),
            };
            formula.result = formula.push(op, args);
            stack.push(Arg::Value(formula.result));
        }
        Ok(formula)
    }

    pub fn push(&mut self, op: Op, args: Vec<Arg>) -> Id {
        self.values.push(Definition { op, args });
        self.values.len() - 1
    }

    /// The number that an argument is, or that the value it names stands for.
    pub fn constant(&self, arg: Arg) -> Option<i64> {
        match arg {
            Arg::Number(number) => Some(number),
            Arg::Value(id) if matches!(self.values[id].op, Op::Constant | Op::Immediate) => {
                self.constant(self.values[id].args[0])
            }
            Arg::Value(_) => None,
        }
    }

    /// The value and the factor, if `id` is a product that an x86 address can hold.
    pub fn scaled(&self, id: Id) -> Option<(Id, i64)> {
        let Definition { op: Op::Mul, args } = &self.values[id] else { return None };
        let (Arg::Value(index), Some(factor @ (2 | 4 | 8))) = (args[0], self.constant(args[1]))
        else {
            return None;
        };
        Some((index, factor))
    }

    /// What the result needs, each value after its operands.
    pub fn schedule(&self) -> Vec<Id> {
        fn visit(formula: &Formula, id: Id, order: &mut Vec<Id>) {
            if !order.contains(&id) {
                for arg in &formula.values[id].args {
                    if let Arg::Value(operand) = *arg {
                        visit(formula, operand, order);
                    }
                }
                order.push(id);
            }
        }
        let mut order = Vec::new();
        visit(self, self.result, &mut order);
        order
    }

    /// The result before selection.
    pub fn evaluate(&self, arguments: [i64; 2]) -> i64 {
        let mut results: Vec<i64> = Vec::new();
        for Definition { op, args } in &self.values {
            let arg = |index: usize| match args[index] {
                Arg::Value(id) => results[id],
                Arg::Number(number) => number,
            };
            results.push(match op {
                Op::Argument => arguments[arg(0) as usize],
                Op::Add => arg(0).wrapping_add(arg(1)),
                Op::Sub => arg(0).wrapping_sub(arg(1)),
                Op::Mul => arg(0).wrapping_mul(arg(1)),
                Op::And => arg(0) & arg(1),
                Op::Xor => arg(0) ^ arg(1),
                _ => arg(0),
            });
        }
        results[self.result]
    }

    /// The names of the machine instructions.
    pub fn listing(&self) -> String {
        let ops = self.schedule().into_iter().map(|id| self.values[id].op);
        Vec::from_iter(ops.filter(|&op| op as u32 >= Op::MOV_RI as u32).map(|op| format!("{op:?}")))
            .join(" ")
    }
}

/// Converts between our ids and the handles of either format.
pub trait Handle: Copy {
    fn from_id(id: Id) -> Self;
    fn id(self) -> Id;
}

impl<H: Handle> Walk<H> for Formula {
    fn bottom_up(&self) -> Vec<H> {
        self.schedule().into_iter().rev().map(H::from_id).collect()
    }

    /// What the result does not need is never encoded, so there is nothing to take out.
    fn remove_if_unused(&mut self, value: H) -> bool {
        !self.schedule().contains(&value.id())
    }

    fn is_generic(&self, value: H) -> bool {
        (Op::Constant as u32..Op::MOV_RI as u32).contains(&(self.values[value.id()].op as u32))
    }
}
