//! TableGen's names for types, such as `i32` and `v4f32`.

use super::Llt;

/// The shape of the type with this name.
pub fn shape(name: &str) -> Option<Llt> {
    let (lanes, bits) = name.split_once(['i', 'f'])?;
    let lanes = if lanes.is_empty() { 0 } else { lanes.strip_prefix('v')?.parse().ok()? };
    // GlobalISel has no vector of one element.
    Some(Llt { lanes: if lanes == 1 { 0 } else { lanes }, ..Llt::scalar(bits.parse().ok()?) })
}

pub fn is_type(name: &str) -> bool {
    shape(name).is_some()
}
