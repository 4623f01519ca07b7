//! The `.inc` reader, and the removal of rules whose names are unbound.

#![no_main]

use matchjit_tables::{Format, Kind, dag::Dag, gisel::Gisel, inc::Inc};

fn bind<F: Format>(inc: &Inc) {
    let missing = inc.hooks().map(|hook| hook.0).step_by(2).collect();
    let table = inc.bind::<F>(|index| (index % 4 != 3).then_some(index as u32 + 1000), &missing);
    assert!(table.unwrap().rules().unwrap().len() <= inc.rule_count());
}

libfuzzer_sys::fuzz_target!(|text: &str| match Inc::parse(text) {
    Ok(inc) if inc.kind() == Kind::Dag => bind::<Dag>(&inc),
    Ok(inc) => bind::<Gisel>(&inc),
    Err(_) => {}
});
