//! Hashes the sources that compiled code depends on, so that precompiled code from any other commit
//! is refused even if the version number is the same.

use std::{fs, io, path::Path};

use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

fn main() -> io::Result<()> {
    let mut hash = Xxh3::new();
    // A packaged crate has no others beside it, but then its version number says what they are.
    let directories = ["src", "../jit/src", "../engine/src", "../tables/src"].map(Path::new);
    for directory in directories.into_iter().filter(|directory| directory.exists()) {
        println!("cargo::rerun-if-changed={}", directory.display());
        for entry in WalkDir::new(directory).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                hash.update(&fs::read(path)?);
            }
        }
    }
    println!("cargo::rustc-env=MATCHJIT_SOURCE_HASH={:016x}", hash.digest());
    Ok(())
}
