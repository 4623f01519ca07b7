//! What one kind of instruction means to a table.

use serde::{Deserialize, Serialize};

use super::field::Field;

/// What an instruction does beside giving a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Effect {
    /// Nothing. It is dropped if nothing needs it, and each of its users may fold it.
    None,
    /// It reads memory, and cannot trap. It is dropped if nothing needs it. Only its one reader may
    /// fold it, within a block, and not across an instruction with [`Effect::Any`].
    Reads,
    /// It may trap, and may read memory, as loads and divisions do by default. It is folded like
    /// [`Effect::Reads`], but not across another that may trap, and it stays even if nothing needs it.
    Traps,
    /// Anything, as a store, a call, a branch or a label does. It is always selected, where it
    /// stands.
    Any,
}

/// Whether a block starts after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Boundary {
    /// Not because of this instruction.
    No,
    /// It is selected by hand and has an effect, so it may be a label that was not described.
    Maybe,
    /// It is a label or a branch.
    Yes,
}

/// Where an argument comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    /// Its index is in the record.
    Field(Field),
    /// Its index is in the function's pool, `index` places after the position in `start`.
    Pool {
        /// The field with the position of the instruction's first pooled argument.
        start: Field,
        /// Which of those arguments it is.
        index: u8,
    },
    /// It is an *inner node*, which patterns see and the IR does not hold: an inline constant, or the
    /// addition of an offset. This is the key of the node's opcode, whose fields are in the same record.
    Inner(u32),
}

/// A position in a list of types or of conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lookup {
    /// The opcode implies it.
    Fixed(u32),
    /// A field holds it.
    Field {
        /// The field.
        field: Field,
        /// The position for the value 0.
        first: u32,
        /// The values from this one on have no meaning.
        count: u32,
    },
}

/// Where a type is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Typing {
    /// There is none.
    None,
    /// In [`Input::types`](super::Input::types).
    Listed(Lookup),
    /// It is that of an argument, which is no inner node.
    Like(Source),
}

/// One operand of a generic instruction, as the table sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum GenericOperand {
    /// The instruction's own value.
    Result,
    /// Its second result, which has this type.
    Second(Typing),
    /// The value of an earlier instruction, or of an inner node.
    Argument {
        /// Where it comes from.
        source: Source,
        /// The type that it is taken to have, so that its own is not read.
        assumed: Option<Typing>,
    },
    /// An integer constant.
    Constant(Field),
    /// The bits of a floating-point constant.
    Float(Field),
    /// A plain immediate.
    Immediate(Field),
    /// A basic block.
    Block(Field),
    /// The condition of a comparison, in [`Description::conditions`](super::Description::conditions).
    Condition(Lookup),
    /// The name of an intrinsic.
    Intrinsic(u32),
}

/// An instruction's memory access, which is not atomic and is in address space 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Access {
    /// Its width, or `None` for that of operand 0.
    pub bits: Option<u32>,
    /// Its alignment in bytes.
    pub align: u32,
}

/// What a selection does at an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Treatment {
    /// It tries the rules, and then the closure.
    Select,
    /// Nothing, since the value is in its register already, as a parameter's may be.
    Skip,
    /// It gives its register to the second result of its argument.
    SecondResult,
    /// It calls the closure. All that the instruction names is needed from the start.
    Phi,
}

/// What one of the host's opcodes means.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Opcode {
    /// The table's number for the generic opcode, or [`Opcode::NO_GENERIC`].
    pub generic: u32,
    /// Its operands, in LLVM's order.
    pub operands: Vec<GenericOperand>,
    /// The type of its value.
    pub ty: Typing,
    /// Its effect.
    pub effect: Effect,
    /// Its memory access.
    pub access: Option<Access>,
    /// The field that holds its value, if it is an integer constant.
    pub constant: Option<Field>,
    /// Whether that value is cut to its type and sign-extended when it is read. If not, it must be so already.
    pub wraps: bool,
    /// Whether it makes a vector whose elements are all among its arguments.
    pub builds_vector: bool,
    /// Whether a block starts after it.
    pub boundary: Boundary,
    /// What a selection does at it.
    pub treatment: Treatment,
    /// All the instructions that it reads: for its operands, for those of its inner nodes, and to pass on.
    pub arguments: Vec<Source>,
    /// How many of those, at the end, no pattern sees, such as a branch's arguments for its target.
    pub passed: usize,
    /// Whether it has lists of arguments, which are all passed on.
    pub has_lists: bool,
    /// Whether it may read other values too.
    pub hides_arguments: bool,
}

impl Opcode {
    /// Stands for a generic opcode that the table does not have.
    pub const NO_GENERIC: u32 = u32::MAX;

    /// An opcode that is not described. No rule matches it.
    pub fn unknown(ty: Typing) -> Self {
        Self {
            generic: Self::NO_GENERIC,
            operands: Vec::new(),
            ty,
            effect: Effect::Any,
            access: None,
            constant: None,
            wraps: false,
            builds_vector: false,
            boundary: Boundary::Maybe,
            treatment: Treatment::Select,
            arguments: Vec::new(),
            passed: 0,
            has_lists: false,
            hides_arguments: true,
        }
    }

    /// Whether it is known to have no value.
    #[inline]
    pub fn is_void(&self) -> bool {
        self.generic != Self::NO_GENERIC && self.operands.first() != Some(&GenericOperand::Result)
    }

    /// Whether it needs values that no rule marks.
    #[inline]
    pub fn passes_on(&self) -> bool {
        self.passed > 0 || self.has_lists
    }

    /// The sources of those operands that are arguments.
    pub fn sources(&self) -> impl Iterator<Item = Source> {
        self.operands.iter().filter_map(|operand| match *operand {
            GenericOperand::Argument { source, .. } => Some(source),
            _ => None,
        })
    }

    /// It is selected if this and its [`mark`](super::mark) have a bit in common.
    #[inline]
    pub fn mask(&self) -> u8 {
        match self.effect {
            _ if self.treatment == Treatment::Skip => 0,
            Effect::None | Effect::Reads => 0b01,
            Effect::Traps | Effect::Any => 0b10,
        }
    }
}
