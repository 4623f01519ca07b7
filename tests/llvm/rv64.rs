//! The built-in RISC-V target: real programs run under QEMU, and what it must refuse.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use matchjit_corpus::{CLANG, LLC, SQLITE_SHARE, extract, kept, latest, output_of, sqlite_source};
use matchjit_tables::Release;

use crate::{
    oracle::{is_full, text},
    select::{FINISH, Files, case, function, llc, refused, select, selected},
};

const LARGEST: &str = "-march=rv64gc_zba_zbb";
/// How clang and llc are told where code may lie.
const STATIC: [&str; 2] = ["-fno-pic", "-relocation-model=static"];
const PIC: [&str; 2] = ["-fPIC", "-relocation-model=pic"];
const MEDIUM: [&str; 2] = ["-fno-pic -mcmodel=medany", "-code-model=medium"];

fn clang(flags: &str) -> Command {
    let mut clang = Command::new(CLANG);
    clang.args(["--target=riscv64-linux-gnu", "-w"]).args(flags.split_whitespace());
    clang
}

fn bitcode(flags: &str, source: &Path) -> Vec<u8> {
    output_of(clang(flags).args(["-c", "-emit-llvm", "-o-"]).arg(source))
}

fn object(flags: &str, input: &Path) -> Vec<u8> {
    let mut llc = Command::new(LLC);
    output_of(llc.args(["-filetype=obj", "-o=-"]).args(flags.split_whitespace()).arg(input))
}

/// Compiles with `matchjit select` in the place of LLVM's selector.
fn our_object(files: &Files, flags: &str, program: &Path) -> PathBuf {
    // LLVM's stack colouring can crash on machine IR that was read from a file.
    let flags = format!("{flags} -global-isel -no-stack-coloring");
    let before = llc(&format!("{flags} -stop-before=instruction-select"), program);
    let after = selected(&files.write("before.mir", before), &[]);
    assert!(!after.contains(" G_") && !after.contains("failedISel:      true"));
    let finish = format!("{flags} -start-after=instruction-select -verify-machineinstrs");
    files.write("ours.o", object(&finish, &files.write("after.mir", after)))
}

fn run(files: &Files, place: [&str; 2], objects: &[&Path]) -> String {
    let program = files.write("program", "");
    let mut link = clang(if place == PIC { "-pie" } else { "-no-pie" });
    output_of(link.args(["-fuse-ld=lld", "-lm", "-o"]).arg(&program).args(objects));
    text(&output_of(
        Command::new("qemu-riscv64").args(["-L", "/usr/riscv64-linux-gnu"]).arg(program),
    ))
}

fn code_bytes(object: &Path) -> u64 {
    let sections = text(&output_of(Command::new(latest!("llvm-size")).arg("-A").arg(object)));
    let code = sections.lines().filter(|line| line.starts_with(".text"));
    code.map(|line| line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()).sum()
}

/// The part of SQLite that is under test, as bitcode, and an object with the rest if there is any.
fn sqlite(level: &str, place: [&str; 2]) -> (PathBuf, Option<PathBuf>) {
    let name = |part: &str| format!("sqlite-rv64{level}{}-{part}", place[0]);
    let whole = kept(&name("front.bc"), || {
        let flags = format!("{LARGEST} {level} {} -Xclang -disable-llvm-passes", place[0]);
        bitcode(&flags, &sqlite_source())
    });
    let part = |flags| extract(Release::LATEST, &whole, SQLITE_SHARE, flags);
    let rest = (!is_full()).then(|| {
        let rest = kept(&name("rest.bc"), || part(&["--delete"]));
        kept(&name("rest.o"), || object(&format!("-O0 {}", place[1]), &rest))
    });
    let cut = if is_full() { "whole" } else { "share" };
    let input = if is_full() { whole.clone() } else { kept(&name("share.bc"), || part(&[])) };
    let optimise = || output_of(Command::new(latest!("opt")).args([level, "-o=-"]).arg(input));
    (kept(&name(&format!("{cut}-optimised.bc")), optimise), rest)
}

#[test]
fn sqlite_runs_as_it_does_from_llvm_and_is_about_as_large() {
    let all = [("-O0", PIC), ("-O2", STATIC), ("-O0", STATIC), ("-O2", PIC)];
    for &(level, place) in if is_full() { &all[..] } else { &all[..2] } {
        let (files, (program, rest)) = (Files::new(), sqlite(level, place));
        let mut driver = clang(&format!("{} -c -o-", place[0]));
        driver.arg("-I").arg(sqlite_source().parent().unwrap()).arg(case("sql.c"));
        let driver = files.write("driver.o", output_of(&mut driver));
        let flags = format!("{level} {}", place[1]);
        let ours = our_object(&files, &flags, &program);
        let theirs = files.write("theirs.o", object(&format!("{flags} -global-isel"), &program));
        let [(our_rows, our_size), (their_rows, their_size)] = [ours, theirs].map(|object| {
            let objects = Vec::from_iter([&*object, &*driver].into_iter().chain(rest.as_deref()));
            (run(&files, place, &objects), code_bytes(&object))
        });
        println!("{flags}: {our_size} bytes of code, against LLVM's {their_size}");
        assert!(
            their_rows.contains("\nok\n") && their_rows.matches("error:").count() == 1,
            "{their_rows}"
        );
        assert_eq!(our_rows, their_rows, "{flags}");
        assert!(our_size * 100 <= their_size * 105, "{flags}: {our_size} against {their_size}");
    }
}

#[test]
fn every_scalar_operation_gives_what_selection_dag_gives() {
    let gc = "-march=rv64gc";
    for (level, extensions, place) in
        [("-O0", LARGEST, STATIC), ("-O2", LARGEST, PIC), ("-O0", gc, PIC), ("-O2", gc, MEDIUM)]
    {
        let files = Files::new();
        let flags = format!("{level} {extensions} {} -fwrapv -fno-math-errno", place[0]);
        let program = files.write("program.bc", bitcode(&flags, &case("operations.c")));
        let flags = format!("{level} {}", place[1]);
        let ours = run(&files, place, &[&our_object(&files, &flags, &program)]);
        // LLVM's GlobalISel is no oracle here: its 32-bit compare-and-swap compares 64 bits.
        let theirs = files.write("theirs.o", object(&flags, &program));
        assert!(ours.lines().count() > 150);
        assert_eq!(ours, run(&files, place, &[&theirs]), "{flags} {extensions}");
    }
}

/// What `llc` has just before it selects a C file.
fn machine_ir(files: &Files, clang_flags: &str, llc_flags: &str, source: &Path) -> PathBuf {
    let program = files.write("program.bc", bitcode(clang_flags, source));
    files
        .write("before.mir", llc(&format!("{llc_flags} -stop-before=instruction-select"), &program))
}

#[test]
fn small_programs_finish_under_each_abi() {
    let expected =
        [("ints.c", "sw\t"), ("indirect-call.c", "jalr\t"), ("pic.c", "%got_pcrel_hi(eg)")];
    for (name, instruction) in expected {
        for flags in ["-O0 -g", "-O2 -mabi=lp64", "-O1 -march=rv64imac -mabi=lp64"] {
            let files = Files::new();
            let before = machine_ir(&files, &format!("-fPIC {flags}"), PIC[1], &case(name));
            let after = files.write("after.mir", selected(&before, &[]));
            let assembly = llc(&format!("{FINISH} {}", PIC[1]), &after);
            assert!(assembly.contains(instruction), "{assembly}");
        }
    }
}

#[test]
fn floats_cross_integer_registers_under_lp64() {
    let files = Files::new();
    let source = files.write("a.c", "float f(float a, double b) { return a * b + 0.5f; }");
    let before = machine_ir(&files, "-O2 -march=rv64gc -mabi=lp64", "", &source);
    let program = files.write("again.bc", bitcode("-O2 -march=rv64gc -mabi=lp64", &source));
    let instructions = |assembly: String| {
        let lines =
            assembly.lines().filter(|line| line.starts_with('\t') && !line.starts_with("\t."));
        Vec::from_iter(lines.map(str::to_owned))
    };
    let ours = instructions(llc(FINISH, &files.write("after.mir", selected(&before, &[]))));
    assert!(ours.iter().any(|line| line.contains("fmv.w.x")));
    assert_eq!(ours, instructions(llc("", &program)));
}

#[test]
fn addresses_follow_the_module_unless_a_flag_says_otherwise() {
    let files = Files::new();
    let source = "extern int far, maybe __attribute__((weak)); static int near;\n\
        int *f(int n) { return n > 1 ? &far : n ? &maybe : &near; }";
    let source = files.write("a.c", source);
    let opcodes = |clang_flags: &str, flags: &[&str]| {
        let mir = selected(&machine_ir(&files, clang_flags, "-O0", &source), flags);
        ["far", "maybe", "near"].map(|symbol| {
            let body = mir.split_once("\nbody:").unwrap().1;
            let line = body.lines().find(|line| line.contains(&format!("@{symbol}"))).unwrap();
            line.split_whitespace().nth(2).unwrap().to_owned()
        })
    };
    assert_eq!(opcodes("-fno-pic", &[]), ["LUI", "LUI", "LUI"]);
    assert_eq!(opcodes("-fPIC", &[]), ["PseudoLGA", "PseudoLGA", "PseudoLLA"]);
    assert_eq!(opcodes(MEDIUM[0], &[]), ["PseudoLLA", "PseudoLGA", "PseudoLLA"]);
    assert_eq!(
        opcodes("-fno-pic", &["--code-model=medium"]),
        ["PseudoLLA", "PseudoLGA", "PseudoLLA"]
    );
    assert_eq!(opcodes("-fPIC", &["--relocation-model=static"]), ["LUI", "LUI", "LUI"]);
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    let files = Files::new();
    for (flags, cause) in [
        ("--target=aarch64-linux", "it is for aarch64-unknown-linux"),
        ("--target=riscv32", "it is for riscv32"),
        ("-fno-pic -mcmodel=large", "not the large one"),
        ("-march=rv64im_zfinx -mabi=lp64", "the feature +zfinx of function id"),
        ("-march=rv64e -mabi=lp64e", "not lp64e"),
    ] {
        let message = refused(&machine_ir(&files, flags, "", &case("ints.c")), &[]);
        assert!(message.contains("before.mir: ") && message.contains(cause), "{message}");
    }
    let add = "%0:gprb(s64) = COPY $x0; %1:gprb(s64) = G_ADD %0, %0; $x0 = COPY %1";
    for (mir, cause) in [
        (function(&add.replace("$x0", "$rax")), "has no register $rax"),
        (function(&add.replace("gprb", "vgpr")), "has no register bank or class vgpr"),
        (function(&format!("{}; RET_ReallyLR", add.replace("gprb", "gpr"))), "RET_ReallyLR"),
        (format!("# RUN: llc -march=riscv32 %s\n{}", function(add)), "it is for riscv32"),
        (format!("# RUN: llc -mtriple=aarch64 %s\n{}", function(add)), "it is for aarch64"),
    ] {
        assert!(refused(&files.write("typed.mir", mir), &[]).contains(cause));
    }
    let program = files.write("program.bc", bitcode("", &case("ints.c")));
    let empty = files.write("empty.mir", llc("-stop-before=irtranslator", &program));
    assert!(refused(&empty, &[]).contains("from before regbankselect"));
    for pass in ["legalizer", "regbankselect"] {
        let early = files.write("early.mir", llc(&format!("-stop-before={pass}"), &program));
        assert!(refused(&early, &[]).contains("function id is from before regbankselect"));
    }
}

#[test]
fn abandoned_and_selected_functions_pass_through_unchanged() {
    let files = Files::new();
    let source =
        "__thread int t; int abandoned(void) { return t; } int plain(int a) { return a + 1; }";
    let before = machine_ir(&files, "-O1", "-global-isel-abort=0", &files.write("a.c", source));
    let output = select(&before, &[]);
    let (before, after) = (fs::read_to_string(before).unwrap(), text(&output.stdout));
    let abandoned = before.split("\n---\n").nth(1).unwrap();
    assert!(abandoned.contains("failedISel:      true") && after.contains(abandoned));
    assert!(output.status.success() && text(&output.stderr).ends_with("IR: abandoned\n"));
    let again = files.write("after.mir", &after);
    assert!(llc(&format!("{FINISH} -global-isel-abort=0"), &again).contains("tprel"));
    assert_eq!(selected(&again, &[]), after);
}

#[test]
fn vectors_and_thread_local_addresses_are_reported_as_out_of_scope() {
    let files = Files::new();
    let ir = "@t = thread_local global i32 0\n define ptr @local() { ret ptr @t }\n\
        define <vscale x 2 x i32> @same(<vscale x 2 x i32> %a) { ret <vscale x 2 x i32> %a }\n\
        define <vscale x 2 x i32> @sum(<vscale x 2 x i32> %a) {\n\
        %b = add <vscale x 2 x i32> %a, %a\n ret <vscale x 2 x i32> %b }";
    let flags = "-mtriple=riscv64 -mattr=+v -stop-before=instruction-select";
    let output = select(&files.write("a.mir", llc(flags, &files.write("a.ll", ir))), &[]);
    let messages = text(&output.stderr);
    for expected in [
        "thread-local variables are out of rv64's scope: G_GLOBAL_VALUE p0",
        "vectors are out of rv64's scope: G_ADD <vscale x 2 x s32>",
        "vectors are out of rv64's scope: COPY <vscale x 2 x s32>",
    ] {
        assert!(messages.contains(expected), "{messages}");
    }
    assert!(
        output.status.code() == Some(1) && !text(&output.stdout).contains("selected:        true")
    );
}

#[test]
fn a_narrow_operation_is_never_taken_for_a_wide_one() {
    let files = Files::new();
    let mir = |ty: &str, operation: &str| {
        let body = format!(
            "%0:gprb(s64) = COPY $x10; %1:gprb({ty}) = G_TRUNC %0; %2:gprb({ty}) = {operation}; \
             %3:gprb(s64) = G_ANYEXT %2; $x10 = COPY %3"
        );
        files.write("narrow.mir", function(&body))
    };
    for (operation, expected) in [
        ("G_ADD %1, %1", &["ADD"][..]),
        ("G_LSHR %1, %1", &["SRLW"]),
        ("G_SDIV %1, %1", &["DIVW"]),
        ("G_CTLZ %1", &["CLZW"]),
        ("G_CTPOP %1", &["CPOPW"]),
        ("G_ICMP intpred(ult), %1, %1", &["ADDIW", "ADDIW", "SLTU"]),
    ] {
        let output = selected(&mir("s32", operation), &[]);
        let opcodes = output.lines().filter_map(|line| line.split_once(" = ")?.1.split(' ').next());
        assert_eq!(Vec::from_iter(opcodes.filter(|&opcode| opcode != "COPY")), expected);
    }
    for (ty, operation) in [
        ("s16", "G_LSHR %1, %1"),
        ("s32", "G_BSWAP %1"),
        ("s1", "G_SHL %1, %1"),
        ("s32", "G_UMULH %1, %1"),
    ] {
        let output = select(&mir(ty, operation), &[]);
        assert_eq!(output.status.code(), Some(1));
        assert!(text(&output.stdout).contains(&format!("({ty}) = {operation}\n")));
    }
}

#[test]
fn a_function_keeps_its_features_whatever_its_name() {
    let files = Files::new();
    let source = "long café(long *p, long i) { return p[i]; }\n\
        long other(long *p, long i) __asm__(\"a(b\"); long other(long *p, long i) { return p[i]; }";
    let source = files.write("a.c", source);
    let scaled = |flags: &str| {
        selected(&machine_ir(&files, &format!("-O2 {flags}"), "", &source), &[])
            .matches("SH3ADD")
            .count()
    };
    assert_eq!((scaled("-march=rv64gc"), scaled(LARGEST)), (0, 2));
    let product = "%0:gprb(s64) = COPY $x10; %1:gprb(s64) = G_MUL %0, %0; $x10 = COPY %1";
    assert!(
        selected(&files.write("a.mir", function(product)), &["--features=HasM"]).contains(" MUL ")
    );
}

#[test]
fn a_debug_value_that_no_register_holds_is_no_obstacle() {
    let files = Files::new();
    let source = "long f(long a, long b) { __int128 x = (__int128)a * b; return x >> 64; }";
    let before = machine_ir(&files, "-O2 -g", "", &files.write("a.c", source));
    assert!(llc(FINISH, &files.write("after.mir", selected(&before, &[]))).contains("mulh"));
}

#[test]
fn the_jump_tables_of_llvm_19_are_selected() {
    let source = "int putchar(int); int main() { for (volatile int x = 0; x < 7; x++) switch (x) {\
        case 0: putchar('a'); case 1: putchar('b'); break; case 2: putchar('c'); case 3: putchar('d');\
        break; case 4: putchar('e'); case 5: putchar('f'); } }";
    for place in [STATIC, PIC, MEDIUM] {
        let files = Files::new();
        let tool = |name: &str, flags: String, input: PathBuf| {
            let output = output_of(Command::new(name).args(flags.split(' ')).arg("-o-").arg(input));
            files.write(name, output)
        };
        let llc = |flags: &str, input: PathBuf| {
            let flags = format!("-global-isel {} {flags} -o=-", place[1]);
            output_of(Command::new("llc-19").args(flags.split(' ')).arg(input))
        };
        let flags = format!("--target=riscv64-linux-gnu -O1 {} -c -emit-llvm", place[0]);
        let program = tool("clang-19", flags, files.write("a.c", source));
        let before = llc("-stop-before=instruction-select", program);
        assert!(text(&before).contains("G_BRJT"));
        let after = files.write("after.mir", selected(&files.write("before.mir", before), &[]));
        let finish = "-start-after=instruction-select -no-stack-coloring -verify-machineinstrs -filetype=obj";
        assert_eq!(run(&files, place, &[&files.write("a.o", llc(finish, after))]), "abbcddeff");
    }
}

#[test]
fn a_function_has_the_features_that_its_own_attributes_end_with() {
    let files = Files::new();
    let mir = |clang_flags: &str, llc_flags, name| {
        selected(&machine_ir(&files, &format!("-O2 {clang_flags}"), llc_flags, &case(name)), &[])
    };
    assert!(mir("-march=rv64gc_zbb", "", "apostrophe.c").contains(" CPOP "));
    assert!(mir("-march=rv64gc_zba", "", "feature-taken-away.c").contains(" SH3ADD "));
    let without = mir("-march=rv64gc_zba", "-mattr=-zba", "feature-taken-away.c");
    assert!(without.contains(" SLLI ") && !without.contains("SH3ADD"), "{without}");
}

#[test]
fn a_string_in_the_program_is_not_taken_for_a_fact_of_the_module() {
    let files = Files::new();
    let program = bitcode(&format!("-O1 {}", STATIC[0]), &case("string-literal.c"));
    let object = our_object(&files, STATIC[1], &files.write("program.bc", program));
    assert!(fs::read_to_string(object.with_file_name("before.mir")).unwrap().contains("custom32"));
    assert_eq!(run(&files, STATIC, &[&object]), "");
}

#[test]
fn debug_values_change_no_selection() {
    let files = Files::new();
    let without_debug_values = |mir: &str| {
        String::from_iter(mir.split_inclusive('\n').filter(|line| !line.contains(" DBG_")))
    };
    // Registers that only debug values read may be listed or not, and new ones follow the listed.
    let opcodes = |mir: String| {
        let mir = without_debug_values(&mir);
        let rests = mir.lines().filter_map(|line| line.trim().strip_prefix('%')?.split_once(" = "));
        Vec::from_iter(rests.map(|rest| rest.1.split(['%', ',']).next().unwrap().to_owned()))
    };
    for name in ["functions.c", "operations.c"] {
        let before = machine_ir(&files, &format!("-O2 -g {LARGEST}"), "", &case(name));
        let mir = fs::read_to_string(&before).unwrap();
        assert!(mir.matches("DBG_VALUE %").count() > 40);
        let plain = files.write("plain.mir", without_debug_values(&mir));
        let (with, without) = (opcodes(selected(&before, &[])), opcodes(selected(&plain, &[])));
        assert!(with.len() > 100 && with == without, "{name}");
    }
}

#[test]
fn the_atomic_floats_of_llvm_19_are_selected() {
    let files = Files::new();
    let program = "define void @f(ptr %p) #0 {
        %a = load atomic float, ptr %p acquire, align 4 %b = fadd float %a, %a store atomic float %b, ptr %p release, align 4
        %c = load atomic double, ptr %p monotonic, align 8 %d = fadd double %c, %c store atomic double %d, ptr %p seq_cst, align 8
        ret void } attributes #0 = { \"target-features\"=\"+m,+a,+f,+d\" }";
    let llc = |flag: &str, input: PathBuf| {
        let flags = ["-mtriple=riscv64", "-global-isel", "-verify-machineinstrs", "-o=-", flag];
        text(&output_of(Command::new("llc-19").args(flags).arg(input)))
    };
    let before = llc("-stop-before=instruction-select", files.write("a.ll", program));
    let after = selected(&files.write("before.mir", before), &[]);
    let assembly = llc("-start-after=instruction-select", files.write("after.mir", after));
    assert!(
        ["flw", "fsw", "fld", "fsd", "fence"].iter().all(|word| assembly.contains(word)),
        "{assembly}"
    );
}
