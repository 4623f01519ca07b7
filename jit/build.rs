//! Hashes the sources that compiled code depends on, so that precompiled code from any other commit
//! is refused even if the version number is the same.

use std::{fs, io, path::Path};

use xxhash_rust::xxh3::Xxh3;

fn main() -> io::Result<()> {
    let mut hash = Xxh3::new();
    // A packaged crate has no others beside it, but then its version number says what they are.
    for directory in ["src", "../engine/src", "../tables/src"].map(Path::new) {
        if directory.exists() {
            println!("cargo::rerun-if-changed={}", directory.display());
            add(directory, &mut hash)?;
        }
    }
    println!("cargo::rustc-env=MATCHJIT_SOURCE_HASH={:016x}", hash.digest());
    Ok(())
}

fn add(directory: &Path, hash: &mut Xxh3) -> io::Result<()> {
    let paths = fs::read_dir(directory)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<_> = paths.collect::<io::Result<_>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            add(&path, hash)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            hash.update(&fs::read(path)?);
        }
    }
    Ok(())
}
