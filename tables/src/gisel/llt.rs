//! GlobalISel's register types.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A low-level type: a scalar, a pointer, or a vector of either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Llt {
    /// The width of one element: at least 1, and below 2^24.
    pub bits: u32,
    /// The address space, if the elements are pointers.
    pub space: Option<u16>,
    /// How many elements there are; 0 if it is no vector.
    pub lanes: u16,
    /// Whether `lanes` is multiplied by a number that only the hardware knows.
    pub scalable: bool,
}

impl Llt {
    /// A scalar of this width.
    pub const fn scalar(bits: u32) -> Self {
        Self { bits, space: None, lanes: 0, scalable: false }
    }

    /// A pointer of this width.
    pub const fn pointer(space: u16, bits: u32) -> Self {
        Self { space: Some(space), ..Self::scalar(bits) }
    }

    /// Reads a type as `.mir` files write it. They leave the width of a pointer to `pointer_bits`.
    pub fn parse(text: &str, pointer_bits: impl FnOnce(u16) -> u32) -> Option<Self> {
        let Some(vector) = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) else {
            return Self::element(text, pointer_bits);
        };
        let (scalable, lanes, element) = match vector.split_whitespace().collect::<Vec<_>>()[..] {
            ["vscale", "x", lanes, "x", element] => (true, lanes, element),
            [lanes, "x", element] => (false, lanes, element),
            _ => return None,
        };
        Some(Self { lanes: lanes.parse().ok()?, scalable, ..Self::element(element, pointer_bits)? })
    }

    /// Reads a type as TableGen names it: `s32`, `p0s64`, `v4s32`, `nxv2s64`.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let (prefix, bits) = name.split_once('s')?;
        let (prefix, element) = match prefix.split_once('p') {
            Some((prefix, space)) => {
                (prefix, Self::element(&format!("p{space}"), |_| bits.parse().unwrap_or(0)))
            }
            None => (prefix, Self::element(&format!("s{bits}"), |_| 0)),
        };
        let (scalable, lanes) = match prefix.split_once('v') {
            Some((scale @ ("" | "nx"), lanes)) => (scale == "nx", lanes.parse().ok()?),
            _ => prefix.is_empty().then_some((false, 0))?,
        };
        Some(Self { lanes, scalable, ..element? })
    }

    fn element(text: &str, pointer_bits: impl FnOnce(u16) -> u32) -> Option<Self> {
        let element = match text.split_at_checked(1)? {
            ("s", bits) => Self::scalar(bits.parse().ok()?),
            ("p", space) => {
                space.parse().ok().map(|space| Self::pointer(space, pointer_bits(space)))?
            }
            _ => return None,
        };
        (1..1 << 24).contains(&element.bits).then_some(element)
    }
}

impl fmt::Display for Llt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { lanes: 0, space: Some(space), .. } => write!(f, "p{space}"),
            Self { lanes: 0, bits, .. } => write!(f, "s{bits}"),
            Self { lanes, scalable, .. } => {
                let (scale, element) =
                    (if scalable { "vscale x " } else { "" }, Self { lanes: 0, ..*self });
                write!(f, "<{scale}{lanes} x {element}>")
            }
        }
    }
}
