//! The releases before the latest: 19, and with `./test --releases` all of them.

use std::{fs, path::PathBuf, process::Command};

use matchjit_corpus::{
    Cut, Level, config, has_all_releases, output_of, releases, repository, sqlite_of, tool,
};
use matchjit_linker::archive;
use matchjit_tables::{Kind, Release, gisel::extent};
use tempfile::TempDir;

use crate::{
    command_line::{refusal, write_llvm_config},
    harness::assert_checked,
    oracle::{CACHE, assert_stock_on, matchjit, matchjit_on, text},
};

fn older() -> impl Iterator<Item = Release> {
    releases().into_iter().filter(|&release| release < Release::LATEST)
}

fn hosted() -> impl Iterator<Item = Release> {
    older().filter(|&release| release >= Release::Llvm19)
}

/// conda-forge's are.
fn is_built_by_gcc(release: Release) -> bool {
    !matches!(release, Release::Llvm19 | Release::Llvm22)
}

/// Returns what the stock `llc` wrote.
fn assert_llc(release: Release, flags: &str, input: PathBuf, tables: &[&str]) -> String {
    let words = ["-o=-"].into_iter().chain(flags.split(' ')).map(PathBuf::from);
    let command: Vec<_> = [tool(release, "llc"), input].into_iter().chain(words).collect();
    let stock = assert_stock_on(release, &command, tables);
    assert!(stock.status.success() && !stock.stdout.is_empty(), "{flags}: {}", text(&stock.stderr));
    text(&stock.stdout)
}

fn sqlite_compiles_to_the_stock_bytes(triple: &str, target: &str) {
    let cut = if has_all_releases() { Cut::Whole } else { Cut::Share };
    for release in hosted() {
        let run = |flags: &str, level, role| {
            let input = sqlite_of(release, triple, &[], cut, level);
            assert_llc(release, flags, input, &[&format!("{target}/{role}")]);
        };
        let dag = "-fast-isel=false -global-isel=false -filetype=obj";
        run(&format!("-O0 {dag}"), Level::Unoptimised, "dag");
        run(&format!("-O2 {dag}"), Level::Vectorised, "dag");
        if !is_built_by_gcc(release) {
            let gisel = "-global-isel -global-isel-abort=2";
            run(&format!("-O0 {gisel} -filetype=obj"), Level::Unoptimised, "gisel");
            run(&format!("-O2 {gisel} -filetype=obj"), Level::Scalar, "gisel");
            // Objects hide instruction flags.
            run(&format!("-O2 {gisel} -stop-after=instruction-select"), Level::Scalar, "gisel");
        }
    }
}

#[test]
fn sqlite_for_x86() {
    sqlite_compiles_to_the_stock_bytes("x86_64-linux-musl", "x86");
}

#[test]
fn sqlite_for_aarch64() {
    sqlite_compiles_to_the_stock_bytes("aarch64-linux-musl", "aarch64");
}

#[test]
fn sqlite_for_riscv() {
    sqlite_compiles_to_the_stock_bytes("riscv64-linux-musl", "riscv");
}

#[test]
fn llvm_19_keeps_only_16_flags() {
    let directory = TempDir::new().unwrap();
    let input = directory.path().join("flags.ll");
    let program = "define i64 @f(i64 %a, i64 %b) {
        %c = or disjoint i64 %a, %b\n %d = sub nsw i64 %c, %b\n ret i64 %d }";
    fs::write(&input, program).unwrap();
    let flags = "-mtriple=riscv64 -global-isel -stop-after=instruction-select";
    for (release, or) in [(Release::Llvm19, "= OR %"), (Release::Llvm22, "= disjoint OR %")] {
        let mir = assert_llc(release, flags, input.clone(), &["riscv/gisel"]);
        assert!(mir.contains(or) && mir.contains("= nsw SUB %"), "{mir}");
    }
}

/// That target's answer to any question about a class is to crash.
#[test]
fn llvm_19_is_not_asked_for_banks_ahead_of_time() {
    let directory = TempDir::new().unwrap();
    let input = directory.path().join("narrow.mir");
    let function = "name: f\nlegalized: true\nregBankSelected: true\nbody: |\n  bb.0:
    %0:gprb(s16) = IMPLICIT_DEF\n    %1:gprb(s16) = G_XOR %0, %0\n    RET implicit %1\n";
    fs::write(&input, format!("---\n{function}...\n")).unwrap();
    let flags = "-mtriple=bpf -run-pass=instruction-select -global-isel-abort=0";
    assert!(assert_llc(Release::Llvm19, flags, input, &["bpf/gisel"]).contains("G_XOR"));
}

#[test]
fn link_hooks_all_that_it_can_and_names_the_rest() {
    for release in hosted() {
        let output = matchjit_on(release).arg("link").output().unwrap();
        let notes = text(&output.stderr);
        let unhooked: Vec<_> = notes.lines().filter(|line| line.contains("not hooked")).collect();
        assert!(output.status.success(), "{notes}");
        assert_eq!(unhooked.len(), usize::from(is_built_by_gcc(release)), "{notes}");
        assert!(
            unhooked
                .iter()
                .all(|line| line.contains("GCC") && line.contains("SelectionDAG is hooked"))
        );
    }
    for release in older().filter(|&release| release < Release::Llvm19) {
        assert!(
            refusal(matchjit_on(release).arg("link")).contains("runs only inside LLVM 19 to 22")
        );
    }
}

#[test]
fn dump_has_the_names_of_each_release() {
    for release in hosted() {
        let dump = |table, root| {
            text(&output_of(matchjit_on(release).args(["dump", table, "--root", root])))
        };
        assert!(dump("llvm:x86/gisel", "G_MUL").contains("opcode=IMUL32rr"), "{release}");
        let typed = dump("llvm:x86/dag", "mul");
        let rule = typed.lines().find(|line| line.contains("opcode=VPMULLDYrr ")).unwrap();
        assert!(rule.contains("types=[v8i32]"), "{release}: {rule}");
    }
}

#[test]
fn the_engines_agree_on_every_rule() {
    let quick = ["llvm:x86/gisel", "llvm:aarch64/prelegalizer-combiner", "llvm:mips/dag"].map(Some);
    for release in older() {
        let sources: &[_] = if has_all_releases() { &[None] } else { &quick };
        sources.iter().for_each(|&source| assert_checked(matchjit_on(release), source));
    }
}

#[test]
fn an_archive_is_read_as_its_own_release() {
    for release in releases() {
        let library = format!("{}/libLLVMMipsCodeGen.a", config(release, "--libdir"));
        let list = |mut matchjit: Command| text(&output_of(matchjit.args(["list", &library])));
        let listed = list(matchjit());
        assert!(listed.contains("mips/dag") && listed.contains("mips/gisel"), "{listed}");
        assert_eq!(listed, list(matchjit_on(release)));
    }
    let old = format!("{}/libLLVMMipsCodeGen.a", config(Release::Llvm19, "--libdir"));
    assert!(
        refusal(matchjit_on(Release::LATEST).args(["list", &old])).contains("mips/dag: offset")
    );
}

#[test]
fn a_table_shows_where_it_ends() {
    for release in releases().into_iter().filter(|&release| release >= Release::Llvm19) {
        let llvm = matchjit_linker::Llvm::find(Some(&tool(release, "llvm-config"))).unwrap();
        let mut count = 0;
        for library in llvm.table_archives().unwrap() {
            let contents = fs::read(library).unwrap();
            for table in
                archive::find(&contents).unwrap().iter().filter(|table| table.kind != Kind::Dag)
            {
                assert_eq!(extent(release, |offset| table.bytes[offset]), Ok(table.bytes.len()));
                count += 1;
            }
        }
        assert!(count > 15);
    }
}

#[test]
fn a_program_of_another_release_is_refused_or_under_auto_left_alone() {
    for (library, program) in
        [(Release::Llvm22, Release::Llvm19), (Release::Llvm19, Release::Llvm22)]
    {
        let cause = format!(
            "built for libLLVM.so.{}.1, but the LLVM in use is {}; name its LLVM with --llvm-config",
            program.number(),
            library.number()
        );
        output_of(matchjit_on(library).arg("link"));
        let empty = TempDir::new().unwrap();
        for cache in [CACHE.as_ref(), empty.path()] {
            for command in
                [&["run", "--engine=jit"][..], &["diff"], &["profile"], &["cache", "fill"]]
            {
                let mut run = matchjit_on(library);
                run.env("MATCHJIT_CACHE_DIR", cache).args(command).arg(tool(program, "llc"));
                let message = refusal(run.arg("--version"));
                assert!(message.contains(&cause), "{command:?}: {message}");
            }
        }
        assert_eq!(fs::read_dir(empty.path()).unwrap().count(), 0, "nothing is linked for it");
        let mut auto = matchjit_on(library);
        let output = auto.arg("run").arg(tool(program, "llc")).arg("--version").output().unwrap();
        assert!(output.status.success() && text(&output.stderr).contains(&cause));
    }
    // Behind a shell, it keeps its own library.
    let script = ["run", "--engine=jit", "--", "sh", "-c", "llc-19 --version"];
    let output = matchjit().args(script).output().unwrap();
    assert!(text(&output.stdout).contains("version 19") && output.status.code() == Some(2));
}

#[test]
fn a_fork_is_refused_by_the_name_of_its_opcode() {
    const GISEL: &str = "llvm/CodeGen/GlobalISel/GIMatchTableExecutor.h";
    const DAG: &str = "llvm/CodeGen/SelectionDAGISel.h";
    let cases = [
        (GISEL, "  GIM_CheckIsMBB,", "  GIM_CheckIsMBB,\n  GIM_Own,", "has the opcode GIM_Own"),
        (DAG, "OPC_Coverage\n", "OPC_Coverage, OPC_Last\n", "has the opcode OPC_Last"),
        (DAG, "OPC_MoveParent,", "", "lacks the opcode OPC_MoveParent"),
        (DAG, "OPC_MoveParent,", "OPC_MoveParent = 40,", "has the opcode OPC_MoveParent = 40"),
        (
            DAG,
            "OPC_CheckAndImm,\n    OPC_CheckOrImm,",
            "OPC_CheckOrImm, OPC_CheckAndImm,",
            "gives OPC_CheckAndImm another number",
        ),
    ];
    let stock = PathBuf::from(config(Release::LATEST, "--includedir"));
    for (changed, old, new, cause) in cases {
        let directory = TempDir::new().unwrap();
        fs::create_dir_all(directory.path().join(GISEL).parent().unwrap()).unwrap();
        for header in [GISEL, DAG] {
            let text = fs::read_to_string(stock.join(header)).unwrap();
            let text = if header == changed { text.replacen(old, new, 1) } else { text };
            fs::write(directory.path().join(header), text).unwrap();
        }
        let fork = directory.path().join("llvm-config");
        write_llvm_config(&fork, "--includedir", directory.path().to_str().unwrap());
        for command in ["link", "list"] {
            let message = refusal(matchjit().args([command, "--llvm-config"]).arg(&fork));
            assert!(message.contains(changed) && message.contains(cause), "{message}");
        }
    }
}

#[test]
fn llvm_10s_files_pass_check() {
    for file in ["PortableGenGlobalISel.inc", "PortableGenDAGISel.inc"] {
        assert_checked(matchjit(), repository().join("tests/tables/llvm-10").join(file).to_str());
    }
}
