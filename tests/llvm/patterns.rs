//! What `--rules` takes: LLVM's fragments, a target's complex patterns, and files of patterns alone.

use std::{fs, process::Command};

use matchjit_corpus::{CLANG, output_of, tool};
use matchjit_tables::Release::{self, Llvm19};

use crate::{
    changes::{DAG, GISEL, Work, example},
    command_line::refusal,
    oracle::{matchjit, matchjit_on, run_with, text},
    wrong_rules::{generate, input},
};

/// What `llc` writes with some rules, which both engines must agree on, and what matchjit says.
fn compile(work: &Work, table: &str, file: &str, program: &str, flags: &str) -> (String, String) {
    let (llc, rules) = (tool(work.1, "llc"), format!("{table}={file}"));
    let mut command = vec![llc.to_str().unwrap(), program, "-o=-", "-verify-machineinstrs"];
    command.extend(flags.split(' ').chain(table.ends_with("gisel").then_some("-global-isel")));
    let [jit, interp] = ["jit", "interp"].map(|engine| {
        let (output, stats) =
            run_with(matchjit_on(work.1), &["--engine", engine, "--rules", &rules], &command);
        assert!(output.status.success(), "{}", text(&output.stderr));
        let calls = stats.iter().find(|stats| stats.name == table).unwrap().calls;
        assert_eq!(
            (calls.llvm, calls.jit > 0, calls.interp > 0),
            (0, engine == "jit", engine != "jit")
        );
        (text(&output.stdout), text(&output.stderr))
    });
    assert_eq!(jit.0, interp.0);
    jit
}

fn path(name: &str) -> String {
    input(name).display().to_string()
}

fn write(work: &Work, name: &str, contents: &str) -> String {
    fs::write(work.path(name), contents).unwrap();
    work.path(name)
}

/// The names of the functions whose code has `word`.
fn having<'a>(assembly: &'a str, word: &str) -> Vec<&'a str> {
    let functions = assembly.split("Begin function ").skip(1).filter(|code| code.contains(word));
    functions.map(|code| code.lines().next().unwrap()).collect()
}

#[test]
fn one_use_and_sub_registers_work_in_both_formats() {
    let work = Work::new(Release::LATEST);
    fs::copy(input("x86-decl.td"), work.path("x86-decl.td")).unwrap();
    // The source lies beside the table, and shows that the fragment has lost no C++.
    let source = fs::read_to_string(input("one-use.td")).unwrap();
    for (table, flags) in [("x86/dag", DAG), ("x86/gisel", GISEL)] {
        let file = generate(&work, &source, flags);
        let (assembly, _) =
            compile(&work, table, &file, &path("blsi.ll"), "-mtriple=x86_64 -mattr=+bmi");
        assert_eq!(having(&assembly, "blsil"), ["lowest"], "{table}: {assembly}");
    }
}

#[test]
fn llvms_own_fragments_are_taken_from_an_inc_file() {
    let work = Work::new(Llvm19);
    let file = generate(&work, "include \"pre-store.td\"", DAG);
    let (assembly, _) =
        compile(&work, "aarch64/dag", &file, &path("prestore.ll"), "-mtriple=aarch64");
    assert!(assembly.contains("str\th0, [x0, #6]!"), "{assembly}");

    let work = Work::new(Release::LATEST);
    let file = generate(&work, "include \"or-disjoint.td\"", DAG);
    let (assembly, _) =
        compile(&work, "riscv/dag", &file, &write(&work, "f.ll", FUNCTIONS), "-mtriple=riscv64");
    assert_eq!(having(&assembly, "\tor\t"), ["overlapping"], "{assembly}");
}

const FUNCTIONS: &str = "
define i64 @disjoint(i64 %a, i64 %b) { %r = or disjoint i64 %a, %b ret i64 %r }
define i64 @overlapping(i64 %a, i64 %b) { %r = or i64 %a, %b ret i64 %r }
define i64 @unsigned(i64 %a, i64 %b) { %r = sub nuw i64 %a, %b ret i64 %r }
define i64 @signed(i64 %a, i64 %b) { %r = sub nsw i64 %a, %b ret i64 %r }
define i64 @simple(ptr %p) { %r = load i64, ptr %p ret i64 %r }
define i64 @volatile(ptr %p) { %r = load volatile i64, ptr %p ret i64 %r }
define i64 @atomic(ptr %p) { %r = load atomic i64, ptr %p monotonic, align 8 ret i64 %r }
define i64 @unused(ptr %p, i64 %a) { %r = atomicrmw add ptr %p, i64 %a monotonic ret i64 0 }
define i64 @used(ptr %p, i64 %a) { %r = atomicrmw add ptr %p, i64 %a monotonic ret i64 %r }";

/// Each rule leaves a number of its own in the code.
const MARKED: &str = "\
def nuw : PatFrag<(ops node:$a, node:$b), (sub node:$a, node:$b), [{ return N->getFlags().hasNoUnsignedWrap(); }]>;
def ignored : PatFrag<(ops node:$p, node:$a), (atomic_load_add_i64 node:$p, node:$a)> { let HasNoUse = true; }
def : Pat<(i64 (or_disjoint GPR:$a, GPR:$b)), (ADDI (i64 (OR $a, $b)), 1001)>;
def : Pat<(i64 (nuw GPR:$a, GPR:$b)), (ADDI (i64 (SUB $a, $b)), 1002)>;
def : Pat<(i64 (simple_load GPR:$p)), (LD $p, 1003)>;
def : Pat<(i64 (atomic_load_nonext_64 GPR:$p)), (LD $p, 1004)>;
def : Pat<(i64 (mul GPR:$a, (i64 imm:$b))), (ADDI $a, imm:$b)>;
def : Pat<(i64 (ignored GPR:$p, GPR:$a)), (AMOADD_D_AQ $p, $a)>;
";

#[test]
fn a_file_of_patterns_alone_tests_flags_uses_and_memory() {
    let work = Work::new(Release::LATEST);
    let saved = format!("\u{feff}{}", MARKED.replace('\n', "\r\n"));
    let (file, program) =
        (write(&work, "my \"rules\".td", &saved), write(&work, "f.ll", FUNCTIONS));
    for table in ["riscv/dag", "riscv/gisel"] {
        let (assembly, messages) =
            compile(&work, table, &file, &program, "-mtriple=riscv64 -mattr=+a");
        let marked =
            ["1001", "1002", "1003", "1004", ".aq"].map(|mark| having(&assembly, mark).join(" "));
        assert_eq!(
            marked,
            ["disjoint", "unsigned", "simple", "atomic", "unused"],
            "{table}: {messages}{assembly}"
        );
    }
}

#[test]
fn another_target_and_release_have_declarations_too() {
    let work = Work::new(Llvm19);
    let patterns = "
        def half : FPImmLeaf<f32, [{ return Imm.isExactlyValue(0.5); }]>;
        def : Pat<(f32 half), (FMOVWSr (MOVZWi 16128, 16))>;
        def : Pat<(i64 (zext GPR32:$a)), (SUBREG_TO_REG (i64 0), (ANDWrr $a, $a), sub_32)>;
        def : Pat<(i32 (ctlz GPR32:$a)), (CLZWr (ORRWrr $a, $a))>;
        def lost : SDNode<\"AArch64ISD::REV16\", SDTIntUnaryOp>;
        def : Pat<(v8i8 (lost FPR64:$a)), (REV16v8i8 $a)>;";
    let program = "define float @half() { ret float 0.5 } define float @one() { ret float 1.0 }
        define i64 @wide(i32 %a) { %r = zext i32 %a to i64 ret i64 %r }";
    let (file, program) = (write(&work, "mine.td", patterns), write(&work, "f.ll", program));
    for table in ["aarch64/dag", "aarch64/gisel"] {
        let (assembly, messages) = compile(&work, table, &file, &program, "-mtriple=aarch64");
        assert_eq!(having(&assembly, "and\tw0, w0, w0"), ["wide"], "{table}: {assembly}");
        assert_eq!(having(&assembly, "#1056964608"), ["half"], "{table}: {assembly}");
        let is_reported = messages.contains("mine.td:7:") && messages.contains("Skipped pattern");
        assert_eq!(is_reported, table.ends_with("gisel"), "{messages}");
    }
}

#[test]
fn a_fault_of_llvm_is_mended_with_the_targets_own_addresses() {
    let work = Work::new(Release::LATEST);
    let mend = example("low-byte.td").display().to_string();
    let succeeds = |assembly: &str| {
        output_of(Command::new(CLANG).args([
            &write(&work, "a.s", assembly),
            "-o",
            &work.path("a"),
        ]));
        Command::new(work.path("a")).status().unwrap().success()
    };
    let stock = output_of(Command::new(tool(work.1, "llc")).args([
        "-relocation-model=pic",
        "-o=-",
        &path("lowbyte.ll"),
    ]));
    assert!(!succeeds(&text(&stock)));
    for (file, program) in [
        (&mend, "commuted-twin.ll"),
        (&generate(&work, "include \"address.td\"", DAG), "lowbyte.ll"),
    ] {
        assert!(succeeds(
            &compile(&work, "x86/dag", file, &path(program), "-relocation-model=pic").0
        ));
    }
    let report = text(&output_of(matchjit().args([
        "verify",
        "--json",
        "--rules",
        &format!("x86/dag={mend}"),
    ])));
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["tables"][0]["rules_run"], 2, "{report}");
}

#[test]
fn other_tables_take_complex_patterns_and_combines() {
    let work = Work::new(Release::LATEST);
    let program = write(
        &work,
        "f.ll",
        "define i64 @f(ptr %p, i64 %a) { %q = getelementptr i8, ptr %p, i64 24
        %v = load i64, ptr %q %r = xor i64 %v, %a ret i64 %r }",
    );
    let file = write(
        &work,
        "load.td",
        "def : Pat<(i64 (load SelectAddrRegImm:$p)), (LWU SelectAddrRegImm:$p)>;",
    );
    let (assembly, _) = compile(&work, "riscv/dag", &file, &program, "-mtriple=riscv64");
    assert!(assembly.contains("lwu\ta0, 24(a0)"), "{assembly}");
    let file = write(
        &work,
        "load.td",
        "def : Pat<(i64 (load selectAddrRegImm:$p)), (LWU selectAddrRegImm:$p)>;",
    );
    let (assembly, _) = compile(&work, "riscv/gisel", &file, &program, "-mtriple=riscv64");
    assert!(assembly.contains("lwu\ta0, 24(a0)"), "{assembly}");

    // Hexagon's functions take their input by reference, like their results.
    let file = write(
        &work,
        "any.td",
        "def : Pat<(i32 (xor IntRegs:$a, SelectAnyInt:$b)), (A2_orir $a, $b)>;",
    );
    let constant = write(&work, "g.ll", "define i32 @f(i32 %a) { %r = xor i32 %a, 77 ret i32 %r }");
    let (assembly, _) = compile(&work, "hexagon/dag", &file, &constant, "-mtriple=hexagon");
    assert!(assembly.contains("= or(r0,#77)"), "{assembly}");

    let combine = "def either : GICombineRule<(defs root:$r), (match (G_XOR $r, $a, $b)), (apply (G_OR $r, $a, $b))>;";
    let file = write(&work, "combine.td", combine);
    let (assembly, _) = compile(
        &work,
        "riscv/prelegalizer-combiner",
        &file,
        &program,
        "-mtriple=riscv64 -global-isel",
    );
    assert!(assembly.contains("\tor\t"), "{assembly}");
}

#[test]
fn a_transform_needs_no_cast_and_a_missing_extension_is_found() {
    let work = Work::new(Release::LATEST);
    let patterns = "def neg : SDNodeXForm<imm, [{ return CurDAG->getTargetConstant(-N->getSExtValue(), SDLoc(N), MVT::i32); }]>;
        def : Pat<(add GR32:$a, imm:$i), (SUB32ri GR32:$a, (neg imm:$i))>;
        def : Pat<(i64 (zext GR32:$a)), (SUBREG_TO_REG (i64 0), GR32:$a, sub_32bit)>;";
    let rules = format!("x86/dag={}", write(&work, "mine.td", patterns));
    let output = matchjit()
        .args(["verify", "--json", "--save", &work.path("saved"), "--rules", &rules])
        .output()
        .unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let (table, wrong) = (&report["tables"][0], report["tables"][0]["wrong"].as_array().unwrap());
    assert!(
        table["rules_run"] == 2 && wrong.len() == 1 && wrong[0]["defined_at"] == "mine.td:3",
        "{report}"
    );
}

#[test]
fn mistakes_in_a_file_of_patterns_are_named() {
    let work = Work::new(Release::LATEST);
    let load = "def : Pat<(i8 (load addr:$p)), (MOV8rm addr:$p)>;";
    for (source, cause) in [
        (
            "\ndef : Pat<(xor GR32:$a, GR32:$b), (XOR32rrr $a, $b)>;".into(),
            "mine.td:2:36: error: Variable not defined: 'XOR32rrr'",
        ),
        (
            "def : Pat<(xor GR32:$a, imm:$b), (XOR32rr $a, imm:$b)>;".into(),
            "operand 1 of XOR32rr is a register",
        ),
        (
            format!("def addr : ComplexPattern<iPTR, 5, \"selectAdr\">; {load}"),
            "the nearest are selectAddr",
        ),
        (
            format!("def addr : ComplexPattern<iPTR, 5, \"selectMOV64Imm32\">; {load}"),
            "selectMOV64Imm32",
        ),
        (
            "def odd : PatFrag<(ops node:$a), (ineg node:$a), [{ auto Ok = N->hasOneUse(); Ok &= N->isAtomic(); return Ok; }]>;
             def : Pat<(odd GR32:$a), (NEG32r $a)>;".into(),
            "the C++ of the predicate odd",
        ),
        ("// Nothing yet.".into(), "no rule"),
    ] {
        let rules = format!("x86/dag={}", write(&work, "mine.td", &source));
        let message = refusal(matchjit().args(["run", "--rules", &rules, "true"]));
        assert!(message.contains(cause), "{message}");
    }
    for flags in
        [["--rules", "x86/dag=none.td"], ["--rules", "x86/dag=none.inc"], ["--inc", "none.inc"]]
    {
        assert!(
            refusal(matchjit().arg("run").args(flags).arg("true")).contains("the file is missing")
        );
    }
}
