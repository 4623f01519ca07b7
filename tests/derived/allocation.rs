//! Functions with loops, calls and fixed registers keep their meaning through regalloc2.

use matchjit::{
    record::Function,
    regalloc::{Allocator, Edges, Error, Step},
};

use crate::{
    features::{V, select},
    ir::operators::{Block, Cast, Cond, Inst, Inst::*, Op::*, Ty::*},
    operators::{MachineInst, Register},
    simulator::{allocated, run},
};

fn steps(insts: &[Inst]) -> Vec<Step<MachineInst>> {
    let (registers, code) = select(insts).unwrap();
    allocated(&Edges::of(&Function::new(insts)), &code, registers)
}

#[test]
fn a_loop_whose_parameters_change_places() {
    let euclid = steps(&[
        Argument(0),
        Argument(1),
        Jump(Block(1), vec![V[0], V[1]]),
        Label(Block(1)),
        Param(I64),
        Param(I64),
        Const(I64, 0),
        Compare(Cond::Eq, V[5], V[6]),
        BrIf(V[7], Block(2), Vec::new()),
        Binary(Rem, I64, V[4], V[5]),
        Jump(Block(1), vec![V[5], V[9]]),
        Label(Block(2)),
        Return(V[4]),
    ]);
    assert_eq!(
        [[84, 36], [17, 0], [35, 64]].map(|arguments| run(&euclid, &arguments).result),
        [12, 17, 1]
    );
}

#[test]
fn values_outlive_a_call_and_a_count_goes_in_its_register() {
    let call = |a, b| Call { _name: "subtract".into(), arguments: vec![a, b] };
    let code = steps(&[
        Argument(0),
        Argument(1),
        Argument(2),
        call(V[1], V[0]),
        call(V[2], V[3]),
        Convert(Cast::Cut, V[4]),
        Convert(Cast::Cut, V[0]),
        Binary(Shl, I32, V[5], V[6]),
        Convert(Cast::Zero, V[7]),
        Binary(Add, I64, V[8], V[1]),
        Binary(Mul, I64, V[9], V[2]),
        Binary(Sub, I64, V[10], V[3]),
        Return(V[11]),
    ]);
    assert_eq!(run(&code, &[3, 10, 100]).result, (((100 - 7) << 3) + 10) * 100 - 7);
    assert!(code.iter().all(|step| !matches!(step, Step::Inst(MachineInst::COPY { .. }))));
}

#[test]
fn an_overflow_feeds_a_branch() {
    let saturating = steps(&[
        Argument(0),
        Argument(1),
        AddChecked(V[0], V[1]),
        Carry(V[2]),
        BrIf(V[3], Block(1), Vec::new()),
        Return(V[2]),
        Label(Block(1)),
        Const(I64, -1),
        Return(V[7]),
    ]);
    assert_eq!(
        [[1, 2], [u64::MAX, 2]].map(|arguments| run(&saturating, &arguments).result),
        [3, u64::MAX]
    );
}

#[test]
fn a_branch_to_no_label_is_an_error() {
    let insts = [Jump(Block(4), Vec::new())];
    let ((registers, code), edges) = (select(&insts).unwrap(), Edges::of(&Function::new(&insts)));
    let result = Allocator::new(&[Register::R0], &[]).unwrap().allocate(
        &edges,
        &code,
        registers,
        &mut Vec::new(),
    );
    assert!(matches!(result, Err(Error::BadBlock(4))));
}
