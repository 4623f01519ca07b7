//! Links the executable at a fixed address. `run` starts once for each command that it wraps, and would
//! otherwise relocate Cranelift's tables, which it never uses. The executable itself then has no
//! random address, though its libraries, heap and stack do.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-arg-bins=-no-pie");
}
