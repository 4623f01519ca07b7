//! Why a match was abandoned. That no rule matched is not an error.

/// The IR was not as a rule's emit steps needed it, or the host could not do what they asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[allow(clippy::box_collection, reason = "a thin pointer lets results return in a register")]
pub struct Fault(Box<String>);

impl Fault {
    /// A fault with this message.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(message.into()))
    }
}

/// An engine could not finish a match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The part of the table for this opcode is corrupt. The IR is unchanged.
    #[error("bad table: {0}")]
    Table(Box<matchjit_tables::Error>),
    /// Native code could not be made or installed.
    #[error("cannot compile the table: {0}")]
    Compile(Fault),
    /// A rule matched but could not be emitted in full.
    #[error("cannot emit the matched rule: {0}")]
    Fault(#[from] Fault),
}

impl From<matchjit_tables::Error> for Error {
    fn from(error: matchjit_tables::Error) -> Self {
        Self::Table(Box::new(error))
    }
}
