//! The SelectionDAG decoder, its verifier and its engines.

#![no_main]

mod table;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| table::check::<matchjit_tables::dag::Dag>(bytes));
