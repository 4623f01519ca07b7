//! `matchjit verify`

use std::{fs, path::Path, process::Command};

use matchjit_corpus::repository;
use matchjit_tables::Release;
use serde_json::Value;

use crate::{
    changes::{DAG, GISEL, Work},
    command_line::refusal,
    oracle::{is_full, matchjit, matchjit_on, text},
};

fn command(work: &Work) -> Command {
    let mut command = matchjit_on(work.1);
    command.env("MATCHJIT_QEMU", repository().join("target/qemu")).args([
        "verify",
        "--save",
        &work.path("saved"),
    ]);
    command
}

/// The report for each table. The status must tell whether there is a finding.
fn verify(work: &Work, arguments: &[&str]) -> Vec<Value> {
    let output = command(work).arg("--json").args(arguments).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", text(&output.stderr)));
    let tables = report["tables"].as_array().unwrap().clone();
    assert_eq!(output.status.code(), Some(i32::from(findings(&tables).next().is_some())));
    for table in &tables {
        let others: u64 = table["not_run"]
            .as_object()
            .unwrap()
            .values()
            .map(|count| count.as_u64().unwrap())
            .sum();
        assert_eq!(
            table["rules"],
            table["rules_run"].as_u64().unwrap() + others,
            "each rule is run or has a reason"
        );
    }
    tables
}

fn findings(tables: &[Value]) -> impl Iterator<Item = &Value> {
    tables.iter().flat_map(|table| table["wrong"].as_array().unwrap())
}

fn pattern(finding: &Value) -> &str {
    finding["pattern"].as_str().unwrap()
}

/// Follows the commands in a saved file, after an edit. Says whether all have succeeded.
fn succeeds(file: &Value, edit: impl Fn(String) -> String) -> bool {
    let (file, directory) = (Path::new(file.as_str().unwrap()), tempfile::tempdir().unwrap());
    let contents = edit(fs::read_to_string(file).unwrap());
    fs::write(directory.path().join(file.file_name().unwrap()), &contents).unwrap();
    let commands = Vec::from_iter(contents.lines().filter_map(|line| line.strip_prefix("; RUN: ")));
    let run = |line: &&str| {
        Command::new("sh")
            .args(["-c", line])
            .current_dir(&directory)
            .output()
            .unwrap()
            .status
            .success()
    };
    let (last, others) = commands.split_last().unwrap();
    assert!(others.iter().all(run), "{contents}");
    run(last)
}

#[test]
fn a_whole_table_has_its_known_fault_and_the_files_show_all_without_matchjit() {
    let work = Work::new(Release::LATEST);
    let tables = verify(&work, &["llvm:mips/dag"]);
    assert!(tables[0]["rules_run"].as_u64().unwrap() > 900);
    assert!(
        findings(&tables)
            .any(|finding| pattern(finding).starts_with("(fma:v4f32 $a, $b, $c) -> FMADD_W"))
    );
    for finding in findings(&tables).chain(tables[0]["crashes"].as_array().unwrap()) {
        assert!(!succeeds(&finding["reproducer"], |same| same), "{finding}");
    }
}

#[test]
fn a_share_of_each_target_runs() {
    let tables = [
        "aarch64/dag",
        "arm/dag",
        "hexagon/dag",
        "loongarch/dag",
        "powerpc/dag",
        "riscv/dag",
        "systemz/dag",
        "x86/dag",
        "x86/gisel",
    ];
    for (table, release) in tables
        .into_iter()
        .zip([Release::LATEST, Release::LATEST, Release::Llvm19].into_iter().cycle())
        .filter(|own| is_full() || !["hexagon/dag", "riscv/dag", "arm/dag"].contains(&own.0))
    {
        let report = &verify(
            &Work::new(release),
            &[&format!("llvm:{table}"), "--share", "1", "--seed", "3"],
        )[0];
        assert!(
            report["rules_run"].as_u64().unwrap() >= 3
                && report["not_run"]["not_in_share"].as_u64().is_some(),
            "{report}"
        );
    }
}

/// Disabling a rule asks for its neighbours, so this takes the offsets of a few from `dump`.
fn offsets(table: &str, root: &str, word: &str) -> Vec<String> {
    let listing = text(
        &matchjit()
            .args(["dump", &format!("llvm:{table}"), "--root", root])
            .output()
            .unwrap()
            .stdout,
    );
    let lines = listing.lines().filter(|line| line.contains(word) && line.contains(" -> "));
    lines
        .map(|line| format!("--disable-rule={table}@{}", line.split_whitespace().next().unwrap()))
        .collect()
}

#[test]
fn what_takes_the_place_of_a_disabled_rule_is_run() {
    let (work, flags) = (Work::new(Release::LATEST), offsets("x86/dag", "or", "-256"));
    let tables = verify(&work, &Vec::from_iter(flags.iter().map(String::as_str)));
    // Those rules are wrong, so a finding would show that one has stayed on.
    assert!(
        findings(&tables).next().is_none() && tables[0]["rules_run"].as_u64().unwrap() > 0,
        "{tables:?}"
    );
}

#[test]
fn a_combine_that_keeps_a_flag_is_named() {
    let work = Work::new(Release::LATEST);
    let source = fs::read_to_string(repository().join("tests/rules/unset-flags.td")).unwrap();
    let wrong = source.replace("(MIFlags (not NoSWrap, NoUWrap))", "(MIFlags NoSWrap)");
    assert_ne!(wrong, source);
    let file = crate::wrong_rules::generate(&work, &wrong, crate::changes::COMBINER);
    let tables = verify(&work, &["--rules", &format!("aarch64/prelegalizer-combiner={file}")]);
    assert!(findings(&tables).any(|finding| pattern(finding).contains("G_SUB")), "{tables:?}");
}

const DECLARATIONS: &str = r#"include "a64-decl.td"
class Three<RegisterClass R> : I<(outs R:$d), (ins R:$a, R:$b)>;
class Four<RegisterClass R, DAGOperand B, DAGOperand C> : I<(outs R:$d), (ins R:$a, B:$b, C:$c)>;
foreach name = ["ADD", "SUB", "AND", "ORR", "EOR", "BIC", "ORN", "EON"] in def name#Wrr : Three<GPR32>;
foreach name = ["LSLV", "LSRV", "ASRV", "RORV", "SDIV", "UDIV"] in def name#Wr : Three<GPR32>;
foreach name = ["ADD", "SUB", "SMAX", "UMAX", "SMIN", "UMIN", "SQADD", "UQADD", "SQSUB", "UQSUB"] in def name#v8i16 : Three<FPR128>;
foreach name = ["MADD", "MSUB"] in def name#Wrrr : Four<GPR32, GPR32, GPR32>;
foreach name = ["SBFM", "UBFM"] in def name#Wri : Four<GPR32, i32imm, i32imm>;
foreach name = ["MOVZ", "MOVN"] in def name#Wi : I<(outs GPR32:$d), (ins i32imm:$a, i32imm:$b)>;
foreach name = ["CLZ", "CLS", "RBIT", "REV", "REV16"] in def name#Wr : I<(outs GPR32:$d), (ins GPR32:$a)>;
class Within<string holds> : ImmLeaf<i32, "return " # holds # ";">;
"#;

/// Right rules, each with the mistakes that can be planted in it.
const RULES: [(&str, &[(&str, &str)]); 19] = [
    ("(sub GPR32:$a, GPR32:$b), (SUBWrr $a, $b)", &[("r $a, $b", "r $b, $a"), ("SUB", "EOR")]),
    (
        "(and GPR32:$a, (not GPR32:$b)), (BICWrr $a, $b)",
        &[("r $a, $b", "r $b, $a"), ("BIC", "AND")],
    ),
    ("(or GPR32:$a, (not GPR32:$b)), (ORNWrr $a, $b)", &[("r $a, $b", "r $b, $a"), ("ORN", "EON")]),
    ("(sdiv GPR32:$a, GPR32:$b), (SDIVWr $a, $b)", &[("SDIV", "UDIV"), ("r $a, $b", "r $b, $a")]),
    ("(udiv GPR32:$a, GPR32:$b), (UDIVWr $a, $b)", &[("UDIV", "SDIV")]),
    (
        "(add (mul GPR32:$a, GPR32:$b), GPR32:$c), (MADDWrrr $a, $b, $c)",
        &[("r $a, $b, $c", "r $a, $c, $b"), ("MADD", "MSUB")],
    ),
    (
        "(sub GPR32:$c, (mul GPR32:$a, GPR32:$b)), (MSUBWrrr $a, $b, $c)",
        &[("r $a, $b, $c", "r $c, $b, $a"), ("MSUB", "MADD")],
    ),
    ("(and GPR32:$a, 255), (UBFMWri $a, 0, 7)", &[("UBFM", "SBFM"), ("7", "8")]),
    ("(and GPR32:$a, 65535), (UBFMWri $a, 0, 15)", &[("15", "14"), ("0, 15", "1, 15")]),
    ("(i32 (ctlz GPR32:$a)), (CLZWr $a)", &[("CLZ", "CLS")]),
    ("(i32 (cttz GPR32:$a)), (CLZWr (RBITWr $a))", &[("RBIT", "REV")]),
    ("(bswap GPR32:$a), (REVWr $a)", &[("REV", "REV16"), ("REV", "RBIT")]),
    (
        "(i32 Within<\"Imm >= 0 && Imm <= 65535\">:$a), (MOVZWi imm:$a, 0)",
        &[("65535", "65536"), (">= 0", ">= -1"), (", 0)", ", 16)"), ("MOVZ", "MOVN")],
    ),
    (
        "(v8i16 (smax FPR128:$a, FPR128:$b)), (SMAXv8i16 $a, $b)",
        &[("SMAX", "UMAX"), ("SMAX", "SMIN")],
    ),
    ("(v8i16 (umin FPR128:$a, FPR128:$b)), (UMINv8i16 $a, $b)", &[("UMIN", "SMIN")]),
    (
        "(v8i16 (saddsat FPR128:$a, FPR128:$b)), (SQADDv8i16 $a, $b)",
        &[("SQADD", "ADD"), ("SQADD", "UQADD")],
    ),
    (
        "(v8i16 (usubsat FPR128:$a, FPR128:$b)), (UQSUBv8i16 $a, $b)",
        &[("UQSUB", "SUB"), ("6 $a, $b", "6 $b, $a")],
    ),
    ("(v8i16 (ssubsat FPR128:$a, FPR128:$b)), (SQSUBv8i16 $a, $b)", &[("SQSUB", "SUB")]),
    (
        "(v8i16 (sub FPR128:$a, FPR128:$b)), (SUBv8i16 $a, $b)",
        &[("SUBv", "SQSUBv"), ("6 $a, $b", "6 $b, $a")],
    ),
];

/// Verifies all the rules for a table, with one of them changed.
fn verify_rules(work: &Work, table: &str, changed: Option<(usize, &str)>) -> Vec<Value> {
    let line = |(at, rule): (usize, &(&str, _))| {
        format!("def : Pat<{}>;\n", changed.filter(|own| own.0 == at).map_or(rule.0, |own| own.1))
    };
    let source = DECLARATIONS.to_owned() + &String::from_iter(RULES.iter().enumerate().map(line));
    let include = repository().join("tests/rules").display().to_string();
    let file = work.generate(
        "rules",
        &source,
        &[if table == "aarch64/dag" { DAG } else { GISEL }, &["-I", &include]].concat(),
    );
    verify(
        work,
        &[
            "--rules",
            &format!("{table}={file}"),
            "--td",
            &work.path("rules.input.td"),
            "--td-include",
            &include,
        ],
    )
}

#[test]
fn right_rules_pass_and_only_they_are_run() {
    for table in ["aarch64/dag", "aarch64/gisel"] {
        let tables = verify_rules(&Work::new(Release::LATEST), table, None);
        assert_eq!(
            (tables.len(), &tables[0]["name"], findings(&tables).next()),
            (1, &format!("added:{table}").into(), None)
        );
        assert!(tables[0]["rules_run"].as_u64().unwrap() >= RULES.len() as u64, "{}", tables[0]);
    }
}

#[test]
fn planted_mistakes_are_named_with_their_lines() {
    let mistakes = RULES.iter().enumerate().flat_map(|(at, (rule, all))| {
        all.iter().map(move |(old, new)| (at, rule.replace(old, new)))
    });
    let mut all = Vec::from_iter(mistakes.flat_map(|mistake| {
        ["aarch64/dag", "aarch64/gisel"].map(|table| (table, mistake.clone()))
    }));
    fastrand::Rng::with_seed(1).shuffle(&mut all);
    all.truncate(if is_full() { 50 } else { 3 });
    let work = Work::new(Release::LATEST);
    all.retain(|(table, (at, wrong))| {
        let (tables, place) = (
            verify_rules(&work, table, Some((*at, wrong))),
            format!("rules.input.td:{}", DECLARATIONS.lines().count() + at + 1),
        );
        let mut named = findings(&tables).map(|finding| finding["defined_at"].as_str());
        !(named.next() == Some(Some(&place)) && named.all(|other| other == Some(&place)))
    });
    println!("not named alone: {all:?}");
    assert!(all.len() <= if is_full() { 2 } else { 0 });
}

#[test]
fn a_saved_file_succeeds_once_the_fault_is_gone() {
    let work = Work::new(Release::LATEST);
    let file = work.example("wrong", DAG);
    let tables = verify(&work, &["--rules", &format!("x86/dag={file}")]);
    let [finding] = &Vec::from_iter(findings(&tables))[..] else { panic!("{tables:?}") };
    assert!(pattern(finding).starts_with("(xor") && finding["wanted"] != finding["found"]);
    let program = format!(
        "env MATCHJIT_CACHE_DIR={} {} ",
        crate::oracle::CACHE,
        matchjit().get_program().display()
    );
    assert!(!succeeds(&finding["reproducer"], |text| text
        .replace("RUN: matchjit ", &format!("RUN: {program}"))));
    assert!(succeeds(&finding["reproducer"], |text| text
        .replace("RUN: matchjit ", "RUN: : ")
        .replace(" -- ", "; ")));
}

#[test]
fn what_cannot_be_run_is_refused_with_the_remedy() {
    let work = Work::new(Release::LATEST);
    for (argument, cause) in [
        ("llvm:amdgpu/dag", "no emulator is known"),
        ("llvm:none/dag", "no table"),
        ("mine.inc", "--rules TABLE=mine.inc"),
    ] {
        assert!(refusal(command(&work).arg(argument)).contains(cause), "{argument}");
    }
    let with_emulators = |directory: &str| {
        refusal(command(&work).env("MATCHJIT_QEMU", directory).arg("llvm:systemz/dag"))
    };
    assert!(with_emulators(&work.path("")).contains("qemu-s390x; install QEMU 10"));
    fs::write(work.path("qemu-s390x"), "#!/bin/sh\necho qemu-s390x version 7.2.22\n").unwrap();
    fs::set_permissions(
        work.path("qemu-s390x"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    assert!(
        with_emulators(&work.path("")).contains("QEMU 7.2.22 has faults that look like LLVM's")
    );
}
