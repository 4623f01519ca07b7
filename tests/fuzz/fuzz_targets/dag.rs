//! The SelectionDAG decoder, its verifier and its engines.

#![no_main]

mod table;

use matchjit_tables::dag::Dag;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some((release, bytes)) = table::split(input) {
        table::check::<Dag>(release, bytes.to_vec());
    }
});
