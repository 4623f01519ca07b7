//! The same with the selector that `build.rs` has compiled.

use std::time::Instant;

use matchjit_yardstick::x64::{glue, random, target};

fn main() {
    let (function, mut code, clock) = (random::function(200, 1), Vec::new(), Instant::now());
    let selector = target::selector();
    glue::select(&selector, &function, &mut code);
    println!("{} {}", clock.elapsed().as_nanos(), code.len());
}
