//! Hashes the sources that decide the result of `link`, so that a cached library is never stale.

use std::{fs, io, path::Path};

use xxhash_rust::xxh3::Xxh3;

const SOURCES: [&str; 5] = ["src", "../cpp-host", "../cpp-probe", "../cmake-package", "../samples"];

fn main() -> io::Result<()> {
    let mut hash = Xxh3::new();
    for path in SOURCES {
        println!("cargo::rerun-if-changed={path}");
        hash_tree(path.as_ref(), &mut hash)?;
    }
    println!("cargo::rustc-env=MATCHJIT_SOURCES={:016x}", hash.digest());
    Ok(())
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
