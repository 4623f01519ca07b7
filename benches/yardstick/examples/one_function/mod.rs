//! Selects one small function with matchjit, for the `startup` benchmark.
//!
//! The process's argument is `jit`, `tiered`, `interp`, or the file of a precompiled selector.

use matchjit::{Engine, Inc};
use matchjit_yardstick::{random, records};

pub fn select(inc: &Inc) {
    let (builder, bytes) = (records::builder(inc, true), &mut Vec::new());
    let builder = match &*std::env::args().nth(1).unwrap() {
        "jit" => builder.engine(Engine::Jit),
        "tiered" => builder.engine(Engine::Tiered),
        "interp" => builder.engine(Engine::Interp),
        file => {
            *bytes = std::fs::read(file).unwrap();
            // SAFETY: the benchmark has just written the file.
            unsafe { builder.precompiled(bytes) }
        }
    };
    let (selector, mut code) = (builder.build().unwrap(), Vec::new());
    records::select(&selector, &random::function(200, 1), &mut code);
    println!("{code:?}");
}
