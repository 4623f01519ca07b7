//! Reading and printing `.mir` files, of any target and from any stage.

use std::{path::Path, process::Command};

use matchjit::builtin::mir::{Module, Names};
use matchjit_corpus::{CLANG, Cut, LLC, Level, libclc, output_of, sqlite};

use crate::{
    oracle::text,
    select::{Files, case, function, llc, selected},
};

fn reprinted(mir: &str) -> String {
    Module::parse_with_banks(mir, Names::default(), |_| None).unwrap().to_string()
}

/// Asserts that LLVM reads the same functions from what we print as from what it printed.
/// Returns LLVM's text.
fn assert_round_trip(target: &str, stage: &str, program: &Path) -> String {
    let files = Files::new();
    let run = |flags: &str, file: &Path| {
        let flags = target.split_whitespace().chain(flags.split_whitespace());
        text(&output_of(Command::new(LLC).arg("-o=-").args(flags).arg(file)))
    };
    // LLVM cannot read the empty labels that it writes in ARM's unwind directives.
    let original = run(stage, program).replace("<mcsymbol >", "");
    let [theirs, ours] = [original.clone(), reprinted(&original)].map(|mir| {
        let again = run("-run-pass=none", &files.write("a.mir", mir));
        let bodies = again.split("\nbody:").skip(1).flat_map(|body| body.split("\n...").next());
        Vec::from_iter(bodies.flat_map(renumbered))
    });
    assert!(theirs.len() > 100 && ours.len() == theirs.len(), "{target} {stage}");
    assert_eq!(ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs), None, "{stage}");
    original
}

/// A body in pieces, with registers numbered by their first appearance, since dead ones are dropped.
fn renumbered(body: &str) -> Vec<String> {
    let mut numbers = std::collections::BTreeMap::new();
    let words = body.split('%').map(|word| {
        let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let next = numbers.len();
        format!("{}{rest}", numbers.entry(digits).or_insert(next))
    });
    words.collect()
}

const STAGES: [&str; 3] = [
    "-global-isel -global-isel-abort=0 -stop-before=instruction-select",
    "-stop-after=finalize-isel",
    "-stop-before=livedebugvalues",
];

#[test]
fn what_llc_writes_is_printed_as_llc_reads_it() {
    let files = Files::new();
    let mut all = String::new();
    for triple in ["thumbv7m-none-eabi", "aarch64-linux-musl", "x86_64-linux-musl"] {
        let mut clang = Command::new(CLANG);
        clang.args([
            &format!("--target={triple}"),
            "-w",
            "-O2",
            "-g",
            "-fforce-enable-int128",
            "-c",
            "-emit-llvm",
            "-o-",
        ]);
        let program = files.write("small.bc", output_of(clang.arg(case("assembly.c"))));
        all.extend(STAGES.map(|stage| assert_round_trip("", stage, &program)));
        if triple.starts_with("thumb") {
            all += &assert_round_trip("", "-stop-before=unpack-mi-bundles", &program);
        }
    }
    for expected in ["/* CC::al */", "/* regdef", "BUNDLE", "DBG_VALUE", "CFI_INSTRUCTION", "`"] {
        assert!(all.contains(expected), "no input has {expected}");
    }
    let sqlite = sqlite("aarch64-linux-musl", &[], Cut::Share, Level::Scalar);
    assert_round_trip("", STAGES[0], &sqlite);
}

#[test]
fn so_is_what_it_writes_for_a_gpu() {
    let program = libclc("amdgcn-amd-amdhsa.bc");
    // From the prologue on, LLVM cannot read what it writes for this target.
    for stage in [STAGES[0], STAGES[1], "-stop-before=prologepilog"] {
        assert_round_trip("-mcpu=gfx900", stage, &program);
    }
}

#[test]
fn comments_may_stand_between_any_two_words() {
    let files = Files::new();
    let output = selected(&case("comments.mir"), &[]);
    for line in ["LD %0, 0 :: (load (s64))\n", "ADDI $x0, 6\n", "&\"nop ; not a comment\", 1\n"] {
        assert!(output.contains(line), "{output}");
    }
    llc("-mtriple=riscv64 -run-pass=machineverifier", &files.write("a.mir", output));

    let plain = "%0:gprb(p0) = COPY $x10; %1:gprb(s64) = G_CONSTANT i64 8; \
        %2:gprb(p0) = nuw G_PTR_ADD %0, %1(s64); G_STORE %1, killed %2 :: (store (s64), align 4)";
    let commented = function(plain).split_once("bb.0:").map(|(head, body)| {
        format!("{head}bb.0:{}", body.replace("    ", "\t").replace(' ', " /* a, b = (c; \"d */ "))
    });
    let [plain, commented] = [function(plain), commented.unwrap()].map(|mir| {
        let output = selected(&files.write("b.mir", mir), &[]);
        Vec::from_iter(output.split_whitespace().map(str::to_owned))
    });
    assert_eq!(commented, plain);
}

#[test]
fn a_bundle_stays_whole() {
    let output = selected(&case("bundle.mir"), &[]);
    let bundle = "BUNDLE implicit-def $x10 {\n      $x10 = ADDI $x0, 1\n      \
        $x10 = ADDI internal $x10, 1\n    }\n    PseudoRET";
    assert!(output.contains(bundle), "{output}");
    llc("-mtriple=riscv64 -run-pass=machineverifier", &Files::new().write("a.mir", output));
}

#[test]
fn forms_that_people_type_are_read() {
    let mir = "---\n  name: 'f' # indented\n  liveins:\n    - { reg: '$x11', virtual-reg: '%7' }\n  \
        registers: [{ id: 7, class: gpr }, { id: 0, class: gprb }]\n  body: |\n    bb.0.entry:\n      \
        %0(s64) = COPY $x10\n      %sum:gprb(s64) = G_ADD %0, %0 ; CHECK: {{ADD}}\n      \
        $x10 = COPY %sum\n      PseudoRET implicit $x10\n";
    let files = Files::new();
    let output = selected(&files.write("a.mir", mir), &[]);
    assert!(output.contains("%sum:gpr = ADD %0, %0\n") && output.contains("id: 7, class: gpr"));
    llc("-mtriple=riscv64 -run-pass=machineverifier", &files.write("b.mir", output));
}

#[test]
fn the_two_orderings_of_a_compare_and_swap_are_merged() {
    let body = "%0:gprb(p0) = COPY $x10; %1:gprb(s64) = COPY $x11; \
        %2:gprb(s64) = G_ATOMIC_CMPXCHG %0, %1, %1 :: (load store release acquire (s64))";
    let output = selected(&Files::new().write("a.mir", function(body)), &[]);
    assert!(output.contains("PseudoCmpXchg64 %0, %1, %1, 6 ::"), "{output}");
}
