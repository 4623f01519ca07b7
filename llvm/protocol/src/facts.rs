//! The predicates of added rules that LLVM does not have, as questions that it can answer.

use serde::{Deserialize, Serialize};

/// A number that LLVM can give for a node or an instruction. One that says yes or no is 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u32)]
pub enum Fact {
    /// Its first result has one use.
    HasOneUse,
    /// Its first result has none.
    HasNoUse,
    /// All its results together have one use, and a chain counts.
    HasOneUseInAll,
    /// The flag at the argument's position in [`FLAGS`] is set.
    Flag,
    /// Its `ISD::MemIndexedMode`.
    IndexedMode,
    /// Its `ISD::LoadExtType`.
    Extension,
    /// It stores less than its value.
    IsTruncating,
    /// The `MVT` of its memory.
    MemoryType,
    /// That of one element of its memory.
    MemoryScalarType,
    /// The bytes that it reads or writes.
    MemoryBytes,
    /// The alignment of its memory, in bytes.
    Alignment,
    /// The address space of its memory.
    AddressSpace,
    /// Its `AtomicOrdering`.
    Ordering,
    /// Its access is volatile.
    IsVolatile,
    /// Its access should bypass the caches.
    IsNonTemporal,
    /// It stands for an integer type.
    NamesInteger,
    /// It stands for a floating-point type.
    NamesFloat,
    /// It is the floating-point constant whose bits as a `double` are the argument.
    IsFloat,
    /// The `FPClassTest` of the floating-point constant that it is.
    FloatClass,
    /// That constant has its sign bit set.
    IsNegative,
}

/// Each flag, as `SDNodeFlags` and as `MachineInstr` name it. `llvm/cpp-host` has them in this order.
pub const FLAGS: [(&str, &str); 12] = [
    ("NoUnsignedWrap", "NoUWrap"),
    ("NoSignedWrap", "NoSWrap"),
    ("Exact", "IsExact"),
    ("Disjoint", "Disjoint"),
    ("NonNeg", "NonNeg"),
    ("NoNaNs", "FmNoNans"),
    ("NoInfs", "FmNoInfs"),
    ("NoSignedZeros", "FmNsz"),
    ("AllowReciprocal", "FmArcp"),
    ("AllowContract", "FmContract"),
    ("ApproximateFuncs", "FmAfn"),
    ("AllowReassociation", "FmReassoc"),
];

/// A predicate, or a part of one. As in C, any number but 0 is true.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Test {
    /// This number.
    Number(i64),
    /// LLVM's answer, for this argument.
    Ask(Fact, u64),
    /// Whether the two are equal.
    Equal(Box<[Self; 2]>),
    /// Whether the first is less than the second.
    Less(Box<[Self; 2]>),
    /// The second if the first is true, and else the third.
    If(Box<[Self; 3]>),
}

impl Test {
    /// Whether it holds. `ask` gives a negative number for a fact that the node does not have, and
    /// then the answer is no.
    pub fn holds(&self, ask: &impl Fn(Fact, u64) -> i64) -> bool {
        self.value(ask).is_some_and(|value| value != 0)
    }

    fn value(&self, ask: &impl Fn(Fact, u64) -> i64) -> Option<i64> {
        Some(match self {
            &Self::Number(number) => number,
            &Self::Ask(fact, argument) => Some(ask(fact, argument)).filter(|&own| own >= 0)?,
            Self::Equal(pair) => (pair[0].value(ask)? == pair[1].value(ask)?).into(),
            Self::Less(pair) => (pair[0].value(ask)? < pair[1].value(ask)?).into(),
            Self::If(all) => all[if all[0].value(ask)? != 0 { 1 } else { 2 }].value(ask)?,
        })
    }
}
