//! Refuses generic instructions whose operands LLVM would refuse. Tables do not check for that, and
//! would select something else than was meant.

use std::{cmp::Ordering, sync::LazyLock};

use matchjit_engine::gisel::{Inst, Ir, Type};
use rustc_hash::FxHashMap;

use crate::{Function, MirOperand, OperandKind};

/// The operands of the opcodes that all supported releases agree on, with the results before the `=`.
///
/// A digit is a register, and those with one digit have one type. `*` repeats the sign before it any
/// number of times. The letters are in [`KINDS`].
const SIGNATURES: [(&str, &str); 31] = [
    (
        "0=00",
        "ADD SUB MUL SDIV UDIV SREM UREM AND OR XOR SMULH UMULH SMIN SMAX UMIN UMAX SADDSAT UADDSAT \
         SSUBSAT USUBSAT ABDS ABDU FADD FSUB FMUL FDIV FREM FPOW FATAN2 FMINNUM FMAXNUM FMINNUM_IEEE \
         FMAXNUM_IEEE FMINIMUM FMAXIMUM FMINIMUMNUM FMAXIMUMNUM STRICT_FADD STRICT_FSUB STRICT_FMUL \
         STRICT_FDIV STRICT_FREM",
    ),
    (
        "0=0",
        "ABS BITREVERSE BSWAP FREEZE CONSTANT_FOLD_BARRIER FNEG FABS FSQRT FCEIL FFLOOR FRINT \
         FNEARBYINT FCANONICALIZE FSIN FCOS FTAN FASIN FACOS FATAN FSINH FCOSH FTANH FEXP FEXP2 FEXP10 \
         FLOG FLOG2 FLOG10 INTRINSIC_ROUND INTRINSIC_ROUNDEVEN INTRINSIC_TRUNC STRICT_FSQRT",
    ),
    (
        "0=1",
        "ANYEXT SEXT ZEXT TRUNC FPEXT FPTRUNC BITCAST ADDRSPACE_CAST INTTOPTR PTRTOINT SITOFP UITOFP \
         FPTOSI FPTOUI FPTOSI_SAT FPTOUI_SAT LROUND LLROUND INTRINSIC_LRINT INTRINSIC_LLRINT CTLZ CTTZ \
         CTLZ_ZERO_UNDEF CTTZ_ZERO_UNDEF CTPOP SPLAT_VECTOR LOAD SEXTLOAD ZEXTLOAD",
    ),
    ("0=01", "SHL LSHR ASHR ROTL ROTR SSHLSAT USHLSAT FCOPYSIGN FLDEXP FPOWI PTR_ADD PTRMASK"),
    (
        "0=10",
        "ATOMICRMW_XCHG ATOMICRMW_ADD ATOMICRMW_SUB ATOMICRMW_AND ATOMICRMW_NAND ATOMICRMW_OR \
         ATOMICRMW_XOR ATOMICRMW_MAX ATOMICRMW_MIN ATOMICRMW_UMAX ATOMICRMW_UMIN ATOMICRMW_FADD \
         ATOMICRMW_FSUB ATOMICRMW_FMAX ATOMICRMW_FMIN",
    ),
    ("0=100", "SELECT ATOMIC_CMPXCHG"),
    ("0=000", "FMA FMAD STRICT_FMA"),
    ("0=001", "FSHL FSHR"),
    ("0=011", "SBFX UBFX"),
    ("0=012", "INSERT_VECTOR_ELT"),
    ("0=11", "SCMP UCMP"),
    ("0=12", "EXTRACT_VECTOR_ELT"),
    ("0=11*", "BUILD_VECTOR BUILD_VECTOR_TRUNC CONCAT_VECTORS MERGE_VALUES"),
    ("00*=1", "UNMERGE_VALUES"),
    ("00=00", "SDIVREM UDIVREM"),
    ("01=00", "SADDO UADDO SSUBO USUBO SMULO UMULO"),
    ("01=001", "SADDE UADDE SSUBE USUBE"),
    ("0=0i", "SEXT_INREG ASSERT_SEXT ASSERT_ZEXT ASSERT_ALIGN"),
    ("0=1i", "EXTRACT IS_FPCLASS"),
    ("0=01i", "INSERT"),
    ("0=c", "CONSTANT"),
    ("0=f", "FCONSTANT"),
    ("0=o", "FRAME_INDEX GLOBAL_VALUE CONSTANT_POOL JUMP_TABLE BLOCK_ADDR"),
    ("0=p11", "ICMP FCMP"),
    ("0=", "IMPLICIT_DEF"),
    ("=01", "STORE"),
    ("=b", "BR"),
    ("=0b", "BRCOND"),
    ("=0", "BRINDIRECT"),
    ("=0o1", "BRJT"),
    ("=ii", "FENCE"),
];

/// The sign of each operand that is no register.
const KINDS: [(u8, OperandKind, &str); 6] = [
    (b'i', OperandKind::Imm, "an immediate"),
    (b'c', OperandKind::Constant, "an integer with its type"),
    (b'f', OperandKind::Float, "a floating-point constant"),
    (b'b', OperandKind::Block, "a block"),
    (b'p', OperandKind::Comparison, "a condition"),
    (b'o', OperandKind::Other, "a symbol"),
];

static BY_NAME: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let each =
        |(signature, names): (_, &'static str)| names.split(' ').map(move |name| (name, signature));
    SIGNATURES.into_iter().flat_map(each).collect()
});

/// Fails with the cause if an instruction with this opcode, such as `G_ADD`, is malformed.
pub fn check(function: &Function, inst: Inst, opcode: &str) -> Result<(), String> {
    let name = opcode.strip_prefix("G_").unwrap_or_default();
    let Some((results, inputs)) = BY_NAME.get(name).and_then(|own| own.split_once('=')) else {
        return Ok(());
    };
    let all = function[inst].operands();
    let explicit = &all[..all.iter().take_while(|operand| !operand.is_implicit()).count()];
    let (defs, uses) = explicit.split_at(explicit.iter().take_while(|def| def.is_def()).count());
    let signs = [
        expand(results, defs.len(), opcode, "result")?,
        expand(inputs, uses.len(), opcode, "input")?,
    ];
    let mut types = [None; 3];
    for (position, (sign, operand)) in signs.into_iter().flatten().zip(explicit).enumerate() {
        let wanted = match KINDS.iter().find(|kind| kind.0 == sign) {
            // A constant of more than 64 bits is kept as text.
            Some(_) if sign == b'c' && operand.kind == OperandKind::Other && is_wide(types[0]) => {
                None
            }
            Some(&(_, kind, what)) => (operand.kind != kind).then_some(what),
            None => register(function, operand, &mut types[usize::from(sign - b'0')]),
        };
        wanted
            .map_or(Ok(()), |what| Err(format!("operand {position} of {opcode} must be {what}")))?;
    }
    check_widths(function, inst, name, types).map_err(|cause| format!("{opcode} {cause}"))
}

fn is_wide(ty: Option<Type>) -> bool {
    ty.and_then(Type::to_llt).is_some_and(|ty| ty.bits > 64)
}

/// One sign for each of `count` operands.
fn expand(
    signs: &str,
    count: usize,
    opcode: &str,
    noun: &str,
) -> Result<impl Iterator<Item = u8>, String> {
    let (fixed, repeated) = match signs.as_bytes() {
        [fixed @ .., repeated, b'*'] => (fixed, Some(*repeated)),
        fixed => (fixed, None),
    };
    if count < fixed.len() || count > fixed.len() && repeated.is_none() {
        let (least, plural) = (fixed.len(), if fixed.len() == 1 { "" } else { "s" });
        let more = if repeated.is_some() { " or more" } else { "" };
        return Err(format!("{opcode} takes {least} {noun}{plural}{more}, but has {count}"));
    }
    Ok(fixed.iter().copied().chain(repeated.into_iter().cycle()).take(count))
}

/// What an operand should have been, unless it is a register of the type `shared`, which it may set.
fn register(
    function: &Function,
    operand: &MirOperand,
    shared: &mut Option<Type>,
) -> Option<&'static str> {
    let ty = operand.as_reg().map(|reg| function.reg_type(reg)).filter(|&ty| ty != Type::NONE);
    match ty {
        None => Some("a virtual register with a type"),
        Some(ty) => {
            (*shared.get_or_insert(ty) != ty).then_some("of the same type as an earlier one")
        }
    }
}

fn check_widths(
    function: &Function,
    inst: Inst,
    name: &str,
    types: [Option<Type>; 3],
) -> Result<(), &'static str> {
    let [own, other, _] = types.map(|ty| ty.map(|ty| function.shape(ty)).unwrap_or_default());
    let (change, access) = (own.scalar_bits.cmp(&other.scalar_bits), function.access(inst, 0));
    let bits = access.map_or(0, |access| access.size.bits);
    let second = function[inst].operands().get(1);
    Err(match name {
        "ANYEXT" | "SEXT" | "ZEXT" | "FPEXT" if change != Ordering::Greater => {
            "must widen its input"
        }
        "TRUNC" | "FPTRUNC" if change != Ordering::Less => "must narrow its input",
        "CONSTANT"
            if second.is_some_and(|value| {
                value.kind == OperandKind::Constant
                    && value.number != own.scalar_bits
                    && own.pointer_bits == 0
            }) =>
        {
            "must have a constant as wide as its result"
        }
        "LOAD" | "SEXTLOAD" | "ZEXTLOAD" | "STORE" if function.access_count(inst) != 1 => {
            "must have one memory access"
        }
        "SEXTLOAD" | "ZEXTLOAD" if bits >= own.size.bits => "must load less than its result holds",
        "LOAD" | "STORE"
            if bits.div_ceil(8) > own.size.bits.div_ceil(8) && own.pointer_bits == 0 =>
        {
            "must not access more than its value holds"
        }
        _ => return Ok(()),
    })
}
