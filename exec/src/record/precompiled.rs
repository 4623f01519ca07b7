//! A record host's code as bytes, which a program without a compiler can load.

use std::{
    env::consts::{ARCH, OS},
    hash::Hash,
};

use matchjit_engine::record::{Description, Input};
use matchjit_tables::{Table, gisel::Gisel, inc::Inc};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use xxhash_rust::xxh3::Xxh3;

use super::{data::Sizes, run::Code};
use crate::image::{self, Refusal};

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

/// Tells this version of matchjit from others, even in the same checkout.
pub const VERSION: [&str; 2] = [env!("CARGO_PKG_VERSION"), env!("MATCHJIT_SOURCE_HASH")];

fn version() -> u128 {
    hash(VERSION)
}

/// Hashes of all that the code depends on, apart so that a refusal can name its cause.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Key([u128; 4]);

impl Key {
    const CAUSES: [PrecompiledError; 4] = {
        use PrecompiledError::*;
        [Machine, Table, Features, Description]
    };

    /// `description` must not have been through `remove_unusable_rules`.
    pub fn new(inc: &Inc, description: &Description, sizes: Sizes) -> Self {
        Self([
            hash((ARCH, OS)),
            hash(inc.identity()),
            hash(&description.feature_sets),
            hash((description, sizes.inst, sizes.machine, sizes.hooks)),
        ])
    }
}

/// The code, with all that building found out, so that loading need not translate the table.
#[derive(Serialize, Deserialize)]
pub struct Precompiled {
    /// The offsets of the ops that the host cannot serve.
    pub excluded: Vec<u32>,
    /// The instructions, with what the rules have shown of them.
    pub input: Input,
    /// The code.
    pub code: Code,
    /// What the dropped rules need, and why other rules cannot be used.
    pub dropped: [Vec<String>; 2],
}

impl Precompiled {
    /// The bytes that [`Precompiled::open`] reads.
    pub fn seal(&self, key: Key) -> Vec<u8> {
        image::seal(version(), &(key, self), &[])
    }

    /// Reads bytes, and checks that they are for `key`.
    pub fn open(bytes: &[u8], key: Key) -> Result<Self, PrecompiledError> {
        open(bytes, key)
    }

    /// Does to a table and a description what `remove_unusable_rules` did before the code was made.
    pub fn remove_unusable_rules(&self, table: &mut Table<Gisel>, description: &mut Description) {
        table.exclude(self.excluded.iter().copied());
        description.input = self.input.clone();
    }
}

fn open<T: DeserializeOwned>(bytes: &[u8], key: Key) -> Result<T, PrecompiledError> {
    let ((own, contents), _) =
        image::open::<(Key, T)>(bytes, version()).map_err(|refusal| match refusal {
            Refusal::Damaged => PrecompiledError::Damaged,
            Refusal::OtherKey => PrecompiledError::Version,
        })?;
    let difference = (0..Key::CAUSES.len()).find(|&part| own.0[part] != key.0[part]);
    difference.map_or(Ok(contents), |part| Err(Key::CAUSES[part]))
}

#[test]
fn another_version_or_machine_is_refused() {
    let key = Key([1, 2, 3, 4]);
    let bytes = image::seal(version(), &(key, 7u8), &[]);
    assert_eq!(open(&bytes, key), Ok(7u8));
    assert_eq!(open::<u8>(&bytes, Key([0, 2, 3, 4])), Err(PrecompiledError::Machine));

    let bytes = image::seal(version() + 1, &(key, 7u8), &[]);
    assert_eq!(open::<u8>(&bytes, key), Err(PrecompiledError::Version));
}
