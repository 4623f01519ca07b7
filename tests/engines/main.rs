//! Small tables on the built-in hosts, under the interpreter and every kind of compiled code.

mod assemble;
mod dag;
mod generated;
mod gisel;
mod gisel_refusals;
mod lint;

use matchjit_check::{Case, Engines, Mischief, Outcome};
use matchjit_jit::{Options, Scratch};
use matchjit_tables::Table;

/// What every engine does with a case. They must all do the same.
fn agreed<C: Case>(table: &assemble::Assembled, case: &C) -> Outcome<C::Ir> {
    let with = |change: fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        options
    };
    let variants = [
        Options::default(),
        Options::unoptimised(),
        with(|options| options.specialise = false),
        with(|options| options.skip_known_tests = false),
        with(|options| options.form_switches = false),
        with(|options| options.share_reads = false),
        // Every edge, however many blocks it leaves, then crosses from one function to another.
        with(|options| options.part_nodes = 1),
        with(|options| options.part_nodes = 3),
    ];
    let engines = Engines::new(Table::new(table.bytes.clone()).unwrap());
    let engines = variants.into_iter().fold(engines, |engines, options| {
        (engines.with_calls(options))
            .with_loads(options, Mischief::Grow)
            .with_loads(options, Mischief::Rewrite)
    });
    engines.compare(case, &mut Scratch::default()).unwrap_or_else(|found| panic!("{found:#?}"))
}
