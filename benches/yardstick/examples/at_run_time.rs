//! The same with a selector that is built at run time. The argument is `jit`, `tiered` or `interp`.

use std::time::Instant;

use matchjit::Engine;
use matchjit_yardstick::x64::{glue, random, target};

fn main() {
    let engine = match &*std::env::args().nth(1).unwrap() {
        "jit" => Engine::Jit,
        "tiered" => Engine::Tiered,
        _ => Engine::Interp,
    };
    let (function, mut code, clock) = (random::function(200, 1), Vec::new(), Instant::now());
    let selector = target::builder(&target::gisel()).engine(engine).build().unwrap();
    glue::select(&selector, &function, &mut code);
    println!("{} {}", clock.elapsed().as_nanos(), code.len());
}
