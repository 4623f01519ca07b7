//! The questions of LLVM's bug reports, and whether `explain` tells the truth.

use std::{collections::BTreeSet, fs, path::PathBuf, process::Command};

use matchjit_corpus::{LLC, output_of, repository, tool};
use matchjit_linker::{Engine, Linked, Llvm, Record};
use matchjit_tables::Release;
use rayon::prelude::*;
use tempfile::TempDir;

use crate::{
    changes::{DAG, Work},
    command_line::refusal,
    oracle::{CACHE, matchjit, matchjit_on, text},
    wrong_rules::{generate, input},
};

fn directory() -> PathBuf {
    repository().join("tests/llvm/questions")
}

/// The standard output and error of a file's `RUN` line, with more flags for `explain`.
fn ask(file: &str, flags: &[&str]) -> (String, String) {
    let source = fs::read_to_string(directory().join(file)).unwrap();
    let line = source.lines().next().unwrap().split_once("RUN: matchjit explain ").unwrap().1;
    let mut command = matchjit();
    let output = command
        .current_dir(directory())
        .arg("explain")
        .args(flags)
        .args(line.split(' '))
        .output()
        .unwrap();
    (text(&output.stdout), text(&output.stderr))
}

fn assert_has(report: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(report.contains(part), "no {part:?} in:\n{report}"));
}

/// The first miss of the last instruction.
fn nearest(report: &str) -> &str {
    report.rsplit("\n\n").next().unwrap().split("  missed rule ").nth(1).unwrap()
}

#[test]
fn the_verdict_comes_first_and_the_backtrace_is_gone() {
    for (file, verdict) in [
        ("crc32.ll", "CRC32r32r32 needs +crc32\n"),
        ("pmull.ll", "PMULLv1i64 needs +aes\n"),
        (
            "foreign.ll",
            "this target's table has no rule at all for the intrinsic llvm.bpf.load.half\n",
        ),
        (
            "bank.ll",
            "SUQADDv1i32 comes nearest, but expects that operand 0 of the root is in the bank FPR, for FPR32; found: the bank GPR\n",
        ),
        (
            "pointer-lanes.mir",
            "EXTv16i8 comes nearest, but expects that operand 0 of the root is <2 x s64>; found: <2 x p0>\n",
        ),
    ] {
        let (report, messages) = ask(file, &[]);
        assert!(report.starts_with(verdict), "{file}: {report}");
        assert!(
            messages.contains("annot select") && !messages.contains("Stack dump"),
            "{messages}"
        );
        assert!(!report.contains("found: #"), "{report}");
    }
    assert_has(&ask("crc32.ll", &[]).0, &["needs: +crc32,+egpr\n", "found: CopyFromReg\n"]);
    assert_has(&ask("bank.ll", &[]).0, &["aarch64/dag has rule @"]);
}

#[test]
fn only_the_function_that_failed_gets_a_verdict() {
    let scratch = TempDir::new().unwrap();
    let (input, failing) = (scratch.path().join("both.ll"), directory().join("bank.ll"));
    let fine = "define ptr @fine(i32 %a, i32 %b) { %r = alloca i32\n ret ptr %r }\n";
    fs::write(&input, fine.to_owned() + &fs::read_to_string(failing).unwrap()).unwrap();
    let explain = |function: &str, flags: &[&str], abort: &str| {
        let mut command = matchjit();
        command.args(["explain", "--function", function]).args(flags).args([
            "--",
            LLC,
            "-mtriple=aarch64",
        ]);
        text(
            &command
                .args(["-global-isel", abort, "-o=/dev/null"])
                .arg(&input)
                .output()
                .unwrap()
                .stdout,
        )
    };
    assert!(explain("fine", &[], "-global-isel-abort=1").starts_with("aarch64/gisel: "));
    assert_has(
        &explain("sat", &["--opcode", "G_ADD"], "-global-isel-abort=1"),
        &["gisel cannot select %2"],
    );
    assert_has(
        &explain("sat", &[], "-global-isel-abort=0"),
        &["gave up on the function at or after %2"],
    );
}

#[test]
fn a_small_change_that_would_match_is_named() {
    let report = ask("second-use.ll", &[]).0;
    assert_has(
        nearest(&report),
        &["-> ADDXrs $a, $b.0, $b.1", "would match if: the shl had no other use"],
    );
    let report = ask("commuted.mir", &[]).0;
    let turned = report.split("\n\n").find(|entry| entry.contains("%out:_(s64) = G_ADD")).unwrap();
    assert_has(
        nearest(turned),
        &[
            "(G_ADD $a, (G_SUB $b, (G_ADD $a, $c))) -> G_SUB $b, $c [combine ",
            "the root's operands were swapped",
        ],
    );
    assert_has(turned, &["combines that are only C++"]);
}

#[test]
fn the_output_shows_where_each_operand_goes() {
    let report = ask("operand-order.ll", &[]).0;
    assert_has(
        &report,
        &["($b), 16)), (sign_extend_inreg (shl $c, 24), i32)) -> PACKW $a.0, (PACKH $b.0, $c)"],
    );
}

#[test]
fn the_flag_that_is_given_disables_the_combine() {
    let report = ask("which-combine.ll", &[]).0;
    assert_has(&report, &["selectLogicalShiftedRegister("]);
    let flag = report.lines().find_map(|line| line.trim().strip_prefix("to disable it: ")).unwrap();
    let after_combining = |flags: &[&str]| {
        let mut llc = Command::new(LLC);
        llc.args([
            "-mtriple=aarch64",
            "-global-isel",
            "-stop-after=aarch64-prelegalizer-combiner",
            "-o=-",
        ]);
        text(&output_of(llc.args(flags).arg(directory().join("which-combine.ll"))))
    };
    assert!(!after_combining(&[]).contains("G_OR") && after_combining(&[flag]).contains("G_OR"));
}

#[test]
fn expect_follows_the_rules_for_one_instruction() {
    let report = ask("second-use.ll", &["--expect", "addxri"]).0;
    let mut misses = report.lines().filter(|line| line.starts_with("  missed"));
    assert!(
        misses.clone().count() > 1 && misses.all(|line| line.contains("-> ADDXri")),
        "{report}"
    );
    let offset = nearest(&report).split(':').next().unwrap();
    assert_eq!(ask("second-use.ll", &["--expect", offset]).0.matches("  missed").count(), 1);
    assert_has(
        &ask("second-use.ll", &["--expect", "ADDv4i32"]).0,
        &["is v4i32\n      found: i64\n"],
    );
    assert_has(
        &ask("second-use.ll", &["--expect", "FDIVSrr"]).1,
        &["came to a rule for FDIVSrr, such as (fdiv"],
    );
    assert_has(
        &ask("second-use.ll", &["--expect", "NOSUCH"]).1,
        &["none has a rule that makes NOSUCH"],
    );
}

#[test]
fn an_unsafe_fold_has_its_own_releases_reason() {
    let scratch = TempDir::new().unwrap();
    let input = scratch.path().join("apart.ll");
    let program = "define <4 x i32> @apart(ptr %p, ptr %q, <4 x i32> %v, <4 x i32> %w) {
        %x = load i32, ptr %p
        %sum = add <4 x i32> %v, %w
        %r = insertelement <4 x i32> %sum, i32 %x, i32 1
        ret <4 x i32> %r }";
    fs::write(&input, program).unwrap();
    let explain = |release| {
        let mut command = matchjit_on(release);
        command
            .args(["explain", "--function", "apart", "--expect", "LD1i32", "--"])
            .arg(tool(release, "llc"));
        text(&output_of(
            command.args(["-mtriple=aarch64", "-global-isel", "-o=/dev/null"]).arg(&input),
        ))
    };
    assert_has(&explain(Release::Llvm19), &["folds a load only if it is right before the root"]);
    assert!(explain(Release::LATEST).lines().last().unwrap().contains("-> LD1i32"));
}

/// Each remedy is given to a real `llc`, whose own evaluation of that very check is then counted.
#[test]
fn the_features_that_are_named_make_the_predicate_hold() {
    let linked = Linked::get_in(CACHE.as_ref(), &Llvm::find(None).unwrap(), &|_| {}).unwrap();
    let confirmed = |(table, flags): (&str, &str)| {
        let input = directory().join("idioms.ll");
        let words =
            Vec::from_iter(flags.split(' ').chain(["-o=/dev/null", input.to_str().unwrap()]));
        let mut explain = matchjit();
        explain.args([
            "explain",
            "--function",
            "idioms",
            "--table",
            table,
            "--misses",
            "99",
            "--",
            LLC,
        ]);
        let report = text(&output_of(explain.args(&words)));
        let mut claims = BTreeSet::new();
        for miss in report.split("  missed rule @").skip(1) {
            let field = |label: &str| miss.lines().find_map(|line| line.trim().strip_prefix(label));
            let check = field("failed: ").unwrap().split(['@', ',']).nth(1).unwrap();
            let remedies = field("needs: ").unwrap_or_default().split(", and").next().unwrap();
            let remedies = remedies.split(" or ").filter(|remedy| remedy.starts_with(['+', '-']));
            let remedies = remedies.chain(field("nearest processor for that: "));
            claims.extend(remedies.map(|remedy| (remedy, check.parse::<usize>().unwrap())));
        }
        let mut checks = BTreeSet::new();
        for group in Vec::from_iter(claims).chunk_by(|a, b| a.0 == b.0) {
            let flag = if group[0].0.starts_with("-mcpu=") { "" } else { "-mattr=" };
            let mut llc = Command::new(LLC);
            llc.args(&words)
                .arg(format!("{flag}{}", group[0].0))
                .stderr(std::process::Stdio::null());
            let finished = linked
                .run(llc.arg("--disable-symbolication"), Engine::Interp, Record::Profile)
                .unwrap();
            // With other features, the passes before the table may not make the same input.
            let Ok(tally) = finished.report.tallies(table) else { continue };
            for &(remedy, check) in group.iter().filter(|claim| tally(claim.1).runs > 0) {
                assert_eq!(tally(check).rejections, 0, "{table}: {remedy} at {check}");
                checks.insert(check);
            }
        }
        assert!(!checks.is_empty(), "{table}: {report}");
        checks.len()
    };
    let counts: Vec<_> = [
        ("x86/dag", "-mtriple=x86_64"),
        ("x86/gisel", "-mtriple=x86_64 -global-isel -global-isel-abort=0"),
        ("aarch64/dag", "-mtriple=aarch64"),
        ("riscv/dag", "-mtriple=riscv64 -mattr=+m,+d"),
        ("arm/dag", "-mtriple=armv5te-none-eabi"),
        ("systemz/dag", "-mtriple=s390x"),
        ("powerpc/dag", "-mtriple=powerpc64le"),
    ]
    .into_par_iter()
    .map(confirmed)
    .collect();
    println!("confirmed: {counts:?}");
    assert!(counts.iter().sum::<usize>() >= 50, "{counts:?}");
}

#[test]
fn the_nearest_miss_has_the_same_addressing_mode_and_width() {
    let (report, _) = ask("pre-indexed.ll", &[]);
    assert!(
        report.starts_with("STRHpre would match if the type were f16, and not bf16\n"),
        "{report}"
    );
    assert_has(&report, &["cannot select store<pre-indexed>:i64("]);
}

#[test]
fn the_results_of_one_node_are_told_apart() {
    let operands =
        ["result 1 of load<pre-indexed, zext from i32>:i64(", "result 0 of the same load:i64)"];
    assert_has(&ask("result-number.c", &[]).0, &operands);
}

#[test]
fn an_expected_rule_is_not_shown_for_nodes_that_it_could_not_match() {
    let work = Work::new(Release::LATEST);
    let rules = format!("aarch64/dag={}", generate(&work, "include \"table-lookup.td\"", DAG));
    let mut explain = matchjit();
    explain.args(["explain", "--function", "two", "--expect", "TBLv16i8Two", "--rules", &rules]);
    let message =
        refusal(explain.args(["--", LLC, "-mtriple=aarch64", "-o=/dev/null"]).arg(input("tbl.ll")));
    assert_has(&message, &["llvm.aarch64.neon.tbx2", "never reached a table"]);
}
