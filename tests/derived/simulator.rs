//! Runs the instructions of `machine.td`, before or after their registers are allocated.

use std::collections::HashMap;

use matchjit::{
    machine::{Condition, Instruction, Named, Operand, Reg},
    regalloc::{Allocator, Edges, Location, Step},
};

/// What a clobbered register holds.
const JUNK: u64 = 0xdead_0000_beef;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub result: u64,
    /// The address of each access, with the value if it is a store.
    pub accesses: Vec<(u64, Option<u64>)>,
}

impl Outcome {
    pub fn load(&mut self, address: u64) -> u64 {
        let stored =
            self.accesses.iter().rev().find_map(|access| access.1.filter(|_| access.0 == address));
        self.accesses.push((address, None));
        stored.unwrap_or(address.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

/// Where a register's contents are. A part of a register is where the whole is.
fn place<M: Instruction>(reg: Reg) -> String {
    reg.physical().map_or_else(
        || format!("{reg:?}"),
        |own| format!("{:?}", M::Register::ALL[own]).replace('E', "R"),
    )
}

pub fn allocated<M: Instruction>(edges: &Edges, code: &[M], registers: u32) -> Vec<Step<M>> {
    let all = Vec::from_iter(
        M::Register::ALL.iter().copied().filter(|own| format!("{own:?}").starts_with(['R', 'V'])),
    );
    let mut steps = Vec::new();
    Allocator::new(&all, &[]).unwrap().allocate(edges, code, registers, &mut steps).unwrap();
    steps
}

/// `CALL` gives `R0 - R1`. Virtual registers below the number of arguments start with those.
pub fn run<M: Instruction>(steps: &[Step<M>], arguments: &[u64]) -> Outcome {
    let mut state = HashMap::<_, _>::from_iter(
        (0..).map(|number| place::<M>(Reg::new(number))).zip(arguments.iter().copied()),
    );
    let (mut outcome, mut flags, mut next) = (Outcome::default(), None, 0);
    let at = |location| match location {
        Location::Register(register) => format!("{register:?}"),
        Location::Slot(slot) => format!("slot {slot}"),
    };
    loop {
        next += 1;
        let inst = match steps[next - 1] {
            Step::Inst(inst) => inst,
            Step::Move { from, to } => {
                state.insert(at(to), state[&at(from)]);
                continue;
            }
        };
        let operand = |name| inst.operands().find(|own| own.0 == name).map(|own| own.1);
        let get = |name| match operand(name) {
            Some(Operand::Register(own)) if own.reg != Reg::NONE => state[&place::<M>(own.reg)],
            Some(Operand::Immediate(number)) => number as u64,
            Some(Operand::Block(block)) => block.0.into(),
            _ => 0,
        };
        let holds = || match (operand("cc"), flags.expect("the flags were clobbered")) {
            (Some(Operand::Condition(condition)), (a, b)) => compare(condition, a, b),
            _ => unreachable!(),
        };
        let (a, b, name) = (get("a"), get("b"), format!("{:?}", inst.opcode()));
        let (address, mut second) =
            (get("base").wrapping_add(get("index")).wrapping_add(get("disp")), 0);
        let result = match &*name {
            "ARGUMENT" => arguments[b as usize],
            "MOV" | "MOVW" => b,
            "MOV32" => a & 0xffff_ffff,
            "COPY" | "EXTRACT_SUBREG" | "SUBREG_TO_REG" | "INSERT_SUBREG" => get("src"),
            "ADD" | "ADDI" => a.wrapping_add(b),
            "ADDO" => {
                second = a.checked_add(b).is_none().into();
                a.wrapping_add(b)
            }
            "SUB" => a.wrapping_sub(b),
            "MUL" => a.wrapping_mul(b),
            "MADD" => a.wrapping_mul(b).wrapping_add(get("c")),
            "AND" => a & b,
            "OR" => a | b,
            "SHL" => a << (b % 64),
            "SHLCL" => a << (state["R1"] % 32),
            "DIV" => a / b,
            "REM" => a % b,
            "ADDM" => a.wrapping_add(outcome.load(address)),
            "LD" => outcome.load(address),
            "SET" => holds().into(),
            "ST" => {
                outcome.accesses.push((address, Some(a)));
                0
            }
            "JMP" | "JCC" => {
                let is_target = |step: &Step<M>| matches!(step, Step::Inst(own) if own.to_string() == format!("LABEL bb{}", get("to")));
                if name == "JMP" || holds() {
                    next = steps.iter().position(is_target).unwrap();
                }
                0
            }
            "RET" => return Outcome { result: a, ..outcome },
            "CALL" => state["R0"].wrapping_sub(state["R1"]),
            "CMP" | "TEST" | "LABEL" | "IMPLICIT_DEF" => 0,
            _ => panic!("{inst} is not simulated"),
        };
        check_constraints(&inst);
        for register in inst.implicit_defs().map(|own| format!("{own:?}")) {
            if register == "FLAGS" {
                flags = [("CMP", (a, b)), ("TEST", (a & 0xffff_ffff, 0))]
                    .iter()
                    .find(|own| own.0 == name)
                    .map(|own| own.1);
            }
            state.insert(register, JUNK);
        }
        state.extend((name == "CALL").then(|| ("R0".into(), result)));
        state.extend(
            inst.registers()
                .filter(|own| own.is_def)
                .map(|own| place::<M>(own.reg))
                .zip([result, second]),
        );
    }
}

fn compare(condition: Condition, a: u64, b: u64) -> bool {
    match condition {
        Condition::Eq => a == b,
        Condition::Ne => a != b,
        Condition::Slt => (a as i64) < b as i64,
        Condition::Sgt => a as i64 > b as i64,
        Condition::Uge => a >= b,
        Condition::Ule => a <= b,
        _ => panic!("{condition} is not simulated"),
    }
}

/// Once registers are physical, they are as the `.td` file wants them.
fn check_constraints<M: Instruction>(inst: &M) {
    let operands = Vec::from_iter(inst.operands().map(|own| own.1));
    let reads =
        |reg| inst.registers().any(|own| !own.is_def && place::<M>(own.reg) == place::<M>(reg));
    for own in inst.registers().filter(|own| own.reg.physical().is_some()) {
        assert!(
            own.fixed.is_none_or(|fixed| own.reg.physical() == Some(fixed.position())),
            "{inst}"
        );
        assert!(
            own.tied_to.is_none_or(
                |to| matches!(operands[to], Operand::Register(other) if other.reg == own.reg)
            ),
            "{inst}"
        );
        assert!(!own.is_early_clobber || !reads(own.reg), "{inst}");
        let is_clobbered =
            inst.implicit_defs().any(|other| Some(other.position()) == own.reg.physical());
        assert!(!is_clobbered || own.fixed.is_some(), "{inst}");
    }
}
