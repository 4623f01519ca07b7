//! Picks the machine instruction for an operator and a type, for the hand-written selector and ISLE.

use super::{
    ir::{
        BinOp::{self, *},
        Cast, Cond, FloatCond, Read,
        Ty::{self, *},
        UnOp, Write,
    },
    out::Mem,
    target::{
        Class, Condition,
        MachineInst::{self, *},
        Reg, SubRegister,
    },
};

/// Defines a function that gives one of several instructions with the same fields. Each row has those
/// for the narrow and the wide type.
macro_rules! family {
    ($name:ident($op:ident: $kind:ty $(, $field:tt: $type:ty)*) $fields:tt; $($case:pat => $narrow:ident $wide:ident,)*) => {
        #[inline(always)]
        #[allow(clippy::too_many_arguments, reason = "there is one for each field")]
        pub fn $name($op: $kind, ty: Ty $(, $field: $type)*) -> MachineInst {
            #[allow(unreachable_patterns)]
            match ($op, ty) {
                $(($case, I32 | F32) => $narrow $fields, ($case, I64 | F64) => $wide $fields,)*
                _ => unreachable!(),
            }
        }
    };
}

/// The same for instructions that end in an address.
macro_rules! memory {
    ($name:ident($op:ident: $kind:ty $(, $field:ident: $type:ty)*); $($case:pat => $narrow:ident $wide:ident,)*) => {
        #[inline(always)]
        pub fn $name($op: $kind, ty: Ty, $($field: $type,)* mem: Mem) -> MachineInst {
            family!(own($op: $kind $(, $field: $type)*, base: Reg, index: Reg, scale: i32, disp: i32)
                { $($field,)* base, index, scale, disp }; $($case => $narrow $wide,)*);
            own($op, ty, $($field,)* mem.base, mem.index, mem.scale, mem.disp)
        }
    };
}

/// An instruction with one source that no single operator stands for.
#[derive(Clone, Copy, Debug)]
pub enum Idiom {
    Inc,
    Dec,
    Neg,
    Not,
    Blsr,
    ZeroByte,
    ZeroWord,
    SignByte,
    SignWord,
}

family!(rr(op: BinOp, d: Reg, a: Reg, b: Reg) { d, a, b };
    Add => ADD32rr ADD64rr, Sub => SUB32rr SUB64rr, And => AND32rr AND64rr, Or => OR32rr OR64rr,
    Xor => XOR32rr XOR64rr, Mul => MUL32rr MUL64rr, Shl => SHL32rr SHL64rr, Shr => SHR32rr SHR64rr,
    Sar => SAR32rr SAR64rr, Rotl => ROL32rr ROL64rr, Rotr => ROR32rr ROR64rr, DivS => IDIV32 IDIV64,
    DivU => DIV32 DIV64, RemS => IREM32 IREM64, RemU => REM32 REM64, FAdd => FADD32rr FADD64rr,
    FSub => FSUB32rr FSUB64rr, FMul => FMUL32rr FMUL64rr, FDiv => FDIV32rr FDIV64rr,
    FMin => FMIN32 FMIN64, FMax => FMAX32 FMAX64,
);
family!(ri(op: BinOp, d: Reg, a: Reg, b: i32) { d, a, b };
    Add => ADD32ri ADD64ri, Sub => SUB32ri SUB64ri, And => AND32ri AND64ri, Or => OR32ri OR64ri,
    Xor => XOR32ri XOR64ri, Mul => MULI32 MULI64, Shl => SHL32ri SHL64ri, Shr => SHR32ri SHR64ri,
    Sar => SAR32ri SAR64ri, Rotl => ROL32ri ROL64ri, Rotr => ROR32ri ROR64ri,
);
memory!(rm(op: BinOp, d: Reg, a: Reg);
    Add => ADD32rm ADD64rm, Sub => SUB32rm SUB64rm, And => AND32rm AND64rm, Or => OR32rm OR64rm,
    Xor => XOR32rm XOR64rm, Mul => MUL32rm MUL64rm, FAdd => FADD32rm FADD64rm,
    FSub => FSUB32rm FSUB64rm, FMul => FMUL32rm FMUL64rm, FDiv => FDIV32rm FDIV64rm,
);
memory!(mr(op: BinOp, a: Reg);
    Add => ADD32mr ADD64mr, Sub => SUB32mr SUB64mr, And => AND32mr AND64mr, Or => OR32mr OR64mr,
    Xor => XOR32mr XOR64mr,
);
family!(idiom(op: Idiom, d: Reg, a: Reg) { d, a };
    Idiom::Inc => INC32 INC64, Idiom::Dec => DEC32 DEC64, Idiom::Neg => NEG32 NEG64,
    Idiom::Not => NOT32 NOT64, Idiom::Blsr => BLSR32 BLSR64, Idiom::ZeroByte => MOVZXB32 MOVZXB64,
    Idiom::ZeroWord => MOVZXW32 MOVZXW64, Idiom::SignByte => MOVSXB32 MOVSXB64,
    Idiom::SignWord => MOVSXW32 MOVSXW64,
);
family!(unary(op: UnOp, d: Reg, a: Reg) { d, a };
    UnOp::Clz => LZCNT32 LZCNT64, UnOp::Ctz => TZCNT32 TZCNT64, UnOp::Popcnt => POPCNT32 POPCNT64,
    UnOp::Bswap => BSWAP32 BSWAP64, UnOp::Sqrt => SQRT32 SQRT64, UnOp::Neg => FNEG32 FNEG64,
    UnOp::Abs => FABS32 FABS64, UnOp::Ceil => CEIL32 CEIL64, UnOp::Floor => FLOOR32 FLOOR64,
    UnOp::Round => ROUND32 ROUND64,
);
memory!(unary_load(op: UnOp, d: Reg);
    UnOp::Clz => LZCNTM32 LZCNTM64, UnOp::Ctz => TZCNTM32 TZCNTM64,
    UnOp::Popcnt => POPCNTM32 POPCNTM64, UnOp::Sqrt => SQRTM32 SQRTM64,
);
memory!(load(how: (Read, Ty), d: Reg);
    (Read::Whole, F32 | F64) => FLD32 FLD64, (Read::Whole, _) => LD32 LD64,
    (Read::U8, _) => LDUB32 LDUB64, (Read::S8, _) => LDSB32 LDSB64, (Read::U16, _) => LDUW32 LDUW64,
    (Read::S16, _) => LDSW32 LDSW64, (Read::U32, _) => LDUL LDUL, (Read::S32, _) => LDSL LDSL,
);
memory!(store(how: (Write, Ty), a: Reg);
    (Write::Whole, F32 | F64) => FST32 FST64, (Write::Whole, _) => ST32 ST64,
    (Write::Low8, _) => STB32 STB64, (Write::Low16, _) => STW32 STW64, (Write::Low32, _) => STL STL,
);
memory!(store_imm(how: Write, a: i32);
    Write::Whole => STI32 STI64, Write::Low8 => STIB32 STIB64, Write::Low16 => STIW32 STIW64,
);
family!(lea(op: (), d: Reg, a: Reg, b: Reg, scale: i32) { d, a, b, scale }; () => LEA32 LEA64,);
family!(andn(op: (), d: Reg, a: Reg, b: Reg) { d, a, b }; () => ANDN32 ANDN64,);
family!(test(op: (), f: Reg, a: Reg) { f, a }; () => TEST32 TEST64,);
family!(compare(op: Ty, f: Reg, a: Reg, b: Reg) { f, a, b };
    I32 | I64 => CMP32rr CMP64rr, F32 | F64 => UCOMI32 UCOMI64,
);
family!(compare_imm(op: (), f: Reg, a: Reg, b: i32) { f, a, b }; () => CMP32ri CMP64ri,);
memory!(compare_load(op: (), f: Reg, a: Reg); () => CMP32rm CMP64rm,);
memory!(compare_load_imm(op: (), f: Reg, b: i32); () => CMP32mi CMP64mi,);
family!(cmov(op: (), d: Reg, f: Reg, cc: Condition, b: Reg, a: Reg) { d, f, cc, b, a };
    () => CMOV32 CMOV64,
);

#[inline(always)]
pub fn constant(ty: Ty, d: Reg, a: i64) -> MachineInst {
    match (ty, a) {
        (I32, 0) => ZERO32 { d },
        (I32, _) => MOV32 { d, a: a as i32 },
        (_, 0) => ZERO64 { d },
        _ => MOV64 { d, a },
    }
}

#[inline(always)]
pub fn convert(op: Cast, to: Ty, from: Ty, d: Reg, a: Reg) -> MachineInst {
    match (op, to, from) {
        (Cast::Sext, ..) => MOVSX { d, a },
        (Cast::Zext, ..) => MOVZX { d, a },
        (Cast::Wrap, ..) => {
            EXTRACT_SUBREG { dst: d, src: a, index: SubRegister::sub_32, class: Class::G32 }
        }
        (Cast::Promote, ..) => PROMOTE { d, a },
        (Cast::Demote, ..) => DEMOTE { d, a },
        (Cast::ToFloat, F32, I32) => CVTL2F32 { d, a },
        (Cast::ToFloat, F32, _) => CVTQ2F32 { d, a },
        (Cast::ToFloat, _, I32) => CVTL2F64 { d, a },
        (Cast::ToFloat, ..) => CVTQ2F64 { d, a },
        (Cast::ToInt, I32, F32) => CVTF2L32 { d, a },
        (Cast::ToInt, I32, _) => CVTF2L64 { d, a },
        (Cast::ToInt, _, F32) => CVTF2Q32 { d, a },
        (Cast::ToInt, ..) => CVTF2Q64 { d, a },
        (Cast::Bits, F32, _) => MOVG2F32 { d, a },
        (Cast::Bits, F64, _) => MOVG2F64 { d, a },
        (Cast::Bits, I32, _) => MOVF2G32 { d, a },
        (Cast::Bits, I64, _) => MOVF2G64 { d, a },
    }
}

#[inline(always)]
pub fn condition(cond: Cond) -> Condition {
    use Condition::*;
    [Eq, Ne, Slt, Ult, Sle, Ule][cond as usize]
}

#[inline(always)]
pub fn float_condition(cond: FloatCond) -> Condition {
    [Condition::OrderedEq, Condition::OrderedLt, Condition::OrderedLe][cond as usize]
}
