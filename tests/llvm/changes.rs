//! `--disable-rule`, `--rules` and `--table`.

use std::{fs, path::PathBuf, process::Command};

use matchjit_corpus::{Cut, LLC, Level, config, output_of, releases, repository, sqlite, tool};
use matchjit_tables::Release;
use tempfile::TempDir;

use crate::{
    command_line::refusal,
    fixtures::Cache,
    oracle::{matchjit, matchjit_on, run_with, text},
};

pub const DAG: &[&str] = &["-gen-dag-isel"];
pub const GISEL: &[&str] = &["-gen-global-isel"];
pub const COMBINER: &[&str] = &["-gen-global-isel-combiner", "-combiners=Mine"];

pub fn example(name: &str) -> PathBuf {
    repository().join("examples/rules").join(name)
}

pub struct Work(pub TempDir, pub Release);

impl Work {
    pub fn new(release: Release) -> Self {
        Self(TempDir::new().unwrap(), release)
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    /// Runs `llvm-tblgen` on some text, which may include the example's files.
    pub fn generate(&self, name: &str, source: &str, flags: &[&str]) -> String {
        let (input, output) =
            (self.path(&format!("{name}.input.td")), self.path(&format!("{name}.inc")));
        fs::write(&input, source).unwrap();
        let mut tblgen = Command::new(tool(self.1, "llvm-tblgen"));
        tblgen.args((self.1 < Release::Llvm22).then_some("-DBEFORE_LLVM_22")).args(flags);
        tblgen.args(["-I", &config(self.1, "--includedir"), "-I"]).arg(example(""));
        output_of(tblgen.args([&input, "-o", &output]));
        output
    }

    pub fn example(&self, name: &str, flags: &[&str]) -> String {
        self.generate(name, &format!("include \"{name}.td\""), flags)
    }

    /// The example program as IR, which any release can read.
    fn program(&self) -> String {
        let mut clang = Command::new(tool(Release::Llvm19, "clang"));
        clang.args([
            "--target=x86_64-linux-gnu",
            "-O1",
            "-S",
            "-emit-llvm",
            "-o",
            &self.path("program.ll"),
        ]);
        output_of(clang.arg(example("program.c")));
        self.path("program.ll")
    }

    /// The assembly, which each engine must have made without LLVM's executor.
    fn assembly(&self, table: &str, flags: &[&str], llc: &[&str]) -> String {
        let (program, own) = (self.program(), tool(self.1, "llc"));
        let command =
            [&[own.to_str().unwrap(), &program, "-o=-", "-relocation-model=pic"], llc].concat();
        let [auto, jit, interp] = ["auto", "jit", "interp"].map(|engine| {
            let (output, stats) =
                run_with(matchjit_on(self.1), &[&["--engine", engine], flags].concat(), &command);
            assert!(output.status.success(), "{}", text(&output.stderr));
            let calls = stats.iter().find(|stats| stats.name == table).unwrap().calls;
            assert!(calls.llvm == 0 && calls.jit + calls.interp > 0, "{engine}: {calls:?}");
            assert!(
                engine == "auto" || (calls.jit > 0) == (engine == "jit"),
                "{engine}: {calls:?}"
            );
            text(&output.stdout)
        });
        assert!(auto == jit && jit == interp);
        jit
    }

    fn assert_runs(&self, assembly: &str) {
        fs::write(self.path("program.s"), assembly).unwrap();
        output_of(Command::new(tool(Release::LATEST, "clang")).args([
            &self.path("program.s"),
            "-o",
            &self.path("program"),
        ]));
        output_of(&mut Command::new(self.path("program")));
    }
}

#[test]
fn added_rules_are_used_and_the_program_still_runs() {
    for release in releases().into_iter().filter(|release| release.row().is_hosted) {
        let work = Work::new(release);
        let rules = format!("x86/dag={}", work.example("patterns", DAG));
        let [without, with] = ["-mattr=-popcnt", "-mattr=+popcnt"]
            .map(|feature| work.assembly("x86/dag", &["--rules", &rules], &[feature]));
        // The rule is for 32 bits, although TableGen sees no need to test that.
        assert!(without.contains("subq\t%rsi"), "{without}");
        assert!(without.contains("negl") && !without.contains("notl"), "{without}");
        assert!(with.contains("xorl\t$-5001") && with.contains("notl"), "{with}");
        work.assert_runs(&with);

        let rules = format!("x86/gisel={}", work.example("patterns", GISEL));
        let assembly = work.assembly("x86/gisel", &["--rules", &rules], &["-global-isel"]);
        assert!(assembly.contains("negl"), "{assembly}");
        work.assert_runs(&assembly);
    }
}

#[test]
fn added_rules_tell_the_kinds_of_loads_and_stores_apart() {
    let rules = r#"
        include "llvm/Target/Target.td"
        def X0 : Register<"x0">; def GPR : RegisterClass<"RISCV", [i64], 64, (add X0)>;
        def Info : InstrInfo; def RISCV : Target { let InstructionSet = Info; }
        #ifndef BEFORE_LLVM_22
        defm : RemapAllTargetPseudoPointerOperands<GPR>;
        #endif
        class I<dag o, dag i> : Instruction { let Namespace = "RISCV"; let OutOperandList = o; let InOperandList = i; }
        foreach name = ["LD", "LBU"] in def name : I<(outs GPR:$d), (ins GPR:$p, i64imm:$o)> { let mayLoad = 1; }
        foreach name = ["SD", "SH"] in def name : I<(outs), (ins GPR:$v, GPR:$p, i64imm:$o)> { let mayStore = 1; }
        def : Pat<(i64 (load GPR:$p)), (LD GPR:$p, 1)>;
        def : Pat<(i64 (zextloadi8 GPR:$p)), (LBU GPR:$p, 2)>;
        def : Pat<(store GPR:$v, GPR:$p), (SD GPR:$v, GPR:$p, 3)>;
        def : Pat<(truncstorei16 GPR:$v, GPR:$p), (SH GPR:$v, GPR:$p, 4)>;"#;
    let copy = |(index, (from, how, to)): (usize, (&str, &str, &str))| {
        format!(
            "%l{index} = load volatile {from}, ptr %p\n %v{index} = {how} {from} %l{index} to {to}\n store volatile {to} %v{index}, ptr %p\n"
        )
    };
    let copies = [
        ("i64", "trunc", "i16"),
        ("i8", "zext", "i64"),
        ("i8", "sext", "i32"),
        ("i16", "zext", "i64"),
    ];
    let program = format!(
        "define void @f(ptr %p) {{\n{} ret void }}",
        String::from_iter(copies.into_iter().enumerate().map(copy))
    );
    for release in releases().into_iter().filter(|release| release.row().is_hosted) {
        let work = Work::new(release);
        fs::write(work.path("f.ll"), &program).unwrap();
        let mut run = matchjit_on(release);
        run.args([
            "run",
            "--rules",
            &format!("riscv/dag={}", work.generate("memory", rules, DAG)),
            "--",
        ]);
        let assembly = text(&output_of(run.arg(tool(release, "llc")).args([
            "-mtriple=riscv64",
            "-o=-",
            &work.path("f.ll"),
        ])));
        let accesses = assembly.lines().filter_map(|line| line.trim().strip_suffix("(a0)"));
        let accesses = Vec::from_iter(accesses.map(|line| line.replace("\ta1,", ""))).join(", ");
        assert_eq!(accesses, "ld 1, sh 4, lbu 2, sd 3, lb 0, sw 0, lhu 0, sd 3", "{assembly}");
    }
}

#[test]
fn an_added_combine_is_used_and_the_program_still_runs() {
    let (work, table) = (Work::new(Release::LATEST), "x86/prelegalizer-combiner");
    let rules = format!("{table}={}", work.example("combines", COMBINER));
    let assembly = work.assembly(table, &["--rules", &rules], &["-global-isel"]);
    assert!(assembly.contains("andl") && assembly.contains("\torl"), "{assembly}");
    work.assert_runs(&assembly);
}

#[test]
fn the_other_commands_see_added_and_disabled_rules() {
    let work = Work::new(Release::LATEST);
    let (rules, program) = (format!("x86/dag={}", work.example("patterns", DAG)), work.program());
    let on = |command: &mut Command| {
        text(&output_of(command.args(["--rules", &rules, "--", LLC, "-o=-", &program])))
    };
    let report = on(matchjit().args(["explain", "--function", "difference", "--table", "x86/dag"]));
    let winner = report.lines().find(|line| line.contains("-> ADD32rr $a, (NEG32r $b)")).unwrap();
    assert!(
        report.contains("added:x86/dag: sub:i32") && report.contains("from: (sub:i32"),
        "{report}"
    );
    let rule = format!("x86/dag@{}", winner.split(['@', ':']).nth(1).unwrap());
    assert!(!on(matchjit().args(["run", "--disable-rule", &rule])).contains("negl"));

    on(matchjit().args(["profile", "--json", &work.path("profile.json")]));
    let profile: serde_json::Value =
        serde_json::from_slice(&fs::read(work.path("profile.json")).unwrap()).unwrap();
    let added = profile["tables"]
        .as_array()
        .unwrap()
        .iter()
        .find(|table| table["name"] == "added:x86/dag")
        .unwrap();
    assert!(added["rules"] == 2 && added["rules_fired"] == 1, "{added}");
    assert!(
        on(matchjit().arg("diff").stdin(std::process::Stdio::null()))
            .starts_with("the engines agree")
    );
}

#[test]
fn rules_that_were_bound_to_one_llvm_do_not_run_in_another() {
    let work = Work::new(Release::LATEST);
    let (rules, program) = (format!("x86/dag={}", work.example("patterns", DAG)), work.program());
    let inner = matchjit_on(Release::Llvm19);
    output_of(matchjit_on(Release::Llvm19).arg("link"));
    let mut outer = matchjit();
    outer.args(["run", "--rules", &rules, "--"]).arg(inner.get_program()).args(inner.get_args());
    let message = refusal(outer.args(["run", "--"]).arg(tool(Release::Llvm19, "llc")).arg(program));
    assert!(message.contains("changed for another LLVM"), "{message}");
}

#[test]
fn a_disabled_rule_gives_way_to_the_next_and_has_its_own_cached_code() {
    let work = Work::new(Release::LATEST);
    fs::write(
        work.path("f.ll"),
        "define i64 @f(i64 %a, i64 %b) { %s = shl i64 %b, 3\n %r = add i64 %a, %s\n ret i64 %r }",
    )
    .unwrap();
    let cache = Cache::new();
    for (table, flag) in [("aarch64/dag", "-global-isel=false"), ("aarch64/gisel", "-global-isel")]
    {
        let llc = [LLC, "-mtriple=aarch64", flag, "-o=-", &work.path("f.ll")];
        let report =
            text(&output_of(matchjit().args(["explain", "--function", "f", "--"]).args(llc)));
        let winner = report
            .lines()
            .find(|line| line.contains("won by") && line.contains("-> ADDXrs"))
            .unwrap();
        let rule = format!("{table}@{}", winner.split(['@', ':']).nth(1).unwrap());
        for (flags, is_folded) in
            [(&[][..], true), (&["--disable-rule", &rule], false), (&[], true)]
        {
            let assembly = text(&output_of(
                cache.matchjit().args(["run", "--engine=jit"]).args(flags).arg("--").args(llc),
            ));
            assert_eq!(assembly.contains("x1, lsl #3"), is_folded, "{assembly}");
        }
    }
}

/// RISC-V's combiner for `-O0` is one list from LLVM's installed headers, so its base can be made here.
#[test]
fn an_edited_table_takes_the_place_of_the_installed_one() {
    let (work, table) = (Work::new(Release::LATEST), "riscv/o0-prelegalizer-combiner");
    let generate = |name, list: &str| {
        let source =
            format!("include \"combines.td\"\ndef Edited : GICombiner<\"Edited\", [{list}]>;");
        work.generate(name, &source, &["-gen-global-isel-combiner", "-combiners=Edited"])
    };
    let base = generate("base", "optnone_combines");
    let input = sqlite("riscv64-linux-musl", &[], Cut::Share, Level::Unoptimised);
    let llc = [
        LLC,
        "-O0",
        "-global-isel",
        "-global-isel-abort=0",
        "-stop-after=riscv-O0-prelegalizer-combiner",
        "-o=-",
        input.to_str().unwrap(),
    ];
    let with = |file: &str| {
        let (output, stats) =
            run_with(matchjit(), &["--table", &format!("{table}={file}"), "--inc", &base], &llc);
        let calls = stats.iter().find(|stats| stats.name == table).unwrap().calls;
        assert!(output.status.success() && calls.llvm == 0 && calls.jit + calls.interp > 0);
        text(&output.stdout)
    };
    let stock = text(&output_of(Command::new(LLC).args(&llc[1..])));
    assert!(with(&base) == stock);
    // A combine before the others gives each of them another number.
    let edited = with(&generate("edited", "split_xor, optnone_combines"));
    assert!(edited.matches("G_XOR").count() < stock.matches("G_XOR").count());
    assert_eq!(edited.matches("G_MUL").count(), stock.matches("G_MUL").count());
    assert!(
        with(&generate("removed", "copy_prop")).matches("G_MUL").count()
            > stock.matches("G_MUL").count()
    );

    let new_code = format!("{table}={}", generate("new", "optnone_combines, redundant_and"));
    let refused =
        |flags: &[&str]| refusal(matchjit().arg("run").args(flags).args(["--", LLC, "--version"]));
    assert!(
        refused(&["--table", &new_code, "--inc", &base]).contains("the C++ of the custom action")
    );
    assert!(refused(&["--table", &new_code]).contains("--table needs --inc"));
    let other = generate("other", "copy_prop");
    assert!(
        refused(&["--table", &new_code, "--inc", &other]).contains("this is not the installed")
    );
}

#[test]
fn what_cannot_be_bound_is_refused_by_name_before_the_command_starts() {
    let work = Work::new(Release::LATEST);
    let refused = |flags: &[&str]| {
        let message =
            refusal(matchjit().arg("run").args(flags).args(["--", "touch", &work.path("started")]));
        assert!(!fs::exists(work.path("started")).unwrap());
        message
    };
    let binary = "def : Pat<(sub GR32:$a, GR32:$b), (X GR32:$a, GR32:$b)>;";
    for (table, flags) in [("x86/dag", DAG), ("x86/gisel", GISEL)] {
        for (source, cause) in [
            (format!("def X : Op<(ins GR32:$a, GR32:$b)>; {binary}"), "opcode X86::X"),
            (
                format!("def INC32r : Op<(ins GR32:$a, GR32:$b)>; defvar X = INC32r; {binary}"),
                "INC32r ",
            ),
            (
                format!(
                    "def P : Predicate<\"+warp\">; defvar X = ADD32rr; let Predicates = [P] in {binary}"
                ),
                "`+warp`",
            ),
            (
                "def lucky : ImmLeaf<i32, [{ return isLucky(Imm); }]>;
                 def : Pat<(xor GR32:$a, lucky:$c), (XOR32ri GR32:$a, imm:$c)>;"
                    .into(),
                "predicate lucky",
            ),
        ] {
            let file = work.generate("faulty", &format!("include \"x86.td\"\n{source}"), flags);
            let message = refused(&["--rules", &format!("{table}={file}")]);
            assert!(message.contains(&file) && message.contains(cause), "{table}: {message}");
        }
    }
    let flagless = format!(
        "include \"x86.td\"\ndef SUB32rr : Op<(ins GR32:$a, GR32:$b), []>; defvar X = SUB32rr; {binary}"
    );
    let flagless = format!("x86/gisel={}", work.generate("flagless", &flagless, GISEL));
    let dag = work.example("patterns", DAG);
    for (flags, cause) in [
        (&["--rules", &flagless][..], "SUB32rr has 1 implicit operands"),
        (&["--rules", &format!("x86/gisel={dag}")], "it is a dag table"),
        (&["--rules", &format!("riscv/dag={dag}")], "opcode X86::ADD32rr"),
        (&["--rules", &dag], "expected TABLE=FILE.inc"),
        (&["--disable-rule", "x86/dag@1"], "x86/dag has no rule @1"),
        (&["--disable-rule", "z80/dag@1"], "no table \"z80/dag\""),
        (&["--engine=llvm", "--rules", &format!("x86/dag={dag}")], "cannot run changed rules"),
    ] {
        let message = refused(flags);
        assert!(message.contains(cause), "{flags:?}: {message}");
    }
}
