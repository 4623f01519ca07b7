//! The types of a DAG's values, and how each release numbers them.

use crate::{Release, flat::index_type};

index_type! {
    /// The type of a value, in the host's numbering.
    ValueType(u32), "vt"
}

/// The latest release's types from 1 up. Every release keeps those that it has in this order.
const NAMES: &str = "\
    Other i1 i2 i4 i8 i16 i32 i64 i128 i256 i512 bf16 f16 f32 f64 f80 f128 ppcf128 v1i1 v2i1 v3i1 \
    v4i1 v5i1 v6i1 v7i1 v8i1 v16i1 v32i1 v64i1 v128i1 v256i1 v512i1 v1024i1 v2048i1 v4096i1 \
    v128i2 v256i2 v64i4 v128i4 v1i8 v2i8 v3i8 v4i8 v5i8 v6i8 v7i8 v8i8 v16i8 v32i8 v64i8 v128i8 \
    v256i8 v512i8 v1024i8 v1i16 v2i16 v3i16 v4i16 v5i16 v6i16 v7i16 v8i16 v16i16 v32i16 v64i16 \
    v128i16 v256i16 v512i16 v4096i16 v1i32 v2i32 v3i32 v4i32 v5i32 v6i32 v7i32 v8i32 v9i32 v10i32 \
    v11i32 v12i32 v16i32 v24i32 v32i32 v48i32 v64i32 v128i32 v256i32 v512i32 v1024i32 v2048i32 \
    v4096i32 v1i64 v2i64 v3i64 v4i64 v8i64 v16i64 v32i64 v64i64 v128i64 v256i64 v1i128 v1f16 \
    v2f16 v3f16 v4f16 v5f16 v6f16 v7f16 v8f16 v16f16 v32f16 v64f16 v128f16 v256f16 v512f16 \
    v4096f16 v1bf16 v2bf16 v3bf16 v4bf16 v8bf16 v16bf16 v32bf16 v64bf16 v128bf16 v4096bf16 v1f32 \
    v2f32 v3f32 v4f32 v5f32 v6f32 v7f32 v8f32 v9f32 v10f32 v11f32 v12f32 v16f32 v32f32 v64f32 \
    v128f32 v256f32 v512f32 v1024f32 v2048f32 v1f64 v2f64 v3f64 v4f64 v8f64 v16f64 v32f64 v64f64 \
    v128f64 v256f64 nxv1i1 nxv2i1 nxv4i1 nxv8i1 nxv16i1 nxv32i1 nxv64i1 nxv1i8 nxv2i8 nxv4i8 \
    nxv8i8 nxv16i8 nxv32i8 nxv64i8 nxv1i16 nxv2i16 nxv4i16 nxv8i16 nxv16i16 nxv32i16 nxv1i32 \
    nxv2i32 nxv4i32 nxv8i32 nxv16i32 nxv32i32 nxv1i64 nxv2i64 nxv4i64 nxv8i64 nxv16i64 nxv32i64 \
    nxv1f16 nxv2f16 nxv4f16 nxv8f16 nxv16f16 nxv32f16 nxv1bf16 nxv2bf16 nxv4bf16 nxv8bf16 \
    nxv16bf16 nxv32bf16 nxv1f32 nxv2f32 nxv4f32 nxv8f32 nxv16f32 nxv1f64 nxv2f64 nxv4f64 nxv8f64 \
    riscv_nxv1i8x2 riscv_nxv1i8x3 riscv_nxv1i8x4 riscv_nxv1i8x5 riscv_nxv1i8x6 riscv_nxv1i8x7 \
    riscv_nxv1i8x8 riscv_nxv2i8x2 riscv_nxv2i8x3 riscv_nxv2i8x4 riscv_nxv2i8x5 riscv_nxv2i8x6 \
    riscv_nxv2i8x7 riscv_nxv2i8x8 riscv_nxv4i8x2 riscv_nxv4i8x3 riscv_nxv4i8x4 riscv_nxv4i8x5 \
    riscv_nxv4i8x6 riscv_nxv4i8x7 riscv_nxv4i8x8 riscv_nxv8i8x2 riscv_nxv8i8x3 riscv_nxv8i8x4 \
    riscv_nxv8i8x5 riscv_nxv8i8x6 riscv_nxv8i8x7 riscv_nxv8i8x8 riscv_nxv16i8x2 riscv_nxv16i8x3 \
    riscv_nxv16i8x4 riscv_nxv32i8x2 x86mmx Glue isVoid Untyped funcref externref exnref x86amx \
    i64x8 aarch64svcount spirvbuiltin amdgpuBufferFatPointer amdgpuBufferStridedPointer \
    aarch64mfp8 c64 c128 cPTR";

impl ValueType {
    /// Stands for whatever type the target's pointers have. A host must not use this number.
    pub const POINTER: Self = Self(267);

    /// A release's number and name for each type that a value can have.
    pub fn names(release: Release) -> impl Iterator<Item = (u32, &'static str)> {
        let later = Release::ALL.iter().filter(|&&other| other > release);
        let later: Vec<_> = later.flat_map(|other| other.row().new_types.split(' ')).collect();
        (1..).zip(NAMES.split(' ').filter(move |name| !later.contains(name)))
    }
}
