//! What an op can do, which decides how engines and tools may treat it.

/// The most that an op can do. Each kind may also do what those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Tests or records the shape of a pattern: opcodes, types and constants. It is safe on any IR.
    ReadsShape,
    /// Tests some other property of the matched instructions themselves, such as a flag.
    ReadsDetail,
    /// Tests what lies around them, such as uses and banks, or asks target code that may look
    /// there.
    ReadsContext,
    /// Calls target code that may change the IR. The rule can still reject afterwards.
    MayMutate,
    /// Calls target code that either ends the match or rejects.
    MayAccept,
    /// Changes the IR. After it, only SelectionDAG's merging of chains can still reject.
    Emits,
    /// Ends the match.
    Accepts,
}
