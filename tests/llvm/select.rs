//! `matchjit select`, and the `.mir` and `.inc` files that it reads.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use matchjit_corpus::{Cut, Level, output_of, repository, sqlite, table_gen};
use tempfile::TempDir;

use crate::oracle::{matchjit, text};

struct Files(TempDir);

impl Files {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::write(&path, contents).unwrap();
        path
    }
}

/// Runs both engines, which must agree, where no LLVM can be found.
fn select(file: &Path, flags: &[&str]) -> Output {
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

fn llc(flags: &str, file: &Path) -> String {
    text(&output_of(
        Command::new("llc-22")
            .args(["-global-isel", "-o=-"])
            .args(flags.split_whitespace())
            .arg(file),
    ))
}

const FINISH: &str = "-mtriple=riscv64 -start-after=instruction-select -verify-machineinstrs";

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
        let mut clang = Command::new("clang-22");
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
fn real_machine_ir_is_printed_as_llvm_reads_it() {
    let files = Files::new();
    let table = files.write("toy.inc", table_gen("tests/tables/wide.td", &["-gen-global-isel"]));
    let mut clang = Command::new("clang-22");
    clang.args(["--target=aarch64", "-O2", "-g", "-S", "-emit-llvm", "-o-"]);
    let small = files
        .write("small.ll", output_of(clang.arg(repository().join("tests/select/functions.c"))));
    for program in [small, sqlite("aarch64-linux-musl", &[], Cut::Share, Level::Scalar)] {
        let before = files.write("before.mir", llc("-stop-before=instruction-select", &program));
        // No class is in a bank of this target, so nothing is selected.
        let output = select(&before, &["--table", table.to_str().unwrap()]);
        assert_eq!(output.status.code(), Some(1), "{}", text(&output.stderr));
        let [before, after] = [before, files.write("after.mir", output.stdout)].map(|file| {
            let mir = llc("-run-pass=instruction-select", &file);
            Vec::from_iter(mir.split("\nbody:").skip(1).flat_map(renumbered))
        });
        assert!(before.len() > 300);
        assert_eq!(before.iter().zip(&after).find(|(before, after)| before != after), None);
    }
}

/// A function's instructions, with registers numbered by their first appearance. Debug values are
/// left out, since LLVM describes a variable anew when it removes that variable's instruction.
fn renumbered(body: &str) -> Vec<String> {
    let mut numbers = BTreeMap::new();
    let lines =
        body.lines().take_while(|&line| line != "...").filter(|line| !line.contains("DBG_VALUE"));
    let words = lines.flat_map(|line| line.split('%')).map(|word| {
        let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let next = numbers.len();
        format!("{}{rest}", numbers.entry(digits).or_insert(next))
    });
    words.collect()
}

#[test]
fn what_no_rule_matches_stays_and_is_listed() {
    let odd = [
        "%13:gprb(s64) = nsw G_FMUL %11, %12",
        "%11:gprb(s64) = G_LOAD %9 :: (load acquire (s64))",
    ];
    let mir = dot().replace("G_MUL", "G_FMUL").replacen("(load (s64))", "(load acquire (s64))", 1);
    let output = select(&Files::new().write("odd.mir", mir), &[]);
    let (mir, messages) = (text(&output.stdout), text(&output.stderr));
    assert_eq!((output.status.code(), messages.lines().count()), (Some(1), 2), "{messages}");
    assert!(
        messages.contains("odd.mir:31: no rule matches %13:gpr(s64) = nsw G_FMUL %11, %12"),
        "{messages}"
    );
    for instruction in odd {
        assert!(mir.contains(instruction.split_once(" = ").unwrap().1), "{mir}");
    }
    assert!(mir.contains("selected:        false") && mir.contains("(p0) = SH3ADD"), "{mir}");
}

#[test]
fn another_table_runs_without_the_hooks_that_cannot_be_bound() {
    let table = repository().join("rv64/tables/RV64GenGlobalISel.inc");
    let output =
        select(&repository().join("examples/dot.mir"), &["--table", table.to_str().unwrap()]);
    let (mir, messages) = (text(&output.stdout), text(&output.stderr));
    assert!(messages.contains("warning: 6 of the table's hooks cannot be bound"), "{messages}");
    assert!(mir.contains("ADDI %5, 1") && mir.contains("G_LOAD"), "{mir}");
    assert_eq!(output.status.code(), Some(1));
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
        ("name:", "^title:", "this function has no `name`"),
        ("legalized: ", "^legalized ", "expected a key and `:`"),
    ];
    for (old, new, cause) in cases {
        let marked = dot().replacen(old, new, 1);
        let before = marked.split('^').next().unwrap();
        let (line, column) =
            (before.split('\n').count(), before.rsplit('\n').next().unwrap().len() + 1);
        let output = select(&Files::new().write("bad.mir", marked.replace('^', "")), &[]);
        let message = text(&output.stderr);
        assert!(message.ends_with(&format!("bad.mir:{line}:{column}: {cause}\n")), "{message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    }
}

#[test]
fn the_committed_tables_are_current() {
    let fresh = TempDir::new().unwrap();
    output_of(Command::new(repository().join("generate-tables")).arg(fresh.path()));
    let listing = text(&output_of(Command::new("find").current_dir(&fresh).args(["-type", "f"])));
    assert_eq!(listing.lines().count(), 5);
    for file in listing.lines() {
        let [new, old] =
            [fresh.path(), &repository()].map(|root| fs::read(root.join(file)).unwrap());
        assert!(new == old, "{file} is stale: run ./generate-tables");
    }
}
