//! `explain`, and `select --explain`.

use std::fs;

use matchjit_corpus::{LLC, output_of, repository};
use tempfile::TempDir;

use crate::oracle::{matchjit, text};

const PROGRAM: &str = r#"
define i32 @checksum(i32 %sum, i32 %word) {
  %next = call i32 @llvm.x86.sse42.crc32.32.32(i32 %sum, i32 %word)
  ret i32 %next
}
"#;

const LANES: &str = r#"
define <8 x i16> @adjacent(<8 x i16> %lanes, ptr %from) {
  %value = load i16, ptr %from
  %filled = insertelement <8 x i16> %lanes, i16 %value, i32 3
  ret <8 x i16> %filled
}
define <8 x i16> @apart(<8 x i16> %lanes, ptr %from, ptr %flag) {
  %value = load i16, ptr %from
  store i8 1, ptr %flag
  %filled = insertelement <8 x i16> %lanes, i16 %value, i32 3
  ret <8 x i16> %filled
}
"#;

/// The exit status, standard output and standard error.
fn explain(flags: &str, llc: &str, program: &str) -> (Option<i32>, String, String) {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("input.ll"), program).unwrap();
    let mut explain = matchjit();
    explain.current_dir(&directory).arg("explain").args(flags.split(' '));
    let output = explain
        .args(["--", LLC, "--disable-symbolication", "input.ll"])
        .args(llc.split(' '))
        .output()
        .unwrap();
    (output.status.code(), text(&output.stdout), text(&output.stderr))
}

/// The lines about the first missed rule that has `word`.
fn miss<'a>(report: &'a str, word: &str) -> &'a str {
    let mut misses = report.split("  missed rule @").skip(1);
    misses
        .find(|miss| miss.lines().next().unwrap().contains(word))
        .unwrap_or_else(|| panic!("{report}"))
}

#[test]
fn a_node_that_cannot_be_selected_is_explained() {
    let (status, report, messages) = explain("--function checksum", "-mtriple=x86_64", PROGRAM);
    assert!(status == Some(1) && messages.contains("Cannot select"), "{messages}");
    let miss = miss(&report, "llvm.x86.sse42.crc32.32.32, $a, $b) -> CRC32r32r32");
    assert!(
        miss.contains("expected: feature predicate #") && miss.contains("found: it is false"),
        "{report}"
    );
    assert!(report.ends_with("  no rule matched\n"), "{report}");

    let (status, report, _) =
        explain("--function checksum", "-mtriple=x86_64 -mattr=+crc32", PROGRAM);
    let mut winners = report.lines().filter(|line| line.starts_with("  won by rule @"));
    assert!(status == Some(0) && winners.any(|line| line.contains("-> CRC32r32r32")), "{report}");
}

#[test]
fn a_load_that_is_not_folded_is_explained() {
    let llc = "-mtriple=aarch64 -global-isel";
    let flags = |function| {
        format!("--function {function} --table aarch64/gisel --opcode g_insert_vector_elt")
    };
    let (_, report, _) = explain(&flags("apart"), llc, LANES);
    let miss = miss(&report, "-> LD1i16");
    assert!(
        miss.contains("failed: GIM_CheckIsSafeToFold") && miss.contains("G_LOAD cannot move"),
        "{report}"
    );
    assert_eq!(report.matches("aarch64/gisel: ").count(), 1, "{report}");
    let (_, report, _) = explain(&flags("adjacent"), llc, LANES);
    assert!(report.lines().last().unwrap().contains("-> LD1i16"), "{report}");
}

#[test]
fn a_filter_that_leaves_nothing_is_an_error() {
    for (flags, cause) in [
        ("--function absent", "no table was asked about a function absent"),
        ("--function apart --table z80/dag", "no table \"z80/dag\""),
        ("--function apart --opcode G_FMA", "none has that table and opcode"),
        (
            &format!(
                "--function apart --inc {}/api/guide/ToyGenGlobalISel.inc",
                repository().display()
            ),
            "is none of those at hand",
        ),
    ] {
        let (status, _, messages) = explain(flags, "-mtriple=aarch64 -global-isel", LANES);
        assert!(status == Some(2) && messages.contains(cause), "{flags}: {messages}");
    }
}

#[test]
fn select_explains_with_the_names_in_the_table() {
    let select = |flags: &[&str]| {
        let mut select = matchjit();
        select
            .current_dir(repository())
            .args(["select", "--features=m", "examples/dot.mir"])
            .args(flags);
        select
    };
    let output = select(&["--explain"]).output().unwrap();
    assert_eq!(output.stdout, output_of(&mut select(&[])));
    let report = text(&output.stderr);
    let miss = report.split("  missed rule @").find(|miss| miss.contains("HasZba holds")).unwrap();
    assert!(
        miss.contains("from: (add") && miss.contains("ADD $") && !report.contains(" #"),
        "{report}"
    );
    assert!(report.starts_with("examples/dot.mir:") && report.contains("  won by rule @"));
}

#[test]
fn an_inc_file_adds_names_to_its_own_table_alone() {
    let inc = repository().join("rv64/tables/RV64GenGlobalISel.inc");
    let parsed = matchjit::Inc::parse(&fs::read_to_string(&inc).unwrap()).unwrap();
    let table = parsed.table::<matchjit_tables::gisel::Gisel>().unwrap();
    let other = matchjit::Inc::parse(
        &fs::read_to_string(repository().join("api/guide/ToyGenGlobalISel.inc")).unwrap(),
    );
    assert!(matchjit_inspect::Names::is_source_of(&parsed, &table));
    assert!(!matchjit_inspect::Names::is_source_of(&other.unwrap(), &table));
    let dump = text(&output_of(matchjit().arg("dump").arg(&inc).args(["--root", "G_ADD"])));
    assert!(
        dump.contains("-> SH2ADD $a, $b [HasZba]  ; from (add")
            && dump.contains("GIM_CheckFeatures  HasZba"),
        "{dump}"
    );
}
