//! Puts a dependency's static library into an executable, since `cargo install` keeps nothing else.
//!
//! This stands in for Cargo's artifact dependencies, which are not stable. A build script cannot do
//! it: it runs before the dependencies are built, and so would have to compile Cranelift a second time.
//!
//! This crate is not an interface: any release may change it.

use std::{env, fs, path::PathBuf};

use proc_macro::{Literal, TokenStream};
use xxhash_rust::xxh3::xxh3_64;

/// Higher levels take several times as long, and save less than a tenth.
const DEFLATE_LEVEL: u8 = 3;

/// `staticlib!(name)` is the `staticlib` of the dependency `name`, deflated, and a hash of it, as
/// `(&[u8], u64)`. The bytes are empty under `cargo check`, which builds no library.
#[proc_macro]
pub fn staticlib(name: TokenStream) -> TokenStream {
    // Cargo gives rustc `--extern name=…/libname-HASH.rlib`, and builds the `.a` beside that file.
    let prefix = format!("{name}=");
    let rlib =
        env::args().find_map(|argument| Some(PathBuf::from(argument.strip_prefix(&prefix)?)));
    let (bytes, hash) = match rlib.filter(|path| path.extension() == Some("rlib".as_ref())) {
        Some(rlib) => {
            let path = rlib.with_extension("a");
            let archive =
                fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            (miniz_oxide::deflate::compress_to_vec(&archive, DEFLATE_LEVEL), xxh3_64(&archive))
        }
        None => (Vec::new(), 0),
    };
    format!("({}, {hash})", Literal::byte_string(&bytes))
        .parse()
        .expect("it is a tuple of literals")
}
