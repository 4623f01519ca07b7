//! What real IRs and real machines need, one at a time.

use std::sync::LazyLock;

use matchjit::{
    Engine,
    machine::{self, Instruction},
    record::{Argument, Emitter, Function, SelectError, Selector},
};

use crate::{
    ir::operators::{Block, Cast, Cond, Inst, Inst::*, Op::*, Ty::*, Value},
    operators::{self as target, Class, Hooks, MachineInst, Register},
};

impl Hooks for Inst {
    type Context = ();

    fn address(
        function: &Function<'_, Self>,
        _: u32,
        address: Argument,
    ) -> Option<(Argument, Argument, i64)> {
        Some(match (&function.insts[address.value()? as usize], address.constant()) {
            (_, 4096..) => (address, Argument::NONE, 0),
            (&Binary(Add, _, base, index), offset) => {
                (Argument::of(base), Argument::of(index), offset)
            }
            (_, offset) => (Argument::of(address.value()?), Argument::NONE, offset),
        })
    }
}

static SELECTORS: LazyLock<[Selector<Inst, MachineInst>; 2]> = LazyLock::new(|| {
    [target::selector(), target::builder(&target::gisel()).engine(Engine::Interp).build().unwrap()]
});

fn call(insts: &[Inst], index: u32, out: &mut Emitter<'_, MachineInst>) -> bool {
    let Call { arguments, .. } = &insts[index as usize] else { return false };
    for (&argument, register) in arguments.iter().zip([Register::R0, Register::R1]) {
        let src = out.read(argument);
        out.push(MachineInst::COPY { dst: register.into(), src, class: Class::G64 });
    }
    out.push(MachineInst::CALL);
    out.push(MachineInst::COPY { dst: out.result(), src: Register::R0.into(), class: Class::G64 });
    true
}

/// The number of registers and the code, on which both engines agree.
pub fn select(insts: &[Inst]) -> Result<(u32, Vec<MachineInst>), SelectError> {
    let [linked, interpreted] = SELECTORS.each_ref().map(|selector| {
        let mut code = Vec::new();
        Ok((
            selector.select_or(&Function::new(insts), &mut code, |index, out| {
                call(insts, index, out)
            })?,
            code,
        ))
    });
    // A linked table has no text for its patterns, so the nearest miss is told more briefly.
    let first_line = |error: &SelectError| error.to_string().lines().next().map(String::from);
    assert_eq!(linked.as_ref().map_err(first_line), interpreted.as_ref().map_err(first_line));
    linked
}

fn text(insts: &[Inst]) -> String {
    Vec::from_iter(select(insts).unwrap().1.iter().map(ToString::to_string)).join("; ")
}

const P: Inst = Param(I64);
const W: Inst = Param(I32);
pub const V: [Value; 24] = {
    let (mut all, mut index) = ([Value(0); 24], 0);
    while index < all.len() {
        all[index] = Value(index as u32);
        index += 1;
    }
    all
};

#[test]
fn no_rule_can_lose_an_offset() {
    let sum =
        |offset| text(&[P, P, Load(V[0], offset), Binary(Add, I64, V[1], V[2]), Return(V[3])]);
    assert_eq!(sum(0), "%3 = ADDM %1, %0; RET %3");
    assert_eq!(sum(40), "%5 = ADDI %0, 40; %3 = ADDM %1, %5; RET %3");
    assert_eq!(sum(-400), "%6 = MOV -400; %5 = ADD %0, %6; %3 = ADDM %1, %5; RET %3");
    assert_eq!(text(&[P, Load(V[0], 40)]), "%1 = LD %0, _, 40");
    assert_eq!(text(&[P, Load(V[0], 400)]), "%2 = MOV 400; %1 = LD %0, %2, 0");
}

#[test]
fn a_complex_pattern_sees_the_offset_and_may_leave_a_register_out() {
    assert_eq!(text(&[P, LoadByte(V[0], 9)]), "%1 = LDB %0, _, 9");
    assert_eq!(
        text(&[P, P, Binary(Add, I64, V[0], V[1]), LoadByte(V[2], 9)]),
        "%3 = LDB %0, %1, 9"
    );
    assert_eq!(
        text(&[P, LoadByte(V[0], u32::MAX)]),
        "%3 = MOV 4294967295; %2 = ADD %0, %3; %1 = LDB %2, _, 0"
    );
}

#[test]
fn what_a_branch_passes_is_computed() {
    let insts = [W, P, Binary(Sub, I64, V[1], V[1]), BrIf(V[0], Block(7), vec![V[2]])];
    assert_eq!(text(&insts), "%2 = SUB %1, %1; %4 = TEST %0; JCC %4, ne, bb7");
    let insts = [P, Load(V[0], 0), Binary(Add, I64, V[0], V[1]), Jump(Block(1), vec![V[1], V[2]])];
    assert_eq!(text(&insts), "%1 = LD %0, _, 0; %2 = ADD %0, %1; JMP bb1");
    assert_eq!(select(&[Jump(Block(1), vec![V[1]]), P]), Err(SelectError::BadArgument(0)));
}

#[test]
fn one_rule_serves_all_conditions() {
    for (cond, same, swapped) in
        [(Cond::Eq, "eq", "eq"), (Cond::Lt, "slt", "sgt"), (Cond::AtLeast, "uge", "ule")]
    {
        let insts = [P, P, Compare(cond, V[0], V[1]), BrIf(V[2], Block(1), vec![V[2]])];
        assert_eq!(
            text(&insts),
            format!(
                "%5 = CMP %0, %1; %2 = SET %5, {same}; %4 = CMP %1, %0; JCC %4, {swapped}, bb1"
            )
        );
    }
}

#[test]
fn instructions_tell_their_ties_fixed_registers_and_clobbers() {
    let insts = [
        P,
        W,
        W,
        Binary(Shl, I32, V[1], V[2]),
        Convert(Cast::Zero, V[3]),
        Binary(Rem, I64, V[4], V[0]),
        Binary(Mul, I64, V[5], V[0]),
        Binary(Add, I64, V[6], V[0]),
        Store { address: V[0], value: V[7] },
        Load(V[0], 0),
        Jump(Block(0), Vec::new()),
    ];
    let facts = |inst: &MachineInst| {
        let mut facts = Vec::from_iter(inst.registers().map(|own| {
            let notes = [
                own.class.map(|class| format!("{class:?}")),
                own.fixed.map(|fixed| format!("in {fixed:?}")),
                own.tied_to.map(|to| format!("tied to {to}")),
            ];
            let notes =
                notes.into_iter().flatten().chain(own.is_early_clobber.then(|| "early".into()));
            Vec::from_iter([if own.is_def { "def" } else { "use" }.into()].into_iter().chain(notes))
                .join(" ")
        }));
        facts.extend(
            inst.implicit_defs()
                .map(|own| format!("sets {own:?}"))
                .chain(inst.implicit_uses().map(|own| format!("reads {own:?}"))),
        );
        let flags = [
            (inst.may_load(), "loads"),
            (inst.may_store(), "stores"),
            (inst.is_branch(), "branches"),
        ];
        facts.extend(flags.iter().filter(|flag| flag.0).map(|flag| flag.1.into()));
        format!("{inst}: {}\n", facts.join(", "))
    };
    insta::assert_snapshot!(String::from_iter(select(&insts).unwrap().1.iter().map(facts)), @r"
    $E1 = COPY %2: def G32, use
    %3 = SHLCL %1: def G32 tied to 1, use G32, sets FLAGS, reads E1
    %11 = MOV32 %3: def G32, use G32
    %4 = SUBREG_TO_REG 0, %11, sub_32: def G64, use
    %5 = REM %4, %0: def D64 in R2, use A64 in R0, use G64, sets R0, sets FLAGS
    %7 = MADD %5, %0, %0: def G64 early, use G64, use G64, use G64
    ST %7, %0, _, 0: use G64, use G64, stores
    %9 = LD %0, _, 0: def G64, use G64, loads
    JMP bb0: branches
    ");
}

#[test]
fn two_results_have_two_registers() {
    let insts =
        [P, P, AddChecked(V[0], V[1]), Carry(V[2]), BrIf(V[3], Block(1), Vec::new()), Return(V[2])];
    assert_eq!(text(&insts), "%2, %3 = ADDO %0, %1; %6 = TEST %3; JCC %6, ne, bb1; RET %2");
    assert_eq!(text(&[P, AddChecked(V[0], V[0]), Return(V[1])]), "%1, %3 = ADDO %0, %0; RET %1");
    assert_eq!(text(&[W, W, Binary(Div, I32, V[0], V[1])]), "%2, %3 = DIVREM %0, %1");
    let insts = [P, Carry(V[0]), BrIf(V[1], Block(1), Vec::new())];
    assert_eq!(select(&insts), Err(SelectError::NoSecondResult { user: 1, value: 0 }));
}

#[test]
fn sub_registers_and_the_classes_of_temporaries() {
    let insts = |cast| [P, Convert(Cast::Cut, V[0]), Convert(cast, V[1]), Return(V[2])];
    assert_eq!(
        text(&insts(Cast::Zero)),
        "%1 = EXTRACT_SUBREG %0, sub_32; %4 = MOV32 %1; %2 = SUBREG_TO_REG 0, %4, sub_32; RET %2"
    );
    assert_eq!(
        text(&insts(Cast::Any)),
        "%1 = EXTRACT_SUBREG %0, sub_32; %4 = IMPLICIT_DEF; %2 = INSERT_SUBREG %4, %1, sub_32; RET %2"
    );
    for (cast, temporary) in [(Cast::Zero, Class::G32), (Cast::Any, Class::G64)] {
        let (registers, code) = select(&insts(cast)).unwrap();
        assert_eq!(
            machine::classes(&code, registers)[1..],
            [Some(Class::G32), Some(Class::G64), None, Some(temporary)]
        );
    }
}

#[test]
fn splats() {
    let code = |op, value| {
        text(&[
            P,
            Param(Vector),
            Const(I32, value),
            Convert(Cast::Splat, V[2]),
            Binary(op, Vector, V[1], V[3]),
            Store { address: V[0], value: V[4] },
        ])
    };
    assert_eq!(code(Xor, -1), "%4 = VNOT %1; VST %4, %0");
    assert_eq!(code(Xor, 1), "%2 = MOVW 1; %3 = SPLAT %2; %4 = VXOR %1, %3; VST %4, %0");
    assert_eq!(code(Shl, 3), "%4 = VSHLI %1, 3; VST %4, %0");
}

#[test]
fn an_instruction_without_a_rule_is_named_with_its_types_and_the_nearest_miss() {
    let error = select(&[W, Binary(Mul, I32, V[0], V[0]), Convert(Cast::Zero, V[1]), Return(V[2])])
        .unwrap_err();
    let text = error.to_string();
    assert!(
        text.starts_with("no rule matches instruction 1: Binary(Mul), a G_MUL (s32 of G32"),
        "{text}"
    );
    assert!(text.contains("-> MUL $a, $b") && text.contains("found: s32"), "{text}");
}
