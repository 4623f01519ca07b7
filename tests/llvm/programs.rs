//! Real programs compile to the stock bytes.

use matchjit_corpus::{Cut, Level, libclc, sqlite};

use crate::oracle::{assert_llc, is_full};

fn cut() -> Cut {
    if is_full() { Cut::Whole } else { Cut::Share }
}

/// Objects hide instruction flags, which the MIR shows.
const GISEL_OUTPUTS: [&str; 2] = ["-filetype=obj", "-stop-after=instruction-select"];

/// `combiners` holds those that must run at `-O0` and at `-O2`, beside the selector.
fn gisel(triple: &str, flags: &str, target: &str, combiners: [&[&str]; 2]) {
    // The stock LLVM crashes in Mips's register-bank pass on optimised IR.
    let optimised = if target == "mips" { Level::Optimisable } else { Level::Scalar };
    let levels = [("-O0", Level::Unoptimised), ("-O2", optimised)];
    for ((option, level), combiners) in levels.into_iter().zip(combiners) {
        let roles = ["gisel"].iter().chain(combiners);
        let tables: Vec<_> = roles.map(|role| format!("{target}/{role}")).collect();
        for output in GISEL_OUTPUTS {
            let flags = format!("{option} -global-isel {output} {flags}");
            assert_llc(
                &flags,
                &sqlite(triple, &[], cut(), level),
                &Vec::from_iter(tables.iter().map(|t| &**t)),
            );
        }
    }
}

const FALL_BACK: &str = "-global-isel-abort=2";

#[test]
fn gisel_aarch64() {
    let unoptimised = ["o0-prelegalizer-combiner", "postlegalizer-lowering"];
    let optimised = ["prelegalizer-combiner", "postlegalizer-combiner", "postlegalizer-lowering"];
    gisel("aarch64-linux-musl", "", "aarch64", [&unoptimised, &optimised]);
}

#[test]
fn gisel_amdgpu() {
    let optimised = ["prelegalizer-combiner", "postlegalizer-combiner", "regbank-combiner"];
    let tables = optimised.map(|role| format!("amdgpu/{role}"));
    let tables: Vec<_> = tables.iter().map(|t| &**t).chain(["amdgpu/gisel"]).collect();
    for (level, output) in ["-O0", "-O2"].into_iter().flat_map(|l| GISEL_OUTPUTS.map(|o| (l, o))) {
        let flags = format!("{level} -global-isel {FALL_BACK} -mcpu=gfx1100 {output}");
        let tables = if level == "-O0" { &tables[3..] } else { &tables };
        assert_llc(&flags, &libclc("amdgcn-amd-amdhsa.bc"), tables);
    }
}

#[test]
fn gisel_arm() {
    gisel("armv7-linux-musleabihf", FALL_BACK, "arm", [&[], &[]]);
}

#[test]
fn gisel_mips() {
    gisel("mipsel-linux-musl", FALL_BACK, "mips", [&[], &["postlegalizer-combiner"]]);
}

#[test]
fn gisel_riscv() {
    let optimised = ["prelegalizer-combiner", "postlegalizer-combiner"];
    gisel("riscv64-linux-musl", FALL_BACK, "riscv", [&["o0-prelegalizer-combiner"], &optimised]);
}

#[test]
fn gisel_x86() {
    gisel("x86_64-linux-musl", FALL_BACK, "x86", [&[], &["prelegalizer-combiner"]]);
}
