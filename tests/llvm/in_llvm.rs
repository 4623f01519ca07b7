//! `check --in-llvm`.

use std::fs;

use matchjit_corpus::{has_all_releases, output_of, releases, repository};
use matchjit_tables::Release;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    command_line::refusal,
    fixtures::compile,
    harness::tables,
    oracle::{is_full, matchjit, matchjit_on, text},
};

fn check(release: Release, arguments: &[&str]) -> Vec<Value> {
    let mut command = matchjit_on(release);
    let tables = tables(&output_of(command.args(["check", "--in-llvm", "--json"]).args(arguments)));
    assert!(!tables.is_empty());
    for table in &tables {
        let count = |key: &str| table[key].as_u64().unwrap();
        assert!(count("mismatches") == 0 && count("cases") > count("rules"), "{table}");
        assert!(count("left_out") * 10 <= count("cases"), "{release}: {table}");
        let alive = count("rules") - count("rules_unreachable");
        assert!(count("rules_fired") * 100 >= alive * 90, "{release}: {table}");
    }
    tables
}

#[test]
fn the_engines_agree_with_llvms_executor() {
    if is_full() {
        return assert_eq!(check(Release::LATEST, &[]).len(), 45);
    }
    // The small tables run whole. The seed gives the others no root for intrinsics, which is slow.
    for (table, share) in [
        ("aarch64/gisel", "25"),
        ("x86/gisel", "50"),
        ("mips/gisel", "100"),
        ("spirv/gisel", "100"),
        ("aarch64/prelegalizer-combiner", "100"),
        ("amdgpu/regbank-combiner", "100"),
        ("x86/dag", "10"),
        ("r600/dag", "100"),
        ("m68k/dag", "100"),
        ("xcore/dag", "100"),
    ] {
        check(Release::LATEST, &[&format!("llvm:{table}"), "--share", share, "--seed", "1"]);
    }
}

#[test]
fn older_releases_agree_with_their_own_executors() {
    let hosted = releases().into_iter().filter(|release| release.row().is_hosted);
    for release in hosted.filter(|&release| release < Release::LATEST) {
        if has_all_releases() {
            check(release, &[]);
            continue;
        }
        for table in ["llvm:mips/gisel", "llvm:aarch64/prelegalizer-combiner", "llvm:m68k/dag"] {
            check(release, &[table]);
        }
    }
}

#[test]
fn the_seed_chooses_the_share() {
    let rules = |share, seed| {
        check(Release::LATEST, &["llvm:bpf/dag", "--share", share, "--seed", seed])[0]["rules"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(rules("30", "1"), rules("30", "1"));
    assert_ne!(rules("30", "1"), rules("30", "2"));
    assert!(rules("30", "1") < rules("100", "1"));
}

#[test]
fn what_differs_is_saved_and_can_be_replayed() {
    let directory = TempDir::new().unwrap();
    let corrupt = compile("corrupt_code.c", &["-shared", "-fPIC"], directory.path());
    // The library is linked and tested without the fault.
    check(Release::LATEST, &["llvm:spirv/prelegalizer-combiner"]);
    let saved = directory.path().join("saved");
    let mut faulty = matchjit();
    faulty.env("LD_PRELOAD", &corrupt).args(["check", "--in-llvm", "llvm:bpf/gisel"]);
    let output = faulty.args(["--share", "10", "--save"]).arg(&saved).output().unwrap();
    let message = text(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("bpf/gisel: compiled code crashed; saved as"), "{message}");

    let file = fs::read_dir(saved).unwrap().next().unwrap().unwrap().path();
    let replay = || {
        let mut replay = matchjit();
        replay.args(["check", "--replay"]).arg(&file);
        replay
    };
    let output = replay().env("LD_PRELOAD", &corrupt).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        text(&output.stdout).starts_with("compiled code crashed\n"),
        "{}",
        text(&output.stdout)
    );
    assert_eq!(text(&output_of(&mut replay())), "the engines agree\n");
}

#[test]
fn a_table_from_a_file_is_refused() {
    let file = repository().join("api/guide/ToyGenGlobalISel.inc");
    let message = refusal(matchjit().args(["check", "--in-llvm"]).arg(file));
    assert!(message.contains("--in-llvm runs the installed LLVM's tables"), "{message}");
}
