//! Loads, traps, blocks and flags on the record host, one hazard at a time.

use std::sync::LazyLock;

use matchjit::{
    Inc,
    record::{Effect, Function, Generic, Llt, Operand, SelectError, field},
};

use crate::plain_ir::*;

const SOURCE: &str = "include \"effects.td\"";
static BUILT: LazyLock<Inc> = LazyLock::new(|| built(SOURCE).unwrap());
static BARE: LazyLock<Inc> = LazyLock::new(|| bare(SOURCE).with_plain_fragments(["load1", "mul1"]));

const P: Inst = Inst { op: Param, ty: Ty::I32, args: [0; 3], imm: 0 };

fn i(op: Op, arguments: &[u32]) -> Inst {
    Inst::new(op, Ty::I32, arguments)
}

/// A load or a store has its offset in its immediate.
fn on(table: &'static Inc, features: &[&str]) -> Builder<'static> {
    let types = [(Ty::I32, Llt::scalar(32), &["GR32"][..]), (Ty::I64, Llt::scalar(64), &["GR64"])];
    let builder = straight(table).types(field!(Inst.ty), &types).features(features.iter().copied());
    builder.complex_pattern("addr", |function, user, base| {
        Some((base, function.insts[user as usize].imm))
    })
}

/// Without branches.
pub fn machine(features: &[&str]) -> Builder<'static> {
    on(&BUILT, features)
}

pub fn branching(features: &[&str]) -> Builder<'static> {
    with(machine(features), Branch, "G_BRCOND")
}

pub fn labelled(features: &[&str]) -> Builder<'static> {
    with(branching(features), Label, Generic::label())
}

#[test]
fn a_complex_pattern_that_appears_twice_needs_equal_parts() {
    let update =
        |from, to| [P, P, i(Load, &[0]).with(from), i(Sub, &[2, 1]), i(Store, &[3, 0]).with(to)];
    let unoptimised = generated(SOURCE, &["-gen-global-isel", "-optimize-match-table=false"]);
    let unoptimised = Inc::parse(&unoptimised).unwrap().with_plain_fragments(["load1", "mul1"]);
    for table in [&BUILT, &BARE, &*Box::leak(Box::new(unoptimised))] {
        let both = Both::new(|| on(table, &["addr", "rmw"]));
        assert_eq!(both.code(&update(4, 8)), "LDm [2, 0, 4]; SUB [3, 2, 1]; STm [0, 8, 3]");
        assert_eq!(both.code(&update(4, 4)), "SUBto [0, 4, 1]");
    }
}

#[test]
fn what_may_trap_stays_unless_the_ir_says_that_it_cannot() {
    let unused = [P, P, i(Div, &[0, 1]), i(Load, &[0]), i(Return, &[0])];
    assert_eq!(
        Both::new(|| machine(&["plain"])).code(&unused),
        "IDIV [2, 0, 1]; LD [3, 0]; RET [0]"
    );
    assert_eq!(Both::new(|| on(&BARE, &["plain"]).cannot_trap()).code(&unused), "RET [0]");
    // `IDIV` has side effects, which only a table from `matchjit-build` shows.
    assert_eq!(
        Both::new(|| machine(&["plain"]).cannot_trap()).code(&unused),
        "IDIV [2, 0, 1]; RET [0]"
    );
}

#[test]
fn traps_keep_their_order() {
    let past = |between| [P, i(Load, &[0]), between, i(Add, &[0, 1]), i(Return, &[3])];
    let both = Both::new(|| machine(&["addr", "foldany", "rem"]));
    assert_eq!(both.code(&past(i(Mul, &[0, 0]))), "ADDm [3, 0, 0, 0]; RET [3]");
    assert_eq!(
        both.code(&past(i(Div, &[0, 0]))),
        "LDm [1, 0, 0]; IDIV [2, 0, 0]; ADD [3, 0, 1]; RET [3]"
    );
    assert_eq!(
        both.code(&past(i(Load, &[0]))),
        "LDm [1, 0, 0]; LDm [2, 0, 0]; ADD [3, 0, 1]; RET [3]"
    );
    let quiet = Both::new(|| machine(&["addr", "foldany"]).cannot_trap());
    assert_eq!(quiet.code(&past(i(Load, &[0]))), "ADDm [3, 0, 0, 0]; RET [3]");

    let remainder = |between| {
        [P, P, i(Div, &[0, 1]), between, i(Mul, &[2, 1]), i(Sub, &[0, 4]), i(Return, &[5])]
    };
    assert_eq!(both.code(&remainder(i(Mul, &[0, 0]))), "REM [5, 0, 1]; RET [5]");
    assert_eq!(
        both.code(&remainder(i(Store, &[0, 1]))),
        "IDIV [2, 0, 1]; STm [1, 0, 0]; MUL [4, 2, 1]; SUB [5, 0, 4]; RET [5]"
    );
}

#[test]
fn memory_is_read_once() {
    let both = Both::new(|| labelled(&["addr", "foldany", "cmpmem"]));
    let later = [P, i(Load, &[0]), i(Add, &[0, 1]), i(Mul, &[2, 1]), i(Return, &[3])];
    assert_eq!(both.code(&later), "LDm [1, 0, 0]; ADD [2, 0, 1]; MUL [3, 2, 1]; RET [3]");
    let earlier = [P, i(Load, &[0]), i(Mul, &[1, 0]), i(Add, &[2, 1]), i(Return, &[3])];
    assert_eq!(both.code(&earlier), "LDm [1, 0, 0]; MUL [2, 1, 0]; ADD [3, 2, 1]; RET [3]");
    let twice = [P, i(Load, &[0]), i(Add, &[1, 1]), i(Return, &[2])];
    assert_eq!(both.code(&twice), "LDm [1, 0, 0]; ADD [2, 1, 1]; RET [2]");

    // The load has one use, but the comparison that the patterns pass has two.
    let head = [P, P, i(Load, &[0]), i(Less, &[1, 2]), i(Select, &[3, 1, 0])];
    assert_eq!(
        both.code(&[&head[..], &[i(Branch, &[3]).with(7), i(Return, &[4])]].concat()),
        "LDm [2, 0, 0]; CMP [8, 1, 2]; CMOVL [4, 8, 1, 0]; CMP [7, 1, 2]; JL [7, 7]; RET [4]"
    );
    assert_eq!(
        both.code(&[&head[..], &[i(Return, &[4])]].concat()),
        "CMPm [6, 1, 0, 0]; CMOVL [4, 6, 1, 0]; RET [4]"
    );
}

#[test]
fn two_loads_that_cannot_fold_leave_the_plain_rule() {
    let insts =
        [P, i(Load, &[0]), i(Load, &[0]), i(Store, &[0, 0]), i(Sub, &[1, 2]), i(Return, &[4])];
    let plain = "LDm [1, 0, 0]; LDm [2, 0, 0]; STm [0, 0, 0]; SUB [4, 1, 2]; RET [4]";
    assert_eq!(Both::new(|| machine(&["addr", "twoloads"])).code(&insts), plain);
    let quiet = Both::new(|| machine(&["addr", "twoloads"]).cannot_trap());
    assert_eq!(quiet.code(&insts), plain);
    let adjacent = [P, i(Load, &[0]), i(Load, &[0]).with(4), i(Sub, &[1, 2]), i(Return, &[3])];
    assert_eq!(quiet.code(&adjacent), "SUBmm [3, 0, 0, 0, 4]; RET [3]");
}

#[test]
fn a_load_folds_only_where_blocks_are_known() {
    let features = &["addr", "foldany"];
    let looping = [P, i(Load, &[0]), i(Add, &[0, 1]), i(Store, &[2, 0]), i(Branch, &[2]).with(2)];
    let [apart, folded] = ["LDm [1, 0, 0]; ADD [2, 0, 1]", "ADDm [2, 0, 0, 0]"]
        .map(|head| format!("{head}; STm [0, 0, 2]; JNZ [2, 2]"));
    let unknown = Both::new(|| branching(features));
    assert_eq!(unknown.code(&looping), apart);
    let why = unknown.0[0].explain(&Function::new(&looping).uses(&[9u8; 5]), 2).unwrap();
    assert!(why.contains("does not say where blocks start"), "{why}");
    for (start, expected) in [(2, &apart), (1, &folded)] {
        let both = Both::new(|| branching(features).block_starts(move |_, index| index == start));
        assert_eq!(&both.code(&looping), expected);
    }
    assert_eq!(Both::new(|| labelled(features)).code(&looping), folded);
    let with_label = [P, i(Load, &[0]), i(Label, &[]), i(Add, &[0, 1]), i(Branch, &[3])];
    assert_eq!(
        Both::new(|| labelled(features).fold_across_blocks()).code(&with_label),
        "LDm [1, 0, 0]; LABEL [0]; ADD [3, 0, 1]; JNZ [3, 0]"
    );
    let by_hand = Both::new(|| with(machine(features), Other, Generic::branch()));
    assert!(by_hand.code(&looping[..4]).starts_with("LDm"));
}

#[test]
fn pure_instructions_fold_within_a_block_unless_more_is_asked() {
    let hoisted =
        [P, P, i(Mul, &[0, 1]), i(Label, &[]).with(1), P, i(Add, &[2, 4]), i(Branch, &[5]).with(1)];
    for builder in [branching, labelled] {
        assert_eq!(
            Both::new(|| builder(&["lea"])).code(&hoisted),
            "MUL [2, 0, 1]; LABEL [1]; ADD [5, 2, 4]; JNZ [5, 1]"
        );
        assert_eq!(
            Both::new(|| builder(&["lea"]).fold_across_blocks()).code(&hoisted),
            "LABEL [1]; MADD [5, 0, 1, 4]; JNZ [5, 1]"
        );
    }
    // Once labels are described, what else is selected by hand ends no block.
    let past_a_call = [P, i(Mul, &[0, 0]), i(Return, &[0]), i(Add, &[1, 0]), i(Return, &[3])];
    assert_eq!(
        Both::new(|| labelled(&["lea"])).code(&past_a_call),
        "RET [0]; MADD [3, 0, 0, 0]; RET [3]"
    );
}

#[test]
fn an_effect_is_never_dropped_or_passed() {
    let intrinsic = |opcode, name, has_result: bool| {
        let operands = [Operand::Result, Operand::Intrinsic(name), Operand::Argument(0)];
        Generic::new(opcode).operands(operands[usize::from(!has_result)..].to_vec())
    };
    for (generic, ty, expected) in [
        (intrinsic("G_INTRINSIC", "memory_fill", false), Ty::Void, "FILL [0]"),
        (intrinsic("G_INTRINSIC_W_SIDE_EFFECTS", "memory_fill", false), Ty::Void, "FILL [0]"),
        (intrinsic("G_INTRINSIC", "memory_fill", false).effect(Effect::None), Ty::Void, "FILL [0]"),
        (intrinsic("G_INTRINSIC", "swap", true), Ty::I32, "SWAP [2, 0]"),
        (
            intrinsic("G_INTRINSIC", "exchange", true).effect(Effect::None),
            Ty::I32,
            "EXCHANGE [2, 0]",
        ),
        ("G_BSWAP".into(), Ty::I32, "SERIALISING_SWAP [2, 0]"),
    ] {
        let builder = || with(machine(&["addr", "foldone"]), Other, generic.clone());
        let insts = [P, i(Load, &[0]), i(Other, &[0]).of(ty), i(Add, &[0, 1]), i(Return, &[3])];
        let expected = format!("LDm [1, 0, 0]; {expected}; ADD [3, 0, 1]; RET [3]");
        assert_eq!(Both::new(builder).code(&insts), expected);

        let bytes = builder().build().unwrap().serialize().unwrap().leak();
        // SAFETY: the bytes were made just above.
        assert_eq!(Both::new(|| unsafe { builder().precompiled(bytes) }).code(&insts), expected);
    }
}

#[test]
fn a_rule_that_would_clobber_a_register_is_reordered_or_refused() {
    let insts = [P, P, i(Const, &[]), i(Less, &[0, 1]), i(Select, &[3, 0, 2]), i(Return, &[4])];
    for (feature, expected) in [
        ("flags", "XORzero [6]; CMP [7, 0, 1]; CMOVL [4, 7, 0, 6]; RET [4]"),
        ("flagslast", "XORzero [7]; CMP [6, 0, 1]; CMOVL2 [4, 0, 7, 6]; RET [4]"),
    ] {
        assert_eq!(Both::new(|| machine(&[feature])).code(&insts), expected);
        assert!(refusal(on(&BARE, &[feature])).contains("a table from matchjit-build would say"));
    }
    assert_eq!(
        Both::new(|| machine(&["quietflags"])).code(&insts),
        "TEST [7, 1, 0]; CMOVL2 [8, 0, 1, 7]; TEST [6, 0, 1]; CMOVL2 [4, 8, 0, 6]; RET [4]"
    );
    assert!(Both::new(|| machine(&["hiddenflags"])).code(&insts).contains("CMOVS"));
    let message = refusal(machine(&["unclearflags"]));
    assert!(message.contains("several of its operands' instructions set"), "{message}");
    let message = refusal(machine(&["twoflags"]));
    assert!(
        message.contains("(BOTH") && message.contains("clobbers a register between"),
        "{message}"
    );
    let flags = |builder: Builder<'static>| {
        builder.types(field!(Inst.ty), &[(Ty::I8, Llt::scalar(32), &["CCR"])])
    };
    let message = refusal(flags(branching(&["sharedflags"])));
    assert!(message.contains("uses a register that another rule has set"), "{message}");

    let shift = Generic::new("G_SHL");
    let both =
        Both::new(|| with(machine(&["shift"]), Other, shift.clone()).registers(|_| Some(u32::MAX)));
    assert_eq!(
        both.code(&[P, P, i(Div, &[0, 1]), i(Other, &[2, 1]), i(Return, &[3])]),
        "IDIV [5, 0, 1]; COPY [4294967295, 1]; SHLcl [3, 5]; RET [3]"
    );
}

#[test]
fn each_part_of_a_complex_pattern_must_suit_its_operand() {
    let unsigned = machine(&["addr"]).complex_pattern("addr", |_, _, base| Some((base, 2u32)));
    let message = refusal(unsigned);
    let cause = "part 1 of the complex pattern addr is a `u32`, but it fills an operand of LDm, which is an immediate";
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_sub_operand_may_have_several_parts() {
    for table in [&BUILT, &BARE] {
        let indexed = || {
            on(table, &["indexed"])
                .complex_pattern("indexed", |_, _, base| Some((base, 0u32, 5i64, 6i64)))
        };
        assert_eq!(Both::new(indexed).code(&[P, P, i(Load, &[1])]), "LDX [2, 1, 0, 5, 6]");
    }
    let short =
        machine(&["indexed"]).complex_pattern("indexed", |_, _, base| Some((base, 0u32, 5i64)));
    assert_eq!(
        refusal(short),
        "the complex pattern indexed has 4 results, but its function gives 3"
    );
}

#[test]
fn a_folded_load_has_the_type_that_its_rule_assumes() {
    let insts = [P, P.of(Ty::I64), i(Load, &[0]), i(Add, &[1, 2]).of(Ty::I64), i(Return, &[3])];
    assert_eq!(Both::new(|| machine(&["plain"])).result(&insts), Err(SelectError::WrongType(3)));
}

#[test]
fn the_closure_folds_by_the_same_rules() {
    let both = Both::verifying(true, || {
        with(machine(&["addr"]), Other, Generic::by_hand(Effect::Any).arguments([0]))
    });
    let select = |insts: &[Inst]| {
        let counts = use_counts(insts);
        let code =
            both.select_or(&Function::new(insts).uses(&counts), |function, index, emitter| {
                let Inst { op: Other, args: [value, ..], .. } = insts[index as usize] else {
                    return by_hand(function, index, emitter);
                };
                let (name, read) = match emitter.fold(value) {
                    true => ("PUSHm", insts[value as usize].args[0]),
                    false => ("PUSH", value),
                };
                let read = emitter.need(read);
                emitter.push(Mach::new(name, &[read.into()]));
                true
            });
        text(&code.unwrap())
    };
    assert_eq!(select(&[P, i(Load, &[0]), i(Other, &[1])]), "PUSHm [0]");
    assert_eq!(
        select(&[P, i(Load, &[0]), i(Store, &[0, 0]), i(Other, &[1])]),
        "LDm [1, 0, 0]; STm [0, 0, 0]; PUSH [1]"
    );
}

#[test]
fn a_reader_whose_arguments_are_not_described_keeps_a_load_in_its_place() {
    let both =
        Both::new(|| with(machine(&["addr", "foldany"]), Return, Generic::by_hand(Effect::None)));
    let insts = [P, i(Load, &[0]), i(Return, &[1]), i(Add, &[0, 1]), i(Store, &[3, 0])];
    let select = |insts: &[Inst], counts: &[u8]| {
        let code = both.select_or(
            &Function::new(insts).uses(counts).live(&[2]),
            |function, index, emitter| {
                (index == 2 && emitter.need(1) == 1) || by_hand(function, index, emitter)
            },
        );
        code.map(|code| text(&code))
    };
    let apart = Ok("LDm [1, 0, 0]; ADD [3, 0, 1]; STm [0, 0, 3]".into());
    assert_eq!(select(&insts, &[1; 5]), apart);
    // Here only the closure knows of the argument.
    let mut hidden = insts;
    hidden[2].args[0] = 0;
    assert_eq!(select(&hidden, &[3, 2, 0, 1, 0]), apart);
    assert_eq!(select(&hidden, &[1; 5]), Err(SelectError::FoldedValue { user: 2, value: 1 }));
}

#[test]
fn a_hidden_reader_of_what_leads_to_a_folded_load_is_an_error() {
    let both =
        Both::new(|| with(machine(&["addr", "cmpmem"]), Other, Generic::by_hand(Effect::None)));
    let insts = [
        P,
        i(Load, &[0]),
        i(Less, &[0, 1]),
        i(Other, &[0]),
        i(Select, &[2, 3, 0]),
        i(Return, &[4]),
    ];
    let code =
        both.select_or(&Function::new(&insts).uses(&[1u8; 6]), |function, index, emitter| {
            (index == 3 && emitter.need(2) == 2) || by_hand(function, index, emitter)
        });
    assert_eq!(code, Err(SelectError::FoldedValue { user: 3, value: 2 }));
}
