//! Reading `.inc` files.

use matchjit::{Inc, Rule};
use matchjit_corpus::table_gen;
use matchjit_tables::Kind;
use matchjit_tables::{Format, dag::Dag, gisel::Gisel};

use crate::wide;

fn rules<F: Format>(inc: &Inc) -> Vec<Rule> {
    inc.table::<F>().unwrap().rules().unwrap().into_iter().collect()
}

fn hook_names(inc: &Inc) -> Vec<String> {
    inc.hooks().map(|(hook, names)| format!("{} {}", hook.kind, names.join("/"))).collect()
}

#[test]
fn a_selector_keeps_its_names_and_patterns() {
    for flags in [&[][..], &["-optimize-match-table=false"], &["-instrument-gisel-coverage"]] {
        let text = table_gen("tests/tables/wide.td", &[&["-gen-global-isel"], flags].concat());
        let inc = Inc::parse(&text).unwrap();
        assert_eq!((inc.name(), inc.kind()), ("wide/gisel", Kind::Gisel));
        assert_eq!(inc.rule_count(), text.matches("// Rule ID").count());
        let symbols: Vec<_> = inc.symbols().iter().map(ToString::to_string).collect();
        let wanted = [
            "opcode TargetOpcode::G_SHL",
            "opcode Wide::PAIR",
            "register class Wide::Long",
            "register Wide::W299",
            "intrinsic Intrinsic::wide_scale",
        ];
        assert!(
            wanted.iter().all(|name| symbols.iter().any(|symbol| symbol == name)),
            "{symbols:?}"
        );
        assert_eq!(
            Vec::from_iter(inc.types().iter().map(ToString::to_string)),
            ["s32", "s64", "<4 x s32>", "<vscale x 2 x s64>"]
        );
        let hooks = [
            "integer predicate tiny",
            "integer predicate odd",
            "floating-point predicate half",
            "predicate lonely_mul",
            "predicate ordered_sub",
            "complex pattern matchScale/scale_operand",
            "renderer or transform twice",
        ];
        assert_eq!(hook_names(&inc), hooks);
        let features: Vec<_> = inc.features().iter().flat_map(|feature| feature.names()).collect();
        assert_eq!(features, ["Fast", "Subtarget->isFast()", "Small", "shouldOptForSize(MF)"]);
        assert_eq!(inc.feature_sets(), [vec![], vec![0], vec![0, 1]]);
        assert!(
            rules::<Gisel>(&inc)
                .into_iter()
                .all(|rule| inc.pattern(rule).unwrap().contains("  =>  "))
        );
    }
}

#[test]
fn a_dag_table_is_the_same_without_its_comments() {
    let (commented, bare) = (wide(&["-gen-dag-isel"]), wide(&["-gen-dag-isel", "-omit-comments"]));
    assert_eq!(
        (commented.symbols(), rules::<Dag>(&commented)),
        (bare.symbols(), rules::<Dag>(&bare))
    );
    let text = table_gen("tests/tables/wide.td", &["-gen-dag-isel"]);
    assert_eq!(bare.rule_count(), text.matches("// Src:").count());
    let symbols: Vec<_> = bare.symbols().iter().map(ToString::to_string).collect();
    let wanted = [
        "type MVT::nxv2i64",
        "type MVT::i64",
        "sub-register Wide::low",
        "register class Wide::Word",
        "register Wide::FLAGS",
    ];
    assert!(wanted.iter().all(|name| symbols.iter().any(|symbol| symbol == name)), "{symbols:?}");
    assert_eq!((bare.result_counts(), bare.feature_sets()), (&[2][..], &[vec![0], vec![0, 1]][..]));
    assert_eq!(hook_names(&commented).last().unwrap(), "renderer or transform doubled/twice");
    assert_eq!(hook_names(&bare).last().unwrap(), "renderer or transform twice");
    let first = rules::<Dag>(&commented)[0];
    assert!(
        commented.pattern(first).unwrap().contains("  =>  (SCALED")
            && bare.pattern(first).is_none()
    );
}

#[test]
fn errors_give_the_line_the_column_and_the_cause() {
    let gisel = table_gen("tests/tables/wide.td", &["-gen-global-isel"]);
    let dag = table_gen("tests/tables/wide.td", &["-gen-dag-isel"]);
    // The error is at the first `^` of the replacement, which is taken out.
    let cases = [
        (
            &gisel,
            "GIM_Reject,",
            "^GIM_Try_CheckFeatures,",
            "from a release of LLVM that has GIM_Try_CheckFeatures",
        ),
        (&gisel, "GIM_Reject,", "GIM_Reject ^;", "expected `}`, but found `;`"),
        (&gisel, "GIM_Reject,", "^300,", "300 does not fit in 8 bits"),
        (&gisel, "/*Type*/GILLT_s32", "^GILLT_s33", "`GILLT_s33` is no number"),
        (
            &gisel,
            "GIR_RootToRootCopy, /*OpIdx*/0,",
            "^GIR_RootToRootCopy, Wide::X7,",
            "a name stands where only a number can",
        ),
        (
            &gisel,
            "GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1",
            "^GIR_Copy, 0, 7",
            "instruction 7 is read before it is recorded",
        ),
        (
            &gisel,
            "/*TargetOpcode::G_ADD*//*Label 0*/ ",
            "^",
            "the comment that names this case's opcode is missing",
        ),
        (
            &gisel,
            "constexpr static uint8_t MatchTable0",
            "^constexpr static int64_t MatchTable0",
            "from LLVM 11 to 17, or one before 10; matchjit supports LLVM 10, 19, 20, 21 and 22",
        ),
        (
            &dag,
            "OPC_CheckPredicate, 8",
            "^OPC_CheckPredicate, 80",
            "the file lacks the code that it calls",
        ),
    ];
    for (text, old, new, cause) in cases {
        let before =
            format!("{}{}", &text[..text.find(old).unwrap()], new.split('^').next().unwrap());
        let error = Inc::parse(&text.replacen(old, &new.replace('^', ""), 1)).unwrap_err();
        let place =
            (before.matches('\n').count() + 1, before.rsplit('\n').next().unwrap().len() + 1);
        assert!(
            (error.line, error.column) == place && error.cause.contains(cause),
            "{error}; expected {place:?}"
        );
    }
    let cut = Inc::parse(&gisel[..gisel.find("GIR_Done").unwrap()]).unwrap_err();
    assert_eq!(cut.cause, "the file ends inside the table");
    // TableGen 22 counts two bytes too few for each coverage op, which breaks the table for LLVM too.
    let covered = table_gen("tests/tables/wide.td", &["-gen-dag-isel", "-instrument-coverage"]);
    assert!(Inc::parse(&covered).unwrap_err().cause.contains("the op is cut off"));
    let other = Inc::parse(&table_gen("tests/tables/wide.td", &["-gen-instr-info"])).unwrap_err();
    assert!(other.cause.contains("which is \"Target Instruction Enum Values"), "{other}");
}

#[test]
fn numbers_of_two_bytes_are_read() {
    let text = table_gen("tests/tables/many-operands.td", &["-gen-global-isel"]);
    assert!(text.contains("0x81, 0x01"));
    let table = Inc::parse(&text).unwrap().table::<Gisel>().unwrap();
    let steps =
        Vec::from_iter(table.root_ids().map(|id| format!("{:?}", table.root(id).unwrap().body())));
    assert!(steps.concat().contains(": 129 }"), "{steps:?}");
}

#[test]
fn a_table_from_a_build_script_is_the_one_that_was_parsed() {
    for format in ["-gen-global-isel", "-gen-dag-isel"] {
        let parsed = Inc::parse(&table_gen("tests/tables/immediates.td", &[format])).unwrap();
        let loaded = Inc::from_build_script(&parsed.to_bytes());
        // Maps may print in another order.
        let lines = |inc: &Inc| {
            let mut lines = Vec::from_iter(format!("{inc:#?}").lines().map(String::from));
            lines.sort();
            lines
        };
        assert!(lines(&loaded) == lines(&parsed) && loaded.symbols() == parsed.symbols());
    }
}

#[test]
fn a_name_without_a_namespace_is_a_symbol() {
    for format in ["-gen-global-isel", "-gen-dag-isel"] {
        let text = table_gen("tests/tables/wide.td", &[format]).replace("Wide::PAIR", "::PAIR");
        let inc = Inc::parse(&text).unwrap();
        assert!(inc.symbols().iter().any(|symbol| symbol.to_string() == "opcode ::PAIR"));
    }
}
