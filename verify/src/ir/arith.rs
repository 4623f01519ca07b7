//! The operations on lanes, with the names that LLVM IR has for them.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// An operation whose arguments and result have one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Arith {
    Add, Sub, Mul, Udiv, Sdiv, Urem, Srem, And, Or, Xor, Shl, Lshr, Ashr,
    Smin, Smax, Umin, Umax, Fshl, Fshr, Abs, Ctlz, Cttz, Ctpop, Bswap, Bitreverse,
    #[strum(serialize = "sadd.sat")] SaddSat, #[strum(serialize = "uadd.sat")] UaddSat,
    #[strum(serialize = "ssub.sat")] SsubSat, #[strum(serialize = "usub.sat")] UsubSat,
    #[strum(serialize = "sshl.sat")] SshlSat, #[strum(serialize = "ushl.sat")] UshlSat,
    Fadd, Fsub, Fmul, Fdiv, Fneg,
    Fabs, Copysign, Fma, Sqrt, Minnum, Maxnum, Minimum, Maximum, Minimumnum, Maximumnum,
    Floor, Ceil, Trunc, Round, Roundeven, Rint, Nearbyint, Canonicalize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Cast {
    Trunc, Zext, Sext, Fptrunc, Fpext, Fptosi, Fptoui, Sitofp, Uitofp, Lrint, Llrint, Lround, Llround,
    #[strum(serialize = "fptosi.sat")] FptosiSat, #[strum(serialize = "fptoui.sat")] FptouiSat,
}

/// A condition by its name. The type of what is compared tells which of the two with a name is meant.
pub type Predicate = &'static str;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        const NUW = 1;
        const NSW = 2;
        const EXACT = 4;
        const DISJOINT = 8;
        const NNEG = 16;
        const NNAN = 32;
        const NINF = 64;
        const NSZ = 128;
        const CONTRACT = 256;
    }
}

impl Arith {
    pub fn is_float(self) -> bool {
        self >= Self::Fadd
    }

    pub fn is_instruction(self) -> bool {
        self <= Self::Ashr || (Self::Fadd..=Self::Fneg).contains(&self)
    }

    pub fn arity(self) -> usize {
        use Arith::*;
        match self {
            Fshl | Fshr | Fma => 3,
            Abs | Ctlz | Cttz | Ctpop | Bswap | Bitreverse | Fneg | Fabs | Sqrt => 1,
            _ if self >= Floor => 1,
            _ => 2,
        }
    }

    /// Whether it only moves bits about, and so is the same for every NaN and in every rounding mode.
    pub fn is_bitwise(self) -> bool {
        matches!(self, Self::Fneg | Self::Fabs | Self::Copysign)
    }

    /// The one that a node stands for, such as `uaddsat` or `fsqrt`.
    pub fn of_node(name: &str) -> Option<Self> {
        let find = |name: &str| {
            Self::VARIANTS.iter().copied().find(|&own| {
                <&str>::from(own).bytes().filter(|&sign| sign != b'.').eq(name.bytes())
            })
        };
        find(name).or_else(|| find(name.strip_prefix('f')?).filter(|own| own.is_float()))
    }
}

impl Cast {
    /// Whether its argument, and whether its result, is a float.
    pub fn floats(self) -> [bool; 2] {
        match self {
            Self::Trunc | Self::Zext | Self::Sext => [false, false],
            Self::Fptrunc | Self::Fpext => [true, true],
            Self::Sitofp | Self::Uitofp => [false, true],
            _ => [true, false],
        }
    }
}
