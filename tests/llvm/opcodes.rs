//! Our engines share one decoder and one C++ host, so only LLVM can check those. This counts the
//! table opcodes that have run inside it: those on the way to a rule that fired under `diff`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
    process::Stdio,
};

use matchjit_corpus::{Cut, LLC, Level, libclc, repository, sqlite};
use matchjit_linker::Llvm;
use matchjit_linker::archive;
use matchjit_tables::{Format, Kind, Release, Step, StepKind, Table, dag::Dag, gisel::Gisel};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::oracle::{matchjit, text};

type Opcodes = BTreeSet<&'static str>;

/// Each input with its flags: the file tests, and some real programs.
fn runs() -> Vec<(PathBuf, String)> {
    let mut runs = Vec::new();
    for file in fs::read_dir(repository().join("tests/llvm/cases")).unwrap() {
        let path = file.unwrap().path();
        let source = fs::read_to_string(&path).unwrap();
        let flags = source
            .lines()
            .filter_map(|line| line.get(1..)?.strip_prefix(" llc: ")?.split(" => ").next());
        runs.extend(flags.map(|flags| (path.clone(), flags.to_owned())));
    }
    let program = |triple, flags: &[&str], level| sqlite(triple, flags, Cut::Share, level);
    let gisel = "-global-isel -global-isel-abort=0";
    runs.extend([
        (program("aarch64-linux-musl", &[], Level::Scalar), gisel.into()),
        (program("riscv64-linux-musl", &[], Level::Scalar), gisel.into()),
        (program("x86_64-linux-musl", &[], Level::Scalar), gisel.into()),
        (libclc("amdgcn-amd-amdhsa.bc"), format!("{gisel} -mcpu=gfx1100")),
        (libclc("amdgcn-amd-amdhsa.bc"), "-mcpu=gfx1100".into()),
        (program("s390x-linux-musl", &["-march=z15"], Level::Vectorised), String::new()),
        (program("aarch64-linux-musl", &["-march=armv9-a"], Level::Vectorised), String::new()),
        (program("armv7-linux-musleabihf", &[], Level::Vectorised), String::new()),
        (program("riscv64-linux-musl", &["-march=rva23u64"], Level::Vectorised), String::new()),
        (program("x86_64-linux-musl", &["-march=x86-64-v4"], Level::Vectorised), String::new()),
    ]);
    runs
}

/// Adds the block's opcodes to `all`, and to `run` those that a fired rule has passed. Returns
/// whether the block has such a rule.
fn count<F: Format>(
    block: &[Step<F>],
    fired: &BTreeSet<u64>,
    all: &mut Opcodes,
    run: &mut Opcodes,
) -> bool {
    let mut leads_to_fired = false;
    for step in block.iter().rev() {
        leads_to_fired |= match &step.kind {
            StepKind::Op(_) => fired.contains(&step.site.offset.into()),
            StepKind::Try(body) => count(body, fired, all, run),
            StepKind::Switch(switch) => {
                switch.blocks.iter().filter(|body| count(body, fired, all, run)).count() > 0
            }
            // A reject has run if the block around it was passed over, which every test does.
            StepKind::Reject => continue,
        };
        let name = F::OPCODE_NAMES[usize::from(step.site.opcode)];
        all.insert(name);
        run.extend(leads_to_fired.then_some(name));
    }
    leads_to_fired
}

fn count_table<F: Format>(
    bytes: &[u8],
    fired: &BTreeSet<u64>,
    all: &mut Opcodes,
    run: &mut Opcodes,
) {
    let table = Table::<F>::new(bytes.to_vec(), Release::LATEST).unwrap();
    table.root_ids().for_each(|id| _ = count(table.root(id).unwrap().body(), fired, all, run));
}

#[test]
fn the_opcodes_of_llvms_tables_run_against_its_own_executor() {
    let mut fired = BTreeMap::<String, BTreeSet<u64>>::new();
    for (input, flags) in runs() {
        let json = NamedTempFile::new().unwrap();
        let mut diff = matchjit();
        diff.args(["diff", "--json"]).arg(json.path()).args([
            "--",
            LLC,
            "--disable-symbolication",
            "-o=-",
        ]);
        let output =
            diff.args(flags.split_whitespace()).arg(&input).stdin(Stdio::null()).output().unwrap();
        // Some cases show how LLVM fails.
        let messages = text(&[output.stdout, output.stderr].concat());
        let agrees =
            output.status.success() || messages.contains("fails on LLVM's own executor too");
        assert!(agrees, "{}: {messages}", input.display());
        for table in
            serde_json::from_reader::<_, Value>(json).unwrap()["tables"].as_array().unwrap()
        {
            let offsets = table["fired"].as_array().unwrap().iter().filter_map(Value::as_u64);
            fired.entry(table["name"].as_str().unwrap().into()).or_default().extend(offsets);
        }
    }
    let (mut all, mut run) = (Opcodes::new(), Opcodes::new());
    for library in Llvm::find(None).unwrap().table_archives().unwrap() {
        for table in archive::find(&fs::read(library).unwrap()).unwrap() {
            let count =
                if table.kind == Kind::Dag { count_table::<Dag> } else { count_table::<Gisel> };
            count(table.bytes, fired.entry(table.name).or_default(), &mut all, &mut run);
        }
    }
    let missing = &all - &run;
    assert!(missing.is_empty(), "{} of {} opcodes ran, but not {missing:?}", run.len(), all.len());
}
