//! Integers, floats and pointers, and vectors of the first two.

use std::fmt::{self, Display, Formatter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Int,
    Float,
    BFloat,
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Ty {
    pub kind: Kind,
    /// Of one lane.
    pub bits: u32,
    /// 0 for a scalar.
    pub lanes: usize,
    pub is_scalable: bool,
}

impl Ty {
    pub const VOID: Self = Self::int(0);
    /// A machine with narrower pointers takes the low bits.
    pub const POINTER: Self = Self { kind: Kind::Pointer, ..Self::int(64) };
    /// The `vscale` that emulators are given.
    pub const VSCALE: usize = 2;

    pub const fn int(bits: u32) -> Self {
        Self { kind: Kind::Int, bits, lanes: 0, is_scalable: false }
    }

    /// Reads a name such as `nxv4f32` or `<2 x s64>`. GlobalISel's scalars are taken for integers.
    pub fn parse(name: &str) -> Option<Self> {
        let (is_scalable, name) =
            (name.starts_with("nx") || name.contains("vscale"), name.trim_matches(['<', '>']));
        let rest =
            name.trim_start_matches("vscale x ").trim_start_matches("nx").trim_start_matches('v');
        let (lanes, scalar) = rest.split_at(rest.find(|sign: char| !sign.is_ascii_digit())?);
        let scalar = scalar.trim_start_matches(" x ");
        let (kind, bits) = match scalar.split_at(scalar.find(|sign: char| sign.is_ascii_digit())?) {
            ("i" | "s", bits @ ("1" | "8" | "16" | "32" | "64" | "128")) => (Kind::Int, bits),
            ("f", bits @ ("16" | "32" | "64")) => (Kind::Float, bits),
            ("bf", bits @ "16") => (Kind::BFloat, bits),
            _ => return None,
        };
        let lanes: usize = lanes.parse().unwrap_or(0);
        (lanes.count_ones() <= 1).then_some(Self {
            kind,
            bits: bits.parse().ok()?,
            lanes,
            is_scalable,
        })
    }

    pub fn is_float(self) -> bool {
        matches!(self.kind, Kind::Float | Kind::BFloat)
    }

    pub fn is_vector(self) -> bool {
        self.lanes > 0
    }

    pub fn is_mask(self) -> bool {
        self.bits == 1
    }

    /// The same shape with lanes that are integers of `bits`.
    pub fn of_ints(self, bits: u32) -> Self {
        Self { kind: Kind::Int, bits, ..self }
    }

    pub fn as_ints(self) -> Self {
        self.of_ints(self.bits)
    }

    pub fn as_floats(self) -> Option<Self> {
        let kind = if self.is_float() { self.kind } else { Kind::Float };
        matches!(self.bits, 16 | 32 | 64).then_some(Self { kind, ..self })
    }

    pub fn element(self) -> Self {
        Self { lanes: 0, is_scalable: false, ..self }
    }

    /// Lanes of this type in the shape of another.
    pub fn shaped(self, Self { lanes, is_scalable, .. }: Self) -> Self {
        Self { lanes, is_scalable, ..self }
    }

    /// How many lanes a value has when it runs.
    pub fn count(self) -> usize {
        self.lanes.max(1) * if self.is_scalable { Self::VSCALE } else { 1 }
    }

    /// Its bits, or those for each `vscale`.
    pub fn size(self) -> usize {
        self.lanes.max(1) * self.bits as usize
    }

    pub fn lane_bytes(self) -> usize {
        self.bits.div_ceil(8) as usize
    }

    /// Its bytes when it runs, with a whole one for each lane of a mask.
    pub fn bytes(self) -> usize {
        self.count() * self.lane_bytes()
    }

    pub fn mask(self) -> u128 {
        u128::MAX.unbounded_shr(128 - self.bits)
    }

    pub fn signed(self, bits: u128) -> i128 {
        (bits as i128) << (128 - self.bits) >> (128 - self.bits)
    }
}

impl Display for Ty {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (self.kind, self.bits) {
            _ if self.is_vector() => write!(
                f,
                "<{}{} x {}>",
                if self.is_scalable { "vscale x " } else { "" },
                self.lanes,
                self.element()
            ),
            (Kind::Int, 0) => f.write_str("void"),
            (Kind::Int, bits) => write!(f, "i{bits}"),
            (Kind::Float, 16) => f.write_str("half"),
            (Kind::Float, 32) => f.write_str("float"),
            (Kind::Float, _) => f.write_str("double"),
            (Kind::BFloat, _) => f.write_str("bfloat"),
            (Kind::Pointer, _) => f.write_str("ptr"),
        }
    }
}

#[test]
fn both_formats_name_types() {
    let printed = ["nxv4f32", "v8bf16", "i1", "<vscale x 2 x s64>", "<4 x s8>", "s128"]
        .map(|name| Ty::parse(name).unwrap().to_string());
    assert_eq!(
        printed,
        ["<vscale x 4 x float>", "<8 x bfloat>", "i1", "<vscale x 2 x i64>", "<4 x i8>", "i128"]
    );
    assert_eq!(["f80", "Other", "v3i32", "p0", "riscv_nxv1i8x2"].map(Ty::parse), [None; 5]);
}
