//! The code cache, and the `auto` engine that fills it.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use matchjit_corpus::{latest, output_of, repository};
use matchjit_jit::Pass;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    fixtures::*,
    oracle::{CACHE, matchjit, run_with, text},
};

#[test]
fn short_runs_fill_the_cache() {
    for flags in [GISEL, DAG] {
        let (cache, command) = (Cache::new(), llc(flags, &sample()));
        assert!(cache.run(&[], &command).llvm > 0);
        assert!((0..200).any(|_| cache.run(&[], &command).llvm == 0), "{flags}");
        assert_eq!(fs::metadata(cache.code()).unwrap().mode() & 0o077, 0);
    }
}

#[test]
fn a_filled_cache_serves_other_programs_but_not_other_features() {
    let (cache, input) = (Cache::new(), program("riscv64-linux-musl"));
    let flags = "-mtriple=riscv64 -O0 -global-isel -global-isel-abort=2";
    let fill = |command: Vec<String>| {
        output_of(cache.matchjit().args(["cache", "fill", "--"]).args(command))
    };
    let plain = repository().join("llvm/samples/arithmetic.ll");
    fill(llc(flags, &sample()));
    assert_eq!(cache.run(&[], &llc(flags, &plain)).llvm, 0);
    assert!(cache.run(&[], &llc(&format!("{flags} -mattr=+zba,+m"), &plain)).llvm > 0);
    assert!(cache.run(&[], &llc(flags, &input)).llvm > 0);

    let info = || -> Value {
        serde_json::from_slice(&output_of(cache.matchjit().args(["cache", "info", "--json"])))
            .unwrap()
    };
    assert_eq!(info()["code"]["count"], cache.files().len());
    output_of(cache.matchjit().args(["cache", "clear", "--code"]));
    assert!(info()["code"]["bytes"] == 0 && info()["libraries"]["count"] != 0);
}

#[test]
fn a_spoilt_entry_is_never_run_and_is_made_again() {
    type Spoil = fn(&Path, &[u8], &[u8]);
    let spoils: &[(&str, Spoil)] = &[
        ("changed", |path, own, _| fs::write(path, [&[!own[0]], &own[1..]].concat()).unwrap()),
        ("cut", |path, own, _| fs::write(path, &own[..own.len() / 2]).unwrap()),
        ("empty", |path, _, _| fs::write(path, "").unwrap()),
        ("another's code", |path, _, other| fs::write(path, other).unwrap()),
        // Only root can give a file away. Others can let everyone write to it.
        ("not private", |path, _, _| {
            let open = |_| fs::set_permissions(path, Permissions::from_mode(0o666));
            chown(path, Some(12345), None).or_else(open).unwrap();
        }),
        ("open to the group", |path, _, _| {
            fs::set_permissions(path, Permissions::from_mode(0o660)).unwrap()
        }),
        ("a pipe", |path, _, _| {
            fs::remove_file(path).unwrap();
            output_of(Command::new("mkfifo").arg(path));
        }),
    ];
    let (cache, command) = (Cache::new(), llc("-mtriple=msp430", &sample()));
    cache.run(JIT, &command);
    for (name, spoil) in spoils {
        let (paths, warm) = (cache.files(), cache.run(&[], &command));
        assert!(warm.llvm == 0 && paths.len() > 1, "before {name}");
        let contents: Vec<_> = paths.iter().map(|path| fs::read(path).unwrap()).collect();
        for (index, path) in paths.iter().enumerate() {
            spoil(path, &contents[index], &contents[(index + 1) % paths.len()]);
        }
        let spoilt = cache.run(&[], &command);
        assert!(spoilt.llvm >= paths.len() as u64 && spoilt.messages.is_empty(), "{name}");
        assert_eq!(cache.run(JIT, &command).jit, warm.jit, "{name}");
    }
}

#[test]
fn a_cache_that_takes_nothing_changes_nothing() {
    let (cache, command) = (Cache::new(), llc(GISEL, &sample()));
    let check = |prepare: &dyn Fn(&mut Command)| {
        for flags in [JIT, &[]] {
            let mut matchjit = cache.matchjit();
            prepare(&mut matchjit);
            assert_eq!(stock_bytes(matchjit, flags, &command).llvm == 0, flags == JIT);
            assert_eq!(cache.files(), [""; 0].map(PathBuf::from));
        }
    };
    check(&|matchjit| _ = matchjit.env("MATCHJIT_CODE_LIMIT_MB", "0"));
    check(&|matchjit| _ = matchjit.env("MATCHJIT_CODE_CACHE", "off"));
    fs::create_dir_all(cache.code()).unwrap();
    fs::set_permissions(cache.code(), Permissions::from_mode(0o777)).unwrap();
    check(&|_| {});
    fs::remove_dir(cache.code()).unwrap();
    fs::write(cache.code(), "not a directory").unwrap();
    check(&|_| {});

    let nowhere = cache.code().join("below a file");
    let output =
        matchjit().env("MATCHJIT_CACHE_DIR", nowhere).arg("run").args(&command).output().unwrap();
    assert!(output.stdout == stock(&command) && text(&output.stderr).contains("on the stock LLVM"));
}

#[test]
fn a_library_that_the_cache_cannot_take_serves_one_run_and_is_removed() {
    let temporary = TempDir::new().unwrap();
    let run = |words: &[&str]| {
        let mut matchjit = matchjit();
        matchjit.env("MATCHJIT_CACHE_DIR", "/dev/null/cache").env("TMPDIR", temporary.path());
        let output = matchjit.args(words).args(llc(GISEL, &sample())).output().unwrap();
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
        (output.status.code(), text(&output.stderr))
    };
    let (status, summary) = run(&["profile"]);
    assert!(status == Some(0) && summary.contains("G_LOAD"), "{summary}");
    assert_eq!(summary.matches("the cache cannot take").count(), 1, "{summary}");
    let (status, message) = run(&["cache", "fill"]);
    assert!(status == Some(2) && message.contains("the cache cannot take"), "{message}");
}

#[test]
fn the_cache_keeps_to_its_limit() {
    let cache = Cache::new();
    let size = || cache.files().iter().map(|path| fs::metadata(path).unwrap().len()).sum::<u64>();
    let command = llc("-O0 -fast-isel=false", &program("x86_64-linux-musl"));
    cache.run(JIT, &command);
    assert!(size() > 1 << 20);
    let mut matchjit = cache.matchjit();
    matchjit.env("MATCHJIT_CODE_LIMIT_MB", "1");
    stock_bytes(matchjit, JIT, &llc(GISEL, &sample()));
    assert!((1..=1 << 20).contains(&size()));
}

#[test]
fn sixteen_processes_share_an_empty_cache_although_some_are_killed() {
    let (cache, command) = (Cache::new(), llc(GISEL, &program("aarch64-linux-musl")));
    let outputs = TempDir::new().unwrap();
    let start = |index: usize| {
        let output = fs::File::create(outputs.path().join(index.to_string())).unwrap();
        cache.matchjit().arg("run").args(&command).process_group(0).stdout(output).spawn().unwrap()
    };
    let children: Vec<_> = (0..16).map(start).collect();
    wait_until(|| !cache.files().is_empty());
    for child in children.iter().step_by(3) {
        let mut kill = Command::new("sh");
        kill.args(["-c", &format!("kill -KILL -{}", child.id())])
            .stderr(Stdio::null())
            .status()
            .unwrap();
        sleep(Duration::from_millis(40));
    }
    let expected = stock(&command);
    for (index, mut child) in children.into_iter().enumerate() {
        let is_stock = child.wait().unwrap().success()
            && fs::read(outputs.path().join(index.to_string())).unwrap() == expected;
        assert!(is_stock || index % 3 == 0, "process {index}");
    }
    cache.run(&[], &command);
    cache.run(JIT, &command);
    assert_eq!(cache.run(&[], &command).llvm, 0);
}

#[test]
fn a_program_may_fork_and_exit_while_code_is_compiled() {
    let cache = Cache::new();
    let forks = compile("forks.c", &llvm_flags(), cache.0.path());
    let command = [forks, program("aarch64-linux-musl")].map(|path| path.display().to_string());
    let served = cache.run(&[], &command);
    assert!(served.llvm > 0 && !cache.files().is_empty());
}

#[test]
fn where_code_cannot_run_auto_says_so_once_and_jit_stops() {
    let cache = Cache::new();
    let refusal = compile("no_exec.c", &["-shared", "-fPIC"], cache.0.path());
    let preload = ["env".into(), format!("LD_PRELOAD={}", refusal.display())];
    let command = [&preload[..], &llc(GISEL, &sample())].concat();
    let Served { jit, messages, .. } = cache.run(&[], &command);
    assert_eq!((jit, messages.matches("executable memory was refused").count()), (0, 1));
    let (output, _) = run_with(cache.matchjit(), JIT, &command);
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains("was refused"));
}

#[test]
fn a_damaged_library_is_linked_again() {
    let library = PathBuf::from(text(&output_of(matchjit().arg("link"))).trim());
    let cache = Cache(TempDir::new().unwrap());
    let libraries = cache.0.path().join("libraries");
    fs::create_dir(&libraries).unwrap();
    output_of(Command::new("cp").arg("-a").arg(library.parent().unwrap()).arg(&libraries));
    let copy = cache.0.path().join(library.strip_prefix(CACHE).unwrap());
    let command = llc(GISEL, &sample());
    assert_eq!(cache.run(&[], &command).messages, "");
    fs::File::options().write(true).open(&copy).unwrap().set_len(1 << 20).unwrap();
    assert!(cache.run(&[], &command).messages.contains("linking"));
    output_of(cache.matchjit().args(["cache", "clear"]));
    assert!(!copy.exists() && cache.files().is_empty());
}

#[test]
fn no_pass_changes_the_output() {
    let commands = [
        llc("-O0 -global-isel -global-isel-abort=2", &program("riscv64-linux-musl")),
        llc("-O0 -global-isel", &program("aarch64-linux-musl")),
    ];
    for (pass, command) in Pass::ALL.iter().zip(commands.iter().cycle()) {
        let flags = [JIT, &["--no-cache", "--without", &pass.to_string()]].concat().join(" ");
        assert_eq!(stock_bytes(matchjit(), &Vec::from_iter(flags.split(' ')), command).llvm, 0);
    }
    let flags = [JIT, &["--no-cache", "--without", "widen-calls,reuse-answers"]].concat();
    stock_bytes(matchjit(), &flags, &llc("-O0 -fast-isel=false", &program("x86_64-linux-musl")));
}

#[test]
fn code_is_named_for_perf_on_request() {
    let script = concat!(
        latest!("llc"),
        " -mtriple=msp430 -o /dev/null \"$0\" & wait; cat /tmp/perf-$!.map; rm /tmp/perf-$!.map"
    );
    let command = ["sh", "-c", script, &sample().display().to_string()].map(String::from);
    let (output, _) = run_with(matchjit(), &["--engine", "jit", "--perf-map"], &command);
    let map = text(&output.stdout);
    assert!(
        map.lines().count() > 1 && map.lines().all(|line| line.contains(" matchjit msp430/dag ")),
        "{map}"
    );
}
