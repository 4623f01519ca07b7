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

#[test]
fn blocks_that_regalloc2_cannot_take_are_named() {
    let error = |insts: &[Inst]| {
        let ((registers, code), edges) = (select(insts).unwrap(), Edges::of(&Function::new(insts)));
        let mut allocator = Allocator::new(&[Register::R0, Register::R1], &[]).unwrap();
        allocator.allocate(&edges, &code, registers, &mut Vec::new()).unwrap_err().to_string()
    };
    let (one, jump) = (Block(1), |values: &[_]| Jump(Block(1), values.to_vec()));
    assert!(
        error(&[Argument(0), Return(V[0]), Label(one), Return(V[0])])
            .starts_with("no earlier block leads to `LABEL bb1`")
    );
    assert!(
        error(&[Argument(0), jump(&[V[0], V[0]]), Label(one), Param(I64), Return(V[3])])
            .starts_with("block 1 is not given")
    );
    let critical = [
        Argument(0),
        Compare(Cond::Eq, V[0], V[0]),
        BrIf(V[1], one, Vec::new()),
        Jump(Block(2), Vec::new()),
        Label(Block(2)),
        jump(&[]),
        Label(one),
        Return(V[0]),
    ];
    assert!(error(&critical).contains("put a block on that edge"));
}

#[test]
fn a_part_of_a_register_is_known_by_its_whole() {
    let allocator =
        Allocator::<MachineInst>::new(&[Register::R0, Register::R1, Register::R4], &[]).unwrap();
    let [first, second] =
        [Register::R0, Register::R1].map(|register| allocator.preg(register).unwrap());
    assert_eq!(
        [Register::HIGH0, Register::E1].map(|register| allocator.preg(register)),
        [None, Some(second)]
    );
    assert!(allocator.clobbers(&MachineInst::SPOIL).into_iter().eq([first, second]));
}
