//! `matchjit select`, and the `.mir` and `.inc` files that it reads.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use matchjit_corpus::{CLANG, LLC, latest, output_of, repository};
use tempfile::TempDir;

use crate::{
    command_line::refusal,
    oracle::{matchjit, text},
};

pub struct Files(TempDir);

impl Files {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::write(&path, contents).unwrap();
        path
    }
}

/// Runs both engines, which must agree, where no LLVM can be found.
pub fn select(file: &Path, flags: &[&str]) -> Output {
    let [jit, interp] = ["jit", "interp"].map(|engine| {
        matchjit()
            .env("PATH", "")
            .args(["select", "--engine", engine])
            .args(flags)
            .arg(file)
            .output()
            .unwrap()
    });
    assert!(jit == interp, "the engines differ on {}", file.display());
    jit
}

pub fn llc(flags: &str, file: &Path) -> String {
    text(&output_of(
        Command::new(LLC).args(["-global-isel", "-o=-"]).args(flags.split_whitespace()).arg(file),
    ))
}

pub const FINISH: &str = "-mtriple=riscv64 -start-after=instruction-select -verify-machineinstrs";

pub fn case(name: &str) -> PathBuf {
    repository().join("tests/select").join(name)
}

/// The message of a run that must be refused, and print nothing.
pub fn refused(file: &Path, flags: &[&str]) -> String {
    let output = select(file, flags);
    let message = text(&output.stderr);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{message}");
    message
}

/// The output of a run that must leave nothing unselected.
pub fn selected(file: &Path, flags: &[&str]) -> String {
    let output = select(file, flags);
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

/// A function of one block, whose instructions are separated by `; `.
pub fn function(body: &str) -> String {
    let head = "---\nname: f\nlegalized: true\nregBankSelected: true\nbody: |\n  bb.0:\n    ";
    format!("{head}{}\n...\n", body.replace("; ", "\n    "))
}

fn dot() -> String {
    fs::read_to_string(repository().join("examples/dot.mir")).unwrap()
}

#[test]
fn the_example_is_selected_in_full() {
    let output = select(&repository().join("examples/dot.mir"), &[]);
    let mir = text(&output.stdout);
    assert!(
        output.status.success() && !mir.contains("G_") && mir.contains("selected:        true"),
        "{mir}"
    );
    for instruction in
        ["%9:gpr = SH3ADD %5, %0", "%16:gpr = nuw nsw ADDI %5, 1", "BNE %16, %2, %bb.1"]
    {
        assert!(mir.contains(instruction), "{mir}");
    }
    let files = Files::new();
    assert!(
        llc(&format!("{FINISH} -mattr=+m,+zba"), &files.write("dot.mir", &mir)).contains("sh3add")
    );
    let plain = select(&repository().join("examples/dot.mir"), &["--features=m"]);
    assert!(plain.status.success() && !text(&plain.stdout).contains("SH3ADD"));
}

fn functions(assembly: &str) -> BTreeMap<&str, &str> {
    let bodies = assembly.split("# -- Begin function ").skip(1);
    bodies.filter_map(|body| body.split(".Lfunc_end").next()?.split_once('\n')).collect()
}

#[test]
fn small_functions_give_the_assembly_that_llc_gives() {
    // For each set of extensions, the functions where llc does better.
    let expected: [(&str, &[&str]); 3] = [("rv64im_zba_zbb", &[]), ("rv64im", &[]), ("rv64i", &[])];
    for (extensions, differences) in expected {
        let files = Files::new();
        let mut clang = Command::new(CLANG);
        clang.args(["--target=riscv64", "-mabi=lp64", "-O1", "-S", "-emit-llvm", "-o-"]);
        clang
            .arg(format!("-march={extensions}"))
            .arg(repository().join("tests/select/functions.c"));
        let ir = files.write("functions.ll", output_of(&mut clang));
        let output =
            select(&files.write("before.mir", llc("-stop-before=instruction-select", &ir)), &[]);
        assert!(output.status.success(), "{}", text(&output.stderr));

        let (ours, theirs) = (llc(FINISH, &files.write("after.mir", output.stdout)), llc("", &ir));
        let (ours, theirs) = (functions(&ours), functions(&theirs));
        let differing: Vec<_> =
            theirs.keys().copied().filter(|name| ours[name] != theirs[name]).collect();
        assert!(theirs.len() >= 44);
        assert_eq!(differing, differences, "{extensions}");
    }
}

#[test]
fn what_no_rule_matches_stays_and_is_summed_up() {
    let mir = dot().replace("G_MUL", "G_FMUL").replace("(load (s64))", "(load acquire (s64))");
    let output = select(&Files::new().write("odd.mir", mir), &[]);
    let (mir, messages) = (text(&output.stdout), text(&output.stderr));
    let lines = Vec::from_iter(messages.lines().map(|line| line.split_once("odd.mir").unwrap().1));
    let expected = [
        ":29: no rule matches G_LOAD s64 p0, 2 times, first in \
         %11:gprb(s64) = G_LOAD %9 :: (load acquire (s64))",
        ":31: no rule matches G_FMUL s64, once in %13:gpr(s64) = nsw G_FMUL %11, %12",
        ": 3 instructions stay unselected",
    ];
    assert_eq!((output.status.code(), &lines[..]), (Some(1), &expected[..]));
    assert!(mir.contains("selected:        false") && mir.contains("(p0) = SH3ADD"), "{mir}");
}

#[test]
fn the_wrong_kind_of_file_is_named_by_every_subcommand() {
    let files = Files::new();
    let ir = files.write("my program.txt", "define void @f() {\n  ret void\n}\n");
    let bitcode =
        files.write("f.o", output_of(Command::new(latest!("llvm-as")).arg("-o=-").arg(&ir)));
    let thin = files.0.path().join("thin.a");
    output_of(Command::new(latest!("llvm-ar")).arg("qcT").arg(&thin).arg(&bitcode));
    let shared = PathBuf::from(concat!(latest!("/usr/lib/llvm"), "/lib/libLLVM.so"));
    let kinds = [
        (&ir, "LLVM IR"),
        (&bitcode, "LLVM bitcode"),
        (&thin, "a thin archive"),
        (&shared, "a shared library"),
    ];
    let commands = [
        "select",
        "select x.mir --table",
        "list",
        "dump",
        "lint",
        "check",
        "check --replay",
        "dump llvm:bpf/dag --inc",
        "run --",
        "diff --",
        "profile --",
        "cache fill --",
    ];
    files.write("x.mir", dot());
    for (file, kind) in kinds {
        for command in commands {
            let message =
                refusal(matchjit().current_dir(&files.0).args(command.split(' ')).arg(file));
            assert!(message.contains(&format!("this is {kind}, not ")), "{command}: {message}");
        }
    }
    let command =
        format!("`llc -global-isel -stop-before=instruction-select '{}' -o", ir.display());
    assert!(refused(&ir, &[]).contains(&command));
    // The advice for a thin archive works.
    assert!(refusal(matchjit().arg("list").arg(&thin)).contains("`llvm-ar qcL whole.a "));
    output_of(
        Command::new(latest!("llvm-ar")).current_dir(&files.0).args(["qcL", "whole.a"]).arg(&thin),
    );
    assert!(fs::read(files.0.path().join("whole.a")).unwrap().starts_with(b"!<arch>"));
}

#[test]
fn ordinary_variants_of_a_file_change_nothing() {
    let variants: [fn(&str) -> String; 5] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.replace("\n  ", "\n\t"),
        |text| text.replace('\n', " \t\n\n"),
        |text| text.trim_end().to_owned(),
    ];
    let (files, table) = (Files::new(), matchjit_rv64::GISEL_TABLE);
    let run = |variant: fn(&str) -> String| {
        let [mir, inc, dag] =
            [("a.mir", &*dot()), ("a.inc", table), ("b.inc", matchjit_rv64::DAG_TABLE)]
                .map(|(name, text)| files.write(name, variant(text)));
        let with_table = select(&mir, &["--table", inc.to_str().unwrap()]).stdout;
        assert!(!with_table.is_empty());
        [select(&mir, &[]).stdout, with_table, output_of(matchjit().arg("dump").arg(dag))]
            .map(|output| text(&output))
    };
    let clean = run(str::to_owned);
    variants.into_iter().for_each(|variant| assert_eq!(run(variant), clean));
}

#[test]
fn a_malformed_mir_file_gets_its_line_column_and_cause() {
    // The error is at the `^`, which is taken out.
    let cases = [
        ("G_SHL %5, %7(s64)", "G_SHL %5, %7^(s64", "this bracket is never closed"),
        ("G_SHL %5, %7", "G_SHL %5 ^%7", "expected `,` after a register"),
        ("G_SHL %5,", "G_SHL ^%55,", "nothing defines this register"),
        ("%8:gprb(s64)", "%8:gprb(^t64)", "expected a type, such as s64 or p0"),
        ("= G_SHL", "= ^, G_SHL", "expected an opcode"),
        ("%8:gprb(s64) =", "^8 =", "expected a register before `=`"),
        ("i64 3", "i64 ^three", "expected an integer"),
        ("G_BR %bb.2", "G_BR %bb.^7", "there is no such block"),
        ("bb.2:", "^bb.1:", "another block has this number"),
        ("bb.0:", "^b.0:", "expected a block, such as `bb.0:`"),
        ("(load (s64))", "(load (s64), align ^x)", "expected a number"),
        ("G_SHL %5,", "G_SHL %5 ^/* open,", "this comment is never closed"),
        ("G_SHL %5, %7", "G_SHL /* é */ %5 ^%7", "expected `,` after a register"),
        ("implicit $x10", "implicit $x10 ^{", "this bundle is never closed"),
        ("G_BR %bb.2", "^}", "no bundle is open"),
        ("G_BR %bb.2", "BUNDLE { ^G_BR %bb.2", "a generic instruction cannot be in a bundle"),
        ("G_BR %bb.2", "BUNDLE { BUNDLE ^{", "a bundle cannot be in another"),
        ("name:", "^title:", "this function has no `name`"),
        ("legalized: ", "^legalized ", "expected a key and `:`"),
    ];
    for (old, new, cause) in cases {
        let marked = dot().replacen(old, new, 1);
        let before = marked.split('^').next().unwrap();
        let (line, column) =
            (before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1);
        let output = select(&Files::new().write("bad.mir", marked.replace('^', "")), &[]);
        let message = text(&output.stderr);
        assert!(message.ends_with(&format!("bad.mir:{line}:{column}: {cause}\n")), "{message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    }
}

#[test]
fn a_generic_instruction_that_llc_would_refuse_is_refused() {
    let (files, mut mir) = (Files::new(), fs::read_to_string(case("malformed.mir")).unwrap());
    for (wrong, right, cause) in [
        ("i32 4294967295", "i64 1", "G_CONSTANT must have a constant as wide as its result"),
        ("G_ZEXT", "COPY $x11", "G_ZEXT takes 1 input, but has 0"),
        ("%2, %3, %0", "%2, %3", "G_ADD takes 2 inputs, but has 3"),
    ] {
        let line = mir.split(wrong).next().unwrap().lines().count();
        let message = refused(&files.write("bad.mir", &mir), &[]);
        assert!(
            message.contains(&format!("bad.mir:{line}:")) && message.contains(cause),
            "{message}"
        );
        mir = mir.replace(wrong, right);
    }
    assert!(selected(&files.write("good.mir", mir), &[]).contains("ADDI %0, 1"));
}

#[test]
fn the_committed_tables_are_current() {
    let fresh = TempDir::new().unwrap();
    output_of(Command::new(repository().join("scripts/generate-tables")).arg(fresh.path()));
    let listing = text(&output_of(Command::new("find").current_dir(&fresh).args(["-type", "f"])));
    assert_eq!(listing.lines().count(), 5);
    for file in listing.lines() {
        let [new, old] =
            [fresh.path(), &repository()].map(|root| fs::read(root.join(file)).unwrap());
        assert!(new == old, "{file} is stale: run scripts/generate-tables");
    }
}

#[test]
fn standard_input_is_read_and_features_may_follow_a_space() {
    let file = repository().join("examples/dot.mir");
    let piped = output_of(
        matchjit().args(["select", "--features", "m", "-"]).stdin(fs::File::open(&file).unwrap()),
    );
    assert_eq!(text(&piped), selected(&file, &["--features=m"]));
    assert_ne!(text(&piped), selected(&file, &[]));
}
