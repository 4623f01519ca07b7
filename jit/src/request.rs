//! One match, as the format-neutral parts of the compiler see it.

use matchjit_engine::Fault;
use matchjit_tables::Lists;

use crate::{Compilable, shim::Arguments, specialise::Question};

/// The other end of a format's host calls.
pub trait Host<F: Compilable> {
    /// Runs the host function with this index. It must ignore arguments that it does not have.
    fn call(
        &mut self,
        callee: usize,
        args: Arguments,
        state: &mut F::State,
        lists: &Lists,
    ) -> Result<u64, Fault>;
}

/// Something to match, and the host that owns it. Each format has one implementation, and the
/// hidden items keep other crates from adding more.
pub trait Request<F: Compilable>: Host<F> {
    /// The opcode of the root.
    fn opcode(&self) -> u32;
    /// Words that decide all that code may assume about the host.
    fn configuration(&self) -> &[u64];

    #[doc(hidden)]
    fn answer(&self, question: Question) -> Option<u64>;
    /// The address that the layout's arrays are described from.
    #[doc(hidden)]
    fn view(&self) -> usize;
    #[doc(hidden)]
    fn begin(&self, state: &mut F::State);
}
