//! The values and types of integer literals, and of the macros that stand for them.

use super::integer::Type;

/// A literal such as `0xffff'0000u`. Its type is the first that holds it, of those that its base
/// and suffix allow.
pub fn number(token: &str) -> Option<(u64, Type)> {
    let token = token.replace('\'', "").to_ascii_lowercase();
    let digits = token.trim_end_matches(['u', 'l']);
    let (is_unsigned, is_long) = match &token[digits.len()..] {
        "" => (false, false),
        "u" => (true, false),
        "l" | "ll" => (false, true),
        "ul" | "ull" | "lu" | "llu" => (true, true),
        _ => return None,
    };
    let (radix, digits) = match digits.split_at_checked(2) {
        Some(("0x", rest)) => (16, rest),
        Some(("0b", rest)) => (2, rest),
        _ if digits.starts_with('0') => (8, digits),
        _ => (10, digits),
    };
    let value = u64::from_str_radix(digits, radix).ok()?;
    let is_allowed = |ty: &Type| {
        let has_sign = if ty.is_signed { !is_unsigned } else { is_unsigned || radix != 10 };
        has_sign && (ty.bits == 64 || !is_long) && value <= ty.max()
    };
    let types = [Type::INT, Type::UNSIGNED, Type::INT64, Type::UINT64];
    Some((value, types.into_iter().find(is_allowed)?))
}

/// `true`, `false`, or a macro such as `INT32_MAX`.
pub fn named(name: &str) -> Option<(u64, Type)> {
    let (stem, end) = match name {
        "true" | "false" => return Some(((name == "true").into(), Type::BOOL)),
        _ => name.rsplit_once('_')?,
    };
    let ty = match stem {
        "SCHAR" => Type::signed(8),
        "UCHAR" => Type::unsigned(8),
        "SHRT" => Type::signed(16),
        "USHRT" => Type::unsigned(16),
        "INT" => Type::INT,
        "UINT" => Type::UNSIGNED,
        "LONG" | "LLONG" => Type::INT64,
        "ULONG" | "ULLONG" => Type::UINT64,
        _ => exact_width(stem)?,
    };
    match end {
        "MAX" => Some((ty.max(), ty.promoted())),
        "MIN" if ty.is_signed => Some((ty.min(), ty.promoted())),
        _ => None,
    }
}

/// The suffix that a macro such as `UINT64_C` pastes onto its argument.
pub fn pasted_suffix(name: &str) -> Option<&'static str> {
    Some(match exact_width(name.strip_suffix("_C")?)? {
        Type::UINT64 => "ul",
        Type::INT64 => "l",
        Type::UNSIGNED => "u",
        _ => "",
    })
}

/// The type whose macros start with `stem`, such as `UINT16`.
fn exact_width(stem: &str) -> Option<Type> {
    let bits = match stem.strip_prefix('U').unwrap_or(stem) {
        "INT8" => 8,
        "INT16" => 16,
        "INT32" => 32,
        "INT64" => 64,
        _ => return None,
    };
    Some(Type { bits, is_signed: !stem.starts_with('U') })
}
