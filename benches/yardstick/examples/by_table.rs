//! A process whose table was parsed at build time, as `matchjit-build` does it.

mod one_function;

fn main() {
    let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/a64.gisel"));
    one_function::select(&matchjit::Inc::from_build_script(bytes));
}
