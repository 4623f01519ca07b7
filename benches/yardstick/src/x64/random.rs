//! Random functions that look like compiled C: blocks of assignments, stores and branches, without dead code.

use super::ir::{BinOp::*, Ty::*, *};

/// A function in the making.
struct Maker {
    f: Func,
    /// The state of a xorshift generator, which is never 0.
    state: u64,
    /// For each type, the values that stand for variables, newest last.
    variables: [Vec<Value>; 4],
}

impl Maker {
    fn below(&mut self, limit: u64) -> u64 {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 7;
        self.state ^= self.state << 17;
        (self.state >> 11) % limit
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len() as u64) as usize]
    }

    fn put(&mut self, inst: Inst, reads: &[Value]) -> Value {
        reads.iter().for_each(|value| self.f.uses[value.0 as usize] += 1);
        self.f.insts.push(inst);
        self.f.uses.push(0);
        Value(self.f.insts.len() as u32 - 1)
    }

    fn constant(&mut self, ty: Ty, value: i64) -> Value {
        self.put(Inst::Const { ty, value }, &[])
    }

    fn any_constant(&mut self, ty: Ty) -> Value {
        let value = match self.below(20) {
            0..=7 => self.pick(&[0, 0, 1, 1, -1, 255, 65535]),
            8..=17 => self.below(64) as i64,
            _ => self.below(if ty == I64 { 1 << 33 } else { 1 << 30 }) as i64,
        };
        self.constant(ty, value)
    }

    fn variable(&mut self, ty: Ty) -> Value {
        let count = self.variables[ty as usize].len();
        let back = self.below(count.min(6) as u64) as usize;
        self.variables[ty as usize][count - 1 - back]
    }

    fn binary(&mut self, op: BinOp, ty: Ty, a: Value, b: Value) -> Value {
        self.put(Inst::Binary { op, ty, a, b }, &[a, b])
    }

    fn with_constant(&mut self, op: BinOp, ty: Ty, a: Value, constant: i64) -> Value {
        let b = self.constant(ty, constant);
        self.binary(op, ty, a, b)
    }

    fn address(&mut self) -> (Value, i32) {
        let (base, index) = (self.variable(I64), self.variable(I64));
        let offset = if self.below(3) == 0 { 0 } else { 4 * self.below(64) as i32 };
        let address = match self.below(20) {
            0..=12 => base,
            13 => self.with_constant(Add, I64, base, 1024),
            14..=16 => self.binary(Add, I64, base, index),
            _ => {
                let scale = 1 + self.below(3) as i64;
                let scaled = self.with_constant(Shl, I64, index, scale);
                self.binary(Add, I64, base, scaled)
            }
        };
        (address, offset)
    }

    fn load(&mut self, how: Read, ty: Ty, (address, offset): (Value, i32)) -> Value {
        self.put(Inst::Load { how, ty, address, offset }, &[address])
    }

    fn any_load(&mut self, how: Read, ty: Ty) -> Value {
        let at = self.address();
        self.load(how, ty, at)
    }

    fn store(&mut self, how: Write, ty: Ty, value: Value, (address, offset): (Value, i32)) {
        self.put(Inst::Store { how, ty, address, value, offset }, &[address, value]);
    }

    /// A constant `percent` times in 100, and else an expression.
    fn right_side(&mut self, ty: Ty, depth: u32, percent: u64) -> Value {
        if matches!(ty, I32 | I64) && self.below(100) < percent {
            self.any_constant(ty)
        } else {
            self.expression(ty, depth)
        }
    }

    fn comparison(&mut self) -> Value {
        let ty = self.pick(&[I32, I32, I32, I32, I32, I32, I64, I64, I64, I64, I64, F32, F64]);
        let (a, b) = (self.expression(ty, 1), self.right_side(ty, 1, 55));
        let (cond, float) = (
            self.pick(&[Cond::Eq, Cond::Ne, Cond::LtS, Cond::LtU, Cond::LeS, Cond::LeU]),
            self.pick(&[FloatCond::Eq, FloatCond::Lt, FloatCond::Le]),
        );
        self.put(
            if matches!(ty, I32 | I64) {
                Inst::Compare { cond, ty, a, b }
            } else {
                Inst::FloatCompare { cond: float, ty, a, b }
            },
            &[a, b],
        )
    }

    fn test(&mut self) -> Value {
        if self.below(6) == 0 { self.variable(I32) } else { self.comparison() }
    }

    fn conversion(&mut self, ty: Ty, depth: u32) -> Value {
        use Cast::*;
        let (op, from) = match ty {
            I32 => self.pick(&[
                (Wrap, I64),
                (Wrap, I64),
                (Wrap, I64),
                (Wrap, I64),
                (ToInt, F32),
                (ToInt, F64),
                (Bits, F32),
            ]),
            I64 => self.pick(&[
                (Sext, I32),
                (Sext, I32),
                (Zext, I32),
                (Zext, I32),
                (ToInt, F32),
                (ToInt, F64),
                (Bits, F64),
            ]),
            F32 => self.pick(&[(Demote, F64), (ToFloat, I32), (ToFloat, I64), (Bits, I32)]),
            F64 => self.pick(&[(Promote, F32), (ToFloat, I32), (ToFloat, I64), (Bits, I64)]),
        };
        let a = self.expression(from, depth);
        self.put(Inst::Convert { op, ty, from, a }, &[a])
    }

    /// One of the forms that has an instruction of its own.
    fn idiom(&mut self, ty: Ty, depth: u32) -> Value {
        let (a, bits) = (self.expression(ty, depth), if ty == I32 { 32 } else { 64 });
        match self.below(4) {
            0 => {
                let zero = self.constant(ty, 0);
                self.binary(Sub, ty, zero, a)
            }
            1 => {
                let amount = bits - self.pick(&[8, 16]);
                let high = self.with_constant(Shl, ty, a, amount);
                self.with_constant(Sar, ty, high, amount)
            }
            form => {
                let (op, b) = if form == 2 { (Add, a) } else { (Xor, self.variable(ty)) };
                let changed = self.with_constant(op, ty, a, -1);
                self.binary(And, ty, changed, b)
            }
        }
    }

    /// An expression of at most `depth` levels, not counting addresses and comparisons.
    fn expression(&mut self, ty: Ty, depth: u32) -> Value {
        if depth == 0 || self.below(100) < 25 {
            return self.variable(ty);
        }
        let (depth, is_float) = (depth - 1, matches!(ty, F32 | F64));
        let (op, percent) = match self.below(100) {
            0..=22 => return self.any_load(Read::Whole, ty),
            23..=28 => return self.conversion(ty, depth),
            29..=30 => {
                use UnOp::*;
                let op = self.pick(if is_float {
                    &[Sqrt, Neg, Abs, Ceil, Floor, Round]
                } else {
                    &[Clz, Ctz, Popcnt, Bswap]
                });
                let a = self.expression(ty, depth);
                return self.put(Inst::Unary { op, ty, a }, &[a]);
            }
            _ if is_float => {
                (self.pick(&[FAdd, FAdd, FAdd, FSub, FSub, FMul, FMul, FMul, FDiv, FMin, FMax]), 0)
            }
            31..=36 => {
                use Read::*;
                let how = self
                    .pick(&[U8, U8, U8, S8, U16, S16, U32, S32][..if ty == I32 { 6 } else { 8 }]);
                return self.any_load(how, ty);
            }
            37..=38 => return self.idiom(ty, depth),
            39..=42 => {
                let (a, b, test) = (self.expression(ty, depth), self.variable(ty), self.test());
                return self.put(Inst::Select { ty, test, a, b }, &[test, a, b]);
            }
            43..=44 if ty == I32 => return self.comparison(),
            43..=68 => (Add, 50),
            69..=74 => (Sub, 15),
            75..=81 => (And, 75),
            82..=89 => (self.pick(&[Or, Xor, Mul]), 25),
            90..=98 => (self.pick(&[Shl, Shl, Shl, Shr, Shr, Sar, Rotl, Rotr]), 85),
            _ => (self.pick(&[DivS, DivU, RemS, RemU]), 30),
        };
        let (a, b) = (self.expression(ty, depth), self.right_side(ty, depth, percent));
        self.binary(op, ty, a, b)
    }

    fn statement(&mut self) {
        let ty = self.pick(&[I32, I32, I32, I32, I32, I32, I64, I64, I64, I64, I64, I64, F32, F64]);
        match self.below(10) {
            0 if matches!(ty, I32 | I64) => {
                let (other, at, op) = (
                    self.right_side(ty, 1, 50),
                    self.address(),
                    self.pick(&[Add, Add, Sub, And, Or, Xor]),
                );
                let old = self.load(Read::Whole, ty, at);
                let new = self.binary(op, ty, old, other);
                self.store(Write::Whole, ty, new, at);
            }
            0..=4 => {
                use Write::*;
                let how = self.pick(
                    &[Whole, Whole, Whole, Whole, Whole, Whole, Low8, Low16, Low32]
                        [..[8, 9, 1, 1][ty as usize]],
                );
                let (value, at) = (self.right_side(ty, 3, 25), self.address());
                self.store(how, ty, value, at);
            }
            _ => {
                let value = self.expression(ty, 3);
                self.variables[ty as usize].push(value);
            }
        }
    }

    /// Stores each value from `start` on that nothing reads.
    fn use_all(&mut self, start: usize) {
        for ty in [I32, I64, F32, F64] {
            for value in self.variables[ty as usize]
                .clone()
                .into_iter()
                .rev()
                .take_while(|value| value.0 as usize >= start)
            {
                if self.f.uses[value.0 as usize] == 0
                    && !matches!(self.f.insts[value.0 as usize], Inst::Param { .. })
                {
                    let at = self.address();
                    self.store(Write::Whole, ty, value, at);
                }
            }
        }
    }

    fn start_block(&mut self, block: u32, parameters: &[Ty]) {
        self.put(Inst::Label { block: Block(block) }, &[]);
        for &ty in parameters {
            let value = self.put(Inst::Param { ty }, &[]);
            self.variables[ty as usize].push(value);
        }
    }
}

/// A function of about `size` instructions. The same seed always gives the same one.
pub fn function(size: usize, seed: u64) -> Func {
    let mut m = Maker {
        f: Func::default(),
        state: seed.wrapping_mul(0x9E3779B97F4A7C15) | 1,
        variables: Default::default(),
    };
    m.start_block(0, &[I64, I64, I64, I32, I32, F32, F64]);
    for next in 1.. {
        let start = m.f.insts.len();
        (0..1 + m.below(5)).for_each(|_| m.statement());
        m.use_all(start);
        if m.f.insts.len() >= size {
            break;
        }
        if m.below(3) != 0 {
            let (test, no) = (m.test(), Block(m.below(next.into()) as u32));
            m.put(Inst::BrIf { test, yes: Block(next), no }, &[test]);
            m.start_block(next, &[]);
        } else {
            let types = &[I32, I64, I32][..m.below(4) as usize];
            let values = Vec::from_iter(types.iter().map(|&ty| m.variable(ty)));
            let arguments = List { start: m.f.pool.len() as u32, len: values.len() as u32 };
            m.f.pool.extend(values.iter().map(|value| value.0));
            m.put(Inst::Jump { to: Block(next), arguments }, &values);
            m.start_block(next, types);
        }
    }
    let value = m.variable(I64);
    m.put(Inst::Return { value }, &[value]);
    m.f
}
