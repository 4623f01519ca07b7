//! Hashes the sources that decide the result of `link`, so that a cached library is never stale.

use std::{fs, io};

use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

const SOURCES: [&str; 5] = ["src", "../cpp-host", "../cpp-probe", "../cmake-package", "../samples"];

fn main() -> io::Result<()> {
    let mut hash = Xxh3::new();
    for path in SOURCES {
        println!("cargo::rerun-if-changed={path}");
        for entry in WalkDir::new(path).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                hash.update(&fs::read(entry.path())?);
            }
        }
    }
    println!("cargo::rustc-env=MATCHJIT_SOURCES={:016x}", hash.digest());
    Ok(())
}
