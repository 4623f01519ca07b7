//! Compiling for a machine other than this one.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use matchjit_corpus::output_of;

use crate::{
    command_line::refusal,
    harness::tables,
    oracle::{is_full, matchjit},
};

#[test]
fn llvms_tables_compile_for_an_aarch64_host() {
    let tables = tables(&output_of(matchjit().args(["list", "--json"])));
    assert_eq!(tables.len(), 45);
    // The largest have nine tenths of the rules.
    let is_tried =
        |table: &&serde_json::Value| is_full() || table["rules"].as_u64().unwrap() < 3000;
    for table in tables.iter().filter(is_tried) {
        let source = format!("llvm:{}", table["name"].as_str().unwrap());
        let mut dump = matchjit();
        dump.args(["dump", &source, "--stage", "asm", "--host", "aarch64-unknown-linux-gnu"]);
        let mut dump = dump.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(dump.stdout.take().unwrap()).lines();
        let calls = lines.filter(|line| line.as_ref().unwrap().starts_with("  blr x")).count();
        assert!(dump.wait().unwrap().success(), "{source}");
        assert_eq!(calls > 0, table["rules"] != 0, "{source}");
    }
}

#[test]
fn a_host_without_a_code_generator_is_refused() {
    let dump =
        |host| refusal(matchjit().args(["dump", "llvm:bpf/gisel", "--stage=asm", "--host", host]));
    assert!(dump("powerpc64le-linux-gnu").contains("no code generator for powerpc64le"));
    for host in ["i686-linux-gnu", "aarch64_be-linux-gnu"] {
        assert!(dump(host).contains("is not a 64-bit little-endian machine"));
    }
    assert!(dump("z80").contains("Unrecognized architecture: z80"));
}
