//! Whatever bytes the verifier accepts, the engines run alike.

use matchjit_check::{Harness, Model};
use matchjit_tables::{Release, Table};

/// The release that an input's first byte chooses, and the rest.
pub fn split(input: &[u8]) -> Option<(Release, &[u8])> {
    let (&first, rest) = input.split_first()?;
    Some((Release::ALL[usize::from(first) % Release::ALL.len()], rest))
}

pub fn check<F: Model>(release: Release, bytes: Vec<u8>) {
    let Ok(harness) = Table::<F>::new(bytes, release).and_then(|table| Harness::new(table, None))
    else {
        return;
    };
    for root in 0..harness.root_count() {
        let failures = harness.check(root, 0).failures;
        assert!(failures.is_empty(), "{release}: {failures:#?}");
    }
}
