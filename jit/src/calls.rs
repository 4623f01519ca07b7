//! Builds the calls of a format's host functions.

use matchjit_exec::callees::{Callee, Family};
use matchjit_tables::Flat;

use crate::graph::{HostCall, ValueId, Values};

/// Implemented by each format's enum of host functions.
pub trait ServiceCall: Into<Callee> {
    /// The call that passes `computed` and then `words`.
    fn call(self, computed: &[ValueId], words: &[u64], values: &mut Values) -> HostCall {
        values.host_call(self.into(), computed, words)
    }
}

impl ServiceCall for matchjit_exec::gisel::calls::Service {}
impl ServiceCall for matchjit_exec::dag::calls::Service {}

pub trait FamilyCall<T> {
    /// The call that passes `leading` and then the variant's fields.
    fn call(&self, variant: T, leading: &[ValueId], values: &mut Values) -> HostCall;
}

impl<T: Flat> FamilyCall<T> for Family<T> {
    fn call(&self, variant: T, leading: &[ValueId], values: &mut Values) -> HostCall {
        debug_assert_eq!(leading.len(), self.leading);
        let (number, fields, len) = variant.pack();
        values.host_call(self.callee(number), leading, &fields[..len])
    }
}
