//! Tests the subset of C++ that is read into expressions, on the output of `llvm-tblgen`.

mod generated;
mod oracle;
mod target;

use std::{env, fs};

use matchjit_tables::{
    HookKind,
    expr::{BinaryOp::*, Term::*},
    limits,
};

use crate::target::{Class, DAG, GISEL, Target};

/// The warnings that the bodies provoke on purpose.
const PROVOKED: [&str; 7] = [
    "-Wno-parentheses",
    "-Wno-sign-compare",
    "-Wno-dangling-else",
    "-Wno-integer-overflow",
    "-Wno-shift-op-parentheses",
    "-Wno-shift-negative-value",
    "-Wno-int-in-bool-context",
];

fn lines(list: &str) -> impl Iterator<Item = &str> {
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn imm_leaves<'a>(bodies: impl IntoIterator<Item = &'a str>) -> Vec<(Class, String)> {
    bodies.into_iter().map(|body| (Class::ImmLeaf, body.to_owned())).collect()
}

fn transform(value: &str, ty: &str) -> (Class, String) {
    let getters = "auto S = N->getSExtValue(); auto Z = N->getZExtValue(); (void)S; (void)Z;";
    let result = format!("return CurDAG->getTargetConstant({value}, SDLoc(N), {ty});");
    (Class::Transform, format!("{getters} {result}"))
}

/// Asserts that either every piece is read or none is.
fn assert_read(target: &Target, pieces: &[(Class, impl AsRef<str>)], is_read: bool) {
    for (n, (_, code)) in pieces.iter().enumerate() {
        assert_eq!(target.expression(n).is_some(), is_read, "{}", code.as_ref());
    }
}

#[test]
fn expressions_agree_with_clang() {
    let predicates = imm_leaves(lines(include_str!("predicates.txt")));
    let gisel = Target::new("agree", GISEL, &predicates);
    assert_read(&gisel, &predicates, true);

    let mut pieces = predicates;
    for value in lines(include_str!("transforms.txt")) {
        pieces.push(transform(value, "N->getValueType(0)"));
    }
    for ty in ["MVT::i1", "MVT::i8", "MVT::i32", "MVT::i64", "N->getSimpleValueType(0)"] {
        pieces.extend(["Z", "S + 100", "Z & 0x7f"].map(|value| transform(value, ty)));
    }
    let others = [
        (Class::PatLeaf("imm"), "return N->getZExtValue() > 200;"),
        (Class::PatLeaf("imm"), "return N->getSExtValue() == N->getAsZExtVal();"),
        (Class::PatLeaf("undef"), "return cast<ConstantSDNode>(N)->getZExtValue() & 128;"),
        (
            Class::Transform,
            "SDLoc DL(N); EVT VT = N->getValueType(0); int64_t Imm = N->getSExtValue();
             if (Imm < 0) return CurDAG->getSignedTargetConstant(Imm * 2, DL, VT);
             return CurDAG->getTargetConstant(Imm + 1, DL, N->getValueType(0));",
        ),
    ];
    pieces.extend(others.map(|(class, code)| (class, code.to_owned())));
    let dag = Target::new("agree", DAG, &pieces);
    assert_read(&dag, &pieces, true);
    assert!(oracle::compare("agree", &[&gisel, &dag], &PROVOKED) > 100_000);
}

#[test]
fn random_bodies_agree_with_clang() {
    // A table numbers its transforms in one byte.
    const PER_TABLE: u64 = 250;
    let tables = if env::var_os("MATCHJIT_TEST_FULL").is_some() { 10 } else { 1 };
    for table in 0..tables {
        let seeds = table * PER_TABLE..(table + 1) * PER_TABLE;
        let pieces = Vec::from_iter(seeds.map(|n| (Class::Transform, generated::transform(n))));
        let target = Target::new("random", DAG, &pieces);
        // The rest fold to a constant.
        let read = (0..pieces.len()).filter_map(|n| target.expression(n)).count();
        assert!(read > pieces.len() * 3 / 4, "only {read} are read");
        let compared = oracle::compare("random", &[&target], &["-w"]);
        println!("{read} bodies are read, and {compared} results agree");
    }
}

/// `MATCHJIT_SUBSET_INC` lists other files to try, as `PATH` does.
#[test]
fn whole_files_agree_with_clang() {
    let own = "../rv64/tables/RV64GenDAGISel.inc:../benches/yardstick/A64GenGlobalISel.inc";
    let paths = env::var_os("MATCHJIT_SUBSET_INC").unwrap_or(own.into());
    let targets = Vec::from_iter(env::split_paths(&paths).map(|path| {
        print!("{}: ", path.display());
        let target = Target::parse(fs::read_to_string(&path).unwrap());
        println!("{}", shares(&target));
        target
    }));
    let compared = oracle::compare("other", &Vec::from_iter(&targets), &["-w"]);
    println!("{compared} results agree");
    assert!(compared > 0);
}

/// How many hooks of each kind are read.
fn shares(target: &Target) -> String {
    let kinds = [HookKind::ImmPredicate, HookKind::Predicate, HookKind::Renderer];
    let shares = kinds.map(|kind| {
        let hooks = || target.inc.hooks().filter(|hook| hook.0.kind == kind);
        let read = hooks().filter(|hook| target.inc.expression(hook.0).is_some()).count();
        format!("{kind:?} {read}/{}", hooks().count())
    });
    shares.join(", ")
}

#[test]
fn other_predicates_stay_hooks() {
    let multiline = [
        "\n#if WIDE\nreturn Imm < 9;\n#endif\nreturn Imm < 4;",
        "// This comment goes on. \\\nreturn Imm < 9;\nreturn Imm < 4;",
    ];
    let pieces = imm_leaves(lines(include_str!("refused.txt")).chain(multiline));
    for format in [GISEL, DAG] {
        assert_read(&Target::new("refused", format, &pieces), &pieces, false);
    }
}

#[test]
fn other_node_code_stays_a_hook() {
    let mut pieces = vec![
        transform("0", "MVT::i32"),
        transform("7", "N->getValueType(0)"),
        transform("Z", "MVT::i128"),
        transform("Z", "MVT::f32"),
        transform("Z", "N->getValueType(1)"),
        transform("Z", "Subtarget->getXLenVT()"),
        transform("Z", "MVT::i32, true"),
    ];
    let others = [
        (Class::PatLeaf("imm"), "return true;"),
        (Class::PatLeaf("imm"), "return N->hasOneUse() && N->getZExtValue() < 4;"),
        (Class::PatLeaf("undef"), "return N->getZExtValue() < 4;"),
        (Class::PatLeaf("undef"), "return cast<ConstantSDNode>(N->getOperand(1))->getZExtValue();"),
        (
            Class::PatLeaf("undef"),
            "auto *C = dyn_cast<ConstantSDNode>(N); return C->getZExtValue();",
        ),
        (Class::Transform, "return twice(N);"),
        (Class::Transform, "return N->getZExtValue();"),
        (Class::Transform, "return CurDAG->getConstant(N->getZExtValue(), SDLoc(N), MVT::i32);"),
        (
            Class::Transform,
            "auto Z = N->getZExtValue();
             if (Z) return CurDAG->getTargetConstant(Z, SDLoc(N), MVT::i32);
             return CurDAG->getTargetConstant(Z, SDLoc(N), MVT::i64);",
        ),
    ];
    pieces.extend(others.map(|(class, code)| (class, code.to_owned())));
    assert_read(&Target::new("node", DAG, &pieces), &pieces, false);
}

#[test]
fn transforms_have_a_type() {
    let pieces = [transform("S + 1", "MVT::i32"), transform("S + 1", "N->getValueType(0)")];
    let target = Target::new("types", DAG, &pieces);
    let facts = [0, 1].map(|n| {
        (target.inc.transform_type(target.hook(n)), target.expression(n).unwrap().needs_width())
    });
    assert_eq!(facts, [(Some("i32"), false), (None, true)]);
}

#[test]
fn terms_are_tight() {
    let expected: [(_, &[_]); 5] = [
        ("return isUInt<12>(Imm);", &[Binary(Below, 0, 0)]),
        ("return isInt<12>(Imm);", &[Binary(Add, 0, 0), Binary(Below, 0, 0)]),
        ("return Imm % 4 == 0;", &[Binary(And, 0, 0), Binary(Equal, 0, 0)]),
        (
            "return Imm >= 1 && Imm <= 8;",
            &[Binary(BelowSigned, 0, 0), Binary(BelowSigned, 0, 0), Binary(And, 0, 0)],
        ),
        (
            "if (Imm == 0) return false; return isUInt<5>(Imm);",
            &[Binary(Below, 0, 0), Binary(Below, 0, 0), Binary(And, 0, 0)],
        ),
    ];
    let target = Target::new("tight", GISEL, &imm_leaves(expected.map(|pair| pair.0)));
    for (n, (code, expected)) in expected.into_iter().enumerate() {
        let work = target.expression(n).unwrap().terms().iter().filter_map(|&term| match term {
            Value | Const(_) => None,
            Binary(op, ..) => Some(Binary(op, 0, 0)),
            other => Some(other),
        });
        assert_eq!(Vec::from_iter(work), expected, "{code}");
    }
}

#[test]
fn layout_does_not_matter() {
    let pieces = imm_leaves([
        "return Imm > 1 && Imm < 9;",
        "\n  // In this case } is no brace.\n  return Imm>1 /* or\n more */&&\n Imm<9 ;\n",
    ]);
    for format in [GISEL, DAG] {
        let target = Target::new("layout", format, &pieces);
        let other = Target::parse(target.text.replace('\n', "\r\n").replace("  ", "\t"));
        let plain = Some(target.expression(0).unwrap());
        assert_eq!([target.expression(1), other.expression(0), other.expression(1)], [plain; 3]);
    }
}

#[test]
fn llvm_10_is_read() {
    let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/tables/llvm-10");
    for file in ["PortableGenGlobalISel.inc", "PortableGenDAGISel.inc"] {
        let inc = Target::parse(fs::read_to_string(format!("{directory}/{file}")).unwrap()).inc;
        let (hook, _) = inc.hooks().find(|hook| hook.1 == ["small"]).unwrap();
        let small = inc.expression(hook).unwrap();
        assert_eq!([-129, -128, 127, 128].map(|value| small.evaluate(value, 64)), [0, 1, 1, 0]);
    }
}

#[test]
fn code_past_a_limit_stays_a_hook() {
    let nested = |n: usize| {
        [
            format!("return {}Imm{};", "(".repeat(n), ")".repeat(n)),
            format!("return {}Imm;", "~".repeat(n)),
            format!("return {}Imm;", "(int)".repeat(n)),
            format!("return {}Imm{};", "Lo_32(".repeat(n), ")".repeat(n)),
            format!("return {}Imm;", "Imm == 1 ? 0 : ".repeat(n)),
            format!("{}return Imm;{}", "{".repeat(n), "}".repeat(n)),
            format!("{}return Imm;", "if (Imm == 1) return false; else ".repeat(n)),
        ]
    };
    let locals = |n| String::from_iter((0..n).map(|n| format!("int X{n};"))) + "return Imm;";
    let terms = |n| "Imm *= Imm;".repeat(n) + "return Imm;";
    let tokens = |n| ";".repeat(n) + "return Imm;";

    let mut within = Vec::from(nested(limits::CODE_NESTING - 4));
    within.extend([locals(limits::LOCALS - 1), terms(limits::TERMS - 3)]);
    within.push(tokens(limits::TOKENS - 20));
    let mut past = [nested(limits::CODE_NESTING), nested(1000), nested(20_000)].concat();
    past.extend([locals(limits::LOCALS), terms(limits::TERMS - 2), tokens(limits::TOKENS)]);
    for (bodies, is_read) in [(within, true), (past, false)] {
        let pieces = imm_leaves(bodies.iter().map(String::as_str));
        let target = Target::new("limits", GISEL, &pieces);
        assert_read(&target, &pieces, is_read);
        for expr in (0..pieces.len()).filter_map(|n| target.expression(n)) {
            assert_eq!(expr.evaluate(3, 64), 1);
        }
    }
}
