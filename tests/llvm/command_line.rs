//! What the subcommands print, and how they fail.

use std::{
    fs,
    io::Write,
    os::unix::{fs::PermissionsExt, process::ExitStatusExt},
    path::Path,
    process::{Command, Stdio},
};

use matchjit_corpus::{CLANG, LLC, latest, output_of, tool};
use matchjit_linker::archive;
use matchjit_tables::Release;
use serde_json::Value;
use tempfile::TempDir;

use crate::oracle::{matchjit, run, text};

/// The message of a command that must end with status 2.
pub fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{}", text(&output.stderr));
    text(&output.stderr)
}

#[test]
fn every_table_verifies_and_compiles_in_full() {
    let json: Value =
        serde_json::from_slice(&output_of(matchjit().args(["list", "--compile", "--json"])))
            .unwrap();
    let tables = json["tables"].as_array().unwrap();
    for (kind, count, bytes) in
        [("gisel", 10, 6_241_355), ("combiner", 13, 74_994), ("dag", 22, 6_225_794)]
    {
        let sizes = tables.iter().filter(|table| table["kind"] == kind).map(|t| &t["bytes"]);
        let sizes: Vec<_> = sizes.map(|size| size.as_u64().unwrap()).collect();
        assert_eq!(sizes.len(), count, "{kind}");
        // Later patch releases may add a rule or two.
        assert!(sizes.iter().sum::<u64>().abs_diff(bytes) < bytes / 20, "{kind}");
    }
    for table in tables {
        assert_eq!(table["rules"] == 0, table["code_bytes"] == 0, "{table}");
    }
}

#[test]
fn link_hooks_every_table() {
    let output = matchjit().arg("link").output().unwrap();
    assert!(text(&output.stderr).ends_with("45 tables are hooked\n"), "{}", text(&output.stderr));
    assert!(fs::exists(text(&output.stdout).trim()).unwrap());
}

#[test]
fn dump_prints_each_stage() {
    let stages = [
        ("table", "GIM_RootCheckType"),
        ("tree", "accept"),
        ("clif", "call_indirect"),
        ("asm", "ret"),
    ];
    for (stage, word) in stages {
        let dump = output_of(matchjit().args(["dump", "llvm:bpf/gisel", "--stage", stage]));
        assert!(text(&dump).contains(word), "{stage}");
    }
}

#[test]
fn a_corrupt_table_is_refused_with_its_file_offset_and_opcode() {
    let libraries = text(&output_of(Command::new(latest!("llvm-config")).arg("--libdir")));
    let library = fs::read(format!("{}/libLLVMBPFCodeGen.a", libraries.trim())).unwrap();
    let found = archive::find(&library).unwrap();
    let table = found.iter().find(|table| table.name == "bpf/gisel").unwrap();
    let (mut object, last) = (table.object.to_vec(), table.bytes.len() - 1);
    object[table.object.element_offset(&table.bytes[last]).unwrap()] = 0;
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("selector.o");
    fs::write(&path, &object).unwrap();
    let message = refusal(matchjit().arg("list").arg(&path));
    let place = format!("selector.o: bpf/gisel: offset {last} (GIM_Try): the op is cut off");
    assert!(message.contains(&place), "{message}");

    fs::write(&path, &object[..object.len() / 2]).unwrap();
    assert!(refusal(matchjit().arg("list").arg(&path)).contains("selector.o: not a readable ELF"));
    assert!(
        refusal(matchjit().args(["dump", "llvm:z80/gisel"])).contains("no table \"z80/gisel\"")
    );
}

/// Writes an `llvm-config` that has one answer of its own.
pub fn write_llvm_config(path: &Path, option: &str, answer: &str) {
    let real = tool(Release::LATEST, "llvm-config");
    let script = format!(
        "#!/bin/sh\n[ \"$1\" = {option} ] && echo '{answer}' || exec {} \"$@\"\n",
        real.display()
    );
    // A file that this process had open for writing could still be busy in another's child.
    let mut tee =
        Command::new("tee").arg(path).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    tee.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    tee.wait().unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn an_unusable_llvm_gets_one_message_that_says_what_to_install() {
    let directory = TempDir::new().unwrap();
    let empty = directory.path().display();
    let cases = [
        (
            "--version",
            "9.0.1".to_owned(),
            "version \"9.0.1\", which is not supported; matchjit supports LLVM 10, 19, 20, 21 and 22",
        ),
        ("--includedir", empty.to_string(), "there is no header"),
        ("--libdir", empty.to_string(), "there is no static library"),
        ("--bindir", empty.to_string(), "there is no clang++"),
    ];
    for (index, (option, answer, cause)) in cases.into_iter().enumerate() {
        let config = directory.path().join(format!("llvm-config-{index}"));
        write_llvm_config(&config, option, &answer);
        let message =
            refusal(matchjit().env("PATH", "").args(["link", "--llvm-config"]).arg(config));
        assert!(message.contains(cause) && message.contains("apt-get install"), "{message}");
    }
    assert!(refusal(matchjit().env("PATH", "").arg("list")).contains("no llvm-config on PATH"));
}

#[test]
fn a_command_that_never_loads_llvm_is_reported() {
    for (engine, status) in [("auto", 0), ("jit", 2), ("interp", 2)] {
        let (output, _) = run(engine, &["true"]);
        assert_eq!(output.status.code(), Some(status));
        assert!(text(&output.stderr).contains("true never loaded libLLVM"));
    }
}

#[test]
fn input_status_and_signals_pass_through() {
    let shell = |script: &str| run("jit", &["sh", "-c", &format!("{LLC} --version; {script}")]).0;
    assert_eq!(shell("exit 7").status.code(), Some(7));
    assert_eq!(shell("kill -TERM $$").status.signal(), Some(15));
    assert_eq!(
        shell("trap 'exit 9' USR1; kill -USR1 $PPID; sleep 5 >&- 2>&- & wait").status.code(),
        Some(9)
    );

    let mut llc = matchjit();
    llc.args(["run", LLC]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut llc = llc.spawn().unwrap();
    llc.stdin.take().unwrap().write_all(b"define void @piped() { ret void }").unwrap();
    assert!(text(&llc.wait_with_output().unwrap().stdout).contains("piped:"));
}

#[test]
fn the_hooked_library_wins_over_a_programs_own_search_path() {
    let directory = TempDir::new().unwrap();
    let (source, program) = (directory.path().join("main.c"), directory.path().join("main"));
    fs::write(
        &source,
        "int LLVMIsMultithreaded(void); int main() { return !LLVMIsMultithreaded(); }",
    )
    .unwrap();
    let libraries = text(&output_of(Command::new(latest!("llvm-config")).arg("--libdir")));
    let mut clang = Command::new(CLANG);
    clang.arg(&source).arg("-o").arg(&program).args(["-lLLVM", "-L", libraries.trim()]);
    output_of(clang.arg(format!("-Wl,--disable-new-dtags,-rpath,{}", libraries.trim())));
    let (output, _) = run("jit", &[program]);
    assert!(output.status.success(), "{}", text(&output.stderr));
}

#[test]
fn dump_has_names_in_place_of_numbers() {
    let cases: [(&str, &str, &[&str]); 3] = [
        (
            "llvm:aarch64/gisel",
            "G_ADD",
            &["ty=s64", "class=GPR64", "opcode=ADDXrr", "(G_ADD s64:$a, $b) -> ADDXrr"],
        ),
        ("llvm:aarch64/gisel", "G_INTRINSIC", &["intrinsic=llvm.aarch64.crc32b"]),
        (
            "llvm:x86/dag",
            "mul",
            &["root opcode mul", "Case i8", "reg=AL", "types=[i32, i32]", "-> IMUL32rr"],
        ),
    ];
    for (table, root, words) in cases {
        let dump = text(&output_of(matchjit().args(["dump", table, "--root", root])));
        words.iter().for_each(|word| assert!(dump.contains(word), "{table} {root}: {word}"));
    }
    assert!(
        refusal(matchjit().args(["dump", "llvm:x86/dag", "--root", "G_ADD"]))
            .contains("no rule has the root")
    );
}

#[test]
fn each_help_has_an_example_and_each_command_is_completed() {
    let script = text(&output_of(matchjit().args(["completions", "bash"])));
    let mut pending = vec![Vec::<String>::new()];
    let mut seen = 0;
    while let Some(words) = pending.pop() {
        let help = text(&output_of(matchjit().args(&words).arg("--help")));
        let example = help.split_once("Example:").unwrap_or_else(|| panic!("{words:?}")).1;
        assert!(example.contains(&format!("matchjit {}", words.join(" "))), "{words:?}");
        assert!(words.iter().all(|word| script.contains(word)));
        let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = commands
            .map_while(|line| line.split_whitespace().next())
            .filter(|name| *name != "help");
        pending.extend(names.map(|name| [&words[..], &[name.into()]].concat()));
        seen += 1;
    }
    assert!(seen > 12);
}
