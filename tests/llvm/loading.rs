//! Which processes get the hooked library, and that all others run as they would without it.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use matchjit_corpus::{LLC, config, latest, output_of};
use matchjit_tables::Release;
use tempfile::TempDir;

use crate::{
    command_line::refusal,
    fixtures::*,
    oracle::{matchjit, run, run_with, text},
};

const SONAME: &str = "libLLVM.so.22.1";
const ALIAS: &str = concat!(latest!("libLLVM"), ".so");

/// A shell that runs `program`, and then compiles the sample.
fn before_llc(program: &[String]) -> Vec<String> {
    let script = format!("\"$@\" && {}", llc(DAG, &sample()).join(" "));
    [&words("sh".as_ref(), &["-c", &script, "sh"]), program].concat()
}

/// The linker's flag for a `DT_RPATH`, or else for a `DT_RUNPATH`.
fn search_path(directory: &str, is_rpath: bool) -> String {
    format!("-Wl,--{}-new-dtags,-rpath,{directory}", if is_rpath { "disable" } else { "enable" })
}

#[test]
fn children_that_have_nothing_to_do_with_llvm_notice_nothing() {
    let (cache, directory) = (Cache::new(), TempDir::new().unwrap());
    let large_tls =
        compile("hello.c", &["-DTLS_BYTES=100000", "-shared", "-fPIC"], directory.path());
    let large_tls = ["-Wl,--no-as-needed", large_tls.to_str().unwrap()];
    let mut kinds = vec![&["-fsanitize=thread"][..], &["-fsanitize=leak"], &large_tls];
    if cfg!(target_arch = "x86_64") {
        kinds.push(&["-m32"]);
    }
    let assert_unnoticed = |child: Vec<String>| {
        assert_eq!(cache.run(JIT, &before_llc(&child)).messages, "", "{child:?}");
    };
    for flags in kinds {
        assert_unnoticed(words(&compile("hello.c", flags, cache.0.path()), &[]));
    }
    assert_unnoticed(words("rustc".as_ref(), &["--version"]));
}

/// The lines that `opener.c` prints, under `auto`.
fn opened(cache: &Cache, flags: &[String], steps: &[&str]) -> Vec<String> {
    let directory = TempDir::new().unwrap();
    let mut run = cache.matchjit();
    run.arg("run").arg(compile("opener.c", flags, directory.path())).args(steps);
    text(&output_of(&mut run)).lines().map(String::from).collect()
}

fn is_hooked(line: &str) -> bool {
    line.contains("/libraries/")
}

#[test]
fn llvm_is_loaded_once_by_all_of_its_names_even_after_a_change_of_title() {
    let (cache, libraries) = (Cache::new(), config(Release::LATEST, "--libdir"));
    let path = format!("{libraries}/{SONAME}");
    let linked = [vec!["-Wl,--no-as-needed".into()], llvm_flags()].concat();
    // The last needs the audit module.
    let audited = [linked.clone(), vec![search_path(&libraries, true)]].concat();
    for flags in [Vec::new(), linked, audited] {
        for [first, second] in [[SONAME, ALIAS], [ALIAS, SONAME]] {
            let lines = opened(&cache, &flags, &["title", first, second, &path]);
            assert!(is_hooked(&lines[0]) && lines == [&*lines[0]; 3], "{flags:?}: {lines:?}");
        }
    }
}

#[test]
fn a_process_that_may_not_read_the_cache_gets_the_stock_library() {
    let rpath = search_path(&config(Release::LATEST, "--libdir"), true);
    for flags in [Vec::new(), vec![rpath]] {
        let cache = Cache::new();
        let lines = opened(&cache, &flags, &["drop", SONAME]);
        fs::set_permissions(cache.0.path(), Permissions::from_mode(0o700)).unwrap();
        assert!(lines.len() == 1 && !is_hooked(&lines[0]), "{lines:?}");
    }
}

/// A program that needs its own `libLLVM`, which has one of the names of the installed one.
fn with_own_llvm(directory: &Path, name: &str, is_rpath: bool) -> PathBuf {
    let flags = ["-DLIBRARY", "-shared", "-fPIC", &format!("-Wl,-soname,{name}")];
    let library = directory.join(name);
    fs::rename(compile("own_llvm.c", &flags, directory), &library).unwrap();
    let search_path = search_path(directory.to_str().unwrap(), is_rpath);
    compile("own_llvm.c", &[library.to_str().unwrap(), &search_path, "-Wl,-z,now"], directory)
}

#[test]
fn a_program_keeps_its_own_build_of_llvm() {
    for is_rpath in [false, true] {
        let cache = Cache::new();
        let program = words(&with_own_llvm(cache.0.path(), SONAME, is_rpath), &[]);
        let (output, _) = run("auto", &program);
        assert_eq!((output.status.code(), &*text(&output.stdout)), (Some(0), "private build\n"));
        assert_eq!(text(&output.stderr).matches("has its own").count(), 1, "{output:?}");
        let message = refusal(matchjit().args(["run", "--engine=jit"]).args(&program));
        assert!(message.contains("which is not the build in use"), "{message}");
        // The same holds for a child, beside another that gets the hooked library.
        assert_eq!(cache.run(JIT, &before_llc(&program)).llvm, 0);
    }
}

#[test]
fn so_does_one_that_uses_another_name_or_is_started_through_the_loader() {
    let cache = Cache::new();
    let program = with_own_llvm(cache.0.path(), ALIAS, false);
    let libraries = text(&output_of(Command::new("ldd").arg(&program)));
    let loader = libraries.split_whitespace().find(|word| word.contains("/ld-")).unwrap();
    for command in [words(&program, &[]), words(loader.as_ref(), &[program.to_str().unwrap()])] {
        assert!(cache.run(JIT, &before_llc(&command)).messages.contains("and kept it"));
    }
}

#[test]
fn the_audit_module_serves_children_that_have_their_own_path() {
    let cache = Cache::new();
    let path = format!("LD_LIBRARY_PATH={}", config(Release::LATEST, "--libdir"));
    let command = [words("env".as_ref(), &[&path]), llc(DAG, &sample())].concat();
    let message = refusal(matchjit().args(["run", "--engine=jit"]).args(&command));
    assert!(message.contains("needs `run --audit`"), "{message}");
    let audit = ["--audit", "--engine=jit"];
    assert_eq!(cache.run(&audit, &command).llvm, 0);
    // This one has too much static TLS for any audit module.
    let sanitized = compile("hello.c", &["-fsanitize=thread"], cache.0.path());
    assert_eq!(cache.run(&audit, &before_llc(&words(&sanitized, &[]))).messages, "");
}

#[test]
fn a_program_that_opens_its_own_llvm_late_is_told_of_the_audit_module() {
    let directory = TempDir::new().unwrap();
    with_own_llvm(directory.path(), SONAME, false);
    let opener = compile("opener.c", &[search_path("$ORIGIN", false)], directory.path());
    let command = before_llc(&words(&opener, &[SONAME]));
    assert!(text(&run("auto", &command).0.stderr).contains("`run --audit` leaves it its own"));
    let (output, _) = run_with(matchjit(), &["--audit"], &command);
    let own = directory.path().join(SONAME);
    assert!(text(&output.stdout).contains(own.to_str().unwrap()), "{output:?}");
}

#[test]
fn a_plain_run_becomes_a_program_that_links_llvm() {
    let mut command = linked();
    command.args(["run", "--", LLC]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let child = command.spawn().unwrap();
    let maps = || fs::read_to_string(format!("/proc/{}/maps", child.id())).unwrap();
    wait_until(|| maps().lines().any(|line| line.ends_with(SONAME) && is_hooked(line)));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && text(&output.stdout).contains(".file"), "{output:?}");
}

#[test]
fn a_type_has_one_type_info_in_the_program_and_the_library() {
    let (cache, directory) = (Cache::new(), TempDir::new().unwrap());
    // Such a program has its own copy of the library's data.
    let flags = [llvm_flags(), vec!["-fno-pic".into(), "-no-pie".into()]].concat();
    let program = compile("type_info.cpp", &flags, directory.path());
    assert_eq!(cache.run(JIT, &before_llc(&words(&program, &[]))).messages, "");
}

#[test]
fn runs_can_be_nested() {
    let directory = TempDir::new().unwrap();
    let (command, inner_stats) = (llc(DAG, &sample()), directory.path().join("stats.json"));
    let alone = stock_bytes(matchjit(), JIT, &command).jit;
    for flags in [&[][..], &["--engine=jit"], &["--stats", inner_stats.to_str().unwrap()]] {
        let inner = words(matchjit().get_program().as_ref(), &[&["run"], flags].concat());
        let (output, stats) = run("jit", &[inner, command.clone()].concat());
        assert!(output.status.success() && output.stderr.is_empty(), "{flags:?}: {output:?}");
        assert_eq!(stats.iter().map(|table| table.calls.jit).sum::<u64>(), alone, "{flags:?}");
    }
    assert!(fs::read_to_string(inner_stats).unwrap().contains(&format!("\"jit\": {alone}")));
}

#[test]
fn the_cache_may_be_cleared_during_a_build() {
    let library = PathBuf::from(text(&output_of(matchjit().arg("link"))).trim());
    let cache = Cache(TempDir::new().unwrap());
    let libraries = cache.0.path().join("libraries");
    fs::create_dir(&libraries).unwrap();
    output_of(Command::new("cp").arg("-a").arg(library.parent().unwrap()).arg(&libraries));
    let clear = words(matchjit().get_program().as_ref(), &["cache", "clear"]);
    let (output, _) = run_with(cache.matchjit(), &[], &before_llc(&clear));
    assert!(output.status.success() && output.stdout == stock(&llc(DAG, &sample())));
    let messages = text(&output.stderr);
    assert!(messages.contains("was removed from the cache") && !messages.contains("ld.so"));
}

#[test]
fn the_cause_is_given_when_no_process_loads_the_library() {
    let directory = TempDir::new().unwrap();
    let answer = |options| text(&output_of(Command::new(latest!("llvm-config")).args(options)));
    let flags = answer(["--ldflags", "--link-static", "--libs", "--system-libs", "core"]);
    let flags = format!("-uLLVMContextCreate -Wl,--as-needed {flags} -lstdc++ -lm");
    let flags =
        flags.split_whitespace().filter(|flag| !flag.contains("z3") && !flag.contains("xml"));
    let with_static_llvm = compile("hello.c", &Vec::from_iter(flags), directory.path());
    let sysroot = text(&output_of(Command::new("rustc").args(["--print", "sysroot"])));
    let rustc = Path::new(sysroot.trim()).join("bin/rustc");
    for (command, cause) in [
        (words("true".as_ref(), &[]), "compiled nothing with this LLVM"),
        (words("false".as_ref(), &[]), "the command failed first, with exit status: 1"),
        (words(&with_static_llvm, &[]), "links LLVM statically"),
        (words(&rustc, &["--version"]), "its own"),
    ] {
        let message = refusal(matchjit().args(["run", "--engine=jit", "--"]).args(&command));
        assert!(message.contains(cause), "{message}");
        assert_eq!(message.contains("--static"), cause.contains("statically"), "{message}");
    }
}
