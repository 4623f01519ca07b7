//! Caches and temporary directories that cannot be used, and links that cannot be finished.

use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader},
    os::unix::{
        fs::symlink,
        process::{CommandExt, ExitStatusExt},
    },
    path::Path,
    process::{Command, Stdio},
    thread,
};

use matchjit_corpus::{config, latest, output_of};
use matchjit_tables::Release;
use tempfile::TempDir;

use crate::{
    command_line::{refusal, write_llvm_config},
    fixtures::*,
    oracle::{CACHE, matchjit, text},
};

/// `matchjit`, in a mount namespace of its own where `directory/mount` is a tmpfs with `options`.
fn with_tmpfs(directory: &Path, options: &str) -> Command {
    let script = "mkdir \"$0\" && mount -t tmpfs -o $1 tmpfs \"$0\" && shift && exec \"$@\"";
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-c", script]);
    command.arg(directory.join("mount")).arg(options).arg(matchjit().get_program());
    command.env("MATCHJIT_CACHE_DIR", CACHE);
    command
}

/// The size of all files below a directory.
fn bytes_in(directory: &Path) -> u64 {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(about) if about.is_file() => about.len(),
        _ => bytes_in(&entry.path()),
    };
    entries.map(size).sum()
}

#[test]
fn a_cache_that_cannot_hold_a_library_is_named_before_any_link() {
    for (options, cause) in [("noexec", "mounted noexec"), ("size=1m", "is full")] {
        let (directory, command) = (TempDir::new().unwrap(), llc(DAG, &sample()));
        let mut run = with_tmpfs(directory.path(), options);
        run.env("MATCHJIT_CACHE_DIR", directory.path().join("mount"));
        let output = run.arg("run").args(&command).output().unwrap();
        let messages = text(&output.stderr);
        assert!(output.status.success() && output.stdout == stock(&command), "{messages}");
        assert!(messages.contains(cause) && !messages.contains("linking"), "{messages}");
    }
}

#[test]
fn a_path_may_have_what_the_loader_takes_for_a_separator() {
    let (cache, mut run) = (Cache::new(), matchjit());
    let odd = cache.0.path().join("a:b;$LIB");
    symlink(cache.0.path(), &odd).unwrap();
    run.env("MATCHJIT_CACHE_DIR", &odd);
    assert_eq!(stock_bytes(run, JIT, &llc(DAG, &sample())).llvm, 0);
}

#[test]
fn without_a_usable_tmpdir_auto_steps_aside_and_the_others_fail() {
    let (odd, llc) = (TempDir::with_prefix("a:b").unwrap(), llc(DAG, &sample()));
    linked();
    for directory in ["/no/such/directory", "/dev/null", "/proc", odd.path().to_str().unwrap()] {
        for (engine, status) in [("auto", 0), ("jit", 2)] {
            let mut run = matchjit();
            run.env("TMPDIR", directory).args(["run", "--engine", engine, "--", "env"]);
            let output = run.args(&llc).output().unwrap();
            assert!(text(&output.stderr).contains("set TMPDIR"), "{directory}: {output:?}");
            assert_eq!(
                (output.status.code(), output.stdout == stock(&llc)),
                (Some(status), status == 0)
            );
        }
    }
}

#[test]
fn a_full_disk_costs_the_statistics_and_nothing_else() {
    let directory = TempDir::new().unwrap();
    let (llc, stats) = (llc(DAG, &sample()), directory.path().join("stats.json"));
    linked();
    let mut run = with_tmpfs(directory.path(), "size=2m");
    // The disk fills up after the launcher has made its directory there.
    let fill = "cat /dev/zero >$TMPDIR/filler 2>/dev/null; exec \"$@\"";
    run.env("TMPDIR", directory.path().join("mount")).arg("run").arg("--stats").arg(stats);
    let output = run.args(["--", "sh", "-c", fill, "sh"]).args(&llc).output().unwrap();
    assert!(output.status.success() && output.stdout == stock(&llc), "{output:?}");
    assert!(text(&output.stderr).contains("statistics cannot be kept"), "{output:?}");
}

#[test]
fn an_interrupted_link_leaves_nothing() {
    let (cache, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut link = matchjit();
    link.env("MATCHJIT_CACHE_DIR", cache.path()).env("TMPDIR", temporary.path()).arg("link");
    let mut link = link.process_group(0).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| bytes_in(cache.path()) >= 1 << 20);
    // A shell makes its background jobs ignore SIGINT, and the tests may be one.
    output_of(Command::new("sh").args(["-c", &format!("kill -TERM -{}", link.id())]));
    assert_eq!(link.wait().unwrap().signal(), Some(15));
    assert_eq!((bytes_in(cache.path()), bytes_in(temporary.path())), (0, 0));
}

#[test]
fn a_missing_library_is_named_with_its_package_before_the_link() {
    let directory = TempDir::new().unwrap();
    let libraries = directory.path().join("lib");
    fs::create_dir(&libraries).unwrap();
    for entry in fs::read_dir(config(Release::LATEST, "--libdir")).unwrap().flatten() {
        if !entry.file_name().to_string_lossy().contains("Polly") {
            symlink(entry.path(), libraries.join(entry.file_name())).unwrap();
        }
    }
    let without_polly = directory.path().join("llvm-config");
    write_llvm_config(&without_polly, "--libdir", libraries.to_str().unwrap());
    let mut link = matchjit();
    link.env("MATCHJIT_CACHE_DIR", directory.path()).args(["link", "--llvm-config"]);
    let message = refusal(link.arg(without_polly));
    assert!(
        message.contains(concat!(latest!("libpolly"), "-dev")) && !message.contains("compiling"),
        "{message}"
    );
}

#[test]
fn a_bad_setting_is_one_message_and_under_auto_no_failure() {
    let command = llc(DAG, &sample());
    for name in ["MATCHJIT_CODE_LIMIT_MB", "MATCHJIT_CODE_CACHE", "MATCHJIT_WITHOUT"] {
        let output = linked().env(name, "1G").arg("run").args(&command).output().unwrap();
        assert!(output.status.success() && output.stdout == stock(&command), "{output:?}");
        let message =
            refusal(linked().env(name, "1G").args(["run", "--engine=jit"]).args(&command));
        assert!(message.contains(name) && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn a_command_starts_as_it_would_from_a_shell() {
    let directory = TempDir::new().unwrap();
    let script = directory.path().join("without-interpreter");
    let write = "echo 'grep SigIgn /proc/$$/status; exit 7' >\"$0\"; chmod +x \"$0\"";
    output_of(Command::new("sh").args(["-c", write]).arg(&script));
    let launcher = linked();
    let status = ["grep", "SigIgn", "/proc/self/status"].map(OsStr::new);
    for (command, code) in [(&[script.as_os_str()][..], 7), (&status, 0)] {
        let [direct, launched] =
            [&[][..], &[launcher.get_program(), "run".as_ref()]].map(|prefix| {
                let mut env = Command::new("env");
                env.env("MATCHJIT_CACHE_DIR", CACHE).arg("--ignore-signal=PIPE,CHLD");
                let output = env.args(prefix).args(command).output().unwrap();
                (output.status.code(), text(&output.stdout))
            });
        assert_eq!((launched.0, &launched), (Some(code), &direct));
    }
}

#[test]
fn a_command_ends_with_its_launcher() {
    let mut run = linked();
    run.args(["run", "--", "sh", "-c", "echo started; exec sleep 600"]).stdout(Stdio::piped());
    let mut run = run.spawn().unwrap();
    let mut output = BufReader::new(run.stdout.take().unwrap());
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    run.kill().unwrap();
    run.wait().unwrap();
    // The pipe ends only when the command does.
    let reader = thread::spawn(move || output.read_line(&mut line).unwrap());
    wait_until(|| reader.is_finished());
}
