//! The conditions of comparisons.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! conditions {
    ($($variant:ident $name:literal $doc:literal,)*) => {
        /// The condition of a comparison. Two floats are *unordered* if either is a NaN.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[repr(u8)]
        pub enum Condition { $(#[doc = $doc] $variant,)* }

        impl Condition {
            /// All of them, in the order of their numbers.
            pub const ALL: [Self; 26] = [$(Self::$variant),*];

            /// LLVM's name for it, such as `ICMP_SLT`.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

// In the number of a float's condition, the bits from 0 up stand for equal, greater, less and unordered.
conditions! {
    Never "FCMP_FALSE" "No two floats.",
    OrderedEq "FCMP_OEQ" "Ordered and equal.",
    OrderedGt "FCMP_OGT" "Ordered and greater.",
    OrderedGe "FCMP_OGE" "Ordered, and greater or equal.",
    OrderedLt "FCMP_OLT" "Ordered and less.",
    OrderedLe "FCMP_OLE" "Ordered, and less or equal.",
    OrderedNe "FCMP_ONE" "Ordered and not equal.",
    Ordered "FCMP_ORD" "Ordered.",
    Unordered "FCMP_UNO" "Unordered.",
    UnorderedEq "FCMP_UEQ" "Unordered or equal.",
    UnorderedGt "FCMP_UGT" "Unordered or greater.",
    UnorderedGe "FCMP_UGE" "Unordered, greater or equal.",
    UnorderedLt "FCMP_ULT" "Unordered or less.",
    UnorderedLe "FCMP_ULE" "Unordered, less or equal.",
    UnorderedNe "FCMP_UNE" "Unordered or not equal.",
    Always "FCMP_TRUE" "Any two floats.",
    Eq "ICMP_EQ" "Equal integers.",
    Ne "ICMP_NE" "Different integers.",
    Ugt "ICMP_UGT" "Greater, unsigned.",
    Uge "ICMP_UGE" "Greater or equal, unsigned.",
    Ult "ICMP_ULT" "Less, unsigned.",
    Ule "ICMP_ULE" "Less or equal, unsigned.",
    Sgt "ICMP_SGT" "Greater, signed.",
    Sge "ICMP_SGE" "Greater or equal, signed.",
    Slt "ICMP_SLT" "Less, signed.",
    Sle "ICMP_SLE" "Less or equal, signed.",
}

impl Condition {
    /// The one that has this name in LLVM.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|condition| condition.name() == name)
    }

    /// Whether it compares floats.
    pub const fn is_float(self) -> bool {
        self as u8 <= Self::Always as u8
    }

    /// The condition that gives the same answer once the operands have changed places.
    #[must_use]
    pub const fn swapped(self) -> Self {
        use Condition::*;
        match self {
            Eq | Ne => self,
            Ugt | Uge | Sgt | Sge => Self::ALL[self as usize + 2],
            Ult | Ule | Slt | Sle => Self::ALL[self as usize - 2],
            _ => {
                let bits = self as usize;
                Self::ALL[bits & 0b1001 | (bits & 0b10) << 1 | (bits & 0b100) >> 1]
            }
        }
    }

    /// The condition that holds exactly when this one does not.
    #[must_use]
    pub const fn inverse(self) -> Self {
        use Condition::*;
        match self {
            Eq => Ne,
            Ne => Eq,
            Ugt => Ule,
            Uge => Ult,
            Ult => Uge,
            Ule => Ugt,
            Sgt => Sle,
            Sge => Slt,
            Slt => Sge,
            Sle => Sgt,
            _ => Self::ALL[self as usize ^ 0b1111],
        }
    }

    /// Its answer for two integers, which are sign-extended from one width. A float's condition gives `false`.
    pub fn holds_for_integers(self, left: i64, right: i64) -> bool {
        let (signed, unsigned) = (left.cmp(&right), (left as u64).cmp(&(right as u64)));
        match self {
            Self::Eq => signed.is_eq(),
            Self::Ne => signed.is_ne(),
            Self::Ugt => unsigned.is_gt(),
            Self::Uge => unsigned.is_ge(),
            Self::Ult => unsigned.is_lt(),
            Self::Ule => unsigned.is_le(),
            Self::Sgt => signed.is_gt(),
            Self::Sge => signed.is_ge(),
            Self::Slt => signed.is_lt(),
            Self::Sle => signed.is_le(),
            _ => false,
        }
    }

    /// Its answer for two floats. An integer's condition gives `false`.
    pub fn holds_for_floats(self, left: f64, right: f64) -> bool {
        let bit = left.partial_cmp(&right).map_or(3, |order| [2, 0, 1][(order as i8 + 1) as usize]);
        self.is_float() && self as u8 >> bit & 1 != 0
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name()["ICMP_".len()..].to_ascii_lowercase())
    }
}

/// What a rule does to a condition that it passes on.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub enum ConditionMap {
    /// Nothing.
    Same,
    /// [`Condition::swapped`].
    Swapped,
    /// [`Condition::inverse`].
    Inverse,
}

impl ConditionMap {
    /// The one that the prelude has under this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "same_condition" => Self::Same,
            "swapped_condition" => Self::Swapped,
            "inverse_condition" => Self::Inverse,
            _ => return None,
        })
    }

    /// The number of the condition that it makes, or 0 if it is given none.
    pub fn apply(self, condition: Option<Condition>) -> u8 {
        condition.map_or(0, |condition| match self {
            Self::Same => condition,
            Self::Swapped => condition.swapped(),
            Self::Inverse => condition.inverse(),
        } as u8)
    }
}

#[test]
fn swapping_and_inverting_agree_with_the_answers() {
    for condition in Condition::ALL {
        let (swapped, inverse) = (condition.swapped(), condition.inverse());
        if condition.is_float() {
            for (a, b) in [(1.0, 2.0), (2.0, 1.0), (0.0, -0.0), (f64::NAN, 1.0)] {
                let holds = condition.holds_for_floats(a, b);
                assert_eq!(
                    (swapped.holds_for_floats(b, a), inverse.holds_for_floats(a, b)),
                    (holds, !holds)
                );
            }
        } else {
            for (a, b) in [(1, 2), (2, 1), (3, 3), (-1, 1), (1, -1)] {
                let holds = condition.holds_for_integers(a, b);
                assert_eq!(
                    (swapped.holds_for_integers(b, a), inverse.holds_for_integers(a, b)),
                    (holds, !holds)
                );
            }
        }
    }
    assert!(
        Condition::OrderedLt.holds_for_floats(1.0, 2.0) && Condition::Ugt.holds_for_integers(-1, 1)
    );
}
