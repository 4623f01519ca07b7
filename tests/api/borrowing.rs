//! A stored selector, over a context that borrows its input and its output.

use std::panic::{AssertUnwindSafe, catch_unwind};

use matchjit::{
    Borrowing, BorrowingSelector, BuildError, Engine, Fault, Inc,
    gisel::{self, Inst, Ir, Llt, NewOperand, Operand, Reg, Type},
};

const OPCODES: [&str; 7] = ["G_CONSTANT", "G_ADD", "G_MUL", "ADD", "ADDI", "MUL", "FMA"];
const CONSTANT: u32 = 0;
const ADD: u32 = 1;

/// An opcode and its operands. Instruction N of the input defines register N.
type Instruction = (u32, Vec<Operand>);

struct Lower<'a> {
    input: &'a [Instruction],
    output: &'a mut Vec<Instruction>,
    /// The last instruction that may be folded.
    limit: &'a i64,
}

impl Ir for Lower<'_> {
    fn opcode(&self, inst: Inst) -> u32 {
        self.input[inst.index()].0
    }
    fn operand_count(&self, inst: Inst) -> u32 {
        self.input[inst.index()].1.len() as u32
    }
    fn operand(&self, inst: Inst, index: u16) -> Option<Operand> {
        self.input[inst.index()].1.get(usize::from(index)).copied()
    }
    fn reg_type(&self, _: Reg) -> Type {
        Llt::scalar(64).into()
    }
    fn def(&self, reg: Reg) -> Option<Inst> {
        Some(Inst::from_index(reg.0 as usize))
    }
    fn use_count(&self, _: Reg) -> u32 {
        1
    }
    fn holds_constant(&self, _: Inst, _: u16, _: i64, _: bool) -> bool {
        false
    }
    fn is_safe_to_fold(&self, inst: Inst, _: Inst) -> bool {
        inst.index() as i64 <= *self.limit
    }
    fn build(&mut self, _: Inst, opcode: u32) -> Inst {
        self.output.push((opcode, Vec::new()));
        Inst::from_index(self.output.len() - 1)
    }
    fn new_reg(&mut self, _: Type) -> Reg {
        unreachable!("no rule has a temporary")
    }
    fn set_opcode(&mut self, inst: Inst, opcode: u32) {
        self.output.push((opcode, self.input[inst.index()].1.clone()));
    }
    fn add(&mut self, out: Inst, operand: NewOperand) {
        let NewOperand::Imm(value) = operand else { unreachable!("rules copy their registers") };
        self.output[out.index()].1.push(Operand::Imm(value));
    }
    fn copy(&mut self, out: Inst, from: Inst, index: u16) -> Result<(), Fault> {
        let operand = self.operand(from, index).ok_or_else(|| Fault::new("no such operand"))?;
        self.output[out.index()].1.push(operand);
        Ok(())
    }
    fn erase(&mut self, _: Inst) {}
}

struct Lowering;

impl Borrowing for Lowering {
    type Hooks<'a> = gisel::Hooks<Lower<'a>>;
}

/// It has no lifetime, and is built before any function exists.
struct Compiler {
    selector: BorrowingSelector<Lowering>,
}

impl Compiler {
    fn new(engine: Engine) -> Result<Self, BuildError> {
        let inc = Inc::parse(include_str!("../../api/guide/ToyGenGlobalISel.inc")).unwrap();
        let selector = BorrowingSelector::new(|_| {
            gisel::Selector::builder(&inc)
                .symbols(|symbol| {
                    let position = OPCODES.iter().position(|&name| name == symbol.name);
                    Some(position.unwrap_or(0) as u32)
                })
                .engine(engine)
                .build()
        })?;
        Ok(Self { selector })
    }

    /// The opcode for `%0 + %right`, where `%1` is `value`. All that it borrows is local.
    fn sum(&self, right: u32, value: i64, limit: i64) -> &'static str {
        let reg = |number| Operand::Reg(Reg(number));
        let input = [
            (u32::MAX, vec![reg(0)]),
            (CONSTANT, vec![reg(1), Operand::Constant { signed: value, unsigned: None }]),
            (ADD, vec![reg(2), reg(0), reg(right)]),
        ];
        let mut output = Vec::new();
        let mut lower = Lower { input: &input, output: &mut output, limit: &limit };
        self.selector.get().select(&mut lower, Inst::from_index(2)).unwrap().unwrap();
        OPCODES[output[0].0 as usize]
    }
}

#[test]
fn one_selector_serves_many_borrows_on_many_threads() {
    for engine in [Engine::Jit, Engine::Interp] {
        let compiler = Compiler::new(engine).unwrap();
        let work = || {
            assert_eq!(compiler.sum(1, 127, 9), "ADDI");
            assert_eq!(compiler.sum(1, 128, 9), "ADD");
            assert_eq!(compiler.sum(1, 127, 0), "ADD");
        };
        work();
        std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(work)));
    }
}

#[test]
fn a_panic_in_one_borrow_leaves_the_selector_usable() {
    for engine in [Engine::Jit, Engine::Interp] {
        let compiler = Compiler::new(engine).unwrap();
        assert_eq!(compiler.sum(1, 1, 9), "ADDI");
        // There is no instruction 50, so the host's own index panics.
        assert!(catch_unwind(AssertUnwindSafe(|| compiler.sum(50, 1, 9))).is_err());
        assert_eq!(compiler.sum(1, 1, 9), "ADDI");
    }
}
