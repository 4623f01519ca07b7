//! `check`, `lint` and `diff`.

use std::{
    collections::BTreeSet,
    fs,
    io::Write,
    process::{Command, Stdio},
};

use matchjit_corpus::{LLC, output_of, repository};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    command_line::refusal,
    fixtures::{compile, sample},
    oracle::{is_full, matchjit, text},
};

pub fn tables(json: &[u8]) -> Vec<Value> {
    serde_json::from_slice::<Value>(json).unwrap()["tables"].as_array().unwrap().clone()
}

#[test]
fn the_engines_agree_on_every_rule() {
    let quick = [
        "llvm:aarch64/gisel",
        "llvm:x86/gisel",
        "llvm:aarch64/prelegalizer-combiner",
        "llvm:amdgpu/regbank-combiner",
        "llvm:arm/dag",
        "llvm:systemz/dag",
        "llvm:msp430/dag",
        "rv64/tables/RV64GenGlobalISel.inc",
        "rv64/tables/RV64GenDAGISel.inc",
    ];
    let sources = if is_full() { vec![None] } else { quick.map(Some).into() };
    for source in sources {
        assert_checked(matchjit(), source);
    }
}

/// Runs `check` on a source, or on all of an LLVM's tables.
pub fn assert_checked(mut matchjit: Command, source: Option<&str>) {
    let tables = tables(&output_of(
        matchjit.current_dir(repository()).args(["check", "--json"]).args(source),
    ));
    assert!(!tables.is_empty());
    for table in tables {
        let count = |key: &str| table[key].as_u64().unwrap();
        assert!(count("mismatches") == 0 && count("cases") > count("rules"), "{table}");
        assert_eq!(count("record_cases") > 0, table["kind"] == "gisel", "{table}");
        assert!(
            (count("rules_fired") + count("rules_unreachable")) * 100 >= count("rules") * 99,
            "{table}"
        );
    }
}

#[test]
fn saved_inputs_still_pass() {
    let mut versions = BTreeSet::new();
    for file in fs::read_dir(repository().join("tests/replays")).unwrap() {
        let file = file.unwrap().path();
        let replay: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        versions.insert(replay["version"].as_u64().unwrap());
        let output =
            output_of(matchjit().current_dir(repository()).args(["check", "--replay"]).arg(file));
        assert_eq!(text(&output), "the engines agree\n");
    }
    assert_eq!(versions, [1, 2, 3].into(), "each released version needs a file");
}

#[test]
fn lint_names_the_rule_that_always_wins() {
    let lint =
        |source| matchjit().current_dir(repository()).args(["lint", source]).output().unwrap();
    let output = lint("llvm:arm/dag");
    assert_eq!(output.status.code(), Some(1));
    let report = text(&output.stdout);
    for finding in report.split("arm/dag: ").skip(1) {
        let lines = Vec::from_iter(finding.lines());
        assert!(lines[0].contains("can never fire: rule @") && lines[0].contains("always wins"));
        assert!(lines[1].starts_with("    ("), "{finding}");
    }
    assert!(report.contains("\n    loses to: ("), "{report}");
    assert!(report.contains(") -> t2CMPrr"), "{report}");
    let clean = lint("api/guide/ToyGenGlobalISel.inc");
    assert_eq!((clean.status.code(), clean.stdout.len()), (Some(0), 0));
}

/// Runs a script on the same input under each engine. `$own` is given to compiled code alone.
fn diff(script: &str, own: &str) -> (Option<i32>, String) {
    let script = format!("own=; [ $MATCHJIT_ENGINE = jit ] && own='{own}'; {script}");
    let mut diff = matchjit();
    let mut diff = diff
        .args(["diff", "--", "sh", "-c", &script])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let program = "define i64 @same(i64 %a, i64 %b) { %c = sub i64 %a, %b\n ret i64 %c }
        define i64 @scaled(i64 %a, i64 %b) { %c = shl i64 %a, 2\n %d = add i64 %c, %b\n ret i64 %d }";
    diff.stdin.take().unwrap().write_all(program.as_bytes()).unwrap();
    let output = diff.wait_with_output().unwrap();
    (output.status.code(), text(&output.stdout))
}

#[test]
fn diff_names_the_first_selection_that_differs() {
    for (flag, place) in [
        ("-global-isel", "G_ADD of %4 in bb.1, in table riscv/gisel: rule @"),
        ("", "add in bb.0, in table riscv/dag: rule @"),
    ] {
        let llc = format!("{LLC} -mtriple=riscv64 {flag} $own");
        let (status, report) = diff(&llc, "");
        assert!(
            status == Some(0)
                && report.starts_with("the engines agree on")
                && !report.contains(" 0 calls"),
            "{report}"
        );
        let (status, report) = diff(&llc, "-mattr=+zba");
        assert!(
            status == Some(1)
                && report.starts_with("jit differs from llvm in function scaled")
                && report.contains(place),
            "{report}"
        );
    }
    assert!(
        diff(&format!("{LLC}; echo $own"), "more")
            .1
            .starts_with("jit differs from llvm in its output, from byte")
    );
    assert!(
        diff(&format!("{LLC}; exit $((0$own))"), "3").1.contains("in how it ends: exit status: 3")
    );
}

#[test]
fn diff_gives_no_verdict_where_nothing_can_be_told() {
    let llc = format!("{LLC} -o /dev/null {}", sample().display());
    for (script, cause) in [
        (format!("{llc}; exit 3"), "the command fails on LLVM's own executor too"),
        (format!("{LLC} --version"), "the command called no table"),
        (format!("{llc}; echo $$"), "two runs on LLVM's own executor differ in its output"),
    ] {
        let message = refusal(matchjit().args(["diff", "--", "sh", "-c", &script]));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_crash_in_compiled_code_is_saved_with_its_rule() {
    let directory = TempDir::new().unwrap();
    let corrupt = compile("corrupt_code.c", &["-shared", "-fPIC"], directory.path());
    let check = |flag: &str, path: &std::path::Path| {
        let mut check = matchjit();
        check.current_dir(repository()).args(["check", "api/guide/ToyGenGlobalISel.inc", flag]);
        check.arg(path);
        check
    };
    let saved = directory.path().join("saved");
    let output = check("--save", &saved).env("LD_PRELOAD", &corrupt).output().unwrap();
    let message = text(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("compiled code crashed with SIGILL"), "{message}");
    assert!(message.contains("where the interpreter picks rule @"), "{message}");
    let file = fs::read_dir(saved).unwrap().next().unwrap().unwrap().path();
    assert_eq!(text(&output_of(&mut check("--replay", &file))), "the engines agree\n");
}
