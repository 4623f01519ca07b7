//! One match, as the format-neutral parts of the compiler see it.

use matchjit_engine::{Fault, observe::Observer};
use matchjit_tables::{Lists, Root, Rule};

use crate::{frame::MatchState, specialise::Question};

/// The most arguments that a host function takes, beside the frame.
pub const ARGS: usize = 5;
/// What a host function is given.
pub type Arguments = [u64; ARGS];

/// The host side of the calls that compiled code makes.
pub trait Host<F: MatchState> {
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
pub trait Request<F: MatchState>: Host<F> {
    /// The opcode of the root.
    fn opcode(&self) -> u32;
    /// The host's configuration. Code specialised for one request is valid for any other with equal
    /// words.
    fn configuration(&self) -> &[u64];

    /// Runs the match on the interpreter.
    fn interpret(
        &mut self,
        root: &Root<F>,
        state: &mut F::State,
        observer: &mut impl Observer<F>,
    ) -> Result<Option<Rule>, Fault>;

    #[doc(hidden)]
    fn answer(&self, question: Question) -> Option<u64>;
    /// The address that the layout's arrays are described from.
    #[doc(hidden)]
    fn view(&self) -> usize;
    #[doc(hidden)]
    fn begin(&self, state: &mut F::State);
}
