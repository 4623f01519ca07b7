//! The functions of LLVM's `MathExtras.h` and `bit.h`, and of `std`, that are in the subset.

use super::{
    BinaryOp::*,
    UnaryOp::*,
    builder::{Builder, low_bits},
    integer::{Integer, Type},
};

/// A call of a free function.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// The name, without its namespace.
    pub name: &'a str,
    /// The template argument, if it is a type.
    pub ty: Option<Type>,
    /// The template arguments, if they are numbers.
    pub template: &'a [Integer],
    pub arguments: &'a [Integer],
}

impl Builder {
    pub fn call_std(&mut self, call: Call) -> Option<Integer> {
        match (call.name, call.ty, call.template, call.arguments) {
            ("abs", None, [], &[x]) if x.ty.promoted().is_signed => {
                let (is_negative, negated) =
                    (self.with(BelowSigned, x.term, 0), self.negate(x.term));
                let term = self.select(is_negative, negated, x.term);
                Some(self.convert(term, x.ty.promoted()))
            }
            ("min" | "max", ty, [], &[a, b]) => {
                let ty = ty.or((a.ty == b.ty).then_some(a.ty))?;
                let (a, b) = (self.cast(a, ty), self.cast(b, ty));
                let is_first = self.infix(if call.name == "min" { "<" } else { ">" }, a, b)?;
                Some(self.conditional(is_first, a, b))
            }
            _ => None,
        }
    }

    pub fn call_llvm(&mut self, call: Call) -> Option<Integer> {
        match (call.name, call.ty, call.template, call.arguments) {
            ("isInt", None, &[n], &[x]) | ("isIntN", None, [], &[n, x]) => {
                Some(Integer::bool(self.fits(x.term, self.bit_count(n)?, true)))
            }
            ("isUInt", None, &[n], &[x]) | ("isUIntN", None, [], &[n, x]) => {
                Some(Integer::bool(self.fits(x.term, self.bit_count(n)?, false)))
            }
            ("isShiftedInt" | "isShiftedUInt", None, &[n, shift], &[x]) => {
                let (n, shift) = (self.bit_count(n)?, self.bit_count(shift)?);
                let bits = Some(n + shift).filter(|&bits| bits <= 64 && shift < 64)?;
                Some(Integer::bool(self.fits_shifted(
                    x.term,
                    bits,
                    shift,
                    call.name == "isShiftedInt",
                )))
            }
            ("SignExtend32" | "SignExtend64", None, &[n], &[x])
            | ("SignExtend32" | "SignExtend64", None, [], &[x, n]) => {
                let ty = if call.name == "SignExtend32" { Type::INT } else { Type::INT64 };
                let bits = self.bit_count(n).filter(|bits| (1..=ty.bits).contains(bits))?;
                Some(Integer { term: self.sign_extend(x.term, bits), ty })
            }
            ("maskTrailingOnes" | "maskLeadingOnes", Some(ty), [], &[n]) => {
                self.mask(unsigned(ty)?, n, call.name == "maskLeadingOnes")
            }
            ("Lo_32", None, [], &[x]) => Some(self.cast(x, Type::UNSIGNED)),
            ("Hi_32", None, [], &[x]) => {
                Some(Integer { term: self.with(ShiftRight, x.term, 32), ty: Type::UNSIGNED })
            }
            (name, ty, [], &[x]) => match (name.rsplit_once('_'), ty) {
                (Some((stem, "32")), None) => self.call_sized(stem, x, Type::UNSIGNED),
                (Some((stem, "64")), None) => self.call_sized(stem, x, Type::UINT64),
                _ => self.count_bits(name, x, unsigned(ty.unwrap_or(x.ty))?),
            },
            _ => None,
        }
    }

    /// An argument that must be a constant number of bits.
    fn bit_count(&self, argument: Integer) -> Option<u32> {
        self.known(argument.term).filter(|&bits| bits <= 64).map(|bits| bits as u32)
    }

    fn fits(&mut self, x: usize, bits: u32, is_signed: bool) -> usize {
        if bits == 64 {
            return self.constant(1);
        }
        let biased = self.with(Add, x, bias(bits, is_signed));
        self.with(Below, biased, 1 << bits)
    }

    /// Whether `x` fits `bits` bits, of which the low `shift` are zero.
    fn fits_shifted(&mut self, x: usize, bits: u32, shift: u32, is_signed: bool) -> usize {
        // A field of no bits has no sign, and one that reaches bit 63 holds either sign.
        let biased = self.with(Add, x, bias(bits, is_signed && shift < bits && bits < 64));
        let outside = self.with(And, biased, !low_bits(bits) | low_bits(shift));
        self.with(Equal, outside, 0)
    }

    fn mask(&mut self, ty: Type, count: Integer, is_leading: bool) -> Option<Integer> {
        let count = self.cast(count, Type::UNSIGNED).term;
        if self.known(count).is_some_and(|count| count > ty.bits.into()) {
            return None;
        }
        let (ones, bits) = (self.constant(ty.max()), self.constant(ty.bits.into()));
        let zeros = self.binary(Sub, bits, count);
        let mut mask = self.binary(if is_leading { ShiftLeft } else { ShiftRight }, ones, zeros);
        if ty.bits == 64 {
            // A shift by 64 would leave every bit in place.
            let (is_empty, zero) = (self.with(Equal, count, 0), self.constant(0));
            mask = self.select(is_empty, zero, mask);
        }
        Some(self.convert(mask, ty))
    }

    /// A function whose name ends in the width of its parameter.
    fn call_sized(&mut self, stem: &str, x: Integer, ty: Type) -> Option<Integer> {
        let x = self.cast(x, ty).term;
        let term = match stem {
            "Log2" => {
                let (top, zeros) = (self.constant(63), self.unary(LeadingZeros, x));
                let log = self.binary(Sub, top, zeros);
                return Some(self.convert(log, Type::UNSIGNED));
            }
            // Only for a power of two do the bits up to the lowest one outweigh `x - 1`.
            "isPowerOf2" => {
                let less = self.with(Sub, x, 1);
                let low = self.binary(Xor, x, less);
                self.binary(Below, less, low)
            }
            "isMask" => self.is_run(x, x),
            "isShiftedMask" => {
                let less = self.with(Sub, x, 1);
                let filled = self.binary(Or, x, less);
                self.is_run(x, filled)
            }
            _ => return None,
        };
        Some(Integer::bool(term))
    }

    /// Whether `x` is not 0, and `filled` has no zero below a one.
    fn is_run(&mut self, x: usize, filled: usize) -> usize {
        let next = self.with(Add, filled, 1);
        let rest = self.binary(And, next, filled);
        let (is_nonzero, is_solid) = (self.truth(x), self.with(Equal, rest, 0));
        self.binary(And, is_nonzero, is_solid)
    }

    fn count_bits(&mut self, name: &str, x: Integer, ty: Type) -> Option<Integer> {
        let x = self.cast(x, ty).term;
        let term = match name {
            "popcount" => self.unary(CountOnes, x),
            "countr_zero" => {
                let stopped = self.with(Or, x, !ty.max());
                self.unary(TrailingZeros, stopped)
            }
            "countr_one" => {
                let flipped = self.with(Xor, x, u64::MAX);
                self.unary(TrailingZeros, flipped)
            }
            "countl_zero" | "countl_one" => {
                let x = self.with(Xor, x, if name == "countl_one" { ty.max() } else { 0 });
                let zeros = self.unary(LeadingZeros, x);
                self.with(Sub, zeros, (64 - ty.bits).into())
            }
            _ => return None,
        };
        Some(Integer { term, ty: Type::INT })
    }
}

/// What moves the least number of `bits` bits to 0.
fn bias(bits: u32, is_signed: bool) -> u64 {
    if is_signed { 1_u64.unbounded_shl(bits) / 2 } else { 0 }
}

/// LLVM's templates over bits take only unsigned types.
fn unsigned(ty: Type) -> Option<Type> {
    (!ty.is_signed && ty != Type::BOOL).then_some(ty)
}
