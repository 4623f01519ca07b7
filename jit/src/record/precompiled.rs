//! A record host's code as bytes, which a program without a compiler can load.
//!
//! The bytes are [`MAGIC`], the version's hash, a [`Precompiled`] in `postcard`'s encoding, and a hash
//! of all that. Every version keeps the first two and the last where they are.

use std::hash::Hash;

use matchjit_engine::record::{Description, Effect, Host};
use matchjit_tables::{Table, gisel::Gisel, inc::Inc};
use serde::{Deserialize, Serialize};
use target_lexicon::Triple;
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use super::compile::Code;

const MAGIC: &[u8] = b"matchjit";

/// Why precompiled code was refused. None of it has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrecompiledError {
    /// The bytes are cut short or altered, or were never a selector.
    #[error("it is damaged, or is not what `serialize` gave")]
    Damaged,
    /// Another version of matchjit made it.
    #[error("another version of matchjit made it")]
    Version,
    /// It is for another architecture or operating system.
    #[error("it was compiled for another kind of machine")]
    Machine,
    /// It is for another table.
    #[error("it was compiled from another table")]
    Table,
    /// It is for other features.
    #[error("it was compiled with other features")]
    Features,
    /// It is for records with another layout or meaning, or for other bindings.
    #[error("it was compiled for another description of the records or the hooks")]
    Description,
}

fn hash(value: impl Hash) -> u128 {
    let mut hash = Xxh3::new();
    value.hash(&mut hash);
    hash.digest128()
}

fn version() -> [u8; 16] {
    hash((env!("CARGO_PKG_VERSION"), env!("MATCHJIT_SOURCE_HASH"))).to_le_bytes()
}

/// Hashes of all that the code depends on, apart so that a refusal can name its cause.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Key([u128; 4]);

impl Key {
    const CAUSES: [PrecompiledError; 4] = {
        use PrecompiledError::*;
        [Machine, Table, Features, Description]
    };

    /// `host` must not have been through [`remove_unusable_rules`](super::remove_unusable_rules).
    pub fn new<I, M, C>(inc: &Inc, host: &Host<I, M, C>) -> Self {
        let (machine, description) = (Triple::host(), &host.description);
        Self([
            hash((machine.architecture, machine.operating_system)),
            hash(inc.identity()),
            hash(&description.feature_sets),
            hash((description.identity(), size_of::<I>(), size_of::<M>(), host.hooks.len())),
        ])
    }
}

/// The code, with all that building found out, so that loading need not translate the table.
#[derive(Serialize, Deserialize)]
pub struct Precompiled {
    pub(super) key: Key,
    /// The offsets of the ops that the host cannot serve.
    pub(super) excluded: Vec<u32>,
    pub(super) reads_uses: bool,
    /// The opcodes that have [`Effect::Any`], by the description or by their rules.
    pub(super) effectful: Vec<usize>,
    /// For each size of use count, or only one if the code reads no slice of them.
    pub(super) codes: Vec<Code>,
    /// What the dropped rules need, and why other rules cannot be used.
    pub dropped: [Vec<String>; 2],
}

impl Precompiled {
    pub(super) fn seal(&self) -> Vec<u8> {
        let mut bytes = postcard::to_extend(self, [MAGIC, &version()].concat())
            .expect("plain data can be written to memory");
        bytes.extend(xxh3_128(&bytes).to_le_bytes());
        bytes
    }

    /// Reads bytes, and checks that they are for `key`.
    pub fn open(bytes: &[u8], key: Key) -> Result<Self, PrecompiledError> {
        use PrecompiledError::{Damaged, Version};
        let (sealed, seal) = bytes.split_last_chunk().ok_or(Damaged)?;
        let whole = sealed.strip_prefix(MAGIC).filter(|_| xxh3_128(sealed).to_le_bytes() == *seal);
        let contents = whole.ok_or(Damaged)?.strip_prefix(&version()).ok_or(Version)?;
        let opened: Self = postcard::from_bytes(contents).map_err(|_| Damaged)?;
        let difference = (0..Key::CAUSES.len()).find(|&part| opened.key.0[part] != key.0[part]);
        difference.map_or(Ok(opened), |part| Err(Key::CAUSES[part]))
    }

    /// Does to a table and a description what `remove_unusable_rules` did before the code was made.
    pub fn remove_unusable_rules(&self, table: &mut Table<Gisel>, description: &mut Description) {
        table.exclude(self.excluded.iter().copied());
        description.reads_uses = self.reads_uses;
        self.effectful.iter().for_each(|&key| description.opcodes[key].effect = Effect::Any);
    }
}

#[test]
fn another_version_or_machine_is_refused() {
    let key = Key([1, 2, 3, 4]);
    let (excluded, effectful, codes, dropped) = Default::default();
    let mut bytes =
        Precompiled { key, excluded, reads_uses: false, effectful, codes, dropped }.seal();
    assert!(Precompiled::open(&bytes, key).is_ok());
    assert_eq!(Precompiled::open(&bytes, Key([0, 2, 3, 4])).err(), Some(PrecompiledError::Machine));

    bytes[MAGIC.len()] ^= 1;
    let (sealed, seal) = bytes.split_last_chunk_mut().unwrap();
    *seal = xxh3_128(sealed).to_le_bytes();
    assert_eq!(Precompiled::open(&bytes, key).err(), Some(PrecompiledError::Version));
}
