//! What GlobalISel ops mean once their short forms are expanded.
//!
//! Opcodes, registers, classes, sub-registers and intrinsics are the host's numbers. `id` fields
//! name target code: a predicate, a complex pattern, a renderer or a custom action.

use std::fmt::{self, Formatter};

use crate::{
    List, Release, Word,
    flat::{flat_enum, index_type},
    print::{Show, Style},
};

index_type! {
    /// A matched instruction. Slot 0 is the root.
    InstSlot(u8), "i"
}
index_type! {
    /// An instruction that the rule builds or mutates.
    OutSlot(u16), "out"
}
index_type! {
    /// A register that the rule makes.
    TempSlot(u16), "temp"
}
index_type! {
    /// The result of a complex pattern, kept until emission.
    RendererSlot(u8), "renderer"
}
index_type! {
    /// A type recorded from an operand.
    TypeSlot(u8), "recorded"
}
index_type! {
    /// An index into the types that come with the table.
    TypeId(u8), "type"
}

impl InstSlot {
    /// The instruction being matched.
    pub const ROOT: Self = Self(0);
}

/// An operand of a matched instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperandRef {
    /// The instruction.
    pub inst: InstSlot,
    /// The operand's position, definitions first.
    pub index: u16,
}

impl Word for OperandRef {
    #[inline]
    fn to_word(self) -> u64 {
        u64::from(self.index) << 8 | self.inst.to_word()
    }
    #[inline]
    fn from_word(word: u64) -> Self {
        Self { inst: InstSlot::from_word(word), index: (word >> 8) as u16 }
    }
}

impl fmt::Display for OperandRef {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.inst, self.index)
    }
}

/// Flags on a register operand, as LLVM's `RegState` numbers them.
pub mod reg_flags {
    /// The operand defines the register.
    pub const DEFINE: u16 = 0x2;
    /// The operand is not written out in assembly.
    pub const IMPLICIT: u16 = 0x4;
    /// This is the register's last use.
    pub const KILL: u16 = 0x8;
    /// Nothing reads the definition.
    pub const DEAD: u16 = 0x10;
    /// The value does not matter.
    pub const UNDEF: u16 = 0x20;
    /// The use is only for debuggers, and does not count as one.
    pub const DEBUG: u16 = 0x80;
}

/// What a switch examines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// An instruction's opcode.
    Opcode(InstSlot),
    /// The [`TypeId`] of an operand's type.
    Type(OperandRef),
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opcode(inst) => write!(f, "opcode of {inst}"),
            Self::Type(operand) => write!(f, "type of {operand}"),
        }
    }
}

flat_enum! {
    /// A test of one instruction that changes nothing. `operand` and `access` are positions among
    /// its operands and memory accesses; if there is none there, the test fails.
    pub enum Check {
        /// The opcode is one of two, which may be equal.
        Opcode { first: u32, second: u32 },
        /// The number of operands is in an inclusive range.
        OperandCount { min: u32, max: u32 },
        /// The instruction's flags under `mask` are exactly `expected`.
        Flags { mask: u32, expected: u32 },
        /// The operand is a register of this type.
        Type { operand: u16, ty: TypeId },
        /// The operand is a pointer of this width; 0 is the width of its address space.
        Pointer { operand: u16, bits: u32 },
        /// The operand is a register in the bank that `class` has for the operand's type.
        Bank { operand: u16, class: u32 },
        /// The operand is a register holding this constant, or with `splat` a vector of it.
        Constant { operand: u16, value: i64, splat: bool },
        /// The operand is this immediate.
        Literal { operand: u16, value: i64 },
        /// The operand names this intrinsic.
        Intrinsic { operand: u16, intrinsic: u32 },
        /// The operand is this comparison.
        Comparison { operand: u16, predicate: u32 },
        /// The operand is a basic block.
        IsBlock { operand: u16 },
        /// The operand is a plain immediate.
        IsImm { operand: u16 },
        /// The operand is an integer that the target accepts, seen as 64 bits.
        ImmPredicate { operand: u16, id: u16 },
        /// Operand 1 is an integer constant that the target accepts, seen at its own width.
        WideImmPredicate { id: u16 },
        /// Operand 1 is a floating-point constant that the target accepts.
        FloatImmPredicate { id: u16 },
        /// The instruction builds a vector of all ones, or of all zeros.
        Splat { ones: bool },
        /// Operand 0 is a register that nothing uses.
        NoUse {},
        /// Operand 0 is a register with exactly one use.
        OneUse {},
        /// The access has this size.
        MemorySize { access: u16, bytes: u32 },
        /// The access is as wide as the operand's type.
        MemoryAsWide { access: u16, operand: u16 },
        /// The access may be narrower than the operand's type.
        MemoryNarrower { access: u16, operand: u16 },
        /// The access may be wider than the operand's type.
        MemoryWider { access: u16, operand: u16 },
        /// The access is in one of these address spaces.
        MemorySpace { access: u16, spaces: List },
        /// The access has at least this alignment.
        MemoryAlign { access: u16, bytes: u8 },
    }
}

flat_enum! {
    /// A test of two operands that changes nothing.
    pub enum Relation {
        /// They are identical, or with `through_copies` registers copied from one source.
        Same { through_copies: bool },
        /// The second register can stand in for every use of the first.
        Replaceable {},
    }
}

flat_enum! {
    /// A test of a memory access's atomic ordering, in LLVM's `AtomicOrdering` numbers.
    pub enum OrderingTest {
        /// It is this one.
        Is { ordering: u8 },
        /// It is this one or a stronger one.
        AtLeast { ordering: u8 },
        /// This one is stronger.
        WeakerThan { ordering: u8 },
    }
}

impl OrderingTest {
    /// Whether an access with the ordering `found` passes.
    #[inline]
    pub fn accepts(self, found: u8) -> bool {
        // Orderings are numbered by strength, but release does not compare with consume or acquire.
        const CONSUME: u8 = 3;
        const RELEASE: u8 = 5;
        let is_stronger =
            |first, second| first > second && !(first == RELEASE && second >= CONSUME);
        match self {
            Self::Is { ordering } => found == ordering,
            Self::AtLeast { ordering } => found == ordering || is_stronger(found, ordering),
            Self::WeakerThan { ordering } => is_stronger(ordering, found),
        }
    }
}

/// What the end of a match does with the flags that the root had on entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RootFlags {
    /// They are added to those of every output.
    Add,
    /// Their low 16 bits replace those of every output.
    Replace16,
    /// Nothing.
    Drop,
}

impl RootFlags {
    pub(super) fn of(release: Release) -> Self {
        match release.number() {
            ..19 => Self::Drop,
            19..21 => Self::Replace16,
            21.. => Self::Add,
        }
    }
}

impl Word for RootFlags {
    #[inline]
    fn to_word(self) -> u64 {
        self as u64
    }
    #[inline]
    fn from_word(word: u64) -> Self {
        [Self::Add, Self::Replace16, Self::Drop][word.min(2) as usize]
    }
}

impl fmt::Display for RootFlags {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

flat_enum! {
    /// An emit step. After the first of these, the rule can no longer reject.
    pub enum Action {
        /// Gives a matched instruction a new opcode, and makes it an output.
        Mutate { out: OutSlot, inst: InstSlot, opcode: u32 },
        /// Inserts an instruction without operands.
        Build { out: OutSlot, opcode: u32 },
        /// Inserts an instruction that puts a constant in a temporary.
        BuildConstant { temp: TempSlot, value: i64 },
        /// Makes a virtual register.
        MakeTemp { temp: TempSlot, ty: TypeId },
        /// Makes a virtual register of a recorded type.
        MakeTempLike { temp: TempSlot, ty: TypeSlot },
        /// Appends a matched operand.
        Copy { out: OutSlot, from: OperandRef },
        /// Appends a matched operand and all that follow it.
        CopyRest { out: OutSlot, from: OperandRef },
        /// Appends a matched operand, or the register `zero` if the operand holds 0.
        CopyOrZero { out: OutSlot, from: OperandRef, zero: u32 },
        /// Appends a part of a matched register.
        CopySubReg { out: OutSlot, from: OperandRef, sub_reg: u32 },
        /// Appends the value of an integer constant instruction as an immediate.
        CopyConstant { out: OutSlot, inst: InstSlot },
        /// Appends the value of a floating-point constant instruction.
        CopyFloat { out: OutSlot, inst: InstSlot },
        /// Appends a physical register, with [`reg_flags`].
        AddReg { out: OutSlot, reg: u32, flags: u16 },
        /// Appends a temporary, with [`reg_flags`]. A `sub_reg` of 0 is the whole register.
        AddTemp { out: OutSlot, temp: TempSlot, flags: u16, sub_reg: u32 },
        /// Appends a plain immediate.
        AddImm { out: OutSlot, value: i64 },
        /// Appends an integer constant as wide as the type's scalars.
        AddConstant { out: OutSlot, ty: TypeId, value: i64 },
        /// Appends the name of an intrinsic.
        AddIntrinsic { out: OutSlot, intrinsic: u32 },
        /// Appends all that a complex pattern produced.
        Render { out: OutSlot, renderer: RendererSlot },
        /// Appends one part of what a complex pattern produced.
        RenderPart { out: OutSlot, renderer: RendererSlot, part: u16 },
        /// The same, and then narrows the last operand to a sub-register.
        RenderSubReg { out: OutSlot, renderer: RendererSlot, part: u16, sub_reg: u32 },
        /// Lets the target append operands for a matched instruction.
        RenderInst { out: OutSlot, inst: InstSlot, id: u16 },
        /// Lets the target append operands for a matched operand.
        RenderOperand { out: OutSlot, from: OperandRef, id: u16 },
        /// Marks an implicit operand dead, counting from the first implicit one.
        MarkDead { out: OutSlot, implicit: u16 },
        /// Clears instruction flags, and sets others.
        ChangeFlags { out: OutSlot, clear: u32, set: u32 },
        /// Adds the flags of a matched instruction.
        CopyFlags { out: OutSlot, inst: InstSlot },
        /// Adds the memory accesses of these [`InstSlot`]s.
        MergeMemory { out: OutSlot, insts: List },
        /// Gives one register operand a class.
        ConstrainOperand { out: OutSlot, operand: u16, class: u32 },
        /// Gives every register operand the class that the opcode asks for.
        Constrain { out: OutSlot },
        /// Replaces a matched register everywhere with another.
        ReplaceReg { old: OperandRef, new: OperandRef },
        /// Replaces a matched register everywhere with a temporary.
        ReplaceRegWithTemp { old: OperandRef, temp: TempSlot },
        /// Removes a matched instruction.
        Erase { inst: InstSlot },
        /// Reports TableGen's number for the rule.
        Cover { rule: u32 },
        /// Ends the match.
        Done { erase_root: bool, flags: RootFlags },
    }
}

/// One GlobalISel step, other than control flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum Op {
    /// Records the instruction that defines a virtual register.
    RecordDef { slot: InstSlot, of: OperandRef, through_copies: bool },
    /// Records an operand for the predicates that follow.
    RecordOperand { slot: u8, of: OperandRef },
    /// Records a register's type.
    RecordType { slot: TypeSlot, of: OperandRef },
    /// Requires a set of subtarget features.
    Features { set: u16 },
    /// Requires a predicate that takes no arguments, such as "this combine is enabled".
    SimplePredicate { id: u16 },
    /// Tests one instruction.
    Check { inst: InstSlot, check: Check },
    /// Requires a register of a recorded type.
    HasRecordedType { operand: OperandRef, ty: TypeSlot },
    /// Tests two operands.
    Relate { first: OperandRef, second: OperandRef, relation: Relation },
    /// Rejects once unless there is exactly one access, and once more for each that fails `test`.
    Ordering { inst: InstSlot, test: OrderingTest },
    /// Rejects once for each slot from `first` to `last` that cannot move down to the root.
    SafeToFold { first: InstSlot, last: InstSlot },
    /// Requires a predicate on an instruction, which also sees all that is recorded.
    InstPredicate { inst: InstSlot, id: u16 },
    /// Requires a predicate on an operand, which also sees all that is recorded.
    OperandPredicate { operand: OperandRef, id: u16 },
    /// Requires a complex pattern, and keeps its result.
    ComplexPattern { operand: OperandRef, renderer: RendererSlot, id: u16 },
    /// Lets the target end the match, or reject.
    CustomAction { id: u16 },
    /// Changes the IR.
    Emit(Action),
}

impl Show for Op {
    fn show(&self, style: &Style<'_>, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RecordDef { slot, of, through_copies } => {
                let copies = if through_copies { ", through copies" } else { "" };
                write!(f, "{slot} = definition of {of}{copies}")
            }
            Self::RecordOperand { slot, of } => write!(f, "named{slot} = {of}"),
            Self::RecordType { slot, of } => write!(f, "{slot} = type of {of}"),
            Self::Features { set } => write!(f, "Features set={set}"),
            Self::SimplePredicate { id } => write!(f, "SimplePredicate id={id}"),
            Self::Check { inst, check } => write!(f, "{inst}: ").and(check.show(style, f)),
            Self::HasRecordedType { operand, ty } => write!(f, "{operand}: Type ty={ty}"),
            Self::Relate { first, second, relation } => {
                write!(f, "{first}, {second}: ").and(relation.show(style, f))
            }
            Self::Ordering { inst, test } => write!(f, "{inst}: Ordering").and(test.show(style, f)),
            Self::SafeToFold { first, last } => write!(f, "SafeToFold first={first} last={last}"),
            Self::InstPredicate { inst, id } => write!(f, "{inst}: Predicate id={id}"),
            Self::OperandPredicate { operand, id } => write!(f, "{operand}: Predicate id={id}"),
            Self::ComplexPattern { operand, renderer, id } => {
                write!(f, "{renderer} = ComplexPattern id={id} on {operand}")
            }
            Self::CustomAction { id } => write!(f, "CustomAction id={id}"),
            Self::Emit(action) => action.show(style, f),
        }
    }
}
