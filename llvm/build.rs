//! Builds the run-time library, so that it can be embedded: `cargo install` keeps only executables.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use xxhash_rust::xxh3::Xxh3;

/// What the run-time library is built from.
const RUNTIME_SOURCES: [&str; 6] =
    ["../tables", "../engine", "../jit", "protocol", "runtime", "../Cargo.lock"];
/// What else decides the result of `link`.
const LINK_SOURCES: [&str; 4] = ["host", "package", "samples", "src"];

fn main() -> io::Result<()> {
    for path in RUNTIME_SOURCES.iter().chain(&LINK_SOURCES) {
        println!("cargo::rerun-if-changed={path}");
    }
    let runtime = build_runtime()?;
    let mut hash = Xxh3::new();
    for path in LINK_SOURCES.iter().map(Path::new).chain([&*runtime]) {
        hash_tree(path, &mut hash)?;
    }
    println!("cargo::rustc-env=MATCHJIT_RUNTIME={}", runtime.display());
    println!("cargo::rustc-env=MATCHJIT_BUILD={:016x}", hash.digest());
    Ok(())
}

fn variable(name: &str) -> io::Result<PathBuf> {
    env::var_os(name).map(PathBuf::from).ok_or_else(|| io::Error::other(format!("no {name}")))
}

/// Always an optimised build, in a directory that all profiles share.
fn build_runtime() -> io::Result<PathBuf> {
    let (out, target) = (variable("OUT_DIR")?, variable("TARGET")?);
    // The output directory is `<target>/<profile>/build/<package>/out`.
    let directory = out.ancestors().nth(4).unwrap_or(&out).join("runtime");
    let status = Command::new(variable("CARGO")?)
        .args(["rustc", "--release", "--package", "matchjit-runtime", "--target"])
        .arg(&target)
        .arg("--target-dir")
        .arg(&directory)
        // With full RELRO, rustc sends each call of the C++ host through the offset table.
        .args(["--", "-Crelro-level=partial"])
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("CARGO_BUILD_BUILD_DIR")
        .status()?;
    if !status.success() {
        return Err(io::Error::other("the run-time library did not build"));
    }
    Ok(directory.join(target).join("release/libmatchjit_runtime.a"))
}

fn hash_tree(path: &Path, hash: &mut Xxh3) -> io::Result<()> {
    if path.is_file() {
        hash.update(&fs::read(path)?);
        return Ok(());
    }
    let children = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut children = children.collect::<io::Result<Vec<_>>>()?;
    children.sort();
    children.iter().try_for_each(|child| hash_tree(child, hash))
}
