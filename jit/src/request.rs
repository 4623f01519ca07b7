//! One match, as the format-neutral parts of the compiler see it.

use matchjit_engine::Fault;
use matchjit_tables::Lists;

use crate::{Compilable, shim::ARGS, specialise::Question};

/// Something to match, and the host that owns it. Each format has one implementation, and the
/// hidden items keep other crates from adding more.
pub trait Request<F: Compilable> {
    /// The opcode of the root.
    fn opcode(&self) -> u32;

    /// Words that decide every answer.
    #[doc(hidden)]
    fn configuration(&self) -> &[u64];
    #[doc(hidden)]
    fn answer(&self, question: Question) -> Option<u64>;
    /// The address that the layout's arrays are described from.
    #[doc(hidden)]
    fn view(&self) -> usize;
    #[doc(hidden)]
    fn begin(&self, state: &mut F::State);
    /// Runs the host function with this index. It must ignore arguments that it does not have.
    #[doc(hidden)]
    fn call(
        &mut self,
        callee: usize,
        args: [u64; ARGS],
        state: &mut F::State,
        lists: &Lists,
    ) -> Result<u64, Fault>;
}
