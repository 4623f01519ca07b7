//! Prints the tables of `docs/performance.md`, and draws the README's chart.
//!
//! Arguments choose sections by name. Without any, all run.

mod chart;
mod inside;
mod instructions;
mod select;
mod series;
mod whole;

use matchjit_benches::{Builtin, Pipeline, TARGETS};
use matchjit_check::Model;
use matchjit_linker::Engine;
use matchjit_tables::{dag::Dag, gisel::Gisel};

use self::series::{alternate, geometric_mean, median};

const SECTIONS: &[(&str, fn())] = &[
    ("instructions", instructions::whole_sqlite),
    ("more-instructions", instructions::share_of_sqlite),
    ("selectors", || inside::selectors(9)),
    ("optimised", || drop(inside::executors(Pipeline::GiselOptimised, 3))),
    ("whole", || whole::processes(20)),
    ("short", || whole::short_processes(300)),
    ("passes", || inside::passes(3)),
    ("builtin", builtin),
    ("select", || select::sqlite_both_ways(3)),
    ("compiling", whole::compiling),
];

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let names: Vec<_> = SECTIONS.iter().map(|section| section.0).collect();
    assert!(chosen.iter().all(|name| names.contains(&&**name)), "the sections are {names:?}");
    for (name, run) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            run();
        }
    }
}

fn builtin() {
    println!("| table | `interp` | `jit` | speed-up |\n| --- | --- | --- | --- |");
    let gisel = TARGETS.map(|(target, _)| builtin_row::<Gisel>(&format!("{target}/gisel")));
    let dag = TARGETS.map(|(target, _)| builtin_row::<Dag>(&format!("{target}/dag")));
    println!("| geometric mean | | | **{:.1}x** |", geometric_mean(&[gisel, dag].concat()));
}

fn builtin_row<M: Model>(table: &str) -> f64 {
    let builtin = Builtin::<M>::new(table);
    let each = |engine| builtin.time(engine).as_nanos() as f64 / builtin.input_count() as f64;
    let times = alternate(7, 2, |way| each([Engine::Interp, Engine::Jit][way]));
    let [interp, jit] = [0, 1].map(|way| median(times[way].iter().copied()));
    println!("| `{table}` | {interp:.0} ns | {jit:.0} ns | {:.1}x |", interp / jit);
    interp / jit
}
