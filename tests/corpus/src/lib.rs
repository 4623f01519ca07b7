//! Real programs as LLVM bitcode. Each is made on first use, and kept in Cargo's target directory.
//!
//! Every function panics if a tool or a package is missing, so that no test can pass without it.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use matchjit_tables::Release;
use serde_json::Value;

/// Debian's name for a tool of the latest release.
#[macro_export]
macro_rules! latest {
    ($tool:literal) => {
        concat!($tool, "-22")
    };
}
/// The latest `llc`.
pub const LLC: &str = latest!("llc");
/// The latest `clang`.
pub const CLANG: &str = latest!("clang");

const FROM_DEBIAN: [Release; 2] = [Release::Llvm19, Release::Llvm22];
/// Names the directory that has the other releases, each under its number.
const RELEASES_VARIABLE: &str = "MATCHJIT_TEST_RELEASES";

/// The functions of SQLite in [`Cut::Share`], as `llvm-extract --rfunc` takes them.
pub const SQLITE_SHARE: &str = "^(sqlite3(Btree[C-I]|Vdbe(Mem|Serial|Record)|Ato|Fp|Str|Hash|Utf|_str_)|\
    compute|kahan|wal(Checksum|Frame|Index)|balance|json(Append|b)|percent|dekker|.*Func$)";

/// Makes clang use musl's headers, which suit most targets well enough for compiling SQLite.
pub static PORTABLE_HEADERS: LazyLock<[String; 3]> = LazyLock::new(|| {
    let headers = format!("-isystem/usr/include/{}-linux-musl", std::env::consts::ARCH);
    ["-nostdlibinc".into(), headers, "-w".into()]
});

static METADATA: LazyLock<Value> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR")).args(["metadata", "--format-version=1"]);
    serde_json::from_slice(&output_of(&mut cargo)).expect("cargo prints JSON")
});

/// How much of a program is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// All of it.
    Whole,
    /// About a tenth of its functions.
    Share,
}

/// How a program is prepared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// As `clang -O0` writes it.
    Unoptimised,
    /// As `clang -O2` writes it, before any pass has run.
    Optimisable,
    /// Optimised without vectors, on which some of LLVM's GlobalISel legalisers never end.
    Scalar,
    /// Optimised in full.
    Vectorised,
}

/// The standard output of a command that must succeed.
pub fn output_of(command: &mut Command) -> Vec<u8> {
    let output = command.output();
    let output = output.unwrap_or_else(|e| panic!("{command:?}: {e}; `./test` installs the tools"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// A directory for files that outlive a run.
pub fn directory() -> PathBuf {
    let target = METADATA["target_directory"].as_str().expect("cargo names its target directory");
    let directory = Path::new(target).join("corpus");
    fs::create_dir_all(&directory).expect("the target directory is writable");
    directory
}

/// The file `name`, which `make` is given the contents of if it does not exist yet.
pub fn kept(name: &str, make: impl FnOnce() -> Vec<u8>) -> PathBuf {
    let path = directory().join(name);
    let lock = fs::File::create(path.with_added_extension("lock")).expect("a lock file");
    lock.lock().expect("the lock");
    if !path.exists() {
        let file = tempfile::NamedTempFile::new_in(directory()).expect("a temporary file");
        fs::write(&file, make()).expect("room for the file");
        file.persist(&path).expect("the file's place");
    }
    path
}

/// The root of the checkout.
pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Whether `./test --releases` has installed those that Debian lacks.
pub fn has_all_releases() -> bool {
    std::env::var_os(RELEASES_VARIABLE).is_some()
}

/// The releases under test, the oldest first.
pub fn releases() -> Vec<Release> {
    if has_all_releases() { Release::ALL.into() } else { FROM_DEBIAN.into() }
}

/// One of a release's programs.
pub fn tool(release: Release, name: &str) -> PathBuf {
    let prefix: PathBuf = if FROM_DEBIAN.contains(&release) {
        format!("/usr/lib/llvm-{}", release.number()).into()
    } else {
        let all = std::env::var_os(RELEASES_VARIABLE).expect("`./test --releases` installs it");
        Path::new(&all).join(release.number().to_string())
    };
    prefix.join("bin").join(name)
}

/// One line of a release's `llvm-config`.
pub fn config(release: Release, option: &str) -> String {
    let answer = output_of(Command::new(tool(release, "llvm-config")).arg(option));
    String::from_utf8_lossy(&answer).trim().to_owned()
}

/// What the latest `llvm-tblgen` makes of one of the checkout's files.
pub fn table_gen(source: &str, flags: &[&str]) -> String {
    table_gen_of(Release::LATEST, source, flags)
}

/// The same for any release. The file can test for a macro such as `LLVM_22`.
pub fn table_gen_of(release: Release, source: &str, flags: &[&str]) -> String {
    let mut tblgen = Command::new(tool(release, "llvm-tblgen"));
    tblgen.args(flags).arg("-I").arg(config(release, "--includedir"));
    tblgen.arg(format!("-DLLVM_{}", release.number()));
    String::from_utf8_lossy(&output_of(tblgen.arg(repository().join(source)))).into_owned()
}

/// SQLite's amalgamation.
pub fn sqlite_source() -> PathBuf {
    crate_directory("libsqlite3-sys").join("sqlite3/sqlite3.c")
}

/// Where the sources of one of our dependencies are.
pub fn crate_directory(name: &str) -> PathBuf {
    let packages = METADATA["packages"].as_array().into_iter().flatten();
    let mut manifests = packages.filter(|package| package["name"] == name);
    let manifest = manifests.find_map(|package| package["manifest_path"].as_str());
    Path::new(manifest.expect("the crate is a dependency")).with_file_name("")
}

/// Debian's `rustc`, which loads the installed LLVM.
pub fn debian_rustc() -> PathBuf {
    let rustc = repository().join("target/rustc-web/rustc");
    assert!(rustc.exists(), "there is no {}; `./test` unpacks it", rustc.display());
    rustc
}

/// SQLite for a target triple. `flags` go to clang.
pub fn sqlite(triple: &str, flags: &[&str], cut: Cut, level: Level) -> PathBuf {
    sqlite_of(Release::LATEST, triple, flags, cut, level)
}

/// The same as bitcode that `release` can read. Debian's tools make it, so an older release gets 19's.
pub fn sqlite_of(
    release: Release,
    triple: &str,
    flags: &[&str],
    cut: Cut,
    level: Level,
) -> PathBuf {
    let maker = if release == Release::LATEST { release } else { Release::Llvm19 };
    let name =
        |stage: &str| format!("sqlite-{}-{triple}{}-{stage}.bc", maker.number(), flags.concat());
    let front_end = if level == Level::Unoptimised { "-O0" } else { "-O2" };
    let mut input = kept(&name(front_end), || {
        let mut clang = Command::new(tool(maker, "clang"));
        clang.arg(format!("--target={triple}")).args(flags).args(&*PORTABLE_HEADERS);
        clang.args([front_end, "-Xclang", "-disable-llvm-passes", "-c", "-emit-llvm", "-o-"]);
        output_of(clang.arg(sqlite_source()))
    });
    if cut == Cut::Share {
        input =
            kept(&name(&format!("Share{front_end}")), || extract(maker, &input, SQLITE_SHARE, &[]));
    }
    if matches!(level, Level::Unoptimised | Level::Optimisable) {
        return input;
    }
    kept(&name(&format!("{cut:?}-{level:?}")), || {
        let vectors = ["loops", "slp"]
            .map(|kind| format!("-vectorize-{kind}={}", level == Level::Vectorised));
        output_of(Command::new(tool(maker, "opt")).args(["-O2", "-o=-"]).args(vectors).arg(input))
    })
}

/// Mathematical functions from one of libclc's files. Whole files crash `llc`.
pub fn libclc(file: &str) -> PathBuf {
    const SHARE: &str = "^_Z[0-9]+(cos|tan|log|pow|cbrt|erf|clz|mad_sat)(f|i|j|Dv4_f|Dv4_i)";
    let library = Path::new("/usr/lib/clc").join(file);
    kept(&format!("libclc-{file}"), || {
        extract(Release::LATEST, &library, SHARE, &["--recursive", "--rglob=.*"])
    })
}

/// The functions whose names match a regular expression.
pub fn extract(release: Release, bitcode: &Path, functions: &str, flags: &[&str]) -> Vec<u8> {
    let mut extract = Command::new(tool(release, "llvm-extract"));
    extract.args(flags).args(["-o=-", "--rfunc", functions]);
    output_of(extract.arg(bitcode))
}
