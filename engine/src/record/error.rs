//! Why a function of records was not selected.

use std::fmt;

/// An instruction that nothing could select. It prints with its opcode, its types and the nearest miss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unmatched {
    /// Its index.
    pub index: u32,
    /// The key of its inner node, if that is what no rule matches.
    #[doc(hidden)]
    pub inner: Option<u32>,
    /// What follows the index in the message.
    #[doc(hidden)]
    pub details: String,
}

impl fmt::Display for Unmatched {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no rule matches instruction {}{}", self.index, self.details)
    }
}

impl SelectError {
    /// [`SelectError::NoRule`], still without its details.
    #[doc(hidden)]
    #[cold]
    pub fn no_rule(index: u32, inner: Option<u32>) -> Self {
        Self::NoRule(Unmatched { index, inner, details: String::new() })
    }
}

/// A function could not be selected. Instructions are named by their indices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SelectError {
    /// No rule matches an instruction, and it was not selected by hand.
    #[error("{0}")]
    NoRule(Unmatched),
    /// This instruction, or one folded into it, has an argument that is not before its reader.
    #[error("instruction {0} reads a value that no earlier instruction defines")]
    BadArgument(u32),
    /// This instruction, or one folded into it, has an argument that must have its own type, and has
    /// another.
    #[error(
        "instruction {0}, or one that is folded into it, reads a value whose type is not its own"
    )]
    WrongType(u32),
    /// This instruction, or one folded into it, is a constant that is not sign-extended.
    #[error(
        "instruction {0}, or one that is folded into it, is a constant that is not sign-extended \
         from its type"
    )]
    NotExtended(u32),
    /// An argument names an instruction without a result, such as a store.
    #[error("instruction {user} reads instruction {value}, which has no value")]
    NoValue {
        /// The reader.
        user: u32,
        /// What it names.
        value: u32,
    },
    /// An instruction stands for a second result that it cannot have.
    #[error(
        "instruction {user} takes the second result of instruction {value}, which has none of that \
         type, or has given it to another"
    )]
    NoSecondResult {
        /// The instruction that stands for the result.
        user: u32,
        /// The one that should give it.
        value: u32,
    },
    /// The closure has left out an argument of the instruction that it selected.
    #[error(
        "instruction {user} was selected by hand without a `need` or a `fold` of value {value}, which it reads"
    )]
    NotNeeded {
        /// The instruction that was selected by hand.
        user: u32,
        /// Its argument.
        value: u32,
    },
    /// A later instruction has folded `value`, since nothing showed that `user` reads it too.
    #[error(
        "instruction {user} needs value {value}, which seemed to have one reader and was folded into \
         that; describe this instruction's arguments, correct the value's use count, or list the \
         value in `Function::live` if it comes later"
    )]
    FoldedValue {
        /// The instruction that was being selected by hand.
        user: u32,
        /// The value that it needs.
        value: u32,
    },
    /// The rule for this instruction gave an immediate that its field cannot hold.
    #[error("the rule for instruction {0} gives an immediate that is too wide for its field")]
    WideImmediate(u32),
    /// Selection goes upwards, and had passed over `value` when `user` asked for it.
    #[error(
        "instruction {user} needs value {value}, which does not come before it; list that in `Function::live`"
    )]
    LaterValue {
        /// The instruction that was being selected by hand.
        user: u32,
        /// The value that it needs.
        value: u32,
    },
    /// This value is listed as live, but the function has no such instruction.
    #[error("the live value {0} is past the end of the function")]
    BadLiveValue(u32),
    /// This instruction was asked about, but the function is shorter.
    #[error("the function has no instruction {0}")]
    NoInstruction(u32),
    /// A rule asks for use counts, and there is not one for each instruction.
    #[error(
        "a rule asks for use counts, as `HasOneUse` does, but there are {counts} use counts for {insts} \
         instructions; give one for each to `Function::uses`"
    )]
    TooFewUseCounts {
        /// How many counts there are.
        counts: usize,
        /// How many instructions there are.
        insts: usize,
    },
    /// The values and temporaries together are more than a register field can tell apart, or reach
    /// the number of a physical register.
    #[error("the function needs {needed} registers, but there are numbers for only {limit}")]
    TooManyRegisters {
        /// How many were needed.
        needed: u64,
        /// How many there can be.
        limit: u64,
    },
    /// The engine failed, as when executable memory is refused.
    #[error(transparent)]
    Engine(#[from] crate::Error),
}
