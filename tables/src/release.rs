//! The LLVM releases whose tables can be read.
//!
//! Each format lists its opcodes once, with the releases that have each. The few operands that
//! releases encode differently are settled where they are decoded.

use std::fmt;

/// A major version of LLVM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say all")]
pub enum Release {
    Llvm10 = 10,
    Llvm19 = 19,
    Llvm20,
    Llvm21,
    Llvm22,
}

impl Release {
    /// All of them, the oldest first.
    pub const ALL: &[Self] =
        &[Self::Llvm10, Self::Llvm19, Self::Llvm20, Self::Llvm21, Self::Llvm22];
    /// The newest.
    pub const LATEST: Self = Self::ALL[Self::ALL.len() - 1];

    /// The release with this major version, if it is supported.
    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|release| release.number() == number)
    }

    /// Its major version.
    pub fn number(self) -> u32 {
        self as u32
    }

    /// The sentence that ends each refusal of another release.
    pub fn supported() -> String {
        let older = Self::ALL.iter().filter(|&&release| release != Self::LATEST);
        let older: Vec<_> = older.map(|release| release.number().to_string()).collect();
        format!("matchjit supports LLVM {} and {}", older.join(", "), Self::LATEST.number())
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LLVM {}", self.number())
    }
}

/// Declares a format's opcodes in LLVM's order, in groups that follow the major versions that have
/// them. A release numbers its own from 0. A final `_` sets apart an old meaning of a name.
macro_rules! opcodes {
    ($($releases:pat => $($name:ident)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[allow(non_camel_case_types, clippy::enum_variant_names, reason = "the names are LLVM's")]
        pub(super) enum Opcode { $($($name,)*)* }

        impl Opcode {
            pub(super) const NAMES: &[&str] =
                &[$($($crate::release::spelling(stringify!($name)),)*)*];

            pub(super) fn at(site: $crate::Site) -> Self {
                const ALL: &[Opcode] = &[$($(Opcode::$name,)*)*];
                ALL[usize::from(site.opcode)]
            }

            pub(super) fn of(release: $crate::Release) -> Vec<u8> {
                let mut opcodes = Vec::new();
                $(if matches!(release.number(), $releases) {
                    opcodes.extend([$(Self::$name as u8),*]);
                })*
                opcodes
            }
        }
    };
}
pub(crate) use opcodes;

pub(crate) const fn spelling(name: &str) -> &str {
    if let [.., b'_'] = name.as_bytes() { name.split_at(name.len() - 1).0 } else { name }
}
