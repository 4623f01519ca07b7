//! A process that selects one small function by hand, for the `startup` benchmark.

use matchjit_yardstick::{hand, ir::Out, random};

fn main() {
    let mut out = Out::default();
    hand::select(&random::function(200, 1), &mut out, true);
    println!("{:?}", out.code);
}
