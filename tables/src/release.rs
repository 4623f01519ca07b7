//! The LLVM releases whose tables can be read, and all that differs between them.
//!
//! A release is one row of [`ROWS`]. Beside that, each format's list of ops says which releases
//! have each opcode.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Word;

/// A major version of LLVM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say all")]
pub enum Release {
    Llvm10 = 10,
    Llvm19 = 19,
    Llvm20,
    Llvm21,
    Llvm22,
}

/// How a release encodes its tables, and how its executors differ.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    release: Release,
    /// Whether matchjit can run inside it. The tables of the others can still be read.
    pub is_hosted: bool,
    /// The header in `llvm/CodeGen/GlobalISel` that declares the GlobalISel opcodes.
    pub gisel_header: &'static str,
    /// Whether a GlobalISel table is an array of 64-bit words, and not of bytes. A few ops have
    /// other operands in that form.
    pub(crate) gisel_has_words: bool,
    /// Whether `GIM_CheckConstantInt` also accepts a vector whose elements are all that constant.
    pub(crate) constants_match_splats: bool,
    pub(crate) root_flags: RootFlags,
    pub(crate) dag_integers: IntegerEncoding,
    /// Whether a value type is a variable-length number, and not one byte.
    pub(crate) has_long_types: bool,
    /// Whether the operand of `OPC_Coverage` has four bytes, and not two.
    pub(crate) has_long_coverage: bool,
    /// The bits that a new node's flags can have. The high ones count its fixed operands.
    pub node_flag_mask: u8,
    /// The number of `iPTR`, which stands for the target's pointer type.
    pub pointer_type: u32,
    /// The value types that the row before lacks.
    pub(crate) new_types: &'static str,
}

const LLVM_10: Row = Row {
    release: Release::Llvm10,
    is_hosted: false,
    gisel_header: "InstructionSelector.h",
    gisel_has_words: true,
    constants_match_splats: false,
    root_flags: RootFlags::Drop,
    dag_integers: IntegerEncoding::Unsigned,
    has_long_types: false,
    has_long_coverage: false,
    node_flag_mask: 0x7f,
    pointer_type: 254,
    new_types: "",
};
const LLVM_19: Row = Row {
    release: Release::Llvm19,
    is_hosted: true,
    gisel_header: "GIMatchTableExecutor.h",
    gisel_has_words: false,
    constants_match_splats: true,
    root_flags: RootFlags::Replace16,
    dag_integers: IntegerEncoding::SignInBit0,
    new_types: "\
    i2 i4 bf16 v3i1 v2048i1 v128i2 v256i2 v64i4 v128i4 v3i8 v512i8 v1024i8 v256i16 v512i16 \
    v6i32 v7i32 v9i32 v10i32 v11i32 v12i32 v3i64 v64i64 v128i64 v256i64 v1f16 v64f16 v128f16 \
    v256f16 v512f16 v2bf16 v3bf16 v4bf16 v8bf16 v16bf16 v32bf16 v64bf16 v128bf16 v6f32 v7f32 \
    v9f32 v10f32 v11f32 v12f32 v3f64 v16f64 v32f64 v64f64 v128f64 v256f64 nxv64i1 nxv64i8 \
    nxv1f16 nxv16f16 nxv32f16 nxv1bf16 nxv2bf16 nxv4bf16 nxv8bf16 nxv16bf16 nxv32bf16 funcref \
    externref x86amx i64x8 aarch64svcount spirvbuiltin",
    ..LLVM_10
};
const LLVM_20: Row = Row {
    release: Release::Llvm20,
    has_long_types: true,
    has_long_coverage: true,
    pointer_type: 510,
    new_types: "\
    v1bf16 riscv_nxv1i8x2 riscv_nxv1i8x3 riscv_nxv1i8x4 riscv_nxv1i8x5 riscv_nxv1i8x6 \
    riscv_nxv1i8x7 riscv_nxv1i8x8 riscv_nxv2i8x2 riscv_nxv2i8x3 riscv_nxv2i8x4 riscv_nxv2i8x5 \
    riscv_nxv2i8x6 riscv_nxv2i8x7 riscv_nxv2i8x8 riscv_nxv4i8x2 riscv_nxv4i8x3 riscv_nxv4i8x4 \
    riscv_nxv4i8x5 riscv_nxv4i8x6 riscv_nxv4i8x7 riscv_nxv4i8x8 riscv_nxv8i8x2 riscv_nxv8i8x3 \
    riscv_nxv8i8x4 riscv_nxv8i8x5 riscv_nxv8i8x6 riscv_nxv8i8x7 riscv_nxv8i8x8 \
    riscv_nxv16i8x2 riscv_nxv16i8x3 riscv_nxv16i8x4 riscv_nxv32i8x2",
    ..LLVM_19
};
const LLVM_21: Row = Row {
    release: Release::Llvm21,
    root_flags: RootFlags::Add,
    node_flag_mask: 0xff,
    new_types: "\
    v4096i1 v4096i16 v4096i32 v4096f16 v4096bf16 amdgpuBufferFatPointer \
    amdgpuBufferStridedPointer aarch64mfp8",
    ..LLVM_20
};
const LLVM_22: Row = Row {
    release: Release::Llvm22,
    dag_integers: IntegerEncoding::Sleb128,
    pointer_type: 267,
    new_types: "\
    i256 i512 v5i1 v6i1 v7i1 v5i8 v6i8 v7i8 v5i16 v6i16 v7i16 v24i32 v48i32 v5f16 v6f16 v7f16 \
    c64 c128 cPTR",
    ..LLVM_21
};
const ROWS: &[Row] = &[LLVM_10, LLVM_19, LLVM_20, LLVM_21, LLVM_22];

/// How a SelectionDAG table writes a signed integer. All three take the same number of bytes, so a
/// decoder that assumes the wrong one stays in step and reads wrong values.
#[derive(Clone, Copy, Debug)]
pub(crate) enum IntegerEncoding {
    /// ULEB128 of its 64 bits.
    Unsigned,
    /// ULEB128 of its magnitude, shifted left to make room for its sign.
    SignInBit0,
    Sleb128,
}

/// What the end of a GlobalISel match does with the flags that the root had on entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RootFlags {
    /// They are added to those of every output.
    Add,
    /// Their low 16 bits replace those of every output.
    Replace16,
    /// Nothing.
    Drop,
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl Release {
    /// All of them, the oldest first.
    pub const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self::LATEST; ROWS.len()], 0);
        while index < ROWS.len() {
            all[index] = ROWS[index].release;
            index += 1;
        }
        all
    };
    /// The newest.
    pub const LATEST: Self = ROWS[ROWS.len() - 1].release;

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

    #[doc(hidden)]
    pub fn row(self) -> &'static Row {
        ROWS.iter().rfind(|row| row.release == self).expect("each release has a row")
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LLVM {}", self.number())
    }
}
