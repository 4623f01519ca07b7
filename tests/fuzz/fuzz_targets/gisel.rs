//! The GlobalISel decoder, its verifier and its engines.

#![no_main]

mod table;

use matchjit_tables::{Release, gisel::Gisel};

/// Eight random bytes seldom make a word that LLVM 10 accepts, so one stands for a small number or
/// for one at the edge of some width.
fn word(byte: u8) -> [u8; 8] {
    let word: u64 = match byte {
        ..128 => byte.into(),
        128..192 => 1 << (byte % 64),
        192.. => u64::MAX >> (byte % 64),
    };
    word.to_le_bytes()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| match table::split(input) {
    Some((release @ Release::Llvm10, bytes)) => {
        table::check::<Gisel>(release, bytes.iter().copied().flat_map(word).collect());
    }
    Some((release, bytes)) => table::check::<Gisel>(release, bytes.to_vec()),
    None => {}
});
