//! `--rules` files that would give wrong code. The inputs are in `tests/rules`.

use std::{fs, path::PathBuf, process::Command};

use matchjit_corpus::{LLC, latest, output_of, releases, repository};
use matchjit_tables::Release;

use crate::{
    changes::{COMBINER, DAG, GISEL, Work},
    command_line::refusal,
    oracle::{matchjit, matchjit_on, run_with, text},
};

pub fn input(name: &str) -> PathBuf {
    repository().join("tests/rules").join(name)
}

pub fn generate(work: &Work, source: &str, flags: &[&str]) -> String {
    work.generate("rules", source, &[flags, &[&format!("-I{}", input("").display())]].concat())
}

/// Why `run` refuses the rules, which it must do before the command starts.
fn refused(work: &Work, table: &str, source: &str) -> String {
    let flags = match table.split_once('/').unwrap().1 {
        "dag" => DAG,
        "gisel" => GISEL,
        _ => COMBINER,
    };
    let file = generate(work, source, flags);
    let mut run = matchjit_on(work.1);
    run.args(["run", "--rules", &format!("{table}={file}"), "--", "touch", &work.path("started")]);
    let message = refusal(&mut run);
    assert!(message.contains(&file) && !fs::exists(work.path("started")).unwrap(), "{message}");
    message
}

#[test]
fn an_operand_of_the_wrong_kind_or_class_is_refused() {
    for release in releases().into_iter().filter(|release| release.row().is_hosted) {
        let work = Work::new(release);
        for (name, cause) in [
            ("imm-for-reg", "operand 1 of XOR32rr is a register, but is given an immediate"),
            ("reg-for-imm", "operand 1 of XOR32ri is an immediate, but is given a register"),
            ("class-x86", "result 0 of XOR64rr is in the class GR64, which does not hold i32"),
            ("class-gisel", "result 0 of PXORrr is in the class VR128, which does not hold i32"),
        ] {
            for table in ["x86/dag", "x86/gisel"] {
                let message = refused(&work, table, &format!("include \"mistake-{name}.td\""));
                assert!(message.contains(cause), "{release:?} {table}: {message}");
            }
        }
    }
}

#[test]
fn operands_are_checked_at_any_depth_and_for_any_target() {
    let work = Work::new(Release::LATEST);
    let declarations = r#"include "a64-decl.td"
        def SUBWrr : I<(outs GPR32:$d), (ins GPR32:$a, GPR32:$b)>;
        def ORNXrr : I<(outs GPR64:$d), (ins GPR32:$a, GPR64:$b)>;
        def RBITWr : I<(outs GPR32:$d), (ins i32imm:$a)>;
        def CLZWr : I<(outs GPR32:$d), (ins GPR64:$a)>;
        def five : OperandWithDefaultOps<i32, (ops (i32 5))>;
        def EORWrr : I<(outs GPR32:$d), (ins GPR32:$a, five:$b)>;"#;
    for (pattern, cause) in [
        (
            "(xor GPR32:$a, 5), (EORWrr $a)",
            "operand 1 of EORWrr is a register, but is given an immediate",
        ),
        (
            "(xor GPR32:$a, imm:$b), (SUBWrr $a, (RBITWr imm:$b))",
            "operand 0 of RBITWr is a register, but is given an immediate",
        ),
        (
            "(i64 (xor GPR64:$a, (zext GPR32:$b))), (ORNXrr $b, $a)",
            "operand 0 of ORNXrr is in the class GPR64, which does not hold i32",
        ),
        (
            "(ctpop GPR32:$a), (SUBWrr $a, (CLZWr XZR))",
            "operand 0 of CLZWr is in the class GPR32, which does not hold XZR",
        ),
    ] {
        for table in ["aarch64/dag", "aarch64/gisel"] {
            let message = refused(&work, table, &format!("{declarations} def : Pat<{pattern}>;"));
            assert!(message.contains(cause), "{table}: {message}");
        }
    }
    for (patterns, cause) in [
        (
            "(match (G_MUL $r, $a, 2)), (apply (G_SHL $r, $a, 1))",
            "operand 1 of G_SHL is a register",
        ),
        (
            "(match (G_XOR $r, $a, $b)), (apply (G_SEXT_INREG $r, $a, $b))",
            "operand 1 of G_SEXT_INREG is an immediate",
        ),
    ] {
        let combine = format!(
            r#"include "a64-decl.td"
            include "llvm/Target/GlobalISel/Combine.td"
            def wrong : GICombineRule<(defs root:$r), {patterns}>;
            def Mine : GICombiner<"Mine", [wrong]>;"#
        );
        let message = refused(&work, "aarch64/prelegalizer-combiner", &combine);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_fragment_whose_code_was_dropped_is_refused() {
    let work = Work::new(Release::LATEST);
    let source = fs::read_to_string(input("dropped-predicate.td")).unwrap();
    let source = source.replace("x86-decl.td", "x86.td");
    assert!(refused(&work, "x86/gisel", &source).contains("disjoint_or"));

    for (name, fragment, pattern) in [
        ("small", "PatLeaf<(i32 imm)", "(xor GR32:$a, small:$b), (XOR32ri $a, imm:$b)"),
        ("loadi32", "PatFrag<(ops node:$a), (ineg node:$a)", "(loadi32 GR32:$a), (NEG32r $a)"),
    ] {
        let source = format!(
            "include \"x86.td\"\ndef {name} : {fragment}, [{{ return false; }}]> {{ let HasOneUse = true; }}\ndef : Pat<{pattern}>;"
        );
        assert!(refused(&work, "x86/gisel", &source).contains(&format!("the fragment {name} may")));
    }

    // Its source lies beside it, but has no C++ unless a macro is defined.
    let chosen = r#"include "x86.td"
        #ifdef CODE
        def odd : PatFrag<(ops node:$a), (ineg node:$a), [{ return false; }]> { let HasOneUse = true; }
        #else
        def odd : PatFrag<(ops node:$a), (ineg node:$a)> { let HasOneUse = true; }
        #endif
        def : Pat<(odd GR32:$a), (NEG32r $a)>;"#;
    fs::copy(crate::changes::example("x86.td"), work.path("x86.td")).unwrap();
    assert!(refused(&work, "x86/gisel", chosen).contains("the fragment odd may"));

    // The same table is right for a fragment without C++. Away from its source, the user has to say so.
    let plain = r#"include "x86.td"
        def only_sub : PatFrag<(ops node:$a, node:$b), (sub node:$a, node:$b)> { let HasOneUse = true; }
        def : Pat<(only_sub GR32:$a, GR32:$b), (ADD32rr $a, (NEG32r $b))>;"#;
    let file = generate(&work, plain, GISEL);
    fs::remove_file(work.path("rules.input.td")).unwrap();
    let message =
        refusal(matchjit().args(["run", "--rules", &format!("x86/gisel={file}"), "true"]));
    assert!(message.contains("`// matchjit plain: only_sub`"), "{message}");
    let marked = format!("// matchjit plain: only_sub\n{}", fs::read_to_string(&file).unwrap());
    fs::write(&file, marked).unwrap();
    fs::write(
        work.path("f.ll"),
        "define i32 @f(i32 %a, i32 %b) { %c = sub i32 %a, %b ret i32 %c }",
    )
    .unwrap();
    let mut run = matchjit();
    run.args(["run", "--rules", &format!("x86/gisel={file}"), "--", LLC, "-global-isel", "-o=-"]);
    let assembly = text(&output_of(run.args(["-mtriple=x86_64", &work.path("f.ll")])));
    assert!(assembly.contains("negl"), "{assembly}");
}

#[test]
fn an_added_combine_clears_the_flags_that_it_says() {
    let (work, table) = (Work::new(Release::LATEST), "aarch64/prelegalizer-combiner");
    let rules = format!("{table}={}", generate(&work, "include \"unset-flags.td\"", COMBINER));
    let program = input("nsw.ll");
    let llc = [LLC, "-mtriple=aarch64", "-O1", "-global-isel", "-o=-", program.to_str().unwrap()];
    for engine in ["jit", "interp"] {
        let compile = |flag| {
            let flags = ["--engine", engine, "--rules", &rules];
            let (output, stats) = run_with(matchjit(), &flags, &[&llc[..], &[flag]].concat());
            let calls = stats.iter().find(|stats| stats.name == table).unwrap().calls;
            assert!(output.status.success(), "{}", text(&output.stderr));
            assert_eq!(
                (calls.llvm, calls.jit > 0, calls.interp > 0),
                (0, engine == "jit", engine != "jit")
            );
            output.stdout
        };
        let mir = text(&compile("-stop-after=aarch64-prelegalizer-combiner"));
        assert!(mir.contains("(s32) = G_SUB %0, %2") && !mir.contains("G_ADD"), "{mir}");

        // With `nsw` left on, the comparison would read the wrong flag, and the status would be 1.
        let (object, linked) = (work.path("a.o"), work.path("a"));
        fs::write(&object, compile("-filetype=obj")).unwrap();
        output_of(Command::new(latest!("ld.lld")).args([&object, "-o", &linked]));
        output_of(Command::new("qemu-aarch64").arg(linked));
    }
}
