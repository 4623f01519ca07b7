//! The counts of `profile`.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use matchjit_corpus::{Cut, LLC, Level, output_of, sqlite};
use matchjit_linker::{Engine, Linked, Llvm, Record, TraceLine};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    command_line::refusal,
    oracle::{is_full, matchjit, run, text},
};

/// The command's output, and the tables of its profile by name.
pub fn profile(command: &[&str], html: &Path) -> (Vec<u8>, BTreeMap<String, Value>) {
    let json = html.with_extension("json");
    let mut profile = matchjit();
    let output = profile
        .args(["profile", "--json"])
        .arg(&json)
        .arg("--html")
        .arg(html)
        .args(command)
        .output()
        .unwrap();
    assert!(
        output.status.success() && text(&output.stderr).contains("engine interp"),
        "{}",
        text(&output.stderr)
    );
    let json: Value = serde_json::from_slice(&fs::read(json).unwrap()).unwrap();
    let tables = json["tables"].as_array().unwrap().iter();
    (
        output.stdout,
        tables.map(|table| (table["name"].as_str().unwrap().into(), table.clone())).collect(),
    )
}

fn sum(list: &Value, key: &str) -> u64 {
    list.as_array().unwrap().iter().map(|entry| entry[key].as_u64().unwrap()).sum()
}

#[test]
fn counts_agree_with_the_statistics_and_with_a_trace() {
    let directory = TempDir::new().unwrap();
    let html = directory.path().join("page.html");
    let input = sqlite(
        "aarch64-linux-musl",
        &[],
        if is_full() { Cut::Whole } else { Cut::Share },
        Level::Unoptimised,
    );
    let linked =
        Linked::get_in(Path::new(crate::oracle::CACHE), &Llvm::find(None).unwrap(), &|_| {})
            .unwrap();
    for (flag, selector) in
        [("-global-isel", "aarch64/gisel"), ("-global-isel=false", "aarch64/dag")]
    {
        let command = [
            LLC,
            "-O0",
            "-fast-isel=false",
            flag,
            "-filetype=obj",
            input.to_str().unwrap(),
            "-o=-",
        ];
        let (object, tables) = profile(&command, &html);
        assert!(object == output_of(Command::new(command[0]).args(&command[1..])));

        let (_, stats) = run("interp", &command);
        assert_eq!(stats.len(), tables.len());
        for stats in stats {
            let table = &tables[&stats.name];
            assert_eq!(table["attempts"], stats.calls.interp, "{}", stats.name);
            assert_eq!(table["matches"], sum(&table["by_rule"], "matches"));
            assert!(
                table["checks"].as_u64().unwrap() >= sum(&table["by_rule"], "checks")
                    && table["ns"] != 0
            );
            assert!(
                table["by_rule"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|r| r["attempts"].as_u64() >= r["matches"].as_u64())
            );
        }

        let mut quiet = Command::new(command[0]);
        let trace = linked
            .run(quiet.args(&command[1..6]).arg("-o=/dev/null"), Engine::Interp, Record::Trace)
            .unwrap()
            .trace;
        let mut fired = BTreeMap::<u64, u64>::new();
        for line in trace
            .lines()
            .map(|line| TraceLine::parse(line).unwrap())
            .filter(|line| line.table == selector)
        {
            line.rule.into_iter().for_each(|rule| *fired.entry(rule.into()).or_default() += 1);
        }
        let rules = tables[selector]["by_rule"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|rule| rule["matches"] != 0);
        let counted: BTreeMap<_, _> = rules
            .map(|rule| (rule["rule"].as_u64().unwrap(), rule["matches"].as_u64().unwrap()))
            .collect();
        assert!(
            counted == fired && fired.len() > 30 && tables[selector]["rules_fired"] == fired.len()
        );

        let twice = [&["sh", "-c", r#""$@" & "$@"; wait"#, "sh"][..], &command].concat();
        let double = profile(&twice, &html).1;
        assert_eq!(double[selector]["matches"], 2 * fired.values().sum::<u64>());
    }
}

/// The compiler is stopped for 20 ms again and again, which is far longer than any of its steps takes in all.
#[test]
fn time_that_is_spent_descheduled_does_not_change_the_rankings() {
    let directory = TempDir::new().unwrap();
    let input = sqlite("aarch64-linux-musl", &[], Cut::Share, Level::Unoptimised);
    let llc = [
        LLC,
        "-O0",
        "-fast-isel=false",
        "-global-isel=false",
        "-o=/dev/null",
        input.to_str().unwrap(),
    ];
    let stops = r#""$@" & llc=$!; for _ in $(seq 300); do sleep 0.002; kill -STOP $llc; sleep 0.02; kill -CONT $llc; done 2>/dev/null & wait $llc; kill $! 2>/dev/null; true"#;
    let [idle, loaded] =
        [&llc[..], &[&["sh", "-c", stops, "sh"][..], &llc].concat()].map(|command| {
            profile(command, &directory.path().join("page.html")).1["aarch64/dag"].clone()
        });
    for list in ["roots", "by_rule", "target_code"] {
        let name = |row: &Value| format!("{} {} {}", row["opcode"], row["rule"], row["name"]);
        let rows = |table: &Value| {
            BTreeMap::from_iter(
                table[list]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|row| (name(row), row["ns"].as_u64().unwrap())),
            )
        };
        let (idle, loaded) = (rows(&idle), rows(&loaded));
        let leader = loaded.iter().max_by_key(|row| row.1).unwrap().0;
        // Rows of about the same cost may change places between any two runs.
        assert!(idle[leader] * 4 >= *idle.values().max().unwrap(), "{list}: {leader}");
    }
    assert!(loaded["ns"].as_u64().unwrap() < 5 * idle["ns"].as_u64().unwrap());
}

#[test]
fn a_profile_that_fails_leaves_no_files() {
    let directory = TempDir::new().unwrap();
    let mut command = matchjit();
    refusal(command.current_dir(&directory).args([
        "profile",
        "--json=a.json",
        "--html=a.html",
        "--",
        "./absent",
    ]));
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
}
