//! Links the executable at a fixed address. `run` starts once for each command that it wraps, and would
//! otherwise spend a third of its time relocating Cranelift's tables, which it never uses.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-arg-bins=-no-pie");
}
