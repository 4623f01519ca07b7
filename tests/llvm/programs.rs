//! Real programs compile to the stock bytes.

use std::process::Command;

use matchjit_corpus::{Cut, LLC, Level, kept, latest, libclc, output_of, sqlite};

use crate::oracle::{assert_llc, assert_stock_or_crash, is_full};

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

/// AArch64 would use GlobalISel at `-O0`, and most targets FastISel.
const DAG_ONLY: &str = "-fast-isel=false -global-isel=false";

/// `features` go to clang, and reach `llc` as attributes of the functions.
fn dag(triple: &str, features: &[&str], target: &str) {
    for (option, level) in [("-O0", Level::Unoptimised), ("-O2", Level::Vectorised)] {
        let flags = format!("{option} {DAG_ONLY} -filetype=obj");
        assert_llc(&flags, &sqlite(triple, features, cut(), level), &[&format!("{target}/dag")]);
    }
}

macro_rules! dag_tests {
    ($($name:ident: $triple:literal $features:expr => $target:literal,)*) => {$(
        #[test]
        fn $name() {
            dag($triple, &$features, $target);
        }
    )*};
}

dag_tests! {
    dag_aarch64_neon: "aarch64-linux-musl" [] => "aarch64",
    dag_aarch64_sve: "aarch64-linux-musl" ["-march=armv9-a"] => "aarch64",
    dag_arm_neon: "armv7-linux-musleabihf" [] => "arm",
    dag_arm_thumb: "thumbv8.1m.main-none-eabihf" ["-mcpu=cortex-m55"] => "arm",
    dag_hexagon: "hexagon-linux-musl" [] => "hexagon",
    dag_powerpc: "powerpc-linux-musl" [] => "powerpc",
    dag_powerpc64: "powerpc64le-linux-musl" ["-mcpu=pwr10"] => "powerpc",
    dag_riscv32: "riscv32-linux-musl" [] => "riscv",
    dag_riscv64_vector: "riscv64-linux-musl" ["-march=rva23u64"] => "riscv",
    dag_systemz: "s390x-linux-musl" ["-march=z15"] => "systemz",
    dag_webassembly: "wasm32-unknown-unknown" ["-msimd128"] => "webassembly",
    dag_x86: "i686-linux-musl" [] => "x86",
    dag_x86_64: "x86_64-linux-musl" [] => "x86",
    dag_x86_64_avx512: "x86_64-linux-musl" ["-march=x86-64-v4"] => "x86",
}

#[test]
fn dag_gpus() {
    let libraries = [
        ("amdgcn-amd-amdhsa.bc", "-mcpu=gfx1100 -filetype=obj", "amdgpu/dag"),
        ("cypress-r600--.bc", "-mcpu=cypress", "r600/dag"),
        ("nvptx64--nvidiacl.bc", "-mcpu=sm_70", "nvptx/dag"),
    ];
    for (file, flags, table) in libraries {
        for option in ["-O0", "-O2"] {
            assert_llc(&format!("{option} {DAG_ONLY} {flags}"), &libclc(file), &[table]);
        }
    }
}

/// `llvm-stress` finds crashes in the stock LLVM too, which must then be the same crashes.
#[test]
fn dag_random_programs() {
    let targets = [
        ("-mtriple=x86_64 -mcpu=x86-64-v4", "x86/dag"),
        ("-mtriple=aarch64 -mattr=+sve2", "aarch64/dag"),
        ("-mtriple=riscv64 -mattr=+v,+m,+d,+zbb", "riscv/dag"),
        ("-mtriple=powerpc64le -mcpu=pwr9", "powerpc/dag"),
    ];
    let seeds = if is_full() { 200 } else { 4 };
    let mut compiled = 0;
    for seed in 0..seeds {
        let mut stress = Command::new(latest!("llvm-stress"));
        let program =
            kept(&format!("stress-{seed}.ll"), || output_of(stress.arg(format!("-seed={seed}"))));
        for (flags, table) in targets {
            let command = [LLC, "--disable-symbolication", "-o=-", program.to_str().unwrap()];
            let command: Vec<_> = command.into_iter().chain(flags.split(' ')).collect();
            compiled += usize::from(assert_stock_or_crash(&command, &[table]));
        }
    }
    assert!(compiled * 10 >= seeds * targets.len() * 9, "only {compiled} programs compiled");
}
