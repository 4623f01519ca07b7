//! What `lint` and `dump` say about tables of our own.

use std::{fs, path::PathBuf, process::Command};

use matchjit_corpus::{output_of, repository, table_gen};
use matchjit_tables::{Hook, HookKind, inc::Inc};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    command_line::refusal,
    oracle::{matchjit, text},
};

fn source(name: &str) -> PathBuf {
    repository().join("tests/select").join(name)
}

fn generate(name: &str, flags: &[&str], directory: &TempDir) -> PathBuf {
    let (file, base) = (directory.path().join(format!("{name}{}", flags[0])), source(""));
    let flags = [flags, &["-I", base.to_str().unwrap()]].concat();
    fs::write(&file, table_gen(&format!("tests/select/{name}"), &flags)).unwrap();
    file
}

fn lint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{}", text(&output.stderr));
    text(&output.stdout)
}

#[test]
fn a_combine_that_another_shadows_is_reported() {
    let directory = TempDir::new().unwrap();
    let inc = generate("shadowed.td", &["-gen-global-isel-combiner", "-combiners=C"], &directory);
    let report = lint(matchjit().arg("lint").arg(&inc).arg("--td").arg(source("shadowed.td")));
    assert!(report.contains("(combine 0) always wins, unless it is disabled"), "{report}");
    assert!(report.contains("twin_neg  [shadowed.td:5]") && !report.contains("abs"), "{report}");
    let json: Value =
        serde_json::from_str(&lint(matchjit().args(["lint", "--json"]).arg(inc))).unwrap();
    assert_eq!(json["tables"][0]["shadowed_while_enabled"].as_array().unwrap().len(), 1);
    assert_eq!(json["tables"][0]["unreachable"], Value::Array(Vec::new()));
}

#[test]
fn findings_are_grouped_ranked_and_placed() {
    let directory = TempDir::new().unwrap();
    let inc = generate("faults.td", &["-gen-dag-isel"], &directory);
    let records = generate("faults.td", &["--dump-json"], &directory);
    let [report, from_dump] = [source("faults.td"), records]
        .map(|file| lint(matchjit().arg("lint").arg(&inc).arg("--td").arg(file)));
    assert_eq!(report, from_dump);
    let heads = Vec::from_iter(report.lines().filter(|line| !line.starts_with(' ')));
    let endings = [
        "and makes something else",
        "and lacks its features",
        "its features need `Subtarget->hasX()` to be both true and false",
        "and takes the operands in another order",
        "and makes the same instructions (2 more like it)",
    ];
    assert_eq!(heads.len(), endings.len(), "{report}");
    assert!(heads.iter().zip(endings).all(|(head, ending)| head.ends_with(ending)), "{report}");
    let sources =
        "from: (sub:i32 GPR:$a, GPR:$b) => (NEG ?:$b, ?:$a)  [faults.td:15 via faults.td:16]";
    assert!(report.contains(sources) && report.contains("[faults.td:10]"), "{report}");
    assert!(report.contains("[one of faults.td:12, faults.td:19]"), "{report}");

    let json: Value =
        serde_json::from_str(&lint(matchjit().args(["lint", "--json"]).arg(&inc))).unwrap();
    assert_eq!(json["tables"][0]["unreachable"].as_array().unwrap().len(), 6);

    let other = lint(matchjit().arg("lint").arg(&inc).arg("--td").arg(source("shadowed.td")));
    assert!(other.contains("[not found among the records]"), "{other}");
    let message = refusal(matchjit().arg("lint").arg(&inc).arg("--td").arg(&inc));
    assert!(message.contains("nor what llvm-tblgen --dump-json writes"), "{message}");
    let message =
        refusal(matchjit().args(["lint", "llvm:bpf/dag", "--td"]).arg(source("faults.td")));
    assert!(message.contains("--td needs --inc"), "{message}");
}

#[test]
fn a_real_tables_findings_fit_a_hundred_lines() {
    let [short, all] = [&[][..], &["--all"]]
        .map(|flags| lint(matchjit().args(["lint", "llvm:aarch64/dag"]).args(flags)));
    assert!(short.lines().count() <= 100 && all.lines().count() > 100, "{short}");
    assert!(short.lines().next().unwrap().contains("makes something else"), "{short}");
    assert!(short.ends_with("--all shows them\n") && !all.contains("--all"), "{short}");
}

#[test]
fn target_code_has_the_name_that_its_pattern_uses() {
    let directory = TempDir::new().unwrap();
    let file = generate("faults.td", &["-gen-dag-isel"], &directory);
    let dump = text(&output_of(matchjit().arg("dump").arg(&file)));
    for pattern in [
        "<zextloadi8> i32:$a) -> LDB $a",
        "<sextloadi8> i32:$a) -> LDS $a",
        "selectScaled<-4, 8>((MUL:i32):$a) -> SHL $a.1, (ADD $a.0, $a.0)",
    ] {
        assert!(dump.contains(pattern), "{pattern}: {dump}");
    }
    let source = fs::read_to_string(file).unwrap();
    let inc = Inc::parse(&source).unwrap();
    assert!(inc.hooks().any(|(_, names)| names.len() > 1));
    let is_odd =
        |(hook, names): &(Hook, &[String])| hook.kind == HookKind::Predicate && names == &["odd"];
    assert!(
        inc.code(&source)[&inc.hooks().find(is_odd).unwrap().0].ends_with("; return isOdd(N);")
    );
}
