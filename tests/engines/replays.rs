//! Saved inputs mean the same in every later release.

use std::fs;

use matchjit_check::{Case, Engine, Harness, Model, Mutation, Recipe};
use matchjit_corpus::repository;
use matchjit_exec::Scratch;
use matchjit_tables::{dag::Dag, gisel::Gisel, inc::Inc};
use xxhash_rust::xxh3::Xxh3;

/// Builds many recipes for a table that never changes. Returns a hash of the inputs.
fn generated<M: Model>(file: &str) -> String {
    let text = fs::read_to_string(repository().join("tests/tables/llvm-10").join(file)).unwrap();
    let inc = Inc::parse(&text).unwrap();
    let harness = Harness::<M>::new(inc.table().unwrap(), Some(&inc)).unwrap();
    let mut hash = Xxh3::new();
    for (root, first) in (0..harness.root_count()).flat_map(|root| (0..24).map(move |n| (root, n)))
    {
        let recipe = Recipe {
            holds: (0..first).chain(first + 1..first + 12).collect(),
            broken: vec![first],
            damage: (0..first % 3).map(|seed| (first * 3 + seed).into()).collect(),
            mutation: [Mutation::None, Mutation::Grow, Mutation::Rewrite][root % 3],
            folds_features: first % 2 == 0,
            constant: None,
        };
        let input = harness.input_of(root, &recipe).unwrap();
        assert_eq!(M::save(&M::load(input.clone()).unwrap()), input);
        hash.update(input.to_string().as_bytes());
    }
    // What is loaded is the input that was saved, and not only one that is written alike.
    for (rule, case) in harness.inputs(1) {
        let loaded = M::load(M::save(&case)).unwrap();
        let outcome = loaded.outcome(Engine::Interp(harness.table()), &mut Scratch::default());
        assert!(loaded.ir() == case.ir() && outcome.result == Ok(Some(rule)));
    }
    format!("{:x}", hash.digest())
}

/// A file of version 1 holds a recipe. If this fails, keep the old generator for those files.
#[test]
fn recipes_stand_for_the_same_inputs() {
    insta::assert_snapshot!(generated::<Gisel>("PortableGenGlobalISel.inc"), @"5d689282d1e21520");
    insta::assert_snapshot!(generated::<Dag>("PortableGenDAGISel.inc"), @"3e77cbed219830f3");
}
