//! One match, whatever its format.

use matchjit_engine::{Fault, observe::Observer};
use matchjit_tables::{Lists, Root, Rule};
use serde::{Deserialize, Serialize};

use crate::frame::MatchState;

/// Something that the host's configuration decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// 1 if the feature set is available, else 0.
    Features(u16),
    /// The bits of a table's type, or 0 if it has none with this id.
    Type(u8),
    /// The id under which a switch finds the type with these bits.
    TypeId(u64),
    /// One more than the bank that a class has for the type with these bits, or 0.
    ClassBank(u32, u64),
    /// The width of the type with these bits, or 0 if it is not fixed.
    Width(u64),
    /// The bits of the usual type of a pointer of this width.
    Pointer(u16),
    /// 1 if instruction predicates may change the IR, else 0.
    IsCombiner,
    /// 1 if complex patterns leave every register in its bank, else 0.
    PatternsKeepBanks,
}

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
