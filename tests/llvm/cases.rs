//! File tests. To add one, add a file to `cases/`.
//!
//! A comment `llc: FLAGS => TABLE…` runs `llc` and names the tables that it must use. Comments
//! `has: TEXT`, `lacks: TEXT` and `fails: TEXT` after it say what the stock result is, so that a
//! case cannot quietly stop showing what it is for. Any other comment that starts with one word and a
//! colon is an error.

use std::{fs, path::Path, process::Output};

use crate::oracle::{assert_stock, text};
use matchjit_corpus::LLC;

#[test]
fn every_case_gives_the_stock_result() {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("llvm/cases");
    for entry in fs::read_dir(directory).unwrap() {
        check(&entry.unwrap().path());
    }
}

#[test]
#[should_panic = "`hsa:` is no directive"]
fn a_misspelt_directive_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "; hsa: ret").unwrap();
    check(file.path());
}

fn check(path: &Path) {
    let (source, file) = (fs::read_to_string(path).unwrap(), path.to_str().unwrap());
    let comments = source.lines().filter_map(|line| line.strip_prefix([';', '#']));
    let mut runs: Vec<(Output, bool)> = Vec::new();
    let directives = comments.filter_map(|comment| comment.trim().split_once(':'));
    for (key, value) in directives.filter(|(key, _)| !key.trim().contains(' ')) {
        let value = value.trim();
        let last = |stream: fn(&Output) -> &[u8]| text(stream(&runs.last().unwrap().0));
        match key {
            "llc" => {
                let (flags, tables) = value.split_once(" => ").unwrap();
                let command = [LLC, "-o=-", "--disable-symbolication", file].into_iter();
                let command: Vec<_> = command.chain(flags.split(' ')).collect();
                runs.push((assert_stock(&command, &Vec::from_iter(tables.split(' '))), true));
            }
            "has" => assert!(last(|o| &o.stdout).contains(value), "{file} lacks {value}"),
            "lacks" => assert!(!last(|o| &o.stdout).contains(value), "{file} has {value}"),
            "fails" => {
                assert!(last(|o| &o.stderr).contains(value), "{file} does not fail with {value}");
                runs.last_mut().unwrap().1 = false;
            }
            _ => panic!("{file}: `{key}:` is no directive"),
        }
    }
    assert!(!runs.is_empty(), "{file} runs nothing");
    for (output, should_pass) in runs {
        assert_eq!(output.status.success(), should_pass, "{file}: {}", text(&output.stderr));
    }
}
