//! Why a match was abandoned. That no rule matched is not an error.

/// The IR was not as a rule's emit steps needed it, or the host could not do what they asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Fault(Box<Cause>);

/// It is boxed, since a thin pointer lets results return in a register.
#[derive(Clone, Debug, Eq)]
struct Cause {
    message: String,
    offset: Option<u32>,
}

/// Not every way of running a step knows its offset, so only the message counts.
impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

impl Fault {
    /// A fault with this message.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Cause { message: message.into(), offset: None }))
    }

    /// Notes that the step at this offset in the table has failed.
    #[doc(hidden)]
    #[cold]
    #[must_use]
    pub fn at(mut self, offset: u32) -> Self {
        self.0.offset = Some(offset);
        self
    }

    /// The offset of the step. For a transform of a Rust host, it is always known.
    #[doc(hidden)]
    pub fn offset(&self) -> Option<u32> {
        self.0.offset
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
