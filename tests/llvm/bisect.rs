//! `bisect`.

use std::{fs, process::Command};

use matchjit_corpus::{LLC, output_of, tool};
use matchjit_tables::Release;

use crate::{
    changes::{DAG, Work, example},
    oracle::{matchjit, text},
    wrong_rules::input,
};

/// The exit status, standard output and standard error.
fn bisect(work: &Work, flags: &[&str], script: &str) -> (Option<i32>, String, String) {
    let mut command = matchjit();
    let output = command
        .current_dir(work.0.path())
        .arg("bisect")
        .args(flags)
        .args(["--", "sh", "-c", script])
        .output()
        .unwrap();
    (output.status.code(), text(&output.stdout), text(&output.stderr))
}

#[test]
fn a_wrong_pattern_is_found_through_make_and_through_a_jit() {
    let work = Work::new(Release::LATEST);
    let rules = format!("x86/dag={}", work.example("wrong", DAG));
    let [clang, lli] =
        ["clang", "lli"].map(|name| tool(Release::LATEST, name).display().to_string());
    fs::copy(example("program.c"), work.path("program.c")).unwrap();
    output_of(Command::new(&clang).current_dir(work.0.path()).args([
        "-O1",
        "-S",
        "-emit-llvm",
        "program.c",
    ]));
    for script in
        [format!("make -B CC={clang} CFLAGS=-O1 program && ./program"), format!("{lli} program.ll")]
    {
        let (status, report, messages) = bisect(&work, &["--rules", &rules], &script);
        assert_eq!(status, Some(0), "{messages}");
        let culprits = Vec::from_iter(report.lines().filter(|line| line.starts_with("x86/dag@")));
        assert!(
            culprits.len() == 1 && report.contains("(xor $a, $b) -> ADD32rr $a, $b"),
            "{report}"
        );
        // The rule also fires in `merged`, where it happens to be right, and in `unused`.
        assert!(report.contains("in the function toggled of program.c"), "{report}");
        let mut run = matchjit();
        run.current_dir(work.0.path()).args([
            "run",
            "--rules",
            &rules,
            "--disable-rule",
            culprits[0],
        ]);
        output_of(run.args(["--", "sh", "-c", &script]));
    }
}

const SUMS: &str = "
define i64 @plain(i64 %a, i64 %b) { %r = add i64 %a, %b
  ret i64 %r }
define i64 @scaled(i64 %a, i64 %b) { %s = shl i64 %b, 3
  %r = add i64 %a, %s
  ret i64 %r }
define i64 @fused(i64 %a, i64 %b, i64 %c) { %p = mul i64 %a, %b
  %r = sub i64 %c, %p
  ret i64 %r }
define i64 @quotient(i64 %a, i64 %b) { %r = sdiv i64 %a, %b
  ret i64 %r }";

#[test]
fn llvms_own_rules_are_blamed_only_if_they_can_be_replaced() {
    let work = Work::new(Release::LATEST);
    fs::write(work.path("sums.ll"), SUMS).unwrap();
    let with = |test: &str| {
        bisect(
            &work,
            &[],
            &format!("{LLC} -mtriple=riscv64 -mattr=+m,+zba,+xtheadmac sums.ll && {test}"),
        )
    };

    let (status, report, messages) = with("! grep -q sh3add sums.s");
    assert!(
        status == Some(0) && report.contains("-> SH3ADD") && report.contains("function scaled"),
        "{messages}"
    );
    let (status, report, messages) = with("! grep -q -e sh3add -e th.muls sums.s");
    assert!(
        status == Some(0) && report.contains("-> SH3ADD") && report.contains("-> TH_MULS"),
        "{report}{messages}"
    );

    // A run that cannot tell must not put the blame on a rule that is not needed.
    let (status, report, messages) = with(
        "grep -q th.muls sums.s || ! grep -q sh3add sums.s || exit 125; ! grep -q sh3add sums.s",
    );
    assert!(
        status == Some(0)
            && report.lines().filter(|line| line.starts_with("riscv/dag@")).count() == 1,
        "{report}{messages}"
    );

    let (status, report, messages) = with("! grep -q div sums.s");
    assert!(
        status == Some(1) && report.is_empty() && messages.contains("cannot tell, since"),
        "{messages}"
    );
    assert!(
        messages.contains("-> DIV ") && !messages.contains("no rule is to blame"),
        "{messages}"
    );

    for (test, cause) in [
        ("true", "the command succeeds"),
        ("! mkdir seen || exit 1", "flaky"),
        ("exit 125", "cannot tell even"),
    ] {
        let (status, _, messages) = with(test);
        assert!(status == Some(2) && messages.contains(cause), "{test}: {messages}");
    }
}

#[test]
fn the_only_rule_for_a_node_is_a_suspect() {
    let script = format!(
        "! {LLC} -mtriple=riscv32 -mattr=+xcvbitmanip {} -o - | grep -q cv.fl1",
        input("only-rule.ll").display()
    );
    let (status, _, messages) = bisect(&Work::new(Release::LATEST), &[], &script);
    assert!(
        status == Some(1) && messages.contains("cannot tell") && messages.contains("-> CV_FL1"),
        "{messages}"
    );
    assert!(!messages.contains("no rule is to blame"), "{messages}");
}

#[test]
fn all_copies_of_a_wrong_pattern_are_named() {
    let work = Work::new(Release::LATEST);
    let clang = tool(Release::LATEST, "clang");
    let script = |name| {
        format!(
            "{LLC} -relocation-model=pic {} -o a.s && {} a.s && ./a.out",
            input(name).display(),
            clang.display()
        )
    };
    let (status, report, messages) = bisect(&work, &[], &script("lowbyte.ll"));
    assert_eq!(status, Some(0), "{messages}");
    let advice = report.split("this succeeds:").nth(1).unwrap();
    let rules = Vec::from_iter(advice.split(' ').filter(|word| word.starts_with("x86/dag@")));
    assert!(
        rules.len() == 2 && report.contains(&format!("commuted copy: {}", rules[1])),
        "{report}"
    );
    for count in [1, 2] {
        let mut run = matchjit();
        run.current_dir(work.0.path())
            .arg("run")
            .args(rules[..count].iter().flat_map(|rule| ["--disable-rule", rule]));
        let output = run.args(["--", "sh", "-c", &script("commuted-twin.ll")]).output().unwrap();
        let is_told = text(&output.stderr).contains(&format!("{} is a commuted copy", rules[1]));
        assert_eq!((output.status.success(), is_told), (count == 2, count == 1));
    }
}
