//! `select --table`: banks, hardware modes, sub-registers and combiners.

use std::fs;

use matchjit::{BuildError, Inc, builtin::mir::Function, gisel::Selector};
use matchjit_corpus::{repository, table_gen};
use matchjit_tables::inc::feature::holding;

use crate::{
    oracle::text,
    select::{Files, case, function, refused, select, selected},
};

fn generated(source: &str, flags: &[&str]) -> String {
    let include = format!("-I{}", case("").display());
    table_gen(&format!("tests/select/{source}"), &[flags, &[&include]].concat())
}

/// The flag that gives `select` what TableGen makes of a file.
fn flag(files: &Files, name: &str, source: &str, flags: &[&str]) -> String {
    format!("--{name}={}", files.write(&format!("{name}.inc"), generated(source, flags)).display())
}

#[test]
fn a_table_runs_without_the_hooks_that_cannot_be_bound() {
    let table = format!("--table={}/rv64/tables/RV64GenGlobalISel.inc", repository().display());
    let output = select(&repository().join("examples/dot.mir"), &[&table]);
    let (mir, messages) = (text(&output.stdout), text(&output.stderr));
    assert!(messages.contains("of the table's hooks cannot be bound"), "{messages}");
    assert!(mir.contains("ADDI %5, 1") && mir.contains("G_LOAD"), "{mir}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_predicate_means_what_its_code_says_whatever_its_name() {
    let files = Files::new();
    let inc = table_gen("tests/tables/immediates.td", &["-gen-global-isel"]);
    let table = format!("--table={}", files.write("table.inc", inc).display());
    for (opcode, value, expected) in [
        ("G_ADD", -128, "= ADDI %0, -128"),
        ("G_ADD", 128, "= ADD %0, %1"),
        ("G_SHL", 15, "= SHIFT %0, 15"),
        ("G_SHL", 16, "= G_SHL %0, %1"),
    ] {
        let body = format!(
            "%0:gprb(s64) = COPY $x0; %1:gprb(s64) = G_CONSTANT i64 {value}; \
             %2:gprb(s64) = {opcode} %0, %1; $x0 = COPY %2"
        );
        let output = select(&files.write("a.mir", function(&body)), &[&table]);
        assert!(text(&output.stdout).contains(expected), "{output:?}");
    }
}

#[test]
fn neither_a_range_nor_a_denied_feature_is_guessed() {
    let files = Files::new();
    let table = flag(&files, "table", "guessed-range.td", &["-gen-global-isel"]);
    let mir = fs::read_to_string(case("guessed-range.mir")).unwrap();
    for (features, is_fused, is_assumed) in [
        ("-fma", false, false),
        ("+fma,-fma", false, false),
        ("+fma", true, false),
        ("", true, true),
    ] {
        let output = select(&files.write("a.mir", mir.replace("-fma", features)), &[&table]);
        let (mir, messages) = (text(&output.stdout), text(&output.stderr));
        assert!(mir.contains("MOV 7") && !mir.contains("ADDI"), "{mir}");
        assert_eq!((mir.contains("FMA"), messages.contains("assumed")), (is_fused, is_assumed));
    }
}

#[test]
fn a_debug_value_is_no_use_and_keeps_no_load_from_folding() {
    let files = Files::new();
    let inc = generated("guessed-range.td", &["-gen-global-isel"]);
    let inc = files.write("table.inc", format!("// matchjit plain: only_load\n{inc}"));
    let body = "%0:gprb(s64) = COPY $r0; %1:gprb(p0) = COPY $r0; \
        %2:gprb(s64) = G_LOAD %1 :: (load (s64)); DBG_VALUE %2, $noreg, !1, !DIExpression(); \
        %3:gprb(s64) = G_ADD %0, %2; $r0 = COPY %3";
    let mir = files.write("a.mir", function(body));
    let output = selected(&mir, &[&format!("--table={}", inc.display())]);
    assert!(output.contains("ADDM %0, %1") && output.contains("DBG_VALUE $noreg"), "{output}");
}

#[test]
fn a_class_on_a_generic_result_is_not_taken_for_a_bank() {
    let files = Files::new();
    let table = format!("--table={}/api/guide/ToyGenGlobalISel.inc", repository().display());
    let body = "%0:gprb(s64) = COPY $r0; %1:gprjalr(s64) = G_ADD %0, %0; CALL %1; \
        %2:gprb(s64) = G_ADD %1, %0; $r0 = COPY %2";
    let output = selected(&files.write("a.mir", function(body)), &[&table]);
    assert!(output.contains("%1:gprjalr = ADD %0, %0") && output.contains("%2:gpr = ADD %1, %0"));
}

#[test]
fn banks_are_given_or_asked_for() {
    let files = Files::new();
    let table = flag(&files, "table", "parts.td", &["-gen-global-isel"]);
    let banks = flag(&files, "register-banks", "parts.td", &["-gen-register-bank"]);
    let load = |number, bank| {
        format!("%{number}:{bank}(s32) = G_LOAD %0 :: (load (s32)); $r0 = COPY %{number}")
    };
    let both = format!("%0:gprb(p0) = COPY $r0; {}; {}", load(1, "gprb"), load(2, "vec"));
    let ir = "--- |\n  target datalayout = \"e-p:32:32\"\n...\n";
    let both = files.write("both.mir", format!("{ir}{}", function(&both)));
    let message = refused(&both, &[&table]);
    assert!(
        message.contains("are in: gpr, real.") && message.contains("`--bank gpr=gprb`"),
        "{message}"
    );
    assert!(refused(&both, &[&table, "--bank=gpr=gprb"]).contains("are in: real."));
    for flags in [&[&*table, &banks][..], &[&table, "--bank=GPR=gprb", "--bank=real=vec"]] {
        let output = selected(&both, flags);
        assert!(output.contains("%1:gprb(s32) = LOAD") && output.contains("%2:vec(s32) = FLOAD"));
    }
    // One bank says nothing of a class with another name.
    let one = format!("%0:gprb(p0) = COPY $r0; {}", load(1, "gprb"));
    let one = files.write("one.mir", format!("{ir}{}", function(&one)));
    assert!(refused(&one, &[&table]).contains("--bank"));
    assert!(selected(&one, &[&table, &banks]).contains("= LOAD"));
    let swapped = table.replace("--table", "--register-banks");
    assert!(refused(&one, &[&table, &swapped]).contains("there is no register bank in this file"));
}

#[test]
fn sub_registers_are_printed_by_name() {
    let files = Files::new();
    let table = flag(&files, "table", "parts.td", &["-gen-global-isel"]);
    let body = "%0:gprb(s64) = COPY $d0; %1:gprb(s64) = COPY $d1; %2:gprb(s64) = G_XOR %0, %1; \
        %3:gprb(s32) = G_TRUNC %2; $r0 = COPY %3";
    let output = selected(&files.write("a.mir", function(body)), &[&table]);
    let result_of = |text: &str| {
        let line = output.lines().find(|line| line.ends_with(&format!(" = {text}")));
        line.unwrap_or_else(|| panic!("{text}: {output}")).trim().split(':').next().unwrap()
    };
    let sum = |a, b| result_of(&format!("ADD {}, {}", result_of(a), result_of(b)));
    let (high, low) = (sum("COPY %0.hi", "COPY %1.lo"), sum("COPY %0.lo", "COPY %1.hi"));
    assert_eq!(result_of(&format!("REG_SEQUENCE {high}, %subreg.hi, {low}, %subreg.lo")), "%2");
    assert_eq!(result_of("COPY %2.lo"), "%3");
}

#[test]
fn one_hardware_mode_is_on() {
    let files = Files::new();
    let table = flag(&files, "table", "hwmode.td", &["-gen-global-isel"]);
    let modes = |features: &[&str]| {
        let mir = text(&select(&case("hwmode.mir"), &[&[&*table], features].concat()).stdout);
        ["(s64) = LD", "(s64) = ADD", "(s32) = ADD"].map(|instruction| mir.contains(instruction))
    };
    for wide in ["Subtarget->isWide()", "((Subtarget->isWide()))", "HwMode0"] {
        assert_eq!(modes(&[&format!("--features={wide}")]), [true, true, false]);
    }
    assert_eq!(modes(&[]), [true, true, false]);
    assert_eq!(modes(&["--features="]), [false, false, true]);
    assert_eq!(modes(&["--features=HwMode1,Subtarget->isWide()"]), [false, false, true]);

    let inc = Inc::parse(&generated("hwmode.td", &["-gen-global-isel"])).unwrap();
    let both = Selector::<Function>::builder(&inc).features(["HwMode0", "HwMode1"]).skip_unbound();
    assert!(matches!(both.build(), Err(BuildError::TwoModes(_))));
}

#[test]
fn modes_with_several_predicates_exclude_each_other_in_both_formats() {
    let available = |format, given: &[&str]| {
        let inc = Inc::parse(&generated("modes.td", &[format])).unwrap();
        let holds = holding(inc.features(), &Vec::from_iter(given.iter().map(|&name| name.into())));
        let holds = holds.unwrap();
        let sets = inc.feature_sets().iter().filter(|set| !set.is_empty());
        let on = sets.filter(|set| set.iter().all(|&index| holds[index]));
        let code =
            on.flatten().map(|&index| inc.features()[index].condition.replace(['(', ')'], ""));
        Vec::from_iter(code).join(" && ")
    };
    for format in ["-gen-global-isel", "-gen-dag-isel"] {
        assert_eq!(available(format, &[]), "!small || tiny && packed && !wide");
        assert_eq!(available(format, &["packed"]), "!small || tiny && packed && !wide");
        assert_eq!(available(format, &["wide"]), "wide");
        assert_eq!(available(format, &["small || tiny", "packed"]), "small || tiny && packed");
    }
    let all = ["wide", "small || tiny", "packed"];
    assert_eq!(available("-gen-global-isel", &all), "small || tiny && packed");
}

#[test]
fn a_combiner_runs_without_llvm() {
    let files = Files::new();
    let table =
        flag(&files, "table", "combiner.td", &["-gen-global-isel-combiner", "-combiners=C"]);
    let output = selected(&case("combiner.mir"), &[&table]);
    let expected = [
        "%0:_(s32) = COPY $r0",
        "%1:_(<3 x s32>) = G_CONCAT_VECTORS %0, %0, %0",
        "%2:_(<2 x s32>) = G_BUILD_VECTOR %0, %0",
        "%3:_(s32) = nnan ninf reassoc G_FADD %0, %0",
        "%4:_(s32) = G_XOR %3, %3",
    ];
    let lines = output.lines().map(str::trim).filter(|line| line.starts_with(['%', 'G']));
    assert_eq!(Vec::from_iter(lines), expected);
    assert!(output.contains("selected:        false"));
}

#[test]
fn a_combiner_goes_on_to_a_fixed_point_or_says_that_it_has_none() {
    let files = Files::new();
    let body = "%0:_(s32) = COPY $r0; %1:_(s32) = G_AND %0, %0; $r0 = COPY %1";
    let mir = files.write("a.mir", function(body));
    let run = |name: &str| {
        let flags = ["-gen-global-isel-combiner", &format!("-combiners={name}")];
        select(&mir, &[&flag(&files, "table", "endless.td", &flags)])
    };
    let chain = run("Chain");
    assert!(chain.status.success() && text(&chain.stdout).contains("%1:_(s32) = G_XOR %0, %0"));
    let vector = "%0:_(<2 x s32>) = COPY $d0; %1:_(<2 x s32>) = G_SUB %0, %0; $d0 = COPY %1";
    let flags = ["-gen-global-isel-combiner", "-combiners=Chain"];
    let table = flag(&files, "table", "endless.td", &flags);
    let output = selected(&files.write("b.mir", function(vector)), &[&table]);
    assert!(
        output
            .contains("%3:_(s32) = G_CONSTANT i32 0\n    %2:_(<2 x s32>) = G_BUILD_VECTOR %3, %3"),
        "{output}"
    );
    for (name, rule) in [("Circle", "_to_"), ("Growth", "split")] {
        let output = run(name);
        let message = text(&output.stderr);
        assert!(message.contains("a.mir:8: function f reaches no fixed point"), "{message}");
        assert!(output.status.code() == Some(1) && message.contains(rule), "{message}");
    }
}
