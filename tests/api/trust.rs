//! Nothing that a rule relies on is taken on trust: not the IR, the description or TableGen.

use std::sync::LazyLock;

use matchjit::{
    Inc,
    builtin::mir,
    gisel::{self, Part},
    record::{Effect, Function, Generic, Llt, Operand, SelectError::*, field},
};

use crate::{plain_ir::*, selectors};

const SOURCE: &str = "include \"toy.td\"";
static TOY: LazyLock<Inc> =
    LazyLock::new(|| bare(SOURCE).with_plain_fragments(["only_load", "unused_swap"]));
static DAG: LazyLock<Inc> =
    LazyLock::new(|| Inc::parse(&generated(SOURCE, &["-gen-dag-isel"])).unwrap());

const P: Inst = Inst { op: Param, ty: Ty::I64, args: [0; 3], imm: 0 };
const ZERO: u32 = u32::MAX;

fn i(op: Op, arguments: &[u32]) -> Inst {
    Inst::new(op, Ty::I64, arguments)
}

fn constant(value: i64) -> Inst {
    i(Const, &[]).with(value)
}

fn integers(builder: Builder<'_>) -> Builder<'_> {
    let s = Llt::scalar;
    builder.types(field!(Inst.ty), &[(Ty::I64, s(64), &["GPR"]), (Ty::I32, s(32), &["GPR32"])])
}

fn toy_with_floats_in(classes: &[&str]) -> Builder<'static> {
    let swap = Generic::new("G_ATOMICRMW_XCHG").operands([
        Operand::Result,
        Operand::Argument(0),
        Operand::Argument(1),
    ]);
    integers(with(with(straight(&TOY), Other, "G_SEXT"), Another, swap))
        .types(field!(Inst.ty), &[(Ty::F64, Llt::scalar(64), classes)])
        .registers(|_| Some(ZERO))
        .complex_pattern("address", |_, _, base| Some((base, 0i64)))
}

fn toy() -> Builder<'static> {
    toy_with_floats_in(&["FPR"])
}

static RELEASE: LazyLock<Both> = LazyLock::new(|| Both::new(toy));
static DEBUG: LazyLock<Both> = LazyLock::new(|| Both::verifying(true, toy));

#[test]
fn what_a_rule_folds_is_checked_in_every_build() {
    let ret = |value| i(Return, &[value]);
    let narrow_load = [P, i(Load, &[0]).of(Ty::I32), i(Add, &[0, 1]), ret(2)];
    let narrow_zero = [P, constant(0).of(Ty::I32), i(Sub, &[1, 0]), ret(2)];
    let narrow_immediate = [P, constant(-1).of(Ty::I32), i(Add, &[0, 1]), ret(2)];
    let unextended = [constant(0xffff_ffff).of(Ty::I32), i(Other, &[0]), ret(1)];
    let forward = [P, i(Mul, &[2, 0]), constant(1000), i(Add, &[1, 0]), ret(3)];
    let cycle = [P, i(Mul, &[1, 0]), i(Add, &[1, 0]), ret(2)];
    for (insts, in_release, in_debug) in [
        (&narrow_load[..], WrongType(2), WrongType(2)),
        (&narrow_zero, WrongType(2), WrongType(2)),
        (&narrow_immediate, WrongType(2), WrongType(2)),
        (&unextended, NotExtended(1), NotExtended(0)),
        (&forward, BadArgument(3), BadArgument(1)),
        (&cycle, BadArgument(2), BadArgument(1)),
        (&[P, ret(1)], LaterValue { user: 1, value: 1 }, LaterValue { user: 1, value: 1 }),
        (&[ret(1), P], LaterValue { user: 0, value: 1 }, LaterValue { user: 0, value: 1 }),
    ] {
        assert_eq!((RELEASE.result(insts), DEBUG.result(insts)), (Err(in_release), Err(in_debug)));
    }
    assert_eq!(
        RELEASE.code(&[constant(-1).of(Ty::I32), i(Other, &[0]), ret(1)]),
        "MOV64 [1, -1]; RET [1]"
    );
}

#[test]
fn a_debug_build_checks_all_of_the_function() {
    let ret = |value| i(Return, &[value]);
    for (insts, error) in [
        (&[P, P.of(Ty::F64), i(Add, &[0, 1]), ret(2)][..], WrongType(2)),
        (&[P, i(Store, &[0, 0]), i(Add, &[0, 1]), ret(2)], NoValue { user: 2, value: 1 }),
        (&[P, i(Store, &[0, 0]), ret(1)], NoValue { user: 2, value: 1 }),
        (&[P, i(Add, &[0, 77]), i(Load, &[1]), ret(2)], BadArgument(1)),
    ] {
        assert_eq!(DEBUG.result(insts), Err(error.clone()));
        let (counts, by_default) = (use_counts(insts), toy().build().unwrap());
        let function = Function::new(insts).uses(&counts);
        let result =
            by_default.select_or(&function, &mut Vec::new(), |at, to| by_hand(&function, at, to));
        assert!(result == Err(error) || !cfg!(debug_assertions));
    }
}

#[test]
fn a_closure_that_forgets_an_argument_is_found_out() {
    let insts = [P, i(Mul, &[0, 0]), i(Return, &[1])];
    let function = Function::new(&insts).uses(&[2u8, 1, 0]);
    let described =
        Both::verifying(true, || with(toy(), Return, Generic::by_hand(Effect::Any).arguments([0])));
    assert_eq!(
        described.select_or(&function, |_, _, _| true),
        Err(NotNeeded { user: 2, value: 1 })
    );
    assert_eq!(text(&described.select_or(&function, by_hand).unwrap()), "MUL [1, 0, 0]; RET [1]");

    // Without a description of the return, only the use count shows it.
    let difference = RELEASE.0[0].compare_engines([function], |_, _, _| true).unwrap_err();
    assert!(
        difference.to_string().contains("without a `need` or a `fold` of value 1"),
        "{difference}"
    );
}

#[test]
fn a_use_count_gives_way_to_the_selection() {
    for both in [&RELEASE, &DEBUG] {
        let swap = |result| [P, i(Another, &[0, 0]), i(Return, &[result])];
        assert_eq!(both.counted(&swap(1), &[9, 0, 0]).unwrap(), "XCHG [1, 0, 0]; RET [1]");
        assert_eq!(both.counted(&swap(0), &[9, 0, 0]).unwrap(), "PUT [0, 0]; RET [0]");
        let stale = [P, i(Load, &[0]), i(Add, &[0, 1]), i(Store, &[1, 0]), i(Return, &[2])];
        assert_eq!(
            both.counted(&stale, &[9, 1, 1, 0, 0]).unwrap(),
            "LOAD [1, 0, 0]; ADD [2, 0, 1]; STORE [1, 0, 0]; RET [2]"
        );
    }
}

#[test]
fn parts_must_be_of_the_kinds_that_the_pattern_names() {
    let swapped = toy().complex_pattern("address", |_, _, base| Some((0i64, base)));
    let signed = toy().complex_pattern("address", |_, _, base| Some((i64::from(base), 0i64)));
    for builder in [swapped, signed] {
        let message = refusal(builder);
        assert!(
            message.contains("part 0 of the complex pattern address is an `i64`, but it fills GPR"),
            "{message}"
        );
    }
}

#[test]
fn a_physical_register_cannot_have_the_number_of_a_value() {
    for number in [0, 31, 1 << 20] {
        let message = refusal(toy().registers(|_| Some(number)));
        assert!(
            message.contains(&format!("ZERO has the number {number}, which a value can have too")),
            "{message}"
        );
    }
    let negate = [P, constant(0), i(Sub, &[1, 0]), i(Select, &[2, 1, 0]), i(Return, &[3])];
    assert_eq!(
        RELEASE.code(&negate),
        format!("SUB [2, {ZERO}, 0]; SEL [3, 2, {ZERO}, 0]; RET [3]")
    );
}

#[test]
fn a_shared_class_does_not_merge_two_types() {
    let both = Both::new(|| toy_with_floats_in(&["FPR", "GPR"]));
    assert_eq!(both.code(&[P, i(Load, &[0]), i(Return, &[1])]), "LOAD [1, 0, 0]; RET [1]");
    assert_eq!(
        both.code(&[P, i(Load, &[0]).of(Ty::F64), i(Return, &[1])]),
        "FLOAD [1, 0, 0]; RET [1]"
    );
}

#[test]
fn immediates_have_their_own_width() {
    let top_bit = [constant(i32::MIN.into()).of(Ty::I32), i(Return, &[0])];
    assert_eq!(RELEASE.code(&top_bit), "TOPBIT [0]; RET [0]");

    let byte = Generic::new("G_INTRINSIC").operands([
        Operand::Result,
        Operand::Intrinsic("byte"),
        Operand::Immediate(0),
    ]);
    let both = Both::new(|| {
        let builder = with(fields(&TOY), Other, byte.clone()).transforms_from(&DAG);
        builder.types(field!(Inst.ty), &[(Ty::I8, Llt::scalar(8), &["GPR8"])])
    });
    let doubled = |value| both.code(&[i(Other, &[]).of(Ty::I8).with(value), i(Return, &[0])]);
    assert_eq!(doubled(300), "BYTE [0, 600]; RET [0]");
    assert_eq!(doubled(0x4000_0001), "BYTE [0, -2147483646]; RET [0]");
    assert_eq!(both.code(&[i(Other, &[]).of(Ty::I8)]), "");
}

fn small_target(table: &Inc) -> Builder<'_> {
    integers(with(straight(table), Other, "G_OR"))
}

#[test]
fn dropped_cpp_is_refused() {
    for (name, fragment, pattern) in [
        (
            "disjoint_or",
            "(ops node:$a, node:$b), (or node:$a, node:$b), [{ return disjoint(N); }]> { let HasOneUse = true; }",
            "(disjoint_or GPR:$a, GPR:$b), (ADD $a, $b)",
        ),
        (
            "aligned",
            "(ops node:$p), (load node:$p), [{ return isAligned(N); }]> { let IsLoad = true; let MemoryVT = i64; }",
            "(add GPR:$a, (aligned GPR:$b)), (ADDM $a, $b)",
        ),
    ] {
        let source = format!(
            "include \"toy-base.td\"\ndef {name} : PatFrag<{fragment}
             def ADDM : Inst<(outs GPR:$out), (ins GPR:$a, GPR:$p)> {{ let mayLoad = true; }}
             def : Pat<{pattern}>;"
        );
        let message = built(&source).err().unwrap();
        assert!(
            message
                .starts_with(&format!("test.td:2: the fragment {name} has C++ that is not bound")),
            "{message}"
        );

        let (table, cause) =
            (bare(&source), format!("the fragment {name} may have C++ that is not bound"));
        assert!(refusal(small_target(&table)).contains(&cause));
        let traits = || {
            let mut numbers = 0..;
            gisel::Selector::<mir::Function>::builder(&table).symbols(move |_| numbers.next())
        };
        assert!(traits().build().err().unwrap().to_string().contains(&cause));
        assert!(traits().skip_unbound().build().unwrap().unbound()[0].contains(&cause));

        let skipping = Both::new(|| small_target(&table).skip_unbound());
        let result = skipping.result(&[P, i(Other, &[0, 0]), i(Return, &[1])]);
        assert!(matches!(result, Err(NoRule(unmatched)) if unmatched.index == 1));
        let or = "%1:gprb(s64) = COPY $r0; %9:gprb(s64) = G_OR %1, %1";
        assert!(selectors::selected(&table, or, |builder| builder).contains("G_OR"));

        let bound =
            source.replace("]> { let", "]> { let GISelPredicateCode = [{ return true; }]; let");
        assert!(small_target(&built(&bound).unwrap()).predicate(name, |_, _| true).build().is_ok());
    }
}

#[test]
fn every_fragment_of_llvms_own_is_known_to_have_no_cpp() {
    let json: serde_json::Value =
        serde_json::from_str(&generated(SOURCE, &["--dump-json"])).unwrap();
    let text = generated(SOURCE, &["-gen-global-isel"]);
    let names =
        json["!instanceof"]["PatFrags"].as_array().unwrap().iter().flat_map(|name| name.as_str());
    let is_flagged =
        |name: &&str| ["IsLoad", "IsStore", "IsAtomic"].iter().any(|flag| json[name][flag] == 1);
    let names = Vec::from_iter(names.filter(is_flagged));
    assert!(names.len() > 300 && names.iter().all(|&name| json[name]["PredicateCode"] == ""));
    let all = String::from_iter(names.iter().map(|name| format!("<<P:Predicate_{name}>>")));
    let table = Inc::parse(&text.replace("<<P:Predicate_only_load>>", &all)).unwrap();
    assert_eq!(
        Vec::from_iter(table.doubtful_fragments().map(|fragment| fragment.0)),
        ["unused_swap"]
    );
}

#[test]
fn a_feature_is_evaluated_as_it_is_written() {
    type Holds = fn(bool, bool) -> bool;
    let conditions: [(&str, Holds); 6] = [
        ("!(a || b)", |a, b| !(a || b)),
        ("!(a && b)", |a, b| !(a && b)),
        ("a || b", |a, b| a || b),
        ("!a || b", |a, b| !a || b),
        ("a && !b", |a, b| a && !b),
        ("!a && b || a && !(b)", |a, b| a != b),
    ];
    for (condition, holds) in conditions {
        let table = bare(&format!(
            "include \"toy-base.td\"
             def A : Predicate<\"a\">; def B : Predicate<\"b\">; def C : Predicate<\"{condition}\">;
             let Predicates = [A, B] in def SUB : Value<(ins GPR:$a, GPR:$b), (sub GPR:$a, GPR:$b)>;
             let Predicates = [C], AddedComplexity = 1 in
               def OTHER : Value<(ins GPR:$a, GPR:$b), (add GPR:$a, GPR:$b)>;"
        ));
        for (a, b) in [(false, false), (false, true), (true, false), (true, true)] {
            let on = [a.then_some("A"), b.then_some("b")];
            let both = Both::new(|| small_target(&table).features(on.into_iter().flatten()));
            let code = both.code(&[P, i(Add, &[0, 0]), i(Return, &[1])]);
            assert_eq!(code.starts_with("OTHER"), holds(a, b), "{condition} for {on:?}");
        }
    }
}

#[test]
fn a_table_that_tablegens_optimiser_breaks_is_made_again_or_explained() {
    let source = "include \"toy-base.td\"
        def ADDTO : Inst<(outs), (ins GPR:$p, GPR:$a), [(store (add (load GPR:$p), GPR:$a), GPR:$p)]>;";
    let table = built(source).unwrap();
    let update = [P, P, i(Load, &[0]), i(Add, &[1, 2]), i(Store, &[3, 0])];
    assert_eq!(Both::new(|| small_target(&table)).code(&update), "ADDTO [0, 1]");
    let message = Inc::parse(&generated(source, &["-gen-global-isel"])).unwrap_err().to_string();
    assert!(
        message.contains("=>  (ADDTO") && message.ends_with("with -optimize-match-table=false"),
        "{message}"
    );
}

#[test]
fn a_trait_host_loses_no_part_either() {
    let table = bare("include \"effects.td\"");
    let load = "%1:gr32b(p0) = COPY $r0; %9:gr32b(s32) = G_LOAD %1 :: (load (s32))";
    let code = selectors::selected_with_layout("p:32:32", &table, load, |builder| {
        let parts = |base| [Part::reg(base), Part::reg(base), Part::imm(5), Part::imm(6)];
        let builder = builder.features(["indexed"]);
        builder.complex_pattern("indexed", move |ir, inst, index| {
            Some(parts(gisel::Ir::reg(ir, inst, index)?))
        })
    });
    assert!(code.contains("LDX %1, %1, 5, 6"), "{code}");
}
