//! The table of operands that a hand-written selector needs for its register allocator.

use super::target::{
    MachineInst::{self, *},
    Reg,
};

/// A register operand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operand {
    /// The register.
    pub reg: Reg,
    /// Whether it is written.
    pub is_def: bool,
    /// Whether it holds a float.
    pub is_float: bool,
    /// The number of the register that it must be in.
    pub fixed: Option<u16>,
    /// Whether it is written in the place of the operand `a`.
    pub is_tied: bool,
}

/// What an instruction does beside reading and writing its operands.
#[derive(Default)]
pub struct Facts {
    /// The number of a register that it overwrites.
    pub clobber: Option<u16>,
    /// Whether it changes the flags.
    pub sets_flags: bool,
    /// Whether it writes memory.
    pub stores: bool,
}

/// A pattern for several instructions with the same fields.
macro_rules! any {
    ($($name:ident)*; $fields:tt) => { $($name $fields)|* };
}

/// Appends an instruction's registers other than the flags, in order.
pub fn describe(inst: &MachineInst, operands: &mut Vec<Operand>) -> Facts {
    let r = |reg| Operand { reg, is_def: false, is_float: false, fixed: None, is_tied: false };
    let w = |reg| Operand { is_def: true, ..r(reg) };
    let tied = |reg| Operand { is_tied: true, ..w(reg) };
    let x = |operand| Operand { is_float: true, ..operand };
    let at = |number, operand| Operand { fixed: Some(number), ..operand };
    let mut with = |sets_flags, all: &[Operand]| {
        operands.extend(all.iter().filter(|operand| operand.reg != Reg::NONE));
        Facts { sets_flags, ..Facts::default() }
    };
    let stores = |facts| Facts { stores: true, ..facts };
    let clobbers = |number, facts| Facts { clobber: Some(number), ..facts };
    match *inst {
        any!(LABEL JMP JCC; { .. }) => with(false, &[]),
        any!(RET; { a }) => with(false, &[at(0, r(a))]),
        any!(MOV32 MOV64 SET; { d, .. }) => with(false, &[w(d)]),
        any!(ZERO32 ZERO64; { d }) => with(true, &[w(d)]),
        any!(COPY EXTRACT_SUBREG; { dst, src, .. }) => with(false, &[w(dst), r(src)]),
        any!(MOVZXB32 MOVZXB64 MOVZXW32 MOVZXW64 MOVSXB32 MOVSXB64 MOVSXW32 MOVSXW64 MOVSX MOVZX; { d, a }) => {
            with(false, &[w(d), r(a)])
        }
        any!(BLSR32 BLSR64 MULI32 MULI64 LZCNT32 LZCNT64 TZCNT32 TZCNT64 POPCNT32 POPCNT64; { d, a, .. }) => {
            with(true, &[w(d), r(a)])
        }
        any!(NOT32 NOT64 BSWAP32 BSWAP64; { d, a }) => with(false, &[tied(d), r(a)]),
        any!(INC32 INC64 DEC32 DEC64 NEG32 NEG64 ADD32ri ADD64ri SUB32ri SUB64ri AND32ri AND64ri
            OR32ri OR64ri XOR32ri XOR64ri SHL32ri SHL64ri SHR32ri SHR64ri SAR32ri
            SAR64ri ROL32ri ROL64ri ROR32ri ROR64ri; { d, a, .. }) => with(true, &[tied(d), r(a)]),
        any!(ADD32rr ADD64rr SUB32rr SUB64rr AND32rr AND64rr OR32rr OR64rr XOR32rr XOR64rr
            MUL32rr MUL64rr; { d, a, b }) => with(true, &[tied(d), r(a), r(b)]),
        any!(SHL32rr SHL64rr SHR32rr SHR64rr SAR32rr SAR64rr ROL32rr ROL64rr ROR32rr ROR64rr; { d, a, b }) => {
            with(true, &[tied(d), r(a), at(1, r(b))])
        }
        any!(IDIV32 IDIV64 DIV32 DIV64; { d, a, b }) => {
            clobbers(2, with(true, &[at(0, w(d)), at(0, r(a)), r(b)]))
        }
        any!(IREM32 IREM64 REM32 REM64; { d, a, b }) => {
            clobbers(0, with(true, &[at(2, w(d)), at(0, r(a)), r(b)]))
        }
        any!(LEA32 LEA64; { d, a, b, .. }) => with(false, &[w(d), r(a), r(b)]),
        any!(ANDN32 ANDN64; { d, a, b }) => with(true, &[w(d), r(a), r(b)]),
        any!(CMOV32 CMOV64; { d, a, b, .. }) => with(false, &[tied(d), r(b), r(a)]),
        any!(CMP32rr CMP64rr; { a, b, .. }) => with(true, &[r(a), r(b)]),
        any!(CMP32ri CMP64ri TEST32 TEST64; { a, .. }) => with(true, &[r(a)]),
        any!(CMP32rm CMP64rm; { a, base, index, .. }) => with(true, &[r(a), r(base), r(index)]),
        any!(CMP32mi CMP64mi; { base, index, .. }) => with(true, &[r(base), r(index)]),
        any!(LD32 LD64 LDUB32 LDUB64 LDSB32 LDSB64 LDUW32 LDUW64 LDSW32 LDSW64 LDUL LDSL; { d, base, index, .. }) => {
            with(false, &[w(d), r(base), r(index)])
        }
        any!(LZCNTM32 LZCNTM64 TZCNTM32 TZCNTM64 POPCNTM32 POPCNTM64; { d, base, index, .. }) => {
            with(true, &[w(d), r(base), r(index)])
        }
        any!(ADD32rm ADD64rm SUB32rm SUB64rm AND32rm AND64rm OR32rm OR64rm XOR32rm XOR64rm
            MUL32rm MUL64rm; { d, a, base, index, .. }) => {
            with(true, &[tied(d), r(a), r(base), r(index)])
        }
        any!(ST32 ST64 STB32 STB64 STW32 STW64 STL; { a, base, index, .. }) => {
            stores(with(false, &[r(a), r(base), r(index)]))
        }
        any!(STI32 STI64 STIB32 STIB64 STIW32 STIW64; { base, index, .. }) => {
            stores(with(false, &[r(base), r(index)]))
        }
        any!(ADD32mr ADD64mr SUB32mr SUB64mr AND32mr AND64mr OR32mr OR64mr XOR32mr XOR64mr; { a, base, index, .. }) => {
            stores(with(true, &[r(a), r(base), r(index)]))
        }
        any!(FLD32 FLD64 SQRTM32 SQRTM64; { d, base, index, .. }) => {
            with(false, &[x(w(d)), r(base), r(index)])
        }
        any!(FST32 FST64; { a, base, index, .. }) => {
            stores(with(false, &[x(r(a)), r(base), r(index)]))
        }
        any!(FADD32rr FADD64rr FSUB32rr FSUB64rr FMUL32rr FMUL64rr FDIV32rr FDIV64rr FMIN32
            FMIN64 FMAX32 FMAX64; { d, a, b }) => with(false, &[x(tied(d)), x(r(a)), x(r(b))]),
        any!(FADD32rm FADD64rm FSUB32rm FSUB64rm FMUL32rm FMUL64rm FDIV32rm FDIV64rm; { d, a, base, index, .. }) => {
            with(false, &[x(tied(d)), x(r(a)), r(base), r(index)])
        }
        any!(SQRT32 SQRT64 CEIL32 CEIL64 FLOOR32 FLOOR64 ROUND32 ROUND64 PROMOTE DEMOTE; { d, a }) => {
            with(false, &[x(w(d)), x(r(a))])
        }
        any!(FNEG32 FNEG64 FABS32 FABS64; { d, a }) => with(false, &[x(tied(d)), x(r(a))]),
        any!(CVTL2F32 CVTL2F64 CVTQ2F32 CVTQ2F64 MOVG2F32 MOVG2F64; { d, a }) => {
            with(false, &[x(w(d)), r(a)])
        }
        any!(CVTF2L32 CVTF2L64 CVTF2Q32 CVTF2Q64 MOVF2G32 MOVF2G64; { d, a }) => {
            with(false, &[w(d), x(r(a))])
        }
        any!(UCOMI32 UCOMI64; { a, b, .. }) => with(true, &[x(r(a)), x(r(b))]),
    }
}
