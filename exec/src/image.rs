//! Code as sealed bytes, for the cache and for precompiled selectors.
//!
//! An image is a header, the code, its other contents in `postcard`'s encoding, and a hash of all that.
//! The header has [`MAGIC`], a key and the code's length. Every version keeps the first two and the
//! hash where they are, so that it can tell another version's image from a damaged one.

use serde::{Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::xxh3_128;

use crate::memory::ALIGNMENT;

/// How every image starts.
pub const MAGIC: &[u8] = b"matchjit";
/// Where the code starts. It is aligned, so an image that is mapped from a file can run in place.
pub const CODE_START: usize = ALIGNMENT;

/// Why an image does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is cut short or altered, or was never an image.
    Damaged,
    /// It is whole, but was sealed with another key.
    OtherKey,
}

/// Makes an image. `key` stands for all that must be the same where it is opened.
pub fn seal(key: u128, contents: &impl Serialize, code: &[u8]) -> Vec<u8> {
    let mut bytes = [MAGIC, &key.to_le_bytes(), &(code.len() as u64).to_le_bytes()].concat();
    bytes.resize(CODE_START, 0);
    bytes.extend(code);
    bytes = postcard::to_extend(contents, bytes).expect("plain data can be written to memory");
    bytes.extend(xxh3_128(&bytes).to_le_bytes());
    bytes
}

/// Checks an image, and returns its contents and its code.
pub fn open<T: DeserializeOwned>(bytes: &[u8], key: u128) -> Result<(T, &[u8]), Refusal> {
    use Refusal::{Damaged, OtherKey};
    let (sealed, seal) = bytes.split_last_chunk().ok_or(Damaged)?;
    let whole = sealed.strip_prefix(MAGIC).filter(|_| xxh3_128(sealed).to_le_bytes() == *seal);
    let rest = whole.ok_or(Damaged)?.strip_prefix(&key.to_le_bytes()).ok_or(OtherKey)?;
    let split = || {
        let code_len = u64::from_le_bytes(*rest.first_chunk()?).try_into().ok()?;
        let (code, contents) = sealed.get(CODE_START..)?.split_at_checked(code_len)?;
        Some((postcard::from_bytes(contents).ok()?, code))
    };
    split().ok_or(Damaged)
}
