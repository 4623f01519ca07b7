//! What each release's TableGen makes of one target means the same.

use std::{collections::BTreeSet, fs};

use matchjit::{Inc, SymbolKind};
use matchjit_corpus::{has_all_releases, releases, repository, table_gen_of};
use matchjit_tables::{
    Release, StepKind,
    dag::{Action, Check, Dag, Op, ValueType},
};

use crate::selectors::selected;

const SOURCE: &str = "tests/tables/portable.td";

/// LLVM 10's file is kept in the checkout, so that its formats are tested wherever the tests run.
fn texts(flag: &str, kept: &str) -> Vec<(Release, String)> {
    let kept = fs::read_to_string(repository().join("tests/tables/llvm-10").join(kept)).unwrap();
    if has_all_releases() {
        assert!(
            kept == table_gen_of(Release::Llvm10, SOURCE, &[flag]),
            "{flag}: the file is stale"
        );
    }
    let later = releases().into_iter().filter(|&release| release > Release::Llvm10);
    let later = later.map(|release| (release, table_gen_of(release, SOURCE, &[flag])));
    [(Release::Llvm10, kept)].into_iter().chain(later).collect()
}

fn names(inc: &Inc, kind: SymbolKind) -> BTreeSet<&str> {
    inc.symbols().iter().filter(|symbol| symbol.kind == kind).map(|symbol| &*symbol.name).collect()
}

#[test]
fn dag_integers_and_types_are_read_alike() {
    for (release, text) in texts("-gen-dag-isel", "PortableGenDAGISel.inc") {
        let inc = Inc::parse(&text).unwrap();
        assert_eq!((inc.release(), inc.rule_count()), (release, text.matches("// Src:").count()));
        let number = |index: usize| Some(1000 + index as u32);
        let table = inc.bind::<Dag>(number, &BTreeSet::new()).unwrap();
        let (mut checked, mut emitted) = (BTreeSet::new(), BTreeSet::new());
        for id in table.root_ids() {
            table.root(id).unwrap().walk(|step| match step.kind {
                StepKind::Op(Op::Check { check: Check::Integer { value }, .. }) => {
                    _ = checked.insert(value)
                }
                StepKind::Op(Op::Emit(Action::Integer { value, .. })) => _ = emitted.insert(value),
                _ => {}
            });
        }
        let low = inc.symbols().iter().position(|symbol| symbol.name == "low").and_then(number);
        assert_eq!(checked, [i64::MIN, -300, -1, 64].into(), "{release}");
        assert_eq!(emitted, [-64, 300, low.unwrap().into(), i64::MAX].into(), "{release}");
        assert_eq!(
            names(&inc, SymbolKind::ValueType),
            ["i32", "i64", "Untyped"].into(),
            "{release}"
        );
    }
}

#[test]
fn a_selector_has_its_releases_habits() {
    for (release, text) in texts("-gen-global-isel", "PortableGenGlobalISel.inc") {
        let inc = Inc::parse(&text).unwrap();
        assert_eq!(inc.rule_count(), text.matches("// Rule ID").count());
        let select = |body: &str| {
            selected(&inc, &format!("%1:bank(s64) = COPY $x1; {body}"), |b| {
                b.imm_predicate("small", |value| value < 9)
            })
        };
        let ends = |body: &str, end: &str| {
            assert!(select(body).ends_with(end), "{release}: {}", select(body))
        };
        ends("%2:bank(s64) = G_CONSTANT i64 -300; %9:bank(s64) = G_SUB %1, %2", "= ADDI %1, 300");
        let dead = if release == Release::Llvm10 { "" } else { "dead " };
        ends("%9:bank(s64) = G_ADD %1, %1", &format!("= ADD %1, %1, implicit-def {dead}$flags"));
        let size = if release == Release::Llvm10 { "8" } else { "(s64)" };
        let access = format!(":: (load {size} from %ir.p + 4)");
        let load = format!("%2:bank(p0) = COPY $x2; %9:bank(s64) = G_LOAD %2 {access}");
        ends(&load, &format!("= LOAD %2 {access}"));
        let flags = match release.number() {
            10 => "",
            19 | 20 => "nsw ",
            _ => "nsw disjoint ",
        };
        let add = "%2:bank(s64) = G_CONSTANT i64 7; %9:bank(s64) = nsw disjoint G_ADD %1, %2";
        ends(add, &format!("= {flags}ADDI %1, 7"));
        let fused = "%2:bank(s64) = G_CONSTANT i64 -1; %3:bank(s64) = G_XOR %1, %2; \
            %4:bank(s64) = G_MUL %1, %1; %9:bank(s64) = G_ADD %4, %3";
        ends(fused, "= FMA %1, %1, %1");
        assert!(
            select("%9:bank(s32) = G_TRUNC %1").contains("%9:word(s32) = COPY"),
            "{}",
            select("%9:bank(s32) = G_TRUNC %1")
        );
    }
}

#[test]
fn value_types_have_the_numbers_in_each_releases_header() {
    for release in releases().into_iter().filter(|&release| release > Release::Llvm10) {
        let header =
            format!("{}/llvm/CodeGen/GenVT.inc", matchjit_corpus::config(release, "--includedir"));
        let header = fs::read_to_string(header).unwrap();
        let rows = header.lines().filter_map(|line| line.trim().strip_prefix("GET_VT_ATTR("));
        let declared =
            rows.filter_map(|row| row.split(',').next()).take_while(|&name| name != "token");
        let ours: Vec<(u32, &str)> = ValueType::names(release).collect();
        assert_eq!(ours, Vec::from_iter((1..).zip(declared)), "{release}");
    }
}

#[test]
fn the_files_of_releases_in_between_are_refused() {
    let old = |kind, kept| texts(kind, kept).swap_remove(0).1;
    let (gisel, dag) = (
        old("-gen-global-isel", "PortableGenGlobalISel.inc"),
        old("-gen-dag-isel", "PortableGenDAGISel.inc"),
    );
    let gisel_19 = table_gen_of(Release::Llvm19, SOURCE, &["-gen-global-isel"]);
    let cases = [
        (gisel.replacen("/*[*/35,", "/*[*/37,", 1), "LLVM 11 to 17"),
        (gisel_19.replace("bool runCustomAction", "void runCustomAction"), "LLVM 18"),
        (dag.replace("*/  OPC_", "*/ OPC_"), "LLVM 11 to 18"),
        (dag.replace("*/    OPC_", "*/   OPC_"), "LLVM 11 to 18"),
    ];
    for (text, which) in cases {
        let cause = Inc::parse(&text).unwrap_err().cause;
        assert!(
            cause.contains(which) && cause.ends_with("supports LLVM 10, 19, 20, 21 and 22"),
            "{cause}"
        );
    }
}

#[test]
fn a_file_that_could_be_of_20_or_21_is_refused_if_that_matters() {
    let file = |ty: &str| {
        format!(
            "#define COVERAGE_IDX_VAL\nunsigned char MatcherTable[] = {{ OPC_CheckType, {ty}, OPC_CompleteMatch, 0, 0 }};"
        )
    };
    for (ty, name) in [("7", "i32"), ("/*MVT::v4i32*/60", "v4i32"), ("/*MVT::v2i32*/60", "v2i32")] {
        assert_eq!(names(&Inc::parse(&file(ty)).unwrap(), SymbolKind::ValueType), [name].into());
    }
    assert!(Inc::parse(&file("60")).unwrap_err().cause.contains("without -omit-comments"));
}

#[test]
fn a_globalisel_file_of_a_later_release_is_refused() {
    let combiner = ["-gen-global-isel-combiner", "-combiners=ToyCombiner"];
    for (source, flags) in [
        ("api/guide/toy.td", &["-gen-global-isel"][..]),
        ("examples/combiner/combines.td", &combiner),
    ] {
        // All of this file's opcodes are in LLVM 22 too, so only its guards give it away.
        let text =
            matchjit_corpus::table_gen(source, flags).replace("#endif // ifdef ", "#endif // ");
        let error = Inc::parse(&text).unwrap_err().to_string();
        assert!(error.contains("from LLVM 23 or newer"), "{error}");
    }
}
