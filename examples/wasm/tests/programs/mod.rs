//! C libraries that others wrote, built as WebAssembly without imports. Each exports `run(size)`, which gives a checksum.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    process::Command,
};

use matchjit_corpus::{CLANG, crate_directory, kept, output_of};

pub struct Program {
    pub name: &'static str,
    /// The crate that has the sources, their directory in it, and their names.
    sources: Option<(&'static str, &'static str, &'static str)>,
    flags: &'static str,
}

/// The last takes a minute to build.
pub const ALL: [Program; 5] = [
    Program {
        name: "zlib",
        sources: Some((
            "libz-sys",
            "src/zlib",
            "adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil",
        )),
        flags: "",
    },
    Program {
        name: "lz4",
        sources: Some(("lz4-sys", "liblz4/lib", "lz4 lz4hc xxhash")),
        flags: "",
    },
    Program {
        name: "bzip2",
        sources: Some((
            "bzip2-sys",
            "bzip2-1.0.8",
            "blocksort bzlib compress crctable decompress huffman randtable",
        )),
        flags: "-DBZ_NO_STDIO",
    },
    Program { name: "libm", sources: None, flags: "" },
    Program {
        name: "sqlite",
        sources: Some(("libsqlite3-sys", "sqlite3", "sqlite3")),
        flags: "-DSQLITE_OS_OTHER -DSQLITE_THREADSAFE=0 -DSQLITE_TEMP_STORE=3 -DSQLITE_OMIT_DATETIME_FUNCS",
    },
];

impl Program {
    pub fn file(&self) -> std::path::PathBuf {
        let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
        let driver = own.join(self.name).with_extension("c");
        let mut hasher = DefaultHasher::new();
        ([&driver, &own.join("input.h")].map(|file| std::fs::read(file).unwrap()), self.flags)
            .hash(&mut hasher);
        kept(&format!("{}-{:x}.wasm", self.name, hasher.finish()), || {
            let mut clang = Command::new(CLANG);
            clang.args([
                "--target=wasm32",
                "-O2",
                "-w",
                "-o-",
                "-nostdlib",
                "-D__wasi__",
                "-isystem/usr/include/wasm32-wasi",
            ]);
            clang
                .args(["-Wl,--no-entry,--strip-all,--export=run,-z,stack-size=1048576"])
                .args(self.flags.split_whitespace())
                .arg(&driver);
            if let Some((package, directory, names)) = self.sources {
                let directory = crate_directory(package).join(directory);
                clang
                    .arg("-I")
                    .arg(&directory)
                    .args(names.split(' ').map(|name| directory.join(name).with_extension("c")));
            }
            let arithmetic = "/usr/lib/llvm-22/lib/clang/22/lib/wasi/libclang_rt.builtins-wasm32.a";
            output_of(clang.args(["/usr/lib/wasm32-wasi/libc.a", arithmetic]))
        })
    }
}
