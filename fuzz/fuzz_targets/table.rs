//! Whatever bytes the verifier accepts, the engines run alike.

use matchjit_check::{Harness, Model};
use matchjit_tables::{Release, Table};

pub fn check<F: Model>(bytes: &[u8]) {
    let Ok(harness) = Table::<F>::new(bytes.to_vec(), Release::LATEST).and_then(|table| Harness::new(table, None)) else {
        return;
    };
    for root in 0..harness.root_count() {
        let failures = harness.check(root, 0).failures;
        assert!(failures.is_empty(), "{failures:#?}");
    }
}
