//! A process that selects one small function by hand, for the `startup` benchmark. It prints how many
//! nanoseconds that took, and how many machine instructions it gave.

use std::time::Instant;

use matchjit_yardstick::x64::{hand, out::Out, random};

fn main() {
    let (function, mut out, clock) = (random::function(200, 1), Out::default(), Instant::now());
    hand::select(&function, &mut out);
    println!("{} {}", clock.elapsed().as_nanos(), out.code.len());
}
