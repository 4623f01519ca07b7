//! Why a table was refused.

use crate::{Release, Site};

/// A fault in a table, and the op that it was found in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("offset {offset} ({opcode}): {problem}")]
#[non_exhaustive]
pub struct Error {
    /// Where the op starts, in bytes.
    pub offset: u32,
    /// LLVM's name for the op, or a description if it has none.
    pub opcode: String,
    /// What is wrong with it.
    pub problem: Problem,
}

impl Error {
    pub(crate) fn at<F: crate::Format>(site: Site, problem: Problem) -> Self {
        let opcode = F::OPCODE_NAMES[usize::from(site.opcode)].to_owned();
        Self { offset: site.offset, opcode, problem }
    }

    pub(crate) fn unknown_opcode(offset: u32, number: u64, release: Release) -> Self {
        Self {
            offset,
            opcode: format!("opcode {number}"),
            problem: Problem::UnknownOpcode(release),
        }
    }

    pub(crate) fn whole_table(problem: Problem) -> Self {
        Self { offset: 0, opcode: "start of the table".to_owned(), problem }
    }
}

/// The kinds of fault in a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The table has no bytes.
    #[error("the table is empty")]
    Empty,
    /// An op's operands run past the end of the table or of the block around it.
    #[error("the op is cut off at offset {0}")]
    Truncated(u32),
    /// The byte is not an op that LLVM executes.
    #[error("{0} executes no such opcode")]
    UnknownOpcode(Release),
    /// A jump goes backwards, into its own op, or out of the block around it.
    #[error("the jump to {target} leaves the range {start}..{end} that it may reach")]
    BadJump {
        /// Where it goes.
        target: u64,
        /// The first offset that it could go to.
        start: u32,
        /// The end of the block around it.
        end: u32,
    },
    /// Control would run off the end of a block.
    #[error("the block ends at offset {0} without accepting or rejecting")]
    FallsThrough(u32),
    /// Bytes follow an op that never continues, and no jump leads to them.
    #[error("nothing reaches the bytes that follow at offset {0}")]
    Unreachable(u32),
    /// A number is larger than its limit.
    #[error("{what} is {value}, but must be below {limit}")]
    TooLarge {
        /// What the number counts or names.
        what: &'static str,
        /// The number.
        value: u64,
        /// The first value that is refused.
        limit: u64,
    },
    /// A slot is read on a path that has not written it.
    #[error("{what} {index} is read before it is recorded")]
    Unset {
        /// The kind of slot.
        what: &'static str,
        /// Which one.
        index: usize,
    },
    /// A slot is written while an earlier value is in use.
    #[error("{what} {index} is recorded twice")]
    SetTwice {
        /// The kind of slot.
        what: &'static str,
        /// Which one.
        index: usize,
    },
    /// Two cases of a switch have one key.
    #[error("the switch has two cases for {0}")]
    DuplicateCase(u32),
    /// The op breaks the rule that is given.
    #[error("{0}")]
    Invalid(&'static str),
}

/// Narrows `value`, which must be below `limit`.
pub(crate) fn below<T: TryFrom<u64>>(
    what: &'static str,
    value: u64,
    limit: usize,
) -> Result<T, Problem> {
    let limit = limit as u64;
    let narrowed = T::try_from(value).ok().filter(|_| value < limit);
    narrowed.ok_or(Problem::TooLarge { what, value, limit })
}
