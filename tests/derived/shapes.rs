//! Random programs in three shapes of IR, none of which is converted, mean the same as their machine code.

use fastrand::Rng;
use matchjit::{
    Engine,
    machine::Instruction,
    record::{Function, Selector},
    regalloc::{Edges, Step},
};

use crate::simulator::{Outcome, allocated, run};

const ARGUMENTS: [u64; 3] = [5, 1 << 40, u64::MAX - 6];

#[derive(Clone, Copy)]
enum Source {
    Value(u32),
    Constant(u64),
}

#[derive(Clone, Copy, PartialEq)]
enum Op {
    Add,
    Sub,
    Mul,
    And,
    Or,
    Shl,
    Div,
    Rem,
    Less,
    AtLeast,
}

/// How a front end writes one of the IRs. Each method returns the index of its last instruction.
trait Front: matchjit::Ir + Sized {
    fn argument(insts: &mut Vec<Self>, number: u8) -> u32;
    /// A comparison is extended to 64 bits.
    fn binary(insts: &mut Vec<Self>, op: Op, a: Source, b: Source) -> u32;
    fn load(insts: &mut Vec<Self>, address: Source, offset: i32) -> u32;
    fn store(insts: &mut Vec<Self>, address: Source, offset: i32, value: Source) -> u32;
    fn exit(insts: &mut Vec<Self>, value: Source) -> u32;
}

fn push<I>(insts: &mut Vec<I>, inst: I) -> u32 {
    insts.push(inst);
    insts.len() as u32 - 1
}

/// A program, and what it does.
fn program<I: Front>(seed: u64) -> (Vec<I>, Outcome) {
    let (mut rng, mut insts, mut outcome) = (Rng::with_seed(seed), Vec::new(), Outcome::default());
    let mut values = Vec::from_iter(
        (0..)
            .zip(ARGUMENTS)
            .map(|(number, value)| (Source::Value(I::argument(&mut insts, number)), value)),
    );
    for _ in 0..rng.usize(..40) {
        let mut source = || match (
            rng.usize(..8),
            [0, 1, 127, 128, 200, -128, -129, i64::MIN][rng.usize(..8)] as u64,
        ) {
            (0 | 1, constant) => (Source::Constant(constant), constant),
            (2..5, _) => values[values.len() - 1],
            _ => values[rng.usize(..values.len())],
        };
        let ((a, x), (b, y), offset) =
            (source(), source(), [0, 0, 8, -128, 128, i32::MIN][rng.usize(..6)]);
        let (op, value) = match rng.usize(..16) {
            0..3 => {
                values.push((
                    Source::Value(I::load(&mut insts, a, offset)),
                    outcome.load(x.wrapping_add(offset as u64)),
                ));
                continue;
            }
            3 | 4 => {
                I::store(&mut insts, a, offset, b);
                outcome.accesses.push((x.wrapping_add(offset as u64), Some(y)));
                continue;
            }
            5 => (Op::Sub, x.wrapping_sub(y)),
            6 => (Op::Mul, x.wrapping_mul(y)),
            7 => (Op::And, x & y),
            8 => (Op::Or, x | y),
            9 => (Op::Shl, x << (y % 64)),
            10 if y != 0 => (Op::Div, x / y),
            11 if y != 0 => (Op::Rem, x % y),
            12 => (Op::Less, ((x as i64) < y as i64).into()),
            13 => (Op::AtLeast, (x >= y).into()),
            _ => (Op::Add, x.wrapping_add(y)),
        };
        values.push((Source::Value(I::binary(&mut insts, op, a, b)), value));
    }
    let (last, result) = values[values.len() - 1];
    I::exit(&mut insts, last);
    (insts, Outcome { result, ..outcome })
}

/// `allocates` says whether an instruction defines each argument, as an allocator needs.
fn keeps_meaning<I: Front, M: Instruction>(selectors: [Selector<I, M>; 3], allocates: bool) {
    let mut opcodes = std::collections::BTreeSet::new();
    for seed in 0..300 {
        let (insts, expected) = program::<I>(seed);
        let function = Function::new(&insts);
        let [linked, compiled, interpreted] = selectors.each_ref().map(|selector| {
            let mut code = Vec::new();
            (
                selector
                    .select(&function, &mut code)
                    .unwrap_or_else(|error| panic!("seed {seed}: {error}")),
                code,
            )
        });
        assert!(linked == interpreted && compiled == interpreted, "seed {seed}");
        let (registers, code) = linked;
        assert_eq!(
            run(&Vec::from_iter(code.iter().copied().map(Step::Inst)), &ARGUMENTS),
            expected,
            "seed {seed}: {code:#?}"
        );
        if allocates {
            assert_eq!(
                run(&allocated(&Edges::of(&function), &code, registers), &ARGUMENTS),
                expected,
                "seed {seed}"
            );
        }
        opcodes.extend(code.iter().map(|inst| format!("{:?}", inst.opcode())));
    }
    assert!(
        ["ADDI", "ADDM", "MADD", "MOV", "SET", "REM"].iter().all(|&name| opcodes.contains(name)),
        "{opcodes:?}"
    );
}

macro_rules! selectors {
    ($target:ident) => {{
        let built = |engine| {
            crate::$target::builder(&crate::$target::gisel()).engine(engine).build().unwrap()
        };
        [crate::$target::selector(), built(Engine::Jit), built(Engine::Interp)]
    }};
}

mod with_payloads {
    use super::*;
    use crate::ir::payloads::*;
    const I64: TyIdx = TyIdx(2);

    fn value(insts: &mut Vec<Inst>, source: Source) -> InstIdx {
        InstIdx(match source {
            Source::Value(index) => index,
            Source::Constant(word) => {
                push(insts, Inst::Const(Const { ty: I64, number: Number::Word(word) }))
            }
        })
    }

    impl Front for Inst {
        fn argument(insts: &mut Vec<Self>, number: u8) -> u32 {
            push(insts, Self::Argument(I64, number.into()))
        }

        fn binary(insts: &mut Vec<Self>, op: Op, a: Source, b: Source) -> u32 {
            let (lhs, rhs) = (value(insts, a), value(insts, b));
            let variants = [
                Self::Add,
                Self::Sub,
                Self::Mul,
                Self::And,
                Self::Or,
                Self::Shl,
                Self::Div,
                Self::Rem,
            ];
            if let Some(variant) = variants.get(op as usize) {
                return push(insts, variant(Pair { ty: I64, lhs, rhs, _no_wrap: true }));
            }
            let predicate =
                if op == Op::Less { Predicate::SignedLess } else { Predicate::UnsignedAtLeast };
            let value = InstIdx(push(insts, Self::Compare(Compare { predicate, lhs, rhs })));
            push(insts, Self::Extend(Extend { ty: I64, value }))
        }

        fn load(insts: &mut Vec<Self>, address: Source, offset: i32) -> u32 {
            let pointer = value(insts, address);
            push(insts, Self::Load(Load { ty: I64, pointer, offset }))
        }

        fn store(insts: &mut Vec<Self>, address: Source, offset: i32, stored: Source) -> u32 {
            let (pointer, value) = (value(insts, address), value(insts, stored));
            push(insts, Self::Store(Store { pointer, value, offset }))
        }

        fn exit(insts: &mut Vec<Self>, result: Source) -> u32 {
            let result = value(insts, result);
            push(insts, Self::Exit(result))
        }
    }

    #[test]
    fn variants_that_hold_structs() {
        keeps_meaning::<Inst, _>(selectors!(payloads), true);
    }
}

mod with_operands {
    use super::*;
    use crate::ir::operands::*;

    fn operand(source: Source) -> Opnd {
        match source {
            Source::Value(index) => Opnd::Value(index as usize),
            Source::Constant(word) => word.try_into().map_or(Opnd::Imm(word as i64), Opnd::Byte),
        }
    }

    impl Front for Insn {
        fn argument(insts: &mut Vec<Self>, number: u8) -> u32 {
            push(insts, Self::Argument { number })
        }

        fn binary(insts: &mut Vec<Self>, op: Op, a: Source, b: Source) -> u32 {
            let (left, right) = (operand(a), operand(b));
            let inst = match op {
                Op::Add => Self::Add { left, right },
                Op::Sub => Self::Sub { left, right },
                Op::Mul => Self::Mul { left, right },
                Op::And => Self::And { left, right },
                Op::Or => Self::Or { left, right },
                Op::Shl => Self::Shift { count: right, operand: left },
                Op::Div => Self::Div { left, right },
                Op::Rem => Self::Rem { left, right },
                Op::Less => Self::Extend {
                    operand: Opnd::Value(push(insts, Self::Less { left, right }) as usize),
                },
                Op::AtLeast => Self::Extend {
                    operand: Opnd::Value(push(insts, Self::AtLeast { left, right }) as usize),
                },
            };
            push(insts, inst)
        }

        fn load(insts: &mut Vec<Self>, address: Source, disp: i32) -> u32 {
            push(insts, Self::Load { base: operand(address), disp })
        }

        fn store(insts: &mut Vec<Self>, address: Source, disp: i32, value: Source) -> u32 {
            push(insts, Self::Store { base: operand(address), disp, source: operand(value) })
        }

        fn exit(insts: &mut Vec<Self>, value: Source) -> u32 {
            push(insts, Self::Return { operand: operand(value) })
        }
    }

    #[test]
    fn operands_that_are_enums() {
        keeps_meaning::<Insn, _>(selectors!(operands), true);
    }
}

mod with_arrays {
    use super::*;
    use crate::ir::arrays::{Opcode::*, *};

    fn add(insts: &mut Vec<Inst>, opcode: Opcode, sources: &[Source]) -> u32 {
        let args = std::array::from_fn(|position| match sources.get(position) {
            Some(&Source::Value(index)) => {
                insts[index as usize].use_count += 1;
                Arg::Inst(index)
            }
            Some(&Source::Constant(word)) => Arg::U64(word),
            None => Arg::Void,
        });
        push(insts, Inst { opcode, use_count: 0, args })
    }

    fn displaced(insts: &mut Vec<Inst>, address: Source, offset: i32) -> Source {
        if offset == 0 {
            address
        } else {
            Source::Value(add(insts, Add64, &[address, Source::Constant(offset as u64)]))
        }
    }

    impl Front for Inst {
        fn argument(insts: &mut Vec<Self>, _: u8) -> u32 {
            add(insts, Argument, &[])
        }

        fn binary(insts: &mut Vec<Self>, op: Op, a: Source, b: Source) -> u32 {
            let opcode = [Add64, Sub64, Mul64, And64, Or64, Shl64, Div64, Rem64, Less64, AtLeast64]
                [op as usize];
            let value = add(insts, opcode, &[a, b]);
            if matches!(op, Op::Less | Op::AtLeast) {
                add(insts, Extend32, &[Source::Value(value)])
            } else {
                value
            }
        }

        fn load(insts: &mut Vec<Self>, address: Source, offset: i32) -> u32 {
            let address = displaced(insts, address, offset);
            add(insts, Read64, &[address])
        }

        fn store(insts: &mut Vec<Self>, address: Source, offset: i32, value: Source) -> u32 {
            let address = displaced(insts, address, offset);
            add(insts, Write64, &[address, value])
        }

        fn exit(insts: &mut Vec<Self>, value: Source) -> u32 {
            add(insts, Return, &[value])
        }
    }

    #[test]
    fn a_struct_with_an_array_of_operands() {
        keeps_meaning::<Inst, _>(selectors!(arrays), false);
    }
}
