//! Small tables on the built-in hosts, under the interpreter and every kind of compiled code.

mod assemble;
mod dag;
mod generated;
mod gisel;
mod gisel_refusals;
mod lint;
mod passes;
mod replays;

use matchjit_check::{Case, Engines, Mutation, Outcome};
use matchjit_exec::Scratch;
use matchjit_jit::{Options, Pass};
use matchjit_tables::Table;

/// What every engine does with a case. They must all do the same.
fn agreed<C: Case>(table: &assemble::Assembled, case: &C) -> Outcome<C::Ir> {
    let (usual, batched) = (Options::default(), Options::default().batched());
    let variants = (Pass::ALL.iter().map(|&pass| usual.without(pass)))
        .chain([usual, Options::unoptimised(), batched, batched.without(Pass::ReuseAnswers)])
        // Every edge, however many blocks it leaves, then crosses from one function to another.
        .chain([usual.with_part_nodes(1), usual.with_part_nodes(3), batched.with_part_nodes(1)]);
    let engines = Engines::new(Table::new(table.bytes.clone(), table.release()).unwrap());
    let engines = variants.map(Options::verified).fold(engines, |engines, options| {
        (engines.with_calls(options))
            .with_loads(options, Mutation::Grow)
            .with_loads(options, Mutation::Rewrite)
    });
    engines.compare(case, &mut Scratch::default()).unwrap_or_else(|found| panic!("{found:#?}"))
}
